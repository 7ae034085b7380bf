/* Slitherlink's techniques, except for those of corners.c. Its ladder is at the end. */
#include <string.h>

#include "kinds/loop/traps.h"
#include "kinds/slitherlink/tables.h"

/* The slitherlink techniques that look at one number, or at a pair of threes. */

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

static bool has_number(const struct reasoning *state, int cell)
{
    return cell != NOWHERE && quad_at(state, cell)->rule != ANY_FILLING;
}

/* Whether the cell has a number that still has undecided sides, or that the marks already break. */
static bool may_tell(const struct quad *quad)
{
    return quad->rule != ANY_FILLING && (quad->open || !quad_fillings(quad));
}

/* Once a number has its full count of lines, crosses its other sides; and vice versa. */
static void find_used_up(struct reasoning *state, int cell, int mark)
{
    static const char *const met[] = {"The {} at {} takes no line", "The {} at {} has its line",
                                      "The {} at {} has its lines"};
    const struct quad *quad = quad_at(state, cell);
    int number = number_in(state, cell);
    if (!may_tell(quad) ||
        count_sides(state, cell, mark) < (mark == LINE ? number : DIRECTIONS - number))
        return;
    quad_conclude(state, quad, quad_fillings(quad));
    if (!reasoning_explaining(state))
        return;
    for (enum direction way = NORTH; way <= WEST; way++)
        if (state->marks[quad->edge[way]] == mark)
            reasoning_because(state, quad->edge[way]);
    const char *reason =
        mark == LINE ? met[MIN(number, 2)] : "The {} at {} needs every side that it has left";
    if (!quad_fillings(quad))
        reason = mark == LINE ? "But now the {} at {} has too many lines"
                              : "But now the {} at {} has too few sides left";
    SAY(state, reason, as_clue(cell), as_cell(cell));
    GIST(state, mark == LINE ? "the {} at {} is met" : "for the {} at {}", as_clue(cell),
         as_cell(cell));
}

/* Returns the cell of a number that a loop round just these two cells would break, or NOWHERE. */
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

/* Two adjacent 3s have lines on their far sides, and crosses where the shared side would extend.
 * The shared side is a line too, unless a loop round just those two cells could be the solution. */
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

/* Two 3s on a diagonal, with only 2s between them, have lines on both sides of their far corners.
 * Each needs a line at its inner corner, which leaves the other at most one line there. */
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
        enum direction back = direction_opposite(pair);
        reasoning_conclude(state, quad_at(state, cell)->edge[back], LINE);
        reasoning_conclude(state, quad_at(state, cell)->edge[direction_clockwise(back)], LINE);
        reasoning_conclude(state, quad_at(state, other)->edge[pair], LINE);
        reasoning_conclude(state, quad_at(state, other)->edge[direction_clockwise(pair)], LINE);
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

/* Crosses the edge that would close the only path while some number is still short of lines. */
static void find_unmet_number(struct reasoning *state, int corner)
{
    struct loop_tables *tables = loop_tables(state);
    const struct loop_point *end = loop_point(state, corner);
    if (end->count[LINE] != 1 || tables->branches > 0 || is_small(tables, end->counts))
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

static void affected_numbers(struct reasoning *state, struct fact fact, int_list *sites)
{
    const int *cells = slitherlink_tables(state)->edges[fact.slot].quad;
    for (int i = 0; i < 2; i++)
        if (may_tell(quad_at(state, cells[i])))
            LIST_PUSH(*sites, cells[i]);
}

static void affected_by_line(struct reasoning *state, struct fact fact, int_list *sites)
{
    if (fact.value == LINE)
        affected_numbers(state, fact, sites);
}

static void affected_by_cross(struct reasoning *state, struct fact fact, int_list *sites)
{
    if (fact.value == CROSS)
        affected_numbers(state, fact, sites);
}

static const struct sites beside_lines = {sites_count_cells, affected_by_line};
static const struct sites beside_crosses = {sites_count_cells, affected_by_cross};

/* The techniques that use the numbers to tell which cells are inside the loop and which outside. */

/* Returns the face beside a cell. The loop's faces are the cells, with a ring of further faces
 * beyond the border. */
static int face_beside(const struct reasoning *state, int cell, enum direction way)
{
    struct size size = state->puzzle->size;
    return loop_tables(state)->faces[cell + 2 * grid_row(size, cell) + size.columns + 3].next[way];
}

/* A leap is a step into a neighbouring cell and out again. Its number is DIRECTIONS * (the
 * direction in) + (the direction out). */
enum { LEAPS = DIRECTIONS * DIRECTIONS };

static int leap_number(const struct reasoning *state, int face, int leap)
{
    const struct loop_face *faces = loop_tables(state)->faces;
    if (!(slitherlink_tables(state)->leaps[face] >> leap & 1))
        return NOWHERE;
    return faces[faces[face].next[leap / DIRECTIONS]].next[leap % DIRECTIONS];
}

static void because_number(struct reasoning *state, int face, int leap)
{
    struct size size = state->puzzle->size, faces = {size.rows + 2, size.columns + 2};
    int over = loop_tables(state)->faces[face].next[leap / DIRECTIONS];
    because_cornered(state,
                     grid_cell(size, grid_row(faces, over) - 1, grid_column(faces, over) - 1));
}

/* Groups the cells by side of the loop, also using any two sides known to have exactly one line. */
static void survey_cells(struct reasoning *state)
{
    struct slitherlink_tables *tables = slitherlink_tables(state);
    memset(tables->leaps, 0, (size_t)tables->loop.face_count * sizeof *tables->leaps);
    for (int cell = 0; cell < tables->cell_count; cell++) {
        unsigned open = tables->quads[cell].open;
        filling_set fillings = has_number(state, cell) && open ? cornered_fillings(state, cell) : 0;
        for (enum direction in = NORTH; fillings && in <= WEST; in++)
            for (enum direction out = NORTH; out <= WEST; out++)
                if (open >> in & open >> out & 1 && !(fillings & ~(with_line(in) ^ with_line(out))))
                    tables->leaps[face_beside(state, cell, in)] |=
                        1U << (direction_opposite(in) * DIRECTIONS + out);
    }
    survey_faces(state, (struct stepping){true, LEAPS, leap_number, because_number,
                                          ", counting one where you pass through a number by two "
                                          "sides that share a single line"});
}

/* Decides a number's sides from whether two of its neighbours are on the same side of the loop. */
static void find_number_sides(struct reasoning *state, int cell)
{
    const struct quad *quad = quad_at(state, cell);
    const struct loop_face *faces = loop_tables(state)->faces;
    if (!has_number(state, cell) || !quad->open ||
        quad_agreed(quad, cornered_fillings(state, cell)))
        return;
    for (enum direction one = NORTH; one < WEST; one++) {
        for (enum direction other = one + 1; other <= WEST && !reasoning_has_pending(state);
             other++) {
            struct ends beyond = {face_beside(state, cell, one), face_beside(state, cell, other)};
            if (!(quad->open >> one & quad->open >> other & 1) ||
                faces[beyond.first].region != faces[beyond.second].region)
                continue;
            bool differ = faces[beyond.first].side != faces[beyond.second].side;
            filling_set unlike = with_line(one) ^ with_line(other);
            quad_conclude(state, quad,
                          cornered_fillings(state, cell) & (differ ? unlike : ~unlike));
            if (!reasoning_explaining(state))
                continue;
            because_cornered(state, cell);
            int mentioned = state->log.mentions.count,
                swaps = explain_walk(state, beyond, NOWHERE).swaps;
            bool leaps = state->log.mentions.count > mentioned,
                 broken = state->pending.role == INFERENCE_CONTRADICTS;
            SAY(state,
                "Walk from beyond {} round to beyond {}. You step over {} line{}{}, which means "
                "that the {} at {} has {} on those two sides{}",
                as_slot(quad->edge[one]), as_slot(quad->edge[other]), as_number(swaps),
                as_text(plural(swaps)),
                as_text(leaps ? loop_tables(state)->stepping.leap_words : ""), as_clue(cell),
                as_cell(cell), as_text(differ ? "just one line" : "two lines or none"),
                as_text(broken ? ". But that does not suit the number" : ""));
        }
    }
}

/* The slitherlink techniques that try a hypothetical line, and follow it as the numbers demand. */

static const struct quad *corner_quad(const struct reasoning *state, int corner)
{
    return quad_at(state, slitherlink_tables(state)->cell_count + corner);
}

/* Returns the ways to fill a number's sides that add no line to a corner that has two already. */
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

static void because_number_left(struct reasoning *state, int cell)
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

/* Returns the cell of a number that a line leaving the corner this way would break, or NOWHERE. The
 * line fills the corner, so the corner's other undecided edges count as crosses. */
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

static struct obstacle check(const struct imagining *imagining, int corner)
{
    struct reasoning *state = imagining->state;
    for (enum direction pair = NORTH; pair <= WEST; pair++) {
        int cell = corner_quad(state, corner)->across[pair];
        if (!has_number(state, cell) || fillings_left(state, cell))
            continue;
        if (imagining->cite)
            because_number_left(state, cell);
        return (struct obstacle){"spoil the number at", cell, .in_cell = true};
    }
    return (struct obstacle){0};
}

const struct clue_rules number_rules = {.check = check,
                                        .bars = bars,
                                        .because_bars = because_number_left,
                                        .guide = &number_rules,
                                        .going = ", going the only way that the numbers allow,"};

/* Assumes a cross on the number's side `spent` and lines on its other undecided sides. Returns the
 * obstacle that those lines meet, or else the point that they trap. */
static struct trap spend_side(struct imagining *imagining, int cell, enum direction spent)
{
    const struct quad *quad = quad_at(imagining->state, cell);
    int others[DIRECTIONS], count = 0;
    for (enum direction way = NORTH; way <= WEST; way++)
        if (way != spent && quad->open >> way & 1)
            others[count++] = quad->edge[way];
    struct obstacle obstacle = imagine_cross(imagining, quad->edge[spent], others, count);
    if (obstacle.is_small_loop && imagining->cite)
        reasoning_show_supposed(imagining->state,
                                (struct fact){LINE, obstacle.closing_edge, false});
    if (obstacle.what || !imagining->reach || count == 0)
        return (struct trap){.at = obstacle};
    struct imagining quiet = *imagining;
    quiet.cite = false;
    struct trap trap = {.at.point = find_trapped(&quiet, traps_any_end)};
    if (trap.at.point != NOWHERE)
        traps_any_end(imagining, &trap);
    return trap;
}

/* For a number that can take one more cross, draws a side whose cross would lead to an obstacle. */
static void find_spare_side(struct reasoning *state, int cell, int reach)
{
    const struct quad *quad = quad_at(state, cell);
    if (!has_number(state, cell) || !quad->open || loop_tables(state)->branches > 0 ||
        count_sides(state, cell, CROSS) + number_in(state, cell) != DIRECTIONS - 1)
        return;
    for (enum direction way = NORTH; way <= WEST && !reasoning_has_pending(state); way++) {
        if (!(quad->open >> way & 1))
            continue;
        struct imagining imagining = {state, &number_rules, .reach = reach};
        struct trap trap = spend_side(&imagining, cell, way);
        imagined_rub_out(&imagining);
        if (trap.at.what)
            reasoning_conclude(state, quad->edge[way], LINE);
        imagining.cite = reasoning_explaining(state);
        if (!imagining.cite)
            continue;
        because_quad(state, quad);
        trap = spend_side(&imagining, cell, way);
        imagined_show(&imagining);
        const struct term opening[OPENING_TERMS] = {as_text("A cross on "),
                                                    as_slot(quad->edge[way]),
                                                    as_text(" would leave the "),
                                                    as_clue(cell),
                                                    as_text(" at "),
                                                    as_cell(cell),
                                                    as_text(" no side to spare, and its lines")};
        say_trap_after(state, opening, &trap);
        imagined_rub_out(&imagining);
    }
}

// clang-format off
static const struct technique *const rungs[] = {
    RUNG("number-met",      "Number met",          EASY,   10, beside_lines,
         .look_with = find_used_up, LINE, .trial = TRIAL_ALWAYS, .obvious = true),
    RUNG("full-corner",     "Full corner",         EASY,   10, edge_ends, find_full_point,
         .trial = TRIAL_ALWAYS, .obvious = true),
    RUNG("dead-end",        "Dead end",            EASY,   10, edge_ends, find_dead_end,
         .trial = TRIAL_ALWAYS, .obvious = true),
    RUNG("only-way-on",     "Only way on",         EASY,   11, edge_ends, find_only_way,
         .trial = TRIAL_ALWAYS),
    RUNG("number-needs",    "Just enough sides",   EASY,   12, beside_crosses,
         .look_with = find_used_up, CROSS, .trial = TRIAL_ALWAYS),
    RUNG("closed-loop",     "Closed loop",         EASY,   10, closing_edges, find_closed_loop,
         .trial = TRIAL_ALWAYS, .obvious = true),
    RUNG("no-small-loop",   "No small loop",       EASY,   20, path_ends, find_small_loop,
         .trial = TRIAL_ALWAYS),
    RUNG("no-small-loop",   "No small loop",       EASY,   20, path_ends, find_unmet_number,
         .trial = TRIAL_ALWAYS),
    RUNG("adjacent-threes", "Adjacent threes",     EASY,   22, every_cell_once,
         find_adjacent_threes),
    RUNG("diagonal-threes", "Diagonal threes",     EASY,   23, every_cell_once,
         find_diagonal_threes),
    RUNG("closed-corner",   "Number in a corner",  EASY,   24, corners_near,
         .look_with = find_from_corner, 0, .trial = TRIAL_ALWAYS),
    RUNG("line-at-corner",  "Line at a corner",    EASY,   26, corners_near,
         .look_with = find_from_corner, 1, .trial = TRIAL_ALWAYS),
    RUNG("corner-exit",     "Way out of a corner", EASY,   28, cells_near, find_corner_link,
         .trial = TRIAL_ALWAYS),
    RUNG("across-corner",   "Across a corner",     MEDIUM, 34, every_quad,
         .look_with = find_corner_chain, 2, .trial = TRIAL_IF_NEEDED),
    RUNG("corridor-loop",   "Corridor loop",       HARD,   44, every_slot, find_corridor_loop),
    RUNG("corner-chain",    "Corner chain",        HARD,   46, every_quad,
         .look_with = find_corner_chain, 6, .trial = TRIAL_IF_NEEDED),
    RUNG("inside-outside",  "Inside and outside",  HARD,   50, every_slot, find_sides,
         .survey = survey_sides, .trial = TRIAL_IF_NEEDED),
    RUNG("two-doors",       "Two doors",           HARD,   54, every_slot, find_two_doors,
         .survey = survey_doors, .trial = TRIAL_IF_NEEDED),
    RUNG("number-walk",     "Through a number",    EXPERT, 56, every_slot, find_sides,
         .survey = survey_cells, .trial = TRIAL_IF_NEEDED),
    RUNG("number-sides",    "Sides of a number",   EXPERT, 58, every_cell, find_number_sides,
         .survey = survey_cells, .trial = TRIAL_IF_NEEDED),
    RUNG("number-loop",     "Number loop",         EXPERT, 60, every_slot, find_clue_loop),
    RUNG("blind-alley",     "Blind alley",         EXPERT, 62, every_slot, find_blind_alley),
    RUNG("spare-side",      "Spare side",          EXPERT, 63, every_cell,
         .look_with = find_spare_side, 0),
    RUNG("trapped-end",     "Trapped end",         EXPERT, 64, every_slot, find_trapped_end),
    RUNG("number-trap",     "Number trap",         EXPERT, 66, every_cell,
         .look_with = find_spare_side, LINE_REACH),
    RUNG("pushed-end",      "Pushed end",          EXPERT, 67, every_slot, find_pushed_end),
    RUNG("shut-gate",       "Shut gate",           EXPERT, 68, every_slot, find_shut_gate),
    NULL,
};
// clang-format on

const struct ladder slitherlink_ladder = {
    .rungs = rungs,
    .graded = true,
    .expert_trial = 8,
    .before_search = GRADE_MEDIUM,
    .open = slitherlink_open,
    .close = slitherlink_close,
    .learn = slitherlink_learn,
    .forget = slitherlink_forget,
    .spell = loop_spell,
};
