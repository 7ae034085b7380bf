/* Any bytes as the test of a setter's own rule. One that is refused has a cause, and a place within
 * the test. One that is read is compiled for a few cells, and its parts must then accept the same
 * digits as its formula does. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "kinds/variants/notation/notation.h"

enum { SIDE = 3, CELLS = 3, FILLINGS = SIDE * SIDE * SIDE };

static bool part_accepts(const struct test_part *part, const int *digits)
{
    int state = part->start, sum = 0, seen = 0, repeats = 0;
    for (int i = 0; i < part->places.count; i++) {
        int digit = digits[part->places.items[i]];
        sum += i < part->added ? digit : -digit;
        repeats |= seen & 1 << digit;
        seen |= 1 << digit;
        if (part->type == PART_AUTOMATON && state != NO_STATE)
            state = part->states.items[state * (1 + SIDE) + digit];
    }
    return part->type == PART_SUM         ? sum == part->total
           : part->type == PART_DIFFERENT ? !repeats
                                          : state != NO_STATE;
}

static void compare(const struct compiled_test *compiled, struct setting setting)
{
    struct algebra algebra = algebra_new(SIDE);
    int formula = formula_of_test(&algebra, setting);
    for (int filling = 0; filling < FILLINGS; filling++) {
        int digits[] = {1 + filling % SIDE, 1 + filling / SIDE % SIDE, 1 + filling / SIDE / SIDE};
        algebra_begin_pass(&algebra);
        for (int place = 0; place < CELLS; place++)
            algebra_replace(&algebra, place, formula_number(&algebra, digits[place]));
        int value = formula_rewrite(&algebra, formula);
        bool accepted = true;
        for (int i = 0; i < compiled->parts.count; i++)
            accepted &= part_accepts(&compiled->parts.items[i], digits);
        REQUIRE(algebra.failure || value == (accepted ? ALWAYS : NEVER));
    }
    algebra_free(&algebra);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text test = {0};
    text_add_bytes(&test, (const char *)data, size);
    syntax tree;
    int offset;
    struct error error = {0};
    if (syntax_parse(text_string(&test), &tree, &offset, &error)) {
        struct setting setting = {&tree, &(int_list){(int[]){2, -5}, 2, 2},
                                  &(int_list){(int[]){0, 4, 5, 0}, 4, 4}, (int[]){0, 1, 2, 0}};
        struct compiled_test compiled = test_compile(SIDE, setting);
        if (!compiled.failure)
            compare(&compiled, setting);
        compiled_test_free(&compiled);
        LIST_FREE(tree);
    } else {
        REQUIRE(*error.cause && offset >= 0 && offset <= (int)strlen(text_string(&test)));
    }
    text_free(&test);
    return 0;
}
