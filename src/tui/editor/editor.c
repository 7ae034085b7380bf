#include "tui/editor/editor.h"

#include "game/storage/progress.h"
#include "tui/editor/state.h"
#include "tui/widgets/legend.h"
#include "tui/widgets/rules_text.h"

void editor_close_answer(struct editor *editor)
{
    game_free(editor->input.game);
    editor->input.game = NULL;
    editor->screen.input = NULL;
}

/* The answer, which is the solution that the setter intends, is drawn as a game without the givens,
 * so that it can be changed even where it disagrees with a clue. */
void editor_open_answer(struct editor *editor)
{
    const struct puzzle *puzzle = editor->file->draft.puzzle;
    struct puzzle *sheet = puzzle_without_givens(puzzle);
    editor_close_answer(editor);
    struct game *game = game_new(sheet);
    for (int slot = 0; sheet->intended && slot < puzzle_slots(sheet); slot++)
        if (sheet->intended[slot] != kind_resting_value(sheet->kind))
            game->history.position.marks[slot] = sheet->intended[slot];
    puzzle_free(sheet);
    editor->input = (struct board_input){.board = &editor->board, .game = game};
    editor->screen.input = &editor->input;
    editor->copied_revision = game->revision;
    editor->copied_moves = 0;
    editor->inspector.page = NO_PAGE;
}

/* Copies the answer into the draft, and returns false if it had not changed. One move, such as a
 * drag, becomes one undo step. */
static bool copy_answer(struct editor *editor)
{
    const struct game *game = editor->input.game;
    struct draft *draft = &editor->file->draft;
    if (!game || game->revision == editor->copied_revision)
        return false;
    editor->copied_revision = game->revision;
    if (!draft_set_intended(draft, game_position(game)->marks))
        return true;
    if (game->history.past.count == editor->copied_moves)
        draft_merge_steps(draft);
    editor->copied_moves = game->history.past.count;
    return true;
}

static void tell_selection(const struct editor *editor, struct panel *panel)
{
    const struct screen *screen = &editor->screen;
    const struct puzzle *puzzle = puzzle_in(screen);
    const struct board *board = &editor->board;
    int slot = board_slot(board), count = board->selection.count;
    bool constrains = screen->kind->constraint_types;
    if (puzzle->intended && slot != NOWHERE)
        panel_fact(panel, "Cursor", "%s, answer %s", cell_name(puzzle, board->cursor).text,
                   value_name(puzzle, puzzle->intended[slot]).text);
    else
        panel_fact(panel, "Cursor", "%s", cell_name(puzzle, board->cursor).text);
    if (count > 0)
        panel_fact(panel, "Chosen", "%d cell%s (%s %s)", count, plural(count),
                   controls_key(screen, constrains ? "add-constraint" : "mark").text,
                   constrains ? "constrains" : "marks");
    if (editor->answer_is_faulty)
        panel_fact(panel, "Answer", "not yet valid (%s)", controls_key(screen, "answer").text);
}

static void tell_state(const struct editor *editor, struct panel *panel)
{
    const struct screen *screen = &editor->screen;
    const struct puzzle *puzzle = puzzle_in(screen);
    int marked = puzzle_pattern_size(puzzle), trials = draft_in(screen)->trials.count;
    inspector_write_disagreements(&editor->inspector, panel);
    if (screen->input)
        board_input_describe(screen, panel);
    else
        tell_selection(editor, panel);
    if (puzzle->symmetry != SYMMETRY_NONE) {
        panel_fact(panel, "Pattern", "%s (%s)", symmetry_name(puzzle->symmetry),
                   controls_key(screen, "symmetry").text);
        int_list unpaired = puzzle_wanted_cells(puzzle);
        if (unpaired.count > 0 && !screen->input)
            legend_flag(panel, puzzle, FLAG_AREA, "wanted for the pattern");
        LIST_FREE(unpaired);
    }
    struct word key = controls_key(screen, "complete");
    if (marked > 0 && !screen->input)
        legend_flag(panel, puzzle, FLAG_AREA,
                    word_format("%d marked; %s fills them", marked, key.text).text);
    if (trials > 0)
        panel_fact(panel, "Trial", "%d deep (%s ends it)", trials,
                   controls_key(screen, "end-trial").text);
}

static void tell_answer(const struct editor *editor, const struct faults *faults,
                        struct panel *panel)
{
    const struct game *game = editor->input.game;
    panel_heading(panel, INK_HEADING, "Your answer", NULL);
    if (faults->count > 0)
        panel_text(panel, INK_BAD, "%s", faults->described[0].text);
    else if (editor->board.puzzle->intended && rules_won(game->puzzle, game_position(game)->marks))
        panel_text(panel, INK_GOOD, "It keeps every rule.");
    else
        panel_text(panel, INK_PLAIN, "Mark it as you would in play.");
    panel_gap(panel);
    panel_text(panel, INK_FAINT,
               "%s goes back to the clues. There %s tries those that suit this answer, and "
               "suggestions keep to it.",
               controls_key(&editor->screen, "answer").text,
               controls_key(&editor->screen, "next-clue").text);
}

static void tell_start(const struct screen *screen, struct panel *panel)
{
    panel_gap(panel);
    panel_text(panel, INK_FAINT,
               "Set clues, or draw the answer first (%s). %s changes the size or the kind.",
               controls_key(screen, "answer").text, controls_key(screen, "reshape").text);
    panel_gap(panel);
    if (screen->kind->constraint_types) {
        panel_offer(screen, panel, "add-constraint", "add a constraint");
        panel_offer(screen, panel, "define", "invent a rule");
    }
    panel_offer(screen, panel, "mark", "mark a pattern to fill");
    panel_offer(screen, panel, "logic", "show the logic so far");
}

static void draw_header(const struct editor *editor, struct frame *frame)
{
    const struct draft_file *file = editor->file;
    const struct puzzle *puzzle = file->draft.puzzle;
    const char *path = file->path ? file->path : file->foreign_path;
    const char *name = path ? path_name(path) : "draft";
    int clues = puzzle_clue_count(puzzle);
    struct tag status = inspector_status(&editor->inspector);
    frame_status(frame, status.ink, status.text);
    if (draft_file_changed(file))
        frame_status(frame, INK_WARNING, "changed");
    else if (file->in_file)
        frame_status(frame, INK_FAINT, "saved");
    frame_status(frame, INK_PLAIN,
                 word_format("%d %s%s", clues, puzzle->kind->clue_noun, plural(clues)).text);
    frame_title(frame, "Editor · %s %d×%d · %s", puzzle->kind->label, puzzle->size.rows,
                puzzle->size.columns, puzzle->title ? puzzle->title : name);
}

static void write_panel(const struct editor *editor, const struct scene *scene,
                        const struct faults *faults, struct panel *panel)
{
    const struct inspector *inspector = &editor->inspector;
    const struct draft_file *file = editor->file;
    if (!inspector_step(inspector))
        inspector_write_verdict(inspector, panel);
    if (!inspector_step(inspector) && file->pack.puzzles.count > 1)
        panel_fact(panel, "Puzzle", "%d of %d (%s %s)", file->number + 1, file->pack.puzzles.count,
                   controls_key(&editor->screen, "edit-previous").text,
                   controls_key(&editor->screen, "edit-next").text);
    if (inspector->page != NO_PAGE) {
        inspector_write_page(inspector, scene, panel);
        return;
    }
    tell_state(editor, panel);
    if (editor->screen.input) {
        tell_answer(editor, faults, panel);
        return;
    }
    slot_value *givens = marks_new(scene->puzzle);
    inspector_write_findings(inspector, panel);
    variant_text_at_cursor(scene, givens, panel);
    variant_text_rules(scene->puzzle, panel);
    free(givens);
}

static void draw(struct screen *screen, struct frame *frame)
{
    struct editor *editor = editor_of(screen);
    const struct game *game = editor->input.game; /* NULL unless the answer is being drawn. */
    struct scene scene = scene_new(game ? game->puzzle : editor->board.puzzle);
    struct faults faults = {0};
    if (game) {
        faults = rules_check(game->puzzle, game_position(game)->marks);
        scene_add_position(&scene, game_position(game));
        scene_add_faults(&scene, &faults);
    }
    inspector_add_to_scene(&editor->inspector, &scene);
    draw_header(editor, frame);
    bool notes = kind_takes_notes(screen->kind) && overlay_deduces(editor->inspector.overlay);
    board_draw(&editor->board, &scene, (struct board_options){.notes = notes, .sets_clues = !game},
               frame);
    write_panel(editor, &scene, &faults, &frame->panel);
    if (!game && draft_is_blank(scene.puzzle))
        tell_start(screen, &frame->panel);
    faults_free(&faults);
    scene_free(&scene);
}

static void before(struct screen *screen, const struct control *control)
{
    editor_of(screen)->leaving = false;
    editor_of(screen)->inspector.leap = 0;
    if (strcmp(control->name, "write") != 0)
        board_stop_typing(&editor_of(screen)->board);
}

static void diagnose_afresh(struct editor *editor)
{
    const struct puzzle *puzzle = editor->file->draft.puzzle;
    if (!size_equal(editor->board_size, puzzle->size) || editor->screen.kind != puzzle->kind) {
        int cursor = grid_nearest(editor->board_size, editor->board.cursor, puzzle->size);
        board_free(&editor->board);
        editor->board = board_new(puzzle);
        board_go(&editor->board, cursor);
    }
    editor->board.puzzle = puzzle;
    editor->board_size = puzzle->size;
    editor->screen.kind = puzzle->kind;
    editor->clue_controls = editor_clue_controls(puzzle->kind);
    editor->screen.board_controls = editor->clue_controls.rows;
    editor->diagnosed = editor->file->draft.revision;
    inspector_restart(&editor->inspector);

    struct puzzle *bare = puzzle->intended ? puzzle_without_clues(puzzle) : NULL;
    editor->answer_is_faulty = bare && !rules_won(bare, bare->intended);
    puzzle_free(bare);
}

/* Updates the screen from the draft after any event, before anything is drawn. */
static void after(struct screen *screen)
{
    struct editor *editor = editor_of(screen);
    bool drawn = copy_answer(editor);
    if (editor->diagnosed != draft_in(screen)->revision) {
        diagnose_afresh(editor);
        if (screen->input && !drawn)
            editor_open_answer(editor);
    }
    inspector_follow(&editor->inspector);
    editor_follow_test(screen);
}

static void answer(struct screen *screen, struct answer *answer)
{
    if (answer->topic == TOPIC_WAYS)
        editor_show_ways(screen, &answer->ways);
    else
        findings_accept(&inspector_of(screen)->findings, answer);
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
    editor_close_answer(editor);
    findings_stop(&editor->inspector.findings);
    LIST_FREE(editor->inspector.disagreements);
    draft_file_close(editor->file, editor->discarded);
    constraint_free(&editor->numbering.constraint);
    free(editor->defining.line);
    puzzle_free(editor->defining.typed);
    pattern_free(&editor->pattern);
    board_free(&editor->board);
}

const struct screen_type editor_screen = {
    .controls = editor_controls,
    .widget = &board_input_widget,
    .draw = draw,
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

struct screen *editor_push(struct app *app, struct draft_file *file)
{
    struct editor *editor = NEW(struct editor, 1);
    struct screen *screen = &editor->screen;
    *screen = (struct screen){
        .type = &editor_screen, .kind = file->draft.puzzle->kind, .board = &editor->board};
    editor->file = file;
    editor->board = board_new(file->draft.puzzle);
    editor->board_size = file->draft.puzzle->size;
    editor->inspector = (struct inspector){screen, screen->board, .findings.worker = app->worker,
                                           .logic_grade = GRADE_EASY};
    app_push(app, screen);
    if (file->recovered)
        app_notify(app, INK_WARNING, "Recovered your unsaved draft. %s takes it back.",
                   controls_key(screen, "undo").text);
    return screen;
}

static void count_as_seen(struct app *app, const struct puzzle *puzzle)
{
    struct error error = {0};
    progress_record_seen(&app->folders, puzzle, &error);
    app_report(app, &error);
}

void editor_ask_first(struct screen *screen, const struct puzzle *puzzle,
                      void (*open)(struct screen *screen, int argument))
{
    struct error notice = {0};
    struct progress *progress = progress_load(&screen->app->folders, &notice);
    app_report(screen->app, &notice);
    if (progress_knows_solution(progress, puzzle))
        open(screen, 0);
    else
        dialog_ask(screen, (struct choice[]){{'y', "yes", open, 0}, {'n', "no", NULL, 0}, {0}},
                   "The editor shows the solution, so a win will set no best time. Edit?");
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
    editor_of(editor_push(app, file))->opened_key = store_key(puzzle);
    return true;
}

void editor_open_blank(struct app *app, const struct kind *kind)
{
    struct error error = {0};
    struct draft_file *file = draft_file_named(&app->folders, NULL, kind, (struct size){0}, &error);
    app_report(app, &error);
    if (file)
        editor_push(app, file);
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
    struct draft_file *next = draft_file_read(
        &app->folders, old->path ? old->path : old->foreign_path,
        old->path ? NULL : old->original->kind,
        (old->number + by + old->pack.puzzles.count) % old->pack.puzzles.count, &error);
    app_report(app, &error);
    if (!next)
        return;
    app_pop(app);
    count_as_seen(app, next->draft.puzzle);
    editor_push(app, next);
}
