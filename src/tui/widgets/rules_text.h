/* rules_text.h: what a panel says of the rules: those of a kind, and those of a variant. */
#ifndef TUI_WIDGETS_RULES_TEXT_H
#define TUI_WIDGETS_RULES_TEXT_H

#include "puzzle/kind.h"
#include "tui/app/panel.h"
#include "views/scene.h"

struct word rules_text_motto(const struct kind *kind); /* "one loop, every pearl" */
void rules_text_write(const struct kind *kind, struct panel *panel);
void rules_text_advice(const struct kind *kind, struct panel *panel); /* Says how to play. */
/* Writes which parts of an imported puzzle could not be read. */
void rules_text_write_partly_read(const struct puzzle *puzzle, struct panel *panel);

/* Lists the constraints on the cursor's cell, and for a cage the digit combinations still possible.
 * It writes nothing for a puzzle that has no constraint on any cell. */
void variant_text_at_cursor(const struct scene *scene, const slot_value *marks,
                            struct panel *panel);
/* Lists the rules that the puzzle uses, each with a sample, and then the setter's own words. */
void variant_text_rules(const struct puzzle *puzzle, struct panel *panel);

#endif
