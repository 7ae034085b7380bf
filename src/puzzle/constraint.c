#include "puzzle/constraint.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

#include "puzzle/definition.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"

struct constraint constraint_copy(const struct constraint *constraint)
{
    return (struct constraint){constraint->type, int_list_copy(&constraint->numbers),
                               int_list_copy(&constraint->cells), string_copy(constraint->line)};
}

void constraint_free(struct constraint *constraint)
{
    LIST_FREE(constraint->numbers);
    LIST_FREE(constraint->cells);
    free(constraint->line);
}

bool constraint_equal(const struct constraint *one, const struct constraint *other)
{
    return one->type == other->type && list_equal(&one->numbers, &other->numbers) &&
           list_equal(&one->cells, &other->cells);
}

int constraint_number(const struct puzzle *puzzle, const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    if (constraint->numbers.count > 0)
        return constraint->numbers.items[0];
    if (type->numbers != MAY_TAKE_NUMBER)
        return NO_NUMBER;
    return type->usual_number == HALF_THE_SIDE ? (puzzle->size.rows + 1) / 2 : type->usual_number;
}

void constraint_spell_rule(const struct puzzle *puzzle, const struct constraint *constraint,
                           struct text *out)
{
    const char *rule = constraint->type->rule;
    const int_list *numbers = &constraint->numbers;
    for (const char *gap; (gap = strstr(rule, "{}")); rule = gap + 2) {
        text_add_bytes(out, rule, (size_t)(gap - rule));
        if (numbers->count == 0)
            text_format(out, "%d", MAX(constraint_number(puzzle, constraint), 0));
        for (int i = 0; i < numbers->count; i++) {
            text_add_separator(out, i, numbers->count, "and");
            text_format(out, "%d", numbers->items[i]);
        }
    }
    text_add(out, rule);
}

const char *puzzle_basic_rule(const struct puzzle *puzzle)
{
    if (puzzle->regions)
        return "Each row, column and region holds every digit once.";
    return puzzle_has_regions(puzzle) ? "Each row, column and box holds every digit once."
                                      : "Each row and column holds every digit once.";
}

const char *constraint_type_word(const struct constraint_type *type)
{
    return type->definition ? type->definition->name : type->name;
}

const struct constraint_type *constraint_type_named(const struct kind *kind, const char *name)
{
    for (const struct constraint_type *type = kind->constraint_types; type && type->name; type++)
        if (strcasecmp(name, type->name) == 0)
            return type;
    const struct definition *rule;
    for (int i = 0; kind->definer && (rule = kind->definer->ready_made(i)); i++)
        if (strcasecmp(name, rule->name) == 0)
            return rule->type;
    return NULL;
}

static bool check_numbers(const struct puzzle *puzzle, const struct constraint *constraint,
                          struct error *error)
{
    static const struct {
        int least, most;
        const char *words;
    } counts[] = {[TAKES_NO_NUMBER] = {0, 0, "no number"},
                  [MAY_TAKE_NUMBER] = {0, 1, "one number at most"},
                  [TAKES_NUMBER] = {1, 1, "one number before its cells"}};
    enum constraint_numbers takes = constraint->type->numbers;
    int count = constraint->numbers.count;
    const char *name = constraint->type->name;
    if (takes != TAKES_DIGITS)
        return (count >= counts[takes].least && count <= counts[takes].most) ||
               fail(error, "%s takes %s, but has %d", name, counts[takes].words, count);
    int side = puzzle->size.rows, most = constraint->type->form == FORM_BLOCK ? 4 : side;
    if (count < 1 || count > most)
        return fail(error, "%s takes 1 to %d digits before its cells, not %d", name, most, count);
    for (const int *digit = constraint->numbers.items; count-- > 0; digit++)
        if (*digit < 1 || *digit > side)
            return fail(error, "%s has %d, but the digits here are 1 to %d", name, *digit, side);
    return true;
}

static bool check_cell_count(const struct constraint *constraint, struct error *error)
{
    static const struct {
        int least, most;
    } counts[] = {[FORM_GLOBAL] = {0, 0},
                  [FORM_CELL] = {1, CONSTRAINT_CELL_LIMIT},
                  [FORM_EDGE] = {2, 2},
                  [FORM_BLOCK] = {4, 4},
                  [FORM_LINE] = {2, CONSTRAINT_CELL_LIMIT},
                  [FORM_AREA] = {1, CONSTRAINT_CELL_LIMIT},
                  [FORM_OUTSIDE] = {1, CONSTRAINT_CELL_LIMIT}};
    const char *name = constraint_type_word(constraint->type);
    int least = counts[constraint->type->form].least, most = counts[constraint->type->form].most;
    int count = constraint->cells.count;
    if (count > CONSTRAINT_CELL_LIMIT)
        return fail(error, "%s has more cells than the limit of %d", name, CONSTRAINT_CELL_LIMIT);
    if (count < least || count > most)
        return fail(error, "%s takes %s%d cell%s, but has %d", name,
                    least < most ? "at least " : "", least, plural(least), count);
    return true;
}

static bool check_line(const struct puzzle *puzzle, const struct constraint *constraint,
                       struct error *error)
{
    const char *name = constraint->type->name;
    const int *cells = constraint->cells.items;
    int head = constraint->type->has_head ? constraint_number(puzzle, constraint) : 1;
    if (head < 1 || head >= constraint->cells.count)
        return fail(error,
                    "%s has %d cells, so its number, which counts those of its circle, is "
                    "1 to %d",
                    name, constraint->cells.count, constraint->cells.count - 1);
    for (int i = 1; i < constraint->cells.count; i++) {
        bool joined = false;
        for (int from = i == head ? 0 : i - 1; from < i; from++)
            joined |= grid_touch(puzzle->size, cells[from], cells[i]);
        if (!joined)
            return fail(error, "%s jumps from %s to %s: each step of a line is a king's move", name,
                        cell_name(puzzle, cells[i - 1]).text, cell_name(puzzle, cells[i]).text);
    }
    return true;
}

/* The steps to a cell's eight neighbours: the four orthogonal ones, then the four diagonal. */
static const struct offset steps[] = {{0, 1}, {1, 0},  {0, -1},  {-1, 0},
                                      {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

int_list cells_from(struct size size, int first, struct offset step)
{
    int_list cells = {0};
    for (int cell = first; cell != NOWHERE; cell = grid_move(size, cell, step))
        LIST_PUSH(cells, cell);
    return cells;
}

bool is_sight_line(struct size size, const int_list *cells, bool slants)
{
    for (int way = 0; way < DIRECTIONS; way++) {
        struct offset step = steps[slants ? DIRECTIONS + way : way];
        int count = 0, cell = cells->items[0];
        if (grid_move(size, cell, (struct offset){-step.down, -step.right}) != NOWHERE)
            continue;
        for (; count < cells->count && cells->items[count] == cell; count++)
            cell = grid_move(size, cell, step);
        if (count == cells->count && cell == NOWHERE)
            return true;
    }
    return false;
}

/* Checks that the cells lie as the constraint's form asks. */
static bool check_shape(const struct puzzle *puzzle, const struct constraint *constraint,
                        struct error *error)
{
    const struct constraint_type *type = constraint->type;
    const int *cells = constraint->cells.items;
    int count = constraint->cells.count;
    if (type->form == FORM_LINE)
        return check_line(puzzle, constraint, error);
    if (type->form == FORM_EDGE && !grid_share_side(puzzle->size, cells[0], cells[1]))
        return fail(error, "%s lies between two neighbours, but %s and %s share no side",
                    type->name, cell_name(puzzle, cells[0]).text, cell_name(puzzle, cells[1]).text);
    if (type->form == FORM_OUTSIDE &&
        !is_sight_line(puzzle->size, &constraint->cells, type->slants))
        return fail(error, "%s takes a whole %s, listed from the clue inward", type->name,
                    type->slants ? "diagonal" : "row or column");
    if (type->in_halves)
        return count % 2 == 0 ||
               fail(error, "%s takes two lists of the same length, but has %d cell%s", type->name,
                    count, plural(count));
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            if (type->form == FORM_BLOCK && !grid_touch(puzzle->size, cells[i], cells[j]))
                return fail(error, "%s takes the four cells of a 2x2 block", type->name);
            if (type->form == FORM_AREA && cells[i] == cells[j])
                return fail(error, "%s lists %s twice", type->name,
                            cell_name(puzzle, cells[i]).text);
        }
    }
    return true;
}

bool puzzle_admit_constraint(struct puzzle *puzzle, struct constraint constraint,
                             struct error *error)
{
    if (constraint.type->definition)
        constraint.type = puzzle->kind->definer->type_for(puzzle, &constraint);
    const struct constraint_type *type = constraint.type;
    int added = type->form == FORM_CELL ? constraint.cells.count : 1;
    bool good = (!type->needs_boxes || puzzle_has_regions(puzzle) ||
                 fail(error, "%s needs boxes or regions, and this board has none",
                      constraint_type_word(type))) &&
                (type->definition || check_numbers(puzzle, &constraint, error)) &&
                check_cell_count(&constraint, error) &&
                (type->definition || check_shape(puzzle, &constraint, error));
    if (good && puzzle->constraints.count + added > CONSTRAINT_LIMIT)
        good =
            fail(error, "the puzzle has more constraints than the limit of %d", CONSTRAINT_LIMIT);
    if (good && constraint.type->form != FORM_CELL) {
        puzzle_add_constraint(puzzle, constraint);
        return true;
    }
    for (int i = 0; good && i < constraint.cells.count; i++) {
        struct constraint single = {
            type, constraint.numbers, {&constraint.cells.items[i], 1, 1}, NULL};
        puzzle_add_constraint(puzzle, constraint_copy(&single));
    }
    constraint_free(&constraint);
    return good;
}

/* Copies the board with no givens and this one constraint; or NULL if the constraint is refused. */
static struct puzzle *alone_on_board(const struct puzzle *puzzle,
                                     const struct constraint *constraint)
{
    struct puzzle board = *puzzle;
    board.constraints.count = 0;
    struct puzzle *alone = puzzle_without_givens(&board);
    bool admitted = puzzle_admit_constraint(alone, constraint_copy(constraint), &(struct error){0});
    return puzzle_kept_if(alone, admitted);
}

static void offer(const struct puzzle *puzzle, struct constraint constraint, constraint_list *list)
{
    int any_number = 1;
    struct constraint numbered = constraint;
    if (constraint.type->numbers != TAKES_NO_NUMBER)
        numbered.numbers = (int_list){&any_number, 1, 1};
    struct puzzle *alone = alone_on_board(puzzle, &numbered);
    /* A setter's own rule accepts any cells, but is offered only where it can be drawn. */
    if (alone &&
        (constraint.type->form == FORM_AREA || alone->constraints.items[0].type == constraint.type))
        LIST_PUSH(*list, constraint_copy(&constraint));
    puzzle_free(alone);
}

void constraints_offer(const struct puzzle *puzzle, const struct constraint_type *type,
                       const int_list *cells, constraint_list *list)
{
    if (type->form == FORM_GLOBAL && cells->count == 1)
        offer(puzzle, (struct constraint){.type = type}, list);
    else if (type->form != FORM_GLOBAL && type->form != FORM_OUTSIDE)
        offer(puzzle, (struct constraint){.type = type, .cells = *cells}, list);
    for (int i = 0; type->form == FORM_OUTSIDE && i < COUNT_OF(steps); i++) {
        int_list line = cells_from(puzzle->size, cells->items[0], steps[i]);
        int_list start = {line.items, MIN(line.count, cells->count), 0};
        if (line.count > 1 && list_equal(&start, cells))
            offer(puzzle, (struct constraint){.type = type, .cells = line}, list);
        LIST_FREE(line);
    }
}

void constraint_list_free(constraint_list *list)
{
    for (int i = 0; i < list->count; i++)
        constraint_free(&list->items[i]);
    LIST_FREE(*list);
}

bool constraint_lacks_number(const struct constraint *constraint)
{
    const struct constraint_type *type = constraint->type;
    return constraint->numbers.count == 0 && type->numbers != TAKES_NO_NUMBER &&
           (type->numbers != MAY_TAKE_NUMBER || type->usual_number == NO_NUMBER);
}

bool constraint_reads_forward(const struct puzzle *puzzle, const struct constraint *constraint)
{
    const int *cells = constraint->cells.items;
    int head = constraint->type->has_head ? constraint_number(puzzle, constraint) : 1;
    bool across = true, down = true;
    for (int i = 1; i < head; i++) {
        across &= cells[i] == grid_step(puzzle->size, cells[i - 1], EAST);
        down &= cells[i] == grid_step(puzzle->size, cells[i - 1], SOUTH);
    }
    return across || down;
}

void constraint_forget_line(struct constraint *constraint)
{
    free(constraint->line);
    constraint->line = NULL;
}

bool constraint_holds(const struct puzzle *puzzle, const struct constraint *constraint,
                      const slot_value *marks)
{
    if (constraint->type->definition)
        return puzzle->kind->definer->holds(puzzle, constraint, marks);
    struct puzzle *alone = alone_on_board(puzzle, constraint);
    if (!alone)
        return false;
    struct faults faults = rules_check_roughly(alone, marks);
    bool unbroken = !faults.at_id[puzzle_cells(alone)];
    faults_free(&faults);
    puzzle_free(alone);
    return unbroken;
}

/* For a single number, this tries the sum of the digits, their product, and then every number down
 * from a limit: the largest digit for an area, or else the total of a row. It goes downward
 * because, where several numbers hold, as on a whisper, the largest says most. */
void constraint_fit_numbers(const struct puzzle *puzzle, struct constraint *constraint,
                            const slot_value *marks)
{
    const struct constraint_type *type = constraint->type;
    const int_list *cells = &constraint->cells;
    int side = puzzle->size.rows;
    constraint->numbers.count = 0;
    constraint_forget_line(constraint);
    if (type->numbers == TAKES_DIGITS) {
        for (int digit = 1; digit <= side; digit++)
            for (int i = 0; i < cells->count; i++)
                if (marks[cells->items[i]] == digit)
                    LIST_PUSH(constraint->numbers, digit);
        return;
    }
    int64_t sum = 0, product = 1;
    for (int i = 0; i < cells->count; i++) {
        sum += marks[cells->items[i]];
        product = MIN(product * marks[cells->items[i]], INT_MAX);
    }
    int most = type->form == FORM_AREA && !type->definition ? side : digits_total(side);
    for (int i = -2; i <= most && constraint->numbers.count == 0; i++) {
        LIST_PUSH(constraint->numbers, i == -2 ? (int)sum : i == -1 ? (int)product : most - i);
        if (!constraint_holds(puzzle, constraint, marks))
            constraint->numbers.count = 0;
    }
}

bool cells_are_joined(struct size size, const int_list *cells)
{
    int_list reached = {0};
    LIST_PUSH(reached, cells->items[0]);
    for (int i = 0; i < reached.count; i++) {
        for (enum direction direction = NORTH; direction <= WEST; direction++) {
            int next = grid_step(size, reached.items[i], direction);
            if (list_has(cells, next) && !list_has(&reached, next))
                LIST_PUSH(reached, next);
        }
    }
    bool joined = reached.count == cells->count;
    LIST_FREE(reached);
    return joined;
}
