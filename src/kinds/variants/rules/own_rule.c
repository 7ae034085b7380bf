#include "kinds/variants/rules/own_rule.h"

#include <ctype.h>
#include <pthread.h>
#include <search.h>
#include <string.h>

#include "base/embedded.h"

enum { NAME_LIMIT = 32, TEXT_LIMIT = 2000, MOST_READY_MADE = 32 };
enum { PUZZLE_WORK_LIMIT = 12000000, WORK_OF_A_USE = 60 };

static const char *const pictures[] = {"line", "cage",  "circle", "square",
                                       "dot",  "shade", "outside"};
static const char *const hues[] = {"black", "grey", "red",  "orange", "yellow",
                                   "green", "teal", "blue", "purple", "pink"};
static const char *const spreads[] = {"domino", "2x2", "row", "column", "box", "cell"};

/* The lock guards `held_rules`, and the holders, shapes and compilations of every rule. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *held_rules; /* The root of a tree for tsearch. */

/* The conditions of a custom rule. Its test is compiled once per shape of clue, and cached. */

/* An iterator over the groups of cells that a test applies to: one listed, or "every row" etc. */
struct groups {
    const struct puzzle *puzzle;
    const struct constraint *constraint;
    int index;
    int_list cells;
};

/* Steps to the next group. After the last it frees the cells, and returns false. */
static bool next_group(struct groups *groups)
{
    static const struct {
        int count;
        struct offset steps[5];
    } shapes[] = {[EVERY_DOMINO] = {2, {{0, 0}, {0, 1}}},
                  [EVERY_2X2] = {4, {{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
                  [EVERY_CELL] = {5, {{0, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, 0}}},
                  [SPREADS] = {2, {{0, 0}, {1, 0}}}}; /* A vertical domino. */
    const struct puzzle *puzzle = groups->puzzle;
    const struct constraint_type *type = groups->constraint->type;
    int index = groups->index++, total = puzzle_cells(puzzle);
    LIST_FREE(groups->cells);
    if (!type->every && index == 0)
        groups->cells = int_list_copy(&groups->constraint->cells);
    if (!type->every)
        return index == 0 && (groups->cells.count > 0 || next_group(groups));
    enum spread spread = (enum spread)(type - type->definition->everywhere);
    bool of_houses = shapes[spread].count == 0;
    if (index == (of_houses ? puzzle->size.rows : spread == EVERY_DOMINO ? 2 * total : total))
        return false;
    enum spread shape = index < total ? spread : SPREADS;
    for (int cell = 0; of_houses && cell < total; cell++)
        if (house_of(puzzle, (enum house_shape)(HOUSE_ROW + spread - EVERY_ROW), cell) == index)
            LIST_PUSH(groups->cells, cell);
    for (int i = 0; i < shapes[shape].count; i++) {
        int cell = grid_move(puzzle->size, index % total, shapes[shape].steps[i]);
        if (cell != NOWHERE)
            LIST_PUSH(groups->cells, cell);
    }
    return spread == EVERY_CELL || groups->cells.count >= shapes[shape].count || next_group(groups);
}

static struct setting setting_of(const struct groups *group, const int *places)
{
    const struct constraint *use = group->constraint;
    return (struct setting){&own_rule_of(use)->test, &use->numbers, &group->cells, places};
}

/* Returns the cached compilation for these cells, making it if need be. The lock is released while
 * compiling, so the UI never waits. If two threads race, the first result is kept. */
static const struct compiled_test *compiled_for(const struct groups *group)
{
    struct own_rule *rule = own_rule_of(group->constraint)->bare;
    const int_list *cells = &group->cells, *numbers = &group->constraint->numbers;
    int side = group->puzzle->size.rows, *places = NEW(int, cells->count);
    uint64_t shape = hash_number(hash_number(0, side), cells->count);
    for (int i = 0; i < cells->count; i++) {
        /* A cell that is listed twice gets the index of its first occurrence. */
        while (cells->items[places[i]] != cells->items[i])
            places[i]++;
        shape =
            hash_number(shape, rule->definition.type->by_position ? cells->items[i] : places[i]);
    }
    for (int i = 0; i < numbers->count; i++)
        shape = hash_number(shape, numbers->items[i]);
    pthread_mutex_lock(&lock);
    int index = hash_set_add(&rule->shapes, shape);
    if (index == rule->compilations.count)
        LIST_PUSH(rule->compilations, NEW(struct compiled_test, 1));
    struct compiled_test *kept = rule->compilations.items[index];
    if (kept->work == 0) {
        pthread_mutex_unlock(&lock);
        struct compiled_test compiled = test_compile(side, setting_of(group, places));
        pthread_mutex_lock(&lock);
        if (kept->work == 0)
            *kept = compiled;
        else
            compiled_test_free(&compiled);
    }
    pthread_mutex_unlock(&lock);
    free(places);
    return kept;
}

static int follow(const struct condition *condition, int state, int digit)
{
    const int *rows = condition->table->states.items;
    return state == NO_STATE ? NO_STATE : rows[state * (1 + condition->side) + digit];
}

static bool step_by_table(const struct condition *condition, struct automaton_state *state,
                          struct turn turn)
{
    state->amount =
        follow(condition, turn.index == 0 ? condition->table->start : state->amount, turn.digit);
    return state->amount != NO_STATE;
}

static bool is_in_table(const struct condition *condition, int first, int second)
{
    return follow(condition, follow(condition, condition->table->start, first), second) != NO_STATE;
}

static void require_part(struct meaning *meaning, const struct test_part *part,
                         const int_list *group)
{
    int_list list = int_list_copy(&part->places);
    for (int i = 0; i < list.count; i++)
        list.items[i] = group->items[list.items[i]];
    struct cells cells = cells_of(&list);
    if (part->type == PART_DIFFERENT) {
        require_different(meaning, cells);
    } else if (part->type == PART_SUM) {
        require_sum(meaning, cells_part(cells, 0, part->added),
                    cells_part(cells, part->added, cells.count - part->added), part->total);
    } else {
        struct condition *condition = require_steps(meaning, cells, step_by_table);
        condition->table = part;
        condition->related = cells.count == 2 ? is_in_table : NULL;
        condition->any_order = part->any_order;
    }
    LIST_FREE(list);
}

static void require_own_rule(struct meaning *meaning)
{
    for (struct groups each = {meaning->puzzle, .constraint = meaning->constraint};
         next_group(&each);) {
        const struct compiled_test *compiled = compiled_for(&each);
        for (int i = 0; i < compiled->parts.count; i++)
            require_part(meaning, &compiled->parts.items[i], &each.cells);
    }
}

static const struct requirement own_requirement = {.require = require_own_rule};

/* Each distinct compilation counts once towards the work limit, even if it was already cached. */
bool own_rules_settle(const struct puzzle *puzzle, clue_id *id, struct error *error)
{
    struct row_set seen = {0};
    const char *failure = NULL;
    int work = 0;
    for (clue_id own = puzzle_cells(puzzle); !failure && own < puzzle_clue_ids(puzzle); own++) {
        struct groups each = {puzzle, .constraint = puzzle_constraint(puzzle, own)};
        while (each.constraint && own_rule_of(each.constraint) && !failure && next_group(&each)) {
            const struct compiled_test *compiled = compiled_for(&each);
            int known = seen.count;
            work += WORK_OF_A_USE + each.cells.count * each.cells.count / 16 +
                    (hash_set_add(&seen, (uintptr_t)compiled) == known ? compiled->work : 0);
            failure = compiled->failure;
            if (!failure && work > PUZZLE_WORK_LIMIT)
                failure = "brings the puzzle's own rules past the limit on their states";
        }
        LIST_FREE(each.cells);
        if (failure) {
            *id = own;
            fail(error, "the rule \"%s\" %s", each.constraint->type->definition->name, failure);
        }
    }
    row_set_free(&seen);
    return !failure;
}

/* Returns the `and` of the test over all of a constraint's groups of cells. A cell's variable is
 * numbered places[cell] or, if `places` is NULL, by the cell itself. */
static int formula_of_constraint(struct algebra *algebra, const struct puzzle *puzzle,
                                 const struct constraint *constraint, const int *places)
{
    int_list parts = {0};
    LIST_PUSH(parts, ALWAYS);
    for (struct groups each = {puzzle, .constraint = constraint}; next_group(&each);) {
        int *moved = CLONE(each.cells.items, each.cells.count);
        for (int i = 0; places && i < each.cells.count; i++)
            moved[i] = places[moved[i]];
        LIST_PUSH(parts, formula_of_test(algebra, setting_of(&each, moved)));
        free(moved);
    }
    int formula = formula_make(algebra, F_LEAST, parts.items, parts.count);
    LIST_FREE(parts);
    return formula;
}

static bool holds(const struct puzzle *puzzle, const struct constraint *constraint,
                  const slot_value *marks)
{
    struct algebra algebra = algebra_new(puzzle->size.rows);
    int formula = formula_of_constraint(&algebra, puzzle, constraint, NULL);
    algebra_begin_pass(&algebra);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (marks[cell] != UNSET)
            algebra_replace(&algebra, cell, formula_number(&algebra, marks[cell]));
    bool passes = formula_rewrite(&algebra, formula) != NEVER;
    algebra_free(&algebra);
    return passes;
}

static bool survives_move(const struct puzzle *puzzle, const struct constraint *constraint,
                          const struct puzzle *next, const int *places)
{
    struct constraint moved = constraint_copy(constraint);
    for (int i = 0; i < moved.cells.count; i++)
        moved.cells.items[i] = places[moved.cells.items[i]];
    struct algebra algebra = algebra_new(puzzle->size.rows);
    bool same = formula_of_constraint(&algebra, puzzle, constraint, places) ==
                    formula_of_constraint(&algebra, next, &moved, NULL) &&
                !algebra.failure;
    algebra_free(&algebra);
    constraint_free(&moved);
    return same;
}

/* The state for counting the ways to fill some cells. Two partial fillings share a count if they
 * leave the same formula, and forbid the same digits in each remaining cell. */
struct counter {
    struct algebra algebra;
    struct peers peers;
    int_list cells, digits;
    struct row_set states;
    LIST(double) counts;
};

static value_set forbidden_at(struct counter *counter, int index, int filled)
{
    value_set digits = 0;
    for (int i = 0; i < filled; i++)
        if (are_peers(&counter->peers, counter->cells.items[i], counter->cells.items[index]))
            digits |= value_bit(counter->digits.items[i]);
    algebra_spend(&counter->algebra, filled / 4);
    return digits;
}

static int put_digit(struct counter *counter, int formula, int index, int digit)
{
    if (forbidden_at(counter, index, index) & value_bit(digit))
        return NEVER;
    counter->digits.items[index] = digit;
    algebra_begin_pass(&counter->algebra);
    algebra_replace(&counter->algebra, counter->cells.items[index],
                    formula_number(&counter->algebra, digit));
    return formula_rewrite(&counter->algebra, formula);
}

static double count_from(struct counter *counter, int formula, int index)
{
    if (formula == NEVER || index == counter->cells.count || !algebra_spend(&counter->algebra, 2))
        return formula != NEVER;
    uint64_t hash = hash_number(hash_number(0, formula), index);
    for (int later = index; later < counter->cells.count; later++)
        hash = hash_number(hash, (int64_t)forbidden_at(counter, later, index));
    int state = hash_set_add(&counter->states, hash);
    if (state < counter->counts.count)
        return counter->counts.items[state];
    LIST_PUSH(counter->counts, 0);
    double count = 0;
    for (int digit = 1; digit <= counter->algebra.side; digit++)
        count += count_from(counter, put_digit(counter, formula, index, digit), index + 1);
    return counter->counts.items[state] = count;
}

/* Writes the digits of the filling that comes after `rank` others, in rising order. */
static void spell_way(struct counter *counter, int formula, double rank, struct text *out)
{
    for (int index = 0; index < counter->cells.count; index++) {
        int digit = 0, left;
        for (double skipped = 0;
             digit == 0 || (rank >= skipped && digit < counter->algebra.side);) {
            rank -= skipped;
            left = put_digit(counter, formula, index, ++digit);
            skipped = count_from(counter, left, index + 1);
        }
        formula = left;
        text_format(out, index > 0 && counter->algebra.side > 9 ? ",%d" : "%d", digit);
    }
}

static struct ways_to_fill count_ways(const struct puzzle *puzzle,
                                      const struct constraint *constraint)
{
    struct ways_to_fill ways = {0};
    if (!own_rules_settle(puzzle, &(clue_id){0}, &ways.error))
        return ways;
    struct puzzle bare = *puzzle;
    bare.constraints.count = 0;
    struct counter counter = {algebra_new(puzzle->size.rows), .peers = peers_new(&bare)};
    struct groups first = {puzzle, .constraint = constraint};
    next_group(&first);
    for (int i = 0; i < first.cells.count; i++)
        if (!list_has(&counter.cells, first.cells.items[i]))
            LIST_PUSH(counter.cells, first.cells.items[i]);
    ways.cells = counter.cells.count;
    counter.digits = int_list_copy(&counter.cells);
    int formula = formula_of_test(&counter.algebra, setting_of(&first, first.cells.items));
    ways.count = count_from(&counter, formula, 0);
    int shown = (int)MIN(ways.count, WAYS_SHOWN);
    for (int i = 0; i < shown && !counter.algebra.failure; i++) {
        struct text way = {0};
        counter.algebra.work = 0;
        spell_way(&counter, formula, (ways.count - 1) * i / MAX(shown - 1, 1), &way);
        strncpy(ways.shown[i], text_string(&way), sizeof ways.shown[i] - 1);
        text_free(&way);
    }
    ways.count = counter.algebra.failure ? -1 : ways.count;
    algebra_free(&counter.algebra);
    peers_free(&counter.peers);
    row_set_free(&counter.states);
    LIST_FREE(counter.counts);
    LIST_FREE(counter.cells);
    LIST_FREE(counter.digits);
    LIST_FREE(first.cells);
    return ways;
}

/* Defining a rule. */

/* Gives the rule a string to own, and returns the string. */
static const char *keep(struct own_rule *rule, char *string)
{
    LIST_PUSH(rule->strings, string);
    return string;
}

/* Parses a rule's appearance, such as "green line": a colour and a shape, each optional. */
static bool read_look(const char *look, enum own_picture *picture, enum hue *hue,
                      struct error *error)
{
    for (size_t length; look && *(look = skip_spaces(look)); look += length) {
        length = strcspn(look, " \t");
        struct word word = word_format("%.*s", (int)length, look);
        int shape = name_index(word.text, pictures, COUNT_OF(pictures));
        int colour = name_index(strcmp(word.text, "gray") == 0    ? "grey"
                                : strcmp(word.text, "white") == 0 ? "black"
                                                                  : word.text,
                                hues, COUNT_OF(hues));
        if (shape < 0 && colour < 0)
            return fail(error,
                        "a look is a colour (black, grey, red, orange, yellow, green, teal, blue, "
                        "purple or pink) and line, cage, circle, square, dot, shade or outside, "
                        "not \"%s\"",
                        word.text);
        *picture = shape < 0 ? *picture : (enum own_picture)shape;
        *hue = colour < 0 ? *hue : (enum hue)colour;
    }
    return true;
}

/* Returns the sentence that tells players the rule: its text, or else its test. For a rule of the
 * whole board it adds where the rule applies, unless the text already says so. */
static char *sentence_of(const struct definition *definition, const char *every)
{
    struct text words = {0};
    text_add_printable(&words, definition->text ? definition->text : definition->test);
    while (words.length > 0 && words.bytes[words.length - 1] == ' ')
        words.bytes[--words.length] = '\0';
    bool placed =
        string_mentions(definition->text, "every") || string_mentions(definition->text, "each");
    bool closed = words.length > 0 && strchr(".!?", words.bytes[words.length - 1]);
    char *sentence = string_format(
        "%s%s%s%s", every && !placed ? word_format("It holds for every %s. ", every).text : "",
        definition->text ? "" : "Its test, on the digits x: ", text_string(&words),
        closed ? "" : ".");
    text_free(&words);
    return sentence;
}

/* Makes a constraint type for each form (line, area, ...) and each "every" (row, box, ...). */
static void make_types(struct own_rule *rule, enum hue hue)
{
    static const enum shape shapes[PICTURE_ANY + 1] = {[PICTURE_CIRCLE] = SHAPE_DISC,
                                                       [PICTURE_SQUARE] = SHAPE_SQUARE,
                                                       [PICTURE_DOT] = SHAPE_DISC,
                                                       [PICTURE_SHADE] = SHAPE_SHADE};
    struct definition *definition = &rule->definition;
    bool numbered = syntax_uses(&rule->test, OP_T) || syntax_uses(&rule->test, OP_TS);
    struct constraint_type type = {
        keep(rule, string_format("%s: %s", definition->name, definition->test)),
        definition->name,
        .requirement = &own_requirement,
        .rule = keep(rule, sentence_of(definition, NULL)),
        .look = {.hue = hue},
        .numbers = numbered ? MAY_TAKE_NUMBER : TAKES_NO_NUMBER,
        .usual_number = NO_NUMBER,
        .by_position = syntax_uses(&rule->test, OP_ROW) || syntax_uses(&rule->test, OP_COLUMN),
        .definition = definition};
    for (enum constraint_form form = FORM_GLOBAL; form <= FORM_OUTSIDE; form++) {
        rule->forms[form] = type;
        rule->forms[form].form = form;
    }
    const char *sign = keep(rule, string_format("%c", toupper(*definition->name)));
    rule->forms[FORM_LINE].look.sign = sign;
    rule->forms[FORM_EDGE].look = (struct constraint_look){hue, "◆", .shape = SHAPE_DISC};
    rule->forms[FORM_AREA].look.shape = shapes[rule->picture];
    rule->forms[FORM_AREA].look.sign = sign;
    rule->slanting = rule->forms[FORM_OUTSIDE];
    rule->slanting.slants = true;
    type.noun = keep(rule, string_format("%s rule", definition->name));
    type.by_position = true;
    for (enum spread spread = 0; spread < SPREADS; spread++) {
        type.every = spreads[spread];
        type.name = keep(
            rule, string_format("%s every %s: %s", definition->name, type.every, definition->test));
        type.rule = keep(rule, sentence_of(definition, type.every));
        type.needs_boxes = spread == EVERY_BOX;
        rule->everywhere[spread] = type;
    }
    definition->type = &rule->forms[rule->picture == PICTURE_LINE      ? FORM_LINE
                                    : rule->picture == PICTURE_OUTSIDE ? FORM_OUTSIDE
                                                                       : FORM_AREA];
    definition->everywhere = rule->everywhere;
}

static int compare_definitions(const void *left, const void *right)
{
    const struct definition *one = left, *other = right;
    const char *words[][2] = {{one->name, other->name},
                              {one->test, other->test},
                              {one->look, other->look},
                              {one->text, other->text}};
    int order = 0;
    for (int i = 0; order == 0 && i < COUNT_OF(words); i++)
        order = strcmp(words[i][0] ? words[i][0] : "", words[i][1] ? words[i][1] : "");
    return order;
}

static bool check_words(struct definition words, struct error *error)
{
    size_t length = strspn(words.name, "-" WORD_LETTERS);
    if (!isalnum((unsigned char)*words.name) || words.name[length] || length > NAME_LIMIT)
        return fail(error, "a rule's name is up to %d letters, digits and hyphens", NAME_LIMIT);
    return !words.text || strlen(words.text) <= TEXT_LIMIT ||
           fail(error, "its text is longer than the limit of %d characters", TEXT_LIMIT);
}

static void rule_free(struct own_rule *rule)
{
    for (int i = 0; i < rule->compilations.count; i++) {
        compiled_test_free(rule->compilations.items[i]);
        free(rule->compilations.items[i]);
    }
    for (int i = 0; i < rule->strings.count; i++)
        free(rule->strings.items[i]);
    LIST_FREE(rule->compilations);
    LIST_FREE(rule->strings);
    LIST_FREE(rule->test);
    row_set_free(&rule->shapes);
    free(rule);
}

/* Changes a rule's reference count, and that of its `bare` rule. A rule is freed at zero. */
static void hold(const struct definition *definition, int change)
{
    struct own_rule *rule = (struct own_rule *)definition, *bare = rule->bare;
    if (bare != rule)
        hold(&bare->definition, change);
    pthread_mutex_lock(&lock);
    if ((rule->holders += change) == 0) {
        tdelete(rule, &held_rules, compare_definitions);
        rule_free(rule);
    }
    pthread_mutex_unlock(&lock);
}

static const struct definition *define(struct definition words, int *offset, struct error *error)
{
    struct own_rule *rule = CLONE(&(struct own_rule){.picture = PICTURE_ANY}, 1);
    /* With no colour given, the name picks one, so that two rules seldom look alike. */
    enum hue hue = HUE_RED + (enum hue)(hash_string(0, words.name) % (HUE_PINK - HUE_GREY));
    *offset = NOWHERE;
    if (!check_words(words, error) || !read_look(words.look, &rule->picture, &hue, error) ||
        !syntax_parse(words.test, &rule->test, offset, error)) {
        rule_free(rule);
        return NULL;
    }
    struct definition bare = {words.name, .test = words.test};
    rule->bare = compare_definitions(&words, &bare) == 0
                     ? rule
                     : (struct own_rule *)define(bare, offset, error);
    rule->definition = (struct definition){
        keep(rule, string_copy(words.name)), keep(rule, string_copy(words.test)),
        .look = words.look && *words.look ? keep(rule, string_copy(words.look)) : NULL,
        .text = words.text && *words.text ? keep(rule, string_copy(words.text)) : NULL};
    make_types(rule, hue);
    pthread_mutex_lock(&lock);
    struct own_rule *kept = *(struct own_rule **)tsearch(rule, &held_rules, compare_definitions);
    kept->holders++;
    pthread_mutex_unlock(&lock);
    if (kept != rule)
        rule_free(rule);
    return &kept->definition;
}

static const struct definition *ready_made_rules[MOST_READY_MADE + 1];

/* Loads the built-in definitions. The YAML reader is not available to this layer, so the file keeps
 * to one plain layout: a name, and then a line each for test, look and text. */
static void read_ready_made(void)
{
    char *bytes = string_copy(embedded_find("assets/definitions.yaml")->bytes), *rest;
    strtok_r(strstr(bytes, "\ndefine:"), "\n", &rest);
    for (int i = 0; i < MOST_READY_MADE; i++) {
        char *name = strtok_r(NULL, " :\n", &rest), *values[3];
        if (!name)
            break;
        for (int j = 0; j < COUNT_OF(values); j++)
            values[j] = strchr(strtok_r(NULL, "\n", &rest), ':') + strlen(": ");
        ready_made_rules[i] =
            define((struct definition){name, values[0], values[1], .text = values[2]}, &(int){0},
                   &(struct error){0});
    }
    free(bytes);
}

static const struct definition *ready_made(int index)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_ready_made);
    return ready_made_rules[index];
}

/* Picks the form in which a custom constraint is drawn: the one requested if its cells allow, else
 * an area. With none requested, a number suggests a cage or outside clue, and none a line. */
static const struct constraint_type *type_for(const struct puzzle *puzzle,
                                              const struct constraint *constraint)
{
    const struct own_rule *rule = own_rule_of(constraint);
    const int_list *cells = &constraint->cells;
    if (constraint->type->every || cells->count == 0)
        return constraint->type;
    bool is_line = cells->count > 1, numbered = constraint->numbers.count > 0;
    for (int i = 1; i < cells->count; i++)
        is_line &= grid_touch(puzzle->size, cells->items[i - 1], cells->items[i]);
    enum own_picture picture = rule->picture;
    bool chooses = picture == PICTURE_ANY;
    if (is_line && (picture == PICTURE_LINE || (chooses && strstr(rule->definition.name, "line"))))
        return &rule->forms[FORM_LINE];
    for (int slants = false; slants <= true; slants++)
        if ((picture == PICTURE_OUTSIDE || (chooses && cells->count == puzzle->size.rows)) &&
            numbered && cells->count > 1 && is_sight_line(puzzle->size, cells, slants))
            return slants ? &rule->slanting : &rule->forms[FORM_OUTSIDE];
    if (cells->count == 2 && (picture == PICTURE_DOT || (chooses && !numbered)) &&
        grid_share_side(puzzle->size, cells->items[0], cells->items[1]))
        return &rule->forms[FORM_EDGE];
    return &rule->forms[chooses && is_line && !numbered ? FORM_LINE : FORM_AREA];
}

const struct definer variant_definer = {define, hold,          ready_made, type_for,
                                        holds,  survives_move, count_ways};
