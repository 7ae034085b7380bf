#include "views/characters/parts.h"

#include <string.h>

#include "puzzle/kind.h"

struct ruling {
    const struct layout *layout;
    const clue_id *owners; /* The cage of each cell. */
    struct sheet *sheet;
};

enum weight { WEIGHT_NONE, WEIGHT_LIGHT, WEIGHT_HEAVY };

/* One side of one cell. */
struct rule {
    enum weight weight;
    bool major;  /* Of a region, a cage or the board. */
    bool dashed; /* A cage reaches across it. */
};

static bool is_unicode(const struct ruling *ruling)
{
    return ruling->sheet->repertoire == REPERTOIRE_UNICODE;
}

/* Rules that part nothing but cells give way to lines, cages and jigsaw regions; and, where there
 * is one weight of line, to any rule that says more. */
static bool has_minor_rules(const struct ruling *ruling)
{
    const struct layout *layout = ruling->layout;
    if (is_unicode(ruling))
        return !layout->space_needed.lines && !layout->space_needed.cages &&
               !layout->puzzle->regions;
    return !layout->puzzle->kind->has_box && !layout->space_needed.marked;
}

/* Between the cell at a row and column and the one before it. Either may be off the board. */
static struct rule rule_before(const struct ruling *ruling, int row, int column, bool down)
{
    const struct layout *layout = ruling->layout;
    const struct puzzle *puzzle = layout->puzzle;
    int cell = grid_cell(puzzle->size, row, column);
    int other = grid_cell(puzzle->size, row - !down, column - down);
    bool regions = puzzle_has_regions(puzzle), cages = layout->space_needed.cages;
    if (cell == NOWHERE && other == NOWHERE)
        return (struct rule){0};
    if (cell == NOWHERE || other == NOWHERE)
        return (struct rule){regions || cages ? WEIGHT_HEAVY : WEIGHT_LIGHT, true, false};
    bool walled = ruling->owners[cell] != ruling->owners[other];
    if (puzzle_region(puzzle, cell) != puzzle_region(puzzle, other))
        return (struct rule){layout->space_needed.lines && !cages ? WEIGHT_LIGHT : WEIGHT_HEAVY,
                             true, !walled && ruling->owners[cell] != NOWHERE};
    if (walled)
        return (struct rule){regions ? WEIGHT_LIGHT : WEIGHT_HEAVY, true, false};
    bool drawn =
        has_minor_rules(ruling) && !(down && layout->scale >= SCALE_OPEN && !layout->noted);
    return (struct rule){drawn ? WEIGHT_LIGHT : WEIGHT_NONE, false, false};
}

static void draw_rule(const struct ruling *ruling, struct rect rect, struct rule rule, bool down)
{
    const struct layout *layout = ruling->layout;
    const wchar_t *pair = rule.dashed ? L"╍╏" : rule.weight == WEIGHT_HEAVY ? L"━┃" : L"─│";
    /* With one weight of line, regions need other characters to stand out from cages. */
    if (!is_unicode(ruling) && rule.weight == WEIGHT_HEAVY && !rule.dashed &&
        layout->space_needed.cages && puzzle_has_regions(layout->puzzle))
        pair = L"=#";
    if (rule.weight != WEIGHT_NONE)
        sheet_fill(ruling->sheet, rect, (uint32_t)pair[down], rule.major ? INK_BORDER : INK_GRID);
}

/* At the top left of the cell at a row and column. Where no rules meet, a dot shows the corner,
 * unless it is within a cage. */
static void draw_junction(const struct ruling *ruling, struct point at, int row, int column)
{
    /* By the weights of the arms, as the digits of a number in base 3, with the north one last. */
    static const wchar_t shapes[] = L" ╵╹╶└┖╺┕┗╷│╿┌├┞┍┝┡╻╽┃┎┟┠┏┢┣"
                                    L"╴┘┚─┴┸╼┶┺┐┤┦┬┼╀┮┾╄┒┧┨┰╁╂┲╆╊"
                                    L"╸┙┛╾┵┹━┷┻┑┥┩┭┽╃┯┿╇┓┪┫┱╅╉┳╈╋";
    const struct rule arms[] = {
        rule_before(ruling, row, column - 1, false), rule_before(ruling, row, column, true),
        rule_before(ruling, row, column, false), rule_before(ruling, row - 1, column, true)};
    unsigned shape = 0;
    bool major = false;
    for (int i = 0; i < COUNT_OF(arms); i++) {
        shape = 3 * shape + (is_unicode(ruling) ? arms[i].weight : arms[i].weight != WEIGHT_NONE);
        major |= arms[i].major;
    }
    bool straight = shapes[shape] == L'─' || shapes[shape] == L'│';
    if (straight && !is_unicode(ruling))
        draw_rule(ruling, (struct rect){at.x, at.y, 1, 1}, arms[shapes[shape] == L'│'],
                  shapes[shape] == L'│');
    else if (shape != 0)
        sheet_put(ruling->sheet, at.x, at.y, (uint32_t)shapes[shape],
                  major ? INK_BORDER : INK_GRID);
    else if (ruling->owners[grid_cell(ruling->layout->puzzle->size, row, column)] == NOWHERE)
        sheet_put(ruling->sheet, at.x, at.y, is_unicode(ruling) ? L'·' : '.', INK_GRID);
}

/* The rule above a row, if it has one, and the rules between its cells. Returns the next line. */
static int draw_row(const struct ruling *ruling, int row, int y)
{
    const struct layout *layout = ruling->layout;
    struct window window = layout->window;
    bool ruled = layout_rule_above(layout, row);
    int x = layout_grid(layout).x, end = window.left + window.size.columns;
    int height = row < window.top + window.size.rows ? layout->cell_height : 0;
    for (int column = window.left; column <= end; column++, x += layout->cell_width + 1) {
        if (ruled)
            draw_junction(ruling, (struct point){x, y}, row, column);
        if (ruled && column < end)
            draw_rule(ruling, (struct rect){x + 1, y, layout->cell_width, 1},
                      rule_before(ruling, row, column, false), false);
        draw_rule(ruling, (struct rect){x, y + ruled, 1, height},
                  rule_before(ruling, row, column, true), true);
    }
    return y + ruled + height;
}

static void draw_stripes(const struct layout *layout, struct sheet *sheet)
{
    struct window window = layout->window;
    for (int row = window.top; row < window.top + window.size.rows; row++)
        for (int column = window.left; column < window.left + window.size.columns; column++)
            if ((row + column) % 2 == 1)
                sheet_set_background(
                    sheet, layout_cell(layout, grid_cell(layout->puzzle->size, row, column)),
                    INK_STRIPE);
}

void ruling_draw_cells(const struct layout *layout, const struct cages *cages, struct sheet *sheet)
{
    struct window window = layout->window;
    for (int row = window.top, y = layout_grid(layout).y; row <= window.top + window.size.rows;
         row++)
        y = draw_row(&(struct ruling){layout, cages->owners, sheet}, row, y);
    if (!layout->ruled && (layout->cell_height > 1 || layout->noted))
        draw_stripes(layout, sheet);
    /* Without rules, an empty cell needs a dot to show where it is. */
    if (layout->scale >= SCALE_OPEN && !(layout->noted && sheet->repertoire == REPERTOIRE_UNICODE))
        ruling_draw_points(layout, sheet);
}

void ruling_draw_points(const struct layout *layout, struct sheet *sheet)
{
    struct window window = layout->window;
    window.size = layout->grid == GRID_CORNERS ? grid_corners(window.size) : window.size;
    for (int row = window.top; row < window.top + window.size.rows; row++) {
        for (int column = window.left; column < window.left + window.size.columns; column++) {
            struct point at =
                layout_point(layout, grid_cell(puzzle_points(layout->puzzle), row, column));
            sheet_put(sheet, at.x, at.y, L'·', INK_GRID);
        }
    }
}

static void label_rows(const struct layout *layout, const struct scene *scene, struct sheet *sheet)
{
    struct size size = layout->puzzle->size;
    struct window window = layout->window;
    for (int row = window.top; row < window.top + window.size.rows; row++) {
        int first = grid_cell(size, row, 0), y = layout_centre(layout, first).y;
        int end = layout->top_left.x + layout->margin - 1;
        struct word label = layout_row_label(layout, row);
        bool here = scene->cursor != NOWHERE && grid_row(size, scene->cursor) == row;
        sheet_write(sheet, end - (int)strlen(label.text), y, label.text,
                    here ? INK_KEY : INK_FAINT);
        bool has_one = sheet_at(sheet, layout_grid(layout).x, y)->code == '!';
        for (int column = 0; !has_one && column < size.columns; column++)
            if (scene->flags[first + column] == FLAG_FAULT)
                sheet_put(sheet, end, y, '!', INK_BAD);
    }
}

/* Where labels are wider than cells, only every so many are written. */
static void label_columns(const struct layout *layout, const struct scene *scene,
                          struct sheet *sheet)
{
    struct size size = layout->puzzle->size;
    struct window window = layout->window;
    int end = window.left + window.size.columns;
    int widest = (int)strlen(layout_column_label(layout, end - 1).text);
    int stride = widest / (layout->cell_width + 1) + 1;
    for (int column = window.left; column < end; column++) {
        if (column % stride != 0 && window.size.columns >= stride)
            continue;
        struct word label = layout_column_label(layout, column);
        bool here = scene->cursor != NOWHERE && grid_column(size, scene->cursor) == column;
        sheet_write(sheet, layout_centre(layout, column).x - (int)strlen(label.text) / 2,
                    layout->top_left.y, label.text, here ? INK_KEY : INK_FAINT);
        if (window.size.columns < stride)
            break;
    }
}

void ruling_draw_labels(const struct layout *layout, const struct scene *scene, struct sheet *sheet)
{
    if (layout->margin == 0)
        return;
    label_rows(layout, scene, sheet);
    /* The top border of a variant is for its clues. */
    if (layout->label_rows > 0 || !layout->space_needed.marked)
        label_columns(layout, scene, sheet);
}
