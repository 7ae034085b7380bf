/* The formats with a puzzle to a line, pzprv3, and the round trip through every writer. */
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "formats/pack.h"
#include "formats/writer.h"
#include "kinds/kinds.h"
#include "support/boards.h"
#include "support/reading.h"
#include "support/testing.h"

#define TEN ".........."
#define TAIL TEN TEN TEN TEN TEN TEN TEN
#define NOUGHTS "0000000000"
#define ZEROS "1200000003" NOUGHTS NOUGHTS NOUGHTS NOUGHTS NOUGHTS NOUGHTS NOUGHTS "9"
#define LINE "12.0.....3" TAIL "9"
#define READ "sudoku 1 2 . . . . . . .|3 . ~ . 9;"
#define NINE "123456789"
#define FULL NINE NINE NINE NINE NINE NINE NINE NINE NINE
#define THRICE(text) text text text
#define BAND(a, b, c) THRICE(THRICE(a) THRICE(b) THRICE(c))
#define SMALL "sudoku 4 . . .|. . 2 .|. 3 1 .|. . . .;"

TEST(the_puzzle_is_picked_out_of_its_line)
{
    static const char *const texts[] = {
        LINE,
        "  " LINE "  7.2",
        "0123012301230123 " LINE "\tA name",
        LINE ":1:" FULL,
        "12:" LINE,
        "A title\n# " FULL "\n\n" LINE "\r\n",
        "2030-01-31\n" LINE,
        "Title\n-----\n" LINE,
        "https://example.org/sudoku.htm?id=0123012301230123&bd=" LINE "&d=2",
        "Try [this](https://example.org/en/play/" LINE "/), it is good",
        "See example.org/play/" ZEROS ".",
        "https://example.org/#!" LINE,
        "https://example.org/" ZEROS ".html",
        "https://example.org/go?to=%2F%3Fbd%3D" LINE "%0A",
        "Try **" ZEROS "**.",
        "12......./3......../........./........./........./........./........./........./........9",
        "puzzle=" LINE,
        "\"" LINE "\",\"" FULL "\",\"Hard (very)\"",
        "> > " LINE,
        ":0000:x:12+40+5+6...3" TAIL "9:712 813::",
        "12·0…··3" TAIL "9",
        ",quizzes,solutions\n0," LINE "," FULL ",\n,,\n",
        "\"" FULL "\";\"" LINE "\"",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_reads(texts[i], NULL, READ);
    assert_reads("4.....2..31.....\n4000002003100000 easy\n", NULL, SMALL "\n" SMALL);
}

TEST(a_line_of_81_parted_cells_is_a_sudoku)
{
    struct text text = {0};
    for (const char *cell = ZEROS ZEROS; *cell; cell++)
        text_format(&text, "%c%c", *cell, *cell == '9' ? '\n' : ',');
    assert_reads(text.bytes, NULL, READ "\n" READ);
    assert_reads(text.bytes, "mex", "mex 1 2 0 ~ 9|1 2 0");
    text_free(&text);
}

TEST(a_damaged_line_is_reported_and_the_rest_are_read)
{
    assert_reads("1" TAIL "........9," FULL "\n" LINE "1\nno puzzle\n" LINE "\n1?3" TAIL "........",
                 NULL,
                 "error 1: this run has 80\nerror 2: this run has 82\nerror 3: \n" READ
                 "\nerror 5: r1c2 is \"?\"");
    assert_reads("12345\n" LINE, NULL, "error 1: \n" READ);
    assert_reads(FULL FULL FULL FULL FULL FULL FULL FULL FULL, NULL, "error 1: ~pencil marks");
    assert_reads(LINE "," BAND("1", "2", "3") BAND("4", "5", "6") BAND("7", "8", "9"), NULL,
                 "error 1: ~map of regions");
    assert_reads("4.3E+77," FULL, NULL, "error 1: a spreadsheet has rounded");
    assert_reads(LINE "\n" FULL, NULL, READ "\nwarning 2: ~answer\nsudoku 1 2 3");
}

static void assert_sixteen(const char *start, char blank, const char *expected)
{
    char line[257] = {0};
    memset(line, blank, 256);
    memcpy(line, start, strlen(start)); /* NOLINT(bugprone-not-null-terminated-result) */
    assert_reads(line, NULL, expected);
}

TEST(the_alphabet_of_a_16x16_is_worked_out_or_asked_for)
{
    assert_sixteen("19AG", '0', "sudoku 1 9 10 16 . .");
    assert_sixteen("09af", '.', "sudoku 1 10 11 16 . .");
    assert_sixteen("AJP", '.', "sudoku 1 10 16 . .");
    assert_sixteen("19AF", '.', "error 1: nothing tells");
    assert_sixteen("19AH", '.', "error 1: r1c4 is \"H\"");
}

TEST(links_ids_and_saves_are_decoded)
{
    static const char *const cases[][2] = {
        {"https://puzz.link/p?sudoku/4/4/4k2h31k", SMALL},
        {"See <http://example.org/p.html?type=editor&sudoku_edit/4/4/4hi2h31k/>.", SMALL},
        {"http://pzv.jp/p.html?hitori/3/2/1g.-1002", "hitori 1 16 .|36 0 2;"},
        {"https://puzz.link/p?pearl/2/2/7i", "masyu . b|w b;"},
        {"https://puzz.link/p?pzprv3/hitori/1/2/5%205%20/", "hitori 5 5;"},
        {"2x2dbr2:4e2b3_1e", SMALL},
        {"https://example.org/solo.html#2%3A4e2b3_1e", SMALL},
        {"3x2:a6zh", "sudoku 3x2 . 6 . . . .|"},
        {"3x2de:312331", "hitori 3 1 2|3 3 1;"},
        {"https://puzz.link/p?slither/3/2/37ga", "slitherlink 3 2 .|. 0 .;"},
        {"http://pzv.jp/p.html?slitherlink/3/2/ige", "slitherlink . . .|. 4 .;"},
        {"3x2t0dh:32b0a", "slitherlink 3 2 .|. 0 .;"},
        {"pzprv3.1/slither/1/2/3 . /0 0 /0 0 0 /0 0 /0 0 /", "slitherlink 3 .;"},
        {"3x2dtn:BcWa", "masyu b . .|. w .;"},
        {"9:" FULL, "hitori 1 2 3"},
        {"pzprv3\nsudoku\n4\n4 . . . \n. . 2 . \n. 3 1 . \n. . . . \n. 1 .[2,3,,] . \n", SMALL},
        {"pzprv3.1/mashu/2/3/2 . . /. 1 . /0 0 /", "masyu b . .|. w .;"},
        {"pzprv3\nhitori\n1\n2\n1 1\n# .\nhistory:{}\npzprv3\nhitori\n1\n1\n7\n",
         "hitori 1 1;\nhitori 7;"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reads(cases[i][0], NULL, cases[i][1]);
}

TEST(variants_and_cut_links_are_refused_by_name)
{
    static const char *const cases[][2] = {
        {"https://puzz.link/p?sudoku/4/4/4k2h31", "error 1: ~too short"},
        {"https://puzz.link/p?slither/2/1/3f", "error 1: ~no place"},
        {"https://puzz.link/p?slither/2/1/d1", "error 1: ~too long"},
        {"https://puzz.link/p?slither/f/2/1/h", "error 1: ~every"},
        {"3x2t1:32b0a", "error 1: ~not of squares"},
        {"https://puzz.link/p?masyu/2/2/7j", "error 1: ~too long"},
        {"https://puzz.link/p?masyu/2/2/7i0", "error 1: ~too long"},
        {"https://puzz.link/p?sudoku/4/4/.u", "error 1: ~? clue"},
        {"https://puzz.link/p?hitori/2/1/%1", "error 1: ~? clue"},
        {"https://puzz.link/p?masyu/f/2/2/00", "error 1: ~every cell"},
        {"https://puzz.link/p?masyu/v:/2/2/00", "error 1: ~variant"},
        {"https://puzz.link/p?nurikabe/2/2/j", "error 1: ~nurikabe"},
        {"https://puzz.link/p?sudoku/8/8/zzzj", "error 1: ~no 8x8"},
        {"https://puzz.link/p?masyu/99999/99999/0", "error 1: ~2 to 128"},
        {"https://example.org/SudokuX.aspx?bd=" LINE, "error 1: ~variant \"sudokux\""},
        {"https://example.org/play?bd=" LINE "&type=Jigsaw", "error 1: ~variant \"jigsaw\""},
        {"https://example.org/play/" LINE "0", "error 1: this run has 82"},
        {"3x3#12345", "error 1: ~random seed"},
        {"2x2:4e2", "error 1: ~too short"},
        {"x/bridges.html#4:1/2", "error 1: ~other than Solo"},
        {"pzprv3\nhitori\n1\n2\n1 -\n", "error 5: ~? clue"},
        {"pzprv3\nmashu\n2\n2\nf\n. .\n. .\n", "error 5: ~every cell"},
        {"v:\npzprv3\nmashu\n2\n2\n. .\n. .\n", "error 1: ~variant"},
        {"pzprv3\nmashu\n2\n2\n. .\n", "error 5: ~ends after 1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reads(cases[i][0], NULL, cases[i][1]);
}

TEST(writers_give_the_published_spelling_or_refuse)
{
    static const char *const cases[][4] = {
        {"sudoku", "4 . . .|. . 2 .|. 3 1 .|. . . .", "line", "4.....2..31.....\n"},
        {"sudoku", "4 . . .|. . 2 .|. 3 1 .|. . . .", "tatham", "2x2:4e2b3_1e\n"},
        {"hitori", "1 16 .|36 0 2", "puzzlink", "https://puzz.link/p?hitori/3/2/1g.-1002\n"},
        {"masyu", "b . .|. w .", "pzprv3",
         "pzprv3\nmashu\n2\n3\n2 . . \n. 1 . \n0 0 \n0 0 \n0 0 0 \n"},
        {"slitherlink", "3 2 .|. 0 .", "puzzlink", "https://puzz.link/p?slither/3/2/3ca\n"},
        {"slitherlink", "3 .", "pzprv3", "pzprv3\nslither\n1\n2\n3 . \n0 0 0 \n0 0 \n0 0 \n"},
        {"masyu", "b . .|. w .", "line", ""},
        {"hitori", "1 3", "tatham", ""},
        {"hitori", "1 .", "tatham", ""},
        {"hitori", "1 1296", "puzzlink", ""},
        {"latin", "1", "pzprv3", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct puzzle *puzzle = board_of(cases[i][0], cases[i][1]);
        struct text out = {0};
        struct error error = {0};
        assert_int_equal(writer_named(cases[i][2])->write(puzzle, &out, &error),
                         *cases[i][3] != '\0');
        assert_string_equal(text_string(&out), cases[i][3]);
        text_free(&out);
        puzzle_free(puzzle);
    }
}

static struct puzzle *random_board(const struct kind *kind, struct random *random)
{
    struct error error;
    struct puzzle *puzzle = NULL;
    while (!puzzle) {
        int rows = 1 + random_below(random, 25);
        puzzle = puzzle_new(
            kind, (struct size){rows, kind->square ? rows : 1 + random_below(random, 40)}, &error);
    }
    clue_list offered = {0};
    if (kind_can_be_set(kind))
        kind->fitting_clues(puzzle, NULL, 0, &offered);
    else
        LIST_PUSH(offered, random_below(random, 100));
    int sparseness = 1 + random_below(random, 3) * random_below(random, 30);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (random_below(random, sparseness) == 0)
            puzzle->clues[cell] = offered.items[random_below(random, offered.count)];
    LIST_FREE(offered);
    return puzzle;
}

TEST(random_boards_come_back_from_every_format_that_holds_them)
{
    struct random random = {5};
    for (const struct writer *writer = writers; writer->name; writer++) {
        int held = 0;
        for (int round = 0; round < 60 * KINDS; round++) {
            struct puzzle *puzzle = random_board(kinds[round % KINDS], &random);
            struct text out = {0};
            struct error error;
            if (writer->write(puzzle, &out, &error)) {
                struct pack pack =
                    pack_read(source_open_bytes("", out.bytes, (size_t)out.length, NULL));
                if (pack.puzzles.count != 1 ||
                    !puzzle_same_clues(puzzle, pack.puzzles.items->puzzle))
                    fail_msg("%s\n%s", out.bytes, pack.first_error.cause);
                held++;
                pack_free(&pack);
            }
            text_free(&out);
            puzzle_free(puzzle);
        }
        assert_true(held >= 5);
    }
}

static void refuse_to_wait(void *context)
{
    (void)context;
    fail_msg("the source waited for more than its puzzle");
}

TEST(a_pipe_is_not_read_past_the_puzzle)
{
    static const char *const texts[] = {LINE "\r",
                                        "puzzle,rating\n" LINE ",1\n",
                                        "kind: latin\ngrid: [.]\n...\n",
                                        "4 . . .\n. . 2 .\n. 3 1 .\n. . . .\n",
                                        "https://puzz.link/p?masyu/2/2/7i\n",
                                        "2x1:11\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        assert_int_equal(write(ends[1], texts[i], strlen(texts[i])), strlen(texts[i]));
        struct error error = {0};
        struct source *source = source_open(word_format("/dev/fd/%d", ends[0]).text, NULL, &error);
        assert_non_null(source);
        source_before_waiting(source, refuse_to_wait, NULL);
        struct entry entry;
        assert_int_equal(source_read(source, &entry, &error), READ_PUZZLE);
        puzzle_free(entry.puzzle);
        source_close(source);
        close(ends[0]);
        close(ends[1]);
    }
}

TEST(any_two_digits_of_a_16x16_come_back_from_a_line)
{
    struct puzzle *puzzle = board_blank("sudoku", 16, 16);
    for (int pair = 0; pair < 16 * 16; pair++) {
        puzzle->clues[0] = 1 + pair / 16;
        puzzle->clues[1] = 1 + pair % 16;
        struct text out = {0};
        assert_true(writer_named("line")->write(puzzle, &out, &(struct error){0}));
        struct pack pack = pack_read(source_open_bytes("", out.bytes, (size_t)out.length, NULL));
        assert_int_equal(pack.puzzles.count, 1);
        assert_true(puzzle_same_clues(puzzle, pack.puzzles.items->puzzle));
        pack_free(&pack);
        text_free(&out);
    }
    puzzle_free(puzzle);
}

TEST(a_number_above_the_first_document_is_passed_over)
{
    assert_reads("0\n---\nkind: mex\ngrid: [0 1]\n", NULL, "mex 0 1;");
    assert_reads("7\r\n---\r\nkind: mex\r\ngrid: [0 x]\r\n", NULL, "error 4: r1c2");
    assert_reads("1234\n---\n2143\n", "hitori", "hitori 1 2 3 4|2 1 4 3;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_puzzle_is_picked_out_of_its_line),
        cmocka_unit_test(a_line_of_81_parted_cells_is_a_sudoku),
        cmocka_unit_test(a_damaged_line_is_reported_and_the_rest_are_read),
        cmocka_unit_test(the_alphabet_of_a_16x16_is_worked_out_or_asked_for),
        cmocka_unit_test(links_ids_and_saves_are_decoded),
        cmocka_unit_test(variants_and_cut_links_are_refused_by_name),
        cmocka_unit_test(writers_give_the_published_spelling_or_refuse),
        cmocka_unit_test(random_boards_come_back_from_every_format_that_holds_them),
        cmocka_unit_test(a_pipe_is_not_read_past_the_puzzle),
        cmocka_unit_test(any_two_digits_of_a_16x16_come_back_from_a_line),
        cmocka_unit_test(a_number_above_the_first_document_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
