/* progress.h: which puzzles have been solved, how fast and with what help. A puzzle is known by its
 * store_key, whatever pack it is in. It is a snapshot: load it again to see later changes. */
#ifndef GAME_STORAGE_PROGRESS_H
#define GAME_STORAGE_PROGRESS_H

#include "formats/yaml/emitter.h"
#include "formats/yaml/tree.h"
#include "game/play/calendar.h"
#include "game/play/game.h"
#include "game/storage/store.h"
#include "puzzle/recipe.h"

enum { MOST_WIN_SECONDS = 1000000000, MOST_WIN_HINTS = 10000 };

/* The puzzles whose times can be compared. */
struct category {
    const struct kind *kind; /* NULL for one that this release has not. */
    bool variant;
    struct size size; /* 0 by 0 if it is not known. */
    enum grade grade;
    const struct named_variant *rules; /* If it is a variant that has a name. */
};

struct category category_of(const struct puzzle *puzzle, enum grade grade);
int category_compare(struct category one, struct category other); /* In the order of the menu. */
struct word category_name(struct category category);              /* "Killer 9×9" */

struct win {
    struct word key;
    char *title; /* Or NULL. */
    struct category category;
    int seconds, hints_used;
    bool revealed;
    bool head_start; /* Its first moves were made for the player. */
    bool late;       /* A daily puzzle, solved after its day and the next. */
    struct day date, daily;
};

typedef LIST(struct win) win_list;

const char *win_obstacle(const struct win *win); /* Why it sets no best time; or NULL. */
bool win_earns_streak(const struct win *win);
const char *win_outcome(const struct win *win); /* "solved", "late" or "revealed" */

bool win_read(const struct node *map, struct win *win, struct error *error);
void win_emit(const struct win *win, struct emitter *emitter);

/* The wins of one category. */
struct tally {
    int solved, hints_used;
    int best_seconds; /* -1 if there is none. */
};
#define EMPTY_TALLY ((struct tally){.best_seconds = -1})

void tally_add(struct tally *tally, const struct win *win);
struct word tally_words(struct tally tally); /* "3 solved, best 04:37", or nothing. */

struct progress;

enum puzzle_status { PUZZLE_NEW, PUZZLE_BEGUN, PUZZLE_SOLVED };

/* Never NULL. `notice` gets a cause if the file could not be read. */
struct progress *progress_load(const struct folders *folders, struct error *notice);
/* The wins in a parsed file; or NULL, and an error with the line but not the file. */
struct progress *progress_read(const struct node *root, struct error *error);
/* Looks up each win that has no size in its saved game. Best times need it, and nothing else. */
void progress_recover_sizes(struct progress *progress, const struct folders *folders);
void progress_free(struct progress *progress); /* Accepts NULL. */

enum puzzle_status progress_status(const struct progress *progress, const struct puzzle_keys *keys);
int progress_begun_count(const struct progress *progress);
/* Whether the player has solved the puzzle, or had its solution shown in the editor. */
bool progress_knows_solution(const struct progress *progress, const struct puzzle *puzzle);
const win_list *progress_wins(const struct progress *progress); /* In the order of the file. */
struct tally progress_tally(const struct progress *progress, struct category category);
const struct win *progress_daily(const struct progress *progress, struct day day); /* Or NULL. */
/* Daily puzzles solved in a row, up to today or, while today's is open, up to yesterday. */
int progress_streak(const struct progress *progress, struct day today);

/* What a game does not know of its own win. */
struct occasion {
    enum grade grade;
    const char *title; /* Or NULL. */
    bool head_start;
};

/* How a win stands among the others. */
struct placing {
    int best_seconds;     /* Of its category; -1 if there is none. */
    bool is_record;       /* It beat an earlier best. */
    const char *obstacle; /* Why it sets no best time; or NULL. */
};

/* These two add to the file as it stands now, so that two copies lose nothing of each other's. Only
 * a puzzle's first win counts. Record one when the player's own move wins, and not for a reveal. */
bool progress_record(const struct folders *folders, const struct game *game,
                     struct occasion occasion, struct placing *placing, struct error *error);
/* A later win of the puzzle then counts as revealed. */
bool progress_record_seen(const struct folders *folders, const struct puzzle *puzzle,
                          struct error *error);
/* Gives a win that is listed under a puzzle's former key to its current one. */
bool progress_rename(const struct folders *folders, struct puzzle_keys keys, struct error *error);

#endif
