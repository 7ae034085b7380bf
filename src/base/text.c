#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

#include "base/memory.h"

/* Lengthens the text by `count` bytes and returns where they go. */
static char *extend(struct text *text, int count)
{
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + count + 1, 1);
    text->length += count;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - count;
}

void text_add_bytes(struct text *text, const char *bytes, size_t count)
{
    memcpy(extend(text, (int)count), bytes, count);
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_format_list(struct text *text, const char *format, va_list arguments)
{
    char brief[256]; /* Most results fit, and so are formatted only once. */
    va_list again;
    va_copy(again, arguments);
    int count = vsnprintf(brief, sizeof brief, format, again);
    va_end(again);
    if (count >= 0 && count < (int)sizeof brief)
        text_add_bytes(text, brief, (size_t)count);
    else if (count >= 0)
        vsnprintf(extend(text, count), (size_t)count + 1, format, arguments);
}

void text_format(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

void text_add_separator(struct text *text, int index, int count, const char *conjunction)
{
    if (index > 0 && index == count - 1)
        text_format(text, " %s ", conjunction);
    else if (index > 0)
        text_add(text, ", ");
}

/* Decodes by hand, since the C library follows the locale and our files are always UTF-8. */
uint32_t utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000}; /* Catches overlong forms. */
    const unsigned char *bytes = (const unsigned char *)*text;
    uint32_t code = bytes[0];
    *text += code != 0;
    if (code < 0x80)
        return code;
    if (code < 0xc0 || code > 0xf4)
        return 0xfffd;
    int tail = code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
    code &= 0x3fU >> tail;
    for (int i = 1; i <= tail; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0xfffd;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < least[tail] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return 0xfffd;
    *text += tail;
    return code;
}

void text_add_character(struct text *text, uint32_t code)
{
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char *bytes = extend(text, tail + 1);
    for (int i = tail; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(leads[tail] | code);
}

const char *utf8_previous(const char *start, const char *at)
{
    while (at > start && (*--at & 0xc0) == 0x80)
        continue;
    return at;
}

static bool is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7f && code < 0xa0);
}

/* Whether the character breaks a line, or sets the direction of all the text after it. */
static bool changes_layout(uint32_t code)
{
    return (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

void text_add_quoted(struct text *text, const char *string)
{
    text_add(text, "\"");
    for (const char *start = string; *string; start = string) {
        uint32_t code = utf8_next(&string);
        if (is_control(code) || changes_layout(code) || (code > 0x7f && string == start + 1))
            text_format(text, "\\u%04" PRIx32, code);
        else if (code == '"' || code == '\\')
            text_format(text, "\\%c", *start);
        else
            text_add_bytes(text, start, (size_t)(string - start));
    }
    text_add(text, "\"");
}

void text_add_printable(struct text *text, const char *string)
{
    for (const char *start = string; *string; start = string) {
        uint32_t code = utf8_next(&string);
        if (code > 0x7f && string == start + 1) /* The byte is not UTF-8. */
            text_add(text, "?");
        else if (is_control(code) || code == 0x2028 || code == 0x2029)
            text_add(text, " ");
        else if (!changes_layout(code))
            text_add_bytes(text, start, (size_t)(string - start));
    }
}

void text_add_base64(struct text *text, const char *bytes, size_t count)
{
    for (size_t at = 0; at < count; at += 3) {
        unsigned bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < count ? (unsigned char)bytes[i] : 0U);
        char digits[] = "====";
        for (size_t i = 0; i < 4 && at + i <= count; i++)
            digits[i] = BASE64_ALPHABET[bits >> (18 - 6 * i) & 63];
        text_add(text, digits);
    }
}

const char *text_string(const struct text *text)
{
    return text->bytes ? text->bytes : "";
}

char *text_release(struct text *text)
{
    extend(text, 0);
    char *bytes = text->bytes;
    *text = (struct text){0};
    return bytes;
}

void text_clear(struct text *text)
{
    text->length = 0;
    extend(text, 0);
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

char *string_copy(const char *string)
{
    return string ? CLONE(string, strlen(string) + 1) : NULL;
}

char *string_format(const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    return text_release(&text);
}

struct word word_format(const char *format, ...)
{
    struct word word;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word.text, sizeof word.text, format, arguments);
    va_end(arguments);
    return word;
}

struct word word_number(int64_t number)
{
    /* Batches spell millions of small numbers, and printf would take most of their time. */
    if (number >= 0 && number <= 999) {
        struct word word = {0};
        for (int place = (number > 99) + (number > 9); place >= 0; place--, number /= 10)
            word.text[place] = (char)('0' + number % 10);
        return word;
    }
    return word_format("%" PRId64, number);
}

const char *skip_spaces(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

int name_index(const char *name, const char *const *names, int count)
{
    for (int i = 0; name && i < count; i++)
        if (strcasecmp(name, names[i]) == 0)
            return i;
    return -1;
}

bool parse_number(const char *string, uint64_t largest, uint64_t *number)
{
    if (*string < '0' || *string > '9')
        return false;
    char *end;
    errno = 0;
    *number = strtoull(string, &end, 10);
    return *end == '\0' && errno == 0 && *number <= largest;
}

/* Steps over one character, or one invalid byte, and returns it in lower case. */
static wint_t next_letter(const char **text)
{
    wchar_t letter = (unsigned char)**text;
    size_t length = letter < 0x80 ? 1 : mbrtowc(&letter, *text, MB_CUR_MAX, &(mbstate_t){0});
    *text += length > MB_CUR_MAX ? 1 : length;
    return towlower((wint_t)letter);
}

bool string_mentions(const char *text, const char *word)
{
    for (; text && *text; next_letter(&text)) {
        const char *here = text, *wanted = word;
        while (*here && next_letter(&here) == next_letter(&wanted))
            if (!*wanted)
                return true;
    }
    return false;
}

int character_count(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += (*text & 0xc0) != 0x80;
    return count;
}

/* Rounds a length in bytes up to the end of a character. */
static size_t whole_characters(const char *text, size_t length)
{
    while ((text[length] & 0xc0) == 0x80)
        length++;
    return length;
}

/* Measuring can be slow and the text long, so this doubles a length until it is too wide, and then
 * finds the longest that fits by binary search. */
size_t line_break(const char *text, int width, text_measure *measure, const void *context)
{
    size_t fits = 0, too_wide = 0;
    for (size_t most = 128;; most *= 2) {
        while (too_wide < most && text[too_wide] && text[too_wide] != '\n')
            too_wide++;
        if (too_wide > 0 && measure(text, whole_characters(text, too_wide), context) > width)
            break;
        if (too_wide < most)
            return too_wide;
        fits = too_wide;
    }
    while (fits + 1 < too_wide) {
        size_t middle = (fits + too_wide) / 2;
        if (measure(text, whole_characters(text, middle), context) <= width)
            fits = middle;
        else
            too_wide = middle;
    }
    fits = whole_characters(text, fits > 0 ? fits : 1);
    for (size_t end = fits; end > 0; end--)
        if (text[end] == ' ')
            return end;
    return fits;
}
