/* The play screen as the app sees it: how it opens, what events it takes, and how it closes. */
#include <math.h>
#include <string.h>

#include "tui/play/play.h"

#define SECONDS_BETWEEN_LOOKS 0.1 /* At the packs that are being read. */

static void before(struct screen *screen, const struct control *control)
{
    struct play *play = play_of(screen);
    bool about_hint = strcmp(control->name, "hint") == 0 || strcmp(control->name, "back") == 0;
    if (play->hint_display.stage == STAGE_AWAITED && !about_hint)
        play_close_hint(play);
    play->earned = true;
}

static void after(struct screen *screen)
{
    play_follow(play_of(screen));
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct play *play = play_of(screen);
    if (mouse.action != MOUSE_PRESS)
        return;
    if (play->paused) {
        play_pause(play, false);
        return;
    }
    toolbox_click(&play->toolbox, screen, mouse);
}

static void shown(struct screen *screen, bool is_shown)
{
    struct play *play = play_of(screen);
    struct error error = {0};
    game_pause(play->game, play->paused || !is_shown);
    if (!is_shown) {
        if (play->hint_display.stage == STAGE_AWAITED)
            play_close_hint(play);
        if (play->save && !save_now(play->save, &error))
            app_report(screen->app, &error);
        return;
    }
    play_start_afresh(play);
}

/* A game can be continued before its pack has been read. */
static void look_for_pack(struct play *play)
{
    struct library *library = app_library(play->screen.app);
    library_tend(library, NULL);
    play->origin = origin_of_level(library_find(library, play->game->puzzle));
}

/* Returns whether what the header says of the save is now out of date. */
static bool tend_save(struct play *play)
{
    struct error error = {0};
    enum save_state was = save_state(play->save);
    if (!save_tend(play->save, &error))
        app_report(play->screen.app, &error);
    bool changed = save_state(play->save) != was;
    if (changed && was == SAVE_FAILING && play->win_is_unrecorded && play->game->won)
        play_record_win(play);
    return changed;
}

/* The next drawing is due when the clock turns a second, or when the save is. */
static double tend(struct screen *screen)
{
    struct play *play = play_of(screen);
    if (play->save && tend_save(play))
        return seconds_now();
    if (play->origin.may_turn_up) {
        look_for_pack(play);
        return seconds_now() + SECONDS_BETWEEN_LOOKS;
    }
    double due = play->save ? save_due(play->save) : 0;
    if (play->paused || play->game->won || !screen->app->settings.show_clock)
        return due;
    double tick = seconds_now() + 1.001 - fmod(game_seconds(play->game), 1);
    return due > 0 ? MIN(due, tick) : tick;
}

static void leave_unsaved(struct screen *screen, int unused)
{
    (void)unused;
    app_carry_on(screen->app);
}

static bool may_close(struct screen *screen)
{
    static const struct choice choices[] = {
        {'s', "stay", NULL, 0}, {'l', "leave, and lose the moves", leave_unsaved, 0}, {0}};
    struct save *save = play_of(screen)->save;
    struct error error = {0};
    if (!save || save_now(save, &error))
        return true;
    char *question = string_format("This game is not saved: %s. If you stay, %s copies it.",
                                   error.cause, controls_key(screen, "copy-position").text);
    dialog_ask(screen, question, choices);
    free(question);
    return false;
}

static void free_play(struct screen *screen)
{
    struct play *play = play_of(screen);
    struct error error = {0};
    if (!play->save)
        game_free(play->game);
    else if (!save_close(play->save, &error))
        app_report(screen->app, &error);
    board_free(&play->board);
    LIST_FREE(play->toolbox.buttons);
    free(play->marks);
    faults_free(&play->faults);
    mistake_check_free(&play->check);
    hint_display_close(&play->hint_display);
    free(play);
}

const struct screen_type play_screen = {
    .controls = play_controls,
    .tools = play_tools,
    .widget = &board_input_widget,
    .draw = play_draw,
    .free = free_play,
    .before = before,
    .after = after,
    .mouse = take_mouse,
    .answer = play_take_answer,
    .shown = shown,
    .tend = tend,
    .may_close = may_close,
};

static struct play *push(struct app *app, struct game *game, enum grade grade)
{
    struct play *play = NEW(struct play, 1);
    *play = (struct play){
        .screen = {.type = &play_screen, .kind = game->puzzle->kind, .input = &play->input},
        .game = game,
        .board = board_new(game->puzzle),
        .input = {.board = &play->board, .game = game},
        .revision = game->revision,
        .grade = grade,
        .left_at = game->cursor,
        .won = game->won,
        .earned = true,
        .placing = {.best_seconds = -1},
    };
    app_push(app, &play->screen);
    return play;
}

void play_open(struct app *app, const struct puzzle *puzzle, struct origin origin)
{
    struct error notice = {0};
    struct save *save = save_open_at(&app->folders, puzzle,
                                     origin.save_path ? origin.save_path : origin.path, &notice);
    app_report(app, &notice);
    notice = (struct error){0};
    if (origin.path && origin.pack->is_yaml && origin.pack->puzzles.count == 1)
        save_import(save, origin.path, &notice);
    struct play *play = push(app, save_game(save), puzzle->grade);
    play->save = save;
    play->origin = origin;
    play->origin.save_path = NULL; /* The list that lent it is freed once it is hidden. */
    if (origin.daily.number != NO_DAY.number)
        play->game->daily = origin.daily;
    app_report(app, &notice);
}

void play_open_test(struct app *app, const struct puzzle *puzzle)
{
    push(app, game_new(puzzle), GRADE_NONE);
}
