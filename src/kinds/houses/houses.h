/* houses.h: the rule that a house (a row, column or box) holds each digit once, shared by sudoku,
 * Latin and Graeco-Latin squares. A layer is one full set of houses: a Graeco-Latin square has two.
 * The functions that take a puzzle can serve as members of struct kind. */
#ifndef KINDS_HOUSES_HOUSES_H
#define KINDS_HOUSES_HOUSES_H

#include "puzzle/house.h"
#include "puzzle/kind.h"

typedef LIST(struct house) house_list;
/* Lists the rows, then the columns, then the boxes, each layer by layer. The caller frees the list.
 */
house_list houses_of(const struct puzzle *puzzle);
void houses_free(house_list *houses);

/* Returns the word for this shape of house: "row", "column", and "box" or "region". */
const char *house_shape_noun(const struct puzzle *puzzle, enum house_shape shape);

/* Refuses a given digit that is too large or too small for the board. */
bool houses_settle(struct puzzle *puzzle, int *cell, struct error *error);
void houses_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults);
void houses_fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues);

/* Records that the slots of each house must differ from one another, and frees the list. */
void houses_join(house_list houses, struct peers *peers);

/* Encodes a variant's extra rules. It may add to `items_of[slot]` the first of a run of items, one
 * for each digit; the option that puts a digit in that slot will then use that digit's item. */
typedef void further_encoder(const struct puzzle *puzzle, struct encoding *encoding,
                             int_list *items_of);
/* Encodes the houses, and frees the list. `encode_further` may be NULL. */
void houses_encode(const struct puzzle *puzzle, struct encoding *encoding, house_list houses,
                   further_encoder *encode_further);

#endif
