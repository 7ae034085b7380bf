#include "game/play/history.h"

#include <string.h>

void move_free(struct move *move)
{
    LIST_FREE(move->states);
    LIST_FREE(move->faces);
}

static void forget_first(move_list *moves, int count)
{
    if (count == 0)
        return;
    for (int i = 0; i < count; i++)
        move_free(&moves->items[i]);
    moves->count -= count;
    memmove(moves->items, moves->items + count, (size_t)moves->count * sizeof *moves->items);
}

void history_free(struct history *history)
{
    forget_first(&history->past, history->past.count);
    history_forget_future(history);
    LIST_FREE(history->past);
    LIST_FREE(history->future);
    position_free(&history->position);
}

struct slot_state slot_state_of(const struct position *position, int slot)
{
    return (struct slot_state){slot,
                               position->marks[slot],
                               position->placed[slot],
                               position->notes[slot],
                               position->notes_complete[slot],
                               position->corner_marks[slot]};
}

static void slot_state_put(struct position *position, struct slot_state state)
{
    position->marks[state.slot] = state.mark;
    position->placed[state.slot] = state.placed;
    position->notes[state.slot] = state.notes;
    position->notes_complete[state.slot] = state.notes_complete;
    position->corner_marks[state.slot] = state.corner_marks;
}

void move_put(struct position *position, const struct move *move)
{
    for (int i = move->states.count - 1; i >= 0; i--)
        slot_state_put(position, move->states.items[i]);
    for (int i = move->faces.count - 1; i >= 0; i--)
        position->colours[move->faces.items[i].face] = move->faces.items[i].colour;
}

static struct move *open_move(struct history *history)
{
    if (!history->move_open) {
        history_forget_future(history);
        LIST_PUSH(history->past, (struct move){.moment = history->moment});
        history->move_open = true;
    }
    return &LIST_LAST(history->past);
}

bool history_change(struct history *history, struct slot_state state)
{
    struct slot_state old = slot_state_of(&history->position, state.slot);
    if (old.mark == state.mark && old.placed == state.placed && old.notes == state.notes &&
        old.notes_complete == state.notes_complete && old.corner_marks == state.corner_marks)
        return false;
    struct move *move = open_move(history);
    LIST_PUSH(move->states, old);
    slot_state_put(&history->position, state);
    return true;
}

bool history_change_face(struct history *history, struct face_state state)
{
    int *colour = &history->position.colours[state.face];
    if (*colour == state.colour)
        return false;
    struct move *move = open_move(history);
    LIST_PUSH(move->faces, (struct face_state){state.face, *colour});
    *colour = state.colour;
    return true;
}

void history_change_moment(struct history *history, struct moment moment)
{
    open_move(history);
    history->moment = moment;
}

void history_close_move(struct history *history)
{
    history->move_open = false;
    int first_kept = history->past.count, changes = 0;
    while (first_kept > 0 && history->past.count - first_kept < HISTORY_MOVES &&
           changes < HISTORY_CHANGES) {
        const struct move *move = &history->past.items[--first_kept];
        changes += move->states.count + move->faces.count;
    }
    forget_first(&history->past, first_kept);
}

/* Applies the next undo or redo move, and stores the states it replaced as the reverse move. */
const struct move *history_step(struct history *history, bool forwards)
{
    move_list *from = forwards ? &history->future : &history->past;
    move_list *to = forwards ? &history->past : &history->future;
    history->move_open = false;
    if (from->count == 0)
        return NULL;
    struct move move = from->items[--from->count], reverse = {.moment = history->moment};
    for (int i = move.states.count - 1; i >= 0; i--)
        LIST_PUSH(reverse.states, slot_state_of(&history->position, move.states.items[i].slot));
    for (int i = move.faces.count - 1; i >= 0; i--) {
        int face = move.faces.items[i].face;
        LIST_PUSH(reverse.faces, (struct face_state){face, history->position.colours[face]});
    }
    move_put(&history->position, &move);
    history->moment = move.moment;
    move_free(&move);
    LIST_PUSH(*to, reverse);
    return &LIST_LAST(*to);
}

void history_forget_future(struct history *history)
{
    forget_first(&history->future, history->future.count);
}

struct position history_recall(const struct history *history, int date, int trials)
{
    struct position position = position_copy(&history->position);
    for (int i = history->past.count - 1; i >= 0; i--) {
        const struct move *move = &history->past.items[i];
        move_put(&position, move);
        if (move->moment.date < date || move->moment.trial_count < trials)
            break;
    }
    return position;
}
