#include "game/storage/progress.h"

#include <limits.h>
#include <string.h>

#include "base/file.h"
#include "formats/yaml/emitter.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "puzzle/partly_read.h"

enum { MOST_WIN_SECONDS = 1000000000, MOST_WIN_HINTS = 10000 };

struct category category_of(const struct puzzle *puzzle, enum grade grade)
{
    return (struct category){puzzle->kind, puzzle_is_variant(puzzle), puzzle->size, grade,
                             variant_of(puzzle)};
}

/* Returns a category's sort rank: a kind, then its named variants, then its unnamed ones. */
static int place_in_menu(struct category category)
{
    enum { PLACES_FOR_A_KIND = 1000 };
    int kind = 0, variant = category.variant ? PLACES_FOR_A_KIND - 1 : 0;
    while (kinds[kind] && kinds[kind] != category.kind)
        kind++;
    return kind * PLACES_FOR_A_KIND +
           (category.rules ? 1 + (int)(category.rules - variant_table) : variant);
}

int category_compare(struct category one, struct category other)
{
    const int differences[] = {
        place_in_menu(one) - place_in_menu(other), one.size.rows - other.size.rows,
        one.size.columns - other.size.columns, (int)one.grade - (int)other.grade};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i] != 0)
            return differences[i];
    return 0;
}

struct word category_name(struct category category)
{
    struct word size = word_format(" %d×%d", category.size.rows, category.size.columns);
    return word_format("%s%s%s",
                       category.rules  ? category.rules->label
                       : category.kind ? category.kind->label
                                       : "Other",
                       category.variant && !category.rules ? " variant" : "",
                       category.size.rows > 0 ? size.text : ", size unknown");
}

/* Says why a win does not count for a best time, or returns NULL if it counts. */
static const char *win_obstacle(const struct win *win)
{
    if (win->revealed)
        return "The solution was shown";
    if (win->hints_used > 0)
        return "Hints were used";
    return win->head_start ? "A course gives a head start" : NULL;
}

bool win_earns_streak(const struct win *win)
{
    return win->daily.number != NO_DAY.number && !win->revealed && !win->late;
}

const char *win_outcome(const struct win *win)
{
    return win->revealed ? "revealed" : win->late ? "late" : "solved";
}

static bool win_read(const struct node *map, struct win *win, struct error *error)
{
    const char *key = "", *title = NULL, *grade = "", *size = NULL, *rules = "";
    struct category *category = &win->category;
    bool read = node_is(map, NODE_MAP, error) && node_require(map, "puzzle", error) &&
                node_require(map, "seconds", error) &&
                node_text(node_find(map, "puzzle"), &key, error) &&
                node_text(node_find(map, "title"), &title, error) &&
                node_int(node_find(map, "seconds"), 0, MOST_WIN_SECONDS, &win->seconds, error) &&
                node_int(node_find(map, "hints"), 0, MOST_WIN_HINTS, &win->hints_used, error) &&
                node_bool(node_find(map, "revealed"), &win->revealed, error) &&
                node_bool(node_find(map, "head-start"), &win->head_start, error) &&
                node_bool(node_find(map, "late"), &win->late, error) &&
                store_read_day(node_find(map, "date"), &win->date, error) &&
                store_read_day(node_find(map, "daily"), &win->daily, error) &&
                node_text(node_find(map, "grade"), &grade, error) &&
                node_text(node_find(map, "size"), &size, error) &&
                node_text(node_find(map, "rules"), &rules, error) &&
                node_bool(node_find(map, "variant"), &category->variant, error);
    win->key = word_format("%s", key);
    win->title = string_copy(title);
    category->kind = kind_named(word_format("%.*s", (int)strcspn(key, "-"), key).text);
    category->grade = grade_named(grade);
    category->rules = variant_named(rules);
    return read && (!size || size_named(size, &category->size) ||
                    fail_at(error, map->line, "a size is written like 10x18"));
}

static void win_emit(const struct win *win, struct emitter *emitter)
{
    struct category category = win->category;
    emit_open(emitter, NULL, NEST_INLINE_MAP);
    emit_text(emitter, "puzzle", win->key.text);
    if (category.size.rows > 0)
        emit_text(emitter, "size",
                  word_format("%dx%d", category.size.rows, category.size.columns).text);
    emit_flag(emitter, "variant", category.variant);
    if (category.rules)
        emit_text(emitter, "rules", category.rules->name);
    if (category.grade != GRADE_NONE)
        emit_text(emitter, "grade", grade_name(category.grade));
    emit_number(emitter, "seconds", (uint64_t)win->seconds);
    emit_number(emitter, "hints", (uint64_t)win->hints_used);
    emit_flag(emitter, "revealed", win->revealed);
    emit_flag(emitter, "head-start", win->head_start);
    if (win->date.number > 0)
        emit_text(emitter, "date", day_name(win->date).text);
    if (win->daily.number > 0)
        emit_text(emitter, "daily", day_name(win->daily).text);
    emit_flag(emitter, "late", win->late);
    emit_text(emitter, "title", win->title);
    emit_close(emitter);
}

void tally_add(struct tally *tally, const struct win *win)
{
    tally->solved++;
    tally->hints_used = MIN(tally->hints_used, INT_MAX - MOST_WIN_HINTS) + win->hints_used;
    if (!win_obstacle(win) && (tally->best_seconds < 0 || win->seconds < tally->best_seconds))
        tally->best_seconds = win->seconds;
}

struct word tally_words(struct tally tally)
{
    if (tally.best_seconds >= 0)
        return word_format("%d solved, best %s", tally.solved,
                           clock_words(tally.best_seconds).text);
    return tally.solved > 0 ? word_format("%d solved", tally.solved) : (struct word){""};
}

static int compare_keys(const void *one, const void *other)
{
    return strcmp(((const struct word *)one)->text, ((const struct word *)other)->text);
}

static void sort_keys(key_set *keys)
{
    if (keys->count > 0)
        qsort(keys->items, (size_t)keys->count, sizeof *keys->items, compare_keys);
}

static bool has_key(const key_set *keys, const struct word *key)
{
    return keys->count > 0 &&
           bsearch(key, keys->items, (size_t)keys->count, sizeof *key, compare_keys);
}

static bool has_either_key(const key_set *set, const struct puzzle_keys *keys)
{
    return has_key(set, &keys->current) || has_key(set, &keys->former);
}

void progress_free(struct progress *progress)
{
    if (!progress)
        return;
    for (int i = 0; i < progress->wins.count; i++)
        free(progress->wins.items[i].title);
    LIST_FREE(progress->wins);
    LIST_FREE(progress->solved);
    LIST_FREE(progress->seen);
    LIST_FREE(progress->begun);
    free(progress);
}

struct progress *progress_read(const struct node *root, struct error *error)
{
    struct progress *progress = NEW(struct progress, 1);
    const struct node *solved = node_find(root, "solved"), *seen = node_find(root, "seen");
    bool read = (!solved || node_is(solved, NODE_LIST, error)) &&
                (!seen || node_is(seen, NODE_LIST, error));
    for (int i = 0; read && solved && i < solved->count; i++) {
        LIST_PUSH(progress->wins, (struct win){0});
        read = win_read(&solved->items[i], &LIST_LAST(progress->wins), error);
        LIST_PUSH(progress->solved, LIST_LAST(progress->wins).key);
    }
    for (int i = 0; read && seen && i < seen->count; i++) {
        const char *key = "";
        read = node_text(&seen->items[i], &key, error);
        LIST_PUSH(progress->seen, word_format("%s", key));
    }
    sort_keys(&progress->solved);
    sort_keys(&progress->seen);
    if (read)
        return progress;
    progress_free(progress);
    return NULL;
}

/* Returns what the file holds, or empty progress if the file is missing or has been set aside.
 * Returns NULL if the file must not be overwritten. */
static struct progress *load_file(const char *path, struct error *error)
{
    struct node *root;
    enum stored stored = store_load(path, &root, error);
    struct progress *progress = root ? progress_read(root, error) : NULL;
    tree_free(root);
    if (progress || stored == STORED_NEWER)
        return progress;
    return stored == STORED_NOTHING || store_set_aside(path, error) ? NEW(struct progress, 1)
                                                                    : NULL;
}

static char *progress_path(const struct folders *folders)
{
    return string_format("%s/progress.yaml", folders->state);
}

struct progress *progress_load(const struct folders *folders, struct error *notice)
{
    char *path = progress_path(folders);
    struct progress *progress = load_file(path, notice);
    if (!progress)
        progress = NEW(struct progress, 1);
    name_list names = folder_list(folders->state, BEGUN_FOLDER);
    for (int i = 0; i < names.count; i++)
        LIST_PUSH(progress->begun, store_key_in_name(names.items[i]));
    sort_keys(&progress->begun);
    name_list_free(&names);
    free(path);
    return progress;
}

void progress_recover_sizes(struct progress *progress, const struct folders *folders)
{
    static const char *const places[] = {SOLVED_FOLDER, BEGUN_FOLDER};
    for (int i = 0; i < progress->wins.count; i++) {
        struct win *win = &progress->wins.items[i];
        for (int j = 0; j < COUNT_OF(places) && win->category.size.rows == 0; j++) {
            char *path = string_format("%s/%s/%s.yaml", folders->state, places[j], win->key.text);
            struct puzzle *puzzle = strchr(win->key.text, '/') ? NULL : store_load_puzzle(path);
            if (puzzle) {
                win->category = category_of(puzzle, win->category.grade);
                win->title = win->title ? win->title : string_copy(puzzle->title);
            }
            puzzle_free(puzzle);
            free(path);
        }
    }
}

enum puzzle_status progress_status(const struct progress *progress, const struct puzzle_keys *keys)
{
    if (has_either_key(&progress->solved, keys))
        return PUZZLE_SOLVED;
    return has_either_key(&progress->begun, keys) ? PUZZLE_BEGUN : PUZZLE_NEW;
}

bool progress_knows_solution(const struct progress *progress, const struct puzzle *puzzle)
{
    struct puzzle_keys keys = store_keys(puzzle);
    return has_either_key(&progress->solved, &keys) || has_either_key(&progress->seen, &keys);
}

struct tally progress_tally(const struct progress *progress, struct category category)
{
    struct tally tally = EMPTY_TALLY;
    for (int i = 0; i < progress->wins.count; i++)
        if (category_compare(progress->wins.items[i].category, category) == 0)
            tally_add(&tally, &progress->wins.items[i]);
    return tally;
}

const struct win *progress_daily(const struct progress *progress, struct day day)
{
    for (int i = progress->wins.count - 1; i >= 0; i--)
        if (progress->wins.items[i].daily.number == day.number)
            return &progress->wins.items[i];
    return NULL;
}

int progress_streak(const struct progress *progress, struct day today)
{
    int count = progress->wins.count;
    /* The array is indexed by days ago. No streak can be longer than the number of wins. */
    bool *earned = NEW(bool, count + 2);
    for (int i = 0; i < count; i++) {
        int ago = today.number - progress->wins.items[i].daily.number;
        if (ago >= 0 && ago <= count && win_earns_streak(&progress->wins.items[i]))
            earned[ago] = true;
    }
    int streak = earned[0];
    for (int ago = 1; earned[ago]; ago++)
        streak++;
    free(earned);
    return streak;
}

/* The file of progress, while it is locked and held in memory to be changed. */
struct update {
    char *path;
    struct lock lock;
    struct progress *progress; /* NULL if the file cannot be changed. */
};

static struct update update_begin(const struct folders *folders, struct error *error)
{
    struct update update = {.path = progress_path(folders)};
    if (lock_take(&update.lock, update.path, true, error) == LOCK_TAKEN)
        update.progress = load_file(update.path, error);
    return update;
}

static bool write_file(const struct progress *progress, const char *path, struct error *error)
{
    struct text contents = {0};
    struct emitter *emitter = emitter_new(&contents);
    emit_number(emitter, "version", STORE_VERSION);
    emit_open(emitter, "solved", NEST_LIST);
    for (int i = 0; i < progress->wins.count; i++)
        win_emit(&progress->wins.items[i], emitter);
    emit_close(emitter);
    if (progress->seen.count > 0) {
        emit_open(emitter, "seen", NEST_LIST);
        for (int i = 0; i < progress->seen.count; i++)
            emit_text(emitter, NULL, progress->seen.items[i].text);
        emit_close(emitter);
    }
    emitter_finish(emitter);
    return store_write(path, &contents, error);
}

static bool update_end(struct update *update, struct error *error)
{
    bool written = update->progress && write_file(update->progress, update->path, error);
    lock_release(&update->lock);
    progress_free(update->progress);
    free(update->path);
    return written;
}

/* Records a puzzle's first win. Winning again only fills in a missing day or grade. */
static struct placing add_win(struct progress *progress, const struct game *game,
                              struct occasion occasion)
{
    struct puzzle_keys keys = store_keys(game->puzzle);
    /* Old releases hashed only a partly read puzzle's clues, so others may share that key. */
    bool won_formerly =
        !puzzle_may_have_other_rules(game->puzzle) && has_key(&progress->solved, &keys.former);
    struct win win = {
        .key = won_formerly ? keys.former : keys.current,
        .category = category_of(game->puzzle, occasion.grade),
        .seconds = (int)MIN(game_seconds(game), (double)MOST_WIN_SECONDS),
        .hints_used = MIN(game->hints_used, MOST_WIN_HINTS),
        .revealed = game->revealed || has_either_key(&progress->seen, &keys),
        .head_start = occasion.head_start,
        .date = day_today(),
        .daily = game->daily,
    };
    win.late = win.daily.number != NO_DAY.number && win.date.number > win.daily.number + 1;
    struct tally tally = progress_tally(progress, win.category);
    int earlier_best = tally.best_seconds;
    for (int i = 0; i < progress->wins.count; i++) {
        struct win *first = &progress->wins.items[i];
        if (compare_keys(&first->key, &win.key) != 0)
            continue;
        if (first->daily.number == NO_DAY.number && win_earns_streak(&win))
            first->daily = win.daily;
        if (first->category.grade == GRADE_NONE)
            first->category.grade = occasion.grade;
        return (struct placing){earlier_best, .obstacle = "You had solved it before"};
    }
    win.title = string_copy(occasion.title);
    LIST_PUSH(progress->wins, win);
    tally_add(&tally, &win);
    return (struct placing){tally.best_seconds, tally.best_seconds < earlier_best,
                            win_obstacle(&win)};
}

bool progress_record(const struct folders *folders, const struct game *game,
                     struct occasion occasion, struct placing *placing, struct error *error)
{
    struct update update = update_begin(folders, error);
    if (update.progress) {
        progress_recover_sizes(update.progress, folders);
        *placing = add_win(update.progress, game, occasion);
    }
    return update_end(&update, error);
}

bool progress_record_seen(const struct folders *folders, const struct puzzle *puzzle,
                          struct error *error)
{
    struct update update = update_begin(folders, error);
    if (update.progress && !progress_knows_solution(update.progress, puzzle))
        LIST_PUSH(update.progress->seen, store_key(puzzle));
    return update_end(&update, error);
}

bool progress_rename(const struct folders *folders, struct puzzle_keys keys, struct error *error)
{
    struct update update = update_begin(folders, error);
    for (int i = 0; update.progress && i < update.progress->wins.count; i++)
        if (compare_keys(&update.progress->wins.items[i].key, &keys.former) == 0)
            update.progress->wins.items[i].key = keys.current;
    return update_end(&update, error);
}
