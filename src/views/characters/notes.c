/* Notes are written in one way at every size: as a list in the middle of the cell, which flows
 * round the clues there. A hint's marks are part of the list. A list that has no room names the
 * digits that it lacks, as in "≠46", or failing that is cut short with "…". */
#include "views/characters/parts.h"

const struct hint_mark_look hint_mark_looks[HINT_MARKS] = {
    [HINT_MARK_SUPPOSED] = {"", "?", INK_CLUE, INK_TRIAL_SHADE},
    [HINT_MARK_LOST] = {"≠", "?", INK_TRIAL, INK_PLAIN},
    [HINT_MARK_REMOVED] = {"×", "", INK_CLUE, INK_STRUCK},
    [HINT_MARK_PATTERN] = {"(", ")", INK_PLAIN, INK_SUPPORT},
};

/* Returns the digits with a given hint mark. Those displaced by an assumed digit are omitted. */
value_set hint_mark_digits(struct hint_marks hint_marks, enum hint_mark hint_mark)
{
    if (hint_mark == HINT_MARK_LOST)
        return hint_marks.supposed && !hint_marks.lost_number ? 0 : hint_marks.lost;
    if (hint_mark == HINT_MARK_SUPPOSED)
        return hint_marks.supposed;
    return hint_mark == HINT_MARK_REMOVED ? hint_marks.removed : hint_marks.pattern;
}

bool slot_has_notes(const struct scene *scene, int slot)
{
    return slot != NOWHERE && scene->marks[slot] == UNSET &&
           (scene->notes[slot] || scene->corner_marks[slot] ||
            hint_marks_digits(scene->hint_marks[slot]));
}

/* The notes and hint marks to be written in one cell. */
struct list {
    value_set digits;
    value_set marked[HINT_MARKS];
    bool in_corner;
    bool is_cut;  /* Some digits have been left out. */
    bool is_bare; /* The digits of a hint's pattern are written without brackets. */
};

/* A digit with its adjoining punctuation, such as "7?". It is never split across lines. */
struct token {
    struct word text;
    int width;
    enum ink ink, background;
    bool starts_group;
};
typedef LIST(struct token) token_list;

static void add_group(const struct painter *painter, token_list *tokens, value_set digits,
                      struct hint_mark_look look, bool raised)
{
    static const char *const superscripts[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const struct scene *scene = painter->scene;
    const char *comma = scene->puzzle->size.rows > 9 && !scene->letters ? "," : "";
    for (value_set rest = digits; rest; rest &= rest - 1) {
        slot_value digit = value_set_first(rest);
        struct word text =
            word_format("%s%s%s", rest == digits ? look.before : "",
                        raised ? superscripts[digit] : digit_name(digit, scene->letters).text,
                        rest & (rest - 1) ? comma : look.after);
        bool lit = scene->lit & value_bit(digit);
        LIST_PUSH(*tokens,
                  (struct token){text, character_count(text.text), lit ? INK_LIT_NOTE : look.ink,
                                 lit && scene->lit_stays ? INK_LIT : look.background,
                                 rest == digits});
    }
}

static bool has_marks(const struct list *list)
{
    value_set digits = 0;
    for (enum hint_mark mark = 0; mark < HINT_MARKS; mark++)
        digits |= list->marked[mark];
    return digits;
}

/* Turns a cell's notes into tokens, ordered so that punctuation alone separates the groups:
 * "7?(12)34×5". A lone note has a dot before it, so that it is never taken for a placed digit.
 * Corner marks are superscripts, or else followed by an apostrophe. */
static token_list spell(const struct painter *painter, const struct list *list)
{
    token_list tokens = {0};
    struct hint_mark_look pattern = hint_mark_looks[HINT_MARK_PATTERN];
    if (list->is_bare)
        pattern.before = pattern.after = "";
    for (enum hint_mark mark = HINT_MARK_SUPPOSED; mark <= HINT_MARK_LOST; mark++)
        add_group(painter, &tokens, list->marked[mark], hint_mark_looks[mark], false);
    add_group(painter, &tokens, list->marked[HINT_MARK_PATTERN], pattern, false);
    bool raised = list->in_corner && painter->scene->puzzle->size.rows <= 9 &&
                  painter->sheet->repertoire == REPERTOIRE_UNICODE;
    bool is_lone =
        value_set_count(list->digits) == 1 && !list->in_corner && !list->is_cut && !has_marks(list);
    struct hint_mark_look look = {is_lone ? "·" : "", list->in_corner && !raised ? "'" : "",
                                  list->in_corner ? INK_CORNER_MARK : INK_NOTE, INK_PLAIN};
    add_group(painter, &tokens, list->digits, look, raised);
    if (list->is_cut)
        LIST_PUSH(tokens, (struct token){{"…"}, 1, look.ink, INK_PLAIN, false});
    add_group(painter, &tokens, list->marked[HINT_MARK_REMOVED], hint_mark_looks[HINT_MARK_REMOVED],
              false);
    return tokens;
}

static value_set without_highest(value_set digits, value_set kept)
{
    value_set highest = digits & ~kept ? digits & ~kept : digits;
    while (highest & (highest - 1))
        highest &= highest - 1;
    return digits & ~highest;
}

/* Drops the least important item from a cell's notes, or returns false if none is left to drop.
 * The brackets round a hint's candidates go first, since colour marks those too. The plain notes go
 * next, a highlighted digit last among them, and then the hint's own digits. */
static bool shorten(const struct painter *painter, struct list *list)
{
    if (!list->is_bare && (painter->sheet->colours > 0 || !list->digits)) {
        list->is_bare = true;
        return true;
    }
    if (list->digits) {
        list->digits = without_highest(list->digits, painter->scene->lit);
        list->is_cut = list->digits || !has_marks(list);
        return true;
    }
    for (int mark = HINT_MARKS - 1; mark >= 0; mark--) {
        if (list->marked[mark]) {
            list->marked[mark] = without_highest(list->marked[mark], 0);
            list->is_cut = true;
            return true;
        }
    }
    return false;
}

/* The lines of a cell that are available for notes, and the limits on using them. */
struct room {
    struct rect rect;
    enum glyph_rank covered; /* The highest rank of glyph that notes may overwrite. */
    int widest;              /* The most columns to use on a line. */
    bool from_left;
};

/* Returns the longest free stretch of a line. */
static struct rect free_stretch(struct sheet *sheet, struct rect rect, enum glyph_rank covered,
                                int y)
{
    struct rect best = {rect.x, y, 0, 1};
    for (int x = rect.x, width = 0; x < rect.x + rect.width; x++) {
        width = sheet_at(sheet, x, y)->rank <= covered ? width + 1 : 0;
        if (width > best.width)
            best = (struct rect){x + 1 - width, y, width, 1};
    }
    return best;
}

/* Writes one note. A clue's line that it overwrites remains as a faint background. */
static void write_token(struct sheet *sheet, struct point at, const struct token *token)
{
    struct rect rect = {at.x, at.y, token->width, 1};
    bool stands_out = token->background != INK_PLAIN;
    if (stands_out || (sheet_top_rank(sheet, rect) == RANK_STROKE &&
                       sheet_at(sheet, at.x, at.y)->background == INK_PLAIN))
        sheet_set_background(sheet, rect, stands_out ? token->background : INK_GREY_TINT);
    sheet_claim_text(sheet, at, token->text.text, token->ink, stands_out ? RANK_REMARK : RANK_NOTE);
}

/* Wraps notes into a cell and says if they fit. Groups start new lines while any remain. */
static bool flow(struct sheet *sheet, const token_list *tokens, struct room room, bool writes)
{
    const struct token *next = tokens->items, *end = next + tokens->count;
    for (int y = room.rect.y, last = y + room.rect.height - 1; y <= last; y++) {
        struct rect line = free_stretch(sheet, room.rect, room.covered, y);
        const struct token *first = next;
        int width = 0;
        while (next < end && width + next->width <= MIN(line.width, room.widest) &&
               (next == first || !next->starts_group || y == last))
            width += next++->width;
        int x = line.x + (room.from_left ? 0 : (line.width - width + (line.x > room.rect.x)) / 2);
        for (; writes && first < next; x += first++->width)
            write_token(sheet, (struct point){x, y}, first);
    }
    return next == end;
}

/* Writes the tokens on as few lines as will do, and those of about one length. Only if they do not
 * fit round a thin stroke are they written over it. Returns false, having written nothing, if they
 * do not fit even then. */
static bool fit(struct sheet *sheet, const token_list *tokens, struct rect rect, bool from_left)
{
    enum { LONGEST_LONE_LINE = 5 };
    for (enum glyph_rank covered = RANK_WALL; covered <= RANK_STROKE; covered++) {
        for (int lines = 1; lines <= rect.height; lines++) {
            int top = rect.y + (lines < rect.height ? (rect.height - 1) / 2 : 0);
            struct room room = {{rect.x, top, rect.width, lines}, covered, 1, from_left};
            int widest = lines < rect.height ? LONGEST_LONE_LINE : rect.width;
            for (; room.widest <= widest; room.widest++)
                if (flow(sheet, tokens, room, false))
                    return flow(sheet, tokens, room, true);
        }
    }
    return false;
}

/* Writes "≠46" for all digits but those two, or "1-9" for all. Returns whether that fits. */
static bool write_lacking(const struct painter *painter, value_set digits, struct rect rect)
{
    const struct scene *scene = painter->scene;
    struct value_range range = puzzle_values(scene->puzzle);
    value_set lacking = value_set_of(range) & ~digits;
    struct word text = word_format("1-%s", digit_name(range.last, scene->letters).text);
    bool lit = scene->lit_stays && scene->lit & digits;
    token_list tokens = {0};
    add_group(painter, &tokens, lacking, (struct hint_mark_look){.before = "≠", ""}, false);
    if (!lacking)
        LIST_PUSH(tokens, (struct token){text, .width = character_count(text.text)});
    for (int i = 0; i < tokens.count; i++) {
        tokens.items[i].ink = lit ? INK_LIT_NOTE : INK_NOTE;
        tokens.items[i].background = lit ? INK_LIT : INK_PLAIN;
    }
    bool written = fit(painter->sheet, &tokens, rect, false);
    LIST_FREE(tokens);
    return written;
}

static void write_list(const struct painter *painter, struct list list, struct rect rect)
{
    for (bool done = !list.digits && !has_marks(&list); !done;) {
        token_list tokens = spell(painter, &list);
        done = (tokens.count <= rect.width * rect.height &&
                fit(painter->sheet, &tokens, rect, list.in_corner)) ||
               (!list.is_cut && !list.in_corner && !has_marks(&list) &&
                write_lacking(painter, list.digits, rect)) ||
               !shorten(painter, &list);
        LIST_FREE(tokens);
    }
}

static void paint_slot(const struct painter *painter, int slot, struct rect rect)
{
    const struct scene *scene = painter->scene;
    struct list list = {.digits = scene->notes[slot]};
    for (enum hint_mark mark = 0; mark < HINT_MARKS; mark++) {
        list.marked[mark] = hint_mark_digits(scene->hint_marks[slot], mark);
        list.digits &= ~list.marked[mark];
    }
    if (scene->corner_marks[slot]) {
        struct rect line = free_stretch(painter->sheet, rect, RANK_STROKE, rect.y);
        line.width -= rect.height == 1 && list.digits;
        write_list(painter, (struct list){scene->corner_marks[slot], .in_corner = true}, line);
        if (rect.height > 1)
            rect = (struct rect){rect.x, rect.y + 1, rect.width, rect.height - 1};
    }
    write_list(painter, list, rect);
}

void paint_notes(const struct painter *painter)
{
    const struct layout *layout = painter->layout;
    int parts = puzzle_parts(layout->puzzle);
    for (int i = 0; i < puzzle_cells(layout->puzzle) * parts; i++) {
        int cell = i / parts, slot = puzzle_slot_in(layout->puzzle, cell, i % parts);
        if (!slot_has_notes(painter->scene, slot) || !layout_shows(layout, cell))
            continue;
        enum part part = parts == 1 ? PART_WHOLE : i % parts ? PART_SECOND_HALF : PART_FIRST_HALF;
        struct rect rect = layout_part(layout, cell, part);
        /* The two halves of a one-line cell are very narrow, so they also use its margin. */
        if (parts > 1 && rect.width < layout->cell_width && layout->scale != SCALE_COMPACT)
            rect = (struct rect){rect.x - (part == PART_FIRST_HALF), rect.y, rect.width + 1, 1};
        paint_slot(painter, slot, rect);
    }
}
