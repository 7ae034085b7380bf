/* Tells lines that may hold extra clues ("strays") from harmless text, such as titles. */
#include "formats/text/reader.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "formats/text/constraint_line.h"

#define GAPS " \t,;:=|&()[]{}<>^\"'"

enum { SMALLEST_MAP = 4, LONGEST_TITLE = 5 /* Words. */ };

/* A census counts the sorts of word on a line. It leaves out dates, sizes, ratings and long ids. */
struct census {
    int words, numbers;
    int letters;      /* Single letters. They count as words only if the line has other words. */
    int variants;     /* Words such as "killer" and "thermo", which count as words too. */
    int totals;       /* Totals of cages, such as 12+. */
    int cells;        /* Names of cells, such as r1c2. */
    int coordinates;  /* Names of cells, such as B3. */
    int inequalities; /* Signs such as < and ^. */
};

/* How many letters the word has, if each has a short number after it, as in A1-B2; or else 0. */
static int count_lettered_numbers(const char *word)
{
    int count = 0;
    for (; isalpha((unsigned char)*word); count++) {
        size_t digits = strspn(++word, DIGITS);
        if (digits == 0 || digits > 2)
            return 0;
        word += digits + strspn(word + digits, ".-+");
    }
    return *word ? 0 : count;
}

static void count_word(struct census *census, const char *word)
{
    static const char *const operators[] = {"+", "/", "×", "÷"};
    static const char *const inequalities[] = {"∧", "∨", "＜", "＞"};
    size_t digits = strspn(word, DIGITS);
    int lettered = count_lettered_numbers(word);
    const char *letter = word;
    while (*letter && !isalpha((unsigned char)*letter) && !(*letter & 0x80))
        letter++;
    if (lettered > 1 && strchr("rR", *word) && strpbrk(word, "cC"))
        census->cells += lettered / 2;
    else if (lettered > 0)
        census->coordinates += lettered;
    else if (digits > 0 && name_index(word + digits, operators, COUNT_OF(operators)) >= 0)
        census->totals++;
    else if (strcmp(word, "v") == 0 || name_index(word, inequalities, COUNT_OF(inequalities)) >= 0)
        census->inequalities++;
    else if (isalpha((unsigned char)*word) && !word[1])
        census->letters++;
    else if (*letter)
        census->words++;
    else
        census->numbers += digits > 0 && digits <= 2 && !word[digits];
    /* "odd" and "even" are constraints, but they are common words too. */
    census->variants += isalpha((unsigned char)*word) && strlen(word) > strlen("odd") &&
                        strcasecmp(word, "even") != 0 && word_names_variant(word);
}

/* A colon parts words, but not the hours and minutes of a time. */
static size_t word_length(const char *text)
{
    size_t length = strcspn(text, GAPS);
    while (text[length] == ':' && strspn(text, DIGITS ":") > length &&
           strspn(text + length + 1, DIGITS) == 2)
        length += 1 + strcspn(text + length + 1, GAPS);
    return length;
}

static struct census census_of(const char *text)
{
    /* Next to one of these, a <, > or ^ is decoration, as in ->, <<< or ^_^. */
    static const char ornament[] = "<>^-=_";
    struct census census = {0};
    for (const char *at = text; (at = strpbrk(at, "<>^")); at++)
        census.inequalities +=
            (at == text || !strchr(ornament, at[-1])) && (!at[1] || !strchr(ornament, at[1]));
    for (size_t length; *(text += strspn(text, GAPS)); text += length) {
        length = word_length(text);
        count_word(&census, word_format("%.*s", (int)length, text).text);
    }
    census.words += census.words > 0 ? census.letters : 0;
    return census;
}

/* Whether the line is like AAABBBCCC or "a a b b": half of its letters repeat the one before, which
 * happens in no word. */
static bool is_row_of_region_names(const char *text)
{
    int letters = 0, repeats = 0;
    for (char last = '\0'; *(text = skip_spaces(text)); last = *text++, letters++) {
        if (!isalpha((unsigned char)*text) ||
            (last && !isupper((unsigned char)last) != !isupper((unsigned char)*text)))
            return false;
        repeats += *text == last;
    }
    return letters >= SMALLEST_MAP && 2 * repeats >= letters;
}

bool is_title_with_numbers(const char *text)
{
    text = skip_spaces(text);
    if (opens_with(text, "(c)") || starts_with(text, "©"))
        return strstr(text, "19") || strstr(text, "20");
    int end = 0;
    if (isalpha((unsigned char)text[0]) && isalpha((unsigned char)text[1]) && strstr(text, " - "))
        sscanf(text, "%*[A-Za-z .#]%*[0-9] - %*[0-9] - %*[0-9]%n", &end);
    return end > 0 && !strpbrk(text + end, DIGITS);
}

enum likeness line_likeness(const char *text)
{
    text = skip_spaces(text);
    if (*text == '#' || starts_with(text, "//"))
        return LIKE_NOTHING;
    struct census census = census_of(text);
    int data = census.numbers + census.totals + census.cells + census.coordinates;
    bool is_mostly_data = data >= 2 && data > census.words && !is_title_with_numbers(text);
    if (census.inequalities > 0 && (is_mostly_data || (census.words == 0 && data != 1)))
        return LIKE_INEQUALITIES;
    if (is_mostly_data && census.totals > 0)
        return LIKE_CAGES;
    if (census.cells > 0 ? data >= census.words : is_mostly_data && census.coordinates >= 2)
        return LIKE_CELLS;
    if (is_mostly_data && census.numbers >= (census.words > 0 ? 3 : 2))
        return LIKE_NUMBERS;
    if (is_row_of_region_names(text))
        return LIKE_REGIONS;
    bool titles_variant = census.variants > 0 && census.words <= LONGEST_TITLE &&
                          (strpbrk(text, DIGITS) || string_mentions(text, "sudoku"));
    size_t key = strcspn(text, ": \t"); /* A key may name a variant too, as in "Type: killer". */
    bool heads_variant =
        text[key] == ':' &&
        variant_named_by_key(word_format("%.*s", (int)key, text).text, skip_spaces(text + key + 1));
    return titles_variant || heads_variant ? LIKE_VARIANT : LIKE_NOTHING;
}

static bool holds(const row_list *rows, int row, int column, const char *name)
{
    return row >= 0 && row < rows->count && column >= 0 && column < rows->items[row].count &&
           strcmp(rows->items[row].cells[column], name) == 0;
}

/* Nearly every cell of a region or a cage touches another with the same name. */
static bool rows_are_like_regions(const row_list *rows)
{
    int cells = 0, joined = 0, zeros = 0;
    for (int row = 0; row < rows->count; row++) {
        for (int column = 0; column < rows->items[row].count; column++, cells++) {
            const char *name = rows->items[row].cells[column];
            if (!isalnum((unsigned char)*name) || strchr("xX", *name))
                return false;
            zeros += *name == '0';
            joined += holds(rows, row - 1, column, name) || holds(rows, row + 1, column, name) ||
                      holds(rows, row, column - 1, name) || holds(rows, row, column + 1, name);
        }
    }
    return rows->count >= SMALLEST_MAP && zeros <= rows->count && 4 * joined >= 3 * cells;
}

static bool lacks_digit(const char *cell)
{
    return !strpbrk(cell, DIGITS);
}

/* Some programs use rows of zeros and ones to mark the edges that have a wall or a dot. */
static bool is_bit(const char *cell)
{
    return strchr("01", *cell) != NULL;
}

enum likeness rows_likeness(const row_list *rows)
{
    int width = rows_usual_width(rows), uneven = 0;
    for (int i = 0; i < rows->count; i++)
        uneven += rows->items[i].count != width;
    if (rows_are_like_regions(rows))
        return LIKE_REGIONS;
    if (rows_all(rows, lacks_digit))
        return LIKE_NOTHING;
    bool are_numbers = rows_all(rows, is_number) && !rows->items->packed;
    if (rows->count <= 2 || 3 * uneven > rows->count)
        return are_numbers ? LIKE_NUMBERS : LIKE_LOOSE_ROW;
    bool lacks_a_row = rows->items->packed && width >= SMALLEST_MAP && rows->count == width - 1 &&
                       !rows_all(rows, is_bit);
    bool is_list = rows->count != width && MIN(rows->count, width) <= WIDEST_LIST && !lacks_a_row;
    return is_list ? LIKE_NUMBERS : LIKE_NOTHING;
}

void reader_refuse_stray(struct reader *reader, struct stray stray)
{
    static const char in_yaml[] = "write its clues under \"constraints:\" in YAML";
    static const struct {
        const char *look, *cure;
    } advice[] = {
        [LIKE_INEQUALITIES] = {"a futoshiki's signs",
                               "write each in YAML, as in \"constraints: [less r1c1 r1c2]\""},
        [LIKE_CAGES] = {"the totals of cages",
                        "write each in YAML, as in \"constraints: [sum 7 r1c1 r1c2]\""},
        [LIKE_CELLS] = {"a list of cells with signs or a rule between them",
                        "write each in YAML, as in \"constraints: [less r1c1 r1c2]\""},
        [LIKE_VARIANT] = {"the name of a variant", in_yaml},
        [LIKE_REGIONS] = {"a map of regions or cages",
                          "write it in YAML, under \"regions:\" or \"constraints:\""},
        [LIKE_NUMBERS] = {"a list of numbers, such as places or outside clues", in_yaml},
        [LIKE_LOOSE_ROW] = {"a row that fits no grid", "mend the grid"},
    };
    reader_discard(reader);
    fail_at(&reader->error, stray.line,
            "this looks like %s, so the grid that it goes with gets no verdict: %s, or take "
            "it out if it is no part of the puzzle",
            advice[stray.likeness].look, advice[stray.likeness].cure);
}
