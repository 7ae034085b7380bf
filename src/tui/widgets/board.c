#include "tui/widgets/board.h"

#include "base/budget.h"
#include "puzzle/kind.h"

struct board board_new(const struct puzzle *puzzle)
{
    struct board board = {.puzzle = puzzle};
    board_go(&board, puzzle_cell_at(puzzle, puzzle->origin));
    return board;
}

void board_free(struct board *board)
{
    LIST_FREE(board->selection);
}

void board_deselect(struct board *board)
{
    board->selection.count = 0;
    board->picking = false;
}

void board_go(struct board *board, int cell)
{
    if (!board->picking)
        board_deselect(board);
    board->half = cell == board->cursor ? board->half : 0;
    board->cursor = cell;
    board->point = puzzle_cell_point(board->puzzle, cell);
    board->roaming = false;
    board_stop_typing(board);
}

void board_move(struct board *board, enum direction direction)
{
    int next = grid_step(board->puzzle->size, board->cursor, direction);
    board_go(board, next == NOWHERE ? board->cursor : next);
}

void board_jump(struct board *board, enum direction direction, enum stride stride)
{
    const struct size without_boxes = {5, 5};
    struct size size = board->puzzle->box.rows > 0 ? board->puzzle->box : without_boxes;
    if (stride != STRIDE_BOX)
        size = stride == STRIDE_SCREEN ? board->layout.window.size : puzzle_points(board->puzzle);
    int steps = direction == NORTH || direction == SOUTH ? size.rows : size.columns;
    while (steps-- > 0)
        board_move_point(board, direction);
}

static bool is_drawn(const struct puzzle *puzzle, const slot_value *marks, int edge)
{
    return edge != NOWHERE && marks[edge] == !kind_resting_value(puzzle->kind);
}

/* Says whether a cell still needs a mark. On a board of lines, that means a loose end of a line, or
 * a clue that no line has reached. */
static bool awaits_mark(const struct puzzle *puzzle, const slot_value *marks, int point, int part)
{
    if (puzzle_parts(puzzle) > 0)
        return marks[puzzle_slot_in(puzzle, point, part)] == UNSET;
    int cell = puzzle_point_cell(puzzle, point), lines = 0;
    bool untouched = puzzle->clues[cell] != NO_CLUE && point == puzzle_cell_point(puzzle, cell),
         open = false;
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        int side = puzzle_slot_towards(puzzle, cell, direction);
        lines += is_drawn(puzzle, marks, puzzle_slot_from(puzzle, point, direction));
        untouched &= !is_drawn(puzzle, marks, side);
        open |= side != NOWHERE && marks[side] == UNSET;
    }
    return lines == 1 || (untouched && open);
}

bool board_seek_empty(struct board *board, const slot_value *marks, bool forward)
{
    int parts = MAX(puzzle_parts(board->puzzle), 1),
        count = parts * grid_cells(puzzle_points(board->puzzle));
    for (int i = 1, start = board->point * parts + board->half; i <= count; i++) {
        int place = (start + (forward ? i : count - i)) % count;
        if (awaits_mark(board->puzzle, marks, place / parts, place % parts)) {
            board_go_to_point(board, place / parts);
            board->half = place % parts;
            return true;
        }
    }
    return false;
}

void board_go_to_point(struct board *board, int point)
{
    board_go(board, puzzle_point_cell(board->puzzle, point));
    board->point = point;
}

void board_move_point(struct board *board, enum direction direction)
{
    int next = grid_step(puzzle_points(board->puzzle), board->point, direction);
    board_go_to_point(board, next == NOWHERE ? board->point : next);
}

int board_slot(const struct board *board)
{
    return puzzle_slot_in(board->puzzle, board->cursor, board->half);
}

bool board_type(struct board *board, int digit, int64_t largest)
{
    const double pause_seconds = 0.8;
    if (largest < 100 && seconds_now() - board->typed_at > pause_seconds)
        board_stop_typing(board);
    board->typed_at = seconds_now();
    bool adds = board->typed > 0 && digit <= largest && board->typed <= (largest - digit) / 10;
    board->typed = adds ? 10 * board->typed + digit : digit;
    board->roaming = false;
    return adds;
}

void board_stop_typing(struct board *board)
{
    board->typed = UNSET;
}

int_list board_chosen(const struct board *board)
{
    int_list cells = int_list_copy(&board->selection);
    if (cells.count == 0)
        LIST_PUSH(cells, board->cursor);
    return cells;
}

static void select_cursor(struct board *board)
{
    if (!list_has(&board->selection, board->cursor))
        LIST_PUSH(board->selection, board->cursor);
}

void board_extend(struct board *board, int cell)
{
    struct size size = board->puzzle->size;
    while (cell != NOWHERE && board->cursor != cell) {
        struct offset way = grid_offset(size, board->cursor, cell);
        select_cursor(board);
        board->cursor = grid_move(
            size, board->cursor,
            (struct offset){(way.down > 0) - (way.down < 0), (way.right > 0) - (way.right < 0)});
        board->point = puzzle_cell_point(board->puzzle, board->cursor);
        select_cursor(board);
    }
    board->roaming = false;
    board_stop_typing(board);
}

void board_pick(struct board *board)
{
    int_list *cells = &board->selection;
    int kept = 0;
    for (int i = 0; i < cells->count; i++)
        if (cells->items[i] != board->cursor)
            cells->items[kept++] = cells->items[i];
    if (kept == cells->count)
        select_cursor(board);
    else
        cells->count = kept;
    board->picking = cells->count > 0;
    board_stop_typing(board);
}

void board_select_by_mouse(struct board *board, struct mouse mouse)
{
    if (mouse.action == MOUSE_WHEEL)
        return;
    struct hit hit = board_hit(board, mouse);
    if (mouse.action == MOUSE_PRESS)
        board->dragging = hit.cell != NOWHERE;
    if (board->dragging && mouse.action == MOUSE_PRESS) {
        if (mouse.secondary && hit.cell != board->cursor && board->selection.count == 0)
            select_cursor(board);
        board->picking = mouse.secondary;
        board_go(board, hit.cell);
        board->half = hit.half;
        if (mouse.secondary)
            board_pick(board);
    } else if (board->dragging) {
        board_extend(board, hit.cell);
    }
    /* Following the cursor would scroll the board under the mouse. */
    board->roaming |= board->dragging;
    board->dragging &= mouse.action != MOUSE_RELEASE;
}
