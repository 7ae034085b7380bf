/* A setter's own rules: random tests against a plain evaluator, and what rests on a rule's meaning.
 */
#include <string.h>

#include "base/embedded.h"
#include "base/random.h"
#include "game/edit/transform.h"
#include "game/storage/save.h"
#include "kinds/variants/rules/own_rule.h"
#include "puzzle/definition.h"
#include "puzzle/kind.h"
#include "puzzle/symmetry.h"
#include "solver/verdict.h"
#include "solver/worker.h"
#include "support/reading.h"
#include "support/scratch.h"
#include "support/testing.h"

enum {
    SIDE = 4,
    CELLS = SIDE * SIDE,
    SQUARES = 576,
    TELLING_TESTS = 200,
    MOST_NODES = 4000,
    LONGEST = 64
};

#define BLANK "kind: latin\ngrid: [...., ...., ...., ....]\n"
#define RULE(test, use) BLANK "define:\n  a: " test "\nconstraints: [" use "]\n"

/* The evaluator shares nothing with the product. A node is named by its sign in the notation. */
struct sample {
    const char *sign;
    int number; /* A number's value; or which variable is read or bound. */
    struct sample *a, *b, *c;
};

struct maker {
    struct random random;
    struct sample nodes[MOST_NODES];
    int count;
};

struct clue {
    int cells[LONGEST], count, numbers[2], number_count;
    const int *square;
    int64_t variables[LONGEST];
};

static const char *const operators[] = {"or", "and", "==", "!=", "<", "<=", ">",
                                        ">=", "+",   "-",  "*",  "/", "%"};
static const int levels[] = {2, 3, 5, 5, 5, 5, 5, 5, 7, 7, 8, 8, 8};
static const char *const gatherers[] = {"sum",   "min",      "max", "all",    "any",
                                        "count", "distinct", "len", "product"};

static int below(struct maker *maker, int limit)
{
    return (int)(random_next(&maker->random) % (uint64_t)limit);
}

static struct sample *node(struct maker *maker, struct sample sample)
{
    assert_true(maker->count < MOST_NODES);
    maker->nodes[maker->count] = sample;
    return &maker->nodes[maker->count++];
}

static struct sample *make_number(struct maker *maker, int depth, int variables);

static struct sample *make_list(struct maker *maker, int depth, int variables)
{
    static const char *const names[] = {"x", "x", "x", "ts", "row", "column"};
    struct sample list = {names[below(maker, COUNT_OF(names))], .number = variables};
    int choice = depth > 0 ? below(maker, 6) : 0;
    if (choice == 2 || choice == 3) {
        list = (struct sample){choice == 2 ? ".." : "part", .number = below(maker, 3)};
    } else if (choice == 4) {
        list.sign = "[";
        list.a = make_number(maker, depth - 1, variables);
        list.b = make_number(maker, depth - 1, variables);
    } else if (choice == 5 || choice == 1) {
        list.sign = "for";
        list.a = make_list(maker, depth - 1, variables);
        list.b = make_number(maker, depth - 1, variables + 1);
        list.c = below(maker, 2) ? make_number(maker, depth - 1, variables + 1) : NULL;
    }
    return node(maker, list);
}

static struct sample *make_number(struct maker *maker, int depth, int variables)
{
    static const char *const leaves[] = {"digit",  "digit", "digit", "digit", "number",
                                         "number", "k",     "t",     "n"};
    static const char *const others[] = {"not",   "abs", "minus",  "if",
                                         "chain", "in",  "not in", "item"};
    enum { FIRST_WITH_LIST = 5 };
    if (depth <= 0 && variables > 0 && below(maker, 2))
        return node(maker, (struct sample){"v", .number = below(maker, variables)});
    if (depth <= 0)
        return node(maker, (struct sample){leaves[below(maker, COUNT_OF(leaves))],
                                           .number = below(maker, 5)});
    int choice = below(maker, 4);
    struct sample made = {.sign = choice == 0   ? gatherers[below(maker, COUNT_OF(gatherers))]
                                  : choice == 1 ? others[below(maker, COUNT_OF(others))]
                                                : operators[below(maker, COUNT_OF(operators))]};
    bool has_list =
        choice == 0 || name_index(made.sign, others, COUNT_OF(others)) >= FIRST_WITH_LIST;
    made.a = (has_list ? make_list : make_number)(
        maker, strcmp(made.sign, "product") ? depth - 1 : 0, variables);
    made.b = make_number(maker, below(maker, depth), variables);
    made.c = make_number(maker, 0, variables);
    return node(maker, made);
}

static bool is(const struct sample *sample, const char *sign)
{
    return strcmp(sample->sign, sign) == 0;
}

/* Writes a node with only the brackets that Python would need at that level. In a pattern, a letter
 * and a digit after % are an operand and its level, and %n is the node's number. */
static void spell(const struct sample *sample, int level, struct text *out)
{
    static const struct {
        const char *sign, *pattern;
        int level;
    } forms[] = {{"digit", "x[%n]", 10},
                 {"number", "%n", 10},
                 {"v", "v%n", 10},
                 {"not", "not %a4", 4},
                 {"abs", "abs(%a1)", 10},
                 {"minus", "-%a9", 9},
                 {"if", "%a2 if %b2 else %c1", 1},
                 {"chain", "%a6 < %b6 <= %c6", 5},
                 {"in", "%b6 in %a6", 5},
                 {"not in", "%b6 not in %a6", 5},
                 {"item", "%a:[%b1]", 10},
                 {"..", "%n..k-1", 6},
                 {"part", "x[%n..k-1]", 10},
                 {"[", "[%a1, %b1]", 10},
                 {"for", "(%b1 for v%n in %a2%c2)", 10}};
    int binary = name_index(sample->sign, operators, COUNT_OF(operators));
    int own = binary >= 0 ? levels[binary] : 10;
    struct word pattern =
        binary >= 0 ? word_format("%%a%d %s %%b%d", own + (own == 5), sample->sign, own + 1)
                    : word_format(sample->a ? "%s(%%a1)" : "%s", sample->sign);
    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (is(sample, forms[i].sign)) {
            pattern = word_format("%s", forms[i].pattern);
            own = forms[i].level;
        }
    }
    text_add(out, own < level ? "(" : "");
    for (const char *at = pattern.text; *at; at++) {
        if (*at != '%' || at[1] == ' ') {
            text_add_bytes(out, at, 1);
        } else if (*++at == 'n') {
            text_format(out, "%d", sample->number);
        } else {
            const struct sample *operand = *at == 'a'   ? sample->a
                                           : *at == 'b' ? sample->b
                                                        : sample->c;
            text_add(out, operand && *at == 'c' && is(sample, "for") ? " if " : "");
            at++;
            if (operand)
                spell(operand, *at - '0', out);
        }
    }
    text_add(out, own < level ? ")" : "");
}

static int64_t value_of(const struct sample *sample, struct clue *clue);

static int64_t digit_at(const struct clue *clue, int index)
{
    return index >= 1 && index <= clue->count ? clue->square[clue->cells[index - 1]] : 0;
}

static int items_of(const struct sample *list, struct clue *clue, int64_t *items)
{
    int count = 0;
    int64_t source[LONGEST];
    if (is(list, "[")) {
        items[count++] = value_of(list->a, clue);
        items[count++] = value_of(list->b, clue);
    } else if (is(list, "for")) {
        for (int i = 0, length = items_of(list->a, clue, source); i < length; i++) {
            clue->variables[list->number] = source[i];
            if (!list->c || value_of(list->c, clue))
                items[count++] = value_of(list->b, clue);
        }
    } else if (is(list, "..") || is(list, "part")) {
        for (int i = list->number; i < clue->count; i++)
            items[count++] = is(list, "..") ? i : digit_at(clue, i);
    } else {
        for (; count < (is(list, "ts") ? clue->number_count : clue->count); count++)
            items[count] = is(list, "ts")    ? clue->numbers[count]
                           : is(list, "x")   ? digit_at(clue, count + 1)
                           : is(list, "row") ? clue->cells[count] / SIDE + 1
                                             : clue->cells[count] % SIDE + 1;
    }
    return count;
}

static int64_t value_of_list(const struct sample *sample, struct clue *clue)
{
    int64_t items[LONGEST], sum = 0, product = 1, least = 0, most = 0, truths = 0, distinct = 0;
    int count = items_of(sample->a, clue, items), found = 0;
    int64_t other = value_of(sample->b, clue);
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (items[first] != items[i])
            first++;
        sum += items[i];
        product *= is(sample, "product") ? items[i] : 1;
        least = i == 0 ? items[i] : MIN(least, items[i]);
        most = i == 0 ? items[i] : MAX(most, items[i]);
        truths += items[i] != 0;
        distinct += first == i;
        found |= items[i] == other;
    }
    if (is(sample, "item"))
        return other >= 1 && other <= count ? items[other - 1] : 0;
    int64_t results[] = {sum,    least,    most,  truths == count, truths > 0,
                         truths, distinct, count, product};
    int index = name_index(sample->sign, gatherers, COUNT_OF(gatherers));
    return index >= 0 ? results[index] : found == is(sample, "in");
}

static int64_t value_of(const struct sample *sample, struct clue *clue)
{
    if (!sample->a)
        return is(sample, "digit")    ? digit_at(clue, sample->number)
               : is(sample, "number") ? sample->number
               : is(sample, "v")      ? clue->variables[sample->number]
               : is(sample, "k")      ? clue->count
               : is(sample, "n")      ? SIDE
                                      : clue->numbers[0] * (clue->number_count > 0);
    if (name_index(sample->sign, gatherers, COUNT_OF(gatherers)) >= 0 || is(sample, "in") ||
        is(sample, "not in") || is(sample, "item"))
        return value_of_list(sample, clue);
    int64_t a = value_of(sample->a, clue), b = value_of(sample->b, clue),
            c = value_of(sample->c, clue);
    int64_t rest = b ? (a % b + b) % b : 0;
    int64_t results[] = {a ? a : b, a ? b : a, a == b, a != b, a<b, a <= b, a> b,
                         a >= b,    a + b,     a - b,  a * b,  b ? (a - rest) / b : 0,
                         rest};
    int index = name_index(sample->sign, operators, COUNT_OF(operators));
    return index >= 0            ? results[index]
           : is(sample, "not")   ? !a
           : is(sample, "abs")   ? MAX(a, -a)
           : is(sample, "minus") ? -a
           : is(sample, "if")    ? (b ? a : c)
                                 : a < b && b <= c;
}

/* Tries every Latin square that begins as this one does. */
static int count_plainly(const struct sample *test, struct clue *clue, int *square, int cell)
{
    clue->square = square;
    if (cell == CELLS)
        return value_of(test, clue) != 0;
    int count = 0;
    for (square[cell] = 1; square[cell] <= SIDE; square[cell]++) {
        bool clashes = false;
        for (int other = 0; other < cell; other++)
            clashes |= square[other] == square[cell] &&
                       (other / SIDE == cell / SIDE || other % SIDE == cell % SIDE);
        count += clashes ? 0 : count_plainly(test, clue, square, cell + 1);
    }
    return count;
}

static int count_solutions(const char *document)
{
    struct puzzle *puzzle = only_puzzle(document);
    struct solver *solver = solver_new();
    int count = (int)solutions_count(solver, puzzle, SQUARES + 1, &(struct budget){0}).count;
    solver_free(solver);
    puzzle_free(puzzle);
    return count;
}

TEST(random_tests_have_the_counts_that_brute_force_finds)
{
    struct maker *maker = NEW(struct maker, 1);
    maker->random = (struct random){27};
    /* A test that allows every square or none is checked too, but does not count. */
    for (int trial = 0, telling = 0; telling < TELLING_TESTS; trial++) {
        maker->count = 0;
        struct sample *left = make_number(maker, 1 + trial % 3, 0),
                      *right = make_number(maker, trial % 2, 0);
        struct sample *test =
            node(maker, (struct sample){operators[below(maker, 8)], 0, left, right, right});
        struct clue clue = {.count = 2 + below(maker, 4), .number_count = below(maker, 3)};
        struct text document = {0};
        text_add(&document, BLANK "constraints:\n- a");
        for (int i = 0; i < clue.number_count; i++)
            text_format(&document, " %d", clue.numbers[i] = below(maker, 9) - 2);
        for (int i = 0; i < clue.count; i++) {
            clue.cells[i] = below(maker, CELLS);
            text_format(&document, " r%dc%d", clue.cells[i] / SIDE + 1, clue.cells[i] % SIDE + 1);
        }
        /* Most tests compare a value with what it is on one square, so that they divide the
         * squares. */
        clue.square = (const int[]){1, 2, 3, 4, 3, 4, 1, 2, 4, 3, 2, 1, 2, 1, 4, 3};
        if (trial % 4 > 0)
            *test = (struct sample){
                "==", 0, left,
                node(maker, (struct sample){"number", .number = (int)value_of(left, &clue)}),
                right};
        text_add(&document, "\ndefine:\n  a: '");
        spell(test, 1, &document);
        text_add(&document, "'\n");
        int expected = count_plainly(test, &clue, (int[CELLS]){0}, 0),
            found = count_solutions(document.bytes);
        if (found != expected)
            fail_msg("%d solutions, not %d:\n%s", found, expected, document.bytes);
        telling += expected > 0 && expected < SQUARES;
        text_free(&document);
    }
    free(maker);
}

TEST(a_rule_counts_as_the_built_in_constraint_that_it_spells_out)
{
    static const char *const pairs[][2] = {
        {RULE("sum(x) == t and distinct(x) == k", "a 7 r1c1 r2c2 r3c2"),
         BLANK "constraints: [cage 7 r1c1 r2c2 r3c2]"},
        {RULE("x[1] == sum(x[2..k])", "a r1c1..r3c3"), BLANK "constraints: [arrow r1c1..r3c3]"},
        {RULE("abs(x[1] - x[2]) != 1", "a every domino"), BLANK "constraints: [nonconsecutive]"},
        {RULE("x[1] != x[4] and x[2] != x[3]", "a every 2x2"), BLANK "constraints: [anti-king]"},
        {RULE("x[1] < x[2]", "a every row"),
         BLANK "constraints: [less r1c1 r1c2, less r2c1 r2c2, less r3c1 r3c2, less r4c1 r4c2]"},
        {RULE("column[1] > 1 or x[1] < x[2]", "a every column"),
         BLANK "constraints: [less r1c1 r2c1]"},
        {RULE("k < 5 or row[1] + column[1] > 4 or x[1] < x[3]", "a every cell"),
         BLANK "constraints: [less r2c2 r2c1]"},
        {BLANK "define: {thermo: 'x[1] > x[2]'}\nconstraints: [thermo r1c1 r1c2, odd r1c1]",
         BLANK "constraints: [less r1c2 r1c1, odd r1c1]"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(count_solutions(pairs[i][0]), count_solutions(pairs[i][1]));
}

TEST(a_mistake_gets_its_line_its_column_and_a_cure)
{
    assert_reads(RULE("x[1] = 2", ""), NULL, "error 4: column 11~\"==\"");
    assert_reads(RULE("'x[1] == y'", ""), NULL, "error 4: column 15~unknown name \"y\"");
    assert_reads(RULE("abs(x[1] > 2", ""), NULL, "error 4: column 18~\")\" is missing");
    assert_reads(RULE("x > 2", ""), NULL, "error 4: column 6~is a list");
    assert_reads(RULE("sum(x[1..x[1]])", ""), NULL, "error 4: column 12~may not depend on digits");
    assert_reads(RULE("|\n    x[1] > 1\n    && x[2]", ""), NULL,
                 "error 6: column 1 of the test~\"and\"");
    assert_reads(RULE("sum(1..99999) > x[1]", "a r1c1"), NULL, "error 5: the rule \"a\"~limit");
    assert_reads(RULE("product(d for d in x for i in 1..40) > 9", "a r1c1"), NULL,
                 "error 5: the rule \"a\" can overflow");
    assert_reads(RULE("x[1]", "a every knight"), NULL, "error 5: ~domino");
}

TEST(the_ready_made_rules_are_what_their_file_says_as_yaml)
{
    char *document = string_format(BLANK "%s", embedded_find("assets/definitions.yaml")->bytes);
    struct puzzle *puzzle = only_puzzle(document);
    assert_int_equal(puzzle->definitions.count, 12);
    for (int i = 0; i < puzzle->definitions.count; i++)
        assert_ptr_equal(puzzle->definitions.items[i], puzzle->kind->definer->ready_made(i));
    puzzle_free(puzzle);
    free(document);
}

static bool can_be_mirrored(const char *document)
{
    struct puzzle *puzzle = only_puzzle(document);
    struct puzzle *moved =
        puzzle_moved(puzzle, (struct motion){.flips_columns = true}, &(struct error){0});
    bool mirrored = moved != NULL;
    puzzle_free(moved);
    puzzle_free(puzzle);
    return mirrored;
}

static bool are_repeats(const char *first, const char *second)
{
    struct puzzle *one = only_puzzle(first), *other = only_puzzle(second);
    bool same = puzzle_fingerprint(one) == puzzle_fingerprint(other);
    puzzle_free(one);
    puzzle_free(other);
    return same;
}

TEST(no_symmetry_is_assumed_that_the_test_lacks)
{
    assert_true(can_be_mirrored(RULE("x[1] < x[2]", "a r1c1 r1c2")));
    assert_true(can_be_mirrored(RULE("abs(x[1] - x[2]) > 1", "a every domino")));
    assert_true(can_be_mirrored(RULE("x[1] != row[1]", "a r1c1")));
    assert_false(can_be_mirrored(RULE("x[1] != column[1]", "a r1c1")));
    assert_false(can_be_mirrored(RULE("x[1] < x[4]", "a every 2x2")));
    assert_true(
        are_repeats(RULE("x[1] < x[2]", "a r1c1 r1c2"), RULE("x[1] < x[2]", "a r1c4 r1c3")));
    assert_false(
        are_repeats(RULE("x[1] < x[2]", "a r1c1 r1c2"), RULE("x[1] < x[2]", "a r1c2 r1c1")));
    assert_false(
        are_repeats(RULE("x[1] < x[2]", "a r1c1 r1c2"), RULE("x[1] > x[2]", "a r1c1 r1c2")));
    assert_false(are_repeats(RULE("x[1] in ts", "a 1 2 r1c1"), RULE("x[1] in ts", "a 1 3 r1c1")));
    struct puzzle *puzzle = only_puzzle(RULE("x[1] < x[2]", "a r1c1 r1c2"));
    assert_null(puzzle_relabelled(puzzle, "1 2", &(struct error){0}));
    puzzle_free(puzzle);
}

TEST(ways_are_counted_with_no_repeat_in_a_house)
{
    struct puzzle *puzzle = only_puzzle(RULE("sum(x) == 4", "a r1c1 r1c2, a r1c1 r2c2"));
    const struct constraint *uses = puzzle->constraints.items;
    struct ways_to_fill ways = puzzle->kind->definer->count_ways(puzzle, &uses[1]);
    assert_int_equal((int)ways.count, 3);
    assert_string_equal(ways.shown[1], "22");
    ways = puzzle->kind->definer->count_ways(puzzle, &uses[0]);
    assert_int_equal((int)ways.count, 2);
    assert_string_equal(ways.shown[1], "31");
    puzzle_free(puzzle);
}

TEST(a_rule_is_held_by_just_the_puzzles_that_define_it)
{
    struct puzzle *first = only_puzzle(RULE("x[1] < 3", "a r1c1"));
    const struct own_rule *rule = own_rule_of(first->constraints.items);
    struct puzzle *again = only_puzzle(RULE("x[1] < 3", "a r2c2")), *copy = puzzle_copy(first);
    assert_int_equal(rule->holders, 3);
    puzzle_free(again);
    puzzle_define_words(copy, (struct definition){"a", .test = "x[1] < 4"}, &(int){0},
                        &(struct error){0});
    assert_int_equal(rule->holders, 1);
    puzzle_free(copy);
    puzzle_free(first);
}

TEST(an_own_rule_is_suggested_in_the_shape_that_the_draft_has)
{
    struct puzzle *puzzle = only_puzzle(RULE("x[1] + x[2] == x[3]", "a r1c1 r1c2 r2c2"));
    struct solver *solver = solver_new();
    slot_value *shared = marks_new(puzzle);
    struct answer answer =
        question_answer(&(struct question){TOPIC_SUGGESTION, puzzle, .marks = shared}, solver, NULL,
                        (struct budget){0});
    const struct constraint *offered = &answer.suggestion.placement.constraint;
    assert_ptr_equal(offered->type, puzzle->constraints.items[0].type);
    assert_int_equal(offered->cells.items[2], offered->cells.items[0] + 5);
    answer_free(&answer);
    free(shared);
    solver_free(solver);
    puzzle_free(puzzle);
}

/* Opens the puzzle's save, and returns what it has in the first cell. */
static slot_value first_mark(void **state, const char *document)
{
    struct error notice = {0};
    struct puzzle *puzzle = only_puzzle(document);
    struct save *save = save_open(*state, puzzle, NULL, &notice);
    assert_string_equal(notice.cause, "");
    slot_value mark = game_position(save_game(save))->marks[0];
    game_mark(save_game(save), 1, 4);
    assert_true(save_close(save, &notice));
    puzzle_free(puzzle);
    return mark;
}

#define SAVED(test)                     \
    BLANK "define:\n  a: {test: '" test \
          "', look: red line, text: It rises.}\nconstraints: [a r1c1 r2c2]"

TEST(a_version_3_save_opens_and_another_test_under_its_name_has_its_own)
{
    scratch_install("v3/save.yaml", "./state/games/latin-0effffc0e0e03f8d.yaml");
    assert_int_equal(first_mark(state, SAVED("x[1] > x[2]")), UNSET);
    assert_int_equal(first_mark(state, SAVED("x[1] < x[2]")), 2);
    assert_true(
        starts_with(scratch_read("./state/games/latin-0effffc0e0e03f8d.yaml"), "version: 3\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_tests_have_the_counts_that_brute_force_finds),
        cmocka_unit_test(a_rule_counts_as_the_built_in_constraint_that_it_spells_out),
        cmocka_unit_test(a_mistake_gets_its_line_its_column_and_a_cure),
        cmocka_unit_test(the_ready_made_rules_are_what_their_file_says_as_yaml),
        cmocka_unit_test(no_symmetry_is_assumed_that_the_test_lacks),
        cmocka_unit_test(ways_are_counted_with_no_repeat_in_a_house),
        cmocka_unit_test(a_rule_is_held_by_just_the_puzzles_that_define_it),
        cmocka_unit_test(an_own_rule_is_suggested_in_the_shape_that_the_draft_has),
        SCRATCH_TEST(a_version_3_save_opens_and_another_test_under_its_name_has_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
