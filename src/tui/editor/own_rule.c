/* The dialogs in which a setter types a custom rule: its test, its wording and how it is drawn.
 * While the test is typed, the worker counts the ways of filling the selection that pass it. */
#include <string.h>

#include "game/edit/constraint_edits.h"
#include "tui/editor/state.h"

#define TEST_QUESTION "A rule of your own, such as  near: abs(x[1] - x[k]) < 3\n"
#define TEST_HELP                                                                                  \
    "The cells are x[1] to x[k]. For a number t, write \"near 3: ...\". A name alone fetches its " \
    "test."

/* Rewrites the end of the open dialog's question, and leaves what has been typed. */
static void show_status(struct screen *screen, const char *status)
{
    text_clear(&screen->app->dialog.question);
    text_format(&screen->app->dialog.question, TEST_QUESTION "%s", status);
}

static struct definition words_so_far(struct screen *screen)
{
    return *puzzle_definition(puzzle_in(screen), editor_of(screen)->defining.name.text);
}

static bool reword(struct screen *screen, struct definition words, struct error *error)
{
    struct puzzle *next = puzzle_copy(puzzle_in(screen));
    bool defined = puzzle_define_words(next, words, &(int){0}, error);
    return draft_admit(draft_in(screen), puzzle_kept_if(next, defined), error);
}

static bool reply_look(struct screen *screen, const char *line, struct error *error)
{
    struct definition words = words_so_far(screen);
    words.look = skip_spaces(line);
    return reword(screen, words, error);
}

static bool reply_text(struct screen *screen, const char *line, struct error *error)
{
    struct definition words = words_so_far(screen);
    words.text = skip_spaces(line);
    if (!reword(screen, words, error))
        return false;
    dialog_prompt(screen, ENTER_TEXT,
                  "Its look, if you mind: a colour, and line, cage, circle, square, dot, shade or "
                  "outside:",
                  words_so_far(screen).look, reply_look);
    return true;
}

static bool reply_test(struct screen *screen, const char *line, struct error *error);

static void ask_test(struct screen *screen, const struct definition *rule)
{
    char *offered = rule ? string_format("%s: %s", rule->name, rule->test) : NULL;
    dialog_prompt(screen, ENTER_TEXT, TEST_QUESTION TEST_HELP, offered, reply_test);
    screen->app->dialog.untouched = false; /* A test is more often extended than replaced. */
    free(offered);
}

/* The rule is placed only on cells that were selected, since the cursor always stands somewhere. */
static bool reply_test(struct screen *screen, const char *line, struct error *error)
{
    struct editor *editor = editor_of(screen);
    const struct constraint_type *named = puzzle_type_named(puzzle_in(screen), skip_spaces(line));
    if (named && named->definition)
        ask_test(screen, named->definition);
    if (!*skip_spaces(line) || (named && named->definition))
        return true;
    editor->defining.accepted = worker_pending(screen->app->worker, TOPIC_WAYS);
    if (editor->defining.accepted)
        return false; /* The worker is still compiling the test; its answer calls this again. */
    struct typed_rule typed = rule_typed(puzzle_in(screen), line, &screen->board->selection, error);
    if (!draft_admit(draft_in(screen), typed.puzzle, error))
        return false;
    board_deselect(screen->board);
    if (!typed.rule)
        return true;
    editor->defining.name = word_format("%s", typed.rule->name);
    dialog_prompt(screen, ENTER_TEXT,
                  "The rule in words, for the player and the hints. {} is its number:",
                  typed.rule->text, reply_text);
    return true;
}

void editor_define(struct screen *screen, NO_ARGUMENT)
{
    const struct puzzle *puzzle = puzzle_in(screen);
    const struct definition *here = NULL;
    int_list cells = board_chosen(screen->board), ids = constraints_on(puzzle, &cells);
    for (int i = 0; !here && screen->board->selection.count == 0 && i < ids.count; i++)
        here = puzzle_constraint(puzzle, ids.items[i])->type->definition;
    LIST_FREE(cells);
    LIST_FREE(ids);
    ask_test(screen, here);
}

void editor_follow_test(struct screen *screen)
{
    struct editor *editor = editor_of(screen);
    const struct dialog *dialog = &screen->app->dialog;
    const char *line = dialog->reply == reply_test ? text_string(&dialog->line) : NULL;
    if (same_words(line, editor->defining.line))
        return;
    free(editor->defining.line);
    editor->defining.line = string_copy(line);
    editor->defining.accepted = false;
    worker_cancel(screen->app->worker, TOPIC_WAYS);
    if (!line)
        return;
    struct error error = {0};
    struct typed_rule typed =
        rule_typed(puzzle_in(screen), line, &screen->board->selection, &error);
    if (!strchr(line, ':'))
        show_status(screen, TEST_HELP);
    else if (!typed.puzzle)
        show_status(screen, error.cause);
    else if (typed.use == NOWHERE)
        show_status(screen, typed.rule ? "To see what it allows, select cells before you type it."
                                       : "With no test, the rule is deleted.");
    else
        worker_ask(screen->app->worker,
                   (struct question){TOPIC_WAYS, typed.puzzle, .index = typed.use});
    puzzle_free(editor->defining.typed);
    editor->defining.typed = typed.puzzle;
}

void editor_show_ways(struct screen *screen, const struct ways_to_fill *ways)
{
    struct text status = {0};
    if (*ways->error.cause)
        text_add(&status, ways->error.cause);
    else if (ways->count < 0)
        text_add(&status, "It is understood, but its ways are too many to count.");
    else
        text_format(&status, "It allows %.15g way%s to fill the %d cell%s%s", ways->count,
                    plural(ways->count == 1), ways->cells, plural(ways->cells),
                    ways->count > WAYS_SHOWN ? ", such as\n"
                    : ways->count > 0        ? ":\n"
                                             : ".");
    for (int i = 0; ways->count > i && i < WAYS_SHOWN; i++)
        text_format(&status, "%s  ", ways->shown[i]);
    show_status(screen, status.bytes);
    text_free(&status);
    if (editor_of(screen)->defining.accepted)
        dialog_handle(&screen->app->dialog, &(struct event){.type = EVENT_KEY, .key = ENTER_KEY});
}
