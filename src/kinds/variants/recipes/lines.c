/* Thermometers and arrows are drawn where a solution happens to satisfy them. Each is the best of
 * many random walks over the free cells, so they are long, bend little and keep apart. They never
 * meet or cross. */
#include "kinds/variants/recipes/recipes.h"

enum { LONGEST_LINE = 8, WALKS_PER_CELL = 3, WAYS = 8 };

struct line {
    int cells[LONGEST_LINE], length;
    int score;
};

struct line_style {
    const char *type;
    int shortest, longest;
    int percent_covered;
    bool is_arrow; /* Its digits add up to its first. If not, they rise. */
};

/* The eight directions, clockwise. The even ones run along a row or a column. */
static const struct offset ways[WAYS] = {{-1, 0}, {-1, 1}, {0, 1},  {1, 1},
                                         {1, 0},  {1, -1}, {0, -1}, {-1, -1}};

/* Returns the digit in the arrow's circle, less the sum of its shaft so far. */
static slot_value shortfall(const slot_value *digits, const struct line *line)
{
    slot_value lacking = digits[line->cells[0]];
    for (int i = 1; i < line->length; i++)
        lacking -= digits[line->cells[i]];
    return lacking;
}

static bool may_take(const struct line_style *style, const slot_value *digits,
                     const struct line *line, int cell)
{
    return style->is_arrow ? digits[cell] <= shortfall(digits, line)
                           : digits[cell] > digits[line->cells[line->length - 1]];
}

/* A slanting step must not pass between two cells of lines, which it might cross. */
static bool is_open(struct size size, const bool *taken, int cell, struct offset step)
{
    int next = grid_move(size, cell, step);
    if (next == NOWHERE || taken[next])
        return false;
    return !step.down || !step.right || !taken[cell + step.right] || !taken[next - step.right];
}

static bool is_beside_line(struct size size, const bool *taken, int cell)
{
    for (enum direction way = NORTH; way <= WEST; way++)
        if (grid_step(size, cell, way) != NOWHERE && taken[grid_step(size, cell, way)])
            return true;
    return false;
}

/* Makes one random line from the cell. Each step turns by at most a right angle. `taken` is left as
 * it was. */
static struct line walk(struct attempt *attempt, const struct line_style *style, bool *taken,
                        int cell)
{
    enum { LENGTH_WORTH = 4, STEP_TRIES = 6 };
    struct size size = attempt->puzzle->size;
    struct line line = {{cell}, 1, 0};
    taken[cell] = true;
    int heading = random_below(&attempt->random, WAYS);
    for (int tries = 0; tries < STEP_TRIES && line.length < style->longest; tries++) {
        int turn = random_below(&attempt->random, 5) - 2, way = (heading + turn + WAYS) % WAYS;
        int next = grid_move(size, cell, ways[way]);
        if (!is_open(size, taken, cell, ways[way]) ||
            !may_take(style, attempt->solution, &line, next))
            continue;
        line.score += LENGTH_WORTH - (way % 2) - (line.length > 1 && turn != 0) -
                      (line.length > 1 && way % 2 && abs(turn) == 2);
        taken[cell = line.cells[line.length++] = next] = true;
        heading = way;
        tries = 0;
    }
    for (int i = 0; i < line.length; i++)
        taken[line.cells[i]] = false;
    for (int i = 0; i < line.length; i++)
        line.score -= is_beside_line(size, taken, line.cells[i]);
    return line;
}

static struct line best_line(struct attempt *attempt, const struct line_style *style, bool *taken)
{
    struct line best = {.length = 0};
    int cells = puzzle_cells(attempt->puzzle);
    for (int i = 0; i < WALKS_PER_CELL * cells; i++) {
        int cell = random_below(&attempt->random, cells);
        struct line line = taken[cell] ? best : walk(attempt, style, taken, cell);
        if (line.length >= style->shortest && line.score > best.score &&
            (!style->is_arrow || shortfall(attempt->solution, &line) == 0))
            best = line;
    }
    return best;
}

static void start(struct attempt *attempt, const struct line_style *style)
{
    int cells = puzzle_cells(attempt->puzzle), covered = 0;
    bool *taken = NEW(bool, cells);
    while (covered == 0) {
        attempt_start_plain(attempt);
        for (struct line line; 100 * covered < style->percent_covered * cells &&
                               (line = best_line(attempt, style, taken)).length > 0;
             covered += line.length) {
            attempt_add(attempt, style->type, NO_NUMBER, line.cells, line.length);
            for (int i = 0; i < line.length; i++)
                taken[line.cells[i]] = true;
        }
    }
    free(taken);
}

void thermo_start(struct attempt *attempt)
{
    start(attempt, &(struct line_style){"thermo", 3, 7, 55, .is_arrow = false});
}

/* An expert puzzle gets fewer arrows. With many, a puzzle that defeats the hard techniques can
 * seldom be finished by a chain, as that grade requires. */
void arrow_start(struct attempt *attempt)
{
    int percent_covered = attempt->grade == GRADE_EXPERT ? 33 : 50;
    start(attempt, &(struct line_style){"arrow", 3, 5, percent_covered, .is_arrow = true});
}
