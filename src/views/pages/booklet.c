#include "views/pages/booklet.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/text/input.h"
#include "puzzle/kind.h"
#include "puzzle/rules.h"
#include "views/pages/rules.h"
#include "views/variants/wording.h"

const struct paper papers[PAPERS] = {
    {"A4", {2100, 2970}, 150, 4},
    {"A5", {1480, 2100}, 120, 2},
    {"Letter", {2159, 2794}, 150, 4},
};

const struct paper *paper_named(const char *name)
{
    for (const struct paper *paper = papers; paper < papers + PAPERS; paper++)
        if (strcasecmp(name, paper->name) == 0)
            return paper;
    return NULL;
}

struct booklet_entry booklet_entry_new(const struct puzzle *puzzle, const struct verdict *verdict,
                                       const struct budget *budget, struct error *warning)
{
    static const char *const faults[] = {
        [VERDICT_UNKNOWN] = "time ran out, so it may not be unique",
        [VERDICT_NONE] = "it has no solution",
        [VERDICT_MULTIPLE] = "it is not unique: it has multiple solutions",
    };
    struct booklet_entry entry = {puzzle_copy(puzzle), verdict->uniqueness};
    bool withheld = verdict_is_withheld(verdict);
    if (withheld || !puzzle->intended || !rules_won(puzzle, puzzle->intended)) {
        free(entry.puzzle->intended);
        entry.puzzle->intended = marks_copy(puzzle, verdict->solutions[0]);
    }
    if (withheld)
        fail(warning, "it is only partly read, so it is not checked and gets no answer");
    else if (verdict->uniqueness != VERDICT_UNIQUE)
        fail(warning, "%s", faults[verdict->uniqueness]);
    else if (puzzle->intended && !marks_agree(puzzle, puzzle->intended, verdict->solutions[0]))
        fail(warning, "its one solution is not the intended one");
    if (verdict->uniqueness != VERDICT_UNIQUE)
        return entry;
    struct reasoner *reasoner = reasoner_new();
    enum grade grade = reasoner_grade(reasoner, entry.puzzle, entry.puzzle->intended, budget);
    reasoner_free(reasoner);
    if (puzzle->grade == GRADE_NONE)
        entry.puzzle->grade = grade;
    else if (grade != GRADE_NONE && grade != puzzle->grade)
        fail(warning, "its stated grade is %s, but it measures %s", grade_name(puzzle->grade),
             grade_name(grade));
    return entry;
}

bool booklet_add(struct booklet *booklet, struct booklet_entry entry, struct error *error)
{
    int cells = booklet->cells + puzzle_cells(entry.puzzle);
    bool is_full = booklet->entries.count == PACK_LIMIT || cells > PACK_CELL_LIMIT;
    if (is_full)
        fail(error, "at most %d puzzles and %d cells are printed at once", PACK_LIMIT,
             PACK_CELL_LIMIT);
    if (is_full || !printed_rules_check(entry.puzzle, error)) {
        puzzle_free(entry.puzzle);
        return false;
    }
    booklet->cells = cells;
    LIST_PUSH(booklet->entries, entry);
    return true;
}

void booklet_free(struct booklet *booklet)
{
    for (int i = 0; i < booklet->entries.count; i++)
        puzzle_free(booklet->entries.items[i].puzzle);
    LIST_FREE(booklet->entries);
    free(booklet->name);
    free(booklet->note);
}

const char *booklet_title(const struct booklet *booklet)
{
    const struct puzzle *first = booklet->entries.items[0].puzzle;
    if (booklet->name)
        return booklet->name;
    if (booklet->entries.count > 1)
        return "Puzzles";
    return first->title ? first->title : first->kind->label;
}

/* Closes the file, and writes it to the path if `plotted` says that drawing succeeded. */
static bool save_file(struct print_file *file, bool plotted, const char *path,
                      struct print_report *report, struct error *error)
{
    struct text bytes = {0};
    if (file->lacks_letters)
        fail(&report->warning, "no installed font has some of the letters, which print as boxes");
    bool saved = file->close(file, &bytes, plotted ? error : &(struct error){0}) && plotted &&
                 file_replace(path, &bytes, error);
    report->files += saved;
    text_free(&bytes);
    return saved;
}

static char *picture_path(const char *path, int index, int count, bool answer)
{
    const char *extension = strrchr(path, '.');
    int digits = (int)strlen(word_number(count).text);
    return string_format("%.*s%s%s%s", (int)(extension - path), path,
                         count > 1 ? word_format("-%0*d", digits, index + 1).text : "",
                         answer ? "-answer" : "", extension);
}

bool booklet_would_replace(const char *path, int count, bool answers)
{
    if (print_format_of(path)->has_pages)
        return access(path, F_OK) == 0;
    bool found = false;
    for (int i = 0; i < (answers ? 2 : 1) * count && !found; i++) {
        char *own_path = picture_path(path, i % count, count, i >= count);
        found = access(own_path, F_OK) == 0;
        free(own_path);
    }
    return found;
}

bool booklet_save(const struct booklet *booklet, const char *path, const struct budget *budget,
                  struct print_report *report, struct error *error)
{
    const struct print_format *format = print_format_of(path);
    if (!print_format_check(format, error))
        return false;
    if (format->has_pages) {
        struct print_file *file = format->open(booklet_title(booklet));
        return save_file(file, booklet_plot(booklet, file, budget, report, error), path, report,
                         error);
    }
    for (int i = 0; i < booklet->entries.count; i++, report->puzzles++) {
        const struct puzzle *puzzle = booklet->entries.items[i].puzzle;
        if (budget_spent(budget))
            return fail(error, "printing was stopped");
        int pictures = booklet->design.answers && puzzle->intended ? 2 : 1;
        for (int picture = 0; picture < pictures; picture++) {
            struct print_file *file =
                format->open(puzzle->title ? puzzle->title : board_name(puzzle).text);
            char *own_path = picture_path(path, i, booklet->entries.count, picture > 0);
            bool saved = save_file(file, picture_plot(puzzle, picture > 0, file, error), own_path,
                                   report, error);
            free(own_path);
            if (!saved)
                return false;
        }
    }
    return true;
}
