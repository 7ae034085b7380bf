#include "formats/pack.h"

#include <string.h>

#include "formats/text/input.h"

struct pack pack_read(struct source *source)
{
    return pack_read_within(source, NULL);
}

struct pack pack_read_within(struct source *source, const struct budget *budget)
{
    struct pack pack = {0};
    struct entry entry;
    struct error error = {0};
    int cells = 0;
    for (enum reading reading;
         !budget_spent(budget) && (reading = source_read(source, &entry, &error)) != READ_END;) {
        if (reading == READ_WARNING && pack.warning_count++ == 0)
            pack.first_warning = error;
        if (reading == READ_ERROR && pack.error_count++ == 0)
            pack.first_error = error;
        if (reading != READ_PUZZLE)
            continue;
        pack.is_yaml = entry.document != NULL;
        cells += puzzle_cells(entry.puzzle);
        if (pack.puzzles.count == PACK_LIMIT || cells > PACK_CELL_LIMIT) {
            pack.error_count++;
            error_set_file(&pack.first_error, entry.file);
            fail_at(&pack.first_error, entry.line,
                    "the rest is left out: a pack is held to %d puzzles and %d cells", PACK_LIMIT,
                    PACK_CELL_LIMIT);
            puzzle_free(entry.puzzle);
            break;
        }
        LIST_PUSH(pack.puzzles, (struct pack_item){entry.puzzle, entry.line, entry.index});
    }
    pack.name = string_copy(source_pack_name(source));
    pack.note = string_copy(source_pack_note(source));
    source_close(source);
    return pack;
}

struct pack pack_read_pasted(const char *text, const struct kind *likely)
{
    struct pack pack = pack_read(source_open_bytes("paste", text, strlen(text), NULL));
    if (pack.puzzles.count > 0 || !*text)
        return pack;
    /* A long link that is copied off a screen or out of a mail comes in several lines. */
    bool is_one_link = starts_with(text, "https://") && !strstr(text + strlen("https://"), "://");
    char *mended = NEW(char, strlen(text) + 1);
    for (char *end = mended; *text; text++)
        if (!is_one_link || !strchr("\r\n", *text))
            *end++ = *text;
    struct pack other = pack_read(source_open_bytes("paste", mended, strlen(mended), likely));
    bool better = other.puzzles.count > 0;
    pack_free(better ? &pack : &other);
    free(mended);
    return better ? other : pack;
}

void pack_free(struct pack *pack)
{
    for (int i = 0; i < pack->puzzles.count; i++)
        puzzle_free(pack->puzzles.items[i].puzzle);
    LIST_FREE(pack->puzzles);
    free(pack->name);
    free(pack->note);
    *pack = (struct pack){0};
}
