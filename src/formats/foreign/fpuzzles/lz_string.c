/* LZ-String is LZW over UTF-16 code units, with codes that widen as the dictionary grows. Each code
 * is a phrase of the dictionary, or brings a new unit, which then joins it. So does each phrase
 * with the first unit of the next. A number's lowest bit comes first, but a letter's highest. */
#include "formats/foreign/fpuzzles/fpuzzles.h"

#include <string.h>

#include "base/hash.h"

enum { NEW_BYTE, NEW_WIDE_UNIT, END_OF_DATA, FIRST_PHRASE };
enum { LETTER_BITS = 6, BYTE_BITS = 8, UNIT_BITS = 16 };

static const char letters[] = BASE64_ALPHABET;

/* Returns how many bits a code takes. It allows for the next phrase to be defined, since a phrase
 * may be used in the very step that defines it. */
static int code_width(int phrases)
{
    int width = 2;
    while ((FIRST_PHRASE + phrases) >> width)
        width++;
    return width;
}

struct packing {
    struct text *out;
    int letter, bits; /* The base64 digit being built, and its bits so far. */
    /* The dictionary: a shorter phrase's number, or -1, and the unit that extends it. */
    struct row_set phrases;
    int known; /* The size of the decoder's dictionary at this point. */
    bool sent[1 << BYTE_BITS];
};

static void put_bits(struct packing *packing, int number, int width)
{
    for (int i = 0; i < width; i++) {
        packing->letter = 2 * packing->letter + (number >> i & 1);
        if (++packing->bits == LETTER_BITS) {
            text_add_bytes(packing->out, &letters[packing->letter], 1);
            packing->letter = packing->bits = 0;
        }
    }
}

static void put_phrase(struct packing *packing, int phrase)
{
    const int *row = &packing->phrases.values.items[2 * phrase];
    bool is_new = row[0] < 0 && !packing->sent[row[1]];
    put_bits(packing, is_new ? NEW_BYTE : FIRST_PHRASE + phrase, code_width(packing->known));
    if (is_new) {
        put_bits(packing, row[1], BYTE_BITS);
        packing->sent[row[1]] = true;
    }
    packing->known += 1 + is_new;
}

void lz_string_pack(const char *ascii, struct text *out)
{
    struct packing packing = {out, .phrases = {.width = 2}, .known = -1};
    int start = out->length, phrase = -1;
    do {
        int unit = (unsigned char)*ascii, alone = row_set_add(&packing.phrases, (int[]){-1, unit});
        int count = packing.phrases.count;
        int longer = row_set_add(&packing.phrases, (int[]){phrase, unit});
        if (longer == count)
            put_phrase(&packing, phrase);
        phrase = longer == count ? alone : longer;
    } while (*++ascii);
    put_phrase(&packing, phrase);
    put_bits(&packing, END_OF_DATA, code_width(packing.known));
    put_bits(&packing, 0, LETTER_BITS - packing.bits);
    while ((out->length - start) % 4 != 0)
        text_add(out, "=");
    row_set_free(&packing.phrases);
}

struct phrase {
    int start, length; /* Where the phrase first occurs in the output. */
};

struct unpacking {
    const char *at;
    int letter, bits; /* The base64 digit being read, and its bits left. */
    LIST(uint16_t) units;
    LIST(struct phrase) phrases;
};

/* Reads a number of `width` bits. Returns -1 if the data runs out. */
static int take_bits(struct unpacking *unpacking, int width)
{
    int number = 0;
    for (int i = 0; i < width; i++) {
        if (unpacking->bits == 0) {
            const char *found =
                memchr(letters, *unpacking->at == ' ' ? '+' : *unpacking->at, 1 << LETTER_BITS);
            if (!found)
                return -1;
            unpacking->at++;
            unpacking->letter = (int)(found - letters);
            unpacking->bits = LETTER_BITS;
        }
        number |= (unpacking->letter >> --unpacking->bits & 1) << i;
    }
    return number;
}

/* Decodes one code into UTF-16 units. `last` is the phrase decoded before it. */
static bool expand(struct unpacking *unpacking, int code, struct phrase last)
{
    bool is_new = code == NEW_BYTE || code == NEW_WIDE_UNIT;
    if (is_new) {
        int unit = take_bits(unpacking, code == NEW_BYTE ? BYTE_BITS : UNIT_BITS);
        if (unit <= 0)
            return false;
        LIST_PUSH(unpacking->phrases, (struct phrase){unpacking->units.count, 1});
        LIST_PUSH(unpacking->units, (uint16_t)unit);
    }
    if (last.length > 0)
        LIST_PUSH(unpacking->phrases, (struct phrase){last.start, last.length + 1});
    if (is_new || code < FIRST_PHRASE || code - FIRST_PHRASE >= unpacking->phrases.count)
        return is_new;
    struct phrase phrase = unpacking->phrases.items[code - FIRST_PHRASE];
    LIST_RESERVE(unpacking->units, unpacking->units.count + phrase.length);
    for (int i = 0; i < phrase.length; i++)
        unpacking->units.items[unpacking->units.count++] = unpacking->units.items[phrase.start + i];
    return true;
}

/* Converts UTF-16 to UTF-8. Half a surrogate pair becomes the replacement character. */
static void add_units(const uint16_t *units, int count, struct text *out)
{
    enum { HIGH = 0xD800, LOW = 0xDC00, HALF_BITS = 10, HALF_MASK = (1 << HALF_BITS) - 1 };
    for (int i = 0; i < count; i++) {
        int point = units[i], sort = point & ~HALF_MASK;
        if (sort == HIGH && i + 1 < count && (units[i + 1] & ~HALF_MASK) == LOW)
            point = 0x10000 + ((point - HIGH) << HALF_BITS) + (units[++i] - LOW);
        else if (sort == HIGH || sort == LOW)
            point = 0xFFFD;
        text_add_character(out, (uint32_t)point);
    }
}

bool lz_string_unpack(const char *data, int limit, struct text *out, struct error *error)
{
    struct unpacking unpacking = {.at = data};
    struct phrase last = {0};
    int start = out->length, code = NEW_BYTE;
    while (unpacking.units.count <= limit &&
           (code = take_bits(&unpacking, code_width(unpacking.phrases.count))) != END_OF_DATA &&
           expand(&unpacking, code, last)) {
        last.start += last.length;
        last.length = unpacking.units.count - last.start;
    }
    if (code == END_OF_DATA)
        add_units(unpacking.units.items, unpacking.units.count, out);
    bool fits = MAX(unpacking.units.count, out->length - start) <= limit;
    LIST_FREE(unpacking.units);
    LIST_FREE(unpacking.phrases);
    if (!fits)
        return fail(error, "it unpacks to more than the limit of %d MiB", limit / MEBIBYTE);
    return code == END_OF_DATA || fail(error, "it is cut short or damaged");
}
