#include "game/edit/findings.h"

static void forget(struct findings *findings, enum topic topic)
{
    if (findings->answers[topic])
        answer_free(findings->answers[topic]);
    free(findings->answers[topic]);
    findings->answers[topic] = NULL;
}

static void ask(struct findings *findings, struct question question)
{
    forget(findings, question.topic);
    question.puzzle = findings->puzzle;
    worker_ask(findings->worker, question);
}

void findings_stop(struct findings *findings)
{
    worker_cancel_all(findings->worker);
    for (int topic = 0; topic < TOPICS; topic++)
        forget(findings, (enum topic)topic);
    puzzle_free(findings->puzzle);
    findings->puzzle = NULL;
    findings->slot = NOWHERE;
}

void findings_start(struct findings *findings, const struct puzzle *puzzle)
{
    findings_stop(findings);
    findings->puzzle = puzzle_copy(puzzle);
    ask(findings, (struct question){.topic = TOPIC_VERDICT});
}

enum uniqueness findings_verdict(const struct findings *findings)
{
    const struct answer *answer = findings->answers[TOPIC_VERDICT];
    return answer ? answer->verdict.uniqueness : VERDICT_UNKNOWN;
}

static void ask_possible(struct findings *findings)
{
    if (findings->slot != NOWHERE && findings_verdict(findings) == VERDICT_MULTIPLE)
        ask(findings, (struct question){.topic = TOPIC_POSSIBLE, .slot = findings->slot});
}

static void ask_wishes(struct findings *findings)
{
    enum uniqueness verdict = findings_verdict(findings);
    if (verdict != VERDICT_UNIQUE && verdict != VERDICT_MULTIPLE)
        return;
    if (findings->wishes.logic != GRADE_NONE)
        ask(findings,
            (struct question){.topic = TOPIC_LOGIC,
                              .grade = findings->wishes.logic,
                              .marks = findings->answers[TOPIC_VERDICT]->verdict.solutions[0]});
    if (findings->wishes.candidates)
        ask(findings, (struct question){.topic = TOPIC_CANDIDATES});
}

void findings_wish(struct findings *findings, struct wishes wishes)
{
    if (wishes.logic == findings->wishes.logic && wishes.candidates == findings->wishes.candidates)
        return;
    findings->wishes = wishes;
    for (enum topic topic = TOPIC_LOGIC; topic <= TOPIC_CANDIDATES; topic++) {
        worker_cancel(findings->worker, topic);
        forget(findings, topic);
    }
    ask_wishes(findings);
}

/* No clue is suggested on an empty board, or while the pattern still has blank cells. */
static bool wants_suggestion(const struct puzzle *puzzle)
{
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle_in_pattern(puzzle, cell) && puzzle->clues[cell] == NO_CLUE)
            return false;
    return puzzle_clue_count(puzzle) > 0 || puzzle->intended;
}

void findings_accept(struct findings *findings, struct answer *answer)
{
    forget(findings, answer->topic);
    struct answer *kept = findings->answers[answer->topic] = CLONE(answer, 1);
    *answer = (struct answer){0};
    if (kept->topic == TOPIC_SHARED && wants_suggestion(findings->puzzle))
        ask(findings, (struct question){.topic = TOPIC_SUGGESTION, .marks = kept->shared.marks});
    if (kept->topic != TOPIC_VERDICT)
        return;
    const slot_value *solution = kept->verdict.solutions[0];
    ask_wishes(findings);
    ask_possible(findings);
    if (kept->verdict.uniqueness == VERDICT_NONE) {
        ask(findings, (struct question){.topic = TOPIC_CONFLICT});
    } else if (kept->verdict.uniqueness == VERDICT_UNIQUE) {
        ask(findings, (struct question){.topic = TOPIC_REDUNDANT, .marks = solution});
        ask(findings, (struct question){.topic = TOPIC_PATH});
    } else if (kept->verdict.uniqueness == VERDICT_MULTIPLE) {
        ask(findings, (struct question){.topic = TOPIC_SHARED, .marks = solution});
        ask(findings, (struct question){.topic = TOPIC_COUNT});
    }
}

void findings_look_at(struct findings *findings, int slot)
{
    if (slot == findings->slot)
        return;
    findings->slot = slot;
    ask_possible(findings);
}

void findings_pick_solution(struct findings *findings, int index)
{
    ask(findings, (struct question){.topic = TOPIC_SOLUTION, .index = index});
}
