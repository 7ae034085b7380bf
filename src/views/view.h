/* view.h: how each kind is drawn, and the table of views. Views are constants. */
#ifndef VIEWS_VIEW_H
#define VIEWS_VIEW_H

#include "views/scene.h"

/* How far a player has got, in whatever the kind counts. */
struct completion {
    const char *noun; /* "Pearls" */
    int done, total;
};

struct view {
    const struct kind *kind;
    void (*draw_cell)(const struct scene *scene, struct canvas *canvas, int cell);
    int (*text_width)(const struct scene *scene); /* Counts the characters of the widest cell. */
    enum grid_style grid;
    bool inks_show_plainly; /* A mark's shape already shows its role, so its cells need no flag. */
    bool has_rings;         /* Parentheses mark unshaded cells, so hints need other brackets. */

    void (*draw_edge)(const struct scene *scene, struct canvas *canvas, int edge); /* Optional. */
    /* Returns three characters that show a mark in that ink, for a legend. */
    const char *(*sample)(enum ink ink);
    /* For a kind with two values: how a hint draws each of them, for a legend. */
    const char *proved_samples[2], *supposed_samples[2], *ground_samples[2];

    const struct synonym *pixel_synonyms; /* Optional; ended by an entry with no word. */

    /* Highlights what is related to the cursor's cell, such as equal digits or its line. */
    void (*highlight)(struct scene *scene);
    struct completion (*completion)(const struct puzzle *puzzle, const slot_value *marks);
    /* Optional. Says whether a mark that all solutions share is too obvious to draw. */
    bool (*goes_unsaid)(const struct puzzle *puzzle, const slot_value *shared, int slot);
    /* Optional. Describes which lines round a cell all solutions share, and which are open. */
    void (*spell_shared)(const struct puzzle *puzzle, const slot_value *shared, int cell,
                         struct text *out);
    /* Optional. Returns the far end of the line that passes through a point, or NOWHERE. */
    int (*far_end)(const struct puzzle *puzzle, const slot_value *marks, int point);
};

extern const struct view sudoku_view, hitori_view, masyu_view, slitherlink_view, latin_view,
    graeco_view, mex_view;

static inline int number_width(int64_t number)
{
    return character_count(word_number(number).text);
}

const struct view *view_of(const struct kind *kind);
/* Returns the label of a row or column: "3" or, if `lettered`, "r3", which cannot be mistaken for
 * an outside clue. */
struct word axis_label(const struct puzzle *puzzle, bool of_row, int index, bool lettered);
void scene_draw(const struct scene *scene, struct canvas *canvas);

#endif
