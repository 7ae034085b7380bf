#include "views/pages/rules.h"

#include <limits.h>

#include "base/embedded.h"
#include "base/hash.h"
#include "formats/yaml/tree.h"
#include "puzzle/kind.h"
#include "views/print/figure.h"
#include "views/variants/forms.h"
#include "views/variants/wording.h"

/* Beyond so many rules, or lines of one, the board would be too small to solve. */
enum { MOST_RULES = 60, MOST_LINES = 40, SAMPLE_WIDTH = 76 };

/* Takes the words, unless there are none. */
static void add_rule(struct printed_rules *rules, clue_id sample, struct text *words)
{
    if (words->length > 0)
        LIST_PUSH(rules->rules, (struct printed_rule){sample, text_release(words), MOST_LINES});
}

/* Those of the help screen, unless the kind has others for paper. */
static void spell_kind_rules(const struct kind *kind, struct text *out)
{
    const struct embedded_file *file =
        embedded_find(word_format("assets/rules/%s.yaml", kind->name).text);
    struct node *root = tree_parse(file->path, file->bytes, file->size, &(struct error){0});
    const struct node *printed = node_find(root, "printed"), *list = node_find(root, "rules");
    if (printed)
        text_add(out, printed->text);
    for (int i = 0; !printed && i < list->count; i++)
        text_format(out, "%s%s", i ? " " : "", node_find(&list->items[i], "rule")->text);
    tree_free(root);
}

/* The list runs on as one paragraph, and is never cut, since the puzzle needs all of it. */
static void add_unclear(struct printed_rules *rules)
{
    struct text list = {0};
    puzzle_spell_unclear(rules->puzzle, IN_PRINT, &list);
    for (int i = 0; i < list.length; i++)
        if (list.bytes[i] == '\n')
            list.bytes[i] = ' ';
    if (list.length > 0)
        LIST_PUSH(rules->rules, (struct printed_rule){
                                    NOWHERE,
                                    string_format("The drawing cannot show these exactly, so go by "
                                                  "the words (r2c3 is row 2, column 3).\n%s",
                                                  list.bytes),
                                    INT_MAX});
    text_free(&list);
}

struct printed_rules printed_rules_of(const struct puzzle *puzzle)
{
    struct printed_rules rules = {.puzzle = puzzle};
    struct text words = {0};
    if (puzzle_is_variant(puzzle))
        text_add(&words, puzzle_basic_rule(puzzle));
    else
        spell_kind_rules(puzzle->kind, &words);
    add_rule(&rules, NOWHERE, &words);
    int_list examples = puzzle_rule_examples(puzzle);
    for (int i = 0; i < MIN(examples.count, MOST_RULES); i++) {
        constraint_spell_rule(puzzle, puzzle_constraint(puzzle, examples.items[i]), &words);
        text_add(&words, i + 1 == MOST_RULES && examples.count > MOST_RULES ? " […]" : "");
        add_rule(&rules, examples.items[i], &words);
    }
    LIST_FREE(examples);
    text_add(&words, cages_have_letters(puzzle) ? CAGE_LETTERS_RULE : "");
    add_rule(&rules, NOWHERE, &words);
    text_add(&words, cages_stand_on_edges(puzzle) ? CAGE_ON_EDGE_RULE : "");
    add_rule(&rules, NOWHERE, &words);
    add_unclear(&rules);
    if (puzzle->unread)
        text_format(&words, "Not understood, so a rule may be missing: %s.", puzzle->unread);
    add_rule(&rules, NOWHERE, &words);
    text_add(&words, puzzle->rules ? puzzle->rules : "");
    add_rule(&rules, NOWHERE, &words);
    text_free(&words);
    return rules;
}

void printed_rules_free(struct printed_rules *rules)
{
    for (int i = 0; i < rules->rules.count; i++)
        free(rules->rules.items[i].words);
    LIST_FREE(rules->rules);
}

/* In whatever order the constraints came. */
uint64_t printed_rules_hash(const struct printed_rules *rules)
{
    uint64_t hash = 0;
    for (int i = 0; i < rules->rules.count; i++)
        hash += hash_string(0, rules->rules.items[i].words);
    return hash;
}

void printed_rules_write(const struct printed_rules *rules, struct column *column)
{
    struct scene scene = scene_new(rules->puzzle);
    for (int i = 0; i < rules->rules.count; i++) {
        struct printed_rule rule = rules->rules.items[i];
        struct column words = *column;
        words.at.y += i > 0 ? RULES_SIZE / 4 : 0;
        struct point centre = {words.at.x + SAMPLE_WIDTH * 9 / 20, words.at.y + RULES_SIZE * 2 / 3};
        if (rule.sample != NOWHERE &&
            figure_plot_sample(&scene, rule.sample, centre, column->plotter)) {
            words.at.x += SAMPLE_WIDTH;
            words.width -= SAMPLE_WIDTH;
        }
        paragraph_write(&words, rule.words, (struct lettering){RULES_SIZE, .colour = BLACK},
                        rule.most_lines);
        column->at.y = words.at.y;
    }
    scene_free(&scene);
}
