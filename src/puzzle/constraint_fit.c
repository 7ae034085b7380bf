#include "puzzle/constraint_fit.h"

#include <limits.h>

#include "puzzle/clues.h"
#include "puzzle/constraint_forms.h"
#include "puzzle/house.h"
#include "puzzle/rules.h"

/* A copy of the board with no givens, and this as its one constraint; or NULL if it is refused. */
static struct puzzle *alone_on_board(const struct puzzle *puzzle,
                                     const struct constraint *constraint)
{
    struct puzzle board = *puzzle;
    board.constraints.count = 0;
    struct puzzle *alone = puzzle_without_givens(&board);
    if (puzzle_admit_constraint(alone, constraint_copy(constraint), &(struct error){0}))
        return alone;
    puzzle_free(alone);
    return NULL;
}

static void offer(const struct puzzle *puzzle, struct constraint constraint, constraint_list *list)
{
    int any_number = 1;
    struct constraint numbered = constraint;
    if (constraint.type->numbers != TAKES_NO_NUMBER)
        numbered.numbers = (int_list){&any_number, 1, 1};
    struct puzzle *alone = alone_on_board(puzzle, &numbered);
    if (alone)
        LIST_PUSH(*list, constraint_copy(&constraint));
    puzzle_free(alone);
}

static void offer_sight_lines(const struct puzzle *puzzle, const struct constraint_type *type,
                              const int_list *start, constraint_list *list)
{
    static const struct offset steps[] = {{0, 1}, {1, 0},  {0, -1},  {-1, 0},
                                          {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    int_list line = {0};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        line.count = 0;
        for (int cell = start->items[0]; cell != NOWHERE;
             cell = grid_move(puzzle->size, cell, steps[i]))
            LIST_PUSH(line, cell);
        int_list first = {line.items, MIN(line.count, start->count), 0};
        if (line.count > 1 && list_equal(&first, start))
            offer(puzzle, (struct constraint){.type = type, .cells = line}, list);
    }
    LIST_FREE(line);
}

void constraints_offer(const struct puzzle *puzzle, const struct constraint_type *type,
                       const int_list *cells, constraint_list *list)
{
    if (type->form == FORM_OUTSIDE)
        offer_sight_lines(puzzle, type, cells, list);
    else if (type->form != FORM_GLOBAL)
        offer(puzzle, (struct constraint){.type = type, .cells = *cells}, list);
    else if (cells->count == 1)
        offer(puzzle, (struct constraint){.type = type}, list);
}

void constraint_list_free(constraint_list *list)
{
    for (int i = 0; i < list->count; i++)
        constraint_free(&list->items[i]);
    LIST_FREE(*list);
}

bool constraint_lacks_number(const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    return constraint->numbers.count == 0 && type->numbers != TAKES_NO_NUMBER &&
           (type->numbers != MAY_TAKE_NUMBER || type->usual_number == NO_NUMBER);
}

bool constraint_reads_forward(const struct puzzle *puzzle, const struct constraint *constraint)
{
    const int *cells = constraint->cells.items;
    int head = constraint->type->has_head ? constraint_number(puzzle, constraint) : 1;
    bool across = true, down = true;
    for (int i = 1; i < head; i++) {
        across &= cells[i] == grid_step(puzzle->size, cells[i - 1], EAST);
        down &= cells[i] == grid_step(puzzle->size, cells[i - 1], SOUTH);
    }
    return across || down;
}

void constraint_forget_line(struct constraint *constraint)
{
    free(constraint->line);
    constraint->line = NULL;
}

bool constraint_holds(const struct puzzle *puzzle, const struct constraint *constraint,
                      const slot_value *marks)
{
    struct puzzle *alone = alone_on_board(puzzle, constraint);
    if (!alone)
        return false;
    struct faults faults = rules_check_roughly(alone, marks);
    bool unbroken = !faults.at_id[puzzle_cells(alone)];
    faults_free(&faults);
    puzzle_free(alone);
    return unbroken;
}

/* A number is the sum or the product of the digits; or else no more than a digit, in an area, and
 * than a row adds up to elsewhere. Where several hold, as on a whisper, the largest says most. */
static void find_number(const struct puzzle *puzzle, struct constraint *constraint,
                        const slot_value *marks)
{
    int64_t sum = 0, product = 1;
    for (int i = 0; i < constraint->cells.count; i++) {
        sum += marks[constraint->cells.items[i]];
        product = MIN(product * marks[constraint->cells.items[i]], INT_MAX);
    }
    int side = puzzle->size.rows;
    int most = constraint->type->form == FORM_AREA ? side : digits_total(side);
    LIST_PUSH(constraint->numbers, 0);
    for (int i = -2; i <= most; i++) {
        constraint->numbers.items[0] = i == -2 ? (int)sum : i == -1 ? (int)product : most - i;
        if (constraint_holds(puzzle, constraint, marks))
            return;
    }
    constraint->numbers.count = 0;
}

static void list_digits(const struct puzzle *puzzle, struct constraint *constraint,
                        const slot_value *marks)
{
    for (int digit = 1; digit <= puzzle->size.rows; digit++)
        for (int i = 0; i < constraint->cells.count; i++)
            if (marks[constraint->cells.items[i]] == digit)
                LIST_PUSH(constraint->numbers, digit);
}

void constraint_fit_numbers(const struct puzzle *puzzle, struct constraint *constraint,
                            const slot_value *marks)
{
    constraint->numbers.count = 0;
    (constraint->type->numbers == TAKES_DIGITS ? list_digits : find_number)(puzzle, constraint,
                                                                            marks);
    constraint_forget_line(constraint);
}
