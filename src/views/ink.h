/* ink.h: inks, which name the role of each thing that is drawn, such as a clue or a note. Each
 * canvas decides how an ink looks, and the terminal asks its theme. */
#ifndef VIEWS_INK_H
#define VIEWS_INK_H

#include <stdbool.h>
#include <stdint.h>

/* This list makes both the enum and the names that themes use: INK_LIT_NOTE is "lit-note". */
#define EACH_INK(INK)                                                                       \
    INK(INK_PLAIN)                                                                          \
                                                                                            \
    /* The board. */                                                                        \
    INK(INK_NONE)  /* A plotter fills nothing with it. */                                   \
    INK(INK_PAPER) /* The bare board. */                                                    \
    INK(INK_BLACK) /* A black dot or pearl is black on any paper, and a white one white. */ \
    INK(INK_WHITE)                                                                          \
    INK(INK_GRID)                                                                           \
    INK(INK_FAINT_GRID)                                                                     \
    INK(INK_BORDER)                                                                         \
    INK(INK_WALL) /* The outline of a cage, in characters. */                               \
    INK(INK_CLUE)                                                                           \
    INK(INK_SETTLED) /* A clue that asks nothing more of the player. */                     \
    INK(INK_NOTE)                                                                           \
    INK(INK_LIT_NOTE)                                                                       \
    INK(INK_CORNER_MARK)                                                                    \
    INK(INK_COLOUR_LETTER)                                                                  \
    INK(INK_GRAIN) /* The pattern in a shaded cell. */                                      \
    INK(INK_BRACKET)                                                                        \
    INK(INK_CLUE_HALF) /* The second half of a pair. */                                     \
    INK(INK_MARK_HALF)                                                                      \
                                                                                            \
    /* Constraints, in the order of enum hue. */                                            \
    INK(INK_SIGN)                                                                           \
    INK(INK_GREY)                                                                           \
    INK(INK_RED)                                                                            \
    INK(INK_ORANGE)                                                                         \
    INK(INK_YELLOW)                                                                         \
    INK(INK_GREEN)                                                                          \
    INK(INK_TEAL)                                                                           \
    INK(INK_BLUE)                                                                           \
    INK(INK_PURPLE)                                                                         \
    INK(INK_PINK)                                                                           \
    INK(INK_SPARE) /* A constraint that the puzzle could do without. */                     \
    INK(INK_MORE)  /* The sign that a cell has more clues than fit in it. */                \
                                                                                            \
    /* Marks. */                                                                            \
    INK(INK_MARK)                                                                           \
    INK(INK_FOCUS) /* The line that the cursor is on. */                                    \
    INK(INK_TRIAL)                                                                          \
    INK(INK_HINT) /* What a hint is about to write. */                                      \
    INK(INK_STEP) /* The number of an inference. */                                         \
    INK(INK_WRONG)                                                                          \
    INK(INK_SHARED)   /* A mark that every solution has. */                                 \
    INK(INK_INTENDED) /* A mark of the setter's solution. */                                \
    INK(INK_FIRST)    /* A mark that solution A has and B lacks. */                         \
    INK(INK_SECOND)   /* A mark that solution B has and A lacks. */                         \
                                                                                            \
    /* Tints, which lie under a whole cell. */                                              \
    INK(INK_STRIPE) /* Tells rows apart where no grid line does. */                         \
    INK(INK_SHADE)                                                                          \
    INK(INK_TRIAL_SHADE)                                                                    \
    INK(INK_LINK)   /* Stands for a ring or a line that a compact board has no room for. */ \
    INK(INK_REGION) /* What a hint speaks of as a whole. */                                 \
    INK(INK_STRUCK) /* A note that a hint removes. */                                       \
    INK(INK_TWIN)                                                                           \
    INK(INK_LIT) /* The number that the player has highlighted. */                          \
    INK(INK_AREA)                                                                           \
    INK(INK_SUPPORT)                                                                        \
    INK(INK_TARGET)                                                                         \
    INK(INK_FAULT)                                                                          \
    INK(INK_CHOSEN) /* A selected cell. */                                                  \
    INK(INK_CURSOR)                                                                         \
    INK(INK_ACTIVE)   /* The half of a pair that keys go to. */                             \
    INK(INK_SELECTED) /* The line of a menu. */                                             \
                                                                                            \
    /* Tints: backgrounds that leave an ink its colour. The first follow enum hue. */       \
    INK(INK_TINT)                                                                           \
    INK(INK_GREY_TINT)                                                                      \
    INK(INK_RED_TINT)                                                                       \
    INK(INK_ORANGE_TINT)                                                                    \
    INK(INK_YELLOW_TINT)                                                                    \
    INK(INK_GREEN_TINT)                                                                     \
    INK(INK_TEAL_TINT)                                                                      \
    INK(INK_BLUE_TINT)                                                                      \
    INK(INK_PURPLE_TINT)                                                                    \
    INK(INK_PINK_TINT)                                                                      \
    INK(INK_TUBE) /* A thermometer's stem on the text board: fainter than its bulb. */      \
    INK(INK_BULB)                                                                           \
    INK(INK_COLOUR_1) /* The colours that the player paints cells with. */                  \
    INK(INK_COLOUR_2)                                                                       \
    INK(INK_COLOUR_3)                                                                       \
    INK(INK_COLOUR_4)                                                                       \
    INK(INK_COLOUR_5)                                                                       \
    INK(INK_COLOUR_6)                                                                       \
                                                                                            \
    /* Text around the board. */                                                            \
    INK(INK_FAINT)                                                                          \
    INK(INK_HEADING)                                                                        \
    INK(INK_KEY)                                                                            \
    INK(INK_GOOD)                                                                           \
    INK(INK_WARNING)                                                                        \
    INK(INK_BAD)                                                                            \
                                                                                            \
    /* The mex table, by how many binary digits a number has. */                            \
    INK(INK_BAND_1)                                                                         \
    INK(INK_BAND_2)                                                                         \
    INK(INK_BAND_3)                                                                         \
    INK(INK_BAND_4)                                                                         \
    INK(INK_BAND_5)                                                                         \
    INK(INK_BAND_6)

#define INK_ENUMERATOR(ink) ink,
enum ink { EACH_INK(INK_ENUMERATOR) };
enum { INKS = INK_BAND_6 + 1, BANDS = INKS - INK_BAND_1 };

/* A colour as 0xTTRRGGBB, where TT is the transparency, so that 0 there is opaque. */
typedef uint32_t rgb;

/* Returns the colour that lies a share of the way, from 0 to 1, between two opaque colours. */
static inline rgb rgb_mix(rgb from, rgb to, double share)
{
    rgb mixed = 0, part = (rgb)(share * 256);
    for (rgb channel = 0xff; channel <= 0xff0000; channel <<= 8)
        mixed |= ((from & channel) * (256 - part) + (to & channel) * part) / 256 & channel;
    return mixed;
}

/* The colours of the inks on paper, or in the pixels of one theme. */
struct palette {
    rgb colours[INKS];
};

static inline bool ink_is_tint(enum ink ink)
{
    return ink >= INK_TINT && ink <= INK_COLOUR_6;
}

/* A reason to draw attention to a cell. If two apply, the later in this list is shown. */
enum flag {
    FLAG_NONE,
    FLAG_TWIN,      /* The cell has the same number as the cursor's. */
    FLAG_LIT,       /* The cell has the highlighted number. */
    FLAG_AREA,      /* Where a hint says to look. */
    FLAG_EXCLUDED,  /* A hint's value cannot go here. */
    FLAG_SUPPORT,   /* A hint reasons from this cell. */
    FLAG_TARGET,    /* A hint puts a mark in this cell. */
    FLAG_DIFFERS,   /* Two solutions differ here. */
    FLAG_REDUNDANT, /* The puzzle is unique without this clue. */
    FLAG_SUGGESTED, /* The editor proposes this clue. */
    FLAG_FAULT,     /* A broken rule, a wrong mark, or a clue at odds with others or the answer. */
};

/* How a flag is framed in pixels: not at all, round each cell, at its corners, or round all. */
enum frame_style { FRAME_NONE, FRAME_EACH, FRAME_CORNERS, FRAME_ALL };

struct flag_look {
    enum ink background;
    const char *brackets; /* On a board in characters, the two that enclose the cell's text. */
    enum ink ink;         /* On a board in pixels, the ink of the flag's frame or symbol. */
    enum frame_style frame;
    const char *sign;
};
extern const struct flag_look flag_looks[FLAG_FAULT + 1];

#endif
