/* booklet.h: puzzles for printing, as pages or as a picture of each. A booklet starts as {0} but
 * for its design, and owns its strings and puzzles until booklet_free. */
#ifndef VIEWS_PAGES_BOOKLET_H
#define VIEWS_PAGES_BOOKLET_H

#include "solver/verdict.h"
#include "views/drawing/print_file.h"

struct paper {
    const char *name;
    struct point size; /* In tenths of a millimetre, like the margin. */
    int margin;
    int usual_per_page; /* The most puzzles on a page, unless the user asks for more. */
};
enum { PAPERS = 3 };
extern const struct paper papers[PAPERS];          /* A4 first. */
const struct paper *paper_named(const char *name); /* In any letter case; or NULL. */

enum answers { ANSWERS_NONE, ANSWERS_APART, ANSWERS_IN_PLACE };

struct booklet_design {
    const struct paper *paper;
    int per_page; /* Puzzles on each page, or 0 to choose automatically. */
    enum answers answers;
};

struct booklet_entry {
    struct puzzle *puzzle; /* Its intended solution is printed as the answer. */
    enum uniqueness uniqueness;
};

struct booklet {
    struct booklet_design design;
    char *name, *note; /* Or NULL. */
    LIST(struct booklet_entry) entries;
    int cells;
};

/* Copies the puzzle with the solver's answer, and grades it if it states no grade. Sets the warning
 * if the puzzle should not be printed as it is. */
struct booklet_entry booklet_entry_new(const struct puzzle *puzzle, const struct verdict *verdict,
                                       const struct budget *budget, struct error *warning);
/* Adds an entry, owning it even on failure: when the booklet is full or the rules too long. */
bool booklet_add(struct booklet *booklet, struct booklet_entry entry, struct error *error);
void booklet_free(struct booklet *booklet);
const char *booklet_title(const struct booklet *booklet); /* The booklet must have a puzzle. */

/* What has been written. */
struct print_report {
    int puzzles, pages, files;
    struct error warning; /* Its cause is empty unless there is a warning. */
};

/* Plots every page, and counts them in the report. It fails if the file fills or the budget runs
 * out, and the file then has the pages before. */
bool booklet_plot(const struct booklet *booklet, struct print_file *file,
                  const struct budget *budget, struct print_report *report, struct error *error);
/* Plots one puzzle as a picture, cropped to its board and any rules of its own. A cell is a hundred
 * pixels high, unless the picture would be vast. */
bool picture_plot(const struct puzzle *puzzle, bool answer, struct print_file *file,
                  struct error *error);
/* Writes the pages to the path. In a format without pages, each puzzle has a file of its own:
 * NAME-1.png and so on if there are several, and NAME-1-answer.png. */
bool booklet_save(const struct booklet *booklet, const char *path, const struct budget *budget,
                  struct print_report *report, struct error *error);
/* Says whether saving `count` puzzles to the path would overwrite an existing file. */
bool booklet_would_replace(const char *path, int count, bool answers);

#endif
