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

bool puzzle_uses_own_rule(const struct puzzle *puzzle)
{
    for (const struct constraint *use = NULL; (use = constraint_after(puzzle, use));)
        if (use->type->definition)
            return true;
    return false;
}

void puzzle_hold_definitions(const struct puzzle *puzzle, int change)
{
    for (int i = 0; i < puzzle->definitions.count; i++)
        puzzle->kind->definer->hold(puzzle->definitions.items[i], change);
}

void puzzle_define(struct puzzle *puzzle, const struct definition *definition)
{
    for (int i = 0; i < puzzle->constraints.count; i++) {
        struct constraint *use = &puzzle->constraints.items[i];
        const struct definition *old = use->type->definition;
        if (!old || strcasecmp(old->name, definition->name) != 0)
            continue;
        /* Two runs of cells that meet are joined into one only if the rule is drawn as a line. */
        if (old->type->form != definition->type->form)
            constraint_forget_line(use);
        use->type = use->type->every ? definition->everywhere + (use->type - old->everywhere)
                                     : definition->type;
        use->type = puzzle->kind->definer->type_for(puzzle, use);
    }
    int index = index_of(puzzle, definition->name);
    puzzle->kind->definer->hold(definition, 1);
    if (index == NOWHERE) {
        LIST_PUSH(puzzle->definitions, definition);
    } else {
        puzzle->kind->definer->hold(puzzle->definitions.items[index], -1);
        puzzle->definitions.items[index] = definition;
    }
}

const struct definition *puzzle_define_words(struct puzzle *puzzle, struct definition words,
                                             int *offset, struct error *error)
{
    const struct definition *definition = puzzle->kind->definer->define(words, offset, error);
    if (definition) {
        puzzle_define(puzzle, definition);
        puzzle->kind->definer->hold(definition, -1);
    }
    return definition;
}

bool puzzle_undefine(struct puzzle *puzzle, const char *name)
{
    int index = index_of(puzzle, name);
    const struct definition **definitions = puzzle->definitions.items;
    if (index == NOWHERE)
        return false;
    for (int i = 0; i < puzzle->constraints.count; i++)
        if (puzzle->constraints.items[i].type->definition == definitions[index])
            return false;
    puzzle->kind->definer->hold(definitions[index], -1);
    for (puzzle->definitions.count--; index < puzzle->definitions.count; index++)
        definitions[index] = definitions[index + 1];
    return true;
}
