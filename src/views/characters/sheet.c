#include "views/characters/sheet.h"

#include <langinfo.h>
#include <string.h>
#include <wchar.h>

/* Every character beyond ASCII that the program draws has a row here, but for a few that it
 * draws only in Unicode.
 *
 * The fonts of the Linux console hold 256 or 512 glyphs. The usual ones lack ○, have only a speck
 * for ●, and draw heavy, double and dotted lines as light ones. So `console` is ASCII, or one of
 * the few that all of them have and tell apart: ─│┌┐└┘├┤┬┴┼·░▒█■←→↑↓ */
static const struct stand_in {
    const wchar_t *characters;
    wchar_t ascii, console;
} stand_ins[] = {
    // clang-format off
    {L"─━╴╶╸╺", '-',  L'─'},
    {L"│┃╵╷╹╻", '|',  L'│'},
    {L"┌┍┎┏╔╭", '+',  L'┌'},
    {L"┐┑┒┓╗╮", '+',  L'┐'},
    {L"└┕┖┗╚╰", '+',  L'└'},
    {L"┘┙┚┛╝╯", '+',  L'┘'},
    {L"├┝┠┣╠",  '+',  L'├'},
    {L"┤┥┨┫╣",  '+',  L'┤'},
    {L"┬┯┰┳╦",  '+',  L'┬'},
    {L"┴┷┸┻╩",  '+',  L'┴'},
    {L"┼┿╂╋╬",  '+',  L'┼'},
    {L"═",      '=',  '='},
    {L"║",      'H',  'H'},
    {L"┄╍…",    '~',  '~'},
    {L"┆╏",     ':',  ':'},
    {L"╲↘↖",    '\\', '\\'},
    {L"╱↙↗",    '/',  '/'},
    {L"÷",      '/',  '/'},
    {L"•∙",     '*',  '*'},
    {L"▐█▌",    '#',  L'█'},
    {L"▒",      '%',  L'▒'},
    {L"∧▲≠",    '^',  '^'},
    {L"∨▼",     'v',  'v'},
    {L"●",      '@',  '@'},
    {L"○",      'O',  'O'},
    {L"×",      'x',  'x'},
    {L"⊗",      '%',  '%'},
    {L"·",      '.',  L'·'},
    {L"░",      '#',  L'░'},
    {L"■",      '#',  L'■'},
    {L"←",      '<',  L'←'},
    {L"→",      '>',  L'→'},
    {L"↑",      '^',  L'↑'},
    {L"↓",      'v',  L'↓'},
    {L"‘’",     '\'', '\''},
    {L"“”",     '"',  '"'},
    {L"–—−",    '-',  '-'},
    // clang-format on
};

static uint32_t stand_in(enum repertoire repertoire, uint32_t code)
{
    if (repertoire == REPERTOIRE_UNICODE || code < 0x80)
        return code;
    for (const struct stand_in *row = stand_ins; row < stand_ins + COUNT_OF(stand_ins); row++)
        if (wcschr(row->characters, (wchar_t)code))
            return (uint32_t)(repertoire == REPERTOIRE_ASCII ? row->ascii : row->console);
    if (repertoire == REPERTOIRE_CONSOLE)
        return code; /* Perhaps a letter of a title, in the script that the font was chosen for. */
    return code >= L'─' && code <= L'╿' ? '+' : '?';
}

enum repertoire repertoire_in_use(bool on_terminal)
{
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        return REPERTOIRE_ASCII;
    const char *terminal = on_terminal ? getenv("TERM") : NULL;
    /* The Linux console has a TERM such as linux, linux-16color or screen.linux. */
    return terminal && strstr(terminal, "linux") ? REPERTOIRE_CONSOLE : REPERTOIRE_UNICODE;
}

void repertoire_spell(enum repertoire repertoire, const char *string, struct text *out)
{
    while (*string) {
        const char *ascii = string;
        while (*string && !(*string & 0x80))
            string++;
        text_add_bytes(out, ascii, (size_t)(string - ascii));
        if (*string)
            text_add_character(out, stand_in(repertoire, utf8_next(&string)));
    }
}

/* A character that the locale does not know is taken to be one column wide. */
static int columns_of(const struct sheet *sheet, uint32_t code)
{
    int width = sheet->repertoire == REPERTOIRE_ASCII || code < 0x300 ? 1 : wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

struct sheet sheet_new(int width, int height, enum repertoire repertoire)
{
    struct sheet sheet = {.width = width,
                          .height = height,
                          .repertoire = repertoire,
                          .clip = {0, 0, width, height},
                          .glyphs = NEW(struct glyph, width * height)};
    for (int i = 0; i < width * height; i++)
        sheet.glyphs[i].code = ' ';
    return sheet;
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->glyphs);
    free(sheet->pixels);
    *sheet = (struct sheet){0};
}

struct rect sheet_clip(struct sheet *sheet, struct rect rect)
{
    struct rect old = sheet->clip;
    sheet->clip = rect_overlap(rect, (struct rect){0, 0, sheet->width, sheet->height});
    return old;
}

struct glyph *sheet_at(struct sheet *sheet, int x, int y)
{
    if (rect_holds(sheet->clip, (struct point){x, y}))
        return &sheet->glyphs[y * sheet->width + x];
    sheet->outside = (struct glyph){.code = ' '};
    return &sheet->outside;
}

void sheet_put(struct sheet *sheet, int x, int y, uint32_t code, enum ink ink)
{
    sheet_at(sheet, x, y)->rank = RANK_NONE;
    sheet_claim(sheet, (struct point){x, y}, code, ink, RANK_NONE);
}

void sheet_fill(struct sheet *sheet, struct rect rect, uint32_t code, enum ink ink)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            sheet_put(sheet, x, y, code, ink);
}

void sheet_set_background(struct sheet *sheet, struct rect rect, enum ink background)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            sheet_at(sheet, x, y)->background = background;
}

struct picture sheet_picture(const struct sheet *sheet, struct rect rect)
{
    struct point size = sheet->character;
    int stride = sheet->width * size.x;
    return (struct picture){&sheet->pixels[rect.y * size.y * stride + rect.x * size.x],
                            rect.width * size.x, rect.height * size.y, stride};
}

int sheet_picture_run(const struct sheet *sheet, int x, int y)
{
    int end = x;
    while (end < sheet->width && sheet->glyphs[y * sheet->width + end].code == PICTURE_CODE)
        end++;
    return end - x;
}

struct picture sheet_add_picture(struct sheet *sheet, struct rect rect)
{
    if (!sheet->pixels)
        sheet->pixels =
            NEW(uint32_t, sheet->width * sheet->character.x * sheet->height * sheet->character.y);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            *sheet_at(sheet, x, y) = (struct glyph){.code = PICTURE_CODE};
    return sheet_picture(sheet, rect);
}

void sheet_claim(struct sheet *sheet, struct point at, uint32_t code, enum ink ink,
                 enum glyph_rank rank)
{
    struct glyph *glyph = sheet_at(sheet, at.x, at.y);
    if (glyph->rank <= rank)
        *glyph = (struct glyph){stand_in(sheet->repertoire, code), 0, ink, glyph->background, rank};
}

void sheet_claim_rect(struct sheet *sheet, struct rect rect, uint32_t code, enum ink ink,
                      enum glyph_rank rank)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            sheet_claim(sheet, (struct point){x, y}, code, ink, rank);
}

void sheet_claim_text(struct sheet *sheet, struct point at, const char *text, enum ink ink,
                      enum glyph_rank rank)
{
    for (; *text; at.x++)
        sheet_claim(sheet, at, utf8_next(&text), ink, rank);
}

enum glyph_rank sheet_top_rank(struct sheet *sheet, struct rect line)
{
    enum glyph_rank top = RANK_NONE;
    for (int x = line.x; x < line.x + line.width; x++)
        top = MAX(top, sheet_at(sheet, x, line.y)->rank);
    return top;
}

size_t sheet_fit(const struct sheet *sheet, const char *string, int width)
{
    const char *end = string;
    for (const char *next = end; *next && (width -= columns_of(sheet, utf8_next(&next))) >= 0;)
        end = next;
    return (size_t)(end - string);
}

static int width_in_columns(const char *string, size_t length, const void *sheet)
{
    int width = 0;
    for (const char *next = string; next < string + length;)
        width += columns_of(sheet, utf8_next(&next));
    return width;
}

size_t sheet_break(const struct sheet *sheet, const char *string, int width)
{
    return line_break(string, width, width_in_columns, sheet);
}

int sheet_measure(const struct sheet *sheet, const char *string)
{
    struct text printable = {0};
    text_add_printable(&printable, string);
    int width = width_in_columns(text_string(&printable), (size_t)printable.length, sheet);
    text_free(&printable);
    return width;
}

int sheet_write_within(struct sheet *sheet, int x, int y, int width, const char *string,
                       enum ink ink)
{
    struct text printable = {0};
    text_add_printable(&printable, string);
    const char *next = text_string(&printable);
    bool cut = next[sheet_fit(sheet, next, width)] != '\0';
    const char *end = next + sheet_fit(sheet, next, width - cut);
    for (int last = x; next < end;) {
        uint32_t code = utf8_next(&next);
        int columns = columns_of(sheet, code);
        if (columns == 0) {
            sheet_at(sheet, last, y)->accent = code;
            continue;
        }
        last = x;
        for (int i = 0; i < columns; i++)
            sheet_put(sheet, x++, y, i == 0 ? code : 0, ink);
    }
    if (cut && width > 0)
        sheet_put(sheet, x++, y, L'…', ink);
    text_free(&printable);
    return x;
}

int sheet_write(struct sheet *sheet, int x, int y, const char *string, enum ink ink)
{
    return sheet_write_within(sheet, x, y, sheet->clip.x + sheet->clip.width - x, string, ink);
}

void sheet_spell(const struct sheet *sheet, struct text *out)
{
    for (int y = 0; y < sheet->height; y++) {
        const struct glyph *line = &sheet->glyphs[y * sheet->width];
        int length = sheet->width;
        while (length > 0 && line[length - 1].code == ' ')
            length--;
        for (int x = 0; x < length; x++) {
            if (line[x].code)
                text_add_character(out, line[x].code);
            if (line[x].accent)
                text_add_character(out, line[x].accent);
        }
        text_add(out, "\n");
    }
}
