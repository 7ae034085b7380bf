#include "formats/yaml/document.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "formats/yaml/emitter.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "puzzle/symmetry.h"

static void write_text(const char *key, const char *text, struct text *out)
{
    if (!text)
        return;
    struct emitter *emitter = emitter_new(out);
    emit_text(emitter, key, text);
    emitter_finish(emitter);
}

/* Each cell's word, with a NUL after it. Returns the length of the longest. */
static int spell_cells(const struct puzzle *puzzle, const slot_value *marks, struct text *words)
{
    size_t widest = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        struct word word = marks ? puzzle->kind->notation->spell_solution(puzzle, cell, marks)
                                 : clue_name(puzzle, puzzle->clues[cell]);
        size_t length = strlen(word.text);
        text_add_bytes(words, word.text, length + 1);
        widest = MAX(widest, length);
    }
    return (int)widest;
}

static void write_block(const char *word, struct size size, int width, struct text *out)
{
    enum { INDENT = 2 };
    size_t room = INDENT + (size_t)(size.columns * (width + 1));
    char *line = NEW(char, room);
    text_add(out, " |\n");
    for (int row = 0; row < size.rows; row++) {
        char *end = memset(line, ' ', room);
        for (int column = 0; column < size.columns; column++, word++)
            for (end = line + INDENT + column * (width + 1); *word;)
                *end++ = *word++;
        *end++ = '\n';
        text_add_bytes(out, line, (size_t)(end - line));
    }
    free(line);
}

static void write_grid(const struct puzzle *puzzle, const slot_value *marks, const char *key,
                       struct text *out)
{
    struct text words = {0};
    int width = spell_cells(puzzle, marks, &words);
    const char *word = text_string(&words);
    text_format(out, "%s:", key);
    if (puzzle->size.columns > 1 || puzzle->kind->square || width == 1) {
        write_block(word, puzzle->size, width, out);
    } else { /* A column of 12 and 13 would be read back as four cells. */
        for (int row = 0; row < puzzle->size.rows; row++, word += strlen(word) + 1)
            text_format(out, "\n- [%s]", word);
        text_add(out, "\n");
    }
    text_free(&words);
}

static void write_rows(const struct puzzle *puzzle, row_speller *spell, const char *key,
                       struct text *out)
{
    text_format(out, "%s: |\n", key);
    for (int row = 0; row < puzzle->size.rows; row++) {
        text_add(out, "  ");
        spell(puzzle, row, out);
        text_add(out, "\n");
    }
}

static void write_constraints(const struct puzzle *puzzle, const char *key, struct text *out)
{
    int_list ids = puzzle_constraint_ids(puzzle);
    if (ids.count > 0)
        text_format(out, "%s:\n", key);
    for (int i = 0; i < ids.count; i++) {
        text_add(out, "- ");
        clue_id_spell(puzzle, ids.items[i], out);
        text_add(out, "\n");
    }
    LIST_FREE(ids);
}

void document_write_key(const struct puzzle *puzzle, enum document_key key, struct text *out)
{
    const char *name = document_key_name(key);
    const char *texts[DOCUMENT_KEYS] = {
        [KEY_OF_TITLE] = puzzle->title,   [KEY_OF_AUTHOR] = puzzle->author,
        [KEY_OF_SOURCE] = puzzle->source, [KEY_OF_NOTE] = puzzle->note,
        [KEY_OF_RULES] = puzzle->rules,   [KEY_OF_UNREAD] = puzzle->unread};
    if (key == KEY_OF_VERSION && puzzle_is_variant(puzzle))
        text_format(out, "%s: %d\n", name, DOCUMENT_VERSION);
    else if (key == KEY_OF_KIND)
        text_format(out, "%s: %s\n", name, puzzle->kind->name);
    else if (key == KEY_OF_ALL_RULES_STATED && puzzle->all_rules_stated)
        text_format(out, "%s: true\n", name);
    else if (key == KEY_OF_GRADE && puzzle->grade != GRADE_NONE)
        text_format(out, "%s: %s\n", name, grade_name(puzzle->grade));
    else if (key == KEY_OF_SYMMETRY && puzzle->symmetry != SYMMETRY_NONE)
        text_format(out, "%s: %s\n", name, symmetry_name(puzzle->symmetry));
    else if (key == KEY_OF_BOX && puzzle->kind->has_box && puzzle->box.rows != puzzle->box.columns)
        text_format(out, "%s: %dx%d\n", name, puzzle->box.rows, puzzle->box.columns);
    else if (key == KEY_OF_ORIGIN && kind_is_window(puzzle->kind))
        text_format(out, "%s: [%" PRIu64 ", %" PRIu64 "]\n", name, puzzle->origin.row,
                    puzzle->origin.column);
    else if (key == KEY_OF_GRID)
        write_grid(puzzle, NULL, name, out);
    else if (key == KEY_OF_REGIONS && puzzle->regions)
        write_rows(puzzle, regions_row_spell, name, out);
    else if (key == KEY_OF_CONSTRAINTS)
        write_constraints(puzzle, name, out);
    else if (key == KEY_OF_SOLUTION && puzzle->intended)
        write_grid(puzzle, puzzle->intended, name, out);
    else if (key == KEY_OF_CLUE_PATTERN && puzzle_pattern_size(puzzle) > 0)
        write_rows(puzzle, pattern_row_spell, name, out);
    else
        write_text(name, texts[key], out);
}

void document_write(const struct puzzle *puzzle, struct text *out)
{
    for (enum document_key key = 0; key < DOCUMENT_KEYS; key++)
        document_write_key(puzzle, key, out);
}

void document_write_pack(const char *name, const char *note, struct text *out)
{
    write_text("pack", name, out);
    write_text("note", note, out);
}

void document_write_in_pack(const struct puzzle *puzzle, struct text *out)
{
    text_add(out, DOCUMENT_START);
    document_write(puzzle, out);
}

/* Spellings. */

/* In our own writing, a line starts with a letter only if it starts a key. */
spelling spelling_of(const struct puzzle *puzzle)
{
    spelling keys = {0};
    struct text document = {0};
    document_write(puzzle, &document);
    for (const char *start = document.bytes, *end = start; *start; start = end) {
        do
            end = strchr(end, '\n') + 1;
        while (*end && !isalpha((unsigned char)*end));
        LIST_PUSH(keys, (struct spelled_key){word_format("%.*s", (int)strcspn(start, ":"), start),
                                             string_format("%.*s", (int)(end - start), start)});
    }
    text_free(&document);
    return keys;
}

void spelling_free(spelling *keys)
{
    for (int i = 0; i < keys->count; i++)
        free(keys->items[i].lines);
    LIST_FREE(*keys);
}

static struct spelled_key *find(const spelling *keys, const char *name)
{
    for (int i = 0; i < keys->count; i++)
        if (strcasecmp(keys->items[i].name.text, name) == 0)
            return &keys->items[i];
    return NULL;
}

const char *spelling_lines(const spelling *keys, const char *name)
{
    const struct spelled_key *key = find(keys, name);
    return key ? key->lines : "";
}

bool spelling_has(const spelling *keys, const char *name)
{
    return find(keys, name) != NULL;
}

void spelling_set(spelling *keys, const char *name, const char *lines)
{
    struct spelled_key *old = find(keys, name), key = {word_format("%s", name), string_copy(lines)};
    if (old) {
        free(old->lines);
        *old = key;
    } else {
        LIST_PUSH(*keys, key);
    }
}

spelling spelling_changes(const spelling *before, const spelling *after)
{
    spelling changes = {0};
    for (int i = 0; i < after->count + before->count; i++) {
        const char *name =
            (i < after->count ? &after->items[i] : &before->items[i - after->count])->name.text;
        if (strcmp(spelling_lines(before, name), spelling_lines(after, name)) != 0)
            spelling_set(&changes, name, spelling_lines(after, name));
    }
    return changes;
}

struct puzzle *spelling_parse(const char *document)
{
    struct error error = {0};
    struct node *root = tree_parse("", document, strlen(document), &error);
    struct puzzle *puzzle = root ? document_read(root, NULL, &error) : NULL;
    tree_free(root);
    return puzzle;
}

struct puzzle *spelling_read(const spelling *keys)
{
    struct text document = {0};
    for (int i = 0; i < keys->count; i++)
        text_add(&document, keys->items[i].lines);
    struct puzzle *puzzle = spelling_parse(text_string(&document));
    text_free(&document);
    return puzzle;
}
