#include "views/pages/rules.h"

#include <limits.h>
#include <string.h>

#include "base/hash.h"
#include "views/drawing/figure.h"
#include "views/variants/wording.h"

enum { MOST_CHARACTERS = 10000, MOST_PARAGRAPHS = 120 };
/* These sizes are in hundredths of a cell. */
enum { RULES_SIZE = 25, SAMPLE_WIDTH = 76, PADDING = 34, COLUMN_GAP = 50, BLOCK_GAP = 22 };
/* A zoom is the drawing units per centimetre of page, so a greater zoom gives smaller type. */
enum { USUAL_ZOOM = 82, SMALL_ZOOM = 160 };
/* The percentage of a page that rules may take: normally, and for one puzzle with long rules. */
enum { USUAL_SHARE = 40, LARGEST_SHARE = 70 };

struct rules_block {
    const struct puzzle *puzzle;
    rule_list rules;
    char *heading;
};

static rule_list printed_rules_of(const struct puzzle *puzzle)
{
    rule_list rules = {0};
    struct kind_rules kind = kind_rules_of(puzzle->kind);
    rule_list_add(&rules, "", puzzle_is_variant(puzzle) ? puzzle_basic_rule(puzzle) : kind.printed);
    kind_rules_free(&kind);
    rule_list_add_key(&rules, puzzle);
    /* Clues that the drawing does not show clearly are listed in words, in one paragraph. */
    struct text list = {0};
    puzzle_spell_unclear(puzzle, IN_PRINT, &list);
    for (int i = 0; i < list.length; i++)
        if (list.bytes[i] == '\n')
            list.bytes[i] = ' ';
    const char *advice =
        "The drawing cannot show these exactly, so go by the words (r2c3 is row 2, column 3).";
    if (list.length > 0)
        LIST_PUSH(rules, (struct worded_rule){
                             NOWHERE, .sentence = string_format("%s\n%s", advice, list.bytes)});
    text_free(&list);
    if (puzzle->unread)
        LIST_PUSH(rules,
                  (struct worded_rule){NOWHERE, .sentence = string_format(
                                                    "Not understood, so a rule may be missing: %s.",
                                                    puzzle->unread)});
    if (puzzle->rules && *puzzle->rules)
        rule_list_add(&rules, "", puzzle->rules);
    return rules;
}

bool printed_rules_check(const struct puzzle *puzzle, struct error *error)
{
    rule_list rules = {0};
    rule_list_add_key(&rules, puzzle);
    rule_list_add(&rules, "", puzzle->rules ? puzzle->rules : "");
    int characters = 0, paragraphs = 0;
    for (int i = 0; i < rules.count; i++) {
        const char *words = rules.items[i].sentence;
        characters += character_count(words);
        for (; *(words += strspn(words, " \t\r\n")); words += strcspn(words, "\n"))
            paragraphs++;
    }
    rule_list_free(&rules);
    return (characters <= MOST_CHARACTERS && paragraphs <= MOST_PARAGRAPHS) ||
           fail(error,
                "the rules are too long to print: at most %d characters in %d paragraphs fit",
                MOST_CHARACTERS, MOST_PARAGRAPHS);
}

uint64_t printed_rules_hash(const struct puzzle *puzzle)
{
    rule_list rules = printed_rules_of(puzzle);
    uint64_t hash = 0;
    for (int i = 0; i < rules.count; i++)
        hash += hash_string(0, rules.items[i].sentence);
    rule_list_free(&rules);
    return hash;
}

static void write_rules(const struct puzzle *puzzle, const rule_list *rules, struct column *column)
{
    for (int i = 0; i < rules->count; i++) {
        struct worded_rule rule = rules->items[i];
        const struct constraint *example =
            rule.example == NOWHERE ? NULL : puzzle_constraint(puzzle, rule.example);
        struct column words = *column;
        words.at.y += i > 0 ? RULES_SIZE / 4 : 0;
        struct point centre = {words.at.x + SAMPLE_WIDTH * 9 / 20, words.at.y + RULES_SIZE * 2 / 3};
        if (example && figure_has_sample(puzzle, example)) {
            if (!column->only_measures)
                figure_plot_sample(puzzle, example, centre, column->plotter);
            words.at.x += SAMPLE_WIDTH;
            words.width -= SAMPLE_WIDTH;
        }
        paragraph_write(&words, rule.sentence, (struct lettering){RULES_SIZE, .ink = INK_PLAIN},
                        INT_MAX);
        column->at.y = words.at.y;
    }
}

void printed_rules_write(const struct puzzle *puzzle, struct column *column)
{
    rule_list rules = printed_rules_of(puzzle);
    write_rules(puzzle, &rules, column);
    rule_list_free(&rules);
}

/* A variant's name may not tell which puzzles are meant, so the heading lists those on the page. */
static char *heading_of(const struct booklet *booklet, const int *first_alike, int index, int end)
{
    const struct puzzle *puzzle = booklet->entries.items[index].puzzle;
    struct text heading = {0};
    text_add(&heading, puzzle_sort_name(puzzle).text);
    bool lists = has_own_rules(puzzle) && booklet->entries.count > 1;
    for (int i = index; lists && i < end; i++)
        if (first_alike[i] == index)
            text_format(&heading, "%s%d", i == index ? " (no. " : ", ", i + 1);
    text_add(&heading, lists ? ")" : "");
    return text_release(&heading);
}

static void write_block(const struct rules_block *block, struct column *column)
{
    paragraph_write(column, block->heading,
                    (struct lettering){RULES_SIZE + 1, INK_HEADING, .bold = true}, 2);
    write_rules(block->puzzle, &block->rules, column);
    column->at.y += BLOCK_GAP;
}

/* Divides the blocks of rules between two columns, so that the panel is as short as possible. */
static void balance_columns(struct rules_panel *panel, int width, struct plotter *plotter)
{
    int count = panel->blocks.count, *ends = NEW(int, count + 1), inner = width - 2 * PADDING;
    panel->extent = (struct point){width, INT_MAX};
    panel->column_width = count > 1 ? (inner - COLUMN_GAP) / 2 : inner;
    struct column column = {plotter, .width = panel->column_width, .only_measures = true};
    for (int i = 0; i < count; i++) {
        write_block(&panel->blocks.items[i], &column);
        ends[i + 1] = column.at.y;
    }
    for (int split = 1; split <= count; split++) {
        int height = MAX(ends[split], ends[count] - ends[split]) + 2 * PADDING - BLOCK_GAP - 8;
        if (height <= panel->extent.y) {
            panel->extent.y = height;
            panel->split = split;
        }
    }
    free(ends);
}

struct rules_panel rules_panel_new(const struct booklet *booklet, const int *first_alike, int first,
                                   int count, struct rect room, struct plotter *plotter)
{
    struct rules_panel panel = {0};
    for (int i = first; i < first + count; i++) {
        const struct puzzle *puzzle = booklet->entries.items[i].puzzle;
        if (first_alike[i] == i)
            LIST_PUSH(panel.blocks,
                      (struct rules_block){puzzle, printed_rules_of(puzzle),
                                           heading_of(booklet, first_alike, i, first + count)});
    }
    for (int zoom = USUAL_ZOOM; panel.blocks.count > 0; zoom += zoom / 8) {
        balance_columns(&panel, room.width * zoom / 100, plotter);
        int height = panel.extent.y * 100 / zoom + 1;
        panel.place = (struct rect){room.x, room.y + room.height - height, room.width, height};
        panel.is_small = zoom > SMALL_ZOOM;
        int share = panel.is_small && count == 1 ? LARGEST_SHARE : USUAL_SHARE;
        if (height <= room.height * share / 100)
            break;
    }
    return panel;
}

void rules_panel_plot(const struct rules_panel *panel, struct plotter *plotter)
{
    const int top = PADDING - 6;
    struct column column = {plotter, {PADDING, top}, .width = panel->column_width};
    if (panel->blocks.count == 0)
        return;
    plotter->rectangle(plotter, panel->place, INK_STRIPE);
    plotter->enter(plotter, panel->place, panel->extent);
    for (int i = 0; i < panel->blocks.count; i++) {
        if (i == panel->split)
            column.at = (struct point){PADDING + panel->column_width + COLUMN_GAP, top};
        write_block(&panel->blocks.items[i], &column);
    }
    plotter->leave(plotter);
}

void rules_panel_free(struct rules_panel *panel)
{
    for (int i = 0; i < panel->blocks.count; i++) {
        rule_list_free(&panel->blocks.items[i].rules);
        free(panel->blocks.items[i].heading);
    }
    LIST_FREE(panel->blocks);
}
