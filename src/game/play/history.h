/* history.h: a position with its past and its future. A move holds, for each slot and face that it
 * touched, the state that is not on the board just now; so undo and redo are one and the same
 * exchange. A history owns its position and its moves. */
#ifndef GAME_PLAY_HISTORY_H
#define GAME_PLAY_HISTORY_H

#include "puzzle/position.h"

/* The oldest moves are forgotten beyond HISTORY_MOVES moves, or HISTORY_CHANGES changed slots in
 * all. */
enum { HISTORY_MOVES = 10000, HISTORY_CHANGES = 100000, MOST_TRIALS = 9 };

/* The player's mark and notes in one slot, as the undo history stores them. */
struct slot_state {
    int slot;
    slot_value mark;
    int placed;
    value_set notes;
    bool notes_complete;
    value_set corner_marks;
};

struct face_state {
    int face, colour;
};

/* The part of a game's state that belongs to no slot. A "date" is a mark's sequence number, the
 * count of marks made so far, as in position.placed. */
struct moment {
    int date; /* The sequence number of the latest mark. */
    int trial_count;
    int trial_dates[MOST_TRIALS]; /* When each open trial began, outermost first. */
};

struct move {
    LIST(struct slot_state) states;
    LIST(struct face_state) faces;
    struct moment moment;
};

typedef LIST(struct move) move_list;

struct history {
    struct position position;
    struct moment moment;
    move_list past, future; /* The next move to undo or redo is last in its list. */
    bool move_open;         /* Further changes are added to the latest undo step. */
};

void move_free(struct move *move);
void history_free(struct history *history);

struct slot_state slot_state_of(const struct position *position, int slot);
/* Writes the move's states into the position. Of two states for one slot, the earlier wins. */
void move_put(struct position *position, const struct move *move);

/* Changes join one move until history_close_move. A move's first change discards the redo list.
 * These return false if the slot or the face is in that state already. */
bool history_change(struct history *history, struct slot_state state);
bool history_change_face(struct history *history, struct face_state state);
void history_change_moment(struct history *history, struct moment moment);
void history_close_move(struct history *history);

/* Redoes or undoes a move. Returns the move that would reverse that, or NULL if there was none. */
const struct move *history_step(struct history *history, bool forwards);
void history_forget_future(struct history *history);

/* Returns the last position that was before this date or had fewer trials open, or else the oldest
 * that is remembered. The caller frees it. */
struct position history_recall(const struct history *history, int date, int trials);

#endif
