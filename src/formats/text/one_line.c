/* Reads and writes a sudoku on one line. */
#include "formats/text/typed.h"

#include <ctype.h>
#include <string.h>

#include "kinds/latin/latin.h"
#include "kinds/sudoku/sudoku.h"
#include "puzzle/names.h"

/* The alphabets in which a digit is one character. */

enum { LARGEST_RUN = 256, LAST_DIGIT = 9, NO_SYMBOL = -2, LETTER_X = 10 + 'X' - 'A' };

/* Returns 0 to 35 for a digit or a letter, NO_CLUE for a blank, and else NO_SYMBOL. */
static int symbol_of(char character, int side)
{
    if (character >= '0' && character <= '9')
        return character - '0';
    int letter = (character | 0x20) - 'a' + 10;
    if (character == '.' || (strchr(BLANK_SIGNS, character) && (letter != LETTER_X || side < 24)))
        return NO_CLUE;
    return letter >= 10 && letter < 36 ? letter : NO_SYMBOL;
}

bool alphabet_read(const char *characters, struct puzzle *puzzle, int *cell, struct error *error)
{
    int side = puzzle->size.rows, cells = puzzle_cells(puzzle);
    /* Nearly every puzzle is digits and dots alone, which leaves no doubt about the alphabet. */
    if (side >= LAST_DIGIT && strspn(characters, ".0123456789") >= (size_t)cells) {
        for (int i = 0; i < cells; i++)
            puzzle->clues[i] = MAX(characters[i] - '0', NO_CLUE);
        return true;
    }
    int blanks = 0, zeros = 0, digits = 0, highest = 0;
    for (int i = 0; i < cells; i++) {
        int symbol = symbol_of(characters[i], side);
        puzzle->clues[i] = symbol;
        blanks += symbol == NO_CLUE;
        zeros += symbol == 0;
        digits += symbol >= 0 && symbol <= LAST_DIGIT;
        highest = MAX(highest, symbol);
    }
    /* The alphabet is the number to add to a symbol to get its digit, which is 0 for a blank. */
    bool from_a = highest > LAST_DIGIT && digits == 0;
    bool from_zero = !from_a && highest > LAST_DIGIT && highest < side;
    int shift = from_a ? -LAST_DIGIT : from_zero;
    *cell = NOWHERE;
    if (from_zero && (zeros == 0 || (blanks == 0 && zeros != side)))
        return fail(error,
                    "nothing tells whether the digits run from 0 to %c or from 1 to %c: write them "
                    "as numbers from 1 to %d with spaces between",
                    'A' + side - 11, 'A' + side - 10, side);
    for (*cell = 0; *cell < cells; ++*cell) {
        clue_value *clue = &puzzle->clues[*cell];
        if (*clue == NO_SYMBOL || (*clue != NO_CLUE && (*clue += shift) > side))
            return fail(error, "%s is \"%c\", which is neither a blank nor one of %d digits",
                        cell_name(puzzle, *cell).text, characters[*cell], side);
    }
    return true;
}

/* Finding the run of cells on a line. */

#define SEPARATORS " \t,;:|\"'`#=()[]{}<>\xc2\xa0"
#define GAPS " \t,;|/"
#define USUAL_CELLS DIGITS "."
#define SMALL_CELLS "01234" BLANK_SIGNS

/* Lengths of a string of cells. One shorter than SUSPECT may be an id, or a row of a grid. */
enum { SMALL = 16, SUSPECT = 33, USUAL = 81 };

struct run {
    const char *start;
    int length;
};

/* Returns the side of a one-line sudoku with so many cells, or 0. */
static int side_of(int cells)
{
    return cells == SMALL ? 4 : cells == USUAL ? 9 : cells == LARGEST_RUN ? 16 : 0;
}

static bool has_blank(struct run run)
{
    bool from_zero = run.length > USUAL && strcspn(run.start, "Gg") >= (size_t)run.length;
    return strcspn(run.start, from_zero ? BLANK_SIGNS : "0" BLANK_SIGNS) < (size_t)run.length;
}

/* Whether a long word looks like a one-line sudoku, even a damaged one. */
static bool is_suspect(struct run run)
{
    if (run.length < SUSPECT)
        return false;
    if (side_of(run.length) && strspn(run.start, USUAL_CELLS) >= (size_t)run.length)
        return true;
    int cells = 0, clues = 0;
    for (int i = 0; i < run.length; i++) {
        int character = toupper((unsigned char)run.start[i]);
        bool clue = isdigit(character) || (run.length > 200 && isupper(character));
        clues += clue;
        cells += clue || strchr(BLANK_SIGNS, character);
    }
    return clues > 0 && cells * 10 >= run.length * 8;
}

/* Trims emphasis, a full stop or ".html" from around 81 digits. Those digits use zeros for blanks,
 * so the punctuation cannot be cells. */
static struct run without_punctuation(struct run run)
{
    struct run digits = {run.start + strspn(run.start, "*_"), USUAL};
    if (strspn(digits.start, DIGITS) != USUAL || !memchr(digits.start, '0', USUAL))
        return run;
    const char *rest = digits.start + USUAL;
    bool is_tail =
        strspn(rest, ".*_!?") > 0 && rest + strcspn(rest, DIGITS) >= run.start + run.length;
    return is_tail ? digits : run;
}

/* Picks the line's puzzle: the first long string of cells with a blank, and so not a solution. */
static struct run choose_run(const char *line)
{
    struct run chosen = {0};
    for (const char *at = line; *(at += strspn(at, SEPARATORS));) {
        struct run run = {at, (int)strcspn(at, SEPARATORS)};
        at += run.length;
        run = without_punctuation(run);
        if (is_suspect(run)) {
            if (has_blank(run) && (side_of(run.length) || run.length > 70))
                return run;
            if (chosen.length <= SMALL || (side_of(run.length) && !has_blank(chosen)))
                chosen = run;
        } else if (run.length == SMALL && strspn(run.start, SMALL_CELLS) >= SMALL &&
                   (!chosen.start || (chosen.length == SMALL && !has_blank(chosen)))) {
            chosen = run;
        }
    }
    return chosen;
}

/* Whether a line of 16 cells is the first row of a 16x16 grid, judging by the lines below. */
static bool starts_a_grid(struct reader *reader)
{
    struct input *input = &reader->input;
    struct place start = input->current;
    int small_lines = 0, clues = 0;
    bool is_grid = false, repeats = false;
    input_put_back(input);
    for (const char *line; !is_grid && small_lines <= SMALL && (line = input_line(input));) {
        line = skip_spaces(line);
        size_t length = strcspn(line, " \t");
        if (!*line)
            continue;
        if (*skip_spaces(line + length) || length < SMALL || length > 3 * SMALL ||
            strpbrk(line, ",;:"))
            break;
        is_grid = line[strspn(line, SMALL_CELLS " \t")] != '\0';
        small_lines += !is_grid;
        clues += strpbrk(line, "1234") != NULL;
        for (const char *digit = "1234"; *digit; digit++)
            repeats |= strchr(line, *digit) != strrchr(line, *digit);
    }
    is_grid = is_grid || (clues == 0 && small_lines > 1);
    /* A digit twice in a line would prove that the lines are no 16x16. Without one, we cannot tell
     * where puzzles start, so we stop reading. */
    if (!is_grid && small_lines == SMALL && !repeats)
        input->failed = !fail_at(&input->error, start.line + 1,
                                 "these 16 lines may be 4x4 puzzles or one 16x16: number the "
                                 "puzzles, or put spaces between the cells of the 16x16");
    input_return(input, start);
    return is_grid;
}

/* Whether the run looks like a map of regions, in which many cells repeat the one before. */
static bool is_like_regions(struct run run)
{
    int repeats = 0;
    for (int i = 1; i < run.length; i++)
        repeats += run.start[i] == run.start[i - 1] && !strchr("0" BLANK_SIGNS, run.start[i]);
    return 3 * repeats > run.length;
}

/* Whether a map of regions stands beside the puzzle. Any other second run is its solution. */
static bool has_regions(const char *line, struct run puzzle)
{
    bool has_room = side_of(puzzle.length) && strlen(line) > 2 * (size_t)puzzle.length;
    for (const char *at = line; has_room && *(at += strspn(at, SEPARATORS));) {
        struct run run = {at, (int)strcspn(at, SEPARATORS)};
        at += run.length;
        if (run.length == puzzle.length && run.length > SMALL && run.start != puzzle.start &&
            is_like_regions(run))
            return true;
    }
    return false;
}

static bool has_exponent(const char *line, struct run run)
{
    const char *exponent = strstr(line, "E+");
    exponent = exponent ? exponent : strstr(line, "e+");
    return exponent && exponent > line && isdigit((unsigned char)exponent[-1]) &&
           strtol(exponent + 2, NULL, 10) > SUSPECT && (!run.start || !has_blank(run));
}

/* HoDoKu puts a + before each digit that the player has entered, which is no clue. */
static void drop_entries(char *line)
{
    char *out = line = strchr(line, '+');
    for (; line && *line; line++) {
        bool is_entry = *line == '+' && line[1] >= '1' && line[1] <= '9';
        line += is_entry;
        *out++ = (char)(is_entry ? '.' : *line);
    }
    if (out)
        *out = '\0';
}

/* Removes the gaps from a line of 81 cells that has one after each cell or each row. */
static void close_gaps(char *line)
{
    enum { ROW = 9 };
    char cells[USUAL + 1] = "";
    const char *at = line + strspn(line, GAPS);
    size_t group = strspn(at, USUAL_CELLS), count = 0;
    if (group != 1 && group != ROW)
        return;
    for (; count < USUAL && strspn(at, USUAL_CELLS) == group; count += group) {
        memcpy(cells + count, at, group);
        at += group + strspn(at + group, GAPS);
    }
    if (count == USUAL && !*at && strpbrk(cells, "0.") && strpbrk(cells, "123456789"))
        memcpy(line, cells, sizeof cells);
}

/* Where the next link's path starts, after "https:" or a bare host; or NULL. */
static char *find_link(char *text)
{
    for (char *slash = text; (slash = strchr(slash, '/')); slash++) {
        char *domain = slash;
        while (domain > text && islower((unsigned char)domain[-1]))
            domain--;
        if (slash > text && starts_with(slash - 1, "://"))
            return slash - 1;
        if (slash - domain >= 2 && domain - text >= 2 && domain[-1] == '.' &&
            isalpha((unsigned char)domain[-2]))
            return slash;
    }
    return NULL;
}

/* Blanks out a link except for parts long enough to be a sudoku. If there is one, returns the
 * variant that the link names. An escape such as %3D is a part by itself. */
static const char *open_link(char *link)
{
    static const char *const variants[] = {"killer",   "jigsaw", "sudokux", "sudoku-x", "windoku",
                                           "diagonal", "colour", "str8ts",  "kenken",   "kendoku"};
    enum { SHORTEST_RUN = 70 };
    const char *variant = NULL;
    bool has_run = false;
    for (size_t length; !strchr(LINK_ENDS, *link); link += length) {
        bool is_escape = *link == '%' && strspn(link + 1, DIGITS "abcdefABCDEF") >= 2;
        length = is_escape ? strlen("%3D") : MAX(strcspn(link, "/?=&#!%" LINK_ENDS), 1);
        bool is_run = length >= SHORTEST_RUN && is_suspect((struct run){link, (int)length});
        has_run |= is_run;
        for (char *at = link; !is_run && at < link + length; *at++ = ' ')
            for (int i = 0; !variant && i < COUNT_OF(variants); i++)
                variant = opens_with(at, variants[i]) ? variants[i] : NULL;
    }
    return has_run ? variant : NULL;
}

static bool read_run(struct reader *reader, const struct kind *kind, struct run run)
{
    if (!run.start || (run.length == SMALL && reader->surroundings != AMONG_LINES &&
                       (starts_a_grid(reader) || reader->input.failed)))
        return false;
    int side = side_of(run.length), cell;
    int marks = run.length == 9 * USUAL ? 9 : run.length == 16 * LARGEST_RUN ? 16 : 0;
    if (marks > 0)
        return !fail(&reader->error,
                     "this run of %d characters looks like pencil marks, %d to a cell, in which "
                     "a clue cannot be told from a last candidate: give the clues alone",
                     run.length, marks);
    if (side == 0)
        return !fail(&reader->error,
                     "this run has %d characters, but a one-line sudoku has 81 cells (16 for 4x4, "
                     "256 for 16x16)",
                     run.length);
    struct puzzle *puzzle = puzzle_new(kind, (struct size){side, side}, &reader->error);
    reader_accept(reader, puzzle, alphabet_read(run.start, puzzle, &cell, &reader->error));
    return true;
}

bool line_read(struct reader *reader, const char *line)
{
    const struct kind *kind = reader->kind ? reader->kind : &sudoku_kind;
    if (kind != &sudoku_kind && kind != &latin_kind)
        return false;
    char *plain = string_copy(line);
    const char *variant = NULL;
    for (char *link = plain; !variant && (link = find_link(link));)
        variant = open_link(link);
    drop_entries(plain);
    close_gaps(plain);
    struct run run = choose_run(plain);
    bool claimed = true;
    if (variant)
        fail(&reader->error, "this link names the variant \"%s\", whose rules its digits leave out",
             variant);
    else if (has_exponent(line, run))
        fail(&reader->error, "a spreadsheet has rounded the puzzle to a number such as 4.3E+77: "
                             "format its column as text");
    else if (has_regions(plain, run))
        reader_refuse_stray(reader, (struct stray){LIKE_REGIONS, .line = reader->error.line});
    else
        claimed = read_run(reader, kind, run);
    if (claimed && reader->puzzle && !has_blank(run) && is_like_regions(run))
        reader->resembles = (struct stray){LIKE_REGIONS, .line = reader->input.next.line};
    free(plain);
    return claimed;
}

bool line_write(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    if (puzzle->kind != &sudoku_kind)
        return fail(error, "the line format holds only sudoku, not %s", puzzle->kind->name);
    if (!side_of(puzzle_cells(puzzle)) || puzzle->box.rows != puzzle->box.columns)
        return fail(error,
                    "the line format holds only 4x4, 9x9 and 16x16 with square boxes, not "
                    "%dx%d with %dx%d boxes",
                    puzzle->size.rows, puzzle->size.columns, puzzle->box.rows, puzzle->box.columns);
    /* Only a digit tells 1-9A-G from A-P, and only a G tells it from 0-9A-F. */
    bool has_digit = false, has_highest = false;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        has_digit |= puzzle->clues[cell] != NO_CLUE && puzzle->clues[cell] <= LAST_DIGIT;
        has_highest |= puzzle->clues[cell] == puzzle->size.rows;
    }
    bool mistakable = puzzle->size.rows > LAST_DIGIT && !(has_digit && has_highest);
    const char *symbols = mistakable ? ".ABCDEFGHIJKLMNOP" : ".123456789ABCDEFG";
    char run[LARGEST_RUN];
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        run[cell] = symbols[MAX(puzzle->clues[cell], 0)];
    text_format(out, "%.*s\n", puzzle_cells(puzzle), run);
    return true;
}

bool line_write_marks(const struct puzzle *puzzle, const slot_value *marks, struct text *out,
                      struct error *error)
{
    struct puzzle *filled = puzzle_copy(puzzle);
    for (int cell = 0; puzzle->kind == &sudoku_kind && cell < puzzle_cells(puzzle); cell++)
        filled->clues[cell] = marks[cell] == UNSET ? NO_CLUE : marks[cell];
    bool written = line_write(filled, out, error);
    puzzle_free(filled);
    return written;
}
