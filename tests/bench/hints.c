/* Measures the hints on files of unique puzzles: how far the ladder reaches, how long its steps
 * are, how many eliminations its paths make, how the grades spread, and how long a player who takes
 * every hint waits for each.
 *
 *     hints [--play N] FILE...
 *
 * Every puzzle is explained. About N of each file, 50 by default, are played by hints, with
 * notes filled in. Times are those of the processor, so that a busy machine changes them little. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "formats/pack.h"
#include "game/play/game.h"
#include "solver/hint.h"
#include "solver/solution_path.h"
#include "solver/verdict.h"

enum { READABLE_LENGTH = 8 };

typedef LIST(double) sample;

struct figures {
    int puzzles, solved, without_search, named_only, misgraded;
    int64_t steps, readable_steps, wrong_steps;
    int grades[GRADE_EXTREME + 1];
    double grading_seconds, explaining_seconds;
    sample waits;
    sample openings, eliminations; /* Steps that mark nothing: before the first mark, and in all. */
    int unfinished_games;
    int hard_hints, readable_hints, longest_hint; /* Hard: above the easy grade. */
};

struct bench {
    struct reasoner *reasoner;
    struct solver *solver;
};

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static bool contradicts(const struct step *step, const slot_value *solution)
{
    for (int i = 0; i < step->argument.facts.count; i++) {
        struct fact fact = step->argument.facts.items[i];
        if ((solution[fact.slot] == fact.value) == fact.denied)
            return true;
    }
    return false;
}

static bool marks_something(const struct step *step)
{
    for (int i = 0; i < step->argument.facts.count; i++)
        if (!step->argument.facts.items[i].denied)
            return true;
    return false;
}

static void count_eliminations(const struct path *path, struct figures *figures)
{
    int opening = 0, all = 0;
    for (int i = 0; i < path->steps.count; i++) {
        all += !marks_something(&path->steps.items[i]);
        opening += all == i + 1;
    }
    LIST_PUSH(figures->openings, opening);
    LIST_PUSH(figures->eliminations, all);
}

static void explain(struct bench bench, const struct puzzle *puzzle, const slot_value *solution,
                    struct figures *figures)
{
    double start = processor_seconds();
    enum grade grade = reasoner_grade(bench.reasoner, puzzle, NULL, NULL);
    double graded = processor_seconds();
    struct path path = path_find(bench.reasoner, bench.solver, puzzle, NULL);
    figures->grading_seconds += graded - start;
    figures->explaining_seconds += processor_seconds() - graded;

    bool searched = false, supposed = false;
    for (int i = 0; i < path.steps.count; i++) {
        const struct step *step = &path.steps.items[i];
        searched |= strcmp(step->technique->id, "search") == 0;
        supposed |= strstr(step->technique->id, "what-if") != NULL;
        figures->readable_steps += step->length <= READABLE_LENGTH;
        figures->wrong_steps += contradicts(step, solution);
    }
    bool solved = path.end == PATH_SOLVED;
    figures->steps += path.steps.count;
    figures->solved += solved;
    figures->without_search += solved && !searched;
    figures->named_only += solved && !searched && !supposed;
    figures->misgraded += grade != path.grade;
    figures->grades[path.grade]++;
    if (puzzle->size.rows >= 9)
        count_eliminations(&path, figures);
    path_free(&path);
}

/* Every inference counts, the supposition and the conclusion too. */
static void count_inferences(const struct step *step, struct figures *figures)
{
    if (step->grade <= GRADE_EASY)
        return;
    figures->hard_hints++;
    figures->readable_hints += step->inferences.count <= READABLE_LENGTH;
    figures->longest_hint = MAX(figures->longest_hint, MAX(step->inferences.count, 1));
}

static void play(struct bench bench, const struct puzzle *puzzle, const slot_value *solution,
                 struct figures *figures)
{
    struct game *game = game_new(puzzle);
    game_set_partly_read(game, false); /* The caller has seen that it is not. */
    game_fill_notes(game);
    for (bool moved = true; moved && !game->won;) {
        double start = processor_seconds();
        struct hint hint = hint_find(bench.reasoner, bench.solver, puzzle, game_position(game),
                                     HINT_ONE_DEDUCTION, NULL);
        LIST_PUSH(figures->waits, processor_seconds() - start);
        figures->wrong_steps += contradicts(&hint.step, solution);
        count_inferences(&hint.step, figures);
        moved = hint.outcome == HINT_STEP && game_apply_step(game, &hint.step);
        hint_free(&hint);
    }
    figures->unfinished_games += !game->won;
    game_free(game);
}

static int compare_figures(const void *left, const void *right)
{
    double one = *(const double *)left, other = *(const double *)right;
    return (one > other) - (one < other);
}

static double percentile(sample *values, int rank)
{
    qsort(values->items, (size_t)values->count, sizeof *values->items, compare_figures);
    return values->items[MIN(values->count * rank / 100, values->count - 1)];
}

static double percent(int64_t part, int64_t whole)
{
    return whole ? 100.0 * (double)part / (double)whole : 0;
}

static void report(const char *path, struct figures *figures)
{
    int puzzles = figures->puzzles, hints = figures->waits.count;
    printf("%s: %d puzzles\n", path, puzzles);
    printf("  solved %.1f%%, without search %.1f%%, by named techniques alone %.1f%%\n",
           percent(figures->solved, puzzles), percent(figures->without_search, puzzles),
           percent(figures->named_only, puzzles));
    printf("  steps of length %d or less %.2f%%\n ", READABLE_LENGTH,
           percent(figures->readable_steps, figures->steps));
    for (enum grade grade = GRADE_EASY; grade <= GRADE_EXTREME; grade++)
        printf(" %s %.1f%%", grade_name(grade), percent(figures->grades[grade], puzzles));
    printf("\n  mean time to grade %.3f ms, to explain %.2f ms\n",
           1e3 * figures->grading_seconds / puzzles, 1e3 * figures->explaining_seconds / puzzles);
    if (figures->openings.count > 0)
        printf("  eliminations, 9x9 and up: %.0f before the first mark (90th percentile), %.0f in "
               "all (median)\n",
               percentile(&figures->openings, 90), percentile(&figures->eliminations, 50));
    if (hints == 0)
        return;
    printf("  %d hints: median %.2f ms, 99th percentile %.2f ms, longest %.0f ms\n", hints,
           1e3 * percentile(&figures->waits, 50), 1e3 * percentile(&figures->waits, 99),
           1e3 * percentile(&figures->waits, 100));
    printf("  %d of them above easy: %.2f%% have %d inferences or fewer, the longest %d\n",
           figures->hard_hints, percent(figures->readable_hints, figures->hard_hints),
           READABLE_LENGTH, figures->longest_hint);
}

static bool measure(struct bench bench, const char *path, int games)
{
    struct error error = {0};
    struct source *source = source_open(path, NULL, &error);
    struct pack pack = source ? pack_read(source) : (struct pack){.first_error = error};
    struct figures figures = {0};
    for (int i = 0; i < pack.puzzles.count; i++) {
        const struct puzzle *puzzle = pack.puzzles.items[i].puzzle;
        struct verdict verdict = verdict_find(bench.solver, puzzle, NULL);
        if (verdict.uniqueness == VERDICT_UNIQUE &&
            !solver_finds_partly_read(bench.solver, puzzle, NULL)) {
            figures.puzzles++;
            explain(bench, puzzle, verdict.solutions[0], &figures);
            if (games > 0 && i % MAX(1, pack.puzzles.count / games) == 0)
                play(bench, puzzle, verdict.solutions[0], &figures);
        }
        verdict_free(&verdict);
    }
    bool right = figures.wrong_steps + figures.misgraded + figures.unfinished_games == 0;
    if (figures.puzzles > 0)
        report(path, &figures);
    else
        fprintf(stderr, "%s: no unique puzzle. %s\n", path, pack.first_error.cause);
    if (!right)
        fprintf(stderr, "%s: %d wrong steps, %d grades that differ, %d games not finished\n", path,
                (int)figures.wrong_steps, figures.misgraded, figures.unfinished_games);
    LIST_FREE(figures.waits);
    LIST_FREE(figures.openings);
    LIST_FREE(figures.eliminations);
    pack_free(&pack);
    return right && figures.puzzles > 0;
}

int main(int count, char **words)
{
    uint64_t games = 50;
    int first = count > 2 && strcmp(words[1], "--play") == 0 ? 3 : 1;
    if (first >= count || (first == 3 && !parse_number(words[2], INT32_MAX, &games))) {
        fputs("usage: hints [--play N] FILE...\n", stderr);
        return 2;
    }
    struct bench bench = {reasoner_new(), solver_new()};
    bool right = true;
    for (int i = first; i < count; i++)
        right &= measure(bench, words[i], (int)games);
    reasoner_free(bench.reasoner);
    solver_free(bench.solver);
    return right ? 0 : 1;
}
