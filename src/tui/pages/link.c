/* The screen that shows a puzzle's link or a game's position, and copies it to the clipboard. */
#include <string.h>

#include "game/storage/save_yaml.h"
#include "tui/pages/pages.h"
#include "views/variants/wording.h"

/* The formats are tried in this order. YAML can hold any puzzle, so one always succeeds. */
static const struct {
    const char *format, *label;
    bool of_position;
    bool checks_by_answer; /* The site needs the answer to check a setter's rule. */
} forms[] = {
    {"puzzlink", "puzz.link", .of_position = false},
    {"sudokupad", "SudokuPad", .checks_by_answer = true},
    {"fpuzzles", "f-puzzles", .checks_by_answer = true},
    {"tatham", "Simon Tatham's game ID", .of_position = false},
    {"line", "One line", .of_position = false},
    {"yaml", "YAML, which Quadrille opens", .of_position = false},
    {"yaml", "YAML, from which Quadrille plays on", .of_position = true},
    {"line", "One line, with your digits as givens", .of_position = true},
    {"pzprv3", "A file for puzz.link", .of_position = true},
};

struct link_page {
    struct screen screen;
    struct puzzle *puzzle;
    const struct game *game; /* Or NULL. */
    bool of_position;
    int form;
    struct text text;
    struct error warning;
};

static struct link_page *page_of(const struct screen *screen)
{
    return (struct link_page *)screen;
}

static bool write_form(struct link_page *page)
{
    const struct writer *writer = writer_named(forms[page->form].format);
    struct error unwanted;
    text_clear(&page->text);
    page->warning = (struct error){0};
    struct puzzle puzzle = *page->puzzle;
    if (page->game && !(forms[page->form].checks_by_answer && puzzle_uses_own_rule(&puzzle)))
        puzzle.intended = NULL;
    if (page->game && page->of_position) {
        struct game game = *page->game;
        game.puzzle = &puzzle;
        return position_text_write(writer, &game, &page->text, &unwanted);
    }
    bool written = writer_write(writer, &puzzle, &page->text, &unwanted);
    if (written && writer->warns)
        writer->warns(&puzzle, &page->warning);
    return written;
}

/* Copies the puzzle in the next format that can hold it. A single line loses its newline, which
 * would submit it wherever it is pasted. */
static void copy_next(struct screen *screen, NO_ARGUMENT)
{
    struct link_page *page = page_of(screen);
    do
        page->form = (page->form + 1) % COUNT_OF(forms);
    while (forms[page->form].of_position != page->of_position || !write_form(page));
    struct text *text = &page->text;
    if (strchr(text->bytes, '\n') == &text->bytes[text->length - 1])
        text->bytes[--text->length] = '\0';
    terminal_copy(text->bytes);
    screen->app->panel.scroll = 0;
}

static void copy_first(struct screen *screen, int of_position)
{
    page_of(screen)->of_position = of_position;
    page_of(screen)->form = -1;
    copy_next(screen, 0);
}

/* Writes the text with no margins, so that selecting it with the mouse picks up no spaces. */
static void write_unbroken(const char *text, struct panel *panel)
{
    struct sheet *sheet = panel->sheet;
    struct rect clip =
        sheet_clip(sheet, (struct rect){0, panel->rect.y, sheet->width, panel->rect.height});
    struct text line = {0};
    while (*text) {
        text_clear(&line);
        text_add_bytes(&line, text, MIN(strcspn(text, "\n"), sheet_fit(sheet, text, sheet->width)));
        sheet_write(sheet, 0, panel_reserve(panel, 1).y, text_string(&line), INK_PLAIN);
        text += line.length + (text[line.length] == '\n');
    }
    text_free(&line);
    sheet_clip(sheet, clip);
}

static void draw(struct screen *screen, struct frame *frame)
{
    const struct link_page *page = page_of(screen);
    struct panel *panel = &frame->panel;
    frame_title(frame, "%s · %s", board_name(page->puzzle).text,
                page->of_position ? "Position" : "Link");
    frame_fill_with_panel(frame);
    panel_text(panel, INK_HEADING, "%s", forms[page->form].label);
    panel_text(panel, INK_FAINT,
               "Copied, if your terminal allows it. If not, hold Shift and select it.");
    panel_text(panel, INK_WARNING, "%s", page->warning.cause);
    panel_gap(panel);
    write_unbroken(text_string(&page->text), panel);
}

/* A web player cannot check a setter's own rule, so the link is copied again with the solution as
 * soon as that is known to be the only one. */
static void ask_verdict(struct screen *screen, bool shown)
{
    const struct puzzle *puzzle = page_of(screen)->puzzle;
    if (shown && puzzle_uses_own_rule(puzzle))
        worker_ask(screen->app->worker, (struct question){TOPIC_VERDICT, .puzzle = puzzle});
}

static void take_verdict(struct screen *screen, struct answer *answer)
{
    struct link_page *page = page_of(screen);
    if (answer->verdict.uniqueness != VERDICT_UNIQUE)
        return;
    free(page->puzzle->intended);
    page->puzzle->intended = marks_copy(page->puzzle, answer->verdict.solutions[0]);
    page->form--;
    copy_next(screen, 0);
}

static void free_page(struct screen *screen)
{
    puzzle_free(page_of(screen)->puzzle);
    text_free(&page_of(screen)->text);
}

static bool shows_position(const struct screen *screen)
{
    return page_of(screen)->of_position;
}

static bool has_position(const struct screen *screen)
{
    return page_of(screen)->game && !shows_position(screen);
}

static const struct control controls[] = {
    {"next-format", "Tab Space", "other format", "Copy it in another format", copy_next, 0, NULL},
    {"copy-link", "y", "link", "Copy the puzzle alone", copy_first, false, shows_position},
    {"copy-position", "Y", "position", "Copy the position as it stands", copy_first, true,
     has_position},
    READING_CONTROLS,
    {0},
};

const struct screen_type link_screen = {.controls = controls,
                                        .draw = draw,
                                        .free = free_page,
                                        .shown = ask_verdict,
                                        .answer = take_verdict,
                                        .keeps_scroll = true};

void link_open(struct app *app, const struct puzzle *puzzle, const struct game *game,
               bool of_position)
{
    struct link_page *page = NEW(struct link_page, 1);
    *page =
        (struct link_page){{&link_screen, .kind = puzzle->kind}, puzzle_copy(puzzle), .game = game};
    app_push(app, &page->screen);
    copy_first(&page->screen, of_position);
}
