/* The slitherlink techniques that look at one number, or at a pair of threes. */
#include "kinds/slitherlink/tables.h"

static int number_in(const struct reasoning *state, int cell)
{
    return cell == NOWHERE ? NO_CLUE : (int)state->puzzle->clues[cell];
}

static int count_sides(const struct reasoning *state, int cell, slot_value mark)
{
    const int *edge = quad_at(state, cell)->edge;
    return (state->marks[edge[NORTH]] == mark) + (state->marks[edge[EAST]] == mark) +
           (state->marks[edge[SOUTH]] == mark) + (state->marks[edge[WEST]] == mark);
}

/* Whether it has a number that is unfinished, or wrong. */
static bool may_tell(const struct quad *quad)
{
    return quad->rule != ANY_FILLING && (quad->open || !quad_fillings(quad));
}

/* Once a cell has all that it may have of one mark, the rest of its sides take the other. Returns
 * whether the reason is wanted. */
static bool use_up(struct reasoning *state, int cell, slot_value mark)
{
    const struct quad *quad = quad_at(state, cell);
    if (!may_tell(quad))
        return false;
    int number = number_in(state, cell);
    if (count_sides(state, cell, mark) < (mark == LINE ? number : DIRECTIONS - number))
        return false;
    quad_conclude(state, quad, quad_fillings(quad));
    for (enum direction way = NORTH; reasoning_explaining(state) && way <= WEST; way++)
        if (state->marks[quad->edge[way]] == mark)
            reasoning_because(state, quad->edge[way]);
    return reasoning_explaining(state);
}

static void find_number_met(struct reasoning *state, int cell)
{
    static const char *const reasons[] = {"The {} at {} takes no line", "The {} at {} has its line",
                                          "The {} at {} has its lines"};
    if (!use_up(state, cell, LINE))
        return;
    int number = number_in(state, cell);
    bool broken = !quad_fillings(quad_at(state, cell));
    SAY(state,
        broken ? "But now the {} at {} has too many lines" : reasons[(number > 0) + (number > 1)],
        as_clue(cell), as_cell(cell));
    GIST(state, "the {} at {} is met", as_clue(cell), as_cell(cell));
}

static void find_number_needs(struct reasoning *state, int cell)
{
    if (!use_up(state, cell, CROSS))
        return;
    SAY(state,
        quad_fillings(quad_at(state, cell)) ? "The {} at {} needs every side that it has left"
                                            : "But now the {} at {} has too few sides left",
        as_clue(cell), as_cell(cell));
    GIST(state, "for the {} at {}", as_clue(cell), as_cell(cell));
}

/* A number that the loop would get wrong if it ran round just these two cells, or NOWHERE. */
static int find_objector(const struct reasoning *state, int one, int other)
{
    struct size size = state->puzzle->size;
    for (int cell = 0; cell < grid_cells(size); cell++)
        if (cell != one && cell != other && number_in(state, cell) != NO_CLUE &&
            number_in(state, cell) !=
                grid_share_side(size, cell, one) + grid_share_side(size, cell, other))
            return cell;
    return NOWHERE;
}

/* Sound because a 3 that lacked its far side would turn both ends of the shared one toward itself,
 * and leave the other 3 only two. With the shared side crossed the loop would just ring the pair.
 */
static void find_adjacent_threes(struct reasoning *state, int cell)
{
    for (enum direction way = EAST; number_in(state, cell) == 3 && way <= SOUTH; way++) {
        int other = grid_step(state->puzzle->size, cell, way);
        if (number_in(state, other) != 3)
            continue;
        enum direction side = direction_clockwise(way), back = direction_opposite(side);
        bool parted = find_objector(state, cell, other) != NOWHERE;
        reasoning_conclude(state, quad_at(state, cell)->edge[direction_opposite(way)], LINE);
        reasoning_conclude(state, quad_at(state, other)->edge[way], LINE);
        if (parted)
            reasoning_conclude(state, quad_at(state, cell)->edge[way], LINE);
        reasoning_conclude(state, exit_edge(state, corner_of(state, cell, way), side), CROSS);
        reasoning_conclude(state, exit_edge(state, corner_of(state, cell, back), back), CROSS);
        if (reasoning_explaining(state))
            SAY(state,
                parted ? "The loop must wind between the 3s at {} and {} like an S or a Z"
                       : "The loop must wind between the 3s at {} and {}, or ring them both",
                as_cell(cell), as_cell(other));
        if (reasoning_has_pending(state))
            return;
    }
}

static void draw_pair(struct reasoning *state, int cell, enum direction pair)
{
    reasoning_conclude(state, quad_at(state, cell)->edge[pair], LINE);
    reasoning_conclude(state, quad_at(state, cell)->edge[direction_clockwise(pair)], LINE);
}

/* Sound because each 3 has a line at the corner that faces the other. That leaves the other at most
 * one there, and each 2 between them hands this on. */
static void find_diagonal_threes(struct reasoning *state, int cell)
{
    for (enum direction pair = EAST; number_in(state, cell) == 3 && pair <= SOUTH; pair++) {
        int other = cell;
        state->scratch.count = 0;
        while (number_in(
                   state,
                   other = quad_at(state, quad_at(state, other)->across[pair])->across[pair]) == 2)
            LIST_PUSH(state->scratch, other);
        if (number_in(state, other) != 3)
            continue;
        draw_pair(state, cell, direction_opposite(pair));
        draw_pair(state, other, pair);
        if (reasoning_explaining(state))
            SAY(state,
                "The 3s at {} and {} face each other along a diagonal{}{}, and each can have only "
                "one line at its inner corner",
                as_cell(cell), as_cell(other),
                as_text(state->scratch.count == 0   ? ""
                        : state->scratch.count == 1 ? " through the 2 at "
                                                    : " through the 2s at "),
                as_cells(&state->scratch));
        if (reasoning_has_pending(state))
            return;
    }
}

/* Sound because nothing can be added to a closed loop. It matters only once all lines are one path.
 */
static void find_unmet_number(struct reasoning *state, int corner)
{
    struct loop_tables *tables = loop_tables(state);
    const struct loop_point *end = loop_point(state, corner);
    if (end->count[LINE] != 1 || tables->branches > 0 || is_small(tables, end->cargo))
        return;
    int gap = NOWHERE;
    for (enum direction way = NORTH; way <= WEST; way++)
        if (end->next[way] == end->other_end && exit_mark(state, corner, way) == UNSET)
            gap = end->edge[way];
    for (int cell = 0; gap != NOWHERE && cell < puzzle_cells(state->puzzle); cell++) {
        const int *beside = slitherlink_tables(state)->edges[gap].quad;
        if (count_sides(state, cell, LINE) + (cell == beside[0] || cell == beside[1]) >=
            number_in(state, cell))
            continue;
        reasoning_conclude(state, gap, CROSS);
        if (reasoning_explaining(state)) {
            tables->visit++;
            because_path(state, corner);
            SAY(state,
                "Joining {} to {} would close the loop with the {} at {} still short of lines",
                as_point(corner), as_point(end->other_end), as_clue(cell), as_cell(cell));
            GIST(state, "would close the loop");
        }
        return;
    }
}

static void stir_numbers(struct reasoning *state, struct fact fact, int_list *sites)
{
    const int *cells = slitherlink_tables(state)->edges[fact.slot].quad;
    for (int i = 0; i < 2; i++)
        if (may_tell(quad_at(state, cells[i])))
            LIST_PUSH(*sites, cells[i]);
}

static void stir_by_line(struct reasoning *state, struct fact fact, int_list *sites)
{
    if (fact.value == LINE)
        stir_numbers(state, fact, sites);
}

static void stir_by_cross(struct reasoning *state, struct fact fact, int_list *sites)
{
    if (fact.value == CROSS)
        stir_numbers(state, fact, sites);
}

static const struct sites beside_lines = {sites_count_cells, stir_by_line};
static const struct sites beside_crosses = {sites_count_cells, stir_by_cross};

const struct technique number_met = {"number-met",
                                     "Number met",
                                     GRADE_EASY,
                                     10,
                                     .obvious = true,
                                     .trial = TRIAL_ALWAYS,
                                     .sites = &beside_lines,
                                     .look = find_number_met};
const struct technique number_needs = {
    "number-needs",           "Just enough sides",      GRADE_EASY, 12, .trial = TRIAL_ALWAYS,
    .sites = &beside_crosses, .look = find_number_needs};
const struct technique unmet_number = {
    "no-small-loop",     "No small loop",          GRADE_EASY, 20, .trial = TRIAL_ALWAYS,
    .sites = &path_ends, .look = find_unmet_number};
const struct technique adjacent_threes = {
    "adjacent-threes",         "Adjacent threes",           GRADE_EASY, 22,
    .sites = &every_cell_once, .look = find_adjacent_threes};
const struct technique diagonal_threes = {
    "diagonal-threes",         "Diagonal threes",           GRADE_EASY, 23,
    .sites = &every_cell_once, .look = find_diagonal_threes};
