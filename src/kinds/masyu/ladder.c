/* Masyu's solving techniques, listed by difficulty at the end. The cells are the points of the
 * loop's tables, and the tables' `required` lists the cells with pearls. */
#include "kinds/loop/traps.h"
#include "kinds/masyu/masyu.h"
#include "puzzle/names.h"

static bool has_pearl(const struct reasoning *state, int cell, int pearl)
{
    return loop_point(state, cell)->clue == pearl;
}

/* The first techniques look at one pearl. A leg is the two edges straight out of a black pearl; of
 * any two opposite legs, the loop takes exactly one. */

/* The second edge on the way straight out of a cell. */
static int edge_beyond(const struct reasoning *state, int cell, enum direction direction)
{
    return exit_edge(state, next_point(state, cell, direction), direction);
}

/* Concludes that the loop runs through a white pearl along `direction`; true if it must explain. */
static bool run_through(struct reasoning *state, int white, enum direction direction)
{
    enum direction side = direction_clockwise(direction);
    reasoning_conclude(state, exit_edge(state, white, direction), LINE);
    reasoning_conclude(state, exit_edge(state, white, direction_opposite(direction)), LINE);
    reasoning_conclude(state, exit_edge(state, white, side), CROSS);
    reasoning_conclude(state, exit_edge(state, white, direction_opposite(side)), CROSS);
    return reasoning_explaining(state);
}

/* Crosses the leg in this direction and draws the opposite one. Returns whether an explanation is
 * wanted. */
static bool block_leg(struct reasoning *state, int black, enum direction direction)
{
    enum direction back = direction_opposite(direction);
    reasoning_conclude(state, exit_edge(state, black, direction), CROSS);
    reasoning_conclude(state, exit_edge(state, black, back), LINE);
    reasoning_conclude(state, edge_beyond(state, black, back), LINE);
    return reasoning_explaining(state);
}

/* Applies the rule that the loop goes straight through a white pearl. Any one decided edge tells
 * which way it goes. */
static void find_white_straight(struct reasoning *state, int white, enum direction direction)
{
    int edge = exit_edge(state, white, direction);
    bool line = state->marks[edge] == LINE;
    if (state->marks[edge] != UNSET &&
        run_through(state, white, line ? direction : direction_clockwise(direction))) {
        reasoning_because(state, edge);
        if (line)
            SAY(state, "The line must go straight through the hollow pearl ○ at {}",
                as_cell(white));
        else if (edge == state->slot_count)
            SAY(state, "The line through the hollow pearl ○ at {} cannot leave the board",
                as_cell(white));
        else
            SAY(state, "The line through the hollow pearl ○ at {} cannot go {}", as_cell(white),
                as_text(way_words[direction]));
        GIST(state, "○ {} is straight", as_cell(white));
    }
}

/* Applies the rule that the loop turns on a black pearl and goes straight through the next cell. */
static void find_black_leg(struct reasoning *state, int black, enum direction direction)
{
    if (exit_mark(state, black, direction) != LINE)
        return;
    reasoning_conclude(state, edge_beyond(state, black, direction), LINE);
    bool straight = reasoning_has_pending(state);
    if (!straight)
        reasoning_conclude(state, exit_edge(state, black, direction_opposite(direction)), CROSS);
    if (reasoning_explaining(state)) {
        reasoning_because(state, exit_edge(state, black, direction));
        SAY(state,
            straight ? "A line out of the filled pearl ● at {} goes straight through the next cell"
                     : "The line must turn on the filled pearl ● at {}",
            as_cell(black));
        GIST(state, straight ? "● {} needs a long leg" : "● {} must turn", as_cell(black));
    }
}

/* Rules out a black pearl's leg that has a crossed edge, or a side line at its middle cell. */
static void find_blocked_leg(struct reasoning *state, int black, enum direction direction)
{
    int middle = next_point(state, black, direction), obstacle;
    enum direction side = direction_clockwise(direction);
    if (exit_mark(state, middle, direction) == CROSS)
        obstacle = exit_edge(state, middle, direction);
    else if (exit_mark(state, middle, side) == LINE)
        obstacle = exit_edge(state, middle, side);
    else if (exit_mark(state, middle, direction_opposite(side)) == LINE)
        obstacle = exit_edge(state, middle, direction_opposite(side));
    else if (exit_mark(state, black, direction) == CROSS)
        obstacle = exit_edge(state, black, direction);
    else
        return;
    if (block_leg(state, black, direction)) {
        reasoning_because(state, obstacle);
        SAY(state,
            "The filled pearl ● at {} has no room for a leg of two cells going {}. It must go "
            "{} instead",
            as_cell(black), as_text(way_words[direction]),
            as_text(way_words[direction_opposite(direction)]));
        GIST(state, "● {} cannot go {}", as_cell(black), as_text(way_words[direction]));
    }
}

/* Applies the rule that the loop turns next to a white pearl, on at least one side. */
static void find_white_turns(struct reasoning *state, int white, enum direction direction)
{
    enum direction back = direction_opposite(direction);
    if (exit_mark(state, white, direction) == LINE &&
        state->marks[edge_beyond(state, white, direction)] == LINE)
        reasoning_conclude(state, edge_beyond(state, white, back), CROSS);
    if (reasoning_explaining(state)) {
        reasoning_because(state, exit_edge(state, white, direction));
        reasoning_because(state, edge_beyond(state, white, direction));
        SAY(state,
            "The hollow pearl ○ at {} needs a turn next to it. The line goes straight at {} "
            "and must turn at {}",
            as_cell(white), as_cell(next_point(state, white, direction)),
            as_cell(next_point(state, white, back)));
        GIST(state, "○ {} needs a turn at {}", as_cell(white),
             as_cell(next_point(state, white, back)));
    }
}

/* Rules out a leg towards an adjacent black pearl, since a leg goes straight through that cell. */
static void find_adjacent_blacks(struct reasoning *state, int black, enum direction direction)
{
    int next = next_point(state, black, direction);
    if (has_pearl(state, next, BLACK_PEARL) && block_leg(state, black, direction))
        SAY(state,
            "A leg from the filled pearl ● at {} cannot go straight through the filled pearl ● "
            "at {}. It must go {}",
            as_cell(black), as_cell(next), as_text(way_words[direction_opposite(direction)]));
}

/* Of three white pearls in a row, the middle one is crossed sideways, or it would have no turn. */
static void find_three_whites(struct reasoning *state, int white, enum direction direction)
{
    int before = next_point(state, white, direction_opposite(direction));
    int after = next_point(state, white, direction);
    if (has_pearl(state, before, WHITE_PEARL) && has_pearl(state, after, WHITE_PEARL) &&
        run_through(state, white, direction_clockwise(direction)))
        SAY(state,
            "The hollow pearl ○ at {} needs a turn next to it, and a line through the hollow "
            "pearls ○ at {} and {} would give it none",
            as_cell(white), as_cell(before), as_cell(after));
}

/* Rules out a black pearl's leg that would pass between two white pearls. Their lines would run
 * parallel to it, into the cells beside the black pearl, and block its other leg both ways. */
static void find_diagonal_whites(struct reasoning *state, int black, enum direction direction)
{
    int middle = next_point(state, black, direction);
    int one = next_point(state, middle, direction_clockwise(direction));
    int other = next_point(state, middle, direction_opposite(direction_clockwise(direction)));
    if (has_pearl(state, one, WHITE_PEARL) && has_pearl(state, other, WHITE_PEARL) &&
        block_leg(state, black, direction))
        SAY(state,
            "If the filled pearl ● at {} went {}, the hollow pearls ○ at {} and {} would run "
            "alongside and block its other leg both ways",
            as_cell(black), as_text(way_words[direction]), as_cell(one), as_cell(other));
}

/* Whether a line that enters a cell this way could not turn there. With `cite`, cites the marks. */
static bool cannot_turn(struct reasoning *state, int cell, enum direction direction, bool cite)
{
    enum direction side = direction_clockwise(direction), other = direction_opposite(side);
    if (has_pearl(state, cell, WHITE_PEARL))
        return true;
    bool leads_on = exit_mark(state, cell, direction) == LINE;
    if (cite) {
        reasoning_because(state, exit_edge(state, cell, leads_on ? direction : side));
        reasoning_because(state, exit_edge(state, cell, leads_on ? direction : other));
    }
    return leads_on ||
           (exit_mark(state, cell, side) == CROSS && exit_mark(state, cell, other) == CROSS);
}

/* If the cell has both its lines, cites them and returns true, unless that lengthens a what-if. */
static bool cite_if_full(struct reasoning *state, int cell, enum direction cited)
{
    if (loop_point(state, cell)->count[LINE] != 2 || exit_mark(state, cell, cited) != LINE ||
        exit_mark(state, cell, direction_opposite(cited)) == LINE ||
        has_pearl(state, cell, WHITE_PEARL))
        return false;
    for (enum direction way = NORTH; way <= WEST; way++) {
        if (way == cited || exit_mark(state, cell, way) != LINE)
            continue;
        int source =
            *reasoning_source(state, (struct fact){LINE, exit_edge(state, cell, way), false});
        if (source != NO_SOURCE && state->log.deductions.items[source].depth > 0)
            return false;
    }
    because_exits(state, cell, LINE);
    return true;
}

/* Rules out an axis through a white pearl if the line could turn in neither neighbour. A pearl on
 * the border is left to find_white_straight. */
static void find_no_room_to_turn(struct reasoning *state, int white, enum direction direction)
{
    int off_board = puzzle_cells(state->puzzle);
    enum direction back = direction_opposite(direction);
    int before = next_point(state, white, back), after = next_point(state, white, direction);
    if (before == off_board || after == off_board || !cannot_turn(state, before, back, false) ||
        !cannot_turn(state, after, direction, false) ||
        !run_through(state, white, direction_clockwise(direction)))
        return;
    cannot_turn(state, before, back, true);
    cannot_turn(state, after, direction, true);
    /* If a neighbour already has both its lines, the sentence says so: a reader sees that first. */
    int full = cite_if_full(state, before, back)       ? before
               : cite_if_full(state, after, direction) ? after
                                                       : NOWHERE;
    struct term axis = as_text(axis_words[direction % 2]);
    if (full != NOWHERE) {
        SAY(state, "A line going {} through the hollow pearl ○ at {} would be a third at {}", axis,
            as_cell(white), as_cell(full));
        GIST(state, "{} has two lines, so ○ {} can't go {}", as_cell(full), as_cell(white), axis);
    } else {
        SAY(state,
            "A line going {} through the hollow pearl ○ at {} could turn neither at {} nor at {}",
            axis, as_cell(white), as_cell(before), as_cell(after));
        GIST(state, "going {}, ○ {} has no turn at {} or {}", axis, as_cell(white), as_cell(before),
             as_cell(after));
    }
}

/* Rules out a black pearl's leg that runs into a white pearl with no room to turn beyond it. */
static void find_leg_into_white(struct reasoning *state, int black, enum direction direction)
{
    int off_board = puzzle_cells(state->puzzle);
    int middle = next_point(state, black, direction), white = next_point(state, middle, direction);
    int after = next_point(state, white, direction);
    if (has_pearl(state, white, WHITE_PEARL) && after != off_board &&
        cannot_turn(state, after, direction, false) && block_leg(state, black, direction)) {
        cannot_turn(state, after, direction, true);
        SAY(state,
            "A leg going {} from the filled pearl ● at {} would pass the hollow pearl ○ at {} "
            "with no turn at {} or at {}",
            as_text(way_words[direction]), as_cell(black), as_cell(white), as_cell(middle),
            as_cell(after));
    }
}

// clang-format off
enum { WHITE_STRAIGHT, BLACK_LEG, BLOCKED_LEG, WHITE_TURNS, ADJACENT_BLACKS, THREE_WHITES,
       DIAGONAL_WHITES, NO_ROOM_TO_TURN, LEG_INTO_WHITE };
// clang-format on

static const struct pearl_look {
    int colour;
    void (*look)(struct reasoning *state, int pearl, enum direction direction);
    bool by_axis; /* Opposite directions give the same result, so only east and south are tried. */
} pearl_looks[] = {
    [WHITE_STRAIGHT] = {WHITE_PEARL, find_white_straight, false},
    [BLACK_LEG] = {BLACK_PEARL, find_black_leg, false},
    [BLOCKED_LEG] = {BLACK_PEARL, find_blocked_leg, false},
    [WHITE_TURNS] = {WHITE_PEARL, find_white_turns, false},
    [ADJACENT_BLACKS] = {BLACK_PEARL, find_adjacent_blacks, false},
    [THREE_WHITES] = {WHITE_PEARL, find_three_whites, true},
    [DIAGONAL_WHITES] = {BLACK_PEARL, find_diagonal_whites, false},
    [NO_ROOM_TO_TURN] = {WHITE_PEARL, find_no_room_to_turn, true},
    [LEG_INTO_WHITE] = {BLACK_PEARL, find_leg_into_white, false},
};

/* Tries one entry of pearl_looks in each direction from a pearl, until it finds something. */
static void find_at_pearl(struct reasoning *state, int site, int technique)
{
    const struct pearl_look *row = &pearl_looks[technique];
    int cell = loop_tables(state)->required.items[site];
    if (!has_pearl(state, cell, row->colour))
        return;
    for (enum direction way = row->by_axis ? EAST : NORTH;
         way <= (row->by_axis ? SOUTH : WEST) && !reasoning_has_pending(state); way++)
        row->look(state, cell, way);
}

/* Returns the face diagonally across a white pearl, always on the loop's other side; or NOWHERE. */
static int leap_white(const struct reasoning *state, int face, int way)
{
    const struct loop_face *faces = loop_tables(state)->faces;
    if (!has_pearl(state, faces[face].corner[way], WHITE_PEARL))
        return NOWHERE;
    return faces[faces[face].next[way]].next[(way + 1) % DIRECTIONS];
}

static void because_white(struct reasoning *state, int face, int way)
{
    reasoning_mention(state, loop_tables(state)->faces[face].corner[way]);
}

static void survey_white_sides(struct reasoning *state)
{
    survey_faces(state,
                 (struct stepping){true, DIRECTIONS, leap_white, because_white,
                                   ", counting one for each diagonal step over a hollow pearl ○"});
}

static int count_pearls(const struct reasoning *state)
{
    return loop_tables(state)->required.count;
}

static void add_pearl(const struct reasoning *state, int cell, int_list *sites)
{
    if (!has_pearl(state, cell, NO_CLUE))
        LIST_PUSH(*sites, loop_point(state, cell)->required_index);
}

static void affected_pearls_on(struct reasoning *state, struct fact fact, int_list *sites)
{
    add_pearl(state, loop_tables(state)->edges[fact.slot].points.first, sites);
    add_pearl(state, loop_tables(state)->edges[fact.slot].points.second, sites);
}

/* Lists the pearls beside either end of the edge. That includes those on the edge, since its ends
 * are beside each other. */
static void affected_pearls_near(struct reasoning *state, struct fact fact, int_list *sites)
{
    struct ends cells = loop_tables(state)->edges[fact.slot].points;
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        add_pearl(state, next_point(state, cells.first, direction), sites);
        add_pearl(state, next_point(state, cells.second, direction), sites);
    }
}

static const struct sites pearls_on = {count_pearls, affected_pearls_on};
static const struct sites pearls_near = {count_pearls, affected_pearls_near};
static const struct sites pearls_alone = {count_pearls, sites_never_affected};
static const struct sites all_pearls = {count_pearls, NULL};

/* The masyu techniques that try a hypothetical line, and follow it as the pearls demand. */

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

/* Returns words for the rule broken at a pearl that has a line in direction `way`, or NULL. */
static const char *fault_of(struct reasoning *state, int pearl, enum direction way, bool cite)
{
    enum direction side = direction_clockwise(way), back = direction_opposite(way);
    if (has_pearl(state, pearl, WHITE_PEARL)) {
        if (leaves(state, pearl, side, cite))
            return "turn on the hollow pearl ○ at";
        int ahead = next_point(state, pearl, way), behind = next_point(state, pearl, back);
        bool white_ahead = has_pearl(state, ahead, WHITE_PEARL);
        if ((white_ahead || leaves(state, ahead, way, false)) &&
            (has_pearl(state, behind, WHITE_PEARL) || leaves(state, behind, back, cite)) &&
            (white_ahead || leaves(state, ahead, way, cite)))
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

/* Returns an obstacle if a pearl that one of this cell's lines leads to has its rule broken. */
static struct obstacle check(const struct imagining *imagining, int cell)
{
    struct reasoning *state = imagining->state;
    for (enum direction out = NORTH; out <= WEST; out++) {
        int pearl = next_point(state, cell, out);
        if (exit_mark(state, cell, out) != LINE || has_pearl(state, pearl, NO_CLUE))
            continue;
        for (enum direction way = NORTH; way <= WEST; way++) {
            const char *fault = leaves(state, pearl, way, false)
                                    ? fault_of(state, pearl, way, imagining->cite)
                                    : NULL;
            if (fault && leaves(state, pearl, way, imagining->cite))
                return (struct obstacle){fault, .point = pearl};
        }
    }
    return (struct obstacle){0};
}

static const struct clue_rules pearl_rules = {
    steer, check, .guide = &(const struct clue_rules){.steer = steer},
    .going = ", going straight on where a pearl demands it,", .noun = masyu_noun};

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

/* Whether the pearl at the trap's point is blocked. A white pearl needs one of any two directions
 * at right angles, and a black one needs one of any two opposite directions. */
static bool traps_pearl(const struct imagining *imagining, struct trap *trap)
{
    const struct reasoning *state = imagining->state;
    if (has_pearl(state, trap->at.point, NO_CLUE) || is_full(state, trap->at.point))
        return false;
    if (has_pearl(state, trap->at.point, WHITE_PEARL)) {
        trap->at.what = "trap the line through the hollow pearl ○ at";
        trap->goes_through = true;
        for (enum direction way = NORTH; way <= WEST; way++)
            if (blocks_both(imagining, trap, way, direction_clockwise(way)))
                return true;
        return false;
    }
    trap->at.what = "trap a leg of the filled pearl ● at";
    return blocks_both(imagining, trap, NORTH, SOUTH) || blocks_both(imagining, trap, WEST, EAST);
}

static void find_trapped_pearl(struct reasoning *state, int edge)
{
    find_trap(state, edge, traps_pearl);
}

/* Returns the edge that carries straight on from this one, forwards or backwards, if it is among
 * the slots; otherwise NOWHERE. */
static int next_in_run(struct size size, const int_list *slots, int edge, bool backwards)
{
    struct ends cells = grid_edge_ends(size, edge);
    enum direction direction = edge < grid_edges_across(size) ? EAST : SOUTH;
    int next = backwards ? grid_edge(size, cells.first, direction_opposite(direction))
                         : grid_edge(size, cells.second, direction);
    return list_has(slots, next) ? next : NOWHERE;
}

/* Adds "a line runs from r1c1 to r1c4". Lines that continue each other are named as one run. */
static void spell(const struct puzzle *puzzle, const int_list *slots, slot_value value,
                  struct text *out)
{
    if (value == CROSS) {
        loop_spell(puzzle, slots, value, out);
        return;
    }
    struct size size = puzzle->size;
    int runs = 0;
    for (int i = 0; i < slots->count; i++)
        runs += next_in_run(size, slots, slots->items[i], true) == NOWHERE;
    text_add(out, runs == 1 ? "a line runs " : "lines run ");
    for (int i = 0, run = 0; i < slots->count; i++) {
        int first = slots->items[i], last = first;
        if (next_in_run(size, slots, first, true) != NOWHERE)
            continue;
        while (next_in_run(size, slots, last, false) != NOWHERE)
            last = next_in_run(size, slots, last, false);
        text_add_separator(out, run++, runs, "and");
        text_format(out, "from %s to %s", cell_name(puzzle, grid_edge_ends(size, first).first).text,
                    cell_name(puzzle, grid_edge_ends(size, last).second).text);
    }
}

static void open_tables(struct reasoning *state)
{
    if (!state->tables)
        state->tables = NEW(struct loop_tables, 1);
    loop_open(state, &pearl_rules);
}

// clang-format off
static const struct technique *const rungs[] = {
    RUNG("full-cell",       "Full cell",              EASY,   10, edge_ends, find_full_point,
         .trial = TRIAL_ALWAYS, .obvious = true),
    RUNG("dead-end",        "Dead end",               EASY,   10, edge_ends, find_dead_end,
         .trial = TRIAL_ALWAYS, .obvious = true),
    RUNG("only-way-on",     "Only way on",            EASY,   11, edge_ends, find_only_way,
         .trial = TRIAL_ALWAYS),
    RUNG("white-straight",  "Hollow ○ goes straight", EASY,   12, pearls_on,
         .look_with = find_at_pearl, WHITE_STRAIGHT, .trial = TRIAL_ALWAYS),
    RUNG("black-leg",       "Filled ● has legs",      EASY,   13, pearls_on,
         .look_with = find_at_pearl, BLACK_LEG, .trial = TRIAL_ALWAYS),
    RUNG("blocked-leg",     "Blocked leg",            EASY,   15, pearls_near,
         .look_with = find_at_pearl, BLOCKED_LEG, .trial = TRIAL_ALWAYS),
    RUNG("white-turns",     "Hollow ○ needs a turn",  EASY,   17, pearls_near,
         .look_with = find_at_pearl, WHITE_TURNS, .trial = TRIAL_ALWAYS),
    RUNG("closed-loop",     "Closed loop",            EASY,   10, closing_edges, find_closed_loop,
         .trial = TRIAL_ALWAYS, .obvious = true),
    RUNG("no-small-loop",   "No small loop",          EASY,   20, path_ends, find_small_loop,
         .trial = TRIAL_ALWAYS),
    RUNG("adjacent-blacks", "Adjacent filled ●●",     EASY,   22, pearls_alone,
         .look_with = find_at_pearl, ADJACENT_BLACKS),
    RUNG("three-whites",    "Three hollow ○○○",       EASY,   23, pearls_alone,
         .look_with = find_at_pearl, THREE_WHITES),
    RUNG("diagonal-whites", "Diagonal hollow ○○",     EASY,   25, pearls_alone,
         .look_with = find_at_pearl, DIAGONAL_WHITES),
    RUNG("no-room-to-turn", "No room to turn",        EASY,   27, pearls_near,
         .look_with = find_at_pearl, NO_ROOM_TO_TURN, .trial = TRIAL_ALWAYS),
    RUNG("sealed-pocket",   "Sealed pocket",          EASY,   29, every_cell, find_sealed_pocket,
         .survey = survey_reach, .trial = TRIAL_IF_NEEDED),
    RUNG("leg-into-white",  "Leg into hollow ○",      MEDIUM, 34, all_pearls,
         .look_with = find_at_pearl, LEG_INTO_WHITE),
    RUNG("corridor-loop",   "Corridor loop",          MEDIUM, 37, every_slot, find_corridor_loop),
    RUNG("pearl-loop",      "Pearl loop",             MEDIUM, 41, every_slot, find_clue_loop),
    RUNG("inside-outside",  "Inside and outside",     HARD,   50, every_slot, find_sides,
         .survey = survey_sides, .trial = TRIAL_IF_NEEDED),
    RUNG("two-doors",       "Two doors",              HARD,   54, every_slot, find_two_doors,
         .survey = survey_doors, .trial = TRIAL_IF_NEEDED),
    RUNG("white-sides",     "Sides of a hollow ○",    HARD,   60, every_slot, find_sides,
         .survey = survey_white_sides, .trial = TRIAL_IF_NEEDED),
    RUNG("blind-alley",     "Blind alley",            EXPERT, 62, every_slot, find_blind_alley),
    RUNG("trapped-end",     "Trapped end",            EXPERT, 64, every_slot, find_trapped_end),
    RUNG("trapped-pearl",   "Trapped pearl",          EXPERT, 66, every_slot, find_trapped_pearl),
    RUNG("shut-gate",       "Shut gate",              EXPERT, 68, every_slot, find_shut_gate),
    NULL,
};
// clang-format on

const struct ladder masyu_ladder = {
    .rungs = rungs,
    .graded = true,
    .expert_trial = 8,
    .before_search = GRADE_MEDIUM,
    .open = open_tables,
    .close = loop_close,
    .learn = loop_learn,
    .forget = loop_forget,
    .spell = spell,
};
