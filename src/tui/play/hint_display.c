#include "tui/play/hint_display.h"

#include "puzzle/kind.h"
#include "puzzle/names.h"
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

bool hint_display_has_move(const struct hint_display *display)
{
    return is_step(display) || is_correction(display);
}

bool hint_display_has_chain(const struct hint_display *display)
{
    return is_step(display) && step_has_trial(&display->hint.step);
}

bool hint_display_has_more_steps(const struct hint_display *display)
{
    return is_step(display) && display->hint.proof.count > 1;
}

/* The slot that the hint's steps lead to. */
static int goal_slot(const struct hint *hint)
{
    return LIST_LAST(hint->proof).argument.facts.items[0].slot;
}

int hint_display_cell(const struct hint_display *display, const struct puzzle *puzzle)
{
    if (is_correction(display) && display->stage == STAGE_REASON)
        return puzzle_slot_cells(puzzle, display->hint.slot).first;
    const struct step *step = &display->hint.step;
    const fact_list *facts = display->inference
                                 ? &step->inferences.items[display->inference - 1].argument.facts
                                 : &step->argument.facts;
    return facts->count > 0 ? puzzle_slot_cells(puzzle, facts->items[0].slot).first : NOWHERE;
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

/* A step to be written. To save room, `packed` is tried first, then `brief`, then a smaller
 * `most_earlier`. */
struct page {
    const struct hint_display *display;
    const struct screen *screen;
    const struct scene *scene;
    bool packed; /* No gaps, and several keys and marks to a line. */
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
    if (!awaits && hint_display_has_chain(display))
        add_key(&keys, page, "walk-on", display->inference ? "go on" : "go step by step", "walk");
    if (hint_display_has_more_steps(display))
        add_key(&keys, page, "play-on", "play every step", "play all");
    add_key(&keys, page, "lesson", "read the lesson", "lesson");
    if (!page->packed)
        add_key(&keys, page, "back", "close", "close");
}

/* Says where to look and, in a puzzle of digits, how far off the next one is. */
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

/* An elimination says what it is for, since a player may see others that look easier. */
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

/* A trial always asks for the same width, so that the board stays still while the player steps
 * through it. */
void hint_display_make_room(const struct hint_display *display, const struct screen *screen,
                            const struct scene *scene, struct frame *frame)
{
    enum { WIDTH_FOR_A_LIST = 29, LINES_AROUND = 6 };
    struct page page = {display, screen, scene, .packed = true};
    if (!is_step(display) || display->stage != STAGE_REASON)
        return;
    if (hint_display_has_chain(display) ||
        !page_fits(&page, frame->sheet, LEAST_TEXT_WIDTH, frame->sheet->height - LINES_AROUND))
        frame->text_width = WIDTH_FOR_A_LIST;
}

void hint_display_write(const struct hint_display *display, const struct screen *screen,
                        const struct scene *scene, struct panel *panel)
{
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
