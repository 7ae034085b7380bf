/* `convert`: puzzles in another format. */
#include <strings.h>

#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "formats/foreign/xcc.h"
#include "formats/yaml/json.h"
#include "game/storage/save_yaml.h"
#include "puzzle/definition.h"
#include "puzzle/partly_read.h"
#include "views/pages/booklet.h"

struct conversion {
    const struct writer *writer;
    bool with_solution;
    struct booklet sheet;
    bool begun;
};

/* These two formats can be written, but not read back as puzzles. */
static const struct writer svg_writer = {.name = "svg",
                                         .holds_solution = true,
                                         .holds_words = true},
                           xcc_writer = {"xcc", xcc_write, xcc_warns, .holds_variants = true};

/* Whether to copy the file's own solution unchecked: if some rules are unread, except to SVG. */
static bool passes_on_solution(const struct job *job)
{
    const struct conversion *conversion = job->context;
    struct puzzle judged = job_judged_puzzle(job);
    return conversion->writer != &svg_writer && puzzle_may_have_other_rules(&judged) &&
           puzzle_has_stated_solution(&judged);
}

/* Makes a solution the puzzle's intended one, unless the setter's own is already right. */
static enum status solve(struct job *job)
{
    struct puzzle *puzzle = job->puzzle;
    if (passes_on_solution(job) || (puzzle->intended && rules_won(puzzle, puzzle->intended)))
        return STATUS_OK;
    struct verdict verdict = verdict_find(job->solver, puzzle, &job->budget);
    free(puzzle->intended);
    puzzle->intended = verdict.solution_count ? marks_copy(puzzle, verdict.solutions[0]) : NULL;
    enum status status = verdict_qualify_solution(job, &verdict);
    verdict_free(&verdict);
    return status;
}

/* Stores the solution, if unique, where a web player could not check a setter's own rule. */
static void add_only_answer(struct job *job)
{
    struct puzzle *puzzle = job->puzzle;
    if (!puzzle_uses_own_rule(puzzle) || puzzle_has_stated_solution(puzzle) ||
        puzzle_may_have_other_rules(puzzle))
        return;
    struct verdict verdict = verdict_find(job->solver, puzzle, &job->budget);
    if (verdict.uniqueness == VERDICT_UNIQUE) {
        free(puzzle->intended);
        puzzle->intended = marks_copy(puzzle, verdict.solutions[0]);
    }
    verdict_free(&verdict);
}

static bool render(struct conversion *conversion, struct job *job, struct error *error)
{
    struct puzzle *puzzle = job->puzzle;
    struct text *out = &job->out;
    struct puzzle judged = job_judged_puzzle(job), as_read = puzzle_as_read(puzzle);
    if (!conversion->writer->holds_words &&
        !solver_finds_partly_read(job->solver, &judged, &job->budget))
        puzzle = &as_read;
    if (job->game) {
        game_pause(job->game, true);
        struct game game = *job->game;
        game.puzzle = puzzle;
        return position_text_write(conversion->writer, &game, out, error);
    }
    if (conversion->writer != &svg_writer)
        return writer_write(conversion->writer, puzzle, out, error);
    return booklet_add(&conversion->sheet, (struct booklet_entry){.puzzle = puzzle_copy(puzzle)},
                       error);
}

/* Draws the sheet as SVG, and empties it. On failure, as many puzzles as fit have been drawn. */
static bool finish_sheet(struct booklet *sheet, const struct budget *budget, struct text *out,
                         struct error *error)
{
    if (sheet->entries.count == 0)
        return true;
    struct print_report report = {0};
    struct error cause = {0};
    struct print_file *file = svg_open(booklet_title(sheet), ON_PAPER);
    bool whole = booklet_plot(sheet, file, budget, &report, &cause);
    file->close(file, out, error);
    booklet_free(sheet);
    *sheet = (struct booklet){.design = sheet->design};
    return whole || fail(error, "puzzle %d is left out, with any that follow: %s",
                         report.puzzles + 1, cause.cause);
}

static enum status leave_the_rest(struct job *job, const char *cause)
{
    job->ends_batch = true;
    return job_say(job, STATUS_ERROR, "left out, with any that follow: %s", cause);
}

static enum status convert(struct job *job)
{
    struct conversion *conversion = job->context;
    if (conversion->writer == &xcc_writer && conversion->begun && !job->call->json)
        return leave_the_rest(job, "an xcc file holds one puzzle");
    if (conversion->with_solution && !passes_on_solution(job) && job_refuses_partly_read(job))
        return STATUS_UNKNOWN;
    enum status status = conversion->with_solution ? solve(job) : STATUS_OK;
    if (conversion->writer->is_played_on_web)
        add_only_answer(job);
    struct error error = {0};
    if (!render(conversion, job, &error))
        return conversion->writer == &svg_writer ? leave_the_rest(job, error.cause)
                                                 : job_say(job, STATUS_ERROR, "%s", error.cause);
    if (conversion->writer->warns && conversion->writer->warns(job->puzzle, &error))
        job_say(job, status, "warning: %s", error.cause);
    if (job->call->json) { /* With --json, each puzzle's line holds its whole converted file. */
        finish_sheet(&conversion->sheet, NULL, &job->out, &job->place);
        char *converted = text_release(&job->out);
        json_begin(&job->out, job->puzzle);
        if (job->puzzle->intended && (conversion->with_solution || !job->call->options.to))
            json_grid(&job->out, "solution", job->puzzle, job->puzzle->intended);
        if (job->game)
            json_grid(&job->out, "position", job->puzzle, game_position(job->game)->marks);
        if (job->call->options.to)
            json_text(&job->out, "text", converted);
        json_end(&job->out);
        free(converted);
    }
    conversion->begun = true;
    return status;
}

enum status convert_run(struct call *call)
{
    const char *path = call->options.output, *name = call->options.to;
    const struct print_format *format = path ? print_format_of(path) : NULL;
    if (format && format != &svg_format)
        return call_refuse(call, "convert writes no %s; 'quadrille print' does", format->extension);
    name = name ? name : format ? svg_writer.name : YAML_WRITER->name;
    const struct writer *writer = strcasecmp(name, xcc_writer.name) == 0   ? &xcc_writer
                                  : strcasecmp(name, svg_writer.name) == 0 ? &svg_writer
                                                                           : writer_named(name);
    struct conversion conversion = {writer,
                                    .with_solution = option_given(&call->options, OPTION_SOLUTION)};
    if (!conversion.writer)
        return call_refuse(call, "--to takes %s, not '%s'", option_table[OPTION_TO].help, name);
    if (conversion.with_solution && !conversion.writer->holds_solution)
        return call_refuse(
            call, "--solution goes with --to yaml, fpuzzles, sudokupad or svg, not %s", name);
    conversion.sheet.design = (struct booklet_design){
        papers, .answers = conversion.with_solution ? ANSWERS_IN_PLACE : ANSWERS_NONE};
    bool with_position = option_given(&call->options, OPTION_POSITION);
    if (with_position && conversion.with_solution)
        return call_refuse(call, "give --position or --solution, not both");
    if (with_position && conversion.writer != YAML_WRITER && !conversion.writer->write_marks)
        return call_refuse(call, "--position goes with --to yaml, line or pzprv3, not %s", name);
    struct task task = {.run = convert,
                        .reads_games = with_position,
                        .context = &conversion,
                        .one_at_a_time = true,
                        .writer = with_position ? NULL : writer_named(name)};
    enum status status = batch_run(call, &task);
    struct text sheet = {0};
    struct budget budget = {.cancel = call_budget(call).cancel};
    struct error error = {0};
    if (!finish_sheet(&conversion.sheet, &budget, &sheet, &error) && !call_abandoned(call))
        status = call_report(call, &error);
    if (!call_abandoned(call))
        call_write(call, &sheet);
    text_free(&sheet);
    return status;
}
