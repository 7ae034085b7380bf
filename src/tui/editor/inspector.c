/* Asks the solver about the draft, and shows what it finds on the board and in the panel. */
#include <inttypes.h>

#include "tui/editor/state.h"
#include "tui/widgets/legend.h"
#include "tui/widgets/step_view.h"

static struct word key_for(const struct inspector *inspector, const char *action)
{
    return controls_key(inspector->screen, action);
}

/* Returns the solver's reply on a topic, or NULL if none has come. */
static const struct answer *found(const struct inspector *inspector, enum topic topic)
{
    return inspector->findings.answers[topic];
}

/* Returns the overlay to draw. Logic and candidates need a solution, or findings are shown. */
static enum editor_overlay overlay_shown(const struct inspector *inspector)
{
    const struct answer *verdict = found(inspector, TOPIC_VERDICT);
    bool unsolved = verdict && verdict->verdict.uniqueness != VERDICT_UNIQUE &&
                    verdict->verdict.uniqueness != VERDICT_MULTIPLE;
    return overlay_deduces(inspector->overlay) && unsolved ? OVERLAY_FINDINGS : inspector->overlay;
}

static bool has_just_two(const struct inspector *inspector)
{
    const struct answer *answer = found(inspector, TOPIC_COUNT);
    return answer && answer->count.count == 2 && answer->count.end == COUNT_COMPLETE;
}

static const struct path *path_shown(const struct inspector *inspector)
{
    bool of_logic = inspector->overlay == OVERLAY_LOGIC;
    const struct answer *answer = found(inspector, of_logic ? TOPIC_LOGIC : TOPIC_PATH);
    return !answer ? NULL : of_logic ? &answer->logic.path : &answer->path;
}

const struct step *inspector_step(const struct inspector *inspector)
{
    const struct path *path = path_shown(inspector);
    return path && inspector->page != NO_PAGE ? &path->steps.items[inspector->page] : NULL;
}

const slot_value *inspector_solution(const struct inspector *inspector)
{
    const struct answer *picked = found(inspector, TOPIC_SOLUTION);
    if (findings_verdict(&inspector->findings) == VERDICT_UNIQUE)
        return found(inspector, TOPIC_VERDICT)->verdict.solutions[0];
    bool on_show = inspector->page != NO_PAGE && !inspector_step(inspector) && picked &&
                   picked->solution.outcome == OUTCOME_FOUND;
    return on_show ? picked->solution.marks : NULL;
}

const struct suggestion *inspector_suggestion(const struct inspector *inspector)
{
    const struct answer *answer = found(inspector, TOPIC_SUGGESTION);
    bool is_told = answer && !overlay_deduces(inspector->overlay) && inspector->page == NO_PAGE;
    return is_told && !placement_is_empty(&answer->suggestion.placement) ? &answer->suggestion
                                                                         : NULL;
}

static void add_certain(struct scene *scene, const slot_value *marks, enum ink ink)
{
    const struct puzzle *puzzle = scene->puzzle;
    const struct view *view = view_of(puzzle->kind);
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++)
        if (marks[slot] != UNSET && !(view->goes_unsaid && view->goes_unsaid(puzzle, marks, slot)))
            scene_mark(scene, slot, marks[slot], ink);
}

static void show_findings(const struct inspector *inspector, struct scene *scene)
{
    const struct suggestion *suggestion = inspector_suggestion(inspector);
    if (findings_verdict(&inspector->findings) == VERDICT_MULTIPLE &&
        view_of(scene->puzzle->kind)->inks_show_plainly)
        scene_add_solution(scene, scene->puzzle->intended, INK_INTENDED);
    if (has_just_two(inspector)) {
        const struct verdict *verdict = &found(inspector, TOPIC_VERDICT)->verdict;
        scene_add_solution(scene, verdict->solutions[0], INK_SHARED);
        scene_add_differences(scene, verdict->solutions[0], verdict->solutions[1]);
    } else if (found(inspector, TOPIC_SHARED)) {
        add_certain(scene, found(inspector, TOPIC_SHARED)->shared.marks, INK_SHARED);
    }
    if (suggestion) {
        const struct placement *placement = &suggestion->placement;
        /* A suggested clue is never drawn over an existing one, whose cell is flagged instead. */
        scene_flag_ids(scene, &placement->constraint.cells, FLAG_SUGGESTED);
        for (int i = 0; i < placement->count; i++) {
            if (scene->clues[placement->cells[i]] != NO_CLUE)
                scene_flag(scene, placement->cells[i], FLAG_SUGGESTED);
            else
                scene_suggest(scene, placement->cells[i], placement->clues[i]);
        }
    }
    if (found(inspector, TOPIC_SUGGESTION))
        scene_flag_ids(scene, &found(inspector, TOPIC_SUGGESTION)->undrawn, FLAG_AREA);
    scene_add_solution(scene, inspector_solution(inspector), INK_SHARED);
    if (found(inspector, TOPIC_CONFLICT))
        scene_flag_ids(scene, &found(inspector, TOPIC_CONFLICT)->conflict.ids, FLAG_FAULT);
    if (found(inspector, TOPIC_REDUNDANT))
        scene_flag_ids(scene, &found(inspector, TOPIC_REDUNDANT)->redundant.ids, FLAG_REDUNDANT);
}

static void tell_techniques(const struct path *path, struct panel *panel)
{
    for (int i = path->counts.count - 1; i >= 0; i--)
        panel_item(panel,
                   (struct tag){word_format("%3d", path->counts.items[i].steps).text, 5, INK_FAINT,
                                INK_PLAIN},
                   "%s", path->counts.items[i].technique->name);
}

/* Says whether all solutions agree on a cell or edge that the techniques could not decide. */
static bool is_out_of_reach(const struct inspector *inspector, const struct logic *logic, int slot)
{
    const struct answer *shared = found(inspector, TOPIC_SHARED);
    return shared && logic->marks[slot] == UNSET && shared->shared.marks[slot] != UNSET;
}

/* Returns the first step that is too hard for the chosen grade, or NULL. */
static const struct step *step_beyond(const struct logic *logic)
{
    return logic->path.steps.count > logic->reached ? &LIST_LAST(logic->path.steps) : NULL;
}

/* Shows a cell's candidates, unless every digit is one, so that narrowed cells stand out. */
static void note_digits(struct scene *scene, int slot, value_set digits)
{
    if (digits != value_set_of(puzzle_values(scene->puzzle)))
        scene->notes[slot] = digits;
}

static void add_logic(const struct inspector *inspector, const struct logic *logic,
                      struct scene *scene)
{
    add_certain(scene, logic->marks, INK_MARK);
    for (int slot = 0; slot < puzzle_slots(scene->puzzle); slot++) {
        if (logic->candidates)
            note_digits(scene, slot, logic->candidates[slot]);
        if (is_out_of_reach(inspector, logic, slot))
            scene_flag_slot(scene, slot, FLAG_DIFFERS);
    }
    const fact_list *next = step_beyond(logic) ? &step_beyond(logic)->argument.facts : NULL;
    for (int i = 0; next && i < next->count; i++)
        scene_flag_slot(scene, next->items[i].slot, FLAG_TARGET);
}

static void add_candidates(const struct true_candidates *candidates, struct scene *scene)
{
    for (int slot = 0; slot < puzzle_slots(scene->puzzle); slot++) {
        value_set digits = candidates->digits[slot];
        if (value_set_count(digits) == 1 && candidates->complete)
            scene_mark(scene, slot, value_set_first(digits), INK_SHARED);
        else
            note_digits(scene, slot, digits);
    }
}

static void tell_digits(const struct inspector *inspector, const char *label,
                        const value_set *digits, struct panel *panel)
{
    struct text list = {0};
    digits_spell(digits[board_slot(inspector->board)], false, &list);
    if (list.length > 0)
        panel_fact(panel, label, "%s", list.bytes);
    text_free(&list);
}

static void tell_reach(const struct inspector *inspector, const struct logic *logic,
                       struct panel *panel)
{
    const struct puzzle *puzzle = inspector->board->puzzle;
    const struct step *next = step_beyond(logic);
    int open = 0, reached = 0, unreached = 0;
    for (int slot = 0; slot < puzzle_slots(puzzle); slot++) {
        bool is_open = puzzle_given(puzzle, slot) == UNSET;
        open += is_open;
        reached += is_open && logic->marks[slot] != UNSET;
        unreached += is_out_of_reach(inspector, logic, slot);
    }
    panel_fact(panel, "Reaches", "%d of %d %s", reached, open, puzzle_slot_noun(puzzle, open));
    if (logic->candidates)
        tell_digits(inspector, "Notes", logic->candidates, panel);
    if (logic->end == CLIMB_FINISHED) {
        panel_text(panel, INK_GOOD, "That solves it.");
    } else if (logic->end == CLIMB_OUT_OF_TIME) {
        panel_text(panel, INK_WARNING, "Time ran out; it may go further.");
    } else if (next) {
        char *words =
            string_format("stalls before: %s, %s", next->name.text, grade_name(next->grade));
        legend_flag(panel, puzzle, FLAG_TARGET, words);
        free(words);
    } else {
        panel_text(panel, INK_PLAIN, "No named technique goes on.");
    }
    struct word more = word_format("%d more %s certain", unreached, unreached == 1 ? "is" : "are");
    if (unreached > 0)
        legend_flag(panel, puzzle, FLAG_DIFFERS, more.text);
}

static void tell_logic(const struct inspector *inspector, struct panel *panel)
{
    struct word key = key_for(inspector, "logic");
    panel_heading(panel, INK_HEADING, "Logic",
                  word_format("to %s (%s)", grade_name(inspector->logic_grade), key.text).text);
    if (!found(inspector, TOPIC_LOGIC))
        return;
    const struct logic *logic = &found(inspector, TOPIC_LOGIC)->logic;
    tell_reach(inspector, logic, panel);
    if (logic->path.steps.count == 0)
        return;
    panel_gap(panel);
    panel_text(panel, INK_FAINT, "%s next step, %s next hard one.",
               key_for(inspector, "show-next").text, key_for(inspector, "hard-next").text);
    tell_techniques(&logic->path, panel);
}

static void tell_candidates(const struct inspector *inspector, struct panel *panel)
{
    panel_heading(panel, INK_HEADING, "True candidates", NULL);
    if (!found(inspector, TOPIC_CANDIDATES))
        return;
    const struct true_candidates *candidates = &found(inspector, TOPIC_CANDIDATES)->candidates;
    tell_digits(inspector, "Can be", candidates->digits, panel);
    if (candidates->complete)
        panel_text(panel, INK_PLAIN, "Each is in some solution. A blank cell can be anything.");
    else
        panel_text(panel, INK_WARNING,
                   "Time ran out: each is in some solution, but there may be more.");
    panel_text(panel, INK_FAINT, "%s goes back to the findings.",
               key_for(inspector, "candidates").text);
}

void inspector_add_pattern(struct scene *scene)
{
    for (int cell = 0; cell < puzzle_cells(scene->puzzle); cell++)
        if (puzzle_in_pattern(scene->puzzle, cell))
            scene_flag(scene, cell, FLAG_AREA);
}

void inspector_add_to_scene(const struct inspector *inspector, struct scene *scene)
{
    if (inspector->screen->input) {
        scene_flag_ids(scene, &inspector->disagreements, FLAG_FAULT);
        return;
    }
    if (inspector_step(inspector)) {
        const struct step *steps = path_shown(inspector)->steps.items;
        for (int i = 0; i < inspector->page; i++) {
            const fact_list *facts = &steps[i].argument.facts;
            for (int j = 0; j < facts->count; j++)
                if (!facts->items[j].denied)
                    scene_mark(scene, facts->items[j].slot, facts->items[j].value, INK_MARK);
        }
        overlay_step(scene, &steps[inspector->page]);
        return;
    }
    enum editor_overlay overlay = overlay_shown(inspector);
    if (inspector->page != NO_PAGE)
        scene_add_solution(scene, inspector_solution(inspector), INK_MARK);
    else if (overlay == OVERLAY_LOGIC && found(inspector, TOPIC_LOGIC))
        add_logic(inspector, &found(inspector, TOPIC_LOGIC)->logic, scene);
    else if (overlay == OVERLAY_CANDIDATES && found(inspector, TOPIC_CANDIDATES))
        add_candidates(&found(inspector, TOPIC_CANDIDATES)->candidates, scene);
    else if (overlay == OVERLAY_FINDINGS)
        show_findings(inspector, scene);
    else if (inspector->overlay == OVERLAY_INTENDED)
        scene_add_solution(scene, scene->puzzle->intended, INK_INTENDED);
    inspector_add_pattern(scene);
    int_list unpaired = puzzle_wanted_cells(scene->puzzle);
    scene_flag_ids(scene, &unpaired, FLAG_AREA);
    scene_flag_ids(scene, &inspector->disagreements, FLAG_FAULT);
    LIST_FREE(unpaired);
}

enum { CLUES_NAMED = 8 };

static void tell_clues(const struct inspector *inspector, struct panel *panel, enum flag flag,
                       const int_list *ids, const char *what)
{
    const struct puzzle *puzzle = inspector->board->puzzle;
    struct text text = {0};
    text_format(&text, "%d %s%s %s", ids->count, puzzle->kind->clue_noun, plural(ids->count), what);
    if (ids->count <= CLUES_NAMED) {
        text_add(&text, ": ");
        clue_ids_spell(puzzle, ids->items, ids->count, &text);
    }
    legend_flag(panel, puzzle, flag, text_string(&text));
    text_free(&text);
}

/* Explains a puzzle that has no solution even with all its clues removed. */
static void tell_structure(const struct puzzle *puzzle, struct panel *panel)
{
    struct puzzle *bare = puzzle_without_clues(puzzle);
    int_list ids = puzzle_constraint_ids(bare);
    struct text text = {0};
    text_add(&text, bare->regions ? "with these regions" : "of this size");
    if (ids.count > 0)
        text_add(&text, ids.count <= CLUES_NAMED ? " under " : " under these rules");
    if (ids.count <= CLUES_NAMED)
        clue_ids_spell(bare, ids.items, ids.count, &text);
    panel_text(panel, INK_PLAIN, "A board %s cannot be filled, whatever its clues.", text.bytes);
    text_free(&text);
    LIST_FREE(ids);
    puzzle_free(bare);
}

static void tell_conflict(const struct inspector *inspector, struct panel *panel)
{
    const struct answer *answer = found(inspector, TOPIC_CONFLICT);
    const int_list *ids = &answer->conflict.ids;
    if (ids->count == 0) {
        tell_structure(inspector->board->puzzle, panel);
        return;
    }
    tell_clues(inspector, panel, FLAG_FAULT, ids,
               ids->count == 1 ? "that cannot be satisfied" : "in conflict");
    panel_gap(panel);
    if (!answer->conflict.complete)
        panel_text(panel, INK_FAINT, "Time ran out, so some of these may be blameless.");
    else if (ids->count > 1)
        panel_text(panel, INK_PLAIN, "Take any one away, and the rest of them can be satisfied.");
}

/* Writes which values the cursor's cell can have. With only two values, either is possible unless
 * all solutions agree, so only digits need a separate query to the solver. */
static void tell_possible(const struct inspector *inspector, struct panel *panel)
{
    const struct puzzle *puzzle = inspector->board->puzzle;
    const struct answer *possible = found(inspector, TOPIC_POSSIBLE);
    const struct answer *shared = found(inspector, TOPIC_SHARED);
    const struct view *view = view_of(puzzle->kind);
    int cell = inspector->board->cursor;
    bool digits = puzzle->kind->values == VALUES_DIGITS;
    if (!(digits ? possible : shared))
        return;
    struct text text = {0};
    if (digits)
        digits_spell(possible->possible.values, false, &text);
    else if (view->spell_shared)
        view->spell_shared(puzzle, shared->shared.marks, cell, &text);
    else if (shared->shared.marks[cell] == UNSET)
        text_format(&text, "%s or %s", value_name(puzzle, 1).text, value_name(puzzle, 0).text);
    else
        text_add(&text, value_name(puzzle, shared->shared.marks[cell]).text);
    bool complete = digits ? possible->possible.complete : shared->shared.complete;
    panel_fact(panel, "Can be", "%s%s", text_string(&text), complete ? "" : " (time ran out)");
    text_free(&text);
}

static struct word clue_in_words(const struct puzzle *puzzle, clue_value clue)
{
    for (const struct clue_key *key = puzzle->kind->clue_keys; key && key->action; key++)
        if (key->clue == clue)
            return word_format("%s", key->words);
    return clue_name(puzzle, clue);
}

/* Returns a clue's short symbol, for lists of suggestions where full names would be too long. */
static struct word clue_sign(const struct puzzle *puzzle, clue_value clue)
{
    for (const struct clue_key *key = puzzle->kind->clue_keys; key && key->action; key++)
        if (key->clue == clue)
            return word_format("%s", key->sign);
    return clue_name(puzzle, clue);
}

static const char *why_no_suggestion(const struct inspector *inspector, const struct answer *answer)
{
    const struct puzzle *puzzle = inspector->board->puzzle;
    if (inspector->disagreements.count > 0)
        return "None, until clues and answer agree.";
    if (answer->undrawn.count > 0)
        return "None, until your answer is finished.";
    if (!answer->suggestion.complete)
        return "None was found in time.";
    if (!kind_allows_blanks(puzzle->kind) && puzzle->filler)
        return "None was found that helps and spares the clues that you typed.";
    if (puzzle->symmetry != SYMMETRY_NONE)
        return "None was found that helps and keeps the pattern.";
    return puzzle->intended ? "None was found that helps and suits your answer."
                            : "None was found that helps by itself.";
}

static void tell_placement(const struct inspector *inspector, const struct suggestion *suggestion,
                           struct panel *panel)
{
    const struct puzzle *puzzle = inspector->board->puzzle;
    bool several = suggestion->placement.count > 1;
    const char *ending = several ? "" : "s";
    struct text text = {0};
    placement_spell(&suggestion->placement, puzzle, several ? clue_sign : clue_in_words, &text);
    if (suggestion->unique)
        text_format(&text, " leave%s one solution.", ending);
    else if (suggestion->settled ==
             marks_count(puzzle, found(inspector, TOPIC_SHARED)->shared.marks))
        text_format(&text, " rule%s some solutions out.", ending);
    else
        text_format(&text, " make%s %d%s of the %s certain.", ending, suggestion->settled,
                    suggestion->complete ? "" : "+", puzzle_slot_noun(puzzle, 2));
    legend_flag(panel, puzzle, FLAG_SUGGESTED, text.bytes);
    panel_text(panel, INK_FAINT, "%s places %s.", key_for(inspector, "accept").text,
               several ? "them" : "it");
    text_free(&text);
}

static void tell_suggestion(const struct inspector *inspector, struct panel *panel)
{
    const struct answer *answer = found(inspector, TOPIC_SUGGESTION);
    const struct puzzle *puzzle = inspector->board->puzzle;
    if (answer->undrawn.count > 0) {
        struct text text = {0};
        undrawn_spell(puzzle, &answer->undrawn, &text);
        text_format(&text, " in your answer, whatever the %ss.", puzzle->kind->clue_noun);
        panel_gap(panel);
        legend_flag(panel, puzzle, FLAG_AREA, text.bytes);
        text_free(&text);
    }
    panel_heading(panel, INK_HEADING, "Suggested clue", NULL);
    if (inspector_suggestion(inspector))
        tell_placement(inspector, &answer->suggestion, panel);
    else
        panel_text(panel, INK_PLAIN, "%s", why_no_suggestion(inspector, answer));
}

static struct word count_name(const struct inspector *inspector)
{
    const struct answer *answer = found(inspector, TOPIC_COUNT);
    if (!answer || answer->count.end == COUNT_OUT_OF_TIME)
        return word_format("at least %" PRIu64, MAX(answer ? answer->count.count : 0, 2));
    return word_format("%s%" PRIu64, answer->count.end == COUNT_AT_LIMIT ? "over " : "",
                       answer->count.count);
}

static void tell_several(const struct inspector *inspector, struct panel *panel)
{
    const struct puzzle *puzzle = inspector->board->puzzle;
    const struct kind *kind = puzzle->kind;
    const struct answer *shared = found(inspector, TOPIC_SHARED);
    panel_fact(panel, "Count", "%s (%s)", count_name(inspector).text,
               key_for(inspector, "show-next").text);
    if (shared)
        panel_fact(panel, "Certain", "%d%s of %d %s", marks_count(puzzle, shared->shared.marks),
                   shared->shared.complete ? "" : "+", puzzle_slots(puzzle),
                   puzzle_slot_noun(puzzle, 2));
    tell_possible(inspector, panel);
    if (inspector->overlay == OVERLAY_FINDINGS) {
        panel_gap(panel);
        legend_ink(panel, puzzle, INK_SHARED, "in every solution");
        if (view_of(kind)->inks_show_plainly && puzzle->intended)
            legend_ink(panel, puzzle, INK_INTENDED, "in your answer");
        if (has_just_two(inspector)) {
            legend_ink(panel, puzzle, INK_FIRST, "only in solution A");
            legend_ink(panel, puzzle, INK_SECOND, "only in solution B");
        }
    }
    if (found(inspector, TOPIC_SUGGESTION))
        tell_suggestion(inspector, panel);
}

static void tell_redundant(const struct inspector *inspector, struct panel *panel)
{
    const struct clue_set *redundant = &found(inspector, TOPIC_REDUNDANT)->redundant;
    bool by_orbits = inspector->board->puzzle->symmetry != SYMMETRY_NONE;
    const char *each = by_orbits ? "redundant, each with its partners" : "redundant, each alone";
    if (redundant->ids.count > 0)
        tell_clues(inspector, panel, FLAG_REDUNDANT, &redundant->ids,
                   redundant->ids.count == 1 ? "redundant" : each);
    if (!redundant->complete)
        panel_text(panel, INK_FAINT, "Time ran out before all were tried for redundancy.");
    else if (redundant->ids.count == 0)
        panel_text(panel, INK_PLAIN, "No %s is redundant%s.", inspector->screen->kind->clue_noun,
                   by_orbits ? " with its partners" : "");
}

static void tell_path(const struct inspector *inspector, struct panel *panel)
{
    const struct path *path = &found(inspector, TOPIC_PATH)->path;
    bool graded = path->grade != GRADE_NONE;
    struct word grade =
        word_format("%s, %d.%d", grade_name(path->grade), path->rating / 10, path->rating % 10);
    if (path->steps.count == 0 && path->end == PATH_SOLVED)
        return;
    panel_heading(panel, INK_HEADING, "Grade", graded ? grade.text : "not found in time");
    panel_text(panel, INK_FAINT, "%s walks the %d step%s.", key_for(inspector, "show-next").text,
               path->steps.count, plural(path->steps.count));
    tell_techniques(path, panel);
}

void inspector_write_findings(const struct inspector *inspector, struct panel *panel)
{
    enum uniqueness verdict = findings_verdict(&inspector->findings);
    const struct answer *judged = found(inspector, TOPIC_VERDICT);
    if (overlay_deduces(overlay_shown(inspector))) {
        (inspector->overlay == OVERLAY_LOGIC ? tell_logic : tell_candidates)(inspector, panel);
        return;
    }
    if (verdict != VERDICT_MULTIPLE)
        panel_gap(panel);
    if (verdict == VERDICT_UNKNOWN && judged && !judged->verdict.partly_read)
        panel_text(panel, INK_PLAIN, "Time ran out. More clues will make the search shorter.");
    if (verdict == VERDICT_NONE && found(inspector, TOPIC_CONFLICT))
        tell_conflict(inspector, panel);
    if (verdict == VERDICT_MULTIPLE)
        tell_several(inspector, panel);
    if (found(inspector, TOPIC_REDUNDANT))
        tell_redundant(inspector, panel);
    if (found(inspector, TOPIC_PATH))
        tell_path(inspector, panel);
}

void inspector_write_page(const struct inspector *inspector, const struct scene *scene,
                          struct panel *panel)
{
    const struct step *step = inspector_step(inspector);
    if (step) {
        struct word heading =
            word_format("Step %d of %d", inspector->page + 1, path_shown(inspector)->steps.count);
        panel_heading(panel, INK_HEADING, heading.text, step->name.text);
        step_text_write(step, true, panel);
        panel_gap(panel);
        legend_add_hint(&(struct legend){.panel = panel}, scene);
    } else {
        panel_text(panel, INK_PLAIN, "Solution %d of %s.", inspector->page + 1,
                   count_name(inspector).text);
        if (found(inspector, TOPIC_SOLUTION) && !inspector_solution(inspector))
            panel_text(panel, INK_WARNING, "It was not found in time.");
        else
            panel_text(panel, INK_FAINT, "%s makes it your answer.",
                       key_for(inspector, "adopt-answer").text);
    }
    panel_gap(panel);
    struct word leaps =
        word_format("%s next hard, %s hardest, ", key_for(inspector, "hard-next").text,
                    key_for(inspector, "hardest").text);
    panel_text(panel, INK_FAINT, "%s next, %s previous, %s%s closes.",
               key_for(inspector, "show-next").text, key_for(inspector, "show-previous").text,
               step ? leaps.text : "", key_for(inspector, "back").text);
}

struct tag inspector_status(const struct inspector *inspector)
{
    static const struct tag statuses[] = {
        [VERDICT_UNKNOWN] = {.text = "Unknown", .ink = INK_WARNING},
        [VERDICT_NONE] = {.text = "No solution", .ink = INK_BAD},
        [VERDICT_UNIQUE] = {.text = "Unique", .ink = INK_GOOD},
        [VERDICT_MULTIPLE] = {.text = "2+ solutions", .ink = INK_WARNING},
    };
    return found(inspector, TOPIC_VERDICT) ? statuses[findings_verdict(&inspector->findings)]
                                           : (struct tag){.text = "Checking", .ink = INK_FAINT};
}

void inspector_write_verdict(const struct inspector *inspector, struct panel *panel)
{
    struct tag status = inspector_status(inspector);
    panel_heading(panel, status.ink, "Verdict", status.text);
    const struct answer *answer = found(inspector, TOPIC_VERDICT);
    const struct puzzle *puzzle = inspector->board->puzzle;
    if (answer && verdict_is_withheld(&answer->verdict)) {
        struct text why = {0};
        verdict_spell_withheld(puzzle, answer->verdict.as_read, &why);
        panel_text(panel, INK_WARNING, "%s", text_string(&why));
        text_free(&why);
        if (puzzle->kind->constraint_types)
            panel_offer(inspector->screen, panel, "add-constraint", "state a missing rule");
        panel_offer(inspector->screen, panel, "all-rules-stated", "no rule is missing");
    } else if (puzzle->rules || puzzle->unread) {
        panel_text(panel, INK_FAINT, "%s is not checked.",
                   puzzle->unread ? "What was not read" : "The rules' text");
    }
    panel_gap(panel);
}

void inspector_write_disagreements(const struct inspector *inspector, struct panel *panel)
{
    if (inspector->disagreements.count == 0)
        return;
    tell_clues(inspector, panel, FLAG_FAULT, &inspector->disagreements, "at odds with your answer");
    panel_gap(panel);
}

/* Says whether turning the page steps through solutions, rather than through solving steps. */
static bool turns_solutions(const struct inspector *inspector)
{
    return findings_verdict(&inspector->findings) == VERDICT_MULTIPLE &&
           inspector->overlay != OVERLAY_LOGIC;
}

static void show_page(struct inspector *inspector, int page)
{
    inspector->page = page;
    if (turns_solutions(inspector)) {
        findings_pick_solution(&inspector->findings, page);
    } else {
        int slot = inspector_step(inspector)->argument.facts.items[0].slot;
        board_go(inspector->board, puzzle_slot_cells(inspector->board->puzzle, slot).first);
    }
}

void inspector_turn_page(struct screen *screen, int by)
{
    struct inspector *inspector = inspector_of(screen);
    const struct answer *solutions = found(inspector, TOPIC_COUNT);
    int count = path_shown(inspector) ? path_shown(inspector)->steps.count : 0;
    if (turns_solutions(inspector))
        count = solutions ? MAX((int)solutions->count.count, 2) : 2;
    if (count > 0)
        show_page(inspector, (MAX(inspector->page, by > 0 ? NO_PAGE : 0) + by + count) % count);
}

void inspector_leap(struct screen *screen, int by)
{
    inspector_of(screen)->leap = by;
}

static void show_overlay(struct inspector *inspector, enum editor_overlay overlay)
{
    inspector->overlay = overlay;
    inspector->page = NO_PAGE;
}

/* Jumps to a hard step once the path is known. Several solutions need the logic overlay's path. */
static void finish_leap(struct inspector *inspector)
{
    if (inspector->leap && turns_solutions(inspector))
        show_overlay(inspector, OVERLAY_LOGIC);
    const struct path *path = path_shown(inspector);
    if (!inspector->leap || !path)
        return;
    int from = MAX(inspector->page, inspector->leap > 0 ? NO_PAGE : 0);
    if (path->steps.count > 0)
        show_page(inspector, path_next_hard_step(path, from, inspector->leap));
    inspector->leap = 0;
}

/* Cycles the logic overlay: each press allows one harder grade, and after expert it turns off. */
void inspector_switch_logic(struct screen *screen, NO_ARGUMENT)
{
    struct inspector *inspector = inspector_of(screen);
    bool shown = inspector->overlay == OVERLAY_LOGIC,
         last = shown && inspector->logic_grade == GRADE_EXPERT;
    if (shown)
        inspector->logic_grade = last ? GRADE_EASY : inspector->logic_grade + 1;
    show_overlay(inspector, last ? OVERLAY_FINDINGS : OVERLAY_LOGIC);
}

void inspector_switch_overlay(struct screen *screen, NO_ARGUMENT)
{
    struct inspector *inspector = inspector_of(screen);
    static const char *const names[] = {"what the solver finds", "your answer", "the clues alone"};
    if (inspector->overlay == OVERLAY_LOGIC)
        inspector->page = NO_PAGE;
    do
        inspector->overlay =
            inspector->overlay >= OVERLAY_NOTHING ? OVERLAY_FINDINGS : inspector->overlay + 1;
    while (inspector->overlay == OVERLAY_INTENDED && !inspector->board->puzzle->intended);
    app_notify(inspector->screen->app, INK_FAINT, "Showing %s.", names[inspector->overlay]);
}

void inspector_switch_candidates(struct screen *screen, NO_ARGUMENT)
{
    bool shown = inspector_of(screen)->overlay == OVERLAY_CANDIDATES;
    show_overlay(inspector_of(screen), shown ? OVERLAY_FINDINGS : OVERLAY_CANDIDATES);
}

void inspector_follow(struct inspector *inspector)
{
    bool digits = kind_takes_notes(inspector->screen->kind);
    finish_leap(inspector);
    if (inspector->overlay == OVERLAY_CANDIDATES && !digits)
        inspector->overlay = OVERLAY_FINDINGS;
    enum grade grade = inspector->overlay == OVERLAY_LOGIC ? inspector->logic_grade : GRADE_NONE;
    findings_wish(&inspector->findings,
                  (struct wishes){grade, inspector->overlay == OVERLAY_CANDIDATES});
    if (digits)
        findings_look_at(&inspector->findings, board_slot(inspector->board));
}

void inspector_restart(struct inspector *inspector)
{
    findings_start(&inspector->findings, inspector->board->puzzle);
    LIST_FREE(inspector->disagreements);
    inspector->disagreements = diagnose_disagreements(inspector->board->puzzle);
    inspector->page = NO_PAGE;
}
