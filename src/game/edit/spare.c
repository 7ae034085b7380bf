#include "game/edit/spare.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "formats/yaml/document.h"
#include "formats/yaml/emitter.h"
#include "formats/yaml/spelling.h"
#include "game/edit/draft.h"
#include "game/edit/merge.h"
#include "game/edit/pack_match.h"
#include "game/storage/file_names.h"
#include "game/storage/store.h"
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
