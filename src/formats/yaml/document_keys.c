/* The names of a document's keys, and which others pass, draw a warning or are refused. */
#include "formats/yaml/document.h"

#include <strings.h>

#include "formats/text/constraint_line.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "puzzle/symmetry.h"

static const char *const key_names[] = {"version",
                                        "kind",
                                        "title",
                                        "author",
                                        "source",
                                        "note",
                                        "rules",
                                        "unread",
                                        "all_rules_stated",
                                        "grade",
                                        "clue_symmetry",
                                        "box",
                                        "origin",
                                        "grid",
                                        "regions",
                                        "constraints",
                                        "solution",
                                        "clue_pattern",
                                        [DOCUMENT_KEYS] = "game",
                                        "draft"};

const char *document_key_name(enum document_key key)
{
    return key_names[key];
}

static bool is_key(const struct node *value, enum document_key key)
{
    return strcasecmp(value->key, key_names[key]) == 0;
}

/* DOCUMENT_KEYS if it is none of them. */
static enum document_key key_named(const char *name)
{
    int index = name_index(name, key_names, DOCUMENT_KEYS);
    return index < 0 ? DOCUMENT_KEYS : (enum document_key)index;
}

bool document_key_holds_variant(enum document_key key)
{
    return key == KEY_OF_REGIONS || key == KEY_OF_CONSTRAINTS;
}

/* Says how we write the variant that a key names, as `thermos:` and `type: killer` do. */
static bool spell_variant_named(const struct node *node, struct text *example)
{
    static const char *const sorting_keys[] = {"type",    "subtype", "mode", "style",
                                               "variant", "game",    "genre"};
    static const char *const plain[] = {"classic", "standard", "normal", "regular", "none"};
    if (!node->key || node_says_nothing(node) ||
        name_index(node->text, plain, COUNT_OF(plain)) >= 0)
        return false;
    return (node->text && name_index(node->key, sorting_keys, COUNT_OF(sorting_keys)) >= 0 &&
            variant_spell_example(node->text, example)) ||
           variant_spell_example(node->key, example);
}

bool document_names_variant(const struct node *value)
{
    enum document_key key = key_named(value->key);
    if (key != DOCUMENT_KEYS && !document_key_holds_variant(key))
        return false;
    struct text example = {0};
    bool names = spell_variant_named(value, &example);
    text_free(&example);
    return names;
}

/* What --json says of a puzzle is no part of it, and no mistake either when it is read back. */
static bool is_reported(const struct node *value)
{
    static const char *const keys[] = {
        "changes",    "clues",        "complete",   "conflict",     "count",       "differ",
        "dropped",    "duplicate_of", "hardest",    "intended",     "lower_bound", "mate",
        "open",       "position",     "pearls",     "symbols",      "square",      "squares",
        "maximum",    "latin",        "orthogonal", "clash",        "value",       "slot",
        "outcome",    "proved",       "rating",     "redundant",    "repaired",    "seed",
        "solutions",  "solved",       "step",       "steps",        "suggestion",  "symmetry",
        "techniques", "text",         "as_read",    "transversals", "verdict"};
    return value->json && name_index(value->key, keys, COUNT_OF(keys)) >= 0;
}

bool document_knows_key(const struct node *value)
{
    return is_reported(value) || name_index(value->key, key_names, COUNT_OF(key_names)) >= 0 ||
           document_names_variant(value);
}

bool document_check_key(const struct node *value, const struct kind *kind, struct error *error)
{
    if (kind && ((is_key(value, KEY_OF_BOX) && !kind->has_box) ||
                 (is_key(value, KEY_OF_ORIGIN) && !kind_is_window(kind))))
        return fail_at(error, value->line, "a %s has no %s, so it is ignored", kind->name,
                       value->key);
    if (is_key(value, KEY_OF_UNREAD) && value->text && *value->text && node_has_value(value))
        return fail_at(error, value->line, UNREAD_WARNING, value->text);
    if (is_key(value, KEY_OF_GRADE) && value->text && *value->text && node_has_value(value) &&
        grade_named(value->text) == GRADE_NONE)
        return fail_at(
            error, value->line,
            "grade \"%.40s\" is ignored: it is not easy, medium, hard, expert or extreme",
            value->text);
    if (is_key(value, KEY_OF_SYMMETRY) && value->text && *value->text &&
        !symmetry_named(value->text, &(enum symmetry){SYMMETRY_NONE}))
        return fail_at(error, value->line, "%s \"%.40s\" is ignored: it is not " SYMMETRY_NAMES,
                       value->key, value->text);
    return document_knows_key(value) || node_check_key(value, NULL, 0, error);
}

bool document_check_repeats(const struct node *map, struct error *error)
{
    for (int i = 0; i < map->count; i++) {
        const struct node *item = &map->items[i], *read;
        enum document_key key = key_named(item->key);
        if (key != DOCUMENT_KEYS && (read = node_find(map, key_names[key])) && read != item)
            return fail_at(error, item->line, "duplicate key \"%s\", also given on line %d",
                           item->key, read->line);
    }
    return true;
}

static bool refuse_variant_key(const struct node *node, const struct kind *kind,
                               struct error *error)
{
    if (!kind->constraint_types)
        return fail_at(error, node->line, "\"%.40s:\" makes this a variant, and a %s has none",
                       node->key, kind->name);
    struct text example = {0};
    spell_variant_named(node, &example);
    fail_at(error, node->line, "\"%.40s:\" is not a key; a variant is written as in %s", node->key,
            example.bytes);
    text_free(&example);
    return false;
}

/* To ignore such a key would be to solve a different puzzle. */
bool document_check_variants(const struct node *map, const struct kind *kind, struct error *error)
{
    for (const struct node *node = map->items; node < map->items + map->count; node++)
        if (document_names_variant(node) &&
            !(kind->constraint_types && document_key_holds_variant(key_named(node->key))))
            return refuse_variant_key(node, kind, error);
    return true;
}
