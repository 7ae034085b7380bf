/* panel.h: text that flows down a rectangle of a sheet, wrapped to its width. A panel borrows its
 * sheet. Any string is safe in it, and a newline starts a new line. */
#ifndef TUI_APP_PANEL_H
#define TUI_APP_PANEL_H

#include "views/characters/sheet.h"

struct panel {
    struct sheet *sheet;
    struct rect rect;
    int scroll; /* Lines hidden above. */
    int lines;  /* Written so far, seen or not. */
};

/* One that draws nothing, for counting the lines that something would take. */
struct panel panel_unseen(struct sheet *sheet, int width);

void panel_text(struct panel *panel, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
/* In capitals, after a gap; `detail` may be NULL: "HINT · Hidden single". */
void panel_heading(struct panel *panel, enum ink ink, const char *heading, const char *detail);
void panel_gap(struct panel *panel); /* An empty line, unless it would be the first. */

/* What stands to the left of an item. */
struct tag {
    const char *text;
    int width; /* Of its column. */
    enum ink ink, background;
};

void panel_item(struct panel *panel, struct tag tag, const char *format, ...) PRINTF_LIKE(3, 4);
/* "Cursor  r6c6" */
void panel_fact(struct panel *panel, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);
/* "Pearls  ■■■■···· 17/25" */
void panel_bar(struct panel *panel, const char *label, int done, int total);
void panel_verbatim(struct panel *panel, enum ink ink, const char *lines); /* Cut, not wrapped. */

/* Takes so many lines for the caller to draw in. They may lie outside the panel, so clip to it. */
struct rect panel_reserve(struct panel *panel, int lines);
int panel_room(const struct panel *panel); /* Lines left before it overflows. */
/* Gives up its last lines, and a gap above them, to a panel that does not scroll. */
struct panel panel_split(struct panel *panel, int lines);

void draw_bar(struct sheet *sheet, struct rect rect, int64_t done, int64_t total);

#endif
