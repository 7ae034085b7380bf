/* settings.h: what config.yaml holds. Themes, actions and keys are only names here: the screens
 * know what they mean. Settings own their list of keys. */
#ifndef GAME_STORAGE_SETTINGS_H
#define GAME_STORAGE_SETTINGS_H

#include "game/play/game.h"
#include "game/storage/store.h"

enum validation { VALIDATION_OFF, VALIDATION_RULES, VALIDATION_SOLVER, VALIDATION_MISTAKES };
enum { VALIDATIONS = VALIDATION_MISTAKES + 1 };

enum background { BACKGROUND_AUTO, BACKGROUND_DARK, BACKGROUND_LIGHT };
enum { BACKGROUNDS = BACKGROUND_LIGHT + 1 };

enum board_style { BOARD_AUTO, BOARD_PIXELS, BOARD_CHARACTERS };
enum { BOARD_STYLES = BOARD_CHARACTERS + 1 };

/* One key bound to one action. `undo: [u, z]` in the file gives two of these. */
struct key_setting {
    struct word action, key;
    int line;
};

struct settings {
    struct word theme;
    enum background background;
    enum board_style board;
    enum validation validation;
    struct assists assists;
    bool highlight; /* Highlight the cursor's digit, its duplicates or its line. */
    bool letters;   /* Show 10 as A, 11 as B, and so on. */
    bool show_clock;
    bool mouse;
    LIST(struct key_setting) keys;
};

enum setting_id {
    SETTING_THEME,
    SETTING_BACKGROUND,
    SETTING_VALIDATION,
    SETTING_BOARD,
    FIRST_SWITCH, /* The settings from here on are either on or off. */
    SETTINGS = FIRST_SWITCH + 6,
};

/* There is a row for each setting, in the order of the screen, and a last one for the keys. */
extern const struct setting_row {
    const char *key; /* Its name in the file. */
    const char *label, *help;
    size_t offset;            /* Where the value is in struct settings. */
    const char *const *names; /* The values of a setting that is an enum, as the file has them. */
    int count;
} setting_rows[SETTINGS + 1];

/* Returns the value as the file has it: "dark", "true". It may be borrowed from the settings. */
const char *setting_text(const struct settings *settings, enum setting_id setting);
/* Steps a setting other than the theme to its next (1) or previous (-1) value. */
void setting_turn(struct settings *settings, enum setting_id setting, int way);

const char *validation_label(enum validation validation); /* For people: "rules only". */
const char *background_name(enum background background);  /* auto, dark, light */

/* Loads config.yaml. Missing or bad values get their defaults; `notice` reports one bad value. */
struct settings settings_load(const struct folders *folders, struct error *notice);
/* Reads settings from a parsed file, which may be NULL. The notice has the line but not the
 * file. */
struct settings settings_read(const struct node *root, struct error *notice);
/* Rewrites only the lines whose values differ, so that comments and `keys:` stay as they are. */
bool settings_save(const struct folders *folders, const struct settings *settings,
                   struct error *error);
void settings_free(struct settings *settings);

#endif
