/* Parses a test into a tree, and checks its names and types. */
#include "kinds/variants/notation/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* How tightly an operator binds. */
enum level { CHOICE = 1, EITHER, BOTH, DENIAL, COMPARISON, RANGE, ADDITION, SCALING, SIGN };

// clang-format off
static const struct {
    const char *word;
    const char *takes; /* For each operand: n for a number, l for a list, or ? for either. */
    enum level level;
    bool is_list;
} operations[] = {
    [OP_IF] = {"if", "nnn", .level = CHOICE},       [OP_OR] = {"or", "nn", .level = EITHER},
    [OP_AND] = {"and", "nn", .level = BOTH},        [OP_NOT] = {"not", .takes = "n"},
    [OP_EQUAL] = {"==", "nn", .level = COMPARISON},
    [OP_UNEQUAL] = {"!=", "nn", .level = COMPARISON},
    [OP_AT_MOST] = {"<=", "nn", .level = COMPARISON},
    [OP_AT_LEAST] = {">=", "nn", .level = COMPARISON},
    [OP_LESS] = {"<", "nn", .level = COMPARISON},   [OP_GREATER] = {">", "nn", .level = COMPARISON},
    [OP_IN] = {"in", "nl", .level = COMPARISON},
    [OP_NOT_IN] = {"not", "nl", .level = COMPARISON},
    [OP_RANGE] = {"..", "nn", RANGE, .is_list = true},
    [OP_ADD] = {"+", "nn", .level = ADDITION},      [OP_SUBTRACT] = {"-", "nn", .level = ADDITION},
    [OP_MULTIPLY] = {"*", "nn", .level = SCALING},  [OP_DIVIDE] = {"/", "nn", .level = SCALING},
    [OP_REMAINDER] = {"%", "nn", .level = SCALING}, [OP_ABS] = {"abs", .takes = "n"},
    [OP_LEN] = {"len", .takes = "l"},               [OP_SUM] = {"sum", .takes = "?"},
    [OP_PRODUCT] = {"product", .takes = "?"},       [OP_MIN] = {"min", .takes = "?"},
    [OP_MAX] = {"max", .takes = "?"},               [OP_ALL] = {"all", .takes = "?"},
    [OP_ANY] = {"any", .takes = "?"},               [OP_COUNT] = {"count", .takes = "?"},
    [OP_DISTINCT] = {"distinct", .takes = "?"},     [OP_X] = {"x", .is_list = true},
    [OP_K] = {.word = "k"},                         [OP_T] = {.word = "t"},
    [OP_TS] = {"ts", .is_list = true},              [OP_N] = {.word = "n"},
    [OP_ROW] = {"row", .is_list = true},            [OP_COLUMN] = {"column", .is_list = true},
    [OP_FALSE] = {.word = "false"},                 [OP_TRUE] = {.word = "true"},
    [OP_INDEX] = {"", .takes = "l?"},               [OP_JOIN] = {"", "??", .is_list = true},
    [OP_FOR] = {"", "l?n", .is_list = true},
};

/* Operators from other languages, each with the replacement that the error message suggests. */
static const char *const cures[][2] = {
    {"===", "=="}, {"=<", "<="}, {"=>", ">="}, {"<>", "!="}, {"&", "and"}, {"|", "or"},
    {"//", "/"}, {"**", "a * a"}, {"^", "a * a"}, {"...", "a..b"}, {":", "a..b"}, {"≤", "<="},
    {"≥", ">="}, {"≠", "!="}, {"×", "*"}, {"−", "-"}, {"–", "-"}, {"÷", "/"}, {"{", "[a, b]"},
};
// clang-format on

struct parser {
    const char *text;
    int at, depth;
    syntax tree;
    int_list scope; /* The OP_FOR nodes that enclose the node being checked. */
    int blamed;     /* The offset of the first error, or -1. After one, nothing more is read. */
    struct error *error;
};

/* Records a syntax error, unless there is one already. Returns 0, the index for "no node". */
PRINTF_LIKE(3, 4) static int refuse(struct parser *parser, int offset, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (parser->blamed < 0) {
        vsnprintf(parser->error->cause, sizeof parser->error->cause, format, arguments);
        parser->blamed = offset;
    }
    va_end(arguments);
    return 0;
}

/* Returns the word or number that starts at the offset, or else the one character. */
static struct word token_at(const struct parser *parser, int offset)
{
    const char *start = parser->text + offset, *end = start + strspn(start, WORD_LETTERS);
    if (end == start)
        utf8_next(&end);
    return word_format("%.*s", (int)(end - start), start);
}

static bool sees(const struct parser *parser, const char *word)
{
    return parser->blamed < 0 &&
           (isalpha((unsigned char)*word) ? strcasecmp(token_at(parser, parser->at).text, word) == 0
                                          : starts_with(parser->text + parser->at, word));
}

static void advance(struct parser *parser, size_t length)
{
    parser->at += (int)length;
    while (isspace((unsigned char)parser->text[parser->at]) || sees(parser, "\u00a0"))
        parser->at += sees(parser, "\u00a0") ? 2 : 1;
    for (int i = 0; i < COUNT_OF(cures); i++)
        if (sees(parser, cures[i][0]))
            refuse(parser, parser->at, "write \"%s\", not \"%s\"", cures[i][1], cures[i][0]);
    if (sees(parser, "=") && !sees(parser, "=="))
        refuse(parser, parser->at, "write \"==\" to compare, not \"=\"");
    if (sees(parser, "!") && !sees(parser, "!="))
        refuse(parser, parser->at, "write \"not\" or \"!=\", not \"!\"");
}

static bool accept(struct parser *parser, const char *word)
{
    bool seen = sees(parser, word);
    if (seen)
        advance(parser, strlen(word));
    return seen;
}

static void expect(struct parser *parser, const char *word)
{
    if (!accept(parser, word))
        refuse(parser, parser->at, "%s \"%s\" is missing here", isalpha(*word) ? "an" : "a", word);
}

static int add(struct parser *parser, enum operation operation, int offset, int first, int second,
               int third)
{
    LIST_PUSH(parser->tree, (struct phrase){operation, offset, .operands = {first, second, third}});
    return parser->tree.count - 1;
}

static int parse(struct parser *parser, enum level level);

/* Reads each "for v in LIST if C" that follows an item. */
static int parse_loops(struct parser *parser, int item)
{
    if (!accept(parser, "for"))
        return item;
    int name = parser->at;
    if (!isalpha((unsigned char)parser->text[name]) && parser->text[name] != '_')
        return refuse(parser, name, "a name is missing here, as in \"for d in x\"");
    advance(parser, strspn(parser->text + name, WORD_LETTERS));
    expect(parser, "in");
    int list = parse(parser, EITHER), condition = accept(parser, "if") ? parse(parser, EITHER) : 0;
    return add(parser, OP_FOR, name, list, parse_loops(parser, item), condition);
}

/* Parses the comma-separated items inside brackets, and the closing bracket. */
static int parse_items(struct parser *parser, const char *closing)
{
    int start = parser->at;
    int items = sees(parser, closing) ? add(parser, OP_JOIN, start, 0, 0, 0)
                                      : parse_loops(parser, parse(parser, CHOICE));
    while (accept(parser, ",") && !sees(parser, closing))
        items = add(parser, OP_JOIN, start, items, parse(parser, CHOICE), 0);
    expect(parser, closing);
    return items;
}

static int parse_value(struct parser *parser)
{
    int start = parser->at;
    struct word token = token_at(parser, start);
    if (accept(parser, "("))
        return parse_items(parser, ")");
    if (accept(parser, "["))
        return add(parser, OP_JOIN, start, parse_items(parser, "]"), 0, 0);
    if (!*token.text || !strchr(WORD_LETTERS, *token.text))
        return refuse(parser, start, "a number, a name or a bracket is missing here");
    advance(parser, strspn(parser->text + start, WORD_LETTERS));
    for (enum operation function = OP_ABS; function <= OP_DISTINCT; function++)
        if (strcasecmp(token.text, operations[function].word) == 0 && accept(parser, "("))
            return add(parser, function, start, parse_items(parser, ")"), 0, 0);
    if (!isdigit(*token.text) && sees(parser, "("))
        return refuse(parser, start,
                      "unknown function \"%s\": there are abs, len, sum, product, min, max, all, "
                      "any, count and distinct, and an item is written x[1]",
                      token.text);
    uint64_t number = 0;
    if (isdigit(*token.text) && !parse_number(token.text, TEST_NUMBER_LIMIT, &number))
        return refuse(parser, start,
                      "\"%s\" is not a number up to the limit of 10^18; to multiply, write \"*\"",
                      token.text);
    int phrase = add(parser, isdigit(*token.text) ? OP_NUMBER : OP_VARIABLE, start, 0, 0, 0);
    LIST_LAST(parser->tree).number = (int64_t)number;
    return phrase;
}

static int parse_operand(struct parser *parser)
{
    int start = parser->at;
    if (accept(parser, "not"))
        return add(parser, OP_NOT, start, parse(parser, DENIAL), 0, 0);
    enum operation sign = sees(parser, "-") ? OP_SUBTRACT : OP_ADD;
    if (accept(parser, operations[sign].word)) {
        int zero = add(parser, OP_NUMBER, start, 0, 0, 0);
        return add(parser, sign, start, zero, parse(parser, SIGN), 0);
    }
    int value = parse_value(parser);
    while (accept(parser, "[")) {
        value = add(parser, OP_INDEX, start, value, parse(parser, CHOICE), 0);
        expect(parser, "]");
    }
    return value;
}

/* Reads an expression whose operators bind at least as tightly as the level. */
static int parse(struct parser *parser, enum level level)
{
    if (++parser->depth > TEST_NESTING_LIMIT)
        return refuse(parser, parser->at, "it nests deeper than the limit of %d",
                      TEST_NESTING_LIMIT);
    int start = parser->at, left = parse_operand(parser), compared = 0;
    for (enum operation operation = OP_IF; operation <= OP_REMAINDER;) {
        enum level own = operations[operation].level;
        if (own < level || !accept(parser, operations[operation].word)) {
            operation++;
            continue;
        }
        if (operation == OP_NOT_IN)
            expect(parser, "in");
        int right = parse(parser, own + 1);
        if (operation == OP_IF) {
            expect(parser, "else");
            left = add(parser, OP_IF, start, right, left, parse(parser, CHOICE));
        } else if (own == COMPARISON && compared) { /* A chain, as in 1 < x[1] < 5. */
            left = add(parser, OP_AND, start, left,
                       add(parser, operation, start, compared, right, 0), 0);
        } else {
            left = add(parser, operation, start, left, right, 0);
        }
        compared = own == COMPARISON ? right : 0;
        operation = OP_IF;
    }
    parser->depth--;
    return left;
}

/* Finds what a name stands for. That must wait for the whole tree, since a `for` follows the item
 * that uses its variable. */
static void resolve(struct parser *parser, struct phrase *phrase)
{
    struct word name = token_at(parser, phrase->offset);
    for (int i = parser->scope.count - 1; i >= 0; i--) {
        const struct phrase *loop = &parser->tree.items[parser->scope.items[i]];
        if (strcmp(token_at(parser, loop->offset).text, name.text) == 0) {
            phrase->number = parser->scope.items[i];
            phrase->needs_digits = parser->tree.items[loop->operands[0]].needs_digits;
            return;
        }
    }
    for (enum operation known = OP_X; known <= OP_TRUE; known++)
        if (strcasecmp(name.text, operations[known].word) == 0)
            phrase->operation = known;
    phrase->needs_digits = phrase->operation == OP_X;
    if (phrase->operation == OP_VARIABLE)
        refuse(parser, phrase->offset,
               "unknown name \"%s\": there are x (as in x[1]), k, t, ts, n, row, column, and the "
               "name after a \"for\"",
               name.text);
}

/* Resolves the names under a node, and checks that it is `wanted`: n (number), l (list) or ?. */
static void check(struct parser *parser, int index, char wanted)
{
    struct phrase *phrases = parser->tree.items, *phrase = &phrases[index];
    int outer = parser->scope.count;
    if (phrase->operation == OP_VARIABLE)
        resolve(parser, phrase);
    for (int i = 0; !phrase->checked && i < COUNT_OF(phrase->operands); i++) {
        if (phrase->operands[i])
            check(parser, phrase->operands[i], operations[phrase->operation].takes[i]);
        phrase->needs_digits |= phrases[phrase->operands[i]].needs_digits;
        if (phrase->operation == OP_FOR)
            LIST_PUSH(parser->scope, index);
    }
    parser->scope.count = outer;
    phrase->checked = true;
    phrase->is_list = operations[phrase->operation].is_list ||
                      (phrase->operation == OP_INDEX && phrases[phrase->operands[1]].is_list);
    if (phrase->operation == OP_LEN && phrases[phrase->operands[0]].operation != OP_FOR)
        phrase->needs_digits = false;
    if (phrase->operation == OP_RANGE && phrase->needs_digits)
        refuse(parser, phrase->offset,
               "a range may not depend on digits: write \"for i in 1..k if i <= x[1]\"");
    if (wanted == (phrase->is_list ? 'n' : 'l'))
        refuse(parser, phrase->offset,
               phrase->is_list ? "this is a list, where a number is needed: take an item, as in "
                                 "x[1], or use sum(), all() or the like"
                               : "this is a number, where a list is needed, such as x, [1, 2] or "
                                 "1..k");
}

bool syntax_parse(const char *test, syntax *tree, int *offset, struct error *error)
{
    struct parser parser = {test, .blamed = -1, .error = error};
    if (strlen(test) > TEST_LENGTH_LIMIT)
        refuse(&parser, 0, "it is longer than the limit of %d characters", TEST_LENGTH_LIMIT);
    add(&parser, OP_NUMBER, 0, 0, 0, 0); /* Index 0 is reserved to mean "no node". */
    advance(&parser, 0);
    int root = parse(&parser, CHOICE);
    if (test[parser.at])
        refuse(&parser, parser.at,
               strchr(")]", test[parser.at]) ? "this \"%s\" closes no bracket"
               : sees(&parser, "for")        ? "a \"%s\" belongs inside all(), sum() or the like"
                                             : "an operator is missing before \"%s\"",
               token_at(&parser, parser.at).text);
    if (parser.blamed < 0)
        check(&parser, root, 'n');
    LIST_FREE(parser.scope);
    if (parser.blamed >= 0)
        LIST_FREE(parser.tree);
    *tree = parser.tree;
    *offset = parser.blamed;
    return parser.blamed < 0;
}

bool syntax_uses(const syntax *tree, enum operation operation)
{
    for (int i = 0; i < tree->count; i++)
        if (tree->items[i].operation == operation)
            return true;
    return false;
}
