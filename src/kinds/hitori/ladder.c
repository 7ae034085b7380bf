/* Hitori's solving techniques, listed by difficulty at the end. The first ones match patterns. */
#include "kinds/hitori/tables.h"
#include "puzzle/names.h"

static const char *const axis_names[AXES] = {"row", "column"};

/* Keeps the neighbours of a shaded cell, since shaded cells may not share a side. */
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

/* Shades the cells that repeat a kept cell's number in its row or column. */
static void find_kept_duplicate(struct reasoning *state, int cell)
{
    for (enum axis axis = ALONG_ROW; axis < AXES && state->marks[cell] == KEPT; axis++) {
        shade_twins(state, cell, axis, NOWHERE);
        if (reasoning_explaining(state)) {
            reasoning_because(state, cell);
            SAY(state, "The {} at {} is kept, and its {} may keep only one", as_clue(cell),
                as_cell(cell), as_text(axis_names[axis]));
            GIST(state, "twin of {}", as_cell(cell));
        }
        if (reasoning_has_pending(state))
            return;
    }
}

/* Keeps a cell that lies between two equal numbers, since one of those two must be shaded. */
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

/* Two adjacent equal numbers cannot both be shaded, so this shades their line's other copies. */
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
                as_text(axis_names[axis]));
    }
}

/* Keeps a cell's only unshaded neighbour, since the cell must connect to the other kept cells. This
 * does not hold on a board of one row or column, which may have no others. */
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

/* Applies the fact that a corner's two neighbours cannot both be shaded. It compares their numbers
 * with a `key` cell that touches both: first the corner, then the cell diagonal to it. */
static void find_corner(struct reasoning *state, int site)
{
    struct size size = state->puzzle->size;
    enum direction first = (enum direction)site, second = direction_clockwise(first);
    int corner = grid_cell(size, first == NORTH || second == NORTH ? size.rows - 1 : 0,
                           first == WEST || second == WEST ? size.columns - 1 : 0);
    const struct hitori_cell *cell = hitori_cell(state, corner);
    const int sides[2] = {cell->beside[first], cell->beside[second]};
    for (int i = 0; i < 2 && !is_strip(state) && !reasoning_has_pending(state); i++) {
        int key = i == 0 ? corner : cell->diagonal[first];
        bool twin[2] = {are_twins(state, key, sides[0]), are_twins(state, key, sides[1])};
        if (twin[0] && twin[1])
            reasoning_conclude(state, key, SHADED);
        else if (twin[0] || twin[1])
            reasoning_conclude(state, sides[twin[0]], KEPT);
        if (!reasoning_explaining(state))
            continue;
        if (twin[0] && twin[1])
            SAY(state,
                "Keeping the {} at {} would shade the {}s at {} and {} and wall in the corner",
                as_clue(key), as_cell(key), as_clue(key), as_cell(sides[0]), as_cell(sides[1]));
        else
            SAY(state,
                "Shading {} would keep the {} at {} and shade the {} at {}. That would wall "
                "in the corner",
                as_cell(sides[twin[0]]), as_clue(key), as_cell(key), as_clue(key),
                as_cell(sides[twin[1]]));
        reasoning_mention(state, corner);
    }
}

/* Keeps a cell whose shading would disconnect the board; if it is shaded, reports a conflict. */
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

/* Finds two equal numbers in one line, the first beside `one` and the second beside `other`.
 * Returns the first cell, or NOWHERE, and sets `second`. */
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

/* Shades a number's other copies in a line, if shading two of them would keep two equal numbers. */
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
                    as_cell(second), as_clue(cell), as_text(axis_names[axis]));
            if (reasoning_has_pending(state))
                return;
        }
    }
}

/* The look-ahead techniques assume that one cell is shaded or kept, and find that the cells which
 * this immediately shades break a rule. Each combines one of four assumptions with one of three
 * ways to fail. A "last gap" is a cell that would complete a wall, and so disconnect the board, if
 * it were shaded. */

static bool is_flagged(const struct reasoning *state, int cell)
{
    return cell != NOWHERE && hitori_cell(state, cell)->flag == hitori_tables(state)->flag;
}

/* Adds an undecided cell to a set, unless it is there already, and records the cell that caused
 * this. */
static void flag(struct reasoning *state, int_list *set, int cell, int cause)
{
    if (is_flagged(state, cell) || state->marks[cell] != UNSET)
        return;
    hitori_cell(state, cell)->flag = hitori_tables(state)->flag;
    hitori_cell(state, cell)->cause = cause;
    LIST_PUSH(*set, cell);
}

/* Tentatively shades the listed cells until one completes a wall. Returns that cell, and drops the
 * later cells from the list; or returns NOWHERE. */
static int darken_all(struct reasoning *state, int_list *supposed)
{
    for (int i = 0; i < supposed->count; i++) {
        if (wall_darken(state, supposed->items[i])) {
            supposed->count = i + 1;
            return supposed->items[i];
        }
    }
    return NOWHERE;
}

static void lighten_all(struct reasoning *state, const int_list *supposed)
{
    for (int i = supposed->count - 1; i >= 0; i--)
        wall_lighten(state, supposed->items[i]);
}

static void show_supposed(struct reasoning *state, int cell, slot_value value)
{
    reasoning_show_supposed(state, (struct fact){value, cell, false});
}

/* Lists the cells that must be kept if the `supposed` cells are shaded: their neighbours, whose
 * `cause` is the shaded cell, and those that would complete a wall, which have no `cause`. */
static void list_needed(struct reasoning *state, const int_list *supposed, int_list *needed)
{
    hitori_tables(state)->flag++;
    needed->count = state->scratch.count = 0;
    for (int i = 0; i < supposed->count; i++) {
        const int *beside = hitori_cell(state, supposed->items[i])->beside;
        for (enum direction direction = NORTH; direction <= WEST; direction++)
            if (beside[direction] != NOWHERE)
                flag(state, needed, beside[direction], supposed->items[i]);
        wall_list_fringe(state, supposed->items[i], &state->scratch);
    }
    for (int i = 0; i < state->scratch.count; i++)
        if (wall_would_close(state, state->scratch.items[i]))
            flag(state, needed, state->scratch.items[i], NOWHERE);
}

/* Finds two equal numbers in one line that shading the `supposed` cells would force to be kept.
 * Both cells of the result are NOWHERE if there are none. */
static struct ends find_needed_pair(struct reasoning *state, const int_list *supposed)
{
    int_list *needed = &hitori_tables(state)->needed;
    list_needed(state, supposed, needed);
    for (int i = 0; i < needed->count; i++)
        for (enum axis axis = ALONG_ROW; axis < AXES; axis++)
            for (int cell = needed->items[i], twin = cell;
                 (twin = hitori_cell(state, twin)->twin[axis]) != cell; state->effort.work++)
                if (is_flagged(state, twin))
                    return (struct ends){cell, twin};
    return (struct ends){NOWHERE, NOWHERE};
}

/* Adds why a cell could not be shaded: "the 8 at r3c5 would touch the shaded r3c4" or, if `shaded`
 * is NOWHERE, what the cell would cut off. */
static void explain_kept(struct reasoning *state, int cell, int shaded, struct text *out)
{
    const struct puzzle *puzzle = state->puzzle;
    show_supposed(state, cell, KEPT);
    text_format(out, "the %s at %s would ", clue_name(puzzle, puzzle->clues[cell]).text,
                cell_name(puzzle, cell).text);
    if (shaded != NOWHERE) {
        text_format(out, "touch the shaded %s", cell_name(puzzle, shaded).text);
    } else {
        wall_explain(state, cell);
        text_format(out, "be the last gap in a wall round %s", wall_show_cut_off(state, cell).text);
    }
}

enum supposition {
    IF_KEPT,             /* Assume the cell is kept, so its duplicates are shaded. */
    IF_SHADED_ALONE,     /* Assume the cell is shaded, and shade nothing else. */
    IF_SHADED,           /* Assume it is shaded, and so are its neighbours' duplicates. */
    IF_SHADED_WITH_GAPS, /* Also shade the duplicates of cells that would close a wall. */
};

/* Lists the cells that the assumption about `cell` shades; `cell` is first if it is one of them. */
static int_list *suppose(struct reasoning *state, int cell, int supposition)
{
    int_list *kept = &hitori_tables(state)->kept, *supposed = &hitori_tables(state)->supposed;
    kept->count = supposed->count = 0;
    if (state->marks[cell] != UNSET)
        return supposed;
    if (supposition == IF_KEPT) {
        LIST_PUSH(*kept, cell);
    } else if (supposition == IF_SHADED) {
        puzzle_list_neighbours(state->puzzle, cell, kept);
    } else if (supposition == IF_SHADED_WITH_GAPS) {
        wall_darken(state, cell);
        list_needed(state, &(int_list){&cell, 1, 1}, kept);
        wall_lighten(state, cell);
    }
    hitori_tables(state)->flag++;
    if (supposition != IF_KEPT)
        flag(state, supposed, cell, NOWHERE);
    for (int i = 0; i < kept->count; i++)
        for (enum axis axis = ALONG_ROW; axis < AXES; axis++)
            for (int twin = kept->items[i];
                 (twin = hitori_cell(state, twin)->twin[axis]) != kept->items[i];
                 state->effort.work++)
                flag(state, supposed, twin, kept->items[i]);
    return supposed;
}

static void say_touching_twins(struct reasoning *state, int cell, int supposition,
                               struct ends twins)
{
    int kept = hitori_cell(state, twins.first)->cause;
    int also = hitori_cell(state, twins.second)->cause;
    show_supposed(state, cell, SHADED);
    show_supposed(state, kept, KEPT);
    show_supposed(state, twins.first, SHADED);
    show_supposed(state, also, KEPT);
    show_supposed(state, twins.second, SHADED);
    if (supposition == IF_SHADED) {
        SAY(state,
            "Shading {} would keep the {} at {} and the {} at {}. The matching "
            "numbers at {} and {} would then be shaded side by side",
            as_cell(cell), as_clue(kept), as_cell(kept), as_clue(also), as_cell(also),
            as_cell(twins.first), as_cell(twins.second));
        return;
    }
    struct size size = state->puzzle->size;
    struct text reasons = {0};
    wall_darken(state, cell);
    explain_kept(state, kept, grid_share_side(size, cell, kept) ? cell : NOWHERE, &reasons);
    text_add(&reasons, ", and ");
    explain_kept(state, also, grid_share_side(size, cell, also) ? cell : NOWHERE, &reasons);
    wall_lighten(state, cell);
    SAY(state,
        "If {} were shaded, {}. Both would be kept, and the matching numbers at {} and {} would be "
        "shaded side by side",
        as_cell(cell), as_words(reasons.bytes), as_cell(twins.first), as_cell(twins.second));
    reasoning_mention(state, kept);
    reasoning_mention(state, also);
    text_free(&reasons);
}

/* Keeps the cell if assuming it shaded would force two adjacent cells to be shaded. */
static void find_touching_twins(struct reasoning *state, int cell, int supposition)
{
    const int_list *supposed = suppose(state, cell, supposition);
    for (int i = 1; i < supposed->count; i++) {
        for (enum direction way = EAST; way <= SOUTH; way++) {
            int one = supposed->items[i], other = hitori_cell(state, one)->beside[way];
            if (!is_flagged(state, other) || other == cell)
                continue;
            reasoning_conclude(state, cell, KEPT);
            if (reasoning_explaining(state))
                say_touching_twins(state, cell, supposition, (struct ends){one, other});
            return;
        }
    }
}

/* Writes the hint: the assumption shades `twins`, which complete the wall in state->scratch. Leaves
 * in the tables' `kept` the cells, not beside `cell`, that force those to be shaded. */
static void say_twin_wall(struct reasoning *state, int cell, int supposition, const int_list *twins)
{
    int_list *wall = &state->scratch, *gaps = &hitori_tables(state)->kept;
    struct word cut_off = wall_show_cut_off(state, LIST_LAST(*wall));
    bool any_beside = false;
    gaps->count = 0;
    for (int i = 0; i < twins->count; i++) {
        int cause = hitori_cell(state, twins->items[i])->cause;
        if (grid_share_side(state->puzzle->size, cell, cause))
            any_beside = true;
        else if (!list_has(gaps, cause))
            LIST_PUSH(*gaps, cause);
    }
    if (supposition == IF_KEPT)
        SAY(state, "Keeping the {} at {} would shade the {}s at {}. Then {} would wall off {}",
            as_clue(cell), as_cell(cell), as_clue(cell), as_cells(twins), as_cells(wall),
            as_words(cut_off.text));
    else if (supposition == IF_SHADED)
        SAY(state,
            "Shading {} would keep the cells beside it and shade the matching number{} at "
            "{}. Then {} would wall off {}",
            as_cell(cell), as_text(plural(twins->count)), as_cells(twins), as_cells(wall),
            as_words(cut_off.text));
    else
        SAY(state,
            "Shading {} would keep {}{} as the last gap{} in a wall, and so shade the matching "
            "number{} at {}. Then {} would wall off {}",
            as_cell(cell), as_text(any_beside ? "the cells beside it, and " : ""), as_cells(gaps),
            as_text(plural(gaps->count)), as_text(plural(twins->count)), as_cells(twins),
            as_cells(wall), as_words(cut_off.text));
    for (int i = 0; supposition != IF_KEPT && i < twins->count; i++)
        reasoning_mention(state, hitori_cell(state, twins->items[i])->cause);
}

/* Rejects an assumption about the cell if the cells that it shades would disconnect the board. */
static void find_twin_wall(struct reasoning *state, int cell, int supposition)
{
    int_list *supposed = suppose(state, cell, supposition);
    int closer = darken_all(state, supposed);
    if (closer != NOWHERE)
        reasoning_conclude(state, cell, supposition == IF_KEPT ? SHADED : KEPT);
    if (reasoning_explaining(state)) {
        int_list *wall = wall_explain(state, closer), *twins = &hitori_tables(state)->needed;
        LIST_PUSH(*wall, closer);
        show_supposed(state, cell, supposition == IF_KEPT ? KEPT : SHADED);
        twins->count = 0;
        for (int i = 0; i < wall->count; i++) {
            int twin = wall->items[i];
            if (state->marks[twin] != UNSET || twin == cell)
                continue;
            LIST_PUSH(*twins, twin);
            show_supposed(state, twin, SHADED);
            if (supposition != IF_KEPT)
                show_supposed(state, hitori_cell(state, twin)->cause, KEPT);
        }
        say_twin_wall(state, cell, supposition, twins);
    }
    lighten_all(state, supposed);
    if (supposition != IF_SHADED_WITH_GAPS || !reasoning_explaining(state))
        return;
    const int_list *gaps = &hitori_tables(state)->kept;
    wall_darken(state, cell);
    for (int i = 0; i < gaps->count; i++)
        wall_explain(state, gaps->items[i]);
    wall_lighten(state, cell);
}

/* Decides `cell` if shading the `supposed` cells forces two equal numbers in a line to be kept.
 * `kept` is the cell whose duplicates are among those: `cell`, a neighbour of it, or NOWHERE. */
static void conclude_from_needed(struct reasoning *state, int cell, int kept,
                                 const int_list *supposed)
{
    struct ends twins = find_needed_pair(state, supposed);
    if (twins.first != NOWHERE)
        reasoning_conclude(state, cell, kept == cell ? SHADED : KEPT);
    if (!reasoning_explaining(state))
        return;
    struct size size = state->puzzle->size;
    struct text clash = {0};
    explain_kept(state, twins.first, hitori_cell(state, twins.first)->cause, &clash);
    text_add(&clash, ", and ");
    explain_kept(state, twins.second, hitori_cell(state, twins.second)->cause, &clash);
    text_format(&clash, ". Keeping both would repeat a number in their %s",
                grid_row(size, twins.first) == grid_row(size, twins.second) ? "row" : "column");
    show_supposed(state, cell, kept == cell ? KEPT : SHADED);
    if (kept != NOWHERE && kept != cell)
        show_supposed(state, kept, KEPT);
    for (int i = kept == cell ? 0 : 1; i < supposed->count; i++)
        show_supposed(state, supposed->items[i], SHADED);
    if (kept == NOWHERE)
        SAY(state, "If {} were shaded, {}", as_cell(cell), as_words(clash.bytes));
    else if (kept == cell)
        SAY(state, "Keeping the {} at {} would shade {}. Then {}", as_clue(cell), as_cell(cell),
            as_cells(supposed), as_words(clash.bytes));
    else
        SAY(state, "Shading {} would keep the {} at {} and shade the {} at {}. Then {}",
            as_cell(cell), as_clue(kept), as_cell(kept), as_clue(kept),
            as_cell(LIST_LAST(*supposed)), as_words(clash.bytes));
    reasoning_mention(state, twins.first);
    reasoning_mention(state, twins.second);
    text_free(&clash);
}

static void find_needed_twins(struct reasoning *state, int cell, int supposition)
{
    int_list *supposed = suppose(state, cell, supposition);
    darken_all(state, supposed);
    conclude_from_needed(state, cell, supposition == IF_KEPT ? cell : NOWHERE, supposed);
    lighten_all(state, supposed);
}

/* Tries shading a cell beside one of two adjacent equal numbers, which shades the other of them. */
static void find_tipped_pair(struct reasoning *state, int cell)
{
    for (enum direction way = NORTH; state->marks[cell] == UNSET && way <= WEST; way++) {
        int kept = hitori_cell(state, cell)->beside[way];
        for (enum direction on = NORTH; kept != NOWHERE && on <= WEST; on++) {
            int shaded = hitori_cell(state, kept)->beside[on];
            if (shaded == cell || !are_twins(state, kept, shaded) ||
                state->marks[shaded] != UNSET || reasoning_has_pending(state))
                continue;
            int_list both = {(int[]){cell, shaded}, 2, 2};
            if (darken_all(state, &both) == NOWHERE)
                conclude_from_needed(state, cell, kept, &both);
            lighten_all(state, &both);
        }
    }
}

static void affected_cell(struct reasoning *state, struct fact fact, int_list *sites)
{
    (void)state;
    LIST_PUSH(*sites, fact.slot);
}

static void affected_neighbours(struct reasoning *state, struct fact fact, int_list *sites)
{
    const int *beside = hitori_cell(state, fact.slot)->beside;
    for (enum direction direction = NORTH; fact.value == SHADED && direction <= WEST; direction++)
        if (beside[direction] != NOWHERE)
            LIST_PUSH(*sites, beside[direction]);
}

static void affected_fringe(struct reasoning *state, struct fact fact, int_list *sites)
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

static const struct sites marked = {sites_count_cells, affected_cell};
static const struct sites neighbours = {sites_count_cells, affected_neighbours};
static const struct sites corners = {count_corners, sites_never_affected};
static const struct sites fringe = {sites_count_cells, affected_fringe};

// clang-format off
static const struct technique *const rungs[] = {
    RUNG("shaded-neighbour", "Shaded neighbour", EASY,   10, marked, find_shaded_neighbour,
         .trial = TRIAL_ALWAYS, .obvious = true),
    RUNG("kept-duplicate",   "Kept duplicate",   EASY,   12, marked, find_kept_duplicate,
         .trial = TRIAL_ALWAYS),
    RUNG("sandwich",         "Sandwich",         EASY,   15, every_cell_once, find_sandwich),
    RUNG("pair",             "Pair",             EASY,   18, every_cell_once, find_pair),
    RUNG("last-exit",        "Last exit",        EASY,   22, neighbours, find_last_exit),
    RUNG("corner",           "Corner",           EASY,   25, corners, find_corner),
    RUNG("cut-cell",         "Cut cell",         MEDIUM, 32, fringe, find_cut_cell,
         .trial = TRIAL_ALWAYS),
    RUNG("double-pair",      "Double pair",      MEDIUM, 38, every_cell_once, find_double_pair),
    RUNG("touching-twins",   "Touching twins",   HARD,   45, every_cell_once,
         .look_with = find_touching_twins, IF_SHADED),
    RUNG("twin-wall",        "Twin wall",        HARD,   48, every_cell,
         .look_with = find_twin_wall, IF_KEPT),
    RUNG("needed-twins",     "Needed twins",     HARD,   52, every_cell,
         .look_with = find_needed_twins, IF_SHADED_ALONE),
    RUNG("squeeze",          "Squeeze",          HARD,   56, every_cell,
         .look_with = find_twin_wall, IF_SHADED),
    RUNG("twin-trap",        "Twin trap",        HARD,   60, every_cell,
         .look_with = find_needed_twins, IF_KEPT),
    RUNG("gap-twins",        "Gap twins",        EXPERT, 62, every_cell,
         .look_with = find_touching_twins, IF_SHADED_WITH_GAPS),
    RUNG("gap-squeeze",      "Gap squeeze",      EXPERT, 64, every_cell,
         .look_with = find_twin_wall, IF_SHADED_WITH_GAPS),
    RUNG("tipped-pair",      "Tipped pair",      EXPERT, 67, every_cell, find_tipped_pair),
    NULL,
};
// clang-format on

const struct ladder hitori_ladder = {
    .rungs = rungs,
    .graded = true,
    .expert_trial = 8,
    .open = hitori_open,
    .close = hitori_close,
    .learn = hitori_learn,
    .forget = hitori_forget,
};
