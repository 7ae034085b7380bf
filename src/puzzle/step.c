#include "puzzle/step.h"

#include "puzzle/kind.h"

int fact_compare(const void *left, const void *right)
{
    const struct fact *one = left, *other = right;
    if (one->slot != other->slot)
        return one->slot - other->slot;
    if (one->denied != other->denied)
        return one->denied - other->denied;
    return (one->value > other->value) - (one->value < other->value);
}

bool fact_is_move(const struct puzzle *puzzle, struct fact fact)
{
    return !fact.denied && fact.value != kind_resting_value(puzzle->kind);
}

bool step_has_trial(const struct step *step)
{
    for (int i = 0; i < step->inferences.count; i++)
        if (step->inferences.items[i].depth > 0)
            return true;
    return false;
}

static void argument_free(struct argument *argument)
{
    free(argument->text);
    LIST_FREE(argument->facts);
    LIST_FREE(argument->grounds);
    LIST_FREE(argument->cells);
    LIST_FREE(argument->annotations);
}

void inference_free(struct inference *inference)
{
    free(inference->brief);
    argument_free(&inference->argument);
}

void step_free(struct step *step)
{
    for (int i = 0; i < step->inferences.count; i++)
        inference_free(&step->inferences.items[i]);
    LIST_FREE(step->inferences);
    argument_free(&step->argument);
    LIST_FREE(step->area);
    LIST_FREE(step->notes);
    free(step->where);
    *step = (struct step){0};
}

void steps_free(step_list *steps)
{
    for (int i = 0; i < steps->count; i++)
        step_free(&steps->items[i]);
    LIST_FREE(*steps);
}

int steps_hardest(const step_list *steps)
{
    int hardest = steps->count > 0 ? 0 : NOWHERE;
    for (int i = 1; i < steps->count; i++) {
        const struct step *step = &steps->items[i], *rival = &steps->items[hardest];
        if (step->grade != rival->grade ? step->grade > rival->grade : step->rating > rival->rating)
            hardest = i;
    }
    return hardest;
}
