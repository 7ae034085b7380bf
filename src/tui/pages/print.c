/* The print screen, which offers a few choices and then waits while the file is written. */
#include "base/file.h"
#include "tui/pages/pages.h"
#include "tui/widgets/list.h"
#include "views/pages/print_job.h"

enum { LINE_PRINT, LINE_GAP, LINE_FILE, LINE_PUZZLES, LINE_ANSWERS, LINE_PAPER, LINE_PER_PAGE };
enum { LINES = LINE_PER_PAGE + 1, NAME_WIDTH = 11 };

#define SECONDS_PER_DRAWING 0.05

static const int per_page_choices[] = {0, 1, 2, 4, 6, 12};

struct print_page {
    struct screen screen;
    struct print_subject subject;
    char *path;
    bool only_chosen, answers;
    int paper, per_page;  /* These index `papers` and `per_page_choices`. */
    struct print_job job; /* The running print job, or else the last one. */
};

static struct print_page *page_of(const struct screen *screen)
{
    return (struct print_page *)screen;
}

/* Whether a print job is running, during which the list of choices is hidden. */
static bool is_printing(const struct screen *screen)
{
    return screen->list.count == 0;
}

static int puzzle_count(const struct print_page *page)
{
    return page->only_chosen ? 1 : page->subject.puzzles.count;
}

static bool is_choice(const struct screen *screen, int line)
{
    const struct print_page *page = page_of(screen);
    if (line == LINE_PAPER || line == LINE_PER_PAGE)
        return print_format_of(page->path)->has_pages;
    return line != LINE_GAP && (line != LINE_PUZZLES || page->subject.puzzles.count > 1);
}

static void draw_line(struct screen *screen, int line, struct sheet *sheet, struct rect rect)
{
    const struct print_page *page = page_of(screen);
    struct word all = word_format("all %d", puzzle_count(page));
    struct word some = word_number(per_page_choices[page->per_page]);
    const char *const words[LINES][2] = {
        [LINE_PRINT] = {"Print", ""},
        [LINE_GAP] = {"", ""},
        [LINE_FILE] = {"File", page->path},
        [LINE_PUZZLES] = {"Puzzles", puzzle_count(page) == 1 ? "this one" : all.text},
        [LINE_ANSWERS] = {"Answers", page->answers ? "yes" : "no"},
        [LINE_PAPER] = {"Paper", papers[page->paper].name},
        [LINE_PER_PAGE] = {"To a page", page->per_page ? some.text : "as many as suit"},
    };
    if (line < LINE_PAPER || is_choice(screen, line))
        list_write_columns(sheet, rect, words[line][0], NAME_WIDTH, words[line][1]);
}

static bool set_path(struct screen *screen, const char *line, struct error *error)
{
    const struct print_format *format = print_format_of(line);
    if (!format)
        return fail(error, "end the name with .pdf, .png or .svg");
    if (!print_format_check(format, error))
        return false;
    free(page_of(screen)->path);
    page_of(screen)->path = path_with_home(line);
    screen->list.selected = LINE_PRINT;
    return true;
}

static void change(struct screen *screen, int way)
{
    struct print_page *page = page_of(screen);
    int line = screen->list.selected;
    page->only_chosen ^= line == LINE_PUZZLES;
    page->answers ^= line == LINE_ANSWERS;
    if (line == LINE_PAPER)
        page->paper = (page->paper + way + PAPERS) % PAPERS;
    if (line == LINE_PER_PAGE)
        page->per_page =
            (page->per_page + way + COUNT_OF(per_page_choices)) % COUNT_OF(per_page_choices);
}

static void start(struct screen *screen, NO_ARGUMENT)
{
    struct print_page *page = page_of(screen);
    const struct pack *pack = page->subject.pack;
    page->job = (struct print_job){
        .puzzles = page->subject.puzzles.items + (page->only_chosen ? page->subject.chosen : 0),
        .count = puzzle_count(page),
        .name = pack ? pack->name : NULL,
        .note = pack && puzzle_count(page) == pack->puzzles.count ? pack->note : NULL,
        .design = {&papers[page->paper], per_page_choices[page->per_page],
                   page->answers ? ANSWERS_APART : ANSWERS_NONE},
        .path = page->path};
    if (print_job_start(&page->job))
        screen->list.count = 0;
}

static void finish(struct screen *screen, NO_ARGUMENT)
{
    print_job_end(&page_of(screen)->job);
    screen->list.count = LINES;
}

static void open_line(struct screen *screen, int line)
{
    static const struct choice choices[] = {{'n', "no", NULL, 0}, {'y', "yes", start, 0}, {0}};
    struct print_page *page = page_of(screen);
    if (line == LINE_FILE)
        dialog_prompt(screen, ENTER_TEXT, "Print to a .pdf, .png or .svg", page->path, set_path);
    else if (line != LINE_PRINT)
        change(screen, 1);
    else if (booklet_would_replace(page->path, puzzle_count(page), page->answers))
        dialog_ask(screen, choices, "A file of that name is there already. Replace it?");
    else
        start(screen, 0);
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct print_page *page = page_of(screen);
    struct panel *panel = &frame->panel;
    frame_title(frame, "Print");
    if (is_printing(screen)) {
        frame_fill_with_panel(frame);
        panel_text(panel, INK_HEADING, "Printing to %s", page->path);
        panel_gap(panel);
        panel_bar(panel, "Checked", page->job.solved, page->job.count);
        return;
    }
    list_draw(screen, frame);
    panel_text(panel, INK_PLAIN,
               "A .pdf has pages, with the rules. A .png or an .svg is a picture of "
               "each puzzle, for a web page or a chat.");
    panel_gap(panel);
    const struct print_job *job = &page->job;
    const struct print_report *report = &job->report;
    struct text cause = {0};
    if (!job->saved) {
        error_describe(&job->error, &cause);
        panel_text(panel, INK_WARNING, "%s", text_string(&cause));
        text_free(&cause);
        return;
    }
    int count = report->pages ? report->pages : report->files;
    panel_text(panel, INK_GOOD, "Wrote %d %s%s.", count, report->pages ? "page" : "picture",
               plural(count));
    if (job->faulty > 0)
        panel_text(panel, INK_WARNING, "No. %d: %s.", job->first_fault.line,
                   job->first_fault.cause);
    if (job->faulty > 1)
        panel_text(panel, INK_WARNING, "%d more to look at.", job->faulty - 1);
    panel_text(panel, INK_WARNING, "%s", report->warning.cause);
}

static double tend(struct screen *screen)
{
    if (!is_printing(screen))
        return 0;
    if (page_of(screen)->job.done)
        finish(screen, 0);
    return seconds_now() + SECONDS_PER_DRAWING;
}

static void free_page(struct screen *screen)
{
    struct print_page *page = page_of(screen);
    if (is_printing(screen))
        finish(screen, 0);
    LIST_FREE(page->subject.puzzles);
    free(page->path);
}

static bool is_choosing(const struct screen *screen)
{
    return !is_printing(screen);
}

static const struct control controls[] = {
    {"move-left", "h Left", "change", "Change the choice", change, -1, is_choosing},
    {"move-right", "l Right", NULL, NULL, change, 1, is_choosing},
    {"back", "Esc", "stop", "Stop printing", finish, 0, is_printing},
    {0},
};

const struct screen_type print_screen = {.controls = controls,
                                         WITH_LIST(draw_line, open_line, is_choice),
                                         .draw = draw,
                                         .free = free_page,
                                         .tend = tend};

/* Opens the print screen. It suggests a file in the current folder, named after the source file. */
void print_open(struct app *app, struct print_subject subject, const char *source)
{
    bool has_pdf = print_format_check(print_format_of(".pdf"), &(struct error){0});
    char *stem = path_without_ending(source ? path_name(source) : "puzzle");
    struct print_page page = {{&print_screen, .list.count = LINES},
                              subject,
                              .path = string_format("%s%s", stem, has_pdf ? ".pdf" : ".svg")};
    free(stem);
    app_push(app, CLONE(&page, 1));
}
