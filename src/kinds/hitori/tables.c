#include "kinds/hitori/tables.h"

#include "kinds/numbers/numbers.h"
#include "puzzle/names.h"

void hitori_close(struct reasoning *state)
{
    struct hitori_tables *tables = hitori_tables(state);
    free(tables->cells);
    union_find_free(&tables->chains);
    LIST_FREE(tables->queue);
    LIST_FREE(tables->supposed);
    LIST_FREE(tables->needed);
    LIST_FREE(tables->kept);
    free(tables);
}

void hitori_open(struct reasoning *state)
{
    struct size size = state->puzzle->size;
    struct hitori_tables *tables = hitori_tables(state);
    if (!tables) {
        tables = state->tables = NEW(struct hitori_tables, 1);
        tables->border = grid_cells(size);
        tables->cells = NEW(struct hitori_cell, grid_cells(size));
        tables->chains = union_find_new(grid_cells(size) + 1);
        for (int index = 0; index < grid_cells(size); index++) {
            struct hitori_cell *cell = &tables->cells[index];
            for (enum direction way = NORTH; way <= WEST; way++) {
                cell->beside[way] = grid_step(size, index, way);
                cell->diagonal[way] = grid_step(size, cell->beside[way], direction_clockwise(way));
                cell->on_border |= cell->beside[way] == NOWHERE;
            }
        }
    }
    union_find_rewind(&tables->chains, 0);
    for (int cell = 0; cell < state->slot_count; cell++)
        tables->cells[cell].dark = tables->cells[cell].closes_wall = false;
    /* Link the equal numbers of each line into a circular list, in order of position. */
    for (enum axis axis = ALONG_ROW; axis < AXES; axis++) {
        int *earlier =
            numbers_earlier_twins(size, state->puzzle->clues, axis == ALONG_ROW ? EAST : SOUTH);
        for (int cell = 0; cell < state->slot_count; cell++) {
            int *link = &tables->cells[earlier[cell] == NOWHERE ? cell : earlier[cell]].twin[axis];
            tables->cells[cell].twin[axis] = *link;
            *link = cell;
        }
        free(earlier);
    }
    for (int cell = 0; cell < state->slot_count; cell++)
        if (state->marks[cell] == SHADED)
            wall_darken(state, cell);
}

void hitori_learn(struct reasoning *state, struct fact fact)
{
    if (fact.value == SHADED)
        wall_darken(state, fact.slot);
}

void hitori_forget(struct reasoning *state, struct fact fact)
{
    if (fact.value == SHADED)
        wall_lighten(state, fact.slot);
}

static bool is_dark(const struct hitori_tables *tables, int cell)
{
    return cell != NOWHERE && tables->cells[cell].dark;
}

/* Lists what the cell would join if shaded: its shaded diagonal neighbours, and the border. Returns
 * how many there are. */
static int list_contacts(const struct hitori_tables *tables, int cell, int contacts[DIRECTIONS + 1])
{
    int count = 0;
    for (enum direction direction = NORTH; direction <= WEST; direction++)
        if (is_dark(tables, tables->cells[cell].diagonal[direction]))
            contacts[count++] = tables->cells[cell].diagonal[direction];
    if (tables->cells[cell].on_border)
        contacts[count++] = tables->border;
    return count;
}

bool wall_would_close(const struct reasoning *state, int cell)
{
    const struct hitori_tables *tables = hitori_tables(state);
    int roots[DIRECTIONS + 1], count = list_contacts(tables, cell, roots);
    for (int i = 0; count > 1 && i < count; i++) {
        roots[i] = union_find_root(&tables->chains, roots[i]);
        for (int j = 0; j < i; j++)
            if (roots[i] == roots[j])
                return true;
    }
    return false;
}

bool wall_darken(struct reasoning *state, int cell)
{
    struct hitori_tables *tables = hitori_tables(state);
    struct hitori_cell *darkened = &tables->cells[cell];
    int contacts[DIRECTIONS + 1], count = list_contacts(tables, cell, contacts);
    darkened->dark = true;
    darkened->joins_before = tables->chains.join_count;
    for (int i = 0; i < count; i++)
        darkened->closes_wall |= !union_find_join(&tables->chains, cell, contacts[i]);
    return darkened->closes_wall;
}

void wall_lighten(struct reasoning *state, int cell)
{
    struct hitori_cell *lightened = hitori_cell(state, cell);
    lightened->dark = lightened->closes_wall = false;
    union_find_rewind(&hitori_tables(state)->chains, lightened->joins_before);
}

static void start_walk(struct hitori_tables *tables, int cell)
{
    tables->cells[cell].visit = ++tables->visit;
    tables->cells[cell].branch = cell;
    tables->queue.count = 0;
    LIST_PUSH(tables->queue, cell);
}

void wall_list_fringe(struct reasoning *state, int cell, int_list *fringe)
{
    struct hitori_tables *tables = hitori_tables(state);
    start_walk(tables, cell);
    for (int i = 0; i < tables->queue.count; i++) {
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int next = tables->cells[tables->queue.items[i]].diagonal[direction];
            if (next == NOWHERE || tables->cells[next].visit == tables->visit)
                continue;
            tables->cells[next].visit = tables->visit;
            if (tables->cells[next].dark)
                LIST_PUSH(tables->queue, next);
            else if (state->marks[next] == UNSET)
                LIST_PUSH(*fringe, next);
        }
    }
    state->effort.work += tables->queue.count;
}

/* Searches the shaded cells outwards from each diagonal neighbour of `start`, until two branches of
 * the search meet or both reach the border. Returns the last cell of each of the two. */
static struct ends find_wall_tips(struct hitori_tables *tables, int start)
{
    int at_border = NOWHERE;
    start_walk(tables, start);
    for (int i = 0; i < tables->queue.count; i++) {
        int index = tables->queue.items[i];
        const struct hitori_cell *cell = &tables->cells[index];
        if (cell->on_border && at_border == NOWHERE)
            at_border = index;
        else if (cell->on_border && tables->cells[at_border].branch != cell->branch)
            return (struct ends){at_border, index};
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int next = cell->diagonal[direction];
            if (!is_dark(tables, next) || next == start)
                continue;
            if (tables->cells[next].visit != tables->visit) {
                tables->cells[next].visit = tables->visit;
                tables->cells[next].parent = index;
                tables->cells[next].branch = index == start ? next : cell->branch;
                LIST_PUSH(tables->queue, next);
            } else if (tables->cells[next].branch != cell->branch) {
                return (struct ends){index, next};
            }
        }
    }
    return (struct ends){start, start};
}

int_list *wall_explain(struct reasoning *state, int cell)
{
    struct hitori_tables *tables = hitori_tables(state);
    struct ends tips = find_wall_tips(tables, cell);
    int_list *wall = &state->scratch;
    wall->count = 0;
    for (int link = tips.first; link != cell; link = tables->cells[link].parent)
        LIST_PUSH(*wall, link);
    for (int link = tips.second; link != cell; link = tables->cells[link].parent)
        LIST_PUSH(*wall, link);
    for (int i = 0; i < wall->count; i++)
        if (state->marks[wall->items[i]] == SHADED)
            reasoning_because(state, wall->items[i]);
    return wall;
}

/* Lists in the queue the cells on the same side as `start` of the wall that `cell` closes. Returns
 * false if there are more than `most`. */
static bool list_side(struct reasoning *state, int cell, int start, int most)
{
    struct hitori_tables *tables = hitori_tables(state);
    start_walk(tables, start);
    tables->cells[cell].visit = tables->visit;
    for (int i = 0; i < state->scratch.count; i++)
        tables->cells[state->scratch.items[i]].visit = tables->visit;
    for (int i = 0; i < tables->queue.count && tables->queue.count <= most; i++) {
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int next = tables->cells[tables->queue.items[i]].beside[direction];
            if (next != NOWHERE && tables->cells[next].visit != tables->visit) {
                tables->cells[next].visit = tables->visit;
                LIST_PUSH(tables->queue, next);
            }
        }
    }
    return tables->queue.count <= most;
}

struct word wall_show_cut_off(struct reasoning *state, int cell)
{
    /* The limit on a side's size doubles until one side fits, so the larger side, which is most of
     * the board, is never walked. */
    int_list *side = &hitori_tables(state)->queue;
    int smallest = NOWHERE, unshaded = 0;
    for (int most = 2; smallest == NOWHERE; most *= 2) {
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int start = hitori_cell(state, cell)->beside[direction];
            if (start != NOWHERE && list_side(state, cell, start, most)) {
                smallest = start;
                most = side->count;
            }
        }
    }
    list_side(state, cell, smallest, state->slot_count);
    for (int i = 0; i < side->count; i++) {
        if (i > 0 && state->marks[side->items[i]] == SHADED)
            continue;
        reasoning_show_region(state, side->items[i]);
        side->items[unshaded++] = side->items[i];
    }
    struct word first = cell_name(state->puzzle, side->items[0]);
    if (unshaded == 2)
        return word_format("%s and %s", first.text, cell_name(state->puzzle, side->items[1]).text);
    return unshaded == 1 ? first : word_format("%s and %d more", first.text, unshaded - 1);
}
