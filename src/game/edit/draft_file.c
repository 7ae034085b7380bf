#include "game/edit/draft_file.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/rewrite.h"
#include "formats/yaml/document.h"
#include "formats/yaml/emitter.h"
#include "kinds/kinds.h"
#include "puzzle/partly_read.h"

#define ENDING ".yaml"

/* The file that the draft came from or is to be saved in, or NULL if there is none. */
static const char *own_path(const struct draft_file *file)
{
    return file->path ? file->path : file->foreign_path;
}

/* Returns the start of the recovery copy's file name, made of the hashes of the opened puzzle and
 * of its path, where the draft has them. The caller frees it. */
static char *stem_of(const struct draft_file *file, struct word key)
{
    if (!own_path(file))
        return string_copy(key.text);
    struct word path_key = store_path_key(own_path(file));
    return file->pack.puzzles.count == 0 ? string_copy(path_key.text)
                                         : string_format("%s-%s", key.text, path_key.text);
}

/* Whether the name is "STEM.yaml", or a numbered one such as "STEM-2.yaml". */
static bool has_stem(const char *name, const char *stem)
{
    if (!starts_with(name, stem))
        return false;
    name += strlen(stem);
    return strcmp(name + strspn(name, "-" DIGITS), ENDING) == 0;
}

/* Names the recovery copy: locks the first name that no file and no other editor is using. */
static void name_spare(struct draft_file *file)
{
    char *stem = stem_of(file, store_key(file->original));
    for (int number = 1;; number++) {
        lock_release(&file->spare_lock);
        free(file->spare_path);
        file->spare_path = string_format("%s/drafts/%s%s" ENDING, file->state_folder, stem,
                                         number > 1 ? word_number(-number).text : "");
        if (access(file->spare_path, F_OK) != 0 &&
            lock_take(&file->spare_lock, file->spare_path, false, &(struct error){0}) != LOCK_BUSY)
            break;
    }
    free(stem);
}

/* Writes the recovery copy, with the original puzzle so that it can be merged with later saves. */
static bool write_spare(const struct draft_file *file, struct error *error)
{
    struct text contents = {0}, original = {0};
    store_begin_with(file->draft.puzzle, STORE_VERSION, &contents);
    if (own_path(file)) {
        document_write(file->original, &original);
        struct emitter *emitter = emitter_new(&contents);
        emit_open(emitter, "draft", NEST_MAP);
        emit_number(emitter, "number", (uint64_t)file->number + 1);
        emit_number(emitter, "of", (uint64_t)MAX(file->pack.puzzles.count, 1));
        emit_text(emitter, "original", original.bytes);
        emit_close(emitter);
        emitter_finish(emitter);
    }
    text_free(&original);
    return store_write(file->spare_path, &contents, error);
}

/* A recovery copy of a draft's unsaved changes, as read from the folder of drafts. */
struct spare {
    const char *path;
    enum stored stored;
    struct error error;
    struct puzzle *puzzle, *original; /* Either may be NULL. */
    int number, count; /* The original was puzzle `number`, from 1, of `count` in its file. */
};

static struct spare spare_load(const char *path)
{
    struct spare spare = {.path = path};
    struct node *root;
    spare.stored = store_load(spare.path, &root, &spare.error);
    spare.puzzle = root ? document_read(root, NULL, &spare.error) : NULL;
    const struct node *draft = node_find(root, "draft");
    const char *original = "";
    struct error ignored;
    if (node_int(node_find(draft, "number"), 1, INT_MAX, &spare.number, &ignored) &&
        node_int(node_find(draft, "of"), 1, INT_MAX, &spare.count, &ignored) &&
        node_text(node_find(draft, "original"), &original, &ignored))
        spare.original = spelling_parse(original);
    tree_free(root);
    return spare;
}

/* Makes the spare copy this draft's own, and restores it, merged with whatever has been saved to
 * the file since. Returns false if another editor has the copy, or if it cannot be read, which the
 * notice then says. */
static bool recover(struct draft_file *file, const struct spare *spare, struct error *notice)
{
    struct lock lock = {0};
    if (spare->stored == STORED_NOTHING ||
        lock_take(&lock, spare->path, false, &(struct error){0}) == LOCK_BUSY)
        return false;
    if (!spare->puzzle) {
        *notice = spare->error;
        if (spare->stored != STORED_NEWER)
            store_set_aside(spare->path, notice);
        lock_release(&lock);
        return false;
    }
    lock_release(&file->spare_lock);
    free(file->spare_path);
    file->spare_lock = lock;
    file->spare_path = string_copy(spare->path);
    /* If the puzzle that the recovery copy was made from has left the file, no merge is done. */
    int count = file->pack.puzzles.count;
    struct merge merge = {0};
    if (spare->original && count > 0 &&
        (spare->count == count || match_likeness(spare->original, file->original) > 0))
        merge = merge_puzzles(spare->original, spare->puzzle, file->original, SIDE_OURS);
    const struct puzzle *restored = merge.puzzle ? merge.puzzle : spare->puzzle;
    if (draft_accepts(restored, notice))
        file->recovered = draft_advance(&file->draft, puzzle_copy(restored));
    merge_free(&merge);
    return true;
}

/* Returns which puzzle of the pack the recovery copy was made from: the one most like the copy's
 * original and, of several such, the nearest to the original's index. */
static int home_of(const struct spare *spare, const struct pack *pack)
{
    int home = 0, best = -1;
    for (int i = 0; i < pack->puzzles.count; i++) {
        int likeness = match_likeness(spare->original, pack->puzzles.items[i].puzzle);
        bool nearer = abs(i + 1 - spare->number) < abs(home + 1 - spare->number);
        if (likeness > best || (likeness == best && nearer)) {
            home = i;
            best = likeness;
        }
    }
    return home;
}

/* Recovers a spare copy that was left behind for this puzzle. If another editor has since saved
 * other clues, only the part of the copy's name that stands for the file still matches. */
static bool recover_own(struct draft_file *file, struct error *notice)
{
    struct puzzle_keys keys = store_keys(file->original);
    char *stem = stem_of(file, keys.current), *former = stem_of(file, keys.former);
    struct word path_key = own_path(file) ? store_path_key(own_path(file)) : (struct word){0};
    name_list paths = folder_list(file->state_folder, "drafts");
    bool found = false;
    for (int i = 0; i < paths.count && !found; i++) {
        const char *name = path_name(paths.items[i]);
        const char *tail = own_path(file) ? strstr(name, path_key.text) : NULL;
        if (!has_stem(name, stem) && !has_stem(name, former) &&
            !(tail && has_stem(tail, path_key.text)))
            continue;
        struct spare spare = spare_load(paths.items[i]);
        /* Partly read puzzles with the same clues share a former key, so their texts must match. */
        bool same_text = !puzzle_may_have_other_rules(file->original) ||
                         (spare.puzzle && same_words(spare.puzzle->rules, file->original->rules));
        bool is_named_for_it = has_stem(name, stem) || (has_stem(name, former) && same_text);
        if (spare.original ? home_of(&spare, &file->pack) == file->number : is_named_for_it)
            found = recover(file, &spare, notice);
        puzzle_free(spare.puzzle);
        puzzle_free(spare.original);
    }
    name_list_free(&paths);
    free(stem);
    free(former);
    return found;
}

/* Starts editing a puzzle, given a draft_file in which only the puzzle's location is filled in. */
static struct draft_file *start(const struct folders *folders, struct draft_file place,
                                const struct puzzle *puzzle, struct error *notice)
{
    struct draft_file *file = CLONE(&place, 1);
    file->draft = draft_new(puzzle);
    file->original = puzzle_copy(puzzle);
    file->state_folder = string_copy(folders->state);
    if (!recover_own(file, notice))
        name_spare(file);
    return file;
}

struct draft_file *draft_file_open(const struct folders *folders, const struct puzzle *puzzle,
                                   struct error *error)
{
    return draft_accepts(puzzle, error) ? start(folders, (struct draft_file){0}, puzzle, error)
                                        : NULL;
}

static bool is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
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
    if (puzzle && draft_accepts(puzzle, error)) {
        struct draft_file place = {0};
        if (is_regular_file(source)) {
            place = (struct draft_file){
                .in_file = pack.is_yaml, .number = number, .pack = pack, .assumed_kind = kind};
            *(pack.is_yaml ? &place.path : &place.foreign_path) = string_copy(source);
            pack = (struct pack){0};
        }
        file = start(folders, place, puzzle, error);
    }
    pack_free(&pack);
    return file;
}

/* Opens a blank board. If nothing but perhaps its kind is asked for, the spare copy of any board
 * that never had a file is recovered in its place. */
static struct draft_file *begin(const struct folders *folders, const struct kind *asked,
                                struct size size, const char *path, struct error *error)
{
    const struct kind *kind = asked ? asked : kinds[0];
    bool usual = size.rows == 0 && size.columns == 0;
    struct puzzle *blank =
        puzzle_new(kind, usual ? (struct size){kind->usual_side, kind->usual_side} : size, error);
    if (!blank || !puzzle_kept_if(blank, draft_accepts(blank, error)))
        return NULL;
    struct draft_file *file =
        start(folders, (struct draft_file){.path = string_copy(path)}, blank, error);
    puzzle_free(blank);
    char *pattern = string_format("%s*" ENDING, asked ? asked->name : "");
    name_list paths = folder_list(folders->state, "drafts");
    bool seeking = usual && !path && !file->recovered;
    for (int i = 0; seeking && i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        if (fnmatch(pattern, name, 0) != 0 || strstr(name, "file-"))
            continue;
        struct spare spare = spare_load(paths.items[i]);
        seeking = !recover(file, &spare, error);
        puzzle_free(spare.puzzle);
        puzzle_free(spare.original);
    }
    name_list_free(&paths);
    free(pattern);
    return file;
}

/* Whether the argument names an empty file, or is neither a file, a link nor a game ID. */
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
    if (argument && kind_named(argument) && !is_regular_file(argument)) {
        kind = kind_named(argument);
        argument = NULL;
    }
    if (!argument || names_new_file(argument))
        return begin(folders, kind, size, argument, error);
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

/* Records a successful save. It takes ownership of the pack, which holds the file's puzzles, and
 * puts the draft in it as puzzle `number`. */
static void record_save(struct draft_file *file, struct pack pack, int number)
{
    pack_free(&file->pack);
    file->pack = pack;
    file->number = number;
    file->in_file = true;
    puzzle_free(pack.puzzles.items[number].puzzle);
    pack.puzzles.items[number].puzzle = puzzle_copy(file->draft.puzzle);
    puzzle_free(file->original);
    file->original = puzzle_copy(file->draft.puzzle);
    unlink(file->spare_path);
    name_spare(file);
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
    record_save(file, pack, 0);
    return true;
}

/* Saves the draft into its pack. `winner` decides only the conflicts in `asked` (may be NULL). */
static bool save_in_pack(struct draft_file *file, struct rewrite *rewrite, enum side winner,
                         const char *asked, struct error *error)
{
    struct pack now = pack_read(rewrite_source(rewrite));
    int number = now.is_yaml ? match_in_pack(&file->pack, file->number, &now) : NOWHERE;
    error_set_file(error, file->path);
    if (number == NOWHERE) {
        pack_free(&now);
        return fail_at(error, 0,
                       "it has changed meanwhile, and this puzzle is no longer to be found in it");
    }
    struct pack_item theirs = now.puzzles.items[number];
    struct merge merge = merge_puzzles(file->original, file->draft.puzzle, theirs.puzzle, winner);
    bool saved = false;
    if (merge.clashes && !same_words(merge.clashes, asked)) {
        file->clashes = string_copy(merge.clashes);
        fail(error, "it has changed meanwhile, and so has your draft: %s", merge.clashes);
    } else if (draft_accepts(merge.puzzle, error) &&
               rewrite_one(rewrite, theirs.index, merge.puzzle, error)) {
        file->merged = draft_advance(&file->draft, puzzle_copy(merge.puzzle));
        file->draft.puzzle->grade = merge.puzzle->grade;
        record_save(file, now, number);
        saved = true;
    }
    if (!saved)
        pack_free(&now);
    merge_free(&merge);
    return saved;
}

static bool save(struct draft_file *file, const char *path, enum side winner, const char *asked,
                 struct error *error)
{
    free(file->clashes);
    file->clashes = NULL;
    file->merged = false;
    if (!file->in_file || strcmp(path, file->path) != 0 || !holds_something(path))
        return save_alone(file, path, error);
    struct rewrite rewrite;
    bool saved = rewrite_begin(&rewrite, path, file->assumed_kind, error) &&
                 save_in_pack(file, &rewrite, winner, asked, error);
    rewrite_end(&rewrite);
    return saved;
}

bool draft_file_save(struct draft_file *file, const char *path, struct error *error)
{
    return save(file, path, SIDE_OURS, NULL, error);
}

bool draft_file_resolve(struct draft_file *file, enum side side, struct error *error)
{
    char *asked = string_copy(file->clashes);
    bool saved = save(file, file->path, side, asked, error);
    free(asked);
    return saved;
}

/* Suggests a file name from the draft's source file, or else from the title's ASCII letters and
 * digits, or else from the kind's name. */
char *draft_file_suggest_path(const struct draft_file *file)
{
    enum { LONGEST = 40 };
    const char *title = file->draft.puzzle->title;
    struct text words = {0};
    for (bool gap = false; title && *title && words.length < LONGEST; title++) {
        unsigned char letter = (unsigned char)*title;
        bool plain = letter < 128 && isalnum(letter);
        if (plain)
            text_format(&words, "%s%c", gap && words.length > 0 ? "-" : "", tolower(letter));
        gap = !plain;
    }
    char *stem = file->foreign_path
                     ? path_without_ending(file->foreign_path)
                     : string_copy(words.length > 0 ? words.bytes : file->draft.puzzle->kind->name);
    text_clear(&words);
    text_format(&words, "%s" ENDING, stem);
    for (int number = 2; access(words.bytes, F_OK) == 0; number++) {
        text_clear(&words);
        text_format(&words, "%s-%d" ENDING, stem, number);
    }
    free(stem);
    return text_release(&words);
}

bool draft_file_keep(struct draft_file *file, struct error *error)
{
    file->delay = (struct delay){.revision = file->draft.revision};
    if (draft_file_changed(file))
        return write_spare(file, error);
    unlink(file->spare_path);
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
        unlink(file->spare_path);
    else
        draft_file_keep(file, &(struct error){0});
    lock_release(&file->spare_lock);
    free(file->state_folder);
    free(file->spare_path);
    draft_free(&file->draft);
    puzzle_free(file->original);
    free(file->path);
    free(file->foreign_path);
    free(file->clashes);
    pack_free(&file->pack);
    free(file);
}
