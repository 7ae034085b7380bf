#include "support/display.h"

#include <string.h>
#include <zlib.h>

int display_area(const struct display *display)
{
    return display->size.x * display->character.x * display->size.y * display->character.y;
}

static uint32_t *pixel_at(const struct display *display, int x, int y)
{
    return &display->pixels[y * display->size.x * display->character.x + x];
}

static void clear(struct display *display)
{
    for (int i = 0; i < display_area(display); i++) {
        display->pixels_before_clearing[i] = display->pixels[i];
        display->pixels[i] = NO_PIXEL;
    }
    for (int i = 0; i < display->size.x * display->size.y; i++)
        display->codes[i] = ' ';
    display->clearings++;
}

void display_resize(struct display *display, struct point size, struct point character)
{
    display->size = size;
    display->character = character;
    display->top = 0;
    display->bottom = size.y - 1;
    display->cursor = (struct point){0, 0};
    free(display->codes);
    free(display->pixels);
    free(display->pixels_before_clearing);
    display->codes = NEW(uint32_t, size.x * size.y);
    display->pixels = NEW(uint32_t, display_area(display));
    display->pixels_before_clearing = NEW(uint32_t, display_area(display));
    clear(display);
}

struct display display_new(struct point size, struct point character)
{
    struct display display = {0};
    display_resize(&display, size, character);
    return display;
}

void display_free(struct display *display)
{
    free(display->codes);
    free(display->pixels);
    free(display->pixels_before_clearing);
    text_free(&display->sequence);
    text_free(&display->image);
    LIST_FREE(display->kitty_ids);
}

static void put(struct display *display, int x, int y, uint32_t code)
{
    if (!rect_holds((struct rect){0, 0, display->size.x, display->size.y}, (struct point){x, y}))
        return;
    display->codes[y * display->size.x + x] = code;
    uint32_t *corner = pixel_at(display, x * display->character.x, y * display->character.y);
    if (*corner != NO_PIXEL)
        *corner = SPOILT_PIXEL;
}

static void print(struct display *display, uint32_t code)
{
    if (display->cursor.x >= display->size.x)
        display->cursor = (struct point){0, display->cursor.y + 1};
    put(display, display->cursor.x++, display->cursor.y, code);
    display->last_code = code;
}

static void erase(struct display *display, int y, int from, int to)
{
    for (int x = from; x < to; x++)
        put(display, x, y, ' ');
}

/* Moves the lines from `top` to the bottom margin up, or down for a negative count. */
static void scroll(struct display *display, int top, int count)
{
    for (int i = 0; i <= display->bottom - top; i++) {
        int y = count > 0 ? top + i : display->bottom - i, from = y + count;
        bool blank = from < top || from > display->bottom;
        for (int x = 0; x < display->size.x; x++)
            put(display, x, y, blank ? ' ' : display->codes[from * display->size.x + x]);
    }
}

static void feed_line(struct display *display, int way)
{
    if (display->cursor.y == (way > 0 ? display->bottom : display->top))
        scroll(display, display->top, way);
    else
        display->cursor.y += way;
}

static int read_numbers(const char **text, int *numbers, int most)
{
    int count = 0;
    for (char *end; count < most; *text = end + 1) {
        numbers[count++] = (int)strtol(*text, &end, 10);
        *text = end;
        if (*end != ';')
            break;
    }
    return count;
}

static void move_or_erase(struct display *display, char command, const int *numbers)
{
    struct point *at = &display->cursor;
    int count = MAX(numbers[0], 1), width = display->size.x;
    at->x += count * ((command == 'C') - (command == 'D'));
    at->y += count * ((command == 'B') - (command == 'A'));
    if (command == 'H')
        *at = (struct point){MAX(numbers[1], 1) - 1, count - 1};
    else if (command == 'G')
        at->x = count - 1;
    else if (command == 'd')
        at->y = count - 1;
    else if (command == 'X')
        erase(display, at->y, at->x, at->x + count);
    else if (command == 'K')
        erase(display, at->y, numbers[0] ? 0 : at->x, numbers[0] == 1 ? at->x + 1 : width);
    else if (command == 'J' && numbers[0] == 2)
        clear(display);
    else if (command == 'S' || command == 'T')
        scroll(display, display->top, command == 'S' ? count : -count);
    else if (command == 'M' || command == 'L')
        scroll(display, at->y, command == 'M' ? count : -count);
    else if (command == '@' || command == 'P')
        abort(); /* These would shift a picture sideways. */
    for (int y = at->y; command == 'J' && numbers[0] == 0 && y < display->size.y; y++)
        erase(display, y, y == at->y ? at->x : 0, width);
    while (command == 'b' && count-- > 0)
        print(display, display->last_code);
}

static void obey_command(struct display *display, const char *command)
{
    bool private = *command == '?';
    int numbers[16] = {0};
    command += private;
    read_numbers(&command, numbers, COUNT_OF(numbers));
    if (private && numbers[0] == 1016 && *command != '$') {
        display->pixel_mouse = *command == 'h';
    } else if (private && numbers[0] == 2026) {
        display->in_frame = *command == 'h';
        display->frames += *command == 'l';
    } else if (*command == 'r') {
        display->top = MAX(numbers[0], 1) - 1;
        display->bottom = MIN(numbers[1] ? numbers[1] : display->size.y, display->size.y) - 1;
        display->cursor = (struct point){0, 0};
    } else if (!private) {
        move_or_erase(display, *command, numbers);
    }
}

/* The place is counted from the cursor. */
static void paint(struct display *display, int x, int y, uint32_t colour)
{
    struct point character = display->character;
    display->largest =
        (struct point){MAX(display->largest.x, x + 1), MAX(display->largest.y, y + 1)};
    x += display->cursor.x * character.x;
    y += display->cursor.y * character.y;
    if (y >= (display->size.y - 1) * character.y)
        display->touched_last_line = true;
    else if (x < display->size.x * character.x)
        *pixel_at(display, x, y) = colour;
}

static void decode_sixel(struct display *display, const char *data)
{
    uint32_t registers[1024] = {0}, colour = 0;
    struct point at = {0, 0};
    for (int repeat = 1, numbers[5]; *data;) {
        char command = *data++;
        if (command == '"') {
            read_numbers(&data, numbers, 4);
        } else if (command == '!') {
            read_numbers(&data, &repeat, 1);
        } else if (command == '#') {
            bool defines = read_numbers(&data, numbers, 5) == 5;
            for (int i = 2; defines && i < 5; i++)
                registers[numbers[0]] |= (uint32_t)(numbers[i] * 255 + 50) / 100 << 8 * (4 - i);
            colour = registers[numbers[0]];
            display->most_colours = MAX(display->most_colours, numbers[0] + 1);
        } else if (command == '$' || command == '-') {
            at = (struct point){0, at.y + (command == '-' ? 6 : 0)};
        } else {
            for (int i = 0; i < 6 * repeat; i++)
                if ((command - '?') >> i % 6 & 1)
                    paint(display, at.x + i / 6, at.y + i % 6, colour);
            at.x += repeat;
            repeat = 1;
        }
    }
    display->pictures++;
}

static void decode_deflated(struct display *display)
{
    struct point size = display->image_size;
    uLong length = 3 * (uLong)size.x * (uLong)size.y;
    Bytef *bytes = NEW(Bytef, length);
    if (uncompress(bytes, &length, (Bytef *)display->image.bytes, (uLong)display->image.length) !=
        Z_OK)
        abort();
    for (int i = 0; i < (int)length / 3; i++)
        paint(display, i % size.x, i / size.x,
              (uint32_t)(bytes[3 * i] << 16 | bytes[3 * i + 1] << 8 | bytes[3 * i + 2]));
    free(bytes);
    text_clear(&display->image);
    display->pictures++;
}

static void read_key(const char *command, const char *key, int *value)
{
    const char *found = strstr(command, key);
    if (found)
        *value = (int)strtol(found + strlen(key), NULL, 10);
}

static void decode_kitty(struct display *display, const char *command)
{
    const char *data = strchr(command, ';');
    read_key(command, ",i=", &display->image_id);
    read_key(command, ",s=", &display->image_size.x);
    read_key(command, ",v=", &display->image_size.y);
    int_list *ids = &display->kitty_ids;
    for (int i = 0; i < ids->count; i++)
        if (ids->items[i] == display->image_id)
            ids->items[i] = ids->items[--ids->count];
    if (!data || strstr(command, "a=q"))
        return;
    if (strlen(++data) > 4096 || !strstr(command, "q=2"))
        abort(); /* A real terminal would refuse the chunk, or send a reply to it. */
    const char *alphabet = BASE64_ALPHABET;
    for (unsigned bits = 0, held = 0; *data && *data != '='; data++) {
        bits = bits << 6 | (unsigned)(strchr(alphabet, *data) - alphabet);
        held += 6;
        if (held >= 8) {
            held -= 8;
            text_add_bytes(&display->image, &(char){(char)(bits >> held)}, 1);
        }
    }
    LIST_PUSH(*ids, display->image_id);
    if (!strstr(command, "m=1;"))
        decode_deflated(display);
}

static void obey(struct display *display, const char *sequence)
{
    if (*sequence == '[')
        obey_command(display, sequence + 1);
    else if (*sequence == 'P')
        decode_sixel(display, strchr(sequence, 'q') + 1);
    else if (*sequence == '_')
        decode_kitty(display, sequence + 1);
    else if (*sequence == '7')
        display->saved_cursor = display->cursor;
    else if (*sequence == '8')
        display->cursor = display->saved_cursor;
    else if (*sequence == 'M')
        feed_line(display, -1);
}

static bool is_whole(const struct text *sequence)
{
    char opening = sequence->bytes[1], last = sequence->bytes[sequence->length - 1];
    if (opening == 'P' || opening == '_' || opening == ']')
        return last == '\a' || (last == '\\' && sequence->bytes[sequence->length - 2] == '\033');
    return opening == '[' || opening == '(' ? sequence->length > 2 && last >= '@' : opening != 0;
}

const char *display_take(struct display *display, char byte)
{
    struct text *sequence = &display->sequence;
    if (sequence->length > 0 || byte == '\033') {
        text_add_bytes(sequence, &byte, 1);
        if (!is_whole(sequence))
            return NULL;
        sequence->bytes[1 + strcspn(sequence->bytes + 1, "\033")] = '\0';
        sequence->length = 0;
        obey(display, sequence->bytes + 1);
        return sequence->bytes + 1;
    }
    unsigned char code = (unsigned char)byte;
    if (code == '\n')
        feed_line(display, 1);
    else if (code == '\r' || code == '\b')
        display->cursor.x = code == '\r' ? 0 : display->cursor.x - 1;
    else if (code == '\t')
        display->cursor.x += 8 - display->cursor.x % 8;
    else if (code >= ' ' && (code & 0xc0) != 0x80) /* A character is known by its first byte. */
        print(display, code);
    return NULL;
}

bool display_shows(const struct display *display, const char *ascii)
{
    struct text all = {0};
    for (int i = 0; i < display->size.x * display->size.y; i++)
        text_add_character(&all, display->codes[i]);
    bool found = strstr(text_string(&all), ascii);
    text_free(&all);
    return found;
}

struct rect display_pictured(const struct display *display)
{
    int width = display->size.x * display->character.x, left = width, right = 0, top = -1, end = 0;
    for (int i = 0; i < display_area(display); i++) {
        if (display->pixels[i] != NO_PIXEL) {
            left = MIN(left, i % width);
            right = MAX(right, i % width + 1);
            top = top < 0 ? i / width : top;
            end = i / width + 1;
        }
    }
    return top < 0 ? (struct rect){0} : (struct rect){left, top, right - left, end - top};
}

int display_faults(const struct display *display)
{
    enum { NO_BREAK_SPACE = 0xc2 }; /* Its first byte. */
    int faults = 0;
    for (int y = 0; y < display->size.y; y++) {
        for (int x = 0; x < display->size.x; x++) {
            uint32_t code = display->codes[y * display->size.x + x];
            uint32_t pixel = *pixel_at(display, x * display->character.x, y * display->character.y);
            faults += pixel == SPOILT_PIXEL ||
                      (pixel != NO_PIXEL && code != ' ' && code != NO_BREAK_SPACE);
        }
    }
    return faults;
}

int pixels_differing(const uint32_t *one, const uint32_t *other, int count, int tolerance)
{
    int differing = 0;
    for (int i = 0; i < count; i++) {
        bool differs = one[i] >> 24 != other[i] >> 24;
        for (int shift = 0; shift < 24 && one[i] != other[i]; shift += 8)
            differs |=
                abs((int)(one[i] >> shift & 255) - (int)(other[i] >> shift & 255)) > tolerance;
        differing += differs;
    }
    return differing;
}
