#include "tui/widgets/list.h"

#include "base/memory.h"

enum { LIST_WIDTH = 44, WIDEST_LIST = 64, POINTER_WIDTH = 4, FAR = 1 << 24 };

static bool is_choice(const struct screen *screen, int index)
{
    const struct list *list = screen->list;
    return index >= 0 && index < list->count &&
           (!list->type->is_choice || list->type->is_choice(screen, index));
}

static void move_by(struct screen *screen, int choices)
{
    struct list *list = screen->list;
    int way = choices < 0 ? -1 : 1;
    for (int i = list->selected + way; choices != 0 && i >= 0 && i < list->count; i += way) {
        if (is_choice(screen, i)) {
            list->selected = i;
            choices -= way;
        }
    }
}

static void move_by_page(struct screen *screen, int pages)
{
    move_by(screen, pages * screen->list->rect.height);
}

static void open_selected(struct screen *screen, NO_ARGUMENT)
{
    if (is_choice(screen, screen->list->selected))
        screen->list->type->open(screen, screen->list->selected);
}

static const struct control controls[] = {
    {"move-down", "j Down", "move", "Choose a line", move_by, 1, NULL},
    {"move-up", "k Up", NULL, NULL, move_by, -1, NULL},
    {"open", "Enter Space", "open", "Open it", open_selected, 0, NULL},
    {"leap-down", "J", NULL, "Go down or up by a screenful", move_by_page, 1, NULL},
    {"leap-up", "K", NULL, NULL, move_by_page, -1, NULL},
    {"first", "Home g", NULL, "Go to the first or the last line", move_by, -FAR, NULL},
    {"last", "End G", NULL, NULL, move_by, FAR, NULL},
    {0},
};

/* One line stays visible on either side of the selection, to show its heading and that there is
 * more. */
static void scroll_to_selection(struct list *list)
{
    int height = list->rect.height, margin = height > 2;
    list->top = MAX(MIN(list->top, list->selected - margin), list->selected + margin + 1 - height);
    list->top = MAX(MIN(list->top, list->count - height), 0);
}

void list_draw(struct screen *screen, struct frame *frame)
{
    struct list *list = screen->list;
    frame_divide(frame, LIST_WIDTH, MIN(list->count, frame->sheet->height - 4));
    struct rect main = frame->main;
    int width = MIN(main.width - 1, WIDEST_LIST), air = list->count < main.height;
    list_draw_in(
        screen, frame,
        (struct rect){(main.width - 1 - width) / 2, main.y + air, width, main.height - air});
}

void list_draw_in(struct screen *screen, struct frame *frame, struct rect rect)
{
    struct list *list = screen->list;
    int width = rect.width;
    list->rect = rect;
    scroll_to_selection(list);
    struct rect clip = sheet_clip(frame->sheet, list->rect);
    int end = MIN(list->count, list->top + list->rect.height);
    for (int i = list->top, x = list->rect.x, y = list->rect.y; i < end; i++, y++) {
        list->type->draw_line(screen, i, frame->sheet,
                              (struct rect){x + POINTER_WIDTH, y, width - POINTER_WIDTH, 1});
        if (i == list->selected) {
            sheet_put(frame->sheet, x + 2, y, '>', INK_KEY);
            sheet_set_background(frame->sheet, (struct rect){x + 1, y, width - 1, 1}, INK_SELECTED);
        }
    }
    sheet_clip(frame->sheet, clip);
    if (end < list->count)
        frame_caption(frame, word_format(" ↓ %d more ", list->count - end).text);
}

void list_write_columns(struct sheet *sheet, struct rect rect, const char *name, int name_width,
                        const char *detail)
{
    sheet_write_within(sheet, rect.x, rect.y, name_width - 1, name, INK_PLAIN);
    sheet_write_within(sheet, rect.x + name_width, rect.y, rect.width - name_width, detail,
                       INK_FAINT);
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct list *list = screen->list;
    int index = list->top + mouse.at.y - list->rect.y;
    if (mouse.action == MOUSE_WHEEL) {
        move_by(screen, (mouse.wheel == SOUTH) - (mouse.wheel == NORTH));
    } else if (mouse.action == MOUSE_PRESS && rect_holds(list->rect, mouse.at) &&
               is_choice(screen, index)) {
        list->selected = index;
        if (!mouse.secondary)
            list->type->open(screen, index);
    }
}

const struct widget list_widget = {controls, take_mouse};
