/* notes.h: sets of digits in a few columns. */
#ifndef VIEWS_CHARACTERS_NOTES_H
#define VIEWS_CHARACTERS_NOTES_H

#include "views/characters/sheet.h"
#include "views/scene.h"

struct word digits_listed(value_set digits, int side); /* "1379"; above 9 there are commas. */
/* The first of "1379", "2-8" and "≠46" that fits, or else an empty word. */
struct word digits_within(value_set digits, int side, int width);

/* The columns that show every note and corner mark in so many lines. On a board of up to 9 digits,
 * a list longer than `longest` is taken to be shortened, as digits_within does. */
int notes_width(struct pencil_marks notes, int side, int lines, int longest,
                enum repertoire repertoire);
/* Corner marks go at the top left, and notes in the middle: in a place of their own each, if there
 * is room, and else as a list. Letters stand in for numbers if only they fit, and a list
 * that is still too long ends in "…". */
void notes_paint(struct sheet *sheet, struct rect rect, struct pencil_marks notes, int side);
/* Tints the lit notes that have been painted there, and stars the first if there is room. */
void notes_stress_lit(struct sheet *sheet, struct rect rect);

#endif
