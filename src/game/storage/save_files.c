#include "game/storage/save_files.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/yaml/document.h"
#include "game/storage/progress.h"
#include "game/storage/save_yaml.h"
#include "puzzle/kind.h"

struct save_place save_place_named(const struct folders *folders, const char *name)
{
    return (struct save_place){
        .begun_path = string_format("%s/" BEGUN_FOLDER "/%s", folders->state, name),
        .solved_path = string_format("%s/" SOLVED_FOLDER "/%s", folders->state, name)};
}

struct save_place save_place_new(const struct folders *folders, struct word key)
{
    for (int number = 1;; number++) {
        struct word name = number == 1 ? word_format("%s.yaml", key.text)
                                       : word_format("%s.%d.yaml", key.text, number);
        struct save_place place = save_place_named(folders, name.text);
        if (save_place_lock(&place, &(struct error){0}) != LOCK_BUSY &&
            access(save_place_path(&place), F_OK) != 0)
            return place;
        save_place_free(&place);
    }
}

enum locking save_place_lock(struct save_place *place, struct error *error)
{
    return lock_take(&place->lock, place->begun_path, false, error);
}

const char *save_place_path(const struct save_place *place)
{
    return access(place->begun_path, F_OK) == 0 ? place->begun_path : place->solved_path;
}

void save_place_free(struct save_place *place)
{
    lock_release(&place->lock);
    free(place->begun_path);
    free(place->solved_path);
    *place = (struct save_place){0};
}

/* Releases word `unread` differently, so a text that matches is enough. */
static bool is_saved_form_of(const struct puzzle *saved, const struct puzzle *puzzle)
{
    struct puzzle reworded = *saved;
    if (saved->rules && puzzle->unread)
        reworded.unread = puzzle->unread;
    return strcmp(store_key(&reworded).text, store_key(puzzle).text) == 0;
}

enum stored save_load(const char *path, const struct puzzle *puzzle, struct game **game,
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

static int compare_latest_first(const void *left, const void *right)
{
    const struct timespec *one = &((const struct save_file *)left)->modified,
                          *other = &((const struct save_file *)right)->modified;
    if (one->tv_sec != other->tv_sec)
        return one->tv_sec < other->tv_sec ? 1 : -1;
    return (int)(other->tv_nsec - one->tv_nsec);
}

/* Adds those whose names begin so, latest first. */
static void add_files(const struct folders *folders, const char *under, const char *prefix,
                      save_file_list *files)
{
    char *folder = string_format("%s/%s", folders->state, under);
    name_list names = folder_list(folder);
    int first = files->count;
    for (int i = 0; i < names.count; i++) {
        if (!starts_with(names.items[i], prefix))
            continue;
        struct stat status = {0};
        char *path = string_format("%s/%s", folder, names.items[i]);
        stat(path, &status);
        LIST_PUSH(*files, (struct save_file){path, status.st_mtim});
    }
    if (files->count > first)
        qsort(files->items + first, (size_t)(files->count - first), sizeof *files->items,
              compare_latest_first);
    name_list_free(&names);
    free(folder);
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

/* Whether the file holds the puzzle, under a name that is not the current key of what it holds. */
static bool is_misnamed_save_of(const char *path, const struct puzzle *puzzle)
{
    struct error ignored = {0};
    struct node *root = tree_load(path, &ignored);
    struct puzzle *saved = root ? document_read(root, NULL, &ignored) : NULL;
    bool found = saved && is_saved_form_of(saved, puzzle) &&
                 !starts_with(path_name(path), store_key(saved).text);
    puzzle_free(saved);
    tree_free(root);
    return found;
}

/* A game that is open elsewhere, or cannot be moved, keeps its name. Returns its path, for the
 * caller to free. */
static char *rename_save(const struct folders *folders, const char *path, struct word key)
{
    struct error ignored = {0};
    struct save_place old = save_place_named(folders, path_name(path));
    struct save_place new = save_place_new(folders, key);
    const char *target = strcmp(path, old.begun_path) == 0 ? new.begun_path : new.solved_path;
    bool moved = save_place_lock(&old, &ignored) == LOCK_TAKEN && rename(path, target) == 0;
    if (moved)
        progress_rename(folders, (struct puzzle_keys){key, store_key_in_name(path_name(path))},
                        &ignored);
    char *result = string_copy(moved ? target : path);
    save_place_free(&old);
    save_place_free(&new);
    return result;
}

/* The former name depends on how the puzzle was spelled then, so every game of the kind is read. */
save_file_list save_files_of(const struct folders *folders, const struct puzzle *puzzle)
{
    struct puzzle_keys keys = store_keys(puzzle);
    save_file_list files = files_named(folders, keys.current.text);
    if (files.count > 0 || strcmp(keys.current.text, keys.former.text) == 0)
        return files;
    save_file_list all = files_named(folders, puzzle->kind->name);
    for (int i = 0; i < all.count; i++) {
        struct save_file file = all.items[i];
        if (!is_misnamed_save_of(file.path, puzzle))
            continue;
        file.path = rename_save(folders, file.path, keys.current);
        LIST_PUSH(files, file);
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
    struct game *game = NULL;
    struct error error = {0};
    enum stored stored = save_load(path, NULL, &game, &error);
    if (stored == STORED_BROKEN)
        store_set_aside(path, &error);
    if (stored == STORED_BROKEN || stored == STORED_NEWER)
        *notice = error;
    if (game)
        game_pause(game, true);
    return game;
}

struct game *save_latest(const struct folders *folders, time_t *when, struct error *notice)
{
    save_file_list files = save_files(folders);
    struct game *game = NULL;
    for (int i = 0; !game && i < files.count; i++)
        if ((game = save_peek(files.items[i].path, notice)))
            *when = files.items[i].modified.tv_sec;
    save_files_free(&files);
    return game;
}
