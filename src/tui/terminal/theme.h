/* theme.h: how each ink looks on a terminal, from assets/themes. A theme owns nothing. */
#ifndef TUI_TERMINAL_THEME_H
#define TUI_TERMINAL_THEME_H

#include "base/memory.h"
#include "game/storage/settings.h"
#include "views/ink.h"

enum { DEFAULT_COLOUR = -1 };

struct look {
    short foreground, background;
    bool bold, dim, underline, reverse;
};

struct theme {
    struct look looks[INKS];
};

typedef LIST(struct word) word_list;

word_list theme_names(void); /* The default first. The caller frees the list. */
/* For a terminal with so many colours, perhaps 0. An unknown name fails, and gives the default. */
bool theme_load(struct theme *theme, const char *name, int colours, enum background background,
                struct error *error);
/* An ink over a background. */
struct look theme_look(const struct theme *theme, enum ink ink, enum ink background);

#endif
