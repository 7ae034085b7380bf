#include "formats/writer.h"

#include <strings.h>

#include "formats/foreign/compact.h"
#include "formats/foreign/fpuzzles/fpuzzles.h"
#include "formats/text/typed.h"
#include "formats/yaml/document.h"
#include "puzzle/partly_read.h"

static bool yaml_write(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    (void)error;
    document_write_in_pack(puzzle, out);
    return true;
}

const struct writer writers[] = {
    {"yaml", yaml_write, .holds_variants = true, .holds_words = true, .holds_solution = true},
    {"line", .write = line_write, .write_marks = line_write_marks},
    {"puzzlink", .write = puzzlink_write},
    {"pzprv3", .write = pzprv3_write, .write_marks = pzprv3_write_marks},
    {"tatham", tatham_write, .warns = tatham_warns},
    {"fpuzzles", fpuzzles_write_link, fpuzzles_warns, .is_played_on_web = true,
     .holds_variants = true, .holds_words = true, .holds_solution = true},
    {"sudokupad", sudokupad_write_link, sudokupad_warns, .is_played_on_web = true,
     .holds_variants = true, .holds_words = true, .holds_solution = true},
    {0},
};

bool writer_holds(const struct writer *writer, const struct puzzle *puzzle, struct error *error)
{
    if (!writer->holds_words && puzzle_may_have_other_rules(puzzle))
        return fail(error,
                    "the %s format cannot hold this puzzle's rules, which are only partly "
                    "read; yaml can, and --as-read leaves them out",
                    writer->name);
    return !puzzle_is_variant(puzzle) || writer->holds_variants ||
           fail(error, "the %s format cannot hold this puzzle's %s; yaml can", writer->name,
                puzzle->regions ? "regions" : "constraints");
}

bool writer_write(const struct writer *writer, const struct puzzle *puzzle, struct text *out,
                  struct error *error)
{
    return writer_holds(writer, puzzle, error) && writer->write(puzzle, out, error);
}

const struct writer *writer_named(const char *name)
{
    for (const struct writer *writer = writers; writer->name; writer++)
        if (strcasecmp(name, writer->name) == 0)
            return writer;
    return NULL;
}
