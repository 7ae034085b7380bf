/* Flags, the selection and the cursor: brackets round a cell wherever they hide least, and a
 * background under it. */
#include "puzzle/kind.h"
#include "views/characters/parts.h"

static const struct {
    const char *brackets;
    enum ink background;
} flag_looks[] = {
    [FLAG_NONE] = {"", INK_PLAIN},       [FLAG_TWIN] = {"", INK_TWIN},
    [FLAG_LIT] = {"**", INK_LIT},        [FLAG_AREA] = {"::", INK_AREA},
    [FLAG_EXCLUDED] = {"", INK_AREA},    [FLAG_SUPPORT] = {"()", INK_SUPPORT},
    [FLAG_TARGET] = {"<>", INK_TARGET},  [FLAG_DIFFERS] = {"**", INK_SUPPORT},
    [FLAG_REDUNDANT] = {"--", INK_AREA}, [FLAG_SUGGESTED] = {"()", INK_TARGET},
    [FLAG_FAULT] = {"!!", INK_FAULT},
};

static const char *flag_brackets(const struct puzzle *puzzle, enum flag flag)
{
    const char *brackets = flag_looks[flag].brackets;
    bool taken = brackets[0] == '(' &&
                 (view_of(puzzle->kind)->has_rings || puzzle_space_needed(puzzle).rings);
    return taken ? "{}" : brackets;
}

static enum ink bracket_ink_on_rules(enum ink background)
{
    return background == INK_FAULT ? INK_BAD : INK_KEY;
}

struct word flag_sample(const struct puzzle *puzzle, enum flag flag, const char *middle)
{
    const char *brackets = *flag_brackets(puzzle, flag) ? flag_brackets(puzzle, flag) : "  ";
    return word_format("%c%s%c", brackets[0], flag == FLAG_EXCLUDED ? "×" : middle, brackets[1]);
}

bool flag_is_drawn(const struct puzzle *puzzle, enum flag flag, const struct sheet *sheet)
{
    const char *brackets = flag_brackets(puzzle, flag);
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        struct glyph glyph = sheet->glyphs[i];
        bool bracket =
            glyph.ink == INK_BRACKET || glyph.ink == bracket_ink_on_rules(flag_background(flag));
        if (*brackets ? bracket && (glyph.code == (uint32_t)brackets[0] ||
                                    glyph.code == (uint32_t)brackets[1])
                      : glyph.background == flag_background(flag))
            return true;
    }
    return false;
}

enum ink flag_background(enum flag flag)
{
    return flag_looks[flag].background;
}

/* A highlight's star or a selection's brace on a rule, where it may be the next cell's. */
static bool yields_to_cursor(const struct scene *scene, const struct glyph *glyph)
{
    bool selects = scene->selection && scene->selection->count > 0;
    return glyph->ink == INK_KEY && (glyph->code == '*' ? scene->lit_stays : selects);
}

/* Whether a bracket there would hide nothing that matters. */
static bool is_free(struct painter *painter, int x, int y, bool between_cells)
{
    const struct glyph *glyph = sheet_at(painter->sheet, x, y);
    const struct layout *layout = painter->layout;
    if (layout->grid == GRID_POINTS && layout->gap > 0)
        return glyph->ink != INK_BRACKET;
    /* On a compact board the line beside a pearl is all that shows of it, so the cursor, which is
     * always there, leaves it be; a flag may borrow the room. */
    if (layout->grid == GRID_POINTS && !painter->at_cursor)
        return glyph->ink != INK_HINT;
    if (painter->at_cursor && yields_to_cursor(painter->scene, glyph))
        return true;
    return glyph->code == ' ' || glyph_is_backdrop(glyph) ||
           (between_cells && (glyph->ink == INK_GRID || glyph->ink == INK_BORDER));
}

static bool holds_notes(const struct scene *scene, int cell)
{
    int slot = puzzle_slot_in(scene->puzzle, cell, 0);
    return slot != NOWHERE && scene->marks[slot] == UNSET &&
           (scene->notes[slot] || scene->corner_marks[slot] ||
            hint_marks_digits(scene->hint_marks[slot]));
}

/* Beside the text, at the edge of the cell or on the rule; or NOWHERE if a clue or a note is in
 * each of those places. `way` is -1 for the left and 1 for the right. */
static int bracket_place(struct painter *painter, int cell, int way)
{
    struct rect near = beside_text(painter->layout, cell),
                whole = layout_cell(painter->layout, cell);
    int edge = way < 0 ? whole.x : whole.x + whole.width - 1, place = NOWHERE;
    int nearest = way < 0 ? near.x : near.x + near.width - 1;
    if (holds_notes(painter->scene, cell))
        nearest = edge;
    for (int x = edge; x != nearest - way && is_free(painter, x, near.y, false); x -= way)
        place = x;
    if (place == NOWHERE && is_free(painter, nearest, near.y, false) &&
        painter->scene->marks[cell] != UNSET)
        return nearest;
    return place == NOWHERE && is_free(painter, edge + way, near.y, true) ? edge + way : place;
}

/* Where clues have the rules too, one bracket will do for a flag, on the next line if need be. The
 * cursor has both, since the panel lists whatever they hide. */
static void enclose_among_clues(struct painter *painter, int cell, const char *brackets,
                                enum ink background)
{
    struct rect whole = layout_cell(painter->layout, cell);
    int y = layout_centre(painter->layout, cell).y;
    const int edges[] = {whole.x, whole.x + whole.width - 1};
    int places[] = {bracket_place(painter, cell, -1), bracket_place(painter, cell, 1)};
    if (!painter->at_cursor && places[0] == NOWHERE && places[1] == NOWHERE) {
        y++;
        for (int i = 0; i < 2; i++)
            if (is_free(painter, edges[i] + 2 * i - 1, y, true))
                places[i] = edges[i] + 2 * i - 1;
    }
    for (int i = 1; i >= 0; i--) {
        if (places[i] == NOWHERE && painter->at_cursor)
            places[i] =
                sheet_at(painter->sheet, edges[i], y)->fixed ? edges[i] : edges[i] + 2 * i - 1;
        bool inside = places[i] >= edges[0] && places[i] <= edges[1];
        if (places[i] != NOWHERE)
            sheet_put(painter->sheet, places[i], y, (uint32_t)brackets[i],
                      inside ? INK_BRACKET : bracket_ink_on_rules(background));
    }
}

/* Brackets go beside the text, or round all the notes, or, if something is there, on the rules.
 * With those taken too, the newcomer has the left and what was there keeps the right. */
static void enclose(struct painter *painter, int cell, const char *brackets, enum ink background)
{
    const struct layout *layout = painter->layout;
    if (layout->space_needed.marked) {
        enclose_among_clues(painter, cell, brackets, background);
        return;
    }
    struct rect near = beside_text(layout, cell), whole = layout_cell(layout, cell);
    int left = near.x, right = near.x + near.width - 1, y = near.y;
    if (holds_notes(painter->scene, cell)) {
        left = whole.x;
        right = whole.x + whole.width - 1;
    }
    bool outer = layout->scale == SCALE_COMPACT || !is_free(painter, left, y, false) ||
                 !is_free(painter, right, y, false);
    if (outer) {
        left = whole.x - 1;
        right = whole.x + whole.width;
    }
    /* A loop along both sides would hide the cursor altogether. */
    bool forced = outer && painter->at_cursor && layout->grid == GRID_CORNERS &&
                  !(is_free(painter, left, y, true) && is_free(painter, right, y, true));
    if (forced) {
        left++;
        right--;
    }
    enum ink ink = outer && !forced ? bracket_ink_on_rules(background) : INK_BRACKET;
    if (forced || is_free(painter, right, y, outer))
        sheet_put(painter->sheet, right, y, (uint32_t)brackets[1], ink);
    if (forced || layout->grid == GRID_CELLS || is_free(painter, left, y, outer))
        sheet_put(painter->sheet, left, y, (uint32_t)brackets[0], ink);
}

/* Shading shows through a background, or at least its grain does. */
static void tint_cell(struct painter *painter, int cell, enum ink background)
{
    const struct layout *layout = painter->layout;
    struct rect rect = layout_cell(layout, cell);
    if (layout->grid == GRID_POINTS && layout->gap > 0)
        rect = beside_text(layout, cell);
    bool over_shade = background == INK_FAULT || background == INK_SUPPORT ||
                      background == INK_TARGET ||
                      (background == INK_CURSOR && layout->scale == SCALE_COMPACT);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            enum ink *under = &sheet_at(painter->sheet, x, y)->background;
            bool shade = *under == INK_SHADE || *under == INK_TRIAL_SHADE;
            bool lettered = sheet_at(painter->sheet, x, y)->ink == INK_COLOUR_LETTER;
            if ((!shade || over_shade) && !lettered)
                *under = background;
        }
    }
}

void paint_flag(struct canvas *canvas, int cell, enum flag flag)
{
    struct painter *painter = painter_of(canvas);
    const char *brackets = flag_brackets(painter->layout->puzzle, flag);
    struct point at = layout_centre(painter->layout, cell);
    const struct glyph *centre = sheet_at(painter->sheet, at.x, at.y);
    bool empty = centre->code == ' ' || centre->code == '/' || glyph_is_backdrop(centre) ||
                 (centre->ink == INK_GRID && painter->layout->cell_height == 1);
    if (flag == FLAG_EXCLUDED && empty)
        sheet_put(painter->sheet, at.x, at.y, L'×', INK_HINT);
    if (*brackets && !(flag == FLAG_LIT && cell == painter->scene->cursor))
        enclose(painter, cell, brackets, flag_background(flag));
    tint_cell(painter, cell, flag_background(flag));
}

void paint_selection(struct painter *painter, const struct scene *scene)
{
    for (int i = 0; scene->selection && i < scene->selection->count; i++) {
        int cell = scene->selection->items[i];
        if (!layout_shows(painter->layout, cell))
            continue;
        if (cell != scene->cursor)
            enclose(painter, cell, "{}", INK_CHOSEN);
        if (scene->flags[cell] != FLAG_FAULT)
            tint_cell(painter, cell, INK_CHOSEN);
    }
}

static void enclose_corner(struct painter *painter, int point, const char *brackets,
                           enum ink background)
{
    struct point at = layout_point(painter->layout, point);
    for (int i = 0; brackets[i]; i++)
        sheet_put(painter->sheet, at.x - 1 + 2 * i, at.y, (uint32_t)brackets[i], INK_BRACKET);
    sheet_set_background(painter->sheet, (struct rect){at.x - 1, at.y, 3, 1}, background);
}

void paint_corner_flags(struct painter *painter, const struct scene *scene)
{
    for (int point = 0, count = grid_cells(puzzle_points(scene->puzzle)); point < count; point++) {
        enum flag flag = scene->corner_flags[point];
        if (flag != FLAG_NONE)
            enclose_corner(painter, point, flag_brackets(scene->puzzle, flag),
                           flag_background(flag));
    }
}

void paint_cursor(struct painter *painter, const struct scene *scene)
{
    int face = puzzle_face(scene->puzzle, scene->cursor);
    if (scene->aims_at_face && painter->layout->grid != GRID_CELLS && painter->layout->gap > 0 &&
        face != NOWHERE) {
        struct rect rect = face_rect(painter->layout, face);
        sheet_put(painter->sheet, rect.x, rect.y + rect.height - 1, '{', INK_KEY);
        sheet_put(painter->sheet, rect.x + rect.width - 1, rect.y + rect.height - 1, '}', INK_KEY);
    }
    if (painter->layout->grid == GRID_CORNERS && scene->cursor_point != NOWHERE) {
        bool fault = scene->corner_flags[scene->cursor_point] == FLAG_FAULT;
        enclose_corner(painter, scene->cursor_point, "[]", fault ? INK_FAULT : INK_CURSOR);
        return;
    }
    painter->at_cursor = true;
    enclose(painter, scene->cursor, "[]", INK_CURSOR);
    if (scene->flags[scene->cursor] != FLAG_FAULT)
        tint_cell(painter, scene->cursor, INK_CURSOR);
    if (puzzle_parts(scene->puzzle) > 1) {
        enum part part = scene->cursor_half ? PART_SECOND_HALF : PART_FIRST_HALF;
        sheet_set_background(painter->sheet, layout_part(painter->layout, scene->cursor, part),
                             INK_ACTIVE);
    }
}
