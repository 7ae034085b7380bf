/* calendar.h: days, with no time of day and no time zone; and the words for a time taken. */
#ifndef GAME_PLAY_CALENDAR_H
#define GAME_PLAY_CALENDAR_H

#include "base/text.h"

struct generator_parameters;

struct day {
    int number; /* 1 January 1970 is day 1. */
};
#define NO_DAY ((struct day){0})

struct day day_today(void);           /* Where the user is. */
int day_of_week(struct day day);      /* From 0 for Monday. */
struct word day_name(struct day day); /* 2026-12-25 */
bool day_named(const char *name, struct day *day);

struct word clock_words(int seconds); /* 04:37, 1:02:09 */

/* What to ask the generator for. Set game.daily on the game that comes of it. */
struct generator_parameters daily_parameters(struct day day);

#endif
