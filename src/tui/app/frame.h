/* frame.h: what every screen is drawn in: a header, a main area, a panel and a footer. The app
 * makes one for each drawing. A screen sets the header, divides the frame once, and fills it. */
#ifndef TUI_APP_FRAME_H
#define TUI_APP_FRAME_H

#include "tui/app/panel.h"

enum { LEAST_WIDTH = 24, LEAST_HEIGHT = 8 }; /* Nothing is drawn in a smaller window. */
enum { LEAST_TEXT_WIDTH = 21 };              /* A panel beside the board is at least this wide. */

struct frame {
    struct sheet *sheet;
    struct rect main;
    struct panel panel;
    const char *notice; /* A message for the top of the panel, or NULL. */
    enum ink notice_ink;
    int header_end; /* The column at which the header's statuses begin. */
    int text_width; /* Set before frame_divide to shrink the board for a wider panel. */
};

struct frame frame_new(struct sheet *sheet, int scroll);

/* Adds a status to the header, which fills from the right. Give the most important first. */
void frame_status(struct frame *frame, enum ink ink, const char *status);
void frame_title(struct frame *frame, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the largest main area possible, which lies beside the narrowest panel. */
struct rect frame_room(const struct frame *frame);
/* Gives the main area at least this size if there is room, and draws the dividing lines. In a
 * narrow window the panel goes underneath. */
void frame_divide(struct frame *frame, int width, int height);
void frame_fill_with_panel(struct frame *frame); /* Gives the whole frame to the panel. */

/* Writes a few words at the left of the line under the main area. */
void frame_caption(struct frame *frame, const char *caption);
/* Draws "PgDn" or "PgUp" if the panel has more text below or above. */
void frame_finish(struct frame *frame);

#endif
