/* Grids as they are typed, posted and exported. */
#include "support/reading.h"
#include "support/testing.h"

#define PACKED "4...\n..2.\n.31.\n....\n"
#define SMALL "sudoku 4 . . .|. . 2 .|. 3 1 .|. . . .;"
#define EIGHT_ROWS(row) row row row row row row row row
#define SIX "1.....\n......\n......\n......\n......\n.....6\n"

static void assert_all(const char *const *texts, int count, const char *expected)
{
    for (int i = 0; i < count; i++)
        assert_reads(texts[i], NULL, expected);
}

TEST(a_sudoku_is_read_however_it_is_drawn)
{
    static const char *const texts[] = {
        PACKED,
        "\ufeff4XXX\r\nXX2X\r\nX31X\r\nXXXX",
        "4---\n--2-\n-31-\n----\n",
        "Grid 01\n4000\n0020\n0310\n0000\n",
        "4x4\n\n4 _ _ _\n\n_ _ 2 _\n\n_ 3 1 _\n\n_ _ _ _\n",
        "4 4\n4 - - -\n- - 2 -\n- 3 1 -\n- - - -\n",
        "4* **\n** 2*\n\n*3 1*\n** **\n",
        "4.|..\n..|2.\n-----\n.3|1.\n..|..\n",
        "*-----*\n|4.|..|\n|..|2.|\n|--+--|\n|.3|1.|\n|..|..|\n*-----*\n",
        (".-----.-----.\n| 4 . | . . |\n| . . | 2 . |\n:-----+-----:\n| . 3 | 1 . |\n| . . | . . "
         "|\n'-----'-----'\n"),
        "┌───┬───┐\n│4 .│. .│\n│. .│2 .│\n├───┼───┤\n│. 3│1 .│\n│. .│. .│\n└───┴───┘\n",
        ("#ASomeone\n#L Easy\n[Puzzle]\n" PACKED
         "[State]\n41..\n..2.\n.31.\n....\n[PencilMarks]\n,12,,\n"),
        ("Source: a newspaper\n----\n```\n" PACKED "```\n"),
        "4,,,\n,,2,\n,3,1,\n,,,\n",
        "sep=;\n\"4\";;;;\n;; 2.0;;\n;3;1;;\n;;;;\n;;;;\n;;;;\n",
        "4\t\t\t\n\t\t2\t\n\t3\t1\t\n\t\t\t\n",
        "Title,,,\n,,,\n4,0,0,0\n0,0,2,0\n,,,\n0,3,1,0\n0,0,0,0\n,,,\n",
    };
    assert_all(texts, COUNT_OF(texts), SMALL);
}

TEST(grids_may_follow_one_another)
{
    static const char *const texts[] = {PACKED PACKED, PACKED "\n" PACKED,
                                        "A\n\n" PACKED "Next\n" PACKED,
                                        "4...\n..2.\n\n.31.\n....\n\n4...\n..2.\n\n.31.\n....\n"};
    assert_all(texts, COUNT_OF(texts), SMALL "\n" SMALL);
    assert_reads("4...\n..2.\n.31.\n\n" PACKED, NULL, "error 1: ~3 rows of 4\n" SMALL);
    assert_reads("2 3\n1 1 2\n2 1 1\n2 3\nw . .\n. . b\n", NULL,
                 "hitori 1 1 2|2 1 1;\nmasyu w . .|. . b;");
    assert_reads("112\n211\n\n331\n122\n", NULL,
                 "warning 3: \nhitori 1 1 2|2 1 1;\nhitori 3 3 1|1 2 2;");
}

TEST(borders_give_the_boxes)
{
    assert_reads("1.|..|..\n..|..|..\n..|..|..\n..|..|..\n..|..|..\n..|..|.6\n", NULL,
                 "sudoku 3x2 1 .");
    assert_reads("1.....\n......\n......\n------\n......\n......\n.....6\n", NULL,
                 "sudoku 3x2 1 .");
    assert_reads(SIX, NULL, "warning 1: the boxes are taken\nsudoku 2x3 1 .");
    assert_reads("4.|..\n.|.2.\n.3|1.\n..|..\n", NULL, "error 2: ~jigsaw");
}

TEST(sixteen_wide_rows_are_told_from_small_puzzles)
{
    assert_reads("1...............\n" EIGHT_ROWS(
                     "................\n") "..G.............\n"
                                           "................\n................\n................\n"
                                           "................\n................\nA...............\n",
                 NULL, "sudoku 1 . ~|. . 16 ~|10 .");
    assert_reads(EIGHT_ROWS("ABCD EFGH IJKL MNOP\n") EIGHT_ROWS("p... .... .... ....\n"), "sudoku",
                 "sudoku 1 2 3 ~ 16|16 . .");
    assert_reads("................\n.w..............\n", NULL, "masyu . . ~|. w .");
    assert_reads(EIGHT_ROWS("4.....2..31.....\n") EIGHT_ROWS("4.....2..31.....\n"), NULL,
                 "warning 1: ~4x4" EIGHT_ROWS("\n" SMALL) EIGHT_ROWS("\n" SMALL));
}

TEST(every_style_of_masyu_is_read)
{
    static const char *const texts[] = {"3 3\n- - -\nb - w\n- - -\n",
                                        "...\nB.W\n...",
                                        "...\n*.o\n...\n",
                                        ". . .\n# . O\n. . .\n",
                                        "# A comment\n. . .\n● . ○\n. . .\n",
                                        "---\nb-w\n---\n",
                                        ",,\nb,,w\n,,\n"};
    assert_all(texts, COUNT_OF(texts), "masyu . . .|b . w|. . .;");
}

TEST(kind_settles_what_the_cells_leave_open)
{
    static const char *const cases[][3] = {
        {"1234\n3412\n2143\n4321\n", "sudoku", "sudoku 1 2 3 4|"},
        {"0 1\n1 0\n", "latin", "latin 1 2|2 1;"},
        {"A B C\nB C A\nC A B\n", "latin", "latin 1 2 3|2 3 1|3 1 2;"},
        {"1 1 . .\n. . . .\n. . . .\n. . . .\n", "hitori", "hitori 1 1 . .|"},
        {"10 11 12\n", "hitori", "hitori 10 11 12;"},
        {"1 . 3\n0 1 .\n", "mex", "mex 1 . 3|0 1 .;"},
        {". .\n. .\n", "masyu", "masyu . .|. .;"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_reads(cases[i][0], NULL, "error 1: ~--kind");
        assert_reads(cases[i][0], cases[i][1], cases[i][2]);
    }
    assert_reads("1/1 .\n./2 2/.\n", NULL, "graeco 1/1 .|./2 2/.;");
    assert_reads("10 11 12\n10 12 13\n", NULL, "hitori 10 11 12|10 12 13;");
    assert_reads("1,1,2,\n2,1,1,\n1,2,2,\n3,3,1,\n,,,\n", NULL, "hitori 1 1 2|2 1 1|1 2 2|3 3 1;");
    assert_reads("3 2\n1 1\n2 1\n1 2\n", NULL, "hitori 1 1|2 1|1 2;");
}

TEST(what_is_doubtful_is_refused)
{
    static const char *const cases[][2] = {
        {"3 4\n1 1 2\n2 1 1\n1 2 3\n", "error 1: the header says 3 rows and 4 columns"},
        {"4...\n..2\n.31.\n....\n", "error 2: row 2 has 3 cells"},
        {"1123\n2131\n12\n", "error 3: row 3 has 2 cells"},
        {"12\n112\n211\n", "error 1: row 1 has 2 cells"},
        {"n/a 1 2\n2 1 1\n1 2 2\n", "error 1: r1c1 is \"n/a\""},
        {"#N/A,1,2\n2,1,1\n1,2,2\n", "error 1: r1c1 is \"#N/A\""},
        {"1 1 2\n2 1 1\n1 2 abc\n", "error 3: r3c3 is \"abc\""},
        {",,,\n4,,,\n,,2,\n,3,1,\n,,,\n", "error 1: ~which empty rows"},
        {EIGHT_ROWS("1 2 3 4 5 6 7 89 89\n") "1 2 3 4 5 6 7 8 u9\n", "error 1: ~pencil marks"},
        {"Only words here.\n", "error 1: no puzzle found"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reads(cases[i][0], NULL, cases[i][1]);
    assert_reads("0 1 0\n2 0 0\n", "masyu", "error 1: r1c1 is \"0\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sudoku_is_read_however_it_is_drawn),
        cmocka_unit_test(grids_may_follow_one_another),
        cmocka_unit_test(borders_give_the_boxes),
        cmocka_unit_test(sixteen_wide_rows_are_told_from_small_puzzles),
        cmocka_unit_test(every_style_of_masyu_is_read),
        cmocka_unit_test(kind_settles_what_the_cells_leave_open),
        cmocka_unit_test(what_is_doubtful_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
