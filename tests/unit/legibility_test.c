/* A printed puzzle, with the words beneath it, must not be that of another puzzle. */
#include <string.h>

#include "game/edit/transform.h"
#include "kinds/variants/rules/constraints.h"
#include "puzzle/clues.h"
#include "puzzle/constraint.h"
#include "support/plotters.h"
#include "support/random_constraints.h"
#include "support/reading.h"
#include "support/statements.h"
#include "support/variants.h"
#include "views/pages/rules.h"
#include "views/variants/forms.h"
#include "views/variants/wording.h"

#include "support/testing.h"

#define BLANK_4 "grid: |\n  . . . .\n  . . . .\n  . . . .\n  . . . .\n"

static char *list_of(const struct puzzle *puzzle, enum surface surface)
{
    struct text list = {0};
    text_add(&list, "");
    puzzle_spell_unclear(puzzle, surface, &list);
    return text_release(&list);
}

static void assert_lists(const char *constraints, enum surface surface, const char *expected)
{
    char *file = string_format("kind: sudoku\n" BLANK_4 "constraints: [%s]", constraints);
    struct puzzle *puzzle = only_puzzle(file);
    char *list = list_of(puzzle, surface);
    if (strcmp(list, expected) != 0)
        fail_msg("%s lists:\n%s", constraints, list);
    free(list);
    puzzle_free(puzzle);
    free(file);
}

TEST(what_cannot_be_drawn_is_listed_in_words)
{
    static const char *const cases[][2] = {
        {"arrow 2 r1c2 r1c1 r2c3", "Arrow: circle r1c2 r1c1 read in that order, then r2c3.\n"},
        {"clone r1c1 r1c2 r3c2 r3c1", "Clone: r1c1 = r3c2, r1c2 = r3c1.\n"},
        {"quad 1 2 r1c1 r1c2 r2c1 r2c2, quad 4 r1c1 r1c2 r2c1 r2c2",
         "Quadruple 1 2: r1c1 r1c2 r2c1 r2c2.\nQuadruple 4: r1c1 r1c2 r2c1 r2c2.\n"},
        {"v r1c1 r1c2, white r1c1 r1c2, less r1c2 r1c1",
         "V: r1c1 r1c2.\nWhite dot: r1c1 r1c2.\nInequality: r1c2 < r1c1.\n"},
        {"little-killer 6 r1c3 r2c4, little-killer 1 r1c1",
         "Little killer 6: from r1c3 to r2c4.\nLittle killer 1: from r1c1 to r1c1.\n"},
        {"odd r1c2, thermo r1c1 r1c2", "Odd cell: r1c2.\nThermometer: bulb r1c1, then r1c2.\n"},
        {"renban r1c2 r2c2 r2c1, renban r3c2 r2c2 r2c3",
         "Renban: r1c2 r2c2 r2c1.\nRenban: r3c2 r2c2 r2c3.\n"},
        {"whisper r1c1 r1c2, whisper 3 r1c1 r1c2 r1c3",
         "Whisper: r1c1 r1c2.\nWhisper 3: r1c1 r1c2 r1c3.\n"},
        {"palindrome r1c1 r1c2 r1c3 r1c2", "Palindrome: r1c1 r1c2 r1c3 r1c2.\n"},
        {"diagonal r1c1 r2c2, diagonal r3c3 r4c4", "Diagonal: r1c1 r2c2.\nDiagonal: r3c3 r4c4.\n"},
        {"cage 6 r1c1 r1c2 r1c3, cage 7 r1c3 r2c3 r2c4", "Cage 7: r1c3 r2c3 r2c4.\n"},
        {"product 144 r2c1 r2c2, less r1c1 r2c1",
         "Product cage 144: r2c1 r2c2.\nInequality: r1c1 < r2c1.\n"},
        {"row-index r1c1, column-index r1c1", "Row indexer: r1c1.\nColumn indexer: r1c1.\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_lists(cases[i][0], IN_PRINT, cases[i][1]);
        assert_lists(cases[i][0], IN_CHARACTERS, cases[i][1]);
    }
}

TEST(what_setters_commonly_draw_needs_no_list)
{
    static const char *const cases[] = {
        "thermo r1c1 r1c2 r1c3, thermo r1c1 r1c2 r2c2, thermo r1c1 r2c1",
        "arrow r1c1 r1c2 r1c3, arrow r1c1 r1c2 r2c2, arrow 2 r3c1 r4c1 r4c2",
        "diagonal r1c1 r2c2 r3c3 r4c4, diagonal r1c4 r2c3 r3c2 r4c1",
        "renban r2c1 r2c2 r2c3, renban r1c2 r2c2 r3c2",
        "whisper r1c1 r1c2 r2c2 r2c1 r1c1, whisper r2c2 r3c3",
        "region-sum r2c2 r2c3 r3c3 r3c2 r2c2",
        "between r1c1 r1c2 r1c3, between r1c3 r2c3 r3c3",
        "clone r1c1 r1c2 r3c2 r3c3, cage 5 r2c1 r4c4",
        "extra r2c2 r2c3 r3c2 r3c3, thermo r2c2 r2c3, cage 3 r3c3 r3c4, quad 1 r2c2 r2c3 r3c2 r3c3",
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_lists(cases[i], IN_PRINT, "");
        assert_lists(cases[i], IN_CHARACTERS, "");
    }
}

TEST(the_screen_lists_what_only_print_can_set_apart)
{
    static const char *const cases[][2] = {
        {"renban r1c1 r1c2, renban r1c2 r2c3", "Renban: r1c1 r1c2.\nRenban: r1c2 r2c3.\n"},
        {"v r1c1 r1c2, white r1c1 r1c2", "V: r1c1 r1c2.\nWhite dot: r1c1 r1c2.\n"},
        {"x-sum 7 r2c1..r2c4, skyscraper 3 r2c1..r2c4",
         "X-sum 7: from r2c1 to r2c4.\nSkyscraper clue 3: from r2c1 to r2c4.\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_lists(cases[i][0], IN_PRINT, "");
        assert_lists(cases[i][0], IN_CHARACTERS, cases[i][1]);
    }
}

TEST(an_end_that_cannot_be_set_apart_is_listed)
{
    assert_lists("renban r1c1 r1c2, renban r1c2 r2c2 r1c2 r1c3", IN_PRINT,
                 "Renban: r1c2 r2c2 r1c2 r1c3.\n");
    assert_lists("renban r1c1 r1c2 r1c3, renban r2c1 r1c2", IN_PRINT, "Renban: r2c1 r1c2.\n");
    assert_lists("arrow r1c1 r1c2, arrow r1c1 r1c2 r1c3", IN_PRINT,
                 "Arrow: circle r1c1, then r1c2.\n");
    assert_lists("between r1c1 r1c2 r2c2, between r1c2 r1c3 r1c4", IN_PRINT,
                 "Between line: r1c1 r1c2 r2c2.\n");
}

TEST(a_region_in_pieces_is_listed)
{
    struct puzzle *puzzle = only_puzzle("kind: sudoku\n" BLANK_4
                                        "regions: |\n  a a a b\n  b b b a\n  c c d d\n  c c d d\n");
    char *list = list_of(puzzle, IN_PRINT);
    assert_string_equal(list, "Region: r1c1 r1c2 r1c3 r2c4.\nRegion: r1c4 r2c1 r2c2 r2c3.\n");
    free(list);
    puzzle_free(puzzle);
}

TEST(a_circle_is_not_turned_so_that_it_reads_backward)
{
    struct puzzle *puzzle =
        only_puzzle("kind: sudoku\n" BLANK_4 "constraints: [arrow 2 r1c1 r1c2 r2c3 r3c3]");
    for (int turn = 0; turn < 8; turn++) {
        struct motion motion = {turn & 1, turn & 2, .flips_columns = turn & 4};
        struct error error = {0};
        struct puzzle *moved = puzzle_moved(puzzle, motion, &error);
        if (motion.transposes ? motion.flips_rows : motion.flips_columns)
            assert_string_equal(error.cause, "the circle of the arrow at r1c1 would read backward");
        else
            assert_non_null(moved);
        puzzle_free(moved);
    }
    puzzle_free(puzzle);
}

/* The changes that a reader might fail to see. Each alters a list of constraints at random. */

static struct constraint *any_of(struct random *random, const constraint_list *list)
{
    return &list->items[random_below(random, list->count)];
}

static void add_cells(int_list *to, const int_list *from, int first, int end)
{
    for (int i = first; i < end; i++)
        LIST_PUSH(*to, from->items[i]);
}

static void reverse(int_list *cells, int first, int last)
{
    for (; first < last; first++, last--) {
        int cell = cells->items[first];
        cells->items[first] = cells->items[last];
        cells->items[last] = cell;
    }
}

static void drop_one(struct random *random, constraint_list *list)
{
    struct constraint *dropped = any_of(random, list);
    constraint_free(dropped);
    *dropped = list->items[--list->count];
}

static void reverse_part(struct random *random, constraint_list *list)
{
    int_list *cells = &any_of(random, list)->cells;
    int first = random_below(random, 2) * random_below(random, cells->count);
    reverse(cells, first, first + random_below(random, cells->count - first));
}

static void shorten(struct random *random, constraint_list *list)
{
    any_of(random, list)->cells.count--;
}

static void renumber(struct random *random, constraint_list *list)
{
    int_list *numbers = &any_of(random, list)->numbers;
    numbers->count = MAX(numbers->count - 1, 0);
    LIST_PUSH(*numbers, 1 + random_below(random, 4));
}

static void trade_types(struct random *random, constraint_list *list)
{
    struct constraint *one = any_of(random, list), *other = any_of(random, list);
    const struct constraint_type *type = one->type;
    one->type = other->type;
    other->type = type;
}

static void split(struct random *random, constraint_list *list)
{
    struct constraint *whole = any_of(random, list), rest = constraint_copy(whole);
    int cut = random_below(random, whole->cells.count);
    rest.cells.count = 0;
    add_cells(&rest.cells, &whole->cells, cut, whole->cells.count);
    whole->cells.count = cut + random_below(random, 2);
    LIST_PUSH(*list, rest);
}

/* Two that share a cell go on from it each the other's way. */
static void trade_tails(struct random *random, constraint_list *list)
{
    int_list *one = &any_of(random, list)->cells, *other = &any_of(random, list)->cells;
    if (random_below(random, 2))
        reverse(other, 0, other->count - 1);
    for (int pair = 0; one != other && pair < one->count * other->count; pair++) {
        int i = pair / other->count, j = pair % other->count;
        if (one->items[i] != other->items[j])
            continue;
        int_list tail = {0};
        add_cells(&tail, one, i, one->count);
        one->count = i;
        add_cells(one, other, j, other->count);
        other->count = j;
        add_cells(other, &tail, 0, tail.count);
        LIST_FREE(tail);
        return;
    }
}

/* NULL if the change gives no puzzle. */
static struct puzzle *changed_puzzle(struct random *random, const struct puzzle *puzzle)
{
    static void (*const changes[])(struct random *, constraint_list *) = {
        drop_one, reverse_part, shorten, renumber, trade_types, split, trade_tails};
    constraint_list list = {0};
    for (int i = 0; i < puzzle->constraints.count; i++)
        LIST_PUSH(list, constraint_copy(&puzzle->constraints.items[i]));
    changes[random_below(random, COUNT_OF(changes))](random, &list);
    struct puzzle bare = *puzzle;
    bare.constraints.count = 0;
    struct puzzle *changed = puzzle_copy(&bare);
    bool valid = true;
    for (int i = 0; valid && i < list.count; i++)
        valid =
            puzzle_admit_constraint(changed, constraint_copy(&list.items[i]), &(struct error){0});
    constraint_list_free(&list);
    if (valid && !puzzle_same_shape(puzzle, changed))
        return changed;
    puzzle_free(changed);
    return NULL;
}

static uint64_t words_of(const struct puzzle *puzzle)
{
    uint64_t hash = printed_rules_hash(puzzle);
    return hash;
}

static bool print_alike(const struct puzzle *one, const struct puzzle *other)
{
    if (words_of(one) != words_of(other))
        return false;
    struct scene scenes[] = {scene_new(one), scene_new(other)};
    struct photocopy *copies[] = {plot_photocopy(&scenes[0]), plot_photocopy(&scenes[1])};
    bool alike = !photocopies_differ(copies[0], copies[1]);
    for (int i = 0; i < 2; i++) {
        free(copies[i]);
        scene_free(&scenes[i]);
    }
    return alike;
}

/* Walks at random among the grids that satisfy the first, in search of one that tells them apart.
 */
static bool mean_the_same(struct random *random, const struct puzzle *one,
                          const struct puzzle *other, const slot_value *start)
{
    slot_value *grid = marks_copy(one, start);
    bool same = true;
    for (int i = 0; same && i < 600; i++) {
        int cell = random_below(random, puzzle_cells(one));
        slot_value old = grid[cell];
        grid[cell] = 1 + random_below(random, one->size.rows);
        bool holds = statements_hold(one, grid);
        same = holds == statements_hold(other, grid);
        if (!holds)
            grid[cell] = old;
    }
    free(grid);
    return same;
}

static const struct constraint_type *any_drawn_type(struct random *random)
{
    int count = 0;
    while (constraint_types[count].name)
        count++;
    for (;;) {
        const struct constraint_type *type = &constraint_types[random_below(random, count)];
        if (type->form != FORM_GLOBAL)
            return type;
    }
}

/* A few constraints of one or two types, so that like often meets like. */
static struct puzzle *mixture(struct random *random, struct variant board)
{
    struct puzzle *puzzle = puzzle_without_givens(board.puzzle);
    const struct constraint_type *types[] = {any_drawn_type(random), any_drawn_type(random)};
    for (int count = 2 + random_below(random, 3); puzzle->constraints.count < count;) {
        const struct constraint_type *type = types[random_below(random, 2)];
        int before = puzzle->constraints.count;
        add_random_constraint(random, puzzle, type, board.grid, true);
        if (puzzle->constraints.count == before)
            types[0] = any_drawn_type(random);
    }
    return puzzle;
}

TEST(puzzles_that_print_alike_mean_the_same)
{
    enum { ROUNDS = 1500, CHANGES = 16 };
    struct random random = {1};
    struct variant board = variant_new(&random, (struct variant_order){.side = 4, .grids = 1});
    int unlisted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct puzzle *puzzle = mixture(&random, board);
        char *list = list_of(puzzle, IN_PRINT);
        unlisted += !*list;
        for (int i = 0; i < CHANGES; i++) {
            struct puzzle *changed = changed_puzzle(&random, puzzle);
            if (changed && print_alike(puzzle, changed) &&
                !mean_the_same(&random, puzzle, changed, board.grid)) {
                variant_print(puzzle);
                variant_print(changed);
                fail_msg("those two puzzles differ, but print alike");
            }
            puzzle_free(changed);
        }
        free(list);
        puzzle_free(puzzle);
    }
    /* Listing everything would pass too. */
    assert_in_range(unlisted, ROUNDS / 3, ROUNDS);
    variant_free(&board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_cannot_be_drawn_is_listed_in_words),
        cmocka_unit_test(what_setters_commonly_draw_needs_no_list),
        cmocka_unit_test(the_screen_lists_what_only_print_can_set_apart),
        cmocka_unit_test(an_end_that_cannot_be_set_apart_is_listed),
        cmocka_unit_test(a_region_in_pieces_is_listed),
        cmocka_unit_test(a_circle_is_not_turned_so_that_it_reads_backward),
        cmocka_unit_test(puzzles_that_print_alike_mean_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
