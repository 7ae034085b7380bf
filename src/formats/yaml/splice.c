#include "formats/yaml/splice.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "formats/text/input.h"
#include "formats/yaml/document.h"
#include "formats/yaml/json.h"

/* An outline says where the top-level keys and the comments of a document lie among its bytes. */

struct span {
    int start, end;
};

struct outline_key {
    struct word name;
    struct span span; /* The key and its value, with nothing blank at either end. */
    int column;
    bool quoted, holds_list;
};

struct outline {
    LIST(struct outline_key) keys;
    LIST(struct span) comments; /* From the # to the end of the line. */
    bool in_braces;
};

/* Returns a copy of the document in ASCII and of the same length, since libyaml counts characters
 * where we need bytes. Code fences, blank lines and byte-order marks become line ends. Each \u is
 * changed, because libyaml refuses the surrogate pairs of JSON. */
static char *masked(const struct text *document)
{
    char *mask = string_copy(text_string(document));
    for (char *line = mask; *line; line += strspn(line, "\r\n")) {
        size_t mark = starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
        size_t length = strcspn(line, "\r\n");
        bool passed = is_fence(line + mark) || skip_spaces(line + mark) == line + length;
        memset(line, '\n', passed ? length : mark);
        line += length;
    }
    for (char *at = mask; *at; at++)
        if ((*at & 0x80) || (*at == 'u' && at > mask && at[-1] == '\\'))
            *at = 'n';
    return mask;
}

struct survey {
    struct outline outline;
    const char *mask;
    int reached, depth;
    bool expects_key;
};

static void note_comments(struct survey *survey, int start, int end)
{
    for (int at = start; at < end; at++) {
        if (survey->mask[at] != '#')
            continue;
        struct span comment = {at, at + (int)strcspn(survey->mask + at, "\r\n")};
        LIST_PUSH(survey->outline.comments, comment);
        at = comment.end;
    }
}

/* A block's token takes in the comment beside its |, and the blank lines below it. Those are part
 * of its value only after |+. */
static struct span span_of(struct survey *survey, const yaml_token_t *token)
{
    struct span span = {(int)token->start_mark.index, (int)token->end_mark.index};
    const char *text = survey->mask + span.start;
    note_comments(survey, survey->reached, span.start);
    survey->reached = MAX(survey->reached, span.end);
    if (token->type != YAML_SCALAR_TOKEN || (*text != '|' && *text != '>'))
        return span;
    note_comments(survey, span.start, span.start + (int)strcspn(text, "\r\n"));
    bool keeps_lines = memchr(text, '+', strcspn(text, " \t\r\n"));
    while (strchr(keeps_lines ? " " : " \r\n", survey->mask[span.end - 1]))
        span.end--;
    span.end -= keeps_lines && survey->mask[span.end - 1] == '\n';
    span.end -= keeps_lines && survey->mask[span.end - 1] == '\r';
    return span;
}

static int change_of_depth(yaml_token_type_t type)
{
    switch (type) {
    case YAML_BLOCK_MAPPING_START_TOKEN:
    case YAML_BLOCK_SEQUENCE_START_TOKEN:
    case YAML_FLOW_MAPPING_START_TOKEN:
    case YAML_FLOW_SEQUENCE_START_TOKEN:
        return 1;
    case YAML_BLOCK_END_TOKEN:
    case YAML_FLOW_MAPPING_END_TOKEN:
    case YAML_FLOW_SEQUENCE_END_TOKEN:
        return -1;
    default:
        return 0;
    }
}

static void extend_key(struct outline_key *key, const yaml_token_t *token, struct span span)
{
    if (span.end > span.start)
        key->span.end = span.end;
    key->holds_list |=
        token->type == YAML_BLOCK_ENTRY_TOKEN || token->type == YAML_FLOW_SEQUENCE_START_TOKEN;
    if (token->type == YAML_SCALAR_TOKEN && !*key->name.text) {
        key->name = word_format("%s", (const char *)token->data.scalar.value);
        key->quoted = token->data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    }
}

/* Adds a token to the outline, and returns false once the mapping has ended. */
static bool take_token(struct survey *survey, const yaml_token_t *token)
{
    struct outline *outline = &survey->outline;
    struct span span = span_of(survey, token);
    int depth = survey->depth;
    survey->depth += change_of_depth(token->type);
    if (depth == 0) {
        survey->expects_key = outline->in_braces = token->type == YAML_FLOW_MAPPING_START_TOKEN;
        return survey->depth == 0 || outline->in_braces ||
               token->type == YAML_BLOCK_MAPPING_START_TOKEN;
    }
    if (survey->depth == 0)
        return false;
    if (survey->expects_key || (depth == 1 && token->type == YAML_KEY_TOKEN))
        LIST_PUSH(outline->keys,
                  (struct outline_key){.span = span, .column = (int)token->start_mark.column});
    survey->expects_key = depth == 1 && token->type == YAML_FLOW_ENTRY_TOKEN;
    if (!survey->expects_key && outline->keys.count > 0)
        extend_key(&LIST_LAST(outline->keys), token, span);
    return true;
}

static void outline_free(struct outline *outline)
{
    LIST_FREE(outline->keys);
    LIST_FREE(outline->comments);
}

/* The outline has no keys unless the document is a mapping. */
static struct outline outline_of(const struct text *document)
{
    char *mask = masked(document);
    struct survey survey = {.mask = mask};
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        abort();
    yaml_parser_set_input_string(&parser, (const yaml_char_t *)mask, strlen(mask));
    for (bool more = true; more;) {
        yaml_token_t token;
        more = yaml_parser_scan(&parser, &token) && token.type != YAML_STREAM_END_TOKEN &&
               take_token(&survey, &token);
        yaml_token_delete(&token);
    }
    if (survey.depth > 0)
        outline_free(&survey.outline);
    yaml_parser_delete(&parser);
    free(mask);
    return survey.outline;
}

/* Matches as node_find does, but finds a key with no value too. */
static const struct outline_key *outline_find(const struct outline *outline, const char *name)
{
    const struct outline_key *found = NULL;
    for (int i = 0; i < outline->keys.count; i++)
        if ((found ? strcmp : strcasecmp)(outline->keys.items[i].name.text, name) == 0)
            found = &outline->keys.items[i];
    return found;
}

/* A splice replaces one span of those bytes. */

/* One span of a document, and what will stand in its place. */
struct splice {
    struct text *document;
    const char *bytes, *line_end;
    struct outline outline;
    struct span span;
    struct text text;
};

static struct splice splice_begin(struct text *document)
{
    const char *bytes = text_string(document), *end = bytes + strcspn(bytes, "\r\n");
    return (struct splice){.document = document,
                           .bytes = bytes,
                           .line_end = starts_with(end, "\r\n") ? "\r\n"
                                       : *end == '\r'           ? "\r"
                                                                : "\n",
                           .outline = outline_of(document)};
}

static void splice_finish(struct splice *splice)
{
    struct text whole = {0};
    text_format(&whole, "%.*s%s%s", splice->span.start, splice->bytes, text_string(&splice->text),
                splice->bytes + splice->span.end);
    text_free(splice->document);
    *splice->document = whole;
    text_free(&splice->text);
    outline_free(&splice->outline);
}

static void add_span(struct splice *splice, struct span span)
{
    text_add_bytes(&splice->text, splice->bytes + span.start, (size_t)(span.end - span.start));
}

static void add_indent(struct splice *splice)
{
    text_format(&splice->text, "%*s", splice->outline.keys.items[0].column, "");
}

static bool is_json(const struct outline *outline)
{
    return outline->in_braces && outline->keys.count > 0 && outline->keys.items[0].quoted;
}

static bool lies_within(struct span inner, struct span outer)
{
    return inner.start >= outer.start && inner.start < outer.end;
}

static int end_of_line(const char *bytes, int at)
{
    return at + (int)strcspn(bytes + at, "\r\n");
}

static int next_line(const char *bytes, int at)
{
    at = end_of_line(bytes, at);
    return at + (starts_with(bytes + at, "\r\n") ? 2 : bytes[at] != '\0');
}

static int start_of_spaces(const char *bytes, int at)
{
    while (at > 0 && (bytes[at - 1] == ' ' || bytes[at - 1] == '\t'))
        at--;
    return at;
}

/* A comment among the lines that are replaced, and the new line that it goes with. */
struct rescued {
    struct span comment;
    const char *line;
    bool beside; /* The comment goes beside that line rather than above it. */
};

typedef LIST(struct rescued) rescued_list;

static int start_of_line(const char *bytes, int at)
{
    while (at > 0 && !strchr("\r\n", bytes[at - 1]))
        at--;
    return at;
}

/* The first line of the span, from `line` on, that is no comment and not blank. */
static int skip_comment_lines(const struct splice *splice, int line)
{
    while (line < splice->span.end && strchr("#\r\n", *skip_spaces(splice->bytes + line)))
        line = next_line(splice->bytes, line);
    return line;
}

/* The item of a list on a line, without its comment; its length is 0 if the line has none. */
struct item {
    const char *text;
    int length;
};

static struct item item_on(const char *line)
{
    line = skip_spaces(line);
    return (struct item){line,
                         *line == '-' ? start_of_spaces(line, (int)strcspn(line, "#\r\n")) : 0};
}

static bool same_item(struct item one, struct item other)
{
    return one.length > 0 && one.length == other.length &&
           strncasecmp(one.text, other.text, (size_t)one.length) == 0;
}

/* Returns a constraint's name, first cell and last cell. They identify it even after its number has
 * changed and its runs of cells have been respelled. */
static struct word landmarks_of(struct item item)
{
    struct word name = {0}, first = {0}, last = {0};
    char *words = string_format("%.*s", item.length, item.text), *rest;
    for (char *word = strtok_r(words, " \t.,", &rest); word;
         word = strtok_r(NULL, " \t.,", &rest)) {
        if (!isalpha((unsigned char)*word))
            continue;
        if (*name.text)
            last = word_format("%s", word);
        else
            name = word_format("%s", word);
        first = *first.text ? first : last;
    }
    free(words);
    return word_format("%s %s %s", name.text, first.text, last.text);
}

static int old_copies_before(const struct splice *splice, int end, struct item item)
{
    int count = 0;
    for (int line = splice->span.start; line < end; line = next_line(splice->bytes, line))
        count += same_item(item_on(splice->bytes + line), item);
    return count;
}

/* The new line that the old item at `at` has become: the same item, in any case and with as many
 * equal ones above it, or else a new one with its landmarks. NULL if it has gone. */
static const char *find_item(const struct splice *splice, int at, const char *lines)
{
    struct item old = item_on(splice->bytes + at);
    int copies_above = old_copies_before(splice, at, old);
    const char *altered = NULL;
    for (const char *line = lines; old.length > 0 && *line; line = strchr(line, '\n') + 1) {
        struct item item = item_on(line);
        if (*line != '-')
            continue;
        if (same_item(old, item) && copies_above-- == 0)
            return line;
        if (!altered && strcasecmp(landmarks_of(old).text, landmarks_of(item).text) == 0 &&
            old_copies_before(splice, splice->span.end, item) == 0)
            altered = line;
    }
    return altered;
}

/* How much further in than its key the old list has its dashes. */
static int item_indent(const struct splice *splice)
{
    int line = skip_comment_lines(splice, next_line(splice->bytes, splice->span.start));
    int indent = (int)strspn(splice->bytes + line, " ");
    bool is_item = line < splice->span.end && starts_with(splice->bytes + line + indent, "- ");
    return is_item ? MAX(indent - splice->outline.keys.items[0].column, 0) : 0;
}

/* A comment stays with its key, or with its item if a list still has that. Others go above the key,
 * and one beside a text that is folded must follow its last line. */
static struct rescued place_comment(const struct splice *splice, struct span comment,
                                    const char *lines)
{
    const char *bytes = splice->bytes, *value = lines + strcspn(lines, ":");
    int line = start_of_line(bytes, comment.start);
    if (*lines && line <= splice->span.start) {
        bool opens_block = starts_with(value, ":\n") || starts_with(value, ": |");
        int last = start_of_line(lines, (int)strlen(lines) - 1);
        return (struct rescued){comment, opens_block ? lines : lines + last, true};
    }
    bool beside = start_of_spaces(bytes, comment.start) > line;
    const char *item = find_item(splice, skip_comment_lines(splice, line), lines);
    return (struct rescued){comment, item ? item : lines, item && beside};
}

static void indent_for(struct splice *splice, const char *line)
{
    add_indent(splice);
    text_format(&splice->text, "%*s", *line == '-' ? item_indent(splice) : 0, "");
}

static void add_comments(struct splice *splice, const rescued_list *rescued, const char *line,
                         bool beside)
{
    for (int i = 0; i < rescued->count; i++) {
        struct span comment = rescued->items[i].comment;
        if (rescued->items[i].line != line || rescued->items[i].beside != beside)
            continue;
        if (beside)
            comment.start = start_of_spaces(splice->bytes, comment.start);
        else
            indent_for(splice, line);
        add_span(splice, comment);
        text_add(&splice->text, beside ? "" : splice->line_end);
    }
}

static void add_lines(struct splice *splice, const char *lines)
{
    rescued_list rescued = {0};
    for (int i = 0; i < splice->outline.comments.count; i++)
        if (lies_within(splice->outline.comments.items[i], splice->span))
            LIST_PUSH(rescued, place_comment(splice, splice->outline.comments.items[i], lines));
    int start = splice->span.start;
    if (!splice->bytes[start] && start > start_of_line(splice->bytes, start))
        text_add(&splice->text, splice->line_end);
    add_comments(splice, &rescued, lines, false);
    for (const char *line = lines, *end; (end = strchr(line, '\n')); line = end + 1) {
        if (end > line)
            indent_for(splice, line);
        text_add_bytes(&splice->text, line, (size_t)(end - line));
        add_comments(splice, &rescued, line, true);
        text_add(&splice->text, splice->line_end);
        add_comments(splice, &rescued, end + 1, false);
    }
    LIST_FREE(rescued);
}

/* An indented comment that comes to follow a block would be read as a row of it. */
static void outdent_next_comment(struct splice *splice)
{
    int next = splice->span.end + (int)strspn(splice->bytes + splice->span.end, " \t\r\n");
    int line = start_of_spaces(splice->bytes, next);
    if (splice->bytes[next] != '#' || next - line <= splice->outline.keys.items[0].column)
        return;
    add_span(splice, (struct span){splice->span.end, line});
    add_indent(splice);
    splice->span.end = next;
}

/* Replaces the key `own`. If that is NULL, the lines go after `previous`, or at the top if that is
 * NULL too. */
static void splice_lines(struct splice *splice, const struct outline_key *own,
                         const struct outline_key *previous, const char *lines)
{
    const struct outline_key *above = own ? own : previous;
    int start =
        start_of_spaces(splice->bytes, (own ? own : splice->outline.keys.items)->span.start);
    int end = above ? next_line(splice->bytes, above->span.end) : start;
    splice->span = (struct span){own ? start : end, end};
    add_lines(splice, lines);
    outdent_next_comment(splice);
}

/* Adds a value as JSON, which is YAML too. With `as_rows`, a block becomes a list of its lines. */
static void add_inline(const struct node *node, const char *key, bool as_rows, struct text *out)
{
    if (!node->text) {
        (node->type == NODE_LIST ? json_open_list : json_open_object)(out, key);
        for (int i = 0; i < node->count; i++)
            add_inline(&node->items[i], node->items[i].key, false, out);
        (node->type == NODE_LIST ? json_close_list : json_close_object)(out);
    } else if (node->style == STYLE_BLOCK && as_rows) {
        json_lines(out, key, node->text);
    } else if (node->style == STYLE_PLAIN && !node->text[strspn(node->text, DIGITS)]) {
        json_literal(out, key, node->text);
    } else {
        json_text(out, key, node->text);
    }
}

static void add_pair(struct splice *splice, const struct spelled_key *key, bool was_list)
{
    struct node *root = tree_parse("", key->lines, strlen(key->lines), &(struct error){0});
    bool is_solution = strcmp(key->name.text, "solution") == 0;
    struct text value = {0};
    if (root)
        add_inline(&root->items[0], NULL, was_list || is_solution, &value);
    text_format(&splice->text, is_json(&splice->outline) ? "\"%s\": %s" : "%s: %s", key->name.text,
                text_string(&value));
    text_free(&value);
    tree_free(root);
}

/* Adds a comma, and a new line as well if the neighbouring key has a line to itself. */
static void add_comma(struct splice *splice, const struct outline_key *neighbour)
{
    int start = start_of_spaces(splice->bytes, neighbour->span.start);
    if (neighbour->span.start - start == neighbour->column)
        text_format(&splice->text, ",%s%*s", splice->line_end, neighbour->column, "");
    else
        text_add(&splice->text, ", ");
}

/* A key that is removed takes one comma with it. */
static struct span span_with_comma(const struct outline *outline, const struct outline_key *key)
{
    if (key < &LIST_LAST(outline->keys))
        return (struct span){key->span.start, key[1].span.start};
    return (struct span){key > outline->keys.items ? key[-1].span.end : key->span.start,
                         key->span.end};
}

static void splice_in_braces(struct splice *splice, const struct outline_key *own,
                             const struct outline_key *previous, const struct spelled_key *key)
{
    const struct outline *outline = &splice->outline;
    if (own && !*key->lines) {
        splice->span = span_with_comma(outline, own);
    } else if (own) {
        splice->span = own->span;
        add_pair(splice, key, own->holds_list);
    } else if (previous) {
        splice->span.start = splice->span.end = previous->span.end;
        add_comma(splice, previous);
        add_pair(splice, key, false);
    } else {
        splice->span.start = splice->span.end = outline->keys.items[0].span.start;
        add_pair(splice, key, false);
        add_comma(splice, outline->keys.items);
    }
    for (int i = 0; i < outline->comments.count; i++) {
        if (!lies_within(outline->comments.items[i], splice->span))
            continue;
        text_add(&splice->text, " ");
        add_span(splice, outline->comments.items[i]);
        text_add(&splice->text, splice->line_end);
        add_indent(splice);
    }
}

static const struct outline_key *find_previous(const struct outline *outline, const char *name,
                                               const spelling *order)
{
    const struct outline_key *previous = NULL;
    for (int i = 0; i < order->count && strcmp(order->items[i].name.text, name) != 0; i++) {
        const struct outline_key *key = outline_find(outline, order->items[i].name.text);
        previous = key ? key : previous;
    }
    return previous;
}

void splice_key(struct text *document, const struct spelled_key *key, const spelling *order)
{
    struct splice splice = splice_begin(document);
    const struct outline_key *own = outline_find(&splice.outline, key->name.text);
    const struct outline_key *previous = find_previous(&splice.outline, key->name.text, order);
    bool has_work = splice.outline.keys.count > 0 && (own || *key->lines);
    if (has_work && splice.outline.in_braces)
        splice_in_braces(&splice, own, previous, key);
    else if (has_work)
        splice_lines(&splice, own, previous, key->lines);
    splice_finish(&splice);
}

void splice_remarks(struct text *document, const char *lines)
{
    struct splice splice = splice_begin(document);
    if (splice.outline.keys.count > 0 && !is_json(&splice.outline)) {
        splice.span.start = splice.span.end = document->length;
        add_lines(&splice, lines);
    }
    splice_finish(&splice);
}
