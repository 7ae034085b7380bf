#include "views/rules/rule_list.h"

#include "base/embedded.h"
#include "formats/yaml/tree.h"
#include "puzzle/kind.h"
#include "views/variants/forms.h"

void rule_list_add(rule_list *rules, const char *sign, const char *sentence)
{
    LIST_PUSH(*rules,
              (struct worded_rule){NOWHERE, word_format("%s", sign), string_copy(sentence)});
}

void rule_list_add_key(rule_list *rules, const struct puzzle *puzzle)
{
    int_list examples = puzzle_rule_examples(puzzle);
    for (int i = 0; i < examples.count; i++) {
        struct text words = {0};
        constraint_spell_rule(puzzle, puzzle_constraint(puzzle, examples.items[i]), &words);
        LIST_PUSH(*rules,
                  (struct worded_rule){examples.items[i], .sentence = text_release(&words)});
    }
    LIST_FREE(examples);
    struct caging *cages = cages_of(puzzle);
    bool has_letters = false, on_edges = false;
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *cage = puzzle_constraint(puzzle, id);
        has_letters |= cages[id].letter != 0;
        on_edges |= cages[id].overlaps && constraint_is_domino(puzzle, cage);
    }
    if (has_letters)
        rule_list_add(rules, " a", "Cells with the same letter are in one cage.");
    if (on_edges)
        rule_list_add(rules, "", "A number between two cells is that of a cage of those two.");
    free(cages);
}

void rule_list_free(rule_list *rules)
{
    for (int i = 0; i < rules->count; i++)
        free(rules->items[i].sentence);
    LIST_FREE(*rules);
}

static const char *text_in(const struct node *map, const char *key)
{
    const struct node *node = node_find(map, key);
    return node && node->text ? node->text : "";
}

struct kind_rules kind_rules_of(const struct kind *kind)
{
    const struct embedded_file *file =
        embedded_find(word_format("assets/rules/%s.yaml", kind->name).text);
    struct node *root = tree_parse(file->path, file->bytes, file->size, &(struct error){0});
    struct kind_rules rules = {word_format("%s", text_in(root, "motto")),
                               .advice = string_copy(text_in(root, "advice"))};
    const struct node *list = node_find(root, "rules"), *printed = node_find(root, "printed");
    struct text joined = {0};
    for (int i = 0; i < list->count; i++) {
        const char *sentence = text_in(&list->items[i], "rule");
        rule_list_add(&rules.rules, text_in(&list->items[i], "sign"), sentence);
        text_format(&joined, "%s%s", i ? " " : "", sentence);
    }
    rules.printed = string_copy(printed ? printed->text : joined.bytes);
    text_free(&joined);
    tree_free(root);
    return rules;
}

void kind_rules_free(struct kind_rules *rules)
{
    rule_list_free(&rules->rules);
    free(rules->printed);
    free(rules->advice);
}
