/* state.h: the state of the play screen. play.c keeps it in step with the game and the solver,
 * keys.c holds the keys, drawing.c draws it, and hint_display.c and toolbox.c add their parts. */
#ifndef TUI_PLAY_STATE_H
#define TUI_PLAY_STATE_H

#include "game/storage/save.h"
#include "puzzle/names.h"
#include "tui/pages/pages.h"
#include "tui/widgets/board_input.h"

/* A hint is given a little at a time: where to look, then why, then the move. */
enum hint_stage { STAGE_NONE, STAGE_AWAITED, STAGE_WHERE, STAGE_REASON };

struct hint_display {
    enum hint_stage stage;
    struct hint hint;
    int inference; /* The inference on show, counted from 1, or 0 for the whole step. */
    int cursor;    /* Where the cursor was when the hint's picture last changed. */
    int presses;   /* How often the hint key was pressed before the hint arrived. */
};

/* A clickable area of the panel. */
struct button {
    enum { BUTTON_NUMBER, BUTTON_TOOL, BUTTON_ACTION } type;
    int value;          /* The digit, colour or tool that the button selects. */
    const char *action; /* The name of the key binding that a click runs. */
    struct rect rect;
};

/* A command of the player's that is waiting for the solver's answer. */
enum request { NO_REQUEST, REQUEST_REWIND, REQUEST_REVEAL, REQUEST_CHECK };

struct play {
    struct screen screen;
    struct origin origin;
    struct save *save; /* It owns the game. It is NULL while a setter tests a draft. */
    struct game *game;
    struct board board;
    struct board_input input;

    /* The members in this group describe the board as it was at `revision`. */
    unsigned revision;
    slot_value *marks;
    struct faults faults;
    bool keeps_known_rules; /* The grid is full and breaks no rule, but may not be the answer. */
    struct mistake_check check; /* The check is {0} until the solver answers. */
    struct hint_display hint_display;
    enum request request;
    bool checked; /* The player asked for a check, and its result has come. */

    enum uniqueness uniqueness;
    enum grade grade;
    int left_at; /* The cursor's cell when the game was last saved, which "go to" offers. */
    bool paused;
    bool won, earned;            /* `earned`: the last change was not a reveal or a redo. */
    struct placing placing;      /* How the win compares with the player's records. */
    bool win_is_unrecorded;      /* The win could not be written to the progress file. */
    bool shows_tools;            /* The panel offers the tools, and not only the digits. */
    LIST(struct button) buttons; /* The clickable areas, rebuilt at each drawing. */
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
void play_ask(struct play *play, enum topic topic, int most_mistakes);
void play_follow_game(struct screen *screen); /* Call it after the game may have changed. */
void play_ask_mistakes(struct play *play);
void play_request(struct screen *screen, int request);
void play_pause(struct screen *screen, int paused);
void play_use_letters(struct play *play); /* Applies the setting that shows 10 as A. */
void play_draw(struct screen *screen, struct frame *frame);

/* hint_display.c */
void play_advance_hint(struct screen *screen, NO_ARGUMENT);
void play_take_hint(struct play *play, struct hint hint); /* Takes over the solver's hint. */
/* Plays the open hint's step or, with `to_the_digit`, every step of its proof. */
void play_hinted_move(struct screen *screen, int to_the_digit);
void play_walk_hint(struct screen *screen, int way); /* Shows the next or previous inference. */
void play_close_hint(struct screen *screen, NO_ARGUMENT);
bool hint_has_chain(const struct screen *screen);
bool hint_has_more_steps(const struct screen *screen); /* Several steps lead to the next mark. */
void hint_display_overlay(const struct hint_display *display, struct scene *scene);
/* Widens the panel to fit the hint's text. Call it before drawing the board. */
void hint_display_make_room(const struct play *play, const struct scene *scene,
                            struct frame *frame);
void hint_display_write(const struct play *play, const struct scene *scene, struct panel *panel);

/* toolbox.c */
/* Makes the panel's lines from `first_line` on into a button that opens or closes the tools. */
void toolbox_add_handle(struct play *play, const struct panel *panel, int first_line);
/* Writes any tools, and then the digits that are left to place or, while colouring, the colours. */
void toolbox_write(struct play *play, struct panel *panel);
void toolbox_click(struct play *play, struct mouse mouse);

#endif
