#include "game/edit/draft_file.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/rewrite.h"
#include "formats/yaml/document.h"
#include "formats/yaml/emitter.h"
#include "game/edit/draft.h"
#include "game/edit/merge.h"
#include "game/storage/store.h"
#include "kinds/kinds.h"
#include "puzzle/kind.h"
#include "puzzle/partly_read.h"

#define ENDING ".yaml"

/* A copy is named after the clues that were opened and their file, and then numbered from 2. */
static char *stem_of(struct spare_place place, struct word key)
{
    bool new_file = place.path && place.pack->puzzles.count == 0;
    return string_format("%s%s%s", new_file ? "" : key.text, place.path && !new_file ? "-" : "",
                         place.path ? store_path_key(place.path).text : "");
}

static bool has_stem(const char *name, const char *stem)
{
    if (!starts_with(name, stem))
        return false;
    name += strlen(stem);
    return strcmp(name + strspn(name, "-" DIGITS), ENDING) == 0;
}

void spare_rename(struct spare *spare, struct spare_place place)
{
    char *stem = stem_of(place, store_key(place.original));
    for (int number = 1;; number++) {
        lock_release(&spare->lock);
        free(spare->path);
        spare->path = string_format("%s/%s%s" ENDING, spare->folder, stem,
                                    number > 1 ? word_number(-number).text : "");
        if (access(spare->path, F_OK) != 0 &&
            lock_take(&spare->lock, spare->path, false, &(struct error){0}) != LOCK_BUSY)
            break;
    }
    free(stem);
}

bool spare_write(const struct spare *spare, struct spare_place place, const struct puzzle *puzzle,
                 struct error *error)
{
    struct text contents = {0}, original = {0};
    store_begin_with(puzzle, STORE_VERSION, &contents);
    if (place.path) {
        document_write(place.original, &original);
        struct emitter *emitter = emitter_new(&contents);
        emit_open(emitter, "draft", NEST_MAP);
        emit_number(emitter, "number", (uint64_t)place.number + 1);
        emit_number(emitter, "of", (uint64_t)MAX(place.pack->puzzles.count, 1));
        emit_text(emitter, "original", original.bytes);
        emit_close(emitter);
        emitter_finish(emitter);
    }
    bool written = store_write(spare->path, &contents, error);
    text_free(&contents);
    text_free(&original);
    return written;
}

/* A copy in the folder. */
struct copy {
    char *path;
    enum stored stored;
    struct error error;
    struct puzzle *puzzle, *original; /* Either may be NULL. */
    int number, count;                /* Of the original in its file, from 1. */
};

static struct copy copy_load(const struct spare *spare, const char *name)
{
    struct copy copy = {.path = string_format("%s/%s", spare->folder, name)};
    struct node *root;
    copy.stored = store_load(copy.path, &root, &copy.error);
    copy.puzzle = root ? document_read(root, NULL, &copy.error) : NULL;
    const struct node *draft = node_find(root, "draft");
    const char *original = "";
    struct error ignored;
    if (node_int(node_find(draft, "number"), 1, INT_MAX, &copy.number, &ignored) &&
        node_int(node_find(draft, "of"), 1, INT_MAX, &copy.count, &ignored) &&
        node_text(node_find(draft, "original"), &original, &ignored))
        copy.original = spelling_parse(original);
    tree_free(root);
    return copy;
}

static void copy_free(struct copy *copy)
{
    free(copy->path);
    puzzle_free(copy->puzzle);
    puzzle_free(copy->original);
}

/* Returns the copy's puzzle, unless another editor has the copy or it cannot be read. */
static struct puzzle *take_over(struct spare *spare, struct copy *copy, struct error *notice)
{
    struct lock lock = {0};
    if (copy->stored == STORED_NOTHING ||
        lock_take(&lock, copy->path, false, &(struct error){0}) == LOCK_BUSY)
        return NULL;
    if (!copy->puzzle) {
        *notice = copy->error;
        if (copy->stored != STORED_NEWER)
            store_set_aside(copy->path, notice);
        lock_release(&lock);
        return NULL;
    }
    lock_release(&spare->lock);
    free(spare->path);
    spare->lock = lock;
    spare->path = string_copy(copy->path);
    return puzzle_copy(copy->puzzle);
}

/* The puzzle of the pack that is likest to what the copy changed, and then nearest to its place. */
static int home_of(const struct copy *copy, const struct pack *pack)
{
    int home = 0, best = -1;
    for (int i = 0; i < pack->puzzles.count; i++) {
        int likeness = match_likeness(copy->original, pack->puzzles.items[i].puzzle);
        bool nearer = abs(i + 1 - copy->number) < abs(home + 1 - copy->number);
        if (likeness > best || (likeness == best && nearer)) {
            home = i;
            best = likeness;
        }
    }
    return home;
}

/* If its own puzzle has gone, the draft is shown as it was. */
static struct puzzle *bring_up_to_date(struct puzzle *unsaved, const struct copy *copy,
                                       struct spare_place place)
{
    if (!unsaved || !copy->original || place.pack->puzzles.count == 0 ||
        (copy->count != place.pack->puzzles.count &&
         match_likeness(copy->original, place.original) == 0))
        return unsaved;
    struct merge merge = merge_puzzles(copy->original, unsaved, place.original, SIDE_OURS);
    free(merge.clashes);
    puzzle_free(unsaved);
    return merge.puzzle;
}

/* A former key does not tell one partly read puzzle from another with its clues. */
static bool has_text_of(const struct copy *copy, const struct puzzle *puzzle)
{
    return !puzzle_may_have_other_rules(puzzle) ||
           (copy->puzzle && same_words(copy->puzzle->rules, puzzle->rules));
}

/* Once another editor has changed the clues, only the file's part of the name still matches. */
struct puzzle *spare_open(struct spare *spare, const struct folders *folders,
                          struct spare_place place, struct error *notice)
{
    *spare = (struct spare){.folder = string_format("%s/drafts", folders->state)};
    struct puzzle_keys keys = store_keys(place.original);
    char *stem = stem_of(place, keys.current), *former = stem_of(place, keys.former);
    struct word file = place.path ? store_path_key(place.path) : (struct word){0};
    name_list names = folder_list(spare->folder);
    struct puzzle *unsaved = NULL;
    for (int i = 0; i < names.count && !unsaved; i++) {
        const char *name = names.items[i], *tail = place.path ? strstr(name, file.text) : NULL;
        if (!has_stem(name, stem) && !has_stem(name, former) &&
            !(tail && has_stem(tail, file.text)))
            continue;
        struct copy copy = copy_load(spare, name);
        bool is_named_for_it =
            has_stem(name, stem) || (has_stem(name, former) && has_text_of(&copy, place.original));
        if (copy.original ? home_of(&copy, place.pack) == place.number : is_named_for_it)
            unsaved = bring_up_to_date(take_over(spare, &copy, notice), &copy, place);
        copy_free(&copy);
    }
    if (!unsaved)
        spare_rename(spare, place);
    name_list_free(&names);
    free(stem);
    free(former);
    return unsaved;
}

struct puzzle *spare_adopt_orphan(struct spare *spare, const struct kind *kind,
                                  struct error *notice)
{
    name_list names = folder_list(spare->folder);
    struct puzzle *unsaved = NULL;
    for (int i = 0; i < names.count && !unsaved; i++) {
        const char *name = names.items[i], *ending = strrchr(name, '.');
        if (!ending || strcmp(ending, ENDING) != 0 || strstr(name, "file-") ||
            (kind && !starts_with(name, kind->name)))
            continue;
        struct copy copy = copy_load(spare, name);
        unsaved = take_over(spare, &copy, notice);
        copy_free(&copy);
    }
    name_list_free(&names);
    return unsaved;
}

void spare_remove(const struct spare *spare)
{
    unlink(spare->path);
}

void spare_close(struct spare *spare)
{
    lock_release(&spare->lock);
    free(spare->folder);
    free(spare->path);
    *spare = (struct spare){0};
}

static struct spare_place spare_place_of(const struct draft_file *file)
{
    return (struct spare_place){file->path ? file->path : file->foreign_path, file->original,
                                &file->pack, file->number};
}

/* Takes the puzzle. Accepts NULL. */
static void recover(struct draft_file *file, struct puzzle *unsaved, struct error *notice)
{
    if (unsaved && draft_replace(&file->draft, unsaved, notice))
        file->recovered = draft_file_changed(file);
    puzzle_free(unsaved);
}

static struct draft_file *start(const struct folders *folders, struct draft_file place,
                                const struct puzzle *puzzle, struct error *notice)
{
    struct draft_file *file = CLONE(&place, 1);
    file->draft = draft_new(puzzle);
    file->original = puzzle_copy(puzzle);
    recover(file, spare_open(&file->spare, folders, spare_place_of(file), notice), notice);
    return file;
}

struct draft_file *draft_file_open(const struct folders *folders, const struct puzzle *puzzle,
                                   struct error *error)
{
    return draft_accepts(puzzle, error) ? start(folders, (struct draft_file){0}, puzzle, error)
                                        : NULL;
}

/* Takes the pack, if it is in a file. */
static struct draft_file place_in(struct pack *pack, int number, const char *source,
                                  const struct kind *kind)
{
    struct stat status;
    if (stat(source, &status) != 0 || !S_ISREG(status.st_mode))
        return (struct draft_file){0};
    struct draft_file place = {.in_file = pack->is_yaml,
                               .number = number,
                               .count = pack->puzzles.count,
                               .pack = *pack,
                               .assumed_kind = kind};
    *(pack->is_yaml ? &place.path : &place.foreign_path) = string_copy(source);
    *pack = (struct pack){0};
    return place;
}

struct draft_file *draft_file_read(const struct folders *folders, const char *source,
                                   const struct kind *kind, int number, struct error *error)
{
    struct source *opened = source_open(source, kind, error);
    if (!opened)
        return NULL;
    struct pack pack = pack_read(opened);
    struct draft_file *file = NULL;
    *error = pack.error_count > 0 ? pack.first_error : pack.first_warning;
    number = MIN(number, pack.puzzles.count - 1);
    const struct puzzle *puzzle = number >= 0 ? pack.puzzles.items[number].puzzle : NULL;
    if (puzzle && draft_accepts(puzzle, error))
        file = start(folders, place_in(&pack, number, source, kind), puzzle, error);
    pack_free(&pack);
    return file;
}

static struct draft_file *begin(const struct folders *folders, const struct kind *kind,
                                struct size size, const char *path, struct error *error)
{
    if (size.rows == 0 && size.columns == 0)
        size = (struct size){kind->usual_side, kind->usual_side};
    struct puzzle *blank = puzzle_new(kind, size, error);
    struct draft_file *file =
        blank && draft_accepts(blank, error)
            ? start(folders, (struct draft_file){.path = string_copy(path)}, blank, error)
            : NULL;
    puzzle_free(blank);
    return file;
}

/* Whether it names an empty file, or nothing yet: not even a link or a game ID. */
static bool names_new_file(const char *argument)
{
    struct stat status;
    if (stat(argument, &status) == 0)
        return S_ISREG(status.st_mode) && status.st_size == 0;
    bool missing = errno == ENOENT;
    struct source *source = source_open(argument, NULL, &(struct error){0});
    bool opens = source != NULL;
    source_close(source);
    return missing && !opens && *argument;
}

struct draft_file *draft_file_named(const struct folders *folders, const char *argument,
                                    const struct kind *kind, struct size size, struct error *error)
{
    struct stat status;
    if (argument && kind_named(argument) &&
        !(stat(argument, &status) == 0 && S_ISREG(status.st_mode))) {
        kind = kind_named(argument);
        argument = NULL;
    }
    if (!argument || names_new_file(argument)) {
        struct draft_file *file = begin(folders, kind ? kind : kinds[0], size, argument, error);
        if (file && !argument && size.rows == 0 && !file->recovered)
            recover(file, spare_adopt_orphan(&file->spare, kind, error), error);
        return file;
    }
    if (size.rows == 0)
        return draft_file_read(folders, argument, kind, 0, error);
    fail(error, "--size is for a new board; resize this one in the editor");
    return NULL;
}

bool draft_file_changed(const struct draft_file *file)
{
    return !draft_same(file->draft.puzzle, file->original);
}

static bool holds_something(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

/* Takes the pack, which is the file as it has just been written but for this puzzle. */
static void settle_saved(struct draft_file *file, struct pack pack, int number)
{
    pack_free(&file->pack);
    file->pack = pack;
    file->number = number;
    file->count = pack.puzzles.count;
    file->in_file = true;
    puzzle_free(pack.puzzles.items[number].puzzle);
    pack.puzzles.items[number].puzzle = puzzle_copy(file->draft.puzzle);
    puzzle_free(file->original);
    file->original = puzzle_copy(file->draft.puzzle);
    spare_remove(&file->spare);
    spare_rename(&file->spare, spare_place_of(file));
}

static bool save_alone(struct draft_file *file, const char *path, struct error *error)
{
    struct lock lock = {0};
    struct text contents = {0};
    document_write(file->draft.puzzle, &contents);
    bool written = lock_wait_for(&lock, path, error);
    if (written && holds_something(path)) {
        error_set_file(error, path);
        written = fail(error, "there is a file of that name already; choose another");
    }
    written = written && file_replace(path, &contents, error);
    lock_release(&lock);
    text_free(&contents);
    if (!written)
        return false;
    char *own = string_copy(path);
    free(file->path);
    file->path = own;
    struct pack pack = {.is_yaml = true};
    LIST_PUSH(pack.puzzles, (struct pack_item){0});
    settle_saved(file, pack, 0);
    return true;
}

/* A choice of side settles only the clashes that the user was asked about. */
struct answered {
    enum side side;
    char *clashes;
};

static bool save_merged(struct draft_file *file, struct rewrite *rewrite, struct pack_item theirs,
                        const struct answered *answered, struct error *error)
{
    struct merge merge = merge_puzzles(file->original, file->draft.puzzle, theirs.puzzle,
                                       answered ? answered->side : SIDE_OURS);
    bool saved = false;
    if (merge.clashes && !(answered && strcmp(merge.clashes, answered->clashes) == 0)) {
        file->clashes = string_copy(merge.clashes);
        fail(error, "it has changed meanwhile, and so has your draft: %s", merge.clashes);
    } else if (draft_accepts(merge.puzzle, error) &&
               rewrite_one(rewrite, theirs.index, merge.puzzle, error)) {
        file->merged = !draft_same(file->draft.puzzle, merge.puzzle);
        saved = draft_replace(&file->draft, merge.puzzle, error);
        file->draft.puzzle->grade = merge.puzzle->grade;
    }
    merge_free(&merge);
    return saved;
}

static bool save_in_pack(struct draft_file *file, struct rewrite *rewrite,
                         const struct answered *answered, struct error *error)
{
    struct pack now = pack_read(rewrite_source(rewrite));
    int number = now.is_yaml ? match_in_pack(&file->pack, file->number, &now) : NOWHERE;
    error_set_file(error, file->path);
    if (number == NOWHERE) {
        fail_at(error, 0,
                "it has changed meanwhile, and this puzzle is no longer to be found in it");
    } else if (save_merged(file, rewrite, now.puzzles.items[number], answered, error)) {
        settle_saved(file, now, number);
        return true;
    }
    pack_free(&now);
    return false;
}

static bool save(struct draft_file *file, const char *path, const struct answered *answered,
                 struct error *error)
{
    free(file->clashes);
    file->clashes = NULL;
    file->merged = false;
    if (!file->in_file || strcmp(path, file->path) != 0 || !holds_something(path))
        return save_alone(file, path, error);
    struct rewrite rewrite;
    bool saved = rewrite_begin(&rewrite, path, file->assumed_kind, error) &&
                 save_in_pack(file, &rewrite, answered, error);
    rewrite_end(&rewrite);
    return saved;
}

bool draft_file_save(struct draft_file *file, struct error *error)
{
    return save(file, file->path, NULL, error);
}

bool draft_file_save_as(struct draft_file *file, const char *path, struct error *error)
{
    return save(file, path, NULL, error);
}

bool draft_file_resolve(struct draft_file *file, enum side side, struct error *error)
{
    struct answered answered = {side, string_copy(file->clashes)};
    bool saved = save(file, file->path, &answered, error);
    free(answered.clashes);
    return saved;
}

/* The title in plain letters, or else the kind. The caller frees it. */
static char *stem_from_title(const struct puzzle *puzzle)
{
    enum { LONGEST = 40 };
    const char *title = puzzle->title;
    struct text stem = {0};
    for (bool gap = false; title && *title && stem.length < LONGEST; title++) {
        unsigned char letter = (unsigned char)*title;
        bool plain = letter < 128 && isalnum(letter);
        if (plain)
            text_format(&stem, "%s%c", gap && stem.length > 0 ? "-" : "", tolower(letter));
        gap = !plain;
    }
    return stem.length > 0 ? text_release(&stem) : string_copy(puzzle->kind->name);
}

char *draft_file_suggest_path(const struct draft_file *file)
{
    char *stem = file->foreign_path ? path_without_ending(file->foreign_path)
                                    : stem_from_title(file->draft.puzzle);
    char *path = string_format("%s.yaml", stem);
    for (int number = 2; access(path, F_OK) == 0; number++) {
        free(path);
        path = string_format("%s-%d.yaml", stem, number);
    }
    free(stem);
    return path;
}

bool draft_file_keep(struct draft_file *file, struct error *error)
{
    file->delay = (struct delay){.revision = file->draft.revision};
    if (draft_file_changed(file))
        return spare_write(&file->spare, spare_place_of(file), file->draft.puzzle, error);
    spare_remove(&file->spare);
    return true;
}

bool draft_file_tend(struct draft_file *file, struct error *error)
{
    return !delay_is_over(&file->delay, file->draft.revision) || draft_file_keep(file, error);
}

void draft_file_close(struct draft_file *file, bool discard)
{
    if (!file)
        return;
    if (discard)
        spare_remove(&file->spare);
    else
        draft_file_keep(file, &(struct error){0});
    spare_close(&file->spare);
    draft_free(&file->draft);
    puzzle_free(file->original);
    free(file->path);
    free(file->foreign_path);
    free(file->clashes);
    pack_free(&file->pack);
    free(file);
}
