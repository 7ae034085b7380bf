#include "views/pages/rules_panel.h"

#include "base/hash.h"
#include "views/variants/wording.h"

/* In the units of the rules, of which so many make a hundred of the page's unless they are long. */
enum { USUAL_ZOOM = 82, PADDING = 34, COLUMN_GAP = 50, BLOCK_GAP = 22 };
enum { TINT = 0xf1f4f8, LARGEST_SHARE = 40 /* Percent of the page. */ };

struct block {
    struct printed_rules rules;
    char *heading;
};
typedef LIST(struct block) block_list;

/* The blocks before `split` are in the first of two columns, or in the only one. */
struct panel_shape {
    struct point extent;
    int column_width, split;
};

struct rule_sets rule_sets_of(const struct booklet *booklet)
{
    struct rule_sets sets = {.of_puzzle = NEW(int, booklet->entries.count)};
    struct row_set hashes = {0};
    for (int i = 0; i < booklet->entries.count; i++) {
        const struct puzzle *puzzle = booklet->entries.items[i].puzzle;
        sets.of_puzzle[i] = NOWHERE;
        if (booklet->design.bare && !has_own_rules(puzzle))
            continue;
        struct printed_rules rules = printed_rules_of(puzzle);
        sets.of_puzzle[i] = hash_set_add(&hashes, printed_rules_hash(&rules));
        if (sets.of_puzzle[i] == sets.sets.count)
            LIST_PUSH(sets.sets, (struct rule_set){.first = i});
        printed_rules_free(&rules);
    }
    row_set_free(&hashes);
    return sets;
}

void rule_sets_free(struct rule_sets *sets)
{
    LIST_FREE(sets->sets);
    free(sets->of_puzzle);
}

bool puzzles_are_numbered(const struct booklet *booklet, const struct rule_sets *sets)
{
    return !booklet->design.bare || sets->sets.count > 1;
}

/* Where its name may not tell which puzzles are meant, it lists those on the page. */
static char *heading_of(const struct booklet *booklet, const struct rule_sets *sets, int index,
                        int end)
{
    const struct puzzle *puzzle = booklet->entries.items[index].puzzle;
    struct text heading = {0};
    text_add(&heading, puzzle_sort_name(puzzle).text);
    if (!puzzles_are_numbered(booklet, sets) && puzzle->title)
        text_format(&heading, ": %s", puzzle->title);
    if (!puzzles_are_numbered(booklet, sets) || !has_own_rules(puzzle) ||
        booklet->entries.count == 1)
        return text_release(&heading);
    for (int i = index; i < end; i++)
        if (sets->of_puzzle[i] == sets->of_puzzle[index])
            text_format(&heading, "%s%d", i == index ? " (no. " : ", ", i + 1);
    text_add(&heading, ")");
    return text_release(&heading);
}

/* Returns the y below it. */
static int write_block(const struct block *block, struct column column)
{
    paragraph_write(&column, block->heading,
                    (struct lettering){RULES_SIZE + 1, ACCENT, .bold = true}, 2);
    printed_rules_write(&block->rules, &column);
    return column.at.y + BLOCK_GAP;
}

static struct panel_shape shape_at(const block_list *blocks, int width, struct plotter *dry)
{
    struct panel_shape shape = {{width, INT32_MAX}, .column_width = width - 2 * PADDING};
    if (blocks->count > 1)
        shape.column_width = (shape.column_width - COLUMN_GAP) / 2;
    int *ends = NEW(int, blocks->count + 1);
    for (int i = 0; i < blocks->count; i++)
        ends[i + 1] =
            write_block(&blocks->items[i], (struct column){dry, {0, ends[i]}, shape.column_width});
    for (int split = 1; split <= blocks->count; split++) {
        int height =
            MAX(ends[split], ends[blocks->count] - ends[split]) + 2 * PADDING - BLOCK_GAP - 8;
        if (height <= shape.extent.y) {
            shape.extent.y = height;
            shape.split = split;
        }
    }
    free(ends);
    return shape;
}

static void draw_panel(const block_list *blocks, struct panel_shape shape, struct rect place,
                       struct plotter *plotter)
{
    const int top = PADDING - 6;
    struct column column = {plotter, {PADDING, top}, shape.column_width};
    plotter->rectangle(plotter, place, TINT);
    plotter->enter(plotter, place, shape.extent);
    for (int i = 0; i < blocks->count; i++) {
        if (i == shape.split)
            column.at = (struct point){PADDING + shape.column_width + COLUMN_GAP, top};
        column.at.y = write_block(&blocks->items[i], column);
    }
    plotter->leave(plotter);
}

int rules_panel_plot(struct pages *pages, struct rule_sets *sets, int first, int count,
                     struct rect room, bool draws)
{
    const struct booklet *booklet = pages->booklet;
    block_list blocks = {0};
    for (int i = first; i < first + count; i++) {
        if (sets->of_puzzle[i] == NOWHERE || sets->sets.items[sets->of_puzzle[i]].first != i)
            continue;
        LIST_PUSH(blocks, (struct block){printed_rules_of(booklet->entries.items[i].puzzle),
                                         heading_of(booklet, sets, i, first + count)});
        if (draws)
            sets->sets.items[sets->of_puzzle[i]].page = pages->report->pages + 1;
    }
    int height = 0;
    for (int zoom = USUAL_ZOOM; blocks.count > 0; zoom += zoom / 8) {
        struct panel_shape shape = shape_at(&blocks, room.width * zoom / 100, pages->dry);
        height = shape.extent.y * 100 / zoom + 1;
        if (height > room.height * LARGEST_SHARE / 100)
            continue;
        struct rect place = {room.x, room.y + room.height - height, room.width, height};
        if (draws)
            draw_panel(&blocks, shape, place, pages->plotter);
        break;
    }
    for (int i = 0; i < blocks.count; i++) {
        printed_rules_free(&blocks.items[i].rules);
        free(blocks.items[i].heading);
    }
    LIST_FREE(blocks);
    return height;
}
