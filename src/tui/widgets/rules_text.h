/* rules_text.h: each kind's rules in words, from assets/rules. */
#ifndef TUI_WIDGETS_RULES_TEXT_H
#define TUI_WIDGETS_RULES_TEXT_H

#include "puzzle/kind.h"
#include "tui/app/panel.h"

struct word rules_text_motto(const struct kind *kind); /* "one loop, every pearl" */
void rules_text_write(const struct kind *kind, struct panel *panel);
void rules_text_advice(const struct kind *kind, struct panel *panel); /* Says how to play. */
/* Says what was not read of a partly read puzzle. */
void rules_text_write_partly_read(const struct puzzle *puzzle, struct panel *panel);

#endif
