#include "tui/widgets/list.h"

enum { LIST_WIDTH = 44, WIDEST_LIST = 64, POINTER_WIDTH = 4, FAR = 1 << 24 };
enum { WIDTH_FOR_TWO_COLUMNS = 40 };

static bool is_on_right(const struct list *list, int index)
{
    return list->fold > 0 && index >= list->fold && list->rect.width >= WIDTH_FOR_TWO_COLUMNS;
}

static int row_of(const struct list *list, int index)
{
    return is_on_right(list, index) ? index - list->fold + list->fold_beside : index;
}

static int count_rows(const struct list *list)
{
    return MAX(row_of(list, list->count - 1) + 1, list->fold);
}

/* Returns the rectangle of a list line, with its selection pointer. It may be out of sight. */
static struct rect place_of(const struct list *list, int index)
{
    struct rect rect = list->rect;
    int y = rect.y + row_of(list, index) - list->top, left = rect.width * 4 / 7;
    if (is_on_right(list, index))
        return (struct rect){rect.x + left, y, rect.width - left, 1};
    bool is_on_left = is_on_right(list, list->fold) && index >= list->fold_beside;
    return (struct rect){rect.x, y, is_on_left ? left : rect.width, 1};
}

static bool is_choice(const struct screen *screen, int index)
{
    const struct list *list = &screen->list;
    return index >= 0 && index < list->count &&
           (!screen->type->is_choice || screen->type->is_choice(screen, index));
}

static void move_by(struct screen *screen, int choices)
{
    struct list *list = &screen->list;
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
    move_by(screen, pages * screen->list.rect.height);
}

void list_change_column(struct screen *screen, int way)
{
    struct list *list = &screen->list;
    int row = row_of(list, list->selected), nearest = FAR;
    for (int i = 0; i < list->count; i++) {
        int distance = abs(row_of(list, i) - row);
        if (is_choice(screen, i) && is_on_right(list, i) == (way > 0) && distance < nearest) {
            nearest = distance;
            list->selected = i;
        }
    }
}

static void open_selected(struct screen *screen, NO_ARGUMENT)
{
    if (is_choice(screen, screen->list.selected))
        screen->type->open_line(screen, screen->list.selected);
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

void list_draw(struct screen *screen, struct frame *frame)
{
    struct list *list = &screen->list;
    frame_divide(frame, LIST_WIDTH, MIN(list->count, frame->sheet->height - 4));
    struct rect main = frame->main;
    int width = list->rect.width = MIN(main.width - 1, WIDEST_LIST);
    int air = count_rows(list) < main.height;
    list_draw_in(
        screen, frame,
        (struct rect){(main.width - 1 - width) / 2, main.y + air, width, main.height - air});
}

void list_draw_in(struct screen *screen, struct frame *frame, struct rect rect)
{
    struct list *list = &screen->list;
    list->rect = rect;
    /* A line stays in sight on either side of the selection, such as the heading above it. */
    int margin = rect.height > 2, row = row_of(list, list->selected);
    list->top = MAX(MIN(list->top, row - margin), row + margin + 1 - rect.height);
    list->top = MAX(MIN(list->top, count_rows(list) - rect.height), 0);
    struct rect clip = sheet_clip(frame->sheet, rect);
    for (int i = list->top; i < MIN(list->count, list->top + rect.height + list->fold); i++) {
        struct rect line = place_of(list, i);
        if (!rect_holds(rect, (struct point){line.x, line.y}))
            continue;
        struct rect text = {line.x + POINTER_WIDTH, line.y, line.width - POINTER_WIDTH, 1};
        screen->type->draw_line(screen, i, frame->sheet, text);
        if (i == list->selected) {
            sheet_put(frame->sheet, line.x + 2, line.y, '>', INK_KEY);
            sheet_set_background(frame->sheet, (struct rect){line.x + 1, line.y, line.width - 1, 1},
                                 INK_SELECTED);
        }
    }
    sheet_clip(frame->sheet, clip);
    int below = count_rows(list) - list->top - rect.height;
    if (below > 0)
        frame_caption(frame, word_format(" ↓ %d more ", below).text);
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
    struct list *list = &screen->list;
    int index = list->top;
    while (index < list->count && !rect_holds(place_of(list, index), mouse.at))
        index++;
    if (mouse.action == MOUSE_WHEEL) {
        move_by(screen, (mouse.wheel == SOUTH) - (mouse.wheel == NORTH));
    } else if (mouse.action == MOUSE_PRESS && rect_holds(list->rect, mouse.at) &&
               is_choice(screen, index)) {
        list->selected = index;
        if (!mouse.secondary)
            screen->type->open_line(screen, index);
    }
}

const struct widget list_widget = {controls, take_mouse};
