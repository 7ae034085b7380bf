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
    struct palette palette; /* The RGB colours for boards drawn as pictures. */
};

typedef LIST(struct word) word_list;

word_list theme_names(void); /* The default comes first. The caller frees the list. */
/* Loads a theme for a terminal with this many colours, which may be 0. An unknown name fails, and
 * leaves the default theme loaded. */
bool theme_load(struct theme *theme, const char *name, int colours, enum background background,
                struct error *error);
/* Returns the colours and attributes of text in one ink on a background of another. */
struct look theme_look(const struct theme *theme, enum ink ink, enum ink background);

#endif
