/* list.h: lines to choose from, in a frame's main area. A screen that has the list widget gets its
 * keys and the mouse. The screen says how many lines there are, and draws each. */
#ifndef TUI_WIDGETS_LIST_H
#define TUI_WIDGETS_LIST_H

#include "tui/app/app.h"

extern const struct widget list_widget;

/* Fills in the members of a screen_type that give the screen a list. `choosable` may be NULL. */
#define WITH_LIST(draw, open, choosable) \
    .widget = &list_widget, .draw_line = (draw), .open_line = (open), .is_choice = (choosable)

void list_draw(struct screen *screen, struct frame *frame); /* Divides the frame. */
void list_draw_in(struct screen *screen, struct frame *frame, struct rect rect);
/* An action: moves to the nearest choice in the left (-1) or the right (1) column. */
void list_change_column(struct screen *screen, int way);
/* Writes a name and, in a fainter second column, its detail. */
void list_write_columns(struct sheet *sheet, struct rect rect, const char *name, int name_width,
                        const char *detail);

#endif
