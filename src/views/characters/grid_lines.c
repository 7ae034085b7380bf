/* The empty board. The weight of a grid line tells whether it borders a box, and its colour whether
 * it is a cage's outline, so that each can be read without the other. */
#include <string.h>

#include "puzzle/kind.h"
#include "views/characters/parts.h"

enum weight { WEIGHT_NONE, WEIGHT_LIGHT, WEIGHT_HEAVY };

/* How the grid line on one side of a cell is drawn. */
struct rule {
    enum weight weight;
    enum ink ink; /* INK_GRID, INK_BORDER or INK_WALL, from the faintest up. */
    bool dashed;
    enum hue hue; /* The colour of a cage on either side, if a setter's own rule gives it one. */
};

static bool is_unicode(const struct painter *painter)
{
    return painter->sheet->repertoire == REPERTOIRE_UNICODE;
}

static enum hue cage_hue(const struct puzzle *puzzle, clue_id cage)
{
    return cage == NOWHERE ? HUE_NONE : puzzle_constraint(puzzle, cage)->type->look.hue;
}

static void claim_rule(const struct painter *painter, struct rect rect, wchar_t shape,
                       struct rule rule)
{
    sheet_claim_rect(painter->sheet, rect, (uint32_t)shape,
                     rule.hue ? INK_SIGN + rule.hue : rule.ink,
                     rule.ink == INK_WALL ? RANK_WALL : RANK_GRID);
}

/* Returns the line above a cell or, if `down`, at its left. The cell may be off the board. */
static struct rule rule_before(const struct painter *painter, int row, int column, bool down)
{
    const struct puzzle *puzzle = painter->layout->puzzle;
    int cell = grid_cell(puzzle->size, row, column);
    int other = grid_cell(puzzle->size, row - !down, column - down);
    bool regions = puzzle_has_regions(puzzle), cages = painter->layout->space_needed.cages;
    if (cell == NOWHERE && other == NOWHERE)
        return (struct rule){0};
    clue_id cage = cell == NOWHERE ? NOWHERE : painter->cages[cell].owner;
    clue_id other_cage = other == NOWHERE ? NOWHERE : painter->cages[other].owner;
    bool walled = cage != other_cage;
    enum ink ink = walled ? INK_WALL : INK_BORDER;
    enum hue hue = walled ? MAX(cage_hue(puzzle, cage), cage_hue(puzzle, other_cage)) : HUE_NONE;
    if (cell == NOWHERE || other == NOWHERE)
        return (struct rule){regions || cages ? WEIGHT_HEAVY : WEIGHT_LIGHT, ink, false, hue};
    bool lacks_colour = !sheet_shows_shapes(painter->sheet);
    if (puzzle_region(puzzle, cell) != puzzle_region(puzzle, other))
        return (struct rule){WEIGHT_HEAVY, ink, !walled && cage != NOWHERE && lacks_colour, hue};
    if (walled)
        return (struct rule){regions ? WEIGHT_LIGHT : WEIGHT_HEAVY, ink, false, hue};
    /* If only one line weight is available, plain lines between cells are dropped in favour of box
     * and cage borders, and dots mark the cells' corners. */
    const struct layout *layout = painter->layout;
    bool is_drawn =
        !(down && layout->scale >= SCALE_OPEN && !layout->noted) &&
        (is_unicode(painter) || (!puzzle->kind->has_box && !layout->space_needed.marked));
    return (struct rule){is_drawn ? WEIGHT_LIGHT : WEIGHT_NONE, INK_GRID, cages && lacks_colour,
                         hue};
}

static void draw_rule(const struct painter *painter, struct rect rect, struct rule rule, bool down)
{
    bool heavy = rule.weight == WEIGHT_HEAVY;
    const wchar_t *pair = rule.dashed ? (heavy ? L"╍╏" : L"┄┆") : heavy ? L"━┃" : L"─│";
    /* With one weight of line, regions need other characters to stand out from cages. */
    if (!is_unicode(painter) && heavy && !rule.dashed && painter->layout->space_needed.cages &&
        puzzle_has_regions(painter->layout->puzzle))
        pair = L"=#";
    if (rule.weight != WEIGHT_NONE)
        claim_rule(painter, rect, pair[down], rule);
}

/* Draws the junction at the top left of a cell. A cage's outline has the junction to itself, so
 * that other lines leave no stubs on it in its colour. */
static void draw_junction(const struct painter *painter, struct point at, int row, int column)
{
    /* Junction characters, indexed by the four arms' weights as a base-3 number, north last. */
    static const wchar_t shapes[] = L"·╵╹╶└┖╺┕┗╷│╿┌├┞┍┝┡╻╽┃┎┟┠┏┢┣"
                                    L"╴┘┚─┴┸╼┶┺┐┤┦┬┼╀┮┾╄┒┧┨┰╁╂┲╆╊"
                                    L"╸┙┛╾┵┹━┷┻┑┥┩┭┽╃┯┿╇┓┪┫┱╅╉┳╈╋";
    const struct rule arms[] = {
        rule_before(painter, row, column - 1, false), rule_before(painter, row, column, true),
        rule_before(painter, row, column, false), rule_before(painter, row - 1, column, true)};
    struct rule joint = {.ink = INK_GRID};
    for (int i = 0; i < COUNT_OF(arms); i++) {
        joint.ink = MAX(joint.ink, arms[i].ink);
        joint.hue = MAX(joint.hue, arms[i].hue);
    }
    unsigned shape = 0;
    for (int i = 0; i < COUNT_OF(arms); i++) {
        bool yields =
            joint.ink == INK_WALL && (sheet_shows_shapes(painter->sheet) ? arms[i].ink != INK_WALL
                                                                         : arms[i].ink == INK_GRID);
        shape = 3 * shape + (yields ? WEIGHT_NONE : MIN(arms[i].weight, 1U + is_unicode(painter)));
    }
    bool down = shapes[shape] == L'│';
    if ((down || shapes[shape] == L'─') && !is_unicode(painter))
        draw_rule(painter, (struct rect){at.x, at.y, 1, 1}, arms[down], down);
    else
        claim_rule(painter, (struct rect){at.x, at.y, 1, 1}, shapes[shape], joint);
}

/* Draws the line above a row, if it has one, and those between its cells. Returns the next y. */
static int draw_row(const struct painter *painter, int row, int y)
{
    const struct layout *layout = painter->layout;
    struct window window = layout->window;
    int box = layout->puzzle->box.rows;
    bool ruled = layout->ruled || row == window.top || row == window.top + window.size.rows ||
                 (box > 0 && row % box == 0);
    int x = layout_grid(layout).x, end = window.left + window.size.columns;
    int height = row < window.top + window.size.rows ? layout->cell_height : 0;
    for (int column = window.left; column <= end; column++, x += layout->cell_width + 1) {
        if (ruled)
            draw_junction(painter, (struct point){x, y}, row, column);
        if (ruled && column < end)
            draw_rule(painter, (struct rect){x + 1, y, layout->cell_width, 1},
                      rule_before(painter, row, column, false), false);
        draw_rule(painter, (struct rect){x, y + ruled, 1, height},
                  rule_before(painter, row, column, true), true);
        if (!layout->ruled && layout->noted && column < end && (row + column) % 2 == 1)
            sheet_set_background(painter->sheet,
                                 (struct rect){x + 1, y + ruled, layout->cell_width, height},
                                 INK_STRIPE);
    }
    return y + ruled + height;
}

/* Draws the grid. Where rows have no lines between them, stripes or dots show the cells. */
void paint_ruling(const struct painter *painter)
{
    const struct layout *layout = painter->layout;
    struct window window = layout->window;
    for (int row = window.top, y = layout_grid(layout).y; row <= window.top + window.size.rows;
         row++)
        y = draw_row(painter, row, y);
    if (!layout->ruled && !(layout->noted && is_unicode(painter)))
        paint_points(painter);
}

void paint_points(const struct painter *painter)
{
    const struct layout *layout = painter->layout;
    struct window window = layout->window;
    window.size = layout->grid == GRID_CORNERS ? grid_corners(window.size) : window.size;
    for (int row = window.top; row < window.top + window.size.rows; row++) {
        for (int column = window.left; column < window.left + window.size.columns; column++) {
            int point = grid_cell(puzzle_points(layout->puzzle), row, column);
            if (layout->grid != GRID_CELLS ||
                !slot_has_notes(painter->scene, puzzle_slot_in(layout->puzzle, point, 0)))
                sheet_claim(painter->sheet, layout_point(layout, point), L'·', INK_GRID, RANK_GRID);
        }
    }
}

void label_rows(const struct layout *layout, const struct scene *scene, struct sheet *sheet)
{
    struct size size = layout->puzzle->size;
    struct window window = layout->window;
    for (int row = window.top; row < window.top + window.size.rows; row++) {
        int first = grid_cell(size, row, 0), y = layout_centre(layout, first).y;
        int end = layout->top_left.x + layout->margin - 1;
        struct word label = layout_label(layout, true, row);
        bool here = scene->cursor != NOWHERE && grid_row(size, scene->cursor) == row;
        sheet_write(sheet, end - (int)strlen(label.text), y, label.text,
                    here ? INK_KEY : INK_FAINT);
        bool has_one = sheet_at(sheet, layout_grid(layout).x, y)->rank == RANK_BRACKET &&
                       scene->flags[first + window.left] == FLAG_FAULT;
        for (int column = 0; !has_one && column < size.columns; column++)
            if (scene->flags[first + column] == FLAG_FAULT)
                sheet_put(sheet, end, y, '!', INK_BAD);
    }
}

/* Writes the column numbers, skipping some at regular intervals if they are wider than cells. */
void label_columns(const struct layout *layout, const struct scene *scene, struct sheet *sheet)
{
    struct size size = layout->puzzle->size;
    struct window window = layout->window;
    int end = window.left + window.size.columns;
    int widest = (int)strlen(layout_label(layout, false, end - 1).text);
    /* In a variant with small cells, the top border is kept free for clues. */
    if (layout->label_rows == 0 && layout->space_needed.marked && layout->scale != SCALE_LARGE)
        return;
    int stride = widest / (layout->cell_width + 1) + 1;
    for (int column = window.left; column < end; column++) {
        if (column % stride != 0 && window.size.columns >= stride)
            continue;
        struct word label = layout_label(layout, false, column);
        bool here = scene->cursor != NOWHERE && grid_column(size, scene->cursor) == column;
        sheet_write(sheet, layout_centre(layout, column).x - (int)strlen(label.text) / 2,
                    layout->label_rows > 0 ? layout->top_left.y : layout_grid(layout).y, label.text,
                    here ? INK_KEY : INK_FAINT);
        if (window.size.columns < stride)
            break;
    }
}
