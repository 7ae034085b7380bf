#include "puzzle/grade.h"

#include <strings.h>

static const char *const names[] = {"", "easy", "medium", "hard", "expert", "extreme"};

const char *grade_name(enum grade grade)
{
    return names[grade];
}

enum grade grade_named(const char *name)
{
    for (enum grade grade = GRADE_EASY; grade <= GRADE_EXTREME; grade++)
        if (strcasecmp(name, names[grade]) == 0)
            return grade;
    return GRADE_NONE;
}
