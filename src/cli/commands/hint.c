/* `hint`: the next deduction in a saved game, the next move in a puzzle, or why there is none. */
#include "solver/hint.h"
#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/steps.h"
#include "cli/verdicts.h"
#include "formats/yaml/json.h"
#include "game/play/game.h"
#include "puzzle/names.h"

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

static void add_json(struct job *job, const struct hint *hint)
{
    struct text *out = &job->out;
    json_begin(out, job->puzzle);
    json_string(out, "outcome", outcomes[hint->outcome].name);
    if (hint->outcome == HINT_STEP) {
        step_add_json(job->puzzle, &hint->step, "step", out);
    } else {
        json_string(out, "step", NULL);
        json_string(out, "text", hint->text);
    }
    if (hint->slot != NOWHERE)
        json_string(out, "slot", slot_name(job->puzzle, hint->slot).text);
    json_end(out);
}

static enum status give_hint(struct job *job)
{
    struct reasoner *reasoner = reasoner_new();
    enum hint_reach reach = job->game ? HINT_ONE_DEDUCTION : HINT_TO_A_MOVE;
    struct position position =
        job->game ? position_copy(game_position(job->game)) : position_new(job->puzzle);
    struct puzzle judged = job_judged_puzzle(job);
    struct hint hint =
        hint_find_reaching(reasoner, job->solver, &judged, &position, reach, &job->budget);
    enum status status = outcomes[hint.outcome].status;
    if (job->call->json) {
        add_json(job, &hint);
    } else {
        if (!job->alone)
            job_add_label(job);
        if (hint.outcome == HINT_STEP)
            step_add_words(job, &hint.step, 0);
        else
            job_add_prose(job, 0, "%s", hint.text);
    }
    hint_free(&hint);
    position_free(&position);
    reasoner_free(reasoner);
    return status;
}

enum status hint_run(struct call *call)
{
    struct task task = {.run = give_hint, .reads_games = true, .looks_ahead = !call->json};
    return batch_run(call, &task).status;
}
