/* game.h: a puzzle being played. A game knows the rules but never calls the solver, whose results
 * are handed in. It owns its puzzle and its history.
 *
 * Each function that changes the board is one undo step, unless it is inside a group, and returns
 * false, leaving no step, if it would change nothing. */
#ifndef GAME_PLAY_GAME_H
#define GAME_PLAY_GAME_H

#include "game/play/calendar.h"
#include "game/play/history.h"
#include "puzzle/house.h"

struct step;

struct assists {
    bool clear_notes;     /* Placing a digit removes it from the notes of its peers. */
    bool keep_neighbours; /* The cells beside a shaded one are marked as kept. */
};

/* Other modules may read every member, but may set only `assists`, `cursor` and `daily`. */
struct game {
    struct assists assists;
    int cursor;       /* The cursor's cell, kept here so that it is saved. */
    struct day daily; /* The day whose puzzle this is, or NO_DAY. */

    struct puzzle *puzzle;
    struct peers peers;
    struct history history;
    int last_slot; /* Where the last move, undo or redo was; or NOWHERE. */
    int hints_used;
    slot_value highlight; /* The number highlighted all over the board, or UNSET. */
    bool partly_read;     /* The puzzle may have unread rules, and no verdict has ruled that out. */
    bool won;             /* The board was a win after the last change. */
    bool revealed;        /* The solution has been shown, even if that was undone. */
    bool paused;
    unsigned revision; /* Grows with each change that is worth saving. */

    bool grouping;
    double seconds, clock_started; /* Read the time played with game_seconds. */
    /* The time and hints of a won game that was restarted, which an undo brings back. */
    struct last_win {
        bool kept;
        int date; /* The sequence number of the winning mark. */
        double seconds;
        int hints_used;
    } last_win;
};

struct game *game_new(const struct puzzle *puzzle); /* Copies the puzzle, and starts the clock. */
void game_free(struct game *game);                  /* Accepts NULL. */

static inline const struct position *game_position(const struct game *game)
{
    return &game->history.position;
}

/* Marks a slot, or clears it with UNSET, and applies the assists. A given, or a value that the
 * puzzle does not have, is refused. Notes stay underneath a mark. */
bool game_mark(struct game *game, int slot, slot_value value);
/* Clears the mark or, if there is none, the notes and corner marks. */
bool game_erase(struct game *game, int slot);

/* The things that a player can put in a cell, in the order in which they are cleared. */
enum layer { LAYER_MARKS, LAYER_NOTES, LAYER_CORNER_MARKS, LAYER_COLOURS };

/* Notes and corner marks are for kinds with VALUES_DIGITS; with any other these do nothing. */
bool game_toggle_note(struct game *game, enum layer layer, int slot, slot_value digit);
/* Gives each empty slot the digits that no peer holds, less those already ruled out there. */
bool game_fill_notes(struct game *game);

bool game_colour(struct game *game, int face, int colour); /* NO_COLOUR clears it. */
void game_highlight(struct game *game, slot_value number); /* Saved, but not an undo step. */

/* All changes between these two calls make one undo step, as in a drag. Undo and redo end a
 * group. */
void game_begin_group(struct game *game);
void game_end_group(struct game *game);

bool game_undo(struct game *game);
bool game_redo(struct game *game);
/* Undoes the last move and forgets it, as for a 1 that turns out to be the start of 12. */
void game_retract(struct game *game);

bool game_begin_trial(struct game *game); /* Fails if MOST_TRIALS are open. */
bool game_keep_trial(struct game *game);  /* Keeping or dropping ends the innermost trial. */
bool game_drop_trial(struct game *game);
int game_trials(const struct game *game);
/* Returns how many trials (tentative lines of play) the slot's mark is inside; 0 if none or
 * empty. */
int game_trial_of(const struct game *game, int slot);

void game_count_hint(struct game *game);
/* Plays a hint's step: its marks and eliminations, and the notes that its reasoning relies on. */
bool game_apply_step(struct game *game, const struct step *step);
/* Takes back the mark in this slot and every later one, and puts the notes back as they were. */
bool game_rewind(struct game *game, int mistake);
/* Clears the board. After a win, the clock and the count of hints are reset too. */
bool game_restart(struct game *game);
void game_count_reveal(struct game *game); /* Records that another screen has shown the solution. */
bool game_reveal(struct game *game, const slot_value *solution);

/* Works out `won`, and stops or starts the clock to suit. Call it after loading a history. */
void game_judge(struct game *game);
void game_set_partly_read(struct game *game, bool partly_read); /* It calls game_judge. */

/* The clock stands still while the game is paused or won. Pause it whenever it is off screen. */
void game_pause(struct game *game, bool paused);
double game_seconds(const struct game *game);

/* The cells that one key press writes to, which may be several. The list of cells is borrowed. */
struct target {
    const int_list *cells;
    int half;  /* Which of a cell's two slots, in a kind that has two. */
    int point; /* On a board of lines, the entry goes to the edges that meet at this point. */
};

enum entry_type {
    ENTRY_WRITE,
    ENTRY_TOGGLE, /* Writes the value or, if every cell that can take it has it, removes it. */
    ENTRY_CLEAR,  /* Empties the layer. The value is UNSET. */
    ENTRY_ERASE,  /* Works as game_erase. */
};

bool game_enter(struct game *game, enum entry_type entry, struct target target, enum layer layer,
                slot_value value);
/* Clears the marks; if there are none, the notes and corner marks; failing those, the colours. */
bool game_clear(struct game *game, struct target target);

#endif
