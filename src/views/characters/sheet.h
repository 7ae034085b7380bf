/* sheet.h: a rectangle of characters, each with its ink. Boards and whole screens are drawn on one,
 * and it then goes to the terminal or into plain text. Where the terminal can show
 * pictures, some of the characters may give way to pixels. A sheet owns its glyphs and pixels. */
#ifndef VIEWS_CHARACTERS_SHEET_H
#define VIEWS_CHARACTERS_SHEET_H

#include "views/canvas.h"
#include "views/rect.h"

/* The code of a glyph that shows the sheet's pixels. No text has it, since it is beyond Unicode. */
enum { PICTURE_CODE = 0x110000 };

/* A glyph's priority on a board. Only a glyph of the same or a higher rank may overwrite it. */
enum glyph_rank {
    RANK_NONE,
    RANK_GRID,
    RANK_WALL,   /* The border of a box or a cage. */
    RANK_STROKE, /* A thin line or a ring. */
    RANK_BRACKET,
    RANK_NOTE,
    RANK_REMARK, /* A note that keeps a background of its own. */
    RANK_SIGN,
    RANK_MARK,
};

struct glyph {
    uint32_t code;   /* 0 in the second column of a wide character. */
    uint32_t accent; /* A combining character, or 0. */
    enum ink ink, background;
    enum glyph_rank rank;
};

/* The set of characters that can be shown. Others get substitutes from the table in sheet.c. */
enum repertoire { REPERTOIRE_UNICODE, REPERTOIRE_ASCII, REPERTOIRE_CONSOLE };

/* Chooses the repertoire by the locale and, for output to a terminal, by TERM. */
enum repertoire repertoire_in_use(bool on_terminal);
/* Adds a string of valid UTF-8, with substitutes for the characters that cannot be shown. */
void repertoire_spell(enum repertoire repertoire, const char *string, struct text *out);

struct sheet {
    int width, height;
    enum repertoire repertoire;
    int colours; /* How many colours the terminal has; 0 for plain text. */
    struct rect clip;
    struct glyph *glyphs;
    struct glyph outside;   /* A dummy glyph that receives writes outside the clip. */
    struct point character; /* A character's size in pixels, or zero if pictures cannot be shown. */
    uint32_t backdrop;      /* The terminal's background colour as 0xRRGGBB, or a guess at it. */
    const struct synonym *synonyms; /* Words to replace in text beside a picture; or NULL. */
    const struct palette *palette;  /* What pictures are painted with. It is borrowed. */
    uint32_t *pixels;               /* For the whole sheet. It is NULL until a picture is added. */
};

static inline bool sheet_takes_pixels(const struct sheet *sheet)
{
    return sheet->character.x > 0;
}

struct sheet sheet_new(int width, int height, enum repertoire repertoire); /* Blank. */
void sheet_free(struct sheet *sheet);

/* Confines drawing to a rectangle, and returns the previous one so that it can be restored. */
struct rect sheet_clip(struct sheet *sheet, struct rect rect);
struct glyph *sheet_at(struct sheet *sheet, int x, int y);

/* Putting, filling and writing leave the background as it is. */
void sheet_put(struct sheet *sheet, int x, int y, uint32_t code, enum ink ink);
void sheet_fill(struct sheet *sheet, struct rect rect, uint32_t code, enum ink ink);
/* Writes any string safely, cut short with "…" to fit `width`. Returns the x after it. */
int sheet_write_within(struct sheet *sheet, int x, int y, int width, const char *string,
                       enum ink ink);
int sheet_write(struct sheet *sheet, int x, int y, const char *string, enum ink ink);
void sheet_set_background(struct sheet *sheet, struct rect rect, enum ink background);

/* These put characters of one column each, wherever nothing of a higher rank is in the way. */
void sheet_claim(struct sheet *sheet, struct point at, uint32_t code, enum ink ink,
                 enum glyph_rank rank);
void sheet_claim_rect(struct sheet *sheet, struct rect rect, uint32_t code, enum ink ink,
                      enum glyph_rank rank);
void sheet_claim_text(struct sheet *sheet, struct point at, const char *text, enum ink ink,
                      enum glyph_rank rank);
enum glyph_rank sheet_top_rank(struct sheet *sheet, struct rect line);

/* Says whether clue shapes can be drawn, which needs blocks, braille and enough colours. */
static inline bool sheet_shows_shapes(const struct sheet *sheet)
{
    return sheet->repertoire == REPERTOIRE_UNICODE && sheet->colours >= 256;
}

/* Gives a rectangle within the sheet over to pixels, and returns them for the caller to paint.
 * Characters that are drawn there later, such as a dialog's, cover the picture. */
struct picture sheet_add_picture(struct sheet *sheet, struct rect rect);
struct picture sheet_picture(const struct sheet *sheet, struct rect rect); /* Once it is added. */
/* Counts the consecutive characters that show pixels, from x, y rightwards. */
int sheet_picture_run(const struct sheet *sheet, int x, int y);

int sheet_measure(const struct sheet *sheet, const char *string); /* In columns. */
/* How many bytes of a printable string fit in so many columns. */
size_t sheet_fit(const struct sheet *sheet, const char *string, int width);
/* Returns how many bytes of a printable string go on one line, when wrapped by line_break. */
size_t sheet_break(const struct sheet *sheet, const char *string, int width);
/* Adds the sheet to a text, line by line, without the spaces at their ends. */
void sheet_spell(const struct sheet *sheet, struct text *out);

#endif
