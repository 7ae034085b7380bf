/* Wings: a pivot, and two pincers that it sees, each with two candidates. */
#include "kinds/houses/techniques.h"

struct wing {
    int pivot, pincers[2];
    value_set shared; /* The one digit that both pincers have. */
};

/* Lists in the scratch the slots with two candidates that the pivot sees. */
static const int_list *list_pincers(struct slate *slate, int pivot)
{
    const struct house_tables *tables = house_tables(slate);
    const struct seat *seat = &tables->seats[pivot];
    slate->scratch.count = 0;
    for (int shape = 0; shape < tables->shapes; shape++) {
        for (int place = 0; place < tables->side; place++) {
            int slot = house_member(tables, seat->house[shape], place);
            if (slot != pivot && is_couple(slate->candidates[slot]) &&
                (slate->candidates[slot] & slate->candidates[pivot]))
                LIST_PUSH(slate->scratch, slot);
        }
    }
    slate->work += tables->side;
    return &slate->scratch;
}

/* Takes the shared digit from each slot that sees every part of the wing that could hold it. */
static bool close_wing(struct slate *slate, struct wing wing)
{
    const struct house_tables *tables = house_tables(slate);
    bool in_pivot = slate->candidates[wing.pivot] & wing.shared;
    for (int slot = 0; slot < slate->slot_count; slot++)
        if ((slate->candidates[slot] & wing.shared) &&
            slots_share_house(tables, slot, wing.pincers[0]) &&
            slots_share_house(tables, slot, wing.pincers[1]) &&
            (!in_pivot || slots_share_house(tables, slot, wing.pivot)))
            slate_deny(slate, slot, wing.shared);
    if (slate_explaining(slate)) {
        houses_because_only(slate, wing.pivot, slate->candidates[wing.pivot]);
        for (int i = 0; i < 2; i++)
            houses_because_only(slate, wing.pincers[i], slate->candidates[wing.pincers[i]]);
    }
    return slate_drafted(slate);
}

/* The pincers are {x, z} and {y, z}, and the pivot has x and y, and z too if `with_shared`. */
static bool find_wing(struct slate *slate, struct wing *wing, bool with_shared)
{
    const int_list *pincers = list_pincers(slate, wing->pivot);
    for (int i = 0; i < pincers->count; i++) {
        for (int j = 0; j < i; j++) {
            value_set one = slate->candidates[wing->pincers[0] = pincers->items[j]];
            value_set other = slate->candidates[wing->pincers[1] = pincers->items[i]];
            wing->shared = one & other;
            if (is_single(wing->shared) &&
                slate->candidates[wing->pivot] == (with_shared ? one | other : one ^ other) &&
                close_wing(slate, *wing))
                return true;
        }
    }
    return false;
}

static int own_digit(const struct slate *slate, struct wing wing, int pincer)
{
    return (int)value_set_first(slate->candidates[wing.pincers[pincer]] & ~wing.shared);
}

/* Sound because whichever of x and y the pivot takes, it leaves one pincer nothing but z. */
static void find_xy_wing(struct slate *slate, int pivot)
{
    struct wing wing = {.pivot = pivot};
    if (!is_couple(slate->candidates[pivot]) || !find_wing(slate, &wing, false) ||
        !slate_explaining(slate))
        return;
    int shared = (int)value_set_first(wing.shared);
    slate_say(slate,
              "%c is %-x. If it is %d, %c is %d; if it is %d, %c is %d. Either way no cell "
              "that sees both can be %d",
              pivot, digits_said(slate->candidates[pivot]), own_digit(slate, wing, 0),
              wing.pincers[0], shared, own_digit(slate, wing, 1), wing.pincers[1], shared, shared);
}

/* Sound because the pivot is z itself, or else the three are an XY-wing. */
static void find_xyz_wing(struct slate *slate, int pivot)
{
    struct wing wing = {.pivot = pivot};
    value_set digits = slate->candidates[pivot];
    if (!is_couple(digits & (digits - 1)) || !find_wing(slate, &wing, true) ||
        !slate_explaining(slate))
        return;
    int shared = (int)value_set_first(wing.shared);
    slate_say(slate,
              "%c is %-x. If it is %d, %c is %d; if it is %d, %c is %d. In every case one of "
              "the three is %d, and no cell that sees them all can be",
              pivot, digits_said(digits), own_digit(slate, wing, 0), wing.pincers[0], shared,
              own_digit(slate, wing, 1), wing.pincers[1], shared, shared);
}

const struct technique xy_wing = {
    "xy-wing", "XY-wing", GRADE_HARD, 42, .sites = &every_slot, .look = find_xy_wing};
const struct technique xyz_wing = {"xyz-wing", "XYZ-wing",           GRADE_HARD,
                                   44,         .sites = &every_slot, .look = find_xyz_wing};
