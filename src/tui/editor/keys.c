/* What the editor's keys and mouse do, with the dialogs that they open. */
#include <string.h>

#include "kinds/kinds.h"
#include "puzzle/partly_read.h"
#include "tui/editor/state.h"
#include "tui/pages/pages.h"

static bool reply_words(struct screen *screen, const char *line, struct error *error)
{
    (void)error;
    draft_set_words(draft_in(screen), editor_of(screen)->asked, line);
    return true;
}

static void ask_words(struct screen *screen, int which)
{
    static const char *const questions[] = {
        "Title:", "Author:", "Your rules, in words for the player:"};
    editor_of(screen)->asked = (enum draft_words)which;
    dialog_prompt(screen, which == WORDS_RULES ? ENTER_LINES : ENTER_TEXT, questions[which],
                  *puzzle_words(draft_in(screen)->puzzle, (enum draft_words)which), reply_words);
}

static void take_proposal(struct screen *screen, NO_ARGUMENT)
{
    draft_take_proposal(draft_in(screen));
}

/* Takes over `next` and makes it the draft, asking first if something would be lost. Returns false
 * if it is NULL. */
static bool propose(struct screen *screen, struct puzzle *next, const char *change)
{
    static const struct choice choices[] = {
        {'n', "no", NULL, 0}, {'y', "yes", take_proposal, 0}, {0}};
    if (!next)
        return false;
    char *losses = draft_propose(draft_in(screen), next);
    if (losses)
        dialog_ask(screen, choices, "%s would drop %s. Go on?", change, losses);
    else
        take_proposal(screen, 0);
    free(losses);
    return true;
}

/* Handles the line typed into the dialog: a size, a puzzle kind, or a kind and then a size. */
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

static void ask_shape(struct screen *screen, NO_ARGUMENT)
{
    struct size size = puzzle_in(screen)->size;
    dialog_prompt(
        screen, ENTER_NUMBERS, "Size, rows first. Name another kind for a blank board of it:",
        word_format("%s %dx%d", screen->kind->name, size.rows, size.columns).text, reply_shape);
}

bool editor_paste(struct screen *screen, const char *line, struct error *error)
{
    bool pasted = propose(screen, draft_pasted(draft_in(screen), line, error), "The paste");
    if (pasted)
        app_report(screen->app, error);
    return pasted;
}

static void ask_paste(struct screen *screen, NO_ARGUMENT)
{
    dialog_prompt(screen, ENTER_LINES, LINK_QUESTION, NULL, editor_paste);
}

static void take_side(struct screen *screen, int side);
static void ask_path(struct screen *screen, NO_ARGUMENT);

static void report_saving(struct screen *screen, bool saved, const struct error *error)
{
    /* Enter takes the first choice, so that is the one that loses nothing. */
    static const struct choice sides[] = {{'n', "new file", ask_path, 0},
                                          {'y', "keep yours", take_side, SIDE_OURS},
                                          {'t', "keep theirs", take_side, SIDE_THEIRS},
                                          {0}};
    const struct draft_file *file = editor_of(screen)->file;
    if (saved && editor_of(screen)->leaving) {
        app_carry_on(screen, 0);
    } else if (saved) {
        app_notify(screen->app, INK_GOOD, "Saved in %s%s", file->path,
                   file->merged ? ", with the changes made there meanwhile" : "");
    } else if (file->clashes) {
        dialog_ask(screen, sides,
                   "Someone else has saved this puzzle meanwhile. You both changed %s. All else is "
                   "merged.",
                   file->clashes);
    } else {
        app_report(screen->app, error);
        app_notify(screen->app, INK_WARNING, "%s saves it in a new file.",
                   controls_key(screen, "save-as").text);
    }
}

static void take_side(struct screen *screen, int side)
{
    struct error error = {0};
    report_saving(screen, draft_file_resolve(editor_of(screen)->file, (enum side)side, &error),
                  &error);
}

static bool reply_path(struct screen *screen, const char *line, struct error *error)
{
    if (!*line)
        return fail(error, "give the file a name");
    char *path = path_with_home(line);
    bool saved = draft_file_save(editor_of(screen)->file, path, error);
    free(path);
    if (!saved && !editor_of(screen)->file->clashes)
        return false;
    report_saving(screen, saved, error);
    return true;
}

static void ask_path(struct screen *screen, NO_ARGUMENT)
{
    const struct draft_file *file = editor_of(screen)->file;
    char *offered = draft_file_suggest_path(file);
    dialog_prompt(screen, ENTER_TEXT,
                  file->foreign_path && !file->path
                      ? "Its own file is not YAML, and is left as it is. Save as:"
                      : "Save as:",
                  offered, reply_path);
    free(offered);
}

static void save(struct screen *screen, int then_leave)
{
    struct draft_file *file = editor_of(screen)->file;
    struct error error = {0};
    editor_of(screen)->leaving = then_leave;
    if (file->path)
        report_saving(screen, draft_file_save(file, file->path, &error), &error);
    else
        ask_path(screen, 0);
}

static void end_trial(struct screen *screen, int keep)
{
    draft_end_trial(draft_in(screen), keep);
}

static void ask_end_trial(struct screen *screen, NO_ARGUMENT)
{
    static const struct choice choices[] = {
        {'k', "keep them", end_trial, true}, {'d', "drop them", end_trial, false}, {0}};
    if (draft_in(screen)->trials.count > 0)
        dialog_ask(screen, choices, "End the trial. What of its changes?");
}

static void discard(struct screen *screen, NO_ARGUMENT)
{
    editor_of(screen)->discarded = true;
    app_carry_on(screen, 0);
}

bool editor_may_close(struct screen *screen)
{
    static const struct choice choices[] = {
        {'s', "save", save, true}, {'d', "discard", discard, 0}, {0}};
    bool changed = draft_file_changed(editor_of(screen)->file);
    if (changed)
        dialog_ask(screen, choices, "This puzzle has unsaved changes. Save them?");
    return !changed;
}

static bool sets_clues(const struct screen *screen)
{
    return !screen->input;
}

static bool sets_numbers(const struct screen *screen)
{
    return sets_clues(screen) && screen->kind->number_clue;
}

static bool sets_digits(const struct screen *screen)
{
    return sets_clues(screen) && screen->kind->values == VALUES_DIGITS;
}

static bool sets_pairs(const struct screen *screen)
{
    return sets_clues(screen) && puzzle_parts(puzzle_in(screen)) > 1;
}

static bool sets_constraints(const struct screen *screen)
{
    return sets_clues(screen) && screen->kind->constraint_types;
}

static bool is_aside(const struct screen *screen)
{
    const struct editor *editor = (const struct editor *)screen;
    return screen->input || editor->inspector.page != NO_PAGE || editor->board.selection.count > 0;
}

static void move(struct screen *screen, int direction)
{
    board_move(screen->board, (enum direction)direction);
}

/* Puts a clue, or a number to be made into one, in every selected cell as one undo step. */
static bool put(struct screen *screen, int64_t value, bool is_clue)
{
    const struct board *board = screen->board;
    struct draft *draft = draft_in(screen);
    int_list cells = board_chosen(board);
    int changes = 0;
    for (int i = 0; i < cells.count; i++) {
        bool changed = is_clue ? draft_set_clue(draft, cells.items[i], value)
                               : draft_set_number(draft, cells.items[i], board->half, value);
        if (changed && changes++ > 0)
            draft_merge_steps(draft);
    }
    LIST_FREE(cells);
    return changes > 0;
}

/* Types a digit of a clue. A number of several digits is one undo step. */
static void type_digit(struct screen *screen, int digit)
{
    struct editor *editor = editor_of(screen);
    struct draft *draft = draft_in(screen);
    bool merges = board_type(&editor->board, digit, draft_largest_number(draft)) && editor->typed;
    editor->typed = put(screen, editor->board.typed, false);
    if (merges && editor->typed)
        draft_merge_steps(draft);
}

static void put_clue(struct screen *screen, int clue)
{
    put(screen, clue, true);
}

static void clear(struct screen *screen, NO_ARGUMENT)
{
    put(screen, UNSET, false);
}

static void next_clue(struct screen *screen, NO_ARGUMENT)
{
    struct draft *draft = draft_in(screen);
    int cell = editor_of(screen)->board.cursor;
    if (!draft_set_clue(draft, cell, draft_next_clue(draft, cell, draft->puzzle->intended)))
        app_notify(screen->app, INK_WARNING, "No %s here suits your answer.",
                   draft->puzzle->kind->clue_noun);
}

static void fill(struct screen *screen, NO_ARGUMENT)
{
    const slot_value *intended = puzzle_in(screen)->intended;
    const slot_value *solution = intended ? intended : inspector_solution(inspector_of(screen));
    if (solution)
        draft_fill(draft_in(screen), solution);
    else
        app_notify(screen->app, INK_WARNING, "First draw an answer (%s) or show a solution (%s).",
                   controls_key(screen, "answer").text, controls_key(screen, "show-next").text);
}

static void accept(struct screen *screen, NO_ARGUMENT)
{
    const struct suggestion *suggestion = inspector_suggestion(inspector_of(screen));
    if (!suggestion)
        return;
    const struct placement *placement = &suggestion->placement;
    board_go(screen->board,
             placement->count > 0 ? placement->cells[0] : placement->constraint.cells.items[0]);
    draft_place(draft_in(screen), placement);
}

static void adopt(struct screen *screen, NO_ARGUMENT)
{
    const slot_value *solution = inspector_solution(inspector_of(screen));
    if (!solution) {
        app_notify(screen->app, INK_WARNING, "First show a solution (%s).",
                   controls_key(screen, "show-next").text);
        return;
    }
    draft_set_intended(draft_in(screen), solution);
    app_notify(screen->app, INK_GOOD, "This is now your answer.");
}

static void drop_answer(struct screen *screen, NO_ARGUMENT)
{
    draft_set_intended(draft_in(screen), NULL);
}

static void undo(struct screen *screen, int redoing)
{
    if (!(redoing ? draft_redo : draft_undo)(draft_in(screen)))
        app_notify(screen->app, INK_FAINT, "Nothing to %s.", redoing ? "redo" : "undo");
}

static void begin_trial(struct screen *screen, NO_ARGUMENT)
{
    if (draft_in(screen)->trials.count < MOST_TRIALS)
        draft_begin_trial(draft_in(screen));
}

static void come_back(struct screen *screen, NO_ARGUMENT)
{
    editor_close_answer(editor_of(screen));
    editor_of(screen)->inspector.page = NO_PAGE;
    board_deselect(screen->board);
}

static void switch_answer(struct screen *screen, NO_ARGUMENT)
{
    (screen->input ? editor_close_answer : editor_open_answer)(editor_of(screen));
}

static void switch_symmetry(struct screen *screen, NO_ARGUMENT)
{
    struct draft *draft = draft_in(screen);
    if (!kind_allows_blanks(draft->puzzle->kind)) {
        app_notify(screen->app, INK_WARNING, "Every cell gets a %s, so they make no pattern.",
                   draft->puzzle->kind->clue_noun);
        return;
    }
    enum symmetry symmetry = draft->puzzle->symmetry;
    do
        symmetry = (enum symmetry)((symmetry + 1) % SYMMETRIES);
    while (!symmetry_fits(symmetry, draft->puzzle->size));
    draft_set_symmetry(draft, symmetry);
}

static void go_to_partner(struct screen *screen, NO_ARGUMENT)
{
    struct board *board = screen->board;
    board_go(board, symmetry_next(board->puzzle->symmetry, board->puzzle->size, board->cursor));
}

static void go_to_flag(struct screen *screen, NO_ARGUMENT)
{
    struct board *board = screen->board;
    struct scene scene = scene_new(board->puzzle);
    inspector_add_to_scene(inspector_of(screen), &scene);
    int cell = board->cursor;
    do
        cell = (cell + 1) % puzzle_cells(board->puzzle);
    while (cell != board->cursor && scene.flags[cell] == FLAG_NONE);
    board_go(board, cell);
    scene_free(&scene);
}

static void show_link(struct screen *screen, NO_ARGUMENT)
{
    link_open(screen->app, puzzle_in(screen), NULL, false);
}

/* Plays the draft. If it is unchanged and came from a game, this returns to that game. */
static void play(struct screen *screen, NO_ARGUMENT)
{
    const struct editor *editor = editor_of(screen);
    const struct screen *beneath = app_beneath(screen);
    if (beneath && beneath->input && !draft_file_changed(editor->file) &&
        strcmp(store_key(puzzle_in(screen)).text, editor->opened_key.text) == 0)
        app_pop(screen->app);
    else
        screen->app->play.test(screen->app, puzzle_in(screen));
}

static bool may_have_other_rules(const struct screen *screen)
{
    return puzzle_may_have_other_rules(puzzle_in(screen));
}

static void state_all_rules(struct screen *screen, NO_ARGUMENT)
{
    draft_state_all_rules(draft_in(screen));
    app_notify(screen->app, INK_FAINT, "The constraints are now taken to be all the rules.");
}

static bool is_in_pack(const struct screen *screen)
{
    return ((const struct editor *)screen)->file->pack.puzzles.count > 1;
}

struct clue_controls editor_clue_controls(const struct kind *kind)
{
    struct clue_controls controls = {{
        DIRECTION_CONTROLS("move", "h Left", "j Down", "k Up", "l Right", "move", "Move the cursor",
                           move, sets_clues),
        DIRECTION_CONTROLS("select", "H Shift-Left", "J Shift-Down", "K Shift-Up", "L Shift-Right",
                           NULL, "Select cells, or trace a line", board_action_select, sets_clues),
        {"write", "0-9", "clue", "Set a number", type_digit, 0, sets_numbers},
        {"half", "/", "half", "Switch to the other half of the pair", board_action_switch_half, 0,
         sets_pairs},
    }};
    struct control *row = controls.rows;
    while (row->name)
        row++;
    for (const struct clue_key *key = kind->clue_keys; key && key->action; key++)
        *row++ = (struct control){key->action, key->key,       key->sign, key->help,
                                  put_clue,    (int)key->clue, sets_clues};
    *row = (struct control){"clear", "Del Backspace .", "clear", "Clear the clue", clear,
                            0,       sets_clues};
    return controls;
}

static void print(struct screen *screen, NO_ARGUMENT)
{
    struct print_subject subject = {0};
    LIST_PUSH(subject.puzzles, draft_in(screen)->puzzle);
    print_open(screen->app, subject, editor_of(screen)->file->path);
}

const struct control editor_controls[] = {
    {"undo", "u", "undo", "Take back the last change", undo, false, NULL},
    {"redo", "r", NULL, "Make an undone change again", undo, true, NULL},
    {"save", "s", "save", "Save; in a pack, only this puzzle changes", save, false, NULL},
    {"edit", "e", "play", "Try the puzzle as a player", play, 0, NULL},
    {"add-constraint", "C", NULL, "Choose a constraint for the selection", editor_add_constraint, 0,
     sets_constraints},
    {"answer", "Tab", "answer", "Switch between the clues and your intended answer", switch_answer,
     0, NULL},
    {"accept", "Enter", NULL, "Place the suggested clue", accept, 0, sets_clues},
    {"next-marked", "m", NULL, "Jump to the next marked cell", go_to_flag, 0, sets_clues},
    {"show-next", "n ?", NULL, "Show the next solution, or the next step of the path",
     inspector_turn_page, 1, sets_clues},
    {"show-previous", "N", NULL, "Show the one before", inspector_turn_page, -1, sets_clues},
    {"hard-next", ">", NULL, "Jump to the next hard step, or the one before", inspector_leap,
     LEAP_ON, sets_clues},
    {"hard-previous", "<", NULL, NULL, inspector_leap, LEAP_BACK, sets_clues},
    {"hardest", "*", NULL, "Jump to the hardest step", inspector_leap, LEAP_TO_HARDEST, sets_clues},
    {"logic", "g", NULL, "Show what a person can deduce; again for a harder grade",
     inspector_switch_logic, 0, sets_clues},
    {"candidates", "o", NULL, "Show the true candidates of every cell", inspector_switch_candidates,
     0, sets_digits},
    {"back", "Esc", NULL, "Go back to the clues, with none selected", come_back, 0, is_aside},
    {"next-clue", "Space", NULL, "Try the next clue that suits your answer", next_clue, 0,
     sets_clues},
    {"fill-clues", "f", NULL, "Give every blank cell a clue that suits it", fill, 0, sets_clues},
    {"adopt-answer", "A", NULL, "Take the solution on show as your answer", adopt, 0, sets_clues},
    {"drop-answer", "D", NULL, "Drop your answer", drop_answer, 0, NULL},
    {"validation", "v", NULL, "Show the solver's findings, your answer, or neither",
     inspector_switch_overlay, 0, sets_clues},
    {"symmetry", "y", NULL, "Choose a symmetry for the clues", switch_symmetry, 0, NULL},
    {"partner", "Y", NULL, "Jump to the cell's next partner under it", go_to_partner, 0, NULL},
    {"pick", "+", NULL, "Add the cell to the selection, which then stays as you move",
     board_action_pick, 0, sets_clues},
    {"type-constraint", ":", NULL, "Type a constraint as in the file", editor_type_constraint, 0,
     sets_constraints},
    {"define", "F", NULL, "Type a rule of your own, or change the one here", editor_define, 0,
     sets_constraints},
    {"renumber", "=", NULL, "Change the number of a constraint here", editor_change_constraint,
     TO_RENUMBER, sets_constraints},
    {"delete-constraint", "d", NULL, "Delete a constraint here", editor_change_constraint,
     TO_DELETE, sets_constraints},
    {"region", "R", NULL, "Make the selection a region; two cells trade theirs",
     editor_paint_region, 0, sets_constraints},
    {"rules", "W", NULL, "Write the rules for the player", ask_words, WORDS_RULES,
     sets_constraints},
    {"all-rules-stated", "!", NULL, "Say that the constraints are all the rules", state_all_rules,
     0, may_have_other_rules},
    {"mark", "x", NULL, "Mark cells to get a clue, or unmark them and so lock theirs",
     editor_mark_pattern, 0, sets_clues},
    {"unmark-all", "X", NULL, "Unmark every cell", editor_drop_pattern, 0, sets_clues},
    {"complete", "G", NULL, "Generate the marked cells' clues, to a grade or a technique",
     editor_complete, 0, sets_clues},
    {"transform", "M", NULL, "Rotate, reflect, shift or relabel the draft", editor_transform, 0,
     sets_clues},
    {"draft-link", "U", NULL, "Show the draft's link, and copy it", show_link, 0, NULL},
    {"trial", "t", NULL, "Start a trial: changes to keep or drop together", begin_trial, 0, NULL},
    {"end-trial", "T", NULL, "End the trial", ask_end_trial, 0, NULL},
    {"reshape", "c", NULL, "Change the size or the kind", ask_shape, 0, NULL},
    {"title", "i", NULL, "Set the title", ask_words, WORDS_TITLE, NULL},
    {"author", "a", NULL, "Set the author", ask_words, WORDS_AUTHOR, NULL},
    {"paste", "p", NULL, "Enter a link, a game ID or a one-line sudoku; or just paste one",
     ask_paste, 0, NULL},
    {"save-as", "S", NULL, "Save in a new file", ask_path, 0, NULL},
    {"print", "P", NULL, "Print it, as a page or a picture", print, 0, NULL},
    {"edit-previous", "[", NULL, "Edit another puzzle of the pack", editor_turn_in_pack, -1,
     is_in_pack},
    {"edit-next", "]", NULL, NULL, editor_turn_in_pack, 1, is_in_pack},
    {"zoom", "z", NULL, "Draw the board larger or smaller", board_action_zoom, 0, NULL},
    {0},
};

/* A click moves the cursor, and a drag selects. A click where the cursor already is tries the next
 * clue, and the right button clears. */
void editor_mouse(struct screen *screen, struct mouse mouse)
{
    struct editor *editor = editor_of(screen);
    struct board *board = &editor->board;
    if (screen->input)
        return;
    if (mouse.action == MOUSE_WHEEL) {
        board_scroll(board, mouse.wheel);
        return;
    }
    struct hit hit = board_hit(board, mouse);
    bool pressed = mouse.action == MOUSE_PRESS, clears = pressed && mouse.secondary;
    if (pressed)
        editor->clicked_cursor = !clears && hit.cell == board->cursor && hit.half == board->half &&
                                 board->selection.count == 0;
    mouse.secondary = false;
    board_select_by_mouse(board, mouse);
    editor->clicked_cursor &= board->selection.count == 0;
    if (clears && hit.cell != NOWHERE)
        clear(screen, 0);
    if (mouse.action == MOUSE_RELEASE && editor->clicked_cursor)
        next_clue(screen, 0);
    editor->clicked_cursor &= mouse.action != MOUSE_RELEASE;
}
