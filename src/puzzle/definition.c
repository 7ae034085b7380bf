#include "puzzle/definition.h"

#include <strings.h>

#include "puzzle/kind.h"

static int index_of(const struct puzzle *puzzle, const char *name)
{
    for (int i = 0; i < puzzle->definitions.count; i++)
        if (strcasecmp(puzzle->definitions.items[i]->name, name) == 0)
            return i;
    return NOWHERE;
}

const struct definition *puzzle_definition(const struct puzzle *puzzle, const char *name)
{
    int index = index_of(puzzle, name);
    return index == NOWHERE ? NULL : puzzle->definitions.items[index];
}

const struct constraint_type *puzzle_type_named(const struct puzzle *puzzle, const char *name)
{
    const struct definition *own = puzzle_definition(puzzle, name);
    return own ? own->type : constraint_type_named(puzzle->kind, name);
}

/* Whether a constraint in force has this definition, or has any if that is NULL. */
static bool uses(const struct puzzle *puzzle, const struct definition *definition)
{
    for (const struct constraint *use = NULL; (use = constraint_after(puzzle, use));)
        if (use->type->definition && (!definition || use->type->definition == definition))
            return true;
    return false;
}

bool puzzle_uses_own_rule(const struct puzzle *puzzle)
{
    return uses(puzzle, NULL);
}

void puzzle_define(struct puzzle *puzzle, const struct definition *definition)
{
    int index = index_of(puzzle, definition->name);
    if (index == NOWHERE)
        LIST_PUSH(puzzle->definitions, definition);
    else
        puzzle->definitions.items[index] = definition;
    for (int i = 0; i < puzzle->constraints.count; i++) {
        struct constraint *use = &puzzle->constraints.items[i];
        const struct definition *old = use->type->definition;
        if (!old || strcasecmp(old->name, definition->name) != 0)
            continue;
        /* Two runs that meet are read as one only if the rule looks like a line. */
        if (old->type->form != definition->type->form)
            constraint_forget_line(use);
        use->type = use->type->every ? definition->everywhere + (use->type - old->everywhere)
                                     : definition->type;
        use->type = puzzle->kind->definer->type_for(puzzle, use);
    }
}

bool puzzle_undefine(struct puzzle *puzzle, const char *name)
{
    const struct definition *definition = puzzle_definition(puzzle, name);
    if (definition && uses(puzzle, definition))
        return false;
    int kept = 0;
    for (int i = 0; i < puzzle->definitions.count; i++)
        if (puzzle->definitions.items[i] != definition)
            puzzle->definitions.items[kept++] = puzzle->definitions.items[i];
    puzzle->definitions.count = kept;
    return true;
}
