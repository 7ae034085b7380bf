/* What the generator is asked for, and whether it can be made. */
#include "solver/generate.h"

#include <string.h>

#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "solver/reasoner.h"

struct generator_parameters parameters_usual(const struct kind *kind, struct size size,
                                             enum grade grade, uint64_t seed)
{
    enum symmetry symmetry = kind->recipe ? kind->recipe->usual_symmetry : SYMMETRY_NONE;
    return (struct generator_parameters){kind, size, grade, symmetry, .seed = seed};
}

struct generator_parameters parameters_for_variant(const struct named_variant *variant,
                                                   struct size size, enum grade grade,
                                                   uint64_t seed)
{
    return (struct generator_parameters){
        variant->kind, size, grade, variant->recipe.usual_symmetry, seed, .variant = variant};
}

bool parameters_named(const char *name, struct generator_parameters *parameters)
{
    const struct kind *kind = kind_named(name);
    const struct named_variant *variant = variant_named(name);
    if (kind)
        *parameters = parameters_usual(kind, (struct size){kind->usual_side, kind->usual_side},
                                       GRADE_MEDIUM, 0);
    else if (variant)
        *parameters = parameters_for_variant(
            variant, (struct size){variant->usual_side, variant->usual_side}, GRADE_MEDIUM, 0);
    return kind || variant;
}

struct generator_parameters parameters_like(const struct puzzle *puzzle, enum grade grade,
                                            uint64_t seed)
{
    const struct named_variant *variant = variant_of(puzzle);
    return variant ? parameters_for_variant(variant, puzzle->size, grade, seed)
                   : parameters_usual(puzzle->kind, puzzle->size, grade, seed);
}

struct generator_parameters parameters_for_pattern(const struct pattern *pattern, enum grade grade,
                                                   uint64_t seed)
{
    return (struct generator_parameters){pattern->draft->kind, pattern->draft->size, grade,
                                         .seed = seed, .pattern = pattern};
}

const char *parameters_name(const struct generator_parameters *parameters)
{
    return parameters->variant ? parameters->variant->name : parameters->kind->name;
}

const char *parameters_label(const struct generator_parameters *parameters)
{
    return parameters->variant ? parameters->variant->label : parameters->kind->label;
}

const struct recipe *parameters_recipe(const struct generator_parameters *parameters)
{
    return parameters->variant ? &parameters->variant->recipe : parameters->kind->recipe;
}

const struct ladder *parameters_ladder(const struct generator_parameters *parameters)
{
    if (parameters->variant)
        return parameters->kind->variant_ladder;
    return parameters->pattern ? puzzle_ladder(parameters->pattern->draft)
                               : parameters->kind->ladder;
}

struct puzzle *parameters_board(const struct generator_parameters *parameters, struct error *error)
{
    const struct named_variant *variant = parameters->variant;
    struct size size = parameters->size;
    if (variant) {
        int smallest = MAX(variant->recipe.reaches->size.rows, variant->kind->smallest_side);
        if (size.rows != size.columns || size.rows < smallest ||
            size.rows > variant->largest_side) {
            fail(error, "%s is made on square boards from %dx%d to %dx%d, not %dx%d", variant->name,
                 smallest, smallest, variant->largest_side, variant->largest_side, size.rows,
                 size.columns);
            return NULL;
        }
    }
    if (variant && variant->has_regions) {
        int *rows = NEW(int, grid_cells(size));
        for (int cell = 0; cell < grid_cells(size); cell++)
            rows[cell] = grid_row(size, cell);
        struct puzzle *board = puzzle_new_jigsaw(variant->kind, size, rows, error);
        free(rows);
        return board;
    }
    if (!parameters->pattern)
        return puzzle_new(parameters->kind, size, error);
    struct puzzle *board = puzzle_copy(parameters->pattern->draft);
    free(board->intended);
    board->intended = NULL;
    for (int i = 0; i < parameters->pattern->marked.count; i++)
        board->clues[parameters->pattern->marked.items[i]] = NO_CLUE;
    return board;
}

static bool check_size(const struct generator_parameters *parameters, struct error *error)
{
    const struct recipe *recipe = parameters_recipe(parameters);
    struct puzzle *blank = parameters_board(parameters, error);
    bool exists = blank && puzzle_settle(blank, &(int){0}, error);
    puzzle_free(blank);
    return exists && (!recipe->admits || recipe->admits(parameters->size, error));
}

static bool check_grade(const struct generator_parameters *parameters, struct error *error)
{
    const char *name = parameters_name(parameters);
    if (parameters->grade == GRADE_NONE)
        return fail(error, "a %s puzzle needs a grade", name);
    struct size size = parameters->size;
    int shorter = MIN(size.rows, size.columns), longer = MAX(size.rows, size.columns), count = 0;
    const struct reach *reaches = parameters_recipe(parameters)->reaches, *squarest = NULL;
    for (const struct reach *reach = reaches; reach->grade; reach++, count++) {
        if (reach->grade != parameters->grade)
            continue;
        if (reach->size.rows <= shorter && reach->size.columns <= longer)
            return true;
        if (!squarest || reach->size.columns < squarest->size.columns)
            squarest = reach;
    }
    if (squarest)
        return fail(error, "a %dx%d %s is too small to be made %s: try %dx%d or larger", size.rows,
                    size.columns, name, grade_name(parameters->grade), squarest->size.rows,
                    squarest->size.columns);
    struct text grades = {0};
    for (int i = 0; i < count; i++) {
        text_add_separator(&grades, i, count, "or");
        text_add(&grades, grade_name(reaches[i].grade));
    }
    fail(error, "a %s is almost never %s, so none is made: ask for %s", name,
         grade_name(parameters->grade), text_string(&grades));
    text_free(&grades);
    return false;
}

static bool check_technique(const struct generator_parameters *parameters, struct error *error)
{
    const struct technique *technique = parameters->technique;
    if (!technique)
        return true;
    if (!technique->sites && strcmp(technique->id, "what-if") != 0)
        return fail(error, "no puzzle is made to need %s: ask for an extreme one", technique->id);
    for (const struct technique *const *rung = parameters_ladder(parameters)->rungs; *rung; rung++)
        if (technique_same(*rung, technique) && (*rung)->grade == parameters->grade)
            return true;
    return technique->grade == parameters->grade ||
           fail(error, "%s makes a puzzle %s, not %s", technique->id, grade_name(technique->grade),
                grade_name(parameters->grade));
}

/* The size and grade are checked only for a plain draft, since it is not known beforehand which
 * grades a draft with constraints can reach. */
static bool check_pattern(const struct generator_parameters *parameters, struct error *error)
{
    const struct puzzle *draft = parameters->pattern->draft;
    for (int cell = 0; !kind_allows_blanks(draft->kind) && cell < puzzle_cells(draft); cell++)
        if (!pattern_has_clue(parameters->pattern, cell))
            return fail(error, "a %s has a %s in every cell, but the pattern leaves %s empty",
                        draft->kind->name, draft->kind->clue_noun, cell_name(draft, cell).text);
    if (puzzle_is_variant(draft))
        return true;
    return check_size(parameters, error) &&
           (parameters->grade == GRADE_NONE || check_grade(parameters, error));
}

bool parameters_check(const struct generator_parameters *parameters, struct error *error)
{
    if (!parameters->kind->recipe)
        return fail(error, "%s puzzles are not generated", parameters->kind->name);
    if (parameters->pattern)
        return check_technique(parameters, error) && check_pattern(parameters, error);
    if (!check_size(parameters, error))
        return false;
    if (parameters->variant && parameters->variant->recipe.thinning == THINS_NOTHING &&
        parameters->symmetry != SYMMETRY_NONE)
        return fail(error, "%s has no givens, so there is no pattern to make symmetric",
                    parameters->variant->name);
    return symmetry_suits(parameters->symmetry, parameters->kind, parameters->size, error) &&
           check_technique(parameters, error) && check_grade(parameters, error);
}
