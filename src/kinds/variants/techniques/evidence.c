#include "kinds/variants/techniques/evidence.h"

value_set digits_at_least(value_set digits, value_set all)
{
    return all & (digits | -digits);
}

value_set digits_at_most(value_set digits, value_set all)
{
    return digits ? all & ~UINT64_C(0) >> __builtin_clzll(digits) : 0;
}

value_set digits_of_parity(value_set digits, value_set all)
{
    const value_set even = UINT64_C(0x5555555555555555);
    return all & ((digits & even ? even : 0) | (digits & ~even ? ~even : 0));
}

/* ways->left is what is both known and claimed. */
static bool widen(struct ways *ways, int index, value_set wider)
{
    ways->left[index] = wider & ways->claim[index];
    bool holds = ways->left[index] == (ways->known[index] & ways->claim[index]) ||
                 !ways_exist(ways, ways->left);
    if (holds)
        ways->known[index] = wider;
    ways->left[index] = ways->known[index] & ways->claim[index];
    return holds;
}

static void widen_by_digits(struct ways *ways, int index, value_set all)
{
    for (value_set rest = all & ~ways->known[index]; rest; rest &= rest - 1)
        widen(ways, index, ways->known[index] | (rest & -rest));
}

/* In a trial each digit that is not cited may spare the reader an inference. */
static void widen_to_a_phrase(const struct reasoning *state, struct ways *ways, int index)
{
    value_set all = all_digits(state), digits = ways->known[index];
    value_set phrases[] = {digits_at_least(digits, all), digits_at_most(digits, all),
                           digits_of_parity(digits, all)};
    for (int i = 0; state->pending.depth == 0 && i < COUNT_OF(phrases); i++)
        if (phrases[i] != all && widen(ways, index, phrases[i]))
            return;
    widen_by_digits(ways, index, all);
    value_set noted =
        ways->known[index] & (digits | houses_lost_in_trial(state, ways_cell(ways, index)));
    if (value_set_count(all & ~ways->known[index]) >= value_set_count(noted))
        widen(ways, index, noted);
}

static bool is_empty(const struct reasoning *state, const struct ways *ways, int index)
{
    return state->marks[ways_cell(ways, index)] == UNSET;
}

/* Digits that are placed are the easiest to see, so they are the last to be done without. */
void evidence_cite(struct reasoning *state, struct ways *ways)
{
    value_set all = all_digits(state);
    for (int i = 0; i < ways_cells(ways); i++)
        ways->left[i] = ways->known[i] & ways->claim[i];
    for (int i = 0; i < ways_cells(ways); i++)
        if (is_empty(state, ways, i))
            widen(ways, i, all);
    for (int i = 0; i < ways_cells(ways); i++)
        if (!is_empty(state, ways, i))
            widen(ways, i, all);
    for (int i = 0; i < ways_cells(ways); i++) {
        if (ways->known[i] == all)
            continue;
        if (is_empty(state, ways, i))
            widen_to_a_phrase(state, ways, i);
        because_among(state, ways_cell(ways, i), ways->known[i]);
    }
}
