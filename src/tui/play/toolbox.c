#include "tui/play/toolbox.h"

#include <string.h>

#include "puzzle/kind.h"
#include "views/characters/painter.h"

enum { MOST_DIGITS = 32 };

/* A button is clipped to the panel, so that only its visible part can be clicked. */
static void add_button(struct toolbox *toolbox, const struct panel *panel, struct button button)
{
    int top = MAX(button.rect.y, panel->rect.y);
    button.rect.height =
        MIN(button.rect.y + button.rect.height, panel->rect.y + panel->rect.height) - top;
    button.rect.y = top;
    LIST_PUSH(toolbox->buttons, button);
}

/* A flow lays out buttons from left to right, wrapping as words do. */
struct flow {
    struct toolbox *toolbox;
    struct panel *panel;
    struct rect rest; /* The unused part of the current line. */
};

static void flow_button(struct flow *flow, struct button button, struct tag key, const char *label)
{
    struct sheet *sheet = flow->panel->sheet;
    int width = sheet_measure(sheet, key.text) + sheet_measure(sheet, label);
    if (width > flow->rest.width)
        flow->rest = panel_reserve(flow->panel, 1);
    button.rect = (struct rect){flow->rest.x, flow->rest.y, width, 1};
    struct rect clip = sheet_clip(sheet, flow->panel->rect);
    int x = sheet_write(sheet, button.rect.x, button.rect.y, key.text, key.ink);
    sheet_write(sheet, x, button.rect.y, label, INK_PLAIN);
    sheet_set_background(sheet, button.rect, key.background);
    sheet_clip(sheet, clip);
    add_button(flow->toolbox, flow->panel, button);
    flow->rest.x += width + key.width;
    flow->rest.width -= width + key.width;
}

static const struct control *control_in_force(const struct screen *screen, const char *action)
{
    control_list list = controls_in_force(screen);
    const struct control *found = controls_named(&list, action);
    LIST_FREE(list);
    return found;
}

void toolbox_write_tools(struct toolbox *toolbox, const struct screen *screen, struct panel *panel)
{
    static const struct button buttons[] = {
        {.type = BUTTON_TOOL, .value = TOOL_NOTES, .action = "note"},
        {.type = BUTTON_TOOL, .value = TOOL_CORNER_MARKS, .action = "corner"},
        {.type = BUTTON_TOOL, .value = TOOL_COLOUR, .action = "colour"},
        {.type = BUTTON_TOOL, .value = TOOL_HIGHLIGHT, .action = "highlight"},
        {.type = BUTTON_ACTION, .action = "check"},
        {.type = BUTTON_ACTION, .action = "clear"},
        {.type = BUTTON_ACTION, .action = "letters"},
    };
    struct flow flow = {.toolbox = toolbox, .panel = panel};
    for (const struct button *button = buttons;
         toolbox->open && button < buttons + COUNT_OF(buttons); button++) {
        if (!control_in_force(screen, button->action))
            continue;
        bool held = button->type == BUTTON_TOOL && button->value == (int)screen->input->next_tool;
        struct word key = word_format("%s ", controls_key(screen, button->action).text);
        flow_button(&flow, *button,
                    (struct tag){key.text, 2, INK_KEY, held ? INK_SELECTED : INK_PLAIN},
                    button->action);
    }
}

static void write_palette(struct toolbox *toolbox, struct panel *panel)
{
    struct flow flow = {.toolbox = toolbox, .panel = panel};
    for (int i = 1; i <= COLOURS + 1; i++) {
        int colour = i % (COLOURS + 1);
        struct word key = word_format("%d ", colour);
        flow_button(&flow, (struct button){.value = colour},
                    (struct tag){key.text, 2, INK_HEADING, colour_tint(colour)},
                    colour_name(colour));
    }
}

/* Fills in how many of each digit are left to place. Returns the number of digits, or 0 if the
 * puzzle has no keypad. */
static int count_left(const struct board_input *input, int left[MOST_DIGITS + 1])
{
    const struct puzzle *puzzle = input->game->puzzle;
    int side = puzzle->size.rows;
    if (puzzle->kind->values != VALUES_DIGITS || side > MOST_DIGITS)
        return 0;
    for (int digit = 0; digit <= side; digit++)
        left[digit] = side;
    for (int slot = input->board->half; slot < puzzle_slots(puzzle); slot += puzzle_parts(puzzle))
        left[MAX(game_position(input->game)->marks[slot], 0)]--;
    return side;
}

static void write_key(const struct board_input *input, struct sheet *sheet, struct button key,
                      int left)
{
    struct rect rect = key.rect;
    int width = rect.width - 1;
    sheet_write(sheet, rect.x, rect.y,
                word_format("%*s", width, digit_name(key.value, input->letters).text).text,
                left > 0 ? INK_KEY : INK_GRID);
    if (left > 0)
        sheet_write(sheet, rect.x, rect.y + 1, word_format("%*d", width, left).text, INK_PLAIN);
    else
        sheet_put(sheet, rect.x + width - 1, rect.y + 1, L'·', INK_GRID);
}

void toolbox_write_keypad(struct toolbox *toolbox, const struct screen *screen, struct panel *panel)
{
    if (screen->input->next_tool == TOOL_COLOUR) {
        write_palette(toolbox, panel);
        return;
    }
    int left[MOST_DIGITS + 1] = {0}, side = count_left(screen->input, left);
    if (side == 0)
        return;
    panel_text(panel, INK_FAINT, "Left to place");
    int pitch = side < 10 && panel->rect.width < 3 * side ? 2 : 3;
    int across = MAX((panel->rect.width + 1) / pitch, 1);
    struct rect clip = sheet_clip(panel->sheet, panel->rect), lines = {0};
    for (int digit = 1; digit <= side; digit++) {
        int place = (digit - 1) % across;
        if (place == 0)
            lines = panel_reserve(panel, 2);
        struct button key = {.value = digit, .rect = {lines.x + place * pitch, lines.y, pitch, 2}};
        write_key(screen->input, panel->sheet, key, left[digit]);
        add_button(toolbox, panel, key);
    }
    sheet_clip(panel->sheet, clip);
}

void toolbox_add_handle(struct toolbox *toolbox, const struct panel *panel, int first_line)
{
    struct rect rect = panel->rect;
    rect.y += first_line - panel->scroll;
    rect.height = panel->lines - first_line;
    add_button(toolbox, panel, (struct button){BUTTON_ACTION, 0, "tools", rect});
}

/* The right button writes a note. On a board that the mouse paints, clicking a colour only chooses
 * it. */
static void click_number(struct board_input *input, int number, bool secondary)
{
    bool colours = input->next_tool == TOOL_COLOUR;
    if (colours && number != NO_COLOUR && !kind_takes_numbers(input->game->puzzle->kind)) {
        input->brush = number;
        return;
    }
    if (secondary && !colours)
        input->next_tool = input->tool == TOOL_NOTES ? TOOL_PEN : TOOL_NOTES;
    board_input_write(input, number);
}

void toolbox_click(const struct toolbox *toolbox, struct screen *screen, struct mouse mouse)
{
    struct board_input *input = screen->input;
    for (int i = 0; i < toolbox->buttons.count; i++) {
        struct button button = toolbox->buttons.items[i];
        if (!rect_holds(button.rect, mouse.at))
            continue;
        const struct control *control =
            button.action ? control_in_force(screen, button.action) : NULL;
        if (button.type == BUTTON_NUMBER)
            click_number(input, button.value, mouse.secondary);
        else if (button.type == BUTTON_TOOL)
            board_input_choose(input, button.value == (int)input->tool ? TOOL_PEN
                                                                       : (enum tool)button.value);
        else if (control)
            control->act(screen, control->argument);
        return;
    }
}
