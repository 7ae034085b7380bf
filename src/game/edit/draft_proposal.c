/* Resizing and pasting, which replace a draft's whole board, and the words for what they would
 * lose. */
#include "formats/pack.h"
#include "formats/text/constraint_line.h"
#include "game/edit/draft.h"
#include "game/storage/store.h"
#include "puzzle/definition.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"

static void inherit_details(struct puzzle *heir, const struct puzzle *old)
{
    heir->title = heir->title ? heir->title : string_copy(old->title);
    heir->author = heir->author ? heir->author : string_copy(old->author);
    heir->source = heir->source ? heir->source : string_copy(old->source);
    heir->note = heir->note ? heir->note : string_copy(old->note);
    if (heir->symmetry == SYMMETRY_NONE &&
        symmetry_suits(old->symmetry, heir->kind, heir->size, &(struct error){0}))
        heir->symmetry = old->symmetry;
}

/* Returns the cell of `next` in the same row and column, or NOWHERE. */
static int counterpart(const struct puzzle *old, int cell, const struct puzzle *next)
{
    if (old->kind != next->kind)
        return NOWHERE;
    return grid_cell(next->size, grid_row(old->size, cell), grid_column(old->size, cell));
}

static void carry_clues(struct puzzle *next, const struct puzzle *old)
{
    for (int cell = 0; cell < puzzle_cells(old); cell++) {
        int place = counterpart(old, cell, next);
        if (place == NOWHERE)
            continue;
        next->clues[place] = old->clues[cell];
        puzzle_set_in_pattern(next, place, puzzle_in_pattern(old, cell));
    }
    int misfit;
    while (!puzzle_settle(next, &misfit, &(struct error){0}) && misfit != NOWHERE)
        next->clues[misfit] = NO_CLUE;
}

/* Copies the constraints to a resized board by parsing their text again; some may not fit. */
static void carry_constraints(struct puzzle *next, const struct puzzle *old)
{
    for (int i = 0; i < old->definitions.count; i++)
        puzzle_define(next, old->definitions.items[i]);
    next->rules = string_copy(old->rules);
    next->unread = string_copy(old->unread);
    next->all_rules_stated = old->all_rules_stated;
    for (clue_id id = puzzle_cells(old); id < puzzle_clue_ids(old); id++) {
        struct text line = {0};
        clue_id_spell(old, id, &line);
        if (puzzle_constraint(old, id))
            next->all_rules_stated &= constraint_line_read(next, line.bytes, &(struct error){0});
        text_free(&line);
    }
}

/* If a board of this size cannot have boxes, its rows stand in as regions until others are
 * painted. */
static struct puzzle *blank_board(const struct kind *kind, struct size size, struct error *error)
{
    struct puzzle *puzzle = puzzle_new(kind, size, error);
    if (puzzle || !kind->constraint_types || MAX(size.rows, size.columns) > kind->largest_side)
        return puzzle;
    int *rows = NEW(int, grid_cells(size));
    for (int cell = 0; cell < grid_cells(size); cell++)
        rows[cell] = grid_row(size, cell);
    *error = (struct error){0};
    puzzle = puzzle_new_jigsaw(kind, size, rows, error);
    free(rows);
    return puzzle;
}

static void carry_intended(struct puzzle *next, const struct puzzle *old)
{
    slot_value *marks = NEW(slot_value, puzzle_slots(next));
    for (int slot = 0; slot < puzzle_slots(next); slot++) {
        int was = slot_named(old, slot_name(next, slot).text);
        bool fits = was != NOWHERE && old->intended[was] <= puzzle_values(next).last;
        marks[slot] = fits ? old->intended[was] : UNSET;
    }
    puzzle_set_intended(next, marks);
    free(marks);
}

struct puzzle *draft_reshaped(const struct draft *draft, const struct kind *kind, struct size size,
                              struct error *error)
{
    const struct puzzle *old = draft->puzzle;
    if (kind == old->kind && size_equal(size, old->size))
        return puzzle_copy(old);
    struct puzzle *next = blank_board(kind, size, error);
    if (!next || !puzzle_kept_if(next, draft_accepts(next, error)))
        return NULL;
    inherit_details(next, old);
    if (kind == old->kind) {
        carry_clues(next, old);
        carry_constraints(next, old);
        if (old->intended)
            carry_intended(next, old);
    }
    return puzzle_kept_if(next, puzzle_settle(next, &(int){0}, error));
}

struct puzzle *draft_pasted(const struct draft *draft, const char *text, struct error *error)
{
    struct pack pack = pack_read_pasted(text, draft->puzzle->kind);
    *error = pack.first_error;
    /* What was not understood stays on the screen, and needs no notice. */
    if (pack.error_count == 0 && pack.puzzles.count > 0 && !pack.puzzles.items[0].puzzle->unread)
        *error = pack.first_warning;
    if (pack.puzzles.count > 1)
        fail_at(error, 0, "Only the first of the %d puzzles is taken.", pack.puzzles.count);
    struct puzzle *next = NULL;
    if (pack.puzzles.count > 0 && draft_accepts(pack.puzzles.items[0].puzzle, error)) {
        next = puzzle_copy(pack.puzzles.items[0].puzzle);
        inherit_details(next, draft->puzzle);
    }
    pack_free(&pack);
    return next;
}

static void list_lost_cells(const struct puzzle *old, const struct puzzle *next, name_list *losses)
{
    int clues = 0, marks = 0;
    for (int cell = 0; cell < puzzle_cells(old); cell++) {
        int place = counterpart(old, cell, next);
        clues += old->clues[cell] != NO_CLUE &&
                 (place == NOWHERE || next->clues[place] != old->clues[cell]);
        marks +=
            puzzle_in_pattern(old, cell) && (place == NOWHERE || !puzzle_in_pattern(next, place));
    }
    if (clues > 0)
        LIST_PUSH(*losses, string_format("%d clue%s", clues, plural(clues)));
    if (marks > 0)
        LIST_PUSH(*losses, string_format("%d marked cell%s", marks, plural(marks)));
}

static void list_lost_constraints(const struct puzzle *old, const struct puzzle *next,
                                  name_list *losses)
{
    enum { MOST_NAMED = 3 };
    int lost = 0;
    for (const struct constraint *each = NULL; (each = constraint_after(old, each));) {
        /* The same row and column may have another cell number on the new board. */
        struct constraint moved = constraint_copy(each);
        for (int i = 0; i < moved.cells.count; i++)
            moved.cells.items[i] = counterpart(old, moved.cells.items[i], next);
        if (puzzle_find_constraint(next, &moved) == NOWHERE && ++lost <= MOST_NAMED)
            LIST_PUSH(*losses, string_copy(constraint_title(old, each).text));
        constraint_free(&moved);
    }
    lost -= MOST_NAMED;
    if (lost > 0)
        LIST_PUSH(*losses, string_format("%d more constraint%s", lost, plural(lost)));
}

static bool loses_regions(const struct puzzle *old, const struct puzzle *next)
{
    for (int cell = 0; old->regions && cell < puzzle_cells(old); cell++)
        if (!size_equal(old->size, next->size) || puzzle_region(next, cell) != old->regions[cell])
            return true;
    return false;
}

static bool loses_answer(const struct puzzle *old, const struct puzzle *next)
{
    for (int slot = 0; old->intended && slot < puzzle_slots(old); slot++) {
        slot_value mark = old->intended[slot];
        if (mark == UNSET || mark == kind_resting_value(old->kind))
            continue;
        bool comparable = old->kind == next->kind && next->intended;
        int place = comparable ? slot_named(next, slot_name(old, slot).text) : NOWHERE;
        if (place == NOWHERE || next->intended[place] != mark)
            return true;
    }
    return false;
}

char *draft_propose(struct draft *draft, struct puzzle *next)
{
    const struct puzzle *old = draft->puzzle;
    puzzle_free(draft->proposed);
    draft->proposed = next;
    const struct {
        bool lost;
        const char *name;
    } others[] = {
        {loses_regions(old, next), "the regions"},
        {loses_answer(old, next), next->intended ? "some of your answer" : "your answer"},
        {old->rules && !same_words(old->rules, next->rules), "the rules text"},
        {old->unread && !same_words(old->unread, next->unread), "the list of what was unread"},
        {old->title && !same_words(old->title, next->title), "the title"},
        {old->author && !same_words(old->author, next->author), "the author"},
        {old->source && !same_words(old->source, next->source), "the source"},
        {old->note && !same_words(old->note, next->note), "the note"},
        {old->symmetry != SYMMETRY_NONE && old->symmetry != next->symmetry, "the symmetry"},
    };
    name_list losses = {0};
    list_lost_cells(old, next, &losses);
    list_lost_constraints(old, next, &losses);
    for (int i = 0; i < COUNT_OF(others); i++)
        if (others[i].lost)
            LIST_PUSH(losses, string_copy(others[i].name));
    return name_list_join(&losses);
}

void draft_take_proposal(struct draft *draft)
{
    draft_advance(draft, draft->proposed);
    draft->proposed = NULL;
}
