/* ink.h: what a thing on the screen or the page is. Each canvas decides how that looks, and the
 * terminal asks its theme. */
#ifndef VIEWS_INK_H
#define VIEWS_INK_H

#include <stdbool.h>
#include <stdint.h>

enum ink {
    INK_PLAIN,

    /* The board. */
    INK_NONE,  /* A plotter fills nothing with it. */
    INK_PAPER, /* The bare board. */
    INK_BLACK, /* A black dot or pearl is black on any paper, and a white one white. */
    INK_WHITE,
    INK_GRID,
    INK_FAINT_GRID,
    INK_BORDER,
    INK_WALL, /* The outline of a cage, in characters. */
    INK_CLUE,
    INK_SETTLED, /* A clue that asks nothing more of the player. */
    INK_NOTE,
    INK_LIT_NOTE,
    INK_CORNER_MARK,
    INK_COLOUR_LETTER,
    INK_GRAIN, /* The pattern in a shaded cell. */
    INK_BRACKET,
    INK_CLUE_HALF, /* The second half of a pair. */
    INK_MARK_HALF,

    /* Constraints, in the order of enum hue. */
    INK_SIGN,
    INK_GREY,
    INK_RED,
    INK_ORANGE,
    INK_YELLOW,
    INK_GREEN,
    INK_TEAL,
    INK_BLUE,
    INK_PURPLE,
    INK_PINK,
    INK_SPARE, /* A constraint that the puzzle could do without. */
    INK_MORE,  /* The sign that a cell has more clues than fit in it. */

    /* Marks. */
    INK_MARK,
    INK_FOCUS, /* The line that the cursor is on. */
    INK_TRIAL,
    INK_HINT, /* What a hint is about to write. */
    INK_STEP, /* The number of an inference. */
    INK_WRONG,
    INK_SHARED,   /* A mark that every solution has. */
    INK_INTENDED, /* A mark of the setter's answer. */
    INK_FIRST,    /* A mark that solution A has and B lacks. */
    INK_SECOND,   /* A mark that solution B has and A lacks. */

    /* Tints, which lie under a whole cell. */
    INK_STRIPE, /* Tells rows apart where no grid line does. */
    INK_SHADE,
    INK_TRIAL_SHADE,
    INK_LINK,   /* Stands for a ring or a line that a compact board has no room for. */
    INK_REGION, /* What a hint speaks of as a whole. */
    INK_STRUCK, /* A note that a hint removes. */
    INK_TWIN,
    INK_LIT, /* The number that the player has highlighted. */
    INK_AREA,
    INK_SUPPORT,
    INK_TARGET,
    INK_FAULT,
    INK_CHOSEN, /* A selected cell. */
    INK_CURSOR,
    INK_ACTIVE,   /* The half of a pair that keys go to. */
    INK_SELECTED, /* The line of a menu. */

    /* Tints: backgrounds that leave an ink its colour. The first follow enum hue. */
    INK_TINT,
    INK_GREY_TINT,
    INK_RED_TINT,
    INK_ORANGE_TINT,
    INK_YELLOW_TINT,
    INK_GREEN_TINT,
    INK_TEAL_TINT,
    INK_BLUE_TINT,
    INK_PURPLE_TINT,
    INK_PINK_TINT,
    INK_TUBE, /* A grey line in characters, which is fainter than a bulb. */
    INK_BULB,
    INK_COLOUR_1, /* The colours that the player paints cells with. */
    INK_COLOUR_2,
    INK_COLOUR_3,
    INK_COLOUR_4,
    INK_COLOUR_5,
    INK_COLOUR_6,

    /* Text around the board. */
    INK_FAINT,
    INK_HEADING,
    INK_KEY,
    INK_GOOD,
    INK_WARNING,
    INK_BAD,

    /* The mex table, by how many binary digits a number has. */
    INK_BAND_1,
    INK_BAND_2,
    INK_BAND_3,
    INK_BAND_4,
    INK_BAND_5,
    INK_BAND_6,
};
enum { INKS = INK_BAND_6 + 1, BANDS = INKS - INK_BAND_1 };

/* 0xrrggbb. The byte above those says how much shows through it, so that 0 there is opaque. */
typedef uint32_t rgb;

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
    FLAG_TWIN,      /* It has the cursor's number. */
    FLAG_LIT,       /* It has the highlighted number. */
    FLAG_AREA,      /* Where a hint says to look. */
    FLAG_EXCLUDED,  /* A hint's value cannot go here. */
    FLAG_SUPPORT,   /* A hint rests on it. */
    FLAG_TARGET,    /* A hint decides it. */
    FLAG_DIFFERS,   /* Two solutions differ here. */
    FLAG_REDUNDANT, /* The puzzle is unique without its clue. */
    FLAG_SUGGESTED, /* Its clue is only proposed. */
    FLAG_FAULT,     /* A broken rule, a wrong mark, or a clue at odds with others or the answer. */
};

#endif
