/* YAML: the tree, the emitter, and puzzles as documents. */
#include <string.h>

#include "formats/pack.h"
#include "formats/text/input.h"
#include "formats/yaml/document.h"
#include "formats/yaml/emitter.h"
#include "support/reading.h"
#include "support/testing.h"

#define HITORI "kind: hitori\ngrid: |\n  1 1\n  2 1\n"
#define READ "hitori 1 1|2 1;"

static struct node *parse(const char *text, struct error *error)
{
    return tree_parse("test", text, strlen(text), error);
}

static char *repeated(const char *start, const char *part, int times)
{
    struct text text = {0};
    text_add(&text, start);
    for (int i = 0; i < times; i++)
        text_add(&text, part);
    return text_release(&text);
}

TEST(a_document_reads_the_same_however_it_was_saved)
{
    static const char *const texts[] = {
        HITORI,
        "\ufeffkind: hitori\r\ngrid: |\r\n  1 1\r\n  2 1",
        "kind: hitori\rgrid: |\r  1 1\r  2 1\r",
        "%YAML 1.1\n---\n# A comment\nKind: HITORI  # another\nGrid: |\n      \n  11\n\n  "
        "21\n...\n",
        "```yaml\n" HITORI "```\n",
        "title:\ngrid:\n- 1 1\n- '21'\nkind: hitori\nversion: 1\n",
        "{\"kind\": \"hitori\", \"title\": null, \"grid\": [[1, 1], [2, 1]]}\n",
        "kind: hitori\ngrid: \"1\u00a01\\n2 1\\n\"\ngame: {hints: 1}\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_reads(texts[i], NULL, READ);
    assert_reads("grid: |\n  1 1\n  2 1\n", "hitori", READ);
}

TEST(cells_are_run_together_only_where_that_is_plain)
{
    assert_reads("kind: hitori\ngrid: |\n  10 11\n  12 10\n", NULL, "hitori 10 11|12 10;");
    assert_reads("kind: hitori\ngrid: |\n  10\n  7\n", NULL, "hitori 10|7;");
    assert_reads("kind: graeco\ngrid: |\n  1/1 ./2\n  2/. .\n", NULL, "graeco 1/1 ./2|2/. .;");
    assert_reads("kind: latin\ngrid: |\n  01\n  10\n", NULL, "latin 1 2|2 1;");
    assert_reads("kind: sudoku\ngrid: |\n  12|..\n  00|1.\n  --+--\n  .3 ..\n  ...2\n", NULL,
                 "sudoku 1 2 . .|. . 1 .|. 3 . .|. . . 2;");
}

TEST(a_bad_document_names_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"kind: hitori\ngrid:\n  1 1\n  2 1\n", "error 2: write \"grid: |\""},
        {"kind: hitori\ngrid: >\n  1 1\n  2 1\n", "error 2: write \"grid: |\""},
        {"kind: hitori\ngrid: |\n   1 1\n  12 1\n", "error 4: ~align numbers to the left"},
        {"kind: hitori\ngrid: |\n  1\n  2 1\n  1 2\n",
         "error 3: row 1 has 1 cell, but the grid is 2"},
        {"kind: masyu\ngrid: |\n  w .\n\n  . q\n", "error 5: r2c2 is \"q\""},
        {"kind: latin\ngrid: |\n  1 .\n  . 3\n", "error 4: r2c2 is 3"},
        {"kind: sudoku\nbox: 1x4\ngrid: ['....', '....', '....', '....']", "error 2: a 1x4 box"},
        {"kind: mex\n\norigin: [0, 1]\ngrid: [.]", "error 3: the origin counts"},
        {HITORI "solution: |\n  . #\n", "error 6: the solution has 1 row"},
        {HITORI "kind: masyu\n", "error 5: duplicate key \"kind\", first given on line 1"},
        {HITORI "Kind: masyu\n", "error 5: duplicate key"},
        {HITORI "title: &a x\nnote: *a\n", "error 5: YAML anchors and aliases"},
        {HITORI "note: *a\n", "error 5: YAML anchors and aliases"},
        {HITORI "title: !hard one\n", "error 5: YAML tags"},
        {HITORI "title: caf\xe9 noir\n", "error 5: this is not plain UTF-8"},
        {HITORI "version: 4\n", "error 5: this is version 4"},
        {HITORI "cages: [1]\n", "error 5: ~variant"},
        {"kind: killer\ngrid: [.]\n", "error 1: unknown kind \"killer\""},
        {"# A comment\nkind: latin\n", "error 2: \"grid:\" is missing"},
        {"pack: Nothing\n", "error 1: no puzzle"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reads(cases[i][0], NULL, cases[i][1]);
}

TEST(a_pack_goes_on_past_a_bad_document)
{
    const char *text = "pack: Three\nnote: Of them\n---\n" HITORI
                       "---\ntitle: \"open\n---\n---\n" HITORI "colour: red\n";
    assert_reads(text, NULL, READ "\nerror 9: bad YAML\nwarning 16: unknown key \"colour\"\n" READ);
    struct pack pack = pack_read(source_open_bytes("test", text, strlen(text), NULL));
    assert_string_equal(pack.name, "Three");
    assert_string_equal(pack.note, "Of them");
    assert_int_equal(pack.puzzles.items[1].index, 2);
    assert_int_equal(pack.puzzles.items[1].line, 12);
    assert_string_equal(pack.first_error.file, "test");
    pack_free(&pack);
}

TEST(input_past_a_limit_is_refused)
{
    char *texts[] = {repeated("kind: ", "[", 100000), repeated("kind: ", "x", LINE_LIMIT),
                     repeated("kind: hitori\ngrid: |\n", "  1 2\n", SIDE_LIMIT + 1),
                     repeated("kind: hitori\ngrid: |\n  ", "1 ", 129),
                     repeated("pack: Empty\n", "---\n", 2 * ERROR_LIMIT)};
    const char *expected[] = {"error 1: ~nested deeper", "error 1: the line is longer",
                              "error 259: ~more rows", "error 3: ~1 to 128 rows",
                              "error ~giving up"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_reads(texts[i], NULL, expected[i]);
        free(texts[i]);
    }
    assert_reads("\xff\xfek", NULL, "error 1: this is UTF-16");
    assert_reads("", NULL, "error 1: ~empty");
}

TEST(getters_keep_defaults_and_name_the_line)
{
    struct error error = {0};
    struct node *root =
        parse("count: -3\nflag: Yes\nshade: DARK\nempty:\nnul: \"a\\0b\"\n", &error);
    assert_non_null(root);
    int number = 7, choice = 0;
    bool flag = false;
    assert_true(node_int(node_find(root, "empty"), 0, 9, &number, &error));
    assert_false(node_int(node_find(root, "count"), 0, 9, &number, &error));
    assert_int_equal(number, 7);
    assert_true(node_int(node_find(root, "count"), -9, 9, &number, &error));
    assert_int_equal(number, -3);
    assert_true(node_bool(node_find(root, "flag"), &flag, &error) && flag);
    const char *shades[] = {"light", "dark"};
    assert_true(node_choice(node_find(root, "shade"), shades, 2, &choice, &error));
    assert_int_equal(choice, 1);
    assert_false(node_choice(node_find(root, "flag"), shades, 2, &choice, &error));
    assert_string_equal(error.cause, "flag must be light or dark, not \"Yes\"");
    assert_int_equal(error.line, 2);
    assert_string_equal(node_find(root, "nul")->text, "a b");
    tree_free(root);
    assert_null(parse("a: 1\n---\nb: 2\n", &error));
    assert_null(parse("- a\n", &error));
}

TEST(any_text_survives_the_emitter_with_keys_after_it)
{
    static const char *const texts[] = {
        "",         "null", "12",        "a: b # c", " padded ", "\033[2J", "two\nlines", "end\n",
        "ends\n\n", "\n",   " in\ndent", "---\n...", "- x",      "\ufeffé", "a\u2028b",   "a\r\nb"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct text out = {0};
        for (int part = 0; part < 2; part++) {
            struct emitter *emitter = emitter_new(&out);
            emit_text(emitter, part ? "second" : "first", texts[i]);
            emitter_finish(emitter);
        }
        assert_null(strchr(out.bytes, '\033'));
        struct error error = {0};
        struct node *root = parse(out.bytes, &error);
        assert_non_null(node_find(root, "second"));
        assert_string_equal(node_find(root, "first")->text, texts[i]);
        assert_string_equal(node_find(root, "second")->text, texts[i]);
        tree_free(root);
        text_free(&out);
    }
}

/* From the type repository of YAML 1.1, and the core schema of 1.2. */
TEST(text_that_other_readers_would_retype_is_quoted)
{
    static const char *const texts[] = {"0x1F",
                                        "0o17",
                                        "0b101",
                                        "1_000",
                                        "190:20:30",
                                        "1e3",
                                        ".inf",
                                        "-.Inf",
                                        ".NaN",
                                        "=",
                                        "<<",
                                        "y",
                                        "N",
                                        "Off",
                                        "~",
                                        "2001-12-14",
                                        "2001-12-14t21:59:43.10-05:00",
                                        "2001-12-14 21:59:43 Z"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct text out = {0};
        document_write_pack(texts[i], NULL, &out);
        assert_string_equal(out.bytes, word_format("pack: \"%s\"\n", texts[i]).text);
        text_free(&out);
    }
}

TEST(a_document_is_written_as_it_would_be_typed)
{
    static const char *const texts[] = {
        "kind: hitori\ntitle: Wide\nauthor: A\nsource: B\nnote: |\n  One\n  Two\ngrade: hard\n"
        "grid: |\n  1  12\n  12 12\nsolution: |\n  . .\n  . #\n",
        "kind: mex\norigin: [9223372036854775807, 2]\ngrid:\n- [12]\n- [13]\n",
        "kind: masyu\ngrid: |\n  . .\n  . .\nsolution: |\n  se sw\n  ne nw\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct error error = {0};
        struct node *root = parse(texts[i], &error);
        struct puzzle *puzzle = document_read(root, NULL, &error);
        assert_non_null(puzzle);
        struct text out = {0};
        document_write(puzzle, &out);
        assert_string_equal(out.bytes, texts[i]);
        text_free(&out);
        puzzle_free(puzzle);
        tree_free(root);
    }
}

TEST(only_the_ends_of_lines_are_counted)
{
    assert_reads("kind: hitori\ntitle: \"a\u2028b\u2029c\xc2\x85\"\ngrid: |\n  1 1\n  2 q\n", NULL,
                 "error 5: r2c2");
}

/* The overrides are written as bytes, so that they cannot reorder this file. */
TEST(a_title_cannot_reorder_the_words_after_it)
{
    static const char title[] = {'a', '\xe2', '\x80', '\xae', 'b', '\xe2', '\x81', '\xa7', '\0'};
    struct text text = {0};
    text_add_printable(&text, title);
    text_add_printable(&text, " \u05e9\u05dc\u05d5\u05dd \u0644\u063a\u0632 ");
    text_add_quoted(&text, title);
    assert_string_equal(text.bytes,
                        "ab \u05e9\u05dc\u05d5\u05dd \u0644\u063a\u0632 \"a\\u202eb\\u2067\"");
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_document_reads_the_same_however_it_was_saved),
        cmocka_unit_test(cells_are_run_together_only_where_that_is_plain),
        cmocka_unit_test(a_bad_document_names_its_line_and_cause),
        cmocka_unit_test(a_pack_goes_on_past_a_bad_document),
        cmocka_unit_test(input_past_a_limit_is_refused),
        cmocka_unit_test(getters_keep_defaults_and_name_the_line),
        cmocka_unit_test(any_text_survives_the_emitter_with_keys_after_it),
        cmocka_unit_test(text_that_other_readers_would_retype_is_quoted),
        cmocka_unit_test(a_document_is_written_as_it_would_be_typed),
        cmocka_unit_test(only_the_ends_of_lines_are_counted),
        cmocka_unit_test(a_title_cannot_reorder_the_words_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
