#include "tui/app/frame.h"

enum {
    /* These widths include the panel's margins. */
    NARROW_PANEL = LEAST_TEXT_WIDTH + 1,
    USUAL_PANEL = 33,
    WIDE_PANEL = 46,
    LEAST_WIDTH_BESIDE = 60,
    WIDEST_PAGE = 96,
};

struct frame frame_new(struct sheet *sheet, int scroll)
{
    return (struct frame){
        .sheet = sheet,
        .panel = {.sheet = sheet, .scroll = scroll},
        .header_end = sheet->width - 2,
    };
}

void frame_status(struct frame *frame, enum ink ink, const char *status)
{
    int x = frame->header_end - sheet_measure(frame->sheet, status);
    if (x < 0 || !*status)
        return;
    sheet_write(frame->sheet, x, 0, status, ink);
    frame->header_end = x - 3;
}

void frame_title(struct frame *frame, const char *format, ...)
{
    struct text title = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&title, format, arguments);
    va_end(arguments);
    int x = 2, end = frame->header_end + 1;
    if (sheet_measure(frame->sheet, "  Quadrille · ") +
            sheet_measure(frame->sheet, text_string(&title)) <=
        end) {
        x = sheet_write(frame->sheet, x, 0, "Quadrille", INK_HEADING);
        x = sheet_write(frame->sheet, x, 0, title.length ? " · " : "", INK_FAINT);
    }
    sheet_write_within(frame->sheet, x, 0, end - x, text_string(&title), INK_PLAIN);
    text_free(&title);
}

static int least_panel(const struct frame *frame)
{
    return MAX(MIN(frame->text_width + 1, frame->sheet->width / 2), NARROW_PANEL);
}

struct rect frame_room(const struct frame *frame)
{
    const struct sheet *sheet = frame->sheet;
    if (frame->sheet->width >= LEAST_WIDTH_BESIDE)
        return (struct rect){0, 1, sheet->width - least_panel(frame) - 1, sheet->height - 2};
    int lines_underneath = MIN((sheet->height - 4) / 3, 8);
    return (struct rect){0, 1, sheet->width, sheet->height - 3 - lines_underneath};
}

static void draw_rule(struct frame *frame, int x, int y)
{
    sheet_fill(frame->sheet, (struct rect){x, y, frame->sheet->width - x, 1}, L'─', INK_GRID);
}

static void open_panel(struct frame *frame, struct rect rect)
{
    frame->panel.rect = rect;
    if (frame->notice)
        panel_text(&frame->panel, frame->notice_ink, "%s", frame->notice);
}

static void divide_beside(struct frame *frame, int width, int height)
{
    struct sheet *sheet = frame->sheet;
    int wanted =
        frame->text_width ? WIDE_PANEL : MIN(MAX(sheet->width / 3, USUAL_PANEL), WIDE_PANEL);
    int panel = MAX(MIN(wanted, sheet->width - 2 - width), least_panel(frame));
    int x = sheet->width - 1 - panel, bottom = sheet->height - 2;
    bool covers_rules = height > sheet->height - 4;
    frame->main = covers_rules ? (struct rect){0, 1, x, sheet->height - 2}
                               : (struct rect){0, 2, x, sheet->height - 4};
    draw_rule(frame, covers_rules ? x : 0, 1);
    draw_rule(frame, covers_rules ? x : 0, bottom);
    /* The narrowest panel gives up its dividing line, to keep a margin at the window's edge. */
    bool is_divided = panel > least_panel(frame);
    if (is_divided) {
        sheet_fill(sheet, (struct rect){x, 1, 1, bottom}, L'│', INK_GRID);
        sheet_put(sheet, x, 1, covers_rules ? L'┌' : L'┬', INK_GRID);
        sheet_put(sheet, x, bottom, covers_rules ? L'└' : L'┴', INK_GRID);
    }
    bool roomy = panel >= USUAL_PANEL && !frame->text_width;
    int margin = is_divided + (roomy ? 2 : 1), top = roomy && bottom > 20 ? 3 : 2;
    open_panel(frame, (struct rect){x + margin, top, panel - margin, bottom - top});
}

void frame_divide(struct frame *frame, int width, int height)
{
    if (frame->sheet->width >= LEAST_WIDTH_BESIDE) {
        divide_beside(frame, width, height);
        return;
    }
    frame->main = frame_room(frame);
    frame->main.height = MIN(frame->main.height, height);
    int rule = frame->main.y + frame->main.height;
    draw_rule(frame, 0, rule);
    open_panel(frame, (struct rect){1, rule + 1, frame->sheet->width - 2,
                                    frame->sheet->height - rule - 2});
}

void frame_fill_with_panel(struct frame *frame)
{
    struct sheet *sheet = frame->sheet;
    draw_rule(frame, 0, 1);
    draw_rule(frame, 0, sheet->height - 2);
    int width = MIN(sheet->width - 4, WIDEST_PAGE);
    open_panel(frame, (struct rect){(sheet->width - width) / 2, 2, width, sheet->height - 4});
}

void frame_caption(struct frame *frame, const char *caption)
{
    sheet_write_within(frame->sheet, 2, frame->main.y + frame->main.height, frame->main.width - 2,
                       caption, INK_FAINT);
}

void frame_finish(struct frame *frame)
{
    const struct panel *panel = &frame->panel;
    bool below = panel->lines - panel->scroll > panel->rect.height;
    if (!below && panel->scroll == 0)
        return;
    const char *more = below ? " ↓ PgDn " : " ↑ PgUp ";
    struct rect rect = panel->rect;
    bool has_bottom_rule = rect.y + rect.height < frame->sheet->height - 1;
    sheet_write(frame->sheet, rect.x + rect.width - sheet_measure(frame->sheet, more),
                has_bottom_rule ? rect.y + rect.height : rect.y - 1, more, INK_KEY);
}
