#include "tui/app/dialog.h"

#include <string.h>

#include "tui/app/app.h"

enum { WIDEST_BOX = 64, LONGEST_LINE = 1 << 16 }; /* A link can run to many thousand bytes. */

void dialog_close(struct dialog *dialog)
{
    free(dialog->question);
    text_free(&dialog->line);
    *dialog = (struct dialog){0};
}

void dialog_ask(struct screen *screen, const char *question, const struct choice *choices)
{
    struct dialog *dialog = &screen->app->dialog;
    dialog_close(dialog);
    *dialog = (struct dialog){.screen = screen, .question = string_copy(question)};
    for (int i = 0; choices && choices[i].key; i++)
        dialog->choices[i] = choices[i];
}

void dialog_reword(struct screen *screen, const char *question)
{
    struct dialog *dialog = &screen->app->dialog;
    free(dialog->question);
    dialog->question = string_copy(question);
}

void dialog_prompt(struct screen *screen, enum prompt_type type, const char *question,
                   const char *offered, line_reply *reply)
{
    struct dialog *dialog = &screen->app->dialog;
    dialog_ask(screen, question, NULL);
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

/* A paste's trailing line ends are left out. The reply may open another dialog in this one's place.
 */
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

static void insert(struct dialog *dialog, const char *text)
{
    size_t kept = dialog->untouched ? 0 : (size_t)dialog->line.length;
    if (kept + strlen(text) > LONGEST_LINE) {
        fail(&dialog->error, "that is too long: a line here holds %d bytes", LONGEST_LINE);
        return;
    }
    if (dialog->untouched)
        text_clear(&dialog->line);
    (dialog->type == ENTER_NUMBERS ? text_add_as_ascii : text_add)(&dialog->line, text);
}

static void edit_line(struct dialog *dialog, const struct event *event)
{
    struct text *line = &dialog->line;
    if (event->type == EVENT_PASTE) {
        insert(dialog, event->pasted);
    } else if (event->key == BACKSPACE_KEY && line->length > 0) {
        line->length = (int)(utf8_previous(line->bytes, line->bytes + line->length) - line->bytes);
        line->bytes[line->length] = '\0';
    } else if (event->key == CONTROL_KEY('u')) {
        text_clear(line);
    } else if (event->key >= ' ' && event->key < ARROW_KEYS && event->key != BACKSPACE_KEY) {
        insert(dialog, event->typed.text);
    }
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

/* Draws the line being typed, or its end if it is too long to show whole. */
static void write_line(const struct dialog *dialog, struct panel *panel)
{
    struct text printable = {0};
    text_add_printable(&printable, text_string(&dialog->line));
    const char *shown = text_string(&printable);
    while (shown[sheet_fit(panel->sheet, shown, panel->rect.width - 3)])
        shown += sheet_fit(panel->sheet, shown, 2);
    struct rect line = panel_reserve(panel, 1);
    int x = sheet_write(panel->sheet, line.x, line.y, "> ", INK_KEY);
    int end = sheet_write(panel->sheet, x, line.y, shown, INK_PLAIN);
    sheet_put(panel->sheet, end, line.y, '_', INK_KEY);
    if (dialog->untouched)
        sheet_set_background(panel->sheet, (struct rect){x, line.y, end - x, 1}, INK_ACTIVE);
    text_free(&printable);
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
    panel_text(panel, INK_PLAIN, "%s", dialog->question);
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
