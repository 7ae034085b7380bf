#include "base/file.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "puzzle/rules.h"
#include "tui/editor/state.h"
#include "tui/widgets/legend.h"
#include "tui/widgets/variant_text.h"

static void tell_pattern(const struct editor *editor, struct panel *panel)
{
    const struct draft *draft = &editor->file->draft;
    int_list unpaired = puzzle_wanted_cells(draft->puzzle);
    panel_fact(panel, "Pattern", "%s (%s)", symmetry_name(draft->puzzle->symmetry),
               controls_key(&editor->screen, "symmetry").text);
    if (unpaired.count > 0 && !editor->screen.input)
        legend_flag(panel, draft->puzzle, FLAG_AREA, "wanted for the pattern");
    LIST_FREE(unpaired);
}

static void tell_selection(const struct editor *editor, struct panel *panel)
{
    int count = editor->board.selection.count;
    bool constrains = editor->screen.kind->constraint_types;
    panel_fact(panel, "Chosen", "%d cell%s (%s %s)", count, plural(count),
               controls_key(&editor->screen, constrains ? "add-constraint" : "mark").text,
               constrains ? "constrains" : "marks");
}

static void tell_state(const struct editor *editor, struct panel *panel)
{
    const struct draft *draft = &editor->file->draft;
    const struct puzzle *puzzle = draft->puzzle;
    bool in_cell = puzzle->intended && board_slot(&editor->board) != NOWHERE;
    if (editor->disagreements.count > 0) {
        editor_tell_clues(editor, panel, FLAG_FAULT, &editor->disagreements,
                          "at odds with your answer");
        panel_gap(panel);
    }
    if (editor->screen.input)
        board_input_describe(&editor->screen, panel);
    else
        panel_fact(panel, "Cursor", "%s%s%s", cell_name(puzzle, editor->board.cursor).text,
                   in_cell ? ", answer " : "",
                   in_cell ? value_name(puzzle, puzzle->intended[board_slot(&editor->board)]).text
                           : "");
    if (editor->board.selection.count > 0 && !editor->screen.input)
        tell_selection(editor, panel);
    if (editor->answer_is_faulty && !editor->screen.input)
        panel_fact(panel, "Answer", "not yet valid (%s)",
                   controls_key(&editor->screen, "answer").text);
    if (draft->puzzle->symmetry != SYMMETRY_NONE)
        tell_pattern(editor, panel);
    if (puzzle_pattern_size(puzzle) > 0 && !editor->screen.input)
        legend_flag(panel, puzzle, FLAG_AREA,
                    word_format("%d marked; %s fills them", puzzle_pattern_size(puzzle),
                                controls_key(&editor->screen, "complete").text)
                        .text);
    if (draft->trials.count > 0)
        panel_fact(panel, "Trial", "%d deep (%s ends it)", draft->trials.count,
                   controls_key(&editor->screen, "end-trial").text);
}

static void tell_layer(const struct editor *editor, const struct faults *faults,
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

static void tell_variant(const struct scene *scene, struct panel *panel)
{
    slot_value *givens = marks_new(scene->puzzle);
    variant_text_at_cursor(scene, givens, panel);
    variant_text_rules(scene->puzzle, panel);
    free(givens);
}

static void tell_start(const struct editor *editor, struct panel *panel)
{
    panel_gap(panel);
    panel_text(panel, INK_FAINT,
               "Set clues, or draw the answer first (%s). %s changes the size or "
               "the kind.",
               controls_key(&editor->screen, "answer").text,
               controls_key(&editor->screen, "reshape").text);
    panel_gap(panel);
    if (editor->screen.kind->constraint_types)
        panel_offer(&editor->screen, panel, "add-constraint", "add a constraint");
    panel_offer(&editor->screen, panel, "mark", "mark a pattern to fill");
    panel_offer(&editor->screen, panel, "logic", "show the logic so far");
}

static struct tag status_of(const struct editor *editor)
{
    static const struct tag statuses[] = {
        [VERDICT_UNKNOWN] = {.text = "Unknown", .ink = INK_WARNING},
        [VERDICT_NONE] = {.text = "No solution", .ink = INK_BAD},
        [VERDICT_UNIQUE] = {.text = "Unique", .ink = INK_GOOD},
        [VERDICT_MULTIPLE] = {.text = "2+ solutions", .ink = INK_WARNING},
    };
    return editor_found(editor, TOPIC_VERDICT) ? statuses[findings_verdict(&editor->findings)]
                                               : (struct tag){.text = "Checking", .ink = INK_FAINT};
}

static void draw_header(const struct editor *editor, struct frame *frame)
{
    const struct draft_file *file = editor->file;
    const struct puzzle *puzzle = file->draft.puzzle;
    const char *name = file->path ? file->path : file->foreign_path;
    int clues = puzzle_clue_count(puzzle);
    frame_status(frame, status_of(editor).ink, status_of(editor).text);
    if (draft_file_changed(file))
        frame_status(frame, INK_WARNING, "changed");
    else if (file->in_file)
        frame_status(frame, INK_FAINT, "saved");
    frame_status(frame, INK_PLAIN,
                 word_format("%d %s%s", clues, puzzle->kind->clue_noun, plural(clues)).text);
    frame_title(frame, "Editor · %s %d×%d · %s", puzzle->kind->label, puzzle->size.rows,
                puzzle->size.columns,
                puzzle->title ? puzzle->title
                : name        ? path_name(name)
                              : "draft");
}

static void tell_caveat(const struct editor *editor, struct panel *panel)
{
    const struct answer *answer = editor_found(editor, TOPIC_VERDICT);
    const struct puzzle *puzzle = editor->board.puzzle;
    if (answer && verdict_is_withheld(&answer->verdict)) {
        struct text why = {0};
        verdict_spell_withheld(puzzle, answer->verdict.as_read, &why);
        panel_text(panel, INK_WARNING, "%s", text_string(&why));
        text_free(&why);
        if (puzzle->kind->constraint_types)
            panel_offer(&editor->screen, panel, "add-constraint", "state a missing rule");
        panel_offer(&editor->screen, panel, "all-rules-stated", "no rule is missing");
    } else if (puzzle->rules || puzzle->unread) {
        panel_text(panel, INK_FAINT, "%s is not checked.",
                   puzzle->unread ? "What was not read" : "The rules' text");
    }
}

static void open_panel(const struct editor *editor, struct panel *panel)
{
    const struct draft_file *file = editor->file;
    panel_heading(panel, status_of(editor).ink, "Verdict", status_of(editor).text);
    tell_caveat(editor, panel);
    panel_gap(panel);
    if (file->count > 1)
        panel_fact(panel, "Puzzle", "%d of %d (%s %s)", file->number + 1, file->count,
                   controls_key(&editor->screen, "edit-previous").text,
                   controls_key(&editor->screen, "edit-next").text);
}

static void draw_answer_layer(struct editor *editor, struct frame *frame)
{
    const struct game *game = editor->input.game;
    struct scene scene = scene_new(game->puzzle);
    struct faults faults = rules_check(game->puzzle, game_position(game)->marks);
    scene_add_position(&scene, game_position(game));
    scene_add_faults(&scene, &faults);
    scene_flag_ids(&scene, &editor->disagreements, FLAG_FAULT);
    editor->board.sets_clues = false;
    board_draw(&editor->board, &scene, frame);
    open_panel(editor, &frame->panel);
    tell_state(editor, &frame->panel);
    tell_layer(editor, &faults, &frame->panel);
    faults_free(&faults);
    scene_free(&scene);
}

static void tell_overlay(const struct editor *editor, struct panel *panel)
{
    if (editor_overlay(editor) == OVERLAY_LOGIC) {
        editor_tell_logic(editor, panel);
    } else if (editor_overlay(editor) == OVERLAY_CANDIDATES) {
        editor_tell_candidates(editor, panel);
    } else {
        if (findings_verdict(&editor->findings) != VERDICT_MULTIPLE)
            panel_gap(panel);
        editor_tell_findings(editor, panel);
    }
}

static void draw_clue_layer(struct editor *editor, struct frame *frame)
{
    struct panel *panel = &frame->panel;
    struct scene scene = scene_new(editor->board.puzzle);
    editor_add_findings(editor, &scene);
    editor->board.sets_clues = true;
    board_draw(&editor->board, &scene, frame);
    if (!editor_step(editor))
        open_panel(editor, panel);
    if (editor->page != NO_PAGE) {
        editor_tell_page(editor, &scene, panel);
    } else {
        tell_state(editor, panel);
        tell_overlay(editor, panel);
        tell_variant(&scene, panel);
    }
    if (draft_is_blank(scene.puzzle))
        tell_start(editor, panel);
    scene_free(&scene);
}

void editor_draw(struct screen *screen, struct frame *frame)
{
    draw_header(editor_of(screen), frame);
    (screen->input ? draw_answer_layer : draw_clue_layer)(editor_of(screen), frame);
}
