#include "formats/rewrite.h"

#include <limits.h>
#include <string.h>

#include "formats/yaml/document.h"
#include "puzzle/names.h"

bool rewrite_begin(struct rewrite *rewrite, const char *path, const struct kind *kind,
                   struct error *error)
{
    *rewrite = (struct rewrite){.path = path, .kind = kind};
    if (!lock_wait_for(&rewrite->lock, path, error) ||
        !input_load(path, PACK_FILE_LIMIT, &rewrite->old, error))
        return false;
    if (strlen(text_string(&rewrite->old)) == (size_t)rewrite->old.length)
        return true;
    error_set_file(error, path);
    return fail_at(error, 0, "it cannot be rewritten, because it has a NUL byte");
}

void rewrite_end(struct rewrite *rewrite)
{
    lock_release(&rewrite->lock);
    text_free(&rewrite->old);
}

struct source *rewrite_source(const struct rewrite *rewrite)
{
    return source_open_bytes(rewrite->path, rewrite->old.bytes, (size_t)rewrite->old.length,
                             rewrite->kind);
}

/* A file being rewritten: the new text so far, and a list of what must be found when that text is
 * read back. */
struct revision {
    const struct rewrite *rewrite;
    const struct writer *writer;
    struct input input; /* This reads the old text. */
    int taken;          /* How many bytes of the old text have been dealt with. */
    struct text text, inventory;
    bool translates;  /* The format changes, so nothing is copied. */
    struct text bare; /* The last puzzle alone, written in the old format. */
};

static void list_value(const struct node *node, struct text *inventory)
{
    text_add_quoted(inventory, node->key ? node->key : "");
    text_add_quoted(inventory, node->text ? node->text : "");
    text_add(inventory, "[");
    for (int i = 0; i < node->count; i++)
        list_value(&node->items[i], inventory);
    text_add(inventory, "]");
}

/* Adds a puzzle to the inventory: its keys as we would write them, and then each other key of its
 * document that is not among the changes. */
static void list_puzzle(const spelling *keys, const struct node *document, const spelling *changes,
                        struct text *inventory)
{
    for (int i = 0; i < keys->count; i++)
        text_add(inventory, keys->items[i].lines);
    for (int i = 0; document && i < document->count; i++) {
        const struct node *item = &document->items[i];
        if (!spelling_has(keys, item->key) && !spelling_has(changes, item->key))
            list_value(item, inventory);
    }
}

#define LISTED_ERROR "unreadable\n"

static void list_text(const struct rewrite *rewrite, const char *text, struct text *inventory)
{
    struct source *source = source_open_bytes(rewrite->path, text, strlen(text), rewrite->kind);
    struct entry entry;
    struct error error;
    for (enum reading reading; (reading = source_read(source, &entry, &error)) != READ_END;) {
        if (reading == READ_ERROR)
            text_add(inventory, LISTED_ERROR);
        if (reading != READ_PUZZLE)
            continue;
        spelling keys = spelling_of(entry.puzzle);
        list_puzzle(&keys, entry.document, &keys, inventory);
        spelling_free(&keys);
        puzzle_free(entry.puzzle);
    }
    source_close(source);
}

/* Moves the old text up to where the input stands into `taken`, never splitting a CR LF. */
static void take_old(struct revision *revision, struct text *taken)
{
    const char *old = text_string(&revision->rewrite->old);
    struct place next = revision->input.next;
    int end = (int)next.offset + (next.after_return && old[next.offset] == '\n');
    text_add_bytes(taken, old + revision->taken, (size_t)(end - revision->taken));
    revision->taken = end;
    input_release(&revision->input);
}

static void splice_puzzle(struct revision *revision, const struct entry *old,
                          const struct puzzle *puzzle, const char *remarks)
{
    spelling before = spelling_of(old->puzzle), after = spelling_of(puzzle);
    spelling changes = spelling_changes(&before, &after);
    /* We write no `box` when it is the usual one and never write `stated_grade`, but the file may
     * have either, so a change must remove them by name. So must new rules remove any
     * other key that held the old ones. */
    if (!size_equal(old->puzzle->box, puzzle->box))
        spelling_set(&changes, "box", spelling_lines(&after, "box"));
    if (old->puzzle->grade != puzzle->grade)
        spelling_set(&changes, STATED_GRADE_KEY, "");
    for (int i = 0; old->document && spelling_has(&changes, "rules") && i < old->document->count;
         i++)
        if (document_adds_rules(&old->document->items[i]))
            spelling_set(&changes, old->document->items[i].key, "");
    if (changes.count > 0) {
        /* The documents above this one are copied as they stand. */
        struct text document = {0}, parsed = {0};
        for (bool more = true; more && revision->input.next.line < old->line;) {
            text_add(&revision->text, text_string(&document));
            text_clear(&document);
            more = split_document(&revision->input, &parsed) != 0;
            take_old(revision, &document);
        }
        text_free(&parsed);
        for (int i = 0; i < changes.count; i++)
            splice_key(&document, &changes.items[i], &after);
        if (*remarks)
            splice_remarks(&document, remarks);
        text_add(&revision->text, text_string(&document));
        text_free(&document);
    }
    list_puzzle(&after, old->document, &changes, &revision->inventory);
    spelling_free(&before);
    spelling_free(&after);
    spelling_free(&changes);
}

/* Whether two texts are equal, apart from spacing, dashes, and 0 in place of a dot. */
static bool say_the_same(const char *one, const char *other)
{
    for (;; one++, other++) {
        one += strspn(one, " \t\r\n-");
        other += strspn(other, " \t\r\n-");
        if (!*one || !*other)
            return *one == *other;
        if (*one != *other && !(*one == '0' && *other == '.'))
            return false;
    }
}

/* Takes the old lines from the previous puzzle up to `line`. If they say more than that puzzle
 * alone, they are kept as comments, which only YAML allows. */
static bool carry_over(struct revision *revision, int line, struct error *error)
{
    int first_line = revision->input.next.line + 1;
    while (revision->input.next.line + 1 < line && input_line(&revision->input))
        continue;
    struct text lines = {0};
    take_old(revision, &lines);
    const char *words = text_string(&lines);
    words += starts_with(words, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    bool says_more = !say_the_same(words, text_string(&revision->bare));
    for (int length; says_more && *(words += strspn(words, "\r\n")); words += length) {
        length = (int)strcspn(words, "\r\n");
        text_format(&revision->text, "%s%.*s\n", *words == '#' ? "" : "# ", length, words);
    }
    text_free(&lines);
    return !says_more || revision->writer == YAML_WRITER ||
           fail_at(error, first_line, "the %s format would lose some of what is written here",
                   revision->writer->name);
}

static bool translate_puzzle(struct revision *revision, const struct entry *old,
                             const struct puzzle *puzzle, const char *remarks, struct error *error)
{
    if (!carry_over(revision, old->line, error) ||
        !writer_write(revision->writer, puzzle, &revision->text, error))
        return false;
    text_add(&revision->text, remarks);
    const struct writer *own = writer_named(old->format);
    text_clear(&revision->bare);
    if (own)
        writer_write(own, old->puzzle, &revision->bare, &(struct error){0});
    for (int row = 0; !own && row < old->puzzle->size.rows; row++)
        row_spell(old->puzzle, NULL, row, &revision->bare);
    document_write(puzzle, &revision->inventory);
    return true;
}

static bool revise(struct revision *revision, puzzle_change *change, void *context,
                   struct error *error)
{
    struct source *source = rewrite_source(revision->rewrite);
    struct entry old;
    bool revised = true, begun = false;
    for (enum reading reading;
         revised && (reading = source_read(source, &old, &(struct error){0})) != READ_END;) {
        if (reading == READ_ERROR)
            text_add(&revision->inventory, LISTED_ERROR);
        if (reading != READ_PUZZLE)
            continue;
        revision->translates |= !begun && (!old.document || revision->writer != YAML_WRITER);
        begun = true;
        struct text remarks = {0};
        struct puzzle *changed = change(&old, &remarks, context);
        const struct puzzle *puzzle = changed ? changed : old.puzzle;
        if (revision->translates)
            revised = translate_puzzle(revision, &old, puzzle, text_string(&remarks), error);
        else
            splice_puzzle(revision, &old, puzzle, text_string(&remarks));
        text_free(&remarks);
        puzzle_free(changed);
        puzzle_free(old.puzzle);
    }
    source_close(source);
    if (revision->translates)
        return revised && carry_over(revision, INT_MAX, error);
    text_add(&revision->text, text_string(&revision->rewrite->old) + revision->taken);
    return true;
}

static void add_neighbour(struct revision *revision, const char *lines)
{
    const struct text *text = &revision->text;
    if (text->length > 0 && !strchr("\r\n", text->bytes[text->length - 1]))
        text_add(&revision->text, "\n");
    text_add(&revision->text, lines);
    list_text(revision->rewrite, lines, &revision->inventory);
}

bool rewrite_commit(struct rewrite *rewrite, const struct writer *writer, puzzle_change *change,
                    void *context, struct error *error)
{
    const char *old = text_string(&rewrite->old);
    struct revision revision = {.rewrite = rewrite, .writer = writer};
    input_open_bytes(&revision.input, old, (size_t)rewrite->old.length);
    if (rewrite->above) {
        add_neighbour(&revision, rewrite->above);
        text_add(&revision.text,
                 writer == YAML_WRITER && !starts_with(old, "---") ? DOCUMENT_START : "");
    }
    bool good = revise(&revision, change, context, error);
    if (rewrite->below)
        add_neighbour(&revision, rewrite->below);
    struct text found = {0};
    list_text(rewrite, text_string(&revision.text), &found);
    if (good && strcmp(text_string(&found), text_string(&revision.inventory)) != 0)
        good =
            fail_at(error, 0, "it cannot be changed so without losing or altering something else");
    text_free(&found);
    if (!good)
        error_set_file(error, rewrite->path);
    else if (strcmp(text_string(&revision.text), old) != 0)
        good = file_replace(rewrite->path, &revision.text, error);
    input_close(&revision.input);
    text_free(&revision.text);
    text_free(&revision.inventory);
    text_free(&revision.bare);
    return good;
}

struct one_change {
    int index;
    const struct puzzle *puzzle;
};

static struct puzzle *change_one(const struct entry *old, struct text *remarks, void *context)
{
    (void)remarks;
    const struct one_change *one = context;
    return old->index == one->index ? puzzle_copy(one->puzzle) : NULL;
}

bool rewrite_one(struct rewrite *rewrite, int index, const struct puzzle *puzzle,
                 struct error *error)
{
    return rewrite_commit(rewrite, YAML_WRITER, change_one, &(struct one_change){index, puzzle},
                          error);
}
