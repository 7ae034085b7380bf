/* parts.h: what the files of the character painter share. Only painter.h, layout.h, plain.h and
 * sheet.h are for use outside this folder. */
#ifndef VIEWS_CHARACTERS_PARTS_H
#define VIEWS_CHARACTERS_PARTS_H

#include "views/characters/painter.h"

/* A painter borrows all that it points to. */
struct painter {
    struct canvas canvas;
    const struct scene *scene;
    const struct layout *layout;
    struct sheet *sheet;
    struct meeting *meetings;
    bool at_cursor; /* All else has been drawn. */
};

static inline struct painter *painter_of(struct canvas *canvas)
{
    return (struct painter *)canvas;
}

/* The columns on either side of a cell's text; in the compact scale, they are between cells. */
static inline struct rect beside_text(const struct layout *layout, int cell)
{
    struct rect rect = layout_cell(layout, cell);
    int x = rect.x + (rect.width - layout->text_width) / 2 - 1;
    return (struct rect){x, layout_centre(layout, cell).y, layout->text_width + 2, 1};
}

/* flags.c encloses and tints cells. */
void paint_flag(struct canvas *canvas, int cell, enum flag flag);
void paint_corner_flags(struct painter *painter, const struct scene *scene);
void paint_selection(struct painter *painter, const struct scene *scene);
void paint_cursor(struct painter *painter, const struct scene *scene);

enum { EXITS_DOWN = 1U << NORTH | 1U << SOUTH, EXITS_ACROSS = 1U << EAST | 1U << WEST };

/* Returns the character for a line that leaves by those exits, which have a bit for each direction,
 * or "·" if there is no such character. */
static inline uint32_t stroke_shape(enum stroke stroke, unsigned exits)
{
    static const wchar_t *const shapes[] = {
        [STROKE_HEAVY] = L"·╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
        [STROKE_LIGHT] = L"·╵╶╰╷│╭├╴╯─┴╮┤┬┼",
        [STROKE_DOUBLE] = L"···╚·║╔╠·╝═╩╗╣╦╬",
        [STROKE_DOTTED] = L"·╵╶╰╷┆╭├╴╯┄┴╮┤┬┼",
    };
    return (uint32_t)shapes[stroke][exits];
}

/* grid_lines.c draws the empty board: its grid lines or its points, and its labels. */
void ruling_draw_cells(const struct layout *layout, const struct cages *cages, struct sheet *sheet);
void ruling_draw_points(const struct layout *layout, struct sheet *sheet);
/* The cursor's row and column stand out, and a row with a fault has a "!". */
void ruling_draw_labels(const struct layout *layout, const struct scene *scene,
                        struct sheet *sheet);

/* colours.c draws the player's colours. */
/* The room within the four lines of a face. */
struct rect face_rect(const struct layout *layout, int face);

void colours_paint_tints(const struct scene *scene, const struct layout *layout,
                         struct sheet *sheet); /* It follows the grid. */
void colours_paint_letter(const struct scene *scene, const struct layout *layout,
                          struct sheet *sheet, int face); /* It follows the cell's text. */

/* hint_marks.c draws a hint's marks over a board that is drawn already. */
void hint_marks_paint_region(const struct scene *scene, const struct layout *layout,
                             struct sheet *sheet);
void hint_marks_paint_digits(const struct scene *scene, const struct layout *layout,
                             struct sheet *sheet);
/* The numbers of inferences may stand outside their cells, so they are drawn last. */
void hint_marks_paint_numbers(const struct scene *scene, const struct layout *layout,
                              struct sheet *sheet);

/* notes.c fits sets of digits into a few columns. */
struct word digits_listed(value_set digits, int side); /* "1379"; above 9 there are commas. */
/* Writes the digits as a list, a range or what is missing ("1379", "2-8" or "≠46"), whichever is
 * the first to fit. The word is empty if none does. */
struct word digits_within(value_set digits, int side, int width);

/* The columns that show every note and corner mark in so many lines. On a board of up to 9 digits,
 * a list longer than `longest` is taken to be shortened, as digits_within does. */
int notes_width(struct pencil_marks notes, int side, int lines, int longest,
                enum repertoire repertoire);
/* Corner marks go at the top left, and notes in the middle: in a place of their own each, if there
 * is room, and else as a list. Letters stand in for numbers if only they fit, and a list
 * that is still too long ends in "…". */
void notes_paint(struct sheet *sheet, struct rect rect, struct pencil_marks notes, int side);
/* Tints the lit notes that have been painted there, and stars the first if there is room. */
void notes_stress_lit(struct sheet *sheet, struct rect rect);

/* overlay.c draws the constraints, over the grid lines and before the digits. */
void variant_paint(const struct scene *scene, const struct cages *cages,
                   const struct layout *layout, struct sheet *sheet);

/* A line from one cell to the next. */
struct link {
    int from, to;
    const struct constraint_look *look;
    enum flag flag;
    struct word sign;
    bool opens;   /* It is the first of its line. */
    bool crossed; /* Another passes through the same corner. */
};

/* Constraints are drawn on a sheet of the whole board, so that nothing moves as the board scrolls.
 * A glyph that is `fixed` is there to stay. Any other is backdrop, and may be drawn over. */
struct overlay {
    struct clue_canvas canvas;
    struct layout layout; /* Of the whole board. */
    struct sheet sheet;
    const struct layout *seen; /* The window, on the sheet that is shown. */
    struct sheet *screen;
    LIST(struct link) links;
    int *link_at;    /* For each glyph, the number of its link from 1; or 0. */
    unsigned *exits; /* For each cell, a bit for each direction in which a line leaves it. */
    bool *is_full;   /* For each cell, whether it has no room for another emblem. */
    bool *has_more;
};

static inline struct overlay *overlay_of(struct clue_canvas *canvas)
{
    return (struct overlay *)canvas;
}

enum ink piece_ink(const struct constraint_look *look, enum flag flag);
void overlay_tint(struct overlay *overlay, int cell, enum ink tint); /* An earlier tint stays. */
/* Writes fixed glyphs, unless they would cover others. Returns whether it wrote them. */
bool overlay_write(struct sheet *sheet, struct point at, const char *text,
                   const struct constraint_look *look, enum flag flag);

/* overlay_lines.c */
bool overlay_path(struct clue_canvas *canvas, struct piece piece, struct caption caption);
void overlay_join(struct overlay *overlay, struct piece piece); /* Joins a long ring. */
void overlay_sign_lines(struct overlay *overlay); /* It runs last, in the room that is left. */

/* overlay_captions.c */
bool overlay_edge(struct clue_canvas *canvas, struct piece piece, struct caption caption);
bool overlay_corner(struct clue_canvas *canvas, struct piece piece, int cell,
                    const int_list *digits);
bool overlay_label(struct clue_canvas *canvas, struct piece piece, struct caption caption);
bool overlay_outside(struct clue_canvas *canvas, struct piece piece, struct offset inward,
                     struct caption caption);

#endif
