/* draft.h: a puzzle being set, with its earlier states. It never searches, and knows no files. A
 * draft owns its puzzles, and each change replaces `puzzle` with another.
 *
 * Each function that changes it is one undo step, and returns false if it changed nothing. */
#ifndef GAME_EDIT_DRAFT_H
#define GAME_EDIT_DRAFT_H

#include "puzzle/clues.h"

/* The oldest undo steps are forgotten once there are more steps, or more cells in all, than
 * these. */
enum { DRAFT_STEPS = 2000, DRAFT_CELLS = 2000000 };

typedef LIST(struct puzzle *) puzzle_stack;

struct draft {
    struct puzzle *puzzle;
    puzzle_stack past, future;
    puzzle_stack trials;     /* Holds the puzzle as it was when each open trial began. */
    struct puzzle *proposed; /* A replacement that waits for the setter's consent, or NULL. */
    unsigned revision;       /* Grows with each change, undo and redo. */
};

struct draft draft_new(const struct puzzle *puzzle); /* The draft copies the puzzle. */
void draft_free(struct draft *draft);

/* Whether the editor can edit puzzles of this kind and size. */
bool draft_accepts(const struct puzzle *puzzle, struct error *error);
bool draft_is_blank(const struct puzzle *puzzle); /* Nothing has been set or drawn. */
/* Whether the two puzzles would be saved as the same text, apart from their grades. */
bool draft_same(const struct puzzle *one, const struct puzzle *other);

/* Compares clues, patterns and answers, and ignores the title and other texts. */
bool draft_same_board(const struct puzzle *one, const struct puzzle *other);
bool same_words(const char *one, const char *other); /* NULL equals the empty string. */
/* Sets the intended solution as a file would hold it: completed, and absent if nothing is drawn. */
void puzzle_set_intended(struct puzzle *puzzle, const slot_value *marks);

/* Replaces the draft's puzzle with `next` as one undo step, and takes ownership of `next`. */
bool draft_advance(struct draft *draft, struct puzzle *next);

/* Sets or clears a cell's clue. Under a symmetry, clearing a cell clears its partners, and a blank
 * partner gets a clue that suits the intended solution, or else the same pearl. The cell leaves the
 * pattern, so the generator will not change its clue. */
bool draft_set_clue(struct draft *draft, int cell, clue_value clue);
/* Adds suggested clues, ignoring the symmetry, and records them as chosen by the program. */
bool draft_place(struct draft *draft, const struct placement *placement);
/* Sets the symmetry, or none if it does not suit the board. Undo and redo do not affect it. */
void draft_set_symmetry(struct draft *draft, enum symmetry symmetry);
/* The pattern is the set of cells whose clues are left to the generator. This adds the cells and
 * their blank partners to it or, if the cells are all in it already, takes them out. */
bool draft_toggle_pattern(struct draft *draft, const int_list *cells);
bool draft_drop_pattern(struct draft *draft);
/* Lists the pattern's cells, and the blanks that the symmetry or the kind wants filled. The caller
 * frees the list. */
int_list draft_wanted_cells(const struct draft *draft);
/* Fills draft_wanted_cells from a generated puzzle, and drops an answer that no longer fits. */
bool draft_complete(struct draft *draft, const struct puzzle *made);
/* Types a number, or UNSET to clear, in one part of a cell. */
bool draft_set_number(struct draft *draft, int cell, int part, slot_value number);
/* Returns the largest number that can be typed in a cell. */
slot_value draft_largest_number(const struct draft *draft);
/* Returns the clue that follows the cell's own, among those that suit the solution or, if that is
 * NULL, among all. After the last comes NO_CLUE. */
clue_value draft_next_clue(const struct draft *draft, int cell, const slot_value *solution);
/* Gives each blank cell a clue that suits the solution, where there is one. */
bool draft_fill(struct draft *draft, const slot_value *solution);

/* Sets the solution that the setter intends. NULL removes it. */
bool draft_set_intended(struct draft *draft, const slot_value *marks);
/* The texts that a setter can edit. "" removes one; new rules text clears `all_rules_stated`. */
enum draft_words { WORDS_TITLE, WORDS_AUTHOR, WORDS_RULES };
char **puzzle_words(struct puzzle *puzzle, enum draft_words which);
bool draft_set_words(struct draft *draft, enum draft_words which, const char *words);
/* Records that the constraints express all of the rules, and drops the list of unread rules. */
bool draft_state_all_rules(struct draft *draft);

/* These two leave the draft alone, and return a puzzle for the caller to free; or NULL, with the
 * cause. Resizing keeps the top left corner, with the clues and constraints that still fit but no
 * regions; a change of kind keeps only the title and such. */
struct puzzle *draft_reshaped(const struct draft *draft, const struct kind *kind, struct size size,
                              struct error *error);
/* Reads pasted text in any format. On success the error gets a cause if some text was skipped. */
struct puzzle *draft_pasted(const struct draft *draft, const char *text, struct error *error);

/* Keeps `next` as `proposed`. Returns what the draft would lose by it, such as "3 clues, the
 * regions and your answer", for the caller to free; or NULL if nothing would be lost. */
char *draft_propose(struct draft *draft, struct puzzle *next);
void draft_take_proposal(struct draft *draft);

/* Checks `next` as a reader would, and takes ownership of it. Unlike the other changes, this
 * returns true even if nothing changed. For NULL it fails and leaves the error as it is. */
bool draft_admit(struct draft *draft, struct puzzle *next, struct error *error);

void draft_begin_trial(struct draft *draft);
/* Ends the latest trial (a run of tentative edits), which must exist, keeping or undoing it. */
void draft_end_trial(struct draft *draft, bool keep);

bool draft_undo(struct draft *draft);
bool draft_redo(struct draft *draft);
/* Joins the last two undo steps, as for a 1 that becomes 12, or for the strokes of a drag. */
void draft_merge_steps(struct draft *draft);

#endif
