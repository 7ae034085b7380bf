#include "tui/play/play.h"

#include <limits.h>
#include <math.h>

#include "game/play/course.h"
#include "puzzle/partly_read.h"
#include "tui/play/state.h"

void play_ask(struct play *play, enum topic topic, int most_mistakes)
{
    struct question question = {topic, play->game->puzzle, .position = game_position(play->game),
                                .most_mistakes = most_mistakes};
    worker_ask(play->screen.app->worker, question);
}

void play_ask_mistakes(struct play *play)
{
    enum validation validation = play->screen.app->settings.validation;
    mistake_check_free(&play->check);
    play->checked = false;
    if (validation == VALIDATION_MISTAKES || play->request == REQUEST_REVEAL ||
        play->request == REQUEST_CHECK)
        play_ask(play, TOPIC_MISTAKES, INT_MAX);
    else if (validation == VALIDATION_SOLVER || play->request != NO_REQUEST)
        play_ask(play, TOPIC_MISTAKES, play->request == REQUEST_REWIND);
    else
        worker_cancel(play->screen.app->worker, TOPIC_MISTAKES);
}

bool play_knows_solution(const struct play *play)
{
    return !play->game->partly_read || puzzle_has_stated_solution(play->game->puzzle);
}

/* Checks the player's marks for errors. If the file's own solution breaks a rule, we have misread
 * that rule, so marks that agree with the solution are not blamed. */
static void judge_marks(struct play *play)
{
    const struct puzzle *puzzle = play->game->puzzle;
    free(play->marks);
    faults_free(&play->faults);
    play->marks = marks_copy(puzzle, game_position(play->game)->marks);
    bool is_stated = play->game->partly_read && puzzle_has_stated_solution(puzzle) &&
                     marks_agree(puzzle, play->marks, puzzle->intended);
    play->faults = is_stated ? (struct faults){0} : rules_check(puzzle, play->marks);
    play->keeps_known_rules = !play_knows_solution(play) && rules_won(puzzle, play->marks);
    play_ask_mistakes(play);
}

static void record_win(struct play *play)
{
    struct app *app = play->screen.app;
    struct error error = {0};
    char *title = origin_title(play->origin, play->game);
    struct occasion occasion = {play->grade, title,
                                course_gives_head_start(play->origin.pack, play->origin.index)};
    play->placing = (struct placing){.best_seconds = -1};
    play->win_is_unrecorded =
        play->save && play->earned &&
        !progress_record(&app->folders, play->game, occasion, &play->placing, &error);
    app_report(app, &error);
    free(title);
}

void play_follow_game(struct screen *screen)
{
    struct play *play = play_of(screen);
    struct game *game = play->game;
    game->cursor = play->board.cursor;
    if (game->revision == play->revision)
        return;
    play->revision = game->revision;
    play_close_hint(screen, 0);
    size_t size = (size_t)puzzle_slots(game->puzzle) * sizeof *play->marks;
    if (memcmp(play->marks, game_position(game)->marks, size) != 0) {
        play->request = NO_REQUEST;
        judge_marks(play);
    }
    if (game->won && !play->won)
        record_win(play);
    play->won = game->won;
    play->earned = true;
}

static void run_request(struct play *play)
{
    struct app *app = play->screen.app;
    const struct mistake_check *check = &play->check;
    enum request request = play->request;
    int wrong = check->mistakes.count;
    play->request = NO_REQUEST;
    if (request != NO_REQUEST && !play_knows_solution(play) &&
        (request == REQUEST_REVEAL || wrong == 0)) {
        app_notify(app, INK_WARNING, "%sThe puzzle is partly read, so its solution is not known.",
                   request != REQUEST_REVEAL && check->track == TRACK_ON
                       ? "No mark is wrong by the rules that were read. "
                       : "");
    } else if (request == REQUEST_REVEAL && check->solution) {
        play->earned = !game_reveal(play->game, check->solution);
    } else if (request == REQUEST_REWIND && wrong > 0) {
        game_rewind(play->game, check->mistakes.items[0]);
        app_notify(app, INK_FAINT, "Rewound to just before the first mistake.");
    } else if (request == REQUEST_CHECK && (check->track == TRACK_ON || wrong > 0)) {
        play->checked = true;
        if (wrong == 0)
            app_notify(app, INK_GOOD, "No mistake so far.");
        else
            app_notify(app, INK_BAD, "%d %s wrong.", wrong, wrong == 1 ? "mark is" : "marks are");
    } else if (request != NO_REQUEST) {
        app_notify(app, INK_WARNING, "%s",
                   check->track == TRACK_ON           ? "There is no mistake to go back to."
                   : check->track == TRACK_UNSOLVABLE ? "The clues themselves are at fault."
                                                      : "The solver ran out of time.");
    }
}

static void open_at_lesson(struct play *play, const struct path *path)
{
    bool awaited = course_wants_opening(play->origin.pack, play->origin.index, play->game);
    const struct technique *technique = awaited ? course_open_level(play->game, path) : NULL;
    if (!technique)
        return;
    save_await_move(play->save);
    play_follow_game(&play->screen);
    app_notify(play->screen.app, INK_FAINT, "%s applies now; %s goes back to the start.",
               technique->name, controls_key(&play->screen, "restart").text);
}

static void take_answer(struct screen *screen, struct answer *answer)
{
    struct play *play = play_of(screen);
    if (answer->topic == TOPIC_MISTAKES) {
        play->check = answer_take(answer).check;
        run_request(play);
    } else if (answer->topic == TOPIC_HINT) {
        play_take_hint(play, answer_take(answer).hint);
    } else if (answer->topic == TOPIC_VERDICT) {
        play->uniqueness = answer->verdict.uniqueness;
        if (answer->verdict.partly_read != play->game->partly_read) {
            game_set_partly_read(play->game, answer->verdict.partly_read);
            play->won = play->game->won; /* Opening a finished game is not a new win. */
            judge_marks(play);
        }
        if (play->uniqueness == VERDICT_UNIQUE && play->grade == GRADE_NONE)
            play_ask(play, TOPIC_GRADE, 0);
    } else if (answer->topic == TOPIC_PATH) {
        open_at_lesson(play, &answer->path);
    } else if (answer->topic == TOPIC_GRADE) {
        play->grade = answer->grade;
    }
}

void play_pause(struct screen *screen, int paused)
{
    struct play *play = play_of(screen);
    play->paused = paused;
    play->screen.input = paused ? NULL : &play->input;
    game_pause(play->game, paused);
}

void play_use_letters(struct play *play)
{
    const struct puzzle *puzzle = play->game->puzzle;
    play->input.letters = play->screen.app->settings.letters &&
                          puzzle->kind->values == VALUES_DIGITS && puzzle->size.rows > 9;
}

void play_request(struct screen *screen, int request)
{
    play_of(screen)->request = (enum request)request;
    play_ask_mistakes(play_of(screen));
}

#define SECONDS_BETWEEN_LOOKS 0.1 /* How often to check on packs that are being read. */

static void before(struct screen *screen, const struct control *control)
{
    struct play *play = play_of(screen);
    bool about_hint = strcmp(control->name, "hint") == 0 || strcmp(control->name, "back") == 0;
    if (play->hint_display.stage == STAGE_AWAITED && !about_hint)
        play_close_hint(screen, 0);
    play->earned = true;
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct play *play = play_of(screen);
    if (mouse.action == MOUSE_PRESS && play->paused)
        play_pause(screen, false);
    else if (mouse.action == MOUSE_PRESS)
        toolbox_click(play, mouse);
}

static void shown(struct screen *screen, bool is_shown)
{
    struct play *play = play_of(screen);
    struct error error = {0};
    game_pause(play->game, play->paused || !is_shown);
    if (!is_shown) {
        if (play->hint_display.stage == STAGE_AWAITED)
            play_close_hint(screen, 0);
        if (play->save && !save_now(play->save, &error))
            app_report(screen->app, &error);
        return;
    }
    play->game->assists = screen->app->settings.assists;
    play_use_letters(play);
    play->request = NO_REQUEST;
    judge_marks(play);
    if (play->uniqueness == VERDICT_UNKNOWN || play->grade == GRADE_NONE)
        play_ask(play, TOPIC_VERDICT, 0);
    if (course_wants_opening(play->origin.pack, play->origin.index, play->game))
        play_ask(play, TOPIC_PATH, 0);
}

/* Does timed work, and returns when to redraw: at the clock's next second, or the next save. */
static double tend(struct screen *screen)
{
    struct play *play = play_of(screen);
    struct error error = {0};
    if (play->save) {
        enum save_state was = save_state(play->save);
        if (!save_tend(play->save, &error))
            app_report(screen->app, &error);
        if (save_state(play->save) != was) { /* The header shows the save's state. */
            if (was == SAVE_FAILING && play->win_is_unrecorded && play->game->won)
                record_win(play);
            return seconds_now();
        }
    }
    if (play->origin.may_turn_up) { /* A game can be resumed before its pack has been read. */
        struct library *library = app_library(screen->app);
        library_tend(library, NULL);
        play->origin = library_find(library, play->game->puzzle);
        return seconds_now() + SECONDS_BETWEEN_LOOKS;
    }
    double due = play->save ? save_due(play->save) : 0;
    if (play->paused || play->game->won || !screen->app->settings.show_clock)
        return due;
    double tick = seconds_now() + 1.001 - fmod(game_seconds(play->game), 1);
    return due > 0 ? MIN(due, tick) : tick;
}

static bool may_close(struct screen *screen)
{
    static const struct choice choices[] = {
        {'s', "stay", NULL, 0}, {'l', "leave, and lose the moves", app_carry_on, 0}, {0}};
    struct save *save = play_of(screen)->save;
    struct error error = {0};
    if (!save || save_now(save, &error))
        return true;
    dialog_ask(screen, choices, "This game is not saved: %s. If you stay, %s copies it.",
               error.cause, controls_key(screen, "copy-position").text);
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
    LIST_FREE(play->buttons);
    free(play->marks);
    faults_free(&play->faults);
    mistake_check_free(&play->check);
    hint_free(&play->hint_display.hint);
}

const struct screen_type play_screen = {
    .controls = play_controls,
    .tools = play_tools,
    .widget = &board_input_widget,
    .draw = play_draw,
    .free = free_play,
    .before = before,
    .after = play_follow_game,
    .mouse = take_mouse,
    .answer = take_answer,
    .shown = shown,
    .tend = tend,
    .may_close = may_close,
};

static struct play *push(struct app *app, struct game *game, enum grade grade)
{
    struct play *play = NEW(struct play, 1);
    *play = (struct play){
        .screen = {.type = &play_screen,
                   .kind = game->puzzle->kind,
                   .board = &play->board,
                   .input = &play->input},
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
    struct save *save = save_open(&app->folders, puzzle,
                                  origin.save_path ? origin.save_path : origin.path, &notice);
    app_report(app, &notice);
    notice = (struct error){0};
    if (origin.path && origin.pack->is_yaml && origin.pack->puzzles.count == 1)
        save_import(save, origin.path, &notice);
    if (pack_is_course(origin.pack))
        save_await_move(save);
    struct play *play = push(app, save_game(save), puzzle->grade);
    play->save = save;
    play->origin = origin;
    play->origin.save_path = NULL; /* The path belongs to a list that is freed when it is hidden. */
    if (origin.daily.number != NO_DAY.number)
        play->game->daily = origin.daily;
    app_report(app, &notice);
}

void play_open_test(struct app *app, const struct puzzle *puzzle)
{
    push(app, game_new(puzzle), GRADE_NONE);
}
