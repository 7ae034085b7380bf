/* draft.h: a puzzle being set, with its earlier states. It never searches, and knows no files. A
 * draft owns its puzzles, and each change replaces `puzzle` with another.
 *
 * Each function that changes it is one undo step, and returns false if it changed nothing. */
#ifndef GAME_EDIT_DRAFT_H
#define GAME_EDIT_DRAFT_H

#include "puzzle/clues.h"

/* Past either limit the oldest steps are forgotten. */
enum { DRAFT_STEPS = 2000, DRAFT_CELLS = 2000000 };

typedef LIST(struct puzzle *) puzzle_stack;

struct draft {
    struct puzzle *puzzle;
    puzzle_stack past, future;
    puzzle_stack trials;     /* As it stood when each open trial began. */
    struct puzzle *proposed; /* What waits for the setter to agree to it; or NULL. */
    unsigned revision;       /* Grows with each change, undo and redo. */
};

struct draft draft_new(const struct puzzle *puzzle); /* Copies it. */
void draft_free(struct draft *draft);

bool draft_accepts(const struct puzzle *puzzle, struct error *error); /* Its kind and its size. */
bool draft_is_blank(const struct puzzle *puzzle); /* Nothing has been set or drawn. */
/* Whether all that a file would hold of the two is the same. */
bool draft_same(const struct puzzle *one, const struct puzzle *other);

bool draft_same_board(const struct puzzle *one, const struct puzzle *other); /* But the words. */
bool same_words(const char *one, const char *other); /* NULL is as good as empty. */
/* Sets the answer as a file would give it back: completed, and absent if nothing is drawn. */
void puzzle_set_intended(struct puzzle *puzzle, const slot_value *marks);

bool draft_advance(struct draft *draft, struct puzzle *next); /* Takes it, as the present puzzle. */

/* Under a symmetry, clearing a cell clears its partners, and a blank partner gets a clue where one
 * can be chosen: by the intended solution, or else the same pearl. A clue set here is
 * locked: its cell leaves the pattern. */
bool draft_set_clue(struct draft *draft, int cell, clue_value clue);
bool draft_place(struct draft *draft,
                 const struct placement *placement); /* Just that, as filler. */
/* No undo step, and none undoes it. It lapses on a board that it does not suit. */
void draft_set_symmetry(struct draft *draft, enum symmetry symmetry);
/* Marks the cells and their blank partners as the pattern's or, if all are so, unmarks them. */
bool draft_toggle_pattern(struct draft *draft, const int_list *cells);
bool draft_drop_pattern(struct draft *draft);
/* The marked cells, and the blanks that the symmetry or the kind wants filled. The caller frees it.
 */
int_list draft_wanted_cells(const struct draft *draft);
/* Takes those cells' clues from a generated puzzle. An answer that they do not suit is dropped. */
bool draft_complete(struct draft *draft, const struct puzzle *made);
/* Types a number, or UNSET to clear, in one part of a cell. */
bool draft_set_number(struct draft *draft, int cell, int part, slot_value number);
slot_value draft_largest_number(const struct draft *draft); /* That more digits may add up to. */
/* The clue after the cell's own among those that suit the solution, or among all if that is NULL.
 * After the last comes NO_CLUE. */
clue_value draft_next_clue(const struct draft *draft, int cell, const slot_value *solution);
/* Gives each blank cell a clue that suits the solution, where there is one. */
bool draft_fill(struct draft *draft, const slot_value *solution);

bool draft_set_intended(struct draft *draft, const slot_value *marks); /* NULL for none. */
bool draft_set_title(struct draft *draft, const char *title);          /* Empty for none. */
bool draft_set_author(struct draft *draft, const char *author);
bool draft_set_rules(struct draft *draft, const char *rules); /* It clears `all_rules_stated`. */
/* Says that the constraints are all the rules, and drops `unread`. */
bool draft_state_all_rules(struct draft *draft);

/* These two leave the draft alone, and return a puzzle for the caller to free; or NULL, with the
 * cause. Resizing keeps the top left corner, with the clues and constraints that still fit but no
 * regions; a change of kind keeps only the title and such. */
struct puzzle *draft_reshaped(const struct draft *draft, const struct kind *kind, struct size size,
                              struct error *error);
/* From any format. On success the error gets a cause if some of the text was passed over. */
struct puzzle *draft_pasted(const struct draft *draft, const char *text, struct error *error);

/* Takes the puzzle as `proposed`. Returns what the draft has and it lacks, for the caller to free:
 * "3 clues, the regions and your answer"; or NULL. */
char *draft_propose(struct draft *draft, struct puzzle *next);
void draft_take_proposal(struct draft *draft);

/* These two fail, with the cause, or else succeed even if nothing changed. */
/* Takes the puzzle, and checks it as a reader would. NULL fails, with the cause that it has. */
bool draft_admit(struct draft *draft, struct puzzle *next, struct error *error);
bool draft_replace(struct draft *draft, const struct puzzle *puzzle, struct error *error);

void draft_begin_trial(struct draft *draft);
void draft_end_trial(struct draft *draft,
                     bool keep); /* The innermost, of which there must be one. */

bool draft_undo(struct draft *draft);
bool draft_redo(struct draft *draft);
/* Makes one step of the last two: a 1 and then 12, or the strokes of a drag. */
void draft_merge_steps(struct draft *draft);

#endif
