#include "cli/steps.h"

#include <string.h>

#include "formats/yaml/json.h"
#include "puzzle/names.h"

static bool is_first_denial(const fact_list *facts, int index)
{
    for (int i = 0; i < index; i++)
        if (facts->items[i].denied && facts->items[i].slot == facts->items[index].slot)
            return false;
    return true;
}

static void add_argument(const struct puzzle *puzzle, const struct argument *argument,
                         struct text *out)
{
    const fact_list *facts = &argument->facts;
    json_string(out, "text", argument->text);
    json_open_object(out, "sets");
    for (int i = 0; i < facts->count; i++)
        if (!facts->items[i].denied)
            json_string(out, slot_name(puzzle, facts->items[i].slot).text,
                        value_name(puzzle, facts->items[i].value).text);
    json_close_object(out);
    json_open_object(out, "removes");
    for (int i = 0; i < facts->count; i++) {
        if (!facts->items[i].denied || !is_first_denial(facts, i))
            continue;
        json_open_list(out, slot_name(puzzle, facts->items[i].slot).text);
        for (int j = i; j < facts->count; j++)
            if (facts->items[j].denied && facts->items[j].slot == facts->items[i].slot)
                json_string(out, NULL, value_name(puzzle, facts->items[j].value).text);
        json_close_list(out);
    }
    json_close_object(out);
}

/* The slots among its grounds, each once. */
static void add_grounds(const struct puzzle *puzzle, const fact_list *grounds, struct text *out)
{
    json_open_list(out, "rests_on");
    for (int i = 0; i < grounds->count; i++)
        if (i == 0 || grounds->items[i - 1].slot != grounds->items[i].slot)
            json_string(out, NULL, slot_name(puzzle, grounds->items[i].slot).text);
    json_close_list(out);
}

void step_add_json(const struct puzzle *puzzle, const struct step *step, const char *key,
                   struct text *out)
{
    json_open_object(out, key);
    json_string(out, "technique", step->technique->id);
    add_argument(puzzle, &step->argument, out);
    json_number(out, "length", (uint64_t)step->length);
    add_grounds(puzzle, &step->argument.grounds, out);
    json_clue_ids(out, "cells", puzzle, &step->argument.cells);
    json_open_list(out, "inferences");
    for (int i = 0; i < step->inferences.count; i++) {
        json_open_object(out, NULL);
        json_number(out, "depth", (uint64_t)step->inferences.items[i].depth);
        json_string(out, "text", step->inferences.items[i].argument.text);
        json_close_object(out);
    }
    json_close_list(out);
    json_close_object(out);
}

void step_add_words(struct job *job, const struct step *step, int indent)
{
    if (step->length == 1) {
        job_add_prose(job, indent, "%s: %s", step->technique->name, step->argument.text);
        return;
    }
    job_add_prose(job, indent, "%s:", step->technique->name);
    for (int i = 0, number = 0; i < step->inferences.count; i++) {
        const struct inference *inference = &step->inferences.items[i];
        int margin = indent + 2 + 2 * inference->depth;
        number = inference->depth > 0 ? number + 1 : 0;
        struct word label = number > 0 ? word_format("(%d) ", number) : (struct word){""};
        text_format(&job->out, "%*s%s", margin, "", label.text);
        job_add_prose(job, margin + (int)strlen(label.text), "%s", inference->argument.text);
    }
}
