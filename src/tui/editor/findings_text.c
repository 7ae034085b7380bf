/* The findings, in words. The words of a verdict, such as "Unique", are kept out of all other
 * sentences, so that none can be taken for one. */
#include <inttypes.h>
#include <string.h>

#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "tui/editor/state.h"
#include "tui/widgets/legend.h"
#include "tui/widgets/step_text.h"

enum { CLUES_NAMED = 8 };

void editor_tell_clues(const struct editor *editor, struct panel *panel, enum flag flag,
                       const int_list *ids, const char *what)
{
    const struct puzzle *puzzle = editor->board.puzzle;
    struct text text = {0};
    text_format(&text, "%d %s%s %s", ids->count, puzzle->kind->clue_noun, plural(ids->count), what);
    if (ids->count <= CLUES_NAMED) {
        text_add(&text, ": ");
        clue_ids_spell(puzzle, ids->items, ids->count, &text);
    }
    legend_flag(panel, puzzle, flag, text_string(&text));
    text_free(&text);
}

/* No removable clue is to blame. */
static void tell_structure(const struct puzzle *puzzle, struct panel *panel)
{
    struct puzzle *bare = puzzle_without_clues(puzzle);
    int_list ids = puzzle_constraint_ids(bare);
    struct text text = {0};
    text_add(&text, bare->regions ? "with these regions" : "of this size");
    if (ids.count > 0)
        text_add(&text, ids.count <= CLUES_NAMED ? " under " : " under these rules");
    if (ids.count <= CLUES_NAMED)
        clue_ids_spell(bare, ids.items, ids.count, &text);
    panel_text(panel, INK_PLAIN, "A board %s cannot be filled, whatever its clues.", text.bytes);
    text_free(&text);
    LIST_FREE(ids);
    puzzle_free(bare);
}

static void tell_conflict(const struct editor *editor, struct panel *panel)
{
    const struct answer *answer = editor_found(editor, TOPIC_CONFLICT);
    if (!answer)
        return;
    const int_list *ids = &answer->conflict.ids;
    if (ids->count == 0) {
        tell_structure(editor->board.puzzle, panel);
        return;
    }
    editor_tell_clues(editor, panel, FLAG_FAULT, ids,
                      ids->count == 1 ? "that cannot be satisfied" : "in conflict");
    panel_gap(panel);
    if (!answer->conflict.complete)
        panel_text(panel, INK_FAINT, "Time ran out, so some of these may be blameless.");
    else if (ids->count > 1)
        panel_text(panel, INK_PLAIN, "Take any one away, and the rest of them can be satisfied.");
}

static void tell_shared(const struct editor *editor, struct panel *panel)
{
    const struct puzzle *puzzle = editor->board.puzzle;
    const struct shared_marks *shared = &editor_found(editor, TOPIC_SHARED)->shared;
    int settled = marks_count(puzzle, shared->marks);
    panel_fact(panel, "Certain", "%d%s of %d %s", settled, shared->complete ? "" : "+",
               puzzle_slots(puzzle), puzzle_slot_noun(puzzle, 2));
}

/* A slot of two values takes both unless all solutions share one, so only digits need asking. */
static void tell_possible(const struct editor *editor, struct panel *panel)
{
    const struct puzzle *puzzle = editor->board.puzzle;
    const struct answer *possible = editor_found(editor, TOPIC_POSSIBLE);
    const struct answer *shared = editor_found(editor, TOPIC_SHARED);
    bool digits = puzzle->kind->values == VALUES_DIGITS;
    if (!(digits ? possible : shared))
        return;
    struct text text = {0};
    if (digits)
        digits_spell(possible->possible.values, false, &text);
    else if (view_of(puzzle->kind)->spell_shared)
        view_of(puzzle->kind)
            ->spell_shared(puzzle, shared->shared.marks, editor->board.cursor, &text);
    else if (shared->shared.marks[editor->board.cursor] == UNSET)
        text_format(&text, "%s or %s", value_name(puzzle, 1).text, value_name(puzzle, 0).text);
    else
        text_add(&text, value_name(puzzle, shared->shared.marks[editor->board.cursor]).text);
    bool complete = digits ? possible->possible.complete : shared->shared.complete;
    panel_fact(panel, "Can be", "%s%s", text_string(&text), complete ? "" : " (time ran out)");
    text_free(&text);
}

static struct word clue_in_words(const struct puzzle *puzzle, clue_value clue)
{
    for (const struct clue_key *key = puzzle->kind->clue_keys; key && key->action; key++)
        if (key->clue == clue)
            return word_format("%s", key->words);
    return clue_name(puzzle, clue);
}

/* A clue in words is too long to say four times over. */
static struct word clue_sign(const struct puzzle *puzzle, clue_value clue)
{
    for (const struct clue_key *key = puzzle->kind->clue_keys; key && key->action; key++)
        if (key->clue == clue)
            return word_format("%s", key->sign);
    return clue_name(puzzle, clue);
}

static void tell_undrawn(const struct puzzle *puzzle, const int_list *undrawn, struct panel *panel)
{
    struct text text = {0};
    undrawn_spell(puzzle, undrawn, &text);
    text_format(&text, " in your answer, whatever the %ss.", puzzle->kind->clue_noun);
    panel_gap(panel);
    legend_flag(panel, puzzle, FLAG_AREA, text.bytes);
    text_free(&text);
}

static const char *why_no_suggestion(const struct editor *editor, const struct answer *answer)
{
    const struct puzzle *puzzle = editor->board.puzzle;
    if (editor->disagreements.count > 0)
        return "None, until clues and answer agree.";
    if (answer->undrawn.count > 0)
        return "None, until your answer is finished.";
    if (!answer->suggestion.complete)
        return "None was found in time.";
    if (!kind_allows_blanks(puzzle->kind) && puzzle->filler)
        return "None was found that helps and spares the clues that you typed.";
    if (puzzle->symmetry != SYMMETRY_NONE)
        return "None was found that helps and keeps the pattern.";
    return puzzle->intended ? "None was found that helps and suits your answer."
                            : "None was found that helps by itself.";
}

static void tell_placement(const struct editor *editor, const struct suggestion *suggestion,
                           struct panel *panel)
{
    const struct puzzle *puzzle = editor->board.puzzle;
    bool several = suggestion->placement.count > 1;
    const char *ending = several ? "" : "s";
    struct text text = {0};
    placement_spell(&suggestion->placement, puzzle, several ? clue_sign : clue_in_words, &text);
    if (suggestion->unique)
        text_format(&text, " leave%s one solution.", ending);
    else if (suggestion->settled ==
             marks_count(puzzle, editor_found(editor, TOPIC_SHARED)->shared.marks))
        text_format(&text, " rule%s some solutions out.", ending);
    else
        text_format(&text, " make%s %d%s of the %s certain.", ending, suggestion->settled,
                    suggestion->complete ? "" : "+", puzzle_slot_noun(puzzle, 2));
    legend_flag(panel, puzzle, FLAG_SUGGESTED, text.bytes);
    panel_text(panel, INK_FAINT, "%s places %s.", controls_key(&editor->screen, "accept").text,
               several ? "them" : "it");
    text_free(&text);
}

static void tell_suggestion(const struct editor *editor, struct panel *panel)
{
    const struct answer *answer = editor_found(editor, TOPIC_SUGGESTION);
    if (answer->undrawn.count > 0)
        tell_undrawn(editor->board.puzzle, &answer->undrawn, panel);
    panel_heading(panel, INK_HEADING, "Suggested clue", NULL);
    if (editor_suggestion(editor))
        tell_placement(editor, &answer->suggestion, panel);
    else
        panel_text(panel, INK_PLAIN, "%s", why_no_suggestion(editor, answer));
}

static struct word count_name(const struct editor *editor)
{
    const struct answer *answer = editor_found(editor, TOPIC_COUNT);
    if (!answer || answer->count.end == COUNT_OUT_OF_TIME)
        return word_format("at least %" PRIu64, MAX(answer ? answer->count.count : 0, 2));
    return word_format("%s%" PRIu64, answer->count.end == COUNT_AT_LIMIT ? "over " : "",
                       answer->count.count);
}

static void tell_several(const struct editor *editor, struct panel *panel)
{
    const struct kind *kind = editor->screen.kind;
    panel_fact(panel, "Count", "%s (%s)", count_name(editor).text,
               controls_key(&editor->screen, "show-next").text);
    if (editor_found(editor, TOPIC_SHARED))
        tell_shared(editor, panel);
    tell_possible(editor, panel);
    if (editor->overlay == OVERLAY_FINDINGS) {
        panel_gap(panel);
        legend_ink(panel, kind, INK_SHARED, "in every solution");
        if (view_of(kind)->inks_show_plainly && editor->board.puzzle->intended)
            legend_ink(panel, kind, INK_INTENDED, "in your answer");
        if (editor_has_just_two(editor)) {
            legend_ink(panel, kind, INK_FIRST, "only in solution A");
            legend_ink(panel, kind, INK_SECOND, "only in solution B");
        }
    }
    if (editor_found(editor, TOPIC_SUGGESTION))
        tell_suggestion(editor, panel);
}

static void tell_redundant(const struct editor *editor, struct panel *panel)
{
    const struct clue_set *redundant = &editor_found(editor, TOPIC_REDUNDANT)->redundant;
    bool by_orbits = editor->board.puzzle->symmetry != SYMMETRY_NONE;
    const char *each = by_orbits ? "redundant, each with its partners" : "redundant, each alone";
    if (redundant->ids.count > 0)
        editor_tell_clues(editor, panel, FLAG_REDUNDANT, &redundant->ids,
                          redundant->ids.count == 1 ? "redundant" : each);
    if (!redundant->complete)
        panel_text(panel, INK_FAINT, "Time ran out before all were tried for redundancy.");
    else if (redundant->ids.count == 0)
        panel_text(panel, INK_PLAIN, "No %s is redundant%s.", editor->screen.kind->clue_noun,
                   by_orbits ? " with its partners" : "");
}

void editor_tell_techniques(const struct path *path, struct panel *panel)
{
    for (int i = path->counts.count - 1; i >= 0; i--)
        panel_item(panel,
                   (struct tag){word_format("%3d", path->counts.items[i].steps).text, 5, INK_FAINT,
                                INK_PLAIN},
                   "%s", path->counts.items[i].technique->name);
}

static void tell_path(const struct editor *editor, struct panel *panel)
{
    const struct path *path = &editor_found(editor, TOPIC_PATH)->path;
    bool graded = path->grade != GRADE_NONE;
    struct word grade =
        word_format("%s, %d.%d", grade_name(path->grade), path->rating / 10, path->rating % 10);
    if (path->steps.count == 0 && path->end == PATH_SOLVED)
        return;
    panel_heading(panel, INK_HEADING, "Grade", graded ? grade.text : "not found in time");
    panel_text(panel, INK_FAINT, "%s walks the %d step%s.",
               controls_key(&editor->screen, "show-next").text, path->steps.count,
               plural(path->steps.count));
    editor_tell_techniques(path, panel);
}

void editor_tell_findings(const struct editor *editor, struct panel *panel)
{
    enum uniqueness verdict = findings_verdict(&editor->findings);
    const struct answer *judged = editor_found(editor, TOPIC_VERDICT);
    if (verdict == VERDICT_UNKNOWN && judged && !judged->verdict.partly_read)
        panel_text(panel, INK_PLAIN, "Time ran out. More clues will make the search shorter.");
    if (verdict == VERDICT_NONE)
        tell_conflict(editor, panel);
    if (verdict == VERDICT_MULTIPLE)
        tell_several(editor, panel);
    if (editor_found(editor, TOPIC_REDUNDANT))
        tell_redundant(editor, panel);
    if (editor_found(editor, TOPIC_PATH))
        tell_path(editor, panel);
}

void editor_tell_page(const struct editor *editor, const struct scene *scene, struct panel *panel)
{
    const struct step *step = editor_step(editor);
    if (step) {
        struct word heading =
            word_format("Step %d of %d", editor->page + 1, editor_path(editor)->steps.count);
        panel_heading(panel, INK_HEADING, heading.text, step->technique->name);
        step_text_write(step, true, panel);
        panel_gap(panel);
        legend_add_hint(&(struct legend){.panel = panel}, scene);
    } else {
        panel_text(panel, INK_PLAIN, "Solution %d of %s.", editor->page + 1,
                   count_name(editor).text);
        if (editor_found(editor, TOPIC_SOLUTION) && !editor_solution(editor))
            panel_text(panel, INK_WARNING, "It was not found in time.");
        else
            panel_text(panel, INK_FAINT, "%s makes it your answer.",
                       controls_key(&editor->screen, "adopt-answer").text);
    }
    panel_gap(panel);
    panel_text(panel, INK_FAINT, "%s next, %s previous, %s%s%s closes.",
               controls_key(&editor->screen, "show-next").text,
               controls_key(&editor->screen, "show-previous").text,
               step ? controls_key(&editor->screen, "hard-next").text : "",
               step ? " next hard, " : "", controls_key(&editor->screen, "back").text);
}
