/* Generates a random masyu. The random loop is biased toward shapes that can carry pearls; an
 * unbiased one has few cells that suit a black pearl, and seldom makes a unique puzzle. */
#include "kinds/loop/random_loop.h"
#include "kinds/masyu/masyu.h"

/* The score for each cell at which the loop allows a pearl. These values give the loop the look of
 * published ones. */
static const int scores[] = {[WHITE_PEARL] = 4, [BLACK_PEARL] = 8};
enum { LEAST_SWEEPS = 60 };

struct pearl_place {
    int pearl;   /* The pearl that the loop allows here, or NO_CLUE. */
    int partner; /* The point that the puzzle's symmetry maps this point to. */
};

struct pearl_loop {
    struct random_loop loop;
    struct pearl_place *places; /* One for each point of the loop's padded grid. */
};

static int pearl_allowed(const struct random_loop *loop, int place)
{
    int exits = loop->exits[place], straight_neighbours = 0;
    for (enum direction way = NORTH; way <= WEST; way++)
        if (exits & 1 << way)
            straight_neighbours += is_straight(loop->exits[place + loop->steps[way]]);
    if (is_straight(exits))
        return straight_neighbours < 2 ? WHITE_PEARL : NO_CLUE;
    return straight_neighbours == 2 ? BLACK_PEARL : NO_CLUE;
}

/* Scores a point together with its images under the symmetry. The score is 0 unless all of them can
 * be pearls. */
static int orbit_score(const struct pearl_loop *pearl_loop, int place)
{
    const struct pearl_place *pearl_place = &pearl_loop->places[place];
    if (pearl_place->pearl == NO_CLUE)
        return 0;
    int score = scores[pearl_place->pearl];
    while (pearl_place->partner != place) {
        pearl_place = &pearl_loop->places[pearl_place->partner];
        if (pearl_place->pearl == NO_CLUE)
            return 0;
        score += scores[pearl_place->pearl] / 2;
    }
    return score;
}

/* Notes which pearl the loop now allows at the place, and returns by how much the loop's score
 * rises. */
static int update_pearl(struct pearl_loop *pearl_loop, int place)
{
    int pearl = pearl_allowed(&pearl_loop->loop, place);
    if (pearl == pearl_loop->places[place].pearl)
        return 0;
    int before = orbit_score(pearl_loop, place);
    pearl_loop->places[place].pearl = pearl;
    return orbit_score(pearl_loop, place) - before;
}

static int appraise(struct random_loop *loop, int place)
{
    struct pearl_loop *pearl_loop = (struct pearl_loop *)loop;
    int gain = 0;
    for (int i = 0; i < DIRECTIONS; place += loop->steps[square_walk(i++)]) {
        enum direction out = square_walk(i);
        gain += update_pearl(pearl_loop, place);
        gain += update_pearl(pearl_loop, place - loop->steps[out]);
        gain += update_pearl(pearl_loop, place - loop->steps[direction_clockwise(out)]);
    }
    return gain;
}

static void rework(struct attempt *attempt, const int_list *cells)
{
    struct puzzle *puzzle = attempt->puzzle;
    struct pearl_loop pearl_loop = {.loop = random_loop_open(attempt, appraise)};
    struct random_loop *loop = &pearl_loop.loop;
    pearl_loop.places = NEW(struct pearl_place, loop->place_count);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        pearl_loop.places[random_loop_place(loop, cell)].partner =
            random_loop_place(loop, symmetry_next(attempt->symmetry, puzzle->size, cell));
    for (int place = 0; place < loop->place_count; place++)
        pearl_loop.places[place].pearl = pearl_allowed(loop, place);
    random_loop_wander(loop, cells,
                       LEAST_SWEEPS + 8 * MIN(puzzle->size.rows, puzzle->size.columns));
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        int place = random_loop_place(loop, cell);
        puzzle->clues[cell] =
            orbit_score(&pearl_loop, place) > 0 ? pearl_loop.places[place].pearl : NO_CLUE;
    }
    free(pearl_loop.places);
}

const struct recipe masyu_recipe = {
    .start = random_loop_start,
    .rework = rework,
    .reaches = REACHES({GRADE_EASY, {2, 3}}, {GRADE_MEDIUM, {3, 10}}, {GRADE_MEDIUM, {5, 7}},
                       {GRADE_MEDIUM, {6, 6}}, {GRADE_HARD, {3, 6}}, {GRADE_HARD, {4, 5}},
                       {GRADE_EXPERT, {4, 7}}, {GRADE_EXPERT, {5, 5}}, {GRADE_EXTREME, {4, 10}},
                       {GRADE_EXTREME, {6, 6}}),
    .usual_symmetry = SYMMETRY_NONE,
    .clue_percent = {[GRADE_EASY] = 25, 23, 22, 22, 22},
};
