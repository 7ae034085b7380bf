/* What the plain rule check says, and where. That it agrees with the engine is in verdict_test.c.
 */
#include "puzzle/names.h"
#include "puzzle/rules.h"
#include "support/boards.h"
#include "support/testing.h"

#define BLANK_4 ". . . .|. . . .|. . . .|. . . ."

static const struct example {
    const char *kind, *grid, *marks;
    const char *text; /* Of the first fault; NULL if there is none. */
    const char *cells;
} examples[] = {
    {"sudoku", BLANK_4, "r1c1=2 r1c4=2", "r1c1 and r1c4 are both 2, in row 1.", "r1c1 and r1c4"},
    {"sudoku", BLANK_4, "r3c3=1 r4c4=1", "r3c3 and r4c4 are both 1, in box 4.", "r3c3 and r4c4"},
    {"latin", BLANK_4, "r3c3=1 r4c4=1", NULL, ""},
    {"graeco", "1/2 . .|. . .|. . .", "r2c2a=1 r2c2b=2", "r1c1 and r2c2 are both 1/2.",
     "r1c1 and r2c2"},
    {"graeco", "1/2 . .|. . .|. . .", "r1c2b=1", NULL, ""},
    {"hitori", "1 1 2|2 3 1", "r1c1=kept r1c2=kept", "r1c1 and r1c2 are both kept 1s.",
     "r1c1 and r1c2"},
    {"hitori", "1 1 2|2 3 1", "r1c1=kept", NULL, ""},
    {"hitori", ". . 2|2 3 1", "r1c1=kept r1c2=kept", NULL, ""},
    {"hitori", "1 1 2|2 3 1", "r1c1=shaded r2c1=shaded", "r1c1 and r2c1 share a side.",
     "r1c1 and r2c1"},
    {"hitori", "1 1 2|2 3 1", "r1c2=shaded r2c1=shaded", "Shaded cells wall in r1c1.", "r1c1"},
    {"masyu", ". w .|. . .", "r1c1-r1c2=line r1c2-r2c2=line",
     "The line must go straight through r1c2.", "r1c2"},
    {"masyu", "b . .|. . .|. . .", "r1c1-r1c2=line r1c2-r2c2=line",
     "Both lines out of r1c1 must go straight through the next cell.", "r1c1"},
    {"masyu", ". . w . .|. . . . .", "r1c1-r1c2=line r1c2-r1c3=line r1c3-r1c4=line r1c4-r1c5=line",
     "The line must turn just before r1c3 or just after it.", "r1c3"},
    {"masyu", ". . . w .|. . . . .", "r1c1-r1c2=line r1c1-r2c1=line r1c2-r2c2=line r2c1-r2c2=line",
     "The loop through r1c2 is closed without the hollow pearl ○ at r1c4.",
     "r1c1, r1c2, r1c4, r2c1 and r2c2"},
    {"slitherlink", "1 .|. .", "r1c1n=line r1c1w=line", "The 1 at r1c1 has 2 lines.", "r1c1"},
    {"slitherlink", ". .|. 3", "r2c2s=cross r2c2n=cross", "The 3 at r2c2 has room for 2 lines.",
     "r2c2"},
    {"slitherlink", ". .|. .", "r1c2e=line r2c2e=line r2c2n=line",
     "More than two lines meet at r2c2ne.", ""},
    {"slitherlink", ". .|. .", "r2c1s=line r2c1w=cross", "The line has no way on from r2c1sw.", ""},
    {"slitherlink", ". . .", "r1c1n=line r1c1w=line r1c1s=line r1c2w=line r1c3e=line",
     "The loop through r1c2nw is closed without the line at r1c3ne.", ""},
    {"slitherlink", "3 3 .|. . .|. . 2",
     "r1c1n=line r1c2n=line r1c3w=line r2c2n=line r2c1n=line r1c1w=line",
     "The loop is closed, but the 2 at r3c3 has 0 lines.", "r3c3"},
    {"slitherlink", "3 3 .|. . .|. . 2", "r1c1n=line r1c2n=line r1c3w=line r2c2n=line r2c1n=line",
     NULL, ""},
    {"mex", ". .|. .", "r1c1=1", "A smaller number than 1 is neither left of r1c1 nor below it.",
     "r1c1"},
    {"mex", ". .|0 .", "r1c2=0", "r1c1 and r1c2 are both 0.", "r1c1 and r1c2"},
    {"mex", ". .|. .", "r2c2=5", NULL, ""},
};

TEST(faults_are_named_and_placed)
{
    for (const struct example *example = examples; example < examples + COUNT_OF(examples);
         example++) {
        struct puzzle *puzzle = board_of(example->kind, example->grid);
        slot_value *marks = board_marks(puzzle, example->marks);
        struct faults faults = rules_check(puzzle, marks);
        assert_string_equal(faults.described[0].text, example->text ? example->text : "");
        int_list cells = {0};
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            if (faults.at_id[cell])
                LIST_PUSH(cells, cell);
        struct text names = {0};
        clue_ids_spell(puzzle, cells.items, cells.count, &names);
        assert_string_equal(text_string(&names), example->cells);
        text_free(&names);
        LIST_FREE(cells);
        faults_free(&faults);
        free(marks);
        puzzle_free(puzzle);
    }
}

TEST(every_slot_is_found_by_its_name)
{
    static const char *const kinds[] = {"sudoku",      "hitori", "masyu",
                                        "slitherlink", "mex",    "graeco"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        struct puzzle *puzzle = board_blank(kinds[i], 4, 4);
        for (int slot = 0; slot < puzzle_slots(puzzle); slot++)
            assert_int_equal(slot_named(puzzle, slot_name(puzzle, slot).text), slot);
        assert_int_equal(slot_named(puzzle, "r5c1"), NOWHERE);
        assert_int_equal(slot_named(puzzle, "r1c1-r2c2"), NOWHERE);
        puzzle_free(puzzle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_are_named_and_placed),
        cmocka_unit_test(every_slot_is_found_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
