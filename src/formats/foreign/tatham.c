/* Reads the game IDs of Solo, Singles, Pearl, Loopy, Keen, Unequal and Towers, and writes some. */
#include "formats/foreign/compact.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/union_find.h"
#include "formats/foreign/variant.h"
#include "kinds/hitori/hitori.h"
#include "kinds/latin/latin.h"
#include "kinds/masyu/masyu.h"
#include "kinds/slitherlink/slitherlink.h"
#include "kinds/sudoku/sudoku.h"
#include "puzzle/names.h"

struct game_id {
    /* These are a box's rows and columns, a board's width and height, or its side twice. */
    int first, second;
    bool has_second;
    bool jigsaw, killer, diagonal; /* These are variants of Solo. */
    bool adjacent;                 /* This is a mode of Unequal. */
    bool has_tiling;               /* Loopy names a tiling, which is 0 for squares. */
    int tiling;
    bool is_seed;
    /* The text after the colon. Commas separate its parts, and any CSV columns after it. */
    const char *description;
};

/* What is left of a description, the board that it fills, and where a failure's cause goes. */
struct description {
    const char *at;
    const struct kind *kind; /* The usual kind of the game. */
    struct puzzle *puzzle;
    struct error *error;
};

/* Parses one game's description into a board, which the caller frees even on failure. */
typedef bool game_reader(const struct game_id *id, struct description *description);

enum { SINGLES_BASE = 62 };

static bool make_board(struct description *description, const struct kind *kind, int rows,
                       int columns)
{
    description->puzzle = puzzle_new(kind, (struct size){rows, columns}, description->error);
    if (description->puzzle && puzzle_is_playable(description->puzzle))
        return true;
    fail(description->error, "the size is out of range");
    return false;
}

static bool take(struct description *description, char character)
{
    bool found = *description->at == character;
    description->at += found;
    return found;
}

static bool at_end_of_part(const struct description *description)
{
    return !*description->at || *description->at == ',';
}

static bool refuse_next(const struct description *description)
{
    return *description->at ? refuse_character(*description->at, description->error)
                            : fail(description->error, "it is too short");
}

static bool expect(struct description *description, char character)
{
    return take(description, character) || refuse_next(description);
}

static bool expect_end(struct description *description)
{
    return !description->at[strspn(description->at, ",")] ||
           fail(description->error, "it is too long, by \"%.20s\"", description->at);
}

static bool read_number(struct description *description, int largest, int *number)
{
    if (!isdigit((unsigned char)*description->at))
        return refuse_next(description);
    char *end;
    long long value = strtoll(description->at, &end, 10);
    description->at = end;
    *number = (int)MIN(value, largest);
    return value <= largest || fail(description->error, "a number is too large");
}

static int singles_largest(const struct puzzle *puzzle)
{
    return MIN(MAX(puzzle->size.rows, puzzle->size.columns), SINGLES_BASE - 1);
}

/* Returns the clue that one character stands for on this board, or NO_CLUE. */
static clue_value clue_of(const struct puzzle *board, char character)
{
    if (board->kind == &masyu_kind)
        return character == 'W' ? WHITE_PEARL : character == 'B' ? BLACK_PEARL : NO_CLUE;
    if (board->kind == &slitherlink_kind && character >= '0' && character <= '4')
        return character - '0';
    int number =
        board->kind == &hitori_kind ? digit_value(character, singles_largest(board) + 1) : 0;
    return number > 0 ? number : NO_CLUE;
}

/* Reads clues, and letters for runs of empty cells. The clues of a square are decimal numbers up to
 * `largest`. */
static bool read_grid(struct description *description, struct puzzle *board, int largest)
{
    struct filling filling = {board, 0};
    while (!at_end_of_part(description)) {
        char next = *description->at;
        int number = 0;
        if (board->kind->square && next >= '1' && next <= '9') {
            if (!read_number(description, largest, &number))
                return false;
            take(description, '_');
            filling_put(&filling, number);
            continue;
        }
        if (clue_of(board, next) != NO_CLUE)
            filling_put(&filling, clue_of(board, next));
        else if (next >= 'a' && next <= 'z' && board->kind != &hitori_kind)
            filling.cells += next - 'a' + 1;
        else
            return refuse_next(description);
        description->at++;
    }
    return filling_check(&filling, description->error);
}

/* Reads an ID of Singles, Pearl or Loopy, whose description is just a grid of clues. */
static bool plain_read(const struct game_id *id, struct description *description)
{
    if (description->kind == &slitherlink_kind && id->tiling != 0)
        return fail(description->error,
                    "its grid is not of squares, the only sort that Quadrille plays");
    return make_board(description, description->kind, id->second, id->first) &&
           read_grid(description, description->puzzle, 0);
}

/* Walls. The edges run along each row and then down each column, and one more wall ends them. A
 * letter is so many open edges and then a wall, and _ is a wall alone. No wall follows Solo's z or
 * Keen's y, and in Keen a number after a letter says how often it stands. */

static void open_edge(struct size size, int place, struct union_find *blocks)
{
    int line = place / (size.rows - 1), along = place % (size.rows - 1);
    bool across = line < size.rows;
    int cell = across ? grid_cell(size, line, along) : grid_cell(size, along, line - size.rows);
    union_find_join(blocks, cell, grid_step(size, cell, across ? EAST : SOUTH));
}

/* Returns for each cell the first cell of its block; or NULL. The caller frees them. */
static int *read_blocks(struct description *description)
{
    struct size size = description->puzzle->size;
    struct union_find sets = union_find_new(grid_cells(size));
    bool is_keen = description->kind == &latin_kind, read = true;
    int place = 0, edges = grid_edges(size);
    while (read && !at_end_of_part(description) && place <= edges) {
        char letter = *description->at;
        read = letter == '_' || (letter >= 'a' && letter <= 'z') || refuse_next(description);
        description->at++;
        int times = 1, open = letter == '_' ? 0 : letter - 'a' + 1;
        if (read && is_keen && isdigit((unsigned char)*description->at))
            read = read_number(description, edges + 1, &times);
        for (; read && times > 0; times--, place += letter != (is_keen ? 'y' : 'z'))
            for (int i = 0; i < open; i++, place++)
                if (place < edges)
                    open_edge(size, place, &sets);
    }
    if (read && (place != edges + 1 || !at_end_of_part(description)))
        read = fail(description->error, "its walls are too %s for the board",
                    place <= edges ? "few" : "many");
    int *blocks = read ? NEW(int, grid_cells(size)) : NULL;
    for (int cell = 0; blocks && cell < grid_cells(size); cell++)
        while (union_find_root(&sets, blocks[cell]) != union_find_root(&sets, cell))
            blocks[cell]++;
    union_find_free(&sets);
    return blocks;
}

static bool add_block(struct description *description, const char *name, int number,
                      const int *blocks, int block)
{
    struct puzzle *puzzle = description->puzzle;
    return variant_add(puzzle, name, number, cells_of_block(puzzle->size, blocks, block),
                       description->error);
}

/* Solo: CLUES, then a jigsaw's WALLS, then a killer's WALLS and SUMS. */

static bool read_regions(struct description *description)
{
    int *regions = expect(description, ',') ? read_blocks(description) : NULL;
    struct puzzle *plain = description->puzzle;
    description->puzzle =
        regions ? variant_jigsaw(plain->size.rows, regions, description->error) : NULL;
    if (description->puzzle)
        memcpy(description->puzzle->clues, plain->clues,
               (size_t)puzzle_cells(plain) * sizeof *plain->clues);
    puzzle_free(plain);
    free(regions);
    return description->puzzle != NULL;
}

/* Reads a killer's cages. A cage's sum may be given in any one of its cells. */
static bool read_cages(struct description *description)
{
    struct puzzle *sums = puzzle_new(&latin_kind, description->puzzle->size, description->error);
    int *cages = expect(description, ',') ? read_blocks(description) : NULL;
    bool read = cages && expect(description, ',') && read_grid(description, sums, INT_MAX);
    for (int cell = 0; read && cell < puzzle_cells(sums); cell++) {
        int sum = NO_NUMBER, count = 0;
        for (int other = cell; other < puzzle_cells(sums); other++) {
            if (cages[other] == cell && sums->clues[other] != NO_CLUE) {
                sum = (int)sums->clues[other];
                count++;
            }
        }
        if (cages[cell] == cell)
            read = add_block(description, "cage", sum, cages, cell);
        if (read && count > 1)
            read = fail(description->error, "the cage at %s has %d sums",
                        cell_name(sums, cell).text, count);
    }
    free(cages);
    puzzle_free(sums);
    return read;
}

/* Solo itself treats boxes of one column as a jigsaw. */
static bool solo_read(const struct game_id *id, struct description *description)
{
    bool jigsaw = id->jigsaw || (id->has_second && id->second == 1);
    int side = id->jigsaw && !id->has_second ? id->first : id->first * id->second;
    if (!make_board(description, jigsaw ? &latin_kind : &sudoku_kind, side, side))
        return false;
    if (!jigsaw)
        description->puzzle->box = (struct size){id->first, id->second};
    bool read =
        read_grid(description, description->puzzle, side) && (!jigsaw || read_regions(description));
    for (int rising = false; read && id->diagonal && rising <= true; rising++)
        read =
            variant_add(description->puzzle, "diagonal", NO_NUMBER,
                        cells_of_diagonal(description->puzzle->size, rising), description->error);
    return read && (!id->killer || read_cages(description));
}

/* Keen: WALLS, then a letter and a number for each cage, in the order of their first cells. */

static bool keen_read(const struct game_id *id, struct description *description)
{
    static const char letters[] = "amsd";
    static const char *const names[] = {"sum", "product", "difference", "quotient"};
    if (!make_board(description, &latin_kind, id->first, id->first))
        return false;
    int *cages = read_blocks(description), number = 0;
    bool read = cages && expect(description, ',');
    for (int cell = 0; read && cell < puzzle_cells(description->puzzle); cell++) {
        if (cages[cell] != cell)
            continue;
        const char *letter = memchr(letters, *description->at, COUNT_OF(names));
        description->at += letter != NULL;
        read = letter ? read_number(description, INT_MAX, &number) &&
                            add_block(description, names[letter - letters], number, cages, cell)
                      : refuse_next(description);
    }
    free(cages);
    return read && expect_end(description);
}

/* Unequal: each cell's digit or 0, a letter for each side that has a sign, and a comma. A sign
 * says that the cell is the greater, or in Adjacent that the two differ by 1; there both cells
 * have the letter, and no other neighbours differ by 1. */

static bool add_sign(const struct game_id *id, struct description *description, int cell,
                     enum direction direction)
{
    struct puzzle *puzzle = description->puzzle;
    int other = grid_step(puzzle->size, cell, direction);
    if (other == NOWHERE)
        return fail(description->error, "a sign at %s points off the board",
                    cell_name(puzzle, cell).text);
    int_list cells = {0};
    LIST_PUSH(cells, id->adjacent ? MIN(cell, other) : other);
    LIST_PUSH(cells, id->adjacent ? MAX(cell, other) : cell);
    for (int i = 0; i < puzzle->constraints.count; i++) {
        if (list_equal(&puzzle->constraints.items[i].cells, &cells)) {
            LIST_FREE(cells);
            return true;
        }
    }
    return variant_add(puzzle, id->adjacent ? "white" : "less", NO_NUMBER, cells,
                       description->error);
}

static bool unequal_read(const struct game_id *id, struct description *description)
{
    static const char letters[] = "URDL"; /* In the order of enum direction. */
    bool read = make_board(description, &latin_kind, id->first, id->first) &&
                (!id->adjacent || variant_add(description->puzzle, "nonconsecutive", NO_NUMBER,
                                              (int_list){0}, description->error));
    for (int cell = 0; read && cell < puzzle_cells(description->puzzle); cell++) {
        int digit = 0;
        read =
            (cell == 0 || expect(description, ',')) && read_number(description, id->first, &digit);
        description->puzzle->clues[cell] = digit > 0 ? digit : NO_CLUE;
        for (const char *letter; read && (letter = memchr(letters, *description->at, DIRECTIONS));
             description->at++)
            read = add_sign(id, description, cell, (enum direction)(letter - letters));
    }
    return read && expect_end(description);
}

/* Towers: the clues above, below, to the left and to the right, parted by slashes and each perhaps
 * empty; then any DIGITS. */

static int_list seen_from(struct size size, int clue)
{
    static const struct offset steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    struct offset step = steps[clue / size.rows];
    int place = clue % size.rows, end = step.down + step.right > 0 ? 0 : size.rows - 1;
    return cells_from(size, step.down ? grid_cell(size, end, place) : grid_cell(size, place, end),
                      step);
}

static bool towers_read(const struct game_id *id, struct description *description)
{
    bool read = make_board(description, &latin_kind, id->first, id->first);
    for (int clue = 0, seen = 0; read && clue < DIRECTIONS * id->first; clue++) {
        read = clue == 0 || expect(description, '/');
        if (read && isdigit((unsigned char)*description->at))
            read = read_number(description, id->first, &seen) &&
                   variant_add(description->puzzle, "skyscraper", seen,
                               seen_from(description->puzzle->size, clue), description->error);
    }
    if (read && take(description, ',') && !at_end_of_part(description))
        read = read_grid(description, description->puzzle, description->puzzle->size.rows);
    return read && expect_end(description);
}

/* Telling which game an ID is of. */

enum { MOST_DIGITS = 3 };

static bool looks_like_keen(const char *description)
{
    const char *clues = strchr(description, ',');
    return (*description == '_' || islower((unsigned char)*description)) && clues &&
           islower((unsigned char)clues[1]) && isdigit((unsigned char)clues[2]) &&
           strspn(clues + 1, "amsd" DIGITS) >= strlen("a1a1");
}

static bool looks_like_unequal(const char *description)
{
    return strspn(description, DIGITS) <= 2 && strchr(description, ',') &&
           !description[strspn(description, DIGITS "URDL,")];
}

static bool looks_like_towers(const char *description)
{
    enum { SLASHES_OF_A_DATE = 2 };
    int slashes = 0;
    for (; *description == '/' || isdigit((unsigned char)*description); description++)
        slashes += *description == '/';
    return slashes > SLASHES_OF_A_DATE;
}

/* Tatham's games, Solo first. Those recognized by their description's syntax are never written. */
static const struct tatham_game {
    const char *name, *page;
    const struct kind *kind;
    game_reader *read;
    int shortest_side, longest_side; /* The game itself opens only boards within these sides. */
    bool (*looks_like)(const char *description);
    const char *tiling; /* This is written after the size, and tells Loopy's IDs from the others. */
} games[] = {
    {"Solo", "solo.html#", &sudoku_kind, solo_read, 2, 31, NULL, ""},
    {"Singles", "singles.html#", &hitori_kind, plain_read, 2, SINGLES_BASE, NULL, ""},
    {"Pearl", "pearl.html#", &masyu_kind, plain_read, 5, INT_MAX, NULL, ""},
    {"Loopy", "loopy.html#", &slitherlink_kind, plain_read, 3, INT_MAX, NULL, "t0"},
    {"Keen", "keen.html#", &latin_kind, keen_read, .looks_like = looks_like_keen},
    {"Unequal", "unequal.html#", &latin_kind, unequal_read, .looks_like = looks_like_unequal},
    {"Towers", "towers.html#", &latin_kind, towers_read, .looks_like = looks_like_towers},
};

static bool read_side(const char **at, int *side)
{
    size_t digits = strspn(*at, DIGITS);
    if (digits == 0 || digits > MOST_DIGITS)
        return false;
    *side = (int)strtol(*at, NULL, 10);
    *at += digits;
    return true;
}

/* Parses an ID's parameters. Difficulty, symmetry, Keen's m and Pearl's n are ignored. */
static bool parse(const char *at, struct game_id *id)
{
    if (!read_side(&at, &id->first))
        return false;
    id->second = id->first;
    if ((id->has_second = *at == 'x' && isdigit((unsigned char)at[1])) &&
        (at++, !read_side(&at, &id->second)))
        return false;
    if ((id->has_tiling = *at == 't' && isdigit((unsigned char)at[1])) &&
        (at++, !read_side(&at, &id->tiling)))
        return false;
    for (; *at && strchr("adjkmnrx248", *at); at++) {
        id->jigsaw |= *at == 'j';
        id->killer |= *at == 'k';
        id->diagonal |= *at == 'x';
        id->adjacent |= *at == 'a';
        if (*at == 'd' && isalnum((unsigned char)at[1]))
            at++;
    }
    id->is_seed = *at == '#';
    id->description = at + 1;
    return *at == ':' || *at == '#';
}

/* Leaves a puzzle if just one game fits, or the one of the kind asked for. Returns how many fit. */
static int try_games(struct reader *reader, const struct game_id *id,
                     const struct tatham_game *named)
{
    struct text causes = {0};
    int fits = 0;
    for (const struct tatham_game *game = games; game < games + COUNT_OF(games); game++) {
        struct error error = {0};
        bool is_tried = named ? game == named
                              : !game->looks_like && (!*game->tiling || game->kind == reader->kind);
        struct description text = {id->description, game->kind, NULL, &error};
        bool read =
            is_tried && game->read(id, &text) && puzzle_settle(text.puzzle, &(int){0}, &error);
        struct puzzle *puzzle = puzzle_kept_if(text.puzzle, read);
        if (*error.cause)
            text_format(&causes, "%s as %s, %s", causes.length ? ";" : "", game->name, error.cause);
        fits += puzzle != NULL;
        bool is_better = puzzle && (fits == 1 || game->kind == reader->kind);
        puzzle_free(is_better ? reader->puzzle : puzzle);
        if (is_better)
            reader->puzzle = puzzle;
    }
    fail(&reader->error, "cannot read this game ID:%s", text_string(&causes));
    if (fits > 1 && reader->puzzle->kind != reader->kind) {
        reader_discard(reader);
        fail(&reader->error, "this game ID fits more than one game: say which with --kind");
    }
    text_free(&causes);
    return fits;
}

static bool is_solo_variant(const struct game_id *id)
{
    return id->jigsaw || id->killer || id->diagonal;
}

/* The game that the link, the parameters or the look of the description names; or NULL. */
static const struct tatham_game *game_named(const struct game_id *id, const char *link)
{
    if (!link && is_solo_variant(id))
        return games;
    for (const struct tatham_game *game = games; game < games + COUNT_OF(games); game++)
        if (link ? strstr(link, game->page) != NULL
            : id->has_tiling
                ? game->tiling && *game->tiling
                : !id->has_second && game->looks_like && game->looks_like(id->description))
            return game;
    return NULL;
}

/* Whether the text is surely a game ID. With only a side before the colon, it could be a time of
 * day, or a number before a one-line sudoku. */
static bool is_certain(const struct game_id *id, const struct tatham_game *named)
{
    const char *description = id->description;
    if (id->has_second || id->has_tiling || memchr(description, '_', strcspn(description, ",")))
        return true;
    return is_solo_variant(id) ? !strpbrk(description, ".0") || strchr(description, '_')
                               : named && strpbrk(description, "/URDL");
}

bool tatham_read(struct reader *reader, const char *line)
{
    const char *page = strstr(line, ".html#");
    const char *start = page ? page + strlen(".html#") : line + strspn(line, " \t\"'");
    if (!isdigit((unsigned char)*start) || strspn(start, DIGITS) > MOST_DIGITS)
        return false;
    char *text = percent_decode(start, strcspn(start, " \t\"'<>);"));
    struct game_id id = {0};
    bool claimed = parse(text, &id);
    const struct tatham_game *named = claimed ? game_named(&id, page ? line : NULL) : NULL;
    if (claimed && page && !named)
        fail(&reader->error, "this link is to a game other than Solo, Singles, Pearl, Loopy, Keen, "
                             "Unequal and Towers, the seven that Quadrille plays");
    else if (claimed && id.is_seed)
        fail(&reader->error,
             "this is a random seed, which holds no puzzle: copy the game ID, which has a colon");
    else if (claimed)
        claimed = try_games(reader, &id, named) > 0 || page || is_certain(&id, named);
    free(text);
    return claimed;
}

/* Returns the game in which puzzles of this kind are written, or NULL. */
static const struct tatham_game *game_for(const struct kind *kind)
{
    for (int i = 0; i < COUNT_OF(games); i++)
        if (games[i].kind == kind && !games[i].looks_like)
            return &games[i];
    return NULL;
}

bool tatham_write(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    const struct tatham_game *game = game_for(puzzle->kind);
    if (!game)
        return fail(error,
                    "game IDs are written only for sudoku, hitori, masyu and slitherlink, not %s",
                    puzzle->kind->name);
    for (int cell = 0; puzzle->kind == &hitori_kind && cell < puzzle_cells(puzzle); cell++)
        if (puzzle->clues[cell] < 1 || puzzle->clues[cell] > singles_largest(puzzle))
            return fail(error, "%s is \"%s\", but on this board Singles holds only 1 to %d",
                        cell_name(puzzle, cell).text, clue_name(puzzle, puzzle->clues[cell]).text,
                        singles_largest(puzzle));
    bool boxed = puzzle->kind->has_box;
    text_format(out, "%dx%d%s:", boxed ? puzzle->box.rows : puzzle->size.columns,
                boxed ? puzzle->box.columns : puzzle->size.rows, game->tiling);
    for (int cell = 0; spell_run(puzzle, &cell, 'a', out); cell++) {
        if (boxed && cell > 0 && puzzle->clues[cell - 1] != NO_CLUE)
            text_add(out, "_"); /* Solo puts _ between adjacent numbers. */
        if (puzzle->kind == &masyu_kind)
            text_add(out, puzzle->clues[cell] == WHITE_PEARL ? "W" : "B");
        else if (puzzle->kind == &hitori_kind)
            text_format(out, "%c", BASE_62[puzzle->clues[cell]]);
        else
            text_add(out, word_number(puzzle->clues[cell]).text);
    }
    text_add(out, "\n");
    return true;
}

bool tatham_warns(const struct puzzle *puzzle, struct error *warning)
{
    const struct tatham_game *game = game_for(puzzle->kind);
    bool small = game && MIN(puzzle->size.rows, puzzle->size.columns) < game->shortest_side;
    bool large = game && MAX(puzzle->size.rows, puzzle->size.columns) > game->longest_side;
    return (small || large) &&
           !fail(warning, "Tatham's %s will refuse this ID: it opens no board with a side %s %d",
                 game->name, small ? "under" : "over",
                 small ? game->shortest_side : game->longest_side);
}
