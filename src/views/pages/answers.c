/* The answers at the back of a booklet: small boards in rows, each over as many of the page's
 * columns as it needs to stay legible. */
#include "views/pages/page.h"

#include "views/variants/wording.h"

enum { NARROWEST_COLUMN = 360, GAP = 60, LABEL_SIZE = 27, LABEL = 44 };
enum { SMALLEST_CELL = 26, LARGEST_CELL = 70 };
enum { LEAST_SQUEEZE = 80 }; /* Percent of its size at which a board still goes on this page. */

struct answer_size {
    int columns;
    struct point board;
};

static struct answer_size size_of(const struct puzzle *puzzle, int columns, int pitch, int height)
{
    struct point extent = board_extent(puzzle, true);
    columns = MIN((extent.x * SMALLEST_CELL / FIGURE_CELL + GAP - 1) / pitch + 1, columns);
    int width = MIN(columns * pitch - GAP, extent.x * LARGEST_CELL / FIGURE_CELL);
    return (struct answer_size){columns,
                                {width, MAX(MIN(extent.y * width / extent.x, height - LABEL), 1)}};
}

/* At this size constraints would only hide the digits. The caller frees it. */
static struct puzzle *without_constraints(const struct puzzle *puzzle)
{
    struct puzzle *copy = puzzle_copy(puzzle);
    for (clue_id id = puzzle_cells(copy); id < puzzle_clue_ids(copy); id++)
        copy->clues[id] = NO_CLUE;
    return copy;
}

static void write_label(struct pages *pages, int index, struct column column)
{
    static const char *const remarks[] = {[VERDICT_UNKNOWN] = "Not proved",
                                          [VERDICT_NONE] = "No solution",
                                          [VERDICT_MULTIPLE] = "One of several"};
    struct booklet_entry entry = pages->booklet->entries.items[index];
    struct word number = word_number(index + 1), sort = puzzle_sort_name(entry.puzzle);
    struct lettering bold = {LABEL_SIZE, ACCENT, .bold = true};
    int indent = pages->plotter->measure(pages->plotter, number.text, bold) + LABEL_SIZE / 2;
    struct column title = {
        column.plotter, {column.at.x + indent, column.at.y}, column.width - indent};
    paragraph_write(&column, number.text, bold, 1);
    paragraph_write(&title,
                    remarks[entry.uniqueness] ? remarks[entry.uniqueness]
                    : entry.puzzle->title     ? entry.puzzle->title
                                              : sort.text,
                    (struct lettering){LABEL_SIZE, .colour = BLACK}, 1);
}

bool answers_plot(struct pages *pages)
{
    struct rect room = page_begin(pages, "Answers", NULL);
    int columns = (room.width + GAP) / (NARROWEST_COLUMN + GAP), tallest = room.height;
    int pitch = (room.width + GAP) / columns, column = 0, top = room.y, bottom = top;
    for (int i = 0; i < pages->booklet->entries.count; i++) {
        struct puzzle *puzzle = without_constraints(pages->booklet->entries.items[i].puzzle);
        struct answer_size size = size_of(puzzle, columns, pitch, tallest);
        if (column + size.columns > columns) {
            column = 0;
            top = bottom + GAP;
        }
        int left = room.y + room.height - top - LABEL;
        if (left >= size.board.y * LEAST_SQUEEZE / 100) {
            size.board.y = MIN(size.board.y, MAX(left, 1));
        } else {
            if (!page_end(pages)) {
                puzzle_free(puzzle);
                return false;
            }
            room = page_begin(pages, NULL, NULL);
            column = 0;
            top = bottom = room.y;
        }
        struct point at = {room.x + column * pitch, top};
        write_label(pages, i, (struct column){pages->plotter, at, size.columns * pitch - GAP});
        board_plot(puzzle, true, (struct rect){at.x, top + LABEL, size.board.x, size.board.y},
                   pages->plotter);
        puzzle_free(puzzle);
        column += size.columns;
        bottom = MAX(bottom, top + LABEL + size.board.y);
    }
    return page_end(pages);
}
