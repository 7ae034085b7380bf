/* variant_text.h: what a panel says of a variant. */
#ifndef TUI_WIDGETS_VARIANT_TEXT_H
#define TUI_WIDGETS_VARIANT_TEXT_H

#include "tui/app/panel.h"
#include "views/scene.h"

/* Lists the constraints on the cursor's cell, and for a cage the digits that the marks leave. It
 * writes nothing for a puzzle that has no constraint on any cell. */
void variant_text_at_cursor(const struct scene *scene, const slot_value *marks,
                            struct panel *panel);
/* Lists the rules that the puzzle uses, each with a sample, and then the setter's own words. */
void variant_text_rules(const struct puzzle *puzzle, struct panel *panel);

/* Adds the constraints at the cursor, on one line. */
void variant_text_briefly(const struct scene *scene, const slot_value *marks, struct text *line);

#endif
