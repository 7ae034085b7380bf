/* Grids as they are typed, posted and exported. */
#include <string.h>
#include <unistd.h>

#include "base/random.h"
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
        "4 · · ·\n· · 2 ·\n· 3 1 ·\n· · · ·\n",
        "４…\n••2•\n–31–\n□□□□\n",
        ("Ann wrote:\n>> Is it hard?\n> >\n> > 4.|..\n> > ..|2.\n> > --+--\n> > .3|1.\n> > "
         "..|..\nThanks!\n"),
        "  > 4...\n  > ..2.\n  > .31.\n  > ....\n  >\n  > Bob\n",
        "> 4...\n> ..2.\n> .31.\n> ....\n\n-- \nAnn\n020 7946 0000\n",
        "[code]4...\n..2.\n.31.\n....[/CODE]\n",
        "<p>Today's</p>\n<pre>4...\n..2.\n.31.\n....</pre>\n",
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
    assert_reads(SIX, NULL, "warning 1: the boxes are taken to be 2 rows by 3\nsudoku 2x3 ");
    assert_reads("1.....\n..1...\n......\n......\n......\n.....6\n", NULL,
                 "error 1: the clues break the usual boxes ~\"box: 3x2\"");
    assert_reads("1.....\n.1....\n......\n......\n......\n.....6\n", NULL,
                 "warning 1: the boxes are taken\nsudoku 2x3 1 .");
    assert_reads("1.....\n......\n.1....\n......\n......\n.....6\n", NULL,
                 "warning 1: the boxes are taken\nsudoku 2x3 1 .");
    assert_reads("4.|..\n.|.2.\n.3|1.\n..|..\n", NULL, "error 2: ~jigsaw ~\"regions:\"");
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
                 "error 1: these 16 lines may be");
    assert_reads(
        EIGHT_ROWS("4.....2..31.....\n") EIGHT_ROWS("4....4..........\n"), NULL,
        EIGHT_ROWS(
            SMALL
            "\n") "sudoku 4\nsudoku 4\nsudoku 4\nsudoku 4\nsudoku 4\nsudoku 4\nsudoku 4\nsudoku 4");
}

TEST(every_style_of_masyu_is_read)
{
    static const char *const texts[] = {"3 3\n- - -\nb - w\n- - -\n",
                                        "...\nB.W\n...",
                                        "...\n*.o\n...\n",
                                        ". . .\n# . O\n. . .\n",
                                        "# A comment\n. . .\n● . ○\n. . .\n",
                                        "...\nb.w\n...\nBob\n",
                                        "---\nb-w\n---\n",
                                        "· · ·\n• · ◦\n· · ·\n",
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
        {"0 .\n- 3\n", "slitherlink", "slitherlink 0 .|. 3;"},
        {". .\n. .\n", "masyu", "masyu . .|. .;"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_reads(cases[i][0], NULL, "error 1: ~--kind");
        assert_reads(cases[i][0], cases[i][1], cases[i][2]);
    }
    assert_reads("3.3..\n..2.0\n2....\n.1.1.\n....3\n", NULL, "slitherlink 3 . 3 . .|. . 2 . 0|");
    assert_reads("1/1 .\n./2 2/.\n", NULL, "graeco 1/1 .|./2 2/.;");
    assert_reads("10 11 12\n10 12 13\n", NULL, "hitori 10 11 12|10 12 13;");
    assert_reads("1,1,2,\n2,1,1,\n1,2,2,\n3,3,1,\n,,,\n", NULL, "hitori 1 1 2|2 1 1|1 2 2|3 3 1;");
    assert_reads("3 2\n1 1\n2 1\n1 2\n", NULL, "hitori 1 1|2 1|1 2;");
}

TEST(a_slitherlink_need_not_be_square)
{
    assert_reads(
        "3.3..\n..2.0\n2....\n.1.1.\n....3\n.2...\n0...1\n", NULL,
        "slitherlink 3 . 3 . .|. . 2 . 0|2 . . . .|. 1 . 1 .|. . . . 3|. 2 . . .|0 . . . 1;");
    assert_reads("3,,3,,\n,,2,,0\n,,,,\n2,,,,\n,1,,1,\n,,,,3\n", NULL,
                 "slitherlink 3 . 3 . .|. . 2 . 0|. . . . .|2 . . . .|. 1 . 1 .|. . . . 3;");
    assert_reads("3.3...\n..2.0.\n\n2.....\n.1.1..\n.....3\n", NULL,
                 "slitherlink 3 . 3 . . .|. . 2 . 0 .|2 . . . . .|. 1 . 1 . .|. . . . . 3;");
    assert_reads("1,2,,,\n3,,1,,\n,,,,\n,3,,1,\n,,,,\n", NULL,
                 "sudoku 1 2 . .|3 . 1 .|. . . .|. 3 . 1;");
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

struct style {
    const char *kind, *separator, *signs[4];
    bool square;
};

/* Rows of random cells, with `bad` in the place of one. Every other row has a clue at its end. */
static char *spoil(const struct style *style, struct size size, int spoiled, const char *bad,
                   struct random *random)
{
    struct text text = {0};
    for (int cell = 0; cell < grid_cells(size); cell++) {
        int row = grid_row(size, cell), column = grid_column(size, cell);
        bool forced = column == size.columns - 1 - (row == 0) && row % 2 == 0;
        const char *sign = style->signs[forced ? 0 : random_below(random, 4)];
        text_add(&text, cell == spoiled ? bad : sign);
        text_add(&text, column == size.columns - 1 ? "\n" : style->separator);
    }
    return text_release(&text);
}

TEST(a_bad_cell_is_named_and_its_row_is_never_dropped)
{
    static const struct style styles[] = {
        {"masyu", ",", {"w", "b", "", ""}, false},    {"masyu", "\t", {"w", "", "", ""}, false},
        {"masyu", " ", {"O", "#", ".", "."}, false},  {"hitori", ";", {"1", "2", "3", "4"}, false},
        {"hitori", " ", {"1", "2", "3", "4"}, false}, {"sudoku", " ", {"1", ".", ".", "."}, true},
        {"sudoku", ",", {"1", "2", "", ""}, true},
    };
    static const char *const bad_cells[] = {"white", "n/a", "12:30", "#REF!", "?", "zwölf", "tbd"};
    struct random random = {12};
    for (int round = 0; round < 3000; round++) {
        const struct style *style = &styles[round % COUNT_OF(styles)];
        struct size size = {4 + random_below(&random, 4), 4 + random_below(&random, 4)};
        size = style->square ? (struct size){9, 9} : size;
        int cell = random_below(&random, grid_cells(size));
        const char *bad = bad_cells[random_below(&random, COUNT_OF(bad_cells))];
        char *text = spoil(style, size, cell, bad, &random);
        char *found = readings_of(text, round % 2 ? style->kind : NULL);
        int row = grid_row(size, cell) + 1, column = grid_column(size, cell) + 1;
        struct word named = word_format("error %d: r%dc%d is \"%s\"", row, row, column, bad);
        /* A word with nothing beside it, on the edge of a square, is just like a title. */
        struct word doubted = word_format("error %d: \"%s\" may be a title", row, bad);
        if (!strstr(found, named.text) && !(column == 1 && strstr(found, doubted.text)))
            fail_msg("%s\ngave\n%s", text, found);
        free(found);
        free(text);
    }
}

TEST(a_title_is_told_from_a_bad_row_or_the_doubt_is_named)
{
    static const char *const cases[][2] = {
        {",,\n,white,\nb,,\n", "error 2: r2c2 is \"white\""},
        {",,\nwhite,,\nb,,w\n", "error 2: r2c1 is \"white\""},
        {"white . black .\n. . . w\n", "error 1: r1c1 is \"white\""},
        {"w\t\t\t\n\tnot sure\t\t\n\t\tb\t\n", "error 2: r2c2 is \"not sure\""},
        {"w...\n.black..\n...b\n", "error 2: row 2 has 8 cells"},
        {"1 1\n2 1\n1 three\n", "error 3: r3c2 is \"three\""},
        {"Puzzle 2\n2 2\n1 1\n2 1\n", "hitori 1 1|2 1;"},
        {"1123\n#131\n1242\n", "error 2: r2c1 is \"#\""},
        {"Masyu,,\nb,,w\n,,\n,,\n", "masyu b . w|. . .|. . .;"},
        {"white,,\nb,,w\n,,\n,,\n", "error 1: \"white\" may be a title"},
        {"My first,,\nb,,w\n,,\n", "masyu b . w|. . .;"},
        {"Sunday,,,\n4,,,\n,,2,\n,3,1,\n,,,\n", SMALL},
        {"First,,\n1,1,2\n2,1,1\nSecond,,\n3,3,1\n1,2,2\n",
         "hitori 1 1 2|2 1 1;\nhitori 3 3 1|1 2 2;"},
        {"# 3 by 2\n1 1 2\n# 9 9 9\n2 1 1\n", "hitori 1 1 2|2 1 1;"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reads(cases[i][0], NULL, cases[i][1]);
}

TEST(numbered_headings_part_grids)
{
    static const char *const headings[] = {"[%d]", "(%d)",       "%d)",    "%d.",      "%d",
                                           "%d:",  "#%d",        "No. %d", "== %d ==", "Puzzle %d",
                                           "№ %d", "--- %d ---", "%d/50"};
    for (int i = 0; i < 2 * COUNT_OF(headings); i++) {
        struct text text = {0};
        for (int number = 1; number <= 2; number++) {
            const char *heading = headings[i / 2], *slot = strstr(heading, "%d");
            text_format(&text, "%.*s%d%s\n", (int)(slot - heading), heading, number, slot + 2);
            text_format(&text, "%d 1 2 4\n2 1 1 3\n3 4 1 2\n4 4 2 3\n", number);
        }
        assert_reads(text.bytes, i % 2 ? "hitori" : NULL, "hitori 1 1 2 4|~3;\nhitori 2 1 2 4|~3;");
        text_free(&text);
    }
    assert_reads("**1**\n" PACKED "**2**\n" PACKED, NULL, SMALL "\n" SMALL);
    assert_reads("1\n[1]\n1 1\n2 1\n", "hitori", "hitori 1 1|2 1;");
}

TEST(a_line_that_may_be_a_whole_hitori_is_refused)
{
    assert_reads("112231132\n", "hitori", "error 1: this line may be ~3x3");
    assert_reads("112231132\n", NULL, "error 1: this line may be ~3x3");
    assert_reads("112231132\n331212123\n", "hitori", "error 1: each line may be");
    assert_reads("112231134\n", "hitori", "hitori 1 1 2 2 3 1 1 3 4;");
    assert_reads("1 9\n112231132\n", "hitori", "hitori 1 1 2 2 3 1 1 3 2;");
}

/* Each of the texts, set above and below each way of writing the small sudoku. */
static void surround(const char *text, void (*check)(const char *whole, const char *wanted),
                     const char *wanted)
{
    static const char *const grids[] = {PACKED, "4 0 0 0\n0 0 2 0\n0 3 1 0\n0 0 0 0\n",
                                        "g = [[4,0,0,0],[0,0,2,0],[0,3,1,0],[0,0,0,0]]\n"};
    for (int i = 0; i < 2 * COUNT_OF(grids); i++) {
        char *whole = i % 2 ? string_format("%s\n%s", text, grids[i / 2])
                            : string_format("%s\n%s", grids[i / 2], text);
        check(whole, wanted);
        free(whole);
    }
}

static void assert_no_puzzle(const char *text, const char *cause)
{
    char *found = readings_of(text, NULL);
    if (strstr(found, ";\n") || !strstr(found, cause))
        fail_msg("%s\ngave\n%s", text, found);
    free(found);
}

static void assert_read_as(const char *text, const char *expected)
{
    assert_reads(text, NULL, expected);
}

TEST(a_stray_above_or_below_a_grid_leaves_it_no_verdict)
{
    static const char *const cases[][2] = {
        {"Less:\nB3;B2\nC2;C3\n", "[less r1c1 r1c2]"},
        {"r1c1 < r1c2\n", "futoshiki's signs"},
        {"(1,1)>(1,2)\n", "futoshiki's signs"},
        {"cage 10 r1c1 r1c2\n", "list of cells"},
        {"12+ A1 A2\n7+ B1 B2\n", "totals of cages"},
        {"Sums: 15, 12, 7\n", "list of numbers"},
        {"less = [(0,0,0,1),(1,1,1,2)]\n", "list of numbers"},
        {"1 1 1 2\n2 2 3 2\n3 3 3 4\n4 1 4 2\n", "list of numbers"},
        {"1122\n1332\n1342\n3444\n", "map of regions"},
        {"aabb\naccb\nacdb\ncddd\n", "map of regions"},
        {"Killer sudoku 12\n", "name of a variant"},
        {"Killer 2 - 3 - 14\n", "name of a variant"},
        {"Top 2 - 3 - 1 - 4\n", "list of numbers"},
        {"A=15 B=12\n", "list of numbers"},
        {"0110\n1000\n0010\n", "list of numbers"},
        {"Type: killer\n", "name of a variant"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        surround(cases[i][0], assert_no_puzzle, cases[i][1]);
    assert_reads(PACKED "Less:\nB3;B2\nC2;C3\n", NULL, "error ~less r1c1");
    assert_reads(PACKED "1..2\n", NULL, "error 5: this looks like a row that fits no grid");
    assert_reads("3 . . .\n  ^\n. .>. .\n      v\n. .<. .\n. .<2 .\n", "latin", "error 2: ~signs");
    assert_reads("4.....2..31.....\nA1<A2\nB1<B2\n", NULL, "error 2: ~signs");
    assert_reads(PACKED "\n" PACKED "A1<A2\n", NULL, SMALL "\nerror 10: ~signs");
    assert_reads(PACKED "\n4...\n..?.\n.31.\n....\n", NULL, SMALL "\nerror 7: r2c3");
}

TEST(titles_dates_ratings_and_sentences_are_no_strays)
{
    static const char *const texts[] = {
        "Puzzle 12, 2030-05-06\n",
        "Rating 7.2 (24 clues)\n",
        "7.2\n",
        "05/06/2030\n",
        "17\n",
        "Number of Givens: 25\nDifficulty: Easy\n",
        "Date: Mon, 6 May 2030 12:30:05 +0100\n",
        "I'm stuck at r1c2, and r3c4 can't be 5\n",
        "Thanks ^_^ <3\n",
        "# r1c1 < r1c2\n",
        "for row in range(size):\n",
        "Hmmmm\n",
        "print(g[0][1], 3*i+1)\n",
        "ED=7.2/1.2/1.2\n",
        "(c) 2024\n",
        "© 1999-2024\n",
        "Vol 2 - 3 - 14\n",
        "size 4\n",
        "size = 500\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        surround(texts[i], assert_read_as, SMALL);
}

TEST(a_list_of_places_or_a_doubtful_shape_is_refused)
{
    static const char *const cases[][2] = {
        {"5\n1,2,2\n2,5,1\n3,5,2\n5,1,2\n5,2,1\n5,3,2\n", "error 1: the line \"5\""},
        {"6\n1 2 2\n2 2 1\n3 1 2\n", "error 1: the line \"6\""},
        {"1,2,2\n2,5,1\n3,5,2\n5,1,2\n", "error 1: ~list of places"},
        {"size 5\n" PACKED, "error 1: this line gives the size as 5x5, but 4 rows of 4"},
        {"Size: 3x5\nw....\n..b..\n", "error 1: this line gives the size as 3x5"},
        {"size 4\n" PACKED "\nw....\n..b..\n", SMALL "\nmasyu"},
        {"6x6\nw....\n..b..\n", "error 1: the heading says 6x6"},
        {"11234\n21134\n\n33125\n12245\n", "error 3: this blank line may part"},
        {"3,,3,,\n,,2,,0\n2,,,,\n,1,,1,\n,,,,3\n,,,,\n", "error 6: the last row is empty"},
        {"SAVEFILE:41:Simon Tatham's\nVERSION :1:1\n", "error 1: ~saved by Simon Tatham"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reads(cases[i][0], NULL, cases[i][1]);
    assert_reads("1,2,2\n2,5,1\n3,5,2\n5,1,2\n", "hitori", "hitori 1 2 2|2 5 1|");
    assert_reads("3\n1 2 2\n2 2 1\n3 1 2\n", NULL, "hitori 1 2 2|");
}

TEST(spaces_between_corners_are_empty_cells)
{
    static const char *const texts[] = {
        "+ + + +\n 3   1\n+ + + +\n\n+ + + +\n   2\n+ + + +\n",
        "+---+   +   +\n| 3       1\n+   +   +   +\n    |\n+   +   +   +\n      2\n+   +   +   +\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_reads(texts[i], "slitherlink", "slitherlink 3 . 1|. . .|. 2 .;");
    assert_reads("+ + +\n 3\n+ + +\n\n+ + +\n   2\n+ + +\n", "slitherlink",
                 "error 4: this blank line may part");
    assert_reads("3   1\n  2 2\n1 1\n", "slitherlink", "error 2: ~spaces may stand for empty");
    assert_reads("│3│ │1│\n│ │2│2│\n", "slitherlink", "error 2: ~spaces may stand for empty");
    assert_reads(". . . .\n 3   1\n. . . .\n", "slitherlink", "error 3: ~fits no grid");
}

TEST(a_silent_pipe_has_its_answer)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], PACKED, strlen(PACKED)), strlen(PACKED));
    struct error error = {0};
    struct source *source = source_open(word_format("/dev/fd/%d", ends[0]).text, NULL, &error);
    struct entry entry;
    assert_int_equal(source_read(source, &entry, &error), READ_PUZZLE);
    puzzle_free(entry.puzzle);
    source_close(source);
    close(ends[0]);
    close(ends[1]);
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
        cmocka_unit_test(a_slitherlink_need_not_be_square),
        cmocka_unit_test(what_is_doubtful_is_refused),
        cmocka_unit_test(a_bad_cell_is_named_and_its_row_is_never_dropped),
        cmocka_unit_test(a_title_is_told_from_a_bad_row_or_the_doubt_is_named),
        cmocka_unit_test(numbered_headings_part_grids),
        cmocka_unit_test(a_line_that_may_be_a_whole_hitori_is_refused),
        cmocka_unit_test(a_stray_above_or_below_a_grid_leaves_it_no_verdict),
        cmocka_unit_test(titles_dates_ratings_and_sentences_are_no_strays),
        cmocka_unit_test(a_list_of_places_or_a_doubtful_shape_is_refused),
        cmocka_unit_test(spaces_between_corners_are_empty_cells),
        cmocka_unit_test(a_silent_pipe_has_its_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
