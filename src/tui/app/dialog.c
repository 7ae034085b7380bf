#include "tui/app/dialog.h"

#include <string.h>

#include "tui/app/app.h"

enum { WIDEST_BOX = 64, LONGEST_LINE = 1 << 16 }; /* A pasted URL can be many thousand bytes. */

void dialog_close(struct dialog *dialog)
{
    text_free(&dialog->question);
    text_free(&dialog->line);
    *dialog = (struct dialog){0};
}

void dialog_ask(struct screen *screen, const struct choice *choices, const char *format, ...)
{
    struct dialog *dialog = &screen->app->dialog;
    dialog_close(dialog);
    dialog->screen = screen;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&dialog->question, format, arguments);
    va_end(arguments);
    for (int i = 0; choices && choices[i].key; i++)
        dialog->choices[i] = choices[i];
}

void dialog_prompt(struct screen *screen, enum prompt_type type, const char *question,
                   const char *offered, line_reply *reply)
{
    struct dialog *dialog = &screen->app->dialog;
    dialog_ask(screen, NULL, "%s", question);
    dialog->type = type;
    dialog->reply = reply;
    dialog->untouched = true;
    text_add(&dialog->line, offered ? offered : "");
}

static bool choose(struct dialog *dialog, const struct event *event)
{
    bool pressed = event->type == EVENT_MOUSE && event->mouse.action == MOUSE_PRESS;
    for (int i = 0; dialog->choices[i].key; i++) {
        struct choice choice = dialog->choices[i];
        if (event->key == choice.key || (event->key == ENTER_KEY && i == 0) ||
            (pressed && rect_holds(dialog->buttons[i], event->mouse.at))) {
            struct screen *screen = dialog->screen;
            dialog_close(dialog);
            if (choice.act)
                choice.act(screen, choice.argument);
            return true;
        }
    }
    return false;
}

/* Passes the line, less trailing newlines, to the reply function, which may open a new dialog. */
static void submit(struct dialog *dialog)
{
    struct dialog asked = *dialog;
    *dialog = (struct dialog){0};
    char *answer = string_copy(text_string(&asked.line));
    for (int end = asked.line.length; !asked.untouched && end > 0 && answer[end - 1] == '\n';)
        answer[--end] = '\0';
    for (char *end = answer; asked.type != ENTER_LINES && (end = strchr(end, '\n'));)
        *end = ' ';
    bool accepted = asked.reply(asked.screen, answer, &asked.error);
    free(answer);
    dialog_close(accepted ? &asked : dialog);
    if (!accepted)
        *dialog = asked;
}

/* Replaces the line's bytes from `start` to `end`, and leaves the cursor after the new text. */
static void replace(struct dialog *dialog, const char *start, const char *end, const char *text)
{
    const char *old = text_string(&dialog->line);
    if ((size_t)(start - old) + strlen(text) + strlen(end) > LONGEST_LINE) {
        fail(&dialog->error, "that is too long: a line here holds %d bytes", LONGEST_LINE);
        return;
    }
    struct text line = {0};
    text_add_bytes(&line, old, (size_t)(start - old));
    (dialog->type == ENTER_NUMBERS ? text_add_as_ascii : text_add)(&line, text);
    text_add(&line, end);
    dialog->after = (int)strlen(end);
    text_free(&dialog->line);
    dialog->line = line;
}

static void edit_line(struct dialog *dialog, const struct event *event)
{
    const char *start = text_string(&dialog->line), *end = start + dialog->line.length;
    const char *cursor = end - dialog->after, *previous = utf8_previous(start, cursor),
               *next = cursor;
    utf8_next(&next);
    int key = event->key;
    if (event->type == EVENT_PASTE)
        replace(dialog, dialog->untouched ? start : cursor, cursor, event->pasted);
    else if (key == BACKSPACE_KEY)
        replace(dialog, previous, cursor, "");
    else if (key == DELETE_KEY)
        replace(dialog, cursor, next, "");
    else if (key == CONTROL_KEY('u'))
        replace(dialog, start, end, "");
    else if (key == ARROW_KEYS + WEST || key == ARROW_KEYS + EAST)
        dialog->after = (int)(end - (key == ARROW_KEYS + WEST ? previous : next));
    else if (key == HOME_KEY || key == END_KEY)
        dialog->after = key == HOME_KEY ? dialog->line.length : 0;
    else if (key >= ' ' && key < ARROW_KEYS)
        replace(dialog, dialog->untouched ? start : cursor, cursor, event->typed.text);
    dialog->untouched &= event->type == EVENT_MOUSE;
}

bool dialog_handle(struct dialog *dialog, const struct event *event)
{
    if (!dialog->screen)
        return false;
    if (event->key == ESCAPE_KEY)
        dialog_close(dialog);
    else if (!dialog->reply)
        return choose(dialog, event);
    else if (event->key == ENTER_KEY)
        submit(dialog);
    else
        edit_line(dialog, event);
    return true;
}

/* Draws the line being typed, or the part around the cursor if it is too long to show whole. */
static void write_line(const struct dialog *dialog, struct panel *panel)
{
    struct sheet *sheet = panel->sheet;
    struct text printable = {0}, after = {0};
    text_add_printable(&printable, text_string(&dialog->line));
    text_add_printable(&after, text_string(&dialog->line) + dialog->line.length - dialog->after);
    char *before = string_format("%.*s", printable.length - after.length, text_string(&printable));
    const char *shown = before;
    int room = MAX(panel->rect.width - 3 - MIN(after.length, panel->rect.width / 4), 0);
    while (shown[sheet_fit(sheet, shown, room)])
        utf8_next(&shown);
    struct rect line = panel_reserve(panel, 1);
    int x = sheet_write(sheet, line.x, line.y, "> ", INK_KEY);
    int cursor = sheet_write(sheet, x, line.y, shown, INK_PLAIN);
    sheet_put(sheet, cursor, line.y, '_', INK_KEY);
    sheet_write_within(sheet, cursor, line.y, line.x + line.width - cursor, text_string(&after),
                       INK_PLAIN);
    if (dialog->untouched || after.length > 0)
        sheet_set_background(sheet,
                             dialog->untouched ? (struct rect){x, line.y, cursor - x, 1}
                                               : (struct rect){cursor, line.y, 1, 1},
                             INK_ACTIVE);
    text_free(&printable);
    text_free(&after);
    free(before);
}

static struct rect write_button(struct panel *panel, int *used, int key, const char *label)
{
    return panel_flow(panel, used, (struct tag){key_label(key).text, .ink = INK_KEY}, label);
}

static void write_contents(struct dialog *dialog, struct panel *panel)
{
    int lines = 1, used = 0;
    for (const char *end = text_string(&dialog->line); (end = strchr(end, '\n')) && *++end;)
        lines++;
    panel_text(panel, INK_PLAIN, "%s", text_string(&dialog->question));
    if (dialog->reply)
        write_line(dialog, panel);
    if (dialog->type == ENTER_LINES && lines > 1)
        panel_text(panel, INK_FAINT, "  %d lines", lines);
    panel_text(panel, INK_BAD, "%s", dialog->error.cause);
    panel_gap(panel);
    for (int i = 0; dialog->choices[i].key; i++)
        dialog->buttons[i] =
            write_button(panel, &used, dialog->choices[i].key, dialog->choices[i].label);
    if (dialog->reply)
        write_button(panel, &used, ENTER_KEY, "accept");
    write_button(panel, &used, ESCAPE_KEY, "cancel");
}

static void draw_box(struct sheet *sheet, struct rect box)
{
    int right = box.x + box.width - 1, bottom = box.y + box.height - 1;
    sheet_set_background(sheet, box, INK_PLAIN);
    sheet_fill(sheet, box, L'─', INK_KEY);
    sheet_fill(sheet, (struct rect){box.x, box.y + 1, box.width, box.height - 2}, L'│', INK_KEY);
    sheet_fill(sheet, (struct rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2}, ' ',
               INK_PLAIN);
    sheet_put(sheet, box.x, box.y, L'╭', INK_KEY);
    sheet_put(sheet, right, box.y, L'╮', INK_KEY);
    sheet_put(sheet, box.x, bottom, L'╰', INK_KEY);
    sheet_put(sheet, right, bottom, L'╯', INK_KEY);
}

/* The contents are first written out of sight, to learn how tall the box must be. */
void dialog_draw(struct dialog *dialog, struct sheet *sheet)
{
    if (!dialog->screen)
        return;
    int width = MIN(sheet->width, WIDEST_BOX), x = (sheet->width - width) / 2;
    struct panel panel = {.sheet = sheet, .rect = {x + 2, sheet->height, width - 4, 0}};
    write_contents(dialog, &panel);
    int height = panel.lines + 2, above_footer = height < sheet->height;
    int y = MIN(sheet->height - above_footer - height, sheet->height / 2 + 6);
    draw_box(sheet, (struct rect){x, y, width, height});
    panel = (struct panel){.sheet = sheet, .rect = {x + 2, y + 1, width - 4, height - 2}};
    write_contents(dialog, &panel);
}
