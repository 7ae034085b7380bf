/* field.h: the finite fields of up to 256 elements, which are numbered from 0 by the coefficients
 * of their polynomials. A field of prime order is thus the integers modulo that prime. A field
 * owns nothing. */
#ifndef MATHS_FIELD_H
#define MATHS_FIELD_H

enum { LARGEST_FIELD = 256 };

struct field {
    int prime, order;
    int power[LARGEST_FIELD];     /* The powers of a generator: every element but zero. */
    int logarithm[LARGEST_FIELD]; /* For each element but zero, its index in `power`. */
};

/* Returns the field of order p^k, where p is the least prime factor of `number` and p^k is the
 * highest power that divides it: 4 for 12. The number is from 2 to LARGEST_FIELD. */
struct field field_within(int number);

int field_add(const struct field *field, int one, int other);
int field_multiply(const struct field *field, int one, int other);

#endif
