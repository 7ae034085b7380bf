/* Notes can be read on every ground that a cell may have, by the WCAG's measure of contrast. */
#include <math.h>

#include "tui/terminal/terminal.h"

#include "support/testing.h"

static double linear(int level)
{
    return level <= 10 ? level / 255.0 / 12.92 : pow((level / 255.0 + 0.055) / 1.055, 2.4);
}

/* Of xterm's colours from 16 up: a cube of side 6, and then the greys. */
static double luminance(int colour)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    assert_in_range(colour, 16, 255);
    if (colour >= 232)
        return linear(8 + 10 * (colour - 232));
    colour -= 16;
    return 0.2126 * linear(levels[colour / 36]) + 0.7152 * linear(levels[colour / 6 % 6]) +
           0.0722 * linear(levels[colour % 6]);
}

static double contrast(struct look look)
{
    double ratio = (luminance(look.foreground) + 0.05) / (luminance(look.background) + 0.05);
    return MAX(ratio, 1 / ratio);
}

TEST(notes_stand_out_from_shapes_and_colours)
{
    for (int background = 0; background < BACKGROUNDS; background++) {
        struct theme theme;
        struct error error = {0};
        assert_true(theme_load(&theme, "default", 256, (enum background)background, &error));
        for (enum ink wash = INK_GREY_TINT; wash <= INK_COLOUR_6; wash++)
            if (contrast(theme_look(&theme, INK_NOTE, wash)) < 3)
                fail_msg("notes are faint on ink %d, background %d", wash, background);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(notes_stand_out_from_shapes_and_colours)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
