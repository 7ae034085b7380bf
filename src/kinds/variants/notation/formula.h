/* formula.h: what is left of a test once its cells and numbers are known: arithmetic on digits,
 * with no lists or loops. Formulas are simplified as they are made, and equal ones have one index,
 * so that a formula can serve as the state of an automaton. An algebra owns all of its formulas.
 * A place is the number that stands for one cell, and so for one unknown digit. */
#ifndef KINDS_VARIANTS_NOTATION_FORMULA_H
#define KINDS_VARIANTS_NOTATION_FORMULA_H

#include "base/hash.h"
#include "kinds/variants/notation/syntax.h"

/* On truth values, LEAST is `and`, GREATEST is `or`, and IS_ZERO is `not`. */
enum function {
    F_NUMBER,
    F_DIGIT,
    F_SUM, /* This and the next three are flattened. They and F_DISTINCT are sorted. */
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

/* The indexes of the numbers 0 and 1. */
enum { NEVER, ALWAYS };

struct interval {
    int64_t low, high;
};

struct formula {
    enum function function;
    int first, count; /* Its operands, in the algebra's list. For a digit, `first` is its place. */
    struct interval bounds; /* No value lies outside them. They are equal only for a number. */
    uint64_t places;        /* Each digit under it sets the bit for its place, modulo 64. */
    int pass, result;       /* What it became in the last pass that reached it. */
};

struct algebra {
    int side;
    LIST(struct formula) formulas;
    int_list operands;
    struct row_set hashes;
    int pass;
    uint64_t replaced; /* The places that this pass replaces. */
    int work;
    /* Which limit was passed, in words that follow a rule's name; or NULL. Once it is set, every
     * formula that is made is NEVER. */
    const char *failure;
};

enum { WORK_LIMIT = 12000000 };
#define TOO_MANY_STATES "has more states than the limit allows: try fewer cells, or simpler parts"

struct algebra algebra_new(int side);
void algebra_free(struct algebra *algebra);
bool algebra_spend(struct algebra *algebra, int work); /* False once the algebra has failed. */

int formula_number(struct algebra *algebra, int64_t number);
int formula_digit(struct algebra *algebra, int place);
int formula_make(struct algebra *algebra, enum function function, const int *operands, int count);
#define FORMULA(algebra, function, ...) \
    formula_make(algebra, function, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))
int formula_truth(struct algebra *algebra, int formula); /* 1 wherever the formula is not 0. */

/* The pointer is valid until the next formula is made. */
static inline struct formula *formula_at(const struct algebra *algebra, int formula)
{
    return &algebra->formulas.items[formula];
}

static inline int formula_operand(const struct algebra *algebra, int formula, int index)
{
    return algebra->operands.items[formula_at(algebra, formula)->first + index];
}

/* To put digits in, begin a pass, say what replaces each, and then rewrite any formulas. */
void algebra_begin_pass(struct algebra *algebra);
void algebra_replace(struct algebra *algebra, int place, int formula);
int formula_rewrite(struct algebra *algebra, int formula);

/* One use of a test. The digit of the i-th cell is the one at places[i]. */
struct setting {
    const syntax *test;
    const int_list *numbers, *cells;
    const int *places;
};

/* Returns the formula that is 1 where the test holds, and 0 elsewhere. It is in expand.c. */
int formula_of_test(struct algebra *algebra, struct setting setting);

#endif
