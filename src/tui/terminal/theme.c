/* Reads the themes, and gives the look of each ink. */
#include "tui/terminal/terminal.h"

#include <ctype.h>
#include <string.h>

#include "base/embedded.h"
#include "views/drawing/plotter.h"

#define FOLDER "assets/themes/"

#define INK_IDENTIFIER(ink) #ink,

/* Returns the text that a section of a theme gives for an ink, or NULL. */
static const char *entry_for(const struct node *section, int ink)
{
    static const char *const identifiers[INKS] = {EACH_INK(INK_IDENTIFIER)};
    struct word name = word_format("%s", identifiers[ink] + strlen("INK_"));
    for (char *at = name.text; *at; at++)
        *at = (char)(*at == '_' ? '-' : tolower(*at));
    const struct node *node = node_find(section, name.text);
    return node ? node->text : NULL;
}

word_list theme_names(void)
{
    word_list names = {0};
    LIST_PUSH(names, word_format("default"));
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        const char *name = starts_with(file->path, FOLDER) ? file->path + strlen(FOLDER) : NULL;
        if (name && strcmp(name, "default.yaml") != 0)
            LIST_PUSH(names, word_format("%.*s", (int)strcspn(name, "."), name));
    }
    return names;
}

/* Parses a text style such as "bold 231 on 25". */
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

/* Parses a colour such as "3898f0", or "3898f0 30%" for one that lets the rest show through. */
static rgb read_colour(const char *words)
{
    char *percent;
    rgb colour = (rgb)strtoul(words, &percent, 16);
    return *percent ? colour | (rgb)(255 - strtoul(percent, NULL, 10) * 255 / 100) << 24 : colour;
}

/* Reads a theme file. Inks that it does not mention keep the styles that they had. */
static bool read_file(struct theme *theme, const char *name, int colours,
                      enum background background, struct error *error)
{
    char *path = string_format(FOLDER "%s.yaml", name);
    const struct embedded_file *file = embedded_find(path);
    free(path);
    if (!file)
        return fail(error, "there is no theme called \"%s\"", name);
    struct node *root = tree_parse(file->path, file->bytes, file->size, error);
    const struct node *general = node_find(root, colours >= 256 ? "rich"
                                                 : colours >= 8 ? "basic"
                                                                : "mono");
    const struct node *fitted =
        colours >= 256 ? node_find(root, background_name(background)) : NULL;
    const struct node *pixels =
        node_find(root, background == BACKGROUND_LIGHT ? "light-pixels" : "dark-pixels");
    for (int ink = 0; ink < INKS; ink++) {
        const char *look = entry_for(fitted, ink), *colour = entry_for(pixels, ink);
        if (look || (look = entry_for(general, ink)))
            theme->looks[ink] = read_look(look);
        if (colour)
            theme->palette.colours[ink] = read_colour(colour);
    }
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
    /* A background tint is also the foreground of the block characters at a shape's edge. */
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
