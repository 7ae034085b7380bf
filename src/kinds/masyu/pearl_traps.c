/* The masyu techniques that imagine a line which obeys the pearls. */
#include "kinds/loop/traps.h"
#include "kinds/masyu/techniques.h"

static bool steer(const struct reasoning *state, int cell, enum direction heading)
{
    return has_pearl(state, cell, WHITE_PEARL) ||
           has_pearl(state, next_point(state, cell, direction_opposite(heading)), BLACK_PEARL);
}

/* Whether a line leaves a cell this way. With `cite`, that becomes a premise. */
static bool leaves(struct reasoning *state, int cell, enum direction way, bool cite)
{
    bool line = exit_mark(state, cell, way) == LINE;
    if (line && cite)
        because_edge(state, exit_edge(state, cell, way));
    return line;
}

/* Whether a line that leaves a white pearl this way goes straight through the next cell. */
static bool stays_straight(struct reasoning *state, int white, enum direction way, bool cite)
{
    int next = next_point(state, white, way);
    return has_pearl(state, next, WHITE_PEARL) || leaves(state, next, way, cite);
}

/* What is wrong at a pearl that a line leaves this way, or NULL. */
static const char *fault_of(struct reasoning *state, int pearl, enum direction way, bool cite)
{
    enum direction side = direction_clockwise(way), back = direction_opposite(way);
    if (has_pearl(state, pearl, WHITE_PEARL)) {
        if (leaves(state, pearl, side, cite))
            return "turn on the hollow pearl ○ at";
        if (stays_straight(state, pearl, way, false) && stays_straight(state, pearl, back, cite) &&
            stays_straight(state, pearl, way, cite))
            return "leave no turn next to the hollow pearl ○ at";
        return NULL;
    }
    int middle = next_point(state, pearl, way);
    if (leaves(state, pearl, back, cite))
        return "go straight through the filled pearl ● at";
    if (leaves(state, middle, side, cite) || leaves(state, middle, direction_opposite(side), cite))
        return "turn next to the filled pearl ● at";
    return NULL;
}

static struct snag check_pearl(const struct imagining *imagining, int pearl)
{
    struct reasoning *state = imagining->state;
    for (enum direction way = NORTH; !has_pearl(state, pearl, NO_CLUE) && way <= WEST; way++) {
        const char *fault =
            leaves(state, pearl, way, false) ? fault_of(state, pearl, way, imagining->cite) : NULL;
        if (fault) {
            leaves(state, pearl, way, imagining->cite);
            return (struct snag){fault, .point = pearl};
        }
    }
    return (struct snag){0};
}

/* The lines at a cell can break only the pearls that they lead to. */
static struct snag check(const struct imagining *imagining, int cell)
{
    struct snag snag = {0};
    for (enum direction way = NORTH; !snag.what && way <= WEST; way++)
        if (exit_mark(imagining->state, cell, way) == LINE)
            snag = check_pearl(imagining, next_point(imagining->state, cell, way));
    return snag;
}

static const struct clue_rules steering = {.steer = steer},
                               pearl_rules = {.steer = steer, .check = check};

static bool blocks_both(const struct imagining *imagining, struct trap *trap, enum direction one,
                        enum direction other)
{
    struct imagining quiet = *imagining;
    quiet.cite = false;
    struct trap tried = *trap;
    if (!trap_blocks(&quiet, &tried, one) || !trap_blocks(&quiet, &tried, other))
        return false;
    return !imagining->cite ||
           (trap_blocks(imagining, trap, one) && trap_blocks(imagining, trap, other));
}

/* The loop leaves a white pearl by one of any two ways at right angles, and a black one by one of
 * any two opposite ways. */
static bool traps_pearl(const struct imagining *imagining, struct trap *trap)
{
    const struct reasoning *state = imagining->state;
    if (has_pearl(state, trap->point, NO_CLUE) || is_full(state, trap->point))
        return false;
    if (has_pearl(state, trap->point, WHITE_PEARL)) {
        trap->what = "trap the line through the hollow pearl ○ at";
        trap->goes_through = true;
        for (enum direction way = NORTH; way <= WEST; way++)
            if (blocks_both(imagining, trap, way, direction_clockwise(way)))
                return true;
        return false;
    }
    trap->what = "trap a leg of the filled pearl ● at";
    return blocks_both(imagining, trap, NORTH, SOUTH) || blocks_both(imagining, trap, WEST, EAST);
}

static void find_pearl_loop(struct reasoning *state, int edge)
{
    find_forced_loop(state, edge, &steering,
                     "A line from {} to {}, going straight on where a pearl demands it, would "
                     "close a loop without the {} at {}");
}

static void find_blind_alley(struct reasoning *state, int edge)
{
    find_snag(state, edge, &pearl_rules);
    if (!reasoning_has_pending(state))
        find_trap(state, edge, &pearl_rules, traps_own_end);
}

static void find_trapped_end(struct reasoning *state, int edge)
{
    find_trap(state, edge, &pearl_rules, traps_other_end);
}

static void find_trapped_pearl(struct reasoning *state, int edge)
{
    find_trap(state, edge, &pearl_rules, traps_pearl);
}

static void find_shut_gate(struct reasoning *state, int edge)
{
    find_shut_room(state, edge, &steering);
}

const struct technique pearl_loop = {"pearl-loop", "Pearl loop",         GRADE_MEDIUM,
                                     41,           .sites = &every_slot, .look = find_pearl_loop};
const struct technique blind_alley = {
    "blind-alley", "Blind alley", GRADE_EXPERT, 62, .sites = &every_slot, .look = find_blind_alley};
const struct technique trapped_end = {
    "trapped-end", "Trapped end", GRADE_EXPERT, 64, .sites = &every_slot, .look = find_trapped_end};
const struct technique trapped_pearl = {"trapped-pearl",      "Trapped pearl",
                                        GRADE_EXPERT,         66,
                                        .sites = &every_slot, .look = find_trapped_pearl};
const struct technique shut_gate = {"shut-gate", "Shut gate",          GRADE_EXPERT,
                                    68,          .sites = &every_slot, .look = find_shut_gate};
