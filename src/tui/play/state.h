/* state.h: the state of the play screen. play.c keeps it in step with the game and the solver,
 * keys.c holds the keys, and drawing.c draws it. */
#ifndef TUI_PLAY_STATE_H
#define TUI_PLAY_STATE_H

#include "game/storage/progress.h"
#include "game/storage/save.h"
#include "puzzle/rules.h"
#include "tui/pages/pages.h"
#include "tui/play/hint_display.h"
#include "tui/play/toolbox.h"

/* What the player has asked for that must wait for the solver. */
enum request { NO_REQUEST, REQUEST_REWIND, REQUEST_REVEAL, REQUEST_CHECK };

struct play {
    struct screen screen;
    struct origin origin;
    struct save *save; /* It owns the game. In a test it is NULL, and the screen owns the game. */
    struct game *game;
    struct board board;
    struct board_input input;

    /* The members in this group describe the board as it was at `revision`. */
    unsigned revision;
    slot_value *marks;
    struct faults faults;
    bool keeps_known_rules; /* The grid is full and breaks no rule, but may not be the answer. */
    struct mistake_check check; /* It is {0} until the solver answers. */
    struct hint_display hint_display;
    enum request request;
    bool checked; /* The player has asked for a check, and it has come. */

    enum uniqueness uniqueness;
    enum grade grade;
    int left_at; /* The cursor's cell when the game was last saved, which "go to" offers. */
    bool paused;
    bool won, earned;       /* `earned` means that the last change was no reveal or redo. */
    struct placing placing; /* How the win compares with the player's records. */
    bool win_is_unrecorded; /* The win could not be written to the progress file. */
    struct toolbox toolbox;
};

static inline struct play *play_of(const struct screen *screen)
{
    return (struct play *)screen;
}

static inline bool is_playing(const struct screen *screen)
{
    return !play_of(screen)->paused;
}

extern const struct control play_controls[], play_tools[];

/* Returns false for a partly read puzzle with no stated solution, which can never be won. */
bool play_knows_solution(const struct play *play);
void play_ask_mistakes(struct play *play);
void play_request(struct screen *screen, int request);
void play_advance_hint(struct screen *screen, NO_ARGUMENT);
/* Plays the open hint's step or, with `to_the_digit`, every step of its proof. */
void play_hinted_move(struct screen *screen, int to_the_digit);
void play_close_hint(struct screen *screen, NO_ARGUMENT);
void play_show_hint(struct play *play); /* Scrolls to the hint if it is out of sight. */
void play_pause(struct screen *screen, int paused);
void play_use_letters(struct play *play); /* Turns letters on or off, as the settings say. */
void play_draw(struct screen *screen, struct frame *frame);

#endif
