#include "formats/yaml/tree.h"

#include <inttypes.h>
#include <jansson.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "base/memory.h"
#include "formats/text/input.h"

/* The tree is built from libyaml's events, because its own loader would follow aliases, accept
 * duplicate keys, and take quadratic time over deep nesting before we could refuse it. */

struct builder {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *bytes;
    int first_line, nodes;
    int_list lines; /* For each line as libyaml counts them, its line in the file. */
    struct error *error;
};

/* libyaml also starts a line at Unicode's separators, where an editor does not. */
static int_list number_lines(const char *bytes, size_t size, int line)
{
    int_list lines = {0};
    LIST_PUSH(lines, line);
    for (size_t i = 0; i < size; i++) {
        size_t left = size - i;
        const char *at = bytes + i;
        bool ends_line = *at == '\n' || (*at == '\r' && (left == 1 || at[1] != '\n'));
        line += ends_line;
        if (ends_line || (left >= 2 && memcmp(at, "\xc2\x85", 2) == 0) ||
            (left >= 3 && (memcmp(at, "\u2028", 3) == 0 || memcmp(at, "\u2029", 3) == 0)))
            LIST_PUSH(lines, line);
    }
    LIST_PUSH(lines, line + 1); /* libyaml ends a last line that has no end of its own. */
    return lines;
}

static int line_of(const struct builder *builder, yaml_mark_t mark)
{
    return builder->lines.items[MIN((int)mark.line, builder->lines.count - 1)];
}

static bool fail_here(struct builder *builder, const char *cause)
{
    return fail_at(builder->error, line_of(builder, builder->event.start_mark), "%s", cause);
}

/* `block_end` is the line that ended a | block just before, or 0. */
static bool fail_syntax(struct builder *builder, int block_end)
{
    const yaml_parser_t *parser = &builder->parser;
    const char *problem = parser->problem ? parser->problem : "out of memory";
    if (parser->error == YAML_READER_ERROR) {
        int line = builder->first_line;
        for (size_t i = 0; i < parser->problem_offset; i++)
            line += builder->bytes[i] == '\n';
        return fail_at(builder->error, line, "this is not plain UTF-8 text: %s", problem);
    }
    bool in_token = parser->error == YAML_SCANNER_ERROR && parser->context;
    int line = line_of(builder, parser->problem_mark);
    if (in_token && !strstr(parser->context, "block scalar"))
        line = line_of(builder, parser->context_mark);
    if (line == block_end)
        return fail_at(builder->error, line,
                       "this line falls outside the | block above it: indent every row with "
                       "spaces, none less than the first, and align numbers to the left");
    return fail_at(
        builder->error, line, "bad YAML: %s%s%s%s", problem, parser->context ? " " : "",
        parser->context ? parser->context : "",
        starts_with(problem, "mapping values")
            ? " (a key needs a space after its colon, and text with a colon needs quotes)"
            : "");
}

static bool advance(struct builder *builder)
{
    yaml_event_t *event = &builder->event;
    bool block =
        event->type == YAML_SCALAR_EVENT && event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
    int block_end = block ? line_of(builder, event->end_mark) : 0;
    yaml_event_delete(event);
    return yaml_parser_parse(&builder->parser, event) || fail_syntax(builder, block_end);
}

static bool check_properties(struct builder *builder, const yaml_char_t *anchor,
                             const yaml_char_t *tag)
{
    if (anchor)
        return fail_here(builder, "YAML anchors and aliases are not allowed: put quotes around "
                                  "text that starts with & or *");
    if (tag && !starts_with((const char *)tag, "tag:yaml.org,"))
        return fail_here(builder, "YAML tags are not allowed: put quotes around text that starts "
                                  "with !");
    return true;
}

static bool build_text(struct builder *builder, struct node *node)
{
    const yaml_event_t *event = &builder->event;
    node_set_text(node, (const char *)event->data.scalar.value, event->data.scalar.length);
    yaml_scalar_style_t style = event->data.scalar.style;
    node->style = style == YAML_PLAIN_SCALAR_STYLE     ? STYLE_PLAIN
                  : style == YAML_LITERAL_SCALAR_STYLE ? STYLE_BLOCK
                  : style == YAML_FOLDED_SCALAR_STYLE  ? STYLE_FOLDED
                                                       : STYLE_QUOTED;
    node->span.end = (int)event->end_mark.index;
    node->text_line += node->style == STYLE_BLOCK;
    node->last_line = line_of(builder, event->end_mark) - (event->end_mark.column == 0);
    return check_properties(builder, event->data.scalar.anchor, event->data.scalar.tag);
}

static bool check_keys_differ(const struct node *map, struct error *error)
{
    json_t *lines = json_object(), *first = NULL; /* The line of each key so far. */
    for (const struct node *item = map->items; !first && item < map->items + map->count; item++)
        if ((first = json_object_get(lines, item->key)))
            fail_at(error, item->line,
                    "duplicate key \"%.40s\", first given on line %d (a line of --- starts a new "
                    "document)",
                    item->key, (int)json_integer_value(first));
        else
            json_object_set_new_nocheck(lines, item->key, json_integer(item->line));
    bool differ = !first;
    json_decref(lines);
    return differ;
}

static bool build(struct builder *builder, struct node *node, int depth);

static bool build_items(struct builder *builder, struct node *node, int depth)
{
    if (depth >= DEPTH_LIMIT)
        return fail_at(builder->error, node->text_line,
                       "the YAML is nested deeper than the limit of %d levels", DEPTH_LIMIT);
    const yaml_event_t *event = &builder->event;
    while (advance(builder)) {
        if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
            if (event->end_mark.index > event->start_mark.index) { /* Closed by ] or }. */
                node->last_line = line_of(builder, event->end_mark);
                node->span.end = (int)event->end_mark.index;
            }
            return node->type == NODE_LIST || check_keys_differ(node, builder->error);
        }
        struct node *item = node_add(node, line_of(builder, event->start_mark));
        if (node->type == NODE_MAP) {
            if (event->type != YAML_SCALAR_EVENT)
                return fail_here(builder,
                                 "a key must be a word, not a list, a mapping or an alias");
            item->span.start = (int)event->start_mark.index;
            bool built = build_text(builder, item);
            *item = (struct node){.key = item->text, .line = item->line, .key_span = item->span};
            if (!built || !advance(builder))
                return false;
        }
        if (!build(builder, item, depth + 1))
            return false;
        node->last_line = item->last_line;
    }
    return false;
}

static bool build(struct builder *builder, struct node *node, int depth)
{
    const yaml_event_t *event = &builder->event;
    node->text_line = line_of(builder, event->start_mark);
    node->span.start = (int)event->start_mark.index;
    if (++builder->nodes > NODE_LIMIT)
        return fail_at(builder->error, node->text_line, TOO_MANY_VALUES, NODE_LIMIT);
    node->column = 1 + (int)event->start_mark.column;
    if (event->type == YAML_SCALAR_EVENT)
        return build_text(builder, node);
    if (event->type == YAML_ALIAS_EVENT)
        return check_properties(builder, event->data.alias.anchor, NULL);
    node->type = event->type == YAML_SEQUENCE_START_EVENT ? NODE_LIST : NODE_MAP;
    /* The events that open a list and a mapping begin with the same members. */
    return check_properties(builder, event->data.mapping_start.anchor,
                            event->data.mapping_start.tag) &&
           build_items(builder, node, depth);
}

static bool build_stream(struct builder *builder, struct node *root)
{
    const yaml_event_t *event = &builder->event;
    for (bool first = true; advance(builder);) {
        if (event->type == YAML_STREAM_END_EVENT)
            return true;
        if (event->type != YAML_DOCUMENT_START_EVENT)
            continue;
        if (!first)
            return fail_here(builder, "a second document starts here, where one is expected");
        first = false;
        if (!advance(builder))
            return false;
        root->line = line_of(builder, event->start_mark);
        if (!build(builder, root, 0) || !advance(builder))
            return false;
        if (root->type == NODE_LIST || (root->text && *root->text))
            return fail_at(builder->error, root->line,
                           "expected lines of \"key: value\", but this is %s",
                           root->text ? "plain text" : "a list");
    }
    return false;
}

struct node *tree_parse_part(const char *bytes, size_t size, int first_line, struct error *error)
{
    if (size > DOCUMENT_LIMIT) {
        fail_at(error, first_line, "the document is larger than the limit of %d MiB",
                DOCUMENT_LIMIT / MEBIBYTE);
        return NULL;
    }
    struct builder builder = {.bytes = bytes, .first_line = first_line, .error = error};
    builder.lines = number_lines(bytes, size, first_line);
    if (!yaml_parser_initialize(&builder.parser))
        abort();
    yaml_parser_set_input_string(&builder.parser, (const yaml_char_t *)(size ? bytes : ""), size);
    struct node *root = NEW(struct node, 1);
    root->line = first_line;
    bool built = build_stream(&builder, root);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    LIST_FREE(builder.lines);
    if (!built) {
        tree_free(root);
        return NULL;
    }
    free(root->text);
    root->text = NULL;
    root->type = NODE_MAP;
    return root;
}

struct node *tree_parse(const char *name, const char *bytes, size_t size, struct error *error)
{
    struct node *root = tree_parse_part(bytes, size, 1, error);
    if (!root)
        error_set_file(error, name);
    return root;
}

struct node *tree_load(const char *path, struct error *error)
{
    struct text text = {0};
    struct node *root = input_load(path, DOCUMENT_LIMIT, &text, error)
                            ? tree_parse(path, text.bytes, (size_t)text.length, error)
                            : NULL;
    text_free(&text);
    return root;
}

static void free_contents(struct node *node)
{
    for (int i = 0; i < node->count; i++)
        free_contents(&node->items[i]);
    free(node->items);
    free(node->key);
    free(node->text);
    json_decref(node->json);
}

/* Appends a child. The array doubles when the count is a power of two, so needs no capacity. */
struct node *node_add(struct node *parent, int line)
{
    int count = parent->count++;
    if ((count & (count - 1)) == 0)
        parent->items = memory_resize(parent->items, (size_t)MAX(2 * count, 1), sizeof *parent);
    parent->items[count] = (struct node){.line = line, .text_line = line, .last_line = line};
    return &parent->items[count];
}

void node_remove(struct node *parent, const struct node *item)
{
    ptrdiff_t index = item - parent->items;
    free_contents(&parent->items[index]);
    memmove(&parent->items[index], item + 1, (size_t)(--parent->count - index) * sizeof *item);
}

void node_set_text(struct node *node, const char *bytes, size_t length)
{
    node->text = memcpy(NEW(char, length + 1), bytes, length);
    for (char *nul = node->text; (nul += strlen(nul)) < node->text + length;)
        *nul = ' ';
}

size_t quoted_length(const char *text)
{
    size_t length = 1;
    while (text[length] && text[length] != *text && text[length] != '\n')
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (text[length] == *text);
}

void tree_free(struct node *root)
{
    if (root)
        free_contents(root);
    free(root);
}

/* jansson parses JSON, but keeps no line numbers, and no integer past 2^63 - 1, where a mex window
 * may lie. It does keep the order of keys, so a cursor steps through the text beside its values. */

#define BETWEEN_TOKENS " \t\r\n,:"

struct cursor {
    const char *text;
    const char *token; /* The token last stepped to. The length and the line are its own. */
    size_t length;
    int line;
};

static void next_token(struct cursor *cursor)
{
    const char *at = cursor->token + cursor->length;
    for (; *at && strchr(BETWEEN_TOKENS, *at); at++)
        cursor->line += *at == '\n';
    cursor->token = at;
    cursor->length = *at == '"'                   ? quoted_length(at)
                     : *at && strchr("[]{}", *at) ? 1
                                                  : strcspn(at, "[]{}\"" BETWEEN_TOKENS);
}

static struct span token_span(const struct cursor *cursor)
{
    int start = (int)(cursor->token - cursor->text);
    return (struct span){start, start + (int)cursor->length};
}

/* Copies a jansson value into a tree node. Fails only if the nesting is too deep. */
static bool copy_json(struct node *node, json_t *value, struct cursor *cursor, int depth)
{
    next_token(cursor);
    node->json = json_incref(value);
    node->span = token_span(cursor);
    node->text_line = cursor->line;
    node->line = node->key ? node->line : cursor->line;
    node->type = json_is_array(value) ? NODE_LIST : json_is_object(value) ? NODE_MAP : NODE_TEXT;
    node->style = json_is_string(value) ? STYLE_QUOTED : STYLE_PLAIN;
    if (json_is_string(value))
        node_set_text(node, json_string_value(value), json_string_length(value));
    else if (node->type == NODE_TEXT)
        node_set_text(node, cursor->token, cursor->length);
    else if (depth >= DEPTH_LIMIT)
        return false;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!copy_json(node_add(node, 0), json_array_get(value, i), cursor, depth + 1))
            return false;
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        next_token(cursor);
        struct node *item = node_add(node, cursor->line);
        item->key_span = token_span(cursor);
        item->key = string_copy(json_object_iter_key(at));
        if (!copy_json(item, json_object_iter_value(at), cursor, depth + 1))
            return false;
    }
    if (node->type != NODE_TEXT)
        next_token(cursor);
    node->last_line = cursor->line;
    node->span.end = token_span(cursor).end;
    return true;
}

struct node *json_tree_parse(const char *text, int line, struct error *error)
{
    struct cursor cursor = {.token = text};
    int values = 0; /* Values are counted first, as jansson has no memory limit. */
    for (next_token(&cursor); *cursor.token && values <= NODE_LIMIT; next_token(&cursor))
        values += !strchr("]}", *cursor.token) && cursor.token[cursor.length] != ':';
    if (values > NODE_LIMIT) {
        fail_at(error, line, TOO_MANY_VALUES, NODE_LIMIT);
        return NULL;
    }
    json_error_t problem;
    json_t *value = json_loads(
        text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &problem);
    if (!value) {
        fail_at(error, line + MAX(problem.line - 1, 0), "bad JSON: %s", problem.text);
        return NULL;
    }
    cursor = (struct cursor){.text = text, .token = text, .line = line};
    struct node *root = NEW(struct node, 1);
    bool built = copy_json(root, value, &cursor, 0);
    json_decref(value);
    if (built)
        return root;
    tree_free(root);
    fail_at(error, cursor.line, "the JSON is nested deeper than the limit of %d levels",
            DEPTH_LIMIT);
    return NULL;
}

/* Reading the values of a tree. */

bool node_has_value(const struct node *node)
{
    return node->type != NODE_TEXT || node->style != STYLE_PLAIN ||
           (*node->text && strcmp(node->text, "~") != 0 && strcasecmp(node->text, "null") != 0);
}

const struct node *node_find_key(const struct node *map, const char *key)
{
    const struct node *found = NULL;
    for (int i = 0; map && map->type == NODE_MAP && i < map->count; i++)
        if (found ? strcmp(map->items[i].key, key) == 0 : strcasecmp(map->items[i].key, key) == 0)
            found = &map->items[i];
    return found;
}

const struct node *node_find(const struct node *map, const char *key)
{
    const struct node *found = node_find_key(map, key);
    return found && node_has_value(found) ? found : NULL;
}

static bool fail_expecting(const struct node *node, const char *wanted, struct error *error)
{
    const char *subject = node->key ? node->key : "this item";
    if (node->text)
        return fail_at(error, node->line, "%.40s must be %s, not \"%.40s\"", subject, wanted,
                       node->text);
    return fail_at(error, node->line, "%.40s must be %s, not a %s", subject, wanted,
                   node->type == NODE_LIST ? "list" : "mapping");
}

bool node_is(const struct node *node, enum node_type type, struct error *error)
{
    static const char *const names[] = {"text, perhaps in quotes", "a list", "a mapping"};
    return !node || node->type == type || fail_expecting(node, names[type], error);
}

bool node_text(const struct node *node, const char **value, struct error *error)
{
    if (node && node->text)
        *value = node->text;
    return node_is(node, NODE_TEXT, error);
}

bool node_number(const struct node *node, uint64_t largest, uint64_t *value, struct error *error)
{
    uint64_t number;
    if (!node)
        return true;
    if (!node->text || !parse_number(node->text, largest, &number))
        return fail_expecting(node, word_format("a number from 0 to %" PRIu64, largest).text,
                              error);
    *value = number;
    return true;
}

bool node_int(const struct node *node, int least, int most, int *value, struct error *error)
{
    if (!node)
        return true;
    bool negative = node->text && *node->text == '-';
    uint64_t size = 0;
    bool parsed = node->text && parse_number(node->text + negative, INT_MAX, &size);
    int number = negative && parsed ? -(int)size : (int)size;
    if (!parsed || number < least || number > most)
        return fail_expecting(node, word_format("a number from %d to %d", least, most).text, error);
    *value = number;
    return true;
}

bool node_bool(const struct node *node, bool *value, struct error *error)
{
    static const char *const names[] = {"false", "true", "no", "yes", "off", "on"};
    if (!node)
        return true;
    int index = name_index(node->text, names, COUNT_OF(names));
    if (index < 0)
        return fail_expecting(node, "true or false", error);
    *value = index % 2;
    return true;
}

bool node_says_nothing(const struct node *node)
{
    static const char *const nothings[] = {"", "false", "no", "off"};
    if (!node || !node->text)
        return !node || node->count == 0;
    return !node_has_value(node) || name_index(node->text, nothings, COUNT_OF(nothings)) >= 0;
}

bool node_choice(const struct node *node, const char *const *names, int count, int *value,
                 struct error *error)
{
    if (!node)
        return true;
    int index = name_index(node->text, names, count);
    if (index >= 0) {
        *value = index;
        return true;
    }
    struct text wanted = {0};
    for (int i = 0; i < count; i++) {
        text_add_separator(&wanted, i, count, "or");
        text_add(&wanted, names[i]);
    }
    fail_expecting(node, text_string(&wanted), error);
    text_free(&wanted);
    return false;
}

bool node_require(const struct node *map, const char *key, struct error *error)
{
    return node_find(map, key) || fail_at(error, map ? map->line : 0, "\"%s:\" is missing", key);
}

bool node_check_version(const struct node *map, int newest, struct error *error)
{
    const struct node *node = node_find(map, "version");
    int version = 1;
    if (!node_int(node, 1, INT_MAX, &version, error))
        return fail_expecting(node, word_format("%d", newest).text, error);
    return version <= newest ||
           fail_at(error, node->line,
                   "this is version %d of the format, which needs a newer Quadrille: this one "
                   "reads version %d",
                   version, newest);
}

bool node_check_key(const struct node *value, const char *const *known, int count,
                    struct error *error)
{
    return name_index(value->key, known, count) >= 0 ||
           fail_at(error, value->line, "unknown key \"%.40s\" is ignored", value->key);
}
