#include "tui/widgets/step_view.h"

#include <string.h>

#include "puzzle/kind.h"
#include "views/view.h"

/* Readies a scene for a hint. The player's trial marks become ordinary ones, or they would look
 * like the hint's own assumptions. */
static void prepare(struct scene *scene, const struct step *step)
{
    for (int slot = 0, slots = puzzle_slots(scene->puzzle); slot < slots; slot++)
        if (scene->inks[slot] == INK_TRIAL)
            scene->inks[slot] = INK_MARK;
    for (int i = 0; i < step->notes.count; i++)
        scene->notes[step->notes.items[i].slot] = step->notes.items[i].digits;
}

/* Draws what a step concludes. Where the opposite is already drawn as an assumption, the assumption
 * stays, because the rest of the picture follows from it. */
static void overlay_conclusions(struct scene *scene, const fact_list *facts)
{
    for (int i = 0; i < facts->count; i++) {
        struct fact fact = facts->items[i];
        if (fact.denied) {
            scene->hint_marks[fact.slot].removed |= value_bit(fact.value);
            continue;
        }
        bool opposed = scene->inks[fact.slot] == INK_TRIAL && scene->marks[fact.slot] != fact.value;
        if (!kind_takes_numbers(scene->puzzle->kind) && !opposed)
            scene_mark(scene, fact.slot, fact.value, INK_HINT);
        if (opposed || !view_of(scene->puzzle->kind)->inks_show_plainly)
            scene_flag_slot(scene, fact.slot, FLAG_TARGET);
    }
}

/* Says whether a cell already has a hint's mark in it, and so needs no brackets. */
static bool speaks_for_itself(const struct scene *scene, int cell)
{
    for (int part = 0; cell < puzzle_cells(scene->puzzle) && part < puzzle_parts(scene->puzzle);
         part++) {
        int slot = puzzle_slot_in(scene->puzzle, cell, part);
        if (hint_marks_digits(scene->hint_marks[slot]) || scene->inks[slot] == INK_TRIAL)
            return true;
    }
    return false;
}

static void overlay_cells(struct scene *scene, const struct argument *argument)
{
    const int_list *cells = &argument->cells;
    scene_flag_corners(scene, &argument->annotations, FLAG_SUPPORT);
    for (int i = 0; i < cells->count; i++)
        if (!speaks_for_itself(scene, cells->items[i]))
            scene_flag(scene, cells->items[i], FLAG_SUPPORT);
}

/* Draws the marks that a step relies on. Lines that play no part are drawn thin, so that those
 * which do stand out without colour. A step that shows notes flags no cells, lest it bury the
 * notes. */
static void overlay_grounds(struct scene *scene, const struct step *step, const fact_list *grounds)
{
    bool has_lines = view_of(scene->puzzle->kind)->inks_show_plainly;
    if (has_lines ? step->grade <= GRADE_EASY : step->notes.count > 0)
        return;
    for (int slot = 0, slots = puzzle_slots(scene->puzzle); has_lines && slot < slots; slot++)
        if (scene->inks[slot] == INK_MARK)
            scene->inks[slot] = INK_SETTLED;
    for (int i = 0; i < grounds->count; i++) {
        struct fact ground = grounds->items[i];
        int cell = puzzle_slot_cells(scene->puzzle, ground.slot).first;
        if (has_lines) {
            if (scene->inks[ground.slot] == INK_SETTLED)
                scene->inks[ground.slot] = INK_FOCUS;
        } else if (!ground.denied && !speaks_for_itself(scene, cell)) {
            scene_flag(scene, cell, FLAG_SUPPORT);
        } else if (ground.denied && scene->flags[cell] < FLAG_EXCLUDED) {
            scene_flag(scene, cell, FLAG_EXCLUDED); /* Its cross takes the place of the notes. */
            scene->notes[ground.slot] = 0;
        }
    }
}

/* Draws the marks that an inference assumes. If it is numbered, its highlighted region replaces any
 * earlier one, because two would run together. */
static void overlay_suppositions(struct scene *scene, const struct argument *argument, int number)
{
    for (int i = 0; i < argument->facts.count; i++)
        scene_suppose(scene, argument->facts.items[i], number);
    for (int i = 0, cells = 0; i < argument->annotations.count; i++) {
        struct annotation annotation = argument->annotations.items[i];
        if (annotation.type == ANNOTATION_MARK)
            scene_suppose(scene, annotation.mark, 0);
        if (annotation.type == ANNOTATION_REGION && number > 0) {
            scene->region.count = cells++;
            LIST_PUSH(scene->region, annotation.cell);
        }
    }
}

/* Marks a contradiction. If it names no cell, as when a digit fits nowhere, candidates are used. */
static void overlay_contradiction(struct scene *scene, const struct argument *argument)
{
    scene_flag_ids(scene, &argument->cells, FLAG_FAULT);
    scene_flag_corners(scene, &argument->annotations, FLAG_FAULT);
    for (int i = 0; argument->cells.count == 0 && i < argument->annotations.count; i++)
        if (argument->annotations.items[i].type == ANNOTATION_MARK)
            scene_flag_slot(scene, argument->annotations.items[i].mark.slot, FLAG_FAULT);
}

/* Appends a fact to a chain, or returns false if it cannot come next: links are alternately false
 * and true, and each shares its cell or its digit with the one before. */
static bool extend_chain(fact_list *chain, struct fact fact)
{
    struct fact last = chain->count > 0 ? LIST_LAST(*chain) : fact;
    if (fact.denied != (chain->count % 2 == 0) ||
        (fact.slot != last.slot && fact.value != last.value))
        return false;
    LIST_PUSH(*chain, fact);
    return true;
}

/* Records the links of a trial up to an inference, if they form a chain, for arrows to join. */
static void overlay_chain(struct scene *scene, const struct step *step, int last)
{
    bool linked = kind_takes_notes(scene->puzzle->kind);
    for (int i = 0; linked && i <= last && step->inferences.items[i].depth == 1; i++) {
        const struct argument *argument = &step->inferences.items[i].argument;
        for (int j = 0; linked && j < argument->annotations.count; j++)
            if (argument->annotations.items[j].type == ANNOTATION_MARK)
                linked = extend_chain(&scene->chain, argument->annotations.items[j].mark);
        for (int j = 0; linked && j < argument->facts.count; j++)
            linked = extend_chain(&scene->chain, argument->facts.items[j]);
    }
    if (!linked)
        scene->chain.count = 0;
}

/* Draws an inference and those before it, except any from a nested trial that has ended. In a long
 * trial only the latest are numbered. */
static void overlay_trial(struct scene *scene, const struct step *step, int last)
{
    const struct inference *inferences = step->inferences.items;
    int_list standing = {0};
    for (int i = 0; i <= last; i++) {
        while (standing.count > 0 && inferences[LIST_LAST(standing)].depth > inferences[i].depth)
            standing.count--;
        LIST_PUSH(standing, i);
    }
    for (int i = 0; i < standing.count; i++) {
        int index = standing.items[i];
        bool recent = standing.count - i < MOST_TOLD_WHOLE;
        overlay_suppositions(scene, &inferences[index].argument, recent ? index + 1 : 0);
    }
    LIST_FREE(standing);
    overlay_chain(scene, step, last);
    if (inferences[last].role == INFERENCE_CONTRADICTS)
        overlay_contradiction(scene, &inferences[last].argument);
}

/* Adds a cell, or the two beside an edge, to an area to scroll into view and to the wider areas. */
static void light(struct scene *scene, struct ends cells, int spotlight)
{
    for (int i = 0; i < 2 * (spotlight + 1); i++) {
        struct bounds *bounds = &scene->spotlights[i / 2];
        int cell = i % 2 ? cells.second : cells.first;
        int row = grid_row(scene->puzzle->size, cell),
            column = grid_column(scene->puzzle->size, cell);
        if (!bounds->any)
            *bounds = (struct bounds){true, row, column, row, column};
        *bounds = (struct bounds){true, MIN(bounds->top, row), MIN(bounds->left, column),
                                  MAX(bounds->bottom, row), MAX(bounds->right, column)};
    }
}

static void aim_spotlights(struct scene *scene, const struct argument *result)
{
    const struct puzzle *puzzle = scene->puzzle;
    if (result->facts.count > 0)
        light(scene, puzzle_slot_cells(puzzle, result->facts.items[0].slot), SPOTLIGHT_RESULT);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (scene->flags[cell] >= FLAG_EXCLUDED)
            light(scene, (struct ends){cell, cell},
                  scene->flags[cell] > FLAG_SUPPORT ? SPOTLIGHT_REASONING : SPOTLIGHT_ALL);
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++) {
        enum ink ink = scene->inks[slot];
        if (hint_marks_digits(scene->hint_marks[slot]) || ink == INK_TRIAL || ink == INK_HINT)
            light(scene, puzzle_slot_cells(puzzle, slot), SPOTLIGHT_REASONING);
        else if (ink == INK_FOCUS)
            light(scene, puzzle_slot_cells(puzzle, slot), SPOTLIGHT_ALL);
    }
}

/* Where a step removes several candidates that the player never noted, shows the remaining
 * candidates instead. They are drawn as part of the pattern if the step mentions the cell. */
static void show_what_remains(struct scene *scene, const struct step *step,
                              const value_set *written)
{
    for (int slot = 0, slots = puzzle_slots(scene->puzzle); slot < slots; slot++) {
        struct hint_marks *marks = &scene->hint_marks[slot];
        if (value_set_count(marks->removed & ~written[slot]) < 2)
            continue;
        scene->notes[slot] &= ~marks->removed;
        bool named = list_has(&step->argument.cells, puzzle_slot_cells(scene->puzzle, slot).first);
        marks->pattern = named ? scene->notes[slot] : marks->pattern & ~marks->removed;
        marks->removed = 0;
    }
}

/* Draws a whole step. The mark that a trial concludes is left out, because the trial's first
 * assumption, which is its opposite, is drawn in the same place. */
void overlay_step(struct scene *scene, const struct step *step)
{
    value_set *written = CLONE(scene->notes, puzzle_slots(scene->puzzle));
    prepare(scene, step);
    if (step_has_trial(step)) {
        bool whole = step->inferences.count <= MOST_TOLD_WHOLE;
        overlay_trial(scene, step, whole ? step->inferences.count - 2 : 0);
        if (whole)
            overlay_grounds(scene, step, &step->argument.grounds);
        if (step->argument.facts.items[0].denied)
            overlay_conclusions(scene, &step->argument.facts);
    } else {
        scene_annotate(scene, &step->argument.annotations);
        overlay_conclusions(scene, &step->argument.facts);
        overlay_cells(scene, &step->argument);
        overlay_grounds(scene, step, &step->argument.grounds);
    }
    aim_spotlights(scene, &step->argument);
    show_what_remains(scene, step, written);
    free(written);
}

void overlay_inference(struct scene *scene, const struct step *step, int index)
{
    const struct inference *now = &step->inferences.items[index];
    const struct argument *argument = &now->argument;
    prepare(scene, step);
    if (now->depth == 0) {
        if (argument->facts.items[0].denied)
            overlay_trial(scene, step, index - 1);
        overlay_conclusions(scene, &argument->facts);
    } else {
        overlay_trial(scene, step, index);
        overlay_cells(scene, argument);
        overlay_grounds(scene, step, &argument->grounds);
    }
    aim_spotlights(scene, argument);
}

/* Writes one inference with its number. A contradiction is labelled "!", as on the board. */
static void write_inference(const struct step *step, int index, bool brief, struct panel *panel)
{
    const struct inference *inference = &step->inferences.items[index];
    if (inference->depth == 0) {
        panel_text(panel, INK_HEADING, "%s", inference->argument.text);
        return;
    }
    bool breaks = inference->role == INFERENCE_CONTRADICTS;
    struct word label = breaks ? word_format("!") : word_number(index + 1);
    int width = (int)strlen(word_number(step->inferences.count - 2).text) + inference->depth;
    panel_item(panel,
               (struct tag){label.text, width, breaks ? INK_BRACKET : INK_STEP,
                            breaks ? INK_FAULT : INK_PLAIN},
               "%s", brief ? inference->brief : inference->argument.text);
}

void step_text_write(const struct step *step, bool brief, struct panel *panel)
{
    if (!step_has_trial(step) || step->inferences.count > MOST_TOLD_WHOLE) {
        panel_text(panel, INK_PLAIN, "%s", step->argument.text);
        return;
    }
    for (int i = 0; i < step->inferences.count; i++)
        write_inference(step, i, brief, panel);
}

void step_text_write_inference(const struct step *step, int index, int most_earlier,
                               struct panel *panel)
{
    for (int i = MAX(index - most_earlier, 0); i <= index; i++)
        write_inference(step, i, i < index, panel);
}
