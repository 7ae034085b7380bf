#include "maths/field.h"

#include <stdbool.h>

/* Returns one + times * other, as polynomials with coefficients modulo the prime. */
static int add_multiple(const struct field *field, int one, int times, int other)
{
    int sum = 0;
    for (int place = 1; place < field->order; place *= field->prime)
        sum += (one / place + times * (other / place)) % field->prime * place;
    return sum;
}

/* Fills the tables with the powers of x, taking x^k = `remainder` for order p^k. Returns whether
 * they pass through every nonzero element before returning to 1, which makes this a field. */
static bool list_powers(struct field *field, int remainder)
{
    int top_place = field->order / field->prime, element = 1;
    for (int exponent = 0; exponent < field->order - 1; exponent++) {
        if (exponent > 0 && element == 1)
            return false;
        field->power[exponent] = element;
        field->logarithm[element] = exponent;
        element =
            add_multiple(field, element % top_place * field->prime, element / top_place, remainder);
    }
    return element == 1;
}

struct field field_within(int number)
{
    struct field field = {.prime = 2};
    while (number % field.prime != 0)
        field.prime++;
    field.order = field.prime;
    while (number % (field.order * field.prime) == 0)
        field.order *= field.prime;
    int remainder = 1;
    while (!list_powers(&field, remainder))
        remainder++;
    return field;
}

int field_add(const struct field *field, int one, int other)
{
    return add_multiple(field, one, 1, other);
}

int field_multiply(const struct field *field, int one, int other)
{
    if (one == 0 || other == 0)
        return 0;
    return field->power[(field->logarithm[one] + field->logarithm[other]) % (field->order - 1)];
}
