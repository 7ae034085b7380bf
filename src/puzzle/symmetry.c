#include "puzzle/symmetry.h"

#include "base/hash.h"
#include "puzzle/kind.h"
#include "puzzle/partly_read.h"

static const char *const names[SYMMETRIES] = {"none",     "rotate",  "mirror",
                                              "diagonal", "rotate4", "mirror4"};

const char *symmetry_name(enum symmetry symmetry)
{
    return names[symmetry];
}

bool symmetry_named(const char *name, enum symmetry *symmetry)
{
    int index = name_index(name, names, SYMMETRIES);
    if (index >= 0)
        *symmetry = (enum symmetry)index;
    return index >= 0;
}

bool symmetry_fits(enum symmetry symmetry, struct size size)
{
    return size.rows == size.columns ||
           (symmetry != SYMMETRY_DIAGONAL && symmetry != SYMMETRY_ROTATE4);
}

bool symmetry_suits(enum symmetry symmetry, const struct kind *kind, struct size size,
                    struct error *error)
{
    if (symmetry != SYMMETRY_NONE && !kind_allows_blanks(kind))
        return fail(error, "%s has a %s in every cell, so there is no pattern to make symmetric",
                    kind->name, kind->clue_noun);
    return symmetry_fits(symmetry, size) ||
           fail(error, "%s symmetry needs a square board, not %dx%d", symmetry_name(symmetry),
                size.rows, size.columns);
}

/* A rotation or reflection is a combination of these bits, which are applied in this order. */
enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4, TURNS = 8 };

static int turned_cell(struct size size, int turn, int cell)
{
    int row = grid_row(size, cell), column = grid_column(size, cell);
    row = turn & FLIP_ROWS ? size.rows - 1 - row : row;
    column = turn & FLIP_COLUMNS ? size.columns - 1 - column : column;
    return turn & TRANSPOSE ? column * size.rows + row : grid_cell(size, row, column);
}

clue_id symmetry_next(enum symmetry symmetry, struct size size, clue_id id)
{
    static const int turns[SYMMETRIES] = {[SYMMETRY_ROTATE] = FLIP_ROWS | FLIP_COLUMNS,
                                          [SYMMETRY_MIRROR] = FLIP_COLUMNS,
                                          [SYMMETRY_DIAGONAL] = TRANSPOSE,
                                          [SYMMETRY_ROTATE4] = FLIP_ROWS | TRANSPOSE};
    if (id >= grid_cells(size) || !symmetry_fits(symmetry, size))
        return id;
    if (symmetry != SYMMETRY_MIRROR4)
        return turned_cell(size, turns[symmetry], id);
    /* The orbit runs clockwise: across from the top left and the bottom right, else up or down. */
    struct offset far = grid_offset(size, id, turned_cell(size, FLIP_ROWS | FLIP_COLUMNS, id));
    bool across = far.down == 0 || far.down * far.right > 0;
    return turned_cell(size, across ? FLIP_COLUMNS : FLIP_ROWS, id);
}

struct orbit symmetry_orbit(enum symmetry symmetry, struct size size, clue_id id)
{
    struct orbit orbit = {{id}, 1};
    for (clue_id next = id; (next = symmetry_next(symmetry, size, next)) != id;)
        orbit.ids[orbit.count++] = next;
    return orbit;
}

clue_id orbit_lowest(struct orbit orbit)
{
    clue_id lowest = orbit.ids[0];
    for (int i = 1; i < orbit.count; i++)
        lowest = MIN(lowest, orbit.ids[i]);
    return lowest;
}

void orbit_put(struct orbit orbit, struct puzzle *puzzle, const clue_value *from)
{
    for (int i = 0; i < orbit.count; i++)
        puzzle->clues[orbit.ids[i]] = from ? from[orbit.ids[i]] : NO_CLUE;
}

struct orbit puzzle_orbit(const struct puzzle *puzzle, clue_id id)
{
    return symmetry_orbit(!kind_allows_blanks(puzzle->kind) ? SYMMETRY_NONE : puzzle->symmetry,
                          puzzle->size, id);
}

bool puzzle_wants_clue(const struct puzzle *puzzle, int cell)
{
    struct orbit orbit = puzzle_orbit(puzzle, cell);
    for (int i = 1; i < orbit.count && puzzle->clues[cell] == NO_CLUE; i++)
        if (puzzle->clues[orbit.ids[i]] != NO_CLUE)
            return true;
    return false;
}

int_list puzzle_wanted_cells(const struct puzzle *puzzle)
{
    int_list cells = {0};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle_wants_clue(puzzle, cell))
            LIST_PUSH(cells, cell);
    return cells;
}

/* What is hashed of a clue: its position only, also which clues equal it, or its value. */
enum detail { DETAIL_PLACE, DETAIL_LABEL, DETAIL_VALUE };

struct turned {
    const struct puzzle *puzzle;
    int turn;
    enum detail detail;
};

/* Hashes one value for each cell. Labels are numbered as they first appear on the turned board. */
static uint64_t hash_values(struct turned view, const int64_t *values, enum detail detail)
{
    int cells = puzzle_cells(view.puzzle);
    int64_t *moved = NEW(int64_t, cells);
    for (int cell = 0; cell < cells; cell++)
        moved[turned_cell(view.puzzle->size, view.turn, cell)] = values[cell];
    struct row_set labels = {.width = 1};
    uint64_t hash = 0;
    for (int cell = 0; cell < cells; cell++) {
        int64_t value = moved[cell];
        if (value != NO_CLUE && detail != DETAIL_VALUE)
            value = detail == DETAIL_LABEL ? row_set_add(&labels, &(int){(int)value}) : 0;
        hash = hash_number(hash, value);
    }
    row_set_free(&labels);
    free(moved);
    return hash;
}

/* Hashes the regions and the clues. The two squares of a Graeco-Latin pair are labelled
 * separately, and may change places. */
static uint64_t hash_cells(struct turned view)
{
    const struct puzzle *puzzle = view.puzzle;
    int parts = puzzle_parts(puzzle);
    int64_t *values = NEW(int64_t, puzzle_cells(puzzle));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        values[cell] = puzzle_region(puzzle, cell);
    uint64_t hash = hash_number(hash_values(view, values, DETAIL_LABEL), 0);
    if (parts <= 1 || view.detail != DETAIL_LABEL)
        hash += hash_values(view, puzzle->clues, view.detail);
    for (int part = 0; parts > 1 && view.detail == DETAIL_LABEL && part < parts; part++) {
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            values[cell] = puzzle_given(puzzle, puzzle_slot_in(puzzle, cell, part));
        hash += hash_values(view, values, DETAIL_LABEL);
    }
    free(values);
    return hash;
}

struct size puzzle_box_in_effect(const struct puzzle *puzzle)
{
    if (!puzzle->regions || !puzzle->kind->has_box)
        return puzzle->box;
    int side = puzzle->size.columns, width = 1;
    while (width < side && puzzle->regions[width] == 0)
        width++;
    struct puzzle boxed = {.size = puzzle->size, .box = {side / width, width}};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle_region(&boxed, cell) != puzzle->regions[cell])
            return puzzle->box;
    return boxed.box;
}

/* The order of the cells matters only as far as the constraint's picture shows it. */
enum cell_order cell_order_of(const struct constraint_type *type)
{
    if (type->in_halves)
        return CELLS_IN_PAIRS;
    if (type->form == FORM_LINE)
        return type->look.shape == type->look.end ? CELLS_EITHER_WAY : CELLS_IN_ORDER;
    bool points = type->form == FORM_OUTSIDE || type->look.shape == SHAPE_POINT;
    return points ? CELLS_IN_ORDER : CELLS_IN_ANY_ORDER;
}

/* Hashes the places of the cells. A sum of hashes is used to forget their order. */
static uint64_t hash_places(struct turned view, const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    const int *cells = constraint->cells.items;
    struct size size = view.puzzle->size;
    int count = constraint->cells.count;
    uint64_t forth = 0, back = 0, unordered = 0;
    for (int i = 0; i < count; i++) {
        int cell = turned_cell(size, view.turn, cells[i]);
        int twin =
            type->in_halves ? turned_cell(size, view.turn, cells[(i + count / 2) % count]) : cell;
        forth = hash_number(forth, cell);
        back = hash_number(back, turned_cell(size, view.turn, cells[count - 1 - i]));
        unordered += hash_number(hash_number(0, cell), twin);
    }
    enum cell_order order = cell_order_of(type);
    /* When only positions are hashed, the direction of an inequality sign is ignored. */
    if (type->look.shape == SHAPE_POINT && view.detail == DETAIL_PLACE)
        return unordered;
    if (type->definition && view.detail != DETAIL_PLACE)
        return forth; /* In a setter's own rule the order of the cells may matter. */
    if (order == CELLS_EITHER_WAY)
        return MIN(forth, back);
    return order == CELLS_IN_ORDER ? forth : unordered;
}

static uint64_t hash_constraint(struct turned view, const struct constraint *constraint)
{
    uint64_t hash = hash_places(view, constraint);
    if (view.detail == DETAIL_PLACE)
        return hash_number(hash, constraint->type->form);
    if (constraint->type->numbers != TAKES_DIGITS)
        hash = hash_number(hash, constraint_number(view.puzzle, constraint));
    for (int i = 0; constraint->type->numbers == TAKES_DIGITS && i < constraint->numbers.count; i++)
        hash += hash_number(1, constraint->numbers.items[i]);
    for (int i = 0; constraint->type->definition && i < constraint->numbers.count; i++)
        hash = hash_number(hash, constraint->numbers.items[i]);
    return hash_string(hash, constraint->type->name);
}

static uint64_t hash_turned(struct turned view)
{
    const struct puzzle *puzzle = view.puzzle;
    uint64_t hash = hash_number(hash_cells(view),
                                view.turn & TRANSPOSE ? puzzle->size.columns : puzzle->size.rows);
    for (const struct constraint *each = NULL; (each = constraint_after(puzzle, each));)
        hash += hash_constraint(view, each);
    return hash;
}

uint64_t puzzle_fingerprint(const struct puzzle *puzzle)
{
    /* A rule that was not read may depend on the digits, or on which way up the board is. */
    bool all_read = !puzzle_may_have_other_rules(puzzle);
    bool relabels = all_read && kind_can_be_relabelled(puzzle->kind);
    bool turns = all_read && !kind_is_window(puzzle->kind);
    for (const struct constraint *each = NULL; (each = constraint_after(puzzle, each));) {
        const struct constraint_type *type = each->type;
        relabels &= type->only_compares && each->numbers.count == 0;
        /* Rules on position within a box survive rotation, but not in jigsaw regions. */
        turns &= !type->by_position || (type->needs_boxes && !puzzle->regions);
    }
    uint64_t least = UINT64_MAX;
    for (int turn = 0; turn < (turns ? TURNS : 1); turn++) {
        uint64_t hash =
            hash_turned((struct turned){puzzle, turn, relabels ? DETAIL_LABEL : DETAIL_VALUE});
        least = MIN(least, hash);
    }
    least = hash_number(hash_number(least, (int64_t)puzzle->origin.row),
                        (int64_t)puzzle->origin.column);
    if (!all_read)
        least = hash_string(hash_string(least, puzzle->rules ? puzzle->rules : ""),
                            puzzle->unread ? puzzle->unread : "");
    return hash_string(least, puzzle->kind->name);
}

enum symmetry puzzle_symmetry(const struct puzzle *puzzle)
{
    static const struct {
        int turns[2]; /* Each leaves the pattern as it was. */
        enum symmetry symmetry;
    } patterns[] = {
        {{FLIP_ROWS | TRANSPOSE}, SYMMETRY_ROTATE4},
        {{FLIP_COLUMNS, FLIP_ROWS}, SYMMETRY_MIRROR4},
        {{FLIP_ROWS | FLIP_COLUMNS}, SYMMETRY_ROTATE},
        {{FLIP_COLUMNS}, SYMMETRY_MIRROR},
        {{FLIP_ROWS}, SYMMETRY_MIRROR},
        {{TRANSPOSE}, SYMMETRY_DIAGONAL},
        {{FLIP_ROWS | FLIP_COLUMNS | TRANSPOSE}, SYMMETRY_DIAGONAL},
    };
    uint64_t hashes[TURNS];
    for (int turn = 0; turn < TURNS; turn++)
        hashes[turn] = hash_turned((struct turned){puzzle, turn, DETAIL_PLACE});
    for (int i = 0; i < COUNT_OF(patterns) && kind_allows_blanks(puzzle->kind); i++)
        if (hashes[patterns[i].turns[0]] == hashes[0] && hashes[patterns[i].turns[1]] == hashes[0])
            return patterns[i].symmetry;
    return SYMMETRY_NONE;
}
