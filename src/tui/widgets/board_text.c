/* What the panel says of a board that is being marked: the cursor, the tool and the cell. */
#include "tui/widgets/board_input.h"

#include "puzzle/geometry.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "tui/controls.h"
#include "views/characters/colours.h"
#include "views/variants/wording.h"

/* Facts go to a panel, a line each, or else one after another on a single line. */
struct report {
    struct panel *panel;
    struct text *line;
};

static void tell(struct report report, const char *label, const char *fact)
{
    if (!*fact)
        return;
    if (report.line)
        text_format(report.line, "%s%-7s %s", report.line->length ? " │ " : "", label, fact);
    else
        panel_fact(report.panel, label, "%s", fact);
}

static const char *tool_name(enum tool tool)
{
    static const char *const names[] = {[TOOL_PEN] = "pen",
                                        [TOOL_NOTES] = "notes",
                                        [TOOL_CORNER_MARKS] = "corners",
                                        [TOOL_COLOUR] = "colour",
                                        [TOOL_HIGHLIGHT] = "highlight"};
    return names[tool];
}

static void tell_digits(struct report report, const char *label, value_set digits, bool letters)
{
    struct text list = {0};
    digits_spell(digits, letters, &list);
    tell(report, label, text_string(&list));
    text_free(&list);
}

/* A compact board cannot show those above and below the cursor. */
static void tell_crosses(const struct board_input *input, struct report report)
{
    static const char *const arrows[] = {"↑ ", "→ ", "↓ ", "← "};
    const struct puzzle *puzzle = input->game->puzzle;
    struct text list = {0};
    for (enum direction direction = NORTH; direction <= WEST; direction++) {
        int edge = puzzle_slot_from(puzzle, input->board->point, direction);
        if (edge != NOWHERE &&
            game_position(input->game)->marks[edge] == kind_resting_value(puzzle->kind))
            text_add(&list, arrows[direction]);
    }
    if (input->board->layout.scale == SCALE_COMPACT)
        tell(report, "Crosses", text_string(&list));
    text_free(&list);
}

static void tell_mode(const struct screen *screen, struct report report)
{
    const struct board_input *input = screen->input;
    const struct kind *kind = input->game->puzzle->kind;
    const char *tool = tool_name(input->next_tool);
    if (input->crossing)
        tell(report, "Cross", "which way?");
    else if (input->next_tool != input->tool)
        tell(report, "Writing", word_format("%s, once", tool).text);
    else if (input->tool > TOOL_NOTES)
        tell(report, "Writing",
             word_format("%s (%s)", tool, controls_key(screen, "back").text).text);
    else if (kind->geometry->towards)
        tell(report, "Pen",
             word_format("%s (%s)", input->pen ? "down" : "up", controls_key(screen, "pen").text)
                 .text);
    else if (kind->values == VALUES_DIGITS)
        tell(report, "Writing",
             word_format("%s (%s)", tool, controls_key(screen, "notes").text).text);
}

static void describe(const struct screen *screen, struct report report)
{
    const struct board_input *input = screen->input;
    const struct board *board = input->board;
    const struct puzzle *puzzle = input->game->puzzle;
    const struct position *position = game_position(input->game);
    int slot = board_slot(board), face = puzzle_face(puzzle, board->cursor);
    struct word place =
        slot == NOWHERE ? point_name(puzzle, board->point) : slot_name(puzzle, slot);
    int count = board->selection.count;
    if (count > 0)
        place = word_format("%s, %d cell%s", place.text, count, plural(count));
    tell(report, "Cursor", place.text);
    if (count > 1 && puzzle->constraints.count > 0)
        tell(report, "Sum", cells_sum_words(puzzle, &board->selection, position->marks).text);
    tell_mode(screen, report);
    tell_crosses(input, report);
    if (slot != NOWHERE && position->marks[slot] == UNSET) {
        tell_digits(report, "Notes", position->notes[slot], input->letters);
        tell_digits(report, "Corners", position->corner_marks[slot], input->letters);
    }
    if (face != NOWHERE && position->colours[face] != NO_COLOUR)
        tell(report, "Colour", colour_name(position->colours[face]));
    if (input->game->highlight != UNSET)
        tell(report, "Lit",
             digit_name(input->game->highlight,
                        input->letters && input->game->highlight <= puzzle->size.rows)
                 .text);
}

void board_input_describe(const struct screen *screen, struct panel *panel)
{
    describe(screen, (struct report){.panel = panel});
}

void board_input_describe_briefly(const struct screen *screen, struct text *line)
{
    describe(screen, (struct report){.line = line});
}
