#include "formats/yaml/json.h"

#include <inttypes.h>
#include <string.h>

#include "formats/yaml/document.h"
#include "puzzle/names.h"

void json_literal(struct text *out, const char *key, const char *literal)
{
    if (out->length > 0 && !strchr("[{\n", out->bytes[out->length - 1]))
        text_add(out, ", ");
    if (key) {
        text_add_quoted(out, key);
        text_add(out, ": ");
    }
    text_add(out, literal);
}

void json_open_object(struct text *out, const char *key)
{
    json_literal(out, key, "{");
}

void json_close_object(struct text *out)
{
    text_add(out, "}");
}

void json_open_list(struct text *out, const char *key)
{
    json_literal(out, key, "[");
}

void json_close_list(struct text *out)
{
    text_add(out, "]");
}

void json_text(struct text *out, const char *key, const char *string)
{
    json_literal(out, key, string ? "" : "null");
    if (string)
        text_add_quoted(out, string);
}

void json_number(struct text *out, const char *key, uint64_t number)
{
    json_literal(out, key, word_format("%" PRIu64, number).text);
}

void json_bool(struct text *out, const char *key, bool value)
{
    json_literal(out, key, value ? "true" : "false");
}

void json_lines(struct text *out, const char *key, const char *lines)
{
    json_open_list(out, key);
    char *copy = string_copy(lines), *rest;
    for (char *line = strtok_r(copy, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        json_text(out, NULL, line);
    free(copy);
    json_close_list(out);
}

/* No cell is spelled with a character that needs escaping. */
void json_grid(struct text *out, const char *key, const struct puzzle *puzzle,
               const slot_value *marks)
{
    json_open_list(out, key);
    for (int row = 0; row < puzzle->size.rows; row++) {
        json_literal(out, NULL, "\"");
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
        json_text(out, NULL, name.bytes);
    }
    text_free(&name);
    json_close_list(out);
}

void json_begin(struct text *out, const struct puzzle *puzzle)
{
    json_open_object(out, NULL);
    if (puzzle)
        document_write_json(puzzle, out);
}

void json_end(struct text *out)
{
    text_add(out, "}\n");
}
