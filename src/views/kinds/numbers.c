/* The views of the kinds whose player writes numbers in cells: sudoku, Latin and Graeco-Latin
 * squares, and the mex table. */
#include "kinds/graeco/graeco.h"
#include "kinds/latin/latin.h"
#include "kinds/mex/mex.h"
#include "kinds/sudoku/sudoku.h"
#include "views/view.h"

static void draw_cell(const struct scene *scene, struct canvas *canvas, int cell)
{
    slot_value mark = scene->marks[cell], rival = scene->rivals[cell];
    if (scene->inks[cell] == INK_FIRST && mark < 10 && rival < 10)
        canvas->text(canvas, cell, PART_WHOLE, word_format("%d|%d", (int)mark, (int)rival).text,
                     INK_FIRST);
    else if (mark != UNSET)
        canvas->text(canvas, cell, PART_WHOLE, digit_name(mark, scene->letters).text,
                     scene->inks[cell]);
}

static int digit_width(const struct scene *scene)
{
    return scene->letters ? 1 : number_width(scene->puzzle->size.rows);
}

static const char *sample(enum ink ink)
{
    return ink == INK_FIRST ? "3| " : ink == INK_SECOND ? " |5" : ink == INK_TRIAL ? " 5?" : " 5 ";
}

static void highlight(struct scene *scene)
{
    const struct puzzle *puzzle = scene->puzzle;
    int layers = puzzle_parts(puzzle);
    slot_value number = scene->marks[scene->cursor * layers + scene->cursor_half];
    if (number == UNSET)
        return;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (scene->marks[cell * layers + scene->cursor_half] == number)
            scene_flag(scene, cell, FLAG_TWIN);
    if (puzzle->kind->values == VALUES_DIGITS && layers == 1)
        scene->lit = value_bit(number);
}

static struct completion completion(const struct puzzle *puzzle, const slot_value *marks)
{
    struct completion completion = {"Filled", 0, 0};
    for (int slot = 0; slot < puzzle_slots(puzzle); slot++) {
        if (puzzle_given(puzzle, slot) != UNSET)
            continue;
        completion.total++;
        completion.done += marks[slot] != UNSET;
    }
    return completion;
}

static void draw_pair(const struct scene *scene, struct canvas *canvas, int cell)
{
    for (int half = 0; half < 2; half++) {
        enum part part = half ? PART_SECOND_HALF : PART_FIRST_HALF;
        slot_value mark = scene->marks[2 * cell + half];
        enum ink ink = scene->inks[2 * cell + half];
        if (half)
            ink = ink == INK_CLUE ? INK_CLUE_HALF : ink == INK_MARK ? INK_MARK_HALF : ink;
        canvas->text(canvas, cell, part,
                     mark == UNSET ? "." : digit_name(mark, scene->letters).text,
                     mark == UNSET ? INK_GRID : ink);
    }
    if (canvas->flag &&
        (scene->inks[2 * cell] == INK_FIRST || scene->inks[2 * cell + 1] == INK_FIRST))
        canvas->flag(canvas, cell, FLAG_DIFFERS);
}

static int pair_width(const struct scene *scene)
{
    return 2 * digit_width(scene) + 1;
}

/* Returns the width of the widest answer, so that the board keeps its shape as it fills. */
static int mex_width(const struct scene *scene)
{
    slot_value largest = 0;
    for (int cell = 0; cell < puzzle_cells(scene->puzzle); cell++) {
        slot_value answer = mex_value(puzzle_table_place(scene->puzzle, cell));
        largest = MAX(largest, MAX(answer, scene->marks[cell]));
    }
    return number_width(largest);
}

#define NUMBERS_VIEW \
    .grid = GRID_CELLS, .sample = sample, .highlight = highlight, .completion = completion

const struct view sudoku_view = {&sudoku_kind, draw_cell, digit_width, NUMBERS_VIEW};
const struct view latin_view = {&latin_kind, draw_cell, digit_width, NUMBERS_VIEW};
const struct view graeco_view = {&graeco_kind, draw_pair, pair_width, NUMBERS_VIEW};
const struct view mex_view = {&mex_kind, draw_cell, mex_width, NUMBERS_VIEW};
