/* inspector.h: asks the solver about the draft on the editor's board, and shows what it finds, on
 * the board and in the panel. An inspector borrows its screen and its board. */
#ifndef TUI_EDITOR_INSPECTOR_H
#define TUI_EDITOR_INSPECTOR_H

#include "game/edit/findings.h"
#include "tui/widgets/board.h"

struct inspector;
struct screen;

struct inspector *inspector_new(const struct screen *screen);
void inspector_free(struct inspector *inspector);
void inspector_restart(struct inspector *inspector); /* Call it when the draft has changed. */
void inspector_follow(struct inspector *inspector);  /* Call it after every event and answer. */
void inspector_accept(struct inspector *inspector, struct answer *answer);

enum inspector_command {
    SHOW_NEXT,
    SHOW_PREVIOUS,
    SHOW_NEXT_HARD,
    SHOW_PREVIOUS_HARD,
    SHOW_LOGIC,
    SHOW_CANDIDATES,
    SHOW_NEXT_OVERLAY,
    CLOSE_PAGE,
    CANCEL_JUMP
};
void inspector_obey(struct inspector *inspector, enum inspector_command command);

/* A page shows one solution, or one step of the solving path, in place of the findings. */
enum inspector_page { PAGE_NONE, PAGE_SOLUTION, PAGE_STEP };
enum inspector_page inspector_page(const struct inspector *inspector);
bool inspector_shows_notes(const struct inspector *inspector);
/* These return the solution and the suggested clue that are on show, or NULL. */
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
