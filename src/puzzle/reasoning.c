#include "puzzle/reasoning.h"

#include <assert.h>
#include <string.h>

#include "puzzle/kind.h"

enum { WORK_BETWEEN_CHECKS = 4096 };

/* Starts an empty pending deduction. Its technique, rung and depth are kept, since the reasoner
 * sets those. */
static void start_pending(struct reasoning *state, struct extent start)
{
    state->log.conclusions.count = start.conclusions;
    state->log.premises.count = start.premises;
    state->log.terms.count = start.terms;
    state->log.letters.count = start.letters;
    state->log.mentions.count = start.mentions;
    state->log.annotations.count = start.annotations;
    state->pending.start = start;
    state->pending.role = INFERENCE_FOLLOWS;
    state->pending.surcharge = state->pending.burden = 0;
    state->pending.reason = state->pending.gist = state->pending.idea = NULL;
    state->pending.constraint = NULL;
    state->pending.house = NULL;
}

void reasoning_free(struct reasoning *state)
{
    if (state->tables)
        state->ladder->close(state);
    puzzle_free(state->shape);
    free(state->marks);
    free(state->candidates);
    free(state->sources);
    LIST_FREE(state->trail);
    LIST_FREE(state->log.deductions);
    LIST_FREE(state->log.conclusions);
    LIST_FREE(state->log.premises);
    LIST_FREE(state->log.terms);
    LIST_FREE(state->log.letters);
    LIST_FREE(state->log.mentions);
    LIST_FREE(state->log.annotations);
    LIST_FREE(state->scratch);
    *state = (struct reasoning){0};
}

static void reshape(struct reasoning *state, const struct puzzle *puzzle)
{
    const struct kind *kind = puzzle->kind;
    bool digits = kind->values == VALUES_DIGITS && puzzle->size.rows <= kind->largest_side;
    reasoning_free(state);
    state->shape = puzzle_copy(puzzle);
    state->ladder = puzzle_ladder(puzzle);
    state->slot_count = puzzle_slots(puzzle);
    state->marks = NEW(slot_value, state->slot_count + 1);
    state->marks[state->slot_count] = kind_resting_value(kind);
    state->candidates = digits ? NEW(value_set, state->slot_count) : NULL;
    state->sources_per_slot = digits ? puzzle->size.rows + 1 : 1;
    state->sources = NEW(int, state->slot_count * state->sources_per_slot);
}

void reasoning_load(struct reasoning *state, const struct puzzle *puzzle, const slot_value *marks,
                    const struct budget *budget)
{
    if (!state->shape || !puzzle_same_shape(puzzle, state->shape))
        reshape(state, puzzle);
    state->puzzle = puzzle;
    state->effort = (struct effort){.budget = budget};
    state->broken = state->recording = false;
    state->undecided = state->trail.count = state->pending.depth = 0;
    reasoning_erase(state, 0);
    for (int slot = 0; slot < state->slot_count; slot++) {
        state->marks[slot] = marks ? marks[slot] : puzzle_given(puzzle, slot);
        state->undecided += state->marks[slot] == UNSET;
    }
    for (int i = 0, count = state->slot_count * state->sources_per_slot; i < count; i++)
        state->sources[i] = NO_SOURCE;
    if (state->undecided > 0 && state->ladder->open)
        state->ladder->open(state);
}

bool reasoning_check_budget(struct reasoning *state)
{
    state->effort.out_of_time = state->effort.out_of_time || budget_spent(state->effort.budget);
    if (!state->effort.out_of_time)
        state->effort.next_check = state->effort.work + WORK_BETWEEN_CHECKS;
    return !state->effort.out_of_time;
}

void reasoning_learn(struct reasoning *state, struct fact fact, int source)
{
    if (reasoning_knows(state, fact))
        return;
    if (state->candidates)
        state->candidates[fact.slot] &= ~value_bit(fact.value);
    if (!fact.denied) {
        state->marks[fact.slot] = fact.value;
        state->undecided--;
    }
    *reasoning_source(state, fact) = source;
    LIST_PUSH(state->trail, fact);
    if (state->ladder->learn)
        state->ladder->learn(state, fact);
}

void reasoning_rewind(struct reasoning *state, int trail_count)
{
    while (state->trail.count > trail_count) {
        struct fact fact = state->trail.items[--state->trail.count];
        if (state->ladder->forget)
            state->ladder->forget(state, fact);
        if (state->candidates)
            state->candidates[fact.slot] |= value_bit(fact.value);
        if (!fact.denied) {
            state->marks[fact.slot] = UNSET;
            state->undecided++;
        }
    }
    state->broken = false;
}

void reasoning_refute(struct reasoning *state)
{
    state->log.conclusions.count = state->pending.start.conclusions;
    state->pending.role = INFERENCE_CONTRADICTS;
}

void reasoning_conclude(struct reasoning *state, int slot, slot_value value)
{
    if (state->marks[slot] == value || state->pending.role == INFERENCE_CONTRADICTS)
        return;
    if (state->marks[slot] != UNSET) {
        reasoning_refute(state);
        if (slot == state->slot_count)
            return;
        if (state->recording)
            reasoning_because(state, slot);
    }
    LIST_PUSH(state->log.conclusions, (struct fact){value, slot, false});
}

void reasoning_deny(struct reasoning *state, int slot, value_set values)
{
    for (values &= state->candidates[slot]; values; values &= values - 1)
        LIST_PUSH(state->log.conclusions, (struct fact){value_set_first(values), slot, true});
}

static void add_premise(struct reasoning *state, struct fact fact)
{
    LIST_PUSH(state->log.premises, (struct premise){fact, *reasoning_source(state, fact)});
}

void reasoning_because(struct reasoning *state, int slot)
{
    if (slot != state->slot_count)
        add_premise(state, (struct fact){state->marks[slot], slot, false});
}

void reasoning_because_not(struct reasoning *state, int slot, slot_value value)
{
    add_premise(state, (struct fact){value, slot, true});
}

void reasoning_rest_on(struct reasoning *state, int deduction)
{
    if (deduction != NO_SOURCE)
        LIST_PUSH(state->log.premises, (struct premise){{.slot = NOWHERE}, deduction});
}

void reasoning_mention(struct reasoning *state, int cell)
{
    LIST_PUSH(state->log.mentions, cell);
}

void reasoning_mention_slot(struct reasoning *state, int slot)
{
    if (!puzzle_has_corners(state->puzzle)) /* An edge highlights neither of its cells. */
        reasoning_mention(state, puzzle_slot_cells(state->puzzle, slot).first);
}

void reasoning_annotate(struct reasoning *state, struct annotation annotation)
{
    LIST_PUSH(state->log.annotations, annotation);
}

void reasoning_show_candidates(struct reasoning *state, int slot, value_set digits)
{
    for (digits &= state->candidates[slot]; digits; digits &= digits - 1)
        reasoning_annotate(
            state, (struct annotation){ANNOTATION_CANDIDATE,
                                       .candidate = {value_set_first(digits), slot, false}});
}

void reasoning_show_supposed(struct reasoning *state, struct fact fact)
{
    if (state->marks[fact.slot] == UNSET)
        reasoning_annotate(state, (struct annotation){ANNOTATION_MARK, .mark = fact});
}

void reasoning_show_region(struct reasoning *state, int cell)
{
    reasoning_annotate(state, (struct annotation){ANNOTATION_REGION, .cell = cell});
}

static void add_term(struct reasoning *state, struct term term)
{
    if (term.type == TERM_WORDS) {
        int start = state->log.letters.count, size = (int)strlen(term.text) + 1;
        LIST_RESERVE(state->log.letters, start + size);
        memcpy(&state->log.letters.items[start], term.text, (size_t)size);
        state->log.letters.count += size;
        term.number = (uint64_t)start;
    }
    LIST_PUSH(state->log.terms, term);
    if (term.type == TERM_POINT && puzzle_has_corners(state->puzzle))
        reasoning_annotate(state,
                           (struct annotation){ANNOTATION_CORNER, .corner = (int)term.number});
    else if (term.type == TERM_CELL || term.type == TERM_POINT)
        reasoning_mention(state, (int)term.number);
    if (term.type == TERM_SLOT)
        reasoning_mention_slot(state, (int)term.number);
    enum term_type item = term.type == TERM_CELLS    ? TERM_CELL
                          : term.type == TERM_POINTS ? TERM_POINT
                                                     : TERM_SLOT;
    for (int i = 0; i < term.count; i++)
        add_term(state, (struct term){item, .number = (uint64_t)term.items[i]});
}

static void add_terms(struct reasoning *state, const char *pattern, const struct term *terms)
{
    for (const char *gap = pattern; (gap = strchr(gap, '{')); gap++, terms++) {
        assert(terms->type != TERM_END);
        add_term(state, *terms);
    }
    assert(terms->type == TERM_END);
}

void reasoning_say(struct reasoning *state, const char *pattern, const struct term *terms)
{
    state->pending.reason = pattern;
    add_terms(state, pattern, terms);
}

void reasoning_gist(struct reasoning *state, const char *pattern, const struct term *terms)
{
    state->pending.gist = pattern;
    state->pending.gist_terms = state->log.terms.count;
    add_terms(state, pattern, terms);
}

int reasoning_file(struct reasoning *state)
{
    if (!state->recording) {
        start_pending(state, state->pending.start);
        return NO_SOURCE;
    }
    const struct proof_log *log = &state->log;
    state->pending.end =
        (struct extent){log->conclusions.count, log->premises.count, log->terms.count,
                        log->letters.count,     log->mentions.count, log->annotations.count};
    LIST_PUSH(state->log.deductions, state->pending);
    start_pending(state, state->pending.end);
    return state->log.deductions.count - 1;
}

void reasoning_file_aside(struct reasoning *state, enum inference_role role)
{
    state->pending.role = role;
    state->pending.depth++;
    int aside = reasoning_file(state);
    state->pending.depth--;
    reasoning_rest_on(state, aside);
}

int reasoning_commit(struct reasoning *state)
{
    int source = state->recording ? state->log.deductions.count : NO_SOURCE;
    if (state->pending.role == INFERENCE_CONTRADICTS)
        state->broken = true;
    else
        for (int i = state->pending.start.conclusions; i < state->log.conclusions.count; i++)
            reasoning_learn(state, state->log.conclusions.items[i], source);
    return reasoning_file(state);
}

void reasoning_apply(struct reasoning *state, int deduction)
{
    const struct deduction *applied = &state->log.deductions.items[deduction];
    for (int i = applied->start.conclusions; i < applied->end.conclusions; i++)
        reasoning_learn(state, state->log.conclusions.items[i], deduction);
}

void reasoning_erase(struct reasoning *state, int deduction_count)
{
    state->log.deductions.count = deduction_count;
    start_pending(state,
                  deduction_count ? LIST_LAST(state->log.deductions).end : (struct extent){0});
}

int sites_count_cells(const struct reasoning *state)
{
    return puzzle_cells(state->puzzle);
}

void sites_never_affected(struct reasoning *state, struct fact fact, int_list *sites)
{
    (void)state, (void)fact, (void)sites;
}

int sites_count_slots(const struct reasoning *state)
{
    return state->slot_count;
}

const struct sites every_slot = {sites_count_slots, NULL};
const struct sites every_cell = {sites_count_cells, NULL};
const struct sites every_cell_once = {sites_count_cells, sites_never_affected};
