#include "kinds/graeco/graeco.h"

#include <inttypes.h>
#include <string.h>

#include "kinds/houses/houses.h"
#include "kinds/numbers/numbers.h"
#include "puzzle/encoding.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"

/* A clue packs both halves into one number, in base PLACE. Each half is stored plus 1, so that
 * UNSET becomes 0. */
enum { PLACE = 1000 };

clue_value graeco_clue(slot_value first, slot_value second)
{
    return first == UNSET && second == UNSET ? NO_CLUE : (first + 1) * PLACE + second + 1;
}

slot_value graeco_half(clue_value clue, int half)
{
    return clue == NO_CLUE ? UNSET : (half == 0 ? clue / PLACE : clue % PLACE) - 1;
}

static bool read_half(const char *word, slot_value *half)
{
    uint64_t number;
    bool is_number = parse_number(word, PLACE - 2, &number);
    *half = is_number ? (slot_value)number : UNSET;
    return is_number || strcmp(word, ".") == 0;
}

static bool read_clue(const char *word, clue_value *clue)
{
    const char *slash = strchr(word, '/');
    slot_value first, second;
    if (!slash || !read_half(word_format("%.*s", (int)(slash - word), word).text, &first) ||
        !read_half(slash + 1, &second))
        return false;
    *clue = graeco_clue(first, second);
    return true;
}

static struct word spell_clue(clue_value clue)
{
    struct word halves[2] = {{"."}, {"."}};
    for (int half = 0; half < 2; half++)
        if (graeco_half(clue, half) != UNSET)
            halves[half] = word_number(graeco_half(clue, half));
    return word_format("%s/%s", halves[0].text, halves[1].text);
}

static bool read_solution(const struct puzzle *puzzle, int cell, const char *word,
                          slot_value *marks)
{
    clue_value pair;
    if (!clue_named(puzzle, word, &pair))
        return false;
    for (int half = 0; half < 2; half++) {
        slot_value digit = graeco_half(pair, half);
        if (digit == 0 || digit > puzzle->size.rows)
            return false;
        marks[2 * cell + half] = digit;
    }
    return true;
}

static struct word spell_solution(const struct puzzle *puzzle, int cell, const slot_value *marks)
{
    return clue_name(puzzle, graeco_clue(marks[2 * cell], marks[2 * cell + 1]));
}

static const struct notation notation = {
    .clue_help = "a pair such as 2/3, half of one such as 2/. or ./3, or . for a blank",
    .solution_help = "a pair such as 2/3, or . for a blank",
    .read_clue = read_clue,
    .spell_clue = spell_clue,
    .read_solution = read_solution,
    .spell_solution = spell_solution,
};

static slot_value given(const struct puzzle *puzzle, int slot)
{
    return graeco_half(puzzle->clues[slot / 2], slot % 2);
}

static void join_peers(const struct puzzle *puzzle, struct peers *peers)
{
    houses_join(houses_of(puzzle), peers);
}

static void check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults)
{
    houses_check(puzzle, marks, faults);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        slot_value first = marks[2 * cell], second = marks[2 * cell + 1];
        for (int earlier = 0; first != UNSET && second != UNSET && earlier < cell; earlier++) {
            if (marks[2 * earlier] != first || marks[2 * earlier + 1] != second)
                continue;
            faults->at_id[earlier] = true;
            faults_add(faults, "A pair twice", cell, "%s and %s are both %" PRId64 "/%" PRId64 ".",
                       cell_name(puzzle, earlier).text, cell_name(puzzle, cell).text, first,
                       second);
            break;
        }
    }
}

/* Encodes the rows and columns of both halves, then adds an item for each cell and each digit pair.
 * The option that puts a pair in a cell also forces each half of the cell to its digit. */
static void encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    houses_encode(puzzle, encoding, houses_of(puzzle), NULL);
    encoding->impossible = !graeco_has_order(puzzle->size.rows);
    struct dlx *dlx = encoding->dlx;
    int side = puzzle->size.rows, cells = puzzle_cells(puzzle);
    dlx_item first_cell = dlx_add_primary(dlx, cells), first_pair = dlx_add_primary(dlx, cells);
    for (int cell = 0; cell < cells; cell++) {
        for (int pair = 0; pair < cells; pair++) {
            dlx_add_option(dlx, first_cell + cell);
            dlx_use(dlx, first_pair + pair);
            dlx_paint(dlx, encoding->slots[2 * cell].first_choice + pair / side);
            dlx_paint(dlx, encoding->slots[2 * cell + 1].first_choice + pair % side);
        }
    }
}

static void fitting_clues(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues)
{
    /* Clues that give both halves are listed first. Digit 0 stands for a half that is not given. */
    for (slot_value first = puzzle->size.rows; first >= 0; first--)
        for (slot_value second = puzzle->size.rows; second >= !first; second--)
            if (!solution || ((!first || first == solution[2 * cell]) &&
                              (!second || second == solution[2 * cell + 1])))
                LIST_PUSH(*clues, graeco_clue(first ? first : UNSET, second ? second : UNSET));
}

const struct kind graeco_kind = {
    .name = "graeco",
    .label = "Graeco-Latin",
    .clue_noun = "clue",
    .smallest_side = 1,
    .largest_side = GRAECO_LARGEST_SIDE,
    .usual_side = 5,
    .square = true,
    .geometry = &half_geometry,
    .values = VALUES_DIGITS,
    .notation = &notation,
    .settle = houses_settle,
    .given = given,
    .join_peers = join_peers,
    .check = check,
    .encode = encode,
    .guess = graeco_guess,
    .fitting_clues = fitting_clues,
    .number_clue = number_typed_as_given,
    .ladder = &graeco_ladder,
    .recipe = &graeco_recipe,
};
