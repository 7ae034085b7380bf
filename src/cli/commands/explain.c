/* The commands that print steps of reasoning: `hint` gives the next one, and `explain` gives every
 * step to the solution, with the grade and the rating. */
#include <string.h>

#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "formats/yaml/json.h"
#include "game/play/game.h"
#include "puzzle/names.h"
#include "solver/hint.h"
#include "solver/solution_path.h"

/* Adds the JSON keys `sets` and `removes`: the values that a step places, and those it excludes. */
static void add_facts(const struct puzzle *puzzle, const fact_list *facts, struct text *out)
{
    json_open_object(out, "sets");
    for (int i = 0; i < facts->count; i++)
        if (!facts->items[i].denied)
            json_text(out, slot_name(puzzle, facts->items[i].slot).text,
                      value_name(puzzle, facts->items[i].value).text);
    json_close_object(out);
    json_open_object(out, "removes");
    for (int i = 0; i < facts->count; i++) {
        bool opens_slot = facts->items[i].denied;
        for (int j = 0; j < i; j++)
            opens_slot &= !facts->items[j].denied || facts->items[j].slot != facts->items[i].slot;
        if (!opens_slot)
            continue;
        json_open_list(out, slot_name(puzzle, facts->items[i].slot).text);
        for (int j = i; j < facts->count; j++)
            if (facts->items[j].denied && facts->items[j].slot == facts->items[i].slot)
                json_text(out, NULL, value_name(puzzle, facts->items[j].value).text);
        json_close_list(out);
    }
    json_close_object(out);
}

static void step_add_json(const struct puzzle *puzzle, const struct step *step, const char *key,
                          struct text *out)
{
    json_open_object(out, key);
    json_text(out, "technique", step->technique->id);
    json_text(out, "text", step->argument.text);
    add_facts(puzzle, &step->argument.facts, out);
    json_number(out, "length", (uint64_t)step->length);
    /* The facts that the step relies on are sorted by cell or edge; each of those is named once. */
    const fact_list *grounds = &step->argument.grounds;
    json_open_list(out, "rests_on");
    for (int i = 0; i < grounds->count; i++)
        if (i == 0 || grounds->items[i - 1].slot != grounds->items[i].slot)
            json_text(out, NULL, slot_name(puzzle, grounds->items[i].slot).text);
    json_close_list(out);
    json_clue_ids(out, "cells", puzzle, &step->argument.cells);
    json_open_list(out, "inferences");
    for (int i = 0; i < step->inferences.count; i++) {
        json_open_object(out, NULL);
        json_number(out, "depth", (uint64_t)step->inferences.items[i].depth);
        json_text(out, "text", step->inferences.items[i].argument.text);
        json_close_object(out);
    }
    json_close_list(out);
    json_close_object(out);
}

/* Adds the technique and its reason or, for a step of several inferences, a line for each. */
static void step_add_words(struct job *job, const struct step *step, int indent)
{
    if (step->length == 1) {
        job_add_prose(job, indent, "%s: %s", step->name.text, step->argument.text);
        return;
    }
    job_add_prose(job, indent, "%s:", step->name.text);
    for (int i = 0, number = 0; i < step->inferences.count; i++) {
        const struct inference *inference = &step->inferences.items[i];
        int margin = indent + 2 + 2 * inference->depth;
        number = inference->depth > 0 ? number + 1 : 0;
        struct word label = number > 0 ? word_format("(%d) ", number) : (struct word){""};
        text_format(&job->out, "%*s%s", margin, "", label.text);
        job_add_prose(job, margin + (int)strlen(label.text), "%s", inference->argument.text);
    }
}

static const struct {
    const char *name;
    enum status status;
} outcomes[] = {
    [HINT_UNKNOWN] = {"unknown", STATUS_UNKNOWN},
    [HINT_STEP] = {"step", STATUS_OK},
    [HINT_MISTAKE] = {"mistake", STATUS_OK},
    [HINT_WRONG_NOTE] = {"wrong-note", STATUS_OK},
    [HINT_NO_SOLUTION] = {"no-solution", STATUS_NEGATIVE},
    [HINT_SOLVED] = {"solved", STATUS_OK},
    [HINT_NOTHING_FORCED] = {"nothing-forced", STATUS_NEGATIVE},
};

static enum status give_hint(struct job *job)
{
    struct reasoner *reasoner = reasoner_new();
    enum hint_reach reach = job->game ? HINT_ONE_DEDUCTION : HINT_TO_A_MOVE;
    struct position position =
        job->game ? position_copy(game_position(job->game)) : position_new(job->puzzle);
    struct puzzle judged = job_judged_puzzle(job);
    struct hint hint = hint_find(reasoner, job->solver, &judged, &position, reach, &job->budget);
    enum status status = outcomes[hint.outcome].status;
    if (!job->call->json && !job->alone)
        job_add_label(job);
    if (job->call->json) {
        json_begin(&job->out, job->puzzle);
        json_text(&job->out, "outcome", outcomes[hint.outcome].name);
        if (hint.outcome == HINT_STEP) {
            step_add_json(job->puzzle, &hint.step, "step", &job->out);
        } else {
            json_text(&job->out, "step", NULL);
            json_text(&job->out, "text", hint.text);
        }
        if (hint.slot != NOWHERE)
            json_text(&job->out, "slot", slot_name(job->puzzle, hint.slot).text);
        json_end(&job->out);
    } else if (hint.outcome == HINT_STEP) {
        step_add_words(job, &hint.step, 0);
    } else {
        job_add_prose(job, 0, "%s", hint.text);
    }
    hint_free(&hint);
    position_free(&position);
    reasoner_free(reasoner);
    return status;
}

enum status hint_run(struct call *call)
{
    return batch_run(call, &(struct task){give_hint, .reads_games = true, .looks_ahead = true});
}

/* `explain`: every step to the solution, a count of the techniques, the grade and the rating. */

static const struct {
    const char *name, *words;
    enum status status;
} ends[] = {
    [PATH_UNKNOWN] = {"unknown", "time ran out", STATUS_UNKNOWN},
    [PATH_SOLVED] = {"solved", "solved", STATUS_OK},
    [PATH_NO_SOLUTION] = {"no-solution", "no solution", STATUS_NEGATIVE},
    [PATH_NOTHING_FORCED] = {"nothing-forced", "several solutions, and nothing more is forced",
                             STATUS_NEGATIVE},
};

static void add_path_json(struct job *job, const struct path *path)
{
    struct text *out = &job->out;
    json_begin(out, job->puzzle);
    json_bool(out, "solved", path->end == PATH_SOLVED);
    json_text(out, "outcome", ends[path->end].name);
    grade_add_json(path->grade, path->rating, out);
    json_open_object(out, "techniques");
    for (int i = 0; i < path->counts.count; i++)
        json_number(out, path->counts.items[i].technique->id,
                    (uint64_t)path->counts.items[i].steps);
    json_close_object(out);
    json_open_list(out, "steps");
    for (int i = 0; i < path->steps.count; i++)
        step_add_json(job->puzzle, &path->steps.items[i], NULL, out);
    json_close_list(out);
    json_end(out);
}

static void add_path_words(struct job *job, const struct path *path)
{
    enum { NUMBER_WIDTH = 4 };
    struct text *out = &job->out;
    text_add(out, job->index > 0 ? "\n" : "");
    for (int i = 0; i < path->steps.count; i++) {
        text_format(out, "%*d. ", NUMBER_WIDTH, i + 1);
        step_add_words(job, &path->steps.items[i], NUMBER_WIDTH + 2);
    }
    text_add(out, path->steps.count > 0 ? "\n" : "");
    for (int i = 0; i < path->counts.count; i++)
        job_add_prose(job, 0, "%*d  %s", NUMBER_WIDTH, path->counts.items[i].steps,
                      path->counts.items[i].technique->name);
    job_add_label(job);
    text_add(out, ends[path->end].words);
    if (path->end != PATH_NO_SOLUTION)
        text_format(out, " %s %d step%s", path->end == PATH_SOLVED ? "in" : "after",
                    path->steps.count, plural(path->steps.count));
    if (path->grade != GRADE_NONE)
        text_format(out, "; grade %s, rating %d.%d", grade_name(path->grade), path->rating / 10,
                    path->rating % 10);
    text_add(out, "\n");
}

static enum status explain(struct job *job)
{
    struct reasoner *reasoner = reasoner_new();
    struct path path = path_find(reasoner, job->solver, job->puzzle, &job->budget);
    enum status status = ends[path.end].status;
    if (job->call->json)
        add_path_json(job, &path);
    else
        add_path_words(job, &path);
    path_free(&path);
    reasoner_free(reasoner);
    return status;
}

enum status explain_run(struct call *call)
{
    struct task task = {
        .run = explain, .needs_all_rules = true, .progress = "{percent}% of the board explained"};
    return batch_run(call, &task);
}
