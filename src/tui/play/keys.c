#include "game/storage/settings.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "tui/editor/editor.h"
#include "tui/play/play.h"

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

static bool has_chain(const struct screen *screen)
{
    return is_playing(screen) && hint_display_has_chain(&play_of(screen)->hint_display);
}

static bool has_next(const struct screen *screen)
{
    return play_of(screen)->game->won && play_of(screen)->save;
}

/* An undo or a redo far away on a large board would otherwise go unseen. */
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

static void hint(struct screen *screen, int unused)
{
    (void)unused;
    play_advance_hint(play_of(screen));
}

static void close_hint(struct screen *screen, int unused)
{
    (void)unused;
    play_close_hint(play_of(screen));
}

static void walk(struct screen *screen, int way)
{
    hint_display_walk(&play_of(screen)->hint_display, way);
    play_show_hint(play_of(screen));
}

static void open_lesson(struct screen *screen, int unused)
{
    (void)unused;
    const struct technique *technique = play_of(screen)->hint_display.hint.step.technique;
    if (technique)
        lesson_open(screen->app, screen->kind, technique);
    else
        lessons_open(screen->app, screen->kind);
}

static void cycle_validation(struct screen *screen, int unused)
{
    (void)unused;
    struct settings *settings = &screen->app->settings;
    settings->validation = (enum validation)((settings->validation + 1) % VALIDATIONS);
    app_notify(screen->app, INK_FAINT, "Validation: %s", validation_label(settings->validation));
    play_ask_mistakes(play_of(screen));
}

static void begin_trial(struct screen *screen, int unused)
{
    (void)unused;
    if (!game_begin_trial(play_of(screen)->game))
        app_notify(screen->app, INK_WARNING, "Trials nest only %d deep.", MOST_TRIALS);
}

static void end_trial(struct screen *screen, int keep)
{
    (keep ? game_keep_trial : game_drop_trial)(play_of(screen)->game);
}

static void ask_end_trial(struct screen *screen, int unused)
{
    (void)unused;
    static const struct choice choices[] = {
        {'k', "keep", end_trial, true}, {'d', "drop", end_trial, false}, {0}};
    dialog_ask(screen, "End the trial: keep its marks, or drop them?", choices);
}

static void ask_reveal(struct screen *screen, int unused)
{
    (void)unused;
    static const struct choice choices[] = {
        {'y', "yes", play_request, REQUEST_REVEAL}, {'n', "no", NULL, 0}, {0}};
    dialog_ask(screen,
               "Reveal the solution? It can be undone, but this game will set no best time.",
               choices);
}

static void restart(struct screen *screen, int unused)
{
    (void)unused;
    if (game_restart(play_of(screen)->game))
        app_notify(screen->app, INK_FAINT, "Restarted; %s brings it all back.",
                   controls_key(screen, "undo").text);
}

static void set_paused(struct screen *screen, int paused)
{
    play_pause(play_of(screen), paused);
}

static void zoom(struct screen *screen, int unused)
{
    (void)unused;
    board_zoom(&play_of(screen)->board);
}

static bool go_to(struct screen *screen, const char *line, struct error *error)
{
    struct board *board = &play_of(screen)->board;
    const struct puzzle *puzzle = board->puzzle;
    struct table_place place;
    if (!place_named(line, &place, error))
        return false;
    int cell = puzzle_cell_at(puzzle, place);
    if (cell == NOWHERE)
        return fail(error, "That is off the board.");
    board_go(board, cell);
    return true;
}

static void ask_go_to(struct screen *screen, int unused)
{
    (void)unused;
    const struct play *play = play_of(screen);
    dialog_prompt_numbers(screen, PLACE_QUESTION, cell_name(play->game->puzzle, play->left_at).text,
                          go_to);
}

static void open_editor(struct screen *screen, int unused)
{
    (void)unused;
    struct play *play = play_of(screen);
    if (editor_open(screen->app, play->game->puzzle, play->origin) && !play->game->won)
        game_count_reveal(play->game);
}

static void edit(struct screen *screen, int unused)
{
    struct play *play = play_of(screen);
    if (!play->save)
        app_pop(screen->app);
    else if (play->game->won || play->game->revealed)
        open_editor(screen, unused);
    else
        editor_ask_first(screen, play->game->puzzle, open_editor);
}

/* The next in its pack; or, when there is none, a new puzzle like it. */
static void open_next(struct screen *screen, int unused)
{
    (void)unused;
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
        generating_open(screen->app, parameters, NO_DAY);
}

static void open_link(struct screen *screen, int of_position)
{
    link_open_game(screen->app, play_of(screen)->game, of_position);
}

static void open_settings(struct screen *screen, int unused)
{
    (void)unused;
    settings_open(screen->app);
}

const struct control play_controls[] = {
    {"next-puzzle", "n Enter", "next", "After a win, open the next puzzle", open_next, 0, has_next},
    {"resume", "p Space Enter", "resume", "After a pause, play on", set_paused, false, is_paused},
    {"undo", "u", "undo", "Take back the last move", turn_history, false, is_playing},
    {"hint", "?", "hint", "Hint: where to look, then why, then the move", hint, 0, is_playing},
    {"take-hint", "Enter", NULL, "Go on with an open hint", hint, 0, has_hint},
    {"walk-on", "n", NULL, "Walk a hint's chain forward or back", walk, 1, has_chain},
    {"walk-back", "N", NULL, NULL, walk, -1, has_chain},
    {"back", "Esc", NULL, "Close the hint", close_hint, 0, has_hint},
    {"lesson", "i", NULL, "Read the hint's lesson, or list them all", open_lesson, 0, NULL},
    {"end-trial", "T", "end trial", "End the trial: keep it or drop it", ask_end_trial, 0,
     in_trial},
    {"redo", "r", "redo", "Play an undone move again", turn_history, true, is_playing},
    {"trial", "t", "trial", "Start a trial; trials nest", begin_trial, 0, is_playing},
    {"validation", "v", "validation", "Choose how much validation to show", cycle_validation, 0,
     is_playing},
    {"rewind", "b", NULL, "Rewind to just before the first mistake", play_request, REQUEST_REWIND,
     is_playing},
    {"restart", "R", NULL, "Restart with a clean board", restart, 0, is_playing},
    {"reveal", "S", NULL, "Reveal the solution", ask_reveal, 0, is_playing},
    {"pause", "p", "pause", "Pause: hide the board and stop the clock", set_paused, true,
     is_playing},
    {"go-to", "g", NULL, "Go to a row and column", ask_go_to, 0, is_playing},
    {"zoom", "z", NULL, "Draw the board at another size", zoom, 0, is_playing},
    {"edit", "e", "edit", "Switch between playing and editing", edit, 0, is_playing},
    {"copy-link", "y", "link", "Show the puzzle's link, and copy it", open_link, false, is_playing},
    {"copy-position", "Y", NULL, "The same for the position as it stands", open_link, true,
     is_playing},
    {"settings", "F2", NULL, "Open the settings", open_settings, 0, NULL},
    {0},
};
