#include "views/variants/forms.h"

#include <string.h>

struct drawing {
    const struct puzzle *puzzle;
    struct clue_canvas *canvas;
    const struct constraint *constraint;
    struct piece whole;
    struct caging caging;
};

struct caging *cages_of(const struct puzzle *puzzle)
{
    /* Letters that other constraints use as symbols, or that look like digits, are left out. */
    const char *letter = "abcdfghijkmnpqrstuwxyzABDEFGHJKLMNPQSTUWYZ";
    int ids = puzzle_clue_ids(puzzle), *claims = NEW(int, puzzle_cells(puzzle));
    struct caging *cages = NEW(struct caging, ids);
    for (clue_id id = 0; id < ids; id++) {
        cages[id].owner = NOWHERE;
        const struct constraint *cage = puzzle_constraint(puzzle, id);
        for (int i = 0; cage && constraint_is_cage(cage) && i < cage->cells.count; i++)
            claims[cage->cells.items[i]]++;
    }
    for (clue_id id = puzzle_cells(puzzle); id < ids; id++) {
        const struct constraint *cage = puzzle_constraint(puzzle, id);
        if (!cage || !constraint_is_cage(cage))
            continue;
        const int *cells = cage->cells.items;
        for (int i = 0; i < cage->cells.count; i++)
            cages[id].overlaps |= constraint_is_domino(puzzle, cage)
                                      ? claims[cells[i]] > 1
                                      : cages[cells[i]].owner != NOWHERE;
        for (int i = 0; !cages[id].overlaps && i < cage->cells.count; i++)
            cages[cells[i]].owner = id;
        if (!cages[id].overlaps && *letter && !cells_are_joined(puzzle->size, &cage->cells))
            cages[id].letter = *letter++;
    }
    free(claims);
    return cages;
}

const char *offset_arrow(struct offset offset)
{
    static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    return arrows[offset.down + 1][offset.right + 1];
}

/* A diagonal of one cell cuts across a corner of the board. */
struct offset outside_sight(struct size size, const struct constraint *constraint)
{
    const int *cells = constraint->cells.items;
    if (constraint->cells.count > 1)
        return grid_offset(size, cells[0], cells[1]);
    int right = grid_column(size, cells[0]) == 0 ? -1 : 1;
    return (struct offset){grid_row(size, cells[0]) == 0 ? 1 : -1,
                           constraint->type->slants ? right : 0};
}

enum direction outside_side(struct size size, int cell, struct offset inward)
{
    if (grid_move(size, cell, (struct offset){0, -inward.right}) == NOWHERE)
        return inward.right > 0 ? WEST : EAST;
    return inward.down > 0 ? NORTH : SOUTH;
}

/* Returns the number to draw for a constraint: none if it is the default, like a whisper's gap. */
static struct word number_shown(const struct puzzle *puzzle, const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    struct word all = {""};
    for (int i = 0; type->definition && i < constraint->numbers.count; i++)
        all = word_format("%s%s%d", all.text, i > 0 ? "," : "", constraint->numbers.items[i]);
    if (type->definition)
        return all;
    int number = constraint_number(puzzle, constraint);
    bool usual = number == constraint_number(puzzle, &(struct constraint){.type = type});
    return usual || type->has_head || type->numbers == TAKES_DIGITS ? (struct word){""}
                                                                    : word_number(number);
}

static bool lists_digits(const struct constraint *constraint)
{
    return constraint->type->form == FORM_CELL && constraint->type->numbers == TAKES_DIGITS;
}

struct caption constraint_caption(const struct puzzle *puzzle, const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    struct caption caption = {.number = number_shown(puzzle, constraint)};
    const char *sign = type->look.sign ? type->look.sign : "", *number = caption.number.text;
    if (type->slants) {
        struct offset inward = outside_sight(puzzle->size, constraint);
        caption.text = inward.right < 0 ? word_format("%s%s%s", offset_arrow(inward), number, sign)
                                        : word_format("%s%s%s", number, sign, offset_arrow(inward));
    } else if (constraint_is_cage(constraint) && type->numbers != TAKES_NO_NUMBER) {
        caption.text =
            word_format("%s%s", *number ? number : "?", constraint->cells.count > 1 ? sign : "");
    } else {
        caption.text = type->form == FORM_OUTSIDE ? word_format("%s%s", number, sign)
                                                  : word_format("%s%s", sign, number);
    }
    for (int i = 0; lists_digits(constraint) && i < constraint->numbers.count; i++)
        caption.digits |= value_bit(constraint->numbers.items[i]);
    return caption;
}

static struct piece piece_of(const struct drawing *drawing, int first, int count)
{
    struct piece piece = drawing->whole;
    piece.cells += first;
    piece.count = count;
    return piece;
}

/* Says whether a clue is drawn between two cells, as is a two-cell cage that overlaps another. */
static bool is_on_edge(const struct drawing *drawing)
{
    return drawing->constraint->type->form == FORM_EDGE ||
           (drawing->caging.overlaps && constraint_is_domino(drawing->puzzle, drawing->constraint));
}

static bool has_border(const struct drawing *drawing)
{
    return constraint_is_cage(drawing->constraint) && !is_on_edge(drawing);
}

static bool draw_border(const struct drawing *drawing)
{
    struct clue_canvas *canvas = drawing->canvas;
    struct caging caging = drawing->caging;
    if (!has_border(drawing))
        return true;
    return (canvas->border ? canvas->border(canvas, drawing->whole, caging.overlaps)
                           : !caging.overlaps) &&
           (caging.letter || cells_are_joined(drawing->puzzle->size, &drawing->constraint->cells));
}

static int head_length(const struct drawing *drawing)
{
    return drawing->constraint->type->has_head
               ? constraint_number(drawing->puzzle, drawing->constraint)
               : 1;
}

/* Draws a line clue. If it starts from a circle of several cells, it leaves from the one that
 * shares a side with its next cell or, failing that, a corner. */
static bool draw_line(const struct drawing *drawing)
{
    if (drawing->constraint->type->form != FORM_LINE)
        return true;
    int head = head_length(drawing);
    struct piece piece = piece_of(drawing, head - 1, drawing->whole.count - head + 1);
    int *cells = CLONE(piece.cells, piece.count);
    struct size size = drawing->puzzle->size;
    cells[0] = NOWHERE;
    for (int i = 0; i < head; i++)
        if (grid_touch(size, drawing->whole.cells[i], cells[1]) &&
            (cells[0] == NOWHERE || !grid_share_side(size, cells[0], cells[1])))
            cells[0] = drawing->whole.cells[i];
    piece.cells = cells;
    bool shown = drawing->canvas->path(drawing->canvas, piece,
                                       constraint_caption(drawing->puzzle, drawing->constraint));
    free(cells);
    return shown;
}

static bool draw_ends(const struct drawing *drawing)
{
    struct clue_canvas *canvas = drawing->canvas;
    const struct constraint_look *look = drawing->whole.look;
    if (drawing->constraint->type->form != FORM_LINE)
        return true;
    bool first = look->shape == SHAPE_NONE ||
                 canvas->emblem(canvas, piece_of(drawing, 0, head_length(drawing)), look->shape, 0);
    bool last =
        look->end == SHAPE_NONE || look->end == SHAPE_POINT ||
        canvas->emblem(canvas, piece_of(drawing, drawing->whole.count - 1, 1), look->end, 0);
    return first && last && constraint_reads_forward(drawing->puzzle, drawing->constraint);
}

/* A shaded area needs a letter unless it is in one piece and touches no other of its type. Returns
 * the letter's place in the alphabet, which may be past the end, or NOWHERE. */
static int letter_index(const struct drawing *drawing)
{
    const struct puzzle *puzzle = drawing->puzzle;
    const struct constraint *area = drawing->constraint;
    bool needed = area->type->in_halves || !cells_are_joined(puzzle->size, &area->cells);
    int earlier = 0;
    for (int i = 0; i < puzzle->constraints.count; i++) {
        const struct constraint *other = &puzzle->constraints.items[i];
        if (other == area || other->type->form != FORM_AREA || constraint_is_cage(other))
            continue;
        earlier += other < area;
        for (int j = 0; other->type == area->type && j < other->cells.count; j++)
            for (enum direction way = NORTH; way <= WEST; way++)
                needed |=
                    list_has(&area->cells, grid_step(puzzle->size, other->cells.items[j], way));
    }
    return needed ? earlier : NOWHERE;
}

/* Says whether one half of a constraint is a shifted copy of the other, so cells pair visibly. */
static bool halves_match(struct size size, struct piece whole)
{
    int half = whole.count / 2;
    struct offset slide = grid_offset(size, whole.cells[0], whole.cells[half]);
    for (int i = 1; i < half; i++)
        if (grid_move(size, whole.cells[i], slide) != whole.cells[half + i])
            return false;
    return true;
}

static bool draw_emblems(const struct drawing *drawing)
{
    enum { LETTERS = 26 };
    struct clue_canvas *canvas = drawing->canvas;
    const struct constraint_type *type = drawing->constraint->type;
    enum shape shape = type->look.shape;
    if (shape == SHAPE_NONE || (type->form != FORM_CELL && type->form != FORM_AREA))
        return !drawing->caging.letter ||
               canvas->emblem(canvas, drawing->whole, SHAPE_NONE, drawing->caging.letter);
    int index = type->form == FORM_AREA ? letter_index(drawing) : NOWHERE;
    char letter = (char)(index == NOWHERE ? 0 : 'a' + index % LETTERS);
    if (!type->in_halves)
        return canvas->emblem(canvas, drawing->whole, shape, letter) && index < LETTERS;
    int half = drawing->whole.count / 2;
    bool first = canvas->emblem(canvas, piece_of(drawing, 0, half), shape, letter);
    bool second =
        canvas->emblem(canvas, piece_of(drawing, half, half), shape, (char)(letter - 'a' + 'A'));
    return first && second && index < LETTERS &&
           halves_match(drawing->puzzle->size, drawing->whole);
}

/* Draws a clue that stands on the side between two cells, or outside the board. */
static bool draw_edge(const struct drawing *drawing)
{
    struct clue_canvas *canvas = drawing->canvas;
    const struct constraint *constraint = drawing->constraint;
    if (constraint->type->form == FORM_OUTSIDE)
        return canvas->outside(canvas, drawing->whole,
                               outside_sight(drawing->puzzle->size, constraint),
                               constraint_caption(drawing->puzzle, constraint));
    return !is_on_edge(drawing) ||
           canvas->edge(canvas, drawing->whole, constraint_caption(drawing->puzzle, constraint));
}

static bool draw_corner(const struct drawing *drawing)
{
    struct piece whole = drawing->whole;
    return whole.constraint->type->form != FORM_BLOCK ||
           drawing->canvas->corner(drawing->canvas, whole,
                                   outermost_cell(whole.cells, whole.count, true));
}

static bool draw_label(const struct drawing *drawing)
{
    const struct constraint *constraint = drawing->constraint;
    bool is_numbered_area = constraint->type->form == FORM_AREA &&
                            !constraint_is_cage(constraint) && constraint->numbers.count > 0;
    if (!has_border(drawing) && !lists_digits(constraint) && !is_numbered_area)
        return true;
    struct caption caption = constraint_caption(drawing->puzzle, constraint);
    caption.overlaps = drawing->caging.overlaps;
    return drawing->canvas->label(drawing->canvas, drawing->whole, caption);
}

void constraints_draw(const struct scene *scene, struct clue_canvas *canvas)
{
    enum { LAYERS_WITHOUT_TEXT = 4 };
    static bool (*const layers[])(const struct drawing *) = {
        draw_border, draw_line, draw_ends, draw_emblems, draw_edge, draw_corner, draw_label,
    };
    const struct puzzle *puzzle = scene->puzzle;
    struct caging *cages = cages_of(puzzle);
    for (int layer = 0; layer < (canvas->label ? COUNT_OF(layers) : LAYERS_WITHOUT_TEXT); layer++) {
        for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
            const struct constraint *constraint = puzzle_constraint(puzzle, id);
            if (!constraint)
                continue;
            struct piece whole = {constraint->cells.items, constraint->cells.count, constraint,
                                  &constraint->type->look, scene->flags[id],        id};
            struct drawing drawing = {puzzle, canvas, constraint, whole, cages[id]};
            if (!layers[layer](&drawing) && canvas->hidden)
                canvas->hidden(canvas, id);
        }
    }
    free(cages);
}

struct space_needed puzzle_space_needed(const struct puzzle *puzzle)
{
    enum { WIDEST_OUTSIDE = 4 };
    struct space_needed space_needed = {.marked = puzzle->regions};
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *constraint = puzzle_constraint(puzzle, id);
        if (!constraint || constraint->type->form == FORM_GLOBAL)
            continue;
        const struct constraint_type *type = constraint->type;
        int most = type->look.sign ? 99 : 999;
        space_needed.marked = true;
        space_needed.cages |= constraint_is_cage(constraint);
        space_needed.long_captions |=
            lists_digits(constraint) ||
            (type->form == FORM_BLOCK && constraint->numbers.count > 3) ||
            (constraint_is_cage(constraint) && constraint_number(puzzle, constraint) > most);
        if (type->form != FORM_OUTSIDE)
            continue;
        int width = character_count(constraint_caption(puzzle, constraint).text.text);
        enum direction side = outside_side(puzzle->size, constraint->cells.items[0],
                                           outside_sight(puzzle->size, constraint));
        space_needed.outside[side] = MAX(space_needed.outside[side], MIN(width, WIDEST_OUTSIDE));
    }
    return space_needed;
}

static bool is_same_rule(const struct puzzle *puzzle, const struct constraint *one,
                         const struct constraint *other)
{
    return one->type == other->type &&
           (!strstr(one->type->rule, "{}") ||
            constraint_number(puzzle, one) == constraint_number(puzzle, other));
}

int_list puzzle_rule_examples(const struct puzzle *puzzle)
{
    int_list examples = {0};
    for (int global = 1; global >= 0; global--) {
        for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
            const struct constraint *constraint = puzzle_constraint(puzzle, id);
            bool wanted = constraint && (constraint->type->form == FORM_GLOBAL) == global;
            for (int i = 0; wanted && i < examples.count; i++)
                wanted =
                    !is_same_rule(puzzle, constraint, puzzle_constraint(puzzle, examples.items[i]));
            if (wanted)
                LIST_PUSH(examples, id);
        }
    }
    return examples;
}

bool look_has_rival(const struct puzzle *puzzle, const int_list *examples,
                    const struct constraint_look *look, enum constraint_form form)
{
    int alike = 0;
    for (int i = 0; i < examples->count && alike < 2; i++) {
        const struct constraint_type *type = puzzle_constraint(puzzle, examples->items[i])->type;
        alike += type->form == form && !type->slants && type->look.stroke == look->stroke &&
                 type->look.end == look->end;
    }
    return alike > 1;
}
