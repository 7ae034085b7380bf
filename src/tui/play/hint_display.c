/* A hint in play: asking for it, showing it stage by stage, and making its move. */
#include "tui/play/state.h"
#include "tui/widgets/legend.h"
#include "tui/widgets/step_view.h"

static bool is_step(const struct hint_display *display)
{
    return display->stage >= STAGE_WHERE && display->hint.outcome == HINT_STEP;
}

static bool is_correction(const struct hint_display *display)
{
    return display->hint.outcome == HINT_MISTAKE || display->hint.outcome == HINT_WRONG_NOTE;
}

static bool has_move(const struct hint_display *display)
{
    return is_step(display) || is_correction(display);
}

bool hint_has_chain(const struct screen *screen)
{
    const struct hint_display *display = &play_of(screen)->hint_display;
    return is_playing(screen) && is_step(display) && step_has_trial(&display->hint.step);
}

bool hint_has_more_steps(const struct screen *screen)
{
    const struct hint_display *display = &play_of(screen)->hint_display;
    return is_playing(screen) && is_step(display) && display->hint.proof.count > 1;
}

/* Returns the cell or edge that the hint's steps finally decide. */
static int goal_slot(const struct hint *hint)
{
    return LIST_LAST(hint->proof).argument.facts.items[0].slot;
}

/* Scrolls to the cell that the hint is about just now, if that is out of sight. */
static void show_hint(struct play *play)
{
    struct hint_display *display = &play->hint_display;
    const struct step *step = &display->hint.step;
    const fact_list *facts = display->inference
                                 ? &step->inferences.items[display->inference - 1].argument.facts
                                 : &step->argument.facts;
    int slot = facts->count > 0 ? facts->items[0].slot : NOWHERE;
    if (is_correction(display) && display->stage == STAGE_REASON)
        slot = display->hint.slot;
    int cell = slot == NOWHERE ? NOWHERE : puzzle_slot_cells(play->game->puzzle, slot).first;
    if (cell != NOWHERE && !board_shows(&play->board, cell))
        board_go(&play->board, cell);
    display->cursor = play->board.cursor;
}

void play_close_hint(struct screen *screen, NO_ARGUMENT)
{
    worker_cancel(screen->app->worker, TOPIC_HINT);
    hint_free(&play_of(screen)->hint_display.hint);
    play_of(screen)->hint_display = (struct hint_display){0};
}

void play_hinted_move(struct screen *screen, int to_the_digit)
{
    struct play *play = play_of(screen);
    const struct hint *hint = &play->hint_display.hint;
    struct word undo = controls_key(screen, "undo");
    if (to_the_digit) {
        app_notify(screen->app, INK_FAINT, "%d steps played; %s undoes them.", hint->proof.count,
                   undo.text);
        game_begin_group(play->game);
        for (int i = 0; i < hint->proof.count; i++)
            game_apply_step(play->game, &hint->proof.items[i]);
        game_end_group(play->game);
    } else if (hint->outcome == HINT_STEP) {
        app_notify(screen->app, INK_FAINT, "%s played; %s undoes it.", hint->step.name.text,
                   undo.text);
        game_apply_step(play->game, &hint->step);
    } else {
        app_notify(screen->app, INK_FAINT, "%s is mended; %s undoes that.",
                   slot_name(play->game->puzzle, hint->slot).text, undo.text);
        if (hint->outcome == HINT_MISTAKE)
            game_mark(play->game, hint->slot, UNSET);
        else
            game_toggle_note(play->game, LAYER_NOTES, hint->slot, hint->value);
    }
    play_close_hint(screen, 0);
    play_follow_game(screen);
}

void play_advance_hint(struct screen *screen, NO_ARGUMENT)
{
    struct play *play = play_of(screen);
    struct hint_display *display = &play->hint_display;
    if (play->game->won)
        return;
    if (display->stage == STAGE_NONE) {
        display->stage = STAGE_AWAITED;
        board_deselect(&play->board); /* A selection's braces would look like part of the hint. */
        play_ask(play, TOPIC_HINT, 0);
    } else if (display->stage == STAGE_AWAITED) {
        display->presses++;
    } else if (has_move(display) && display->stage == STAGE_WHERE) {
        display->stage = STAGE_REASON;
        show_hint(play);
    } else if (has_move(display)) {
        play_hinted_move(screen, false);
    }
}

/* Receives the worker's hint, and applies any hint key presses made while it was computed. */
void play_take_hint(struct play *play, struct hint hint)
{
    int presses = play->hint_display.presses;
    play->hint_display = (struct hint_display){.stage = STAGE_WHERE, .hint = hint};
    if (has_move(&play->hint_display))
        game_count_hint(play->game);
    play->revision = play->game->revision;
    show_hint(play);
    while (presses-- > 0) {
        text_clear(&play->screen.app->notice);
        play_advance_hint(&play->screen, 0);
    }
}

void play_walk_hint(struct screen *screen, int way)
{
    struct hint_display *display = &play_of(screen)->hint_display;
    int places = display->hint.step.inferences.count + 1;
    display->stage = STAGE_REASON;
    display->inference = (display->inference + way + places) % places;
    show_hint(play_of(screen));
}

void hint_display_overlay(const struct hint_display *display, struct scene *scene)
{
    const struct hint *hint = &display->hint;
    if (is_correction(display) && display->stage == STAGE_REASON) {
        scene_flag_slot(scene, hint->slot, FLAG_FAULT);
        scene->inks[hint->slot] = INK_WRONG;
    } else if (is_step(display) && display->stage == STAGE_WHERE) {
        scene_flag_ids(scene, &hint->step.area, FLAG_AREA);
        if (hint->proof.count > 1)
            scene_flag_slot(scene, goal_slot(hint), FLAG_TARGET);
    } else if (display->inference > 0) {
        overlay_inference(scene, &hint->step, display->inference - 1);
    } else if (is_step(display)) {
        overlay_step(scene, &hint->step);
        if (hint->step.clue) /* scene_flag would flag the constraint's cells too. */
            scene->flags[hint->step.clue] = FLAG_SUPPORT;
    }
}

/* How to lay out a hint's text in the panel. To save room, `packed` is tried first, then `brief`,
 * then a smaller `most_earlier`. */
struct page {
    const struct hint_display *display;
    const struct screen *screen;
    const struct scene *scene;
    bool packed; /* Leave out blank lines, and put several legend entries on a line. */
    bool brief;
    int most_earlier; /* How many inferences to show before the current one. */
};

static void add_key(struct legend *keys, const struct page *page, const char *action,
                    const char *meaning, const char *short_meaning)
{
    struct word key = controls_key(page->screen, action);
    legend_add(keys, (struct tag){key.text, 0, INK_KEY, INK_PLAIN},
               page->packed ? short_meaning : meaning);
}

static void write_keys(const struct page *page, struct panel *panel)
{
    const struct hint_display *display = page->display;
    struct legend keys = {.panel = panel, .packed = page->packed};
    bool awaits = display->stage == STAGE_WHERE;
    add_key(&keys, page, "hint", awaits ? "say why" : "make the move", awaits ? "say why" : "play");
    if (!awaits && hint_has_chain(page->screen))
        add_key(&keys, page, "walk-on", display->inference ? "go on" : "go step by step", "walk");
    if (hint_has_more_steps(page->screen))
        add_key(&keys, page, "play-on", "play every step", "play all");
    add_key(&keys, page, "lesson", "read the lesson", "lesson");
    if (!page->packed)
        add_key(&keys, page, "back", "close", "close");
}

/* Writes where to look and, in a puzzle of digits, how many steps away the next digit is. */
static void write_where(const struct hint *hint, const struct puzzle *puzzle, struct panel *panel)
{
    if (!kind_takes_notes(puzzle->kind))
        panel_text(panel, INK_PLAIN, "Look %s.", hint->step.where);
    else if (hint->proof.count == 0)
        panel_text(panel, INK_PLAIN, "No digit is in reach yet. To narrow the choices, look %s.",
                   hint->step.where);
    else if (hint->proof.count == 1)
        panel_text(panel, INK_PLAIN, "Look %s. One step gives a digit.", hint->step.where);
    else
        panel_text(panel, INK_PLAIN,
                   "The next digit is at %s, in %d steps. The main idea: %s. First look %s.",
                   slot_name(puzzle, goal_slot(hint)).text, hint->proof.count,
                   hint->proof.items[steps_hardest(&hint->proof)].name.text, hint->step.where);
}

/* Writes what an elimination leads to, since a player may see others that look easier. */
static void write_purpose(const struct hint *hint, const struct puzzle *puzzle, struct panel *panel)
{
    int more = hint->proof.count - 1;
    if (more > 0 && LIST_LAST(hint->step.argument.facts).denied)
        panel_text(panel, INK_FAINT, "This leads to the nearest digit, at %s, in %d more step%s.",
                   slot_name(puzzle, goal_slot(hint)).text, more, plural(more));
    else if (more < 0 && LIST_LAST(hint->step.argument.facts).denied)
        panel_text(panel, INK_FAINT, "No simple steps give a digit yet.");
}

static void write_page(const struct page *page, struct panel *panel)
{
    const struct hint_display *display = page->display;
    const struct step *step = &display->hint.step;
    struct word place = word_format("Step %d of %d", display->inference, step->inferences.count);
    panel_heading(panel, INK_HEADING, display->inference ? place.text : "Hint", step->name.text);
    panel->lines += !page->packed;
    if (display->stage == STAGE_WHERE)
        write_where(&display->hint, page->scene->puzzle, panel);
    else if (display->inference)
        step_text_write_inference(step, display->inference - 1, page->most_earlier, panel);
    else
        step_text_write(step, page->brief, panel);
    if (display->stage == STAGE_REASON && !display->inference && !page->brief)
        write_purpose(&display->hint, page->scene->puzzle, panel);
    struct panel unseen = panel_unseen(panel->sheet, panel->rect.width);
    legend_add_hint(&(struct legend){.panel = &unseen, .packed = page->packed}, page->scene);
    panel->lines += !page->packed || panel_room(panel) > unseen.lines + 1;
    legend_add_hint(&(struct legend){.panel = panel, .packed = page->packed}, page->scene);
    panel->lines += !page->packed && unseen.lines > 0;
    write_keys(page, panel);
}

static bool page_fits(const struct page *page, struct sheet *sheet, int width, int height)
{
    struct panel unseen = panel_unseen(sheet, width);
    write_page(page, &unseen);
    return unseen.lines <= height;
}

/* Widens the panel for a hint's text. A trial always asks for the same width, so that the board
 * stays still while the player steps through it. */
void hint_display_make_room(const struct play *play, const struct scene *scene, struct frame *frame)
{
    enum { WIDTH_FOR_A_LIST = 29, LINES_AROUND = 6 };
    struct page page = {&play->hint_display, &play->screen, scene, .packed = true};
    if (!is_step(page.display) || page.display->stage != STAGE_REASON)
        return;
    if (hint_has_chain(&play->screen) ||
        !page_fits(&page, frame->sheet, LEAST_TEXT_WIDTH, frame->sheet->height - LINES_AROUND))
        frame->text_width = WIDTH_FOR_A_LIST;
}

void hint_display_write(const struct play *play, const struct scene *scene, struct panel *panel)
{
    const struct screen *screen = &play->screen;
    const struct hint_display *display = &play->hint_display;
    const struct hint *hint = &display->hint;
    if (is_step(display)) {
        int width = panel->rect.width, height = panel_room(panel) - (panel->lines > 0);
        struct page page = {display, screen, scene,
                            .most_earlier = MIN(display->inference, MAX(height, 0))};
        page.packed = !page_fits(&page, panel->sheet, width, height);
        page.brief = !page_fits(&page, panel->sheet, width, height);
        while (page.most_earlier > 0 && !page_fits(&page, panel->sheet, width, height))
            page.most_earlier--;
        write_page(&page, panel);
        return;
    }
    bool corrects = is_correction(display), mark = hint->outcome == HINT_MISTAKE;
    const char *text = hint->text ? hint->text : "No hint was found in time.";
    const char *offer = mark ? "take it back" : "put it back";
    if (display->stage == STAGE_AWAITED) {
        text = "Thinking… Any other key cancels.";
    } else if (corrects && display->stage == STAGE_WHERE) {
        text = mark ? "One of your marks is wrong, so nothing can be built on them."
                    : "Your notes have lost a digit that is needed.";
        offer = "show where";
    }
    panel_heading(panel, corrects ? INK_BAD : INK_HEADING, "Hint",
                  mark       ? "A mistake"
                  : corrects ? "A wrong note"
                             : NULL);
    panel_gap(panel);
    panel_text(panel, INK_PLAIN, "%s", text);
    panel_gap(panel);
    if (corrects)
        panel_offer(screen, panel, "hint", offer);
    if (mark)
        panel_offer(screen, panel, "rewind", "rewind to just before it");
    panel_offer(screen, panel, "back", "close");
}
