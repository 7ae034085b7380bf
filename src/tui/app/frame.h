/* frame.h: what every screen is drawn in: a header, a main area, a panel and a footer. The app
 * makes one for each drawing. A screen sets the header, divides the frame once, and fills it. */
#ifndef TUI_APP_FRAME_H
#define TUI_APP_FRAME_H

#include "tui/app/panel.h"

enum { LEAST_WIDTH = 24, LEAST_HEIGHT = 8 }; /* Of a window that anything can be drawn in. */
enum { LEAST_TEXT_WIDTH = 21 };              /* Of the panel, when it is beside the board. */

struct frame {
    struct sheet *sheet;
    struct rect main;
    struct panel panel;
    const char *notice; /* Opens the panel; or NULL. */
    enum ink notice_ink;
    int header_end; /* Where what is on the right of the header begins. */
    bool is_strip; /* Set it before dividing, to have the panel be a line or two under the board. */
    int text_width; /* Set it before dividing, to have the board give way to a longer text. */
};

struct frame frame_new(struct sheet *sheet, int scroll);

/* The header is filled from the right, so give the statuses first, the most needed first. */
void frame_status(struct frame *frame, enum ink ink, const char *status);
void frame_title(struct frame *frame, const char *format, ...) PRINTF_LIKE(2, 3);

/* The most that the main area can have, by squeezing the panel and covering the rules. */
struct rect frame_room(const struct frame *frame);
struct rect frame_room_over_strip(const struct frame *frame);
/* Gives the main area at least that much, if there is room, and draws the rules. In a narrow window
 * the panel goes underneath. */
void frame_divide(struct frame *frame, int width, int height);
void frame_fill_with_panel(struct frame *frame); /* For a page of text, with no main area. */

/* Sets a few words into the bottom rule, at its left. */
void frame_caption(struct frame *frame, const char *caption);
/* Says whether the panel has more above or below. */
void frame_finish(struct frame *frame);

#endif
