/* The screen that lists a pack's puzzles, or those of them that pass a filter. */
#include <string.h>
#include <strings.h>

#include "puzzle/names.h"
#include "tui/editor/editor.h"
#include "tui/menu/menu.h"
#include "tui/play/play.h"
#include "tui/widgets/list.h"
#include "views/variants/wording.h"

enum { STATUS_WIDTH = 7, GRADE_WIDTH = 8 };
enum criterion { BY_WORDS, BY_GRADE, BY_SIZE, BY_STATUS, CRITERIA };

/* What the player is looking for. A member that is zero or NULL lets every puzzle through. */
struct filter {
    char *words;
    enum grade grade;
    struct size size;
    bool unsolved;
};

struct pack_page {
    struct screen screen;
    const struct library_pack *entry;
    int solved;
    int first; /* The puzzle to select when the list is first made. */
    struct filter filter;
    int_list lines; /* The index of each puzzle that is listed. */
    struct rect buttons[CRITERIA];
};

static struct pack_page *page_of(const struct screen *screen)
{
    return (struct pack_page *)screen;
}

static const struct puzzle *puzzle_at(const struct pack_page *page, int line)
{
    return page->entry->pack.puzzles.items[page->lines.items[line]].puzzle;
}

static struct origin origin_at(const struct pack_page *page, int line)
{
    return (struct origin){&page->entry->pack, page->lines.items[line], .path = page->entry->path};
}

static enum puzzle_status status_of(const struct pack_page *page, int index)
{
    return progress_status(app_progress(page->screen.app), &page->entry->keys[index]);
}

static bool word_fits(const char *word, const struct puzzle *puzzle, int index)
{
    struct size size;
    uint64_t number;
    if (string_mentions(puzzle->title, word) || string_mentions(puzzle->author, word) ||
        string_mentions(puzzle->note, word) || string_mentions(puzzle->kind->label, word))
        return true;
    if (parse_number(word, INT32_MAX, &number))
        return (int)number == index + 1;
    return strcasecmp(word, grade_name(puzzle->grade)) == 0 ||
           (size_named(word, &size) && size_equal(size, puzzle->size));
}

static bool passes_filter(const struct pack_page *page, int index)
{
    const struct filter *filter = &page->filter;
    const struct puzzle *puzzle = page->entry->pack.puzzles.items[index].puzzle;
    bool passes = (filter->grade == GRADE_NONE || filter->grade == puzzle->grade) &&
                  (filter->size.rows == 0 || size_equal(filter->size, puzzle->size)) &&
                  !(filter->unsolved && status_of(page, index) == PUZZLE_SOLVED);
    char *words = passes ? string_copy(filter->words) : NULL, *rest;
    for (char *word = words ? strtok_r(words, " \t", &rest) : NULL; passes && word;
         word = strtok_r(NULL, " \t", &rest))
        passes = word_fits(word, puzzle, index);
    free(words);
    return passes;
}

/* Rebuilds the list from the filter. The selection keeps its puzzle, or moves to the next. */
static void apply_filter(struct pack_page *page)
{
    struct list *list = &page->screen.list;
    int chosen = page->lines.count > 0 ? page->lines.items[list->selected] : page->first;
    page->lines.count = list->selected = page->first = page->solved = 0;
    for (int i = 0; i < page->entry->pack.puzzles.count; i++) {
        page->solved += status_of(page, i) == PUZZLE_SOLVED;
        if (passes_filter(page, i)) {
            LIST_PUSH(page->lines, i);
            list->selected += i < chosen;
        }
    }
    list->count = page->lines.count;
    if (list->selected == list->count)
        list->selected = 0;
}

static bool search(struct screen *screen, const char *line, struct error *error)
{
    (void)error;
    struct pack_page *page = page_of(screen);
    free(page->filter.words);
    page->filter.words = *skip_spaces(line) ? string_copy(line) : NULL;
    page->lines.count = 0;
    apply_filter(page);
    return true;
}

static bool is_smaller(struct size one, struct size other)
{
    return one.rows != other.rows ? one.rows < other.rows : one.columns < other.columns;
}

/* Steps a filter setting, such as the grade, to the pack's next value; after the last, to "any". */
static void change_filter(struct screen *screen, int criterion)
{
    struct filter *filter = &page_of(screen)->filter, next = {0};
    const struct pack *pack = &page_of(screen)->entry->pack;
    for (int i = 0; i < pack->puzzles.count; i++) {
        enum grade grade = pack->puzzles.items[i].puzzle->grade;
        struct size size = pack->puzzles.items[i].puzzle->size;
        if (grade > filter->grade && (next.grade == GRADE_NONE || grade < next.grade))
            next.grade = grade;
        if (is_smaller(filter->size, size) && (next.size.rows == 0 || is_smaller(size, next.size)))
            next.size = size;
    }
    if (criterion == BY_WORDS)
        dialog_prompt(screen, ENTER_TEXT,
                      "Search for words, a number, a grade or a size:", filter->words, search);
    else if (criterion == BY_GRADE)
        filter->grade = next.grade;
    else if (criterion == BY_SIZE)
        filter->size = next.size;
    else
        filter->unsolved = !filter->unsolved;
    apply_filter(page_of(screen));
}

static void clear_filter(struct screen *screen, NO_ARGUMENT)
{
    free(page_of(screen)->filter.words);
    page_of(screen)->filter = (struct filter){0};
    apply_filter(page_of(screen));
}

static bool is_filtered(const struct screen *screen)
{
    struct filter filter = page_of(screen)->filter;
    return filter.words || filter.grade != GRADE_NONE || filter.size.rows > 0 || filter.unsolved;
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    for (int i = 0; mouse.action == MOUSE_PRESS && i < CRITERIA; i++)
        if (rect_holds(page_of(screen)->buttons[i], mouse.at))
            change_filter(screen, i);
}

static void draw_line(struct screen *screen, int line, struct sheet *sheet, struct rect rect)
{
    static const struct {
        const char *word;
        enum ink ink;
    } statuses[] = {[PUZZLE_NEW] = {"new", INK_GRID},
                    [PUZZLE_BEGUN] = {"begun", INK_WARNING},
                    [PUZZLE_SOLVED] = {"solved", INK_GOOD}};
    const struct pack_page *page = page_of(screen);
    const struct puzzle *puzzle = puzzle_at(page, line);
    int index = page->lines.items[line];
    enum puzzle_status status = status_of(page, index);
    int digits = (int)strlen(word_number(page->entry->pack.puzzles.count).text);
    int x =
        sheet_write(sheet, rect.x, rect.y, word_format("%*d ", digits, index + 1).text, INK_FAINT);
    int end = rect.x + rect.width - STATUS_WIDTH;
    sheet_write(sheet, end, rect.y, statuses[status].word, statuses[status].ink);
    if (rect.width > 30)
        sheet_write(sheet, end -= GRADE_WIDTH, rect.y, grade_name(puzzle->grade), INK_FAINT);
    sheet_write_within(sheet, x, rect.y, end - x - 1,
                       puzzle->title ? puzzle->title : board_name(puzzle).text, INK_PLAIN);
}

static void open_line(struct screen *screen, int line)
{
    play_open(screen->app, puzzle_at(page_of(screen), line), origin_at(page_of(screen), line));
}

/* Writes the filter's settings at the foot of the panel, as four buttons. */
static void write_filter(struct pack_page *page, struct panel *panel)
{
    enum { LEAST_PANEL_HEIGHT = 6 };
    const struct filter *filter = &page->filter;
    struct word size = word_format("%d×%d", filter->size.rows, filter->size.columns);
    const struct {
        const char *action, *unset, *set;
    } rows[CRITERIA] = {
        [BY_WORDS] = {"search", "search", filter->words},
        [BY_GRADE] = {"by-grade", "any grade", filter->grade ? grade_name(filter->grade) : NULL},
        [BY_SIZE] = {"by-size", "any size", filter->size.rows > 0 ? size.text : NULL},
        [BY_STATUS] = {"unsolved", "solved too", filter->unsolved ? "unsolved" : NULL}};
    memset(page->buttons, 0, sizeof page->buttons);
    if (panel->rect.height < LEAST_PANEL_HEIGHT)
        return;
    struct rect foot = panel_split(panel, CRITERIA / 2).rect;
    for (int i = 0, width = foot.width / 2; i < CRITERIA; i++) {
        struct rect button = page->buttons[i] =
            (struct rect){foot.x + i % 2 * width, foot.y + i / 2, width - 1, 1};
        int x = 1 + sheet_write(panel->sheet, button.x, button.y,
                                controls_key(&page->screen, rows[i].action).text, INK_KEY);
        sheet_write_within(panel->sheet, x, button.y, button.x + button.width - x,
                           rows[i].set ? rows[i].set : rows[i].unset,
                           rows[i].set ? INK_HEADING : INK_FAINT);
    }
}

static void draw(struct screen *screen, struct frame *frame)
{
    struct pack_page *page = page_of(screen);
    const struct pack *pack = &page->entry->pack;
    const struct puzzle *puzzle =
        screen->list.count > 0 ? puzzle_at(page, screen->list.selected) : NULL;
    const char *name = pack->name ? pack->name : page->entry->path;
    screen->kind = puzzle ? puzzle->kind : NULL;
    frame_status(frame, INK_PLAIN,
                 word_format("%d of %d solved", page->solved, pack->puzzles.count).text);
    if (is_filtered(screen))
        frame_status(frame, INK_WARNING, word_format("%d shown", screen->list.count).text);
    frame_title(frame, "%s", name ? name : "Pack");
    list_draw(screen, frame);
    write_filter(page, &frame->panel);
    if (!puzzle) {
        panel_text(&frame->panel, INK_PLAIN, "No puzzle fits. %s shows them all.",
                   controls_key(screen, "back").text);
        return;
    }
    panel_heading(&frame->panel, INK_HEADING, board_name(puzzle).text, NULL);
    panel_text(&frame->panel, INK_PLAIN, "%s", puzzle->title ? puzzle->title : "");
    if (puzzle->author)
        panel_text(&frame->panel, INK_FAINT, "by %s", puzzle->author);
    puzzle_preview(puzzle, NULL, 0, &frame->panel);
}

/* When the player comes back from a game, the selection moves to the next unsolved puzzle. */
static void shown(struct screen *screen, bool is_shown)
{
    struct pack_page *page = page_of(screen);
    if (!is_shown)
        return;
    apply_filter(page);
    int line = screen->list.selected;
    while (line < screen->list.count && status_of(page, page->lines.items[line]) == PUZZLE_SOLVED)
        line++;
    if (line < screen->list.count)
        screen->list.selected = line;
}

static void open_editor(struct screen *screen, NO_ARGUMENT)
{
    const struct pack_page *page = page_of(screen);
    editor_open(screen->app, puzzle_at(page, screen->list.selected),
                origin_at(page, screen->list.selected));
}

static void edit(struct screen *screen, NO_ARGUMENT)
{
    editor_ask_first(screen, puzzle_at(page_of(screen), screen->list.selected), open_editor);
}

static void print(struct screen *screen, NO_ARGUMENT)
{
    const struct pack_page *page = page_of(screen);
    struct print_subject subject = {.chosen = screen->list.selected, .pack = &page->entry->pack};
    for (int line = 0; line < page->lines.count; line++)
        LIST_PUSH(subject.puzzles, puzzle_at(page, line));
    print_open(screen->app, subject, page->entry->path ? page->entry->path : subject.pack->name);
}

static void free_page(struct screen *screen)
{
    free(page_of(screen)->filter.words);
    LIST_FREE(page_of(screen)->lines);
}

static bool has_lines(const struct screen *screen)
{
    return screen->list.count > 0;
}

static const struct control controls[] = {
    {"edit", "e", "edit", "Open the puzzle in the editor", edit, 0, has_lines},
    {"print", "P", "print", "Print the puzzles that are listed, or this one", print, 0, has_lines},
    {"search", "/", NULL, "Search the titles, authors and notes", change_filter, BY_WORDS, NULL},
    {"by-grade", "d", NULL, "Show one grade at a time", change_filter, BY_GRADE, NULL},
    {"by-size", "s", NULL, "Show one size at a time", change_filter, BY_SIZE, NULL},
    {"unsolved", "u", NULL, "Hide the solved puzzles, or show them", change_filter, BY_STATUS,
     NULL},
    {"back", "Esc", "show all", "Show every puzzle again", clear_filter, 0, is_filtered},
    {0},
};

const struct screen_type pack_screen = {.controls = controls,
                                        WITH_LIST(draw_line, open_line, NULL),
                                        .draw = draw,
                                        .free = free_page,
                                        .mouse = take_mouse,
                                        .shown = shown};

void pack_open(struct app *app, const struct library_pack *entry, int first)
{
    struct pack_page page = {{.type = &pack_screen}, entry, .first = first};
    app_push(app, CLONE(&page, 1));
}
