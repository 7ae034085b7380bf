#include "puzzle/rules.h"

#include <stdio.h>

#include "puzzle/kind.h"

static struct faults check(const struct puzzle *puzzle, const slot_value *marks, bool roughly)
{
    struct faults faults = {.at_id = NEW(bool, puzzle_clue_ids(puzzle)), .roughly = roughly};
    puzzle->kind->check(puzzle, marks, &faults);
    return faults;
}

struct faults rules_check(const struct puzzle *puzzle, const slot_value *marks)
{
    return check(puzzle, marks, false);
}

struct faults rules_check_roughly(const struct puzzle *puzzle, const slot_value *marks)
{
    return check(puzzle, marks, true);
}

void faults_free(struct faults *faults)
{
    free(faults->at_id);
    LIST_FREE(faults->corners);
    *faults = (struct faults){0};
}

bool rules_won(const struct puzzle *puzzle, const slot_value *marks)
{
    slot_value *completed = marks_completed(puzzle, marks);
    bool won = true;
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots && won; slot++) {
        slot_value given = puzzle_given(puzzle, slot);
        won = completed[slot] != UNSET && (given == UNSET || given == completed[slot]);
    }
    if (won) {
        struct faults faults = rules_check_roughly(puzzle, completed);
        won = faults.count == 0;
        faults_free(&faults);
    }
    free(completed);
    return won;
}

void faults_add(struct faults *faults, const char *heading, int cell, const char *format, ...)
{
    if (cell != NOWHERE)
        faults->at_id[cell] = true;
    if (faults->count++ >= FAULTS_DESCRIBED)
        return;
    struct fault *fault = &faults->described[faults->count - 1];
    *fault = (struct fault){.heading = heading, .cell = cell};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->text, sizeof fault->text, format, arguments);
    va_end(arguments);
}
