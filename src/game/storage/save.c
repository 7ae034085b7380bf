#include "game/storage/save.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/yaml/document.h"
#include "game/storage/progress.h"
#include "game/storage/save_yaml.h"

/* A place is one name for a game's file, which is in the folder of begun games, in that of solved
 * games, or in neither. A place owns its paths and its lock, and {0} stands for no place. */
struct save_place {
    char *begun_path, *solved_path;
    struct lock lock;
};

static struct save_place place_named(const struct folders *folders, const char *name)
{
    return (struct save_place){
        .begun_path = string_format("%s/" BEGUN_FOLDER "/%s", folders->state, name),
        .solved_path = string_format("%s/" SOLVED_FOLDER "/%s", folders->state, name)};
}

static enum locking place_lock(struct save_place *place)
{
    return lock_take(&place->lock, place->begun_path, false, &(struct error){0});
}

static const char *place_path(const struct save_place *place)
{
    return access(place->begun_path, F_OK) == 0 ? place->begun_path : place->solved_path;
}

static void place_free(struct save_place *place)
{
    lock_release(&place->lock);
    free(place->begun_path);
    free(place->solved_path);
    *place = (struct save_place){0};
}

/* Locks the first of "KEY.yaml", "KEY.2.yaml" and so on that no file or other process has. */
static struct save_place place_new(const struct folders *folders, struct word key)
{
    for (int number = 1;; number++) {
        struct word name = number == 1 ? word_format("%s.yaml", key.text)
                                       : word_format("%s.%d.yaml", key.text, number);
        struct save_place place = place_named(folders, name.text);
        if (place_lock(&place) != LOCK_BUSY && access(place_path(&place), F_OK) != 0)
            return place;
        place_free(&place);
    }
}

/* Whether the saved puzzle is this puzzle. The wording of `unread` differs between releases, so it
 * is ignored when there is a rules text to compare. */
static bool is_saved_form_of(const struct puzzle *saved, const struct puzzle *puzzle)
{
    struct puzzle reworded = *saved;
    if (saved->rules && puzzle->unread)
        reworded.unread = puzzle->unread;
    return strcmp(store_key(&reworded).text, store_key(puzzle).text) == 0;
}

/* With STORED_READ the caller frees *game. If a puzzle is given, a file that holds a game of
 * another puzzle gives STORED_NOTHING. */
static enum stored save_load(const char *path, const struct puzzle *puzzle, struct game **game,
                             struct error *error)
{
    struct node *root;
    *game = NULL;
    enum stored stored = store_load(path, &root, error);
    if (stored != STORED_READ)
        return stored;
    struct puzzle *saved = document_read(root, NULL, error);
    bool whole = saved && node_require(root, "game", error);
    bool foreign = whole && puzzle && !is_saved_form_of(saved, puzzle);
    if (whole && !foreign)
        *game = save_yaml_read(root, puzzle ? puzzle : saved, error);
    puzzle_free(saved);
    tree_free(root);
    if (foreign)
        return STORED_NOTHING;
    return *game ? STORED_READ : STORED_BROKEN;
}

/* Loads a game for the player, or returns NULL. The notice tells of a file that cannot be read. */
static struct game *load_or_report(const char *path, const struct puzzle *puzzle,
                                   bool may_set_aside, struct error *notice)
{
    struct game *game;
    struct error error = {0};
    enum stored stored = save_load(path, puzzle, &game, &error);
    if (stored == STORED_BROKEN && may_set_aside)
        store_set_aside(path, &error);
    if (stored == STORED_BROKEN || stored == STORED_NEWER)
        *notice = error;
    return game;
}

static int compare_latest_first(const void *left, const void *right)
{
    const struct timespec *one = &((const struct save_file *)left)->modified,
                          *other = &((const struct save_file *)right)->modified;
    if (one->tv_sec != other->tv_sec)
        return one->tv_sec < other->tv_sec ? 1 : -1;
    return (int)(other->tv_nsec - one->tv_nsec);
}

/* Adds the folder's files whose names begin with the prefix, latest first. */
static void add_files(const struct folders *folders, const char *under, const char *prefix,
                      save_file_list *files)
{
    name_list paths = folder_list(folders->state, under);
    int first = files->count;
    for (int i = 0; i < paths.count; i++) {
        struct stat status;
        if (starts_with(path_name(paths.items[i]), prefix) && stat(paths.items[i], &status) == 0)
            LIST_PUSH(*files, (struct save_file){string_copy(paths.items[i]), status.st_mtim});
    }
    if (files->count > first)
        qsort(files->items + first, (size_t)(files->count - first), sizeof *files->items,
              compare_latest_first);
    name_list_free(&paths);
}

save_file_list save_files(const struct folders *folders)
{
    save_file_list files = {0};
    add_files(folders, BEGUN_FOLDER, "", &files);
    return files;
}

static save_file_list files_named(const struct folders *folders, const char *prefix)
{
    save_file_list files = {0};
    add_files(folders, BEGUN_FOLDER, prefix, &files);
    add_files(folders, SOLVED_FOLDER, prefix, &files);
    return files;
}

/* Renames a saved game and its recorded win to the puzzle's current key, and updates the file's
 * path. A game that is open elsewhere, or that cannot be moved, keeps its name. */
static void rename_save(const struct folders *folders, struct save_file *file, struct word key)
{
    struct puzzle_keys keys = {key, store_key_in_name(file->path)};
    struct save_place old = place_named(folders, path_name(file->path)),
                      new = place_new(folders, key);
    const char *target = strcmp(file->path, old.begun_path) == 0 ? new.begun_path : new.solved_path;
    if (place_lock(&old) == LOCK_TAKEN && rename(file->path, target) == 0) {
        progress_rename(folders, keys, &(struct error){0});
        free(file->path);
        file->path = string_copy(target);
    }
    place_free(&old);
    place_free(&new);
}

/* Lists the puzzle's games: the unfinished and then the won, each latest first. If there are none,
 * it looks for games that an earlier release named otherwise, and renames them. Such a name depends
 * on how the constraints were spelled then, so only reading a file can tell if it was another
 * spelling. Reading them all would hold up the screen, so that is done only for the latest few. */
static save_file_list files_of(const struct folders *folders, const struct puzzle *puzzle)
{
    enum { LATEST_FEW = 20 };
    struct puzzle_keys keys = store_keys(puzzle);
    save_file_list files = files_named(folders, keys.current.text);
    if (files.count > 0 || strcmp(keys.current.text, keys.former.text) == 0)
        return files;
    save_file_list all = files_named(folders, puzzle->kind->name);
    for (int i = 0; i < all.count; i++) {
        struct save_file file = all.items[i];
        bool is_likely = i < LATEST_FEW || starts_with(path_name(file.path), keys.former.text);
        struct puzzle *saved = is_likely ? store_load_puzzle(file.path) : NULL;
        if (saved && is_saved_form_of(saved, puzzle) &&
            !starts_with(path_name(file.path), store_key(saved).text)) {
            LIST_PUSH(files, (struct save_file){string_copy(file.path), file.modified});
            rename_save(folders, &LIST_LAST(files), keys.current);
        }
        puzzle_free(saved);
    }
    save_files_free(&all);
    return files;
}

void save_files_free(save_file_list *files)
{
    for (int i = 0; i < files->count; i++)
        free(files->items[i].path);
    LIST_FREE(*files);
}

struct game *save_peek(const char *path, struct error *notice)
{
    struct game *game = load_or_report(path, NULL, true, notice);
    if (game)
        game_pause(game, true);
    return game;
}

struct game *save_latest(const struct folders *folders, struct family family, time_t *when,
                         struct error *notice)
{
    save_file_list files = save_files(folders);
    struct game *game = NULL;
    for (int i = 0; !game && i < files.count; i++) {
        if (family.kind && !starts_with(path_name(files.items[i].path), family.kind->name))
            continue;
        *when = files.items[i].modified.tv_sec;
        game = save_peek(files.items[i].path, notice);
        if (game && !family_holds(family, game->puzzle)) {
            game_free(game);
            game = NULL;
        }
    }
    save_files_free(&files);
    return game;
}

/* A game with no move is saved only after it has been open for this long. */
static const double GLANCE_SECONDS = 10;
static const double RETRY_SECONDS = 1;

struct save {
    const struct folders *folders;
    struct game *game;
    /* The file that the game is saved in. A game also open elsewhere has none until a move. */
    struct save_place place;
    /* The file that the game was opened from, for as long as its lock cannot be taken. */
    struct save_place awaited;
    char *opening_moves; /* The board and history as they were when the game was opened. */
    bool shared;         /* Another running Quadrille has the `awaited` file locked. */
    bool on_disk;        /* There is a file to keep up to date. */
    bool awaits_move;    /* No file is created until the player moves. */
    unsigned unplayed;   /* The last revision not caused by the player. */
    bool failing;
    struct delay delay;
    double retry_due; /* When to try the lock or the write again, by seconds_now; or 0. */
};

/* Tries to resume the game at `path`, locking it first so that no one writes it after the read. */
static void try_resuming(struct save *save, const char *path, const struct puzzle *puzzle,
                         struct error *notice)
{
    save->awaited = place_named(save->folders, path_name(path));
    bool locked = place_lock(&save->awaited) == LOCK_TAKEN;
    save->game = load_or_report(place_path(&save->awaited), puzzle, locked, notice);
    if (!save->game)
        place_free(&save->awaited);
}

/* Resumes the game at `wanted` if that path leads to one of our own files, which an earlier release
 * may have given any name. Otherwise resumes the puzzle's latest game that can be read. */
static void resume(struct save *save, const struct puzzle *puzzle, const char *wanted,
                   struct error *notice)
{
    save_file_list files = files_of(save->folders, puzzle);
    char *chosen = wanted ? file_resolve(wanted) : NULL;
    struct save_place place = place_named(save->folders, chosen ? path_name(chosen) : "");
    char *own = file_resolve(place_path(&place));
    if (chosen && own && strcmp(chosen, own) == 0)
        try_resuming(save, own, puzzle, notice);
    int next = 0;
    while (!save->game && next < files.count)
        try_resuming(save, files.items[next++].path, puzzle, notice);
    if (next > 0 && next < files.count && strstr(files.items[next].path, "/" BEGUN_FOLDER "/"))
        fail(notice, "You have another game of this puzzle, under Unfinished in the menu.");
    save_files_free(&files);
    place_free(&place);
    free(chosen);
    free(own);
}

static bool has_opening_moves(const struct save *save, const struct game *game)
{
    char *moves = save_yaml_moves(game);
    bool same = strcmp(moves, save->opening_moves) == 0;
    free(moves);
    return same;
}

/* Retries the lock on the file that the game came from. Once free, that file is used again unless
 * another process added moves. Returns the file that the game has left, or {0}. */
static struct save_place try_awaited_place(struct save *save)
{
    struct save_place left = {0};
    if (!save->awaited.begun_path)
        return left;
    enum locking locking = place_lock(&save->awaited);
    save->shared = locking == LOCK_BUSY;
    if (locking != LOCK_TAKEN)
        return left;
    struct game *theirs;
    const char *path = place_path(&save->awaited);
    save_load(path, save->game->puzzle, &theirs, &(struct error){0});
    /* If the file is as it was when opened, overwriting it loses nobody's moves. */
    if (theirs ? has_opening_moves(save, theirs) : access(path, F_OK) != 0) {
        left = save->place;
        save->place = save->awaited;
        save->awaited = (struct save_place){0};
    }
    game_free(theirs);
    place_free(&save->awaited);
    return left;
}

static void plan_retry(struct save *save)
{
    save->retry_due = save->shared || save->failing ? seconds_now() + RETRY_SECONDS : 0;
}

struct save *save_open(const struct folders *folders, const struct puzzle *puzzle, const char *path,
                       struct error *notice)
{
    struct save *save = NEW(struct save, 1);
    save->folders = folders;
    resume(save, puzzle, path, notice);
    save->on_disk = save->game != NULL;
    if (!save->game) {
        save->game = game_new(puzzle);
        save->awaited = place_named(folders, word_format("%s.yaml", store_key(puzzle).text).text);
    }
    save->opening_moves = save_yaml_moves(save->game);
    try_awaited_place(save);
    plan_retry(save);
    if (save->shared)
        fail(notice, "This game is open in another copy of Quadrille. If you move in both, you "
                     "will find two games under Unfinished in the menu.");
    return save;
}

static bool write_game(const struct game *game, const char *path, struct error *error)
{
    struct text contents = {0};
    save_yaml_write(game, &contents);
    return store_write(path, &contents, error);
}

/* Keeps a copy of the game. Its name ends in ~, so that it shows in no list of games. */
static bool back_up(const struct save *save, struct error *notice)
{
    struct text backup = {0};
    text_add(&backup, place_path(&save->place));
    do
        text_add(&backup, "~");
    while (access(backup.bytes, F_OK) == 0);
    bool written = write_game(save->game, backup.bytes, notice);
    if (written)
        fail(notice, "This game has been played for longer than yours, which is kept as %s",
             backup.bytes);
    text_free(&backup);
    return written;
}

void save_import_document(struct save *save, const struct node *root, struct error *notice)
{
    struct game *guest =
        node_find(root, "game") ? save_yaml_read(root, save->game->puzzle, notice) : NULL;
    if (!guest)
        return;
    bool longer = (int)guest->seconds > (int)save->game->seconds;
    if (!save->on_disk || (longer && (!save->place.begun_path || back_up(save, notice)))) {
        game_free(save->game);
        save->game = guest;
        save->on_disk = true;
        return;
    }
    const slot_value *own = game_position(save->game)->marks;
    size_t size = (size_t)puzzle_slots(guest->puzzle) * sizeof *own;
    if (!longer && memcmp(own, game_position(guest)->marks, size) != 0)
        fail(notice, "Your own game of this puzzle is resumed, and not the file's.");
    game_free(guest);
}

void save_import(struct save *save, const char *path, struct error *notice)
{
    struct node *root = tree_load(path, &(struct error){0});
    save_import_document(save, root, notice);
    if (notice->line > 0)
        error_set_file(notice, path);
    tree_free(root);
}

struct game *save_game(struct save *save)
{
    return save->game;
}

void save_await_move(struct save *save)
{
    save->awaits_move = true;
    save->unplayed = save->game->revision;
}

enum save_state save_state(const struct save *save)
{
    if (save->failing)
        return SAVE_FAILING;
    return save->shared ? SAVE_SECOND_COPY : SAVE_WORKING;
}

/* Whether to skip writing a game with no new moves. Writing would make that game the puzzle's
 * latest game, ahead of one that was really played. */
static bool was_left_idle(const struct save *save)
{
    if (!save->place.begun_path)
        return has_opening_moves(save, save->game);
    if (save->game->revision > 0 || !has_opening_moves(save, save->game))
        return false;
    save_file_list files = files_of(save->folders, save->game->puzzle);
    bool overtaken = files.count > 0 && strcmp(files.items[0].path, place_path(&save->place)) != 0;
    save_files_free(&files);
    return overtaken;
}

static bool write_in_own_place(struct save *save, struct error *error)
{
    struct save_place *place = &save->place;
    if (!place->lock.path) {
        place_free(place);
        *place = place_new(save->folders, store_key(save->game->puzzle));
    }
    bool won = save->game->won;
    bool written = write_game(save->game, won ? place->solved_path : place->begun_path, error);
    if (written)
        unlink(won ? place->begun_path : place->solved_path);
    return written;
}

bool save_now(struct save *save, struct error *error)
{
    save->delay = (struct delay){.revision = save->game->revision};
    save->on_disk |= save->game->revision > save->unplayed ||
                     (!save->awaits_move && game_seconds(save->game) >= GLANCE_SECONDS);
    struct save_place left = try_awaited_place(save);
    save->failing = save->on_disk && !was_left_idle(save) && !write_in_own_place(save, error);
    if (left.lock.path && !save->failing)
        unlink(place_path(&left));
    place_free(&left);
    plan_retry(save);
    return !save->failing;
}

bool save_tend(struct save *save, struct error *error)
{
    if (delay_is_over(&save->delay, save->game->revision))
        return save_now(save, error);
    if (save->retry_due == 0 || seconds_now() < save->retry_due || save->delay.due > 0)
        return true;
    /* The game is written again if the last write failed, or another process freed its file. */
    if (save->failing || place_lock(&save->awaited) != LOCK_BUSY)
        save_now(save, &(struct error){0});
    plan_retry(save);
    return true;
}

double save_due(const struct save *save)
{
    return save->delay.due > 0 ? save->delay.due : save->retry_due;
}

bool save_close(struct save *save, struct error *error)
{
    if (!save)
        return true;
    bool written = save_now(save, error);
    place_free(&save->place);
    place_free(&save->awaited);
    game_free(save->game);
    free(save->opening_moves);
    free(save);
    return written;
}
