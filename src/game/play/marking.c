#include "game/play/marking.h"

#include "puzzle/kind.h"

/* Of a binary kind, as in kind.h. */
enum { RESTING, DRAWN };

static void put_mark(struct history *history, int slot, slot_value value)
{
    struct slot_state state = slot_state_of(&history->position, slot);
    state.mark = value;
    state.placed = 0;
    if (value != UNSET) {
        struct moment moment = history->moment;
        state.placed = ++moment.date;
        history_change_moment(history, moment);
    }
    history_change(history, state);
}

static value_set held_by_peers(const struct game *game, int slot)
{
    const slot_value *marks = game_position(game)->marks;
    value_set held = 0;
    for (int other = 0; other < game->peers.slot_count; other++)
        if (marks[other] != UNSET && are_peers(&game->peers, slot, other))
            held |= value_bit(marks[other]);
    return held;
}

/* A digit that goes returns to the complete notes of its peers: left out, it would count as ruled
 * out by a reason that is no longer on the board. */
static void update_peers_notes(struct game *game, int slot, slot_value gone, slot_value come)
{
    for (int peer = 0; peer < game->peers.slot_count; peer++) {
        if (!are_peers(&game->peers, slot, peer))
            continue;
        struct slot_state state = slot_state_of(game_position(game), peer);
        if (gone != UNSET && state.notes_complete)
            state.notes |= value_bit(gone) & ~held_by_peers(game, peer);
        if (come != UNSET) {
            state.notes &= ~value_bit(come);
            state.corner_marks &= ~value_bit(come);
        }
        history_change(&game->history, state);
    }
}

static bool is_excluded(const struct game *game, int slot)
{
    int_list others = {0};
    game->puzzle->kind->excluded_by(game->puzzle, slot, &others);
    bool excluded = false;
    for (int i = 0; i < others.count; i++)
        excluded |= game_position(game)->marks[others.items[i]] == DRAWN;
    LIST_FREE(others);
    return excluded;
}

/* The slots that a drawn one put at rest are dated just after it, and go when it goes. */
static void update_excluded(struct game *game, struct slot_state before)
{
    struct history *history = &game->history;
    const struct position *position = &history->position;
    bool drawn = position->marks[before.slot] == DRAWN;
    int expected_date = before.placed + 1;
    int_list excluded = {0};
    game->puzzle->kind->excluded_by(game->puzzle, before.slot, &excluded);
    for (int i = 0; i < excluded.count; i++) {
        int next = excluded.items[i];
        if (drawn && position->marks[next] == UNSET) {
            put_mark(history, next, RESTING);
        } else if (before.mark == DRAWN && position->marks[next] == RESTING &&
                   position->placed[next] == expected_date) {
            expected_date++;
            if (!is_excluded(game, next))
                put_mark(history, next, UNSET);
        }
    }
    LIST_FREE(excluded);
}

bool marking_place(struct game *game, struct assists assists, int slot, slot_value value)
{
    const struct puzzle *puzzle = game->puzzle;
    struct slot_state before = slot_state_of(game_position(game), slot);
    struct value_range range = puzzle_values(puzzle);
    if (value == before.mark || puzzle_given(puzzle, slot) != UNSET ||
        (value != UNSET && (value < range.first || value > range.last)))
        return false;
    put_mark(&game->history, slot, value);
    update_peers_notes(game, slot, before.mark, assists.clear_notes ? value : UNSET);
    if (assists.keep_neighbours && puzzle->kind->excluded_by)
        update_excluded(game, before);
    return true;
}

bool marking_complete_notes(struct game *game, int slot, value_set ruled_out)
{
    const struct puzzle *puzzle = game->puzzle;
    struct slot_state state = slot_state_of(game_position(game), slot);
    if (puzzle->kind->values != VALUES_DIGITS || state.mark != UNSET)
        return false;
    if (!state.notes_complete)
        state.notes = value_set_of(puzzle_values(puzzle));
    state.notes &= ~(ruled_out | held_by_peers(game, slot));
    state.notes_complete = true;
    state.corner_marks &= ~ruled_out;
    return history_change(&game->history, state);
}

bool marking_strike_notes(struct game *game, int slot, value_set ruled_out)
{
    struct slot_state state = slot_state_of(game_position(game), slot);
    state.notes &= ~ruled_out;
    state.corner_marks &= ~ruled_out;
    return history_change(&game->history, state);
}
