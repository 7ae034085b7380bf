/* Reads what is no rule: the setter's words, and the solution. */
#include "formats/foreign/fpuzzles/import.h"

#include <string.h>
#include <strings.h>

#include "puzzle/names.h"

/* What follows the name and a colon in the cage's label; or NULL. */
static const char *labelled(const struct node *cage, const char *name)
{
    const struct node *label = node_find(cage, "value");
    size_t length = strlen(name);
    if (!label || !label->text || strncasecmp(label->text, name, length) != 0 ||
        label->text[length] != ':')
        return NULL;
    return skip_spaces(label->text + length + 1);
}

bool is_detail_cage(const struct node *cage)
{
    static const char *const names[] = {"title",      "author",       "rules",      "solution",
                                        "msgcorrect", "msgincorrect", "customstyle"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (labelled(cage, names[i]))
            return true;
    return false;
}

/* Adds what the cages that are labelled with the name say, a line each. */
static void add_detail_in_cages(const struct import *import, const char *name, struct text *out)
{
    static const char *const keys[] = {"cage", "killercage"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const struct node *cages = node_find(import->root, keys[i]);
        for (int j = 0; cages && j < cages->count; j++) {
            const char *detail = labelled(&cages->items[j], name);
            if (detail && strcmp(text_string(out), detail) != 0)
                text_format(out, "%s%s", out->length > 0 ? "\n" : "", detail);
        }
    }
}

/* Rules may be spread over the key and several cages, and none may be lost. */
static bool read_words(const struct import *import, const char *key, const char *label,
                       char **words)
{
    const char *stated = "";
    bool read = node_text(node_find(import->root, key), &stated, import->error);
    struct text text = {0};
    text_add(&text, stated);
    if (!*stated || words == &import->puzzle->rules)
        add_detail_in_cages(import, label, &text);
    *words = text.length > 0 ? string_copy(text.bytes) : NULL;
    text_free(&text);
    return read;
}

bool import_words(struct import *import)
{
    return read_words(import, "title", "title", &import->puzzle->title) &&
           read_words(import, "author", "author", &import->puzzle->author) &&
           read_words(import, "ruleset", "rules", &import->puzzle->rules);
}

/* Any sign for a blank is let through. */
static bool read_digit(const struct puzzle *puzzle, const char *word, slot_value *digit)
{
    return word && ((*digit = value_named(puzzle, word)) != UNSET || !word[strspn(word, "0.?")] ||
                    strcmp(word, "null") == 0);
}

/* It is a list of digits, or a string of them. */
bool import_solution(const struct import *import)
{
    struct puzzle *puzzle = import->puzzle;
    const struct node *solution = node_find(import->root, "solution");
    struct text in_cages = {0};
    add_detail_in_cages(import, "solution", &in_cages);
    const char *string = node_says_nothing(solution) ? text_string(&in_cages) : solution->text;
    int cells = puzzle_cells(puzzle);
    bool is_absent = string && !*string;
    bool read = string ? strlen(string) == (size_t)cells : solution->count == cells;
    slot_value *marks = NEW(slot_value, cells);
    for (int cell = 0; read && cell < cells; cell++)
        read =
            read_digit(puzzle, string ? (char[]){string[cell], '\0'} : solution->items[cell].text,
                       &marks[cell]);
    puzzle->intended = read ? marks_copy(puzzle, marks) : NULL;
    free(marks);
    text_free(&in_cages);
    return read || is_absent;
}
