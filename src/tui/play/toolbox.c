/* What can be clicked in the panel while playing: the digits or colours, and the tools. */
#include "tui/play/state.h"

enum { MOST_DIGITS = 32 };

/* A button is clipped to the panel, so that only its visible part can be clicked. */
static void add_button(struct play *play, const struct panel *panel, struct button button)
{
    button.rect = rect_overlap(button.rect, panel->rect);
    LIST_PUSH(play->buttons, button);
}

static void write_tools(struct play *play, struct panel *panel)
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
    for (int i = 0, used = 0; play->shows_tools && i < COUNT_OF(buttons); i++) {
        struct button button = buttons[i];
        if (!controls_find(&play->screen, button.action, IN_FORCE))
            continue;
        struct word key = controls_key(&play->screen, button.action);
        button.rect =
            panel_flow(panel, &used, (struct tag){key.text, .ink = INK_KEY}, button.action);
        if (button.type == BUTTON_TOOL && button.value == (int)play->input.next_tool)
            sheet_set_background(panel->sheet, button.rect, INK_SELECTED);
        add_button(play, panel, button);
    }
}

static void write_palette(struct play *play, struct panel *panel)
{
    for (int i = 1, used = 0; i <= COLOURS + 1; i++) {
        int colour = i % (COLOURS + 1);
        struct rect rect =
            panel_flow(panel, &used, (struct tag){word_number(colour).text, .ink = INK_HEADING},
                       colour_name(colour));
        sheet_set_background(panel->sheet, rect, colour_tint(colour));
        add_button(play, panel, (struct button){.value = colour, .rect = rect});
    }
}

/* Draws one keypad key: its digit, and under that how many of the digit are left to place. */
static void write_key(const struct board_input *input, struct sheet *sheet, struct button key)
{
    const struct puzzle *puzzle = input->game->puzzle;
    struct rect rect = key.rect;
    int width = rect.width - 1, left = puzzle->size.rows;
    for (int slot = input->board->half; slot < puzzle_slots(puzzle); slot += puzzle_parts(puzzle))
        left -= game_position(input->game)->marks[slot] == key.value;
    sheet_write(sheet, rect.x, rect.y,
                word_format("%*s", width, digit_name(key.value, input->letters).text).text,
                left > 0 ? INK_KEY : INK_GRID);
    if (left > 0)
        sheet_write(sheet, rect.x, rect.y + 1, word_format("%*d", width, left).text, INK_PLAIN);
    else
        sheet_put(sheet, rect.x + width - 1, rect.y + 1, L'·', INK_GRID);
}

void toolbox_write(struct play *play, struct panel *panel)
{
    write_tools(play, panel);
    if (play->input.next_tool == TOOL_COLOUR) {
        write_palette(play, panel);
        return;
    }
    const struct puzzle *puzzle = play->game->puzzle;
    int side = puzzle->size.rows;
    if (!kind_takes_notes(puzzle->kind) || side > MOST_DIGITS)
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
        write_key(&play->input, panel->sheet, key);
        add_button(play, panel, key);
    }
    sheet_clip(panel->sheet, clip);
}

void toolbox_add_handle(struct play *play, const struct panel *panel, int first_line)
{
    struct rect rect = panel->rect;
    rect.y += first_line - panel->scroll;
    rect.height = panel->lines - first_line;
    add_button(play, panel, (struct button){BUTTON_ACTION, 0, "tools", rect});
}

/* Handles a click on a keypad digit or colour. The right button writes a note. On a board that the
 * mouse paints, clicking a colour only selects that colour. */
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

void toolbox_click(struct play *play, struct mouse mouse)
{
    struct board_input *input = &play->input;
    for (int i = 0; i < play->buttons.count; i++) {
        struct button button = play->buttons.items[i];
        if (!rect_holds(button.rect, mouse.at))
            continue;
        const struct control *control =
            button.action ? controls_find(&play->screen, button.action, IN_FORCE) : NULL;
        if (button.type == BUTTON_NUMBER)
            click_number(input, button.value, mouse.secondary);
        else if (button.type == BUTTON_TOOL)
            board_input_choose(input, button.value == (int)input->tool ? TOOL_PEN
                                                                       : (enum tool)button.value);
        else if (control)
            control->act(&play->screen, control->argument);
        return;
    }
}
