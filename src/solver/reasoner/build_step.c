/* Builds the steps that a player reads from the log of deductions. A step includes only the
 * deductions that its last one needs, and of their conclusions only those that are used. */
#include "solver/reasoner/internal.h"

#include <ctype.h>
#include <string.h>

#include "puzzle/clues.h"
#include "puzzle/names.h"

/* A hint for an easy deduction may also mention this many routine ones that it depends on. */
enum { MOST_IN_PASSING = 2 };

/* A step that is being built from the logged deductions, from index `first` on. */
struct telling {
    const struct reasoning *state;
    const int_list *support; /* The log indices of the deductions to explain, in order. */
    int first;
    /* For each conclusion from first_conclusion on, whether a later deduction uses it. */
    bool *used;
    int first_conclusion;
};

static const struct deduction *told(const struct telling *telling, int index)
{
    return &telling->state->log.deductions.items[telling->support->items[index]];
}

static int compare_numbers(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

/* Sorts an array and drops its repeats. Returns how many are left. */
static int sort_unique(void *items, int count, size_t size,
                       int (*compare)(const void *, const void *))
{
    if (count == 0)
        return 0;
    char *bytes = items, *last = bytes;
    qsort(items, (size_t)count, size, compare);
    for (char *item = bytes + size; item < bytes + (size_t)count * size; item += size)
        if (compare(last, item) != 0)
            memmove(last += size, item, size);
    return (int)((size_t)(last - bytes) / size) + 1;
}

static void tidy(struct argument *argument)
{
    fact_list *grounds = &argument->grounds;
    int_list *cells = &argument->cells;
    grounds->count = sort_unique(grounds->items, grounds->count, sizeof(struct fact), fact_compare);
    cells->count = sort_unique(cells->items, cells->count, sizeof(int), compare_numbers);
}

/* Flags as used each earlier conclusion that is a premise of this deduction. */
static void mark_used(const struct telling *telling, const struct deduction *deduction)
{
    const struct reasoning *state = telling->state;
    for (int i = deduction->start.premises; i < deduction->end.premises; i++) {
        struct premise premise = state->log.premises.items[i];
        if (premise.source < telling->first)
            continue;
        const struct deduction *source = &state->log.deductions.items[premise.source];
        for (int j = source->start.conclusions; j < source->end.conclusions; j++)
            if (fact_compare(&state->log.conclusions.items[j], &premise.fact) == 0)
                telling->used[j - telling->first_conclusion] = true;
    }
}

/* Picks the conclusions to mention: those that later deductions use; failing that, the moves;
 * failing that, all of them. */
static fact_list facts_to_tell(const struct telling *telling, const struct deduction *deduction)
{
    enum { USED, MOVES, ALL };
    fact_list facts = {0};
    for (int choice = USED; choice <= ALL && facts.count == 0; choice++) {
        for (int i = deduction->start.conclusions; i < deduction->end.conclusions; i++) {
            struct fact fact = telling->state->log.conclusions.items[i];
            if (choice == USED ? telling->used[i - telling->first_conclusion]
                               : choice == ALL || fact_is_move(telling->state->puzzle, fact))
                LIST_PUSH(facts, fact);
        }
    }
    return facts;
}

/* Adds a deduction's highlights to the argument, and its premises from before deduction `first`. */
static void add_evidence(const struct reasoning *state, const struct deduction *deduction,
                         int first, struct argument *argument)
{
    for (int i = deduction->start.premises; i < deduction->end.premises; i++) {
        struct premise premise = state->log.premises.items[i];
        if (premise.fact.slot != NOWHERE && premise.source < first)
            LIST_PUSH(argument->grounds, premise.fact);
    }
    for (int i = deduction->start.mentions; i < deduction->end.mentions; i++)
        LIST_PUSH(argument->cells, state->log.mentions.items[i]);
    for (int i = deduction->start.annotations; i < deduction->end.annotations; i++)
        LIST_PUSH(argument->annotations, state->log.annotations.items[i]);
}

/* Draws the segments of a deduced line that the sentence does not mention. Otherwise the mentioned
 * segment would appear cut off from the clue that forces it. */
static void add_untold_lines(const struct reasoning *state, const struct deduction *deduction,
                             struct argument *argument)
{
    for (int i = deduction->start.conclusions; i < deduction->end.conclusions; i++) {
        struct fact fact = state->log.conclusions.items[i];
        bool is_told = false;
        for (int j = 0; j < argument->facts.count; j++)
            is_told |= argument->facts.items[j].slot == fact.slot;
        if (!is_told && fact_is_move(state->puzzle, fact))
            LIST_PUSH(argument->annotations, (struct annotation){ANNOTATION_MARK, .mark = fact});
    }
}

static struct inference tell_inference(const struct telling *telling, int index)
{
    const struct reasoning *state = telling->state;
    const struct deduction *deduction = told(telling, index);
    struct inference inference = {
        .technique = deduction->technique, .role = deduction->role, .depth = deduction->depth};
    struct argument *argument = &inference.argument;
    struct text text = {0};
    argument->facts = facts_to_tell(telling, deduction);
    deduction_spell(state, deduction, &argument->facts, &text);
    argument->text = text_release(&text);
    if (deduction->depth > 0) {
        deduction_abridge(state, deduction, &argument->facts, &text);
        inference.brief = text_release(&text);
        /* Draw the candidates that the what-if removed earlier and this inference relies on. */
        for (int i = deduction->start.premises; i < deduction->end.premises; i++) {
            struct premise premise = state->log.premises.items[i];
            if (premise.fact.denied && premise.source != NO_SOURCE &&
                state->log.deductions.items[premise.source].depth > 0)
                LIST_PUSH(argument->annotations,
                          (struct annotation){ANNOTATION_MARK, .mark = premise.fact});
        }
        if (puzzle_parts(state->puzzle) == 0 && deduction->role == INFERENCE_FOLLOWS)
            add_untold_lines(state, deduction, argument);
    }
    add_evidence(state, deduction, state->log.deductions.count, argument);
    if (deduction->role == INFERENCE_CONTRADICTS) {
        for (int i = 0; i < argument->facts.count; i++) {
            struct ends ends = puzzle_slot_cells(state->puzzle, argument->facts.items[i].slot);
            LIST_PUSH(argument->cells, ends.first);
            LIST_PUSH(argument->cells, ends.second);
        }
        argument->facts.count = 0;
    }
    tidy(argument);
    return inference;
}

static void tell_where(const struct reasoning *state, const struct deduction *deduction,
                       struct step *step)
{
    const struct puzzle *puzzle = state->puzzle;
    const struct house *house = deduction->house;
    if (house) {
        step->where = string_format("at %s", house_name(puzzle, house).text);
        for (int i = 0; i < house->slots.count; i++)
            LIST_PUSH(step->area, puzzle_slot_cells(puzzle, house->slots.items[i]).first);
        return;
    }
    int slot = state->log.conclusions.items[deduction->start.conclusions].slot;
    int centre = deduction->end.mentions > deduction->start.mentions
                     ? state->log.mentions.items[deduction->start.mentions]
                     : puzzle_slot_cells(puzzle, slot).first;
    step->where = string_format("around %s", cell_name(puzzle, centre).text);
    for (int i = 0; i < 9; i++) {
        int cell = grid_cell(puzzle->size, grid_row(puzzle->size, centre) + i / 3 - 1,
                             grid_column(puzzle->size, centre) + i % 3 - 1);
        if (cell != NOWHERE)
            LIST_PUSH(step->area, cell);
    }
}

static void name_step(const struct telling *telling, struct step *step)
{
    const struct deduction *hardest = told(telling, telling->support->count - 1);
    for (int i = 0; i < telling->support->count; i++) {
        const struct deduction *deduction = told(telling, i);
        if (deduction->depth > 0)
            continue;
        hardest = deduction->rung > hardest->rung ? deduction : hardest;
        step->rating = MAX(step->rating, deduction->technique->rating + deduction->surcharge);
    }
    step->technique = hardest->technique;
    step->name = hardest->constraint && hardest->idea
                     ? word_format("%s%s%s", hardest->constraint->type->noun,
                                   *hardest->idea ? " " : "", hardest->idea)
                     : word_format("%s", hardest->technique->name);
    step->name.text[0] = (char)toupper((unsigned char)step->name.text[0]);
    if (hardest->constraint && hardest->house)
        step->clue = MAX(puzzle_find_constraint(telling->state->puzzle, hardest->constraint), 0);
    step->grade = hardest->technique->grade;
    tell_where(telling->state, hardest, step);
}

/* Flags in `wanted` the cells that the argument is about. True if it highlights any candidate. */
static bool want_notes(const struct argument *argument, bool *wanted)
{
    for (int i = 0; i < argument->facts.count; i++)
        wanted[argument->facts.items[i].slot] = true;
    for (int i = 0; i < argument->grounds.count; i++)
        wanted[argument->grounds.items[i].slot] = true;
    bool draws = false;
    for (int i = 0; i < argument->annotations.count; i++)
        if (argument->annotations.items[i].type == ANNOTATION_CANDIDATE)
            draws = wanted[argument->annotations.items[i].candidate.slot] = true;
    return draws;
}

/* Records the pencil marks that a reader needs to follow the step. The step may have been applied
 * to the board already, so the candidates that it removes are put back. */
static void add_notes(const struct reasoning *state, struct step *step)
{
    const fact_list *facts = &step->argument.facts;
    bool *wanted = NEW(bool, state->slot_count);
    bool has_notes =
        facts->count > 0 && (want_notes(&step->argument, wanted) || LIST_LAST(*facts).denied);
    for (int i = 0; i < step->inferences.count; i++)
        want_notes(&step->inferences.items[i].argument, wanted);
    for (int slot = 0; has_notes && slot < state->slot_count; slot++) {
        if (!wanted[slot] || state->marks[slot] != UNSET)
            continue;
        LIST_PUSH(step->notes, (struct slot_notes){slot, state->candidates[slot], false});
        for (int i = 0; i < facts->count; i++)
            if (facts->items[i].slot == slot)
                LIST_LAST(step->notes).digits |= value_bit(facts->items[i].value);
    }
    free(wanted);
}

static struct step tell_support(const struct reasoner *reasoner, int first, int length)
{
    const struct reasoning *state = &reasoner->state;
    const int_list *support = &reasoner->support;
    struct step step = {.length = length};
    int first_conclusion = state->log.deductions.items[first].start.conclusions;
    struct telling telling = {state, support, first,
                              NEW(bool, state->log.conclusions.count - first_conclusion),
                              first_conclusion};
    for (int i = 0; i < support->count; i++)
        mark_used(&telling, told(&telling, i));
    for (int i = 0; i < support->count; i++) {
        LIST_PUSH(step.inferences, tell_inference(&telling, i));
        add_evidence(state, told(&telling, i), first, &step.argument);
        /* The step concludes what it mentions of earlier deductions, and all of the last one. */
        const fact_list *facts = &LIST_LAST(step.inferences).argument.facts;
        for (int j = 0; told(&telling, i)->depth == 0 && i + 1 < support->count && j < facts->count;
             j++)
            LIST_PUSH(step.argument.facts, facts->items[j]);
    }
    const struct deduction *last = told(&telling, support->count - 1);
    for (int i = last->start.conclusions; i < last->end.conclusions; i++)
        LIST_PUSH(step.argument.facts, state->log.conclusions.items[i]);
    tidy(&step.argument);
    name_step(&telling, &step);
    add_notes(state, &step);
    step.argument.text = step_summarize(state->puzzle, &step);
    if (step.inferences.count == 1)
        inference_free(&step.inferences.items[--step.inferences.count]);
    free(telling.used);
    return step;
}

/* Like support_gather, but it also sorts the deductions into the order in which they were made. */
static int gather_in_order(struct reasoner *reasoner, int deduction, int first)
{
    int length = support_gather(reasoner, deduction, first);
    qsort(reasoner->support.items, (size_t)reasoner->support.count, sizeof(int), compare_numbers);
    return length;
}

struct step step_build(struct reasoner *reasoner, int deduction, int first)
{
    return tell_support(reasoner, first, gather_in_order(reasoner, deduction, first));
}

void steps_build(struct reasoner *reasoner, int first, step_list *steps)
{
    struct reasoning *state = &reasoner->state;
    for (int i = first; i < state->log.deductions.count; i++) {
        if (state->log.deductions.items[i].depth > 0)
            continue;
        LIST_PUSH(*steps, step_build(reasoner, i, first));
        reasoning_apply(state, i);
        first = i + 1;
    }
}

struct step step_build_single(struct reasoner *reasoner, int deduction)
{
    const struct proof_log *log = &reasoner->state.log;
    int_list *support = &reasoner->support;
    int length = gather_in_order(reasoner, deduction, 0), count = support->count, bookkeeping = 0;
    for (int i = 0; i + 1 < count; i++)
        bookkeeping += log->deductions.items[support->items[i]].depth == 0;
    bool easy = log->deductions.items[deduction].technique->grade <= GRADE_EASY;
    if (bookkeeping <= (easy ? MOST_IN_PASSING : 0))
        return tell_support(reasoner, 0, length);
    /* Too long for one hint. Keep the first deduction, and any others by the same technique that
     * depend on no earlier deduction. */
    const struct technique *rule = log->deductions.items[support->items[0]].technique;
    support->count = 0;
    for (int i = 0; i < count; i++) {
        const struct deduction *needed = &log->deductions.items[support->items[i]];
        bool is_kept = needed->depth == 0 && needed->technique == rule;
        for (int j = needed->start.premises; j < needed->end.premises; j++)
            is_kept &= log->premises.items[j].source == NO_SOURCE;
        if (is_kept)
            support->items[support->count++] = support->items[i];
    }
    return tell_support(reasoner, 0, 1);
}
