/* info.h: a puzzle's profile, which is what `info` prints; `select` and `check --why` use it too.
 * Profiles are made in parallel, and then compared in input order to find duplicates. */
#ifndef CLI_COMMANDS_INFO_H
#define CLI_COMMANDS_INFO_H

#include "base/hash.h"
#include "cli/batch.h"

struct profile {
    struct verdict verdict; /* A copy that holds no solutions. */
    struct assessment assessment;
    int clues; /* The clues and constraints that are drawn on the board, removable or not. */
    enum symmetry symmetry;
    uint64_t fingerprint;
    int64_t duplicate_of; /* The number, from 1, of the first puzzle that this repeats; or 0. */
};

/* The distinct puzzles seen so far. It starts as {0}, and ends with originals_free. */
struct originals {
    struct row_set fingerprints;
    LIST(int64_t) numbers;
};

/* Measures the job's puzzle. The verdict may be {0} if `grades` is false. The caller frees the
 * profile. */
struct profile *profile_new(struct job *job, const struct verdict *verdict, bool grades);
/* Sets `duplicate_of` if the puzzle was seen before, and else records it as puzzle `number`. */
void profile_compare(struct profile *profile, struct originals *originals, int64_t number);
void originals_free(struct originals *originals);

/* These append the profile, less its verdict, as JSON or as words. They do not end the line. */
void profile_add_json(const struct profile *profile, struct text *out);
void profile_add_words(const struct profile *profile, const struct puzzle *puzzle,
                       struct text *out);
/* Adds a whole line of JSON: the puzzle, its verdict and its profile. */
void profile_add_json_line(const struct profile *profile, const struct puzzle *puzzle,
                           struct text *out);

#endif
