/* The pages of puzzles: how many share each, and where each stands under its caption. */
#include "views/pages/rules_panel.h"

#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "views/variants/wording.h"

enum { TITLE_SIZE = 42, DETAILS_SIZE = 28, ROW_GAP = 70, WIDEST_ROW_GAP = 220 };
enum { NARROWEST_CAPTION = 700, SMALLEST_PLACE = 300, BARE_PER_PAGE = 6 };
/* The least are those that a pencil can still work in. */
enum { LARGEST_CELL = 160, SMALLEST_CELL = 55, SMALLEST_VARIANT_CELL = 70 };

struct layout {
    struct pages *pages;
    struct rule_sets rules;
};

/* Some puzzles on a page, in a grid of equal places. */
struct arrangement {
    int first, count;
    struct rect area;  /* On the page, without the rules. */
    struct point room; /* The same, in the measures of all that follows. */
    struct size grid;
    struct point board; /* The room for each. */
    int fit;            /* Of the most cramped board, in percent of the smallest that will do. */
};

static const struct puzzle *puzzle_at(const struct layout *layout, int index)
{
    return layout->pages->booklet->entries.items[index].puzzle;
}

static bool shows_answers(const struct layout *layout)
{
    return layout->pages->booklet->design.answers == ANSWERS_IN_PLACE;
}

/* Adds where the puzzle's rules are, if an earlier page gave them. That page may have had others
 * too, so this names the puzzle that they were given for. */
static void point_to_rules(const struct layout *layout, int index, struct text *out)
{
    const struct booklet *booklet = layout->pages->booklet;
    struct rule_set set = layout->rules.sets.items[layout->rules.of_puzzle[index]];
    if (set.page == 0 || set.page > layout->pages->report->pages)
        return;
    text_add(out, " · rules");
    if (puzzles_are_numbered(booklet, &layout->rules))
        text_format(out, " of no. %d", set.first + 1);
    text_add(out, booklet->design.bare ? " above" : word_format(" on page %d", set.page).text);
}

static char *describe(const struct layout *layout, int index)
{
    const struct puzzle *puzzle = puzzle_at(layout, index);
    struct text details = {0};
    if (puzzle->title)
        text_format(&details, "%s ", puzzle_sort_name(puzzle).text);
    text_format(&details, "%d×%d", puzzle->size.rows, puzzle->size.columns);
    if (kind_is_window(puzzle->kind))
        text_format(&details, ", with %s at the bottom left",
                    cell_name(puzzle, grid_cell(puzzle->size, puzzle->size.rows - 1, 0)).text);
    if (puzzle->grade != GRADE_NONE)
        text_format(&details, " · %s", grade_name(puzzle->grade));
    if (has_own_rules(puzzle))
        point_to_rules(layout, index, &details);
    if (puzzle->author)
        text_format(&details, " · by %s", puzzle->author);
    return text_release(&details);
}

/* Returns the y below it. A narrow one is set smaller. */
static int write_caption(const struct layout *layout, int index, struct column column)
{
    const struct puzzle *puzzle = puzzle_at(layout, index);
    struct plotter *plotter = column.plotter;
    int percent = MIN(MAX(column.width / 7, 65), 100);
    struct lettering title = {TITLE_SIZE * percent / 100, BLACK, .bold = true},
                     details = {DETAILS_SIZE * (percent + 100) / 200, .colour = GREY};
    if (puzzles_are_numbered(layout->pages->booklet, &layout->rules)) {
        struct word number = word_number(index + 1);
        struct lettering large = {title.size + details.size + 8, ACCENT, true, true};
        int indent = plotter->measure(plotter, number.text, large) + title.size / 2;
        int baseline = column.at.y + line_height(title.size) + details.size;
        plotter->text(plotter, (struct point){column.at.x, baseline}, number.text, large);
        column.at.x += indent;
        column.width -= indent;
    }
    paragraph_write(&column, puzzle->title ? puzzle->title : puzzle_sort_name(puzzle).text, title,
                    3);
    char *words = describe(layout, index);
    paragraph_write(&column, words, details, 3);
    free(words);
    return column.at.y + details.size * 2 / 3;
}

/* As large as the room allows, within reason. */
static struct point board_size(struct point extent, struct point room)
{
    int64_t width = MIN(room.x, (int64_t)extent.x * LARGEST_CELL / FIGURE_CELL);
    width = MIN(width, (int64_t)room.y * extent.x / extent.y);
    return (struct point){MAX((int)width, 1), MAX((int)(width * extent.y / extent.x), 1)};
}

static struct point size_in(const struct layout *layout, const struct arrangement *plan, int index)
{
    return board_size(board_extent(puzzle_at(layout, index), shows_answers(layout)), plan->board);
}

static int caption_height(const struct layout *layout, int index, int width)
{
    return write_caption(layout, index, (struct column){layout->pages->dry, {0, 0}, width});
}

/* Makes room for the tallest caption at that width. */
static void fit_captions(const struct layout *layout, struct arrangement *plan, int width)
{
    int tallest = 0;
    for (int i = plan->first; i < plan->first + plan->count; i++) {
        int height = caption_height(layout, i, width);
        tallest = MAX(tallest, height);
    }
    int pitch = (plan->room.y + ROW_GAP) / plan->grid.rows;
    plan->board = (struct point){width, MAX(pitch - ROW_GAP - tallest, 1)};
}

static void measure_fit(const struct layout *layout, struct arrangement *plan)
{
    plan->fit = INT32_MAX;
    for (int i = plan->first; i < plan->first + plan->count; i++) {
        const struct puzzle *puzzle = puzzle_at(layout, i);
        struct point extent = board_extent(puzzle, shows_answers(layout));
        int cell = board_size(extent, plan->board).x * FIGURE_CELL * 100 / extent.x;
        plan->fit = MIN(plan->fit,
                        cell / (puzzle->constraints.count ? SMALLEST_VARIANT_CELL : SMALLEST_CELL));
    }
}

/* In the grid of so many places that gives the largest boards. Another column must gain a fifth, if
 * they are large enough without it, since it leaves the foot of the page empty. */
static struct arrangement best_grid(const struct layout *layout, struct arrangement plan,
                                    int places)
{
    struct arrangement best = {.fit = -1};
    for (int columns = 1; (columns - 1) * (columns - 1) < places; columns++) {
        plan.grid = (struct size){(places - 1) / columns + 1, columns};
        fit_captions(layout, &plan, (plan.room.x + GUTTER) / columns - GUTTER);
        measure_fit(layout, &plan);
        best = plan.fit > best.fit + (best.fit >= 100 ? best.fit / 5 : 0) ? plan : best;
    }
    return best;
}

/* Where captions would crowd out the boards, all is laid out in a larger room and then shrunk. */
static struct arrangement arrange(struct layout *layout, int first, int count, int places,
                                  struct rect area)
{
    int rules = rules_panel_plot(layout->pages, &layout->rules, first, count, area, false);
    area.height -= rules > 0 ? rules + ROW_GAP : 0;
    for (int zoom = 100;; zoom += zoom / 8) {
        struct point room = {area.width * zoom / 100, area.height * zoom / 100};
        struct arrangement plan =
            best_grid(layout, (struct arrangement){first, count, area, .room = room}, places);
        plan.fit = plan.fit * 100 / zoom;
        if (MIN(plan.board.x, plan.board.y) >= SMALLEST_PLACE)
            return plan;
    }
}

/* The fullest page on which no board is too small. A last page keeps the scale of the others. */
static struct arrangement choose(struct layout *layout, int first, struct rect room)
{
    static const int usual[] = {6, 4, 2, 1, 0};
    const struct booklet *booklet = layout->pages->booklet;
    int left = booklet->entries.count - first, asked = booklet->design.per_page;
    int most = booklet->design.bare ? BARE_PER_PAGE : booklet->design.paper->usual_per_page;
    if (asked > 0)
        return arrange(layout, first, MIN(asked, left), asked, room);
    for (const int *places = usual;; places++) {
        if (*places > most || booklet->entries.count <= places[1])
            continue;
        for (int count = MIN(*places, left); count > places[1] || count == left; count--) {
            struct arrangement plan = arrange(layout, first, count, *places, room);
            if (plan.fit >= 100 || *places == 1)
                return plan;
        }
    }
}

/* Boards that leave room to either side draw their captions in with them. */
static void narrow(const struct layout *layout, struct arrangement *plan)
{
    int widest = MIN(NARROWEST_CAPTION, plan->board.x);
    for (int i = plan->first; i < plan->first + plan->count; i++)
        widest = MAX(widest, size_in(layout, plan, i).x);
    fit_captions(layout, plan, widest);
}

/* The tallest caption and the tallest board of a row. The boards' tops are level. */
struct row_heights {
    int caption, board;
};

static struct row_heights measure_row(const struct layout *layout, const struct arrangement *plan,
                                      int row)
{
    struct row_heights heights = {0};
    for (int i = row * plan->grid.columns; i < MIN((row + 1) * plan->grid.columns, plan->count);
         i++) {
        int caption = caption_height(layout, plan->first + i, plan->board.x);
        int board = size_in(layout, plan, plan->first + i).y;
        heights = (struct row_heights){MAX(heights.caption, caption), MAX(heights.board, board)};
    }
    return heights;
}

/* The point is the top left of the board. */
static void plot_puzzle(const struct layout *layout, const struct arrangement *plan, int index,
                        struct point at)
{
    struct plotter *plotter = layout->pages->plotter;
    struct point size = size_in(layout, plan, index);
    int top = at.y - caption_height(layout, index, plan->board.x);
    write_caption(layout, index, (struct column){plotter, {at.x, top}, plan->board.x});
    board_plot(puzzle_at(layout, index), shows_answers(layout),
               (struct rect){at.x, at.y, size.x, size.y}, plotter);
}

/* Columns reach from margin to margin, or a lone one is centred. Rows share what height is spare.
 */
static void plot_rows(const struct layout *layout, const struct arrangement *plan,
                      struct point corner)
{
    int columns = plan->grid.columns, rows = (plan->count - 1) / columns + 1;
    int spare = plan->room.y + ROW_GAP, slack = plan->room.x - plan->board.x;
    for (int row = 0; row < plan->grid.rows; row++) {
        struct row_heights heights = measure_row(layout, plan, MIN(row, rows - 1));
        spare -= heights.caption + heights.board + ROW_GAP;
    }
    int gap = MIN(ROW_GAP + MAX(spare, 0) / plan->grid.rows, WIDEST_ROW_GAP);
    for (int row = 0, i = 0, y = corner.y; row < rows; row++) {
        struct row_heights heights = measure_row(layout, plan, row);
        for (int column = 0; column < columns && i < plan->count; column++, i++) {
            int x = corner.x + (columns > 1 ? slack * column / (columns - 1) : slack / 2);
            plot_puzzle(layout, plan, plan->first + i, (struct point){x, y + heights.caption});
        }
        y += heights.caption + heights.board + gap;
    }
}

static void plot_puzzles(const struct layout *layout, const struct arrangement *plan)
{
    struct plotter *plotter = layout->pages->plotter;
    if (plan->room.x == plan->area.width) {
        plot_rows(layout, plan, (struct point){plan->area.x, plan->area.y});
        return;
    }
    plotter->enter(plotter, plan->area, plan->room);
    plot_rows(layout, plan, (struct point){0, 0});
    plotter->leave(plotter);
}

bool booklet_plot(const struct booklet *booklet, struct print_file *file,
                  const struct budget *budget, struct print_report *report, struct error *error)
{
    struct dry_plotter dry = dry_plotter_for(&file->plotter);
    struct pages pages = {booklet, file, &file->plotter, &dry.plotter, budget, report, error};
    struct layout layout = {&pages, rule_sets_of(booklet)};
    bool plotted = true;
    while (plotted && report->puzzles < booklet->entries.count) {
        struct rect room = page_begin(&pages, report->pages ? NULL : booklet->name, booklet->note);
        struct arrangement plan = choose(&layout, report->puzzles, room);
        narrow(&layout, &plan);
        plot_puzzles(&layout, &plan);
        rules_panel_plot(&pages, &layout.rules, plan.first, plan.count, room, true);
        plotted = page_end(&pages);
        report->puzzles += plotted ? plan.count : 0;
    }
    rule_sets_free(&layout.rules);
    return plotted && (booklet->design.answers != ANSWERS_APART || answers_plot(&pages));
}
