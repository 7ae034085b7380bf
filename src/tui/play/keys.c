/* What the keys do in play, apart from those that mark the board, which board_input.c has. */
#include "tui/editor/editor.h"
#include "tui/play/state.h"

static bool is_paused(const struct screen *screen)
{
    return play_of(screen)->paused;
}

static bool in_trial(const struct screen *screen)
{
    return is_playing(screen) && game_trials(play_of(screen)->game) > 0;
}

static bool has_hint(const struct screen *screen)
{
    return is_playing(screen) && play_of(screen)->hint_display.stage != STAGE_NONE;
}

static bool has_next(const struct screen *screen)
{
    return play_of(screen)->game->won && play_of(screen)->save;
}

/* Undoes or redoes a move, and scrolls to it if it is out of sight. */
static void turn_history(struct screen *screen, int forward)
{
    struct play *play = play_of(screen);
    play->earned = false;
    if (!(forward ? game_redo : game_undo)(play->game)) {
        app_notify(screen->app, INK_FAINT, "Nothing to %s.", forward ? "redo" : "undo");
    } else if (play->game->last_slot != NOWHERE) {
        int cell = puzzle_slot_cells(play->game->puzzle, play->game->last_slot).first;
        if (!board_shows(&play->board, cell))
            board_go(&play->board, cell);
    }
}

static void open_lesson(struct screen *screen, NO_ARGUMENT)
{
    const struct technique *technique = play_of(screen)->hint_display.hint.step.technique;
    if (technique)
        lesson_open(screen->app, screen->kind, technique);
    else
        lessons_open(screen->app, screen->kind);
}

static void cycle_validation(struct screen *screen, NO_ARGUMENT)
{
    struct settings *settings = &screen->app->settings;
    settings->validation = (enum validation)((settings->validation + 1) % VALIDATIONS);
    app_notify(screen->app, INK_FAINT, "Validation: %s", validation_label(settings->validation));
    play_ask_mistakes(play_of(screen));
}

static void begin_trial(struct screen *screen, NO_ARGUMENT)
{
    if (!game_begin_trial(play_of(screen)->game))
        app_notify(screen->app, INK_WARNING, "Trials nest only %d deep.", MOST_TRIALS);
}

static void end_trial(struct screen *screen, int keep)
{
    (keep ? game_keep_trial : game_drop_trial)(play_of(screen)->game);
}

static void ask_end_trial(struct screen *screen, NO_ARGUMENT)
{
    static const struct choice choices[] = {
        {'k', "keep", end_trial, true}, {'d', "drop", end_trial, false}, {0}};
    dialog_ask(screen, choices, "End the trial: keep its marks, or drop them?");
}

static void ask_reveal(struct screen *screen, NO_ARGUMENT)
{
    static const struct choice choices[] = {
        {'y', "yes", play_request, REQUEST_REVEAL}, {'n', "no", NULL, 0}, {0}};
    dialog_ask(screen, choices,
               "Reveal the solution? It can be undone, but this game will set no best time.");
}

static void restart(struct screen *screen, NO_ARGUMENT)
{
    if (game_restart(play_of(screen)->game))
        app_notify(screen->app, INK_FAINT, "Restarted; %s brings it all back.",
                   controls_key(screen, "undo").text);
}

static bool go_to(struct screen *screen, const char *line, struct error *error)
{
    struct table_place place;
    if (!place_named(line, &place, error))
        return false;
    int cell = puzzle_cell_at(screen->board->puzzle, place);
    if (cell == NOWHERE)
        return fail(error, "That is off the board.");
    board_go(screen->board, cell);
    return true;
}

static void ask_go_to(struct screen *screen, NO_ARGUMENT)
{
    const struct play *play = play_of(screen);
    dialog_prompt(screen, ENTER_NUMBERS, PLACE_QUESTION,
                  cell_name(play->game->puzzle, play->left_at).text, go_to);
}

static void open_editor(struct screen *screen, NO_ARGUMENT)
{
    struct play *play = play_of(screen);
    if (editor_open(screen->app, play->game->puzzle, play->origin) && !play->game->won)
        game_count_reveal(play->game);
}

static void edit(struct screen *screen, NO_ARGUMENT)
{
    struct play *play = play_of(screen);
    if (!play->save)
        app_pop(screen->app);
    else if (play->game->won || play->game->revealed)
        open_editor(screen, 0);
    else
        editor_ask_first(screen, play->game->puzzle, open_editor);
}

/* Opens the next puzzle of the pack or, if this is in none, generates one like it. */
static void open_next(struct screen *screen, NO_ARGUMENT)
{
    const struct play *play = play_of(screen);
    const struct puzzle *puzzle = play->game->puzzle;
    struct origin next = {play->origin.pack, play->origin.index + 1, .path = play->origin.path};
    struct generator_parameters parameters =
        parameters_like(puzzle, MAX(play->grade, GRADE_EASY), random_fresh_seed());
    struct error error = {0};
    screen->app->leaving = GOING_BACK;
    if (!screen->type->may_close(screen))
        return;
    app_pop(screen->app);
    if (next.pack && next.index < next.pack->puzzles.count)
        screen->app->play.game(screen->app, next.pack->puzzles.items[next.index].puzzle, next);
    else if (next.pack && next.pack->puzzles.count > 1)
        app_notify(screen->app, INK_GOOD, "That was the last puzzle of its pack.");
    else if (parameters_check(&parameters, &error))
        generating_open(screen->app, parameters, NO_DAY, NULL);
}

static void open_link(struct screen *screen, int of_position)
{
    link_open(screen->app, play_of(screen)->game->puzzle, play_of(screen)->game, of_position);
}

static void open_settings(struct screen *screen, NO_ARGUMENT)
{
    settings_open(screen->app);
}

const struct control play_controls[] = {
    {"next-puzzle", "n Enter", "next", "After a win, open the next puzzle", open_next, 0, has_next},
    {"resume", "p Space Enter", "resume", "After a pause, play on", play_pause, false, is_paused},
    {"undo", "u", "undo", "Take back the last move", turn_history, false, is_playing},
    {"hint", "?", "hint", "Hint: where to look, then why, then the move", play_advance_hint, 0,
     is_playing},
    {"take-hint", "Enter", NULL, "Go on with an open hint", play_advance_hint, 0, has_hint},
    {"play-on", "!", NULL, "Play all a hint's steps, up to the next digit", play_hinted_move, true,
     hint_has_more_steps},
    {"walk-on", "n", NULL, "Walk a hint's chain forward or back", play_walk_hint, 1,
     hint_has_chain},
    {"walk-back", "N", NULL, NULL, play_walk_hint, -1, hint_has_chain},
    {"back", "Esc", NULL, "Close the hint", play_close_hint, 0, has_hint},
    {"lesson", "i", NULL, "Read the hint's lesson, or list them all", open_lesson, 0, NULL},
    {"end-trial", "T", "end trial", "End the trial: keep it or drop it", ask_end_trial, 0,
     in_trial},
    {"redo", "r", "redo", "Play an undone move again", turn_history, true, is_playing},
    {"trial", "t", "trial", "Try out a guess; T then keeps or drops its marks", begin_trial, 0,
     is_playing},
    {"validation", "v", "validation", "Choose how much validation to show", cycle_validation, 0,
     is_playing},
    {"rewind", "b", NULL, "Rewind to just before the first mistake", play_request, REQUEST_REWIND,
     is_playing},
    {"restart", "R", NULL, "Restart with a clean board", restart, 0, is_playing},
    {"reveal", "S", NULL, "Reveal the solution", ask_reveal, 0, is_playing},
    {"pause", "p", "pause", "Pause: hide the board and stop the clock", play_pause, true,
     is_playing},
    {"go-to", "g", NULL, "Go to a row and column", ask_go_to, 0, is_playing},
    {"zoom", "z", NULL, "Draw the board at another size", board_action_zoom, 0, is_playing},
    {"edit", "e", "edit", "Switch between playing and editing", edit, 0, is_playing},
    {"copy-link", "y", "link", "Show the puzzle's link, and copy it", open_link, false, is_playing},
    {"copy-position", "Y", NULL, "The same for the position as it stands", open_link, true,
     is_playing},
    {"settings", "F2", NULL, "Open the settings", open_settings, 0, NULL},
    {0},
};

static bool takes_notes(const struct screen *screen)
{
    return is_playing(screen) && kind_takes_notes(screen->kind);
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

static void put_tool_down(struct screen *screen, NO_ARGUMENT)
{
    struct board_input *input = screen->input;
    board_input_choose(input, input->next_tool != input->tool ? input->tool : TOOL_PEN);
}

static void write_letter(struct screen *screen, int number)
{
    board_input_write(screen->input, number);
}

static void switch_letters(struct screen *screen, NO_ARGUMENT)
{
    screen->app->settings.letters = !screen->app->settings.letters;
    app_settings_changed(screen->app);
    play_use_letters(play_of(screen));
}

static void switch_toolbox(struct screen *screen, NO_ARGUMENT)
{
    play_of(screen)->shows_tools = !play_of(screen)->shows_tools;
}

static void seek_empty(struct screen *screen, int forward)
{
    struct play *play = play_of(screen);
    if (!board_seek_empty(&play->board, game_position(play->game)->marks, forward))
        app_notify(screen->app, INK_FAINT, "No cell is waiting for a mark.");
}

/* Packs a jump's distance and direction into the one argument that a key binding has. */
#define JUMP(stride, direction) (STRIDE_##stride * DIRECTIONS + (direction))

static void jump(struct screen *screen, int how)
{
    board_jump(screen->board, (enum direction)(how % DIRECTIONS), (enum stride)(how / DIRECTIONS));
}

/* These keys help with harder puzzles. None of them is in the footer. */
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
    {"pick", "+", NULL, "Select this cell too, or no longer", board_action_pick, 0, has_cells},
    {"write-letter", "A-Z", NULL, "Write 10 for A, 11 for B and so on", write_letter, 0,
     takes_letters},
    {"letters", "#", NULL, "Show letters for 10 and up, or numbers", switch_letters, 0,
     takes_letters},
    {"check", "V", NULL, "Check the board once", play_request, REQUEST_CHECK, is_playing},

    {"next-empty", "Tab", NULL, "Go to the next empty cell, or the one before", seek_empty, true,
     is_playing},
    {"last-empty", "Shift-Tab", NULL, NULL, seek_empty, false, is_playing},
    {"box-left", "( Ctrl-Left", NULL, "Jump a box, or five cells, left or right", jump,
     JUMP(BOX, WEST), is_playing},
    {"box-right", ") Ctrl-Right", NULL, NULL, jump, JUMP(BOX, EAST), is_playing},
    {"box-up", "{ Ctrl-Up", NULL, "The same, up or down", jump, JUMP(BOX, NORTH), is_playing},
    {"box-down", "} Ctrl-Down", NULL, NULL, jump, JUMP(BOX, SOUTH), is_playing},
    {"screen-left", "<", NULL, "Jump a screenful left or right", jump, JUMP(SCREEN, WEST),
     is_playing},
    {"screen-right", ">", NULL, NULL, jump, JUMP(SCREEN, EAST), is_playing},
    {"screen-up", "Ctrl-B", NULL, "The same, up or down", jump, JUMP(SCREEN, NORTH), is_playing},
    {"screen-down", "Ctrl-F", NULL, NULL, jump, JUMP(SCREEN, SOUTH), is_playing},
    {"end-left", "Home ^", NULL, "Go to an end of the row", jump, JUMP(END, WEST), is_playing},
    {"end-right", "End $", NULL, NULL, jump, JUMP(END, EAST), is_playing},
    {"end-up", "[", NULL, "Go to an end of the column", jump, JUMP(END, NORTH), is_playing},
    {"end-down", "]", NULL, NULL, jump, JUMP(END, SOUTH), is_playing},
    {0},
};
