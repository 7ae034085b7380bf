/* print_file.h: a file that is being plotted page by page, and the table of formats. A file is
 * built in memory, is freed by its `close`, and belongs to one thread. */
#ifndef VIEWS_DRAWING_PRINT_FILE_H
#define VIEWS_DRAWING_PRINT_FILE_H

#include "base/error.h"
#include "views/drawing/plotter.h"

struct print_file {
    struct plotter plotter; /* It measures text at any time, but draws only within a page. */
    void (*begin_page)(struct print_file *file, struct point size);
    /* Finishes a page. Fails, leaving the page out, if the file has reached its size limit. */
    bool (*end_page)(struct print_file *file, struct error *error);
    /* Adds the file's bytes to `out`, and frees the file. */
    bool (*close)(struct print_file *file, struct text *out, struct error *error);
    bool lacks_letters; /* Some character was missing from every font. */
};

/* What a page is measured in. */
enum medium { ON_PAPER /* Tenths of a millimetre. */, ON_SCREEN /* Pixels. */ };

/* Opens an SVG whose pages stand one below another. */
struct print_file *svg_open(const char *title, enum medium medium);

struct print_format {
    const char *extension;                         /* For example ".pdf". */
    struct print_file *(*open)(const char *title); /* NULL if this build cannot write the format. */
    bool has_pages; /* A file holds pages on paper, rather than one picture in pixels. */
};
extern const struct print_format pdf_format, png_format, svg_format;

/* Finds the format by the end of the name, in any letter case. Returns NULL if there is none. */
const struct print_format *print_format_of(const char *path);
/* Fails, saying what to install, if this build cannot write the format. */
bool print_format_check(const struct print_format *format, struct error *error);

#endif
