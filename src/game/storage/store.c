#include "game/storage/store.h"

#include <dirent.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/budget.h"
#include "base/file.h"
#include "formats/foreign/variant.h"
#include "formats/yaml/document.h"
#include "puzzle/definition.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "puzzle/partly_read.h"

/* The XDG convention says to ignore a path that is not absolute. If HOME is unset too, this returns
 * a path that cannot be written, so that saving fails with an ordinary error. */
static char *folder(const char *variable, const char *under_home)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && base[0] == '/')
        return string_format("%s/quadrille", base);
    return string_format("%s/%s/quadrille", home && *home ? home : "/dev/null/$HOME", under_home);
}

struct folders folders_find(void)
{
    return (struct folders){folder("XDG_STATE_HOME", ".local/state"),
                            folder("XDG_DATA_HOME", ".local/share"),
                            folder("XDG_CONFIG_HOME", ".config")};
}

void folders_free(struct folders *folders)
{
    free(folders->state);
    free(folders->data);
    free(folders->config);
    *folders = (struct folders){0};
}

static int is_listed(const struct dirent *entry)
{
    const char *name = entry->d_name;
    return name[0] != '.' && fnmatch("*~", name, 0) != 0 && fnmatch("*.tmp", name, 0) != 0 &&
           fnmatch("*.unreadable-*", name, 0) != 0;
}

name_list folder_list(const char *parent, const char *name)
{
    name_list paths = {0};
    struct dirent **entries = NULL;
    char *folder = string_format("%s/%s", parent, name);
    int count = scandir(folder, &entries, is_listed, alphasort);
    for (int i = 0; i < count; i++) {
        LIST_PUSH(paths, string_format("%s/%s", folder, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    free(folder);
    return paths;
}

void name_list_free(name_list *names)
{
    for (int i = 0; i < names->count; i++)
        free(names->items[i]);
    LIST_FREE(*names);
}

char *name_list_join(name_list *names)
{
    struct text words = {0};
    for (int i = 0; i < names->count; i++) {
        text_add_separator(&words, i, names->count, "and");
        text_add_printable(&words, names->items[i]);
    }
    name_list_free(names);
    return words.bytes;
}

enum stored store_load(const char *path, struct node **root, struct error *error)
{
    *root = NULL;
    if (access(path, F_OK) != 0)
        return STORED_NOTHING;
    struct node *map = tree_load(path, error);
    if (!map)
        return STORED_BROKEN;
    int newest = node_find(map, "grid") ? DOCUMENT_VERSION : STORE_VERSION;
    if (node_check_version(map, newest, error)) {
        *root = map;
        return STORED_READ;
    }
    uint64_t version = 0;
    node_number(node_find(map, "version"), UINT64_MAX, &version, &(struct error){0});
    error_set_file(error, path);
    tree_free(map);
    return version > (uint64_t)newest ? STORED_NEWER : STORED_BROKEN;
}

struct puzzle *store_load_puzzle(const char *path)
{
    struct node *root = tree_load(path, &(struct error){0});
    struct puzzle *puzzle = root ? document_read(root, NULL, &(struct error){0}) : NULL;
    tree_free(root);
    return puzzle;
}

bool store_set_aside(const char *path, struct error *error)
{
    char *aside = NULL;
    for (int number = 1; !aside || access(aside, F_OK) == 0; number++) {
        free(aside);
        aside = string_format("%s.unreadable-%d", path, number);
    }
    bool moved = rename(path, aside) == 0;
    struct error why = *error;
    if (moved)
        fail(error, "unreadable, and set aside as %s (%s)", path_name(aside), why.cause);
    else
        fail(error, "unreadable, and cannot be set aside, so nothing is saved (%s)", why.cause);
    error->line = why.line;
    error_set_file(error, path);
    free(aside);
    return moved;
}

bool store_read_day(const struct node *node, struct day *day, struct error *error)
{
    const char *name = "";
    return !node || (node_text(node, &name, error) && day_named(name, day)) ||
           fail_at(error, node->line, "a date is written like 2026-12-25");
}

void store_begin_with(const struct puzzle *puzzle, int version, struct text *contents)
{
    if (!puzzle_is_variant(puzzle))
        text_format(contents, "version: %d\n", version);
    document_write(puzzle, contents);
}

bool store_write(const char *path, struct text *contents, struct error *error)
{
    bool written = folder_make_for(path, error) && file_replace(path, contents, error);
    text_free(contents);
    return written;
}

bool delay_is_over(struct delay *delay, unsigned revision)
{
    const double seconds = 0.3;
    if (delay->revision == revision)
        return false;
    if (delay->due == 0)
        delay->due = seconds_now() + seconds;
    return seconds_now() >= delay->due;
}

static const uint64_t HASH_START = 0xcbf29ce484222325;

/* Adds the word and a space to an FNV-1a hash. Files are named by it, so it must never change. */
static uint64_t hash_word(uint64_t hash, const char *word)
{
    const uint64_t prime = 0x100000001b3;
    for (; *word; word++)
        hash = (hash ^ (unsigned char)*word) * prime;
    return (hash ^ ' ') * prime;
}

static uint64_t hash_decimal(uint64_t hash, int number)
{
    return hash_word(hash, word_number(number).text);
}

/* Formats differ in how they wrap a text, so its spaces and line ends do not count. */
static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; text && *text; text++)
        if (!strchr(" \t\r\n", *text))
            hash = hash_word(hash, (char[]){*text, '\0'});
    return hash_word(hash, "");
}

/* Hashes the clues as files spell them, so that keys survive a change in how a kind stores them. */
static uint64_t hash_grid(const struct puzzle *puzzle, struct size box)
{
    struct word shape =
        word_format("%dx%d %dx%d", puzzle->size.rows, puzzle->size.columns, box.rows, box.columns);
    uint64_t hash = hash_word(HASH_START, shape.text);
    hash = hash_word(hash, cell_name(puzzle, 0).text);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        hash = hash_word(hash, clue_name(puzzle, puzzle->clues[cell]).text);
    for (int cell = 0; puzzle->regions && box.rows == 0 && cell < puzzle_cells(puzzle); cell++)
        hash = hash_decimal(hash, puzzle->regions[cell]);
    return hash;
}

typedef LIST(uint64_t) hash_list;

static int compare_hashes(const void *left, const void *right)
{
    uint64_t one = *(const uint64_t *)left, other = *(const uint64_t *)right;
    return (one > other) - (one < other);
}

static uint64_t hash_in_order(uint64_t hash, const int_list *numbers, bool backward)
{
    for (int i = 0; i < numbers->count; i++)
        hash = hash_decimal(hash, numbers->items[backward ? numbers->count - 1 - i : i]);
    return hash_word(hash, "");
}

static uint64_t hash_in_any_order(uint64_t hash, const int_list *numbers)
{
    int_list sorted = int_list_copy(numbers);
    cells_sort(sorted.items, sorted.count);
    hash = hash_in_order(hash, &sorted, false);
    LIST_FREE(sorted);
    return hash;
}

/* Adds a hash of the constraint that ignores how it is spelled. A constraint that pairs cells adds
 * one for each pair, so it does not matter how the pairs are grouped into constraints. */
static void add_constraint_hashes(const struct puzzle *puzzle, const struct constraint *constraint,
                                  hash_list *hashes)
{
    const struct constraint_type *type = constraint->type;
    const int_list *cells = &constraint->cells;
    uint64_t hash = hash_word(HASH_START, type->name);
    hash = type->definition ? hash_in_order(hash, &constraint->numbers, false)
           : type->numbers == TAKES_DIGITS
               ? hash_in_any_order(hash, &constraint->numbers)
               : hash_decimal(hash, constraint_number(puzzle, constraint));
    uint64_t forward = hash_in_order(hash, cells, false);
    enum cell_order order = type->definition ? CELLS_IN_ORDER : cell_order_of(type);
    if (order == CELLS_IN_PAIRS) {
        for (int i = 0, half = cells->count / 2; i < half; i++) {
            int one = cells->items[i], other = cells->items[half + i];
            LIST_PUSH(*hashes, hash_decimal(hash_decimal(hash, MIN(one, other)), MAX(one, other)));
        }
    } else if (order == CELLS_EITHER_WAY) {
        uint64_t backward = hash_in_order(hash, cells, true);
        LIST_PUSH(*hashes, MIN(forward, backward));
    } else {
        LIST_PUSH(*hashes, order == CELLS_IN_ORDER ? forward : hash_in_any_order(hash, cells));
    }
}

static struct word key_of(const struct puzzle *puzzle, uint64_t hash)
{
    return word_format("%s-%016" PRIx64, puzzle->kind->name, hash);
}

/* Hashes the puzzle into its key. A constraint that is stated twice counts once. */
struct word store_key(const struct puzzle *puzzle)
{
    uint64_t hash = hash_grid(puzzle, puzzle_box_in_effect(puzzle));
    hash_list hashes = {0};
    for (const struct constraint *each = NULL; (each = constraint_after(puzzle, each));)
        add_constraint_hashes(puzzle, each, &hashes);
    if (hashes.count > 0)
        qsort(hashes.items, (size_t)hashes.count, sizeof *hashes.items, compare_hashes);
    for (int i = 0; i < hashes.count; i++)
        if (i == 0 || hashes.items[i] != hashes.items[i - 1])
            hash = hash_word(hash, word_format("%" PRIx64, hashes.items[i]).text);
    LIST_FREE(hashes);
    if (puzzle_may_have_other_rules(puzzle))
        hash = hash_text(hash_text(hash, puzzle->rules), puzzle->unread);
    return key_of(puzzle, hash);
}

struct puzzle_keys store_keys(const struct puzzle *puzzle)
{
    struct word current = store_key(puzzle);
    if (puzzle_uses_own_rule(puzzle) ||
        (!puzzle_is_variant(puzzle) && !puzzle_may_have_other_rules(puzzle)))
        return (struct puzzle_keys){current, current};
    uint64_t former = hash_grid(puzzle, puzzle->box);
    for (const struct constraint *each = NULL; (each = constraint_after(puzzle, each));) {
        struct text line = {0};
        constraint_spell(puzzle, each, &line);
        former = hash_word(former, line.bytes);
        text_free(&line);
    }
    return (struct puzzle_keys){current, key_of(puzzle, former)};
}

struct word store_key_in_name(const char *path)
{
    const char *name = path_name(path);
    return word_format("%.*s", (int)strcspn(name, "."), name);
}

/* Hashes the absolute path. Only the folder is resolved, since the file need not exist yet. */
struct word store_path_key(const char *path)
{
    const char *name = path_name(path);
    char *folder = string_format("%.*s.", (int)(name - path), path);
    char *resolved = realpath(folder, NULL);
    uint64_t hash = hash_word(hash_word(HASH_START, resolved ? resolved : folder), name);
    free(resolved);
    free(folder);
    return word_format("file-%016" PRIx64, hash);
}
