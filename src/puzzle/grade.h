/* grade.h: how hard a puzzle is, and the words for it. */
#ifndef PUZZLE_GRADE_H
#define PUZZLE_GRADE_H

enum grade { GRADE_NONE, GRADE_EASY, GRADE_MEDIUM, GRADE_HARD, GRADE_EXPERT, GRADE_EXTREME };

const char *grade_name(enum grade grade); /* Empty for GRADE_NONE. */
enum grade grade_named(const char *name); /* In any letter case; GRADE_NONE if it is no grade. */

#endif
