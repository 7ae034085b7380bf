/* Regions and constraints as files have them: what is read, what is refused, and what is written.
 */
#include <string.h>

#include "formats/writer.h"
#include "formats/yaml/json.h"
#include "kinds/variants/rules/constraints.h"
#include "puzzle/names.h"
#include "support/reading.h"
#include "support/testing.h"
#include "support/variants.h"

#define ROWS "grid: |\n  . . . .\n  . . . .\n  . . . .\n  . . . .\n"
/* Six lines each, so that the next key is on line 7. */
#define SUDOKU "kind: sudoku\n" ROWS
#define LATIN "kind: latin\n" ROWS
#define JIGSAW "regions: |\n  a a a b\n  c a b b\n  c c d b\n  c d d d\n"

/* The file has these constraints, each as its name, its number in effect and its cells. */
static void assert_constraints(const char *text, const char *expected)
{
    struct puzzle *puzzle = only_puzzle(text);
    struct text found = {0};
    for (int i = 0; i < puzzle->constraints.count; i++) {
        const struct constraint *constraint = &puzzle->constraints.items[i];
        text_format(&found, "%s%s", i ? ", " : "", constraint->type->name);
        if (constraint_number(puzzle, constraint) != NO_NUMBER)
            text_format(&found, " %d", constraint_number(puzzle, constraint));
        for (int j = 0; j < constraint->cells.count; j++)
            text_format(&found, " %s", cell_name(puzzle, constraint->cells.items[j]).text);
    }
    assert_string_equal(text_string(&found), expected);
    text_free(&found);
    puzzle_free(puzzle);
}

TEST(a_line_is_a_name_its_numbers_and_its_cells)
{
    static const char *const cases[][2] = {
        {"thermo r4c2..r4c4", "thermo r4c2 r4c3 r4c4"},
        {"thermo r3c1..r1c1", "thermo r3c1 r2c1 r1c1"},
        {"little-killer 7 r1c3..r3c1", "little-killer 7 r1c3 r2c2 r3c1"},
        {"diagonal r4c4..r1c1", "diagonal r4c4 r3c3 r2c2 r1c1"},
        {"renban r1c1..r1c2 r1c2..r3c2", "renban r1c1 r1c2 r2c2 r3c2"},
        {"CAGE 3 R1C1..r1C2", "cage 3 r1c1 r1c2"},
        {"thermo  r1c1 .. r1c3", "thermo r1c1 r1c2 r1c3"},
        {"Anti-Knight", "anti-knight"},
        {"cage r1c1 r4c4", "cage r1c1 r4c4"},
        {"white r1c1 r1c2", "white 1 r1c1 r1c2"},
        {"white 3 r1c1 r1c2", "white 3 r1c1 r1c2"},
        {"black r2c1 r1c1", "black 2 r2c1 r1c1"},
        {"arrow r1c1..r1c3", "arrow 1 r1c1 r1c2 r1c3"},
        {"arrow 2 r1c2 r1c3 r2c1 r3c1", "arrow 2 r1c2 r1c3 r2c1 r3c1"},
        {"whisper r1c1 r1c2 r2c2 r1c1", "whisper 2 r1c1 r1c2 r2c2 r1c1"},
        {"odd r1c1 r2c2..r2c3", "odd r1c1, odd r2c2, odd r2c3"},
        {"only 3 r1c1 r4c4", "only 3 r1c1, only 3 r4c4"},
        {"sum 999 r1c1", "sum 999 r1c1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = string_format(SUDOKU "constraints:\n- %s\n", cases[i][0]);
        assert_constraints(text, cases[i][1]);
        free(text);
    }
    assert_constraints("kind: latin\ngrid: [..., ..., ...]\nconstraints: [whisper r1c1 r1c2]",
                       "whisper 2 r1c1 r1c2");
    assert_constraints(LATIN "constraints: |\n  odd r1c1\n\n  non-xv\n", "odd r1c1, non-xv");
    assert_constraints(LATIN JIGSAW "constraints: [disjoint]", "disjoint");
    assert_constraints(SUDOKU "constraints: []", "");
}

TEST(a_bad_constraint_is_an_error_with_its_line)
{
    static const char *const cases[][2] = {
        {"spiral r1c1", "unknown constraint \"spiral\""},
        {"thermometer r1c1 r1c2", "unknown constraint ~\"thermo r1c1"},
        {"cage: 3 r1c1", "a constraint is one line with no colon"},
        {"odd r5c1", "r5c1 is off the 4x4 board"},
        {"odd r1c0", "r1c0 is off"},
        {"odd r18446744073709551617c1", "~is off"},
        {"thermo r1c1..r1c5", "r1c5 is off"},
        {"odd a1", "\"a1\" is not a cell"},
        {"cage r1c1..r2c3", "r1c1..r2c3 is not along"},
        {"cage r1c1 3", "~numbers come first"},
        {"cage 2147483648 r1c1", "~past the limit"},
        {"cage 3 4 r1c1", "cage takes one number at most"},
        {"sum r1c1", "sum takes one number"},
        {"thermo 3 r1c1 r1c2", "thermo takes no number"},
        {"only r1c1", "only takes 1 to 4 digits"},
        {"only 5 r1c1", "only has 5"},
        {"quad 1 2 3 4 1 r1c1 r1c2 r2c1 r2c2", "quad takes 1 to 4 digits"},
        {"anti-king r1c1", "anti-king takes 0 cells"},
        {"odd", "odd takes at least 1 cell"},
        {"thermo r1c1", "thermo takes at least 2 cells"},
        {"white r1c1..r1c3", "white takes 2 cells, but has 3"},
        {"quad 1 r1c1 r1c2 r2c1", "quad takes 4 cells"},
        {"clone r1c1 r1c2 r3c3", "clone takes two lists"},
        {"arrow 2 r1c1 r1c2", "arrow has 2 cells"},
        {"arrow 0 r1c1 r1c2", "arrow has 2 cells"},
        {"thermo r1c1 r1c3", "thermo jumps from r1c1 to r1c3"},
        {"thermo r1c4 r2c1", "thermo jumps"},
        {"whisper r1c1 r1c1", "whisper jumps"},
        {"arrow 2 r1c1 r1c2 r3c1", "arrow jumps"},
        {"white r1c1 r2c2", "~r1c1 and r2c2 share no side"},
        {"less r1c4 r2c1", "~share no side"},
        {"quad 1 r1c1..r1c4", "~2x2 block"},
        {"quad 1 r1c1 r1c2 r2c1 r1c1", "~2x2 block"},
        {"cage r1c1 r1c2 r1c1", "cage lists r1c1 twice"},
        {"sandwich 5 r1c1..r1c3", "sandwich takes a whole row or column"},
        {"skyscraper 2 r1c1..r4c4", "skyscraper takes a whole row or column"},
        {"little-killer 5 r2c2..r4c4", "little-killer takes a whole diagonal"},
        {"disjoint", "disjoint needs boxes or regions"},
        {"region-sum r1c1..r1c4", "region-sum needs boxes or regions"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text =
            string_format(LATIN "constraints:\n- even r1c1\n- %s\n- odd r1c2\n", cases[i][0]);
        char *expected = string_format("error 9: %s", cases[i][1]);
        assert_reads(text, NULL, expected);
        free(expected);
        free(text);
    }
    assert_reads(SUDOKU "constraints: |\n  odd r1c1\n\n  odd r9c1\n", NULL, "error 10: r9c1");
    assert_reads("kind: hitori\ngrid: [1 1, 2 1]\nconstraints: [odd r1c1]", NULL,
                 "error 3: ~a hitori has none");
}

TEST(regions_are_named_by_any_words_and_need_not_be_connected)
{
    struct puzzle *puzzle = only_puzzle("kind: sudoku\ngrid: [....., ....., ....., ....., .....]\n"
                                        "regions: |\n  top top top top low\n  2 2 2 2 2\n"
                                        "  B B B B B\n  b b b b b\n  low low low low top\n");
    for (int cell = 0; cell < 25; cell++) {
        int first = cell == 24 ? 0 : cell == 4 ? 20 : cell / 5 * 5;
        for (int start = 0; start < 25; start += 5)
            assert_int_equal(puzzle_region(puzzle, cell) == puzzle_region(puzzle, start),
                             start == first);
    }
    puzzle_free(puzzle);
}

TEST(bad_regions_are_an_error_with_their_line)
{
    assert_reads(SUDOKU "regions: |\n  a a b b\n  a a b b\n  c c d d\n  c d d d\n", NULL,
                 "error 8: the region of r3c1 has 3 cells, but each needs 4");
    assert_reads(SUDOKU "regions: |\n  a a a a\n  a a a a\n  c c d d\n  c c d d\n", NULL,
                 "error 8: the region of r1c1 has 8 cells");
    assert_reads(SUDOKU "regions: |\n  a a b b\n  a a b b\n  c c d d\n", NULL,
                 "error 8: the regions have 3 rows");
    assert_reads(SUDOKU "regions: |\n  a a b b\n  a a b b\n  c c d\n  c c d d\n", NULL,
                 "error 10: ");
    assert_reads("kind: sudoku\ngrid: [..., ..., ...]\nregions: [aaa, bbb, ccc]", NULL,
                 "error 3: ~4 to 25");
}

/* A blank board of the largest side, then `start`, and `more` so many times. */
static void assert_repeated_reads(const char *start, const char *more, int times,
                                  const char *expected)
{
    struct text text = {0};
    text_add(&text, "kind: sudoku\ngrid: [");
    for (int row = 0; row < 25; row++)
        text_add(&text, ". . . . . . . . . . . . . . . . . . . . . . . . ., ");
    text_format(&text, "]\nconstraints:\n%s", start);
    for (int i = 0; i < times; i++)
        text_add(&text, more);
    assert_reads(text.bytes, NULL, expected);
    text_free(&text);
}

TEST(constraints_are_limited_in_number_and_in_size)
{
    assert_repeated_reads("", "- odd r1c1\n", CONSTRAINT_LIMIT, "sudoku");
    assert_repeated_reads("", "- odd r1c1\n", CONSTRAINT_LIMIT + 1, "error 4004: ~limit of 4000");
    assert_repeated_reads("", "- odd r1c1..r1c25\n", CONSTRAINT_LIMIT / 25 + 1,
                          "error 164: ~limit of 4000");
    assert_repeated_reads("- palindrome", " r1c1 r1c2", CONSTRAINT_CELL_LIMIT / 2, "sudoku");
    assert_repeated_reads("- palindrome r2c2", " r1c1 r1c2", CONSTRAINT_CELL_LIMIT / 2,
                          "error 4: ~limit of 1024");
    assert_repeated_reads("", "- sum 1300 r1c1..r1c25 r2c1..r2c25 r3c1..r3c25 r4c1..r4c25\n", 100,
                          "error 3: the constraints are too large ~3000000 steps");
    assert_repeated_reads("", "- anti-knight\n", CONSTRAINT_LIMIT, "error 3: ~100000 times");
    assert_repeated_reads("- anti-knight\n- anti-king\n- disjoint\n- nonconsecutive\n- nonratio\n",
                          "- non-xv\n", 1, "sudoku");
}

TEST(a_key_that_names_a_variant_is_an_error_that_shows_the_spelling)
{
    static const char *const cases[][2] = {
        {"thermos: [r1c1 r1c2]", "constraints: [thermo r1c1"},
        {"Arrows: [r1c1 r1c2]", "constraints: [arrow r1c1"},
        {"kropki: [r1c1 r1c2]", "constraints: [white r1c1"},
        {"killer_cages: [3 r1c1]", "constraints: [cage 12 r1c1"},
        {"antiknight: true", "constraints: [anti-knight]"},
        {"jigsaw: [aabb]", "regions: |"},
        {"type: Killer", "constraints: [cage 12 r1c1"},
        {"knights_move: yes", "constraints: [anti-knight]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = string_format(SUDOKU "%s\n", cases[i][0]);
        char *expected = string_format("error 7: ~%s", cases[i][1]);
        assert_reads(text, NULL, expected);
        free(expected);
        free(text);
    }
    assert_reads(SUDOKU "difficulty: 3\nmax: 4\nantiknight: false\n", NULL,
                 "warning 7: ~difficulty\nwarning 8: ~max\nwarning 9: ~antiknight\nsudoku");
    assert_reads(SUDOKU "variant: Classic\n", NULL, "warning 7: ~variant\nsudoku");
    assert_reads("pack: Knights\nantiknight: true\n---\n" SUDOKU, NULL, "error 2: ~heading");
}

static void assert_written_with_version(const char *text, bool wanted)
{
    struct puzzle *puzzle = only_puzzle(text);
    struct text out = {0};
    assert_true(writer_write(&writers[0], puzzle, &out, &(struct error){0}));
    assert_int_equal(strstr(out.bytes, "version: 2\n") != NULL, wanted);
    text_free(&out);
    puzzle_free(puzzle);
}

TEST(only_a_variant_is_written_as_version_2)
{
    assert_written_with_version(SUDOKU JIGSAW, true);
    assert_written_with_version(LATIN "constraints: [anti-king]", true);
    assert_written_with_version("version: 2\n" SUDOKU "constraints: [odd r1c1]", true);
    assert_written_with_version("version: 2\n" SUDOKU "constraints: []\nrules: As usual.", false);
    assert_reads("version: 4\n" SUDOKU, NULL, "error 1: ~newer");
}

static void assert_comes_back(const struct puzzle *puzzle, struct text *text)
{
    struct puzzle *copy = only_puzzle(text->bytes);
    assert_of(puzzle, puzzle_same_clues(puzzle, copy));
    assert_string_equal(copy->rules, puzzle->rules);
    puzzle_free(copy);
    text_free(text);
}

TEST(any_variant_comes_back_from_yaml_and_from_json)
{
    struct random random = {1};
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        for (enum board_style board = BOARD_SUDOKU; board <= BOARD_JIGSAW; board++) {
            struct variant variant =
                variant_new(&random, (struct variant_order){board, 4 + random_below(&random, 7),
                                                            type, 2, .mixed = 1, .grids = 2});
            variant.puzzle->rules = string_copy("Lines: \"rise\".\nCages # add up.");
            struct text text = {0};
            assert_true(writer_write(&writers[0], variant.puzzle, &text, &(struct error){0}));
            assert_comes_back(variant.puzzle, &text);
            json_begin(&text, variant.puzzle);
            json_end(&text);
            assert_comes_back(variant.puzzle, &text);
            variant_free(&variant);
        }
    }
}

TEST(no_format_drops_regions_or_constraints)
{
    static const char *const texts[] = {SUDOKU JIGSAW, SUDOKU "constraints: [thermo r1c1 r1c2]",
                                        LATIN "constraints: [anti-knight]"};
    int refusals = 0;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct puzzle *puzzle = only_puzzle(texts[i]);
        for (const struct writer *writer = writers; writer->name; writer++) {
            struct text text = {0};
            struct error error = {0};
            if (writer_write(writer, puzzle, &text, &error)) {
                struct puzzle *copy = only_puzzle(text.bytes);
                assert_true(puzzle_is_variant(copy));
                puzzle_free(copy);
            } else {
                assert_true(text.length == 0 && *error.cause);
                refusals++;
            }
            text_free(&text);
        }
        puzzle_free(puzzle);
    }
    assert_true(refusals >= COUNT_OF(texts));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_a_name_its_numbers_and_its_cells),
        cmocka_unit_test(a_bad_constraint_is_an_error_with_its_line),
        cmocka_unit_test(regions_are_named_by_any_words_and_need_not_be_connected),
        cmocka_unit_test(bad_regions_are_an_error_with_their_line),
        cmocka_unit_test(constraints_are_limited_in_number_and_in_size),
        cmocka_unit_test(a_key_that_names_a_variant_is_an_error_that_shows_the_spelling),
        cmocka_unit_test(only_a_variant_is_written_as_version_2),
        cmocka_unit_test(any_variant_comes_back_from_yaml_and_from_json),
        cmocka_unit_test(no_format_drops_regions_or_constraints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
