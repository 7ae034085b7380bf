/* Makes a puzzle of the JSON: its board, its constraints, its details, and what is left over. */
#include "formats/foreign/fpuzzles/fpuzzles.h"

#include "formats/foreign/fpuzzles/export.h"
#include "formats/foreign/fpuzzles/import.h"
#include "formats/yaml/document.h"
#include "puzzle/names.h"
#include "puzzle/partly_read.h"
#include "puzzle/rules.h"

/* Other programs have objects for cells too, but these keys are not theirs. */
bool fpuzzles_is_json(const struct node *map)
{
    const struct node *grid = node_find(map, "grid");
    if (!grid || grid->count == 0 || grid->items->count == 0 || node_find(map, "kind"))
        return false;
    const struct node *cell = grid->items->items;
    return cell->type == NODE_MAP &&
           (node_find(map, "size") || cell->count == 0 || node_find(cell, "given"));
}

/* Setters borrow a constraint for its looks and give it another rule, which their answer betrays.
 */
static void note_broken_constraint(struct import *import)
{
    const struct puzzle *puzzle = import->puzzle;
    if (!puzzle_has_stated_solution(puzzle) || puzzle->constraints.count == 0)
        return;
    struct faults faults = rules_check_roughly(puzzle, puzzle->intended);
    clue_id id = puzzle_cells(puzzle);
    while (id < puzzle_clue_ids(puzzle) && !faults.at_id[id])
        id++;
    if (id < puzzle_clue_ids(puzzle))
        import_note(import, NULL, "an answer that breaks %s",
                    constraint_title(puzzle, puzzle_constraint(puzzle, id)).text);
    faults_free(&faults);
}

/* What our own link says of the puzzle's rules holds only if nothing new turns up. Its words were
 * written before anything could, so they are taken away first. */
static bool read_unread(struct import *import)
{
    struct puzzle *puzzle = import->puzzle;
    const char *unread = "";
    if (!node_text(node_find(import->root, UNREAD_KEY), &unread, import->error) ||
        !node_bool(node_find(import->root, ALL_STATED_KEY), &puzzle->all_rules_stated,
                   import->error))
        return false;
    puzzle->unread = *unread ? string_copy(unread) : NULL;
    if (!ruleset_strip(puzzle))
        note_broken_constraint(import);
    import_note_extras(import);
    puzzle->all_rules_stated &= import->unread.length == 0;
    import_note(import, NULL, "%s", unread);
    import_note_checksum(import);
    free(puzzle->unread);
    puzzle->unread = import->unread.length > 0 ? string_copy(import->unread.bytes) : NULL;
    return true;
}

static void add_warnings(struct reader *reader, const struct node *map, bool solution_fits)
{
    if (reader->puzzle->unread)
        reader_warn(reader, map->line, UNREAD_WARNING, reader->puzzle->unread);
    if (!solution_fits)
        reader_warn(reader, map->line,
                    "the solution is ignored: it does not have a digit for each of the %d cells",
                    puzzle_cells(reader->puzzle));
}

void fpuzzles_read_json(struct reader *reader, const struct node *map)
{
    struct import import = {.root = map, .error = &reader->error};
    reader->error.line = map->line;
    bool read = import_board(&import) && import_constraints(&import) && import_words(&import);
    bool solution_fits = read && import_solution(&import);
    read = read && read_unread(&import);
    if (read)
        reader->error.line = map->line;
    reader_accept(reader, import.puzzle, read);
    if (reader->puzzle)
        add_warnings(reader, map, solution_fits);
    text_free(&import.unread);
}
