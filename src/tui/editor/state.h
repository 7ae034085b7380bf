/* state.h: the editor's state, all of which it owns. editor.c keeps it in step with the draft and
 * draws it, inspector.c shows what the solver finds, and the other files hold its actions. */
#ifndef TUI_EDITOR_STATE_H
#define TUI_EDITOR_STATE_H

#include "game/edit/findings.h"
#include "puzzle/names.h"
#include "tui/editor/editor.h"
#include "tui/widgets/board_input.h"

/* What is drawn on the board besides the clues. */
enum editor_overlay {
    OVERLAY_FINDINGS,
    OVERLAY_INTENDED,
    OVERLAY_NOTHING,
    OVERLAY_LOGIC,
    OVERLAY_CANDIDATES
};
enum { NO_PAGE = -1 };

static inline bool overlay_deduces(enum editor_overlay overlay)
{
    return overlay == OVERLAY_LOGIC || overlay == OVERLAY_CANDIDATES;
}

/* What the solver has found out about the draft. A "page" shows one solution or solving step. */
struct inspector {
    const struct screen *screen;
    struct board *board;
    struct findings findings;
    int_list disagreements; /* The clues that the setter's own answer breaks. */
    enum editor_overlay overlay;
    enum grade logic_grade; /* The hardest techniques that the logic overlay may use. */
    int page;               /* The index of the solution or the step on show, or NO_PAGE. */
    int leap; /* While a jump to a hard step waits for the solver, its enum leap; else 0. */
};

/* Why the chooser, which lists possible changes to the draft, was opened. */
enum purpose { TO_ADD, TO_RENUMBER, TO_DELETE, TO_TRANSFORM, TO_COMPLETE };
enum { PURPOSES = TO_COMPLETE + 1 };

struct editor {
    struct screen screen; /* `screen.input` is set while the setter enters the answer. */
    struct draft_file *file;
    struct word opened_key; /* Identifies the puzzle that the screen beneath may be playing. */
    struct clue_controls clue_controls;
    struct board board;
    struct size board_size;
    struct inspector inspector;
    unsigned diagnosed;    /* The draft's revision when the board and inspector were updated. */
    bool answer_is_faulty; /* The answer is unfinished, or breaks a rule whatever the clues. */

    bool typed;          /* The last digit typed made an undo step. */
    bool leaving;        /* The editor is to close once the draft has been saved. */
    bool discarded;      /* The setter chose to drop the unsaved changes. */
    bool clicked_cursor; /* The mouse was pressed on the cursor's cell, and not dragged away. */

    enum draft_words asked; /* Which of the draft's texts a dialog is asking for. */
    struct word last_chosen[PURPOSES];
    struct pattern pattern; /* The pattern that the generator was last asked to complete. */
    struct {                /* The constraint whose numbers a dialog is asking for. */
        struct constraint constraint;
        clue_id id; /* NOWHERE for a new constraint. */
    } numbering;
    struct { /* The custom rule that the setter is entering through dialogs. */
        struct word name;
        /* The draft with the test as typed, kept so that the compiled rule is not freed. */
        struct puzzle *typed;
        char *line;    /* The rule's test as last checked; NULL unless one is being typed. */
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
void editor_open_answer(
    struct editor *editor); /* Switches from the clues to the setter's answer. */
void editor_close_answer(struct editor *editor);
void editor_turn_in_pack(struct screen *screen, int by); /* Opens another editor in its place. */

/* inspector.c */
void inspector_restart(struct inspector *inspector); /* Call it when the draft has changed. */
void inspector_follow(struct inspector *inspector);  /* Call it after every event and answer. */

/* These are actions of the editor's screen. */
void inspector_turn_page(struct screen *screen, int by);
void inspector_leap(struct screen *screen, int by); /* Goes to a hard step: see enum leap. */
void inspector_switch_logic(struct screen *screen, NO_ARGUMENT);
void inspector_switch_candidates(struct screen *screen, NO_ARGUMENT);
void inspector_switch_overlay(struct screen *screen, NO_ARGUMENT);

/* These return the step, the solution and the suggested clue that are on show, or NULL. */
const struct step *inspector_step(const struct inspector *inspector);
const slot_value *inspector_solution(const struct inspector *inspector);
const struct suggestion *inspector_suggestion(const struct inspector *inspector);

void inspector_add_to_scene(const struct inspector *inspector, struct scene *scene);
void inspector_add_pattern(struct scene *scene); /* Flags the cells marked to get a clue. */
struct tag inspector_status(const struct inspector *inspector); /* "Unique", for example. */
void inspector_write_verdict(const struct inspector *inspector, struct panel *panel);
void inspector_write_disagreements(const struct inspector *inspector, struct panel *panel);
void inspector_write_findings(const struct inspector *inspector, struct panel *panel);
void inspector_write_page(const struct inspector *inspector, const struct scene *scene,
                          struct panel *panel);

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

/* chooser.c: a list of things to do to a draft, beside the board as each would leave it. */
struct chooser_option {
    const char *group; /* The heading shared by a run of options in the list, or NULL. */
    struct word label;
    char *detail;                 /* Shown while the option is selected; or NULL. */
    struct puzzle *outcome;       /* The draft as this option would leave it; or NULL. */
    clue_id subject;              /* The id of a constraint to highlight; or 0. */
    bool refused;                 /* The option cannot be chosen, and `detail` says why. */
    struct constraint constraint; /* The constraint that this option adds, if any. */
    struct generator_parameters parameters; /* How to complete the pattern. */
    /* Optional slow checks, which run when the option is first selected. */
    void (*examine)(const struct puzzle *draft, struct chooser_option *option);
};

void chooser_refuse(struct chooser_option *option, const struct error *why);

typedef LIST(struct chooser_option) option_list;

/* Receives the option that was chosen, once the editor is the top screen again. */
typedef void chooser_reply(struct screen *editor, const struct chooser_option *option);

/* Takes over the options, of which there is at least one. The list opens at the last choice that
 * was made for this purpose. */
void chooser_open(struct screen *editor, enum purpose purpose, option_list options,
                  chooser_reply *reply);

#endif
