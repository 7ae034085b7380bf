/* wording.h: the text of hints about constraints. reasons.c writes the sentences, which give
 * ways->known as the evidence, and wording.c has the phrases that they are made of. */
#ifndef KINDS_VARIANTS_TECHNIQUES_WORDING_H
#define KINDS_VARIANTS_TECHNIQUES_WORDING_H

#include "kinds/variants/techniques/tables.h"

/* These write a hint: why the current deduction's digits go, or why no filling is possible. */
void say_what_fits(struct reasoning *state, struct ways *ways);
void say_nothing_fits(struct reasoning *state, struct ways *ways);
/* Explains that some digits must appear. held[i] has those of them that could go in cell i. */
void say_digits_are_needed(struct reasoning *state, struct ways *ways, const value_set *held);

/* The next three widen a set within `all`: to every digit from its least up, to every digit from
 * its greatest down, or to every digit of its parities. */
static inline value_set digits_at_least(value_set digits, value_set all)
{
    return all & (digits | -digits);
}

static inline value_set digits_at_most(value_set digits, value_set all)
{
    return digits ? all & ~UINT64_C(0) >> __builtin_clzll(digits) : 0;
}

static inline value_set digits_of_parity(value_set digits, value_set all)
{
    const value_set even = UINT64_C(0x5555555555555555);
    return all & ((digits & even ? even : 0) | (digits & ~even ? ~even : 0));
}

static inline slot_value last_of(value_set numbers)
{
    return 63 - __builtin_clzll(numbers);
}

/* Appends a capitalised sentence, first closing the previous one if that is still open. */
void open_sentence(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
struct word noun_for(const char *noun, int count); /* "box", or "boxes" unless count is 1. */

/* A set with this bit is always spelled by the digits that it lacks: "not 3 or 5". The bit is that
 * of digit 0, which no cell can hold. */
enum { SPELL_AS_NOT = 1 };

/* Completes "r1c2 is ..." with the shortest words for a set of digits: "odd", "at most 5". */
void spell_digits(value_set digits, value_set all, struct text *out);
/* Adds "r1c2 is odd, and r1c3 and r1c4 are at most 5". Cells that may be any digit are left out. */
void spell_cells(const struct reasoning *state, const struct ways *ways, const value_set *told,
                 int most_clauses, struct text *out);
/* Adds " the 1 and 2 at r1c1 or r1c2, and the 4 at r1c3 or r1c4". */
void spell_needs(struct reasoning *state, const struct ways *ways, const value_set *held,
                 struct text *out);
/* Returns "rows 1 to 3", or "boxes 1 and 4". */
struct word houses_name(const struct puzzle *puzzle, enum house_shape shape, value_set numbers);
/* Adds "1+5 or 2+4", leaving out zeros. "=" stands before the digit at index `equals`. */
void spell_lists(const struct row_set *lists, const char *between, int equals, struct text *out);
/* Appends "r1c2 + 5 - r2c1 = 7". A cell with one digit in `known` (or NULL) shows that digit. */
void spell_equation(const struct puzzle *puzzle, const struct condition *sum,
                    const value_set *known, struct text *out);
/* Adds how the rule of 45 gives a derived sum. Call point_at first. */
void spell_derivation(const struct puzzle *puzzle, const struct ways *ways, struct text *out);
/* Points the current hint at this condition's cells, first making ways->area and its name. */
void point_at(struct reasoning *state, struct ways *ways);

#endif
