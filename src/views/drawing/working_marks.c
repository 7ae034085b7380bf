/* What a figure shows only on the screen: notes, colours, flags, a hint's marks and the cursor.
 * Each has a shape or a sign of its own, so that none is told by its colour alone. */
#include <math.h>

#include "puzzle/kind.h"
#include "views/drawing/printer.h"

static const struct offset upper_right = {-1, 1};

static void fill_square(const struct printer *printer, struct point centre, int width, enum ink ink)
{
    struct rect rect = {centre.x - width * printer->cell_width / CELL / 2, centre.y - width / 2,
                        width * printer->cell_width / CELL, width};
    if (ink != INK_PLAIN)
        printer->plotter->rectangle(printer->plotter, rect, ink);
}

/* Returns the centre of a colourable area. On a loop, it is below and right of a cell's centre. */
static struct point face_centre(const struct printer *printer, int face)
{
    return point_along(printer_centre(printer, face), (struct offset){1, 1},
                       printer->puzzle->kind->geometry->face ? CELL / 2 : 0);
}

/* Returns the centre of the cell, half cell or edge where a slot's value is drawn. */
static struct point slot_centre(const struct printer *printer, int slot)
{
    int parts = puzzle_parts(printer->puzzle);
    if (parts == 0)
        return printer_edge_middle(printer, slot);
    return point_along(printer_centre(printer, slot / parts), (struct offset){1, 1},
                       parts == 1     ? 0
                       : slot % parts ? 23
                                      : -23);
}

void plot_washes(struct figure *figure)
{
    const struct printer *printer = &figure->printer;
    const struct scene *scene = figure->scene;
    for (int cell = 0; cell < puzzle_cells(scene->puzzle); cell++) {
        if (scene->colours && scene->colours[cell] != NO_COLOUR)
            fill_square(printer, face_centre(printer, cell), CELL,
                        colour_tint(scene->colours[cell]));
        if (cell != scene->cursor || scene->flags[cell] != FLAG_TWIN)
            fill_square(printer, printer_centre(printer, cell), CELL,
                        flag_looks[scene->flags[cell]].background);
    }
    for (int i = 0; i < scene->region.count; i++)
        fill_square(printer, printer_centre(printer, scene->region.items[i]), CELL, INK_REGION);
    /* With cages, flags are drawn this early so that they cannot hide a total. */
    for (int cell = 0; !figure->canvas.flag && cell < puzzle_cells(scene->puzzle); cell++)
        plot_flag(&figure->canvas, cell, scene->flags[cell]);
    /* A constraint that is violated or redundant gets an outline round its cells. */
    for (clue_id id = puzzle_cells(scene->puzzle); id < puzzle_clue_ids(scene->puzzle); id++) {
        const struct constraint *constraint = puzzle_constraint(scene->puzzle, id);
        struct flag_look look = flag_looks[scene->flags[id]];
        if (!constraint || constraint->cells.count == 0 || !look.sign)
            continue;
        print_outline(printer, constraint->cells.items, constraint->cells.count, 3,
                      (struct pen){look.ink, 4, .square = true});
        plot_flag(&figure->canvas, constraint->cells.items[0], scene->flags[id]);
    }
    for (int i = 0; scene->selection && i < scene->selection->count; i++)
        fill_square(printer, printer_centre(printer, scene->selection->items[i]), CELL, INK_CHOSEN);
    if (scene->cursor == NOWHERE || cursor_is_on_corner(scene))
        return;
    if (puzzle_parts(scene->puzzle) > 1)
        fill_square(printer, slot_centre(printer, 2 * scene->cursor + scene->cursor_half), 46,
                    INK_ACTIVE);
    else if (scene->flags[scene->cursor] <= FLAG_TWIN)
        fill_square(printer, printer_centre(printer, scene->cursor), CELL, INK_CURSOR);
}

void plot_cross(struct plotter *plotter, struct point centre, int reach, struct pen pen)
{
    for (struct offset way = {1, -1}; way.right <= 1; way.right += 2)
        plot_line(plotter, point_along(centre, way, -reach), point_along(centre, way, reach), pen);
}

static void plot_badge(struct plotter *plotter, struct point centre, int radius, const char *text,
                       enum ink ink)
{
    plotter->circle(plotter, centre, radius, ink, (struct pen){0});
    plot_centred(plotter, centre, text,
                 (struct lettering){radius * (character_count(text) > 1 ? 13 : 17) / 10, INK_PAPER,
                                    .bold = true});
}

static void plot_frame_corners(const struct printer *printer, struct point centre, struct pen pen)
{
    enum { INSET = 7, ARM = 22 };
    for (int i = 0; i < 4; i++) {
        int right = i % 2 ? 1 : -1, down = i / 2 ? 1 : -1;
        struct point corner = {centre.x + right * (printer->cell_width / 2 - INSET),
                               centre.y + down * (CELL / 2 - INSET)};
        struct point points[] = {
            {corner.x - right * ARM, corner.y}, corner, {corner.x, corner.y - down * ARM}};
        printer->plotter->path(printer->plotter, points, COUNT_OF(points), pen);
    }
}

void plot_flag(struct canvas *canvas, int cell, enum flag flag)
{
    const struct printer *printer = &((struct figure *)canvas)->printer;
    struct flag_look look = flag_looks[flag];
    struct point centre = printer_centre(printer, cell);
    if (flag == FLAG_EXCLUDED)
        plot_cross(printer->plotter, centre, 13, (struct pen){look.ink, .width = 5});
    else if (look.frame == FRAME_EACH)
        print_outline(printer, &cell, 1, 5, (struct pen){look.ink, 3, .square = true});
    else if (look.frame == FRAME_CORNERS)
        plot_frame_corners(printer, centre, (struct pen){look.ink, 7, .square = true});
    else if (look.sign)
        plot_badge(printer->plotter, point_along(centre, upper_right, 38), 12, look.sign, look.ink);
}

/* The area for a cell's notes. It keeps clear of cage totals and of dots on grid lines. */
struct note_room {
    struct point centre;
    int width, height;
    int digit_width; /* A digit's width as a percentage of the font size. */
};

static struct note_room room_for_notes(const struct figure *figure, int slot)
{
    const struct scene *scene = figure->scene;
    struct space_needed needed = figure->space_needed;
    struct note_room room = {slot_centre(&figure->printer, slot), 81, 81, DIGIT_WIDTH};
    if (puzzle_values(scene->puzzle).last > 9)
        room = (struct note_room){room.centre, 92, 88, scene->letters ? 70 : 2 * DIGIT_WIDTH};
    if (puzzle_parts(scene->puzzle) > 1) {
        room.width = room.height = 44;
    } else if (figure->has_inner_cages) {
        room.width = 58;
        room.height = 54;
    } else if (needed.cages || needed.long_captions) {
        room = (struct note_room){{room.centre.x, room.centre.y + 5}, 66, 63, room.digit_width};
    } else if (needed.marked) {
        room.width = room.height = 69;
    }
    return room;
}

struct note_place {
    struct point at;
    int size;
};

/* Returns the position of note number `index` in a row of notes, set as large as fits. */
static struct note_place place_in_line(struct note_room room, int index, int count, int pitch)
{
    int size = MIN(room.height / 3 + 2, pitch * 100 / room.digit_width);
    return (struct note_place){{room.centre.x + (2 * index + 1 - count) * pitch / 2, room.centre.y},
                               size};
}

/* Returns a candidate's position, which is fixed as on a keypad. On a board with corner marks,
 * those take the fixed positions, and candidates form a row across the middle. */
static struct note_place place_candidate(const struct figure *figure, int slot, slot_value digit)
{
    const struct scene *scene = figure->scene;
    struct note_room room = room_for_notes(figure, slot);
    if (figure->has_corner_marks) {
        value_set digits = scene->notes[slot] | hint_marks_digits(scene->hint_marks[slot]);
        int count = value_set_count(digits | value_bit(digit));
        return place_in_line(room, value_set_count(digits & (value_bit(digit) - 1)), count,
                             MIN((room.width + 8) / count, room.digit_width * 30 / 100));
    }
    struct value_range values = puzzle_values(scene->puzzle);
    int count = (int)(values.last - values.first + 1), index = (int)(digit - values.first);
    int columns = (int)ceil(sqrt(count)), rows = (count + columns - 1) / columns;
    room.centre.y += (2 * (index / columns) + 1 - rows) * (room.height / rows) / 2;
    struct note_place place = place_in_line(room, index % columns, columns, room.width / columns);
    place.size =
        MIN(MIN(room.height * 19 / 20 / rows, 28), room.width / columns * 90 / room.digit_width);
    return place;
}

/* Returns a corner mark's position: the corners first, then the middle of the top and bottom. */
static struct note_place place_corner_mark(const struct figure *figure, int slot, int index,
                                           int count)
{
    struct note_room room = room_for_notes(figure, slot);
    int above = MAX((count + 1) / 2, 2), on_line = index < above ? above : MAX(count - above, 2);
    room.centre.y += (index < above ? -room.height : room.height) / 3;
    room.height -= 9;
    return place_in_line(room, index < above ? index : index - above, on_line,
                         room.width * 4 / 5 / (on_line - 1));
}

/* Draws a candidate: on a disc if a hint assumes it true, in a ring if false, on a square if it is
 * part of the hint's pattern, and struck through if it is ruled out. */
static void plot_candidate(const struct figure *figure, struct note_place place, slot_value digit,
                           struct hint_marks hint_marks, enum ink ink, bool crossed)
{
    struct plotter *plotter = figure->printer.plotter;
    value_set bit = value_bit(digit);
    int radius = place.size * 3 / 5;
    /* Highlight only a digit that the player chose: following the cursor would resend too much. */
    bool is_lit = figure->scene->lit_stays && figure->scene->lit & bit,
         is_struck = (hint_marks.removed | hint_marks.lost) & bit;
    if (hint_marks.supposed & bit) {
        plotter->circle(plotter, place.at, radius, INK_TRIAL, (struct pen){0});
        ink = INK_PAPER;
    } else if (is_struck) {
        ink = hint_marks.removed & bit ? INK_WRONG : INK_TRIAL;
        if (hint_marks.lost & bit)
            plotter->circle(plotter, place.at, radius, INK_PAPER,
                            (struct pen){INK_TRIAL, .width = 2});
    } else if (hint_marks.pattern & bit) {
        fill_square(&figure->printer, place.at, place.size, INK_WARNING);
        ink = INK_PAPER;
    } else if (is_lit) {
        ink = INK_LIT_NOTE;
    }
    bool bold = is_lit || ink == INK_CORNER_MARK || hint_marks_digits(hint_marks) & bit;
    plot_centred(plotter, place.at, digit_name(digit, figure->scene->letters).text,
                 (struct lettering){place.size, ink, bold, .halo = crossed && ink != INK_PAPER});
    if (hint_marks.removed & bit)
        plot_line(plotter, point_along(place.at, upper_right, -radius * 3 / 4),
                  point_along(place.at, upper_right, radius * 3 / 4),
                  (struct pen){INK_WRONG, .width = place.size / 9});
}

/* Draws a cell's notes, and the number of the hint's step that concerns the cell. */
static void plot_notes(const struct figure *figure, int slot)
{
    const struct scene *scene = figure->scene;
    struct hint_marks hint_marks = scene->hint_marks[slot];
    int parts = puzzle_parts(scene->puzzle), index = 0;
    bool crossed = parts == 1 && figure->crossed[slot], is_empty = scene->marks[slot] == UNSET;
    value_set hinted = hint_marks_digits(hint_marks), corners = scene->corner_marks[slot];
    for (value_set left = scene->notes[slot] | hinted; is_empty && left; left &= left - 1)
        plot_candidate(figure, place_candidate(figure, slot, value_set_first(left)),
                       value_set_first(left), hint_marks, slot % parts ? INK_MARK_HALF : INK_NOTE,
                       crossed);
    for (value_set left = corners; is_empty && left; left &= left - 1)
        plot_candidate(figure, place_corner_mark(figure, slot, index++, value_set_count(corners)),
                       value_set_first(left), (struct hint_marks){0}, INK_CORNER_MARK, crossed);
    int step = hint_marks.number ? hint_marks.number : hint_marks.lost_number;
    /* Among notes the left corner may have a total. Elsewhere the right may have a flag. */
    struct offset corner = {-1, hinted ? 1 : -1};
    if (step > 0)
        plot_badge(figure->printer.plotter,
                   point_along(slot_centre(&figure->printer, slot), corner, parts == 1 ? 40 : 24),
                   hinted ? 13 : 19, word_number(step).text, INK_STEP);
}

static struct point point_at(struct point from, double heading, double distance)
{
    return (struct point){from.x + (int)lround(cos(heading) * distance),
                          from.y + (int)lround(sin(heading) * distance)};
}

/* Draws an arrow between two candidates of a chain. It curves, so as not to run along a row of
 * notes, and is dashed where it rules a candidate out. */
static void plot_link(const struct figure *figure, struct fact cause, struct fact effect)
{
    struct note_place from = place_candidate(figure, cause.slot, cause.value),
                      to = place_candidate(figure, effect.slot, effect.value);
    double across = to.at.x - from.at.x, down = to.at.y - from.at.y, length = hypot(across, down);
    double gap = from.size * 0.7, heading = atan2(down, across), bow = MIN(0.3, 40 / length);
    if (length < 2 * gap + 8)
        return;
    double reach = length / 2 / cos(bow), back = heading + M_PI + bow;
    struct point shaft[] = {point_at(from.at, heading - bow, gap),
                            point_at(from.at, heading - bow, reach), point_at(to.at, back, gap)};
    struct point head[] = {point_at(shaft[2], back - 0.45, 13), shaft[2],
                           point_at(shaft[2], back + 0.45, 13)};
    struct plotter *plotter = figure->printer.plotter;
    plotter->path(
        plotter, shaft, 3,
        (struct pen){INK_TRIAL, 3, .dashed = effect.denied, .turning = (int)(reach - gap)});
    plotter->path(plotter, head, 3, (struct pen){INK_TRIAL, .width = 3});
}

void plot_cursor(const struct figure *figure)
{
    const struct printer *printer = &figure->printer;
    const struct scene *scene = figure->scene;
    struct pen pen = {INK_KEY, puzzle_parts(scene->puzzle) > 0 ? 7 : 9, .square = true};
    if (scene->selection)
        print_outline(printer, scene->selection->items, scene->selection->count, 2,
                      (struct pen){INK_KEY, 4, .square = true});
    if (scene->cursor == NOWHERE)
        return;
    int face = puzzle_face(scene->puzzle, scene->cursor);
    if (scene->aims_at_face && puzzle_parts(scene->puzzle) == 0 && face != NOWHERE)
        plot_frame_corners(printer, face_centre(printer, face), pen);
    if (cursor_is_on_corner(scene))
        printer->plotter->circle(printer->plotter, printer_point(printer, scene->cursor_point), 22,
                                 INK_CURSOR, pen);
    else
        print_outline(printer, &scene->cursor, 1, 2, pen);
}

void plot_over_cells(const struct figure *figure)
{
    const struct printer *printer = &figure->printer;
    const struct scene *scene = figure->scene;
    int_list area = {0};
    for (int cell = 0; cell < puzzle_cells(scene->puzzle); cell++) {
        if (flag_looks[scene->flags[cell]].frame == FRAME_ALL)
            LIST_PUSH(area, cell);
        if (scene->colours && scene->colours[cell] != NO_COLOUR)
            plot_centred(printer->plotter,
                         point_along(face_centre(printer, cell), upper_right,
                                     puzzle_parts(scene->puzzle) ? -36 : -27),
                         (char[]){colour_name(scene->colours[cell])[0], 0},
                         (struct lettering){17, INK_COLOUR_LETTER, .bold = true});
    }
    print_outline(printer, area.items, area.count, 0, (struct pen){INK_WARNING, 6, .dashed = true});
    LIST_FREE(area);
    for (int point = 0; point < grid_cells(puzzle_points(scene->puzzle)); point++) {
        struct flag_look look = flag_looks[scene->corner_flags[point]];
        if (look.sign)
            plot_badge(printer->plotter, printer_point(printer, point), 18, look.sign, look.ink);
        else if (look.ink != INK_PLAIN)
            printer->plotter->circle(printer->plotter, printer_point(printer, point), 16,
                                     look.background, (struct pen){look.ink, .width = 4});
    }
    print_outline(printer, scene->region.items, scene->region.count, 0,
                  (struct pen){INK_KEY, 6, .square = true});
    for (int i = 1; i < scene->chain.count; i++)
        plot_link(figure, scene->chain.items[i - 1], scene->chain.items[i]);
    for (int slot = 0, slots = puzzle_slots(scene->puzzle); slot < slots; slot++)
        plot_notes(figure, slot);
}

struct sample figure_flag_key(enum flag flag)
{
    static const char *const frames[] = {
        [FRAME_NONE] = "×", [FRAME_EACH] = "□", [FRAME_CORNERS] = "[ ]", [FRAME_ALL] = "╍╍"};
    struct flag_look look = flag_looks[flag];
    return (struct sample){word_format("%s", look.sign ? look.sign : frames[look.frame]),
                           .ink = look.ink};
}
