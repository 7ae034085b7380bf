/* Reads and writes the `define` key, which holds a setter's own rules. */
#include <string.h>

#include "formats/yaml/document.h"
#include "formats/yaml/emitter.h"
#include "formats/yaml/json.h"
#include "puzzle/definition.h"
#include "puzzle/kind.h"

/* Puts the line and the column of a mistake before its cause. The column is the file's if the test
 * stands on one line of YAML, and is otherwise counted within the test. */
static bool blame_test(const struct node *test, int offset, const char *name, struct error *error)
{
    char *before = string_format("%.*s", offset, test->text), *start = before;
    int line = test->text_line;
    for (char *end; test->style == STYLE_BLOCK && (end = strchr(start, '\n')); line++)
        start = end + 1;
    bool in_file = test->column > 0 && test->style <= STYLE_QUOTED && test->last_line == line;
    int column =
        character_count(start) + (in_file ? test->column + (test->style == STYLE_QUOTED) : 1);
    free(before);
    struct error cause = *error;
    return fail_at(error, line, "column %d%s, in the rule \"%s\": %s", column,
                   in_file ? "" : " of the test", name, cause.cause);
}

static bool read_definition(const struct node *node, struct puzzle *puzzle, struct error *error)
{
    static const char *const keys[] = {"test", "look", "text"};
    struct definition words = {.name = node->key};
    const struct node *test = node->type == NODE_MAP ? node_find(node, "test") : node;
    for (int i = 0; node->type == NODE_MAP && i < node->count; i++)
        if (name_index(node->items[i].key, keys, COUNT_OF(keys)) < 0)
            return fail_at(error, node->items[i].line,
                           "the rule \"%.40s\" has \"%.40s\", but its keys are test, look and text",
                           node->key, node->items[i].key);
    if (!test || !test->text || !node_has_value(test))
        return fail_at(error, node->line,
                       "the rule \"%.40s\" needs a test, such as x[1] < x[2]; put one that starts "
                       "with a bracket in quotes",
                       node->key);
    if (puzzle_definition(puzzle, node->key))
        return fail_at(error, node->line, "the rule \"%.40s\" is defined twice", node->key);
    if (!node_text(node_find(node, "look"), &words.look, error) ||
        !node_text(node_find(node, "text"), &words.text, error))
        return false;
    int offset;
    words.test = test->text;
    if (puzzle_define_words(puzzle, words, &offset, error))
        return true;
    struct error cause = *error;
    return offset == NOWHERE
               ? fail_at(error, node->line, "in the rule \"%.40s\": %s", node->key, cause.cause)
               : blame_test(test, offset, node->key, error);
}

bool definitions_read(const struct node *map, struct puzzle *puzzle, struct error *error)
{
    if (node_says_nothing(map))
        return true;
    if (!puzzle->kind->definer)
        return fail_at(error, map->line, "a %s takes no rules under \"define\"",
                       puzzle->kind->name);
    if (map->type != NODE_MAP)
        return fail_at(error, map->line,
                       "under \"define:\", indent a line \"name: test\" for each rule");
    bool read =
        map->count <= DEFINITION_LIMIT ||
        fail_at(error, map->line, "it defines more rules than the limit of %d", DEFINITION_LIMIT);
    for (int i = 0; read && i < map->count; i++)
        read = read_definition(&map->items[i], puzzle, error);
    return read;
}

static void write_json(const struct puzzle *puzzle, struct text *out)
{
    json_open_object(out, "define");
    for (int i = 0; i < puzzle->definitions.count; i++) {
        const struct definition *rule = puzzle->definitions.items[i];
        json_open_object(out, rule->name);
        json_text(out, "test", rule->test);
        if (rule->look)
            json_text(out, "look", rule->look);
        if (rule->text)
            json_text(out, "text", rule->text);
        json_close_object(out);
    }
    json_close_object(out);
}

void definitions_write(const struct puzzle *puzzle, bool as_json, struct text *out)
{
    if (as_json) {
        write_json(puzzle, out);
        return;
    }
    struct emitter *emitter = emitter_new(out);
    emit_open(emitter, "define", NEST_MAP);
    for (int i = 0; i < puzzle->definitions.count; i++) {
        const struct definition *rule = puzzle->definitions.items[i];
        if (!rule->look && !rule->text) {
            emit_text(emitter, rule->name, rule->test);
            continue;
        }
        emit_open(emitter, rule->name, NEST_MAP);
        emit_text(emitter, "test", rule->test);
        emit_text(emitter, "look", rule->look);
        emit_text(emitter, "text", rule->text);
        emit_close(emitter);
    }
    emit_close(emitter);
    emitter_finish(emitter);
}
