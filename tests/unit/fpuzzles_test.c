/* The links and the JSON of f-puzzles. The packed texts here were made by the JavaScript library
 * itself, lz-string 1.5.0. */
#include <string.h>

#include "formats/foreign/fpuzzles/fpuzzles.h"
#include "formats/pack.h"
#include "formats/text/input.h"
#include "formats/writer.h"
#include "kinds/variants/rules/constraints.h"
#include "support/brute_force.h"
#include "support/reading.h"
#include "support/testing.h"
#include "support/variants.h"

#define ROW "[{},{},{},{}]"
#define BLANK "sudoku . . . .|. . . .|"
#define ROWS "grid: |\n  . . . .\n  . . . .\n  . . . .\n  . . . .\n"
#define SUDOKU "kind: sudoku\n" ROWS

/* "Thé 100", with a 4 at r1c1 and an odd r2c2. Its data has a +, a // and padding. */
#define HEAD                                                                                  \
    "N4IgzglgXgpiBcAWANCALhNAbO8QBUALAS4AIBGABkpFQHMAnCAEwQG03QA3AQywFdcKEHQhcYAOwRoGggL7JgC" \
    "pYrkBdZJ2XbVGraoNK9Kk9rUaQAe2at4nEAGMYWLAhAAlAEwBhTyHWosjhgMGhuAPI2AIQA"
#define DATA HEAD "/AB+sXGAABAA//5AA="

/* The keys are written with ' for ". The caller frees the text. */
static char *json_of(const char *first_row, const char *keys)
{
    char *json = string_format("{'size':4,'grid':[%s," ROW "," ROW "," ROW "]%s%s}", first_row,
                               *keys ? "," : "", keys);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    return json;
}

/* As only_puzzle, but for the one warning that goes with `unread`. */
static struct puzzle *puzzle_in(const char *text)
{
    struct pack pack = pack_read(source_open_bytes("test", text, strlen(text), NULL));
    if (pack.puzzles.count != 1)
        fail_msg("reading\n%s\ngave %s", text, pack.first_error.cause);
    struct puzzle *puzzle = puzzle_copy(pack.puzzles.items[0].puzzle);
    assert_int_equal(pack.warning_count, puzzle->unread != NULL);
    pack_free(&pack);
    return puzzle;
}

static struct puzzle *puzzle_of(const char *first_row, const char *keys)
{
    char *json = json_of(first_row, keys);
    struct puzzle *puzzle = puzzle_in(json);
    free(json);
    return puzzle;
}

static void assert_json_reads(const char *first_row, const char *keys, const char *expected)
{
    char *json = json_of(first_row, keys);
    assert_reads(json, NULL, expected);
    free(json);
}

/* It takes the puzzle. */
static void assert_is(struct puzzle *puzzle, const char *yaml)
{
    struct puzzle *expected = only_puzzle(yaml);
    if (!puzzle_same_clues(puzzle, expected)) {
        variant_print(puzzle);
        fail_msg("that is not\n%s", yaml);
    }
    puzzle_free(expected);
    puzzle_free(puzzle);
}

static struct puzzle *through_link(const struct puzzle *puzzle)
{
    struct text link = {0};
    struct error error = {0};
    if (!sudokupad_write_link(puzzle, &link, &error))
        fail_msg("%s", error.cause);
    struct puzzle *copy = puzzle_in(link.bytes);
    text_free(&link);
    return copy;
}

TEST(packing_and_unpacking_agree_with_the_library)
{
    enum { ASCII_CASES = 4 };
    static const char *const cases[][2] = {
        {"a", "IZA="},
        {"aaaaaaaaaaaaaaaa", "IY1/EA=="},
        {"abababab cabbage", "IYI15ACBjUwcwKZA"},
        {"{\"size\":9}", "N4IgzglgXgpiBcBOAvkA"},
        {"Thé € 😀", "CoCwlwBINQQYvBuAB7Q="},
        {"x\xEF\xBF\xBDy", "B6Xg2J5A"}, /* Half a surrogate pair. */
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct text text = {0};
        assert_true(lz_string_unpack(cases[i][1], 100, &text, &(struct error){0}));
        assert_string_equal(text_string(&text), cases[i][0]);
        if (i < ASCII_CASES) {
            text_clear(&text);
            lz_string_pack(cases[i][0], &text);
            assert_string_equal(text_string(&text), cases[i][1]);
        }
        text_free(&text);
    }
}

TEST(a_link_is_read_however_it_has_travelled)
{
    static const char *const links[] = {
        "https://f-puzzles.com/?load=" DATA,
        "www.f-puzzles.com/?load=" HEAD "/AB sXGAABAA//5AA",
        "https://f-puzzles.com/?load=" HEAD "%2FAB%2BsXGAABAA%2F%2F5AA%3D",
        "https://f-puzzles.com/?load=" HEAD "%252FAB%252BsXGAABAA//5AA",
        "https://sudokupad.app/fpuzzles" DATA "?setting-nogrid=1",
        "https://sudokupad.app/fpuz" HEAD "/AB+sXGAABAA/5AA=",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" DATA,
        "Try [this one](https://f-puzzles.com/?load=" DATA ").\r\n",
        "{\"link\": \"https://f-puzzles.com/?load=" DATA "\"}",
        DATA,
    };
    for (int i = 0; i < COUNT_OF(links); i++) {
        struct puzzle *puzzle = only_puzzle(links[i]);
        assert_string_equal(puzzle->title, "Thé 100");
        assert_is(puzzle,
                  "{kind: sudoku, grid: [4..., ...., ...., ....], constraints: [odd r2c2]}");
    }
}

TEST(a_link_with_no_rules_in_it_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"https://f-puzzles.com/?load=" HEAD, "error 1: ~cut short"},
        {"https://f-puzzles.com/?load=IY1/EA==", "error 1: ~bad JSON"},
        {"https://f-puzzles.com/?id=abc", "error 1: ~f-puzzles short link~export works"},
        {"https://sudokupad.app/ann/tea", "error 1: ~SudokuPad short link~export works"},
        {"https://sudokupad.app/scl" DATA, "error 1: ~scl link~export works"},
        {"https://sudokupad.app/?puzzleid=ctc" DATA, "error 1: ~ctc link~export works"},
        {"https://sudokupad.app/scfADCQTDPL1I6", "error 1: ~scf link~export works"},
        {"https://example.org/penpa-edit/#m=solve&p=7V", "error 1: ~Penpa+ link~export works"},
        {"sudokupad.app/abc\n" DATA, "error 1: ~short link\nsudoku 4 . . .|"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reads(cases[i][0], NULL, cases[i][1]);
}

TEST(a_link_may_unpack_to_the_limit_and_no_further)
{
    char *spaces = string_format("{%*s", DOCUMENT_LIMIT, "");
    struct text link = {0}, text = {0};
    text_add(&link, "https://f-puzzles.com/?load=");
    lz_string_pack(spaces, &link);
    assert_reads(link.bytes, NULL, "error 1: ~more than the limit of 16 MiB");
    assert_false(lz_string_unpack("IY1/EA==", 15, &text, &(struct error){0}));
    text_clear(&text);
    assert_true(lz_string_unpack("IY1/EA==", 16, &text, &(struct error){0}));
    free(spaces);
    text_free(&link);
    text_free(&text);
}

#define PAIR "[{'cells':['R1C2','R2C2']"
#define LINE "[{'lines':[['R1C1','R2C2','R2C3']]"
#define ON_LINE " r1c1 r2c2 r2c3"

static const char *const spellings[][2] = {
    {"'antiknight':true,'antiking':false", "anti-knight"},
    {"'antiking':true", "anti-king"},
    {"'disjointgroups':true", "disjoint"},
    {"'nonconsecutive':true,'negative':['ratio','xv']", "nonconsecutive, nonratio, non-xv"},
    {"'diagonal-':true", "diagonal r1c1..r4c4"},
    {"'diagonal+':true", "diagonal r4c1..r1c4"},
    {"'odd':[{'cell':'R1C2'}],'even':[{'cell':'r3c4'}]", "odd r1c2, even r3c4"},
    {"'maximum':[{'cell':'R1C2'}],'minimum':[{'cell':'R3C4'}]", "max r1c2, min r3c4"},
    {"'columnindexer':" PAIR "}]", "column-index r1c2 r2c2"},
    {"'rowindexer':" PAIR "}]", "row-index r1c2 r2c2"},
    {"'difference':" PAIR "}]", "white r1c2 r2c2"},
    {"'difference':" PAIR ",'value':'2'}]", "white 2 r1c2 r2c2"},
    {"'ratio':" PAIR ",'value':''}]", "black r1c2 r2c2"},
    {"'ratio':" PAIR ",'value':3}]", "black 3 r1c2 r2c2"},
    {"'xv':" PAIR ",'value':'X'}]", "x r1c2 r2c2"},
    {"'xv':" PAIR ",'value':'v'}]", "v r1c2 r2c2"},
    {"'killercage':" PAIR "}]", "cage r1c2 r2c2"},
    {"'killercage':" PAIR ",'value':'5'}]", "cage 5 r1c2 r2c2"},
    {"'extraregion':" PAIR "}]", "extra r1c2 r2c2"},
    {"'clone':" PAIR ",'cloneCells':['R3C4','R4C4']}]", "clone r1c2 r2c2 r3c4 r4c4"},
    {"'quadruple':[{'cells':['R2C2','R2C3','R3C2','R3C3'],'values':[1,1,4]}]",
     "quad 1 1 4 r2c2 r2c3 r3c2 r3c3"},
    {"'thermometer':[{'lines':[['R1C1','R1C2'],['R1C1','R2C1']]}]",
     "thermo r1c1 r1c2, thermo r1c1 r2c1"},
    {"'thermometer':[{'lines':[['R1C2','R1C1']],'value':'<'}]", "less r1c2 r1c1"},
    {"'slowthermometer':" LINE "}]", "slow-thermo" ON_LINE},
    {"'arrow':" LINE ",'cells':['R1C1']}]", "arrow" ON_LINE},
    {"'arrow':[{'cells':['R1C2','R1C3'],'lines':[['R1C2','R2C1'],['R1C3','R2C4','R3C4']]}]",
     "arrow 2 r1c2 r1c3 r2c1, arrow 2 r1c2 r1c3 r2c4 r3c4"},
    {"'doublearrow':" LINE "}]", "double-arrow" ON_LINE},
    {"'betweenline':" LINE "}]", "between" ON_LINE},
    {"'whispers':" LINE "}]", "whisper" ON_LINE},
    {"'whispers':" LINE ",'value':'3'}]", "whisper 3" ON_LINE},
    {"'renban':" LINE "}]", "renban" ON_LINE},
    {"'nabner':" LINE "}]", "nabner" ON_LINE},
    {"'palindrome':" LINE "}]", "palindrome" ON_LINE},
    {"'zipperline':" LINE "}]", "zipper" ON_LINE},
    {"'regionsumline':" LINE "}]", "region-sum" ON_LINE},
    {"'modularline':" LINE "}]", "modular" ON_LINE},
    {"'littlekillersum':[{'cell':'R0C4','direction':'DL','value':'6'}]",
     "little-killer 6 r1c3..r3c1"},
    {"'littlekillersum':[{'cell':'R5C2','cells':['R4C3','R3C4'],'value':'4'}]",
     "little-killer 4 r4c3 r3c4"},
    {"'sandwichsum':[{'cell':'R0C2','value':'0'}]", "sandwich 0 r1c2..r4c2"},
    {"'killercage':" PAIR ",'value':'0'}]", "cage r1c2 r2c2"},
    {"'littlekillersum':[{'cell':'R0C4','direction':'DL','value':'0'}]", ""},
    {"'antiknight':'false'", ""},
    {"'arrow':[{'cells':['R1C2','R1C1'],'lines':[['R1C2','R2C3']]}]", "arrow 2 r1c1 r1c2 r2c3"},
    {"'xsum':[{'cell':'R3C5','value':'6'}]", "x-sum 6 r3c4..r3c1"},
    {"'skyscraper':[{'cell':'R5C1','value':'2'},{'cell':'R2C0','value':'3'}]",
     "skyscraper 2 r4c1..r1c1, skyscraper 3 r2c1..r2c4"},
};

TEST(each_key_is_read_as_its_constraint_and_written_back)
{
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        char *yaml = string_format(SUDOKU "constraints: [%s]", spellings[i][1]);
        struct puzzle *puzzle = puzzle_of(ROW, spellings[i][0]);
        assert_null(puzzle->unread);
        assert_is(through_link(puzzle), yaml);
        assert_is(puzzle, yaml);
        free(yaml);
    }
}

TEST(a_cell_has_a_given_digit_given_marks_and_a_region)
{
    struct puzzle *covered =
        puzzle_of("[{'value':1,'given':true,'givenPencilMarks':[2]},{},{},{}]", "");
    assert_null(covered->unread);
    puzzle_free(covered);
    assert_is(puzzle_of("[{'value':1,'given':true,'givenPencilMarks':[2]},{'value':2},"
                        "{'givenPencilMarks':[2,4]},{}]",
                        ""),
              "{kind: sudoku, grid: [1..., ...., ...., ....], constraints: [only 2 4 r1c3]}");
    assert_is(puzzle_of("[{},{'region':1},{'region':0},{}]", ""),
              SUDOKU "regions: [abab, aabb, ccdd, ccdd]");
    static const char *const boards[] = {
        "kind: latin\n" ROWS,
        SUDOKU "regions: [aaab, cabb, ccdb, cddd]",
        "{kind: sudoku, box: 3x2, grid: [6....., ......, ......, ......, ......, ......]}",
        "{kind: sudoku, box: 2x3, grid: [6....., ......, ......, ......, ......, ......]}",
    };
    for (int i = 0; i < COUNT_OF(boards); i++) {
        struct puzzle *puzzle = only_puzzle(boards[i]);
        assert_is(through_link(puzzle), boards[i]);
        puzzle_free(puzzle);
    }
}

#define NO_REGIONS "[{\"region\":null},{\"region\":null},{\"region\":null},{\"region\":null}]"

TEST(regions_that_leave_cells_out_are_extra_regions)
{
    assert_is(only_puzzle("{\"size\":4,\"grid\":[" ROW "," ROW "," NO_REGIONS "," NO_REGIONS "]}"),
              "kind: latin\n" ROWS
              "constraints: [extra r1c1 r1c2 r2c1 r2c2, extra r1c3 r1c4 r2c3 r2c4]");
}

TEST(details_are_read_from_keys_or_from_cages_and_written_back)
{
    static const char *const cases[] = {
        "'title':'Thé','author':'Ann','ruleset':'Up\\nand on',"
        "'solution':[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]",
        "'cage':[{'value':'title: Thé'},{'value':'rules: Up'},{'value':'rules: and on'}],"
        "'killercage':[{'cells':['R1C1'],'value':'author:Ann'},"
        "{'value':'solution: 1234341221434321'}]",
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct puzzle *puzzle = puzzle_of(ROW, cases[i]), *copy = through_link(puzzle);
        assert_string_equal(copy->title, "Thé");
        assert_string_equal(copy->author, "Ann");
        assert_string_equal(copy->rules, "Up\nand on");
        assert_non_null(copy->intended);
        assert_true(copy->intended[4] == 3 && copy->intended[15] == 1);
        assert_is(copy, SUDOKU);
        puzzle_free(puzzle);
    }
    assert_json_reads(ROW, "'solution':[1,2]", "warning 1: the solution is ignored\n" BLANK);
}

/* NULL expects that all was read. Otherwise it is how `unread` starts. */
static void assert_unread(const char *first_row, const char *keys, const char *expected)
{
    struct puzzle *puzzle = puzzle_of(first_row, keys), *copy = through_link(puzzle);
    if (expected ? !puzzle->unread || !starts_with(puzzle->unread, expected) : !!puzzle->unread)
        fail_msg("%s%s leaves unread: %s", first_row, keys, puzzle->unread);
    assert_string_equal(copy->unread ? copy->unread : "", expected ? puzzle->unread : "");
    assert_true(!copy->rules == !puzzle->rules);
    puzzle_free(copy);
    puzzle_free(puzzle);
}

#define RENBAN "'renban':" LINE "}],"

TEST(what_may_hide_a_rule_is_named)
{
    static const char *const cases[][2] = {
        {"'line':" LINE "}],'circle':[{},{}]", "1 line drawing at r1c1, 2 circle drawings (#"},
        {"'negative':['foglight'],'fogofwar':['R1C1'],'foglight':['R2C2']",
         "negative \"foglight\", fog"},
        {"'ladder':" LINE "}]", "the key \"ladder\" at r1c1"},
        {"'renban':" LINE ",'loop':true}]", "the key \"loop\""},
        {"'killercage':" PAIR ",'value':'<9'}]", "\"killercage\" with the value \"<9\" at r1c2"},
        {"'arrow':[{'cells':['R1C1'],'lines':[]}]", "\"arrow\" with no line"},
        {"'sandwichsum':[{'cell':'R1C0'}]", "\"sandwichsum\" with no value at r1c0"},
        {"'littlekillersum':[{'cell':'R0C1','value':''}]", "\"littlekillersum\" with no value"},
        {"'odd':[{'cell':'R1C2'}],'solution':'1234341221434321'", "an answer that breaks the odd"},
        {"'odd':[{'cell':'R1C1'}],'solution':'1234341221434321'", NULL},
        {"'unread':'fog'", "fog"},
        {"'text':[{'cells':['R1C1']}],'ladder':[],'disabledlogic':['x']", NULL},

        {"'line':" LINE ",'fromConstraint':'Renban'}]", "1 line drawing"},
        {"'line':" LINE ",'isNewConstraint':true}]", "1 line drawing"},
        {RENBAN "'line':" LINE ",'fromConstraint':'Renban'}]", NULL},
        {RENBAN "'line':" LINE ",'isNewConstraint':true}]", NULL},
        {RENBAN "'line':" LINE ",'fromConstraint':'Whispers'}]", "1 line drawing"},
        {RENBAN "'line':" LINE ",'outlineC':'#F00'}]", "1 line drawing"},
        {RENBAN "'line':[{'lines':[['R1C1','R2C2']],'fromConstraint':'Renban'}]", "1 line drawing"},
        {"'whispers':" LINE "}],'line':" LINE ",'fromConstraint':'Whispers'}]", NULL},

        {"'entropicline':" LINE "}]", "f-puzzles's own rule for the entropic line at r1c1"},
        {"'negative':['ratio'],'ratio':" PAIR ",'value':'3'}]",
         "f-puzzles's own rule for the nonratio rule"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_unread(ROW, cases[i][0], cases[i][1]);
    assert_unread("[{'c':'#F00'},{},{},{}]", "", "coloured cells");
    assert_unread("[{'region':null},{},{},{}]", "", "a region of 3 cells at r1c2");
    assert_unread("[{},{'region':1},{'region':0},{}]", "'disjointgroups':true", "f-puzzles's own");
    assert_json_reads(ROW, "'unread':'fog'", "warning 1: not understood: fog\n" BLANK);
}

TEST(pencil_marks_are_named_unless_they_are_a_players)
{
    const char *in_play = "[{'centerPencilMarks':[1,2]},{'value':3},{},{}]";
    assert_unread("[{'centerPencilMarks':[1,2]},{},{},{}]", "", "pencil marks");
    assert_unread(in_play, "", NULL);
    assert_unread(in_play, "'ruleset':'Some pencil marks are given.'", "pencil marks");
    assert_unread("[{'value':1,'given':true,'centerPencilMarks':[1]},{},{},{}]", "", NULL);
}

TEST(drawings_that_differ_anywhere_leave_different_things_unread)
{
    struct puzzle *one = puzzle_of(ROW, "'line':[{'lines':[['R1C1','R1C2']]}]");
    struct puzzle *other = puzzle_of(ROW, "'line':[{'lines':[['R1C1','R2C1']]}]");
    assert_string_not_equal(one->unread, other->unread);
    puzzle_free(one);
    puzzle_free(other);
}

TEST(a_link_may_have_carriage_returns_and_half_an_emoji)
{
    char *json = json_of(
        ROW, "\r\n'title':'\\ud83e \\ud83e\\udd8a \\udd8a \\\\ud83e',\r\n'author':\r'A\rB'");
    struct text link = {0};
    lz_string_pack(json, &link);
    struct puzzle *puzzle = only_puzzle(link.bytes);
    assert_string_equal(puzzle->author, "A B");
    assert_string_equal(puzzle->title, "\uFFFD 🦊 \uFFFD \\ud83e");
    puzzle_free(puzzle);
    text_free(&link);
    free(json);
}

TEST(a_bad_value_is_an_error_with_its_line_and_its_key)
{
    static const char *const cases[][3] = {
        {ROW, "\n'odd':[\n{'cell':'R5C1'}]", "error 3: in \"odd\", R5C1 is off the board"},
        {ROW, "'odd':[{'cell':'A1'}]", "error 1: ~\"A1\" is no cell"},
        {ROW, "'renban':[{'lines':[['R1C1','R1C3']]}]", "error 1: in \"renban\", ~jumps"},
        {ROW, "'arrow':" LINE ",'cells':['R4C4']}]", "error 1: ~does not start in its circle"},
        {ROW, "'clone':" PAIR ",'cloneCells':['R4C4']}]", "error 1: ~differ in length"},
        {ROW, "'xsum':[{'cell':'R2C2','value':'6'}]", "error 1: ~does not look into the board"},
        {"[{},{},{}]", "", "error 1: ~a list of 4 cells"},
        {"[{'value':5,'given':true},{},{},{}]", "", "error 1: r1c1 is given as \"5\""},
        {"[{'region':1},{},{},{}]", "", "error 1: ~region~needs 4"},
        {ROW, "'quadrille':['sum r1c1']", "error 1: in \"quadrille\", sum takes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_json_reads(cases[i][0], cases[i][1], cases[i][2]);
}

/* The caller frees the text. Each " has become a '. */
static char *json_written(const struct puzzle *puzzle)
{
    struct text json = {0};
    assert_true(fpuzzles_write_json(puzzle, &json, &(struct error){0}));
    for (char *quote = json.bytes; (quote = strchr(quote, '"'));)
        *quote = '\'';
    return text_release(&json);
}

static void assert_comes_back_whole(const struct puzzle *puzzle, const struct puzzle *copy)
{
    if (copy->unread || copy->rules)
        fail_msg("it comes back with %s", copy->unread ? copy->unread : copy->rules);
    assert_of(puzzle, copy->constraints.count == puzzle->constraints.count);
}

TEST(a_link_draws_and_words_what_a_player_would_not_see)
{
    static const struct {
        const char *constraints, *has, *lacks;
    } cases[] = {
        {"", "'ruleset':'Each row, column and box holds every digit once.'", NULL},
        {"white r1c1 r1c2, nonconsecutive",
         "once.\\nNeighbours with no dot between them do not differ by 1.\\nWhite dot: Digits at a "
         "white dot differ by 1.'",
         NULL},
        {"white r1c1 r1c2, white 2 r2c1 r2c2",
         "White dot with no number: Digits at a white dot differ by 1.\\nWhite dot marked 2: "
         "Digits "
         "at a white dot differ by 2.'",
         NULL},
        {"renban r1c1 r1c2", "'line':[{'lines':[['R1C1','R1C2']],'outlineC':", "Renban: r"},
        {"renban r1c1 r1c2, renban r1c2 r1c3", "Renban: r1c1 r1c2\\nRenban: r1c2 r1c3'", NULL},
        {"whisper r1c1 r1c2, whisper r1c2 r1c3", "by 2 or more.'", "Whisper: r"},
        {"clone r1c1 r1c2 r3c4 r3c3", "Clone: r1c1 = r3c4, r1c2 = r3c3'", NULL},
        {"x-sum 6 r1c1..r1c4", "{'cells':['R1C0'],'value':'6','fontC':", NULL},
        {"little-killer 6 r1c3..r3c1",
         "{'cell':'R0C4','cells':['R1C3','R2C2','R3C1'],'direction':'DL'", NULL},
        {"only 2 4 r1c2", "'text':[{'cells':['R1C2'],'value':'24'", NULL},
        {"only 1 2 r1c1, only 2 3 r1c1", "List of digits 2 3: r1c1", NULL},
        {"quad 1 r1c1 r1c2 r2c2 r2c1", "'cells':['R1C1','R1C2','R2C1','R2C2']", NULL},
        {"cage 5 r2c1 r1c1", "'cells':['R1C1','R2C1']", NULL},
        {"cage 0 r1c1", "Cage 0: r1c1", "killercage"},
        {"whisper r1c1 r1c2", "'fromConstraint':'German Whispers'", NULL},
        {"whisper 3 r1c1 r1c2", "Orange line marked 3: Along a whisper", "fromConstraint"},
        {"sum 4 r2c2 r1c2 r2c3", "'cage':[{'cells':['R1C2','R2C2','R2C3'],", "killercage"},
        {"sum 4 r2c2 r1c2 r2c3", "'value':'4+'", NULL},
        {"diagonal r1c2..r3c4", "'lines':[['R1C2','R2C3','R3C4']]", "'diagonal-'"},
        {"arrow 2 r1c2 r1c1 r2c1", "Arrow: r1c2 r1c1 r2c1", "'arrow':"},
        {"entropic r1c1..r1c3", "Low digits go up to 2, and middle ones up to 3.", "entropicline"},
        {"nonratio, black 3 r1c1 r1c2", "neither is twice the other", "negative"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *yaml = string_format(SUDOKU "constraints: [%s]", cases[i].constraints);
        struct puzzle *puzzle = only_puzzle(yaml), *copy = through_link(puzzle);
        char *json = json_written(puzzle);
        if (!strstr(json, cases[i].has) || (cases[i].lacks && strstr(json, cases[i].lacks)))
            fail_msg("%s is written as %s", cases[i].constraints, json);
        assert_comes_back_whole(puzzle, copy);
        free(json);
        puzzle_free(copy);
        puzzle_free(puzzle);
        free(yaml);
    }
}

#define BOARD_RULE "Each row, column and box holds every digit once."
#define ODD_RULE "Grey circle: The digit is odd."

TEST(reading_takes_away_our_words_and_leaves_the_setters)
{
    static const char *const cases[][2] = {
        {"Mine\\n\\n\\n" BOARD_RULE "\\n" ODD_RULE, "Mine\n"},
        {BOARD_RULE "\\n\\n" BOARD_RULE "\\n" ODD_RULE, BOARD_RULE},
        {BOARD_RULE "\\nThe digit is odd.\\nAnd more", "And more"},
        {"Mine\\n\\n" BOARD_RULE "\\nGrey square: The digit is even.\\n" ODD_RULE,
         "Mine\n\nGrey square: The digit is even."},
        {ODD_RULE, ODD_RULE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *keys = string_format("'odd':[{'cell':'R1C1'}],'ruleset':'%s'", cases[i][0]);
        struct puzzle *puzzle = puzzle_of(ROW, keys);
        assert_string_equal(puzzle->rules, cases[i][1]);
        puzzle->all_rules_stated = i % 2;
        struct puzzle *copy = through_link(puzzle);
        assert_string_equal(copy->rules, cases[i][1]);
        assert_int_equal(copy->all_rules_stated, i % 2);
        puzzle_free(copy);
        puzzle_free(puzzle);
        free(keys);
    }
}

static void assert_keeps_solutions(const struct puzzle *puzzle)
{
    struct puzzle *copy = through_link(puzzle);
    assert_comes_back_whole(puzzle, copy);
    grid_list before = brute_force_solutions(puzzle), after = brute_force_solutions(copy);
    assert_of(puzzle, before.count > 0 && before.count == after.count);
    for (int i = 0; i < before.count; i++)
        assert_memory_equal(before.items[i], after.items[i],
                            (size_t)puzzle_cells(puzzle) * sizeof(slot_value));
    grids_free(&before);
    grids_free(&after);
    puzzle_free(copy);
}

TEST(a_random_variant_keeps_its_solutions_through_a_link)
{
    struct random random = {1};
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        for (enum board_style board = BOARD_SUDOKU; board <= BOARD_JIGSAW; board++) {
            struct variant variant = variant_new(
                &random, (struct variant_order){board, 4 + random_below(&random, 3), type, 2,
                                                .mixed = 1, .fitted = true, .grids = 60});
            assert_keeps_solutions(variant.puzzle);
            variant_free(&variant);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packing_and_unpacking_agree_with_the_library),
        cmocka_unit_test(a_link_is_read_however_it_has_travelled),
        cmocka_unit_test(a_link_with_no_rules_in_it_is_refused_by_name),
        cmocka_unit_test(a_link_may_unpack_to_the_limit_and_no_further),
        cmocka_unit_test(each_key_is_read_as_its_constraint_and_written_back),
        cmocka_unit_test(a_cell_has_a_given_digit_given_marks_and_a_region),
        cmocka_unit_test(regions_that_leave_cells_out_are_extra_regions),
        cmocka_unit_test(details_are_read_from_keys_or_from_cages_and_written_back),
        cmocka_unit_test(what_may_hide_a_rule_is_named),
        cmocka_unit_test(a_bad_value_is_an_error_with_its_line_and_its_key),
        cmocka_unit_test(pencil_marks_are_named_unless_they_are_a_players),
        cmocka_unit_test(drawings_that_differ_anywhere_leave_different_things_unread),
        cmocka_unit_test(a_link_may_have_carriage_returns_and_half_an_emoji),
        cmocka_unit_test(a_link_draws_and_words_what_a_player_would_not_see),
        cmocka_unit_test(reading_takes_away_our_words_and_leaves_the_setters),
        cmocka_unit_test(a_random_variant_keeps_its_solutions_through_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
