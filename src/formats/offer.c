#include "formats/offer.h"

#include <string.h>

#include "formats/foreign/fpuzzles/fpuzzles.h"
#include "formats/foreign/puzzlink.h"
#include "formats/foreign/tatham.h"
#include "formats/text/input.h"
#include "formats/text/one_line.h"
#include "formats/text/typed.h"

/* In the order in which they are offered a line. */
static const struct {
    const char *name;
    bool (*read)(struct reader *reader, const char *line);
} formats[] = {
    {"fpuzzles", fpuzzles_read_link}, {"pzprv3", pzprv3_read}, {"puzzlink", puzzlink_read},
    {"tatham", tatham_read},          {"line", line_read},     {"fpuzzles", fpuzzles_refuse_link},
};

const char *offer_line(struct reader *reader, bool or_grid)
{
    const struct text *line = &reader->input.line;
    reader->error.line = reader->input.next.line;
    bool is_comment = is_comment_line(skip_spaces(line->bytes));
    for (int i = 0; !is_comment && i < COUNT_OF(formats); i++) {
        if (formats[i].read(reader, line->bytes)) {
            reader->in_list = true;
            return formats[i].name;
        }
    }
    if (or_grid)
        return typed_read(reader) ? "grid" : NULL;
    reader_pass_over(reader, (struct stray){line_likeness(line->bytes), reader->error.line});
    return NULL;
}

/* A string holds one puzzle, so the rest of it must hold no clues. */
static void refuse_leftovers(struct reader *reader)
{
    for (const char *line; (line = input_line(&reader->input));) {
        struct typed_line cut = typed_line_cut(line, 0);
        bool is_row = cut.sort == LINE_ROW && strpbrk(line, DIGITS) && !cut.likeness;
        reader_pass_over(reader, (struct stray){is_row ? LIKE_LOOSE_ROW : cut.likeness, 0});
        row_free(&cut.row);
    }
    if (!reader->stray.likeness)
        return;
    stray_refuse(reader->stray, &reader->error);
    puzzle_free(reader->puzzle);
    reader->puzzle = NULL;
}

const char *offer_string(struct reader *reader, const char *string, int line, bool or_grid)
{
    struct reader inner = {.kind = reader->kind, .has_box = reader->has_box};
    input_open_bytes(&inner.input, string, strlen(string));
    inner.input.tidy = tidy_line;
    const char *format = NULL;
    while (!format && input_line(&inner.input))
        format = offer_line(&inner, or_grid);
    if (inner.puzzle && format && strcmp(format, "grid") == 0)
        refuse_leftovers(&inner);
    reader->puzzle = inner.puzzle;
    reader->error = inner.error;
    reader->error.line = line;
    reader->resembles = (struct stray){inner.resembles.likeness, line};
    for (int i = 0; i < inner.warnings.count; i++)
        reader_warn(reader, line, "%s", inner.warnings.items[i].cause);
    inner.puzzle = NULL;
    reader_close(&inner);
    return format;
}

bool is_claimed(const char *string, const struct kind *kind)
{
    struct reader trial = {.kind = kind};
    input_open_bytes(&trial.input, "", 0);
    bool claimed = offer_string(&trial, string, 0, false) != NULL;
    reader_close(&trial);
    return claimed;
}
