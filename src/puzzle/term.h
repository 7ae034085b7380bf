/* term.h: the values that fill each {} in a technique's sentence: see SAY in reasoning.h. The
 * sentence is built only when a step is shown, so as_text takes only string constants. SAY
 * copies lists, and the string of as_words. */
#ifndef PUZZLE_TERM_H
#define PUZZLE_TERM_H

#include "puzzle/house.h"
#include "puzzle/position.h"

enum term_type {
    TERM_END,
    TERM_TEXT,
    TERM_WORDS,
    TERM_NUMBER,
    TERM_BINARY,
    TERM_DIGITS,
    TERM_CLUE,
    TERM_CELL,
    TERM_POINT,
    TERM_SLOT,
    TERM_HOUSE,
    TERM_CELLS,
    TERM_POINTS,
    TERM_SLOTS,
};

struct term {
    enum term_type type;
    bool either; /* Its items are joined by "or", and not by "and". */
    int count; /* The length of a list. SAY stores each item as a term of its own after this one. */
    union {
        uint64_t number;
        const char *text;
        const int *items;
        const struct house *house;
    };
};

// clang-format off
#define TERM(name, parameter, ...) \
    static inline struct term name(parameter) { return (struct term){__VA_ARGS__}; }

TERM(as_text, const char *text, TERM_TEXT, .text = text)
TERM(as_words, const char *text, TERM_WORDS, .text = text)
TERM(as_number, int64_t number, TERM_NUMBER, .number = (uint64_t)number)
TERM(as_wide, uint64_t number, TERM_NUMBER, .number = number)
TERM(as_binary, uint64_t number, TERM_BINARY, .number = number)
TERM(as_digits, value_set digits, TERM_DIGITS, .number = digits)
TERM(as_any_digit, value_set digits, TERM_DIGITS, true, .number = digits)
TERM(as_clue, int cell, TERM_CLUE, .number = (uint64_t)cell) /* What the cell holds. */
TERM(as_house, const struct house *house, TERM_HOUSE, .house = house)
/* The cells and slots that a sentence names are also shown on the board. */
TERM(as_cell, int cell, TERM_CELL, .number = (uint64_t)cell)
TERM(as_point, int point, TERM_POINT, .number = (uint64_t)point)
TERM(as_slot, int slot, TERM_SLOT, .number = (uint64_t)slot)
TERM(as_cells, const int_list *cells, TERM_CELLS, false, cells->count, .items = cells->items)
TERM(as_points, const int_list *points, TERM_POINTS, false, points->count, .items = points->items)
TERM(as_slots, const int_list *slots, TERM_SLOTS, false, slots->count, .items = slots->items)
TERM(as_any_slot, const int_list *slots, TERM_SLOTS, true, slots->count, .items = slots->items)
#undef TERM
// clang-format on

#endif
