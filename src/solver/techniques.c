#include "solver/techniques.h"

#include <string.h>

#include "base/embedded.h"
#include "formats/yaml/tree.h"
#include "puzzle/kind.h"

const struct technique last_rungs[LAST_RUNGS] = {
    [RUNG_SHORT_TRIAL] = {.id = "what-if", .name = "What if", .grade = GRADE_EXPERT, .rating = 70},
    [RUNG_TRIAL] = {.id = "what-if", .name = "What if", .grade = GRADE_EXTREME, .rating = 80},
    [RUNG_NESTED_TRIAL] = {.id = "nested-what-if",
                           .name = "Nested what if",
                           .grade = GRADE_EXTREME,
                           .rating = 100},
    [RUNG_SEARCH] = {.id = "search", .name = "Search", .grade = GRADE_EXTREME, .rating = 120},
};

bool technique_same(const struct technique *one, const struct technique *other)
{
    return other && strcmp(one->id, other->id) == 0;
}

static void add_if_new(technique_list *list, const struct technique *technique)
{
    for (int i = 0; i < list->count; i++)
        if (technique_same(technique, list->items[i]))
            return;
    LIST_PUSH(*list, technique);
}

technique_list techniques_of(const struct ladder *ladder)
{
    technique_list list = {0};
    for (const struct technique *const *rung = ladder->rungs; *rung; rung++)
        add_if_new(&list, *rung);
    enum last_rung first = ladder->expert_trial ? RUNG_SHORT_TRIAL : RUNG_TRIAL;
    for (enum last_rung rung = first; ladder->graded && rung < LAST_RUNGS; rung++)
        add_if_new(&list, &last_rungs[rung]);
    return list;
}

const struct technique *technique_named(const struct ladder *ladder, const char *id)
{
    technique_list list = techniques_of(ladder);
    const struct technique *named = NULL;
    for (int i = 0; i < list.count; i++)
        if (strcmp(list.items[i]->id, id) == 0)
            named = list.items[i];
    LIST_FREE(list);
    return named;
}

struct lesson lesson_find(const struct kind *kind, const struct technique *technique)
{
    const char *const files[] = {kind->name, "common", "variants"};
    struct lesson lesson = {0};
    for (int i = 0; i < COUNT_OF(files) && !lesson.text; i++) {
        /* A file maps the ids of techniques to their lessons. */
        struct word path = word_format("assets/lessons/%s.yaml", files[i]);
        const struct embedded_file *file = embedded_find(path.text);
        struct node *root =
            file ? tree_parse(path.text, file->bytes, file->size, &(struct error){0}) : NULL;
        const struct node *text = node_find(node_find(root, technique->id), "text");
        const struct node *diagram = node_find(node_find(root, technique->id), "diagram");
        if (text && diagram)
            lesson = (struct lesson){string_copy(text->text), string_copy(diagram->text)};
        tree_free(root);
    }
    return lesson;
}

void lesson_free(struct lesson *lesson)
{
    free(lesson->text);
    free(lesson->diagram);
    *lesson = (struct lesson){0};
}
