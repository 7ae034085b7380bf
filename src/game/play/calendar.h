/* calendar.h: days, with no time of day and no time zone; the puzzle of each day; and the words for
 * a time taken. */
#ifndef GAME_PLAY_CALENDAR_H
#define GAME_PLAY_CALENDAR_H

#include "base/text.h"

struct generator_parameters;

struct day {
    int number; /* 1 January 1970 is day 1. */
};
#define NO_DAY ((struct day){0})

struct day day_today(void);           /* Uses the user's time zone. */
int day_of_week(struct day day);      /* Monday is 0. */
struct word day_name(struct day day); /* 2026-12-25 */
bool day_named(const char *name, struct day *day);

struct word clock_words(int seconds); /* 04:37, 1:02:09 */

/* Returns the parameters of the day's puzzle, which is the same for everyone. Its kind changes each
 * day and its grade rises from Monday to Sunday. Set `daily` on the game that comes of it. */
struct generator_parameters daily_parameters(struct day day);

#endif
