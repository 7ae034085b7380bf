/* Rewriting one puzzle of a file. */
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/input.h"
#include "formats/limits.h"
#include "formats/pack.h"
#include "kinds/hitori/hitori.h"
#include "support/testing.h"

static void change_clue(struct puzzle *puzzle)
{
    puzzle->clues[0] = 7;
}

static void change_details(struct puzzle *puzzle)
{
    free(puzzle->author);
    puzzle->author = NULL;
    puzzle->title = string_copy("New");
    puzzle->intended = marks_completed(puzzle, (slot_value[]){1, UNSET});
}

/* Edits the last puzzle that the file held when it was `opened`, as with --kind hitori. */
static void assert_edit(const char *opened, const char *saved, void (*change)(struct puzzle *),
                        const char *expected)
{
    char path[] = "/tmp/quadrille-pack-XXXXXX";
    close(mkstemp(path));
    struct error error = {0};
    struct text file = {0};
    text_add(&file, saved);
    assert_true(file_replace(path, &file, &error));

    struct pack pack = pack_read(source_open_bytes("test", opened, strlen(opened), &hitori_kind));
    struct pack_item item = LIST_LAST(pack.puzzles);
    struct puzzle *after = puzzle_copy(item.puzzle);
    change(after);
    bool replaced = pack_replace(path, item.index, item.puzzle, after, &error);
    text_clear(&file);
    assert_true(input_load(path, DOCUMENT_LIMIT, &file, &error));
    unlink(path);
    assert_string_equal(file.bytes, expected ? expected : saved);
    assert_int_equal(replaced, expected != NULL);
    text_free(&file);
    puzzle_free(after);
    pack_free(&pack);
}

#define BEFORE "pack: P  # name\n---\nkind: hitori\ngrid: ['11']\n---\n[broken\n--- # mine\n"
#define AFTER "\n\n# The end\n---\nkind: nonsense"

TEST(only_the_changed_key_is_rewritten)
{
    const char *file = BEFORE "Kind:   hitori # k\nmood: sly\ngrid: |\n    11" AFTER;
    assert_edit(file, file, change_clue,
                BEFORE "Kind:   hitori # k\nmood: sly\ngrid: |\n  7 1" AFTER);
}

TEST(keys_are_added_and_removed_with_the_files_line_ends)
{
    const char *file = "\ufeffauthor: Me\r\nkind: hitori\r\ngrid:\r\n- 1 1";
    assert_edit(file, file, change_details,
                "\ufeffkind: hitori\r\ntitle: New\r\ngrid:\r\n- 1 1\r\nsolution: |\r\n  # .\r\n");
}

TEST(a_document_in_braces_is_rewritten_whole)
{
    const char *file = BEFORE "{kind: hitori,\n grid: [1 1]\n}" AFTER;
    assert_edit(file, file, change_clue, BEFORE "---\nkind: hitori\ngrid: |\n  7 1\n..." AFTER);
}

TEST(a_changed_or_foreign_file_is_left_alone)
{
    assert_edit("kind: hitori\ngrid: [1 1]\n", "kind: hitori\ngrid: [2 2]\n", change_clue, NULL);
    assert_edit("2x1:11\n", "2x1:11\n", change_clue, NULL);
}

TEST(a_file_that_leaves_out_its_kind_is_rewritten_too)
{
    const char *file = "grid: |\n  1 1\n";
    assert_edit(file, file, change_clue, "grid: |\n  7 1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_changed_key_is_rewritten),
        cmocka_unit_test(keys_are_added_and_removed_with_the_files_line_ends),
        cmocka_unit_test(a_document_in_braces_is_rewritten_whole),
        cmocka_unit_test(a_changed_or_foreign_file_is_left_alone),
        cmocka_unit_test(a_file_that_leaves_out_its_kind_is_rewritten_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
