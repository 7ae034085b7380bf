/* What the plotter is asked to draw for each kind and each form of constraint. Measures are
 * hundredths of a cell, so the centre of r1c2 is 150,50. */
#include <string.h>

#include "support/plotters.h"
#include "support/reading.h"

#include "support/testing.h"

#define BLANK_4 "grid: |\n  . . . .\n  . . . .\n  . . . .\n  . . . .\n"

/* With its stated solution, if it has one. */
static char *recording_of(const char *file)
{
    struct puzzle *puzzle = only_puzzle(file);
    struct scene scene = scene_new(puzzle);
    if (puzzle->intended)
        scene_add_solution(&scene, puzzle->intended, INK_MARK);
    char *recording = plot_recording(&scene);
    scene_free(&scene);
    puzzle_free(puzzle);
    return recording;
}

/* The calls for the file that `background`, if there is one, does not make too. */
static void assert_plots(const char *file, const char *background, const char *expected)
{
    char *calls = recording_of(file), *known = background ? recording_of(background) : NULL;
    struct text added = {0};
    for (const char *line = calls; *line; line = strchr(line, '\n') + 1) {
        char *call = string_format("%.*s\n", (int)strcspn(line, "\n"), line);
        if (!known || !strstr(known, call))
            text_add(&added, call);
        free(call);
    }
    if (strcmp(text_string(&added), expected) != 0)
        fail_msg("%s\nis plotted as:\n%s", file, text_string(&added));
    text_free(&added);
    free(known);
    free(calls);
}

static void assert_adds(const char *constraints, const char *expected)
{
    char *file = string_format("kind: sudoku\n" BLANK_4 "constraints: [%s]", constraints);
    assert_plots(file, "kind: sudoku\n" BLANK_4, expected);
    free(file);
}

#define LATIN_2 "kind: latin\ngrid: |\n  . .\n  . .\n"
#define LATIN_4 "kind: latin\n" BLANK_4

TEST(a_grid_has_rules_and_heavy_borders_round_its_boxes_or_regions)
{
    assert_plots(LATIN_2, NULL,
                 "path 0,0 200,0 pen 444444 2\n"
                 "path 0,100 200,100 pen 444444 2\n"
                 "path 0,200 200,200 pen 444444 2\n"
                 "path 0,0 0,200 pen 444444 2\n"
                 "path 100,0 100,200 pen 444444 2\n"
                 "path 200,0 200,200 pen 444444 2\n"
                 "path 0,0 200,0 pen 000000 7\n"
                 "path 0,200 200,200 pen 000000 7\n"
                 "path 0,0 0,200 pen 000000 7\n"
                 "path 200,0 200,200 pen 000000 7\n");
    assert_plots("kind: sudoku\n" BLANK_4, LATIN_4,
                 "path 0,200 400,200 pen 000000 7\n"
                 "path 200,0 200,400 pen 000000 7\n");
    assert_plots("kind: sudoku\n" BLANK_4 "regions: |\n  a a a b\n  a b b b\n  c c d d\n  c c d d",
                 LATIN_4,
                 "path 100,100 300,100 pen 000000 7\n"
                 "path 0,200 400,200 pen 000000 7\n"
                 "path 100,100 100,200 pen 000000 7\n"
                 "path 200,200 200,400 pen 000000 7\n"
                 "path 300,0 300,100 pen 000000 7\n");
}

TEST(each_kind_has_its_clues_and_its_answer)
{
    assert_plots("kind: latin\ngrid: |\n  . 2\n  . .\nsolution: |\n  1 2\n  2 1", LATIN_2,
                 "text 50,50 '1' fill 555555\n"
                 "text 150,50 '2'\n"
                 "text 50,150 '2' fill 555555\n"
                 "text 150,150 '1' fill 555555\n");
    assert_plots("kind: graeco\ngrid: |\n  1/2 . .\n  . . .\n  . . .",
                 "kind: graeco\ngrid: |\n  . . .\n  . . .\n  . . .",
                 "text 28,28 '1'\n"
                 "text 72,72 '2'\n");
    assert_plots("kind: mex\ngrid: |\n  . .\n  0 .", LATIN_2, "text 50,150 '0'\n");
    assert_plots("kind: hitori\ngrid: |\n  1 1\n  2 1\nsolution: |\n  . #\n  . .", LATIN_2,
                 "text 50,50 '1'\n"
                 "box 100,0 200,100 fill 222222\n"
                 "text 150,50 '1' fill ffffff\n"
                 "text 50,150 '2'\n"
                 "text 150,150 '1'\n");
    assert_plots("kind: masyu\ngrid: |\n  b w .\n  . . .\n  . . .\nsolution: |\n  se ew sw\n  ns . "
                 "ns\n  ne ew nw",
                 "kind: masyu\ngrid: |\n  . . .\n  . . .\n  . . .",
                 "path 50,50 150,50 pen 555555 13\n"
                 "path 50,50 50,150 pen 555555 13\n"
                 "path 150,50 250,50 pen 555555 13\n"
                 "path 250,50 250,150 pen 555555 13\n"
                 "path 50,150 50,250 pen 555555 13\n"
                 "path 250,150 250,250 pen 555555 13\n"
                 "path 50,250 150,250 pen 555555 13\n"
                 "path 150,250 250,250 pen 555555 13\n"
                 "circle 50,50 r32 fill 000000 pen 000000 5\n"
                 "circle 150,50 r32 fill ffffff pen 000000 5\n");
    assert_plots("kind: slitherlink\ngrid: |\n  3 .\n  . .\nsolution: |\n  # #\n  . .", NULL,
                 "circle 0,0 r5 fill 000000 pen 000000 2\n"
                 "circle 100,0 r5 fill 000000 pen 000000 2\n"
                 "circle 200,0 r5 fill 000000 pen 000000 2\n"
                 "circle 0,100 r5 fill 000000 pen 000000 2\n"
                 "circle 100,100 r5 fill 000000 pen 000000 2\n"
                 "circle 200,100 r5 fill 000000 pen 000000 2\n"
                 "circle 0,200 r5 fill 000000 pen 000000 2\n"
                 "circle 100,200 r5 fill 000000 pen 000000 2\n"
                 "circle 200,200 r5 fill 000000 pen 000000 2\n"
                 "path 0,0 100,0 pen 555555 13\n"
                 "path 0,100 100,100 pen 555555 13\n"
                 "path 0,0 0,100 pen 555555 13\n"
                 "path 100,0 200,0 pen 555555 13\n"
                 "path 200,0 200,100 pen 555555 13\n"
                 "path 100,100 200,100 pen 555555 13\n"
                 "text 50,50 '3'\n");
}

TEST(clues_in_cells)
{
    assert_adds("odd r1c1, even r1c2, only 1 3 r1c3, row-index r2c1, column-index r2c2",
                "box 0,100 100,200 fill d0e4fa\n"
                "box 100,100 200,200 fill f9d6d6\n"
                "circle 50,50 r38 fill d4d4d4\n"
                "box 112,12 188,88 fill d4d4d4\n"
                "text 19,181 'R'\n"
                "text 119,181 'C'\n"
                "text 250,17 '1 3'\n");
    assert_adds("max r1c1", "box 0,0 100,100 fill ebebeb\n"
                            "path 84,60 94,50 84,40 pen 555555 3\n"
                            "path 40,84 50,94 60,84 pen 555555 3\n");
    assert_adds("min r1c1", "box 0,0 100,100 fill ebebeb\n"
                            "path 94,40 84,50 94,60 pen 555555 3\n"
                            "path 60,94 50,84 40,94 pen 555555 3\n");
}

TEST(clues_on_edges_and_corners)
{
    assert_adds("white r1c1 r1c2, black 3 r1c1 r2c1, x r3c1 r3c2, v r4c1 r4c2",
                "circle 100,50 r13 fill ffffff pen 000000 3\n"
                "circle 50,100 r13 fill 000000 pen 000000 3\n"
                "text 50,100 '3' fill ffffff\n"
                "box 90,238 111,263 fill ffffff\n"
                "text 100,250 'X'\n"
                "box 90,338 111,363 fill ffffff\n"
                "text 100,350 'V'\n");
    /* The middle point of each sign is its tip, which is nearer to the smaller digit. */
    assert_adds("less r1c1 r1c2, less r3c1 r2c1", "circle 100,50 r15 fill ffffff\n"
                                                  "path 106,37 93,50 106,63 pen 000000 4\n"
                                                  "circle 50,200 r15 fill ffffff\n"
                                                  "path 37,194 50,207 63,194 pen 000000 4\n");
    assert_adds("v r1c1 r1c2, white r1c1 r1c2", "box 90,22 111,47 fill ffffff\n"
                                                "text 100,34 'V'\n"
                                                "circle 100,66 r13 fill ffffff pen 000000 3\n");
    assert_adds("quad 1 2 4 r1c2 r1c3 r2c2 r2c3", "circle 200,100 r27 fill ffffff pen 000000 2\n"
                                                  "text 200,91 '1 2'\n"
                                                  "text 200,109 '4'\n");
}

TEST(lines_with_their_ends_and_signs)
{
    assert_adds("thermo r1c1 r1c2 r2c3", "circle 50,50 r38 fill d4d4d4\n"
                                         "path 50,50 150,50 250,150 pen d4d4d4 28\n");
    assert_adds("arrow r1c1 r1c2 r1c3", "path 90,50 150,50 262,50 pen 808080 5\n"
                                        "path 246,66 262,50 246,34 pen 808080 5\n"
                                        "circle 50,50 r40 pen 808080 5\n");
    assert_adds("arrow 2 r1c1 r1c2 r2c2", "path 50,50 150,50 pen 808080 85\n"
                                          "path 50,50 150,50 pen ffffff 75\n"
                                          "path 150,90 150,162 pen 808080 5\n"
                                          "path 134,146 150,162 166,146 pen 808080 5\n");
    assert_adds("between r1c1 r1c2 r1c3, diagonal r3c1 r4c2",
                "path 90,50 150,50 210,50 pen 3898f0 5\n"
                "path 0,200 200,400 pen 3898f0 3\n"
                "circle 50,50 r40 pen 3898f0 5\n"
                "circle 250,50 r40 pen 3898f0 5\n");
    assert_adds("renban r1c1 r1c2, renban r1c2 r1c3", "path 50,50 118,50 pen b850e0 20\n"
                                                      "path 182,50 250,50 pen b850e0 20\n");
    assert_adds("whisper r1c1 r1c2, whisper 3 r2c1 r2c2 r2c3, white r2c1 r2c2",
                "path 50,50 150,50 pen 30c830 20\n"
                "path 50,150 150,150 250,150 pen 30c830 20\n"
                "circle 100,50 r13 fill ffffff pen 30c830 3\n"
                "text 100,48 'w'\n"
                "circle 200,150 r19 fill ffffff pen 30c830 3\n"
                "text 200,148 'w3'\n"
                "circle 100,150 r13 fill ffffff pen 000000 3\n");
}

TEST(cages_and_shades)
{
    assert_adds("cage 3 r1c1 r1c2", "path 8,8 100,8 pen 000000 2 dashed\n"
                                    "path 100,92 8,92 pen 000000 2 dashed\n"
                                    "path 8,92 8,8 pen 000000 2 dashed\n"
                                    "path 100,8 192,8 pen 000000 2 dashed\n"
                                    "path 192,8 192,92 pen 000000 2 dashed\n"
                                    "path 192,92 100,92 pen 000000 2 dashed\n"
                                    "box 5,5 23,25 fill ffffff\n"
                                    "text 14,15 '3'\n");
    assert_plots(LATIN_4 "constraints: [product 6 r2c2 r2c3]", LATIN_4,
                 "path 100,100 200,100 pen 000000 7\n"
                 "path 200,200 100,200 pen 000000 7\n"
                 "path 100,200 100,100 pen 000000 7\n"
                 "path 200,100 300,100 pen 000000 7\n"
                 "path 300,100 300,200 pen 000000 7\n"
                 "path 300,200 200,200 pen 000000 7\n"
                 "box 105,105 136,125 fill ffffff\n"
                 "text 120,115 '6×'\n");
    assert_adds("extra r1c1 r1c2", "box 0,0 100,100 fill ebebeb\n"
                                   "box 100,0 200,100 fill ebebeb\n");
    assert_adds("clone r1c1 r3c2", "box 0,0 100,100 fill f8efb4\n"
                                   "box 100,200 200,300 fill f8efb4\n"
                                   "text 81,81 'a'\n"
                                   "text 181,281 'A'\n");
}

TEST(clues_outside)
{
    assert_adds("sandwich 5 r1c2..r4c2, little-killer 6 r2c4 r1c3",
                "text 150,-42 '5'\n"
                "path 427,227 408,208 pen 000000 3\n"
                "path 420,208 408,208 408,220 pen 000000 3\n"
                "text 450,250 '6'\n");
    assert_adds("x-sum 7 r2c1..r2c4, skyscraper 3 r2c1..r2c4", "text -42,133 '7x'\n"
                                                               "text -42,167 '3'\n");
}

static int width_in_characters(const char *text, size_t length, const void *context)
{
    (void)context;
    int width = 0;
    for (size_t i = 0; i < length; i++)
        width += (text[i] & 0xc0) != 0x80;
    return width;
}

/* Each word is two letters of two bytes, so n words and their spaces are 3n - 1 characters wide. */
TEST(a_line_takes_as_many_words_as_fit)
{
    enum { WORDS = 200 };
    struct text text = {0};
    for (int i = 1; i <= WORDS; i++)
        text_add(&text, i < WORDS ? "éß " : "éß\nnext");
    for (int width = 0; width < 4 * WORDS; width++) {
        int words = MIN((width + 1) / 3, WORDS);
        assert_int_equal(line_break(text.bytes, width, width_in_characters, NULL),
                         words > 0 ? 5 * words - 1 : 2);
    }
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_takes_as_many_words_as_fit),
        cmocka_unit_test(a_grid_has_rules_and_heavy_borders_round_its_boxes_or_regions),
        cmocka_unit_test(each_kind_has_its_clues_and_its_answer),
        cmocka_unit_test(clues_in_cells),
        cmocka_unit_test(clues_on_edges_and_corners),
        cmocka_unit_test(lines_with_their_ends_and_signs),
        cmocka_unit_test(cages_and_shades),
        cmocka_unit_test(clues_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
