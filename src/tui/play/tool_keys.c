/* The keys for harder puzzles: the tools, and the jumps. None of them is in the footer. */
#include "puzzle/kind.h"
#include "tui/play/play.h"

static bool takes_notes(const struct screen *screen)
{
    return is_playing(screen) && screen->kind->values == VALUES_DIGITS;
}

static bool shows_numbers(const struct screen *screen)
{
    return is_playing(screen) && screen->kind->number_clue;
}

static bool has_cells(const struct screen *screen)
{
    return is_playing(screen) && puzzle_parts(play_of(screen)->game->puzzle) > 0;
}

static bool takes_letters(const struct screen *screen)
{
    return takes_notes(screen) && play_of(screen)->game->puzzle->size.rows > 9;
}

static bool holds_tool(const struct screen *screen)
{
    const struct board_input *input = screen->input;
    return input && (input->next_tool != input->tool || input->tool > TOOL_NOTES);
}

static void borrow(struct screen *screen, int tool)
{
    board_input_borrow(screen->input, (enum tool)tool);
}

static void put_tool_down(struct screen *screen, int unused)
{
    (void)unused;
    struct board_input *input = screen->input;
    board_input_choose(input, input->next_tool != input->tool ? input->tool : TOOL_PEN);
}

static void write_letter(struct screen *screen, int number)
{
    board_input_write(screen->input, number);
}

static void switch_letters(struct screen *screen, int unused)
{
    (void)unused;
    screen->app->settings.letters = !screen->app->settings.letters;
    app_settings_changed(screen->app);
    play_use_letters(play_of(screen));
}

static void pick(struct screen *screen, int unused)
{
    (void)unused;
    board_pick(&play_of(screen)->board);
}

static void switch_toolbox(struct screen *screen, int unused)
{
    (void)unused;
    play_of(screen)->toolbox.open = !play_of(screen)->toolbox.open;
}

static void seek_empty(struct screen *screen, int forward)
{
    struct play *play = play_of(screen);
    if (!board_seek_empty(&play->board, game_position(play->game)->marks, forward))
        app_notify(screen->app, INK_FAINT, "No cell is waiting for a mark.");
}

static void jump_box(struct screen *screen, int direction)
{
    board_jump(&play_of(screen)->board, (enum direction)direction, STRIDE_BOX);
}

static void jump_screen(struct screen *screen, int direction)
{
    board_jump(&play_of(screen)->board, (enum direction)direction, STRIDE_SCREEN);
}

static void jump_end(struct screen *screen, int direction)
{
    board_jump(&play_of(screen)->board, (enum direction)direction, STRIDE_END);
}

const struct control play_tools[] = {
    {"tools", "m", NULL, "Show these tools in the panel, to be clicked", switch_toolbox, 0,
     is_playing},
    {"note", ".", NULL, "Then a digit: one note (in notes, an answer)", borrow, TOOL_NOTES,
     takes_notes},
    {"corner", ",", NULL, "Then a digit: one corner mark (twice: stay)", borrow, TOOL_CORNER_MARKS,
     takes_notes},
    {"colour", "c", NULL, "Then 1-6, or 0: a colour (twice: stay)", borrow, TOOL_COLOUR,
     is_playing},
    {"highlight", "*", NULL, "Then a number, or 0 for none: keep it lit", borrow, TOOL_HIGHLIGHT,
     shows_numbers},
    {"back", "Esc", NULL, "Put the tool down", put_tool_down, 0, holds_tool},
    {"pick", "+", NULL, "Select this cell too, or no longer", pick, 0, has_cells},
    {"write-letter", "A-Z", NULL, "Write 10 for A, 11 for B and so on", write_letter, 0,
     takes_letters},
    {"letters", "#", NULL, "Show letters for 10 and up, or numbers", switch_letters, 0,
     takes_letters},
    {"check", "V", NULL, "Check the board once", play_request, REQUEST_CHECK, is_playing},

    {"next-empty", "Tab", NULL, "Go to the next empty cell, or the one before", seek_empty, true,
     is_playing},
    {"last-empty", "Shift-Tab", NULL, NULL, seek_empty, false, is_playing},
    {"box-left", "( Ctrl-Left", NULL, "Jump a box, or five cells, left or right", jump_box, WEST,
     is_playing},
    {"box-right", ") Ctrl-Right", NULL, NULL, jump_box, EAST, is_playing},
    {"box-up", "{ Ctrl-Up", NULL, "The same, up or down", jump_box, NORTH, is_playing},
    {"box-down", "} Ctrl-Down", NULL, NULL, jump_box, SOUTH, is_playing},
    {"screen-left", "<", NULL, "Jump a screenful left or right", jump_screen, WEST, is_playing},
    {"screen-right", ">", NULL, NULL, jump_screen, EAST, is_playing},
    {"screen-up", "Ctrl-B", NULL, "The same, up or down", jump_screen, NORTH, is_playing},
    {"screen-down", "Ctrl-F", NULL, NULL, jump_screen, SOUTH, is_playing},
    {"end-left", "Home ^", NULL, "Go to an end of the row", jump_end, WEST, is_playing},
    {"end-right", "End $", NULL, NULL, jump_end, EAST, is_playing},
    {"end-up", "[", NULL, "Go to an end of the column", jump_end, NORTH, is_playing},
    {"end-down", "]", NULL, NULL, jump_end, SOUTH, is_playing},
    {0},
};
