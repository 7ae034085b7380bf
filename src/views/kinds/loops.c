/* The views of the kinds whose player draws a loop: masyu and slitherlink. */
#include "kinds/masyu/masyu.h"
#include "kinds/slitherlink/slitherlink.h"
#include "views/view.h"

static void draw_edge(const struct scene *scene, struct canvas *canvas, int edge)
{
    slot_value mark = scene->marks[edge];
    enum ink ink = scene->inks[edge];
    if (ink == INK_FIRST)
        canvas->line(canvas, edge, mark == LINE ? INK_FIRST : INK_SECOND);
    else if (mark == LINE)
        canvas->line(canvas, edge, ink);
    else if (mark == CROSS && canvas->cross)
        canvas->cross(canvas, edge, ink);
}

static int text_width(const struct scene *scene)
{
    (void)scene;
    return 1;
}

static const char *sample(enum ink ink)
{
    if (ink == INK_FIRST || ink == INK_HINT)
        return "═══";
    return ink == INK_SECOND || ink == INK_TRIAL ? "┄┄┄" : ink == INK_INTENDED ? "───" : "━━━";
}

/* Returns the points that lines join to `start`, nearest first. If `inks` is not NULL, those lines
 * get INK_FOCUS. */
static int_list follow_line(struct size size, const slot_value *marks, int start, enum ink *inks)
{
    bool *seen = NEW(bool, grid_cells(size));
    int_list points = {0};
    LIST_PUSH(points, start);
    seen[start] = true;
    for (int i = 0; i < points.count; i++) {
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int edge = grid_edge(size, points.items[i], direction);
            if (edge == NOWHERE || marks[edge] != LINE)
                continue;
            if (inks && inks[edge] == INK_MARK)
                inks[edge] = INK_FOCUS;
            int next = grid_step(size, points.items[i], direction);
            if (!seen[next])
                LIST_PUSH(points, next);
            seen[next] = true;
        }
    }
    free(seen);
    return points;
}

static void highlight(struct scene *scene)
{
    int_list points =
        follow_line(puzzle_points(scene->puzzle), scene->marks, scene->cursor_point, scene->inks);
    LIST_FREE(points);
}

static int far_end(const struct puzzle *puzzle, const slot_value *marks, int point)
{
    int_list points = follow_line(puzzle_points(puzzle), marks, point, NULL);
    int end = points.count > 1 ? LIST_LAST(points) : NOWHERE;
    LIST_FREE(points);
    return end;
}

/* Says whether the editor should omit a cross: those beside a line would only add clutter. */
static bool goes_unsaid(const struct puzzle *puzzle, const slot_value *shared, int edge)
{
    struct ends ends = grid_edge_ends(puzzle_points(puzzle), edge);
    return shared[edge] == CROSS &&
           (loop_count_exits(puzzle_points(puzzle), shared, ends.first, LINE) ||
            loop_count_exits(puzzle_points(puzzle), shared, ends.second, LINE));
}

static void spell_shared(const struct puzzle *puzzle, const slot_value *shared, int cell,
                         struct text *out)
{
    static const char *const arrows[DIRECTIONS] = {"↑", "→", "↓", "←"};
    int crosses = 0;
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        int edge = puzzle_slot_towards(puzzle, cell, direction);
        if (edge == NOWHERE || shared[edge] == CROSS)
            crosses++;
        else
            text_format(out, "%s%s ", arrows[direction], shared[edge] == UNSET ? "?" : "");
    }
    if (crosses == DIRECTIONS)
        text_add(out, "off the loop");
}

static void draw_pearl(const struct scene *scene, struct canvas *canvas, int cell)
{
    clue_value pearl = scene->clues[cell];
    if (pearl == NO_CLUE)
        return;
    bool dim =
        scene->dims_settled && masyu_satisfies(scene->puzzle->size, scene->marks, cell, pearl);
    canvas->pearl(canvas, cell, pearl == BLACK_PEARL, dim ? INK_SETTLED : INK_CLUE);
}

static struct completion count_pearls(const struct puzzle *puzzle, const slot_value *marks)
{
    struct completion completion = {"Pearls", 0, puzzle_clue_count(puzzle)};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] != NO_CLUE)
            completion.done += masyu_satisfies(puzzle->size, marks, cell, puzzle->clues[cell]);
    return completion;
}

/* Says whether a number is satisfied. A 0 would be from the start, so it needs four crosses. */
static bool is_settled(struct size size, const slot_value *marks, int cell, clue_value number)
{
    return number == 0 ? slitherlink_count_sides(size, marks, cell, CROSS) == DIRECTIONS
                       : slitherlink_count_sides(size, marks, cell, LINE) == number;
}

static void draw_number(const struct scene *scene, struct canvas *canvas, int cell)
{
    clue_value number = scene->clues[cell];
    if (number == NO_CLUE)
        return;
    bool dim = scene->dims_settled && is_settled(scene->puzzle->size, scene->marks, cell, number);
    canvas->text(canvas, cell, PART_WHOLE, word_number(number).text, dim ? INK_SETTLED : INK_CLUE);
}

/* Counts the satisfied numbers. Zeros are left out, since they need only optional crosses. */
static struct completion count_numbers(const struct puzzle *puzzle, const slot_value *marks)
{
    struct completion completion = {"Numbers", 0, 0};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        clue_value number = puzzle->clues[cell];
        completion.total += number > 0;
        completion.done += number > 0 && is_settled(puzzle->size, marks, cell, number);
    }
    return completion;
}

#define LOOP_VIEW                                                             \
    .inks_show_plainly = true, .draw_edge = draw_edge, .sample = sample,      \
    .proved_samples = {[CROSS] = "X", [LINE] = "══"},                         \
    .supposed_samples = {[CROSS] = "×?", [LINE] = "┄┄"},                      \
    .ground_samples = {[CROSS] = "⊗", [LINE] = "━━"}, .highlight = highlight, \
    .goes_unsaid = goes_unsaid, .spell_shared = spell_shared, .far_end = far_end

/* In pixels both pearls are filled, and on a dark terminal the black one looks like "○". */
static const struct synonym pearl_synonyms[] = {
    {"filled", "black", false}, {"Filled", "Black", false}, {"FILLED", "BLACK", false},
    {"hollow", "white", false}, {"Hollow", "White", false}, {"HOLLOW", "WHITE", false},
    {"●", "○", true},           {"○", "●", true},           {0},
};

const struct view masyu_view = {&masyu_kind,
                                draw_pearl,
                                text_width,
                                .grid = GRID_POINTS,
                                LOOP_VIEW,
                                .completion = count_pearls,
                                .pixel_synonyms = pearl_synonyms};
const struct view slitherlink_view = {&slitherlink_kind, draw_number,
                                      text_width,        .grid = GRID_CORNERS,
                                      LOOP_VIEW,         .completion = count_numbers};
