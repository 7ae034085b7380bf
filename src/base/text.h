/* text.h: strings that grow, short words passed by value, and the plainest ways to read text. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* Starts as {0}, and owns its bytes until text_free or text_release. */
struct text {
    char *bytes;
    int length, capacity;
};

void text_add(struct text *text, const char *string);
void text_add_bytes(struct text *text, const char *bytes, size_t count);
void text_add_character(struct text *text, uint32_t code); /* Encodes the character as UTF-8. */
void text_format(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_format_list(struct text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Appends the separator that goes before item `index` of `count` in a list like "a, b and c". */
void text_add_separator(struct text *text, int index, int count, const char *conjunction);
/* Adds a user's string with a space for each control character and '?' for each byte that is not
 * UTF-8, so that it cannot drive a terminal. The invisible characters that would reverse the words
 * after it are left out; Hebrew and Arabic letters carry their own direction. */
void text_add_printable(struct text *text, const char *string);
/* Appends a string in double quotes, with JSON's escapes. */
void text_add_quoted(struct text *text, const char *string);
void text_add_base64(struct text *text, const char *bytes, size_t count);
const char *text_string(const struct text *text); /* Never NULL. */
char *text_release(struct text *text); /* Empties the text; the caller frees the string. */
void text_clear(struct text *text);    /* Empties the text, but keeps its memory. */
void text_free(struct text *text);

/* These return a new string for the caller to free. The copy of NULL is NULL. */
char *string_copy(const char *string);
char *string_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* A short string passed by value, such as a cell's name. It needs no freeing, and `f().text` lives
 * to the end of its expression. The size fits the longest name of a cell in the mex table. */
struct word {
    char text[48];
};

struct word word_format(const char *format, ...) PRINTF_LIKE(1, 2);
struct word word_number(int64_t number);

const char *skip_spaces(const char *text); /* Skips tabs too. */
bool starts_with(const char *text, const char *prefix);
/* Whether the text, which may be NULL, contains the word in any letter case. */
bool string_mentions(const char *text, const char *word);
/* Returns the index of the name among the names, in any letter case; or -1 if it is absent or NULL.
 */
int name_index(const char *name, const char *const *names, int count);

int character_count(const char *text); /* Counts UTF-8 characters rather than bytes. */

/* Returns the width of the first `length` bytes of a text, in any unit. */
typedef int text_measure(const char *text, size_t length, const void *context);
/* Returns how many bytes of a UTF-8 text go on a line of that width. The line ends at a newline, or
 * at the last space that fits. A word that is wider than the line is split, after at least one
 * character. */
size_t line_break(const char *text, int width, text_measure *measure, const void *context);

/* Returns the code of the character at *text and steps past it. A byte that is not UTF-8 is stepped
 * over alone, as U+FFFD. At the end of the string it returns 0 and stays there. */
uint32_t utf8_next(const char **text);
/* Returns where the character before `at` begins, or `start` if there is none. */
const char *utf8_previous(const char *start, const char *at);

#define BASE64_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
#define DIGITS "0123456789"
#define BYTE_ORDER_MARK "\ufeff"

/* Reads a string that is nothing but decimal digits, if its value is at most `largest`. */
bool parse_number(const char *string, uint64_t largest, uint64_t *number);

static inline const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
