#include <string.h>

#include "game/storage/progress.h"
#include "game/storage/store.h"
#include "puzzle/kind.h"
#include "puzzle/rules.h"
#include "tui/editor/state.h"

static void before(struct screen *screen, const struct control *control)
{
    editor_of(screen)->leaving = false;
    editor_of(screen)->leap = 0;
    if (strcmp(control->name, "write") != 0)
        board_stop_typing(&editor_of(screen)->board);
}

static void fit_board(struct editor *editor, const struct puzzle *puzzle)
{
    struct size old = editor->board_size;
    int cursor = grid_nearest(old, editor->board.cursor, puzzle->size);
    if (!size_equal(old, puzzle->size) || editor->screen.kind != puzzle->kind) {
        board_free(&editor->board);
        editor->board = board_new(puzzle);
        board_go(&editor->board, cursor);
    }
    editor->board.puzzle = puzzle;
    editor->board_size = puzzle->size;
    editor->screen.kind = puzzle->kind;
    editor->clue_controls = editor_clue_controls(puzzle->kind);
    editor->screen.board_controls = editor->clue_controls.rows;
}

static bool wins_without_clues(const struct puzzle *puzzle)
{
    struct puzzle *bare = puzzle_without_clues(puzzle);
    bool won = rules_won(bare, bare->intended);
    puzzle_free(bare);
    return won;
}

static void diagnose_afresh(struct editor *editor)
{
    const struct draft *draft = &editor->file->draft;
    fit_board(editor, draft->puzzle);
    findings_start(&editor->findings, draft->puzzle);
    LIST_FREE(editor->disagreements);
    editor->disagreements = diagnose_disagreements(draft->puzzle);
    editor->answer_is_faulty = draft->puzzle->intended && !wins_without_clues(draft->puzzle);
    editor->diagnosed = draft->revision;
    editor->page = NO_PAGE;
}

static void follow_overlay(struct editor *editor)
{
    bool digits = editor->screen.kind->values == VALUES_DIGITS;
    if (editor->overlay == OVERLAY_CANDIDATES && !digits)
        editor->overlay = OVERLAY_FINDINGS;
    struct wishes wishes = {editor->overlay == OVERLAY_LOGIC ? editor->logic_grade : GRADE_NONE,
                            editor->overlay == OVERLAY_CANDIDATES};
    findings_wish(&editor->findings, wishes);
    editor->board.notes = digits && (wishes.logic != GRADE_NONE || wishes.candidates);
}

/* Brings everything into step with the draft, whatever changed it, before anything is drawn. */
static void after(struct screen *screen)
{
    struct editor *editor = editor_of(screen);
    bool drawn = editor_copy_layer(editor);
    if (editor->diagnosed != draft_in(screen)->revision) {
        diagnose_afresh(editor);
        if (screen->input && !drawn)
            editor_open_layer(editor);
    }
    editor_leap(editor);
    follow_overlay(editor);
    if (screen->kind->values == VALUES_DIGITS)
        findings_look_at(&editor->findings, board_slot(&editor->board));
}

static void answer(struct screen *screen, struct answer *answer)
{
    findings_accept(&editor_of(screen)->findings, answer);
}

static void shown(struct screen *screen, bool shown)
{
    struct error error = {0};
    if (shown) {
        diagnose_afresh(editor_of(screen));
        after(screen);
    } else if (!draft_file_keep(editor_of(screen)->file, &error)) {
        app_report(screen->app, &error);
    }
}

static double tend(struct screen *screen)
{
    struct draft_file *file = editor_of(screen)->file;
    struct error error = {0};
    if (!draft_file_tend(file, &error))
        app_report(screen->app, &error);
    return file->delay.due;
}

static void editor_free(struct screen *screen)
{
    struct editor *editor = editor_of(screen);
    editor_close_layer(editor);
    findings_stop(&editor->findings);
    draft_file_close(editor->file, editor->discarded);
    constraint_free(&editor->numbering.constraint);
    pattern_free(&editor->pattern);
    LIST_FREE(editor->disagreements);
    board_free(&editor->board);
    free(editor);
}

const struct screen_type editor_screen = {
    .controls = editor_controls,
    .widget = &board_input_widget,
    .draw = editor_draw,
    .free = editor_free,
    .before = before,
    .after = after,
    .mouse = editor_mouse,
    .paste = editor_paste,
    .answer = answer,
    .shown = shown,
    .tend = tend,
    .may_close = editor_may_close,
};

static struct editor *push(struct app *app, struct draft_file *file)
{
    const struct puzzle *puzzle = file->draft.puzzle;
    struct editor editor = {
        .screen = {.type = &editor_screen, .kind = puzzle->kind},
        .file = file,
        .board = board_new(puzzle),
        .board_size = puzzle->size,
        .findings.worker = app->worker,
        .logic_grade = GRADE_EASY,
    };
    struct screen *screen = CLONE(&editor, 1);
    app_push(app, screen);
    if (file->recovered)
        app_notify(app, INK_WARNING, "Recovered your unsaved draft. %s takes it back.",
                   controls_key(screen, "undo").text);
    return editor_of(screen);
}

void editor_push(struct app *app, struct draft_file *file)
{
    push(app, file);
}

static void count_as_seen(struct app *app, const struct puzzle *puzzle)
{
    struct error error = {0};
    progress_record_seen(&app->folders, puzzle, &error);
    app_report(app, &error);
}

void editor_ask_first(struct screen *screen, const struct puzzle *puzzle,
                      void (*open)(struct screen *screen, int unused))
{
    struct progress *progress = NULL;
    app_refresh_progress(screen->app, &progress, true);
    if (progress_knows_solution(progress, puzzle))
        open(screen, 0);
    else
        dialog_ask(screen, "The editor shows the solution, so a win will set no best time. Edit?",
                   (struct choice[]){{'y', "yes", open, 0}, {'n', "no", NULL, 0}, {0}});
    progress_free(progress);
}

bool editor_open(struct app *app, const struct puzzle *puzzle, struct origin origin)
{
    struct error error = {0};
    struct draft_file *file = origin.path ? draft_file_read(&app->folders, origin.path,
                                                            puzzle->kind, origin.index, &error)
                                          : draft_file_open(&app->folders, puzzle, &error);
    app_report(app, &error);
    if (!file)
        return false;
    count_as_seen(app, puzzle);
    push(app, file)->opened_key = store_key(puzzle);
    return true;
}

void editor_open_blank(struct app *app, const struct kind *kind)
{
    struct error error = {0};
    struct draft_file *file = draft_file_named(&app->folders, NULL, kind, (struct size){0}, &error);
    app_report(app, &error);
    if (file)
        push(app, file);
}

void editor_turn_in_pack(struct screen *screen, int by)
{
    struct app *app = screen->app;
    const struct draft_file *old = editor_of(screen)->file;
    if (draft_file_changed(old)) {
        app_notify(app, INK_WARNING, "First save this puzzle (%s), or undo its changes.",
                   controls_key(screen, "save").text);
        return;
    }
    struct error error = {0};
    struct draft_file *next =
        draft_file_read(&app->folders, old->path ? old->path : old->foreign_path,
                        old->path ? NULL : old->original->kind,
                        (old->number + by + old->count) % old->count, &error);
    app_report(app, &error);
    if (!next)
        return;
    app_pop(app);
    count_as_seen(app, next->draft.puzzle);
    push(app, next);
}
