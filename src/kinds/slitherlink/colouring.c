/* The slitherlink techniques that bring the numbers into the walk between inside and outside. */
#include <string.h>

#include "kinds/loop/faces.h"
#include "kinds/slitherlink/tables.h"

/* The loop's faces are the cells, with a ring of them beyond the border. */
static int face_beside(const struct reasoning *state, int cell, enum direction way)
{
    struct size size = state->puzzle->size;
    return loop_tables(state)->faces[cell + 2 * grid_row(size, cell) + size.columns + 3].next[way];
}

/* A leap goes into the next cell and out again. Its number is made of the two directions. */
enum { LEAPS = DIRECTIONS * DIRECTIONS };

static int leap_number(const struct reasoning *state, int face, int leap)
{
    const struct loop_face *faces = loop_tables(state)->faces;
    if (!(slitherlink_tables(state)->leaps[face] >> leap & 1))
        return NOWHERE;
    return faces[faces[face].next[leap / DIRECTIONS]].next[leap % DIRECTIONS];
}

static void because_number(struct reasoning *state, int face, int leap)
{
    struct size size = state->puzzle->size, faces = {size.rows + 2, size.columns + 2};
    int over = loop_tables(state)->faces[face].next[leap / DIRECTIONS];
    because_cornered(state,
                     grid_cell(size, grid_row(faces, over) - 1, grid_column(faces, over) - 1));
}

static const struct stepping over_numbers = {
    true, LEAPS, leap_number, because_number,
    ", counting one where you pass through a number by two sides that share a single line"};

static bool is_unfinished_number(const struct quad *quad)
{
    return quad->rule != ANY_FILLING && quad->open;
}

/* Sound because two sides that have just one line between them part the cells beyond them. */
static void add_leaps(struct reasoning *state, int cell)
{
    const struct quad *quad = quad_at(state, cell);
    filling_set fillings = cornered_fillings(state, cell);
    for (enum direction in = NORTH; in <= WEST; in++)
        for (enum direction out = NORTH; fillings && out <= WEST; out++)
            if (quad->open >> in & quad->open >> out & 1 &&
                !(fillings & ~(with_line(in) ^ with_line(out))))
                slitherlink_tables(state)->leaps[face_beside(state, cell, in)] |=
                    1U << (direction_opposite(in) * DIRECTIONS + out);
}

static void survey_cells(struct reasoning *state)
{
    struct slitherlink_tables *tables = slitherlink_tables(state);
    memset(tables->leaps, 0, (size_t)tables->loop.face_count * sizeof *tables->leaps);
    for (int cell = 0; cell < tables->cell_count; cell++)
        if (is_unfinished_number(&tables->quads[cell]))
            add_leaps(state, cell);
    survey_faces(state, &over_numbers);
}

/* Sound because two sides of a cell are alike just when the cells beyond them are. */
static void compare_sides(struct reasoning *state, int cell, enum direction one,
                          enum direction other)
{
    const struct quad *quad = quad_at(state, cell);
    const struct loop_face *faces = loop_tables(state)->faces;
    struct ends beyond = {face_beside(state, cell, one), face_beside(state, cell, other)};
    if (faces[beyond.first].region != faces[beyond.second].region)
        return;
    bool differ = faces[beyond.first].side != faces[beyond.second].side;
    filling_set unlike = with_line(one) ^ with_line(other);
    quad_conclude(state, quad, cornered_fillings(state, cell) & (differ ? unlike : ~unlike));
    if (!reasoning_explaining(state))
        return;
    because_cornered(state, cell);
    int mentioned = state->mentions.count, swaps = explain_walk(state, beyond, &over_numbers);
    SAY(state,
        "Walk from beyond {} round to beyond {}. You step over {} line{}{}, which means that the "
        "{} at {} has {} on those two sides{}",
        as_slot(quad->edge[one]), as_slot(quad->edge[other]), as_number(swaps),
        as_text(plural(swaps)),
        as_text(state->mentions.count > mentioned ? over_numbers.leap_words : ""), as_clue(cell),
        as_cell(cell), as_text(differ ? "just one line" : "two lines or none"),
        as_text(state->pending.role == INFERENCE_CONTRADICTS ? ". But that does not suit the number"
                                                             : ""));
}

static void find_number_sides(struct reasoning *state, int cell)
{
    const struct quad *quad = quad_at(state, cell);
    if (!is_unfinished_number(quad) || quad_settled(quad, cornered_fillings(state, cell)))
        return;
    for (enum direction one = NORTH; one < WEST; one++)
        for (enum direction other = one + 1; other <= WEST && !reasoning_has_pending(state);
             other++)
            if (quad->open >> one & quad->open >> other & 1)
                compare_sides(state, cell, one, other);
}

static void find_number_walk(struct reasoning *state, int side)
{
    find_sides(state, side, &over_numbers);
}

const struct technique number_walk = {"number-walk",
                                      "Through a number",
                                      GRADE_EXPERT,
                                      56,
                                      .trial = TRIAL_IF_NEEDED,
                                      .sites = &every_slot,
                                      .survey = survey_cells,
                                      .look = find_number_walk};
const struct technique number_sides = {"number-sides",
                                       "Sides of a number",
                                       GRADE_EXPERT,
                                       58,
                                       .trial = TRIAL_IF_NEEDED,
                                       .sites = &every_cell,
                                       .survey = survey_cells,
                                       .look = find_number_sides};
