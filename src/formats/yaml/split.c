#include "formats/yaml/document.h"

#include <ctype.h>
#include <string.h>

enum { MOST_UNDECIDED_LINES = 64 };
enum opinion { UNDECIDED, IS_YAML, IS_NOT_YAML };

static bool is_marker(const char *line, const char *marker)
{
    return starts_with(line, marker) && strchr(" \t\n", line[3]);
}

static bool is_empty(const char *line)
{
    line = skip_spaces(line);
    return !*line || *line == '#' || starts_with(line, "//");
}

/* Judges whether a line's brackets open a YAML or JSON document: they do if a key follows. Brackets
 * around cells may be a program's array or a label. */
static enum opinion judge_brackets(const char *line, bool *in_object)
{
    for (; *line && strchr("[{ \t", *line); line++)
        *in_object = *line == '{' || (*in_object && *line != '[');
    if (is_empty(line))
        return UNDECIDED;
    const char *after = line + (strchr("\"'", *line) ? quoted_length(line) : strcspn(line, ":,{}"));
    *in_object &= *line == '}' || *skip_spaces(after) == ':';
    return *in_object ? IS_YAML : IS_NOT_YAML;
}

/* A heading such as "Source: a newspaper" may stand above a typed grid. So a line proves YAML only
 * by a key that our documents have, or by opening a block or a list. */
static enum opinion judge_line(const char *line, bool *in_object)
{
    static const char *const telling[] = {"kind", "grid", "pack", "version"};
    if (is_marker(line, "---"))
        line += strlen("---");
    line = skip_spaces(line);
    if (is_empty(line) || is_fence(line))
        return UNDECIDED;
    if (starts_with(line, "%YAML"))
        return IS_YAML;
    if (*line == '{' || *line == '[' || *in_object)
        return judge_brackets(line, in_object);
    const char *key = line + strspn(line, "-\"' "), *end = key;
    while (isalpha((unsigned char)*end) || *end == '_' || (end > key && *end == '-'))
        end++;
    const char *colon = end + strspn(end, "\"' ");
    if (end == key || *colon != ':' || colon[1] == '/')
        return IS_NOT_YAML;
    if (name_index(word_format("%.*s", (int)(end - key), key).text, telling, COUNT_OF(telling)) >=
        0)
        return IS_YAML;
    const char *value = skip_spaces(colon + 1);
    return *value && strchr("|>&[{", *value) ? IS_YAML : UNDECIDED;
}

/* Whether a line with no key could be a mistyped one, or the rest of a value above it. */
static bool may_lie_in_yaml(const char *line, bool after_others)
{
    enum { LONGEST_WORD = 32 };
    if (strcspn(skip_spaces(line), " \t") > LONGEST_WORD || strstr(line, "://"))
        return false;
    return isalpha((unsigned char)*line) || (*line & 0x80) ||
           (after_others && (*line == ' ' || *line == '-'));
}

bool split_sees_yaml(struct input *input)
{
    /* `mex --size` prints its number, and then its window as a document. A longer run of digits is
     * a one-line sudoku, whose answer must not wait for the next line. */
    enum { MOST_DIGITS = 19 };
    struct place start = input->next;
    const char *line = input_line(input);
    size_t digits = line ? strspn(line, DIGITS) : 0;
    bool leads = digits > 0 && digits <= MOST_DIGITS && !line[digits] &&
                 (line = input_line(input)) && is_marker(line, "---");
    struct place documents = leads ? input->current : start;
    input_rewind(input, documents);
    enum opinion opinion = UNDECIDED;
    int seen = 0;
    bool in_object = false;
    while (opinion == UNDECIDED && seen < MOST_UNDECIDED_LINES && (line = input_line(input))) {
        opinion = judge_line(line, &in_object);
        if (opinion == IS_NOT_YAML && may_lie_in_yaml(line, seen > 0))
            opinion = UNDECIDED;
        seen += !is_empty(line) && !is_fence(line);
    }
    input_rewind(input, opinion == IS_YAML ? documents : start);
    return opinion == IS_YAML;
}

/* Returns the bracket that opens a document, or NULL. */
static const char *opening_bracket(const char *document)
{
    for (const char *at = document; *at; at++) {
        at = skip_spaces(at + (is_marker(at, "---") ? strlen("---") : 0));
        if (*at == '{' || *at == '[')
            return at;
        if ((*at != '\n' && !is_empty(at)) || !(at = strchr(at, '\n')))
            break;
    }
    return NULL;
}

/* Text that is not JSON may yet be YAML in braces. If it is neither, the error is that of JSON when
 * the first key is in quotes, and else that of YAML. */
struct node *split_parse(const char *text, int line, struct error *error)
{
    const char *bracket = opening_bracket(text);
    char *json = bracket ? string_copy(text) : NULL;
    for (int i = 0; bracket && i < bracket - text; i++) /* JSON has no comments or markers. */
        json[i] = text[i] == '\n' ? '\n' : ' ';
    struct node *root = json ? json_tree_parse(json, line, error) : NULL;
    free(json);
    if (root)
        return root;
    struct error unwanted;
    bool looks_json = bracket && bracket[strspn(bracket, "[{ \t\n")] == '"';
    return tree_parse_part(text, strlen(text), line, looks_json ? &unwanted : error);
}

bool split_has_marker(const char *document)
{
    const char *line = document;
    while (line && (*line == '\n' || is_empty(line)))
        line = strchr(line, '\n') ? strchr(line, '\n') + 1 : NULL;
    return line && (*line == '%' || is_marker(line, "---"));
}

/* Counts the brackets that a line opens, less those that it closes. It skips single quotes and
 * comments too, since text that starts as JSON may be YAML. */
static int depth_change(const char *line)
{
    int change = 0;
    for (const char *at = line; *(at += strcspn(at, "[]{}\"'#"));) {
        bool in_word = at > line && isalnum((unsigned char)at[-1]);
        if (*at == '#' && !in_word)
            break;
        change += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at += strchr("\"'", *at) && !in_word ? quoted_length(at) : 1;
    }
    return change;
}

/* One line of what --json prints is a document, even if it is damaged. */
static bool is_json_line(const struct text *line)
{
    return starts_with(line->bytes, "{\"") && line->bytes[line->length - 1] == '}';
}

static bool awaits_value(const struct text *document)
{
    const char *end = document->bytes + document->length;
    while (isspace((unsigned char)end[-1]))
        end--;
    return strchr("[,:", end[-1]) != NULL;
}

/* JSON has no markers between its documents: each ends with its bracket. A brace followed by a bare
 * key opens YAML, whose brackets cannot be counted so simply. */
int split_document(struct input *input, struct text *document)
{
    int first_line = input->next.line + 1;
    int depth = 0;
    bool begun = false, complete = false, is_json = false;
    text_clear(document);
    for (const char *line; !complete && (line = input_line(input));) {
        bool after_cut_line = is_json && is_json_line(&input->line) && !awaits_value(document);
        if (begun && (is_marker(line, "---") || starts_with(line, "%YAML") || after_cut_line)) {
            input_put_back(input);
            break;
        }
        bool ends = is_marker(line, "...") && is_empty(line + strlen("..."));
        /* libyaml would take a line of spaces for the indentation of a block. */
        if (*skip_spaces(line) && !is_fence(line) && !ends) {
            text_add_bytes(document, line, (size_t)input->line.length);
            const char *start = skip_spaces(line);
            is_json |= !begun &&
                       (*start == '[' || (*start == '{' && strchr("\"}", *skip_spaces(start + 1))));
            begun = begun || (!is_empty(line) && *line != '%');
        }
        bool is_whole_line = depth == 0 && is_json_line(&input->line);
        depth += is_json ? depth_change(line) : 0;
        complete = (begun && ends) || (is_json && (depth <= 0 || is_whole_line));
        text_add_bytes(document, "\n", 1);
    }
    return begun && !input->failed ? first_line : 0;
}
