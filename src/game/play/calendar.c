#include "game/play/calendar.h"

#include <string.h>
#include <time.h>

#include "kinds/kinds.h"
#include "solver/generate.h"

enum { SECONDS_IN_DAY = 86400, FIRST_YEAR = 1970 };

/* This follows the formula that POSIX gives for seconds since the Epoch. */
static struct day day_of_date(int year, int day_of_year)
{
    int since = year - 1900;
    return (struct day){1 + day_of_year + (since - 70) * 365 + (since - 69) / 4 -
                        (since - 1) / 100 + (since + 299) / 400};
}

struct day day_today(void)
{
    time_t now = time(NULL);
    struct tm date;
    localtime_r(&now, &date);
    return day_of_date(date.tm_year + 1900, date.tm_yday);
}

int day_of_week(struct day day)
{
    return (day.number + 2) % 7;
}

struct word day_name(struct day day)
{
    time_t midnight = (time_t)(day.number - 1) * SECONDS_IN_DAY;
    struct tm date;
    struct word name;
    strftime(name.text, sizeof name.text, "%Y-%m-%d", gmtime_r(&midnight, &date));
    return name;
}

bool day_named(const char *name, struct day *day)
{
    struct tm date = {0};
    if (!strptime(name, "%Y-%m-%d", &date) || date.tm_year + 1900 < FIRST_YEAR)
        return false;
    /* mktime works out the day of the year. Noon avoids daylight-saving changes. */
    date.tm_hour = 12;
    mktime(&date);
    *day = day_of_date(date.tm_year + 1900, date.tm_yday);
    return strcmp(name, day_name(*day).text) == 0;
}

struct word clock_words(int seconds)
{
    if (seconds < 3600)
        return word_format("%02d:%02d", seconds / 60, seconds % 60);
    return word_format("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/* Changing any of this changes everyone's puzzle. Three kinds in seven days means that each kind
 * meets each grade in turn. */
static const char *const daily_kinds[] = {"sudoku", "hitori", "masyu"};
static const enum grade daily_grades[] = {GRADE_EASY, GRADE_EASY,   GRADE_MEDIUM, GRADE_MEDIUM,
                                          GRADE_HARD, GRADE_EXPERT, GRADE_EXTREME};

struct generator_parameters daily_parameters(struct day day)
{
    const struct kind *kind = kind_named(daily_kinds[day.number % COUNT_OF(daily_kinds)]);
    return parameters_usual(kind, (struct size){kind->usual_side, kind->usual_side},
                            daily_grades[day_of_week(day)], (uint64_t)day.number);
}
