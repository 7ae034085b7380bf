#include "tui/terminal/theme.h"

#include <string.h>

#include "base/embedded.h"
#include "formats/yaml/tree.h"
#include "views/drawing/plotter.h"

#define FOLDER "assets/themes/"

static const char *const ink_names[INKS] = {
    [INK_PLAIN] = "plain",
    [INK_NONE] = "none",
    [INK_PAPER] = "paper",
    [INK_BLACK] = "black",
    [INK_WHITE] = "white",
    [INK_GRID] = "grid",
    [INK_FAINT_GRID] = "faint-grid",
    [INK_BORDER] = "border",
    [INK_WALL] = "wall",
    [INK_CLUE] = "clue",
    [INK_SETTLED] = "settled",
    [INK_NOTE] = "note",
    [INK_LIT_NOTE] = "lit-note",
    [INK_CORNER_MARK] = "corner",
    [INK_COLOUR_LETTER] = "colour-letter",
    [INK_GRAIN] = "grain",
    [INK_BRACKET] = "bracket",
    [INK_CLUE_HALF] = "clue-half",
    [INK_MARK_HALF] = "mark-half",
    [INK_SIGN] = "sign",
    [INK_GREY] = "grey",
    [INK_RED] = "red",
    [INK_ORANGE] = "orange",
    [INK_YELLOW] = "yellow",
    [INK_GREEN] = "green",
    [INK_TEAL] = "teal",
    [INK_BLUE] = "blue",
    [INK_PURPLE] = "purple",
    [INK_PINK] = "pink",
    [INK_SPARE] = "spare",
    [INK_MORE] = "more",
    [INK_MARK] = "mark",
    [INK_FOCUS] = "focus",
    [INK_TRIAL] = "trial",
    [INK_HINT] = "hint",
    [INK_STEP] = "step",
    [INK_WRONG] = "wrong",
    [INK_SHARED] = "shared",
    [INK_INTENDED] = "intended",
    [INK_FIRST] = "first",
    [INK_SECOND] = "second",
    [INK_STRIPE] = "stripe",
    [INK_SHADE] = "shade",
    [INK_TRIAL_SHADE] = "trial-shade",
    [INK_LINK] = "link",
    [INK_REGION] = "region",
    [INK_STRUCK] = "struck",
    [INK_TWIN] = "twin",
    [INK_LIT] = "lit",
    [INK_AREA] = "area",
    [INK_SUPPORT] = "support",
    [INK_TARGET] = "target",
    [INK_FAULT] = "fault",
    [INK_CHOSEN] = "chosen",
    [INK_CURSOR] = "cursor",
    [INK_ACTIVE] = "active",
    [INK_SELECTED] = "selected",
    [INK_TINT] = "tint",
    [INK_GREY_TINT] = "grey-tint",
    [INK_RED_TINT] = "red-tint",
    [INK_ORANGE_TINT] = "orange-tint",
    [INK_YELLOW_TINT] = "yellow-tint",
    [INK_GREEN_TINT] = "green-tint",
    [INK_TEAL_TINT] = "teal-tint",
    [INK_BLUE_TINT] = "blue-tint",
    [INK_PURPLE_TINT] = "purple-tint",
    [INK_PINK_TINT] = "pink-tint",
    [INK_TUBE] = "tube",
    [INK_BULB] = "bulb",
    [INK_COLOUR_1] = "colour-1",
    [INK_COLOUR_2] = "colour-2",
    [INK_COLOUR_3] = "colour-3",
    [INK_COLOUR_4] = "colour-4",
    [INK_COLOUR_5] = "colour-5",
    [INK_COLOUR_6] = "colour-6",
    [INK_FAINT] = "faint",
    [INK_HEADING] = "heading",
    [INK_KEY] = "key",
    [INK_GOOD] = "good",
    [INK_WARNING] = "warning",
    [INK_BAD] = "bad",
    [INK_BAND_1] = "band-1",
    [INK_BAND_2] = "band-2",
    [INK_BAND_3] = "band-3",
    [INK_BAND_4] = "band-4",
    [INK_BAND_5] = "band-5",
    [INK_BAND_6] = "band-6",
};

word_list theme_names(void)
{
    word_list names = {0};
    LIST_PUSH(names, word_format("default"));
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        if (!starts_with(file->path, FOLDER))
            continue;
        const char *name = file->path + strlen(FOLDER);
        if (strcmp(name, "default.yaml") != 0)
            LIST_PUSH(names, word_format("%.*s", (int)strcspn(name, "."), name));
    }
    return names;
}

/* Parses a look such as "bold 231 on 25". */
static struct look read_look(const char *words)
{
    struct look look = {
        .foreground = DEFAULT_COLOUR,
        .background = DEFAULT_COLOUR,
        .bold = strstr(words, "bold"),
        .dim = strstr(words, "dim"),
        .underline = strstr(words, "underline"),
        .reverse = strstr(words, "reverse"),
    };
    const char *on = strstr(words, "on "), *number = strpbrk(words, "0123456789");
    if (number && (!on || number < on))
        look.foreground = (short)strtol(number, NULL, 10);
    if (on)
        look.background = (short)strtol(on + strlen("on "), NULL, 10);
    return look;
}

static void read_section(struct theme *theme, const struct node *section)
{
    for (int ink = 0; ink < INKS; ink++) {
        const struct node *node = node_find(section, ink_names[ink]);
        if (node && node->text)
            theme->looks[ink] = read_look(node->text);
    }
}

/* Reads colours such as "3898f0", or "3898f0 30%" for one that lets the rest show through. */
static void read_palette(struct palette *palette, const struct node *section)
{
    for (int ink = 0; ink < INKS; ink++) {
        const struct node *node = node_find(section, ink_names[ink]);
        if (!node || !node->text)
            continue;
        char *percent;
        palette->colours[ink] = (rgb)strtoul(node->text, &percent, 16);
        if (*percent)
            palette->colours[ink] |= (rgb)(255 - strtoul(percent, NULL, 10) * 255 / 100) << 24;
    }
}

/* Reads a theme file. Inks that it does not mention keep the looks that they had. */
static bool read_file(struct theme *theme, const char *name, int colours,
                      enum background background, struct error *error)
{
    char *path = string_format(FOLDER "%s.yaml", name);
    const struct embedded_file *file = embedded_find(path);
    free(path);
    if (!file)
        return fail(error, "there is no theme called \"%s\"", name);
    struct node *root = tree_parse(file->path, file->bytes, file->size, error);
    read_section(theme, node_find(root, colours >= 256 ? "rich" : colours >= 8 ? "basic" : "mono"));
    if (colours >= 256)
        read_section(theme, node_find(root, background_name(background)));
    read_palette(&theme->palette,
                 node_find(root, background == BACKGROUND_LIGHT ? "light-pixels" : "dark-pixels"));
    bool read = root != NULL;
    tree_free(root);
    return read;
}

bool theme_load(struct theme *theme, const char *name, int colours, enum background background,
                struct error *error)
{
    for (int ink = 0; ink < INKS; ink++)
        theme->looks[ink] = read_look("");
    theme->palette = paper_palette;
    return read_file(theme, "default", colours, background, error) &&
           (strcmp(name, "default") == 0 || read_file(theme, name, colours, background, error));
}

struct look theme_look(const struct theme *theme, enum ink ink, enum ink background)
{
    struct look look = theme->looks[ink], under = theme->looks[background];
    /* A tint is used as an ink for the block characters at the edge of a shape. */
    if (ink_is_tint(ink) || ink == INK_CURSOR)
        return (struct look){.foreground = look.background, .background = under.background};
    if (under.background != DEFAULT_COLOUR)
        look.background = under.background;
    bool keeps_colour = ink_is_tint(background) ? look.foreground != DEFAULT_COLOUR
                                                : ink == INK_GRAIN && background == INK_SHADE;
    /* The player's digits, and a line's letter, would be faint on a shape in their own colours. */
    if (background >= INK_TINT && background <= INK_BULB &&
        (ink == INK_NOTE || ink == INK_MARK || ink + INK_TINT == background + INK_SIGN))
        keeps_colour = false;
    if (under.foreground != DEFAULT_COLOUR && !keeps_colour)
        look.foreground = under.foreground;
    look.bold |= under.bold;
    look.underline |= under.underline;
    look.reverse |= under.reverse;
    look.dim &= !under.reverse && under.foreground == DEFAULT_COLOUR;
    return look;
}
