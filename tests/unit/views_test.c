#include <locale.h>
#include <string.h>

#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "puzzle/reasoning.h"
#include "solver/reasoner.h"
#include "tui/widgets/board.h"

#include "tui/widgets/rules_text.h"
#include "views/characters/plain.h"

#include "support/boards.h"
#include "support/testing.h"

static void assert_drawn(struct scene *scene, bool ascii, const char *expected)
{
    struct text text = {0};
    plain_draw(scene, (struct plain_style){ascii ? REPERTOIRE_ASCII : REPERTOIRE_UNICODE, 80},
               &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(a_loop_is_drawn_in_either_alphabet)
{
    struct puzzle *puzzle = board_of("masyu", ". w .|. . .");
    slot_value *solution = board_solution(puzzle, "se ew sw|ne ew nw");
    struct scene scene = scene_new(puzzle);
    scene_add_solution(&scene, solution, INK_MARK);
    assert_drawn(&scene, false,
                 "    1   2   3\n"
                 "1   ┏━━━○━━━┓\n"
                 "    ┃       ┃\n"
                 "2   ┗━━━━━━━┛\n");
    assert_drawn(&scene, true,
                 "    1   2   3\n"
                 "1   +---O---+\n"
                 "    |       |\n"
                 "2   +-------+\n");
    scene_free(&scene);
    free(solution);
    puzzle_free(puzzle);
}

TEST(shading_and_a_flag_both_show)
{
    struct puzzle *puzzle = board_of("hitori", "1 1 2");
    slot_value *marks = board_marks(puzzle, "r1c2=shaded r1c3=kept");
    struct scene scene = scene_new(puzzle);
    scene_add_marks(&scene, marks, INK_MARK);
    scene_flag(&scene, 1, FLAG_DIFFERS);
    assert_drawn(&scene, true,
                 "    1   2   3\n"
                 "  +---+---+---+\n"
                 "1 | 1 *#1#*(2)|\n"
                 "  +---+---+---+\n");
    scene_free(&scene);
    free(marks);
    puzzle_free(puzzle);
}

TEST(lines_that_differ_keep_their_stroke_round_corners)
{
    struct puzzle *puzzle = board_of("masyu", ". . .|. . .");
    slot_value *wide = board_solution(puzzle, "se ew sw|ne ew nw");
    slot_value *narrow = board_solution(puzzle, "se sw .|ne nw .");
    struct text text = {0};
    plain_draw_pair(puzzle, wide, narrow, (struct plain_style){REPERTOIRE_UNICODE, 80}, &text);
    assert_non_null(strstr(text_string(&text), "┏━━━════╗"));
    assert_non_null(strstr(text_string(&text), "┗━━━════╝"));
    assert_non_null(strstr(text_string(&text), "┃   ┆"));
    text_free(&text);
    free(wide);
    free(narrow);
    puzzle_free(puzzle);
}

#define ROW ". . . . . . . . ."

TEST(two_full_sudoku_stand_side_by_side_in_80_columns)
{
    struct puzzle *puzzle =
        board_of("sudoku", ROW "|" ROW "|" ROW "|" ROW "|" ROW "|" ROW "|" ROW "|" ROW "|" ROW);
    slot_value *marks = marks_new(puzzle);
    struct text text = {0};
    plain_draw_pair(puzzle, marks, marks, (struct plain_style){REPERTOIRE_ASCII, 80}, &text);
    const char *heading = text_string(&text);
    assert_true(strstr(heading, "Solution B") < strchr(heading, '\n'));
    text_free(&text);
    free(marks);
    puzzle_free(puzzle);
}

/* What `inside-outside` draws of a position when it decides this edge. */
static void assert_walk_drawn(int side, const char *position, const char *edge,
                              const char *expected)
{
    struct puzzle *puzzle = board_blank("masyu", side, side);
    slot_value *marks = board_marks(puzzle, position);
    const struct technique *technique = technique_named(puzzle->kind->ladder, "inside-outside");
    struct reasoning state = {0};
    reasoning_load(&state, puzzle, marks, NULL);
    state.recording = true;
    technique->survey(&state);
    technique_look(technique, &state, slot_named(puzzle, edge));
    assert_int_equal(state.log.mentions.count, 0);
    struct scene scene = scene_new(puzzle);
    for (int i = 0; i < state.log.premises.count; i++)
        scene_mark(&scene, state.log.premises.items[i].fact.slot,
                   state.log.premises.items[i].fact.value, INK_MARK);
    scene_annotate(&scene, &state.log.annotations);
    assert_drawn(&scene, true, expected);
    scene_free(&scene);
    reasoning_free(&state);
    free(marks);
    puzzle_free(puzzle);
}

TEST(a_walk_shows_its_sides_and_only_the_edges_that_it_steps_over)
{
    assert_walk_drawn(4, "r1c2-r1c3=line r2c2-r2c3=cross r3c2-r3c3=line r1c1-r1c2=line",
                      "r4c2-r4c3",
                      "    1   2   3   4\n"
                      "1   .   -----   .\n"
                      "          in\n"
                      "2   .   . x .   .\n"
                      "          in\n"
                      "3   .   -----   .\n"
                      "         out\n"
                      "4   .   .   .   .\n");
    assert_walk_drawn(4, "r2c2-r2c3=line r1c3-r2c3=cross r2c3-r2c4=cross", "r2c3-r3c3",
                      "    1   2   3   4\n"
                      "1   .   .   .   .\n"
                      "          A x A\n"
                      "2   .   ----- x .\n"
                      "          B   A\n"
                      "3   .   .   .   .\n"
                      "\n"
                      "4   .   .   .   .\n");
}

/* Wherever the cursor is, it shows, and a click on it finds it again. */
static void assert_cursor_found(const struct puzzle *puzzle, int width, int height)
{
    struct board board = board_new(puzzle);
    struct scene scene = scene_new(puzzle);
    int points = grid_cells(puzzle_points(puzzle));
    for (int point = points - 1; point >= 0; point -= 1 + points / 13) {
        struct sheet sheet = sheet_new(width, height, REPERTOIRE_UNICODE);
        struct frame frame = frame_new(&sheet, 0);
        board_go_to_point(&board, point);
        board_draw(&board, &scene, (struct board_options){0}, &frame);
        int brackets = 0;
        for (int i = 0; i < width * height; i++) {
            if (sheet.glyphs[i].code != '[')
                continue;
            brackets++;
            struct point inside = {i % width + 1, i / width};
            assert_int_equal(board_hit(&board, (struct mouse){.at = inside}).point, point);
        }
        assert_int_equal(brackets, 1);
        sheet_free(&sheet);
    }
    scene_free(&scene);
}

TEST(every_board_shows_its_cursor_in_every_window)
{
    static const struct point windows[] = {{24, 8}, {59, 30}, {60, 8}, {80, 24}, {200, 60}};
    for (const struct kind *const *kind = kinds; *kind; kind++) {
        const int sides[] = {(*kind)->smallest_side, (*kind)->usual_side, (*kind)->largest_side};
        for (int i = 0; i < COUNT_OF(sides); i++) {
            struct puzzle *puzzle = board_blank((*kind)->name, sides[i], sides[i]);
            for (int j = 0; j < COUNT_OF(windows); j++)
                assert_cursor_found(puzzle, windows[j].x, windows[j].y);
            puzzle_free(puzzle);
        }
        assert_true(rules_text_motto(*kind).text[0]);
    }
}

TEST(text_wraps_by_columns_and_stays_text)
{
    struct sheet sheet = sheet_new(6, 4, REPERTOIRE_UNICODE);
    struct panel panel = {.sheet = &sheet, .rect = sheet.clip};
    struct text text = {0};
    panel_text(&panel, INK_PLAIN, "ab cd\033efg 数独数独");
    sheet_spell(&sheet, &text);
    assert_string_equal(text_string(&text), "ab cd\nefg\n数独数\n独\n");
    text_free(&text);
    sheet_free(&sheet);
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_is_drawn_in_either_alphabet),
        cmocka_unit_test(shading_and_a_flag_both_show),
        cmocka_unit_test(lines_that_differ_keep_their_stroke_round_corners),
        cmocka_unit_test(two_full_sudoku_stand_side_by_side_in_80_columns),
        cmocka_unit_test(a_walk_shows_its_sides_and_only_the_edges_that_it_steps_over),

        cmocka_unit_test(every_board_shows_its_cursor_in_every_window),
        cmocka_unit_test(text_wraps_by_columns_and_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
