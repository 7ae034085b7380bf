/* progress.h: which puzzles have been solved, how fast and with what help. Only a puzzle's first
 * win is kept. A puzzle is known by its store_key, whatever pack it is in. */
#ifndef GAME_STORAGE_PROGRESS_H
#define GAME_STORAGE_PROGRESS_H

#include "game/play/game.h"
#include "game/storage/store.h"
#include "puzzle/recipe.h"

/* A category is a set of puzzles whose times can be compared. */
struct category {
    const struct kind *kind; /* NULL for a kind that this release does not know. */
    bool variant;
    struct size size; /* 0 by 0 if the size is not known. */
    enum grade grade;
    const struct named_variant *rules; /* The named variant, such as killer; or NULL. */
};

struct category category_of(const struct puzzle *puzzle, enum grade grade);
/* Orders categories as the menu lists them. */
int category_compare(struct category one, struct category other);
struct word category_name(struct category category); /* "Killer 9×9" */

struct win {
    struct word key;
    char *title; /* Or NULL. */
    struct category category;
    int seconds, hints_used;
    bool revealed;
    bool head_start; /* A course made the first moves for the player. */
    bool late;       /* A daily puzzle was solved more than a day after its date. */
    struct day date, daily;
};

typedef LIST(struct win) win_list;

bool win_earns_streak(const struct win *win);
const char *win_outcome(const struct win *win); /* "solved", "late" or "revealed" */

/* The wins of one category. */
struct tally {
    int solved, hints_used;
    int best_seconds; /* -1 if there is none. */
};
#define EMPTY_TALLY ((struct tally){.best_seconds = -1})

void tally_add(struct tally *tally, const struct win *win);
struct word tally_words(struct tally tally); /* "3 solved, best 04:37", or nothing. */

typedef LIST(struct word) key_set; /* The keys are sorted. */

/* A snapshot of the file of progress. Load it again to see later changes. */
struct progress {
    win_list wins; /* The latest win is last. */
    key_set solved, begun;
    key_set seen; /* The puzzles whose solution was shown in the editor. */
};

enum puzzle_status { PUZZLE_NEW, PUZZLE_BEGUN, PUZZLE_SOLVED };

/* Loads the progress file, and never returns NULL. `notice` says if the file could not be read. */
struct progress *progress_load(const struct folders *folders, struct error *notice);
/* Reads a parsed file. On failure it returns NULL, and the error has the line but not the file. */
struct progress *progress_read(const struct node *root, struct error *error);
/* Early releases recorded no size with a win. This reads each missing size from the saved game, and
 * is needed only before best times are compared. */
void progress_recover_sizes(struct progress *progress, const struct folders *folders);
void progress_free(struct progress *progress); /* Accepts NULL. */

enum puzzle_status progress_status(const struct progress *progress, const struct puzzle_keys *keys);
/* Whether the player has solved the puzzle, or had its solution shown in the editor. */
bool progress_knows_solution(const struct progress *progress, const struct puzzle *puzzle);
struct tally progress_tally(const struct progress *progress, struct category category);
const struct win *progress_daily(const struct progress *progress, struct day day); /* Or NULL. */
/* Counts the daily puzzles solved in a row, up to today or, if today's is unsolved, up to
 * yesterday. */
int progress_streak(const struct progress *progress, struct day today);

/* The facts about a win that the game itself does not hold. */
struct occasion {
    enum grade grade;
    const char *title; /* Or NULL. */
    bool head_start;
};

/* How a win's time compares with the other wins in its category. */
struct placing {
    int best_seconds;     /* The best time in the category, or -1 if there is none. */
    bool is_record;       /* The win beat an earlier best time. */
    const char *obstacle; /* Why the win does not count for a best time; or NULL. */
};

/* Records a win. Call it when the player's own move wins, and not for a reveal. Every change locks
 * and rereads the file, so that two copies of the program lose nothing of each other's. */
bool progress_record(const struct folders *folders, const struct game *game,
                     struct occasion occasion, struct placing *placing, struct error *error);
/* Records that the solution was shown in the editor, so that a later win counts as revealed. */
bool progress_record_seen(const struct folders *folders, const struct puzzle *puzzle,
                          struct error *error);
/* Moves a win recorded under the key that an older release gave the puzzle to its current key. */
bool progress_rename(const struct folders *folders, struct puzzle_keys keys, struct error *error);

#endif
