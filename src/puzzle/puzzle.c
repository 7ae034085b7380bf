#include "puzzle/puzzle.h"

#include <string.h>

#include "puzzle/definition.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"

static bool size_fits(const struct kind *kind, struct size size, struct error *error)
{
    int largest = MAX(kind->largest_side, kind->largest_full_side);
    if (MIN(size.rows, size.columns) < kind->smallest_side ||
        MAX(size.rows, size.columns) > largest)
        return fail(error, "a %s board has %d to %d rows and columns, not %dx%d", kind->name,
                    kind->smallest_side, largest, size.rows, size.columns);
    if (kind->square && size.rows != size.columns)
        return fail(error, "a %s board is square, but this has %d row%s of %d", kind->name,
                    size.rows, plural(size.rows), size.columns);
    return true;
}

static struct puzzle *blank_board(const struct kind *kind, struct size size, struct size box)
{
    struct puzzle blank = {.kind = kind, .size = size, .box = box, .origin = {1, 1}};
    blank.clues = NEW(clue_value, grid_cells(size));
    for (int cell = 0; cell < grid_cells(size); cell++)
        blank.clues[cell] = NO_CLUE;
    return CLONE(&blank, 1);
}

struct puzzle *puzzle_new(const struct kind *kind, struct size size, struct error *error)
{
    if (!size_fits(kind, size, error))
        return NULL;
    struct size box = {0}; /* The usual box is the squarest that is no taller than wide. */
    for (int rows = 1; kind->has_box && rows * rows <= size.rows; rows++)
        if (size.rows % rows == 0)
            box = (struct size){rows, size.rows / rows};
    if (box.rows == 1) {
        fail(error, "a %s cannot be %dx%d: a prime side leaves no boxes", kind->name, size.rows,
             size.columns);
        return NULL;
    }
    return blank_board(kind, size, box);
}

/* Numbers the regions as they are first met, so that equal layouts have equal numbers. */
bool puzzle_set_regions(struct puzzle *puzzle, const int *regions, struct error *error)
{
    free(puzzle->regions);
    puzzle->regions = NEW(int, puzzle_cells(puzzle));
    puzzle->box = (struct size){0};
    int side = puzzle->size.rows, cells = puzzle_cells(puzzle), count = 0;
    for (int cell = 0; cell < cells; cell++) {
        int first = 0, size = 0;
        while (regions[first] != regions[cell])
            first++;
        for (int other = cell; first == cell && other < cells; other++)
            size += regions[other] == regions[cell];
        if (first == cell && size != side)
            return fail(error, "the region of %s has %d cell%s, but each needs %d",
                        cell_name(puzzle, cell).text, size, plural(size), side);
        puzzle->regions[cell] = first == cell ? count++ : puzzle->regions[first];
    }
    return true;
}

struct puzzle *puzzle_new_jigsaw(const struct kind *kind, struct size size, const int *regions,
                                 struct error *error)
{
    if (!size_fits(kind, size, error))
        return NULL;
    struct puzzle *puzzle = blank_board(kind, size, (struct size){0});
    return puzzle_kept_if(puzzle, puzzle_set_regions(puzzle, regions, error));
}

bool puzzle_settle(struct puzzle *puzzle, int *cell, struct error *error)
{
    *cell = NOWHERE;
    return !puzzle->kind->settle || puzzle->kind->settle(puzzle, cell, error);
}

struct puzzle *puzzle_copy(const struct puzzle *puzzle)
{
    struct puzzle *copy = CLONE(puzzle, 1);
    copy->clues = CLONE(puzzle->clues, puzzle_clue_ids(puzzle));
    copy->regions = puzzle->regions ? CLONE(puzzle->regions, puzzle_cells(puzzle)) : NULL;
    memset(&copy->constraints, 0, sizeof copy->constraints);
    for (int i = 0; i < puzzle->constraints.count; i++)
        LIST_PUSH(copy->constraints, constraint_copy(&puzzle->constraints.items[i]));
    copy->definitions.items = CLONE(puzzle->definitions.items, puzzle->definitions.count);
    copy->definitions.capacity = puzzle->definitions.count;
    puzzle_hold_definitions(copy, 1);
    copy->intended = marks_copy(puzzle, puzzle->intended);
    copy->filler = puzzle->filler ? CLONE(puzzle->filler, puzzle_cells(puzzle)) : NULL;
    copy->clue_pattern =
        puzzle->clue_pattern ? CLONE(puzzle->clue_pattern, puzzle_cells(puzzle)) : NULL;
    copy->title = string_copy(puzzle->title);
    copy->author = string_copy(puzzle->author);
    copy->source = string_copy(puzzle->source);
    copy->note = string_copy(puzzle->note);
    copy->rules = string_copy(puzzle->rules);
    copy->unread = string_copy(puzzle->unread);
    return copy;
}

void puzzle_free(struct puzzle *puzzle)
{
    if (!puzzle)
        return;
    for (int i = 0; i < puzzle->constraints.count; i++)
        constraint_free(&puzzle->constraints.items[i]);
    LIST_FREE(puzzle->constraints);
    puzzle_hold_definitions(puzzle, -1);
    LIST_FREE(puzzle->definitions);
    free(puzzle->regions);
    free(puzzle->clues);
    free(puzzle->intended);
    free(puzzle->filler);
    free(puzzle->clue_pattern);
    free(puzzle->title);
    free(puzzle->author);
    free(puzzle->source);
    free(puzzle->note);
    free(puzzle->rules);
    free(puzzle->unread);
    free(puzzle);
}

struct puzzle *puzzle_kept_if(struct puzzle *puzzle, bool good)
{
    if (!good)
        puzzle_free(puzzle);
    return good ? puzzle : NULL;
}

const struct constraint *constraint_after(const struct puzzle *puzzle,
                                          const struct constraint *previous)
{
    int index = previous ? (int)(previous - puzzle->constraints.items) + 1 : 0;
    for (; index < puzzle->constraints.count; index++)
        if (puzzle->clues[puzzle_cells(puzzle) + index] != NO_CLUE)
            return &puzzle->constraints.items[index];
    return NULL;
}

bool puzzle_same_shape(const struct puzzle *one, const struct puzzle *other)
{
    bool same = one->kind == other->kind && size_equal(one->size, other->size) &&
                size_equal(one->box, other->box) && one->origin.row == other->origin.row &&
                one->origin.column == other->origin.column && !one->regions == !other->regions;
    for (int cell = 0; same && one->regions && cell < puzzle_cells(one); cell++)
        same = one->regions[cell] == puzzle_region(other, cell);
    const struct constraint *left = NULL, *right = constraint_after(other, NULL);
    for (; same && (left = constraint_after(one, left)); right = constraint_after(other, right))
        same = right && constraint_equal(left, right);
    return same && !right;
}

bool puzzle_same_clues(const struct puzzle *one, const struct puzzle *other)
{
    return puzzle_same_shape(one, other) &&
           memcmp(one->clues, other->clues, (size_t)puzzle_cells(one) * sizeof *one->clues) == 0;
}

bool puzzle_is_playable(const struct puzzle *puzzle)
{
    return MAX(puzzle->size.rows, puzzle->size.columns) <= puzzle->kind->largest_side;
}

void puzzle_add_constraint(struct puzzle *puzzle, struct constraint constraint)
{
    clue_id id = puzzle_clue_ids(puzzle);
    puzzle->clues = memory_resize(puzzle->clues, (size_t)id + 1, sizeof *puzzle->clues);
    puzzle->clues[id] = 0;
    LIST_PUSH(puzzle->constraints, constraint);
}

void puzzle_remove_constraint(struct puzzle *puzzle, clue_id id)
{
    int index = id - puzzle_cells(puzzle), later = --puzzle->constraints.count - index;
    struct constraint *place = &puzzle->constraints.items[index];
    constraint_free(place);
    memmove(place, place + 1, (size_t)later * sizeof *place);
    memmove(&puzzle->clues[id], &puzzle->clues[id + 1], (size_t)later * sizeof *puzzle->clues);
}

bool puzzle_is_variant(const struct puzzle *puzzle)
{
    return puzzle->regions || constraint_after(puzzle, NULL);
}

void puzzle_set_in_pattern(struct puzzle *puzzle, int cell, bool marked)
{
    if (marked && !puzzle->clue_pattern)
        puzzle->clue_pattern = NEW(bool, puzzle_cells(puzzle));
    if (puzzle->clue_pattern)
        puzzle->clue_pattern[cell] = marked;
}

int puzzle_pattern_size(const struct puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0; puzzle->clue_pattern && cell < puzzle_cells(puzzle); cell++)
        count += puzzle->clue_pattern[cell];
    return count;
}

int puzzle_region(const struct puzzle *puzzle, int cell)
{
    struct size box = puzzle->box;
    if (box.rows == 0)
        return puzzle->regions ? puzzle->regions[cell] : 0;
    int row = grid_row(puzzle->size, cell);
    return row - row % box.rows + grid_column(puzzle->size, cell) / box.columns;
}

int puzzle_slots(const struct puzzle *puzzle)
{
    return puzzle->kind->geometry->count(puzzle->size);
}

int puzzle_parts(const struct puzzle *puzzle)
{
    return puzzle->kind->geometry->parts;
}

const char *puzzle_slot_noun(const struct puzzle *puzzle, int count)
{
    return puzzle->kind->geometry->nouns[count != 1];
}

int puzzle_slot_in(const struct puzzle *puzzle, int cell, int part)
{
    return part < puzzle_parts(puzzle) ? cell * puzzle_parts(puzzle) + part : NOWHERE;
}

int puzzle_face(const struct puzzle *puzzle, int cell)
{
    const struct geometry *geometry = puzzle->kind->geometry;
    return geometry->face ? geometry->face(puzzle->size, cell) : cell;
}

int puzzle_slot_towards(const struct puzzle *puzzle, int cell, enum direction direction)
{
    const struct geometry *geometry = puzzle->kind->geometry;
    return geometry->towards ? geometry->towards(puzzle->size, cell, direction) : NOWHERE;
}

struct ends puzzle_slot_cells(const struct puzzle *puzzle, int slot)
{
    return puzzle->kind->geometry->cells(puzzle->size, slot);
}

bool puzzle_has_corners(const struct puzzle *puzzle)
{
    return puzzle->kind->geometry->corners;
}

struct size puzzle_points(const struct puzzle *puzzle)
{
    return puzzle_has_corners(puzzle) ? grid_corners(puzzle->size) : puzzle->size;
}

int puzzle_cell_point(const struct puzzle *puzzle, int cell)
{
    return grid_nearest(puzzle->size, cell, puzzle_points(puzzle));
}

int puzzle_point_cell(const struct puzzle *puzzle, int point)
{
    return grid_nearest(puzzle_points(puzzle), point, puzzle->size);
}

int puzzle_slot_from(const struct puzzle *puzzle, int point, enum direction direction)
{
    return puzzle_parts(puzzle) > 0 ? NOWHERE : grid_edge(puzzle_points(puzzle), point, direction);
}

slot_value puzzle_given(const struct puzzle *puzzle, int slot)
{
    return puzzle->kind->given ? puzzle->kind->given(puzzle, slot) : UNSET;
}

void puzzle_list_neighbours(const struct puzzle *puzzle, int cell, int_list *cells)
{
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        if (grid_step(puzzle->size, cell, direction) != NOWHERE)
            LIST_PUSH(*cells, grid_step(puzzle->size, cell, direction));
}

static int counted_row(const struct puzzle *puzzle, int row)
{
    return kind_is_window(puzzle->kind) ? puzzle->kind->rows_from_origin(puzzle->size, row) : row;
}

struct table_place puzzle_table_place(const struct puzzle *puzzle, int cell)
{
    int row = counted_row(puzzle, grid_row(puzzle->size, cell));
    return (struct table_place){puzzle->origin.row + (uint64_t)row,
                                puzzle->origin.column + (uint64_t)grid_column(puzzle->size, cell)};
}

int puzzle_cell_at(const struct puzzle *puzzle, struct table_place place)
{
    uint64_t row = place.row - puzzle->origin.row, column = place.column - puzzle->origin.column;
    if (row >= (uint64_t)puzzle->size.rows || column >= (uint64_t)puzzle->size.columns)
        return NOWHERE;
    return grid_cell(puzzle->size, counted_row(puzzle, (int)row), (int)column);
}

struct value_range puzzle_values(const struct puzzle *puzzle)
{
    if (puzzle->kind->values == VALUES_BINARY)
        return (struct value_range){0, 1};
    if (puzzle->kind->values == VALUES_DIGITS)
        return (struct value_range){1, puzzle->size.rows};
    return (struct value_range){0, INT64_MAX};
}

slot_value *marks_new(const struct puzzle *puzzle)
{
    int slots = puzzle_slots(puzzle);
    slot_value *marks = NEW(slot_value, slots);
    for (int slot = 0; slot < slots; slot++)
        marks[slot] = puzzle_given(puzzle, slot);
    return marks;
}

slot_value *marks_copy(const struct puzzle *puzzle, const slot_value *marks)
{
    return marks ? CLONE(marks, puzzle_slots(puzzle)) : NULL;
}

int marks_count(const struct puzzle *puzzle, const slot_value *marks)
{
    int count = 0;
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++)
        count += marks[slot] != UNSET;
    return count;
}

bool marks_agree(const struct puzzle *puzzle, const slot_value *marks, const slot_value *solution)
{
    for (int slot = 0, slots = puzzle_slots(puzzle); slot < slots; slot++)
        if (marks[slot] != UNSET && marks[slot] != solution[slot])
            return false;
    return true;
}

slot_value *marks_completed(const struct puzzle *puzzle, const slot_value *marks)
{
    int slots = puzzle_slots(puzzle);
    slot_value *completed = CLONE(marks, slots);
    for (int slot = 0; slot < slots; slot++)
        if (completed[slot] == UNSET)
            completed[slot] = kind_resting_value(puzzle->kind);
    return completed;
}

static const char *const grade_names[] = {"", "easy", "medium", "hard", "expert", "extreme"};

const char *grade_name(enum grade grade)
{
    return grade_names[grade];
}

enum grade grade_named(const char *name)
{
    int index = name_index(name, grade_names, COUNT_OF(grade_names));
    return index < 0 ? GRADE_NONE : (enum grade)index;
}
