#include "views/variants/legibility.h"

#include <limits.h>
#include <string.h>

#include "base/hash.h"
#include "views/variants/forms.h"

/* The layers that shapes are drawn in. Two collide only at a "spot": one layer of one point. */
enum layer {
    SIGN,               /* A dot, a circle of digits or any text. */
    FILL,               /* A shade over a whole cell. */
    EMBLEM,             /* A solid shape in a cell. */
    RING,               /* A circle that is only an outline. */
    BULB,               /* A disc, or a thick line that would make a disc look like a bulb. */
    STEP,               /* A line between two cells: thin or broad, and on either diagonal. */
    CENTRE = STEP + 4,  /* A line through the middle of a cell: a layer for each thickness. */
    VISIT = CENTRE + 3, /* A line that crosses or ends in a cell: a layer for each thickness. */
    LAYERS = VISIT + 3,
};

enum weight { THIN, BAND, TUBE };

/* Points lie a quarter of a cell apart, and reach one cell beyond the board. These are distances
 * from a cell's centre: to just inside its border, to the border, and to the next centre. */
enum { INSIDE = 1, BORDER = 2, NEXT_CELL = 4 };

/* How many characters fit on an edge or outside the board, in half a cell, and in a whole one. */
enum { SHORT_NUMBER = 3, HALF_LABEL = 4, WHOLE_LABEL = 6 };

/* Says whether a shape can be drawn in the same position as others. With {0} it cannot. */
struct sharing {
    uint64_t group; /* Shapes of one group, other than 0, merge without changing their meaning. */
    int room;       /* How many shapes can share the position and still be told apart. */
};

struct spot {
    int claims;
    struct sharing sharing; /* The strictest sharing among the shapes drawn here. */
};

struct claim {
    const struct spot *spot;
    clue_id id;
    int order; /* For a clue that can move aside, its number among those here, from 1; else 0. */
};

/* The end of a line, which stops short if it would join another. */
struct loose_end {
    clue_id id;
    enum weight weight;
    bool is_first;
    int cell;
    struct offset inward; /* The step from `cell` to the line's next cell. */
};

/* A canvas that draws nothing, and notes where each shape would go. */
struct survey {
    struct clue_canvas canvas;
    const struct puzzle *puzzle;
    bool in_print;
    struct spot *spots;
    int points_across;
    LIST(struct claim) claims;
    LIST(struct loose_end) ends;
    struct legibility *results;
};

/* The types of line that mean the same when their strokes run together, with other lines of the
 * type or with themselves. On any other line the order of the cells matters. */
static const struct merging {
    const char *type;
    bool with_others, with_itself;
} mergings[] = {{"whisper", true, true},
                {"renban", false, true},
                {"nabner", false, true},
                {"region-sum", false, false}}; /* It may only close into a loop. */

static struct survey *survey_of(struct clue_canvas *canvas)
{
    return (struct survey *)canvas;
}

/* Returns the record of what is drawn in a layer, at a distance from the centre of a cell. */
static struct spot *spot_at(const struct survey *survey, int cell, struct offset way, int distance,
                            int layer)
{
    struct size size = survey->puzzle->size;
    int y = (grid_row(size, cell) + 1) * NEXT_CELL + way.down * distance;
    int x = (grid_column(size, cell) + 1) * NEXT_CELL + way.right * distance;
    return &survey->spots[(y * survey->points_across + x) * LAYERS + layer];
}

static struct spot *spot_in(const struct survey *survey, int cell, int layer)
{
    return spot_at(survey, cell, (struct offset){0}, 0, layer);
}

static bool is_crowded(const struct spot *spot)
{
    return spot->claims > MAX(spot->sharing.room, 1) && spot->sharing.group == 0;
}

static void occupy(struct spot *spot, struct sharing sharing)
{
    if (spot->claims++ == 0)
        spot->sharing = sharing;
    if (spot->sharing.group != sharing.group)
        spot->sharing.group = 0;
    spot->sharing.room = MIN(spot->sharing.room, sharing.room);
}

static void claim(struct survey *survey, clue_id id, struct spot *spot, struct sharing sharing)
{
    occupy(spot, sharing);
    LIST_PUSH(survey->claims, (struct claim){spot, id, 0});
}

static void claim_sign(struct survey *survey, clue_id id, int cell, struct offset way, int distance)
{
    claim(survey, id, spot_at(survey, cell, way, distance, SIGN), (struct sharing){0});
}

/* Records a clue at a position where, in print, two fit side by side if `half_is_clear`. */
static void claim_half(struct survey *survey, clue_id id, struct spot *spot, bool half_is_clear)
{
    claim(survey, id, spot, (struct sharing){.room = survey->in_print && half_is_clear ? 2 : 1});
    LIST_LAST(survey->claims).order = spot->claims;
}

static uint64_t group_of_cells(uint64_t seed, const int *cells, int count)
{
    for (int i = 0; i < count; i++)
        seed = hash_number(seed, cells[i]);
    return seed;
}

static uint64_t group_of_rule(const struct puzzle *puzzle, const struct constraint *constraint)
{
    return hash_number(hash_string(0, constraint->type->name),
                       constraint_number(puzzle, constraint));
}

/* Lines. */

/* A line being followed from cell to cell. */
struct walk {
    struct piece piece;
    enum weight weight;
    uint64_t group;
    bool forks;     /* Lines from one bulb or circle may run together until they part. */
    bool is_closed; /* It is a loop, with no ends. */
};

static struct walk walk_along(const struct puzzle *puzzle, struct piece piece)
{
    static const enum weight weights[] = {[STROKE_HEAVY] = BAND,
                                          [STROKE_DOUBLE] = TUBE,
                                          [STROKE_LIGHT] = THIN,
                                          [STROKE_DOTTED] = THIN};
    const struct constraint *line = piece.constraint;
    struct walk walk = {piece, weights[piece.look->stroke],
                        .forks = piece.look->shape != piece.look->end};
    if (walk.forks)
        walk.group = group_of_cells(group_of_rule(puzzle, line), line->cells.items,
                                    line->cells.count - piece.count + 1);
    for (const struct merging *row = mergings; row < mergings + COUNT_OF(mergings); row++) {
        if (strcmp(row->type, line->type->name) != 0)
            continue;
        walk.is_closed = piece.cells[0] == piece.cells[piece.count - 1];
        if (row->with_itself)
            walk.group = row->with_others ? group_of_rule(puzzle, line) : (uint64_t)piece.id;
    }
    return walk;
}

static struct spot *step_spot(const struct survey *survey, enum weight weight, int cell,
                              struct offset step)
{
    int layer = STEP + 2 * (weight != THIN) + (step.down == -step.right);
    return spot_at(survey, cell, step, BORDER, layer);
}

/* Records a line passing through a cell. Straight lines are clearly seen to cross, but where one
 * bends, they could be either crossing or touching. */
static void claim_passage(struct survey *survey, const struct walk *walk, int cell, bool straight)
{
    struct sharing sharing = {walk->group, straight ? INT_MAX : 1};
    claim(survey, walk->piece.id, spot_in(survey, cell, CENTRE + (int)walk->weight), sharing);
    occupy(spot_in(survey, cell, VISIT + (int)walk->weight), (struct sharing){walk->group, 1});
}

/* Records one end of a line. It stops at the rim of its ring or bulb, though a line that bends
 * inside the ring would seem to stop there too. A dotted line runs on to the cell's border. */
static void claim_end(struct survey *survey, const struct walk *walk, bool first)
{
    struct piece piece = walk->piece;
    int cell = piece.cells[first ? 0 : piece.count - 1];
    int inner = piece.cells[first ? 1 : piece.count - 2];
    struct offset outward = grid_offset(survey->puzzle->size, inner, cell);
    enum shape shape = first ? piece.look->shape : piece.look->end;
    if (shape == SHAPE_BULB || (walk->is_closed && !first))
        return;
    if (shape == SHAPE_RING) {
        occupy(spot_in(survey, cell, CENTRE + THIN), (struct sharing){.room = INT_MAX});
    } else if (piece.look->stroke == STROKE_DOTTED) {
        claim_passage(survey, walk, cell, true);
        claim(survey, piece.id, step_spot(survey, walk->weight, cell, outward),
              (struct sharing){.group = walk->group});
    } else if (walk->is_closed || !survey->in_print) {
        claim_passage(survey, walk, cell, false);
    } else {
        /* An arrow's head is easily missed on another arrow, even one from the same circle. */
        struct sharing sharing = {shape == SHAPE_POINT ? 0 : walk->group, 1};
        occupy(spot_in(survey, cell, VISIT + (int)walk->weight), sharing);
        LIST_PUSH(survey->ends, (struct loose_end){piece.id, walk->weight, first, cell,
                                                   grid_offset(survey->puzzle->size, cell, inner)});
    }
}

static bool survey_path(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    (void)caption;
    struct survey *survey = survey_of(canvas);
    struct size size = survey->puzzle->size;
    struct walk walk = walk_along(survey->puzzle, piece);
    claim_end(survey, &walk, true);
    for (int i = 1; i < piece.count; i++) {
        int cell = piece.cells[i];
        struct offset step = grid_offset(size, piece.cells[i - 1], cell);
        if (walk.forks)
            walk.group = hash_number(walk.group, cell);
        claim(survey, piece.id, step_spot(survey, walk.weight, piece.cells[i - 1], step),
              (struct sharing){.group = walk.group});
        if (walk.weight == TUBE)
            claim(survey, piece.id, spot_in(survey, cell, BULB), (struct sharing){.group = TUBE});
        if (i + 1 < piece.count)
            claim_passage(survey, &walk, cell, grid_move(size, cell, step) == piece.cells[i + 1]);
    }
    claim_end(survey, &walk, false);
    return true;
}

/* Returns where a line's symbol goes. On a diagonal it avoids the corner, where lines may cross. */
static struct spot *sign_spot(const struct survey *survey, const int_list *cells, int step)
{
    int from = cells->items[step - 1];
    struct offset way = grid_offset(survey->puzzle->size, from, cells->items[step]);
    return spot_at(survey, from, way, way.down && way.right ? INSIDE : BORDER, SIGN);
}

/* Positions each line's symbol, on the first step that no other clue covers. As is customary, the
 * symbol is left out where no other rule could be meant. */
static void place_line_signs(struct survey *survey)
{
    const struct puzzle *puzzle = survey->puzzle;
    int_list examples = puzzle_rule_examples(puzzle);
    for (clue_id id = puzzle_cells(puzzle); id < puzzle_clue_ids(puzzle); id++) {
        const struct constraint *line = puzzle_constraint(puzzle, id);
        if (!line || line->type->form != FORM_LINE || !line->type->look.sign)
            continue;
        if (!*constraint_caption(puzzle, line).number.text &&
            !look_has_rival(puzzle, &examples, &line->type->look, FORM_LINE))
            continue;
        int step = 1;
        while (step + 1 < line->cells.count && sign_spot(survey, &line->cells, step)->claims > 0)
            step++;
        survey->results[id].signed_step = step;
        claim(survey, id, sign_spot(survey, &line->cells, step), (struct sharing){0});
    }
    LIST_FREE(examples);
}

/* The other shapes. */

static bool survey_emblem(struct clue_canvas *canvas, struct piece piece, enum shape shape,
                          char letter)
{
    struct survey *survey = survey_of(canvas);
    struct sharing sharing = {0};
    if (shape == SHAPE_RING)
        sharing.group = group_of_cells(RING, piece.cells, piece.count);
    if (shape == SHAPE_BULB)
        sharing.group = group_of_rule(survey->puzzle, piece.constraint);
    /* A letter with no shape marks a cage. On a shaded cell it would seem to label the shading. */
    bool fills = shape == SHAPE_SHADE || shape == SHAPE_NONE || has_chevrons(shape);
    int layer = fills ? FILL : shape == SHAPE_RING ? RING : EMBLEM;
    for (int i = 0; i < piece.count; i++) {
        int cell = piece.cells[i];
        claim(survey, piece.id, spot_in(survey, cell, layer), sharing);
        if ((shape == SHAPE_RING && piece.count > 1) || has_chevrons(shape))
            claim(survey, piece.id, spot_in(survey, cell, EMBLEM), sharing);
        if (shape == SHAPE_BULB || shape == SHAPE_DISC)
            claim(survey, piece.id, spot_in(survey, cell, BULB), sharing);
        if (letter || look_has_initial(piece.look))
            claim_sign(survey, piece.id, cell, (struct offset){1, letter ? 1 : -1}, INSIDE);
    }
    return true;
}

static bool survey_edge(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    struct survey *survey = survey_of(canvas);
    struct offset step = grid_offset(survey->puzzle->size, piece.cells[0], piece.cells[1]);
    int length = (int)strlen(caption.number.text);
    claim_half(survey, piece.id, spot_at(survey, piece.cells[0], step, BORDER, SIGN),
               piece.look->shape != SHAPE_NONE || length == 0);
    return length <= SHORT_NUMBER;
}

static bool survey_corner(struct clue_canvas *canvas, struct piece piece, int cell)
{
    struct survey *survey = survey_of(canvas);
    claim_sign(survey, piece.id, cell, (struct offset){-1, -1}, BORDER);
    for (int i = 0; i < piece.count; i++) {
        struct offset way = grid_offset(survey->puzzle->size, piece.cells[i], cell);
        claim_sign(survey, piece.id, piece.cells[i],
                   (struct offset){2 * way.down - 1, 2 * way.right - 1}, INSIDE);
    }
    return true;
}

/* Records a cage's label, which starts in a corner of its cell, or beside a circle there. A list of
 * digits spreads from the middle. `first` and `last` count quarter cells from that corner. */
static bool survey_label(struct clue_canvas *canvas, struct piece piece, struct caption caption)
{
    struct survey *survey = survey_of(canvas);
    if (!caption.digits && !*caption.number.text)
        return true;
    int cell = outermost_cell(piece.cells, piece.count, caption.overlaps),
        way = caption.overlaps ? 1 : -1;
    int length = (int)strlen(caption.number.text) + (piece.look->sign != NULL);
    int first = 0, last = length > WHOLE_LABEL ? NEXT_CELL : length > HALF_LABEL ? 2 : 1;
    if (caption.digits) {
        first = value_set_count(caption.digits) > 2 ? 0 : 1;
        last = 2 - first;
    } else if (spot_at(survey, cell, (struct offset){way, way}, BORDER, SIGN)->claims > 0) {
        survey->results[piece.id].avoids_circle = true;
        first++;
        last += length > 2;
    }
    for (int i = first; i <= MIN(last, NEXT_CELL); i++)
        claim_sign(survey, piece.id, cell, (struct offset){way, way * (1 - i)}, INSIDE);
    /* A label that passes the middle of the side would cover a sign on it. */
    if (caption.digits || length >= HALF_LABEL || (first > 0 && length > 1))
        claim_sign(survey, piece.id, cell, (struct offset){way, 0}, BORDER);
    return length <= WHOLE_LABEL;
}

/* Records an outside clue. A diagonal one cannot share: its arrow could belong to either number. */
static bool survey_outside(struct clue_canvas *canvas, struct piece piece, struct offset inward,
                           struct caption caption)
{
    struct survey *survey = survey_of(canvas);
    claim_half(survey, piece.id, spot_at(survey, piece.cells[0], inward, -NEXT_CELL, SIGN),
               !inward.down || !inward.right);
    return strlen(caption.number.text) <= SHORT_NUMBER;
}

static void note_unclear(struct clue_canvas *canvas, clue_id id)
{
    survey_of(canvas)->results[id].unclear = true;
}

/* Whether a line that stops short leaves a visible gap. Another stroke along the same step would
 * fill the gap, and so would a broad one at 45 degrees to it. */
static bool gap_shows(const struct survey *survey, struct loose_end end)
{
    for (int i = 0; end.weight != THIN && i < 9; i++) {
        struct offset way = {i / 3 - 1, i % 3 - 1};
        bool is_beside = abs(way.down - end.inward.down) + abs(way.right - end.inward.right) == 1;
        if (is_beside && step_spot(survey, end.weight, end.cell, way)->claims > 0)
            return false;
    }
    return step_spot(survey, end.weight, end.cell, end.inward)->claims == 1;
}

static void judge_claims(const struct survey *survey)
{
    for (int i = 0; i < survey->claims.count; i++) {
        struct claim claim = survey->claims.items[i];
        survey->results[claim.id].unclear |= is_crowded(claim.spot);
        if (claim.order > 0 && claim.spot->claims > 1)
            survey->results[claim.id].aside = claim.order == 1 ? -1 : 1;
    }
    for (int i = 0; i < survey->ends.count; i++) {
        struct loose_end end = survey->ends.items[i];
        struct legibility *result = &survey->results[end.id];
        if (!is_crowded(spot_in(survey, end.cell, VISIT + (int)end.weight)))
            continue;
        *(end.is_first ? &result->starts_short : &result->ends_short) = true;
        result->unclear |= !gap_shows(survey, end);
    }
}

struct legibility *legibility_of(const struct puzzle *puzzle, enum surface surface)
{
    struct legibility *results = NEW(struct legibility, puzzle_clue_ids(puzzle));
    if (puzzle->constraints.count == 0)
        return results;
    int down = (puzzle->size.rows + 1) * NEXT_CELL + 1;
    int across = (puzzle->size.columns + 1) * NEXT_CELL + 1;
    struct survey survey = {{NULL, survey_path, survey_emblem, survey_edge, survey_corner,
                             survey_label, survey_outside, note_unclear},
                            puzzle,
                            surface == IN_PRINT,
                            NEW(struct spot, down * across * LAYERS),
                            across,
                            .results = results};
    struct scene scene = scene_new(puzzle);
    constraints_draw(&scene, &survey.canvas);
    if (survey.in_print)
        place_line_signs(&survey);
    judge_claims(&survey);
    scene_free(&scene);
    LIST_FREE(survey.claims);
    LIST_FREE(survey.ends);
    free(survey.spots);
    return results;
}
