/* Changes the keys of a document within its text. */
#include "formats/yaml/document.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "formats/yaml/json.h"

/* A splice is one span of a document, and the text that will stand in its place. */
struct splice {
    struct text *document;
    const char *bytes, *line_end;
    struct node *root; /* The document, parsed from its ASCII copy. */
    char *mask;        /* A copy of the bytes in which only comments have a #. */
    bool in_braces, is_json;
    int indent; /* The column of the first key. */
    struct span span;
    struct text text;
};

static int start_of_line(const char *bytes, int at)
{
    while (at > 0 && !strchr("\r\n", bytes[at - 1]))
        at--;
    return at;
}

static int start_of_spaces(const char *bytes, int at)
{
    while (at > 0 && (bytes[at - 1] == ' ' || bytes[at - 1] == '\t'))
        at--;
    return at;
}

static int end_of_line(const char *bytes, int at)
{
    return at + (int)strcspn(bytes + at, "\r\n");
}

/* Returns a copy of the document in ASCII and of the same length, since libyaml counts characters
 * where we need bytes. Code fences, blank lines and byte-order marks become line ends. Each \u is
 * changed, because libyaml refuses the surrogate pairs of JSON. */
static char *masked(const struct text *document)
{
    char *mask = string_copy(text_string(document));
    bool begun = false;
    for (char *line = mask; *line; line += strspn(line, "\r\n")) {
        size_t mark = starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
        size_t length = strcspn(line, "\r\n");
        bool passed = is_fence(line + mark) || skip_spaces(line + mark) == line + length;
        passed |= !begun && starts_with(line + mark, "..."); /* "..." ends the previous document. */
        begun |= !passed && *skip_spaces(line + mark) != '#';
        memset(line, '\n', passed ? length : mark);
        line += length;
    }
    for (char *at = mask; *at; at++)
        if ((*at & 0x80) || (*at == 'u' && at > mask && at[-1] == '\\'))
            *at = (char)(*at == 'u' ? 'n'
                                    : BASE64_ALPHABET[*at & 0x3f]); /* Keys must stay distinct. */
    return mask;
}

static void hide_hashes(char *mask, struct span span)
{
    for (int at = span.start; at < span.end; at++)
        if (mask[at] == '#')
            mask[at] = 'n';
}

/* Makes each value's span end with its last character, and hides each # that starts no comment. A
 * block's span takes in the comment beside its |, and the blank lines below it, which are part of
 * its value only after |+. */
static void survey(struct node *node, char *mask)
{
    struct span *span = &node->span;
    hide_hashes(mask, node->key_span);
    int before_key = start_of_spaces(mask, node->key_span.start);
    if (node->key && before_key > 0 && mask[before_key - 1] == '?') /* An explicit key: "? key". */
        node->key_span.start = before_key - 1;
    for (int i = 0; i < node->count; i++)
        survey(&node->items[i], mask);
    if (span->end == 0 && node->count > 0)
        span->end = node->items[node->count - 1].span.end;
    if (!node->text)
        return;
    const char *text = mask + span->start;
    bool is_block = node->style == STYLE_BLOCK || node->style == STYLE_FOLDED;
    bool keeps_lines = is_block && memchr(text, '+', strcspn(text, " \t\r\n"));
    while (span->end > span->start && strchr(keeps_lines ? " " : " \r\n", mask[span->end - 1]))
        span->end--;
    span->end -= keeps_lines && mask[span->end - 1] == '\n';
    span->end -= keeps_lines && mask[span->end - 1] == '\r';
    hide_hashes(mask,
                (struct span){is_block ? end_of_line(mask, span->start) : span->start, span->end});
}

static int column_of(const struct splice *splice, const struct node *key)
{
    return key->key_span.start - start_of_line(splice->mask, key->key_span.start);
}

/* Returns false, and leaves nothing to finish, unless the document is a mapping with keys. */
static bool splice_begin(struct splice *splice, struct text *document)
{
    char *mask = masked(document);
    struct node *root = split_parse(mask, 1, &(struct error){0});
    if (!root || root->type != NODE_MAP || root->count == 0) {
        tree_free(root);
        free(mask);
        return false;
    }
    const char *end = document->bytes + end_of_line(document->bytes, 0);
    *splice = (struct splice){document, document->bytes, .root = root, .mask = mask};
    splice->line_end = starts_with(end, "\r\n") ? "\r\n" : *end == '\r' ? "\r" : "\n";
    splice->in_braces = root->span.end > 0;
    splice->is_json = splice->in_braces && mask[root->items->key_span.start] == '"';
    survey(root, mask);
    splice->indent = column_of(splice, root->items);
    return true;
}

/* Returns the first comment from `at` on, which is empty and at the end if there is none. */
static struct span next_comment(const struct splice *splice, int at)
{
    at += (int)strcspn(splice->mask + at, "#");
    return (struct span){at, end_of_line(splice->mask, at)};
}

static void splice_finish(struct splice *splice)
{
    struct text whole = {0};
    text_format(&whole, "%.*s%s%s", splice->span.start, splice->bytes, text_string(&splice->text),
                splice->bytes + splice->span.end);
    text_free(splice->document);
    *splice->document = whole;
    text_free(&splice->text);
    tree_free(splice->root);
    free(splice->mask);
}

static void add_span(struct splice *splice, struct span span)
{
    text_add_bytes(&splice->text, splice->bytes + span.start, (size_t)(span.end - span.start));
}

static int next_line(const char *bytes, int at)
{
    at = end_of_line(bytes, at);
    return at + (starts_with(bytes + at, "\r\n") ? 2 : bytes[at] != '\0');
}

/* A comment among the lines that are replaced, and the new line that it goes with. */
struct rescued {
    struct span comment;
    const char *line;
    bool beside; /* The comment goes beside that line rather than above it. */
};

typedef LIST(struct rescued) rescued_list;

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

/* Finds the new line for the old list item at `at`: the same text, in any case and with as many
 * duplicates above it, or else one with the same name and end cells. NULL if it has gone. */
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

/* Indents a new line. An item of a list goes as far in from its key as the old list's items did. */
static void indent_for(struct splice *splice, const char *line)
{
    int old = skip_comment_lines(splice, next_line(splice->bytes, splice->span.start));
    int indent = (int)strspn(splice->bytes + old, " ");
    bool are_items =
        *line == '-' && old < splice->span.end && starts_with(splice->bytes + old + indent, "- ");
    text_format(&splice->text, "%*s", MAX(are_items ? indent : 0, splice->indent), "");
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
    for (struct span comment = next_comment(splice, splice->span.start);
         comment.start < splice->span.end; comment = next_comment(splice, comment.end))
        LIST_PUSH(rescued, place_comment(splice, comment, lines));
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

/* Replaces the key `own`. If that is NULL, the lines go after `previous`, or at the top if that is
 * NULL too. */
static void splice_lines(struct splice *splice, const struct node *own, const struct node *previous,
                         const char *lines)
{
    const struct node *above = own ? own : previous;
    int start = start_of_spaces(splice->bytes, (own ? own : splice->root->items)->key_span.start);
    int end = above ? next_line(splice->bytes, above->span.end) : start;
    splice->span = (struct span){own ? start : end, end};
    add_lines(splice, lines);
    /* An indented comment that comes to follow a block would be read as a row of it. */
    int next = end + (int)strspn(splice->bytes + end, " \t\r\n");
    int line = start_of_spaces(splice->bytes, next);
    if (splice->bytes[next] == '#' && next - line > splice->indent) {
        add_span(splice, (struct span){end, line});
        indent_for(splice, "");
        splice->span.end = next;
    }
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
    text_format(&splice->text, splice->is_json ? "\"%s\": %s" : "%s: %s", key->name.text,
                text_string(&value));
    text_free(&value);
    tree_free(root);
}

/* Adds a comma, and a new line as well if the neighbouring key has a line to itself. */
static void add_comma(struct splice *splice, const struct node *neighbour)
{
    int start = neighbour->key_span.start, column = column_of(splice, neighbour);
    if (start - start_of_spaces(splice->bytes, start) == column)
        text_format(&splice->text, ",%s%*s", splice->line_end, column, "");
    else
        text_add(&splice->text, ", ");
}

static void splice_in_braces(struct splice *splice, const struct node *own,
                             const struct node *previous, const struct spelled_key *key)
{
    const struct node *first = splice->root->items, *last = first + splice->root->count - 1;
    if (own && !*key->lines && own < last) { /* A key that is removed takes one comma with it. */
        splice->span = (struct span){own->key_span.start, own[1].key_span.start};
    } else if (own && !*key->lines) {
        splice->span =
            (struct span){own > first ? own[-1].span.end : own->key_span.start, own->span.end};
    } else if (own) {
        splice->span = (struct span){own->key_span.start, own->span.end};
        add_pair(splice, key, own->type == NODE_LIST);
    } else if (previous) {
        splice->span.start = splice->span.end = previous->span.end;
        add_comma(splice, previous);
        add_pair(splice, key, false);
    } else {
        splice->span.start = splice->span.end = first->key_span.start;
        add_pair(splice, key, false);
        add_comma(splice, first);
    }
    for (struct span comment = next_comment(splice, splice->span.start);
         comment.start < splice->span.end; comment = next_comment(splice, comment.end)) {
        text_add(&splice->text, " ");
        add_span(splice, comment);
        text_add(&splice->text, splice->line_end);
        indent_for(splice, "");
    }
}

void splice_key(struct text *document, const struct spelled_key *key, const spelling *order)
{
    struct splice splice;
    if (!splice_begin(&splice, document))
        return;
    const struct node *own = node_find_key(splice.root, key->name.text), *previous = NULL;
    for (int i = 0; i < order->count && strcmp(order->items[i].name.text, key->name.text) != 0;
         i++) {
        const struct node *earlier = node_find_key(splice.root, order->items[i].name.text);
        previous = earlier ? earlier : previous;
    }
    if (splice.in_braces && (own || *key->lines))
        splice_in_braces(&splice, own, previous, key);
    else if (own || *key->lines)
        splice_lines(&splice, own, previous, key->lines);
    splice_finish(&splice);
}

void splice_remarks(struct text *document, const char *lines)
{
    struct splice splice;
    if (!splice_begin(&splice, document))
        return;
    splice.span.start = splice.span.end = document->length;
    if (!splice.is_json)
        add_lines(&splice, lines);
    splice_finish(&splice);
}
