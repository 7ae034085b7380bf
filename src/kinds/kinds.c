#include "kinds/kinds.h"

#include <string.h>
#include <strings.h>

#include "kinds/graeco/graeco.h"
#include "kinds/hitori/hitori.h"
#include "kinds/latin/latin.h"
#include "kinds/masyu/masyu.h"
#include "kinds/mex/mex.h"
#include "kinds/slitherlink/slitherlink.h"
#include "kinds/sudoku/sudoku.h"
#include "kinds/variants/recipes/recipes.h"

const struct kind *const kinds[] = {
    &sudoku_kind, &hitori_kind, &masyu_kind, &slitherlink_kind,
    &latin_kind,  &graeco_kind, &mex_kind,   NULL,
};

const struct kind *kind_named(const char *name)
{
    for (int i = 0; kinds[i]; i++)
        if (strcasecmp(name, kinds[i]->name) == 0 || strcasecmp(name, kinds[i]->label) == 0)
            return kinds[i];
    return NULL;
}

void kinds_spell(struct text *out)
{
    for (int i = 0; kinds[i]; i++) {
        text_add_separator(out, i, COUNT_OF(kinds) - 1, "or");
        text_add(out, kinds[i]->name);
    }
}

/* The variants that the generator can make. */

const struct named_variant variant_table[] = {
    {.name = "killer",
     .label = "Killer",
     .kind = &sudoku_kind,
     .summary = "The digits in a cage differ, and add up to its number.",
     .usual_side = 9,
     .largest_side = 12,
     .types = {"cage"},
     .recipe = {.start = cages_start,
                .rework = cages_rework,
                .vary = cages_vary,
                .thinning = THINS_NOTHING,
                .reaches =
                    REACHES(FROM(EASY, 4), FROM(MEDIUM, 6), FROM(HARD, 6), FROM(EXTREME, 8))}},
    {.name = "jigsaw",
     .label = "Jigsaw",
     .kind = &sudoku_kind,
     .summary = "Regions of any shape take the place of the boxes.",
     .usual_side = 9,
     .largest_side = 16,
     .has_regions = true,
     .recipe = {.lay_out = jigsaw_lay_out,
                .usual_symmetry = SYMMETRY_ROTATE,
                .clue_percent = {[GRADE_EASY] = 40, 34, 30, 30, 30},
                .reaches = REACHES(FROM(EASY, 4), FROM(MEDIUM, 5), FROM(HARD, 5), FROM(EXPERT, 6),
                                   FROM(EXTREME, 6))}},
    {.name = "diagonal",
     .label = "Diagonal",
     .kind = &sudoku_kind,
     .summary = "Both long diagonals hold each digit once, too.",
     .usual_side = 9,
     .largest_side = 16,
     .types = {"diagonal"},
     .recipe = {.lay_out = diagonal_lay_out,
                .usual_symmetry = SYMMETRY_ROTATE,
                .clue_percent = {[GRADE_EASY] = 37, 32, 29, 29, 29},
                .reaches = REACHES(FROM(EASY, 4), FROM(MEDIUM, 6), FROM(HARD, 6), FROM(EXPERT, 6),
                                   FROM(EXTREME, 6))}},
    {.name = "thermo",
     .label = "Thermo",
     .kind = &sudoku_kind,
     .summary = "Digits rise along a thermometer, from its bulb.",
     .usual_side = 9,
     .largest_side = 16,
     .types = {"thermo"},
     .recipe = {.start = thermo_start,
                .clue_percent = {[GRADE_EASY] = 20, 12, 8, 8, 8},
                .reaches = REACHES(FROM(EASY, 4), FROM(MEDIUM, 6), FROM(HARD, 6), FROM(EXPERT, 6),
                                   FROM(EXTREME, 8))}},
    {.name = "arrow",
     .label = "Arrow",
     .kind = &sudoku_kind,
     .summary = "The digits along an arrow add up to the one in its circle.",
     .usual_side = 9,
     .largest_side = 12,
     .types = {"arrow"},
     .recipe = {.start = arrow_start,
                .clue_percent = {[GRADE_EASY] = 22, 14, 10, 10, 10},
                .reaches = REACHES(FROM(EASY, 4), FROM(MEDIUM, 4), FROM(HARD, 6), FROM(EXPERT, 6),
                                   FROM(EXTREME, 6))}},
    {.name = "kropki",
     .label = "Kropki",
     .kind = &sudoku_kind,
     .summary = "A hollow dot joins digits that differ by 1, and a filled one a digit and its "
                "double. Every such pair has a dot.",
     .usual_side = 9,
     .largest_side = 10,
     .types = {"white", "black", "nonconsecutive", "nonratio"},
     .recipe = {.start = kropki_start,
                .thinning = THINS_NOTHING,
                .reaches = REACHES(FROM(EASY, 4), FROM(MEDIUM, 4), FROM(HARD, 6))}},
    {.name = "futoshiki",
     .label = "Futoshiki",
     .kind = &latin_kind,
     .summary = "A sign between two cells points at the smaller digit.",
     .usual_side = 6,
     .largest_side = 12,
     .types = {"less"},
     .recipe = {.start = futoshiki_start,
                .thinning = THINS_CELLS_AND_CONSTRAINTS,
                .clue_percent = {[GRADE_EASY] = 55, 48, 45, 45, 45},
                .reaches = REACHES(FROM(EASY, 3), FROM(MEDIUM, 4), FROM(HARD, 4), FROM(EXPERT, 5),
                                   FROM(EXTREME, 5))}},
    {.name = "kenken",
     .label = "KenKen",
     .kind = &latin_kind,
     .summary = "The digits in a cage make its number, by its sign. They may repeat.",
     .usual_side = 6,
     .largest_side = 9,
     .types = {"sum", "product", "difference", "quotient"},
     .recipe = {.start = cages_start,
                .rework = cages_rework,
                .vary = cages_vary,
                .thinning = THINS_NOTHING,
                .reaches = REACHES(FROM(EASY, 3), FROM(MEDIUM, 3), FROM(HARD, 4), FROM(EXPERT, 5),
                                   FROM(EXTREME, 4))}},
    {.name = "skyscrapers",
     .label = "Skyscrapers",
     .kind = &latin_kind,
     .summary = "Digits are heights. A number outside counts those in sight from there: the taller "
                "hide the shorter.",
     .usual_side = 5,
     .largest_side = 9,
     .types = {"skyscraper"},
     .recipe = {.start = skyscrapers_start,
                .thinning = THINS_CELLS_AND_CONSTRAINTS,
                .clue_percent = {[GRADE_EASY] = 75, 55, 45, 45, 45},
                .reaches = REACHES(FROM(EASY, 3), FROM(MEDIUM, 4), FROM(HARD, 4), FROM(EXPERT, 5),
                                   FROM(EXTREME, 5))}},
    {0},
};

const struct named_variant *variant_named(const char *name)
{
    for (const struct named_variant *variant = variant_table; variant->name; variant++)
        if (strcasecmp(name, variant->name) == 0)
            return variant;
    return NULL;
}

static bool has_type(const struct named_variant *variant, const struct constraint_type *type)
{
    for (const char *const *name = variant->types; *name; name++)
        if (strcmp(*name, type->name) == 0)
            return true;
    return false;
}

const struct named_variant *variant_of(const struct puzzle *puzzle)
{
    for (const struct named_variant *variant = variant_table;
         variant->name && puzzle_is_variant(puzzle); variant++) {
        bool fits =
            variant->kind == puzzle->kind && variant->has_regions == (puzzle->regions != NULL);
        for (clue_id id = puzzle_cells(puzzle); fits && id < puzzle_clue_ids(puzzle); id++)
            fits = !puzzle_constraint(puzzle, id) ||
                   has_type(variant, puzzle_constraint(puzzle, id)->type);
        if (fits)
            return variant;
    }
    return NULL;
}

void variants_spell(struct text *out)
{
    for (int i = 0; variant_table[i].name; i++) {
        text_add_separator(out, i, COUNT_OF(variant_table) - 1, "or");
        text_add(out, variant_table[i].name);
    }
}
