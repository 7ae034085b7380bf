#include <locale.h>
#include <string.h>
#include <wchar.h>

#include "game/play/game.h"
#include "kinds/sudoku/sudoku.h"
#include "kinds/variants/rules/condition.h"
#include "kinds/variants/rules/constraints.h"
#include "puzzle/constraint.h"
#include "puzzle/names.h"
#include "tui/widgets/board.h"
#include "tui/widgets/rules_text.h"
#include "views/characters/plain.h"
#include "views/pages/booklet.h"

#include "support/boards.h"
#include "support/reading.h"
#include "support/testing.h"
#include "support/variants.h"

#define BLANK_4 "grid: ['. . . .', '. . . .', '. . . .', '. . . .']\n"
#define ROW_6 "'. . . . . .', "
#define BLANK_6 "grid: [" ROW_6 ROW_6 ROW_6 ROW_6 ROW_6 ROW_6 "]\n"

static char *drawing_of(const struct puzzle *puzzle, const slot_value *marks,
                        enum repertoire repertoire)
{
    struct scene scene = scene_new(puzzle);
    struct text text = {0};
    scene_add_marks(&scene, marks, INK_MARK);
    plain_draw(&scene, (struct plain_style){repertoire, 80}, &text);
    scene_free(&scene);
    return text_release(&text);
}

static char *print_of(const struct puzzle *puzzle)
{
    struct error error = {0};
    struct text svg = {0};
    struct print_file *file = svg_open("", ON_SCREEN);
    assert_true(picture_plot(puzzle, false, file, &error) && file->close(file, &svg, &error));
    return text_release(&svg);
}

static void assert_drawn(const char *file, enum repertoire repertoire, const char *expected)
{
    struct puzzle *puzzle = only_puzzle(file);
    char *drawn = drawing_of(puzzle, NULL, repertoire);
    assert_string_equal(drawn, expected);
    free(drawn);
    puzzle_free(puzzle);
}

TEST(without_colour_cages_are_solid_lines_on_a_dotted_grid)
{
    const char *file =
        "kind: sudoku\n" BLANK_4 "constraints: [cage 6 r1c1..r1c3, cage 7 r2c1 r3c1]";
    assert_drawn(file, REPERTOIRE_UNICODE,
                 "    1   2   3   4\n"
                 "  ┏6━━━━━━┳━━━┯━━━┓\n"
                 "1 ┃   ┆   ╏   │   ┃\n"
                 "  ┠7──┬───╂───┘┄┄┄┨\n"
                 "2 ┃   │   ┃   ┆   ┃\n"
                 "  ┣╍╍╍┿━━━╋━━━┿━━━┫\n"
                 "3 ┃   │   ┃   ┆   ┃\n"
                 "  ┠───┘┄┄┄╂┄┄┄┼┄┄┄┨\n"
                 "4 ┃   ┆   ┃   ┆   ┃\n"
                 "  ┗━━━┷━━━┻━━━┷━━━┛\n");
    assert_drawn(file, REPERTOIRE_ASCII,
                 "    1   2   3   4\n"
                 "  +6======+===+===+\n"
                 "1 #       :   |   #\n"
                 "  +7--+---+---+   #\n"
                 "2 #   |   #       #\n"
                 "  +~~~+===+=======+\n"
                 "3 #   |   #       #\n"
                 "  +---+   #   .   #\n"
                 "4 #       #       #\n"
                 "  +=======+=======+\n");
}

TEST(clues_that_meet_or_lie_apart_can_all_be_read)
{
    static const char *const cases[][2] = {
        {"thermo r1c1 r2c2, arrow r2c1 r1c2", "╲↗"},
        {"difference 1 r1c1 r1c2", "┏1− ━"},
        {"diagonal r1c1..r4c4, quad 1 2 3 r3c3 r3c4 r4c3 r4c4", "╲123"},
        {"cage 5 r1c1 r2c3, cage 3 r1c2 r2c2", "1 ┃a  ┃"},
        {"cage 5 r1c1 r2c3, cage 3 r1c2 r2c2", "2 ┃   ┃   ┃a  ┃"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *file = string_format("kind: latin\n" BLANK_4 "constraints: [%s]", cases[i][0]);
        struct puzzle *puzzle = only_puzzle(file);
        char *drawn = drawing_of(puzzle, NULL, REPERTOIRE_UNICODE);
        if (!strstr(drawn, cases[i][1]) || strchr(drawn, '+'))
            fail_msg("expected %s and no + in\n%s", cases[i][1], drawn);
        free(drawn);
        puzzle_free(puzzle);
        free(file);
    }
}

/* Each type in turn takes the cells and the numbers of every other of its form. */
TEST(no_two_types_look_alike_without_colour)
{
    struct random random = {1};
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        if (type->form == FORM_GLOBAL)
            continue;
        struct variant variant =
            variant_new(&random, (struct variant_order){BOARD_SUDOKU, 6, type, 1, .grids = 1});
        struct constraint *constraint = variant.puzzle->constraints.items;
        for (const struct constraint_type *other = constraint_types; other->name; other++) {
            bool fits = other != type && other->form == type->form &&
                        other->slants == type->slants && !other->has_head && !other->in_halves &&
                        (other->numbers == TAKES_DIGITS) == (type->numbers == TAKES_DIGITS) &&
                        (constraint->numbers.count > 0 ? other->numbers != TAKES_NO_NUMBER
                                                       : other->numbers < TAKES_NUMBER) &&
                        (type->form != FORM_AREA || constraint->cells.count > 1);
            for (enum repertoire each = REPERTOIRE_UNICODE; fits && each <= REPERTOIRE_CONSOLE;
                 each++) {
                char *own = drawing_of(variant.puzzle, variant.grid, each);
                constraint->type = other;
                char *borrowed = drawing_of(variant.puzzle, variant.grid, each);
                constraint->type = type;
                if (strcmp(own, borrowed) == 0)
                    fail_msg("%s looks like %s:\n%s", type->name, other->name, own);
                free(own);
                free(borrowed);
            }
        }
        variant_free(&variant);
    }
}

static bool meets_its_like(const struct puzzle *puzzle, const struct constraint *constraint)
{
    for (int i = 0; i < puzzle->constraints.count; i++) {
        const struct constraint *other = &puzzle->constraints.items[i];
        for (int j = 0;
             other != constraint && other->type == constraint->type && j < other->cells.count; j++)
            if (list_has(&constraint->cells, other->cells.items[j]))
                return true;
    }
    return false;
}

static bool is_said_to_be_hidden(const struct puzzle *puzzle, const struct constraint *constraint,
                                 enum repertoire repertoire)
{
    struct scene scene = scene_new(puzzle);
    struct layout layout = layout_new(&scene, SCALE_NORMAL);
    struct sheet sheet = sheet_new(layout_width(&layout), layout_height(&layout), repertoire);
    scene_paint(&scene, &layout, &sheet);
    bool said = false;
    for (int i = 0; i < constraint->cells.count; i++) {
        struct point centre = layout_centre(&layout, constraint->cells.items[i]);
        said |= sheet_at(&sheet, centre.x + 1, centre.y)->ink == INK_MORE;
    }
    sheet_free(&sheet);
    scene_free(&scene);
    return said;
}

static void assert_each_constraint_shows(struct variant variant, enum repertoire repertoire)
{
    struct puzzle *puzzle = variant.puzzle;
    char *drawn = drawing_of(puzzle, variant.grid, repertoire), *printed = print_of(puzzle);
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *constraint = puzzle_constraint(puzzle, id);
        if (constraint->type->form == FORM_GLOBAL || meets_its_like(puzzle, constraint))
            continue;
        clue_value clue = puzzle->clues[id];
        puzzle->clues[id] = NO_CLUE;
        char *drawn_without = drawing_of(puzzle, variant.grid, repertoire),
             *printed_without = print_of(puzzle);
        puzzle->clues[id] = clue;
        if (strcmp(drawn, drawn_without) == 0 &&
            !is_said_to_be_hidden(puzzle, constraint, repertoire))
            fail_msg("%s is lost:\n%s", constraint_title(puzzle, constraint).text, drawn);
        assert_of(puzzle, strcmp(printed, printed_without) != 0);
        free(drawn_without);
        free(printed_without);
    }
    free(drawn);
    free(printed);
}

static struct variant crowded_variant(struct random *random, int round, int side)
{
    return variant_new(random, (struct variant_order){(enum board_style)(round % 3), side,
                                                      .mixed = 2 * side, .grids = 1});
}

TEST(no_constraint_is_lost_in_silence_on_a_full_and_crowded_board)
{
    struct random random = {2};
    for (int round = 0; round < 90; round++) {
        struct variant variant = crowded_variant(&random, round, 4 + round % 2 * 2);
        assert_each_constraint_shows(variant,
                                     round % 4 < 2 ? REPERTOIRE_UNICODE : REPERTOIRE_ASCII);
        variant_free(&variant);
    }
}

static void assert_cursor_shows_and_is_hit(const struct puzzle *puzzle, struct point window,
                                           bool notes)
{
    struct board board = board_new(puzzle);
    struct scene scene = scene_new(puzzle);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell += 5) {
        struct sheet sheet = sheet_new(window.x, window.y, REPERTOIRE_UNICODE);
        struct frame frame = frame_new(&sheet, 0);
        board_go(&board, cell);
        board_draw(&board, &scene, (struct board_options){.notes = notes}, &frame);
        int brackets = 0;
        for (int i = 0; i < window.x * window.y; i++) {
            uint32_t code = sheet.glyphs[i].code;
            if (code != '[' && code != ']')
                continue;
            brackets++;
            struct point inside = {i % window.x + (code == '[' ? 1 : -1), i / window.x};
            assert_int_equal(board_hit(&board, (struct mouse){.at = inside}).cell, cell);
        }
        assert_of(puzzle, brackets == 2);
        sheet_free(&sheet);
    }
    scene_free(&scene);
}

TEST(the_cursor_shows_among_any_clues_and_a_click_finds_it)
{
    static const struct point windows[] = {{24, 8}, {59, 30}, {80, 24}, {100, 34}, {160, 50}};
    struct random random = {3};
    for (int round = 0; round < 20; round++) {
        struct variant variant = crowded_variant(&random, round, 6);
        assert_cursor_shows_and_is_hit(variant.puzzle, windows[round % COUNT_OF(windows)],
                                       round % 2);
        variant_free(&variant);
    }
}

static struct sheet painted_in_colour(const struct scene *scene, struct layout *layout,
                                      enum scale scale)
{
    *layout = layout_new(scene, scale);
    layout_widen(layout, 80);
    struct sheet sheet = sheet_new(layout_width(layout), layout_height(layout), REPERTOIRE_UNICODE);
    sheet.colours = 256;
    scene_paint(scene, layout, &sheet);
    return sheet;
}

TEST(shapes_are_sampled_into_blocks_and_braille)
{
    struct puzzle *puzzle = only_puzzle("kind: latin\n" BLANK_4
                                        "constraints: [thermo r1c1 r2c2, arrow r3c1 r3c2 r3c3]");
    struct scene scene = scene_new(puzzle);
    struct layout layout;
    struct sheet sheet = painted_in_colour(&scene, &layout, SCALE_LARGE);
    struct point bulb = layout_centre(&layout, 0), tip = layout_centre(&layout, 5);
    struct point shaft = layout_centre(&layout, 9), head = layout_centre(&layout, 10);
    assert_int_equal(sheet_at(&sheet, bulb.x - 2, bulb.y)->background, INK_BULB);
    assert_int_equal(sheet_at(&sheet, tip.x, tip.y)->background, INK_TUBE);
    assert_int_equal(sheet_at(&sheet, tip.x + 2, tip.y)->background, INK_PLAIN);
    for (int x = shaft.x - 4; x < head.x; x++)
        assert_int_equal(sheet_at(&sheet, x, shaft.y)->code, L'⠤');
    assert_int_equal(sheet_at(&sheet, head.x, head.y)->code, L'►');
    sheet_free(&sheet);
    scene_free(&scene);
    puzzle_free(puzzle);
}

TEST(a_bulb_under_the_cursor_keeps_its_shape_and_a_gap_among_cages_is_marked)
{
    struct puzzle *puzzle = only_puzzle(
        "kind: latin\n" BLANK_4
        "constraints: [thermo r4c3 r4c4, cage 6 r1c1 r1c2 r2c1, cage 9 r2c3 r3c3 r3c2]");
    struct scene scene = scene_new(puzzle);
    struct layout layout;
    struct sheet plain = painted_in_colour(&scene, &layout, SCALE_LARGE);
    scene.cursor = 14;
    struct sheet chosen = painted_in_colour(&scene, &layout, SCALE_LARGE);
    for (int i = 0; i < plain.width * plain.height; i++) {
        struct glyph before = plain.glyphs[i], after = chosen.glyphs[i];
        assert_true(after.code == before.code || after.code == '[' || after.code == ']');
        assert_int_equal(after.background == INK_CURSOR, before.background == INK_BULB);
    }
    struct rect gap = layout_cell(&layout, 5), open = layout_cell(&layout, 2);
    assert_int_equal(sheet_at(&plain, gap.x, gap.y)->code, 'f');
    assert_int_not_equal(sheet_at(&plain, open.x, open.y)->code, 'f');
    sheet_free(&plain);
    sheet_free(&chosen);
    scene_free(&scene);
    puzzle_free(puzzle);
}

/* A sign stays as it was, a filled shape stays behind the note, and a thin stroke at least leaves a
 * tint. In a large cell, four notes always find their way round one line. */
static void assert_notes_erase_nothing(const struct puzzle *puzzle, enum scale scale, bool has_room)
{
    struct scene scene = scene_new(puzzle);
    struct layout layout;
    struct sheet bare = painted_in_colour(&scene, &layout, scale);
    for (int slot = 0; slot < puzzle_slots(puzzle); slot++)
        scene.notes[slot] = value_set_of((struct value_range){1, 4});
    struct sheet noted = painted_in_colour(&scene, &layout, scale);
    for (int i = 0; i < bare.width * bare.height; i++) {
        struct glyph before = bare.glyphs[i], after = noted.glyphs[i];
        bool is_head = before.rank == RANK_SIGN && wcschr(L"◤▲◥◄►◣▼◢", (wchar_t)before.code);
        if (is_head && scale == SCALE_NORMAL)
            continue; /* It steps back along its shaft. */
        if (before.rank == RANK_SIGN || (before.rank == RANK_STROKE && has_room))
            assert_of(puzzle, after.code == before.code);
        if ((before.code == ' ' && before.background != INK_PLAIN) ||
            (before.rank == RANK_STROKE && after.rank == RANK_NOTE))
            assert_of(puzzle, after.background != INK_PLAIN);
    }
    sheet_free(&bare);
    sheet_free(&noted);
    scene_free(&scene);
}

TEST(a_note_never_erases_a_clue)
{
    struct random random = {4};
    for (const struct constraint_type *type = constraint_types; type->name; type++) {
        struct variant variant =
            variant_new(&random, (struct variant_order){BOARD_SUDOKU, 6, type, 1, .grids = 1});
        struct variant crowded = crowded_variant(&random, 0, 6);
        for (enum scale scale = SCALE_LARGE; scale <= SCALE_NORMAL; scale++) {
            assert_notes_erase_nothing(variant.puzzle, scale, scale == SCALE_LARGE);
            assert_notes_erase_nothing(crowded.puzzle, scale, false);
        }
        variant_free(&variant);
        variant_free(&crowded);
    }
}

static int digit_counts(const int *digits, int count) /* Three bits for each digit. */
{
    int counts = 0;
    for (int i = 0; i < count; i++)
        counts += 1 << 3 * digits[i];
    return counts;
}

/* Every way to write in the empty cells, judged by the plain rule check. */
static void try_fillings(const struct puzzle *puzzle, slot_value *marks, int index, int_list *found)
{
    const int_list *cells = &puzzle->constraints.items[0].cells;
    if (index == cells->count) {
        int digits[8];
        for (int i = 0; i < cells->count; i++)
            digits[i] = (int)marks[cells->items[i]];
        struct faults faults = rules_check(puzzle, marks);
        if (faults.count == 0 && !list_has(found, digit_counts(digits, index)))
            LIST_PUSH(*found, digit_counts(digits, index));
        faults_free(&faults);
        return;
    }
    slot_value *mark = &marks[cells->items[index]], was = *mark;
    for (*mark = 1; *mark <= puzzle->size.rows; ++*mark)
        if (was == UNSET || *mark == was)
            try_fillings(puzzle, marks, index + 1, found);
    *mark = was;
}

TEST(a_cage_lists_just_the_digits_that_can_be_written_in_it)
{
    static const char *const names[] = {"cage 10", "sum 9", "product 24", "difference 1",
                                        "quotient 2"};
    static const char *const areas[] = {"r1c1 r1c2", "r2c2 r2c3 r3c3", "r1c1 r2c1 r2c2 r3c2"};
    static const char *const positions[] = {"", "r2c2=2", "r2c6=4 r6c2=3 r1c5=1", "r3c3=1 r5c1=2"};
    for (int i = 0; i < COUNT_OF(names) * COUNT_OF(areas) * COUNT_OF(positions); i++) {
        char *file = string_format("kind: latin\n" BLANK_6 "constraints: [%s %s]",
                                   names[i % COUNT_OF(names)], areas[i % COUNT_OF(areas)]);
        struct puzzle *puzzle = only_puzzle(file);
        slot_value *marks = board_marks(puzzle, positions[i % COUNT_OF(positions)]);
        int size = puzzle->constraints.items[0].cells.count;
        int_list listed = {0}, expected = {0};
        assert_true(constraint_list_combinations(puzzle, puzzle_cells(puzzle), marks, &listed));
        try_fillings(puzzle, marks, 0, &expected);
        assert_int_equal(listed.count, size * expected.count);
        for (int j = 0; j < listed.count; j += size)
            assert_true(list_has(&expected, digit_counts(&listed.items[j], size)));
        LIST_FREE(listed);
        LIST_FREE(expected);
        free(marks);
        puzzle_free(puzzle);
        free(file);
    }
}

TEST(the_panel_names_what_is_at_the_cursor_and_each_rule_once)
{
    struct puzzle *puzzle = only_puzzle(
        "kind: sudoku\nrules: Have fun.\n" BLANK_6
        "constraints: [cage 7 r1c1 r1c2, thermo r2c2 r1c1 r2c1, less r1c2 r1c1, white r5c1 r5c2,"
        " white r6c1 r6c2, white 2 r4c1 r4c2, anti-king]");
    struct scene scene = scene_new(puzzle);
    struct sheet sheet = sheet_new(60, 22, REPERTOIRE_UNICODE);
    struct panel panel = {.sheet = &sheet, .rect = sheet.clip};
    struct text text = {0};
    scene.cursor = 0;
    scene.marks[5] = 6;
    variant_text_at_cursor(&scene, scene.marks, &panel);
    variant_text_rules(puzzle, &panel);
    sheet_spell(&sheet, &text);
    assert_string_equal(text_string(&text),
                        "+ anti-king rule\n\n"
                        "AT THE CURSOR\n"
                        "7   Cage of 2 cells\n"
                        "    2+5  3+4\n"
                        "T t Thermometer, 2nd of 3\n"
                        "    r2c2 r1c1 r2c1\n"
                        " <  Inequality: more than r1c2\n\n"
                        "RULES\n"
                        "-   Cells a king's move apart differ.\n"
                        "7   The digits in a cage differ, and add up to its number.\n"
                        "T t Digits rise from the bulb.\n"
                        " <  A sign points at the smaller digit.\n"
                        " ○  Digits at a white dot differ by 1.\n"
                        " ○2 Digits at a white dot differ by 2.\n"
                        "-   Each row, column and box holds every digit once.\n\n"
                        "FROM THE SETTER\n"
                        "Have fun.\n\n\n");
    text_free(&text);
    sheet_free(&sheet);
    scene_free(&scene);
    puzzle_free(puzzle);
}

/* r2c2 and r4c3 share no row and no column. */
TEST(the_panel_spells_out_what_the_board_leaves_unclear)
{
    struct puzzle *puzzle =
        only_puzzle("kind: sudoku\n" BLANK_6 "constraints: [renban r1c1 r1c2, renban r1c2 r2c3]");
    struct sheet sheet = sheet_new(60, 10, REPERTOIRE_UNICODE);
    struct panel panel = {.sheet = &sheet, .rect = sheet.clip};
    struct text text = {0};
    variant_text_rules(puzzle, &panel);
    sheet_spell(&sheet, &text);
    assert_non_null(strstr(text_string(&text),
                           "UNCLEAR ON THE BOARD\nRenban: r1c1 r1c2.\nRenban: r1c2 r2c3.\n"));
    text_free(&text);
    sheet_free(&sheet);
    puzzle_free(puzzle);
}

TEST(notes_heed_every_rule_by_which_cells_differ)
{
    static const struct {
        const char *rule;
        bool parts;
    } cases[] = {
        {"constraints: [anti-knight]", true},
        {"constraints: [cage r2c2 r4c3]", true},
        {"constraints: [extra r2c2 r4c3]", true},
        {"constraints: [renban r2c2 r3c2 r4c3]", true},
        {"constraints: [thermo r2c2 r3c3 r4c3]", true},
        {"constraints: [arrow r2c2 r3c2 r4c3]", true},
        {"constraints: [between r2c2 r3c3 r4c3]", true},
        {"regions: [aaaa, bccb, bbcd, dddc]", false},
        {"constraints: [anti-king]", false},
        {"constraints: [sum 4 r2c2 r4c3]", false},
        {"constraints: [slow-thermo r2c2 r3c3 r4c3]", false},
        {"regions: [aaaa, bccb, bbcd, ddcd]", true},
    };
    enum { WRITTEN = 5, NOTED = 14 };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        char *file = string_format("kind: sudoku\n" BLANK_4 "%s", cases[i / 2].rule);
        struct puzzle *puzzle = only_puzzle(file);
        struct game *game = game_new(puzzle);
        game->assists.clear_notes = true;
        if (i % 2 == 0)
            game_fill_notes(game);
        game_mark(game, WRITTEN, 2);
        if (i % 2 == 1)
            game_fill_notes(game);
        assert_of(puzzle,
                  !(game_position(game)->notes[NOTED] & value_bit(2)) == cases[i / 2].parts);
        game_free(game);
        puzzle_free(puzzle);
        free(file);
    }
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_colour_cages_are_solid_lines_on_a_dotted_grid),
        cmocka_unit_test(clues_that_meet_or_lie_apart_can_all_be_read),
        cmocka_unit_test(no_two_types_look_alike_without_colour),
        cmocka_unit_test(no_constraint_is_lost_in_silence_on_a_full_and_crowded_board),
        cmocka_unit_test(the_cursor_shows_among_any_clues_and_a_click_finds_it),
        cmocka_unit_test(shapes_are_sampled_into_blocks_and_braille),
        cmocka_unit_test(a_bulb_under_the_cursor_keeps_its_shape_and_a_gap_among_cages_is_marked),
        cmocka_unit_test(a_note_never_erases_a_clue),
        cmocka_unit_test(a_cage_lists_just_the_digits_that_can_be_written_in_it),
        cmocka_unit_test(the_panel_names_what_is_at_the_cursor_and_each_rule_once),
        cmocka_unit_test(the_panel_spells_out_what_the_board_leaves_unclear),
        cmocka_unit_test(notes_heed_every_rule_by_which_cells_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
