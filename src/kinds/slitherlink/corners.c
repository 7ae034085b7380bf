/* The slitherlink techniques that count the lines on two adjacent sides of a cell: at least one, at
 * most one, exactly one, both or neither. A number limits that count at its corner, and the corner
 * limits it for the next number, until some edge is decided. This is sound because each cell or
 * corner (a "quad") passes on only what is true however its four edges are filled. */
#include "kinds/slitherlink/tables.h"
#include "puzzle/names.h"

/* The possible states of two edges that meet at a right angle, as bits: which of them are lines.
 * The second edge is clockwise of the first. */
enum { NEITHER = 1, FIRST = 2, SECOND = 4, BOTH = 8, ANYTHING = 15 };

enum { ALL_OPEN = (1 << DIRECTIONS) - 1, MOST_LINKS = 64 };

/* A link of a chain: a cell or corner, and what the previous link says of their shared edges. */
struct chain_link {
    int quad;
    filling_set fillings;
    const struct chain_link *before; /* The previous link; if NULL, `pair` and `holds` are unset. */
    enum direction pair;
    unsigned holds;
    int numbers; /* How many numbers the chain has passed, counting this link. */
};

static unsigned pair_holds(filling_set fillings, enum direction pair)
{
    filling_set first = with_line(pair), second = with_line(direction_clockwise(pair));
    return (fillings & ~first & ~second ? NEITHER : 0U) |
           (fillings & first & ~second ? FIRST : 0U) | (fillings & ~first & second ? SECOND : 0U) |
           (fillings & first & second ? BOTH : 0U);
}

static filling_set pair_allows(unsigned holds, enum direction pair)
{
    filling_set first = with_line(pair), second = with_line(direction_clockwise(pair));
    return (holds & NEITHER ? ~first & ~second : 0) | (holds & FIRST ? first & ~second : 0) |
           (holds & SECOND ? ~first & second : 0) | (holds & BOTH ? first & second : 0);
}

/* Swaps FIRST and SECOND, since a cell and its corner list their shared edges in opposite order. */
static unsigned mirrored(unsigned holds)
{
    return (holds & (NEITHER | BOTH)) | (holds & FIRST) << 1 | (holds & SECOND) >> 1;
}

/* Returns a bit for each direction whose edge and the next edge clockwise are both undecided. */
static unsigned open_pairs(const struct quad *quad)
{
    return quad->open & (quad->open >> 1 | quad->open << WEST);
}

/* Extends the chain to the cell or corner that shares the two edges `pair`. Returns false if that
 * learns nothing new from the chain, or nothing that needs the earlier links. */
static inline bool extend(const struct reasoning *state, const struct chain_link *link,
                          enum direction pair, struct chain_link *next)
{
    const struct quad *from = quad_at(state, link->quad), *to = quad_at(state, from->across[pair]);
    if (to->rule == ANY_FILLING)
        return false;
    unsigned holds = pair_holds(link->fillings, pair);
    if (holds == (link->before ? pair_holds(quad_fillings(from), pair) : ANYTHING))
        return false;
    enum direction back = direction_opposite(pair);
    *next = (struct chain_link){
        from->across[pair], quad_fillings(to) & pair_allows(mirrored(holds), back), link, back,
        mirrored(holds),    link->numbers + is_cell(state, from->across[pair])};
    return next->fillings != quad_fillings(to);
}

/* Appends what a link proves about its cell, such as "at most one line at its top left corner". */
static void spell_holding(const struct reasoning *state, const struct chain_link *link,
                          struct text *out)
{
    static const char *const corners[DIRECTIONS] = {"top right", "bottom right", "bottom left",
                                                    "top left"};
    static const char *const counts[ANYTHING] = {[FIRST | SECOND] = "exactly one line",
                                                 [NEITHER | BOTH] = "two lines or none",
                                                 [ANYTHING - NEITHER] = "at least one line",
                                                 [ANYTHING - BOTH] = "at most one line"};
    if (counts[link->holds]) {
        text_format(
            out, "%s at its %s%s", counts[link->holds],
            corners[is_cell(state, link->quad) ? link->pair : direction_opposite(link->pair)],
            link->before->before ? "" : " corner");
        return;
    }
    const int *edge = quad_at(state, link->quad)->edge;
    int first = edge[link->pair], second = edge[direction_clockwise(link->pair)];
    text_format(out, "no line on %s without one on %s",
                slot_name(state->puzzle, link->holds & FIRST ? second : first).text,
                slot_name(state->puzzle, link->holds & FIRST ? first : second).text);
}

/* Returns words for how the marks at a corner limit the ways in and out of it. */
static const char *corner_words(const struct reasoning *state, int quad)
{
    const int *count = loop_point(state, quad - slitherlink_tables(state)->cell_count)->count;
    if (count[LINE] > 0)
        return count[CROSS] > 0 ? "a line arrives with no other way on" : "a line arrives";
    return count[CROSS] > 1 ? "there is no other way out" : "there is only one other way out";
}

/* Adds the words for the chain up to this link, and cites its marks. */
static void spell_chain(struct reasoning *state, const struct chain_link *link, struct text *out)
{
    const struct chain_link *before = link->before;
    if (before)
        spell_chain(state, before, out);
    because_quad(state, quad_at(state, link->quad));
    if (is_cell(state, link->quad)) {
        reasoning_mention(state, link->quad);
        text_format(out, "%s %d at %s has ", before && before->before ? ". Then the" : "The",
                    (int)state->puzzle->clues[link->quad],
                    cell_name(state->puzzle, link->quad).text);
    }
    if (!before)
        return;
    text_add(out, !is_cell(state, link->quad) && before->before ? ", and therefore " : "");
    spell_holding(state, link, out);
    if (!is_cell(state, before->quad) && !before->before)
        text_format(out, ", where %s", corner_words(state, before->quad));
}

/* Marks the edges that the chain's last link decides, and returns whether there were any. */
static bool conclude_chain(struct reasoning *state, const struct chain_link *link)
{
    const struct quad *quad = quad_at(state, link->quad);
    if (!quad_agreed(quad, link->fillings))
        return false;
    quad_conclude(state, quad, link->fillings);
    if (!reasoning_explaining(state))
        return true;
    bool in_cell = is_cell(state, link->quad);
    struct text text = {0};
    spell_chain(state, link, &text);
    if (!in_cell && quad->open != ALL_OPEN)
        text_format(&text, ", where %s", corner_words(state, link->quad));
    if (!link->fillings)
        text_add(&text, in_cell ? ". But that does not suit the number"
                                : ". But the line would stop or branch there");
    SAY(state, "{}", as_words(text.bytes));
    text_free(&text);
    int cell = in_cell ? link->quad : link->before->quad;
    GIST(state, "corner of the {} at {}", as_clue(cell), as_cell(cell));
    return true;
}

/* Starts a chain at a cell or corner, and returns false if it has nothing to pass on. One that
 * decides an edge by itself is left to the simpler techniques. */
static inline bool start_chain(const struct reasoning *state, int index, struct chain_link *link)
{
    const struct quad *quad = quad_at(state, index);
    if (!open_pairs(quad) ||
        (is_cell(state, index) ? quad->rule == ANY_FILLING : quad->open == ALL_OPEN))
        return false;
    *link = (struct chain_link){index, quad_fillings(quad), .numbers = is_cell(state, index)};
    return !quad_agreed(quad, link->fillings);
}

/* Finds, breadth first, the shortest chain from this cell or corner that decides an edge. */
void find_corner_chain(struct reasoning *state, int quad, int most_numbers)
{
    struct chain_link links[MOST_LINKS];
    for (int i = 0, count = start_chain(state, quad, links); i < count; i++, state->effort.work++) {
        const struct chain_link *link = &links[i];
        unsigned pairs =
            open_pairs(quad_at(state, link->quad)) & ~(link->before ? 1U << link->pair : 0);
        for (; pairs && count < MOST_LINKS; pairs &= pairs - 1) {
            struct chain_link *next = &links[count];
            if (!extend(state, link, (enum direction)__builtin_ctz(pairs), next) ||
                next->numbers > most_numbers)
                continue;
            if (conclude_chain(state, next))
                return;
            count++;
        }
    }
}

/* Looks for a chain of just two links: a cell and one of its corners, in either order. */
void find_corner_link(struct reasoning *state, int quad)
{
    struct chain_link first, second;
    if (!start_chain(state, quad, &first))
        return;
    for (unsigned pairs = open_pairs(quad_at(state, quad)); pairs; pairs &= pairs - 1)
        if (extend(state, &first, (enum direction)__builtin_ctz(pairs), &second) &&
            conclude_chain(state, &second))
            return;
}

/* Looks for a two-link chain from a corner with one line or, if `lines` is 0, with two crosses. */
void find_from_corner(struct reasoning *state, int corner, int lines)
{
    const int *count = loop_point(state, corner)->count;
    if (count[LINE] == lines && (lines == 1 || count[CROSS] == 2))
        find_corner_link(state, slitherlink_tables(state)->cell_count + corner);
}

/* Returns the ways to fill a cell's four sides that the marks at one of its corners allow. */
static filling_set corner_allows(const struct reasoning *state, const struct quad *cell,
                                 enum direction pair)
{
    const struct quad *corner = quad_at(state, cell->across[pair]);
    if (!(open_pairs(cell) >> pair & 1) || corner->open == ALL_OPEN)
        return ANY_FILLING;
    return pair_allows(mirrored(pair_holds(quad_fillings(corner), direction_opposite(pair))), pair);
}

filling_set cornered_fillings(const struct reasoning *state, int cell)
{
    const struct quad *quad = quad_at(state, cell);
    filling_set fillings = quad_fillings(quad);
    for (enum direction pair = NORTH; pair <= WEST; pair++)
        fillings &= corner_allows(state, quad, pair);
    return fillings;
}

void because_cornered(struct reasoning *state, int cell)
{
    const struct quad *quad = quad_at(state, cell);
    reasoning_mention(state, cell);
    because_quad(state, quad);
    for (enum direction pair = NORTH; pair <= WEST; pair++)
        if (quad_fillings(quad) & ~corner_allows(state, quad, pair))
            because_quad(state, quad_at(state, quad->across[pair]));
}

static void affected_around(const struct reasoning *state, int quad, int first_site,
                            int_list *sites)
{
    const struct quad *around = quad_at(state, quad);
    for (unsigned pairs = open_pairs(around); around->rule != ANY_FILLING && pairs;
         pairs &= pairs - 1)
        LIST_PUSH(*sites, around->across[__builtin_ctz(pairs)] - first_site);
}

/* Lists the corners at the ends of the edge, and those of the numbers beside it. */
static void affected_corners(struct reasoning *state, struct fact fact, int_list *sites)
{
    const struct slitherlink_tables *tables = slitherlink_tables(state);
    const int *quads = tables->edges[fact.slot].quad;
    for (int i = 0; i < 2; i++) {
        affected_around(state, quads[i], tables->cell_count, sites);
        if (open_pairs(&tables->quads[quads[2 + i]]))
            LIST_PUSH(*sites, quads[2 + i] - tables->cell_count);
    }
}

/* Lists the cells beside the edge, and the cells round its two corners. */
static void affected_cells(struct reasoning *state, struct fact fact, int_list *sites)
{
    const int *quads = slitherlink_tables(state)->edges[fact.slot].quad;
    for (int i = 0; i < 2; i++) {
        affected_around(state, quads[2 + i], 0, sites);
        if (open_pairs(quad_at(state, quads[i])))
            LIST_PUSH(*sites, quads[i]);
    }
}

static int count_quads(const struct reasoning *state)
{
    return slitherlink_tables(state)->quad_count;
}

const struct sites corners_near = {count_points, affected_corners};
const struct sites cells_near = {sites_count_cells, affected_cells};
const struct sites every_quad = {count_quads, NULL};
