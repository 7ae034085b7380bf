#include "tui/widgets/board_input.h"

#include "game/play/game.h"
#include "puzzle/geometry.h"
#include "puzzle/kind.h"

/* The two values of a binary slot: kept or crossed, and shaded or drawn. */
enum { RESTING, DRAWN };

static const struct kind *kind_in(const struct screen *screen)
{
    return screen->input->game->puzzle->kind;
}

static bool takes_numbers(const struct screen *screen)
{
    return kind_in(screen)->values != VALUES_BINARY;
}

static bool takes_digits(const struct screen *screen)
{
    return takes_numbers(screen) || screen->input->next_tool != TOOL_PEN;
}

static bool takes_notes(const struct screen *screen)
{
    return kind_in(screen)->values == VALUES_DIGITS;
}

static bool takes_pairs(const struct screen *screen)
{
    return kind_in(screen)->geometry->parts > 1;
}

static bool takes_lines(const struct screen *screen)
{
    return kind_in(screen)->geometry->towards != NULL;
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

static slot_value mark_in(const struct board_input *input, int slot)
{
    return game_position(input->game)->marks[slot];
}

static slot_value toggled(const struct board_input *input, int slot, slot_value value)
{
    return mark_in(input, slot) == value ? UNSET : value;
}

static void toggle(struct board_input *input, int slot, slot_value value)
{
    if (slot != NOWHERE)
        game_mark(input->game, slot, toggled(input, slot, value));
}

static int edge_towards(const struct board_input *input, enum direction direction)
{
    return puzzle_slot_from(input->game->puzzle, input->board->point, direction);
}

static void travel(struct board_input *input, enum direction direction, bool drawing)
{
    if (input->crossing || drawing)
        toggle(input, edge_towards(input, direction), input->crossing ? RESTING : DRAWN);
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

static void select_towards(struct screen *screen, int direction)
{
    board_extend(screen->input->board, (enum direction)direction);
}

static void deselect(struct screen *screen, int unused)
{
    (void)unused;
    board_deselect(screen->input->board);
}

static bool has_selection(const struct screen *screen)
{
    const struct board_input *input = screen->input;
    return input->board->selection.count > 0 && input->next_tool == input->tool;
}

static bool clear_with(struct board_input *input, enum tool tool, struct target target)
{
    if (tool == TOOL_HIGHLIGHT) {
        game_highlight(input->game, UNSET);
        return false;
    }
    if (tool == TOOL_CORNER_MARKS || tool == TOOL_COLOUR)
        return entry_clear_layer(input->game, target,
                                 tool == TOOL_COLOUR ? LAYER_COLOURS : LAYER_CORNER_MARKS);
    return entry_clear(input->game, target);
}

/* The numbers that a tool takes. A smaller one clears. */
static struct value_range tool_range(const struct puzzle *puzzle, enum tool tool)
{
    if (tool == TOOL_COLOUR)
        return (struct value_range){1, COLOURS};
    if (puzzle->kind->values != VALUES_BINARY)
        return puzzle_values(puzzle);
    struct value_range clues = {1, 1};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        clues.last = MAX(clues.last, puzzle->clues[cell]);
    return clues;
}

static bool write_with(struct board_input *input, enum tool tool, struct target target,
                       slot_value number)
{
    struct game *game = input->game;
    switch (tool) {
    case TOOL_PEN:
        return game->puzzle->kind->values != VALUES_BINARY && entry_write(game, target, number);
    case TOOL_NOTES:
        return entry_toggle(game, target, LAYER_NOTES, number);
    case TOOL_CORNER_MARKS:
        return entry_toggle(game, target, LAYER_CORNER_MARKS, number);
    case TOOL_COLOUR:
        input->brush = (int)number;
        return entry_toggle(game, target, LAYER_COLOURS, number);
    case TOOL_HIGHLIGHT:
        game_highlight(game, game->highlight == number ? UNSET : number);
    }
    return false;
}

/* Returns whether it made a move. */
static bool enter(struct board_input *input, enum tool tool, slot_value number)
{
    struct value_range range = tool_range(input->game->puzzle, tool);
    int_list cells = board_chosen(input->board);
    struct target target = {&cells, input->board->half, input->board->point};
    bool moved = number < range.first
                     ? clear_with(input, tool, target)
                     : number <= range.last && write_with(input, tool, target, number);
    LIST_FREE(cells);
    input->next_tool = input->tool;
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

/* A number of several digits is one move: each digit takes back the last. With letters for all that
 * are above 9, there are no such numbers. */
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

static void erase(struct screen *screen, int unused)
{
    (void)unused;
    board_input_write(screen->input, UNSET);
}

static void switch_half(struct screen *screen, int unused)
{
    (void)unused;
    board_switch_half(screen->input->board);
}

static void switch_notes(struct screen *screen, int unused)
{
    (void)unused;
    board_input_choose(screen->input, screen->input->tool == TOOL_PEN ? TOOL_NOTES : TOOL_PEN);
}

static void fill_notes(struct screen *screen, int unused)
{
    (void)unused;
    game_fill_notes(screen->input->game);
}

static void toggle_cell(struct screen *screen, int value)
{
    int_list cells = board_chosen(screen->input->board);
    entry_toggle(screen->input->game, (struct target){.cells = &cells}, LAYER_MARKS, value);
    LIST_FREE(cells);
}

static void cycle_cell(struct screen *screen, int unused)
{
    (void)unused;
    const struct board_input *input = screen->input;
    toggle_cell(screen, mark_in(input, input->board->cursor) == UNSET ? DRAWN : RESTING);
}

static void switch_pen(struct screen *screen, int unused)
{
    (void)unused;
    screen->input->pen = !screen->input->pen;
    screen->input->crossing = false;
}

static void switch_crossing(struct screen *screen, int unused)
{
    (void)unused;
    screen->input->crossing = !screen->input->crossing;
}

static void jump(struct screen *screen, int unused)
{
    (void)unused;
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
    {"half", "/", "half", "Switch to the other half of the pair", switch_half, 0, takes_pairs},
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
                       NULL, "Select cells, to mark them all in one move", select_towards,
                       takes_selection),
    {"back", "Esc", NULL, "Select nothing", deselect, 0, has_selection},
    {"clear", "Backspace Del", NULL, "Clear the cell", erase, 0, NULL},
    {0},
};

const struct widget board_input_widget = {controls, board_input_take_mouse};
