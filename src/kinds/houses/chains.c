/* Alternating inference chains. Two candidates are partners if they are the last two of a slot, or
 * the last two places of a digit in a house: if one is false, the other is true. A chain goes from
 * a false candidate to its true partner, from that to a candidate that it rules out, and so on.
 *
 * Sound because the chain's first candidate or its last is true, so a candidate that clashes with
 * both is false. The search starts from such a target, breadth first to find the shortest chain. */
#include <string.h>

#include "kinds/houses/techniques.h"

enum { TURBOT_LINKS = 2, SHORT_LINKS = 3, MOST_LINKS = 12 };

/* How much a chain adds to the technique's difficulty rating, indexed by its number of links. */
static const int surcharges[MOST_LINKS + 1] = {0, 0, 0, 5, 6, 7, 7, 8, 8, 9, 9, 9, 9};

static bool clash(const struct house_tables *tables, int slot, int digit, int other_slot,
                  int other_digit)
{
    return digit == other_digit ? are_peers(&tables->peers, slot, other_slot) : slot == other_slot;
}

static void add_node(struct house_tables *tables, struct chain_node node)
{
    if (!(tables->chain_true[node.slot] & value_bit(node.digit)))
        LIST_PUSH(tables->chain, node);
    tables->chain_true[node.slot] |= value_bit(node.digit);
}

/* Marks a candidate false because of node `previous`, and queues those that must then be true. */
static void rule_out(struct reasoning *state, int previous, int slot, int digit, bool one_digit)
{
    struct house_tables *tables = house_tables(state);
    if (tables->chain_false[slot] & value_bit(digit))
        return;
    tables->chain_false[slot] |= value_bit(digit);
    int links = tables->chain.items[previous].links + 1;
    value_set others = state->candidates[slot] & ~value_bit(digit);
    if (!one_digit && is_single(others))
        add_node(tables, (struct chain_node){slot, (int)value_set_first(others), previous, slot,
                                             digit, NOWHERE, links});
    const struct membership *membership = &tables->memberships[slot];
    for (int i = 0; i < membership->count; i++) {
        int house = membership->house[i];
        place_set places =
            house_need(tables, house, digit)->places ^ value_bit(membership->place[i]);
        if (is_single(places))
            add_node(tables,
                     (struct chain_node){house_member(tables, house, value_set_first(places)),
                                         digit, previous, slot, digit, house, links});
    }
    state->effort.work++;
}

static void expand(struct reasoning *state, int index, bool one_digit)
{
    const struct house_tables *tables = house_tables(state);
    struct chain_node node = tables->chain.items[index];
    const struct membership *membership = &tables->memberships[node.slot];
    for (int i = 0; i < membership->count; i++) {
        int house = membership->house[i];
        place_set places =
            house_need(tables, house, node.digit)->places ^ value_bit(membership->place[i]);
        for (; places; places &= places - 1)
            rule_out(state, index, house_member(tables, house, value_set_first(places)), node.digit,
                     one_digit);
    }
    for (int i = 0; i < membership->other_peers.count; i++)
        if (state->candidates[membership->other_peers.items[i]] & value_bit(node.digit))
            rule_out(state, index, membership->other_peers.items[i], node.digit, one_digit);
    value_set others = one_digit ? 0 : state->candidates[node.slot] ^ value_bit(node.digit);
    for (; others; others &= others - 1)
        rule_out(state, index, node.slot, (int)value_set_first(others), false);
}

/* Returns the last node of the shortest chain that eliminates this candidate, or NOWHERE. */
static int search(struct reasoning *state, int slot, int digit, int most_links, bool one_digit)
{
    struct house_tables *tables = house_tables(state);
    memset(tables->chain_true, 0, (size_t)state->slot_count * sizeof(value_set));
    memset(tables->chain_false, 0, (size_t)state->slot_count * sizeof(value_set));
    tables->chain.count = 0;
    add_node(tables, (struct chain_node){.slot = slot, .digit = digit, .previous = NOWHERE});
    for (int i = 0; i < tables->chain.count; i++) {
        struct chain_node node = tables->chain.items[i];
        if (clash(tables, node.slot, node.digit, slot, digit))
            return i;
        if (node.links < most_links)
            expand(state, i, one_digit);
    }
    return NOWHERE;
}

/* Finds the length of the shortest chain on the board, up to `most_links`. It stops at
 * `least_links`, since simpler techniques have left no shorter chain. */
static void survey(struct reasoning *state, int least_links, int most_links)
{
    struct house_tables *tables = house_tables(state);
    tables->chain_links = 0;
    for (int slot = 0;
         slot < state->slot_count && most_links >= least_links && reasoning_spend(state, 1);
         slot++) {
        for (value_set digits = state->candidates[slot]; digits; digits &= digits - 1) {
            int last = search(state, slot, (int)value_set_first(digits), most_links, false);
            if (last != NOWHERE) {
                tables->chain_links = tables->chain.items[last].links;
                most_links = tables->chain_links - 1;
            }
        }
    }
}

/* Records a step of the explanation for each link of the chain, up to node `index`. */
static void explain_links(struct reasoning *state, int index)
{
    const struct house_tables *tables = house_tables(state);
    struct chain_node node = tables->chain.items[index];
    bool first = node.links == 1;
    if (first) {
        reasoning_deny(state, node.partner_slot, value_bit(node.partner_digit));
        reasoning_file_aside(state, INFERENCE_SUPPOSES);
    } else {
        explain_links(state, node.previous);
    }
    reasoning_conclude(state, node.slot, node.digit);
    if (!first)
        reasoning_show_supposed(state, (struct fact){node.partner_digit, node.partner_slot, true});
    if (node.house == NOWHERE) {
        value_set digits = state->candidates[node.slot];
        houses_because_only(state, node.slot, digits);
        if (first) {
            SAY(state, "It can only be {}", as_any_digit(digits));
            GIST(state, "it is {}", as_any_digit(digits));
        } else {
            SAY(state, "Then {} is not {}", as_slot(node.slot), as_number(node.partner_digit));
            GIST(state, "");
        }
    } else {
        struct term house = as_house(&tables->houses.items[node.house]);
        houses_because_within(state, node.house, node.digit,
                              house_need(tables, node.house, node.digit)->places);
        if (first)
            SAY(state, "The {} has only one other place in {}", as_number(node.digit), house);
        else
            SAY(state, "Then {} is not {}, and {} has only one other place for it",
                as_slot(node.partner_slot), as_number(node.digit), house);
        house_gist(state, first ? "only place in " : "", node.house);
    }
    reasoning_file_aside(state, INFERENCE_FOLLOWS);
}

/* Eliminates each candidate that clashes with both ends of the chain, as one end must be true. */
static void close_chain(struct reasoning *state, int index)
{
    const struct house_tables *tables = house_tables(state);
    struct chain_node last = tables->chain.items[index], first = last;
    while (first.links > 1)
        first = tables->chain.items[first.previous];
    if (state->recording)
        explain_links(state, index);
    for (int slot = 0; slot < state->slot_count; slot++) {
        for (value_set digits = state->candidates[slot]; digits; digits &= digits - 1) {
            int digit = (int)value_set_first(digits);
            if (clash(tables, slot, digit, last.slot, last.digit) &&
                clash(tables, slot, digit, first.partner_slot, first.partner_digit))
                reasoning_deny(state, slot, value_bit(digit));
        }
    }
    state->pending.surcharge = surcharges[last.links];
    if (!reasoning_explaining(state))
        return;
    struct term start = as_slot(first.partner_slot), start_digit = as_number(first.partner_digit);
    struct term end = as_slot(last.slot), end_digit = as_number(last.digit);
    bool one_slot = last.slot == first.partner_slot, one_digit = last.digit == first.partner_digit;
    struct sights sights = {0};
    sights_add_losers(state, &sights, first.partner_slot, value_bit(first.partner_digit));
    sights_add_losers(state, &sights, last.slot, value_bit(last.digit));
    if (one_slot && one_digit)
        SAY(state, "That goes against the supposition: {} must be {}", end, end_digit);
    else if (one_slot)
        SAY(state, "Either {} is {} after all, or it is {}", start, start_digit, end_digit);
    else if (one_digit)
        SAY(state, "Either {} or {} is {}. No cell that sees both can be{}", start, end, end_digit,
            as_words(sights.text));
    else
        SAY(state,
            "Either {} is {} or {} is {}. They see each other{}, and neither can take the other's "
            "digit",
            start, start_digit, end, end_digit, as_words(sights.text));
}

void find_chain(struct reasoning *state, int slot, int one_digit)
{
    int most_links = one_digit ? TURBOT_LINKS : house_tables(state)->chain_links;
    for (value_set digits = state->candidates[slot]; digits && most_links; digits &= digits - 1) {
        int last = search(state, slot, (int)value_set_first(digits), most_links, one_digit);
        if (last != NOWHERE) {
            close_chain(state, last);
            return;
        }
    }
}

void survey_short_chains(struct reasoning *state)
{
    survey(state, TURBOT_LINKS, SHORT_LINKS);
}

void survey_long_chains(struct reasoning *state)
{
    survey(state, SHORT_LINKS + 1, MOST_LINKS);
}
