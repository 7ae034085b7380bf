/* Wings: a pivot, and two pincers that it sees, each with two candidates. */
#include "kinds/houses/techniques.h"

struct wing {
    int pivot, pincers[2];
    value_set shared; /* The one digit that both pincers have. */
};

static void add_if_pincer(struct reasoning *state, int pivot, int slot)
{
    if (slot != pivot && is_couple(state->candidates[slot]) &&
        (state->candidates[slot] & state->candidates[pivot]))
        LIST_PUSH(state->scratch, slot);
}

/* Lists in the scratch the slots with two candidates that the pivot sees. */
static const int_list *list_pincers(struct reasoning *state, int pivot)
{
    const struct house_tables *tables = house_tables(state);
    const struct seat *seat = &tables->seats[pivot];
    state->scratch.count = 0;
    for (int i = 0; i < seat->count; i++)
        for (int place = 0; place < tables->side; place++)
            add_if_pincer(state, pivot, house_member(tables, seat->house[i], place));
    for (int i = 0; i < seat->other_peers.count; i++)
        add_if_pincer(state, pivot, seat->other_peers.items[i]);
    state->work += tables->side;
    return &state->scratch;
}

/* Takes the shared digit from each slot that sees every part of the wing that could hold it. */
static bool close_wing(struct reasoning *state, struct wing wing)
{
    const struct house_tables *tables = house_tables(state);
    bool in_pivot = state->candidates[wing.pivot] & wing.shared;
    for (int slot = 0; slot < state->slot_count; slot++)
        if ((state->candidates[slot] & wing.shared) &&
            are_peers(&tables->peers, slot, wing.pincers[0]) &&
            are_peers(&tables->peers, slot, wing.pincers[1]) &&
            (!in_pivot || are_peers(&tables->peers, slot, wing.pivot)))
            reasoning_deny(state, slot, wing.shared);
    if (reasoning_explaining(state)) {
        houses_because_only(state, wing.pivot, state->candidates[wing.pivot]);
        for (int i = 0; i < 2; i++)
            houses_because_only(state, wing.pincers[i], state->candidates[wing.pincers[i]]);
    }
    return reasoning_has_pending(state);
}

/* The pincers are {x, z} and {y, z}, and the pivot has x and y, and z too if `with_shared`. */
static bool find_wing(struct reasoning *state, struct wing *wing, bool with_shared)
{
    const int_list *pincers = list_pincers(state, wing->pivot);
    for (int i = 0; i < pincers->count; i++) {
        for (int j = 0; j < i; j++) {
            value_set one = state->candidates[wing->pincers[0] = pincers->items[j]];
            value_set other = state->candidates[wing->pincers[1] = pincers->items[i]];
            wing->shared = one & other;
            if (is_single(wing->shared) &&
                state->candidates[wing->pivot] == (with_shared ? one | other : one ^ other) &&
                close_wing(state, *wing))
                return true;
        }
    }
    return false;
}

static int own_digit(const struct reasoning *state, struct wing wing, int pincer)
{
    return (int)value_set_first(state->candidates[wing.pincers[pincer]] & ~wing.shared);
}

/* Sound because whichever of x and y the pivot takes, it leaves one pincer nothing but z. */
static void find_xy_wing(struct reasoning *state, int pivot)
{
    struct wing wing = {.pivot = pivot};
    if (!is_couple(state->candidates[pivot]) || !find_wing(state, &wing, false) ||
        !reasoning_explaining(state))
        return;
    int shared = (int)value_set_first(wing.shared);
    SAY(state,
        "{} is {}. If it is {}, {} is {}; if it is {}, {} is {}. Either way no cell "
        "that sees both can be {}",
        as_slot(pivot), as_any_digit(state->candidates[pivot]),
        as_number(own_digit(state, wing, 0)), as_slot(wing.pincers[0]), as_number(shared),
        as_number(own_digit(state, wing, 1)), as_slot(wing.pincers[1]), as_number(shared),
        as_number(shared));
}

/* Sound because the pivot is z itself, or else the three are an XY-wing. */
static void find_xyz_wing(struct reasoning *state, int pivot)
{
    struct wing wing = {.pivot = pivot};
    value_set digits = state->candidates[pivot];
    if (!is_couple(digits & (digits - 1)) || !find_wing(state, &wing, true) ||
        !reasoning_explaining(state))
        return;
    int shared = (int)value_set_first(wing.shared);
    SAY(state,
        "{} is {}. If it is {}, {} is {}; if it is {}, {} is {}. In every case one of "
        "the three is {}, and no cell that sees them all can be",
        as_slot(pivot), as_any_digit(digits), as_number(own_digit(state, wing, 0)),
        as_slot(wing.pincers[0]), as_number(shared), as_number(own_digit(state, wing, 1)),
        as_slot(wing.pincers[1]), as_number(shared), as_number(shared));
}

const struct technique xy_wing = {
    "xy-wing", "XY-wing", GRADE_HARD, 42, .sites = &every_slot, .look = find_xy_wing};
const struct technique xyz_wing = {"xyz-wing", "XYZ-wing",           GRADE_HARD,
                                   44,         .sites = &every_slot, .look = find_xyz_wing};
