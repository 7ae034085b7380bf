/* Measures the solver on files of unique puzzles.
 *
 *     solving verdicts FILE...   each as it is, beside CaDiCaL
 *     solving cadical FILE...    CaDiCaL alone, to be timed as a whole process
 *     solving variants FILE...   each as it is, with its solution put to the tests' statements
 *     solving dropped FILE...    the verdict without each of its constraints in turn
 *     solving hard FILE...       a line for each, with two seconds allowed
 *     solving typos FILE...      with one to three clues changed, judged by CaDiCaL
 *     solving editor FILE...     up to 17x17 with one clue changed: the verdict, then the diagnosis
 *     solving repairs FILE...    one puzzle in five, with one or two clues changed
 *
 * It exits with 1 if a judge ever disagrees. */
#include <stdio.h>
#include <string.h>

#include "formats/pack.h"
#include "solver/diagnosis.h"
#include "solver/reasoner.h"
#include "support/drafts.h"
#include "support/oracle.h"
#include "support/statements.h"
#include "support/stopwatch.h"

enum { EDITOR_SIDE = 17, EDITOR_COUNT_CAP = 1000, FEW_CHANGES = 4, BRISK_MILLISECONDS = 50 };

enum { PATIENCE_SECONDS = 2 };

struct run {
    struct solver *solver;
    struct reasoner *reasoner;
    struct random random;
    time_list first, second; /* What they time depends on the mode. */
    int good, wrong;
};

static void compare_verdicts(struct run *run, struct puzzle *puzzle, int index)
{
    (void)index;
    double start = processor_milliseconds();
    struct verdict verdict = verdict_find(run->solver, puzzle, NULL);
    double middle = processor_milliseconds();
    run->wrong += oracle_count(puzzle, NULL, 2, NULL) != verdict.solution_count;
    LIST_PUSH(run->second, processor_milliseconds() - middle);
    LIST_PUSH(run->first, middle - start);
    verdict_free(&verdict);
}

static void ask_cadical(struct run *run, struct puzzle *puzzle, int index)
{
    (void)index;
    double start = processor_milliseconds();
    run->wrong += oracle_count(puzzle, NULL, 2, NULL) != 1;
    LIST_PUSH(run->first, processor_milliseconds() - start);
}

static void report_cadical(struct run *run)
{
    printf("%.0f ms; %d not unique\n", times_total(&run->first), run->wrong);
}

static void time_variant(struct run *run, struct puzzle *puzzle, int index)
{
    (void)index;
    double start = processor_milliseconds();
    struct verdict verdict = verdict_find(run->solver, puzzle, NULL);
    LIST_PUSH(run->first, processor_milliseconds() - start);
    run->good += LIST_LAST(run->first) < BRISK_MILLISECONDS;
    run->wrong +=
        verdict.uniqueness != VERDICT_UNIQUE || !statements_hold(puzzle, verdict.solutions[0]);
    verdict_free(&verdict);
}

static void report_variants(struct run *run)
{
    printf("median %.1f ms, worst %.1f ms; %d under %d ms; %d wrong or not unique\n",
           times_percentile(&run->first, 50), times_percentile(&run->first, 100), run->good,
           BRISK_MILLISECONDS, run->wrong);
}

static void drop_each_constraint(struct run *run, struct puzzle *puzzle, int index)
{
    (void)index;
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        clue_value clue = puzzle->clues[id];
        puzzle->clues[id] = NO_CLUE;
        double start = processor_milliseconds();
        struct verdict verdict = verdict_find(
            run->solver, puzzle, &(struct budget){.deadline = seconds_now() + PATIENCE_SECONDS});
        LIST_PUSH(run->first, processor_milliseconds() - start);
        run->good += LIST_LAST(run->first) < BRISK_MILLISECONDS;
        verdict_free(&verdict);
        puzzle->clues[id] = clue;
    }
}

static void report_dropped(struct run *run)
{
    printf("%.1f%% under %d ms; 95th percentile %.1f ms, worst %.0f ms\n",
           100.0 * run->good / run->first.count, BRISK_MILLISECONDS,
           times_percentile(&run->first, 95), times_percentile(&run->first, 100));
}

/* A line of title, verdict and time for each, to be set beside another solver's. */
static void time_hard_variant(struct run *run, struct puzzle *puzzle, int index)
{
    (void)index;
    double start = processor_milliseconds();
    struct verdict verdict = verdict_find(
        run->solver, puzzle, &(struct budget){.deadline = seconds_now() + PATIENCE_SECONDS});
    LIST_PUSH(run->first, processor_milliseconds() - start);
    printf("%s\t%s\t%.1f\n", puzzle->title ? puzzle->title : "",
           uniqueness_name(verdict.uniqueness), LIST_LAST(run->first));
    run->good += verdict.uniqueness != VERDICT_UNKNOWN;
    for (int i = 0; i < verdict.solution_count; i++)
        run->wrong += !statements_hold(puzzle, verdict.solutions[i]);
    verdict_free(&verdict);
}

static void report_hard(struct run *run)
{
    printf("%d settled in %d s; %d solutions break a rule\n", run->good, PATIENCE_SECONDS,
           run->wrong);
}

static void compare_with_typos(struct run *run, struct puzzle *puzzle, int index)
{
    for (int typos = 1 + index % 3; typos > 0; typos--)
        draft_mistype(puzzle, &run->random);
    compare_verdicts(run, puzzle, index);
}

static void report_verdicts(struct run *run)
{
    double ours = times_total(&run->first), theirs = times_total(&run->second);
    printf("%.0f ms, worst %.1f ms; CaDiCaL %.0f ms, %.1f times as long; %d disagree\n", ours,
           times_percentile(&run->first, 100), theirs, theirs / ours, run->wrong);
}

/* All that the editor asks for after a verdict. */
static void diagnose(struct run *run, const struct puzzle *puzzle, const struct verdict *verdict)
{
    struct clue_set clues = {0};
    if (verdict->uniqueness == VERDICT_NONE) {
        clues = diagnose_conflict(run->solver, puzzle, NULL);
    } else if (verdict->uniqueness == VERDICT_UNIQUE) {
        clues = diagnose_redundant(run->solver, puzzle, verdict->solutions[0], NULL);
        reasoner_grade(run->reasoner, puzzle, verdict->solutions[0], NULL);
    } else {
        struct shared_marks shared = diagnose_shared(run->solver, puzzle, verdict, NULL);
        diagnose_possible(run->solver, puzzle, 0, NULL);
        solutions_count(run->solver, puzzle, EDITOR_COUNT_CAP, NULL);
        diagnose_suggestion(run->solver, puzzle, (struct suggestion_terms){.shared = shared.marks},
                            NULL);
        free(shared.marks);
    }
    LIST_FREE(clues.ids);
}

static void edit(struct run *run, struct puzzle *puzzle, int index)
{
    (void)index;
    if (MAX(puzzle->size.rows, puzzle->size.columns) > EDITOR_SIDE)
        return;
    draft_mistype(puzzle, &run->random);
    double start = processor_milliseconds();
    struct verdict verdict = verdict_find(run->solver, puzzle, NULL);
    LIST_PUSH(run->first, processor_milliseconds() - start);
    diagnose(run, puzzle, &verdict);
    LIST_PUSH(run->second, processor_milliseconds() - start);
    verdict_free(&verdict);
}

static void report_edits(struct run *run)
{
    printf("verdict %.1f ms at the 99th percentile; diagnosis %.0f ms at the 95th, worst %.0f ms\n",
           times_percentile(&run->first, 99), times_percentile(&run->second, 95),
           times_percentile(&run->second, 100));
}

static void repair(struct run *run, struct puzzle *puzzle, int index)
{
    if (index % 5 != 0)
        return;
    for (int typos = 1 + index % 2; typos > 0; typos--)
        draft_mistype(puzzle, &run->random);
    double start = processor_milliseconds();
    struct budget budget = {.deadline = seconds_now() + 10};
    struct repair found = repair_find(run->solver, puzzle, &budget);
    const struct puzzle *mended = found.outcome == OUTCOME_FOUND ? found.puzzle : NULL;
    LIST_PUSH(run->first, processor_milliseconds() - start);
    int changes = 0;
    for (int cell = 0; mended && cell < puzzle_cells(puzzle); cell++)
        changes += puzzle->clues[cell] != mended->clues[cell];
    run->good += mended && changes <= FEW_CHANGES;
    run->wrong += mended && oracle_count(mended, NULL, 2, NULL) != 1;
    puzzle_free(found.puzzle);
}

static void report_repairs(struct run *run)
{
    printf("%d with at most %d changes; median %.1f ms, worst %.0f ms; %d not unique\n", run->good,
           FEW_CHANGES, times_percentile(&run->first, 50), times_percentile(&run->first, 100),
           run->wrong);
}

static const struct mode {
    const char *name;
    void (*measure)(struct run *run, struct puzzle *puzzle, int index);
    void (*report)(struct run *run);
} modes[] = {
    {"verdicts", compare_verdicts, report_verdicts},
    {"cadical", ask_cadical, report_cadical},
    {"variants", time_variant, report_variants},
    {"dropped", drop_each_constraint, report_dropped},
    {"hard", time_hard_variant, report_hard},
    {"typos", compare_with_typos, report_verdicts},
    {"editor", edit, report_edits},
    {"repairs", repair, report_repairs},
};

static bool measure_file(const struct mode *mode, const char *path)
{
    struct error error = {0};
    struct source *source = source_open(path, NULL, &error);
    if (!source) {
        fprintf(stderr, "%s: %s\n", path, error.cause);
        return false;
    }
    struct pack pack = pack_read(source);
    struct run run = {.solver = solver_new(), .reasoner = reasoner_new(), .random = {1}};
    for (int i = 0; i < pack.puzzles.count; i++)
        mode->measure(&run, pack.puzzles.items[i].puzzle, i);
    printf("%s, %d: ", strrchr(path, '/') ? strrchr(path, '/') + 1 : path, run.first.count);
    mode->report(&run);
    LIST_FREE(run.first);
    LIST_FREE(run.second);
    solver_free(run.solver);
    reasoner_free(run.reasoner);
    pack_free(&pack);
    return run.wrong == 0;
}

int main(int count, char **words)
{
    for (const struct mode *mode = modes; count > 2 && mode < modes + COUNT_OF(modes); mode++) {
        if (strcmp(words[1], mode->name) != 0)
            continue;
        bool right = true;
        for (int i = 2; i < count; i++)
            right &= measure_file(mode, words[i]);
        return !right;
    }
    fputs("usage: solving verdicts|cadical|variants|dropped|hard|typos|editor|repairs FILE...\n",
          stderr);
    return 2;
}
