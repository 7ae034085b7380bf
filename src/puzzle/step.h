/* step.h: one step of reasoning, as data: what it concludes, what that rests on, and the words for
 * it. A step owns its lists and strings, and does not refer to its puzzle. */
#ifndef PUZZLE_STEP_H
#define PUZZLE_STEP_H

#include "puzzle/ladder.h"

typedef LIST(struct fact) fact_list;

int fact_compare(const void *left, const void *right); /* For qsort: by slot first. */
/* Whether a player would call it a move: a line, a shaded cell or a digit. */
bool fact_is_move(const struct puzzle *puzzle, struct fact fact);

/* The sides of a loop. A and B name the two sides where it is not known which is the inside. */
enum loop_side { SIDE_OUTSIDE, SIDE_INSIDE, SIDE_A, SIDE_B };

/* Something that an argument draws on the board, and that is never played. */
struct annotation {
    enum {
        ANNOTATION_MARK,
        ANNOTATION_CANDIDATE,
        ANNOTATION_CORNER,
        ANNOTATION_SIDE,
        ANNOTATION_REGION
    } type;
    union {
        struct fact mark;      /* What would follow if the conclusion were false. */
        struct fact candidate; /* A candidate in the pattern, such as an X-wing's corner. */
        int cell;              /* A cell of a region that the argument speaks of as a whole. */
        int corner;            /* A grid point that the argument names, where lines join corners. */
        struct {
            int row, column; /* The labelled area lies above and to the left of this point. */
            enum loop_side side;
        };
    };
};
typedef LIST(struct annotation) annotation_list;

/* One piece of reasoning, and what to draw for it. */
struct argument {
    char *text;        /* Whole sentences, in UTF-8. */
    fact_list facts;   /* What it concludes: values set and, if denied, candidates removed. */
    fact_list grounds; /* The marks, givens and missing candidates that it rests on, sorted. */
    int_list cells;    /* Other cells that the text mentions, such as pearls. */

    annotation_list annotations;
};

enum inference_role {
    INFERENCE_FOLLOWS,
    INFERENCE_SUPPOSES,    /* Makes an assumption, one level deeper than before. */
    INFERENCE_CONTRADICTS, /* Refutes the assumption; its cells show the conflict. */
};

/* To draw inference n, draw its own facts and those of each earlier one, leaving out any that is
 * followed, up to n, by an inference of smaller depth: its trial is over. */
struct inference {
    const struct technique *technique; /* It has no meaning for a supposition. */
    enum inference_role role;
    int depth;   /* How many assumptions are open. At 0 its facts are proven. */
    char *brief; /* For a list beside a picture, in UTF-8: "r3c4=5: last in box 2". */
    struct argument argument;
};

/* The candidates of a slot. */
struct slot_notes {
    int slot;
    value_set digits;
    bool handwritten; /* The player's own notes there are sound, and are not to be replaced. */
};

struct step {
    const struct technique *technique; /* The hardest technique that the step uses. */
    struct word name;                  /* The technique's name, or as in "Thermometer bounds". */
    enum grade grade;
    int rating; /* The difficulty, in tenths of a point. */
    int length; /* The inferences that a reader must follow: 1 for a named pattern. */

    char *where;   /* Completes "Look ...": "at box 2", "around r3c4". */
    int_list area; /* The cells that `where` means. */
    clue_id clue;  /* The one constraint that the step is about, or 0. */

    struct argument argument; /* The whole step. Its facts are the move. */
    /* The step's inferences in order. It is empty for a step of just one. */
    LIST(struct inference) inferences;
    /* For a step that removes or shows candidates: the notes that the player needs in order to
     * follow it, as they stand before the step. */
    LIST(struct slot_notes) notes;
};

typedef LIST(struct step) step_list;

/* A what-if with more inferences than this, conclusion included, is summarized by its two ends. */
enum { MOST_TOLD_WHOLE = 16 };

/* Whether the step makes an assumption and follows it through numbered inferences. */
bool step_has_trial(const struct step *step);

void inference_free(struct inference *inference);
void step_free(struct step *step); /* Accepts {0}. */
void steps_free(step_list *steps);
/* The index of the hardest step, and the first among equals; NOWHERE if there is none. */
int steps_hardest(const step_list *steps);

#endif
