#include "formats/yaml/json.h"

#include <inttypes.h>
#include <string.h>

#include "formats/yaml/document.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "puzzle/symmetry.h"

static void start_value(struct text *out, const char *key)
{
    if (out->length > 0 && !strchr("[{\n", out->bytes[out->length - 1]))
        text_add(out, ", ");
    if (key) {
        text_add_quoted(out, key);
        text_add(out, ": ");
    }
}

static void add_value(struct text *out, const char *key, const char *literal)
{
    start_value(out, key);
    text_add(out, literal);
}

void json_open_object(struct text *out, const char *key)
{
    add_value(out, key, "{");
}

void json_close_object(struct text *out)
{
    text_add(out, "}");
}

void json_open_list(struct text *out, const char *key)
{
    add_value(out, key, "[");
}

void json_close_list(struct text *out)
{
    text_add(out, "]");
}

void json_text(struct text *out, const char *key, const char *string)
{
    add_value(out, key, string ? "" : "null");
    if (string)
        text_add_quoted(out, string);
}

void json_number(struct text *out, const char *key, uint64_t number)
{
    add_value(out, key, word_format("%" PRIu64, number).text);
}

void json_tenths(struct text *out, const char *key, int tenths)
{
    add_value(out, key, word_format("%d.%d", tenths / 10, tenths % 10).text);
}

void json_bool(struct text *out, const char *key, bool value)
{
    add_value(out, key, value ? "true" : "false");
}

/* No cell is spelled with a character that needs escaping. */
void json_grid(struct text *out, const char *key, const struct puzzle *puzzle,
               const slot_value *marks)
{
    json_open_list(out, key);
    for (int row = 0; row < puzzle->size.rows; row++) {
        add_value(out, NULL, "\"");
        row_spell(puzzle, marks, row, out);
        text_add(out, "\"");
    }
    json_close_list(out);
}

void json_clue_ids(struct text *out, const char *key, const struct puzzle *puzzle,
                   const int_list *ids)
{
    json_open_list(out, key);
    struct text name = {0};
    for (int i = 0; i < ids->count; i++) {
        text_clear(&name);
        clue_id_spell(puzzle, ids->items[i], &name);
        json_string(out, NULL, name.bytes);
    }
    text_free(&name);
    json_close_list(out);
}

static void add_details(struct text *out, const struct puzzle *puzzle)
{
    if (puzzle->author)
        json_text(out, "author", puzzle->author);
    if (puzzle->source)
        json_text(out, "source", puzzle->source);
    if (puzzle->note)
        json_text(out, "note", puzzle->note);
    if (puzzle->grade != GRADE_NONE)
        json_text(out, STATED_GRADE_KEY, grade_name(puzzle->grade));
}

static void add_rows(struct text *out, const char *key, const struct puzzle *puzzle,
                     row_speller *spell)
{
    json_open_list(out, key);
    for (int row = 0; row < puzzle->size.rows; row++) {
        add_value(out, NULL, "\"");
        spell(puzzle, row, out);
        text_add(out, "\"");
    }
    json_close_list(out);
}

static void add_clue_layout(struct text *out, const struct puzzle *puzzle)
{
    if (puzzle->symmetry != SYMMETRY_NONE)
        json_text(out, "clue_symmetry", symmetry_name(puzzle->symmetry));
    if (puzzle_pattern_size(puzzle) > 0)
        add_rows(out, "clue_pattern", puzzle, pattern_row_spell);
}

static void add_variant(struct text *out, const struct puzzle *puzzle)
{
    if (puzzle->regions)
        add_rows(out, "regions", puzzle, regions_row_spell);
    int_list ids = puzzle_constraint_ids(puzzle);
    if (ids.count > 0)
        json_clue_ids(out, "constraints", puzzle, &ids);
    LIST_FREE(ids);
    if (puzzle->rules)
        json_text(out, "rules", puzzle->rules);
    if (puzzle->unread)
        json_text(out, "unread", puzzle->unread);
    if (puzzle->all_rules_stated)
        json_bool(out, "all_rules_stated", true);
}

void json_begin(struct text *out, const struct puzzle *puzzle)
{
    json_open_object(out, NULL);
    if (!puzzle)
        return;
    json_string(out, "kind", puzzle->kind->name);
    json_string(out, "title", puzzle->title);
    add_details(out, puzzle);
    if (puzzle->box.rows > 0) {
        add_value(out, "box", "\"");
        text_add(out, word_number(puzzle->box.rows).text);
        text_add(out, "x");
        text_add(out, word_number(puzzle->box.columns).text);
        text_add(out, "\"");
    }
    if (kind_is_window(puzzle->kind)) {
        json_open_list(out, "origin");
        json_number(out, NULL, puzzle->origin.row);
        json_number(out, NULL, puzzle->origin.column);
        json_close_list(out);
    }
    json_grid(out, "grid", puzzle, NULL);
    add_variant(out, puzzle);
    add_clue_layout(out, puzzle);
}

void json_end(struct text *out)
{
    text_add(out, "}\n");
}
