/* The masyu techniques that look at one pearl. A leg is the two edges straight out of a black
 * pearl; of any two opposite legs, the loop takes exactly one. */
#include "kinds/loop/faces.h"
#include "kinds/masyu/techniques.h"

/* The cell of a site, if its pearl has this colour; else NOWHERE. */
static int pearl_at(const struct reasoning *state, int site, int colour)
{
    int cell = loop_tables(state)->stops.items[site];
    return has_pearl(state, cell, colour) ? cell : NOWHERE;
}

/* The second edge on the way straight out of a cell. */
static int edge_beyond(const struct reasoning *state, int cell, enum direction direction)
{
    return exit_edge(state, next_point(state, cell, direction), direction);
}

/* Takes the loop straight through a white pearl, and returns whether the reason is wanted. */
static bool run_through(struct reasoning *state, int white, enum direction direction)
{
    enum direction side = direction_clockwise(direction);
    reasoning_conclude(state, exit_edge(state, white, direction), LINE);
    reasoning_conclude(state, exit_edge(state, white, direction_opposite(direction)), LINE);
    reasoning_conclude(state, exit_edge(state, white, side), CROSS);
    reasoning_conclude(state, exit_edge(state, white, direction_opposite(side)), CROSS);
    return reasoning_explaining(state);
}

/* Takes the opposite leg, and returns whether the reason is wanted. */
static bool block_leg(struct reasoning *state, int black, enum direction direction)
{
    enum direction back = direction_opposite(direction);
    reasoning_conclude(state, exit_edge(state, black, direction), CROSS);
    reasoning_conclude(state, exit_edge(state, black, back), LINE);
    reasoning_conclude(state, edge_beyond(state, black, back), LINE);
    return reasoning_explaining(state);
}

/* The rule that the loop goes straight through a white pearl: any one edge tells which way. */
static void find_white_straight(struct reasoning *state, int site)
{
    int white = pearl_at(state, site, WHITE_PEARL);
    for (enum direction direction = NORTH; white != NOWHERE && direction <= WEST; direction++) {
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
        if (reasoning_has_pending(state))
            return;
    }
}

/* The rule that the loop turns on a black pearl and goes straight through the next cell. */
static void find_black_leg(struct reasoning *state, int site)
{
    int black = pearl_at(state, site, BLACK_PEARL);
    for (enum direction direction = NORTH; black != NOWHERE && direction <= WEST; direction++) {
        if (exit_mark(state, black, direction) != LINE)
            continue;
        reasoning_conclude(state, edge_beyond(state, black, direction), LINE);
        bool straight = reasoning_has_pending(state);
        if (!straight)
            reasoning_conclude(state, exit_edge(state, black, direction_opposite(direction)),
                               CROSS);
        if (reasoning_explaining(state)) {
            reasoning_because(state, exit_edge(state, black, direction));
            SAY(state,
                straight
                    ? "A line out of the filled pearl ● at {} goes straight through the next cell"
                    : "The line must turn on the filled pearl ● at {}",
                as_cell(black));
            GIST(state, straight ? "● {} needs a long leg" : "● {} must turn", as_cell(black));
        }
        if (reasoning_has_pending(state))
            return;
    }
}

/* An edge whose mark spoils a leg: a cross on it, or a line out of its middle. Else NOWHERE. */
static int leg_obstacle(const struct reasoning *state, int black, enum direction direction)
{
    int middle = next_point(state, black, direction);
    enum direction side = direction_clockwise(direction);
    if (exit_mark(state, middle, direction) == CROSS)
        return exit_edge(state, middle, direction);
    if (exit_mark(state, middle, side) == LINE)
        return exit_edge(state, middle, side);
    if (exit_mark(state, middle, direction_opposite(side)) == LINE)
        return exit_edge(state, middle, direction_opposite(side));
    return exit_mark(state, black, direction) == CROSS ? exit_edge(state, black, direction)
                                                       : NOWHERE;
}

/* Sound because a leg needs both of its edges, and leaves its middle cell no room for a third. */
static void find_blocked_leg(struct reasoning *state, int site)
{
    int black = pearl_at(state, site, BLACK_PEARL);
    for (enum direction direction = NORTH; black != NOWHERE && direction <= WEST; direction++) {
        int obstacle = leg_obstacle(state, black, direction);
        if (obstacle != NOWHERE && block_leg(state, black, direction)) {
            reasoning_because(state, obstacle);
            SAY(state,
                "The filled pearl ● at {} has no room for a leg of two cells going {}. It must go "
                "{} instead",
                as_cell(black), as_text(way_words[direction]),
                as_text(way_words[direction_opposite(direction)]));
            GIST(state, "● {} cannot go {}", as_cell(black), as_text(way_words[direction]));
        }
        if (reasoning_has_pending(state))
            return;
    }
}

/* The rule that the loop turns next to a white pearl, on one side at least. */
static void find_white_turns(struct reasoning *state, int site)
{
    int white = pearl_at(state, site, WHITE_PEARL);
    for (enum direction direction = NORTH; white != NOWHERE && direction <= WEST; direction++) {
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
        if (reasoning_has_pending(state))
            return;
    }
}

/* Sound because the middle of a leg is straight, and a black pearl is not. */
static void find_adjacent_blacks(struct reasoning *state, int site)
{
    int black = pearl_at(state, site, BLACK_PEARL);
    for (enum direction direction = NORTH; black != NOWHERE && direction <= WEST; direction++) {
        int next = next_point(state, black, direction);
        if (has_pearl(state, next, BLACK_PEARL) && block_leg(state, black, direction))
            SAY(state,
                "A leg from the filled pearl ● at {} cannot go straight through the filled pearl ● "
                "at {}. It must go {}",
                as_cell(black), as_cell(next), as_text(way_words[direction_opposite(direction)]));
        if (reasoning_has_pending(state))
            return;
    }
}

/* Sound because a line along all three would be straight on both sides of the middle one. */
static void find_three_whites(struct reasoning *state, int site)
{
    int white = pearl_at(state, site, WHITE_PEARL);
    for (enum direction direction = EAST; white != NOWHERE && direction <= SOUTH; direction++) {
        int before = next_point(state, white, direction_opposite(direction));
        int after = next_point(state, white, direction);
        if (has_pearl(state, before, WHITE_PEARL) && has_pearl(state, after, WHITE_PEARL) &&
            run_through(state, white, direction_clockwise(direction)))
            SAY(state,
                "The hollow pearl ○ at {} needs a turn next to it, and a line through the hollow "
                "pearls ○ at {} and {} would give it none",
                as_cell(white), as_cell(before), as_cell(after));
        if (reasoning_has_pending(state))
            return;
    }
}

/* Sound because a leg between the whites makes both run beside it, into the cells on either side of
 * the black pearl; and one of those is the straight middle of its other leg. */
static void find_diagonal_whites(struct reasoning *state, int site)
{
    int black = pearl_at(state, site, BLACK_PEARL);
    for (enum direction direction = NORTH; black != NOWHERE && direction <= WEST; direction++) {
        int middle = next_point(state, black, direction);
        int one = next_point(state, middle, direction_clockwise(direction));
        int other = next_point(state, middle, direction_opposite(direction_clockwise(direction)));
        if (has_pearl(state, one, WHITE_PEARL) && has_pearl(state, other, WHITE_PEARL) &&
            block_leg(state, black, direction))
            SAY(state,
                "If the filled pearl ● at {} went {}, the hollow pearls ○ at {} and {} would run "
                "alongside and block its other leg both ways",
                as_cell(black), as_text(way_words[direction]), as_cell(one), as_cell(other));
        if (reasoning_has_pending(state))
            return;
    }
}

/* Whether a line that enters a cell this way could not turn there. With `cite`, says why. */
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

/* Cites a cell's lines if it has both, unless that would bring another inference into a trial. */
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
        if (source != NO_SOURCE && state->deductions.items[source].depth > 0)
            return false;
    }
    because_exits(state, cell, LINE);
    return true;
}

/* A full cell in the way is what a reader sees first. */
static void say_no_room_to_turn(struct reasoning *state, int white, enum direction direction)
{
    enum direction back = direction_opposite(direction);
    int before = next_point(state, white, back), after = next_point(state, white, direction);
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

/* Sound because a white pearl needs a turn on one side. At the border, its first rung is enough. */
static void find_no_room_to_turn(struct reasoning *state, int site)
{
    int white = pearl_at(state, site, WHITE_PEARL), off_board = puzzle_cells(state->puzzle);
    for (enum direction direction = EAST; white != NOWHERE && direction <= SOUTH; direction++) {
        enum direction back = direction_opposite(direction);
        int before = next_point(state, white, back), after = next_point(state, white, direction);
        if (before != off_board && after != off_board && cannot_turn(state, before, back, false) &&
            cannot_turn(state, after, direction, false) &&
            run_through(state, white, direction_clockwise(direction))) {
            cannot_turn(state, before, back, true);
            cannot_turn(state, after, direction, true);
            say_no_room_to_turn(state, white, direction);
        }
        if (reasoning_has_pending(state))
            return;
    }
}

/* Sound because the middle of the leg is straight, so the white pearl's turn must come after it. */
static void find_leg_into_white(struct reasoning *state, int site)
{
    int black = pearl_at(state, site, BLACK_PEARL), off_board = puzzle_cells(state->puzzle);
    for (enum direction direction = NORTH; black != NOWHERE && direction <= WEST; direction++) {
        int middle = next_point(state, black, direction),
            white = next_point(state, middle, direction);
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
        if (reasoning_has_pending(state))
            return;
    }
}

/* Sound because the loop parts the faces diagonally across a white pearl, whichever way it runs. */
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

static const struct stepping over_whites = {
    true, DIRECTIONS, leap_white, because_white,
    ", counting one for each diagonal step over a hollow pearl ○"};

static void survey_white_sides(struct reasoning *state)
{
    survey_faces(state, &over_whites);
}

static void find_white_sides(struct reasoning *state, int site)
{
    find_sides(state, site, &over_whites);
}

static int count_pearls(const struct reasoning *state)
{
    return loop_tables(state)->stops.count;
}

static void add_pearl(const struct reasoning *state, int cell, int_list *sites)
{
    if (!has_pearl(state, cell, NO_CLUE))
        LIST_PUSH(*sites, loop_point(state, cell)->stop_index);
}

static void stir_pearls_on(struct reasoning *state, struct fact fact, int_list *sites)
{
    struct ends cells = loop_tables(state)->edges[fact.slot].points;
    add_pearl(state, cells.first, sites);
    add_pearl(state, cells.second, sites);
}

/* Each end of an edge is beside the other. */
static void stir_pearls_near(struct reasoning *state, struct fact fact, int_list *sites)
{
    struct ends cells = loop_tables(state)->edges[fact.slot].points;
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        add_pearl(state, next_point(state, cells.first, direction), sites);
        add_pearl(state, next_point(state, cells.second, direction), sites);
    }
}

static const struct sites pearls_on = {count_pearls, stir_pearls_on};
static const struct sites pearls_near = {count_pearls, stir_pearls_near};
static const struct sites pearls_alone = {count_pearls, sites_never_stirred};
static const struct sites all_pearls = {count_pearls, NULL};

const struct technique white_straight = {
    "white-straight",    "Hollow ○ goes straight",   GRADE_EASY, 12, .trial = TRIAL_ALWAYS,
    .sites = &pearls_on, .look = find_white_straight};
const struct technique black_leg = {
    "black-leg",         "Filled ● has legs",   GRADE_EASY, 13, .trial = TRIAL_ALWAYS,
    .sites = &pearls_on, .look = find_black_leg};
const struct technique blocked_leg = {
    "blocked-leg",         "Blocked leg",           GRADE_EASY, 15, .trial = TRIAL_ALWAYS,
    .sites = &pearls_near, .look = find_blocked_leg};
const struct technique white_turns = {
    "white-turns",         "Hollow ○ needs a turn", GRADE_EASY, 17, .trial = TRIAL_ALWAYS,
    .sites = &pearls_near, .look = find_white_turns};
const struct technique adjacent_blacks = {
    "adjacent-blacks",      "Adjacent filled ●●",        GRADE_EASY, 22,
    .sites = &pearls_alone, .look = find_adjacent_blacks};
const struct technique three_whites = {
    "three-whites",         "Three hollow ○○○",       GRADE_EASY, 23,
    .sites = &pearls_alone, .look = find_three_whites};
const struct technique diagonal_whites = {
    "diagonal-whites",      "Diagonal hollow ○○",        GRADE_EASY, 25,
    .sites = &pearls_alone, .look = find_diagonal_whites};
const struct technique no_room_to_turn = {
    "no-room-to-turn",     "No room to turn",           GRADE_EASY, 27, .trial = TRIAL_ALWAYS,
    .sites = &pearls_near, .look = find_no_room_to_turn};
const struct technique leg_into_white = {"leg-into-white",     "Leg into hollow ○",
                                         GRADE_MEDIUM,         34,
                                         .sites = &all_pearls, .look = find_leg_into_white};
const struct technique white_sides = {"white-sides",
                                      "Sides of a hollow ○",
                                      GRADE_HARD,
                                      60,
                                      .trial = TRIAL_IF_NEEDED,
                                      .sites = &every_slot,
                                      .survey = survey_white_sides,
                                      .look = find_white_sides};
