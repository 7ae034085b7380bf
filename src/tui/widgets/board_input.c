#include "tui/widgets/board_input.h"

#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "views/variants/wording.h"

/* The two marks of a cell or edge: RESTING is unshaded or crossed, DRAWN is shaded or a line. */
enum { RESTING, DRAWN };

static bool takes_numbers(const struct screen *screen)
{
    return screen->input->game->puzzle->kind->values != VALUES_BINARY;
}

static bool takes_digits(const struct screen *screen)
{
    return takes_numbers(screen) || screen->input->next_tool != TOOL_PEN;
}

static bool takes_notes(const struct screen *screen)
{
    return screen->input->game->puzzle->kind->values == VALUES_DIGITS;
}

static bool takes_pairs(const struct screen *screen)
{
    return screen->input->game->puzzle->kind->geometry->parts > 1;
}

static bool takes_lines(const struct screen *screen)
{
    return screen->input->game->puzzle->kind->geometry->towards != NULL;
}

static bool takes_selection(const struct screen *screen)
{
    return !takes_lines(screen);
}

static bool takes_shading(const struct screen *screen)
{
    return !takes_numbers(screen) && !takes_lines(screen);
}

static bool is_crossing(const struct screen *screen)
{
    return screen->input->crossing;
}

static void travel(struct board_input *input, enum direction direction, bool drawing)
{
    int edge = puzzle_slot_from(input->game->puzzle, input->board->point, direction);
    slot_value value = input->crossing ? RESTING : DRAWN;
    if ((input->crossing || drawing) && edge != NOWHERE)
        game_mark(input->game, edge,
                  game_position(input->game)->marks[edge] == value ? UNSET : value);
    if (!input->crossing)
        board_move_point(input->board, direction);
    input->crossing = false;
}

static void move(struct screen *screen, int direction)
{
    travel(screen->input, (enum direction)direction, screen->input->pen);
}

static void draw_line(struct screen *screen, int direction)
{
    travel(screen->input, (enum direction)direction, true);
}

void board_action_select(struct screen *screen, int direction)
{
    struct board *board = screen->board;
    board_extend(board, grid_step(board->puzzle->size, board->cursor, (enum direction)direction));
}

void board_action_pick(struct screen *screen, NO_ARGUMENT)
{
    board_pick(screen->board);
}

void board_action_switch_half(struct screen *screen, NO_ARGUMENT)
{
    screen->board->half = (screen->board->half + 1) % puzzle_parts(screen->board->puzzle);
    board_stop_typing(screen->board);
}

void board_action_zoom(struct screen *screen, NO_ARGUMENT)
{
    board_zoom(screen->board);
}

static void deselect(struct screen *screen, NO_ARGUMENT)
{
    board_deselect(screen->board);
}

static bool has_selection(const struct screen *screen)
{
    const struct board_input *input = screen->input;
    return input->board->selection.count > 0 && input->next_tool == input->tool;
}

/* Returns the numbers that a tool accepts. Typing a smaller number clears the cell. */
static struct value_range tool_range(const struct puzzle *puzzle, enum tool tool)
{
    if (tool == TOOL_COLOUR)
        return (struct value_range){1, COLOURS};
    if (kind_takes_numbers(puzzle->kind))
        return puzzle_values(puzzle);
    struct value_range clues = {1, 1};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        clues.last = MAX(clues.last, puzzle->clues[cell]);
    return clues;
}

/* Applies a tool to the chosen cells, and returns whether that made a move. */
static bool enter(struct board_input *input, enum tool tool, slot_value number)
{
    struct game *game = input->game;
    struct value_range range = tool_range(game->puzzle, tool);
    bool clears = number < range.first, moved = false;
    input->next_tool = input->tool;
    if (number > range.last)
        return false;
    int_list cells = board_chosen(input->board);
    struct target target = {&cells, input->board->half, input->board->point};
    enum layer layer = tool == TOOL_COLOUR  ? LAYER_COLOURS
                       : tool == TOOL_NOTES ? LAYER_NOTES
                                            : LAYER_CORNER_MARKS;
    if (tool == TOOL_COLOUR && !clears)
        input->brush = (int)number;
    if (tool == TOOL_HIGHLIGHT)
        game_highlight(game, clears || game->highlight == number ? UNSET : number);
    else if (clears)
        moved = tool <= TOOL_NOTES ? game_clear(game, target)
                                   : game_enter(game, ENTRY_CLEAR, target, layer, UNSET);
    else if (tool == TOOL_PEN)
        moved = kind_takes_numbers(game->puzzle->kind) &&
                game_enter(game, ENTRY_WRITE, target, LAYER_MARKS, number);
    else
        moved = game_enter(game, ENTRY_TOGGLE, target, layer, number);
    LIST_FREE(cells);
    return moved;
}

void board_input_write(struct board_input *input, slot_value number)
{
    board_stop_typing(input->board);
    enter(input, input->next_tool, number);
}

void board_input_choose(struct board_input *input, enum tool tool)
{
    input->tool = input->next_tool = tool;
    board_stop_typing(input->board);
}

void board_input_borrow(struct board_input *input, enum tool tool)
{
    tool = tool == input->tool ? TOOL_PEN : tool;
    if (tool == input->next_tool)
        input->tool = tool;
    input->next_tool = tool;
    board_stop_typing(input->board);
}

/* A number of several digits is one move, so each further digit retracts the move of the last.
 * Where letters stand for 10 and up, every digit is a number by itself. */
static void type_digit(struct screen *screen, int digit)
{
    enum { LAST_FREE_LETTER = 16 };
    struct board_input *input = screen->input;
    const struct puzzle *puzzle = input->game->puzzle;
    if (input->typed_revision != input->game->revision ||
        (input->letters && puzzle->size.rows <= LAST_FREE_LETTER))
        board_stop_typing(input->board);
    if (!board_type(input->board, digit, tool_range(puzzle, input->typed_tool).last))
        input->typed_tool = input->next_tool;
    else if (input->typed_a_move)
        game_retract(input->game);
    input->typed_a_move = enter(input, input->typed_tool, input->board->typed);
    input->typed_revision = input->game->revision;
}

static void erase(struct screen *screen, NO_ARGUMENT)
{
    board_input_write(screen->input, UNSET);
}

static void switch_notes(struct screen *screen, NO_ARGUMENT)
{
    board_input_choose(screen->input, screen->input->tool == TOOL_PEN ? TOOL_NOTES : TOOL_PEN);
}

static void fill_notes(struct screen *screen, NO_ARGUMENT)
{
    game_fill_notes(screen->input->game);
}

static void toggle_cell(struct screen *screen, int value)
{
    int_list cells = board_chosen(screen->board);
    game_enter(screen->input->game, ENTRY_TOGGLE, (struct target){.cells = &cells}, LAYER_MARKS,
               value);
    LIST_FREE(cells);
}

static void cycle_cell(struct screen *screen, NO_ARGUMENT)
{
    slot_value mark = game_position(screen->input->game)->marks[screen->board->cursor];
    toggle_cell(screen, mark == UNSET ? DRAWN : RESTING);
}

static void switch_pen(struct screen *screen, NO_ARGUMENT)
{
    screen->input->pen = !screen->input->pen;
    screen->input->crossing = false;
}

static void switch_crossing(struct screen *screen, NO_ARGUMENT)
{
    screen->input->crossing = !screen->input->crossing;
}

static void jump(struct screen *screen, NO_ARGUMENT)
{
    struct board_input *input = screen->input;
    const struct puzzle *puzzle = input->game->puzzle;
    int end = view_of(puzzle->kind)
                  ->far_end(puzzle, game_position(input->game)->marks, input->board->point);
    if (end != NOWHERE)
        board_go_to_point(input->board, end);
}

static const struct control controls[] = {
    MOVE_CONTROLS("Move the cursor", move),

    {"write", "0-9", "write", "Write a number, a digit at a time", type_digit, 0, takes_digits},
    {"half", "/", "half", "Switch to the other half of the pair", board_action_switch_half, 0,
     takes_pairs},
    {"notes", "Space", "notes", "Switch between pen and notes", switch_notes, 0, takes_notes},
    {"fill-notes", "f", NULL, "Fill in every note", fill_notes, 0, takes_notes},

    {"shade", "x", "shade", "Shade the cell, or unshade it", toggle_cell, DRAWN, takes_shading},
    {"keep", "o", "keep", "Mark the cell as kept", toggle_cell, RESTING, takes_shading},
    {"cycle", "Space", NULL, "Cycle through shaded, kept and unmarked", cycle_cell, 0,
     takes_shading},

    DIRECTION_CONTROLS("line", "H Shift-Left", "J Shift-Down", "K Shift-Up", "L Shift-Right",
                       "line", "Draw or erase a line, and move", draw_line, takes_lines),
    {"cross", "x", "cross", "Then a direction: cross that edge out", switch_crossing, 0,
     takes_lines},
    {"back", "Esc", NULL, "Cross nothing after all", switch_crossing, 0, is_crossing},
    {"pen", "Space", NULL, "Lower or lift a pen that draws as you move", switch_pen, 0,
     takes_lines},
    {"far-end", "f", NULL, "Jump to the far end of the line", jump, 0, takes_lines},

    DIRECTION_CONTROLS("select", "H Shift-Left", "J Shift-Down", "K Shift-Up", "L Shift-Right",
                       NULL, "Select cells, to mark them all in one move", board_action_select,
                       takes_selection),
    {"back", "Esc", NULL, "Select nothing", deselect, 0, has_selection},
    {"clear", "Backspace Del", NULL, "Clear the cell", erase, 0, NULL},
    {0},
};

/* Marks a cell or edge under a drag. The first one decides whether the drag draws or erases. */
static void drag_over(struct board_input *input, int place)
{
    if (place == NOWHERE)
        return;
    const struct position *position = game_position(input->game);
    slot_value held = input->drag.colours ? position->colours[place] : position->marks[place];
    if (!input->drag.marked)
        input->drag.value = held == input->drag.tool ? UNSET : input->drag.tool;
    input->drag.marked = true;
    if (input->drag.value == UNSET && held != input->drag.tool)
        return;
    if (input->drag.colours)
        game_colour(input->game, place, (int)MAX(input->drag.value, NO_COLOUR));
    else
        game_mark(input->game, place, input->drag.value);
}

/* Returns the grid point for a click. When colouring, it is the top left of the area clicked. */
static int point_of(const struct board_input *input, struct hit hit, bool colours)
{
    return colours && hit.face != NOWHERE ? puzzle_cell_point(input->game->puzzle, hit.face)
                                          : hit.point;
}

/* Handles a mouse press. When colouring, the right button paints the colour after the left one's,
 * so that a loop's inside and outside can both be coloured. */
static void press(struct board_input *input, struct hit hit, bool secondary)
{
    bool colours = input->next_tool == TOOL_COLOUR;
    slot_value resting = kind_resting_value(input->game->puzzle->kind);
    int brush = MAX(input->brush, 1);
    board_deselect(input->board);
    board_go_to_point(input->board, point_of(input, hit, colours));
    input->board->roaming = true; /* Following the cursor would scroll the board under the mouse. */
    input->next_tool = input->tool;
    input->drag.marked = false;
    input->drag.colours = colours;
    input->drag.edge = colours ? NOWHERE : hit.edge;
    if (colours)
        input->drag.tool = secondary ? brush % COLOURS + 1 : brush;
    else
        input->drag.tool = secondary ? resting : !resting;
    game_begin_group(input->game);
    drag_over(input, colours ? hit.face : board_slot(input->board));
}

/* Takes the cursor to a point one step at a time, so that a quick drag leaves no gaps. */
static void drag_to(struct board_input *input, int point)
{
    struct board *board = input->board;
    while (point != NOWHERE && board->point != point) {
        struct offset way = grid_offset(puzzle_points(board->puzzle), board->point, point);
        enum direction direction = way.down > 0 ? SOUTH : NORTH;
        if (abs(way.right) >= abs(way.down))
            direction = way.right > 0 ? EAST : WEST;
        int edge = puzzle_slot_from(board->puzzle, board->point, direction);
        board_move_point(board, direction);
        board->roaming = true;
        if (input->drag.colours)
            drag_over(input, puzzle_face(board->puzzle, board->cursor));
        else
            drag_over(input, edge != NOWHERE ? edge : board_slot(board));
    }
}

/* On a board of numbers the mouse only selects cells. On other boards it draws. */
static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct board_input *input = screen->input;
    struct hit hit = board_hit(input->board, mouse);
    if (mouse.action == MOUSE_WHEEL) {
        board_scroll(input->board, mouse.wheel);
    } else if (input->next_tool == TOOL_HIGHLIGHT && mouse.action == MOUSE_PRESS &&
               hit.cell != NOWHERE) {
        board_go(input->board, hit.cell);
        input->board->half = hit.half;
        input->board->roaming = true;
        slot_value number = takes_numbers(screen)
                                ? game_position(input->game)->marks[board_slot(input->board)]
                                : input->game->puzzle->clues[hit.cell];
        if (number >= 0)
            board_input_write(input, number);
    } else if (takes_numbers(screen)) {
        board_select_by_mouse(input->board, mouse);
    } else if (mouse.action == MOUSE_PRESS) {
        if (input->drag.under_way)
            game_end_group(input->game);
        input->drag.under_way = hit.point != NOWHERE;
        if (hit.point != NOWHERE)
            press(input, hit, mouse.secondary);
    } else if (input->drag.under_way) {
        if (!input->drag.colours || hit.face != NOWHERE)
            drag_to(input, point_of(input, hit, input->drag.colours));
        if (mouse.action != MOUSE_RELEASE)
            return;
        if (!input->drag.marked)
            drag_over(input, input->drag.edge);
        game_end_group(input->game);
        input->drag.under_way = false;
    }
}

const struct widget board_input_widget = {controls, take_mouse};

static void tell_digits(struct panel *panel, const char *label, value_set digits, bool letters)
{
    struct text list = {0};
    digits_spell(digits, letters, &list);
    if (digits)
        panel_fact(panel, label, "%s", list.bytes);
    text_free(&list);
}

static void tell_mode(const struct screen *screen, struct panel *panel)
{
    static const char *const names[] = {"pen", "notes", "corners", "colour", "highlight"};
    const struct board_input *input = screen->input;
    const char *tool = names[input->next_tool];
    if (input->crossing)
        panel_fact(panel, "Cross", "which way?");
    else if (input->next_tool != input->tool)
        panel_fact(panel, "Writing", "%s, once", tool);
    else if (input->tool > TOOL_NOTES)
        panel_fact(panel, "Writing", "%s (%s)", tool, controls_key(screen, "back").text);
    else if (takes_lines(screen))
        panel_fact(panel, "Pen",
                   input->pen ? "down, so moves draw (%s lifts it)" : "up (%s, then moves draw)",
                   controls_key(screen, "pen").text);
    else if (takes_notes(screen))
        panel_fact(panel, "Writing", "%s (%s)", tool, controls_key(screen, "notes").text);
}

void board_input_describe(const struct screen *screen, struct panel *panel)
{
    const struct board_input *input = screen->input;
    const struct board *board = input->board;
    const struct puzzle *puzzle = input->game->puzzle;
    const struct position *position = game_position(input->game);
    int slot = board_slot(board), face = puzzle_face(puzzle, board->cursor);
    struct word place =
        slot == NOWHERE ? point_name(puzzle, board->point) : slot_name(puzzle, slot);
    int count = board->selection.count;
    if (count > 0)
        place = word_format("%s, %d cell%s", place.text, count, plural(count));
    panel_fact(panel, "Cursor", "%s", place.text);
    struct word sum = {""};
    if (count > 1 && puzzle->constraints.count > 0)
        sum = cells_sum_words(puzzle, &board->selection, position->marks);
    if (*sum.text)
        panel_fact(panel, "Sum", "%s", sum.text);
    tell_mode(screen, panel);
    /* A compact board cannot draw the crosses above and below the cursor, so they are listed. */
    static const char *const arrows[] = {"↑ ", "→ ", "↓ ", "← "};
    struct word crosses = {""};
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        int edge = puzzle_slot_from(puzzle, board->point, direction);
        if (edge != NOWHERE && position->marks[edge] == kind_resting_value(puzzle->kind))
            crosses = word_format("%s%s", crosses.text, arrows[direction]);
    }
    if (board->layout.scale == SCALE_COMPACT && *crosses.text)
        panel_fact(panel, "Crosses", "%s", crosses.text);
    if (slot != NOWHERE && position->marks[slot] == UNSET) {
        tell_digits(panel, "Notes", position->notes[slot], input->letters);
        tell_digits(panel, "Corners", position->corner_marks[slot], input->letters);
    }
    if (face != NOWHERE && position->colours[face] != NO_COLOUR)
        panel_fact(panel, "Colour", "%s", colour_name(position->colours[face]));
    slot_value lit = input->game->highlight;
    if (lit != UNSET)
        panel_fact(panel, "Lit", "%s",
                   digit_name(lit, input->letters && lit <= puzzle->size.rows).text);
}
