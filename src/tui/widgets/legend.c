#include "tui/widgets/legend.h"

#include "puzzle/names.h"
#include "views/characters/painter.h"
#include "views/drawing/figure.h"

enum { LEGEND_WIDTH = 5 };

static struct sample sample_flag(const struct sheet *sheet, const struct puzzle *puzzle,
                                 enum flag flag)
{
    if (sheet_takes_pixels(sheet))
        return figure_flag_key(flag);
    return (struct sample){flag_sample(puzzle, flag, " "), INK_BRACKET,
                           flag_looks[flag].background};
}

/* Returns a mark's legend symbol. `characters` is how a board drawn as text shows that mark. */
static struct sample sample_mark(const struct sheet *sheet, const struct puzzle *puzzle,
                                 slot_value value, enum ink ink, const char *characters)
{
    if (sheet_takes_pixels(sheet) && !kind_takes_numbers(puzzle->kind))
        return figure_mark_key(puzzle, value, ink);
    return (struct sample){word_format("%s", characters), ink, INK_PLAIN};
}

static void add_sample(struct legend *legend, struct sample sample, const char *meaning)
{
    legend_add(legend, (struct tag){sample.text.text, 0, sample.ink, sample.background}, meaning);
}

void legend_flag(struct panel *panel, const struct puzzle *puzzle, enum flag flag,
                 const char *meaning)
{
    add_sample(&(struct legend){.panel = panel}, sample_flag(panel->sheet, puzzle, flag), meaning);
}

void legend_ink(struct panel *panel, const struct puzzle *puzzle, enum ink ink, const char *meaning)
{
    add_sample(&(struct legend){.panel = panel},
               sample_mark(panel->sheet, puzzle, 1, ink, view_of(puzzle->kind)->sample(ink)),
               meaning);
}

void legend_add(struct legend *legend, struct tag tag, const char *meaning)
{
    tag.width = MAX(sheet_measure(legend->panel->sheet, tag.text) + 1, LEGEND_WIDTH);
    if (legend->packed)
        panel_flow(legend->panel, &legend->used, tag, meaning);
    else
        panel_item(legend->panel, tag, "%s", meaning);
}

/* Says whether some cell or edge has a mark of this ink and value. UNSET matches any value. */
static bool has_mark(const struct scene *scene, slot_value value, enum ink ink)
{
    for (int slot = 0, slots = puzzle_slots(scene->puzzle); slot < slots; slot++)
        if (scene->inks[slot] == ink && (value == UNSET || scene->marks[slot] == value))
            return true;
    return false;
}

static void add_flag(struct legend *legend, const struct scene *scene, enum flag flag,
                     const char *meaning)
{
    for (int cell = 0; cell < puzzle_cells(scene->puzzle); cell++) {
        if (scene->flags[cell] == flag) {
            add_sample(legend, sample_flag(legend->panel->sheet, scene->puzzle, flag), meaning);
            return;
        }
    }
}

/* Adds legend entries for a hint's candidates, each with a digit that the board shows that way. */
static void add_hint_marks(struct legend *legend, const struct scene *scene)
{
    static const struct {
        const char *meaning;
        struct sample in_pixels;
    } entries[HINT_MARKS] = {
        [HINT_MARK_SUPPOSED] = {"supposed", {{"●"}, .ink = INK_TRIAL}},
        [HINT_MARK_LOST] = {"supposed not", {{"○"}, .ink = INK_TRIAL}},
        [HINT_MARK_REMOVED] = {"to remove", {{"/"}, .ink = INK_WRONG}},
        [HINT_MARK_PATTERN] = {"the pattern", {{"■"}, .ink = INK_WARNING}},
    };
    for (enum hint_mark hint_mark = 0; hint_mark < HINT_MARKS; hint_mark++) {
        const struct hint_mark_look *look = &hint_mark_looks[hint_mark];
        value_set digits = 0;
        for (int slot = 0, slots = puzzle_slots(scene->puzzle); slot < slots && !digits; slot++)
            if (scene->marks[slot] == UNSET)
                digits = hint_mark_digits(scene->hint_marks[slot], hint_mark);
        if (!digits)
            continue;
        struct sample sample = {
            word_format("%s%d%s", look->before, (int)value_set_first(digits), look->after),
            look->ink, look->background};
        add_sample(legend,
                   sheet_takes_pixels(legend->panel->sheet) ? entries[hint_mark].in_pixels : sample,
                   entries[hint_mark].meaning);
    }
}

/* Adds an entry such as "proved shaded" for each value that the scene has in this ink. */
static void add_marks(struct legend *legend, const struct scene *scene, enum ink ink,
                      const char *const samples[2], const char *status)
{
    for (slot_value value = 1; value >= 0; value--)
        if (samples[value] && has_mark(scene, value, ink))
            add_sample(legend,
                       sample_mark(legend->panel->sheet, scene->puzzle, value, ink, samples[value]),
                       word_format("%s %s", status, value_name(scene->puzzle, value).text).text);
}

void legend_add_hint(struct legend *legend, const struct scene *scene)
{
    const struct view *view = view_of(scene->puzzle->kind);
    add_marks(legend, scene, INK_TRIAL, view->supposed_samples, "supposed");
    add_hint_marks(legend, scene);
    if (scene->chain.count > 0 && sheet_takes_pixels(legend->panel->sheet))
        legend_add(legend, (struct tag){"→", 0, INK_TRIAL, INK_PLAIN}, "leads to");
    if (scene->numbered)
        legend_add(legend, (struct tag){"1", 0, INK_STEP, INK_PLAIN}, "step");
    add_marks(legend, scene, INK_HINT, view->proved_samples, "proved");
    add_marks(legend, scene, INK_FOCUS, view->ground_samples, "used");
    add_flag(legend, scene, FLAG_AREA, "look here");
    add_flag(legend, scene, FLAG_SUPPORT, "it rests on this");
    add_flag(legend, scene, FLAG_EXCLUDED, "ruled out");
    /* The entry for a proved mark also explains the brackets round it. */
    if (!view->proved_samples[0] || !has_mark(scene, UNSET, INK_HINT))
        add_flag(legend, scene, FLAG_TARGET,
                 view->proved_samples[0] ? "supposed first" : "it decides this");
    add_flag(legend, scene, FLAG_FAULT, "it breaks here");
    if (scene->region.count > 0)
        legend_add(legend, (struct tag){"  ", 0, INK_PLAIN, INK_REGION}, "the region");
    if (puzzle_parts(scene->puzzle) > 1 && scene->spotlights[SPOTLIGHT_ALL].any) {
        const struct geometry *geometry = scene->puzzle->kind->geometry;
        struct word letters = word_format("%c/%c", geometry->letter(scene->puzzle->size, 0),
                                          geometry->letter(scene->puzzle->size, 1));
        legend_add(legend, (struct tag){letters.text, .ink = INK_PLAIN}, "a cell's two digits");
    }
    if (has_mark(scene, 1, INK_SETTLED))
        legend_add(legend, (struct tag){"──", 0, INK_SETTLED, INK_PLAIN}, "other line");
    if (scene->sides.count > 0) {
        bool lettered = scene->sides.items[0].side >= SIDE_A;
        legend_add(legend, (struct tag){lettered ? "A B" : "in", 0, INK_KEY, INK_PLAIN},
                   lettered ? "the walk, on either side" : "the walk, in or out");
    }
}
