/* Hitori as exact cover. Each cell is a primary item with two options. Keeping the cell uses a
 * secondary item shared with the equal numbers in its row, and one for its column; shading it uses
 * one for each of its sides. */
#include "puzzle/encoding.h"
#include "base/union_find.h"
#include "kinds/hitori/hitori.h"
#include "kinds/numbers/numbers.h"

/* Returns the engine's number for the choice that shades the cell. Each cell has two choices. */
static dlx_choice shading(int cell)
{
    return 2 * cell + SHADED;
}

/* A propagator keeps the kept cells connected. Shaded cells never share a side, so they can part
 * the kept cells only by a wall: a diagonal chain that closes on itself, where the border counts as
 * one more member. The chains are kept as disjoint sets, and a cell that touches one set twice is
 * kept. */

struct wall_site {
    int corners[DIRECTIONS]; /* The diagonal neighbours, or NOWHERE. */
    bool on_border, shaded;
    int joins_before; /* chains.join_count before the cell was shaded, for undoing. */
    int came_from;    /* The previous cell, while a chain is being traced. */
};

struct walls {
    struct dlx_propagator propagator;
    struct size size;
    int border; /* The extra element of `chains` that represents the board's border. */
    struct wall_site *sites;
    struct union_find chains;
    int_list heard, queue, suspects;
};

/* The shaded cells diagonally next to one cell, plus the border if the cell is on it. */
struct contacts {
    int members[DIRECTIONS], roots[DIRECTIONS];
    int count;
};

static struct contacts contacts_of(const struct walls *walls, int cell)
{
    struct contacts contacts = {0};
    if (walls->sites[cell].on_border)
        contacts.members[contacts.count++] = walls->border;
    for (int i = 0; i < DIRECTIONS; i++) {
        int corner = walls->sites[cell].corners[i];
        if (corner != NOWHERE && walls->sites[corner].shaded)
            contacts.members[contacts.count++] = corner;
    }
    for (int i = 0; i < contacts.count; i++)
        contacts.roots[i] = union_find_root(&walls->chains, contacts.members[i]);
    return contacts;
}

/* Adds to the engine's current reason the chain of shaded cells from `from` to `to` or, failing
 * that, to the border. Returns whether the chain reached `to`. Chains have no cycles, so there is
 * at most one route to either. */
static bool trace(struct walls *walls, struct dlx *dlx, int from, int to)
{
    int end = NOWHERE;
    walls->queue.count = 0;
    LIST_PUSH(walls->queue, from);
    walls->sites[from].came_from = NOWHERE;
    for (int i = 0; i < walls->queue.count && end != to; i++) {
        int cell = walls->queue.items[i];
        const struct wall_site *site = &walls->sites[cell];
        if (cell == to || site->on_border)
            end = cell;
        for (int j = 0; j < DIRECTIONS; j++) {
            int next = site->corners[j];
            if (next != NOWHERE && next != site->came_from && walls->sites[next].shaded) {
                walls->sites[next].came_from = cell;
                LIST_PUSH(walls->queue, next);
            }
        }
    }
    for (int cell = end; cell != NOWHERE; cell = walls->sites[cell].came_from)
        dlx_because(dlx, dlx_taken(shading(cell)));
    return end == to;
}

/* If shading the cell would disconnect the kept cells, forbids that and returns true. */
static bool keep_if_cut(struct walls *walls, struct dlx *dlx, int cell,
                        const struct contacts *contacts)
{
    for (int later = 1; later < contacts->count; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            if (contacts->roots[earlier] != contacts->roots[later])
                continue;
            int one = contacts->members[later], other = contacts->members[earlier];
            dlx_open_reason(dlx);
            if (dlx_wants_reasons(dlx) && !trace(walls, dlx, one, other) && other != walls->border)
                trace(walls, dlx, other, walls->border);
            dlx_conclude(dlx, dlx_dropped(shading(cell)));
            return true;
        }
    }
    return false;
}

static void suspect_corners(struct walls *walls, const struct dlx *dlx, int cell)
{
    for (int i = 0; i < DIRECTIONS; i++) {
        int corner = walls->sites[cell].corners[i];
        if (corner != NOWHERE && !walls->sites[corner].shaded &&
            !dlx_holds(dlx, dlx_dropped(shading(corner))))
            LIST_PUSH(walls->suspects, corner);
    }
}

static void hear(struct dlx_propagator *self, struct dlx *dlx, int cell)
{
    struct walls *walls = (struct walls *)self;
    LIST_PUSH(walls->heard, cell);
    walls->sites[cell].joins_before = walls->chains.join_count;
    /* On a board one cell wide, shading any cell but the two ends cuts the board in two. */
    if (MIN(walls->size.rows, walls->size.columns) == 1 && cell > 0 && cell < walls->border - 1) {
        dlx_open_reason(dlx);
        dlx_conclude(dlx, dlx_dropped(shading(cell)));
        return;
    }
    struct contacts contacts = contacts_of(walls, cell);
    if (keep_if_cut(walls, dlx, cell, &contacts))
        return;
    walls->sites[cell].shaded = true;
    /* A cell that would now close a wall touches two of the chains that this cell joins. So one
     * chain need not be searched: the border's, or else the largest. */
    const struct union_find *chains = &walls->chains;
    int spared = NOWHERE, border = union_find_root(chains, walls->border);
    for (int i = 0; i < contacts.count && spared != border; i++)
        if (spared == NOWHERE || contacts.roots[i] == border ||
            union_find_size(chains, contacts.roots[i]) > union_find_size(chains, spared))
            spared = contacts.roots[i];
    walls->suspects.count = 0;
    suspect_corners(walls, dlx, cell);
    for (int i = 0; i < contacts.count; i++) {
        int member = contacts.roots[i];
        if (member == spared)
            continue;
        do
            suspect_corners(walls, dlx, member);
        while ((member = chains->next[member]) != contacts.roots[i]);
    }
    for (int i = 0; i < contacts.count; i++)
        union_find_join(&walls->chains, cell, contacts.members[i]);
    for (int i = 0; i < walls->suspects.count; i++) {
        contacts = contacts_of(walls, walls->suspects.items[i]);
        keep_if_cut(walls, dlx, walls->suspects.items[i], &contacts);
    }
}

static void rewind_to(struct dlx_propagator *self, int count)
{
    struct walls *walls = (struct walls *)self;
    while (walls->heard.count > count) {
        struct wall_site *site = &walls->sites[walls->heard.items[--walls->heard.count]];
        site->shaded = false;
        union_find_rewind(&walls->chains, site->joins_before);
    }
}

static void free_walls(struct dlx_propagator *self)
{
    struct walls *walls = (struct walls *)self;
    union_find_free(&walls->chains);
    LIST_FREE(walls->heard);
    LIST_FREE(walls->queue);
    LIST_FREE(walls->suspects);
    free(walls->sites);
    free(walls);
}

static void walls_attach(struct dlx *dlx, struct size size)
{
    int cells = grid_cells(size);
    struct walls *walls = NEW(struct walls, 1);
    *walls = (struct walls){.propagator = {hear, rewind_to, free_walls},
                            .size = size,
                            .border = cells,
                            .sites = NEW(struct wall_site, cells),
                            .chains = union_find_new(cells + 1)};
    for (int cell = 0; cell < cells; cell++) {
        struct wall_site *site = &walls->sites[cell];
        int row = grid_row(size, cell), column = grid_column(size, cell);
        for (int i = 0; i < DIRECTIONS; i++) {
            site->corners[i] = grid_cell(size, row + (i & 2) - 1, column + 2 * (i & 1) - 1);
            site->on_border |= site->corners[i] == NOWHERE;
        }
        dlx_watch(dlx, shading(cell), cell);
    }
    dlx_attach(dlx, &walls->propagator);
}

/* Returns, for each cell, the item shared by the equal numbers in its line, or NOWHERE if none. */
static dlx_item *add_twin_items(const struct puzzle *puzzle, struct dlx *dlx, enum direction along)
{
    /* The array first holds each cell's nearest earlier equal, and is overwritten with items. The
     * earlier cell has its item by the time that the later one is reached. */
    int *items = numbers_earlier_twins(puzzle->size, puzzle->clues, along);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        int twin = items[cell];
        if (twin == NOWHERE)
            continue;
        if (items[twin] == NOWHERE)
            items[twin] = dlx_add_secondary(dlx, 1);
        items[cell] = items[twin];
    }
    return items;
}

void hitori_encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    struct dlx *dlx = encoding->dlx;
    struct size size = puzzle->size;
    dlx_item first_cell = dlx_add_primary(dlx, grid_cells(size));
    dlx_item first_side = dlx_add_secondary(dlx, grid_edges(size));
    dlx_item *twins[] = {add_twin_items(puzzle, dlx, EAST), add_twin_items(puzzle, dlx, SOUTH)};
    for (int cell = 0; cell < grid_cells(size); cell++) {
        encoding->slots[cell] = (struct binding){KEPT, dlx_add_option(dlx, first_cell + cell), 2};
        for (int i = 0; i < COUNT_OF(twins); i++)
            if (twins[i][cell] != NOWHERE)
                dlx_use(dlx, twins[i][cell]);
        dlx_add_option(dlx, first_cell + cell);
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int side = grid_edge(size, cell, direction);
            if (side != NOWHERE)
                dlx_use(dlx, first_side + side);
        }
    }
    free(twins[0]);
    free(twins[1]);
    walls_attach(dlx, size);
    encoding->rule_left_out = "the kept cells form one connected region";
}

void hitori_list_bans(const struct puzzle *puzzle, int cell, struct bans *bans)
{
    struct size size = puzzle->size;
    for (int i = 0; i < size.rows + size.columns; i++) {
        int twin = line_mate(size, cell, i);
        if (twin != cell && puzzle->clues[twin] == puzzle->clues[cell])
            LIST_PUSH(bans->list,
                      (struct ban){{{KEPT, cell, false}, {KEPT, twin, false}}, 2, twin});
    }
}
