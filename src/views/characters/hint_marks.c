#include "views/characters/parts.h"

#include <limits.h>
#include <string.h>

const struct hint_mark_look hint_mark_looks[HINT_MARKS] = {
    [HINT_MARK_SUPPOSED] = {"", "?", INK_CLUE, INK_TRIAL_SHADE},
    [HINT_MARK_LOST] = {"≠", "?", INK_TRIAL, INK_PLAIN},
    [HINT_MARK_REMOVED] = {"×", "", INK_CLUE, INK_STRUCK},
    [HINT_MARK_PATTERN] = {"(", ")", INK_PLAIN, INK_SUPPORT},
};

/* A supposed digit says itself that the slot has lost the others. */
value_set hint_mark_digits(struct hint_marks hint_marks, enum hint_mark hint_mark)
{
    if (hint_mark == HINT_MARK_LOST)
        return hint_marks.supposed && !hint_marks.lost_number ? 0 : hint_marks.lost;
    if (hint_mark == HINT_MARK_SUPPOSED)
        return hint_marks.supposed;
    return hint_mark == HINT_MARK_REMOVED ? hint_marks.removed : hint_marks.pattern;
}

/* Returns the x after it. */
static int write_on_background(struct sheet *sheet, struct point at, const char *text, enum ink ink,
                               enum ink background)
{
    int end = sheet_write(sheet, at.x, at.y, text, ink);
    sheet_set_background(sheet, (struct rect){at.x, at.y, end - at.x, 1}, background);
    return end;
}

/* A cell three columns wide has its number above it, if a rule is there to take it. */
static bool numbers_go_inside(const struct layout *layout)
{
    return layout->cell_width >= layout->text_width + 3 || puzzle_parts(layout->puzzle) > 1;
}

/* What is left of a line between the clues that stand on it. */
static struct rect between_clues(struct sheet *sheet, struct rect line)
{
    int left = 0, right = 0;
    for (int x = 0; x < line.width; x++) {
        if (sheet_at(sheet, line.x + x, line.y)->fixed && 2 * x < line.width)
            left = x + 1;
        else if (sheet_at(sheet, line.x + x, line.y)->fixed)
            right = MAX(right, line.width - x);
    }
    return (struct rect){line.x + left, line.y, line.width - left - right, 1};
}

/* Whether text may spill there: it hides no clue, and no other hint_mark. */
static bool is_spare(struct sheet *sheet, int x, int y)
{
    const struct glyph *glyph = sheet_at(sheet, x, y);
    bool is_bracket = glyph->ink == INK_KEY || glyph->ink == INK_BRACKET || glyph->code == '!';
    bool is_rule = glyph->ink == INK_GRID || glyph->ink == INK_BORDER;
    return !glyph->fixed && (is_rule || is_bracket || glyph->code == ' ');
}

/* Where text of this width starts: in the middle of the line, or else over a rule beside it.
 * NOWHERE if it does not fit. */
static int place_text(struct sheet *sheet, struct rect line, int width)
{
    int left = is_spare(sheet, line.x - 1, line.y),
        right = is_spare(sheet, line.x + line.width, line.y);
    if (width <= line.width)
        return line.x + (line.width - width) / 2;
    return width <= line.width + left + right ? line.x - left : NOWHERE;
}

/* On the rule above the cell, clear of any clue, or else on the one to its left. */
static struct point place_by_cell(const struct layout *layout, struct sheet *sheet, int cell,
                                  int width)
{
    struct rect rect = layout_cell(layout, cell);
    if (!layout->ruled)
        return (struct point){rect.x - 1, rect.y};
    int middle = (rect.width - width) / 2;
    for (int i = 0; i < rect.width; i++) {
        struct rect place = {rect.x + (middle + i) % rect.width, rect.y - 1, width, 1};
        if (between_clues(sheet, place).width == width)
            return (struct point){place.x, place.y};
    }
    return (struct point){rect.x + middle, rect.y - 1};
}

/* One slot's hint_marks, as they are being written. */
struct writer {
    const struct scene *scene;
    const struct layout *layout;
    struct sheet *sheet;
    int slot;
    value_set discussed; /* The digits of all the hint_marks on the board. */
};

/* False, writing nothing, if the two do not fit. */
static bool write_both(struct sheet *sheet, struct rect line, const char *first, enum ink ink,
                       const char *second, const struct hint_mark_look *look)
{
    struct point at = {
        place_text(sheet, line, sheet_measure(sheet, first) + sheet_measure(sheet, second)),
        line.y};
    if (at.x == NOWHERE)
        return false;
    at.x = write_on_background(sheet, at, first, ink, INK_PLAIN);
    write_on_background(sheet, at, second, look->ink, look->background);
    return true;
}

static struct word spell_digits(const struct writer *writer, value_set digits)
{
    return digits_listed(digits, writer->layout->puzzle->size.rows);
}

/* "3:8?", "(27)", or "27×5" where that is the last chance to show the other notes. Short of room, a
 * number moves to the rule above, and then a pattern does without its brackets. */
static void write_hint_mark(const struct writer *writer, struct rect line, enum hint_mark hint_mark,
                            value_set other_notes)
{
    struct sheet *sheet = writer->sheet;
    struct hint_marks hint_marks = writer->scene->hint_marks[writer->slot];
    const struct hint_mark_look *look = &hint_mark_looks[hint_mark];
    struct word digits = spell_digits(writer, hint_mark_digits(hint_marks, hint_mark));
    struct word text = word_format("%s%s%s", look->before, digits.text, look->after);
    int number = hint_mark == HINT_MARK_SUPPOSED ? hint_marks.number
                 : hint_mark == HINT_MARK_LOST   ? hint_marks.lost_number
                                                 : 0;
    if (number && numbers_go_inside(writer->layout)) {
        struct word label = word_number(number);
        if (write_both(sheet, line, label.text, INK_STEP,
                       word_format("%s%s", *look->before ? "" : ":", text.text).text, look))
            return;
        int cell = puzzle_slot_cells(writer->layout->puzzle, writer->slot).first;
        write_on_background(sheet,
                            place_by_cell(writer->layout, sheet, cell, (int)strlen(label.text)),
                            label.text, INK_STEP, INK_PLAIN);
    }
    struct word others = spell_digits(writer, other_notes);
    bool shares = (int)strlen(others.text) + sheet_measure(sheet, text.text) <= line.width;
    if (write_both(sheet, line, shares ? others.text : "", INK_NOTE, text.text, look))
        return;
    text = word_format("%s%s", hint_mark == HINT_MARK_PATTERN ? "" : look->before, digits.text);
    if (!write_both(sheet, line, "", INK_NOTE, text.text, look)) {
        sheet_write_within(sheet, line.x, line.y, line.width, text.text, look->ink);
        sheet_set_background(sheet, line, look->background);
    }
}

/* "3…78": a list of single digits with a gap in it. A proof is checked against the notes, so the
 * gap goes where it leaves least doubt of the digits that the hint speaks of, the slot's own above
 * all. */
static struct word cut_notes(const struct writer *writer, int width)
{
    struct word list = spell_digits(writer, writer->scene->notes[writer->slot]);
    value_set own = hint_marks_digits(writer->scene->hint_marks[writer->slot]);
    int hidden = (int)strlen(list.text) - (width - 1), best = 0, least = INT_MAX;
    for (int start = 0; start < width; start++) {
        char after = list.text[start + hidden];
        value_set doubtful = value_set_of((struct value_range){
            start > 0 ? list.text[start - 1] - '0' + 1 : 1, after ? after - '0' - 1 : 9});
        int doubt =
            9 * value_set_count(doubtful & own) + value_set_count(doubtful & writer->discussed);
        if (doubt <= least) {
            least = doubt;
            best = start;
        }
    }
    return word_format("%.*s…%s", best, list.text, list.text + best + hidden);
}

/* Under "≠3?", notes that were spelled "≠159" would read as more of the same. */
static bool notes_need_cut(const struct writer *writer, struct rect line)
{
    int side = writer->layout->puzzle->size.rows;
    value_set notes = writer->scene->notes[writer->slot];
    struct word whole = digits_within(notes, side, line.width);
    bool clashes = hint_mark_digits(writer->scene->hint_marks[writer->slot], HINT_MARK_LOST) &&
                   starts_with(whole.text, hint_mark_looks[HINT_MARK_LOST].before);
    return side <= 9 && line.width > 1 && notes && (!*whole.text || clashes);
}

/* Whether notes may take the rule there, without running into those of the next cell. */
static bool may_spill(const struct writer *writer, struct rect line, int way)
{
    int x = way < 0 ? line.x - 1 : line.x + line.width, next = writer->slot + 1;
    bool still_to_come = way > 0 && next < puzzle_slots(writer->layout->puzzle) &&
                         hint_marks_digits(writer->scene->hint_marks[next]);
    return !writer->layout->space_needed.marked && !still_to_come &&
           is_spare(writer->sheet, x, line.y) &&
           sheet_at(writer->sheet, x + way, line.y)->code == ' ';
}

static void write_notes(const struct writer *writer, struct rect line)
{
    value_set notes = writer->scene->notes[writer->slot];
    struct word list = spell_digits(writer, notes);
    bool one_over = (int)strlen(list.text) == line.width + 1;
    if (one_over && may_spill(writer, line, -1))
        sheet_write(writer->sheet, line.x - 1, line.y, list.text, INK_NOTE);
    else if (one_over && may_spill(writer, line, 1))
        sheet_write(writer->sheet, line.x, line.y, list.text, INK_NOTE);
    else if (notes_need_cut(writer, line))
        sheet_write(writer->sheet, line.x, line.y, cut_notes(writer, line.width).text, INK_NOTE);
    else if (line.width > 0)
        notes_paint(writer->sheet, line, (struct pencil_marks){.values = notes},
                    writer->layout->puzzle->size.rows);
}

/* Halves that share a line have only a column or two each, and borrow from the margin. */
static struct rect slot_rect(const struct layout *layout, int slot)
{
    int cell = puzzle_slot_cells(layout->puzzle, slot).first;
    if (puzzle_parts(layout->puzzle) == 1)
        return layout_cell(layout, cell);
    bool first = puzzle_slot_in(layout->puzzle, cell, 0) == slot;
    struct rect rect = layout_part(layout, cell, first ? PART_FIRST_HALF : PART_SECOND_HALF);
    if (layout->cell_height == 1)
        rect = (struct rect){rect.x - first, rect.y, rect.width + 1, 1};
    return rect;
}

static struct rect line_of(struct sheet *sheet, struct rect rect, int index)
{
    return between_clues(sheet, (struct rect){rect.x, rect.y + index, rect.width, 1});
}

/* A hint_mark to a line, and under them the notes, unless the pattern has named them all. */
static void paint_slot(const struct writer *writer)
{
    struct hint_marks hint_marks = writer->scene->hint_marks[writer->slot];
    value_set notes = writer->scene->notes[writer->slot];
    struct rect rect = slot_rect(writer->layout, writer->slot);
    for (int i = 0; i < rect.height; i++)
        sheet_fill(writer->sheet, line_of(writer->sheet, rect, i), ' ', INK_PLAIN);
    int lines = 0;
    for (enum hint_mark hint_mark = 0; hint_mark < HINT_MARKS && lines < rect.height; hint_mark++) {
        if (!hint_mark_digits(hint_marks, hint_mark))
            continue;
        bool ousts_notes = hint_mark == HINT_MARK_REMOVED && lines > 0 && lines + 1 == rect.height;
        write_hint_mark(writer, line_of(writer->sheet, rect, lines++), hint_mark,
                        ousts_notes ? notes & ~hint_marks.removed : 0);
    }
    if (lines < rect.height && notes & ~hint_marks.pattern)
        write_notes(writer, line_of(writer->sheet, rect, lines));
}

/* The notes of a slot with no hint_mark are cut afresh, if they were cut, to suit the hint. */
static void recut_notes(const struct writer *writer)
{
    struct rect rect = slot_rect(writer->layout, writer->slot);
    struct rect line = line_of(writer->sheet, rect, 0);
    enum ink first = sheet_at(writer->sheet, line.x, line.y)->ink;
    bool fills_line = first == INK_NOTE || first == INK_LIT_NOTE;
    if (rect.height == 1 && puzzle_parts(writer->layout->puzzle) == 1 && fills_line &&
        writer->scene->flags[writer->slot] == FLAG_NONE &&
        !writer->scene->corner_marks[writer->slot] && notes_need_cut(writer, line))
        sheet_write(writer->sheet, line.x, line.y, cut_notes(writer, line.width).text, INK_NOTE);
}

void hint_marks_paint_digits(const struct scene *scene, const struct layout *layout,
                             struct sheet *sheet)
{
    struct writer writer = {.scene = scene, .layout = layout, .sheet = sheet};
    int slots = puzzle_slots(scene->puzzle);
    for (int slot = 0; slot < slots; slot++)
        writer.discussed |= hint_marks_digits(scene->hint_marks[slot]);
    for (; writer.discussed && writer.slot < slots; writer.slot++) {
        if (scene->marks[writer.slot] != UNSET ||
            !layout_shows(layout, puzzle_slot_cells(scene->puzzle, writer.slot).first))
            continue;
        if (hint_marks_digits(scene->hint_marks[writer.slot]))
            paint_slot(&writer);
        else
            recut_notes(&writer);
    }
}

/* Where no rules part the cells, the background runs on to the neighbours, and so makes one shape.
 */
static struct rect region_rect(const struct scene *scene, const struct layout *layout, int cell)
{
    struct rect rect = layout_cell(layout, cell);
    if (layout->grid == GRID_POINTS) {
        struct size size = scene->puzzle->size;
        rect.width += list_has(&scene->region, grid_step(size, cell, EAST));
        rect.height += layout->gap * list_has(&scene->region, grid_step(size, cell, SOUTH));
    }
    return rect;
}

void hint_marks_paint_region(const struct scene *scene, const struct layout *layout,
                             struct sheet *sheet)
{
    for (int i = 0; i < scene->region.count; i++) {
        if (!layout_shows(layout, scene->region.items[i]))
            continue;
        struct rect rect = region_rect(scene, layout, scene->region.items[i]);
        for (int j = 0; j < rect.width * rect.height; j++) {
            struct glyph *glyph = sheet_at(sheet, rect.x + j % rect.width, rect.y + j / rect.width);
            if (glyph->background == INK_PLAIN || glyph->background == INK_STRIPE ||
                ink_is_tint(glyph->background))
                glyph->background = INK_REGION;
        }
    }
}

/* In the middle of a line across, and otherwise just before the mark. */
static struct point place_by_edge(const struct layout *layout, struct sheet *sheet, int edge,
                                  int width)
{
    struct ends ends = grid_edge_ends(puzzle_points(layout->puzzle), edge);
    struct point from = layout_point(layout, ends.first), to = layout_point(layout, ends.second);
    struct point middle = {(from.x + to.x + 1) / 2, (from.y + to.y) / 2};
    bool on_line = from.y == to.y && sheet_at(sheet, middle.x + 1, middle.y)->code != '?';
    if (from.y == to.y && !on_line && width > 1)
        return (struct point){middle.x, middle.y + (middle.y > layout_grid(layout).y ? -1 : 1)};
    return (struct point){middle.x - width + on_line, middle.y};
}

void hint_marks_paint_numbers(const struct scene *scene, const struct layout *layout,
                              struct sheet *sheet)
{
    for (int slot = 0, slots = puzzle_slots(scene->puzzle); slot < slots; slot++) {
        struct hint_marks hint_marks = scene->hint_marks[slot];
        int number = hint_marks.number ? hint_marks.number : hint_marks.lost_number;
        if (number == 0 || layout->scale == SCALE_COMPACT ||
            (hint_marks_digits(hint_marks) && numbers_go_inside(layout)))
            continue;
        struct ends cells = puzzle_slot_cells(scene->puzzle, slot);
        struct word label = word_number(number);
        int width = (int)strlen(label.text);
        if (layout_shows(layout, cells.first) && layout_shows(layout, cells.second))
            write_on_background(sheet,
                                puzzle_parts(scene->puzzle) > 0
                                    ? place_by_cell(layout, sheet, cells.first, width)
                                    : place_by_edge(layout, sheet, slot, width),
                                label.text, INK_STEP, INK_PLAIN);
    }
}
