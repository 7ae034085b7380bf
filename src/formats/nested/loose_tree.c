/* Parses lists from source code or XML, roughly: just well enough to find puzzles in them. */
#include "formats/nested/nest.h"

#include <ctype.h>
#include <string.h>

#include "formats/text/typed.h"

/* The brackets of a program, in any language. */

#define OPENERS "[{("
#define CLOSERS "]})"
#define GAPS " \t,;|"

/* A longer word outside quotes or brackets is a link or a sudoku, on a line of a plain list. */
enum { LONGEST_WORD = 32, WIDEST_LOOSE_ROW = 64 };

struct literal {
    struct node *open[DEPTH_LIMIT + 1]; /* A stack: the root, then each unclosed list. */
    int depth, values, line;
    char *key; /* The key for the next value, or NULL. */
};

static struct node *add(struct literal *literal)
{
    struct node *parent = literal->open[literal->depth];
    if (literal->key && parent->count == 0)
        parent->type = NODE_MAP;
    struct node *node = node_add(parent, literal->line);
    if (parent->type == NODE_MAP)
        node->key = string_copy(literal->key ? literal->key : "");
    free(literal->key);
    literal->key = NULL;
    literal->values++;
    return node;
}

/* Adds a string to the tree. No parser has yet checked that its bytes are UTF-8. */
static struct node *add_text(struct literal *literal, const char *at, size_t length)
{
    char *bytes = string_format("%.*s", (int)length, at);
    struct text printable = {0};
    text_add_printable(&printable, bytes);
    struct node *node = add(literal);
    node_set_text(node, text_string(&printable), (size_t)printable.length);
    text_free(&printable);
    free(bytes);
    return node;
}

/* Drops the brackets of a type or a subscript, as in `new int[]` and `grid[9][9]`. */
static void close_list(struct literal *literal)
{
    struct node *list = literal->open[literal->depth--];
    list->last_line = literal->line;
    free(literal->key);
    literal->key = NULL;
    if (list->count == 0 || (literal->depth == 0 && list->count == 1 && list->items->text &&
                             list->items->style == STYLE_PLAIN))
        node_remove(literal->open[literal->depth], list);
}

static size_t comment_length(const char *at)
{
    const char *end = starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
    if (end)
        return (size_t)(end - at) + 2;
    return starts_with(at, "/*") || starts_with(at, "//") || *at == '#' ? strlen(at) : 0;
}

/* Returns the length of the token, or 0 to give up. */
static size_t take_token(struct literal *literal, const char *at)
{
    size_t length = comment_length(at);
    if (length > 0)
        return length;
    if (strchr(OPENERS, *at)) {
        if (literal->depth == DEPTH_LIMIT)
            return 0;
        struct node *list = add(literal);
        list->type = NODE_LIST;
        literal->open[++literal->depth] = list;
    } else if (strchr(CLOSERS, *at)) {
        if (literal->depth > 0)
            close_list(literal);
    } else if (*at == ':') {
        /* A colon makes a key of the word or string before it, and so a mapping of the list. */
        struct node *parent = literal->open[literal->depth];
        if (literal->depth > 0 && parent->count > 0 && LIST_LAST(*parent).text) {
            free(literal->key);
            literal->key = string_copy(LIST_LAST(*parent).text);
            node_remove(parent, &LIST_LAST(*parent));
        }
    } else if (*at == '"' || (*at == '\'' && at[1] != '(')) {
        length = quoted_length(at);
        if (literal->depth == 0)
            return length > LONGEST_WORD ? 0 : length;
        add_text(literal, at + 1, MAX(length, 2) - 2)->style = STYLE_QUOTED;
    } else {
        length = strcspn(at, OPENERS CLOSERS GAPS "\":");
        if (length > LONGEST_WORD)
            return 0;
        /* A word directly before a bracket, such as `vec!` or `array`, is not a value. */
        bool leads = at[length] && strchr(OPENERS, at[length]) && !isdigit((unsigned char)*at);
        struct word word = word_format("%.*s", (int)length, at);
        bool is_nothing = strcmp(word.text, "None") == 0 || strcmp(word.text, "nil") == 0;
        if (literal->depth > 0 && !leads && strcmp(word.text, "new") != 0)
            add_text(literal, at, is_nothing ? 0 : length);
    }
    return MAX(length, 1);
}

/* Rows may stand one to a line with no brackets round them all, as a loop prints them. */
static const char *next_loose_row(const struct node *root, struct input *input)
{
    const struct node *last = root->count > 0 ? &root->items[root->count - 1] : NULL;
    if (!last || last->count < 2 || last->count > WIDEST_LOOSE_ROW || !last->items->text ||
        last->line != last->last_line || strlen(last->items->text) > 2)
        return NULL;
    const char *line = input_line(input);
    if (!line || (*skip_spaces(line) && strchr(OPENERS, *skip_spaces(line))))
        return line;
    input_put_back(input);
    return NULL;
}

/* Returns NULL if the line has no brackets or they never close. The input may still have moved. */
static struct node *literal_read(struct input *input)
{
    const char *line = input->line.bytes;
    if (!strpbrk(line, OPENERS))
        return NULL;
    bool is_aside = !strpbrk(line, "[{");
    struct node *root = NEW(struct node, 1);
    *root = (struct node){.type = NODE_LIST, .line = input->next.line};
    struct literal literal = {.open = {root}};
    bool good = true;
    while (good && line) {
        literal.line = input->next.line;
        for (size_t length = 0; good && *(line += strspn(line, GAPS)); line += length)
            good = literal.values <= NODE_LIMIT && (length = take_token(&literal, line)) > 0;
        if (good)
            line = literal.depth > 0 ? input_line(input) : next_loose_row(root, input);
    }
    free(literal.key);
    /* A parenthesis left open may be a heading's, above a long file of typed grids. */
    if (literal.values > NODE_LIMIT && !is_aside)
        input->failed = !fail_at(&input->error, root->line, TOO_MANY_VALUES, NODE_LIMIT);
    if (good && literal.depth == 0)
        return root;
    tree_free(root);
    return NULL;
}

bool program_read(struct reader *reader, const char *line)
{
    struct input *input = &reader->input;
    line = skip_spaces(line);
    if (is_comment_line(line))
        return false;
    const char *equals = strchr(line, '=');
    bool assigns_string = equals && isalpha((unsigned char)*line) &&
                          line + strcspn(line, ",;") > equals &&
                          strspn(skip_spaces(equals + 1), "\"'`") > 0;
    if (input->quoted || assigns_string)
        reader->surroundings = AMONG_PROSE;
    struct place start = input->current, after = input->next;
    if (nest_search(reader, literal_read(input)))
        return true;
    if (input->current.offset != start.offset || input->next.offset != after.offset)
        input_return(input, start);
    return input->failed;
}

/* A line of XML. */

#define MARKUP_GAPS "<>\"' \t"

/* Steps over gaps and comments. */
static const char *next_word(const char *at, enum passage *passage)
{
    for (; *at && (*passage == IN_XML_COMMENT || strchr(MARKUP_GAPS, *at)); at++) {
        if (starts_with(at, "<!--")) {
            *passage = IN_XML_COMMENT;
        } else if (starts_with(at, "-->")) {
            *passage = IN_BODY;
            at += strlen("--");
        }
    }
    return at;
}

/* OpenSudoku exports a game as fields that each end in a bar. A cell's first is its digit, and its
 * last is 0 if that is a clue. This leaves the clues alone in the word, if it is such a game. */
static void keep_clues_of_game(char *word)
{
    enum { CELLS = 81, FEWEST_FIELDS = 3 };
    int bars = 0;
    for (const char *at = word; (at = strchr(at, '|')); at++)
        bars++;
    int fields = bars / CELLS;
    if (fields < FEWEST_FIELDS || bars % CELLS != 0 || *word == '|')
        return;
    char clues[CELLS + 1] = "";
    const char *bar = word;
    for (int i = 0; i < bars; i++) {
        bar = strchr(bar + 1, '|');
        if (i % fields == 0)
            clues[i / fields] = bar[-1];
        else if (i % fields == fields - 1 && bar[-1] != '0')
            clues[i / fields] = '.';
    }
    memcpy(word, clues, sizeof clues);
}

/* The tree is a list of the line's words. The value of an attribute or of an element has its name
 * as a key. */
bool markup_read(struct reader *reader, const char *line)
{
    line = skip_spaces(line);
    if (starts_with(line, "<?xml"))
        reader->surroundings = AMONG_XML;
    bool is_markup = *line == '<' && strchr(line, '>') &&
                     (isalpha((unsigned char)line[1]) || strchr("/?!", line[1]));
    if (reader->surroundings != AMONG_XML && reader->passage != IN_XML_COMMENT && !is_markup)
        return false;
    int number = reader->input.next.line;
    struct node *root = NEW(struct node, 1);
    *root = (struct node){.type = NODE_LIST, .line = number};
    const char *name = NULL;
    for (size_t length; *(line = next_word(line, &reader->passage)); line += length) {
        length = strcspn(line, MARKUP_GAPS);
        struct node *piece = node_add(root, number);
        node_set_text(piece, line, length);
        keep_clues_of_game(piece->text);
        if (name && strchr(">\"'", line[-1]))
            piece->key = string_format("%.*s", (int)strcspn(name, "="), name);
        name = piece->text;
    }
    nest_search(reader, root);
    return true;
}
