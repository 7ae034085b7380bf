/* panel.h: text that flows down a rectangle of a sheet, wrapped to its width. A panel borrows its
 * sheet. Any string is safe in it, and a newline starts a new line. */
#ifndef TUI_APP_PANEL_H
#define TUI_APP_PANEL_H

#include "views/characters/sheet.h"

struct panel {
    struct sheet *sheet;
    struct rect rect;
    int scroll; /* How many lines are scrolled off the top. */
    int lines;  /* How many lines have been written, visible or not. */
};

/* Returns a panel that draws nothing, for counting the lines that something would take. */
struct panel panel_unseen(struct sheet *sheet, int width);

void panel_text(struct panel *panel, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
/* Writes a gap and a heading in capitals, such as "HINT · Hidden single". `detail` may be NULL. */
void panel_heading(struct panel *panel, enum ink ink, const char *heading, const char *detail);
void panel_gap(struct panel *panel); /* Adds an empty line, unless it would be the first. */

/* A tag is the key, label or sample that stands to the left of an item. */
struct tag {
    const char *text;
    int width; /* The width of the tag's column. */
    enum ink ink, background;
};

void panel_item(struct panel *panel, struct tag tag, const char *format, ...) PRINTF_LIKE(3, 4);
/* Writes a short item, on the same line as the previous one if it fits, and returns its rectangle.
 * `used` counts the columns taken on that line, and starts as 0. */
struct rect panel_flow(struct panel *panel, int *used, struct tag tag, const char *label);
/* Writes a line such as "Cursor  r6c6". */
void panel_fact(struct panel *panel, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);
/* Writes a line such as "Pearls  ■■■■···· 17/25" or, for a total of 0, the count alone. */
void panel_bar(struct panel *panel, const char *label, int done, int total);
void panel_verbatim(struct panel *panel, enum ink ink, const char *lines); /* Cuts long lines. */

/* Reserves lines for the caller to draw in. They may lie outside the panel, so clip to it. */
struct rect panel_reserve(struct panel *panel, int lines);
int panel_room(const struct panel *panel); /* Counts the lines that are still free. */
/* Shortens a panel, and returns its last lines as a new panel that does not scroll. */
struct panel panel_split(struct panel *panel, int lines);

/* Returns a copy with the sheet's synonyms in place of their words. The caller frees it. */
char *reworded(const struct sheet *sheet, const char *string);
void draw_bar(struct sheet *sheet, struct rect rect, int64_t done, int64_t total);

#endif
