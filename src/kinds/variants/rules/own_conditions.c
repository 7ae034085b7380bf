/* What a setter's own rule means. Its test is compiled once for each shape of clue, and kept. */
#include <pthread.h>
#include <string.h>

#include "kinds/variants/rules/own_rule.h"
#include "puzzle/house.h"
#include "puzzle/names.h"

enum { PUZZLE_WORK_LIMIT = 12000000, WORK_OF_A_USE = 60 };

/* The cells that a test is put on: those listed, or each group in turn that follows "every". */
struct groups {
    const struct puzzle *puzzle;
    const struct constraint *constraint;
    int index;
    int_list cells;
};

/* Steps to the next group. After the last it frees the cells, and returns false. */
static bool next_group(struct groups *groups)
{
    static const struct {
        int count;
        struct offset steps[5];
    } shapes[] = {[EVERY_DOMINO] = {2, {{0, 0}, {0, 1}}},
                  [EVERY_2X2] = {4, {{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
                  [EVERY_CELL] = {5, {{0, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, 0}}},
                  [SPREADS] = {2, {{0, 0}, {1, 0}}}}; /* The last is an upright domino. */
    const struct puzzle *puzzle = groups->puzzle;
    const struct constraint_type *type = groups->constraint->type;
    int index = groups->index++, total = puzzle_cells(puzzle);
    LIST_FREE(groups->cells);
    if (!type->every && index == 0)
        groups->cells = int_list_copy(&groups->constraint->cells);
    if (!type->every)
        return index == 0 && (groups->cells.count > 0 || next_group(groups));
    enum spread spread = (enum spread)(type - type->definition->everywhere);
    bool of_houses = shapes[spread].count == 0;
    if (index == (of_houses ? puzzle->size.rows : spread == EVERY_DOMINO ? 2 * total : total))
        return false;
    enum spread shape = index < total ? spread : SPREADS;
    for (int cell = 0; of_houses && cell < total; cell++)
        if (house_of(puzzle, (enum house_shape)(HOUSE_ROW + spread - EVERY_ROW), cell) == index)
            LIST_PUSH(groups->cells, cell);
    for (int i = 0; i < shapes[shape].count; i++) {
        int cell = grid_move(puzzle->size, index % total, shapes[shape].steps[i]);
        if (cell != NOWHERE)
            LIST_PUSH(groups->cells, cell);
    }
    return spread == EVERY_CELL || groups->cells.count >= shapes[shape].count || next_group(groups);
}

static struct setting setting_of(const struct groups *group, const int *places)
{
    const struct constraint *use = group->constraint;
    return (struct setting){&own_rule_of(use)->test, &use->numbers, &group->cells, places};
}

/* The lock is not held while a test is compiled, so that the screen never waits for the worker. If
 * two threads compile the same, the first to finish wins. */
static const struct compiled_test *compiled_for(const struct groups *group)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    struct own_rule *rule = own_rule_of(group->constraint)->bare;
    const int_list *cells = &group->cells, *numbers = &group->constraint->numbers;
    int side = group->puzzle->size.rows, *places = NEW(int, cells->count);
    uint64_t shape = hash_number(hash_number(0, side), cells->count);
    for (int i = 0; i < cells->count; i++) {
        /* A cell that comes twice has the place where it came first. */
        while (cells->items[places[i]] != cells->items[i])
            places[i]++;
        shape =
            hash_number(shape, rule->definition.type->by_position ? cells->items[i] : places[i]);
    }
    for (int i = 0; i < numbers->count; i++)
        shape = hash_number(shape, numbers->items[i]);
    pthread_mutex_lock(&lock);
    int index = hash_set_add(&rule->shapes, shape);
    if (index == rule->compilations.count)
        LIST_PUSH(rule->compilations, NEW(struct compiled_test, 1));
    struct compiled_test *kept = rule->compilations.items[index];
    if (kept->work == 0) {
        pthread_mutex_unlock(&lock);
        struct compiled_test compiled = test_compile(side, setting_of(group, places));
        pthread_mutex_lock(&lock);
        if (kept->work == 0)
            *kept = compiled;
        else
            compiled_test_free(&compiled);
    }
    pthread_mutex_unlock(&lock);
    free(places);
    return kept;
}

static int follow(const struct condition *condition, int state, int digit)
{
    const int *rows = condition->table->states.items;
    return state == NO_STATE ? NO_STATE : rows[state * (1 + condition->side) + digit];
}

static bool step_by_table(const struct condition *condition, struct automaton_state *state,
                          struct turn turn)
{
    state->amount =
        follow(condition, turn.index == 0 ? condition->table->start : state->amount, turn.digit);
    return state->amount != NO_STATE;
}

static bool is_in_table(const struct condition *condition, int first, int second)
{
    return follow(condition, follow(condition, condition->table->start, first), second) != NO_STATE;
}

static void require_part(struct meaning *meaning, const struct test_part *part,
                         const int_list *group)
{
    int_list list = int_list_copy(&part->places);
    for (int i = 0; i < list.count; i++)
        list.items[i] = group->items[list.items[i]];
    struct cells cells = cells_of(&list);
    if (part->type == PART_DIFFERENT) {
        require_different(meaning, cells);
    } else if (part->type == PART_SUM) {
        require_sum(meaning, cells_part(cells, 0, part->added),
                    cells_part(cells, part->added, cells.count - part->added), part->total);
    } else {
        struct condition *condition = require_steps(meaning, cells, step_by_table);
        condition->table = part;
        condition->related = cells.count == 2 ? is_in_table : NULL;
        condition->any_order = part->any_order;
    }
    LIST_FREE(list);
}

static void require_own_rule(struct meaning *meaning)
{
    for (struct groups each = {meaning->puzzle, .constraint = meaning->constraint};
         next_group(&each);) {
        const struct compiled_test *compiled = compiled_for(&each);
        for (int i = 0; i < compiled->parts.count; i++)
            require_part(meaning, &compiled->parts.items[i], &each.cells);
    }
}

const struct requirement own_requirement = {.require = require_own_rule};

/* The work of each compilation counts once, whether or not it was done for an earlier puzzle. */
bool own_rules_settle(const struct puzzle *puzzle, clue_id *id, struct error *error)
{
    struct row_set seen = {0};
    const char *failure = NULL;
    int work = 0;
    for (clue_id own = puzzle_cells(puzzle); !failure && own < puzzle_clue_ids(puzzle); own++) {
        struct groups each = {puzzle, .constraint = puzzle_constraint(puzzle, own)};
        while (each.constraint && own_rule_of(each.constraint) && !failure && next_group(&each)) {
            const struct compiled_test *compiled = compiled_for(&each);
            int known = seen.count;
            work += WORK_OF_A_USE + each.cells.count * each.cells.count / 16 +
                    (hash_set_add(&seen, (uintptr_t)compiled) == known ? compiled->work : 0);
            failure = compiled->failure;
            if (!failure && work > PUZZLE_WORK_LIMIT)
                failure = "brings the puzzle's own rules past the limit on their states";
        }
        LIST_FREE(each.cells);
        if (failure) {
            *id = own;
            fail(error, "the rule \"%s\" %s", each.constraint->type->definition->name, failure);
        }
    }
    row_set_free(&seen);
    return !failure;
}

/* Returns the formula for all of a constraint's groups. The place of a cell's digit is the cell's
 * entry in `places` or, if that is NULL, its own number. */
static int formula_of_constraint(struct algebra *algebra, const struct puzzle *puzzle,
                                 const struct constraint *constraint, const int *places)
{
    int_list parts = {0};
    LIST_PUSH(parts, ALWAYS);
    for (struct groups each = {puzzle, .constraint = constraint}; next_group(&each);) {
        int *moved = CLONE(each.cells.items, each.cells.count);
        for (int i = 0; places && i < each.cells.count; i++)
            moved[i] = places[moved[i]];
        LIST_PUSH(parts, formula_of_test(algebra, setting_of(&each, moved)));
        free(moved);
    }
    int formula = formula_make(algebra, F_LEAST, parts.items, parts.count);
    LIST_FREE(parts);
    return formula;
}

bool own_rule_holds(const struct puzzle *puzzle, const struct constraint *constraint,
                    const slot_value *marks)
{
    struct algebra algebra = algebra_new(puzzle->size.rows);
    int formula = formula_of_constraint(&algebra, puzzle, constraint, NULL);
    algebra_begin_pass(&algebra);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (marks[cell] != UNSET)
            algebra_replace(&algebra, cell, formula_number(&algebra, marks[cell]));
    bool holds = formula_rewrite(&algebra, formula) != NEVER;
    algebra_free(&algebra);
    return holds;
}

bool own_rule_survives_move(const struct puzzle *puzzle, const struct constraint *constraint,
                            const struct puzzle *next, const int *places)
{
    struct constraint moved = constraint_copy(constraint);
    for (int i = 0; i < moved.cells.count; i++)
        moved.cells.items[i] = places[moved.cells.items[i]];
    struct algebra algebra = algebra_new(puzzle->size.rows);
    bool same = formula_of_constraint(&algebra, puzzle, constraint, places) ==
                    formula_of_constraint(&algebra, next, &moved, NULL) &&
                !algebra.failure;
    algebra_free(&algebra);
    constraint_free(&moved);
    return same;
}

/* Counts the ways to fill some cells. Two beginnings have as many endings if they leave the same
 * formula, and forbid the same digits in each cell to come. */
struct counter {
    struct algebra algebra;
    struct peers peers;
    int_list cells, digits;
    struct row_set states;
    LIST(double) counts;
};

static value_set forbidden_at(struct counter *counter, int index, int filled)
{
    value_set digits = 0;
    for (int i = 0; i < filled; i++)
        if (are_peers(&counter->peers, counter->cells.items[i], counter->cells.items[index]))
            digits |= value_bit(counter->digits.items[i]);
    algebra_spend(&counter->algebra, filled / 4);
    return digits;
}

static int put_digit(struct counter *counter, int formula, int index, int digit)
{
    if (forbidden_at(counter, index, index) & value_bit(digit))
        return NEVER;
    counter->digits.items[index] = digit;
    algebra_begin_pass(&counter->algebra);
    algebra_replace(&counter->algebra, counter->cells.items[index],
                    formula_number(&counter->algebra, digit));
    return formula_rewrite(&counter->algebra, formula);
}

static double count_from(struct counter *counter, int formula, int index)
{
    if (formula == NEVER || index == counter->cells.count || !algebra_spend(&counter->algebra, 2))
        return formula != NEVER;
    uint64_t hash = hash_number(hash_number(0, formula), index);
    for (int later = index; later < counter->cells.count; later++)
        hash = hash_number(hash, (int64_t)forbidden_at(counter, later, index));
    int state = hash_set_add(&counter->states, hash);
    if (state < counter->counts.count)
        return counter->counts.items[state];
    LIST_PUSH(counter->counts, 0);
    double count = 0;
    for (int digit = 1; digit <= counter->algebra.side; digit++)
        count += count_from(counter, put_digit(counter, formula, index, digit), index + 1);
    return counter->counts.items[state] = count;
}

/* Spells the way that has `rank` others before it. */
static void spell_way(struct counter *counter, int formula, double rank, struct text *out)
{
    for (int index = 0; index < counter->cells.count; index++) {
        int digit = 0, left;
        for (double skipped = 0;
             digit == 0 || (rank >= skipped && digit < counter->algebra.side);) {
            rank -= skipped;
            left = put_digit(counter, formula, index, ++digit);
            skipped = count_from(counter, left, index + 1);
        }
        formula = left;
        text_format(out, index > 0 && counter->algebra.side > 9 ? ",%d" : "%d", digit);
    }
}

struct ways_to_fill own_rule_count_ways(const struct puzzle *puzzle,
                                        const struct constraint *constraint)
{
    struct ways_to_fill ways = {0};
    if (!own_rules_settle(puzzle, &(clue_id){0}, &ways.error))
        return ways;
    struct puzzle bare = *puzzle;
    bare.constraints.count = 0;
    struct counter counter = {algebra_new(puzzle->size.rows), .peers = peers_new(&bare)};
    struct groups first = {puzzle, .constraint = constraint};
    next_group(&first);
    for (int i = 0; i < first.cells.count; i++)
        if (!list_has(&counter.cells, first.cells.items[i]))
            LIST_PUSH(counter.cells, first.cells.items[i]);
    ways.cells = counter.cells.count;
    counter.digits = int_list_copy(&counter.cells);
    int formula = formula_of_test(&counter.algebra, setting_of(&first, first.cells.items));
    ways.count = count_from(&counter, formula, 0);
    int shown = (int)MIN(ways.count, WAYS_SHOWN);
    for (int i = 0; i < shown && !counter.algebra.failure; i++) {
        struct text way = {0};
        counter.algebra.work = 0;
        spell_way(&counter, formula, (ways.count - 1) * i / MAX(shown - 1, 1), &way);
        strncpy(ways.shown[i], text_string(&way), sizeof ways.shown[i] - 1);
        text_free(&way);
    }
    ways.count = counter.algebra.failure ? -1 : ways.count;
    algebra_free(&counter.algebra);
    peers_free(&counter.peers);
    row_set_free(&counter.states);
    LIST_FREE(counter.counts);
    LIST_FREE(counter.cells);
    LIST_FREE(counter.digits);
    LIST_FREE(first.cells);
    return ways;
}
