#include "game/edit/transform.h"

#include <string.h>

#include "puzzle/definition.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"

struct board_move {
    const struct puzzle *old;
    struct puzzle *next;
    struct motion motion;
};

static struct offset moved_offset(struct motion motion, struct offset offset)
{
    if (motion.transposes)
        offset = (struct offset){offset.right, offset.down};
    return (struct offset){motion.flips_rows ? -offset.down : offset.down,
                           motion.flips_columns ? -offset.right : offset.right};
}

static int moved_cell(const struct board_move *move, int cell)
{
    struct motion motion = move->motion;
    struct size size = move->next->size;
    struct offset place = moved_offset(motion, grid_offset(move->old->size, 0, cell));
    return grid_cell(
        size, (place.down + motion.shift.down - motion.flips_rows + 2 * size.rows) % size.rows,
        (place.right + motion.shift.right - motion.flips_columns + 2 * size.columns) %
            size.columns);
}

static enum direction moved_direction(struct motion motion, enum direction direction)
{
    struct offset step =
        moved_offset(motion, (struct offset){(direction == SOUTH) - (direction == NORTH),
                                             (direction == EAST) - (direction == WEST)});
    return step.down ? (step.down > 0 ? SOUTH : NORTH) : (step.right > 0 ? EAST : WEST);
}

static bool move_cells(const struct board_move *move, struct error *error)
{
    const struct puzzle *old = move->old;
    int *regions = NEW(int, puzzle_cells(old));
    for (int cell = 0; cell < puzzle_cells(old); cell++) {
        int place = moved_cell(move, cell);
        move->next->clues[place] = old->clues[cell];
        puzzle_set_in_pattern(move->next, place, puzzle_in_pattern(old, cell));
        regions[place] = puzzle_region(old, cell);
        if (old->filler)
            move->next->filler[place] = old->filler[cell];
    }
    bool moved = !old->regions || puzzle_set_regions(move->next, regions, error);
    free(regions);
    return moved;
}

/* Moves one mark of the intended solution. Returns false if the mark has no slot to go to. */
static bool move_mark(const struct board_move *move, int from, int to)
{
    if (from == NOWHERE || move->old->intended[from] == kind_resting_value(move->old->kind))
        return true;
    if (to != NOWHERE)
        move->next->intended[to] = move->old->intended[from];
    return to != NOWHERE;
}

static bool move_answer(const struct board_move *move, struct error *error)
{
    const struct puzzle *old = move->old, *next = move->next;
    bool whole = true;
    for (int slot = 0; slot < puzzle_slots(next); slot++)
        next->intended[slot] = kind_resting_value(next->kind);
    for (int cell = 0; cell < puzzle_cells(old); cell++) {
        int place = moved_cell(move, cell);
        for (int part = 0; part < puzzle_parts(old); part++)
            move_mark(move, puzzle_slot_in(old, cell, part), puzzle_slot_in(next, place, part));
        for (enum direction way = NORTH; way <= WEST; way++)
            whole &=
                move_mark(move, puzzle_slot_towards(old, cell, way),
                          puzzle_slot_towards(next, place, moved_direction(move->motion, way)));
    }
    return whole || fail(error, "your answer would be cut by the edge of the board");
}

static bool stays_whole(const struct board_move *move, const int_list *cells)
{
    for (int i = 1; i < cells->count; i++) {
        int first = cells->items[0], cell = cells->items[i];
        struct offset way = moved_offset(move->motion, grid_offset(move->old->size, first, cell));
        if (grid_move(move->next->size, moved_cell(move, first), way) != moved_cell(move, cell))
            return false;
    }
    return true;
}

/* Whether a constraint means the same after the board is moved. Rules on positions need boxes. */
static bool keeps_meaning(const struct board_move *move, const struct constraint *constraint)
{
    if (!constraint->type->definition)
        return constraint->cells.count == 0 && !move->old->regions;
    int *places = NEW(int, puzzle_cells(move->old));
    for (int cell = 0; cell < puzzle_cells(move->old); cell++)
        places[cell] = moved_cell(move, cell);
    bool keeps = move->old->kind->definer->survives_move(move->old, constraint, move->next, places);
    free(places);
    return keeps;
}

static bool move_constraint(const struct board_move *move, const struct constraint *constraint,
                            struct error *error)
{
    struct word title = constraint_title(move->old, constraint);
    if (constraint->type->by_position && !keeps_meaning(move, constraint))
        return fail(error, "%s goes by where cells lie, so it would mean something else",
                    title.text);
    if (!stays_whole(move, &constraint->cells))
        return fail(error, "%s would be cut by the edge of the board", title.text);
    struct constraint moved = constraint_copy(constraint);
    constraint_forget_line(&moved);
    for (int i = 0; i < moved.cells.count; i++)
        moved.cells.items[i] = moved_cell(move, moved.cells.items[i]);
    if (constraint_reads_forward(move->old, constraint) &&
        !constraint_reads_forward(move->next, &moved)) {
        constraint_free(&moved);
        return fail(error, "the circle of %s would read backward", title.text);
    }
    return puzzle_admit_constraint(move->next, moved, &(struct error){0}) ||
           fail(error, "%s would no longer reach across the board", title.text);
}

struct puzzle *puzzle_moved(const struct puzzle *puzzle, struct motion motion, struct error *error)
{
    struct puzzle frame = *puzzle;
    if (motion.transposes) {
        frame.size = (struct size){puzzle->size.columns, puzzle->size.rows};
        frame.box = (struct size){puzzle->box.columns, puzzle->box.rows};
    }
    frame.constraints.count = 0;
    struct board_move move = {puzzle, puzzle_copy(&frame), motion};
    bool moved = move_cells(&move, error) && (!puzzle->intended || move_answer(&move, error));
    for (const struct constraint *each = NULL; moved && (each = constraint_after(puzzle, each));)
        moved = move_constraint(&move, each, error);
    return puzzle_kept_if(move.next, moved);
}

/* Fills in the new label of each number from 1. If all have one digit, they need no separator. */
static bool read_labels(const char *typed, int largest, int *labels, struct error *error)
{
    static const char between[] = " ,";
    int count = 0;
    while (*(typed += strspn(typed, between))) {
        int length = largest < 10 ? 1 : (int)strcspn(typed, between);
        uint64_t number;
        if (!parse_number(word_format("%.*s", length, typed).text, (uint64_t)largest, &number) ||
            number == 0)
            return fail(error, "write numbers from 1 to %d", largest);
        if (list_has(&(int_list){labels + 1, count, count}, (int)number))
            return fail(error, "%d comes twice", (int)number);
        labels[++count] = (int)number;
        typed += length;
    }
    if (count != 2)
        return count == largest ||
               fail(error, "write two numbers or all %d, not %d", largest, count);
    int one = labels[1], other = labels[2];
    for (int number = 1; number <= largest; number++)
        labels[number] = number == one ? other : number == other ? one : number;
    return true;
}

static bool relabel_constraint(struct puzzle *puzzle, clue_id id, const int *labels,
                               struct error *error)
{
    struct constraint *constraint = &puzzle->constraints.items[id - puzzle_cells(puzzle)];
    if (constraint->type->numbers != TAKES_DIGITS)
        return puzzle->kind->keeps_meaning(puzzle, id, labels) ||
               fail(error, "%s depends on the digits' values",
                    constraint_title(puzzle, constraint).text);
    for (int i = 0; i < constraint->numbers.count; i++)
        constraint->numbers.items[i] = labels[constraint->numbers.items[i]];
    constraint_forget_line(constraint);
    return true;
}

struct puzzle *puzzle_relabelled(const struct puzzle *puzzle, const char *labels,
                                 struct error *error)
{
    const struct kind *kind = puzzle->kind;
    int largest = kind->count_labels ? kind->count_labels(puzzle) : puzzle->size.rows;
    int *names = NEW(int, largest + 1);
    struct puzzle *next = puzzle_copy(puzzle);
    bool relabelled = read_labels(labels, largest, names, error);
    for (int slot = 0; relabelled && slot < puzzle_slots(next); slot++) {
        clue_value *clue = &next->clues[puzzle_slot_cells(next, slot).first];
        slot_value number = kind->values == VALUES_DIGITS ? puzzle_given(next, slot) : *clue;
        if (number >= 1 && number <= largest)
            kind->number_clue(next, slot, names[number], clue);
        if (kind->values == VALUES_DIGITS && next->intended && next->intended[slot] != UNSET)
            next->intended[slot] = names[next->intended[slot]];
    }
    for (clue_id id = puzzle_cells(next); relabelled && id < puzzle_clue_ids(next); id++)
        relabelled = relabel_constraint(next, id, names, error);
    free(names);
    return puzzle_kept_if(next, relabelled);
}
