/* The plain rule check of constraints. It runs each automaton on the marks, with any digit in an
 * empty cell, and knows nothing of what the other rules leave for that cell. */
#include "puzzle/rules.h"

#include <limits.h>

#include "kinds/variants/rules/condition.h"
#include "kinds/variants/rules/constraints.h"
#include "puzzle/names.h"

/* If a broken condition has more than MOST_CELLS_SIFTED cells, all its filled cells are flagged,
 * since finding the few at fault would delay a key press. */
enum { MOST_CELLS_SIFTED = 16, MOST_CELLS_NAMED = 5 };

static bool can_be_filled(const struct condition *condition, const slot_value *marks)
{
    struct diagram diagram =
        diagram_new(condition, (struct unrolling){.marks = marks, .most_work = INT_MAX});
    LIST_FREE(diagram.transitions);
    return diagram.root != NO_NODE;
}

/* Lists the first two cells that hold the same digit, if any do. */
static int_list find_repeat(const struct condition *condition, const slot_value *marks)
{
    const int *cells = condition->cells.items;
    for (int i = 0; i < condition->cells.count; i++)
        for (int j = 0; j < i && marks[cells[i]] != UNSET; j++)
            if (marks[cells[j]] == marks[cells[i]])
                return cells_copy(CELLS(cells[j], cells[i]));
    return (int_list){0};
}

/* Lists filled cells whose digits alone break the condition; none if it can still be satisfied. */
static int_list find_blame(const struct puzzle *puzzle, const struct condition *condition,
                           const slot_value *marks, bool roughly)
{
    const int_list *cells = &condition->cells;
    int_list blamed = {0};
    for (int i = 0; i < cells->count; i++)
        if (marks[cells->items[i]] != UNSET && !list_has(&blamed, cells->items[i]))
            LIST_PUSH(blamed, cells->items[i]);
    if (blamed.count == 0 || can_be_filled(condition, marks))
        blamed.count = 0;
    if (roughly || blamed.count < 2 || cells->count > MOST_CELLS_SIFTED)
        return blamed;
    slot_value *fewer = marks_copy(puzzle, marks);
    int kept = 0;
    for (int i = 0; i < blamed.count; i++) {
        int cell = blamed.items[i];
        fewer[cell] = UNSET;
        if (can_be_filled(condition, fewer) || (kept == 0 && i == blamed.count - 1)) {
            fewer[cell] = marks[cell];
            blamed.items[kept++] = cell;
        }
    }
    blamed.count = kept;
    free(fewer);
    return blamed;
}

static void report(struct faults *faults, const struct puzzle *puzzle,
                   const struct condition *condition, const int_list *blamed)
{
    faults->at_id[condition->id] = true;
    for (int i = 0; i < blamed->count; i++)
        faults->at_id[blamed->items[i]] = true;
    struct text text = {0};
    bool named = blamed->count <= MOST_CELLS_NAMED;
    if (named)
        clue_ids_spell(puzzle, blamed->items, blamed->count, &text);
    text_format(&text, "%s break%s %s. ", named ? "" : "These digits",
                blamed->count == 1 ? "s" : "",
                constraint_title(puzzle, condition->constraint).text);
    constraint_spell_rule(puzzle, condition->constraint, &text);
    faults_add(faults, "A clue is broken", LIST_LAST(*blamed), "%s", text.bytes);
    text_free(&text);
}

void variant_check(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults)
{
    houses_check(puzzle, marks, faults);
    condition_list conditions = conditions_of(puzzle);
    for (int i = 0; i < conditions.count; i++) {
        const struct condition *condition = &conditions.items[i];
        if (faults->at_id[condition->id] && condition->constraint->type->form != FORM_GLOBAL)
            continue;
        int_list blamed = condition->step ? find_blame(puzzle, condition, marks, faults->roughly)
                                          : find_repeat(condition, marks);
        if (blamed.count > 0)
            report(faults, puzzle, condition, &blamed);
        LIST_FREE(blamed);
    }
    conditions_free(&conditions);
}
