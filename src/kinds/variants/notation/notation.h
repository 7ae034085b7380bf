/* notation.h: the test expression of a puzzle's custom rule, as quadrille(5) describes it. A test
 * is parsed into a tree, expanded into a formula for one clue, and then compiled. */
#ifndef KINDS_VARIANTS_NOTATION_NOTATION_H
#define KINDS_VARIANTS_NOTATION_NOTATION_H

#include "base/error.h"
#include "base/hash.h"

enum { TEST_LENGTH_LIMIT = 2000, TEST_NESTING_LIMIT = 50, TEST_LIST_LIMIT = 10000 };
#define WORD_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS
#define TEST_NUMBER_LIMIT INT64_C(1000000000000000000)

// clang-format off
enum operation {
    /* Operators, from those that bind least tightly. */
    OP_IF, OP_OR, OP_AND, OP_NOT,
    OP_EQUAL, OP_UNEQUAL, OP_AT_MOST, OP_AT_LEAST, OP_LESS, OP_GREATER, OP_IN, OP_NOT_IN,
    OP_RANGE, OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE, OP_REMAINDER,
    /* Functions. */
    OP_ABS, OP_LEN, OP_SUM, OP_PRODUCT, OP_MIN, OP_MAX, OP_ALL, OP_ANY, OP_COUNT, OP_DISTINCT,
    /* Names. */
    OP_X, OP_K, OP_T, OP_TS, OP_N, OP_ROW, OP_COLUMN, OP_FALSE, OP_TRUE,
    /* Forms that have no word of their own. */
    OP_NUMBER, OP_VARIABLE, OP_INDEX, OP_JOIN, OP_FOR,
};
// clang-format on

/* One node of the tree. Its operands are indexes of other phrases, or 0 for none. Those of OP_IF
 * are the condition and the two values, and those of OP_FOR are the list, the item and the
 * condition. OP_JOIN is the list of all that its operands hold. */
struct phrase {
    enum operation operation;
    int offset; /* The node's byte offset in the text; for OP_FOR, that of its variable. */
    int operands[3];
    int64_t number; /* The value of an OP_NUMBER, or the OP_FOR that binds an OP_VARIABLE. */
    bool checked, is_list, needs_digits;
};

/* A checked syntax tree, as an array of nodes with the root last. Free it with LIST_FREE. */
typedef LIST(struct phrase) syntax;

/* Parses a test. On failure the tree is empty, and *offset is the byte where the error is. */
bool syntax_parse(const char *test, syntax *tree, int *offset, struct error *error);
bool syntax_uses(const syntax *tree, enum operation operation);

/* A formula is what is left of a test once its cells and numbers are known: arithmetic on digits,
 * with no lists or loops. Formulas are simplified as they are made, and equal ones have one index,
 * so that a formula can serve as the state of an automaton. An algebra owns all of its formulas.
 * A place is the number that stands for one cell, and so for one unknown digit. */

/* On truth values, LEAST is `and`, GREATEST is `or`, and IS_ZERO is `not`. */
enum function {
    F_NUMBER,
    F_DIGIT,
    F_SUM, /* SUM to GREATEST are flattened when nested. SUM to DISTINCT sort their operands. */
    F_PRODUCT,
    F_LEAST,
    F_GREATEST,
    F_DISTINCT,
    F_QUOTIENT,
    F_REMAINDER,
    F_IS_ZERO,
    F_IS_NEGATIVE,
    F_IF,
};

/* The indexes of the formulas for the constants 0 (false) and 1 (true). */
enum { NEVER, ALWAYS };

struct interval {
    int64_t low, high;
};

struct formula {
    enum function function;
    int first, count; /* The operands in algebra->operands. For a digit, `first` is its cell. */
    struct interval bounds; /* The range of possible values; one value only for a constant. */
    uint64_t places;        /* A bit for each cell that the formula uses, modulo 64. */
    int pass, result;       /* The last rewriting pass to visit it, and that pass's result. */
};

struct algebra {
    int side;
    LIST(struct formula) formulas;
    int_list operands;
    struct row_set hashes;
    int pass;
    uint64_t replaced; /* A bit for each cell that the current pass substitutes, modulo 64. */
    int work;
    /* The message for an exceeded limit, to follow a rule's name; or NULL. Once it is set, every
     * formula that is made is NEVER. */
    const char *failure;
};

enum { WORK_LIMIT = 12000000 };
#define TOO_MANY_STATES "has more states than the limit allows: try fewer cells, or simpler parts"

struct algebra algebra_new(int side);
void algebra_free(struct algebra *algebra);
bool algebra_spend(struct algebra *algebra, int work); /* Counts work; false after a failure. */

int formula_number(struct algebra *algebra, int64_t number);
int formula_digit(struct algebra *algebra, int place);
int formula_make(struct algebra *algebra, enum function function, const int *operands, int count);
#define FORMULA(algebra, function, ...) \
    formula_make(algebra, function, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))
int formula_truth(struct algebra *algebra, int formula); /* Returns `formula != 0`. */

/* Returns the formula with this index. The pointer is valid until the next formula is made. */
static inline struct formula *formula_at(const struct algebra *algebra, int formula)
{
    return &algebra->formulas.items[formula];
}

static inline int formula_operand(const struct algebra *algebra, int formula, int index)
{
    return algebra->operands.items[formula_at(algebra, formula)->first + index];
}

/* To substitute digits: begin a pass, call algebra_replace for each cell, then rewrite formulas. */
void algebra_begin_pass(struct algebra *algebra);
void algebra_replace(struct algebra *algebra, int place, int formula);
int formula_rewrite(struct algebra *algebra, int formula);

/* A test applied to one clue's numbers and cells. places[i] is the variable for the i-th cell. */
struct setting {
    const syntax *test;
    const int_list *numbers, *cells;
    const int *places;
};

/* Returns the formula that is 1 where the test holds, and 0 elsewhere. */
int formula_of_test(struct algebra *algebra, struct setting setting);

/* A test is compiled to parts that the solver knows: sums, digits that differ, and automata. An
 * automaton's state is the formula that is left after substituting the digits read so far. */

enum { NO_STATE = -1 };

struct test_part {
    enum { PART_AUTOMATON, PART_SUM, PART_DIFFERENT } type;
    int_list places;  /* Indexes into the clue's cells, in the order of reading. */
    int added, total; /* In a sum, the first `added` digits minus the rest equal `total`. */
    bool any_order;
    int start;       /* The automaton's first state; NO_STATE if it accepts nothing. */
    int_list states; /* A row for each state: its depth, and then where each digit leads. */
};

/* The test holds if all of the parts do. After a failure, the one part accepts nothing. */
struct compiled_test {
    LIST(struct test_part) parts;
    int work;            /* What compiling the test cost, which is never 0. */
    const char *failure; /* The message for a limit that was exceeded, or NULL. */
};

/* Compiles a test for one clue. The caller frees the result with compiled_test_free. */
struct compiled_test test_compile(int side, struct setting setting);
void compiled_test_free(struct compiled_test *compiled);

#endif
