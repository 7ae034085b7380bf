/* The slitherlink techniques that imagine a line which obeys the numbers. */
#include "kinds/loop/traps.h"
#include "kinds/slitherlink/tables.h"

static const struct quad *corner_quad(const struct reasoning *state, int corner)
{
    return quad_at(state, slitherlink_tables(state)->cell_count + corner);
}

/* A number's fillings, less those with a line that would run into a full corner. */
static filling_set fillings_left(const struct reasoning *state, int cell)
{
    const struct quad *quad = quad_at(state, cell);
    filling_set fillings = quad_fillings(quad);
    for (enum direction way = NORTH; way <= WEST; way++) {
        if (!is_full(state, corner_of(state, cell, way)))
            continue;
        enum direction next = direction_clockwise(way);
        fillings &= quad->open >> way & 1 ? ~with_line(way) : ANY_FILLING;
        fillings &= quad->open >> next & 1 ? ~with_line(next) : ANY_FILLING;
    }
    return fillings;
}

void because_number_left(struct reasoning *state, int cell)
{
    const struct quad *quad = quad_at(state, cell);
    reasoning_mention(state, cell);
    for (enum direction way = NORTH; way <= WEST; way++) {
        int corner = corner_of(state, cell, way);
        if (!(quad->open >> way & 1))
            because_edge(state, quad->edge[way]);
        if (is_full(state, corner))
            because_exits(state, corner, LINE);
    }
}

static bool has_number(const struct reasoning *state, int cell)
{
    return cell != NOWHERE && quad_at(state, cell)->rule != ANY_FILLING;
}

/* The line fills the corner, so its other undecided edges are crosses. */
static int bars(const struct reasoning *state, int corner, enum direction way)
{
    const struct quad *quad = corner_quad(state, corner);
    for (enum direction pair = NORTH; pair <= WEST; pair++) {
        int cell = quad->across[pair];
        if (!has_number(state, cell))
            continue;
        filling_set fillings = fillings_left(state, cell);
        const enum direction edges[] = {pair, direction_clockwise(pair)};
        for (int i = 0; i < COUNT_OF(edges); i++) {
            filling_set line = with_line(direction_opposite(edges[1 - i]));
            if (quad->open >> edges[i] & 1)
                fillings &= edges[i] == way ? line : ~line;
        }
        if (!fillings)
            return cell;
    }
    return NOWHERE;
}

static struct snag check(const struct imagining *imagining, int corner)
{
    struct reasoning *state = imagining->state;
    for (enum direction pair = NORTH; pair <= WEST; pair++) {
        int cell = corner_quad(state, corner)->across[pair];
        if (!has_number(state, cell) || fillings_left(state, cell))
            continue;
        if (imagining->cite)
            because_number_left(state, cell);
        return (struct snag){"spoil the number at", cell, .in_cell = true};
    }
    return (struct snag){0};
}

static const struct clue_rules number_rules = {.check = check, .bars = bars};

static void find_number_loop(struct reasoning *state, int edge)
{
    find_forced_loop(state, edge, &number_rules,
                     "A line from {} to {}, going the only way that the numbers allow, would close "
                     "a loop without the {} at {}");
}

/* Crosses one side of a number and draws the rest. Finds what that runs into, or else what it
 * traps. */
static struct trap spend_side(struct imagining *imagining, int cell, enum direction spent)
{
    const struct quad *quad = quad_at(imagining->state, cell);
    int others[DIRECTIONS], count = 0;
    for (enum direction way = NORTH; way <= WEST; way++)
        if (way != spent && quad->open >> way & 1)
            others[count++] = quad->edge[way];
    struct snag snag = imagine_cross(imagining, quad->edge[spent], others, count);
    if (snag.is_small_loop && imagining->cite)
        reasoning_show_supposed(imagining->state, (struct fact){LINE, snag.closing_edge, false});
    if (snag.what || !imagining->reach || count == 0)
        return (struct trap){snag.point, snag.in_cell, .what = snag.what};
    struct imagining quiet = *imagining;
    quiet.cite = false;
    struct trap trap = {.point = find_trapped(&quiet, traps_any_end)};
    if (trap.point != NOWHERE)
        traps_any_end(imagining, &trap);
    return trap;
}

/* Sound because a number with just one side to spare needs all the others once that is crossed. */
static void try_side(struct imagining imagining, int cell, enum direction way)
{
    struct reasoning *state = imagining.state;
    int side = quad_at(state, cell)->edge[way];
    struct trap trap = spend_side(&imagining, cell, way);
    imagined_rub_out(&imagining);
    if (trap.what)
        reasoning_conclude(state, side, LINE);
    imagining.cite = reasoning_explaining(state);
    if (!imagining.cite)
        return;
    because_quad(state, quad_at(state, cell));
    trap = spend_side(&imagining, cell, way);
    imagined_show(&imagining);
    const struct term opening[OPENING_TERMS] = {as_text("A cross on "),
                                                as_slot(side),
                                                as_text(" would leave the "),
                                                as_clue(cell),
                                                as_text(" at "),
                                                as_cell(cell),
                                                as_text(" no side to spare, and its lines")};
    say_trap_after(state, opening, &trap);
    imagined_rub_out(&imagining);
}

static void try_sides(struct reasoning *state, int cell, int reach)
{
    const struct quad *quad = quad_at(state, cell);
    if (!has_number(state, cell) || !quad->open || loop_tables(state)->branches > 0 ||
        slitherlink_count_sides(state->puzzle->size, state->marks, cell, CROSS) +
                state->puzzle->clues[cell] !=
            DIRECTIONS - 1)
        return;
    for (enum direction way = NORTH; way <= WEST && !reasoning_has_pending(state); way++)
        if (quad->open >> way & 1)
            try_side((struct imagining){state, &number_rules, .reach = reach}, cell, way);
}

static void find_spare_side(struct reasoning *state, int cell)
{
    try_sides(state, cell, 0);
}

static void find_number_trap(struct reasoning *state, int cell)
{
    try_sides(state, cell, LINE_REACH);
}

static void find_blind_alley(struct reasoning *state, int edge)
{
    find_snag(state, edge, &number_rules);
    if (!reasoning_has_pending(state))
        find_trap(state, edge, &number_rules, traps_own_end);
}

static void find_trapped_end(struct reasoning *state, int edge)
{
    find_trap(state, edge, &number_rules, traps_other_end);
}

static void find_pushed_end(struct reasoning *state, int edge)
{
    find_trap(state, edge, &number_rules, pushes_end);
}

static void find_shut_gate(struct reasoning *state, int edge)
{
    find_shut_room(state, edge, &number_rules);
}

const struct technique number_loop = {
    "number-loop", "Number loop", GRADE_EXPERT, 60, .sites = &every_slot, .look = find_number_loop};
const struct technique spare_side = {"spare-side", "Spare side",         GRADE_EXPERT,
                                     63,           .sites = &every_cell, .look = find_spare_side};
const struct technique slitherlink_blind_alley = {
    "blind-alley", "Blind alley", GRADE_EXPERT, 62, .sites = &every_slot, .look = find_blind_alley};
const struct technique slitherlink_trapped_end = {
    "trapped-end", "Trapped end", GRADE_EXPERT, 64, .sites = &every_slot, .look = find_trapped_end};
const struct technique number_trap = {
    "number-trap", "Number trap", GRADE_EXPERT, 66, .sites = &every_cell, .look = find_number_trap};
const struct technique pushed_end = {"pushed-end", "Pushed end",         GRADE_EXPERT,
                                     67,           .sites = &every_slot, .look = find_pushed_end};
const struct technique slitherlink_shut_gate = {
    "shut-gate", "Shut gate", GRADE_EXPERT, 68, .sites = &every_slot, .look = find_shut_gate};
