/* Hitori's ladder, and the techniques that read one pattern off the board. */
#include "kinds/hitori/tables.h"

/* The rule that shaded cells share no side. */
static void find_shaded_neighbour(struct reasoning *state, int cell)
{
    if (state->marks[cell] != SHADED)
        return;
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        if (hitori_cell(state, cell)->beside[direction] != NOWHERE)
            reasoning_conclude(state, hitori_cell(state, cell)->beside[direction], KEPT);
    if (!reasoning_explaining(state))
        return;
    reasoning_because(state, cell);
    SAY(state, "No shaded cell may touch the shaded {}", as_cell(cell));
    GIST(state, "beside {}", as_cell(cell));
}

static void shade_twins(struct reasoning *state, int cell, enum axis axis, int spared)
{
    for (int twin = cell; (twin = hitori_cell(state, twin)->twin[axis]) != cell;)
        if (twin != spared)
            reasoning_conclude(state, twin, SHADED);
}

static const char *axis_word(enum axis axis)
{
    return axis == ALONG_ROW ? "row" : "column";
}

/* The rule that no number is kept twice in a line. */
static void find_kept_duplicate(struct reasoning *state, int cell)
{
    for (enum axis axis = ALONG_ROW; axis < AXES && state->marks[cell] == KEPT; axis++) {
        shade_twins(state, cell, axis, NOWHERE);
        if (reasoning_explaining(state)) {
            reasoning_because(state, cell);
            SAY(state, "The {} at {} is kept, and its {} may keep only one", as_clue(cell),
                as_cell(cell), as_text(axis_word(axis)));
            GIST(state, "twin of {}", as_cell(cell));
        }
        if (reasoning_has_pending(state))
            return;
    }
}

/* Sound because shading the cell would keep both of the twins beside it. */
static void find_sandwich(struct reasoning *state, int cell)
{
    const int *beside = hitori_cell(state, cell)->beside;
    bool across = are_twins(state, beside[WEST], beside[EAST]);
    if (across || are_twins(state, beside[NORTH], beside[SOUTH]))
        reasoning_conclude(state, cell, KEPT);
    int one = beside[across ? WEST : NORTH], other = beside[across ? EAST : SOUTH];
    if (reasoning_explaining(state))
        SAY(state, "{} lies between the {}s at {} and {}, and one of those must be shaded",
            as_cell(cell), as_clue(one), as_cell(one), as_cell(other));
}

/* Sound because twins that touch cannot both be shaded, so the line keeps one of them. */
static void find_pair(struct reasoning *state, int cell)
{
    for (enum axis axis = ALONG_ROW; axis < AXES && !reasoning_has_pending(state); axis++) {
        int next = hitori_cell(state, cell)->beside[axis == ALONG_ROW ? EAST : SOUTH];
        if (next == NOWHERE || hitori_cell(state, cell)->twin[axis] != next)
            continue;
        shade_twins(state, cell, axis, next);
        if (reasoning_explaining(state))
            SAY(state,
                "The {}s at {} and {} touch and cannot both be shaded. One of them is the {} "
                "that this {} keeps",
                as_clue(cell), as_cell(cell), as_cell(next), as_clue(cell),
                as_text(axis_word(axis)));
    }
}

/* Sound because a cell beside a shaded one is kept, and on any board but a strip it is not the only
 * kept cell. */
static void find_last_exit(struct reasoning *state, int cell)
{
    const int *beside = hitori_cell(state, cell)->beside;
    int exit = NOWHERE;
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        if (beside[direction] == NOWHERE || state->marks[beside[direction]] == SHADED)
            continue;
        if (exit != NOWHERE)
            return;
        exit = beside[direction];
    }
    if (exit != NOWHERE && !is_strip(state))
        reasoning_conclude(state, exit, KEPT);
    if (!reasoning_explaining(state))
        return;
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        if (beside[direction] != NOWHERE && beside[direction] != exit)
            reasoning_because(state, beside[direction]);
    SAY(state, "{} must connect to the other kept cells, and has only one way out", as_cell(cell));
}

/* Sound because shading both of a corner's neighbours would wall it in. `key` is the corner or the
 * cell diagonal to it: either touches both neighbours. */
static bool find_corner_with(struct reasoning *state, int corner, int key, const int sides[2])
{
    bool twin[2] = {are_twins(state, key, sides[0]), are_twins(state, key, sides[1])};
    if (twin[0] && twin[1]) {
        reasoning_conclude(state, key, SHADED);
        if (reasoning_explaining(state))
            SAY(state,
                "Keeping the {} at {} would shade the {}s at {} and {} and wall in the corner",
                as_clue(key), as_cell(key), as_clue(key), as_cell(sides[0]), as_cell(sides[1]));
    } else if (twin[0] || twin[1]) {
        reasoning_conclude(state, sides[twin[0]], KEPT);
        if (reasoning_explaining(state))
            SAY(state,
                "Shading {} would keep the {} at {} and shade the {} at {}. That would wall "
                "in the corner",
                as_cell(sides[twin[0]]), as_clue(key), as_cell(key), as_clue(key),
                as_cell(sides[twin[1]]));
    }
    if (reasoning_explaining(state))
        reasoning_mention(state, corner);
    return reasoning_has_pending(state);
}

static void find_corner(struct reasoning *state, int site)
{
    struct size size = state->puzzle->size;
    enum direction first = (enum direction)site, second = direction_clockwise(first);
    int corner = grid_cell(size, first == NORTH || second == NORTH ? size.rows - 1 : 0,
                           first == WEST || second == WEST ? size.columns - 1 : 0);
    const struct hitori_cell *cell = hitori_cell(state, corner);
    const int sides[2] = {cell->beside[first], cell->beside[second]};
    if (!is_strip(state) && !find_corner_with(state, corner, corner, sides))
        find_corner_with(state, corner, cell->diagonal[first], sides);
}

/* Sound because a wall parts the kept cells. In a what-if, it also finds a wall that has closed. */
static void find_cut_cell(struct reasoning *state, int cell)
{
    if (is_strip(state)) {
        if (cell > 0 && cell < state->slot_count - 1)
            reasoning_conclude(state, cell, KEPT);
        if (reasoning_explaining(state))
            SAY(state, "Shading {} would cut the board in two", as_cell(cell));
        return;
    }
    bool closed = hitori_cell(state, cell)->closes_wall;
    if (closed)
        reasoning_refute(state);
    else if (state->marks[cell] == UNSET && wall_would_close(state, cell))
        reasoning_conclude(state, cell, KEPT);
    if (!reasoning_explaining(state))
        return;
    if (closed)
        reasoning_because(state, cell);
    const int_list *wall = wall_explain(state, cell);
    struct word cut_off = wall_show_cut_off(state, cell);
    SAY(state,
        closed ? "But now {} makes a wall with {}, which cuts off {}"
               : "Shading {} would make a wall with {} and cut off {}",
        as_cell(cell), as_cells(wall), as_words(cut_off.text));
    GIST(state, "or a wall cuts off {}", as_words(cut_off.text));
}

/* Twins beside two cells, one each: returns the first, and sets the second. */
static int find_twins_beside(const struct reasoning *state, int one, int other, int *second)
{
    for (int i = 0; i < DIRECTIONS * DIRECTIONS; i++) {
        int first = hitori_cell(state, one)->beside[i / DIRECTIONS];
        *second = hitori_cell(state, other)->beside[i % DIRECTIONS];
        if (are_twins(state, first, *second))
            return first;
    }
    return NOWHERE;
}

/* Sound because shading both of the first pair would keep both of the second. */
static void find_double_pair(struct reasoning *state, int cell)
{
    for (enum axis axis = ALONG_ROW; axis < AXES; axis++) {
        for (int twin = cell; (twin = hitori_cell(state, twin)->twin[axis]) > cell;) {
            int second, first = find_twins_beside(state, cell, twin, &second);
            if (first != NOWHERE)
                shade_twins(state, cell, axis, twin);
            if (reasoning_explaining(state))
                SAY(state,
                    "Shading both {}s at {} and {} would keep both {}s at {} and {}. One of "
                    "the first two must be the {} that this {} keeps",
                    as_clue(cell), as_cell(cell), as_cell(twin), as_clue(first), as_cell(first),
                    as_cell(second), as_clue(cell), as_text(axis_word(axis)));
            if (reasoning_has_pending(state))
                return;
        }
    }
}

static void stir_cell(struct reasoning *state, struct fact fact, int_list *sites)
{
    (void)state;
    LIST_PUSH(*sites, fact.slot);
}

static void stir_neighbours(struct reasoning *state, struct fact fact, int_list *sites)
{
    const int *beside = hitori_cell(state, fact.slot)->beside;
    for (enum direction direction = NORTH; fact.value == SHADED && direction <= WEST; direction++)
        if (beside[direction] != NOWHERE)
            LIST_PUSH(*sites, beside[direction]);
}

static void stir_fringe(struct reasoning *state, struct fact fact, int_list *sites)
{
    if (fact.value != SHADED)
        return;
    LIST_PUSH(*sites, fact.slot);
    wall_list_fringe(state, fact.slot, sites);
}

static int count_corners(const struct reasoning *state)
{
    (void)state;
    return DIRECTIONS;
}

static const struct sites marked = {sites_count_cells, stir_cell};
static const struct sites neighbours = {sites_count_cells, stir_neighbours};
static const struct sites corners = {count_corners, sites_never_stirred};
static const struct sites fringe = {sites_count_cells, stir_fringe};

static const struct technique shaded_neighbour = {
    "shaded-neighbour", "Shaded neighbour",    GRADE_EASY,       10,
    .obvious = true,    .trial = TRIAL_ALWAYS, .sites = &marked, .look = find_shaded_neighbour};
static const struct technique kept_duplicate = {
    "kept-duplicate", "Kept duplicate",           GRADE_EASY, 12, .trial = TRIAL_ALWAYS,
    .sites = &marked, .look = find_kept_duplicate};
static const struct technique sandwich = {
    "sandwich", "Sandwich", GRADE_EASY, 15, .sites = &every_cell_once, .look = find_sandwich};
static const struct technique pair = {
    "pair", "Pair", GRADE_EASY, 18, .sites = &every_cell_once, .look = find_pair};
static const struct technique last_exit = {
    "last-exit", "Last exit", GRADE_EASY, 22, .sites = &neighbours, .look = find_last_exit};
static const struct technique corner = {"corner", "Corner",          GRADE_EASY,
                                        25,       .sites = &corners, .look = find_corner};
static const struct technique cut_cell = {
    "cut-cell",       "Cut cell",           GRADE_MEDIUM, 32, .trial = TRIAL_ALWAYS,
    .sites = &fringe, .look = find_cut_cell};
static const struct technique double_pair = {
    "double-pair",           "Double pair", GRADE_MEDIUM, 38, .sites = &every_cell_once,
    .look = find_double_pair};

static const struct technique *const rungs[] = {
    &shaded_neighbour, &kept_duplicate, &sandwich,       &pair,        &last_exit,    &corner,
    &cut_cell,         &double_pair,    &touching_twins, &twin_wall,   &needed_twins, &squeeze,
    &twin_trap,        &gap_twins,      &gap_squeeze,    &tipped_pair, NULL,
};

const struct ladder hitori_ladder = {
    .rungs = rungs,
    .graded = true,
    .expert_trial = 8,
    .open = hitori_open,
    .close = hitori_close,
    .learn = hitori_learn,
    .forget = hitori_forget,
};
