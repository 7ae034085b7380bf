#include <string.h>

#include "base/file.h"
#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "tui/editor/state.h"

static bool reply_title(struct screen *screen, const char *line, struct error *error)
{
    (void)error;
    draft_set_title(draft_in(screen), line);
    return true;
}

static bool reply_author(struct screen *screen, const char *line, struct error *error)
{
    (void)error;
    draft_set_author(draft_in(screen), line);
    return true;
}

static bool reply_rules(struct screen *screen, const char *line, struct error *error)
{
    (void)error;
    draft_set_rules(draft_in(screen), line);
    return true;
}

static void take_proposal(struct screen *screen, int unused)
{
    (void)unused;
    draft_take_proposal(draft_in(screen));
}

/* Takes the puzzle, which replaces the draft at once unless something would be lost. NULL fails. */
static bool propose(struct screen *screen, struct puzzle *next, const char *change)
{
    static const struct choice choices[] = {
        {'n', "no", NULL, 0}, {'y', "yes", take_proposal, 0}, {0}};
    if (!next)
        return false;
    char *losses = draft_propose(draft_in(screen), next);
    if (!losses) {
        take_proposal(screen, 0);
        return true;
    }
    char *question = string_format("%s would drop %s. Go on?", change, losses);
    dialog_ask(screen, question, choices);
    free(question);
    free(losses);
    return true;
}

/* A size, a kind, or a kind and then a size. */
static bool reply_shape(struct screen *screen, const char *line, struct error *error)
{
    line += strspn(line, " ");
    int length = (int)strcspn(line, " 0123456789");
    const char *rest = line + length + strspn(line + length, " ");
    const struct kind *kind =
        length > 0 ? kind_named(word_format("%.*s", length, line).text) : screen->kind;
    struct size size = draft_in(screen)->puzzle->size;
    if (kind && kind != screen->kind)
        size = (struct size){kind->usual_side, kind->usual_side};
    if (!kind || (*rest && !size_named(rest, &size)))
        return fail(error, "write a size such as 7x9, a kind such as hitori, or both");
    return propose(screen, draft_reshaped(draft_in(screen), kind, size, error),
                   kind == screen->kind ? "That size" : "That kind");
}

static bool reply_paste(struct screen *screen, const char *line, struct error *error)
{
    bool pasted = propose(screen, draft_pasted(draft_in(screen), line, error), "The paste");
    if (pasted)
        app_report(screen->app, error);
    return pasted;
}

void editor_paste(struct screen *screen, const char *text)
{
    struct error error = {0};
    text_clear(&screen->app->notice);
    if (!reply_paste(screen, text, &error))
        app_report(screen->app, &error);
}

static void finish_saving(struct screen *screen)
{
    const struct editor *editor = editor_of(screen);
    if (editor->leaving)
        app_carry_on(screen->app);
    else
        app_notify(screen->app, INK_GOOD, "Saved in %s%s", editor->file->path,
                   editor->file->merged ? ", with the changes made there meanwhile" : "");
}

static void ask_side(struct screen *screen);

static void report_saving(struct screen *screen, bool saved, const struct error *error)
{
    if (saved) {
        finish_saving(screen);
    } else if (editor_of(screen)->file->clashes) {
        ask_side(screen);
    } else {
        app_report(screen->app, error);
        app_notify(screen->app, INK_WARNING, "%s saves it in a new file.",
                   controls_key(screen, "save-as").text);
    }
}

static void take_side(struct screen *screen, int side)
{
    struct error error = {0};
    bool saved = draft_file_resolve(editor_of(screen)->file, (enum side)side, &error);
    report_saving(screen, saved, &error);
}

/* Enter takes the first choice, so that is the one that loses nothing. */
static void ask_side(struct screen *screen)
{
    static const struct choice choices[] = {{'n', "new file", editor_prompt, PROMPT_PATH},
                                            {'y', "keep yours", take_side, SIDE_OURS},
                                            {'t', "keep theirs", take_side, SIDE_THEIRS},
                                            {0}};
    char *question = string_format(
        "Someone else has saved this puzzle meanwhile. You both changed %s. All else is merged.",
        editor_of(screen)->file->clashes);
    dialog_ask(screen, question, choices);
    free(question);
}

static bool reply_path(struct screen *screen, const char *line, struct error *error)
{
    if (!*line)
        return fail(error, "give the file a name");
    char *path = path_with_home(line);
    bool saved = draft_file_save_as(editor_of(screen)->file, path, error);
    free(path);
    if (!saved && !editor_of(screen)->file->clashes)
        return false;
    report_saving(screen, saved, error);
    return true;
}

static void ask_path(struct screen *screen)
{
    const struct draft_file *file = editor_of(screen)->file;
    char *offered = draft_file_suggest_path(file);
    dialog_prompt(screen,
                  file->foreign_path && !file->path
                      ? "Its own file is not YAML, and is left as it is. Save as:"
                      : "Save as:",
                  offered, reply_path);
    free(offered);
}

void editor_prompt(struct screen *screen, int prompt)
{
    const struct puzzle *puzzle = draft_in(screen)->puzzle;
    struct word shape =
        word_format("%s %dx%d", puzzle->kind->name, puzzle->size.rows, puzzle->size.columns);
    switch ((enum editor_prompt)prompt) {
    case PROMPT_TITLE:
        dialog_prompt(screen, "Title:", puzzle->title, reply_title);
        break;
    case PROMPT_AUTHOR:
        dialog_prompt(screen, "Author:", puzzle->author, reply_author);
        break;
    case PROMPT_RULES:
        dialog_prompt_lines(screen, "Your rules, in words for the player:", puzzle->rules,
                            reply_rules);
        break;
    case PROMPT_SHAPE:
        dialog_prompt_numbers(
            screen, "Size, rows first. Name another kind for a blank board of it:", shape.text,
            reply_shape);
        break;
    case PROMPT_PASTE:
        dialog_prompt_lines(screen, LINK_QUESTION, NULL, reply_paste);
        break;
    case PROMPT_PATH:
        ask_path(screen);
        break;
    }
}

void editor_save(struct screen *screen, int unused)
{
    (void)unused;
    struct draft_file *file = editor_of(screen)->file;
    struct error error = {0};
    if (file->path)
        report_saving(screen, draft_file_save(file, &error), &error);
    else
        ask_path(screen);
}

static void end_trial(struct screen *screen, int keep)
{
    draft_end_trial(draft_in(screen), keep);
}

void editor_end_trial(struct screen *screen, int unused)
{
    (void)unused;
    static const struct choice choices[] = {
        {'k', "keep them", end_trial, true}, {'d', "drop them", end_trial, false}, {0}};
    if (draft_in(screen)->trials.count > 0)
        dialog_ask(screen, "End the trial. What of its changes?", choices);
}

static void save_and_leave(struct screen *screen, int unused)
{
    editor_of(screen)->leaving = true;
    editor_save(screen, unused);
}

static void discard(struct screen *screen, int unused)
{
    (void)unused;
    editor_of(screen)->discarded = true;
    app_carry_on(screen->app);
}

bool editor_may_close(struct screen *screen)
{
    static const struct choice choices[] = {
        {'s', "save", save_and_leave, 0}, {'d', "discard", discard, 0}, {0}};
    bool changed = draft_file_changed(editor_of(screen)->file);
    if (changed)
        dialog_ask(screen, "This puzzle has unsaved changes. Save them?", choices);
    return !changed;
}
