#include "tui/widgets/rules_text.h"

#include <string.h>

#include "puzzle/partly_read.h"
#include "views/characters/painter.h"
#include "views/drawing/figure.h"
#include "views/rules/rule_list.h"
#include "views/variants/wording.h"

enum { SIGN_WIDTH = 3 };

struct word rules_text_motto(const struct kind *kind)
{
    struct kind_rules text = kind_rules_of(kind);
    struct word motto = text.motto;
    kind_rules_free(&text);
    return motto;
}

void rules_text_write(const struct kind *kind, struct panel *panel)
{
    struct kind_rules text = kind_rules_of(kind);
    if (sheet_takes_pixels(panel->sheet))
        panel->sheet->synonyms = view_of(kind)->pixel_synonyms;
    panel_heading(panel, INK_HEADING, text.motto.text, NULL);
    panel_gap(panel);
    for (int i = 0; i < text.rules.count; i++) {
        const char *sign = text.rules.items[i].sign.text;
        struct tag tag = {*sign ? sign : "-", SIGN_WIDTH, *sign ? INK_CLUE : INK_FAINT, INK_PLAIN};
        panel_item(panel, tag, "%s", text.rules.items[i].sentence);
    }
    kind_rules_free(&text);
}

void rules_text_advice(const struct kind *kind, struct panel *panel)
{
    struct kind_rules text = kind_rules_of(kind);
    panel_gap(panel);
    panel_text(panel, INK_PLAIN, "%s", text.advice);
    kind_rules_free(&text);
}

void rules_text_write_partly_read(const struct puzzle *puzzle, struct panel *panel)
{
    struct text unread = {0};
    puzzle_spell_unread(puzzle, &unread);
    panel_text(panel, INK_WARNING, "Partly read: %s.", text_string(&unread));
    text_free(&unread);
}

/* The section on the cursor's cell takes at least LINES_KEPT lines, so that the text below it does
 * not jump as the cursor moves. */
enum { SAMPLE_WIDTH = 4, LINES_KEPT = 2, MOST_LISTED = 20 };

static void write_with_sample(struct panel *panel, struct sample sample, const char *text)
{
    int width = MAX(SAMPLE_WIDTH, sheet_measure(panel->sheet, sample.text.text) + 1);
    panel_item(panel, (struct tag){sample.text.text, width, sample.ink, sample.background}, "%s",
               text);
}

void variant_text_at_cursor(const struct scene *scene, const slot_value *marks, struct panel *panel)
{
    const struct puzzle *puzzle = scene->puzzle;
    bool any_has_cells = false;
    for (int i = 0; i < puzzle->constraints.count; i++)
        any_has_cells |= puzzle->constraints.items[i].cells.count > 0;
    if (!any_has_cells)
        return;
    /* Nothing on the board shows a global rule, so it is named before all else. */
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *rule = puzzle_constraint(puzzle, id);
        if (rule && rule->type->form == FORM_GLOBAL)
            panel_text(panel, INK_WARNING, "+ %s", rule->type->noun);
    }
    panel_heading(panel, INK_HEADING, "At the cursor", NULL);
    int first = panel->lines, count = 0;
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *constraint = puzzle_constraint(puzzle, id);
        if (!constraint || !list_has(&constraint->cells, scene->cursor) || ++count > MOST_LISTED)
            continue;
        struct sample sample = constraint_sample(panel->sheet, puzzle, constraint);
        enum flag flag = scene->flags[id];
        if (flag != FLAG_NONE && sheet_takes_pixels(panel->sheet))
            sample = figure_flag_key(flag);
        else if (flag != FLAG_NONE)
            sample = (struct sample){flag_sample(puzzle, flag, skip_spaces(sample.text.text)),
                                     flag == FLAG_FAULT ? INK_BAD : sample.ink, INK_PLAIN};
        struct text text = {0};
        constraint_describe(puzzle, id, scene->cursor, &text);
        text_add(&text, "\n");
        cage_spell_combinations(puzzle, id, marks, &text);
        write_with_sample(panel, sample, text.bytes);
        text_free(&text);
    }
    if (count == 0)
        panel_text(panel, INK_FAINT, "No constraint here.");
    else if (count > MOST_LISTED)
        panel_text(panel, INK_FAINT, "And %d more.", count - MOST_LISTED);
    panel_reserve(panel, MAX(first + LINES_KEPT - panel->lines, 0));
}

static void write_rules(const struct puzzle *puzzle, struct panel *panel)
{
    const struct sample bullet = {{"-"}, INK_FAINT, INK_PLAIN};
    rule_list key = {0};
    rule_list_add_key(&key, puzzle);
    panel_heading(panel, INK_HEADING, "Rules", NULL);
    for (int i = 0; i < key.count; i++) {
        struct worded_rule rule = key.items[i];
        struct sample sample =
            *rule.sign.text ? (struct sample){rule.sign, INK_SIGN, INK_PLAIN} : bullet;
        if (rule.example != NOWHERE)
            sample =
                constraint_sample(panel->sheet, puzzle, puzzle_constraint(puzzle, rule.example));
        write_with_sample(panel, sample, rule.sentence);
    }
    write_with_sample(panel, bullet, puzzle_basic_rule(puzzle));
    rule_list_free(&key);
}

/* Names each type of clue in a word, for a panel that has no room for their full rules. A clue
 * drawn as a letter, such as X, is its own name and is skipped. */
static void write_key(const struct puzzle *puzzle, struct panel *panel)
{
    int_list examples = puzzle_rule_examples(puzzle);
    for (int i = 0, count = 0; examples.count > 1 && i < examples.count; i++) {
        const struct constraint *example = puzzle_constraint(puzzle, examples.items[i]);
        if (example->type->form == FORM_GLOBAL || strlen(example->type->noun) == 1)
            continue;
        if (count++ == 0)
            panel_heading(panel, INK_HEADING, "Key", NULL);
        write_with_sample(panel, constraint_sample(panel->sheet, puzzle, example),
                          example->type->noun);
    }
    LIST_FREE(examples);
}

void variant_text_rules(const struct puzzle *puzzle, struct panel *panel)
{
    if (puzzle_is_variant(puzzle)) {
        panel->sheet->synonyms = sheet_takes_pixels(panel->sheet) ? NULL : dot_synonyms;
        struct panel unseen = panel_unseen(panel->sheet, panel->rect.width);
        write_rules(puzzle, &unseen);
        if (unseen.lines + 1 + LINES_KEPT >= panel->rect.height)
            write_key(puzzle, panel);
        write_rules(puzzle, panel);
    }
    if (puzzle->rules) {
        panel_heading(panel, INK_HEADING, "From the setter", NULL);
        panel_text(panel, INK_PLAIN, "%s", puzzle->rules);
    }
    struct text unclear = {0};
    puzzle_spell_unclear(puzzle, sheet_takes_pixels(panel->sheet) ? IN_PRINT : IN_CHARACTERS,
                         &unclear);
    if (unclear.length > 0)
        panel_heading(panel, INK_HEADING, "Unclear on the board", NULL);
    panel_text(panel, INK_PLAIN, "%s", text_string(&unclear));
    text_free(&unclear);
    if (puzzle->author)
        panel_text(panel, INK_FAINT, "Set by %s", puzzle->author);
}
