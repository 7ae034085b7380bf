/* state.h: the editor's state. editor.c keeps it in step with the draft and draws it, and keys.c,
 * changes.c and own_rule.c hold its actions. An editor owns all that it holds. */
#ifndef TUI_EDITOR_STATE_H
#define TUI_EDITOR_STATE_H

#include "tui/editor/editor.h"
#include "tui/editor/inspector.h"
#include "tui/widgets/board_input.h"

/* What a chooser is opened for. */
enum purpose { TO_ADD, TO_RENUMBER, TO_DELETE, TO_TRANSFORM, TO_COMPLETE };
enum { PURPOSES = TO_COMPLETE + 1 };

struct editor {
    struct screen screen; /* Its `input` is set while the setter draws the answer. */
    struct draft_file *file;
    struct word opened_key; /* Identifies the puzzle that the screen beneath may be playing. */
    struct clue_controls clue_controls;
    struct board board;
    struct size board_size;
    struct inspector inspector;
    unsigned diagnosed;    /* The revision of the draft that the board and the inspector have. */
    bool answer_is_faulty; /* The answer is unfinished, or breaks a rule whatever the clues. */

    bool typed;          /* The last digit typed made an undo step. */
    bool leaving;        /* The editor is to close once the draft has been saved. */
    bool discarded;      /* The setter chose to drop the unsaved changes. */
    bool clicked_cursor; /* The button went down on the cursor, and has not been dragged away. */

    enum draft_words asked; /* The text that a dialog is asking for. */
    struct word last_chosen[PURPOSES];
    struct pattern pattern; /* The pattern that the generator was last asked to complete. */
    struct {                /* The constraint whose numbers a dialog is asking for. */
        struct constraint constraint;
        clue_id id; /* NOWHERE for a new constraint. */
    } numbering;
    struct { /* The rule of the setter's own that dialogs are asking about. */
        struct word name;
        /* The draft with the test as typed, kept so that the compiled rule is not freed. */
        struct puzzle *typed;
        char *line;    /* The test as it was last examined; NULL unless one is being typed. */
        bool accepted; /* Enter was pressed before the worker had compiled it. */
    } defining;

    /* The setter's answer is drawn as a game, whose moves are copied into the draft. */
    struct board_input input;
    unsigned copied_revision;
    int copied_moves; /* The length of the game's history when a copy last made an undo step. */
};

static inline struct editor *editor_of(struct screen *screen)
{
    return (struct editor *)screen;
}

static inline struct inspector *inspector_of(struct screen *screen)
{
    return &editor_of(screen)->inspector;
}

static inline struct draft *draft_in(const struct screen *screen)
{
    return &((const struct editor *)screen)->file->draft;
}

static inline const struct puzzle *puzzle_in(const struct screen *screen)
{
    return draft_in(screen)->puzzle;
}

/* editor.c */
void editor_open_layer(struct editor *editor); /* Switches from the clues to the setter's answer. */
void editor_close_layer(struct editor *editor);
void editor_turn_in_pack(struct screen *screen, int by); /* Opens another editor in its place. */

/* keys.c */
extern const struct control editor_controls[];
void editor_mouse(struct screen *screen, struct mouse mouse);
bool editor_paste(struct screen *screen, const char *line, struct error *error);
bool editor_may_close(struct screen *screen);

/* own_rule.c */
void editor_define(struct screen *screen, NO_ARGUMENT);
void editor_follow_test(struct screen *screen); /* Call it after each event. */
void editor_show_ways(struct screen *screen, const struct ways_to_fill *ways);

/* changes.c */
void editor_change_constraint(struct screen *screen, int purpose); /* TO_RENUMBER or TO_DELETE. */
void editor_add_constraint(struct screen *screen, NO_ARGUMENT);
void editor_type_constraint(struct screen *screen, NO_ARGUMENT);
void editor_paint_region(struct screen *screen, NO_ARGUMENT);
void editor_transform(struct screen *screen, NO_ARGUMENT);
void editor_mark_pattern(struct screen *screen, NO_ARGUMENT);
void editor_drop_pattern(struct screen *screen, NO_ARGUMENT);
void editor_complete(struct screen *screen, NO_ARGUMENT);

#endif
