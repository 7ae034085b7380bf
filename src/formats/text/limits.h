/* limits.h: how much a reader takes before it refuses. Boards have their limits in their kinds. */
#ifndef FORMATS_TEXT_LIMITS_H
#define FORMATS_TEXT_LIMITS_H

enum {
    MEBIBYTE = 1 << 20,
    LINE_LIMIT = MEBIBYTE,          /* Bytes. */
    DOCUMENT_LIMIT = 16 * MEBIBYTE, /* Bytes of a YAML document, or of text with no puzzle in it. */
    DEPTH_LIMIT = 16,               /* Lists and mappings, one inside another. */
    NODE_LIMIT = 1000000,           /* Values in one document. */
    SIDE_LIMIT = 256,               /* Rows or columns of any grid. */
    ERROR_LIMIT = 1000,             /* Bad puzzles in a row. */
    PACK_LIMIT = 100000,            /* Puzzles held in memory at once; streaming has no limit. */
    PACK_CELL_LIMIT = 20000000,     /* Cells held in memory at once. */
    PACK_FILE_LIMIT = 64 * MEBIBYTE, /* Bytes of a file in which one puzzle is rewritten. */
};

#endif
