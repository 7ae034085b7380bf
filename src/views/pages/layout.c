/* Where everything stands in print: the frame of a page, the puzzles on it under their captions,
 * the answers at the back, and a puzzle by itself. A page is measured in tenths of a millimetre. */
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "views/drawing/figure.h"
#include "views/pages/rules.h"
#include "views/variants/wording.h"

enum { GUTTER = 90 };
enum { HEADING_SIZE = 84, NOTE_SIZE = 33, FOOTER_SIZE = 28, FOOTER = 50 };
enum { TITLE_SIZE = 42, DETAILS_SIZE = 28, ROW_GAP = 70, WIDEST_ROW_GAP = 220 };
enum { NARROWEST_CAPTION = 700, SMALLEST_PLACE = 300 };
/* Limits on a cell's size, in tenths of a millimetre. Smaller cells are hard to write in. */
enum { LARGEST_CELL = 160, SMALLEST_CELL = 55, SMALLEST_VARIANT_CELL = 70 };

/* A booklet that is being plotted. */
struct pages {
    const struct booklet *booklet;
    struct print_file *file;
    struct plotter *plotter; /* The file's plotter. */
    const struct budget *budget;
    struct print_report *report;
    struct error *error;
    bool shows_answers; /* The answers are written into the boards. */
    int *first_alike;   /* For each puzzle, the earliest one that has the same rules. */
    int *page_of;       /* For each puzzle, its page from 1; or 0 until that page is finished. */
};

/* Starts a page, with a heading unless that is NULL. Returns the room that is left on it. */
static struct rect page_begin(struct pages *pages, const char *heading, const char *note)
{
    const struct paper *paper = pages->booklet->design.paper;
    int margin = paper->margin, bottom = paper->size.y - margin - FOOTER;
    struct column column = {pages->plotter, {margin, margin}, .width = paper->size.x - 2 * margin};
    pages->file->begin_page(pages->file, paper->size);
    if (heading) {
        struct lettering lettering = {HEADING_SIZE, INK_HEADING, .bold = true};
        if (pages->plotter->measure(pages->plotter, heading, lettering) > column.width)
            lettering.size = HEADING_SIZE * 2 / 3;
        column.at.y -= lettering.size / 4;
        paragraph_write(&column, heading, lettering, 3);
        if (note)
            paragraph_write(&column, note, (struct lettering){NOTE_SIZE, .ink = INK_FAINT}, 4);
        struct rect underline = {margin, column.at.y + 16, column.width, 7};
        pages->plotter->rectangle(pages->plotter, underline, INK_HEADING);
        column.at.y = underline.y + 70;
    }
    return (struct rect){margin, column.at.y, column.width, bottom - column.at.y};
}

/* Ends a page with its number and, after the first page, the booklet's name. */
static bool page_end(struct pages *pages)
{
    const struct paper *paper = pages->booklet->design.paper;
    struct word number = word_number(pages->report->pages + 1);
    struct lettering lettering = {FOOTER_SIZE, INK_PLAIN, .bold = true, .from_left = true};
    int right = paper->size.x - paper->margin, top = paper->size.y - paper->margin;
    int left = right - pages->plotter->measure(pages->plotter, number.text, lettering);
    struct column column = {
        pages->plotter, {paper->margin, top}, .width = left - paper->margin - GUTTER};
    if (pages->booklet->name && pages->report->pages > 0)
        paragraph_write(&column, pages->booklet->name,
                        (struct lettering){FOOTER_SIZE, .ink = INK_FAINT}, 1);
    pages->plotter->text(pages->plotter, (struct point){left, top + FOOTER_SIZE}, number.text,
                         lettering);
    if (!pages->file->end_page(pages->file, pages->error))
        return false;
    pages->report->pages++;
    return !budget_spent(pages->budget) || fail(pages->error, "printing was stopped");
}

static struct scene scene_of(const struct puzzle *puzzle, bool answer)
{
    struct scene scene = scene_new(puzzle);
    if (answer && puzzle->intended)
        scene_add_solution(&scene, puzzle->intended, INK_MARK);
    return scene;
}

static struct point board_extent(const struct puzzle *puzzle, bool answer)
{
    struct scene scene = scene_of(puzzle, answer);
    struct point extent = figure_extent(&scene);
    scene_free(&scene);
    return extent;
}

static void board_plot(const struct puzzle *puzzle, bool answer, struct rect place,
                       struct plotter *plotter)
{
    struct scene scene = scene_of(puzzle, answer);
    plotter->enter(plotter, place, figure_extent(&scene));
    figure_plot(&scene, plotter);
    plotter->leave(plotter);
    scene_free(&scene);
}

/* The layout of several puzzles on a page, in a grid of equal rectangles. */
struct arrangement {
    int first, count;
    struct rect area;  /* The part of the page above the rules. */
    struct point room; /* The size of `area` in layout units, before any shrinking. */
    struct size grid;
    struct point board; /* The room for each board. */
    int fit;            /* The smallest cell size of any board, as a percentage of the minimum. */
};

static const struct puzzle *puzzle_at(const struct pages *pages, int index)
{
    return pages->booklet->entries.items[index].puzzle;
}

/* Writes a puzzle's number, title and details, smaller in a narrow column. Returns the y below. */
static int write_caption(const struct pages *pages, int index, struct column column)
{
    const struct puzzle *puzzle = puzzle_at(pages, index);
    struct plotter *plotter = column.plotter;
    int percent = MIN(MAX(column.width / 7, 65), 100);
    struct lettering title = {TITLE_SIZE * percent / 100, INK_PLAIN, .bold = true},
                     details = {DETAILS_SIZE * (percent + 100) / 200, .ink = INK_FAINT};
    struct word number = word_number(index + 1);
    struct lettering large = {title.size + details.size + 8, INK_HEADING, true, .from_left = true};
    int indent = plotter->measure(plotter, number.text, large) + title.size / 2;
    int baseline = column.at.y + line_height(title.size) + details.size;
    if (!column.only_measures)
        plotter->text(plotter, (struct point){column.at.x, baseline}, number.text, large);
    column.at.x += indent;
    column.width -= indent;
    paragraph_write(&column, puzzle->title ? puzzle->title : puzzle_sort_name(puzzle).text, title,
                    3);
    struct text words = {0};
    if (puzzle->title)
        text_format(&words, "%s ", puzzle_sort_name(puzzle).text);
    text_format(&words, "%d×%d", puzzle->size.rows, puzzle->size.columns);
    if (kind_is_window(puzzle->kind))
        text_format(&words, ", with %s at the bottom left",
                    cell_name(puzzle, grid_cell(puzzle->size, puzzle->size.rows - 1, 0)).text);
    if (puzzle->grade != GRADE_NONE)
        text_format(&words, " · %s", grade_name(puzzle->grade));
    int first = pages->first_alike[index];
    if (has_own_rules(puzzle) && pages->page_of[first] > 0)
        text_format(&words, " · rules of no. %d on page %d", first + 1, pages->page_of[first]);
    if (puzzle->author)
        text_format(&words, " · by %s", puzzle->author);
    paragraph_write(&column, words.bytes, details, 3);
    text_free(&words);
    return column.at.y + details.size * 2 / 3;
}

/* Scales a board to fill the room, but to no more than LARGEST_CELL. */
static struct point board_size(struct point extent, struct point room)
{
    int64_t width = MIN(room.x, (int64_t)extent.x * LARGEST_CELL / FIGURE_CELL);
    width = MIN(width, (int64_t)room.y * extent.x / extent.y);
    return (struct point){MAX((int)width, 1), MAX((int)(width * extent.y / extent.x), 1)};
}

static struct point size_in(const struct pages *pages, const struct arrangement *plan, int index)
{
    return board_size(board_extent(puzzle_at(pages, index), pages->shows_answers), plan->board);
}

static int caption_height(const struct pages *pages, int index, int width)
{
    return write_caption(pages, index,
                         (struct column){pages->plotter, .width = width, .only_measures = true});
}

/* Reserves height for the tallest caption, when wrapped to the given width. */
static void fit_captions(const struct pages *pages, struct arrangement *plan, int width)
{
    int tallest = 0;
    for (int i = plan->first; i < plan->first + plan->count; i++) {
        int height = caption_height(pages, i, width);
        tallest = MAX(tallest, height);
    }
    int pitch = (plan->room.y + ROW_GAP) / plan->grid.rows;
    plan->board = (struct point){width, MAX(pitch - ROW_GAP - tallest, 1)};
}

/* Finds the rows and columns that give the largest boards. Once boards are large enough, another
 * column must make them a fifth larger, since it leaves the foot of the page empty. */
static struct arrangement best_grid(const struct pages *pages, struct arrangement plan, int places)
{
    struct arrangement best = {.fit = -1};
    for (int columns = 1; (columns - 1) * (columns - 1) < places; columns++) {
        plan.grid = (struct size){(places - 1) / columns + 1, columns};
        fit_captions(pages, &plan, (plan.room.x + GUTTER) / columns - GUTTER);
        plan.fit = INT32_MAX;
        for (int i = plan.first; i < plan.first + plan.count; i++) {
            const struct puzzle *puzzle = puzzle_at(pages, i);
            struct point extent = board_extent(puzzle, pages->shows_answers);
            int cell = board_size(extent, plan.board).x * FIGURE_CELL * 100 / extent.x;
            int least = puzzle->constraints.count ? SMALLEST_VARIANT_CELL : SMALLEST_CELL;
            plan.fit = MIN(plan.fit, cell / least);
        }
        best = plan.fit > best.fit + (best.fit >= 100 ? best.fit / 5 : 0) ? plan : best;
    }
    return best;
}

/* Arranges puzzles above their rules. If captions would crowd out the boards, all is laid out in a
 * larger area and then shrunk. Rules in small type count against it, as small cells do. */
static struct arrangement arrange(struct pages *pages, int first, int count, int places,
                                  struct rect area)
{
    struct rules_panel panel =
        rules_panel_new(pages->booklet, pages->first_alike, first, count, area, pages->plotter);
    area.height -= panel.place.height > 0 ? panel.place.height + ROW_GAP : 0;
    bool rules_are_small = panel.is_small;
    rules_panel_free(&panel);
    for (int zoom = 100;; zoom += zoom / 8) {
        struct point room = {area.width * zoom / 100, area.height * zoom / 100};
        struct arrangement plan =
            best_grid(pages, (struct arrangement){first, count, area, .room = room}, places);
        plan.fit = rules_are_small ? 0 : plan.fit * 100 / zoom;
        if (MIN(plan.board.x, plan.board.y) >= SMALLEST_PLACE)
            return plan;
    }
}

/* Picks the fullest page on which nothing is too small. A last page keeps the same scale. */
static struct arrangement choose(struct pages *pages, int first, struct rect room)
{
    static const int usual[] = {4, 2, 1, 0};
    const struct booklet *booklet = pages->booklet;
    int left = booklet->entries.count - first, asked = booklet->design.per_page;
    if (asked > 0)
        return arrange(pages, first, MIN(asked, left), asked, room);
    for (const int *places = usual;; places++) {
        if (*places > booklet->design.paper->usual_per_page || booklet->entries.count <= places[1])
            continue;
        for (int count = MIN(*places, left); count > places[1] || count == left; count--) {
            struct arrangement plan = arrange(pages, first, count, *places, room);
            if (plan.fit >= 100 || *places == 1)
                return plan;
        }
    }
}

/* The tallest caption and the tallest board of a row. The boards' tops are level. */
struct row_heights {
    int caption, board;
};

static struct row_heights measure_row(const struct pages *pages, const struct arrangement *plan,
                                      int row)
{
    struct row_heights heights = {0};
    for (int i = row * plan->grid.columns; i < MIN((row + 1) * plan->grid.columns, plan->count);
         i++) {
        int caption = caption_height(pages, plan->first + i, plan->board.x);
        int board = size_in(pages, plan, plan->first + i).y;
        heights = (struct row_heights){MAX(heights.caption, caption), MAX(heights.board, board)};
    }
    return heights;
}

/* Draws the puzzles of a page. Columns span the margins, and rows share the spare height. */
static void plot_rows(const struct pages *pages, const struct arrangement *plan,
                      struct point corner)
{
    int columns = plan->grid.columns, rows = (plan->count - 1) / columns + 1;
    int spare = plan->room.y + ROW_GAP, slack = plan->room.x - plan->board.x;
    for (int row = 0; row < plan->grid.rows; row++) {
        struct row_heights heights = measure_row(pages, plan, MIN(row, rows - 1));
        spare -= heights.caption + heights.board + ROW_GAP;
    }
    int gap = MIN(ROW_GAP + MAX(spare, 0) / plan->grid.rows, WIDEST_ROW_GAP);
    for (int row = 0, i = 0, y = corner.y; row < rows; row++) {
        struct row_heights heights = measure_row(pages, plan, row);
        for (int column = 0; column < columns && i < plan->count; column++, i++) {
            int x = corner.x + (columns > 1 ? slack * column / (columns - 1) : slack / 2);
            int index = plan->first + i, board_top = y + heights.caption;
            struct point size = size_in(pages, plan, index);
            struct point caption = {x, board_top - caption_height(pages, index, plan->board.x)};
            write_caption(pages, index,
                          (struct column){pages->plotter, caption, .width = plan->board.x});
            board_plot(puzzle_at(pages, index), pages->shows_answers,
                       (struct rect){x, board_top, size.x, size.y}, pages->plotter);
        }
        y += heights.caption + heights.board + gap;
    }
}

/* Plots as many of the remaining puzzles as suit one page, with any rules that are new. */
static bool plot_page(struct pages *pages)
{
    const struct booklet *booklet = pages->booklet;
    struct print_report *report = pages->report;
    struct rect room = page_begin(pages, report->pages ? NULL : booklet->name, booklet->note);
    struct arrangement plan = choose(pages, report->puzzles, room);
    /* The captions are narrowed to the widest board, so that they do not stick out beside it. */
    int widest = MIN(NARROWEST_CAPTION, plan.board.x);
    for (int i = plan.first; i < plan.first + plan.count; i++)
        widest = MAX(widest, size_in(pages, &plan, i).x);
    fit_captions(pages, &plan, widest);
    bool is_shrunk = plan.room.x != plan.area.width;
    if (is_shrunk)
        pages->plotter->enter(pages->plotter, plan.area, plan.room);
    plot_rows(pages, &plan, is_shrunk ? (struct point){0, 0} : (struct point){room.x, room.y});
    if (is_shrunk)
        pages->plotter->leave(pages->plotter);
    struct rules_panel panel =
        rules_panel_new(booklet, pages->first_alike, plan.first, plan.count, room, pages->plotter);
    rules_panel_plot(&panel, pages->plotter);
    rules_panel_free(&panel);
    if (!page_end(pages))
        return false;
    while (report->puzzles < plan.first + plan.count)
        pages->page_of[report->puzzles++] = report->pages;
    return true;
}

/* Answers are small boards in rows. Each takes as many of the page's columns as keep it legible. */
enum { NARROWEST_COLUMN = 360, GAP = 60, LABEL_SIZE = 27, LABEL = 44 };
enum { SMALLEST_ANSWER_CELL = 26, LARGEST_ANSWER_CELL = 70 };
enum { LEAST_SQUEEZE = 80 }; /* A board may shrink to this percentage to stay on the page. */

static void write_label(struct pages *pages, int index, struct column column)
{
    static const char *const remarks[] = {[VERDICT_UNKNOWN] = "Not proved",
                                          [VERDICT_NONE] = "No solution",
                                          [VERDICT_MULTIPLE] = "One of several"};
    struct booklet_entry entry = pages->booklet->entries.items[index];
    struct word number = word_number(index + 1), sort = puzzle_sort_name(entry.puzzle);
    struct lettering bold = {LABEL_SIZE, INK_HEADING, .bold = true};
    int indent = pages->plotter->measure(pages->plotter, number.text, bold) + LABEL_SIZE / 2;
    struct column title = {
        column.plotter, {column.at.x + indent, column.at.y}, .width = column.width - indent};
    paragraph_write(&column, number.text, bold, 1);
    const char *name = entry.puzzle->title ? entry.puzzle->title : sort.text,
               *remark = remarks[entry.uniqueness];
    paragraph_write(&title, remark ? remark : name,
                    (struct lettering){LABEL_SIZE, .ink = INK_PLAIN}, 1);
}

static bool plot_answers(struct pages *pages)
{
    struct rect room = page_begin(pages, "Answers", NULL);
    int columns = (room.width + GAP) / (NARROWEST_COLUMN + GAP), tallest = room.height;
    int pitch = (room.width + GAP) / columns, column = 0, top = room.y, bottom = top;
    for (int i = 0; i < pages->booklet->entries.count; i++) {
        /* On a small answer, constraints would only hide the digits. */
        struct puzzle plain = *puzzle_at(pages, i);
        plain.constraints.count = 0;
        struct point extent = board_extent(&plain, true);
        int span =
            MIN((extent.x * SMALLEST_ANSWER_CELL / FIGURE_CELL + GAP - 1) / pitch + 1, columns);
        int width = MIN(span * pitch - GAP, extent.x * LARGEST_ANSWER_CELL / FIGURE_CELL);
        int height = MAX(MIN(extent.y * width / extent.x, tallest - LABEL), 1);
        if (column + span > columns) {
            column = 0;
            top = bottom + GAP;
        }
        int left = room.y + room.height - top - LABEL;
        if (left >= height * LEAST_SQUEEZE / 100) {
            height = MIN(height, MAX(left, 1));
        } else {
            if (!page_end(pages))
                return false;
            room = page_begin(pages, NULL, NULL);
            column = 0;
            top = bottom = room.y;
        }
        struct point at = {room.x + column * pitch, top};
        write_label(pages, i, (struct column){pages->plotter, at, .width = span * pitch - GAP});
        board_plot(&plain, true, (struct rect){at.x, top + LABEL, width, height}, pages->plotter);
        column += span;
        bottom = MAX(bottom, top + LABEL + height);
    }
    return page_end(pages);
}

bool booklet_plot(const struct booklet *booklet, struct print_file *file,
                  const struct budget *budget, struct print_report *report, struct error *error)
{
    int count = booklet->entries.count;
    struct pages pages = {booklet,
                          file,
                          &file->plotter,
                          budget,
                          report,
                          error,
                          booklet->design.answers == ANSWERS_IN_PLACE,
                          NEW(int, count),
                          NEW(int, count)};
    uint64_t *hashes = NEW(uint64_t, count);
    for (int i = 0; i < count; i++) {
        hashes[i] = printed_rules_hash(puzzle_at(&pages, i));
        while (hashes[pages.first_alike[i]] != hashes[i])
            pages.first_alike[i]++;
    }
    free(hashes);
    bool plotted = true;
    while (plotted && report->puzzles < count)
        plotted = plot_page(&pages);
    free(pages.first_alike);
    free(pages.page_of);
    return plotted && (booklet->design.answers != ANSWERS_APART || plot_answers(&pages));
}

bool picture_plot(const struct puzzle *puzzle, bool answer, struct print_file *file,
                  struct error *error)
{
    enum { BORDER = 14, NARROWEST_RULES = 600, LONGEST_SIDE = 4096 };
    struct plotter *plotter = &file->plotter;
    struct point board = board_extent(puzzle, answer);
    bool has_rules = has_own_rules(puzzle) && !answer;
    int width = MAX(board.x, has_rules ? NARROWEST_RULES : 0), bottom = BORDER + board.y;
    struct column column = {plotter, {BORDER + 4, bottom + BORDER}, .width = width - 8};
    if (has_rules) {
        struct column trial = {plotter, column.at, column.width, .only_measures = true};
        printed_rules_write(puzzle, &trial);
        bottom = trial.at.y;
    }
    struct point extent = {width + 2 * BORDER, bottom + BORDER};
    int side = MAX(MAX(extent.x, extent.y), LONGEST_SIDE);
    struct point size = {(extent.x * LONGEST_SIDE - 1) / side + 1,
                         (extent.y * LONGEST_SIDE - 1) / side + 1};
    file->begin_page(file, size);
    plotter->enter(plotter, (struct rect){0, 0, size.x, size.y}, extent);
    board_plot(puzzle, answer,
               (struct rect){BORDER + (width - board.x) / 2, BORDER, board.x, board.y}, plotter);
    if (has_rules)
        printed_rules_write(puzzle, &column);
    plotter->leave(plotter);
    return file->end_page(file, error);
}
