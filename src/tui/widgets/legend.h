/* legend.h: lines of a panel that say what a mark on the board means. */
#ifndef TUI_WIDGETS_LEGEND_H
#define TUI_WIDGETS_LEGEND_H

#include "puzzle/kind.h"
#include "tui/app/panel.h"
#include "views/scene.h"

void legend_flag(struct panel *panel, const struct puzzle *puzzle, enum flag flag,
                 const char *meaning);
void legend_ink(struct panel *panel, const struct puzzle *puzzle, enum ink ink,
                const char *meaning);

/* A legend writes its entries one to a line or, if `packed`, as many as fit. Set `panel` and
 * `packed`, and leave `used` zero. */
struct legend {
    struct panel *panel;
    bool packed;
    int used; /* How many columns of the last line are taken. */
};

void legend_add(struct legend *legend, struct tag tag, const char *meaning);
/* Explains each sort of mark that a hint has drawn on the scene. */
void legend_add_hint(struct legend *legend, const struct scene *scene);

#endif
