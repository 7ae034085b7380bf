/* Finds where a typed grid ends. A blank line may part two puzzles or two bands of one, and sudoku
 * may follow one another with nothing between, so rows are counted against the width. */
#include "formats/text/typed.h"

#include <ctype.h>
#include <string.h>

#include "kinds/kinds.h"
#include "kinds/slitherlink/slitherlink.h"

#define DOUBTFUL_GAP                                                                             \
    "this blank line may part two puzzles or lie within one: put a line \"ROWS COLUMNS\" above " \
    "each puzzle"

struct gathering {
    const struct kind *kind;
    LIST(struct typed_line) lines; /* The lines so far, without blank lines and prose. */
    int first; /* The index of the first line with cells, once `row_count` is above 0. */
    int row_count, since_gap;
    bool in_gap, has_gaps;
    bool labelled;    /* A lone number or letter stood above the grid. */
    bool interrupted; /* The grid was ended by a line of text, and not by a blank line. */
    struct size header;
    struct signs signs;
    struct typed_line heading; /* The line dropped from above the rows, with its cells freed. */
    int empty_row;             /* The number of an empty line between lines of corners, or 0. */
    struct error doubt;        /* Set, with a line number, if the rows are ambiguous. */
};

/* The first line with cells. There must be one. */
static struct typed_line *top_line(const struct gathering *gathering)
{
    return &gathering->lines.items[gathering->first];
}

static struct row *first_row(const struct gathering *gathering)
{
    return gathering->row_count > 0 ? &top_line(gathering)->row : NULL;
}

static bool has_cells(const struct typed_line *line)
{
    return line->sort == LINE_ROW || line->sort == LINE_DOUBTFUL;
}

static bool looks_like_slitherlink(const struct gathering *gathering)
{
    return !gathering->kind && gathering->row_count > 0 &&
           signs_suit_slitherlink(gathering->signs, first_row(gathering)->count);
}

static bool looks_square(const struct gathering *gathering)
{
    struct signs signs = gathering->signs;
    if (gathering->kind)
        return gathering->kind->square;
    if (looks_like_slitherlink(gathering))
        return false;
    return signs.pairs + signs.letters > 0 || (signs.numbers > 0 && signs.blanks > 0);
}

static bool is_row(const struct gathering *gathering, struct typed_line *line)
{
    const struct row *first = first_row(gathering);
    if (line->sort != LINE_DASHES)
        return has_cells(line);
    row_fit(&line->row, first, gathering->kind);
    return first ? gathering->signs.dashes > 0 && line->row.count == first->count
                 : gathering->kind != NULL;
}

static int height(const struct gathering *gathering)
{
    int rows = 0;
    for (int i = 0; i < gathering->lines.count; i++)
        rows += is_row(gathering, &gathering->lines.items[i]);
    return rows;
}

static int wanted_height(const struct gathering *gathering)
{
    int width = gathering->row_count > 0 ? first_row(gathering)->count : 0;
    return gathering->header.rows > 0 ? gathering->header.rows : width;
}

static void drop_from(struct gathering *gathering, int first)
{
    while (gathering->lines.count > first)
        row_free(&gathering->lines.items[--gathering->lines.count].row);
}

/* Drops the only row so far if the next one shows that it was a heading. */
static void drop_heading(struct gathering *gathering, struct typed_line *next)
{
    if (gathering->row_count != 1 || gathering->header.rows > 0)
        return;
    const struct typed_line *heading = top_line(gathering);
    if (heading->sort != LINE_DOUBTFUL && heading->header.rows == 0)
        return;
    row_fit(&next->row, NULL, gathering->kind);
    int difference = abs(next->row.count - heading->row.count);
    /* "3 2" above a row of two cells is a size, unless that row could be a size as well. */
    bool is_size = difference > 0 || (heading->header.columns == 2 && next->header.rows == 0);
    /* A row that has lost or gained one cell must not vanish as a label. */
    bool is_label = difference > (!heading->row.packed || gathering->signs.blanks == 0 ? 1 : 0);
    if (!(heading->header.rows > 0 ? is_size : is_label))
        return;
    struct gathering fresh = {.kind = gathering->kind,
                              .header = heading->header,
                              .heading = *heading,
                              .labelled = heading->row.count == 1 || heading->row.packed};
    if (gathering->heading.likeness && heading->header.rows > 0)
        fresh.heading = gathering->heading;
    drop_from(gathering, 0);
    LIST_FREE(gathering->lines);
    *gathering = fresh;
}

/* Whether the grid goes on past a blank line. A blank line after every row is only double spacing,
 * and parts nothing. */
static bool takes_gap(struct gathering *gathering)
{
    if (gathering->row_count == 0)
        return false;
    if (gathering->since_gap != 1 && height(gathering) >= wanted_height(gathering))
        return false;
    gathering->in_gap |= gathering->since_gap != 1;
    gathering->since_gap = 0;
    return true;
}

static bool takes(struct gathering *gathering, struct typed_line *line)
{
    if (line->has_long_run && (!gathering->kind || gathering->kind->square))
        return false;
    if (has_cells(line) || line->sort == LINE_DASHES)
        drop_heading(gathering, line);
    const struct row *first = first_row(gathering);
    if (!has_cells(line))
        return line->sort != LINE_PROSE;
    if (first && gathering->labelled && line->sort == LINE_DOUBTFUL && line->row.count == 1 &&
        (int)strlen(line->row.cells[0]) < (first->packed ? first->count - 1 : first->count))
        return false;
    if (!first && line->header.rows > 0 && gathering->header.rows == 0)
        return true;
    if (first && line->header.rows > 0 && first->count != 2 && !first->packed)
        return false;
    row_fit(&line->row, first, gathering->kind);
    bool apart = line->header.rows > 0 || gathering->since_gap == 0;
    return !first || !apart || line->row.count == first->count;
}

static void add(struct gathering *gathering, struct typed_line line, struct place place)
{
    if (has_cells(&line)) {
        if (gathering->row_count++ == 0)
            gathering->first = gathering->lines.count;
        signs_add(&gathering->signs, &line.row);
    }
    gathering->since_gap += line.sort != LINE_RULE;
    gathering->has_gaps |= gathering->in_gap;
    line.place = place;
    line.after_gap = gathering->in_gap;
    LIST_PUSH(gathering->lines, line);
    gathering->in_gap = false;
}

/* Whether the rows make a whole square. The grid then ends without a look at the next line, so that
 * a pipe has its answer at once. */
static bool is_complete(const struct gathering *gathering)
{
    const struct row *first = first_row(gathering);
    return first && first->count > 2 && gathering->header.rows == 0 && !gathering->has_gaps &&
           looks_square(gathering) && LIST_LAST(gathering->lines).row.count == first->count &&
           height(gathering) == first->count;
}

/* Whether a line that looks like a title must be a row with a bad cell, because the grid is a row
 * short without it. A spreadsheet with no empty cells has no such rows. */
static bool needs_row(struct gathering *gathering, const struct row *title)
{
    const struct row *first = first_row(gathering);
    int rows = 0, filled = 0;
    bool has_holes = first->packed;
    for (int i = 0; i < gathering->lines.count; i++) {
        struct typed_line *line = &gathering->lines.items[i];
        rows += line->sort == LINE_EMPTY || is_row(gathering, line);
        for (int column = 0; has_cells(line) && column < row_filled_width(&line->row); column++) {
            has_holes |= !*line->row.cells[column];
            filled = MAX(filled, column + 1);
        }
    }
    if (!has_holes || looks_square(gathering))
        return has_holes && rows < filled;
    if (gathering->header.rows > 0)
        return rows < gathering->header.rows;
    if (rows != first->count && !strchr(title->cells[0], ' '))
        return true;
    const char *words = title->cells[0];
    if (!kind_named(words) && !(isupper((unsigned char)*words) && strchr(words, ' ')))
        fail_at(&gathering->doubt, title->line,
                "\"%.30s\" may be a title, or a bad cell in a row of the grid: start the line "
                "with # if it is a title",
                words);
    return false;
}

/* A size, a number or a date says nothing of how wide the rows are. */
static bool may_be_heading(const struct typed_line *line)
{
    return line->header.rows > 0 || (line->sort == LINE_DOUBTFUL && line->row.packed);
}

static struct typed_line recut_by_next_line(struct input *input, const struct kind *kind)
{
    struct place place = input->current;
    const char *text = input_line(input);
    struct typed_line next = typed_line_cut(text ? text : "", 0), line = {.sort = LINE_PROSE};
    row_fit(&next.row, NULL, kind);
    text = input_return(input, place);
    if (text && next.row.count > 2 && !next.has_long_run && !may_be_heading(&next) &&
        (has_cells(&next) || next.sort == LINE_EMPTY || next.sort == LINE_DASHES))
        line = typed_line_recut(text, input->next.line, &next.row);
    row_free(&next.row);
    return line;
}

/* Returns the line just read with its empty cells filled in, if it lies between two lines of
 * corners; or else NULL. Drawn edges are allowed only in a slitherlink, whose clues omit them. */
static char *row_between_corners(struct gathering *gathering, struct input *input)
{
    if (gathering->lines.count == 0 || LIST_LAST(gathering->lines).sort != LINE_RULE)
        return NULL;
    bool with_edges = gathering->kind == &slitherlink_kind;
    struct place place = input->current;
    const char *above = input_return(input, LIST_LAST(gathering->lines).place);
    char *corners = above && is_corner_line(above, with_edges) ? string_copy(above) : NULL;
    const char *text = input_return(input, place);
    char *row = text && corners && (with_edges || !strchr(text, '|'))
                    ? fill_between_corners(text, corners)
                    : NULL;
    free(corners);
    if (!row)
        return NULL;
    const char *below = input_line(input);
    bool is_closed = below && is_corner_line(below, with_edges);
    text = input_return(input, place);
    if (is_closed && text && !*text)
        gathering->empty_row = input->next.line;
    if (!is_closed)
        free(row);
    return is_closed ? row : NULL;
}

/* What looks like prose or a comment is a row after all if it fits its neighbours. */
static struct typed_line cut_line(struct gathering *gathering, struct reader *reader)
{
    struct input *input = &reader->input;
    char *filled = row_between_corners(gathering, input);
    const char *text = input->line.bytes;
    struct typed_line line = typed_line_cut(filled ? filled : text, input->next.line);
    free(filled);
    bool may_be_bad_row = line.sort == LINE_PROSE || is_comment_line(skip_spaces(text));
    if (!may_be_bad_row || line.has_long_run || is_title_with_numbers(text))
        return line;
    const struct row *first = first_row(gathering);
    bool knows_width = first && (gathering->row_count > 1 || !may_be_heading(top_line(gathering)));
    struct typed_line other = knows_width ? typed_line_recut(text, input->next.line, first)
                                          : recut_by_next_line(input, gathering->kind);
    if (other.sort == LINE_TITLE && first)
        other.sort = needs_row(gathering, &other.row) ? LINE_ROW : LINE_PROSE;
    row_free(other.sort == LINE_PROSE ? &other.row : &line.row);
    return other.sort == LINE_PROSE ? line : other;
}

static void gather(struct gathering *gathering, struct reader *reader)
{
    struct input *input = &reader->input;
    while (!is_complete(gathering) && input_line(input)) {
        struct typed_line line = cut_line(gathering, reader);
        const struct row *first = first_row(gathering);
        bool is_gap =
            line.sort == LINE_GAP || (line.sort == LINE_EMPTY && first && !first->separator);
        bool taken = is_gap ? takes_gap(gathering) : takes(gathering, &line);
        if (taken && !is_gap)
            add(gathering, line, input->current);
        else
            row_free(&line.row);
        /* The end of so tall a grid cannot be found, so the rest of the input is given up. */
        if (gathering->lines.count > 3 * SIDE_LIMIT)
            input->failed = !fail_at(&input->error, gathering->lines.items->row.line,
                                     "the grid has more rows than the limit of %d", SIDE_LIMIT);
        if (!taken) {
            gathering->interrupted = !is_gap;
            if (gathering->lines.count > 0)
                input_put_back(input);
            else
                reader_pass_over(reader, line.likeness, input->next.line);
            return;
        }
    }
}

/* Ends the grid at a blank line within it, if the rows below that line did not complete it. */
static void split_at_gap(struct gathering *gathering, struct reader *reader)
{
    int rows = height(gathering), wanted = wanted_height(gathering), cut = 0;
    bool counted = looks_square(gathering) || gathering->header.rows > 0;
    /* A blank line does not split a slitherlink into parts too small to be recognized. */
    int least = !counted && looks_like_slitherlink(gathering) ? LEAST_GUESSED_SLITHERLINK : 1;
    for (int i = least; i <= gathering->lines.count - least; i++)
        if (gathering->lines.items[i].after_gap && (counted || cut == 0))
            cut = i;
    if (cut == 0 || (counted && rows <= wanted))
        return;
    struct place place = gathering->lines.items[cut].place;
    /* Equal halves that make a square may be two puzzles. Other rows are surely two puzzles only if
     * they are equal halves and together taller than wide. */
    bool in_halves = 2 * cut == gathering->lines.count;
    if (!counted && (rows == wanted ? in_halves : rows < wanted || !in_halves)) {
        fail_at(&gathering->doubt, place.line, DOUBTFUL_GAP);
        return;
    }
    if (!counted)
        reader_warn(reader, place.line, "this blank line is taken to %s",
                    rows == wanted ? "lie within one square grid" : "part two puzzles");
    if (rows != wanted) {
        drop_from(gathering, cut);
        input_rewind(&reader->input, place);
    }
}

/* Decides whether a doubtful first line is a row or a title. A title is dropped with the empty rows
 * above it. */
static void decide_title(struct gathering *gathering)
{
    struct typed_line *lines = gathering->lines.items;
    int last = gathering->row_count > 0 ? gathering->first - 1 : -1;
    while (last >= 0 && lines[last].sort != LINE_TITLE)
        last--;
    if (last < 0)
        return;
    if (needs_row(gathering, &lines[last].row))
        lines[last].sort = LINE_ROW;
    else
        for (int i = 0; i <= last; i++)
            lines[i].sort = LINE_PROSE;
}

/* Moves the collected rows into a typed_grid. */
static struct typed_grid extract(struct gathering *gathering)
{
    struct typed_grid grid = {.header = gathering->header};
    const struct row *first = first_row(gathering);
    bool has_separator = first && first->separator, ruled = false;
    for (int i = 0; i < gathering->lines.count; i++) {
        struct typed_line *item = &gathering->lines.items[i];
        if (item->sort == LINE_EMPTY ? !has_separator : !is_row(gathering, item)) {
            ruled = item->sort != LINE_EMPTY;
            continue;
        }
        if (grid.band == 0 && (ruled || item->after_gap))
            grid.band = grid.rows.count;
        grid.has_rules |= ruled && grid.rows.count > 0;
        ruled = false;
        LIST_PUSH(grid.rows, item->row);
        item->row.cells = NULL;
        item->row.storage = NULL;
    }
    return grid;
}

bool size_describes(struct size stated, struct size board)
{
    bool is_box =
        board.rows == board.columns && (int64_t)stated.rows * stated.columns == board.rows;
    return is_box || size_equal(stated, board) ||
           size_equal(stated, (struct size){board.columns, board.rows});
}

/* Checks a number or a size above the grid. A lone number must be the grid's side or its place in a
 * series, except above a square that cannot be a list of places, where it is an id. */
static void check_heading(struct gathering *gathering, const row_list *rows, struct reader *reader)
{
    int label = gathering->heading.number, width = rows_usual_width(rows);
    bool fits = rows->count == width && (label == width || width > WIDEST_LIST ||
                                         rows->items->packed || !rows_all(rows, is_number));
    if (label > 1 && label != reader->label + 1 && !fits && !looks_square(gathering))
        fail_at(&gathering->doubt, gathering->heading.row.line,
                "the line \"%d\" looks like a size, but fits no grid of %d row%s of %d: type every "
                "cell of the board, or start the line with # if it is a title",
                label, rows->count, plural(rows->count), width);
    reader->label = label;
    struct size size = gathering->heading.size;
    if (size.rows > 0 && !size_describes(size, (struct size){rows->count, width}))
        fail_at(&gathering->doubt, gathering->heading.row.line,
                "the heading says %dx%d, but %d row%s of %d follow", size.rows, size.columns,
                rows->count, plural(rows->count), width);
}

/* Classifies rows that make no puzzle. Rows with inequality signs or cell names are extra clues.
 * Others are a damaged grid if there are enough or they fit their header, and else extra clues. */
static void judge_bad_rows(const struct gathering *gathering, const struct typed_grid *grid,
                           struct reader *reader)
{
    for (int i = 0; i < gathering->lines.count; i++) {
        const struct typed_line *line = &gathering->lines.items[i];
        if (line->likeness == LIKE_INEQUALITIES || line->likeness == LIKE_CAGES ||
            line->likeness == LIKE_CELLS) {
            reader->resembles = (struct stray){line->likeness, .line = line->row.line};
            reader_refuse_stray(reader, reader->resembles);
            return;
        }
    }
    enum { FEWEST_ROWS = 3, NARROWEST = 4 };
    struct size size = {grid->rows.count, rows_usual_width(&grid->rows)};
    bool is_ornament = size.rows == 1 && grid->header.rows == 0;
    bool is_enough =
        (size.rows >= FEWEST_ROWS && size.columns >= NARROWEST) || size_equal(size, grid->header);
    enum likeness lone = size.rows == 1 ? top_line(gathering)->likeness : LIKE_NOTHING;
    if (lone || (!reader->resembles.likeness && !is_ornament && !is_enough))
        reader->resembles =
            (struct stray){lone ? lone : LIKE_LOOSE_ROW, .line = grid->rows.items->line};
}

bool typed_read(struct reader *reader, const char *line)
{
    (void)line;
    struct gathering gathering = {.kind = reader->kind};
    input_put_back(&reader->input);
    gather(&gathering, reader);
    split_at_gap(&gathering, reader);
    decide_title(&gathering);
    struct typed_line *top = gathering.row_count > 0 ? top_line(&gathering) : NULL;
    /* Above a grid two cells wide, only the count of rows shows that a header is one. */
    if (top && gathering.header.rows == 0 && top->header.rows > 1 &&
        size_equal(top->header, (struct size){height(&gathering) - 1, 2}))
        top->sort = LINE_PROSE;
    bool is_label = top && gathering.row_count == 1 && top->sort == LINE_DOUBTFUL &&
                    (!reader->kind || gathering.interrupted);
    struct typed_grid grid = extract(&gathering);
    bool found = !is_label && grid.rows.count > (gathering.row_count == 0);
    if (gathering.heading.header.rows == 0)
        reader_pass_over(reader, gathering.heading.likeness, gathering.heading.row.line);
    if (found) {
        check_heading(&gathering, &grid.rows, reader);
        if (gathering.empty_row && grid.header.rows == 0 &&
            grid.rows.count != grid.rows.items->count)
            fail_at(&gathering.doubt, gathering.empty_row, DOUBTFUL_GAP);
        if (gathering.doubt.line > 0)
            reader->error = gathering.doubt;
        else
            typed_interpret(reader, &grid);
        if (!reader->puzzle)
            judge_bad_rows(&gathering, &grid, reader);
    } else if (top) {
        reader_pass_over(reader, top->likeness, top->row.line);
    }
    rows_free(&grid.rows);
    drop_from(&gathering, 0);
    LIST_FREE(gathering.lines);
    return found;
}
