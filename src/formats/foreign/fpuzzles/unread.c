/* Lists the parts of a link that were not understood, such as drawings and unknown keys. Any of
 * them may carry a rule that only the setter's text states. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "formats/foreign/fpuzzles/table.h"

#define AND_MORE " and more"

/* The first name of a cell anywhere in the node; or NULL. */
static const char *first_place(const struct node *node)
{
    const char *text = node->text, *place = NULL;
    size_t digits = text && toupper((unsigned char)*text) == 'R' ? strspn(text + 1, DIGITS) : 0;
    if (digits > 0 && toupper((unsigned char)text[1 + digits]) == 'C')
        return text;
    for (int i = 0; !place && i < node->count; i++)
        place = first_place(&node->items[i]);
    return place;
}

void import_note(struct import *import, const struct node *about, const char *format, ...)
{
    enum { ROOM = 160, LONGEST_PLACE = 8 };
    struct text *unread = &import->unread, raw = {0}, phrase = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&raw, format, arguments);
    va_end(arguments);
    const char *place = about ? first_place(about) : NULL;
    text_add(&raw, place ? " at " : "");
    for (int i = 0; place && i < LONGEST_PLACE && isalnum((unsigned char)place[i]); i++)
        text_format(&raw, "%c", tolower((unsigned char)place[i]));
    import->unread_is_on_board |= place != NULL;
    text_add_printable(&phrase, text_string(&raw));
    const char *so_far = text_string(unread);
    char *all = string_format(", %s,", so_far), *one = string_format(", %s,", text_string(&phrase));
    bool is_new = phrase.length > 0 && !strstr(all, one);
    free(all);
    free(one);
    if (is_new && unread->length < ROOM)
        text_format(unread, "%s%s", *so_far ? ", " : "", text_string(&phrase));
    else if (is_new && !strstr(so_far, AND_MORE))
        text_add(unread, AND_MORE);
    text_free(&raw);
    text_free(&phrase);
}

static bool is_among(const char *word, const char *words)
{
    for (size_t length; *words; words = skip_spaces(words + length))
        if ((length = strcspn(words, " ")) == strlen(word) && strncasecmp(word, words, length) == 0)
            return true;
    return false;
}

static void note_key(struct import *import, const struct node *value, const char *known)
{
    if (node_says_nothing(value) || is_among(value->key, known))
        return;
    if (is_among(value->key, "fogofwar foglight")) {
        import_note(import, NULL, "fog");
    } else if (is_among(value->key, "c cArray")) {
        import_note(import, NULL, "coloured cells");
        import->unread_is_on_board = true;
    } else {
        import_note(import, value, "the key \"%.24s\"", value->key);
    }
}

void import_note_keys(struct import *import, const struct node *map, const char *known)
{
    for (int i = 0; map->type == NODE_MAP && i < map->count; i++)
        note_key(import, &map->items[i], known);
}

/* Adds to a set, kept as a JSON object keyed by its members' texts. Takes over the member. */
static void set_add(json_t *set, json_t *member)
{
    char *text = json_dumps(member, JSON_COMPACT | JSON_SORT_KEYS);
    json_object_set_new(set, text, member);
    free(text);
}

static bool set_has(const json_t *set, json_t *member)
{
    char *text = json_dumps(member, JSON_COMPACT | JSON_SORT_KEYS);
    bool found = json_object_get(set, text) != NULL;
    free(text);
    json_decref(member);
    return found;
}

static json_t *parts_of(const json_t *drawing)
{
    json_t *lines = json_object_get(drawing, "lines");
    return lines ? lines : json_object_get(drawing, "cells");
}

static json_t *part_of(const json_t *drawing, size_t index, const char *shape, const char *key)
{
    return json_pack("[ssOO*]", shape, key, json_array_get(parts_of(drawing), index),
                     json_object_get(drawing, "value"));
}

/* Adds what we would draw for a constraint to a set, both whole and in parts. A drawing with no tag
 * must be one of ours in every detail. Other programs draw in their own colours and group their
 * drawings in their own way, so one with a tag is compared a line or a cell at a time. */
static void add_pictured(json_t *pictured, const struct output *output)
{
    json_t *root = json_object();
    output_draw(output, root);
    for (void *at = json_object_iter(root); at; at = json_object_iter_next(root, at)) {
        const char *shape = json_object_iter_key(at);
        for (size_t i = 0; i < json_array_size(json_object_iter_value(at)); i++) {
            json_t *drawing = json_array_get(json_object_iter_value(at), i);
            set_add(pictured, json_pack("[sO]", shape, drawing));
            for (size_t j = 0; output->row->key && j < json_array_size(parts_of(drawing)); j++)
                set_add(pictured, part_of(drawing, j, shape, output->row->key));
        }
    }
    json_decref(root);
}

/* Whether the drawing is tagged as the row's constraint. Old versions of the add-on to f-puzzles
 * set only `isNewConstraint`, or wrote "Whispers" for both sorts, so a part of the tag is
 * enough. The add-on for lockout lines sets `isLLConstraint`. */
static bool is_tagged_as(const struct node *drawing, const struct fpuzzles_row *row)
{
    const struct node *tag = node_find(drawing, "fromConstraint");
    if (node_says_nothing(tag))
        return !node_says_nothing(node_find(drawing, "isNewConstraint")) ||
               !node_says_nothing(node_find(drawing, "isLLConstraint"));
    return tag->text && string_mentions(row->picture.tag, tag->text);
}

static bool is_pictured(const json_t *pictured, const char *shape, const struct node *drawing)
{
    if (!drawing->json)
        return false;
    bool found = set_has(pictured, json_pack("[sO]", shape, drawing->json));
    size_t parts = json_array_size(parts_of(drawing->json));
    for (const struct fpuzzles_row *row = fpuzzles_rows; !found && row->name; row++) {
        found = parts > 0 && row->picture.tag && is_tagged_as(drawing, row);
        for (size_t i = 0; found && i < parts; i++)
            found = set_has(pictured, part_of(drawing->json, i, shape, row->key));
    }
    return found;
}

static void note_drawings(struct import *import, const json_t *pictured, const struct node *list)
{
    const struct node *first = NULL;
    int count = 0;
    for (const struct node *item = list->items; item < list->items + list->count; item++) {
        const struct node *words = node_find(item, "value");
        bool is_blank = is_among(list->key, "text") && (!words || (words->text && !*words->text));
        if (!is_blank && !is_detail_cage(item) && !is_pictured(pictured, list->key, item))
            first = count++ == 0 ? item : first;
    }
    if (count > 0)
        import_note(import, first, "%d %s drawing%s%s", count, list->key, plural(count),
                    count > 1 && first_place(first) ? " starting" : "");
}

/* Reports pencil marks as unread, since some setters use them as clues. They are ignored only if a
 * player has also entered digits and the rules do not mention marks. */
static void note_pencil_marks(struct import *import)
{
    bool has_marks = false, has_entries = false;
    for (int cell = 0; cell < puzzle_cells(import->puzzle); cell++) {
        const struct node *map = import_cell(import, cell);
        if (!node_says_nothing(node_find(map, "value")))
            has_entries |= import->puzzle->clues[cell] == NO_CLUE;
        else if (node_says_nothing(node_find(map, "givenPencilMarks")))
            has_marks |= !node_says_nothing(node_find(map, "centerPencilMarks")) ||
                         !node_says_nothing(node_find(map, "cornerPencilMarks"));
    }
    const char *rules = import->puzzle->rules;
    if (has_marks &&
        (!has_entries || string_mentions(rules, "pencil") || string_mentions(rules, "candidate"))) {
        import_note(import, NULL, "pencil marks that may be clues");
        import->unread_is_on_board = true;
    }
}

/* Reports drawings, fog and unknown keys as unread. Player marks and editor settings are known. */
void import_note_extras(struct import *import)
{
    json_t *pictured = json_object();
    for (const struct constraint *each = NULL; (each = constraint_after(import->puzzle, each));) {
        struct output output = output_of(import->puzzle, each);
        add_pictured(pictured, &output);
        LIST_FREE(output.cells);
    }
    for (int i = 0; i < import->root->count; i++) {
        const struct node *value = &import->root->items[i];
        const struct fpuzzles_row *row = fpuzzles_rows;
        while (row->name && (row->layout == AS_MARKS || strcasecmp(value->key, row->key) != 0))
            row++;
        if (value->type == NODE_LIST && is_among(value->key, "line circle rectangle text cage"))
            note_drawings(import, pictured, value);
        else if (!row->name)
            note_key(import, value,
                     "size grid title author ruleset solution " OWN_KEY " " DEFINE_KEY
                     " " UNREAD_KEY " " ALL_STATED_KEY
                     " highlightConflicts disabledlogic truecandidatesoptions successMessage");
    }
    for (int cell = 0; cell < puzzle_cells(import->puzzle); cell++)
        import_note_keys(import, import_cell(import, cell),
                         "value given region givenPencilMarks centerPencilMarks cornerPencilMarks "
                         "candidates highlight highlightArray");
    note_pencil_marks(import);
    json_decref(pictured);
}

static uint64_t hash_node(uint64_t hash, const struct node *node)
{
    hash = hash_string(hash_number(hash, node->count), node->key ? node->key : "");
    hash = hash_string(hash, node->text ? node->text : "");
    for (int i = 0; i < node->count; i++)
        hash = hash_node(hash, &node->items[i]);
    return hash;
}

void import_note_checksum(struct import *import)
{
    uint64_t hash = 0;
    for (int i = 0; i < import->root->count; i++)
        if (!is_among(import->root->items[i].key, "title author ruleset solution"))
            hash = hash_node(hash, &import->root->items[i]);
    if (import->unread_is_on_board)
        text_format(&import->unread, " (#%08x)", (unsigned)hash);
}
