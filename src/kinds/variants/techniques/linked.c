/* The "linked" technique: finds the digits that fit, or are needed, in two or three constraints
 * that share cells. It applies only where a person could list the fillings, so it simply tries them
 * all. Any rule of the whole board that holds among the cells is obeyed too. */

#include <limits.h>

#include "kinds/variants/techniques/wording.h"
#include "puzzle/names.h"

enum { MOST_GROUPS = 20000, MOST_EMPTY = 6, MOST_WAYS = 12, MOST_WORK = 4000, MOST_FOLLOWED = 3 };

static int place_in(const struct linked_group *group, int cell)
{
    for (int place = 0; place < group->cell_count; place++)
        if (group->cells[place] == cell)
            return place;
    return NOWHERE;
}

static bool has_part(struct linked_group *group, int number)
{
    return list_has(&(int_list){group->parts, group->part_count, MOST_PARTS}, number);
}

static bool add_part(const struct variant_tables *tables, struct linked_group *group, int number)
{
    const struct condition *part = &tables->ways.items[number].condition;
    if (is_global(part) || part->cells.count == 1 || has_part(group, number))
        return false;
    for (int i = 0; i < part->cells.count; i++) {
        if (place_in(group, part->cells.items[i]) != NOWHERE)
            continue;
        if (group->cell_count == MOST_LINKED_CELLS)
            return false;
        group->cells[group->cell_count++] = part->cells.items[i];
    }
    int place = group->part_count++;
    for (; place > 0 && group->parts[place - 1] > number; place--)
        group->parts[place] = group->parts[place - 1];
    group->parts[place] = number;
    return true;
}

/* Adds each new group made of this one and one more overlapping condition. A group's conditions
 * (`parts`) are sorted, so a third is never 0, and that array identifies the group. */
static void add_longer(struct variant_tables *tables, struct linked_group group,
                       struct row_set *known)
{
    for (int i = 0; i < group.cell_count && known->count < MOST_GROUPS; i++) {
        const int_list *others = &tables->stated_at[group.cells[i]];
        for (int j = 0; j < others->count; j++) {
            struct linked_group longer = group;
            if (add_part(tables, &longer, others->items[j]) &&
                row_set_add(known, longer.parts) == tables->groups.count)
                LIST_PUSH(tables->groups, longer);
        }
    }
}

/* Lists the groups of overlapping conditions, unless already done. Groups of two come first. */
void list_groups(struct reasoning *state)
{
    struct variant_tables *tables = variant_tables(state);
    struct row_set known = {.width = MOST_PARTS};
    for (int number = 0; !tables->has_groups && number < tables->stated; number++) {
        struct linked_group group = {0};
        if (add_part(tables, &group, number))
            add_longer(tables, group, &known);
    }
    for (int i = 0, pairs = known.count; i < pairs; i++)
        add_longer(tables, tables->groups.items[i], &known);
    tables->has_groups = true;
    row_set_free(&known);
}

/* A condition to check once its cells are filled; `places` has their indexes in the group. */
struct check {
    const struct condition *condition;
    value_set places;
};

struct search {
    const struct reasoning *state;
    struct linked_group *group;
    LIST(struct check) checks;
    int way[MOST_LINKED_CELLS];
    struct row_set ways;
    int work;
};

static void list_checks(struct search *search)
{
    const struct variant_tables *tables = variant_tables(search->state);
    for (int place = 0; place < search->group->cell_count; place++) {
        const int_list *numbers = &tables->stated_at[search->group->cells[place]];
        for (int i = 0; i < numbers->count; i++) {
            struct check check = {.condition = &tables->ways.items[numbers->items[i]].condition};
            if (!is_global(check.condition) && !has_part(search->group, numbers->items[i]))
                continue;
            for (int j = 0; j < check.condition->cells.count; j++) {
                int other = place_in(search->group, check.condition->cells.items[j]);
                check.places |= value_bit(other == NOWHERE ? MOST_LINKED_CELLS : other);
            }
            if (last_of(check.places) == place)
                LIST_PUSH(search->checks, check);
        }
    }
}

/* Whether the digit at index `place` satisfies each condition whose other cells are all filled. */
static bool passes_checks(const struct search *search, int place, value_set filled)
{
    for (int i = 0; i < search->checks.count; i++) {
        const struct condition *condition = search->checks.items[i].condition;
        if ((search->checks.items[i].places & ~filled) != value_bit(place))
            continue;
        struct automaton_state state = {0};
        for (int j = 0, count = condition->cells.count; j < count; j++) {
            int digit = search->way[place_in(search->group, condition->cells.items[j])];
            if (!condition->step(condition, &state, (struct turn){j, digit, j == count - 1}))
                return false;
        }
    }
    return true;
}

/* Returns the index of a filled cell that must differ from this one but does not, or NOWHERE. */
static int find_repeat(const struct search *search, int place, value_set filled)
{
    const int *cells = search->group->cells;
    for (int other = 0; filled >> other; other++)
        if (filled & value_bit(other) && search->way[other] == search->way[place] &&
            sees(search->state, cells[other], cells[place]))
            return other;
    return NOWHERE;
}

/* Lists the ways of filling the group's cells from index `place` on. Returns false if there are too
 * many ways, or too many dead ends. */
static bool list_ways(struct search *search, int place)
{
    if (place == search->group->cell_count)
        return row_set_add(&search->ways, search->way) < MOST_WAYS;
    value_set before = value_bit(place) - 1;
    for (value_set digits = digits_at(search->state, search->group->cells[place]); digits;
         digits &= digits - 1) {
        search->way[place] = (int)value_set_first(digits);
        if (++search->work > MOST_WORK ||
            (find_repeat(search, place, before) == NOWHERE &&
             passes_checks(search, place, before) && !list_ways(search, place + 1)))
            return false;
    }
    return true;
}

/* Removes the candidates that no filling of the group uses, and returns true. If there are none,
 * removes from each cell the digits that it sees in every filling, and returns false. */
static bool deny_by_ways(struct reasoning *state, const struct search *search)
{
    const int *cells = search->group->cells, *digits = search->ways.values.items;
    int width = search->ways.width;
    for (int place = 0; place < width; place++) {
        value_set fitting = 0;
        for (int way = 0; way < search->ways.count; way++)
            fitting |= value_bit(digits[way * width + place]);
        reasoning_deny(state, cells[place], ~fitting);
    }
    if (reasoning_has_pending(state))
        return true;
    for (int target = 0; target < state->slot_count; target++) {
        value_set needed = state->candidates[target];
        for (int way = 0; needed && way < search->ways.count; way++) {
            value_set seen = 0;
            for (int place = 0; place < width; place++)
                seen |=
                    sees(state, target, cells[place]) ? value_bit(digits[way * width + place]) : 0;
            needed &= seen;
        }
        reasoning_deny(state, target, needed);
    }
    return false;
}

/* Appends the names of the group's constraints: "the white dots and the arrow". */
static void spell_parts(const struct search *search, struct text *out)
{
    LIST(struct word) nouns = {0};
    for (int i = 0; i < search->checks.count; i++) {
        const struct condition *part = search->checks.items[i].condition;
        int count = 0, earlier = 0;
        for (int j = 0; j < search->checks.count; j++) {
            bool is_alike =
                search->checks.items[j].condition->constraint->type == part->constraint->type;
            count += is_alike;
            earlier += is_alike && j < i;
        }
        if (earlier == 0)
            LIST_PUSH(nouns, noun_for(part->constraint->type->noun, is_global(part) ? 1 : count));
    }
    for (int i = 0; i < nouns.count; i++) {
        text_add_separator(out, i, nouns.count, "and");
        text_format(out, "the %s", nouns.items[i].text);
    }
    LIST_FREE(nouns);
}

/* Appends what a candidate would force, cell by cell; true if that reaches a contradiction. */
static bool spell_dead_end(struct search *search, struct fact candidate, struct text *out)
{
    const struct linked_group *group = search->group;
    const struct puzzle *puzzle = search->state->puzzle;
    int start = place_in(group, candidate.slot), forced = 0;
    value_set filled = value_bit(start);
    for (int place = 0; place < group->cell_count; place++) {
        search->way[place] = (int)search->state->marks[group->cells[place]];
        filled |= search->way[place] == UNSET ? 0 : value_bit(place);
    }
    search->way[start] = (int)candidate.value;
    text_format(out, ". If %s were %d", cell_name(puzzle, candidate.slot).text, search->way[start]);
    for (int place = 0; place < group->cell_count; place++) {
        if (filled & value_bit(place))
            continue;
        struct word name = cell_name(puzzle, group->cells[place]);
        value_set digits = search->state->candidates[group->cells[place]];
        for (value_set rest = digits; rest; rest &= rest - 1) {
            search->way[place] = (int)value_set_first(rest);
            digits &= passes_checks(search, place, filled) ? digits : ~(rest & -rest);
        }
        if (!digits) {
            text_format(out, ", %snothing would fit %s", forced ? "and " : "", name.text);
            return true;
        }
        if (!is_single(digits))
            continue;
        search->way[place] = (int)value_set_first(digits);
        int repeat = find_repeat(search, place, filled);
        filled |= value_bit(place);
        text_format(out, ", %s%s would be %d", forced++ && repeat != NOWHERE ? "and " : "",
                    name.text, search->way[place]);
        if (repeat != NOWHERE) {
            text_format(out, " too. But %s and %s must differ",
                        cell_name(puzzle, group->cells[repeat]).text, name.text);
            return true;
        }
        place = -1; /* Start again, since this digit may force an earlier cell. */
    }
    return false;
}

/* Counts the group's conditions that include all the cells whose indexes are in `places`. */
static int count_checks(const struct search *search, value_set places)
{
    int count = 0;
    for (int i = 0; i < search->checks.count; i++)
        count += (search->checks.items[i].places & places) == places &&
                 !is_global(search->checks.items[i].condition);
    return count;
}

/* Copies the group with its cells in the order of a walk along it, from one end. */
static struct linked_group in_chain_order(const struct search *search)
{
    struct linked_group chain = *search->group;
    value_set taken = 0, last = 0;
    for (int i = 0; i < chain.cell_count; i++) {
        int best = 0, best_score = INT_MIN;
        for (int place = 0; place < chain.cell_count; place++) {
            bool adjoins = last && count_checks(search, last | value_bit(place)) > 0;
            int score = adjoins * MOST_PARTS - count_checks(search, value_bit(place));
            if (!(taken & value_bit(place)) && score > best_score) {
                best = place;
                best_score = score;
            }
        }
        chain.cells[i] = search->group->cells[best];
        taken |= last = value_bit(best);
    }
    return chain;
}

static void explain(struct reasoning *state, struct search *search, bool misfits)
{
    const struct linked_group *group = search->group;
    for (int i = 0; i < group->cell_count; i++)
        because_among(state, group->cells[i], digits_at(state, group->cells[i]));
    state->pending.burden = search->ways.count;
    if (state->exploring)
        return;
    struct linked_group chain = in_chain_order(search);
    struct search ordered = {state, &chain, .ways = {.width = chain.cell_count}, .work = INT_MIN};
    list_checks(&ordered);
    list_ways(&ordered, 0);
    int_list cells = {chain.cells, chain.cell_count, MOST_LINKED_CELLS};
    struct text parts = {0}, reason = {0};
    spell_parts(search, &parts);
    /* The clashes that a few eliminations force are easier to check than a list of all the ways. */
    int first = state->pending.start.conclusions;
    bool clashes = misfits && state->log.conclusions.count - first <= MOST_FOLLOWED;
    for (int i = first; clashes && i < state->log.conclusions.count; i++)
        clashes = spell_dead_end(search, state->log.conclusions.items[i], &reason);
    if (!clashes) {
        text_clear(&reason);
        text_add(&reason, ". In that order, their candidates allow only ");
        spell_lists(&ordered.ways, "-", NOWHERE, &reason);
        text_add(&reason,
                 misfits ? "" : ". No cell can have a digit that it sees in each of those");
    }
    SAY(state, "Take together {} on the cells {}{}", as_words(parts.bytes), as_slots(&cells),
        as_words(reason.bytes));
    text_free(&parts);
    text_free(&reason);
    LIST_FREE(ordered.checks);
    row_set_free(&ordered.ways);
}

static void look_at(struct reasoning *state, struct linked_group *group)
{
    int_list cells = {group->cells, group->cell_count, MOST_LINKED_CELLS};
    int empty = count_marked(state, &cells, UNSET);
    bool has_changed = false;
    for (int i = 0; empty > 1 && empty <= MOST_EMPTY && i < cells.count; i++)
        has_changed |= group->last_fruitless[i] != digits_at(state, cells.items[i]);
    if (!has_changed)
        return;
    struct search search = {state, group, .ways = {.width = group->cell_count}};
    list_checks(&search);
    if (list_ways(&search, 0) && search.ways.count > 0) {
        bool misfits = deny_by_ways(state, &search);
        if (reasoning_explaining(state))
            explain(state, &search, misfits);
    }
    /* Remember a failure only if it will last: a trial run is undone, which restores candidates. */
    bool lasts = !state->compares_sites || search.ways.count > MOST_WAYS || search.work > MOST_WORK;
    for (int i = 0; lasts && !reasoning_has_pending(state) && i < group->cell_count; i++)
        group->last_fruitless[i] = digits_at(state, group->cells[i]);
    state->effort.work += search.work;
    LIST_FREE(search.checks);
    row_set_free(&search.ways);
}

/* Tries the groups of linked constraints. Grading needs any one deduction, so one call tries them
 * all. A hint is chosen among all deductions, so then each call tries only group `site`. */
void find_linked(struct reasoning *state, int site)
{
    struct variant_tables *tables = variant_tables(state);
    int end = state->compares_sites ? site + 1 : tables->groups.count;
    for (int i = site; i < end && !reasoning_has_pending(state) && reasoning_spend(state, 1); i++)
        look_at(state, &tables->groups.items[i]);
}

static int count_sites(const struct reasoning *state)
{
    return state->compares_sites ? variant_tables(state)->groups.count : 1;
}

const struct sites whole_board = {count_sites, NULL};
