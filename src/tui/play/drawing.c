#include <string.h>

#include "game/play/course.h"
#include "tui/play/state.h"
#include "tui/widgets/rules_text.h"
#include "views/variants/wording.h"

/* Returns which errors to show. In a trial, only broken rules show unless the player checks. */
static enum validation validation_of(const struct play *play)
{
    enum validation chosen = play->screen.app->settings.validation;
    if (play->checked)
        return VALIDATION_MISTAKES;
    return game_trials(play->game) > 0 ? MIN(chosen, VALIDATION_RULES) : chosen;
}

static bool shows_faults(const struct play *play)
{
    return validation_of(play) >= VALIDATION_RULES && play->faults.count > 0;
}

static void write_status(const struct play *play, struct frame *frame)
{
    enum track track = play->check.track;
    if (play->paused)
        frame_status(frame, INK_WARNING, "Paused");
    else if (play->game->won)
        frame_status(frame, INK_GOOD, "Solved");
    else if (shows_faults(play))
        frame_status(frame, INK_BAD, "Dead end");
    else if (validation_of(play) < VALIDATION_SOLVER)
        frame_status(frame, INK_FAINT, validation_of(play) == VALIDATION_OFF ? "" : "Rules hold");
    else if (worker_pending(play->screen.app->worker, TOPIC_MISTAKES))
        frame_status(frame, INK_FAINT, "Checking");
    else if (track == TRACK_UNKNOWN)
        frame_status(frame, INK_WARNING, "Undecided");
    else if (track != TRACK_DEAD_END && !play_knows_solution(play))
        frame_status(frame, INK_FAINT, "Rules hold");
    else
        frame_status(frame, track == TRACK_ON ? INK_GOOD : INK_BAD,
                     track == TRACK_ON ? "On track" : "Dead end");
}

static void write_header(const struct play *play, struct frame *frame)
{
    const struct game *game = play->game;
    if (play->screen.app->settings.show_clock)
        frame_status(frame, INK_PLAIN, clock_words((int)game_seconds(game)).text);
    write_status(play, frame);
    enum save_state saving = play->save ? save_state(play->save) : SAVE_WORKING;
    if (saving == SAVE_FAILING)
        frame_status(frame, INK_BAD, "Not saved");
    else if (saving == SAVE_SECOND_COPY)
        frame_status(frame, INK_WARNING, "Second copy");
    else if (!play->paused)
        frame_status(frame, INK_FAINT, grade_name(play->grade));
    char *title = origin_title(play->origin, game);
    frame_title(frame, "%s%s%s%s", play->save ? "" : "Test · ", board_name(game->puzzle).text,
                title ? " · " : "", title ? title : "");
    free(title);
}

static struct scene compose_scene(const struct play *play)
{
    const struct game *game = play->game;
    struct scene scene = scene_new(game->puzzle);
    /* A hint's words use numbers, so letters are turned off while it shows. */
    scene.letters = play->input.letters && play->hint_display.stage < STAGE_WHERE;
    if (game->won) {
        scene_add_solution(&scene, play->marks, INK_GOOD);
        return scene;
    }
    scene_add_position(&scene, game_position(game));
    for (int slot = 0; game_trials(game) > 0 && slot < puzzle_slots(game->puzzle); slot++)
        if (game_trial_of(game, slot) > 0)
            scene.inks[slot] = INK_TRIAL;
    scene.cursor = play->board.cursor;
    scene.cursor_point = play->board.point;
    scene.cursor_half = play->board.half;
    scene.aims_at_face = play->input.next_tool == TOOL_COLOUR;
    scene.dims_settled = play->screen.app->settings.highlight;
    if (play->hint_display.stage >= STAGE_WHERE)
        hint_display_overlay(&play->hint_display, &scene);
    else if (game->highlight != UNSET && game->puzzle->kind->number_clue)
        scene_light(&scene, game->highlight);
    else if (play->screen.app->settings.highlight)
        view_of(game->puzzle->kind)->highlight(&scene);
    /* A hint does not use the player's corner marks and colours, and needs the room. */
    if (scene.spotlights[SPOTLIGHT_ALL].any) {
        memset(scene.corner_marks, 0, (size_t)puzzle_slots(game->puzzle) * sizeof(value_set));
        scene.colours = NULL;
        scene.aims_at_face = false;
    }
    /* A mistake that a hint points out must be the only thing marked as wrong. */
    if (play->hint_display.stage == STAGE_REASON)
        return scene;
    if (shows_faults(play))
        scene_add_faults(&scene, &play->faults);
    const int_list *mistakes = &play->check.mistakes;
    for (int i = 0; validation_of(play) == VALIDATION_MISTAKES && i < mistakes->count; i++) {
        scene.inks[mistakes->items[i]] = INK_WRONG;
        scene_flag_slot(&scene, mistakes->items[i], FLAG_FAULT);
    }
    return scene;
}

static void write_win(const struct play *play, struct panel *panel)
{
    const struct game *game = play->game;
    struct placing placing = play->placing;
    int seconds = (int)game_seconds(game);
    panel_heading(panel, INK_GOOD, game->revealed ? "The solution" : "Well done", NULL);
    panel_gap(panel);
    panel_fact(panel, "Time", "%s", clock_words(seconds).text);
    panel_fact(panel, "Hints", "%d", game->hints_used);
    if (placing.best_seconds >= 0)
        panel_fact(panel, "Best", "%s%s", clock_words(placing.best_seconds).text,
                   placing.is_record ? ", a new record" : "");
    if (placing.obstacle)
        panel_text(panel, INK_FAINT, "%s, so this sets no best time.", placing.obstacle);
    panel_gap(panel);
    if (play->save)
        panel_offer(&play->screen, panel, "next-puzzle", "next puzzle");
    panel_offer(&play->screen, panel, "restart", "play it again");
    panel_offer(&play->screen, panel, "back", "go back");
}

/* Says what is wrong, if that may be shown, and what to do. Returns whether it wrote anything. */
static bool write_dead_end(const struct play *play, struct panel *panel)
{
    const struct faults *faults = &play->faults;
    if (shows_faults(play)) {
        char *heading = string_format("! %s", faults->described[0].heading);
        panel_heading(panel, INK_BAD, heading, NULL);
        panel_text(panel, INK_PLAIN, "%s", faults->described[0].text);
        if (faults->count > 1)
            panel_text(panel, INK_FAINT, "And %d more fault%s.", faults->count - 1,
                       plural(faults->count - 1));
        free(heading);
    } else if (validation_of(play) >= VALIDATION_SOLVER && play->check.track == TRACK_DEAD_END) {
        panel_heading(panel, INK_BAD, "Dead end", NULL);
        panel_text(panel, INK_PLAIN, "No rule is broken yet, but one of your marks is wrong.");
    } else {
        return false;
    }
    panel_gap(panel);
    panel_offer(&play->screen, panel, "undo", "take back a move");
    if (game_trials(play->game) > 0)
        panel_offer(&play->screen, panel, "end-trial", "end the trial");
    else
        panel_offer(&play->screen, panel, "rewind", "rewind to the mistake");
    return true;
}

static void write_facts(struct play *play, bool brief, struct panel *panel)
{
    const struct game *game = play->game;
    struct completion completion =
        view_of(game->puzzle->kind)->completion(game->puzzle, play->marks);
    panel_gap(panel);
    if (!brief)
        panel_bar(panel, completion.noun, completion.done, completion.total);
    int first_line = panel->lines;
    board_input_describe(&play->screen, panel);
    toolbox_add_handle(play, panel, first_line);
    if (game_trials(game) > 0)
        panel_fact(panel, "Trial", "%d deep (%s ends it)", game_trials(game),
                   controls_key(&play->screen, "end-trial").text);
    if (game->hints_used > 0)
        panel_fact(panel, "Hints", "%d", game->hints_used);
    if (!brief && (play->shows_tools || kind_takes_notes(game->puzzle->kind)))
        panel_gap(panel);
    toolbox_write(play, panel);
}

static void write_note(const struct puzzle *puzzle, struct panel *panel)
{
    if (!puzzle->note)
        return;
    panel_gap(panel);
    panel_text(panel, INK_HEADING, "%s", puzzle->title ? puzzle->title : "");
    panel_text(panel, INK_PLAIN, "%s", puzzle->note);
}

/* Writes the panel's text above the keypad. The keypad must not move under the mouse, so it and the
 * lines about the cursor stay at the foot of the panel while the rest scrolls. */
static void write_over_keypad(struct play *play, const struct scene *scene, struct panel *panel)
{
    enum { HEIGHT_FOR_ALL_FACTS = 30, LEAST_LINES_TO_READ = 4 };
    const struct puzzle *puzzle = play->game->puzzle;
    bool is_lesson = puzzle->note && pack_is_course(play->origin.pack);
    bool brief =
        (is_lesson || puzzle->constraints.count > 0) && panel->rect.height < HEIGHT_FOR_ALL_FACTS;
    struct panel foot = panel_unseen(panel->sheet, panel->rect.width);
    write_facts(play, brief, &foot);
    if (!write_dead_end(play, panel) && is_lesson)
        write_note(puzzle, panel);
    /* What has been written so far must stay in sight. */
    bool splits = panel->rect.height - foot.lines > MAX(panel->lines, LEAST_LINES_TO_READ);
    if (splits)
        foot = panel_split(panel, foot.lines);
    variant_text_at_cursor(scene, play->marks, panel);
    if (splits && !is_lesson && !puzzle_is_variant(puzzle))
        rules_text_write(puzzle->kind, panel);
    variant_text_rules(puzzle, panel);
    if (!is_lesson)
        write_note(puzzle, panel);
    write_facts(play, brief, splits ? &foot : panel);
}

static void write_panel(struct play *play, const struct scene *scene, struct panel *panel)
{
    const struct puzzle *puzzle = play->game->puzzle;
    if (play->game->won) {
        write_win(play, panel);
        return;
    }
    if (play->hint_display.stage != STAGE_NONE) {
        hint_display_write(play, scene, panel);
        return;
    }
    if (play->uniqueness == VERDICT_MULTIPLE || play->uniqueness == VERDICT_NONE)
        panel_text(panel, INK_WARNING, "This puzzle has\n%s",
                   play->uniqueness == VERDICT_NONE ? "no solution."
                                                    : "several solutions. Any of them wins.");
    if (play->game->partly_read && play->keeps_known_rules)
        panel_text(panel, INK_GOOD,
                   "Your grid keeps every rule that was read. The rest is for you to check.");
    else if (play->game->partly_read && play_knows_solution(play))
        panel_text(panel, INK_FAINT, "Partly read, so marks are judged by the setter's answer.");
    else if (play->game->partly_read)
        rules_text_write_partly_read(puzzle, panel);
    if (puzzle_is_variant(puzzle) || kind_takes_notes(puzzle->kind)) {
        write_over_keypad(play, scene, panel);
        return;
    }
    if (!write_dead_end(play, panel)) {
        /* The rules are written only if they fit, since they can always be read in help. */
        write_note(puzzle, panel);
        variant_text_rules(puzzle, panel);
        struct panel unseen = panel_unseen(panel->sheet, panel->rect.width);
        rules_text_write(puzzle->kind, &unseen);
        write_facts(play, false, &unseen);
        if (unseen.lines + (panel->lines > 0) <= panel_room(panel))
            rules_text_write(puzzle->kind, panel);
    }
    write_facts(play, false, panel);
}

void play_draw(struct screen *screen, struct frame *frame)
{
    struct play *play = play_of(screen);
    play->buttons.count = 0;
    write_header(play, frame);
    if (play->paused) {
        frame_fill_with_panel(frame);
        struct rect rect = frame->panel.rect;
        struct word line = word_format("Press %s to play on", controls_key(screen, "resume").text);
        sheet_write(frame->sheet, rect.x + MAX(rect.width - (int)strlen(line.text), 0) / 2,
                    rect.y + rect.height / 2, line.text, INK_FAINT);
        return;
    }
    struct scene scene = compose_scene(play);
    struct board_options options = {
        .notes = kind_takes_notes(play->game->puzzle->kind),
        /* A cursor that has not moved would be taken for a part of the hint. */
        .hides_cursor =
            scene.spotlights[SPOTLIGHT_ALL].any && play->board.cursor == play->hint_display.cursor,
    };
    hint_display_make_room(play, &scene, frame);
    board_draw(&play->board, &scene, options, frame);
    write_panel(play, &scene, &frame->panel);
    scene_free(&scene);
}
