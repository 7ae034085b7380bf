/* The hitori techniques that suppose one thing of a cell, and find that the cells which this shades
 * at once already break a rule. A last gap is a cell that would complete a wall. Each is sound as
 * any what-if is. */
#include "kinds/hitori/tables.h"
#include "puzzle/names.h"

/* The set of supposed cells starts empty. */
static int_list *start_supposing(struct reasoning *state)
{
    hitori_tables(state)->flag++;
    hitori_tables(state)->supposed.count = 0;
    return &hitori_tables(state)->supposed;
}

static bool is_flagged(const struct reasoning *state, int cell)
{
    return cell != NOWHERE && hitori_cell(state, cell)->flag == hitori_tables(state)->flag;
}

/* Adds a cell to a set, with the cell that puts it there. */
static void flag(struct reasoning *state, int_list *set, int cell, int cause)
{
    if (is_flagged(state, cell) || state->marks[cell] != UNSET)
        return;
    hitori_cell(state, cell)->flag = hitori_tables(state)->flag;
    hitori_cell(state, cell)->cause = cause;
    LIST_PUSH(*set, cell);
}

static void suppose_twins_of(struct reasoning *state, int kept)
{
    for (enum axis axis = ALONG_ROW; axis < AXES; axis++)
        for (int twin = kept; (twin = hitori_cell(state, twin)->twin[axis]) != kept; state->work++)
            flag(state, &hitori_tables(state)->supposed, twin, kept);
}

/* What keeping a cell shades: its twins. */
static int_list *suppose_kept(struct reasoning *state, int cell)
{
    int_list *supposed = start_supposing(state);
    if (state->marks[cell] == UNSET)
        suppose_twins_of(state, cell);
    return supposed;
}

/* What shading a cell shades: itself first, and the twins of its neighbours. */
static int_list *suppose_shaded(struct reasoning *state, int cell)
{
    int_list *supposed = start_supposing(state);
    flag(state, supposed, cell, NOWHERE);
    for (enum direction direction = NORTH; supposed->count > 0 && direction <= WEST; direction++)
        if (hitori_cell(state, cell)->beside[direction] != NOWHERE)
            suppose_twins_of(state, hitori_cell(state, cell)->beside[direction]);
    return supposed;
}

/* Darkens the supposed cells until one closes a wall. Returns that one, dropping the rest from the
 * list, or NOWHERE. */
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

/* Two of the cells that the first supposed one shades, side by side; or NOWHERE twice. */
static struct ends find_touching(const struct reasoning *state, const int_list *supposed)
{
    for (int i = 1; i < supposed->count; i++) {
        for (enum direction direction = EAST; direction <= SOUTH; direction++) {
            int one = supposed->items[i], other = hitori_cell(state, one)->beside[direction];
            if (is_flagged(state, other) && other != supposed->items[0])
                return (struct ends){one, other};
        }
    }
    return (struct ends){NOWHERE, NOWHERE};
}

static void show_supposed(struct reasoning *state, int cell, slot_value value)
{
    reasoning_show_supposed(state, (struct fact){value, cell, false});
}

/* Draws a supposed cell as shaded, and the twin that shades it as kept. */
static void show_shaded_twin(struct reasoning *state, int cell)
{
    show_supposed(state, hitori_cell(state, cell)->cause, KEPT);
    show_supposed(state, cell, SHADED);
}

/* Keeps the first supposed cell if two of the others touch. If the reason is wanted, draws those
 * two and returns true. */
static bool keep_if_touching(struct reasoning *state, const int_list *supposed, struct ends *twins)
{
    *twins = find_touching(state, supposed);
    if (twins->first != NOWHERE)
        reasoning_conclude(state, supposed->items[0], KEPT);
    if (!reasoning_explaining(state))
        return false;
    show_supposed(state, supposed->items[0], SHADED);
    show_shaded_twin(state, twins->first);
    show_shaded_twin(state, twins->second);
    return true;
}

static void find_touching_twins(struct reasoning *state, int cell)
{
    struct ends twins;
    if (!keep_if_touching(state, suppose_shaded(state, cell), &twins))
        return;
    int kept = hitori_cell(state, twins.first)->cause;
    int also = hitori_cell(state, twins.second)->cause;
    SAY(state,
        "Shading {} would keep the {} at {} and the {} at {}. The matching "
        "numbers at {} and {} would then be shaded side by side",
        as_cell(cell), as_clue(kept), as_cell(kept), as_clue(also), as_cell(also),
        as_cell(twins.first), as_cell(twins.second));
}

/* Makes premises of a wall, and draws and lists in `needed` the twins in it. `spared` is the cell
 * that is supposed shaded, or NOWHERE. */
static const int_list *explain_supposed_wall(struct reasoning *state, int closer, int spared)
{
    int_list *needed = &hitori_tables(state)->needed;
    wall_explain(state, closer);
    LIST_PUSH(state->scratch, closer);
    needed->count = 0;
    if (spared != NOWHERE)
        show_supposed(state, spared, SHADED);
    for (int i = 0; i < state->scratch.count; i++)
        if (state->marks[state->scratch.items[i]] == UNSET && state->scratch.items[i] != spared)
            LIST_PUSH(*needed, state->scratch.items[i]);
    for (int i = 0; i < needed->count; i++) {
        show_supposed(state, needed->items[i], SHADED);
        if (spared != NOWHERE)
            show_supposed(state, hitori_cell(state, needed->items[i])->cause, KEPT);
    }
    return needed;
}

static void find_twin_wall(struct reasoning *state, int cell)
{
    int_list *supposed = suppose_kept(state, cell);
    int closer = darken_all(state, supposed);
    if (closer != NOWHERE)
        reasoning_conclude(state, cell, SHADED);
    if (reasoning_explaining(state)) {
        const int_list *twins = explain_supposed_wall(state, closer, NOWHERE);
        show_supposed(state, cell, KEPT);
        SAY(state, "Keeping the {} at {} would shade the {}s at {}. Then {} would wall off {}",
            as_clue(cell), as_cell(cell), as_clue(cell), as_cells(twins), as_cells(&state->scratch),
            as_words(wall_show_cut_off(state, closer).text));
    }
    lighten_all(state, supposed);
}

static void find_squeeze(struct reasoning *state, int cell)
{
    int_list *supposed = suppose_shaded(state, cell);
    int closer = darken_all(state, supposed);
    if (closer != NOWHERE)
        reasoning_conclude(state, cell, KEPT);
    if (reasoning_explaining(state)) {
        const int_list *twins = explain_supposed_wall(state, closer, cell);
        SAY(state,
            "Shading {} would keep the cells beside it and shade the matching number{} at "
            "{}. Then {} would wall off {}",
            as_cell(cell), as_text(plural(twins->count)), as_cells(twins),
            as_cells(&state->scratch), as_words(wall_show_cut_off(state, closer).text));
        for (int i = 0; i < twins->count; i++)
            reasoning_mention(state, hitori_cell(state, twins->items[i])->cause);
    }
    lighten_all(state, supposed);
}

/* Lists the cells that the dark supposed cells force to be kept: those beside one, which is then
 * their cause, and the cut cells, which have none. */
static const int_list *list_needed(struct reasoning *state, const int_list *supposed)
{
    int_list *needed = &hitori_tables(state)->needed;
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
    return needed;
}

/* Two twins that the supposed cells would both force to be kept; or NOWHERE twice. */
static struct ends find_needed_pair(struct reasoning *state, const int_list *supposed)
{
    const int_list *needed = list_needed(state, supposed);
    for (int i = 0; i < needed->count; i++)
        for (enum axis axis = ALONG_ROW; axis < AXES; axis++)
            for (int cell = needed->items[i], twin = cell;
                 (twin = hitori_cell(state, twin)->twin[axis]) != cell; state->work++)
                if (is_flagged(state, twin))
                    return (struct ends){cell, twin};
    return (struct ends){NOWHERE, NOWHERE};
}

/* Adds "the 8 at r3c5 would touch r3c4", or with no `shaded` cell beside it, what it would cut off.
 */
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

/* Why both twins would be kept, and why they cannot be. The caller frees it. */
static char *explain_needed(struct reasoning *state, struct ends twins)
{
    struct size size = state->puzzle->size;
    struct text text = {0};
    explain_kept(state, twins.first, hitori_cell(state, twins.first)->cause, &text);
    text_add(&text, ", and ");
    explain_kept(state, twins.second, hitori_cell(state, twins.second)->cause, &text);
    text_format(&text, ". Keeping both would repeat a number in their %s",
                grid_row(size, twins.first) == grid_row(size, twins.second) ? "row" : "column");
    return text_release(&text);
}

static void mention_both(struct reasoning *state, struct ends cells)
{
    reasoning_mention(state, cells.first);
    reasoning_mention(state, cells.second);
}

static void find_needed_twins(struct reasoning *state, int cell)
{
    int_list *supposed = start_supposing(state);
    flag(state, supposed, cell, NOWHERE);
    darken_all(state, supposed);
    struct ends twins = find_needed_pair(state, supposed);
    if (twins.first != NOWHERE)
        reasoning_conclude(state, cell, KEPT);
    if (reasoning_explaining(state)) {
        char *clash = explain_needed(state, twins);
        show_supposed(state, cell, SHADED);
        SAY(state, "If {} were shaded, {}", as_cell(cell), as_words(clash));
        mention_both(state, twins);
        free(clash);
    }
    lighten_all(state, supposed);
}

static void find_twin_trap(struct reasoning *state, int cell)
{
    int_list *supposed = suppose_kept(state, cell);
    darken_all(state, supposed);
    struct ends twins = find_needed_pair(state, supposed);
    if (twins.first != NOWHERE)
        reasoning_conclude(state, cell, SHADED);
    if (reasoning_explaining(state)) {
        char *clash = explain_needed(state, twins);
        show_supposed(state, cell, KEPT);
        for (int i = 0; i < supposed->count; i++)
            show_supposed(state, supposed->items[i], SHADED);
        SAY(state, "Keeping the {} at {} would shade {}. Then {}", as_clue(cell), as_cell(cell),
            as_cells(supposed), as_words(clash));
        mention_both(state, twins);
        free(clash);
    }
    lighten_all(state, supposed);
}

/* What shading a cell keeps: its neighbours, and the last gaps of the walls that it lengthens. */
static const int_list *list_kept_by(struct reasoning *state, int cell)
{
    int_list *kept = &hitori_tables(state)->kept;
    kept->count = 0;
    if (state->marks[cell] != UNSET)
        return kept;
    wall_darken(state, cell);
    const int_list *needed = list_needed(state, &(int_list){&cell, 1, 1});
    wall_lighten(state, cell);
    for (int i = 0; i < needed->count; i++)
        LIST_PUSH(*kept, needed->items[i]);
    return kept;
}

/* Adds why shading a cell keeps another. No supposed cell may be dark. */
static void explain_kept_by(struct reasoning *state, int cell, int kept, struct text *out)
{
    wall_darken(state, cell);
    explain_kept(state, kept, grid_share_side(state->puzzle->size, cell, kept) ? cell : NOWHERE,
                 out);
    wall_lighten(state, cell);
}

/* Like suppose_shaded, with the twins of the last gaps too. */
static int_list *suppose_shaded_with_gaps(struct reasoning *state, int cell)
{
    const int_list *kept = list_kept_by(state, cell);
    int_list *supposed = start_supposing(state);
    flag(state, supposed, cell, NOWHERE);
    for (int i = 0; i < kept->count; i++)
        suppose_twins_of(state, kept->items[i]);
    return supposed;
}

static void find_gap_twins(struct reasoning *state, int cell)
{
    struct ends twins;
    if (!keep_if_touching(state, suppose_shaded_with_gaps(state, cell), &twins))
        return;
    int kept = hitori_cell(state, twins.first)->cause;
    int also = hitori_cell(state, twins.second)->cause;
    struct text reasons = {0};
    explain_kept_by(state, cell, kept, &reasons);
    text_add(&reasons, ", and ");
    explain_kept_by(state, cell, also, &reasons);
    SAY(state,
        "If {} were shaded, {}. Both would be kept, and the matching numbers at {} and {} would be "
        "shaded side by side",
        as_cell(cell), as_words(reasons.bytes), as_cell(twins.first), as_cell(twins.second));
    mention_both(state, (struct ends){kept, also});
    text_free(&reasons);
}

/* Of the cells that put these twins in their set, lists the last gaps in `kept`, once each. Returns
 * whether there are others, which are beside the cell. */
static bool list_gaps_behind(struct reasoning *state, int cell, const int_list *twins)
{
    int_list *gaps = &hitori_tables(state)->kept;
    bool others = false;
    gaps->count = 0;
    for (int i = 0; i < twins->count; i++) {
        int cause = hitori_cell(state, twins->items[i])->cause, known = 0;
        while (known < gaps->count && gaps->items[known] != cause)
            known++;
        if (grid_share_side(state->puzzle->size, cell, cause))
            others = true;
        else if (known == gaps->count)
            LIST_PUSH(*gaps, cause);
    }
    return others;
}

static void find_gap_squeeze(struct reasoning *state, int cell)
{
    int_list *supposed = suppose_shaded_with_gaps(state, cell);
    int closer = darken_all(state, supposed);
    if (closer != NOWHERE)
        reasoning_conclude(state, cell, KEPT);
    if (!reasoning_explaining(state)) {
        lighten_all(state, supposed);
        return;
    }
    const int_list *twins = explain_supposed_wall(state, closer, cell);
    const int_list *gaps = &hitori_tables(state)->kept;
    bool others = list_gaps_behind(state, cell, twins);
    SAY(state,
        "Shading {} would keep {}{} as the last gap{} in a wall, and so shade the matching "
        "number{} at {}. Then {} would wall off {}",
        as_cell(cell), as_text(others ? "the cells beside it, and " : ""), as_cells(gaps),
        as_text(plural(gaps->count)), as_text(plural(twins->count)), as_cells(twins),
        as_cells(&state->scratch), as_words(wall_show_cut_off(state, closer).text));
    for (int i = 0; i < twins->count; i++)
        reasoning_mention(state, hitori_cell(state, twins->items[i])->cause);
    lighten_all(state, supposed);
    wall_darken(state, cell);
    for (int i = 0; i < gaps->count; i++)
        wall_explain(state, gaps->items[i]);
    wall_lighten(state, cell);
}

/* Shading a cell beside one of two touching twins keeps that one, and shades the other. */
static void tip_pair(struct reasoning *state, int cell, int kept, int shaded)
{
    int_list both = {(int[]){cell, shaded}, 2, 2};
    struct ends twins = {NOWHERE, NOWHERE};
    if (darken_all(state, &both) == NOWHERE)
        twins = find_needed_pair(state, &both);
    if (twins.first != NOWHERE)
        reasoning_conclude(state, cell, KEPT);
    if (reasoning_explaining(state)) {
        char *clash = explain_needed(state, twins);
        show_supposed(state, cell, SHADED);
        show_supposed(state, kept, KEPT);
        show_supposed(state, shaded, SHADED);
        SAY(state, "Shading {} would keep the {} at {} and shade the {} at {}. Then {}",
            as_cell(cell), as_clue(kept), as_cell(kept), as_clue(shaded), as_cell(shaded),
            as_words(clash));
        mention_both(state, twins);
        free(clash);
    }
    lighten_all(state, &both);
}

static void find_tipped_pair(struct reasoning *state, int cell)
{
    for (enum direction way = NORTH; state->marks[cell] == UNSET && way <= WEST; way++) {
        int kept = hitori_cell(state, cell)->beside[way];
        for (enum direction on = NORTH; kept != NOWHERE && on <= WEST; on++) {
            int shaded = hitori_cell(state, kept)->beside[on];
            if (shaded != cell && are_twins(state, kept, shaded) && state->marks[shaded] == UNSET &&
                !reasoning_has_pending(state))
                tip_pair(state, cell, kept, shaded);
        }
    }
}

const struct technique touching_twins = {
    "touching-twins",          "Touching twins",           GRADE_HARD, 45,
    .sites = &every_cell_once, .look = find_touching_twins};
const struct technique twin_wall = {"twin-wall", "Twin wall",          GRADE_HARD,
                                    48,          .sites = &every_cell, .look = find_twin_wall};
const struct technique needed_twins = {"needed-twins",       "Needed twins",
                                       GRADE_HARD,           52,
                                       .sites = &every_cell, .look = find_needed_twins};
const struct technique squeeze = {
    "squeeze", "Squeeze", GRADE_HARD, 56, .sites = &every_cell, .look = find_squeeze};
const struct technique twin_trap = {"twin-trap", "Twin trap",          GRADE_HARD,
                                    60,          .sites = &every_cell, .look = find_twin_trap};
const struct technique gap_twins = {"gap-twins", "Gap twins",          GRADE_EXPERT,
                                    62,          .sites = &every_cell, .look = find_gap_twins};
const struct technique gap_squeeze = {
    "gap-squeeze", "Gap squeeze", GRADE_EXPERT, 64, .sites = &every_cell, .look = find_gap_squeeze};
const struct technique tipped_pair = {
    "tipped-pair", "Tipped pair", GRADE_EXPERT, 67, .sites = &every_cell, .look = find_tipped_pair};
