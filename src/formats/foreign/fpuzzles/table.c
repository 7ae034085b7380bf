#include "formats/foreign/fpuzzles/table.h"

#include <string.h>

#include "formats/foreign/variant.h"
#include "puzzle/definition.h"

bool has_usual_boxes(const struct puzzle *puzzle)
{
    struct puzzle *usual = puzzle_new(puzzle->kind, puzzle->size, &(struct error){0});
    bool same = puzzle->box.rows > 0 && usual && size_equal(puzzle->box, usual->box);
    puzzle_free(usual);
    return same;
}

/* f-puzzles takes its disjoint groups from the usual boxes, whatever the regions are. */
static bool is_on_usual_boxes(const struct puzzle *puzzle, const struct constraint *disjoint)
{
    return (void)disjoint, has_usual_boxes(puzzle);
}

/* Whether the digits split into equal thirds. If not, f-puzzles groups them unlike us. */
static bool has_equal_thirds(const struct puzzle *puzzle, const struct constraint *entropic)
{
    return (void)entropic, puzzle->size.rows % 3 == 0;
}

/* f-puzzles forbids whichever ratios the black dots have, where ours forbids 1:2 alone. */
static bool has_only_doubles(const struct puzzle *puzzle, const struct constraint *nonratio)
{
    (void)nonratio;
    for (const struct constraint *dot = NULL; (dot = constraint_after(puzzle, dot));)
        if (strcmp(dot->type->name, "black") == 0 && constraint_number(puzzle, dot) != 2)
            return false;
    return true;
}

static bool is_long_diagonal(struct size size, const int_list *cells, bool rising)
{
    int_list diagonal = cells_of_diagonal(size, rising);
    bool same = cells->count == diagonal.count;
    for (int i = 0; same && i < diagonal.count; i++)
        same = list_has(cells, diagonal.items[i]);
    LIST_FREE(diagonal);
    return same;
}

static bool falls(const struct puzzle *puzzle, const struct constraint *diagonal)
{
    return is_long_diagonal(puzzle->size, &diagonal->cells, false);
}

static bool rises(const struct puzzle *puzzle, const struct constraint *diagonal)
{
    return is_long_diagonal(puzzle->size, &diagonal->cells, true);
}

/* A cell of f-puzzles has room for a given digit or for one list of digits. */
static bool has_cell_to_itself(const struct puzzle *puzzle, const struct constraint *only)
{
    int cell = only->cells.items[0];
    for (const struct constraint *each = NULL; (each = constraint_after(puzzle, each)) != only;)
        if (each->type == only->type && each->cells.items[0] == cell)
            return false;
    return puzzle->clues[cell] == NO_CLUE;
}

static bool is_german(const struct puzzle *puzzle, const struct constraint *whisper)
{
    return constraint_number(puzzle, whisper) == (puzzle->size.rows + 1) / 2;
}

static bool is_dutch(const struct puzzle *puzzle, const struct constraint *whisper)
{
    return constraint_number(puzzle, whisper) == (puzzle->size.rows + 1) / 2 - 1;
}

#define BLACK "#000000"
#define ORANGE "#FF9A00"
#define PEACH "#FFCCAA"

// clang-format off
const struct fpuzzles_row fpuzzles_rows[] = {
    {"anti-knight", "antiknight", .layout = AS_FLAG},
    {"anti-king", "antiking", .layout = AS_FLAG},
    {"disjoint", "disjointgroups", AS_FLAG, .fits = is_on_usual_boxes},
    {"nonconsecutive", "nonconsecutive", .layout = AS_FLAG},
    {"diagonal", "diagonal-", AS_DIAGONAL, .fits = falls},
    {"diagonal", "diagonal+", AS_DIAGONAL, .fits = rises},
    {"nonratio", "negative", AS_LISTED, .sign = "ratio", .fits = has_only_doubles},
    {"non-xv", "negative", AS_LISTED, .sign = "xv"},
    {"only", "givenPencilMarks", AS_MARKS, "Small digits in a cell", {.colour = BLACK},
     .rule = "The cell holds one of them.", .fits = has_cell_to_itself},
    {"odd", "odd", AS_CELL, .looks = "Grey circle"},
    {"even", "even", AS_CELL, .looks = "Grey square"},
    {"max", "maximum", AS_CELL, .looks = "Cell with outward arrows"},
    {"min", "minimum", AS_CELL, .looks = "Cell with inward arrows"},
    {"column-index", "columnindexer", AS_CELLS, "Red outline",
     .picture = {"#C77C7C", .tag = "Column Indexer"}},
    {"row-index", "rowindexer", AS_CELLS, "Green outline",
     .picture = {"#7CC77C", .tag = "Row Indexer"}},
    {"white", "difference", AS_CELLS, .looks = "White dot"},
    {"black", "ratio", AS_CELLS, .looks = "Black dot"},
    {"x", "xv", AS_CELLS, .sign = "X"},
    {"v", "xv", AS_CELLS, .sign = "V"},
    {"cage", "killercage", AS_CELLS, "Plain cage", .zero = ZERO_IS_BLANK,
     .rule = "The digits differ, and add up to its number if it has one."},
    {"extra", "extraregion", .layout = AS_CELLS},
    {"clone", "clone", AS_CELLS, "Clone", .rule = "Cells that are paired below hold the same digit."},
    {"quad", "quadruple", AS_CELLS, .looks = "Circle at a corner"},
    {"little-killer", "littlekillersum", AS_OUTSIDE, "Number outside with an arrow",
     .zero = ZERO_IS_BLANK},
    {"arrow", "arrow", AS_LINES, .fits = constraint_reads_forward},
    {"less", "thermometer", AS_LINES, "Thermometer of two cells", .sign = "<",
     .rule = "The bulb holds the smaller digit."},
    {"thermo", "thermometer", AS_LINES, .looks = "Grey thermometer"},
    {"palindrome", "palindrome", AS_LINES, .looks = "Grey line"},
    {"between", "betweenline", AS_LINES, .looks = "Grey line between circles"},
    {"renban", "renban", AS_LINES, "Pink line", .picture = {"#F067F0", .tag = "Renban"}},
    {"whisper", "whispers", AS_LINES, "Green line", {"#67F067", .tag = "German Whispers"},
     .fits = is_german},
    {"whisper", "whispers", AS_LINES, "Orange line", {ORANGE, .tag = "Dutch Whispers"},
     .fits = is_dutch},
    {"whisper", "whispers", AS_LINES, "Orange line", .picture = {.colour = ORANGE}},
    {"nabner", "nabner", AS_LINES, "Yellow line", .picture = {"#C9C883", .tag = "Nabner"}},
    {"zipper", "zipperline", AS_LINES, "Lavender line", .picture = {"#CDB1EC", .tag = "Zipper Line"}},
    {"region-sum", "regionsumline", AS_LINES, "Blue line",
     .picture = {"#2ECBFF", .tag = "Region Sum Line"}},
    {"entropic", "entropicline", AS_LINES, "Peach line", {PEACH, .tag = "Entropic Line"},
     .fits = has_equal_thirds},
    {"modular", "modularline", AS_LINES, "Teal line", .picture = {"#33BBBB", .tag = "Modular Line"}},
    {"slow-thermo", "slowthermometer", AS_LINES, "Blue thermometer",
     .picture = {"#6495ED", .tag = "Slow Thermometer"}},
    {"double-arrow", "doublearrow", AS_LINES, "Dark pink line between circles",
     .picture = {"#C54B8B", .tag = "Double Arrow"}},
    {"lockout", "lockout", AS_LINES, "Pale blue line between diamonds",
     .picture = {"#AABEEF", .tag = "Lockout Line"}},
    {"sandwich", "sandwichsum", AS_OUTSIDE, "Plain number outside", .zero = ZERO_IS_NUMBER},
    {"x-sum", "xsum", AS_OUTSIDE, "Circled number outside", .picture = {BLACK, "X Sum", "◯"}},
    {"skyscraper", "skyscraper", AS_OUTSIDE, "Boxed number outside",
     .picture = {BLACK, "Skyscraper", "▯"}},
    {0},
};

/* Table rows for constraints that f-puzzles has no key for. Any others are only put in words. */
static const struct fpuzzles_row keyless_rows[] = {
    {"disjoint", .looks = "Counting the cells of each box or region in reading order"},
    {"only", .looks = "List of digits", .rule = "The cell holds one of them."},
    {"diagonal", .looks = "Dark blue line", {.colour = "#3050C0"}},
    {"entropic", .looks = "Peach line", {.colour = PEACH}},
    {"arrow", .looks = "Brown arrow", {.colour = "#B08050"},
     .rule = "The circled digits, in the order listed below, spell the sum of the other digits."},
    {"sum", .looks = "Cage with +", {.colour = BLACK}},
    {"product", .looks = "Cage with ×", {.colour = BLACK}},
    {"difference", .looks = "Cage with −", {.colour = BLACK}},
    {"quotient", .looks = "Cage with ÷", {.colour = BLACK}},
    {0},
};

/* Table rows for setters' own rules, which are told apart in a link by colour. */
static const struct fpuzzles_row own_rows[] = {
    [HUE_NONE] = {.looks = "Black", {.colour = BLACK}},
    [HUE_GREY] = {.looks = "Grey", {.colour = "#A8A8A8"}},
    [HUE_RED] = {.looks = "Red", {.colour = "#F05858"}},
    [HUE_ORANGE] = {.looks = "Orange", {.colour = ORANGE}},
    [HUE_YELLOW] = {.looks = "Yellow", {.colour = "#E8CC30"}},
    [HUE_GREEN] = {.looks = "Green", {.colour = "#48C048"}},
    [HUE_TEAL] = {.looks = "Teal", {.colour = "#33BBBB"}},
    [HUE_BLUE] = {.looks = "Blue", {.colour = "#6495ED"}},
    [HUE_PURPLE] = {.looks = "Purple", {.colour = "#B078E8"}},
    [HUE_PINK] = {.looks = "Pink", {.colour = "#F898D0"}},
};
// clang-format on

static bool serves(const struct fpuzzles_row *row, const struct puzzle *puzzle,
                   const struct constraint *constraint)
{
    bool has_zero = constraint->numbers.count > 0 && constraint->numbers.items[0] == 0;
    const struct definition *own = constraint->type->definition;
    if (own && (puzzle_definition(puzzle, own->name) || constraint->type != own->type ||
                constraint->numbers.count > 0))
        return false;
    return strcmp(row->name, constraint_type_word(constraint->type)) == 0 &&
           (!has_zero || !row->key || row->zero == ZERO_IS_NUMBER) &&
           (!row->fits || row->fits(puzzle, constraint));
}

const struct fpuzzles_row *fpuzzles_row_of(const struct puzzle *puzzle,
                                           const struct constraint *constraint)
{
    const struct fpuzzles_row *row = fpuzzles_rows;
    for (; row->name; row++)
        if (serves(row, puzzle, constraint))
            return row;
    if (constraint->type->definition)
        return &own_rows[constraint->type->look.hue];
    for (row = keyless_rows; row->name && !serves(row, puzzle, constraint);)
        row++;
    return row;
}

const struct sight sights[SIGHTS] = {
    {NULL, {1, 0}}, {NULL, {-1, 0}}, {NULL, {0, 1}},  {NULL, {0, -1}},
    {"DR", {1, 1}}, {"DL", {1, -1}}, {"UR", {-1, 1}}, {"UL", {-1, -1}},
};

const struct sight *sight_of(struct size size, const struct constraint *outside)
{
    int first = outside->cells.items[0],
        second = outside->cells.count > 1 ? outside->cells.items[1] : NOWHERE;
    const struct sight *sight = sights;
    for (; sight < sights + SIGHTS - 1; sight++) {
        struct offset back = {-sight->step.down, -sight->step.right};
        if ((sight->name != NULL) == outside->type->slants &&
            grid_move(size, first, back) == NOWHERE &&
            grid_move(size, first, sight->step) == second)
            break;
    }
    return sight;
}
