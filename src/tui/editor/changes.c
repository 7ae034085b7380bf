/* The editor's changes that are picked from a list: adding or deleting a constraint, changing its
 * number, generating clues for the marked cells, and turning or shifting the whole puzzle. */
#include "game/edit/constraint_edits.h"
#include "game/edit/transform.h"
#include "tui/editor/state.h"
#include "tui/pages/pages.h"

static bool admit(struct screen *screen, struct puzzle *next, struct error *error)
{
    bool admitted = draft_admit(draft_in(screen), next, error);
    if (admitted)
        board_deselect(screen->board);
    return admitted;
}

static void admit_or_report(struct screen *screen, struct puzzle *next, struct error *error)
{
    if (!admit(screen, next, error))
        app_report(screen->app, error);
}

static bool reply_numbers(struct screen *screen, const char *line, struct error *error)
{
    struct editor *editor = editor_of(screen);
    const struct puzzle *puzzle = puzzle_in(screen);
    struct constraint *constraint = &editor->numbering.constraint;
    clue_id id = editor->numbering.id;
    return constraint_read_numbers(puzzle, constraint, line, error) &&
           admit(screen,
                 id == NOWHERE ? puzzle_with_constraint(puzzle, constraint, error)
                               : puzzle_replacing_constraint(puzzle, id, constraint, error),
                 error);
}

/* Opens a dialog that asks for a constraint's numbers. For a new constraint the id is NOWHERE. */
static void ask_numbers(struct screen *screen, const struct constraint *constraint, clue_id id)
{
    struct editor *editor = editor_of(screen);
    enum constraint_numbers takes = constraint->type->numbers;
    struct text question = {0}, offered = {0};
    constraint_free(&editor->numbering.constraint);
    editor->numbering.constraint = constraint_copy(constraint);
    editor->numbering.id = id;
    text_format(&question,
                "%s of %s%s:", takes == TAKES_DIGITS ? "Digits, with spaces between," : "Number",
                constraint_title(puzzle_in(screen), constraint).text,
                takes == MAY_TAKE_NUMBER ? ", if any" : "");
    for (int i = 0; i < constraint->numbers.count; i++)
        text_format(&offered, i > 0 ? " %d" : "%d", constraint->numbers.items[i]);
    dialog_prompt(screen, ENTER_NUMBERS, question.bytes, offered.bytes, reply_numbers);
    text_free(&question);
    text_free(&offered);
}

static void add_chosen(struct screen *screen, const struct chooser_option *option)
{
    if (option->outcome)
        admit_or_report(screen, puzzle_copy(option->outcome), &(struct error){0});
    else
        ask_numbers(screen, &option->constraint, NOWHERE);
}

/* Runs the checks on an option to add a constraint. They are slow for a long constraint, so they
 * wait until the option is selected. A setter's own rule is not compiled until it is chosen. */
static void examine_addition(const struct puzzle *draft, struct chooser_option *option)
{
    struct error error = {0};
    bool own = option->constraint.type->definition;
    if (!own && !puzzle_settle(option->outcome, &(int){0}, &error))
        chooser_refuse(option, &error);
    if (option->refused || !draft->intended)
        return;
    bool spoils = own && !constraint_holds(draft, &option->constraint, draft->intended);
    if (!own) {
        struct faults faults = rules_check_roughly(option->outcome, draft->intended);
        for (clue_id id = puzzle_clue_ids(draft); id < puzzle_clue_ids(option->outcome); id++)
            spoils |= faults.at_id[id];
        faults_free(&faults);
    }
    char *rule = option->detail;
    option->detail = string_format("%s%s", rule, spoils ? "\nYour answer breaks it." : "");
    free(rule);
}

/* Makes an option that owns the constraint. It has no preview if a number is still needed. */
static struct chooser_option option_to_add(const struct puzzle *puzzle,
                                           struct constraint constraint)
{
    static const char *const groups[] = {
        [FORM_GLOBAL] = "On the whole board", [FORM_CELL] = "On each cell",
        [FORM_EDGE] = "Between them",         [FORM_BLOCK] = "At their corner",
        [FORM_LINE] = "A line, as traced",    [FORM_AREA] = "An area",
        [FORM_OUTSIDE] = "Outside the board"};
    const struct constraint_type *type = constraint.type;
    struct error error = {0};
    struct text rule = {0};
    constraint_take_number(puzzle, &constraint);
    constraint_spell_rule(puzzle, &constraint, &rule);
    struct chooser_option option = {groups[type->form],
                                    word_format("%s", constraint_type_word(type)),
                                    text_release(&rule), .constraint = constraint};
    if (type->definition)
        option.group = puzzle_definition(puzzle, type->definition->name) ? "Your own rules"
                                                                         : "Ready-made rules";
    /* An outside clue gets an arrow, since one cell may begin several. */
    if (type->form == FORM_OUTSIDE)
        option.label = word_format("%s %s", constraint_type_word(type),
                                   offset_arrow(outside_sight(puzzle->size, &constraint)));
    if (constraint_lacks_number(&constraint))
        return option;
    option.outcome = puzzle_with_constraint(puzzle, &constraint, &error);
    if (option.outcome)
        option.examine = examine_addition;
    else
        chooser_refuse(&option, &error);
    return option;
}

void editor_add_constraint(struct screen *screen, NO_ARGUMENT)
{
    int_list cells = board_chosen(screen->board);
    constraint_list fitting = constraints_fitting(puzzle_in(screen), &cells);
    option_list options = {0};
    for (int i = 0; i < fitting.count; i++)
        LIST_PUSH(options, option_to_add(puzzle_in(screen), fitting.items[i]));
    LIST_FREE(fitting);
    LIST_FREE(cells);
    chooser_open(screen, TO_ADD, options, add_chosen);
}

static bool reply_line(struct screen *screen, const char *line, struct error *error)
{
    const struct puzzle *puzzle = puzzle_in(screen);
    if (!*skip_spaces(line))
        return true;
    int_list cells = board_chosen(screen->board);
    struct constraint constraint;
    bool read = constraint_typed(puzzle, line, &cells, &constraint, error);
    LIST_FREE(cells);
    if (!read)
        return false;
    bool added = admit(screen, puzzle_with_constraint(puzzle, &constraint, error), error);
    constraint_free(&constraint);
    return added;
}

void editor_type_constraint(struct screen *screen, NO_ARGUMENT)
{
    dialog_prompt(
        screen, ENTER_TEXT,
        "A constraint, such as cage 8 r1c1 r1c2. Name no cells to put it on the selection:", NULL,
        reply_line);
}

static void renumber_chosen(struct screen *screen, const struct chooser_option *option)
{
    ask_numbers(screen, puzzle_constraint(puzzle_in(screen), option->subject), option->subject);
}

static void delete_chosen(struct screen *screen, const struct chooser_option *option)
{
    const struct puzzle *puzzle = puzzle_in(screen);
    struct error error = {0};
    app_notify(screen->app, INK_FAINT, "Deleted %s.",
               constraint_title(puzzle, puzzle_constraint(puzzle, option->subject)).text);
    admit_or_report(screen, puzzle_replacing_constraint(puzzle, option->subject, NULL, &error),
                    &error);
}

/* Renumbers or deletes a constraint. If only one is at the cursor, it is changed at once, but a
 * rule of the whole board is always offered in a list. */
void editor_change_constraint(struct screen *screen, int purpose)
{
    chooser_reply *reply = purpose == TO_DELETE ? delete_chosen : renumber_chosen;
    const struct puzzle *puzzle = puzzle_in(screen);
    int_list cells = board_chosen(screen->board), ids = constraints_on(puzzle, &cells);
    option_list options = {0};
    for (int i = 0; i < ids.count; i++) {
        const struct constraint *constraint = puzzle_constraint(puzzle, ids.items[i]);
        if (purpose == TO_RENUMBER && constraint->type->numbers == TAKES_NO_NUMBER)
            continue;
        struct text line = {0};
        clue_id_spell(puzzle, ids.items[i], &line);
        LIST_PUSH(options, (struct chooser_option){.label = constraint_title(puzzle, constraint),
                                                   .detail = text_release(&line),
                                                   .subject = ids.items[i]});
    }
    LIST_FREE(ids);
    LIST_FREE(cells);
    if (options.count == 0) {
        app_notify(screen->app, INK_WARNING, "There is no constraint here%s.",
                   purpose == TO_RENUMBER ? " that takes a number" : "");
    } else if (options.count == 1 &&
               puzzle_constraint(puzzle, options.items[0].subject)->cells.count > 0) {
        reply(screen, &options.items[0]);
        free(options.items[0].detail);
        LIST_FREE(options);
    } else {
        chooser_open(screen, (enum purpose)purpose, options, reply);
    }
}

static void drop_regions(struct screen *screen, NO_ARGUMENT)
{
    struct error error = {0};
    admit_or_report(screen, regions_dropped(puzzle_in(screen), &error), &error);
}

void editor_paint_region(struct screen *screen, NO_ARGUMENT)
{
    static const struct choice choices[] = {
        {'k', "keep them", NULL, 0}, {'d', "drop them", drop_regions, 0}, {0}};
    const struct puzzle *puzzle = puzzle_in(screen);
    int_list cells = board_chosen(screen->board);
    struct error error = {0};
    if (cells.count == 1 && puzzle->regions)
        dialog_ask(screen, choices,
                   "To paint a region, select its cells first. Or drop all the regions?");
    else
        admit_or_report(screen, regions_painted(puzzle, &cells, &error), &error);
    LIST_FREE(cells);
}

void editor_mark_pattern(struct screen *screen, NO_ARGUMENT)
{
    int_list cells = board_chosen(screen->board);
    draft_toggle_pattern(draft_in(screen), &cells);
    board_deselect(screen->board);
    LIST_FREE(cells);
}

void editor_drop_pattern(struct screen *screen, NO_ARGUMENT)
{
    if (draft_drop_pattern(draft_in(screen)))
        app_notify(screen->app, INK_FAINT, "No cell is marked now.");
}

static void take_completion(struct screen *screen, const struct puzzle *made)
{
    bool had_answer = puzzle_in(screen)->intended;
    if (!draft_complete(draft_in(screen), made))
        app_notify(screen->app, INK_FAINT, "It found the same clues again.");
    else if (had_answer && !puzzle_in(screen)->intended)
        app_notify(screen->app, INK_WARNING,
                   "The new clues do not suit your answer, so it is dropped.");
}

static void complete(struct screen *screen, const struct chooser_option *option)
{
    generating_open(screen->app, option->parameters, NO_DAY, take_completion);
}

/* Makes an option to complete the setter's pattern of clues. The technique may be NULL. */
static struct chooser_option option_to_complete(const struct pattern *pattern, enum grade grade,
                                                const struct technique *technique)
{
    const char *grade_label = grade == GRADE_NONE ? "any" : grade_name(grade);
    struct chooser_option option = {
        technique ? "Hardest technique" : "Grade",
        word_format("%s", technique ? technique->name : grade_label),
        .parameters = parameters_for_pattern(pattern, grade, random_fresh_seed())};
    struct error error = {0};
    option.parameters.technique = technique;
    if (!parameters_check(&option.parameters, &error))
        chooser_refuse(&option, &error);
    else
        option.detail = string_format("The %d marked cell%s get new %ss, and all else stays.",
                                      pattern->marked.count, plural(pattern->marked.count),
                                      pattern->draft->kind->clue_noun);
    return option;
}

void editor_complete(struct screen *screen, NO_ARGUMENT)
{
    struct pattern *pattern = &editor_of(screen)->pattern;
    pattern_free(pattern);
    *pattern =
        (struct pattern){puzzle_copy(puzzle_in(screen)), draft_wanted_cells(draft_in(screen))};
    if (pattern->marked.count == 0) {
        app_notify(screen->app, INK_WARNING, "First mark the cells that are to get a %s (%s).",
                   screen->kind->clue_noun, controls_key(screen, "mark").text);
        return;
    }
    technique_list techniques = techniques_of(puzzle_ladder(pattern->draft));
    option_list options = {0};
    for (enum grade grade = GRADE_NONE; grade <= GRADE_EXTREME; grade++)
        LIST_PUSH(options, option_to_complete(pattern, grade, NULL));
    for (int i = 0; i < techniques.count; i++)
        LIST_PUSH(options,
                  option_to_complete(pattern, techniques.items[i]->grade, techniques.items[i]));
    LIST_FREE(techniques);
    chooser_open(screen, TO_COMPLETE, options, complete);
}

static const struct {
    const char *group, *label;
    struct motion motion;
} motions[] = {
    {"Rotate", "clockwise", {.transposes = true, .flips_columns = true}},
    {"Rotate", "anticlockwise", {.transposes = true, .flips_rows = true}},
    {"Rotate", "half a turn", {.flips_rows = true, .flips_columns = true}},
    {"Reflect", "left for right", {.flips_columns = true}},
    {"Reflect", "top for bottom", {.flips_rows = true}},
    {"Reflect", "rows for columns", {.transposes = true}},
    {"Shift", "left", {.shift = {0, -1}}},
    {"Shift", "down", {.shift = {1, 0}}},
    {"Shift", "up", {.shift = {-1, 0}}},
    {"Shift", "right", {.shift = {0, 1}}},
};

static bool reply_labels(struct screen *screen, const char *line, struct error *error)
{
    return draft_admit(draft_in(screen), puzzle_relabelled(puzzle_in(screen), line, error), error);
}

static void transform(struct screen *screen, const struct chooser_option *option)
{
    board_deselect(screen->board);
    if (option->outcome)
        admit_or_report(screen, puzzle_copy(option->outcome), &(struct error){0});
    else
        dialog_prompt(screen, ENTER_NUMBERS,
                      "Two numbers to swap, or what each becomes, from 1 up:", NULL, reply_labels);
}

static int count_unpaired(const struct puzzle *puzzle)
{
    int_list cells = puzzle_wanted_cells(puzzle);
    free(cells.items);
    return cells.count;
}

static struct chooser_option option_to_move(const struct puzzle *puzzle, int index)
{
    struct chooser_option option = {.group = motions[index].group,
                                    .label = word_format("%s", motions[index].label)};
    struct offset shift = motions[index].motion.shift;
    struct error error = {0};
    option.outcome = puzzle_moved(puzzle, motions[index].motion, &error);
    if (!option.outcome)
        chooser_refuse(&option, &error);
    else if (count_unpaired(option.outcome) > count_unpaired(puzzle))
        option.detail =
            string_format("The clues will no longer keep to %s.", symmetry_name(puzzle->symmetry));
    else if (shift.down || shift.right)
        option.detail =
            string_format("What leaves one side enters at the other. %s",
                          puzzle->box.rows > 0 ? "Boxes stay, so the verdict may change."
                                               : "The verdict may change.");
    return option;
}

void editor_transform(struct screen *screen, NO_ARGUMENT)
{
    option_list options = {0};
    for (int i = 0; i < COUNT_OF(motions); i++)
        LIST_PUSH(options, option_to_move(puzzle_in(screen), i));
    if (kind_can_be_relabelled(screen->kind))
        LIST_PUSH(options,
                  (struct chooser_option){.group = "Relabel", .label = {"swap or rename numbers"}});
    chooser_open(screen, TO_TRANSFORM, options, transform);
}
