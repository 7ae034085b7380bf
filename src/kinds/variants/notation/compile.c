/* Turns a test's formula into sums, digits that differ, and automata. */
#include "kinds/variants/notation/notation.h"

/* The limits on one try at building an automaton. They are lower if the formula can be split. */
struct cap {
    int work, transitions;
};
static const struct cap before_splitting = {400000, 12000}, before_refusing = {5000000, 200000};
enum { SHARE_AS_LISTED = 40 }; /* The first, brief try gets the cap's work divided by this. */

/* Adds the part to the compiled test if `good`, and otherwise frees it. Returns `good`. */
static bool keep_if(struct compiled_test *compiled, struct test_part part, bool good)
{
    if (good) {
        LIST_PUSH(compiled->parts, part);
    } else {
        LIST_FREE(part.places);
        LIST_FREE(part.states);
    }
    return good;
}

/* A sum, taken apart: a constant, the formulas that are added, and those that are subtracted. */
struct balance {
    int64_t constant;
    int_list sides[2];
};

/* Adds a formula's terms to `balance`, subtracted if `taken`. Equal and opposite terms cancel. */
static void weigh(struct algebra *algebra, int index, bool taken, struct balance *balance)
{
    int minus_one = formula_number(algebra, -1);
    struct formula formula = *formula_at(algebra, index);
    int_list *opposite = &balance->sides[!taken];
    for (int i = 0; formula.function == F_PRODUCT && formula.count == 2 && i < 2; i++) {
        if (formula_operand(algebra, index, i) == minus_one) {
            weigh(algebra, formula_operand(algebra, index, !i), !taken, balance);
            return;
        }
    }
    for (int i = 0; algebra_spend(algebra, 1) && i < opposite->count; i++) {
        if (opposite->items[i] == index) {
            opposite->items[i] = opposite->items[--opposite->count];
            return;
        }
    }
    if (formula.function == F_NUMBER)
        balance->constant += taken ? -formula.bounds.low : formula.bounds.low;
    else if (formula.function != F_SUM)
        LIST_PUSH(balance->sides[taken], index);
    for (int i = 0; formula.function == F_SUM && i < formula.count; i++)
        weigh(algebra, formula_operand(algebra, index, i), taken, balance);
}

/* Appends the cell of each formula; false unless each is a lone digit of a cell not yet listed. */
static bool list_places(const struct algebra *algebra, const int *formulas, int count,
                        int_list *places)
{
    for (int i = 0; i < count; i++) {
        const struct formula *digit = formula_at(algebra, formulas[i]);
        if (digit->function != F_DIGIT || list_has(places, digit->first))
            return false;
        LIST_PUSH(*places, digit->first);
    }
    return true;
}

/* Adds the formula as a part if it is a plain sum, or says that some digits all differ. */
static bool add_plain_part(struct algebra *algebra, int formula, struct compiled_test *compiled)
{
    if (formula_at(algebra, formula)->function != F_IS_ZERO)
        return false;
    struct balance balance = {0};
    weigh(algebra, formula_operand(algebra, formula, 0), false, &balance);
    bool turned = balance.sides[true].count > balance.sides[false].count;
    const int_list *added = &balance.sides[turned], *taken = &balance.sides[!turned];
    int64_t total = turned ? balance.constant : -balance.constant;
    struct test_part part = {PART_SUM, .added = added->count, .total = (int)total};
    bool plain = added->count > 1 && part.total == total &&
                 list_places(algebra, added->items, added->count, &part.places) &&
                 list_places(algebra, taken->items, taken->count, &part.places);
    const struct formula *lone = formula_at(algebra, added->count == 1 ? added->items[0] : NEVER);
    if (lone->function == F_DISTINCT && taken->count == 0 && total == lone->count) {
        part.type = PART_DIFFERENT;
        plain =
            list_places(algebra, &algebra->operands.items[lone->first], lone->count, &part.places);
    }
    LIST_FREE(balance.sides[false]);
    LIST_FREE(balance.sides[true]);
    return keep_if(compiled, part, plain);
}

/* Builds the automaton's states: the formulas left after each cell's digit is put in. `moves` gets
 * a row per state: its depth, then where each digit leads. False if that is too much work. */
static bool explore(struct algebra *algebra, int formula, const int_list *places, int most_work,
                    int_list *moves)
{
    struct row_set states = {.width = 2}; /* Each row is a depth and a formula. */
    row_set_add(&states, (int[]){0, formula});
    int width = 1 + algebra->side;
    for (int depth = 0, first = 0; depth < places->count; depth++) {
        int end = states.count;
        moves->count = end * width;
        LIST_RESERVE(*moves, moves->count);
        for (int digit = 1; digit <= algebra->side; digit++) {
            algebra_begin_pass(algebra);
            algebra_replace(algebra, places->items[depth], formula_number(algebra, digit));
            for (int at = first; at < end; at++) {
                if (!algebra_spend(algebra, 2) || algebra->work > most_work) {
                    row_set_free(&states);
                    return false;
                }
                int left = formula_rewrite(algebra, states.values.items[2 * at + 1]);
                moves->items[at * width] = depth;
                moves->items[at * width + digit] =
                    left == NEVER ? NO_STATE : row_set_add(&states, (int[]){depth + 1, left});
            }
        }
        first = end;
    }
    row_set_free(&states);
    return true;
}

/* Minimises the automaton: merges equivalent states, last cell first, and drops those that accept
 * nothing. State 0 of the result is the final state. Returns how many transitions are left. */
static int merge_states(int_list *moves, int side, struct test_part *part)
{
    int width = 1 + side, count = moves->count / width, transitions = 0;
    int *merged = NEW(int, count + 1), *end = NEW(int, width);
    struct row_set rows = {.width = width};
    end[0] = part->places.count;
    row_set_add(&rows, end);
    for (int at = count - 1; at >= 0; at--) {
        int *row = &moves->items[at * width], alive = 0, known = rows.count;
        for (int digit = 1; digit <= side; digit++) {
            row[digit] = row[digit] == NO_STATE ? NO_STATE : merged[MIN(row[digit], count)];
            alive += row[digit] != NO_STATE;
        }
        merged[at] = alive ? row_set_add(&rows, row) : NO_STATE;
        transitions += merged[at] == known ? alive : 0;
    }
    part->start = merged[0];
    LIST_FREE(part->states);
    part->states = int_list_copy(&rows.values);
    row_set_free(&rows);
    free(merged);
    free(end);
    return transitions;
}

/* Whether the formula is unchanged when the digits of its first `count` cells are rotated by one.
 * If that holds both for two cells and for all, the order of the cells does not matter. */
static bool survives_rotation(struct algebra *algebra, int formula, const int_list *places,
                              int count)
{
    algebra_begin_pass(algebra);
    for (int i = 0; i < count; i++)
        algebra_replace(algebra, places->items[i],
                        formula_digit(algebra, places->items[(i + 1) % count]));
    return formula_rewrite(algebra, formula) == formula;
}

/* Counts how often the formula uses each cell. The caller must call algebra_begin_pass first. */
static void count_uses(struct algebra *algebra, int index, int *uses)
{
    struct formula *formula = formula_at(algebra, index);
    if (formula->function == F_DIGIT)
        uses[formula->first]++;
    for (int i = 0; formula->pass != algebra->pass && i < formula->count; i++)
        count_uses(algebra, formula_operand(algebra, index, i), uses);
    formula->pass = algebra->pass;
}

/* Returns the places with the most used first, and otherwise in the same order. */
static int_list sorted_by_use(const int_list *places, const int *uses)
{
    int_list sorted = int_list_copy(places);
    for (int i = 1, j; i < places->count; i++) {
        for (j = i; j > 0 && uses[places->items[i]] > uses[sorted.items[j - 1]]; j--)
            sorted.items[j] = sorted.items[j - 1];
        sorted.items[j] = places->items[i];
    }
    return sorted;
}

/* Builds an automaton for the formula, or returns false if that passes the cap. It tries the cells
 * briefly as they were listed, then with the most used first, and then as listed again. */
static bool add_automaton(struct algebra *algebra, int formula, int place_count, struct cap cap,
                          struct compiled_test *compiled)
{
    struct test_part part = {.type = PART_AUTOMATON};
    int *uses = NEW(int, place_count);
    algebra_begin_pass(algebra);
    count_uses(algebra, formula, uses);
    algebra_spend(algebra, place_count);
    for (int place = 0; place < place_count; place++)
        if (uses[place] > 0)
            LIST_PUSH(part.places, place);
    part.any_order = survives_rotation(algebra, formula, &part.places, part.places.count) &&
                     survives_rotation(algebra, formula, &part.places, MIN(part.places.count, 2));
    int_list orders[] = {part.places, sorted_by_use(&part.places, uses)}, moves = {0};
    bool has_two = !list_equal(&orders[0], &orders[1]), built = false;
    for (int attempt = has_two ? 0 : 2; !built && attempt <= 2; attempt++) {
        int most_work = algebra->work + cap.work / (attempt == 0 ? SHARE_AS_LISTED : 1);
        part.places = orders[attempt % 2];
        built = explore(algebra, formula, &part.places, most_work, &moves) &&
                merge_states(&moves, algebra->side, &part) <= cap.transitions;
    }
    free(orders[part.places.items == orders[0].items].items);
    free(uses);
    LIST_FREE(moves);
    return keep_if(compiled, part, built);
}

/* Compiles a formula. Operands of a top-level `and` that are sums or all-different become their own
 * parts. The rest is one automaton if possible, which rules out more digits than several. */
static void add_parts(struct algebra *algebra, int formula, int place_count,
                      struct compiled_test *compiled)
{
    bool splits = formula_at(algebra, formula)->function == F_LEAST;
    int_list rest = {0};
    for (int i = 0; i < (splits ? formula_at(algebra, formula)->count : 1); i++) {
        int part = formula_truth(algebra, splits ? formula_operand(algebra, formula, i) : formula);
        if (part != ALWAYS && !add_plain_part(algebra, part, compiled))
            LIST_PUSH(rest, part);
    }
    bool whole = rest.count > 1 &&
                 add_automaton(algebra, formula_make(algebra, F_LEAST, rest.items, rest.count),
                               place_count, before_splitting, compiled);
    for (int i = 0; !whole && i < rest.count && !algebra->failure; i++)
        if (!add_automaton(algebra, rest.items[i], place_count, before_refusing, compiled) &&
            !algebra->failure)
            algebra->failure = TOO_MANY_STATES;
    LIST_FREE(rest);
}

struct compiled_test test_compile(int side, struct setting setting)
{
    struct algebra algebra = algebra_new(side);
    struct compiled_test compiled = {0};
    int formula = formula_of_test(&algebra, setting);
    if (formula != NEVER)
        add_parts(&algebra, formula, setting.cells->count, &compiled);
    if (formula == NEVER || algebra.failure) {
        compiled_test_free(&compiled);
        struct test_part part = {PART_AUTOMATON, .start = NO_STATE};
        LIST_PUSH(part.places, 0);
        LIST_PUSH(compiled.parts, part);
    }
    compiled.work = algebra.work;
    compiled.failure = algebra.failure;
    algebra_free(&algebra);
    return compiled;
}

void compiled_test_free(struct compiled_test *compiled)
{
    for (int i = 0; i < compiled->parts.count; i++) {
        LIST_FREE(compiled->parts.items[i].places);
        LIST_FREE(compiled->parts.items[i].states);
    }
    LIST_FREE(compiled->parts);
}
