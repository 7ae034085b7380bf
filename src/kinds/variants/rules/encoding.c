/* Conditions as exact cover. Cells that must differ are houses, and are not encoded here.
 *
 * Each transition of a diagram is an option. It uses an item for its cell and digit, one for the
 * node that it leaves and one for the node that it enters. The items of a digit that the cell does
 * not hold, or of a node that the path misses, are covered by a single option that says so. The
 * engine's propagation then drops every digit that no path supports. The search never branches on
 * these items: once the cells are filled, they follow.
 *
 * Where three or more cells differ and their order does not matter, there is instead an option for
 * each set of digits that would do, such as {1, 2, 5} and {1, 3, 4} for an 8 cage. Each digit also
 * has two options, "in the set" and "not in the set", which tie the set to the cells. The search
 * does branch on these.
 *
 * A long sum uses both methods. Each run of peers in it has a set, and a diagram adds up the totals
 * of the sets. */
#include "puzzle/encoding.h"

#include <limits.h>

#include "kinds/variants/rules/condition.h"
#include "kinds/variants/rules/constraints.h"

enum { WORK_FOR_PEERS = 4000000, FEWEST_CELLS_IN_RUNS = 5, LARGEST_SIDE_IN_RUNS = 9 };

/* Longer derived sums cost the search more than they save it, unless they lie in one house. */
enum { MOST_CELLS_DERIVED = 3 };

struct encoder {
    const struct puzzle *puzzle;
    struct dlx *dlx;
    int side;
    /* For each cell, the first item of each block that has one item per digit. A digit's item is
     * covered when the cell holds that digit (`if_held`), or when it does not. */
    int_list *if_held, *if_not_held;
    struct peers peers;
    int spare_work;
};

/* The items for one input of a diagram, which is a cell or a run: one for each value from 1. */
struct layer {
    dlx_item first;
    int count;
};

static struct layer add_cell_layer(struct encoder *encoder, int cell)
{
    struct layer layer = {dlx_add_implied(encoder->dlx, encoder->side), encoder->side};
    LIST_PUSH(encoder->if_not_held[cell], layer.first);
    return layer;
}

/* Encodes the diagram, and frees its transitions. A diagram with no root has none. */
static void encode_diagram(struct dlx *dlx, struct diagram diagram, const struct layer *layers)
{
    int root = diagram.root;
    if (root == NO_NODE)
        return;
    /* Every path leaves the root, nothing enters it, and the end needs no item. */
    dlx_item leaves = dlx_add_implied(dlx, root) - 1, enters = dlx_add_implied(dlx, root - 1) - 1;
    for (int node = END_NODE + 1; node < root; node++) {
        dlx_add_option(dlx, leaves + node);
        dlx_use(dlx, enters + node);
    }
    for (int i = 0; i < diagram.transitions.count; i++) {
        struct transition transition = diagram.transitions.items[i];
        if (transition.digit > layers[transition.index].count)
            continue;
        dlx_add_option(dlx, layers[transition.index].first + transition.digit - 1);
        dlx_use(dlx, leaves + transition.from);
        if (transition.to != END_NODE)
            dlx_use(dlx, enters + transition.to);
    }
    LIST_FREE(diagram.transitions);
}

static void encode_by_cells(struct encoder *encoder, struct condition *condition)
{
    struct diagram diagram = diagram_with_peers(condition, &encoder->peers, &encoder->spare_work);
    struct layer *layers = NEW(struct layer, condition->cells.count);
    for (int i = 0; i < condition->cells.count; i++)
        layers[i] = add_cell_layer(encoder, condition->cells.items[i]);
    encode_diagram(encoder->dlx, diagram, layers);
    free(layers);
}

/* If all the cells lie in one house of this shape, adds an item for each digit, to be covered by
 * the house's other cells, and returns the first item. Otherwise returns NOWHERE. */
static dlx_item add_rest_of_house(struct encoder *encoder, const int_list *cells,
                                  enum house_shape shape)
{
    const struct puzzle *puzzle = encoder->puzzle;
    if (!cells_share_house(puzzle, shape, cells))
        return NOWHERE;
    dlx_item first = dlx_add_implied(encoder->dlx, encoder->side);
    int house = house_of(puzzle, shape, cells->items[0]);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (house_of(puzzle, shape, cell) == house && !list_has(cells, cell))
            LIST_PUSH(encoder->if_held[cell], first);
    return first;
}

/* The items that a digit set's option uses; `with` and `without` each start one item per digit. */
struct set_items {
    dlx_item choice, with, without;
};

/* Adds the items that tie a set to its cells. A digit of the set must be in one of the cells, and
 * any other digit must be elsewhere in a house that has them all. */
static struct set_items add_set_items(struct encoder *encoder, const int_list *cells)
{
    struct dlx *dlx = encoder->dlx;
    dlx_item choice = dlx_add_primary(dlx, 1), either = dlx_add_primary(dlx, encoder->side);
    dlx_item with = dlx_add_implied(dlx, encoder->side),
             without = dlx_add_implied(dlx, encoder->side);
    dlx_item held = dlx_add_implied(dlx, encoder->side), rests[HOUSE_BOX + 1];
    for (int i = 0; i < cells->count; i++)
        LIST_PUSH(encoder->if_held[cells->items[i]], held);
    for (enum house_shape shape = HOUSE_ROW; shape <= HOUSE_BOX; shape++)
        rests[shape] = add_rest_of_house(encoder, cells, shape);
    for (int offset = 0; offset < encoder->side; offset++) {
        dlx_add_option(dlx, either + offset);
        dlx_use(dlx, without + offset);
        for (int i = 0; i < COUNT_OF(rests); i++)
            if (rests[i] != NOWHERE)
                dlx_use(dlx, rests[i] + offset);
        dlx_add_option(dlx, either + offset);
        dlx_use(dlx, with + offset);
        dlx_use(dlx, held + offset);
    }
    return (struct set_items){choice, with, without};
}

static void add_set(struct encoder *encoder, struct set_items items, value_set set)
{
    dlx_add_option(encoder->dlx, items.choice);
    for (int digit = 1; digit <= encoder->side; digit++)
        dlx_use(encoder->dlx, (set & value_bit(digit) ? items.with : items.without) + digit - 1);
}

static bool encode_by_sets(struct encoder *encoder, const struct condition *condition)
{
    int_list digits = {0};
    int size = condition->cells.count;
    bool listed = size > 2 && condition_list_sets(condition, &encoder->peers, &digits);
    if (listed) {
        struct set_items items = add_set_items(encoder, &condition->cells);
        for (int first = 0; first < digits.count; first += size) {
            value_set set = 0;
            for (int i = first; i < first + size; i++)
                set |= value_bit(digits.items[i]);
            add_set(encoder, items, set);
        }
    }
    LIST_FREE(digits);
    return listed;
}

static int total_of(value_set set)
{
    return set ? (int)value_set_first(set) + total_of(set & (set - 1)) : 0;
}

/* Adds an item for each total that a run of different digits can have, the least total first. */
static struct layer add_run_layer(struct encoder *encoder, const int_list *run)
{
    if (run->count == 1)
        return add_cell_layer(encoder, run->items[0]);
    int totals = run->count * (encoder->side - run->count) + 1;
    struct layer layer = {dlx_add_implied(encoder->dlx, totals), totals};
    dlx_item own = dlx_add_implied(encoder->dlx, totals);
    for (int offset = 0; offset < totals; offset++) {
        dlx_add_option(encoder->dlx, own + offset);
        dlx_use(encoder->dlx, layer.first + offset);
    }
    struct set_items items = add_set_items(encoder, run);
    for (value_set set = 0; set < value_bit(encoder->side + 1); set += value_bit(1)) {
        if (value_set_count(set) != run->count)
            continue;
        add_set(encoder, items, set);
        dlx_use(encoder->dlx, own + total_of(set) - digits_total(run->count));
    }
    return layer;
}

static void encode_runs(struct encoder *encoder, const struct condition *sum,
                        const int_list *starts)
{
    struct condition totals = *sum;
    totals.cells.count = starts->count - 1;
    totals.added = 0;
    struct layer *layers = NEW(struct layer, totals.cells.count);
    for (int i = 0; i < totals.cells.count; i++) {
        int count = starts->items[i + 1] - starts->items[i];
        bool added = starts->items[i] < sum->added;
        layers[i] =
            add_run_layer(encoder, &(int_list){&sum->cells.items[starts->items[i]], count, count});
        totals.side = MAX(totals.side, layers[i].count);
        totals.added += added;
        totals.number -= (added ? 1 : -1) * (digits_total(count) - 1);
    }
    encode_diagram(encoder->dlx, diagram_new(&totals, (struct unrolling){.most_work = INT_MAX}),
                   layers);
    free(layers);
}

static bool encode_by_runs(struct encoder *encoder, struct condition *sum)
{
    int count = sum->cells.count;
    if (!condition_is_sum(sum) || count < FEWEST_CELLS_IN_RUNS || count > 2 * encoder->side ||
        encoder->side > LARGEST_SIDE_IN_RUNS)
        return false;
    int_list starts = condition_find_runs(sum, &encoder->peers);
    bool suits = starts.count <= count;
    for (int i = 1; i < starts.count; i++)
        suits &= starts.items[i] - starts.items[i - 1] <= encoder->side;
    if (suits)
        encode_runs(encoder, sum, &starts);
    LIST_FREE(starts);
    return suits;
}

static void encode_condition(struct encoder *encoder, struct condition *condition)
{
    if (!condition->step) {
        /* If more cells must differ than there are digits, an item with no option makes the search
         * fail at once. */
        if (condition->cells.count > encoder->side)
            dlx_add_primary(encoder->dlx, 1);
        return;
    }
    condition_drop_whole_houses(encoder->puzzle, condition);
    if (!encode_by_sets(encoder, condition) && !encode_by_runs(encoder, condition))
        encode_by_cells(encoder, condition);
}

/* Adds an option "the cell is not d" for each digit d, which covers d's item in every diagram. */
static void encode_absences(struct encoder *encoder, int cell)
{
    const int_list *firsts = &encoder->if_not_held[cell];
    dlx_item own = dlx_add_implied(encoder->dlx, encoder->side);
    LIST_PUSH(encoder->if_held[cell], own);
    for (int offset = 0; offset < encoder->side; offset++) {
        dlx_add_option(encoder->dlx, own + offset);
        for (int i = 0; i < firsts->count; i++)
            dlx_use(encoder->dlx, firsts->items[i] + offset);
    }
}

static void encode_constraints(const struct puzzle *puzzle, struct encoding *encoding,
                               int_list *items_of)
{
    if (puzzle->constraints.count == 0)
        return;
    struct encoder encoder = {puzzle,
                              encoding->dlx,
                              puzzle->size.rows,
                              items_of,
                              NEW(int_list, puzzle_cells(puzzle)),
                              peers_new(puzzle),
                              WORK_FOR_PEERS};
    condition_list conditions = conditions_of(puzzle);
    dlx_weigh_failures(encoding->dlx);
    for (int i = 0; i < conditions.count && !budget_spent(encoding->budget); i++)
        encode_condition(&encoder, &conditions.items[i]);
    derived_sum_list sums = {0};
    if (!budget_spent(encoding->budget))
        sums = derived_sums_of(puzzle, &conditions, COVERAGE_INSIDE);
    for (int i = 0; i < sums.count; i++) {
        struct derived_sum *sum = &sums.items[i];
        if (sum->condition.cells.count <= MOST_CELLS_DERIVED ||
            (value_set_count(sum->derivation.houses) == 1 && !sum->derivation.has_outies))
            encode_condition(&encoder, &sum->condition);
        LIST_FREE(sum->condition.cells);
    }
    LIST_FREE(sums);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (encoder.if_not_held[cell].count > 0)
            encode_absences(&encoder, cell);
        LIST_FREE(encoder.if_not_held[cell]);
    }
    conditions_free(&conditions);
    peers_free(&encoder.peers);
    free(encoder.if_not_held);
}

void variant_encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    houses_encode(puzzle, encoding, variant_houses_of(puzzle), encode_constraints);
}
