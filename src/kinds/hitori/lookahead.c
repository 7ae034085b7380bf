/* The hitori techniques that suppose one thing of a cell, and find that the cells which this shades
 * at once already break a rule. Each is sound as any what-if is. */
#include "kinds/hitori/tables.h"

/* The set of supposed cells starts empty. */
static int_list *start_supposing(struct slate *slate)
{
    hitori_tables(slate)->flag++;
    hitori_tables(slate)->supposed.count = 0;
    return &hitori_tables(slate)->supposed;
}

static bool is_flagged(const struct slate *slate, int cell)
{
    return cell != NOWHERE && hitori_cell(slate, cell)->flag == hitori_tables(slate)->flag;
}

/* Adds a cell to a set, with the cell that puts it there. */
static void flag(struct slate *slate, int_list *set, int cell, int cause)
{
    if (is_flagged(slate, cell) || slate->marks[cell] != UNSET)
        return;
    hitori_cell(slate, cell)->flag = hitori_tables(slate)->flag;
    hitori_cell(slate, cell)->cause = cause;
    LIST_PUSH(*set, cell);
}

static void suppose_twins_of(struct slate *slate, int kept)
{
    for (enum axis axis = ALONG_ROW; axis < AXES; axis++)
        for (int twin = kept; (twin = hitori_cell(slate, twin)->twin[axis]) != kept; slate->work++)
            flag(slate, &hitori_tables(slate)->supposed, twin, kept);
}

/* What keeping a cell shades: its twins. */
static int_list *suppose_kept(struct slate *slate, int cell)
{
    int_list *supposed = start_supposing(slate);
    if (slate->marks[cell] == UNSET)
        suppose_twins_of(slate, cell);
    return supposed;
}

/* What shading a cell shades: itself first, and the twins of its neighbours. */
static int_list *suppose_shaded(struct slate *slate, int cell)
{
    int_list *supposed = start_supposing(slate);
    flag(slate, supposed, cell, NOWHERE);
    for (enum direction direction = NORTH; supposed->count > 0 && direction <= WEST; direction++)
        if (hitori_cell(slate, cell)->beside[direction] != NOWHERE)
            suppose_twins_of(slate, hitori_cell(slate, cell)->beside[direction]);
    return supposed;
}

/* Darkens the supposed cells until one closes a wall. Returns that one, dropping the rest from the
 * list, or NOWHERE. */
static int darken_all(struct slate *slate, int_list *supposed)
{
    for (int i = 0; i < supposed->count; i++) {
        if (wall_darken(slate, supposed->items[i])) {
            supposed->count = i + 1;
            return supposed->items[i];
        }
    }
    return NOWHERE;
}

static void lighten_all(struct slate *slate, const int_list *supposed)
{
    for (int i = supposed->count - 1; i >= 0; i--)
        wall_lighten(slate, supposed->items[i]);
}

static void find_touching_twins(struct slate *slate, int cell)
{
    const int_list *supposed = suppose_shaded(slate, cell);
    for (int i = 1; i < supposed->count; i++) {
        for (enum direction direction = EAST; direction <= SOUTH; direction++) {
            int one = supposed->items[i], other = hitori_cell(slate, one)->beside[direction];
            if (!is_flagged(slate, other) || other == cell)
                continue;
            int kept = hitori_cell(slate, one)->cause, also = hitori_cell(slate, other)->cause;
            slate_conclude(slate, cell, KEPT);
            if (slate_explaining(slate))
                slate_say(slate,
                          "Shading %c would keep the %i at %c and the %i at %c. The matching "
                          "numbers at %c and %c would then be shaded side by side",
                          cell, kept, kept, also, also, one, other);
            return;
        }
    }
}

/* Makes premises of a wall, and lists in `needed` the supposed cells in it, `spared` aside. */
static const int_list *explain_supposed_wall(struct slate *slate, int closer, int spared)
{
    int_list *needed = &hitori_tables(slate)->needed;
    wall_explain(slate, closer);
    LIST_PUSH(slate->scratch, closer);
    needed->count = 0;
    for (int i = 0; i < slate->scratch.count; i++)
        if (slate->marks[slate->scratch.items[i]] == UNSET && slate->scratch.items[i] != spared)
            LIST_PUSH(*needed, slate->scratch.items[i]);
    return needed;
}

static void find_twin_wall(struct slate *slate, int cell)
{
    int_list *supposed = suppose_kept(slate, cell);
    int closer = darken_all(slate, supposed);
    if (closer != NOWHERE)
        slate_conclude(slate, cell, SHADED);
    if (slate_explaining(slate)) {
        const int_list *twins = explain_supposed_wall(slate, closer, NOWHERE);
        slate_say(slate,
                  "Keeping the %i at %c would shade the %is at %p. Then %p would wall off part of "
                  "the board",
                  cell, cell, cell, (void *)twins, (void *)&slate->scratch);
    }
    lighten_all(slate, supposed);
}

static void find_squeeze(struct slate *slate, int cell)
{
    int_list *supposed = suppose_shaded(slate, cell);
    int closer = darken_all(slate, supposed);
    if (closer != NOWHERE)
        slate_conclude(slate, cell, KEPT);
    if (slate_explaining(slate)) {
        const int_list *twins = explain_supposed_wall(slate, closer, cell);
        slate_say(slate,
                  "Shading %c would keep the cells beside it and shade the matching number%s at "
                  "%p. Then %p would wall off part of the board",
                  cell, plural(twins->count), (void *)twins, (void *)&slate->scratch);
        for (int i = 0; i < twins->count; i++)
            slate_mention(slate, hitori_cell(slate, twins->items[i])->cause);
    }
    lighten_all(slate, supposed);
}

/* Lists the cells that the dark supposed cells force to be kept: those beside one, which is then
 * their cause, and the cut cells, which have none. */
static const int_list *list_needed(struct slate *slate, const int_list *supposed)
{
    int_list *needed = &hitori_tables(slate)->needed;
    hitori_tables(slate)->flag++;
    needed->count = slate->scratch.count = 0;
    for (int i = 0; i < supposed->count; i++) {
        const int *beside = hitori_cell(slate, supposed->items[i])->beside;
        for (enum direction direction = NORTH; direction <= WEST; direction++)
            if (beside[direction] != NOWHERE)
                flag(slate, needed, beside[direction], supposed->items[i]);
        wall_list_fringe(slate, supposed->items[i], &slate->scratch);
    }
    for (int i = 0; i < slate->scratch.count; i++)
        if (wall_would_close(slate, slate->scratch.items[i]))
            flag(slate, needed, slate->scratch.items[i], NOWHERE);
    return needed;
}

/* Two twins that the supposed cells would both force to be kept; or NOWHERE twice. */
static struct ends find_needed_pair(struct slate *slate, const int_list *supposed)
{
    const int_list *needed = list_needed(slate, supposed);
    for (int i = 0; i < needed->count; i++)
        for (enum axis axis = ALONG_ROW; axis < AXES; axis++)
            for (int cell = needed->items[i], twin = cell;
                 (twin = hitori_cell(slate, twin)->twin[axis]) != cell; slate->work++)
                if (is_flagged(slate, twin))
                    return (struct ends){cell, twin};
    return (struct ends){NOWHERE, NOWHERE};
}

/* Why a needed cell must be kept, to follow its name. */
static const char *explain_needed(struct slate *slate, int cell)
{
    if (hitori_cell(slate, cell)->cause != NOWHERE)
        return "would touch a shaded cell";
    wall_explain(slate, cell);
    return "would be the last gap in a wall";
}

static void find_needed_twins(struct slate *slate, int cell)
{
    int_list *supposed = start_supposing(slate);
    flag(slate, supposed, cell, NOWHERE);
    darken_all(slate, supposed);
    struct ends twins = find_needed_pair(slate, supposed);
    if (twins.first != NOWHERE)
        slate_conclude(slate, cell, KEPT);
    if (slate_explaining(slate)) {
        const char *first = explain_needed(slate, twins.first);
        slate_say(
            slate,
            "If %c were shaded, the %i at %c %s, and the %i at %c %s. Both would have to be kept",
            cell, twins.first, twins.first, first, twins.first, twins.second,
            explain_needed(slate, twins.second));
    }
    lighten_all(slate, supposed);
}

static void find_twin_trap(struct slate *slate, int cell)
{
    int_list *supposed = suppose_kept(slate, cell);
    darken_all(slate, supposed);
    struct ends twins = find_needed_pair(slate, supposed);
    if (twins.first != NOWHERE)
        slate_conclude(slate, cell, SHADED);
    if (slate_explaining(slate)) {
        const char *first = explain_needed(slate, twins.first);
        slate_say(slate,
                  "Keeping the %i at %c would shade %p. Then the %i at %c %s, and the %i at %c %s. "
                  "Both would have to be kept",
                  cell, cell, (void *)supposed, twins.first, twins.first, first, twins.first,
                  twins.second, explain_needed(slate, twins.second));
    }
    lighten_all(slate, supposed);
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
