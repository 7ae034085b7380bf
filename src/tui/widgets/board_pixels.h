/* board_pixels.h: the board on a terminal that shows pictures. Screens
 * go through board.h, which comes here if the sheet can take pixels. */
#ifndef TUI_WIDGETS_BOARD_PIXELS_H
#define TUI_WIDGETS_BOARD_PIXELS_H

#include "tui/widgets/board.h"
#include "views/drawing/figure.h"

/* Adds a picture in the terminal's own background colour. The caller closes the plotter. */
struct plotter *sheet_open_plotter(struct sheet *sheet, struct rect rect);

void board_pixels_draw(struct board *board, const struct scene *scene, struct frame *frame);
void board_pixels_preview(const struct scene *scene, struct panel *panel, int most_lines);
struct hit board_pixels_hit(const struct board *board, struct point pixel);

/* Scrolls the board's window, after a change of size, to show the cursor or the hint. */
struct window board_choose_window(const struct board *board, const struct scene *scene,
                                  struct size shown);

#endif
