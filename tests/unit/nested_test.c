/* Puzzles that lie in JSON, in a program's source and in XML. */
#include <string.h>

#include "formats/pack.h"
#include "formats/text/input.h"
#include "support/reading.h"
#include "support/testing.h"

#define TEN "0000000000"
#define LINE "1200000003" TEN TEN TEN TEN TEN TEN TEN "9"
#define READ "sudoku 1 2 . . . . . . .|3 . ~ . 9;"
#define NINE "123456789"
#define FULL NINE NINE NINE NINE NINE NINE NINE NINE NINE
#define ROWS "[[4,0,0,0],[0,0,2,0],[0,3,1,0],[0,0,0,0]]"
#define SMALL "sudoku 4 . . .|. . 2 .|. 3 1 .|. . . .;"
#define OBJECT "{\"kind\": \"hitori\", \"grid\": [\"1 1\", \"2 1\"]}"
#define PRETTY "{\n  \"kind\": \"hitori\",\n  \"grid\": [\n    \"1 1\",\n    \"2 1\"\n  ]\n}\n"
#define HITORI "hitori 1 1|2 1;"

static void assert_cases(const char *const (*cases)[2], int count)
{
    for (int i = 0; i < count; i++)
        assert_reads(cases[i][0], NULL, cases[i][1]);
}

static struct pack pack_of(const char *text)
{
    return pack_read(source_open_bytes("test", text, strlen(text), NULL));
}

TEST(a_grid_is_found_in_any_language)
{
    static const char *const texts[] = {
        ROWS,
        "\ufeff[\r\n[4.0,null,null,null],\r\n[\"\",\".\",\"2\",0],[0,3,1,0],[0,0,0,0]\r\n]",
        "[4,0,0,0,0,0,2,0,0,3,1,0,0,0,0,0]",
        "[\"4...\", \"..2.\", \".31.\", \"....\"]",
        "{\"data\": {\"boards\": [{\"value\": " ROWS ", \"solved\": " ROWS "}]}}",
        "{\"board\": \"4...\\n..2.\\n.31.\\n....\"}",
        "{\"grid\": \"4.....2..31.....\", \"solution\": \"4213132423143142\"}",
        "mine = [\n  [4, None, 0, 0],  # top (first)\n  [0,0,2,0],\n\n  [0,3,1,0],\n  "
        "[0,0,0,0],\n]\n",
        "int grid[4][4] = {{4,0,0,0}, /* a } */ {0,0,2,0},\n{0,3,1,0}, // ]\n{0,0,0,0}};\n",
        "{\n{4,0,0,0},\n{0,0,2,0},\n{0,3,1,0},\n{0,0,0,0}\n}\n",
        "int cells[16] = {\n4,0,0,0,\n0,0,2,0,\n0,3,1,0,\n0,0,0,0\n};\n",
        "new char[][] {new char[] {'4','.','.','.'}, {'.','.','2','.'}, {'.','3','1','.'},\n"
        "{'.','.','.','.'}}",
        "let b = vec![vec![4,0,0,0], vec![0,0,2,0], vec![0,3,1,0], vec![0,0,0,0]];",
        "[[4. 0. 0. 0.]\n [0. 0. 2. 0.]\n [0. 3. 1. 0.]\n [0. 0. 0. 0.]]\n",
        "[[4.0,0.0,0.0,0.0],[0.0,0.0,2.0,0.0],[0.0,3.0,1.0,0.0],[0.0,0.0,0.0,0.0]]",
        "{\"set\": {\"a\": " ROWS ",},}",
        "{\"kind\": \"sudoku\", \"grid\": \"4.....2..31.....\"}",
        "const today = {board: " ROWS ", 'solution': '4213132423143142'};",
        "puzzle = \"4.....2..31.....\"\nsolution = \"4213132423143142\"\n",
        "puzzle: 4.....2..31.....\nAnswer: 4213132423143142\n",
        "np.array(" ROWS ", dtype=int)",
        "[[4 0 0 0]\n [0 0 2 0]\n [0 3 1 0]\n [0 0 0 0]]\n",
        "(define b '((4 0 0 0) (0 0 2 0) (0 3 1 0) (0 0 0 0)))",
        "[4, 0, 0, 0]\n[0, 0, 2, 0]\n[0, 3, 1, 0]\n[0, 0, 0, 0]\n",
        "rows = (\n'4...',\n'..2.',\n'.31.',\n'....')\n",
        "> Mine (4, 4) is\n> " ROWS "\n",
        "[[4,-1,-1,-1],[\" \",\" \",2,0],[0,3,1,0],[0,0,0,0]]",
        "grid = \"\"\"4...\n..2.\n.31.\n....\"\"\"\nprint(solve(grid))\n",
        "String g = \"4...\" +\n    \"..2.\" +\n    \".31.\" +\n    \"....\";\n",
        "const char *g =\n  \"4...\\n\"\n  \"..2.\\n\"\n  \".31.\\n\"\n  \"....\\n\";\n",
        "const g = `\n4 0 0 0\n0 0 2 0\n0 3 1 0\n0 0 0 0\n`;\n",
        "  \"4...\",\n  \"..2.\",\n  '.31.',\n  '....'\n",
        "Stuck :(\n4...\n..2.\n.31.\n....\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_reads(texts[i], NULL, SMALL);
    assert_reads("[[1, 1], [2, 1]]", NULL, HITORI);
    assert_reads("[[null, \"w\"], [\"b\", \"\"]]", NULL, "masyu . w|b .;");
}

TEST(every_puzzle_of_a_collection_is_read)
{
    static const char *const cases[][2] = {
        {"[" ROWS "," ROWS "]", SMALL "\n" SMALL},
        {ROWS "\n" ROWS "\n", SMALL "\n" SMALL},
        {"a = " ROWS "\nb = " ROWS "\n", SMALL "\n" SMALL},
        {"all = ['" LINE "', '" LINE "']", READ "\n" READ},
        {"{\"name\": \"Two\", \"set\": {\"a\": \"" LINE "\", \"b\": \"2x1:11\"}}",
         READ "\nhitori 1 1;"},
        {"[[\"easy\", \"" LINE "\"], [\"hard\", \"" LINE "\"]]", READ "\n" READ},
        {"[{\"puzzle\": \"" LINE "\", \"solution\": \"" FULL "\"}]", READ},
        {"[\"https:\\/\\/puzz.link\\/p?masyu\\/2\\/2\\/7i\"]", "masyu . b|w b;"},
        {PRETTY PRETTY OBJECT "\n---\n" OBJECT, HITORI "\n" HITORI "\n" HITORI "\n" HITORI},
        {"// Two\n" OBJECT "\n// of them\n" OBJECT, HITORI "\n" HITORI},
        {"pack: One\nsource: https://puzz.link/p?masyu/2/2/7i\npuzzles:\n- " OBJECT, HITORI},
        {"<set>\n<!-- <game data=\"" FULL "\"/>\n" FULL " --><game data=\"" LINE "\"/>\n</set>",
         READ},
        {"a = '" LINE "'\nshow a\nb = '" LINE "'\nshow b\n", READ "\n" READ},
        {"> " LINE "\n> is my best\nThanks. Try\n" LINE "\nAnn\n", READ "\n" READ},
        {"[\n" PRETTY "," PRETTY "]", HITORI "\n" HITORI},
        {"<?xml version=\"1.0\"?>\n<set>\n<made>2020-03-04</made><about>\n100\n</about>\n"
         "<game data=\"" LINE "\" solution='" FULL "'/><game>" LINE "</game>\n</set>\n",
         READ "\n" READ},
    };
    assert_cases(cases, COUNT_OF(cases));
}

TEST(a_fault_has_its_line_and_spoils_no_other_puzzle)
{
    static const char *const cases[][2] = {
        {"[[4,0,0,0],\n[0,\"two\",2,0],\n[0,3,1,0],\n[0,0,0,0]]", "error 2: r2c2 is \"two\""},
        {"g = [[4,0,0,0],\n[0,0,2,0],\n[0,3,[1,2],0],\n[0,0,0,0]]", "error 3: r3c3 is \"[...]\""},
        {"[[[4,0,0,0],\n[0,0,2],[0,3,1,0],[0,0,0,0]]," ROWS "]", "error 2: row 2 has 3\n" SMALL},
        {"[\"" LINE "\",\n\"lost\",\n\"" LINE "\"]", READ "\nerror 2: \"lost\" is no\n" READ},
        {"{\"a\":\n\"" LINE "0\"}", "error 1: this run has 82"},
        {"[" OBJECT ",\n{\"kind\": \"hitori\"}]", HITORI "\nerror 2: \"grid:\" is missing"},
        {"\n{\"kind\": \"masyu\",\n\"grid\": [\". .\",\n\". q\"]}", "error 4: r2c2 is \"q\""},
        {OBJECT "\n{\"kind\": \"hit\n" OBJECT, HITORI "\nerror 2: bad JSON\n" HITORI},
        {"[{\"kind\": \"hitori\",\n\"kind\": \"masyu\"}]", "error 2: bad JSON: duplicate"},
        {OBJECT "\n[1, 2]\n", HITORI "\nerror 2: this list holds no puzzle"},
        {"{\"puzzle\": \"" LINE "\",\n\"variant\": \"x\"}", "error 2: ~variant"},
        {"p = {puzzle: '" LINE "',\nvariant: 'x'}", "error 2: ~variant"},
        {"{\"kind\": \"latin\", \"gird\": " ROWS "}", "warning 1: \nerror 1: \"grid:\" is missing"},
        {"[{\"a\": \"" LINE "\",\n\"diagonal\": true}, {\"a\": \"" LINE "\", \"diagonal\": false}]",
         "error 2: \"diagonal\" names a variant\n" READ},
        {"<game diagonal=\"true\" data=\"" LINE "\"/>", "error 1: \"diagonal\" names a variant"},
        {"[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]", "error 1: a list of 26 cells"},
    };
    assert_cases(cases, COUNT_OF(cases));
    assert_reads("[1,1,2,3,2,1,4,4,3,2,1,4,4,3,2,2]", NULL, "hitori 1 1 2 3|");
    assert_reads("[1,1,2,3,2,1,4,8,3,2,1,4,4,3,2,2]", NULL, "error 1: ~need not be 4x4");
}

TEST(every_value_beside_a_grid_is_accounted_for)
{
    static const char *const cases[][2] = {
        {"{\"grid\": " ROWS ",\n\"signs\": [[0,0,0,1]]}", "error 2: ~list of numbers"},
        {"{\"a\": " ROWS ",\n\"top\": [1,2,3,2]}", "error 2: ~list of numbers"},
        {"{\"grid\": " ROWS ",\n\"h\": [[\"<\",\"\",\"\"]]}", "error 2: ~futoshiki"},
        {"kind: latin\ngrid: [1 ., . .]\nsigns: [r1c1<r1c2]\n", "error 3: ~futoshiki"},
        {"{\"grid\": " ROWS ", \"width\": 5}", "error 1: the width is given as 5"},
        {"{\"grid\": " ROWS ", \"height\": 3}", "error 1: the height is given as 3"},
        {"{\"grid\": " ROWS ", \"width\": 4}", "warning 1: unknown key\n" SMALL},
        {"{\"grid\": " ROWS ", \"size\": [4,4]}", "warning 1: unknown key\n" SMALL},
        {"[" ROWS ",[[1,1,2,2],[1,3,3,2],[1,3,4,2],[3,4,4,4]]]",
         "error 1: ~regions\nerror 1: ~regions"},
        {"type: slitherlink-liar\npuzzle: |\n  3.2\n  101\n", "error 1: ~names another puzzle"},
        {"{\"type\": \"nurikabe\", \"all\": [" ROWS "]}", "error 1: ~names another puzzle"},
        {"type: Slitherlink\npuzzle: |\n  3.2\n  101\n", "warning 1: \nslitherlink 3 . 2|1 0 1;"},
        {"[{\"clues\": [[\"12*\",\"2/\",\".\"],[\"1-\",\"8+\",\"5+\"],[\"3+\",\"4+\",1]]}," ROWS
         "]",
         "error 1: r1c1 is \"12*\"\n" SMALL},
        {"{\"grid\": [[1,1],[2,1]], \"solution\": [[true,false],[false,false]]}",
         "warning 1: the solution is ignored\n" HITORI},
        {"[[\"Small\", \"4.....2..31.....\", \"4213132423143142\"]]", SMALL},
        {"a = [\n[1, 1],\n[2, 1],\n]\nb = " ROWS, "error 1: ~two rows of two\n" SMALL},
    };
    assert_cases(cases, COUNT_OF(cases));
}

TEST(of_an_exported_opensudoku_game_only_the_clues_are_read)
{
    struct text text = {0};
    text_add(&text, "<game state=\"0\" data=\"version: 1&#10;");
    for (const char *cell = LINE; *cell; cell++)
        text_format(&text, *cell == '0' ? "7|1,2,|1|" : "%c|-|0|", *cell);
    text_add(&text, "\"/>\n");
    assert_reads(text.bytes, NULL, READ);
    text_free(&text);
}

TEST(json_keeps_what_yaml_would_not)
{
    struct pack pack = pack_of("{\"kind\": \"mex\", \"title\": \"\\ud83e\\udde9\\u0000\\/\", "
                               "\"origin\": [9223372036854775808, 1], \"grid\": [\".\"]}\n"
                               "{\"puzzle\": \"" LINE "\", \"author\": \"Ann\", \"grade\": "
                               "\"easy\", \"stated_grade\": \"hard\"}");
    assert_int_equal(pack.puzzles.count, 2);
    assert_int_equal(pack.warning_count, 0);
    const struct puzzle *mex = pack.puzzles.items[0].puzzle, *sudoku = pack.puzzles.items[1].puzzle;
    assert_string_equal(mex->title, "\U0001f9e9 /");
    assert_true(mex->origin.row == UINT64_C(1) << 63);
    assert_string_equal(sudoku->author, "Ann");
    assert_int_equal(sudoku->grade, GRADE_HARD);
    pack_free(&pack);
}

TEST(yaml_in_braces_is_still_yaml)
{
    static const char *const texts[] = {
        "{kind: hitori, title: 'a } b',\n grid: [1 1, 2 1]}\n",
        "{\"kind\": hitori, \"grid\": ['1 1', '2 1',],} # A comment\n",
        "{\n  \"title\": 'a } b',\n  kind: hitori,\n  grid: [1 1, 2 1]\n}\n",
        ("# A comment\n--- " OBJECT "\n...\n"),
        "> kind: hitori\n> grid: |\n>   1 1\n>   2 1\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_reads(texts[i], NULL, HITORI);
}

TEST(input_past_a_limit_is_refused)
{
    static const char *const cases[][3] = {
        {"{\"a\": [\n", "0,0,0,0,0,0,0,0,0,0,\n", "error 1: ~limit of 1000000 values"},
        {"a = [\n", "0,0,0,0,0,0,0,0,0,0,\n", "error 1: ~limit of 1000000 values"},
        {"[\n", "[1,2,3],\n", "error ~more rows than the limit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct text text = {0};
        text_add(&text, cases[i][0]);
        for (int line = 0; line <= NODE_LIMIT / 10; line++)
            text_add(&text, cases[i][1]);
        text_add(&text, *cases[i][0] == '{' ? "0]}" : "0]");
        assert_reads(text.bytes, NULL, cases[i][2]);
        text_free(&text);
    }
    assert_reads("{\"a\": [[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]}", NULL, "error 1: ~nested deeper");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_is_found_in_any_language),
        cmocka_unit_test(every_puzzle_of_a_collection_is_read),
        cmocka_unit_test(a_fault_has_its_line_and_spoils_no_other_puzzle),
        cmocka_unit_test(every_value_beside_a_grid_is_accounted_for),
        cmocka_unit_test(of_an_exported_opensudoku_game_only_the_clues_are_read),
        cmocka_unit_test(json_keeps_what_yaml_would_not),
        cmocka_unit_test(yaml_in_braces_is_still_yaml),
        cmocka_unit_test(input_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
