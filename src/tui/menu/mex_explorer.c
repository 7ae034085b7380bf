#include <inttypes.h>
#include <string.h>

#include "kinds/mex/mex.h"
#include "puzzle/names.h"
#include "tui/menu/menu.h"
#include "tui/widgets/board_pixels.h"

enum { TABLE_WIDTH = 50, MOST_WITNESSES = 128, WHEEL_STEP = 3, ZOOMS = 5, SHADES = 64 };

struct explorer {
    struct screen screen;
    struct table_place cursor, bottom_left; /* `bottom_left` is the first cell in sight. */
    bool explaining;
    bool far; /* The cursor has just jumped, so the window is to be centred on it. */
    int zoom; /* How many times the cells of a picture have been halved. */

    /* Whether the table was last drawn as a picture in pixels, not as characters. */
    bool in_pixels;
    struct size size;
    struct point origin; /* The bottom left of the bottom left cell, on the screen. */
    struct point pitch;
};

static struct explorer *explorer_of(struct screen *screen)
{
    return (struct explorer *)screen;
}

static uint64_t shifted(uint64_t index, int by)
{
    if (by < 0)
        return index > (uint64_t)-by ? index - (uint64_t)-by : 1;
    return MIN(index + (uint64_t)by, TABLE_LIMIT);
}

static struct table_place place_in_sight(const struct explorer *explorer, int up, int right)
{
    struct table_place corner = explorer->bottom_left;
    return (struct table_place){shifted(corner.row, up), shifted(corner.column, right)};
}

static void shift(struct table_place *place, enum direction direction, int by)
{
    uint64_t *index = direction == NORTH || direction == SOUTH ? &place->row : &place->column;
    *index = shifted(*index, direction == NORTH || direction == EAST ? by : -by);
}

static void move(struct screen *screen, int direction)
{
    shift(&explorer_of(screen)->cursor, (enum direction)direction, 1);
}

static void leap(struct screen *screen, int direction)
{
    struct explorer *explorer = explorer_of(screen);
    bool upright = direction == NORTH || direction == SOUTH;
    int by = upright ? explorer->size.rows : explorer->size.columns;
    shift(&explorer->cursor, (enum direction)direction, by);
    shift(&explorer->bottom_left, (enum direction)direction, by);
}

static bool go_to(struct screen *screen, const char *line, struct error *error)
{
    struct table_place place;
    if (!place_named(line, &place, error))
        return false;
    explorer_of(screen)->cursor = place;
    explorer_of(screen)->far = true;
    return true;
}

static void ask_go_to(struct screen *screen, NO_ARGUMENT)
{
    dialog_prompt(screen, ENTER_NUMBERS, PLACE_QUESTION, NULL, go_to);
}

static void go_home(struct screen *screen, NO_ARGUMENT)
{
    explorer_of(screen)->cursor = (struct table_place){1, 1};
}

static void explain(struct screen *screen, NO_ARGUMENT)
{
    explorer_of(screen)->explaining = !explorer_of(screen)->explaining;
}

static bool is_in_pixels(const struct screen *screen)
{
    return ((const struct explorer *)screen)->in_pixels;
}

static void zoom_out(struct screen *screen, NO_ARGUMENT)
{
    explorer_of(screen)->zoom = (explorer_of(screen)->zoom + 1) % ZOOMS;
    explorer_of(screen)->far = true;
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    struct explorer *explorer = explorer_of(screen);
    struct point at = explorer->in_pixels ? mouse.pixel : mouse.at, pitch = explorer->pitch;
    int up = explorer->origin.y - at.y, right = at.x - explorer->origin.x;
    if (mouse.action == MOUSE_WHEEL) {
        shift(&explorer->cursor, mouse.wheel, WHEEL_STEP);
        shift(&explorer->bottom_left, mouse.wheel, WHEEL_STEP);
    } else if (up >= 0 && up < explorer->size.rows * pitch.y && right >= 0 &&
               right < explorer->size.columns * pitch.x) {
        explorer->cursor = place_in_sight(explorer, up / pitch.y, right / pitch.x);
    }
}

static struct word spell(uint64_t number)
{
    return word_format("%" PRIu64, number);
}

static int binary_length(uint64_t number)
{
    return number ? 64 - __builtin_clzll(number) : 0;
}

static uint64_t follow(uint64_t start, int shown, uint64_t cursor, bool centred)
{
    start =
        centred ? shifted(cursor, -shown / 2) : MAX(MIN(start, cursor), shifted(cursor, 1 - shown));
    return MIN(start, TABLE_LIMIT - (uint64_t)(shown - 1));
}

/* Chooses which cells show, and how large they are. `character` is 1 by 1 for a table of
 * characters. No value has more binary digits than the greater of its row and its column. */
static void place_window(struct explorer *explorer, struct rect rect, struct point character)
{
    struct table_place *bottom_left = &explorer->bottom_left, cursor = explorer->cursor;
    int side = explorer->in_pixels ? MAX(2 * character.y >> explorer->zoom, 2) : 1;
    int height = MAX(rect.height - 2, 1) * character.y, rows = MAX(height / side, 1);
    bottom_left->row = follow(bottom_left->row, rows, cursor.row, explorer->far);
    uint64_t top = shifted(bottom_left->row, rows - 1);
    int margin = (int)MAX(strlen(spell(top).text), strlen("row")) + 4;
    uint64_t reach = MAX(top, shifted(cursor.column, rect.width / 4));
    int digits = (int)strlen(spell(UINT64_C(1) << MIN(binary_length(reach), 63)).text);
    int width = !explorer->in_pixels ? digits + 2
                : explorer->zoom     ? side
                                     : MAX(side, (digits + 1) * character.x);
    explorer->pitch = (struct point){width, side};
    explorer->size = (struct size){
        rows, MAX((rect.width - margin - explorer->in_pixels) * character.x / width, 1)};
    bottom_left->column =
        follow(bottom_left->column, explorer->size.columns, cursor.column, explorer->far);
    explorer->origin =
        (struct point){(rect.x + margin) * character.x, rect.y * character.y + height - 1};
    explorer->far = false;
}

/* Whether a cell is left of the cursor or below it, and has a smaller number than the cursor. */
static bool is_witness(struct table_place place, struct table_place cursor)
{
    return ((place.row == cursor.row && place.column < cursor.column) ||
            (place.column == cursor.column && place.row < cursor.row)) &&
           mex_value(place) < mex_value(cursor);
}

/* Draws a cell as text, coloured by how many binary digits its number has. */
static void draw_cell(const struct explorer *explorer, struct sheet *sheet,
                      struct table_place place, struct rect rect)
{
    struct table_place cursor = explorer->cursor;
    slot_value value = mex_value(place);
    bool before = is_witness(place, cursor);
    struct word word = word_number(value);
    int end = rect.x + rect.width - 1, x = end - (int)strlen(word.text);
    sheet_write(sheet, x, rect.y, word.text,
                (enum ink)(INK_BAND_1 + binary_length((uint64_t)value) % BANDS));
    if (!before && (place.row != cursor.row || place.column != cursor.column))
        return;
    sheet_put(sheet, x - 1, rect.y, before ? '(' : '[', INK_BRACKET);
    sheet_put(sheet, end, rect.y, before ? ')' : ']', INK_BRACKET);
    sheet_set_background(sheet, rect, before ? INK_AREA : INK_CURSOR);
}

static void draw_table(const struct explorer *explorer, struct sheet *sheet)
{
    struct point origin = explorer->origin;
    struct size size = explorer->size;
    int pitch = explorer->pitch.x;
    sheet_fill(sheet, (struct rect){origin.x - 1, origin.y + 1 - size.rows, 1, size.rows}, L'│',
               INK_BORDER);
    sheet_fill(sheet, (struct rect){origin.x, origin.y + 1, size.columns * pitch, 1}, L'─',
               INK_BORDER);
    sheet_put(sheet, origin.x - 1, origin.y + 1, L'└', INK_BORDER);
    sheet_write(sheet, origin.x - 5, origin.y + 1, "row", INK_FAINT);
    sheet_write(sheet, origin.x - 5, origin.y + 2, "col", INK_FAINT);
    for (int i = 0; i < grid_cells(size); i++) {
        int up = grid_row(size, i), right = grid_column(size, i);
        struct table_place place = place_in_sight(explorer, up, right);
        struct rect rect = {origin.x + right * pitch, origin.y - up, pitch, 1};
        draw_cell(explorer, sheet, place, rect);
        struct word row = spell(place.row), column = spell(place.column);
        if (right == 0)
            sheet_write(sheet, origin.x - 2 - (int)strlen(row.text), rect.y, row.text,
                        place.row == explorer->cursor.row ? INK_KEY : INK_FAINT);
        if (up == 0)
            sheet_write(sheet, rect.x + pitch - 1 - (int)strlen(column.text), origin.y + 2,
                        column.text, place.column == explorer->cursor.column ? INK_KEY : INK_FAINT);
    }
}

static void plot_frame(struct plotter *plotter, struct rect rect, struct pen pen)
{
    int right = rect.x + rect.width, bottom = rect.y + rect.height;
    struct point start = {rect.x, rect.y + rect.height / 2};
    struct point points[] = {start,           {rect.x, rect.y}, {right, rect.y},
                             {right, bottom}, {rect.x, bottom}, start};
    plotter->path(plotter, points, COUNT_OF(points), pen);
}

/* Paints a cell in pixels, lighter for a larger number. Only the binary digits that vary within the
 * window count, so the pattern shows however far from the origin the window is. */
static void paint_cell(const struct explorer *explorer, struct table_place place, struct rect rect,
                       struct picture picture, const struct palette *palette,
                       struct plotter *plotter)
{
    int bits = binary_length((uint64_t)MAX(explorer->size.rows, explorer->size.columns) - 1);
    uint32_t shade = (uint32_t)((uint64_t)mex_value(place) % (1U << bits)) * SHADES >> bits;
    int gap = explorer->zoom < 2;
    uint32_t along = shade * (BANDS - 1); /* The shades run through the colours of the bands. */
    const rgb *band = &palette->colours[INK_BAND_1 + along / SHADES];
    struct rect inner = {rect.x, rect.y, rect.width - gap, rect.height - gap};
    picture_clear(picture_part(picture, inner),
                  rgb_mix(band[0], band[1], (double)(along % SHADES) / SHADES));
    if (explorer->zoom > 2)
        return;
    enum ink ink = shade < SHADES * 11 / 20 ? INK_WHITE : INK_BLACK;
    struct point centre = {rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2};
    struct word number = word_number(mex_value(place));
    if (explorer->zoom == 0 || (explorer->zoom == 1 && strlen(number.text) <= 2))
        plot_centred(plotter, centre, number.text,
                     (struct lettering){rect.height * (2 + explorer->zoom) / 5, .ink = ink});
    if (is_witness(place, explorer->cursor))
        plot_frame(plotter, (struct rect){rect.x + 2, rect.y + 2, rect.width - 5, rect.height - 5},
                   (struct pen){ink, 1, .turning = rect.height / 2 - 3});
}

static void paint_table(const struct explorer *explorer, struct sheet *sheet, struct rect area)
{
    struct plotter *plotter = sheet_open_plotter(sheet, area);
    struct point pitch = explorer->pitch, character = sheet->character,
                 origin = {explorer->origin.x - area.x * character.x,
                           explorer->origin.y + 1 - area.y * character.y};
    /* Rows and columns are labelled at multiples of a power of two, so that labels do not touch. */
    uint64_t row_step = 1U << binary_length((uint64_t)(character.y / pitch.y)),
             column_step = 1U << binary_length((uint64_t)((origin.x - 4 * character.x) / pitch.x));
    struct lettering label = {character.y * 2 / 3, .ink = INK_FAINT};
    struct rect cursor = {0};
    for (int i = 0; i < grid_cells(explorer->size); i++) {
        int up = grid_row(explorer->size, i), right = grid_column(explorer->size, i);
        struct table_place place = place_in_sight(explorer, up, right);
        struct rect rect = {origin.x + right * pitch.x, origin.y - (up + 1) * pitch.y, pitch.x,
                            pitch.y};
        paint_cell(explorer, place, rect, sheet_picture(sheet, area), sheet->palette, plotter);
        if (right == 0 && place.row % row_step == 0 && rect.y + pitch.y / 2 > label.size / 2)
            plot_centred(plotter, (struct point){origin.x * 2 / 3, rect.y + pitch.y / 2},
                         spell(place.row).text, label);
        if (up == 0 && place.column % column_step == 0)
            plot_centred(plotter,
                         (struct point){rect.x + pitch.x / 2, origin.y + character.y * 2 / 3},
                         spell(place.column).text, label);
        if (place.row == explorer->cursor.row && place.column == explorer->cursor.column)
            cursor = (struct rect){rect.x - 2, rect.y - 2, rect.width + 2, rect.height + 2};
    }
    plot_frame(plotter, cursor, (struct pen){INK_BLACK, .width = 7});
    plot_frame(plotter, cursor, (struct pen){INK_WHITE, .width = 3});
    pixel_plotter_close(plotter);
}

/* Shows how the cell's number is worked out in binary, in pieces if the panel is too narrow. */
static void write_working(struct table_place place, struct panel *panel)
{
    const uint64_t numbers[] = {place.row - 1, place.column - 1, (uint64_t)mex_value(place)};
    static const char *const signs[] = {"", "XOR", "="};
    int bits = MAX(binary_length(numbers[0] | numbers[1]), 1);
    int width = (int)strlen(spell(numbers[0] | numbers[1]).text);
    bool beside = 4 + width + 2 + bits <= panel->rect.width;
    int piece = beside ? bits : MAX(panel->rect.width - 4, 8) / 8 * 8;
    panel_text(panel, INK_FAINT, "(row - 1) XOR (col - 1)");
    for (int i = 0; !beside && i < COUNT_OF(numbers); i++)
        panel_text(panel, INK_PLAIN, "%3s %*s", signs[i], width, spell(numbers[i]).text);
    for (int from = bits; from > 0; from -= piece) {
        panel_gap(panel);
        for (int i = 0; i < COUNT_OF(numbers); i++) {
            struct text line = {0};
            text_format(&line, "%3s ", signs[i]);
            if (beside)
                text_format(&line, "%*s  ", width, spell(numbers[i]).text);
            for (int bit = from - 1; bit >= MAX(from - piece, 0); bit--)
                text_add(&line, numbers[i] >> bit & 1 ? "1" : "0");
            panel_verbatim(panel, i == 2 ? INK_MARK : INK_PLAIN, line.bytes);
            text_free(&line);
        }
    }
}

static void write_panel(struct explorer *explorer, struct panel *panel)
{
    slot_value value = mex_value(explorer->cursor);
    panel_heading(panel, INK_HEADING, "Value", word_number(value).text);
    panel_gap(panel);
    if (!explorer->explaining) {
        write_working(explorer->cursor, panel);
        panel_gap(panel);
    }
    if (value == 0)
        panel_text(panel, INK_PLAIN,
                   "No 0 lies to its left or below it, so 0 is the least missing.");
    else
        panel_text(panel, INK_PLAIN,
                   "Every smaller number lies to its left or below it, %s, and %" PRId64
                   " does not: it is the least missing.",
                   explorer->in_pixels ? "ringed" : "shown as ( )", value);
    panel_gap(panel);
    if (!explorer->explaining) {
        if (value > 0)
            panel_offer(&explorer->screen, panel, "explain", "list where each is");
        return;
    }
    for (slot_value smaller = 0; smaller < MIN(value, MOST_WITNESSES); smaller++) {
        struct table_place at = mex_witness(explorer->cursor, smaller);
        bool left = at.row == explorer->cursor.row;
        panel_item(panel, (struct tag){word_number(smaller).text, 4, INK_MARK, INK_PLAIN}, "%s %s",
                   left ? "left, column" : "below, row", spell(left ? at.column : at.row).text);
    }
    if (value > MOST_WITNESSES)
        panel_text(panel, INK_FAINT, "…and so on, up to %" PRId64 ".", value - 1);
}

static void draw(struct screen *screen, struct frame *frame)
{
    struct explorer *explorer = explorer_of(screen);
    char *place = string_format("row %" PRIu64 ", column %" PRIu64, explorer->cursor.row,
                                explorer->cursor.column);
    frame_status(frame, INK_PLAIN, place);
    free(place);
    frame_title(frame, "%s", mex_kind.label);
    frame_divide(frame, TABLE_WIDTH, frame->sheet->height - 4);
    explorer->in_pixels = sheet_takes_pixels(frame->sheet);
    place_window(explorer, frame->main,
                 explorer->in_pixels ? frame->sheet->character : (struct point){1, 1});
    struct rect clip = sheet_clip(frame->sheet, frame->main);
    if (explorer->in_pixels)
        paint_table(explorer, frame->sheet, frame->main);
    else
        draw_table(explorer, frame->sheet);
    sheet_clip(frame->sheet, clip);
    write_panel(explorer, &frame->panel);
}

static const struct control controls[] = {
    MOVE_CONTROLS("Move the cursor; rows count upwards", move),
    DIRECTION_CONTROLS("leap", "H Shift-Left", "J Shift-Down", "K Shift-Up", "L Shift-Right",
                       "leap", "Move by a screenful", leap, NULL),
    {"go-to", "g", "go to", "Go to a row and column, up to 2^63", ask_go_to, 0, NULL},
    {"first", "Home", NULL, "Go back to row 1, column 1", go_home, 0, NULL},
    {"explain", "?", "explain", "List where each smaller number is", explain, 0, NULL},
    {"zoom", "z", "zoom", "Zoom out, to see the pattern", zoom_out, 0, is_in_pixels},
    {0},
};

const struct screen_type explorer_screen = {
    .controls = controls, .draw = draw, .mouse = take_mouse};

void explorer_open(struct app *app)
{
    struct explorer page = {{&explorer_screen, .kind = &mex_kind}, {1, 1}, .bottom_left = {1, 1}};
    app_push(app, CLONE(&page, 1));
}
