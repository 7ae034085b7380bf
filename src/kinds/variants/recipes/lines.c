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
    bool is_arrow; /* The first digit is the sum of the others. Otherwise the digits rise. */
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

/* Makes one random line from the cell. Each step turns by at most a right angle. `taken` flags the
 * cells of earlier lines, and is left unchanged. */
static struct line walk(struct attempt *attempt, const struct line_style *style, int *taken,
                        int cell)
{
    enum { LENGTH_WORTH = 4, STEP_TRIES = 6 };
    struct size size = attempt->puzzle->size;
    const slot_value *digits = attempt->solution;
    struct line line = {{cell}, 1, 0};
    taken[cell] = true;
    int heading = random_below(&attempt->random, WAYS);
    for (int tries = 0; tries < STEP_TRIES && line.length < style->longest; tries++) {
        int turn = random_below(&attempt->random, 5) - 2, way = (heading + turn + WAYS) % WAYS;
        int next = grid_move(size, cell, ways[way]), across = ways[way].right;
        if (next == NOWHERE || taken[next])
            continue;
        /* A diagonal step must not pass between two used cells, since it might cross a line. */
        if (way % 2 && taken[cell + across] && taken[next - across])
            continue;
        if (style->is_arrow ? digits[next] > shortfall(digits, &line)
                            : digits[next] <= digits[cell])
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
        line.score -= count_sides_on(size, taken, line.cells[i], true) > 0;
    return line;
}

static void start(struct attempt *attempt, const struct line_style *style)
{
    int cells = puzzle_cells(attempt->puzzle), covered = 0, *taken = NEW(int, cells);
    attempt_start_plain(attempt);
    while (100 * covered < style->percent_covered * cells) {
        struct line best = {.length = 0};
        for (int i = 0; i < WALKS_PER_CELL * cells; i++) {
            int cell = random_below(&attempt->random, cells);
            struct line line = taken[cell] ? best : walk(attempt, style, taken, cell);
            if (line.length >= style->shortest && line.score > best.score &&
                (!style->is_arrow || shortfall(attempt->solution, &line) == 0))
                best = line;
        }
        if (best.length > 0)
            attempt_add(attempt, style->type, NO_NUMBER, best.cells, best.length);
        else if (covered > 0)
            break;
        else /* This solution has no room for any line, so another is drawn. */
            attempt_start_plain(attempt);
        for (int i = 0; i < best.length; i++, covered++)
            taken[best.cells[i]] = true;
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
