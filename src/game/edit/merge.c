/* Merges three versions of a puzzle, and finds a puzzle again in a pack that has changed. */
#include "game/edit/draft_file.h"

#include <string.h>

#include "formats/yaml/document.h"
#include "puzzle/definition.h"
#include "puzzle/names.h"

enum { SIDES = 2, MOST_NAMED = 3, LONGEST_SHOWN = 40 };

struct merger {
    struct puzzle *base;
    struct puzzle *sides[SIDES];
    enum side winner, loser;
    name_list clashes;
};

static bool same_cells(const struct puzzle *one, const struct puzzle *other)
{
    return one->kind == other->kind && size_equal(one->size, other->size);
}

/* Merges the cells, so that both versions end with the same clues and the same pattern. */
static void merge_cells(struct merger *merger)
{
    const struct puzzle *base = merger->base;
    for (int cell = 0; cell < puzzle_cells(base); cell++) {
        clue_value ours = merger->sides[SIDE_OURS]->clues[cell], was = base->clues[cell];
        clue_value theirs = merger->sides[SIDE_THEIRS]->clues[cell];
        if (ours != theirs && ours != was && theirs != was)
            LIST_PUSH(merger->clashes,
                      string_format("%s (yours %s, theirs %s)", cell_name(base, cell).text,
                                    clue_name(base, ours).text, clue_name(base, theirs).text));
        clue_value *winning = &merger->sides[merger->winner]->clues[cell];
        clue_value *losing = &merger->sides[merger->loser]->clues[cell];
        *winning = *losing = *winning == was ? *losing : *winning;
        /* Being in the pattern is a yes or no, so two changes to it can never conflict. */
        bool marked = puzzle_in_pattern(merger->sides[SIDE_OURS], cell);
        if (marked == puzzle_in_pattern(base, cell))
            marked = puzzle_in_pattern(merger->sides[SIDE_THEIRS], cell);
        for (int side = 0; side < SIDES; side++)
            puzzle_set_in_pattern(merger->sides[side], cell, marked);
    }
}

/* Gives the base and both sides the same version of each of the setter's own rules, so that their
 * constraints can be compared. A rule that only one side has deleted is kept. */
static void merge_definitions(struct merger *merger)
{
    struct puzzle *merged = puzzle_copy(merger->sides[SIDE_THEIRS]);
    const struct puzzle *ours = merger->sides[SIDE_OURS];
    for (int i = 0; i < ours->definitions.count; i++) {
        const struct definition *our = ours->definitions.items[i];
        const struct definition *their = puzzle_definition(merged, our->name);
        const struct definition *was = puzzle_definition(merger->base, our->name);
        bool clashes = their && our != their && our != was && their != was;
        if (clashes)
            LIST_PUSH(merger->clashes, string_format("the rule %s", our->name));
        if (!their || (clashes ? merger->winner == SIDE_OURS : our != was))
            puzzle_define(merged, our);
    }
    struct puzzle *all[] = {merger->base, merger->sides[SIDE_OURS], merger->sides[SIDE_THEIRS]};
    for (int i = 0; i < COUNT_OF(all); i++) {
        puzzle_hold_definitions(all[i], -1); /* The source puzzles keep the definitions alive. */
        all[i]->definitions.count = 0;
        for (int j = 0; j < merged->definitions.count; j++)
            puzzle_define(all[i], merged->definitions.items[j]);
    }
    puzzle_free(merged);
}

/* A constraint that one side has added or removed. Altering one counts as a removal and an
 * addition. */
struct constraint_change {
    const struct constraint *constraint;
    int rank; /* Tells equal constraints in one puzzle apart, counting from 1. */
    bool added;
    bool shared; /* The other version of the puzzle has the same change. */
};

typedef LIST(struct constraint_change) change_list;

/* Counts the puzzle's constraints that equal this one. If it is the puzzle's own, the count stops
 * at it, and so gives its rank. */
static int copies_in(const struct puzzle *puzzle, const struct constraint *constraint)
{
    int count = 0;
    for (const struct constraint *each = NULL;
         each != constraint && (each = constraint_after(puzzle, each));)
        count += constraint_equal(each, constraint);
    return count;
}

static change_list constraint_changes(const struct puzzle *base, const struct puzzle *side,
                                      const struct puzzle *other)
{
    change_list changes = {0};
    for (int added = false; added <= true; added++) {
        const struct puzzle *with = added ? side : base, *without = added ? base : side;
        for (const struct constraint *each = NULL; (each = constraint_after(with, each));) {
            int rank = copies_in(with, each);
            bool shared = (copies_in(other, each) >= rank) == added;
            if (copies_in(without, each) < rank)
                LIST_PUSH(changes, (struct constraint_change){each, rank, added, shared});
        }
    }
    return changes;
}

/* Returns a cell where the other side made a different change to a constraint of the same type, or
 * NOWHERE if there is none. */
static int contested_cell(struct constraint_change change, const change_list *others)
{
    const int_list *cells = &change.constraint->cells;
    for (int i = 0; i < others->count; i++) {
        const struct constraint *other = others->items[i].constraint;
        if (other->type != change.constraint->type || (change.shared && others->items[i].shared))
            continue;
        for (int own = 0; own < cells->count; own++)
            if (list_has(&other->cells, cells->items[own]))
                return cells->items[own];
    }
    return NOWHERE;
}

/* Adds a constraint. If one of the same type and cells was removed, it takes that one's place, so
 * that a changed number does not reorder the file. */
static void put_constraint(struct puzzle *puzzle, const struct constraint *constraint)
{
    for (int i = 0; i < puzzle->constraints.count; i++) {
        struct constraint *old = &puzzle->constraints.items[i];
        clue_value *clue = &puzzle->clues[puzzle_cells(puzzle) + i];
        if (*clue == NO_CLUE && old->type == constraint->type &&
            list_equal(&old->cells, &constraint->cells)) {
            constraint_free(old);
            *old = constraint_copy(constraint);
            *clue = 0;
            return;
        }
    }
    puzzle_add_constraint(puzzle, constraint_copy(constraint));
}

/* Applies the constraint changes that win the merge and reverses those that lose. One call makes
 * all the additions, or all the removals, according to `putting`. */
static void apply_changes(const struct merger *merger, const change_list changes[SIDES],
                          bool putting, struct puzzle *merged)
{
    for (enum side side = SIDE_OURS; side <= SIDE_THEIRS; side++) {
        for (int i = 0; i < changes[side].count; i++) {
            struct constraint_change change = changes[side].items[i];
            bool stands = side == merger->winner || change.shared ||
                          contested_cell(change, &changes[!side]) == NOWHERE;
            if ((change.added == stands) != putting)
                continue;
            while (putting && copies_in(merged, change.constraint) < change.rank)
                put_constraint(merged, change.constraint);
            while (!putting && copies_in(merged, change.constraint) >= change.rank)
                merged->clues[puzzle_find_constraint(merged, change.constraint)] = NO_CLUE;
        }
    }
}

/* Merges the constraints into both versions. Those of the file on disk keep their order. */
static void merge_constraints(struct merger *merger)
{
    struct puzzle *merged = puzzle_copy(merger->sides[SIDE_THEIRS]);
    change_list changes[SIDES];
    for (int side = 0; side < SIDES; side++)
        changes[side] = constraint_changes(merger->base, merger->sides[side], merger->sides[!side]);
    for (int i = 0; i < changes[SIDE_OURS].count; i++) {
        struct constraint_change change = changes[SIDE_OURS].items[i];
        int cell = contested_cell(change, &changes[SIDE_THEIRS]);
        if (cell == NOWHERE)
            continue;
        struct word name = word_format("the %s at %s", change.constraint->type->noun,
                                       cell_name(merger->base, cell).text);
        if (name_index(name.text, (const char *const *)merger->clashes.items,
                       merger->clashes.count) < 0)
            LIST_PUSH(merger->clashes, string_copy(name.text));
    }
    apply_changes(merger, changes, false, merged);
    apply_changes(merger, changes, true, merged);
    for (int side = 0; side < SIDES; side++) {
        LIST_FREE(changes[side]);
        struct puzzle *puzzle = merger->sides[side];
        for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++)
            puzzle->clues[id] = NO_CLUE;
        for (const struct constraint *each = NULL; (each = constraint_after(merged, each));)
            puzzle_add_constraint(puzzle, constraint_copy(each));
    }
    puzzle_free(merged);
}

/* Returns the value in a key's lines of YAML, or an empty word if it is too long to show. */
static struct word shown_value(const char *lines)
{
    const char *value = skip_spaces(lines + strcspn(lines, " \n"));
    int length = (int)strcspn(value, "\n");
    if (!*lines)
        return word_format("none");
    return word_format("%.*s", length <= LONGEST_SHOWN && !value[length + 1] ? length : 0, value);
}

static char *spell_key_clash(const char *name, const spelling changes[SIDES])
{
    struct word ours = shown_value(spelling_lines(&changes[SIDE_OURS], name));
    struct word theirs = shown_value(spelling_lines(&changes[SIDE_THEIRS], name));
    if (!*ours.text || !*theirs.text)
        return string_format("the %s", name);
    return string_format("the %s (yours %s, theirs %s)", name, ours.text, theirs.text);
}

/* Whether a YAML key is a detail, such as the title, that does not affect the board. */
static bool is_detail(const struct puzzle *puzzle, const struct spelled_key *key)
{
    spelling keys = spelling_of(puzzle);
    spelling_set(&keys, key->name.text, key->lines);
    struct puzzle *changed = spelling_read(&keys);
    bool detail = changed && draft_same_board(puzzle, changed);
    puzzle_free(changed);
    spelling_free(&keys);
    return detail;
}

/* Returns the winner's puzzle with the loser's changed keys, or NULL if together they are
 * invalid. */
static struct puzzle *merge_keys(struct merger *merger, bool details_only)
{
    spelling base = spelling_of(merger->base), keys[SIDES], changes[SIDES];
    for (int side = 0; side < SIDES; side++) {
        keys[side] = spelling_of(merger->sides[side]);
        changes[side] = spelling_changes(&base, &keys[side]);
    }
    const spelling *won = &changes[merger->winner], *lost = &changes[merger->loser];
    for (int i = 0; i < lost->count; i++) {
        const struct spelled_key *key = &lost->items[i];
        if (details_only &&
            !(is_detail(merger->base, key) && is_detail(merger->sides[merger->winner], key)))
            continue;
        if (!spelling_has(won, key->name.text))
            spelling_set(&keys[merger->winner], key->name.text, key->lines);
        else if (strcmp(spelling_lines(won, key->name.text), key->lines) != 0)
            LIST_PUSH(merger->clashes, spell_key_clash(key->name.text, changes));
    }
    struct puzzle *merged = spelling_read(&keys[merger->winner]);
    for (int side = 0; side < SIDES; side++) {
        spelling_free(&keys[side]);
        spelling_free(&changes[side]);
    }
    spelling_free(&base);
    return merged;
}

static struct merge attempt(const struct puzzle *base, const struct puzzle *ours,
                            const struct puzzle *theirs, enum side winner, bool boards_clash)
{
    struct merger merger = {.base = puzzle_copy(base),
                            .sides = {puzzle_copy(ours), puzzle_copy(theirs)},
                            .winner = winner,
                            .loser = winner == SIDE_OURS ? SIDE_THEIRS : SIDE_OURS};
    if (boards_clash) {
        LIST_PUSH(merger.clashes, string_copy("the board"));
    } else if (same_cells(base, ours) && same_cells(base, theirs)) {
        merge_cells(&merger);
        merge_definitions(&merger);
        merge_constraints(&merger);
    }
    struct puzzle *merged = merge_keys(&merger, boards_clash);
    for (int side = 0; side < SIDES; side++)
        puzzle_free(merger.sides[side]);
    puzzle_free(merger.base);
    int more = merger.clashes.count - MOST_NAMED; /* Only the first few conflicts are named. */
    while (merger.clashes.count > MOST_NAMED)
        free(merger.clashes.items[--merger.clashes.count]);
    if (more > 0)
        LIST_PUSH(merger.clashes, string_format("%d more", more));
    return (struct merge){merged, name_list_join(&merger.clashes)};
}

/* If the boards differ in size or kind, or the merged board is invalid, the whole board is one
 * clash. */
struct merge merge_puzzles(const struct puzzle *base, const struct puzzle *ours,
                           const struct puzzle *theirs, enum side winner)
{
    if (draft_same(base, theirs) && base->grade == theirs->grade)
        return (struct merge){puzzle_copy(ours), NULL};
    struct merge merge = {0};
    if (same_cells(ours, theirs) || draft_same_board(base, ours) || draft_same_board(base, theirs))
        merge = attempt(base, ours, theirs, winner, false);
    if (!merge.puzzle) {
        merge_free(&merge);
        merge = attempt(base, ours, theirs, winner, true);
    }
    if (!merge.puzzle)
        merge.puzzle = puzzle_copy(winner == SIDE_OURS ? ours : theirs);
    /* `all_rules_stated` carries over only from a version that had the merged rules text. */
    const char *rules = merge.puzzle->rules;
    merge.puzzle->all_rules_stated &=
        (ours->all_rules_stated && same_words(ours->rules, rules)) ||
        (theirs->all_rules_stated && same_words(theirs->rules, rules));
    return merge;
}

void merge_free(struct merge *merge)
{
    puzzle_free(merge->puzzle);
    free(merge->clashes);
    *merge = (struct merge){0};
}

int match_likeness(const struct puzzle *one, const struct puzzle *other)
{
    return 2 * puzzle_same_clues(one, other) +
           (one->title && other->title && same_words(one->title, other->title));
}

/* Whether the pack has the puzzle. The search starts at `near`, since most puzzles move little. */
static bool holds(const struct pack *pack, const struct puzzle *puzzle, int near)
{
    for (int step = 0; step < 2 * MAX(pack->puzzles.count, near + 1); step++) {
        int number = near + (step % 2 ? -(step + 1) / 2 : step / 2);
        if (number >= 0 && number < pack->puzzles.count &&
            draft_same(pack->puzzles.items[number].puzzle, puzzle))
            return true;
    }
    return false;
}

/* Finds an unchanged puzzle in the new pack. If the pack has duplicates of it, the nth copy is
 * matched with the nth copy, unless some copies were deleted. */
static int find_unchanged(const struct pack *before, int number, const struct pack *now)
{
    const struct puzzle *puzzle = before->puzzles.items[number].puzzle;
    int rank = 0, were = 0, are = 0, found = NOWHERE;
    for (int i = 0; i < before->puzzles.count; i++) {
        rank = i == number ? were : rank;
        were += draft_same(before->puzzles.items[i].puzzle, puzzle);
    }
    for (int i = 0; i < now->puzzles.count; i++)
        if (draft_same(now->puzzles.items[i].puzzle, puzzle) && are++ == rank)
            found = i;
    return were <= are ? found : NOWHERE;
}

/* Finds a puzzle again in a changed pack. If it was edited, the most similar new puzzle is taken;
 * in a pack of the same length, having the same index is enough. */
int match_in_pack(const struct pack *before, int number, const struct pack *now)
{
    const struct puzzle *puzzle = before->puzzles.items[number].puzzle;
    bool same_length = before->puzzles.count == now->puzzles.count;
    if (same_length && draft_same(puzzle, now->puzzles.items[number].puzzle))
        return number;
    int found = find_unchanged(before, number, now), best = 0;
    if (found != NOWHERE)
        return found;
    for (int i = 0; i < now->puzzles.count; i++) {
        int score =
            2 * match_likeness(puzzle, now->puzzles.items[i].puzzle) + (same_length && i == number);
        if (score > best && !holds(before, now->puzzles.items[i].puzzle, i)) {
            best = score;
            found = i;
        }
    }
    return found;
}
