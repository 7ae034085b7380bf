#include "game/edit/draft.h"

#include <string.h>

#include "puzzle/kind.h"
#include "solver/diagnosis.h"

struct draft draft_new(const struct puzzle *puzzle)
{
    return (struct draft){.puzzle = puzzle_copy(puzzle)};
}

static void forget_first(puzzle_stack *stack, int count)
{
    for (int i = 0; i < stack->count; i++)
        if (i < count)
            puzzle_free(stack->items[i]);
        else
            stack->items[i - count] = stack->items[i];
    stack->count -= count;
}

void draft_free(struct draft *draft)
{
    puzzle_stack *stacks[] = {&draft->past, &draft->future, &draft->trials};
    for (int i = 0; i < COUNT_OF(stacks); i++) {
        forget_first(stacks[i], stacks[i]->count);
        LIST_FREE(*stacks[i]);
    }
    puzzle_free(draft->puzzle);
    puzzle_free(draft->proposed);
    draft->puzzle = draft->proposed = NULL;
}

bool draft_accepts(const struct puzzle *puzzle, struct error *error)
{
    const struct kind *kind = puzzle->kind;
    if (!kind_can_be_set(kind))
        return fail(error, "a %s puzzle has only one filling, so it cannot be edited", kind->name);
    if (MAX(puzzle->size.rows, puzzle->size.columns) > kind->largest_side)
        return fail(error, "the editor takes a %s board up to %dx%d", kind->name,
                    kind->largest_side, kind->largest_side);
    return true;
}

bool draft_is_blank(const struct puzzle *puzzle)
{
    return puzzle_clue_count(puzzle) == 0 && !puzzle->intended && !puzzle_is_variant(puzzle) &&
           puzzle_pattern_size(puzzle) == 0;
}

bool same_words(const char *one, const char *other)
{
    return strcmp(one ? one : "", other ? other : "") == 0;
}

bool draft_same_board(const struct puzzle *one, const struct puzzle *other)
{
    if (!puzzle_same_clues(one, other) || !one->intended != !other->intended)
        return false;
    for (int cell = 0; cell < puzzle_cells(one); cell++)
        if (puzzle_in_pattern(one, cell) != puzzle_in_pattern(other, cell))
            return false;
    return !one->intended || memcmp(one->intended, other->intended,
                                    (size_t)puzzle_slots(one) * sizeof *one->intended) == 0;
}

static void put_symmetry(struct puzzle *puzzle, enum symmetry symmetry)
{
    bool suits = symmetry_suits(symmetry, puzzle->kind, puzzle->size, &(struct error){0});
    puzzle->symmetry = suits ? symmetry : SYMMETRY_NONE;
}

bool draft_same(const struct puzzle *one, const struct puzzle *other)
{
    bool same_rules = one->definitions.count == other->definitions.count;
    for (int i = 0; same_rules && i < one->definitions.count; i++)
        same_rules = one->definitions.items[i] == other->definitions.items[i];
    return same_rules && draft_same_board(one, other) && same_words(one->title, other->title) &&
           same_words(one->author, other->author) && same_words(one->source, other->source) &&
           same_words(one->note, other->note) && same_words(one->rules, other->rules) &&
           same_words(one->unread, other->unread) &&
           one->all_rules_stated == other->all_rules_stated && one->symmetry == other->symmetry;
}

bool draft_advance(struct draft *draft, struct puzzle *next)
{
    if (draft_same(draft->puzzle, next)) {
        puzzle_free(next);
        return false;
    }
    if (!puzzle_same_clues(draft->puzzle, next))
        next->grade = GRADE_NONE; /* The stated grade was that of the old clues. */
    forget_first(&draft->future, draft->future.count);
    LIST_PUSH(draft->past, draft->puzzle);
    draft->puzzle = next;
    draft->revision++;
    int kept = MIN(DRAFT_STEPS, DRAFT_CELLS / puzzle_cells(next));
    forget_first(&draft->past, MAX(0, draft->past.count - kept));
    return true;
}

void draft_begin_trial(struct draft *draft)
{
    LIST_PUSH(draft->trials, puzzle_copy(draft->puzzle));
}

void draft_end_trial(struct draft *draft, bool keep)
{
    struct puzzle *start = draft->trials.items[--draft->trials.count];
    put_symmetry(start, draft->puzzle->symmetry);
    if (keep)
        puzzle_free(start);
    else
        draft_advance(draft, start);
}

static bool step_between(struct draft *draft, puzzle_stack *from, puzzle_stack *to)
{
    if (from->count == 0)
        return false;
    LIST_PUSH(*to, draft->puzzle);
    draft->puzzle = from->items[--from->count];
    put_symmetry(draft->puzzle, LIST_LAST(*to)->symmetry);
    draft->revision++;
    return true;
}

bool draft_undo(struct draft *draft)
{
    return step_between(draft, &draft->past, &draft->future);
}

bool draft_redo(struct draft *draft)
{
    return step_between(draft, &draft->future, &draft->past);
}

void draft_merge_steps(struct draft *draft)
{
    if (draft->past.count > 1)
        puzzle_free(draft->past.items[--draft->past.count]);
}

static clue_value first_fitting_clue(const struct puzzle *puzzle, const slot_value *solution,
                                     int cell)
{
    clue_list clues = puzzle_fitting_clues(puzzle, solution, cell);
    clue_value first = clues.count > 0 ? clues.items[0] : NO_CLUE;
    LIST_FREE(clues);
    return first;
}

bool draft_set_clue(struct draft *draft, int cell, clue_value clue)
{
    struct puzzle *next = puzzle_copy(draft->puzzle);
    struct orbit orbit = puzzle_orbit(next, cell);
    next->clues[cell] = clue;
    if (clue != NO_CLUE)
        puzzle_set_in_pattern(next, cell, false);
    if (next->filler)
        next->filler[cell] = false;
    for (int i = 1; i < orbit.count; i++) {
        int partner = orbit.ids[i];
        if (clue == NO_CLUE)
            next->clues[partner] = NO_CLUE;
        else if (next->clues[partner] == NO_CLUE && next->intended)
            next->clues[partner] = first_fitting_clue(next, next->intended, partner);
        else if (next->clues[partner] == NO_CLUE && next->kind->clue_keys)
            next->clues[partner] = clue;
    }
    return draft_advance(draft, next);
}

void draft_set_symmetry(struct draft *draft, enum symmetry symmetry)
{
    put_symmetry(draft->puzzle, symmetry);
    draft->revision++;
}

bool draft_set_number(struct draft *draft, int cell, int part, slot_value number)
{
    const struct puzzle *puzzle = draft->puzzle;
    const struct kind *kind = puzzle->kind;
    clue_value clue = NO_CLUE;
    bool is_clue = kind->number_clue ? kind->number_clue(puzzle, puzzle_slot_in(puzzle, cell, part),
                                                         number, &clue)
                                     : number == UNSET;
    return is_clue && draft_set_clue(draft, cell, clue);
}

slot_value draft_largest_number(const struct draft *draft)
{
    const struct puzzle *puzzle = draft->puzzle;
    return puzzle->kind->largest_number ? puzzle->kind->largest_number(puzzle)
                                        : puzzle_values(puzzle).last;
}

clue_value draft_next_clue(const struct draft *draft, int cell, const slot_value *solution)
{
    clue_list clues = puzzle_fitting_clues(draft->puzzle, solution, cell);
    int next = 0;
    for (int i = 0; i < clues.count; i++)
        if (clues.items[i] == draft->puzzle->clues[cell])
            next = i + 1;
    clue_value clue = next < clues.count ? clues.items[next] : NO_CLUE;
    LIST_FREE(clues);
    return clue;
}

/* Advances to `next`, and records its new clues as filler: chosen by the program, not the
 * setter. */
static bool advance_with_filler(struct draft *draft, struct puzzle *next)
{
    next->filler = next->filler ? next->filler : NEW(bool, puzzle_cells(next));
    for (int cell = 0; cell < puzzle_cells(next); cell++)
        next->filler[cell] |= draft->puzzle->clues[cell] == NO_CLUE && next->clues[cell] != NO_CLUE;
    return draft_advance(draft, next);
}

bool draft_place(struct draft *draft, const struct placement *placement)
{
    struct puzzle *next = puzzle_copy(draft->puzzle);
    placement_apply(placement, next);
    for (int i = 0; i < placement->count; i++)
        puzzle_set_in_pattern(next, placement->cells[i], false);
    return advance_with_filler(draft, next);
}

bool draft_fill(struct draft *draft, const slot_value *solution)
{
    struct puzzle *next = puzzle_copy(draft->puzzle);
    if (next->kind->fill_clues)
        next->kind->fill_clues(next, solution, &(struct random){draft->revision});
    else
        for (int cell = 0; cell < puzzle_cells(next); cell++)
            if (next->clues[cell] == NO_CLUE)
                next->clues[cell] = first_fitting_clue(next, solution, cell);
    return advance_with_filler(draft, next);
}

void puzzle_set_intended(struct puzzle *puzzle, const slot_value *marks)
{
    bool drawn = false;
    for (int slot = 0; marks && slot < puzzle_slots(puzzle); slot++)
        drawn |= marks[slot] != UNSET && marks[slot] != kind_resting_value(puzzle->kind);
    free(puzzle->intended);
    puzzle->intended = drawn ? marks_completed(puzzle, marks) : NULL;
}

bool draft_set_intended(struct draft *draft, const slot_value *marks)
{
    struct puzzle *next = puzzle_copy(draft->puzzle);
    puzzle_set_intended(next, marks);
    return draft_advance(draft, next);
}

char **puzzle_words(struct puzzle *puzzle, enum draft_words which)
{
    char **places[] = {&puzzle->title, &puzzle->author, &puzzle->rules};
    return places[which];
}

bool draft_set_words(struct draft *draft, enum draft_words which, const char *words)
{
    struct puzzle *next = puzzle_copy(draft->puzzle);
    free(*puzzle_words(next, which));
    *puzzle_words(next, which) = *words ? string_copy(words) : NULL;
    next->all_rules_stated &= same_words(next->rules, draft->puzzle->rules);
    return draft_advance(draft, next);
}

bool draft_state_all_rules(struct draft *draft)
{
    struct puzzle *next = puzzle_copy(draft->puzzle);
    free(next->unread);
    next->unread = NULL;
    next->all_rules_stated = true;
    return draft_advance(draft, next);
}

bool draft_admit(struct draft *draft, struct puzzle *next, struct error *error)
{
    next = puzzle_kept_if(next, next && puzzle_settle(next, &(int){0}, error));
    if (next)
        draft_advance(draft, next);
    return next != NULL;
}

bool draft_toggle_pattern(struct draft *draft, const int_list *cells)
{
    struct puzzle *next = puzzle_copy(draft->puzzle);
    bool marking = false;
    for (int i = 0; i < cells->count; i++)
        marking |= !puzzle_in_pattern(next, cells->items[i]);
    for (int i = 0; i < cells->count; i++) {
        struct orbit orbit = puzzle_orbit(next, cells->items[i]);
        for (int j = 0; j < orbit.count; j++)
            if (j == 0 || !marking || next->clues[orbit.ids[j]] == NO_CLUE)
                puzzle_set_in_pattern(next, orbit.ids[j], marking);
    }
    return draft_advance(draft, next);
}

bool draft_drop_pattern(struct draft *draft)
{
    struct puzzle *next = puzzle_copy(draft->puzzle);
    free(next->clue_pattern);
    next->clue_pattern = NULL;
    return draft_advance(draft, next);
}

int_list draft_wanted_cells(const struct draft *draft)
{
    const struct puzzle *puzzle = draft->puzzle;
    int_list cells = {0};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle_in_pattern(puzzle, cell) || cell_needs_clue(puzzle, cell))
            LIST_PUSH(cells, cell);
    return cells;
}

bool draft_complete(struct draft *draft, const struct puzzle *made)
{
    struct puzzle *next = puzzle_copy(draft->puzzle);
    int_list cells = draft_wanted_cells(draft);
    for (int i = 0; i < cells.count; i++) {
        next->clues[cells.items[i]] = made->clues[cells.items[i]];
        puzzle_set_in_pattern(next, cells.items[i], true);
    }
    int_list at_odds = diagnose_disagreements(next);
    if (at_odds.count > 0)
        puzzle_set_intended(next, NULL);
    LIST_FREE(at_odds);
    LIST_FREE(cells);
    return draft_advance(draft, next);
}
