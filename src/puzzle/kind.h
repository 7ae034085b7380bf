/* kind.h: what a kind of puzzle supplies. Everything else is written once, over slots. Kinds are
 * constants, and their functions keep nothing that they are given. */
#ifndef PUZZLE_KIND_H
#define PUZZLE_KIND_H

#include "puzzle/clues.h"

struct bans;
struct definer;
struct encoding;
struct faults;
struct geometry;
struct ladder;
struct peers;
struct random;
struct recipe;
struct rule_words;

enum value_domain {
    VALUES_DIGITS,  /* Slots hold 1 to the side of the board. */
    VALUES_BINARY,  /* Slots hold 1, which the player draws, or 0, which a blank counts as. */
    VALUES_NUMBERS, /* Slots hold any number from 0 up. */
};

/* How one cell of a grid is written. The readers return false for a word that they do not know. */
struct notation {
    const char *clue_help;     /* Completes "a clue is ...". */
    const char *solution_help; /* Completes "a cell of the solution is ...". */
    bool (*read_clue)(const char *word, clue_value *clue); /* Never given ".". */
    struct word (*spell_clue)(clue_value clue);            /* Never given NO_CLUE. */
    /* Sets the cell's slots. Read cells in order, into marks that start UNSET. */
    bool (*read_solution)(const struct puzzle *puzzle, int cell, const char *word,
                          slot_value *marks);
    struct word (*spell_solution)(const struct puzzle *puzzle, int cell, const slot_value *marks);
};

/* A key of the editor that sets a clue. */
struct clue_key {
    const char *action; /* In config.yaml: "black-pearl". */
    const char *key, *sign, *help;
    const char *words; /* Opens a sentence: "A black pearl". */
    clue_value clue;
};
enum { MOST_CLUE_KEYS = 4 };

struct kind {
    const char *name;      /* In files and commands: "graeco". */
    const char *label;     /* For people: "Graeco-Latin". */
    const char *clue_noun; /* "clue", "number", "pearl". */

    int smallest_side, largest_side, usual_side;
    int largest_full_side; /* A higher size limit for fully clued boards; or 0. */
    bool square, has_box;

    /* Optional, for a board that is a window onto an endless table. Returns how many rows lie
     * between a row of the board and its origin. The function must be its own inverse. */
    int (*rows_from_origin)(struct size size, int row);

    const struct geometry *geometry;
    enum value_domain values;
    const char *value_names[2]; /* The names of 0 and 1, for VALUES_BINARY. */
    const struct notation *notation;
    /* The types of constraint that it takes, ended by {0}; or NULL. A kind that takes constraints
     * takes regions too. */
    const struct constraint_type *constraint_types;
    /* How setters' texts name those types, ended by {0}; or NULL. */
    const struct rule_words *rule_words;
    const struct definer *definer; /* Needed with constraint types, for setters' own rules. */

    /* Needed with constraint types. Whether a constraint is sure to mean the same once each digit d
     * is replaced by labels[d]. */
    bool (*keeps_meaning)(const struct puzzle *puzzle, clue_id id, const int *labels);

    /* Optional. See puzzle_settle. */
    bool (*settle)(struct puzzle *puzzle, int *cell, struct error *error);
    /* Optional. The value that a clue in its cell fixes a slot to, or UNSET. */
    slot_value (*given)(const struct puzzle *puzzle, int slot);
    /* Optional. Joins each two slots that may not hold the same value. */
    void (*join_peers)(const struct puzzle *puzzle, struct peers *peers);
    /* Optional, for an assist. Adds the slots that cannot be drawn while this one is. */
    void (*excluded_by)(const struct puzzle *puzzle, int slot, int_list *slots);

    /* The plain rule check, which shares no code with the solver. It reports the rules that the
     * marks already break, whatever the unmarked slots come to hold. */
    void (*check)(const struct puzzle *puzzle, const slot_value *marks, struct faults *faults);
    void (*encode)(const struct puzzle *puzzle, struct encoding *encoding);
    /* Whether `encode` builds the clues into the exact-cover matrix. If not, puzzles of one size
     * and layout can share a matrix. */
    bool encodes_clues;
    /* Optional, for a kind that encodes its clues. Adds all that the cell's clue forbids, so that
     * the diagnosis needs only one matrix. */
    void (*list_bans)(const struct puzzle *puzzle, int cell, struct bans *bans);
    /* Optional, where search is hopeless on a nearly blank board. Tries to fill the unset marks by
     * a construction. The engine starts from them, and still checks them. */
    bool (*guess)(struct size size, struct random *random, slot_value *marks);

    /* Optional: without it the kind cannot be edited, repaired or minimized. Adds to the list each
     * clue that the cell could hold instead of its own, with `solution` still a solution of the
     * other clues; or, if that is NULL, each clue that it could hold at all. */
    void (*fitting_clues)(const struct puzzle *puzzle, const slot_value *solution, int cell,
                          clue_list *clues);
    /* Optional. Adds the other cells whose clues bear directly on this cell's slots. */
    void (*list_reach)(const struct puzzle *puzzle, int cell, int_list *cells);
    /* Optional, where clues say something only together. Adds each pair of clues, one of them in
     * this blank cell, that is worth suggesting. `solution` is any solution of the puzzle. */
    void (*pair_clues)(const struct puzzle *puzzle, const slot_value *solution, int cell,
                       placement_list *pairs);
    /* Optional, where clues are only labels though slots hold no digits. Returns how many labels,
     * counted from 1, may be exchanged for one another. */
    int (*count_labels)(const struct puzzle *puzzle);
    /* Clues are set by keys of their own, ended by {0}, or else typed as numbers. `number_clue`
     * finds what the slot's cell would hold with a number, or UNSET, typed there. */
    const struct clue_key *clue_keys;
    bool (*number_clue)(const struct puzzle *puzzle, int slot, slot_value number, clue_value *clue);
    slot_value (*largest_number)(const struct puzzle *puzzle); /* Optional; else the last value. */
    /* Supplied by a kind whose finished puzzles have no blank cell. Gives each blank cell of a
     * draft a clue that suits the solution. */
    void (*fill_clues)(struct puzzle *puzzle, const slot_value *solution, struct random *random);

    const struct ladder *ladder;         /* The techniques for plain puzzles. */
    const struct ladder *variant_ladder; /* Those for puzzles with regions or constraints. */
    const struct recipe *recipe;         /* Optional: how the generator starts a puzzle. */
};

static inline slot_value kind_resting_value(const struct kind *kind)
{
    return kind->values == VALUES_BINARY ? 0 : UNSET;
}

static inline const struct ladder *puzzle_ladder(const struct puzzle *puzzle)
{
    bool varied = puzzle->kind->variant_ladder && puzzle_is_variant(puzzle);
    return varied ? puzzle->kind->variant_ladder : puzzle->kind->ladder;
}

/* Whether the player writes numbers in slots, as against drawing lines or shading cells. */
static inline bool kind_takes_numbers(const struct kind *kind)
{
    return kind->values != VALUES_BINARY;
}

static inline bool kind_takes_notes(const struct kind *kind)
{
    return kind->values == VALUES_DIGITS;
}

/* Whether its boards are windows onto an endless table, each placed by an origin. */
static inline bool kind_is_window(const struct kind *kind)
{
    return kind->rows_from_origin != NULL;
}

/* Whether a finished puzzle may have cells without a clue. A draft always may. */
static inline bool kind_allows_blanks(const struct kind *kind)
{
    return kind->fill_clues == NULL;
}

static inline bool kind_can_be_relabelled(const struct kind *kind)
{
    return kind->values == VALUES_DIGITS || kind->count_labels;
}

static inline bool kind_can_be_set(const struct kind *kind)
{
    return kind->fitting_clues != NULL;
}

#endif
