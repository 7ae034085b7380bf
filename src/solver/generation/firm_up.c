/* Every clue that a solution allows may still be too few for the techniques. Drawing the whole
 * board again would never end on a large one, so only the places where they stall are drawn again.
 */
#include "solver/generation/workshop.h"

enum { PATIENCE = 200 }; /* Reworkings in a row that gain nothing. */

static void list_undecided_cells(const struct workshop *shop, int_list *cells)
{
    const slot_value *marks = reasoner_marks(shop->reasoner);
    cells->count = 0;
    for (int slot = 0; slot < shop->slots; slot++) {
        if (marks[slot] != UNSET)
            continue;
        struct ends ends = puzzle_slot_cells(shop->sketch.puzzle, slot);
        LIST_PUSH(*cells, ends.first);
        LIST_PUSH(*cells, ends.second);
    }
}

static void rework_some(struct workshop *shop, const int_list *undecided, int count)
{
    int_list cells = {0};
    while (cells.count < count)
        LIST_PUSH(cells, undecided->items[random_below(&shop->sketch.random, undecided->count)]);
    shop->recipe->rework(&shop->sketch, &cells);
    LIST_FREE(cells);
}

/* A change is kept unless it leaves more undecided. A climb costs the same however little has
 * changed, so while changes are paying off, more are made at once. */
bool stage_firm_up(struct workshop *shop, enum grade ceiling)
{
    int_list undecided = {0};
    int least = shop->slots + 1, batch = 1;
    for (int idle = 0; least > 0 && idle < PATIENCE && !workshop_is_stopped(shop); idle++) {
        if (undecided.count > 0)
            rework_some(shop, &undecided, batch);
        struct climb climb = workshop_climb(shop, ceiling);
        bool gained = climb.undecided < least;
        if (climb.undecided <= least) {
            least = climb.undecided;
            list_undecided_cells(shop, &undecided);
            workshop_keep(shop, climb);
        } else {
            workshop_restore(shop, &shop->kept);
        }
        idle = gained ? 0 : idle;
        batch = MAX(1, MIN(gained ? batch * 2 : batch * 2 / 3, least / 4));
        budget_report(shop->sketch.budget, shop->slots - least, 2 * (int64_t)shop->slots);
    }
    LIST_FREE(undecided);
    return least == 0;
}
