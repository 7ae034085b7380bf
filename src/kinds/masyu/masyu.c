#include "kinds/masyu/masyu.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "puzzle/names.h"
#include "puzzle/rules.h"

/* Masyu's direct check of the rules, followed by its file notation and its editor support. */

static bool has_line(struct size size, const slot_value *marks, int cell, enum direction direction)
{
    return loop_exit(size, marks, cell, direction) == LINE;
}

/* Whether a line leaves the cell that way and goes straight through the next. */
static bool runs_on(struct size size, const slot_value *marks, int cell, enum direction direction)
{
    return has_line(size, marks, cell, direction) &&
           has_line(size, marks, grid_step(size, cell, direction), direction);
}

/* Whether a line leaves the cell that way and turns in the next. */
static bool turns_next(struct size size, const slot_value *marks, int cell,
                       enum direction direction)
{
    int next = grid_step(size, cell, direction);
    enum direction side = direction_clockwise(direction);
    return has_line(size, marks, cell, direction) &&
           (has_line(size, marks, next, side) ||
            has_line(size, marks, next, direction_opposite(side)));
}

bool masyu_satisfies(struct size size, const slot_value *marks, int cell, clue_value pearl)
{
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        bool satisfied = pearl == WHITE_PEARL
                             ? turns_next(size, marks, cell, direction) &&
                                   has_line(size, marks, cell, direction_opposite(direction))
                             : runs_on(size, marks, cell, direction) &&
                                   runs_on(size, marks, cell, direction_clockwise(direction));
        if (satisfied)
            return loop_count_exits(size, marks, cell, LINE) == 2;
    }
    return false;
}

/* Reports the first rule that the lines break at a pearl, if they break any. */
static void check_pearl(const struct puzzle *puzzle, const slot_value *marks, int cell,
                        struct faults *faults)
{
    struct size size = puzzle->size;
    bool white = puzzle->clues[cell] == WHITE_PEARL;
    int before = faults->count;
    if (loop_count_exits(size, marks, cell, CROSS) > 2)
        faults_add(faults, white ? "Hollow ○ is missed" : "Filled ● is missed", cell,
                   "The loop cannot pass over %s.", cell_name(puzzle, cell).text);
    for (enum direction way = NORTH; way <= WEST && faults->count == before; way++) {
        if (!has_line(size, marks, cell, way))
            continue;
        enum direction back = direction_opposite(way);
        slot_value behind = loop_exit(size, marks, cell, back);
        slot_value beyond = loop_exit(size, marks, grid_step(size, cell, way), way);
        if (white && (behind == CROSS || has_line(size, marks, cell, direction_clockwise(way))))
            faults_add(faults, "Hollow ○ goes straight", cell,
                       "The line must go straight through %s.", cell_name(puzzle, cell).text);
        else if (white && beyond == LINE && runs_on(size, marks, cell, back))
            faults_add(faults, "No turn beside hollow ○", cell,
                       "The line must turn just before %s or just after it.",
                       cell_name(puzzle, cell).text);
        else if (!white && behind == LINE)
            faults_add(faults, "Filled ● must turn", cell, "The line must turn on %s.",
                       cell_name(puzzle, cell).text);
        else if (!white && (beyond == CROSS || turns_next(size, marks, cell, way)))
            faults_add(faults, "Short leg on filled ●", cell,
                       "Both lines out of %s must go straight through the next cell.",
                       cell_name(puzzle, cell).text);
    }
}

static void masyu_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults)
{
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (loop_check_point(puzzle, marks, cell, faults) && puzzle->clues[cell] != NO_CLUE)
            check_pearl(puzzle, marks, cell, faults);
    loop_check_whole(puzzle, marks, masyu_noun, faults);
}

static bool read_clue(const char *word, clue_value *clue)
{
    *clue = strcasecmp(word, "w") == 0 ? WHITE_PEARL : BLACK_PEARL;
    return *clue == WHITE_PEARL || strcasecmp(word, "b") == 0;
}

static struct word spell_clue(clue_value clue)
{
    return (struct word){{clue == WHITE_PEARL ? 'w' : 'b'}};
}

/* In a written solution, each cell lists the directions of its lines in this order. */
static const char exit_letters[] = "nsew";
static const enum direction exit_directions[] = {NORTH, SOUTH, EAST, WEST};

static bool read_solution(const struct puzzle *puzzle, int cell, const char *word,
                          slot_value *marks)
{
    slot_value exits[DIRECTIONS] = {CROSS, CROSS, CROSS, CROSS};
    for (const char *letter = strcmp(word, ".") == 0 ? "" : word; *letter; letter++) {
        const char *known = strchr(exit_letters, tolower((unsigned char)*letter));
        if (!known)
            return false;
        exits[exit_directions[known - exit_letters]] = LINE;
    }
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        slot_value before = loop_exit(puzzle->size, marks, cell, direction);
        if (before == UNSET)
            marks[grid_edge(puzzle->size, cell, direction)] = exits[direction];
        else if (before != exits[direction])
            return false;
    }
    return true;
}

static struct word spell_solution(const struct puzzle *puzzle, int cell, const slot_value *marks)
{
    struct word word = {"."};
    for (int i = 0, length = 0; i < DIRECTIONS; i++)
        if (loop_exit(puzzle->size, marks, cell, exit_directions[i]) == LINE)
            word.text[length++] = exit_letters[i];
    return word;
}

static const struct notation notation = {
    .clue_help = "w for a white (hollow) pearl, b for a black (filled) one, or . for none",
    .solution_help = "its exits, such as ns or se, each meeting its neighbour's; or . for none",
    .read_clue = read_clue,
    .spell_clue = spell_clue,
    .read_solution = read_solution,
    .spell_solution = spell_solution,
};

static void fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues)
{
    for (clue_value pearl = WHITE_PEARL; pearl <= BLACK_PEARL; pearl++)
        if (!solution || masyu_satisfies(puzzle->size, solution, cell, pearl))
            LIST_PUSH(*clues, pearl);
}

const char *masyu_noun(clue_value pearl)
{
    return pearl == BLACK_PEARL ? "filled pearl ●" : "hollow pearl ○";
}

static const struct clue_key clue_keys[] = {
    {"black-pearl", "b", "●", "Set a filled pearl ●", "A filled pearl ●", BLACK_PEARL},
    {"white-pearl", "w", "○", "Set a hollow pearl ○", "A hollow pearl ○", WHITE_PEARL},
    {0},
};

const struct kind masyu_kind = {
    .name = "masyu",
    .label = "Masyu",
    .clue_noun = "pearl",
    .smallest_side = 2,
    .largest_side = 128,
    .usual_side = 10,
    .geometry = &edge_geometry,
    .values = VALUES_BINARY,
    .value_names = {[CROSS] = "cross", [LINE] = "line"},
    .notation = &notation,
    .check = masyu_check,
    .encode = masyu_encode,
    .encodes_clues = true,
    .list_bans = masyu_list_bans,
    .fitting_clues = fitting_clues,
    .list_reach = puzzle_list_neighbours,
    .clue_keys = clue_keys,
    .ladder = &masyu_ladder,
    .recipe = &masyu_recipe,
};
