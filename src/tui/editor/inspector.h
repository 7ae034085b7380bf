/* inspector.h: asks the solver about the draft on the editor's board, and shows what it finds, on
 * the board and in the panel. An inspector borrows its screen and its board. */
#ifndef TUI_EDITOR_INSPECTOR_H
#define TUI_EDITOR_INSPECTOR_H

#include "game/edit/findings.h"
#include "tui/app/controls.h"
#include "tui/widgets/board.h"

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

/* A page shows one solution, or one step of the solving path, in place of the findings. */
struct inspector {
    const struct screen *screen;
    struct board *board;
    struct findings findings;
    int_list disagreements; /* The clues that the setter's own answer breaks. */
    enum editor_overlay overlay;
    enum grade logic_grade; /* The hardest techniques that the logic overlay may use. */
    int page;               /* The index of the solution or the step on show, or NO_PAGE. */
    int leap; /* An enum leap while a jump to a hard step waits for the path; else 0. */
};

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

#endif
