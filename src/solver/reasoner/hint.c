#include "solver/hint.h"

#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "puzzle/partly_read.h"
#include "puzzle/rules.h"
#include "solver/reasoner/internal.h"
#include "solver/verdict.h"

/* How much work, a few milliseconds' worth, the techniques may do before a search checks that any
 * move is forced at all. */
enum { WORK_BEFORE_SEARCH = 1000 * 1000 };

struct hint_request {
    struct reasoner *reasoner;
    struct solver *solver;
    const struct puzzle *puzzle;
    const struct position *position;
    enum hint_reach reach;
    const struct budget *budget;
    slot_value *solution; /* A solution that agrees with the player's marks. */
    value_set *noted;     /* For each cell, the digits that the player's own notes rule out. */
    bool partly_read;
    bool is_stated; /* Some rules are unread, so `solution` is the one that the file states. */
};

/* Makes a hint of `finding`, followed by a warning that some of the rules were not read. */
static struct hint partly_read_hint(const struct puzzle *puzzle, const char *finding)
{
    struct text text = {0};
    text_format(&text, "%s The puzzle is partly read: ", finding);
    puzzle_spell_unread(puzzle, &text);
    text_add(&text, ".");
    return (struct hint){HINT_UNKNOWN, text_release(&text), NOWHERE, .value = UNSET};
}

/* Makes a hint that is only a message. If some rules are unread, the message claims less. */
static struct hint plain_hint(const struct hint_request *request, enum hint_outcome outcome)
{
    static const char *const texts[] = {
        [HINT_UNKNOWN] = "No hint was found in the time allowed.",
        [HINT_NO_SOLUTION] = "This puzzle has no solution, whatever is played.",
        [HINT_SOLVED] = "The puzzle is solved.",
        [HINT_NOTHING_FORCED] = "Nothing is forced: the solutions that remain share no move.",
    };
    if (request->partly_read && outcome == HINT_NO_SOLUTION)
        return partly_read_hint(request->puzzle, "The rules that were read allow no grid.");
    if (request->partly_read && outcome == HINT_NOTHING_FORCED)
        return partly_read_hint(request->puzzle, "The rules that were read force nothing more.");
    return (struct hint){outcome, string_copy(texts[outcome]), NOWHERE, .value = UNSET};
}

/* Makes a hint that points out a wrong mark or, if the cell has no mark, its wrong notes. */
static struct hint correction(const struct hint_request *request, int slot)
{
    bool is_mark = request->position->marks[slot] != UNSET;
    slot_value value = is_mark ? request->position->marks[slot] : request->solution[slot];
    char *text = string_format(
        is_mark ? "Marking %s as %s was a mistake: no solution follows from it."
                : "The notes of %s leave out %s, and no solution fits the rest.",
        slot_name(request->puzzle, slot).text, value_name(request->puzzle, value).text);
    return (struct hint){is_mark ? HINT_MISTAKE : HINT_WRONG_NOTE, text, slot, .value = value};
}

/* Returns the digits that the player's notes rule out of an empty cell. */
static value_set ruled_out(const struct hint_request *request, int slot)
{
    const struct position *position = request->position;
    if (!kind_takes_notes(request->puzzle->kind) || position->marks[slot] != UNSET)
        return 0;
    if (!position->notes_complete[slot])
        return request->noted[slot];
    return value_set_of(puzzle_values(request->puzzle)) & ~position->notes[slot];
}

/* Loads the puzzle into the solver with the player's marks, and the notes of slots before `end`. */
static void load_position(const struct hint_request *request, int end)
{
    solver_load(request->solver, request->puzzle, request->budget);
    solver_require_marks(request->solver, request->position->marks);
    for (int slot = 0; slot < end; slot++)
        for (value_set values = ruled_out(request, slot); values; values &= values - 1)
            solver_require(request->solver, (struct fact){value_set_first(values), slot, true});
}

/* Replaces the request's solution by one that agrees with the notes too. If there is none, *slot
 * is the first slot whose notes leave none. */
static enum outcome heed_notes(const struct hint_request *request, int *slot)
{
    enum outcome outcome = OUTCOME_FOUND;
    for (*slot = 0; *slot < request->position->slot_count; ++*slot) {
        value_set values = ruled_out(request, *slot);
        if (!values || !(values & value_bit(request->solution[*slot])))
            continue;
        if (request->is_stated)
            return OUTCOME_NONE;
        load_position(request, *slot + 1);
        outcome = solver_find(request->solver, NULL, 0, request->solution);
        if (outcome != OUTCOME_FOUND)
            break;
    }
    return outcome;
}

/* Loads the player's marks and notes into the reasoner, with its focus on the latest mark. */
static void start_from_position(const struct hint_request *request)
{
    const struct position *position = request->position;
    struct reasoner *reasoner = request->reasoner;
    climb_start(reasoner, request->puzzle, position->marks, request->solution, request->budget);
    for (int slot = 0, latest = 0; slot < position->slot_count; slot++) {
        for (value_set values = ruled_out(request, slot); values; values &= values - 1)
            reasoning_learn(&reasoner->state, (struct fact){value_set_first(values), slot, true},
                            NO_SOURCE);
        if (position->marks[slot] != UNSET && position->placed[slot] > latest) {
            latest = position->placed[slot];
            reasoner->focus = puzzle_slot_cells(request->puzzle, slot).first;
        }
    }
    reasoner->state.recording = true;
    reasoner->wants_move = request->reach == HINT_TO_A_MOVE;
}

/* Returns the first logged deduction that is not routine, or that makes a move; or NO_SOURCE. */
static int first_idea(const struct reasoner *reasoner)
{
    const struct proof_log *log = &reasoner->state.log;
    for (int i = 0; i < log->deductions.count; i++)
        if (log->deductions.items[i].depth == 0 &&
            (!log->deductions.items[i].technique->obvious || deduction_is_goal(reasoner, i)))
            return i;
    return NO_SOURCE;
}

static bool has_enough(const struct reasoner *reasoner)
{
    int last = reasoner->state.log.deductions.count - 1;
    return reasoner->wants_move ? last >= 0 && deduction_is_goal(reasoner, last)
                                : first_idea(reasoner) != NO_SOURCE;
}

/* Reasons until there is enough for a hint, or nothing up to a what-if helps, or the work passes
 * the limit. Returns whether there is enough. */
static bool reason(struct reasoner *reasoner, int64_t limit)
{
    struct rung_counts rungs = reasoner->hinted_rungs;
    rungs.trials = !reasoner->wants_move; /* A full proof omits unused steps anyway. */
    bool progress = true;
    while (progress && !has_enough(reasoner) && reasoner->state.effort.work < limit) {
        nearest_prove(reasoner, rungs);
        progress = has_enough(reasoner) || climb_named(reasoner, reasoner->rungs.count) ||
                   climb_trial(reasoner, RUNG_TRIAL);
    }
    return has_enough(reasoner);
}

/* Records the deductions of a hint. A nested what-if is long to read, so it is a hint by itself
 * even if it makes no move. */
static enum outcome find_deductions(const struct hint_request *request)
{
    struct reasoner *reasoner = request->reasoner;
    const struct effort *effort = &reasoner->state.effort;
    enum outcome outcome = OUTCOME_FOUND;
    if (!reason(reasoner, WORK_BEFORE_SEARCH) && !effort->out_of_time) {
        load_position(request, request->position->slot_count);
        outcome = forced_find(reasoner, request->solver, false);
        if (outcome == OUTCOME_FOUND && !reason(reasoner, INT64_MAX) && !effort->out_of_time &&
            !climb_nested(reasoner))
            forced_take(reasoner);
    }
    return effort->out_of_time ? OUTCOME_UNKNOWN : outcome;
}

/* Finds the next step, and builds it on the player's board so that it shows their candidates. */
static struct hint next_step(const struct hint_request *request)
{
    struct reasoner *reasoner = request->reasoner;
    start_from_position(request);
    int trail = reasoner->state.trail.count;
    enum outcome outcome = find_deductions(request);
    if (outcome != OUTCOME_FOUND)
        return plain_hint(request, outcome == OUTCOME_NONE ? HINT_NOTHING_FORCED : HINT_UNKNOWN);
    reasoning_rewind(&reasoner->state, trail);
    int first = first_idea(reasoner), last = reasoner->state.log.deductions.count - 1;
    struct hint hint = {.outcome = HINT_STEP, .slot = NOWHERE, .value = UNSET};
    hint.step =
        reasoner->wants_move ? step_build(reasoner, last, 0) : step_build_single(reasoner, first);
    if (!reasoner->wants_move && reasoner->state.candidates && deduction_is_goal(reasoner, last))
        steps_build(reasoner, 0, &hint.proof);
    return hint;
}

/* Whether the player wrote the slot's notes, and they include the solution's digit. */
static bool has_sound_handwriting(const struct hint_request *request, int slot)
{
    const struct position *position = request->position;
    return kind_takes_notes(request->puzzle->kind) && !position->notes_complete[slot] &&
           (position->notes[slot] & value_bit(request->solution[slot]));
}

static bool is_already_noted(const struct hint_request *request, const fact_list *facts)
{
    for (int i = 0; i < facts->count; i++) {
        struct fact fact = facts->items[i];
        if (!fact.denied || !has_sound_handwriting(request, fact.slot) ||
            (request->position->notes[fact.slot] & value_bit(fact.value)))
            return false;
    }
    return facts->count > 0;
}

/* Takes the player's own notes as a cell's candidates if every remaining solution agrees. A single
 * note is ignored: it may be a guess, and using it would give away that it is right. */
static void trust_handwriting(const struct hint_request *request)
{
    bool is_unique = request->is_stated || request->reasoner->hinted_rungs.finish;
    fact_list denials = {0};
    for (int slot = 0; slot < request->position->slot_count; slot++) {
        value_set notes = request->position->notes[slot];
        if (value_set_count(notes) < 2 || !has_sound_handwriting(request, slot))
            continue;
        if (!is_unique && !denials.items)
            load_position(request, request->position->slot_count);
        denials.count = 0;
        for (value_set rest = notes; rest; rest &= rest - 1)
            LIST_PUSH(denials, (struct fact){value_set_first(rest), slot, true});
        if (is_unique ||
            solver_find(request->solver, denials.items, denials.count, NULL) == OUTCOME_NONE)
            request->noted[slot] = value_set_of(puzzle_values(request->puzzle)) & ~notes;
    }
    LIST_FREE(denials);
}

/* Finds the hint for a position with no wrong mark. An elimination that the handwritten notes show
 * already is skipped. */
static struct hint hint_on_track(const struct hint_request *request)
{
    if (request->is_stated && !rules_won(request->puzzle, request->solution))
        return partly_read_hint(request->puzzle, "Its stated solution breaks the rules that were "
                                                 "read, so no hint can come from them.");
    int slot;
    enum outcome outcome = heed_notes(request, &slot);
    if (outcome != OUTCOME_FOUND)
        return outcome == OUTCOME_NONE ? correction(request, slot)
                                       : plain_hint(request, HINT_UNKNOWN);
    trust_handwriting(request);
    struct hint hint = next_step(request);
    const fact_list *facts = &hint.step.argument.facts;
    while (is_already_noted(request, facts)) {
        for (int i = 0; i < facts->count; i++)
            request->noted[facts->items[i].slot] |= value_bit(facts->items[i].value);
        hint_free(&hint);
        hint = next_step(request);
    }
    for (int i = 0; i <= hint.proof.count; i++) {
        struct step *step = i < hint.proof.count ? &hint.proof.items[i] : &hint.step;
        for (int j = 0; j < step->notes.count; j++)
            step->notes.items[j].handwritten =
                has_sound_handwriting(request, step->notes.items[j].slot);
    }
    return hint;
}

/* Caches a solution, and the techniques that the puzzle needs, for the next hint. A solution stated
 * in the file may break the rules, so the next hint must not rely on one. */
static void remember(const struct hint_request *request)
{
    struct reasoner *reasoner = request->reasoner;
    struct ceiling named = {GRADE_EXTREME, &last_rungs[RUNG_SHORT_TRIAL]};
    reasoner->hinted_rungs =
        climb_rungs_needed(reasoner, request->puzzle, named, NULL, request->budget);
    for (int i = reasoner->hinted_rungs.named; i < reasoner->rungs.count; i++)
        if (reasoner->rungs.items[i].technique->ease > 0) /* Easy to spot, so always allowed. */
            reasoner->hinted_rungs.named = i + 1;
    puzzle_free(reasoner->hinted);
    free(reasoner->hinted_solution);
    reasoner->hinted = request->is_stated ? NULL : puzzle_copy(request->puzzle);
    reasoner->hinted_solution = marks_copy(request->puzzle, request->solution);
}

struct hint hint_find(struct reasoner *reasoner, struct solver *solver, const struct puzzle *puzzle,
                      const struct position *position, enum hint_reach reach,
                      const struct budget *budget)
{
    struct hint_request request = {reasoner, solver, puzzle, position, reach, .budget = budget};
    request.partly_read = solver_finds_partly_read(solver, puzzle, budget);
    request.is_stated = request.partly_read && puzzle_has_stated_solution(puzzle);
    if (puzzle_is_won(puzzle, request.partly_read, position->marks))
        return plain_hint(&request, HINT_SOLVED);
    if (request.partly_read && !request.is_stated && rules_won(puzzle, position->marks))
        return partly_read_hint(puzzle, "The grid keeps every rule that was read.");
    struct mistake_check check = {.track = TRACK_ON};
    bool is_known = !request.is_stated && reasoner->hinted &&
                    puzzle_same_clues(reasoner->hinted, puzzle) &&
                    marks_agree(puzzle, position->marks, reasoner->hinted_solution);
    if (is_known)
        check.solution = marks_copy(puzzle, reasoner->hinted_solution);
    else
        check = mistakes_check(solver, puzzle, position, 1, budget);
    request.solution = check.solution;
    request.noted = NEW(value_set, position->slot_count);
    if (!is_known && check.track == TRACK_ON)
        remember(&request);
    enum hint_outcome failure = check.track == TRACK_UNSOLVABLE ? HINT_NO_SOLUTION : HINT_UNKNOWN;
    bool has_mistake = check.track == TRACK_DEAD_END && check.mistakes.count > 0;
    struct hint hint = check.track == TRACK_ON ? hint_on_track(&request)
                       : has_mistake           ? correction(&request, check.mistakes.items[0])
                                               : plain_hint(&request, failure);
    free(request.noted);
    mistake_check_free(&check);
    return hint;
}

void hint_free(struct hint *hint)
{
    free(hint->text);
    step_free(&hint->step);
    steps_free(&hint->proof);
    *hint = (struct hint){0};
}
