/* syntax.h: the test of a setter's own rule, parsed into a tree and checked. quadrille(5) describes
 * the notation. A tree owns its array, and ends with LIST_FREE. */
#ifndef KINDS_VARIANTS_NOTATION_SYNTAX_H
#define KINDS_VARIANTS_NOTATION_SYNTAX_H

#include "base/error.h"
#include "base/memory.h"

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
    int offset; /* Where it stands in the text. For OP_FOR, that is where its variable does. */
    int operands[3];
    int64_t number; /* The value of an OP_NUMBER, or the OP_FOR that binds an OP_VARIABLE. */
    bool checked, is_list, needs_digits;
};

/* The root is the last phrase. */
typedef LIST(struct phrase) syntax;

/* On failure the tree is empty, and *offset is the byte of the text that is to blame. */
bool syntax_parse(const char *test, syntax *tree, int *offset, struct error *error);
bool syntax_uses(const syntax *tree, enum operation operation);

#endif
