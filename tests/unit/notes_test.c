/* What a board shows of notes and colours is read back from its characters, as a player would. */
#include <ctype.h>
#include <locale.h>
#include <string.h>

#include "base/random.h"
#include "tui/widgets/board.h"
#include "views/characters/painter.h"

#include "support/boards.h"
#include "support/testing.h"

struct reading {
    value_set digits;
    bool cut; /* It says that there are more. */
};

static char plain_character(uint32_t code)
{
    static const wchar_t drawn[] = L"¹²³⁴⁵⁶⁷⁸⁹·…≠";
    for (int i = 0; drawn[i]; i++)
        if (code == (uint32_t)drawn[i])
            return "123456789.~^"[i];
    return (char)code;
}

/* What one ink says in a cell, with a space for all else. */
static void copy_ink(struct sheet *sheet, struct rect rect, enum ink ink, struct text *out)
{
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const struct glyph *glyph = sheet_at(sheet, x, y);
            text_format(out, "%c", glyph->ink == ink ? plain_character(glyph->code) : ' ');
        }
        text_add(out, " ");
    }
}

static struct reading read_digits(const char *text, int side, bool letters)
{
    struct reading reading = {.cut = strchr(text, '~')};
    int base = letters ? 36 : 10;
    for (int i = 0; text[i]; i++) {
        if (!isalnum((unsigned char)text[i]))
            continue;
        int length = base == 10 && isdigit((unsigned char)text[i + 1]) ? 2 : 1;
        int digit = (int)strtol(word_format("%.*s", length, text + i).text, NULL, base);
        assert_in_range(digit, 1, side);
        reading.digits |= value_bit(digit);
        i += length - 1;
    }
    value_set all = value_set_of((struct value_range){1, side});
    if (strchr(text, '^'))
        reading.digits = all & ~reading.digits;
    else if (strchr(text, '-') && reading.digits == (value_bit(1) | value_bit(side)))
        reading.digits = all;
    return reading;
}

/* Returns whether all of them show. */
static bool check_digits(const struct board *board, struct sheet *sheet, int cell, enum ink ink,
                         value_set expected, bool letters)
{
    int side = board->puzzle->size.rows;
    struct text text = {0};
    struct rect rect = layout_cell(&board->layout, cell);
    copy_ink(sheet, rect, ink, &text);
    struct reading reading = read_digits(text_string(&text), side, letters || side <= 9);
    /* A single column says only that there is something. */
    reading.cut |= board->layout.cell_width == 1 &&
                   plain_character(sheet_at(sheet, rect.x, rect.y)->code) == '~';
    if (reading.cut ? reading.digits & ~expected : reading.digits != expected)
        fail_msg("\"%s\" is not %#llx, on a side of %d", text_string(&text),
                 (unsigned long long)expected, side);
    text_free(&text);
    return !reading.cut;
}

static bool shows_colour(const struct board *board, struct sheet *sheet, int cell, int colour)
{
    struct rect rect = layout_cell(&board->layout, cell);
    rect.width++;
    struct text text = {0};
    copy_ink(sheet, rect, INK_COLOUR_LETTER, &text);
    bool shows = strchr(text_string(&text), colour_name(colour)[0]);
    text_free(&text);
    return shows;
}

static value_set random_digits(struct random *random, int side, int most)
{
    value_set digits = 0;
    for (int count = random_below(random, most + 1); count > 0; count--)
        digits |= value_bit(1 + random_below(random, side));
    return digits;
}

struct trial {
    int side, most_notes, most_corners;
    struct point window;
    bool letters, coloured;
    enum repertoire repertoire;
};

/* Returns whether the whole board shows, with all that is in it. */
static bool check_board(struct random *random, struct trial trial)
{
    struct puzzle *puzzle = board_blank("sudoku", trial.side, trial.side);
    struct position position = position_new(puzzle);
    for (int cell = 0; cell < position.cell_count; cell++) {
        position.notes[cell] = random_digits(random, trial.side, trial.most_notes);
        position.corner_marks[cell] = random_digits(random, trial.side, trial.most_corners);
        position.colours[cell] = trial.coloured ? random_below(random, COLOURS + 1) : NO_COLOUR;
    }
    struct scene scene = scene_new(puzzle);
    scene_add_position(&scene, &position);
    scene.letters = trial.letters;
    struct sheet sheet = sheet_new(trial.window.x, trial.window.y, trial.repertoire);
    struct frame frame = frame_new(&sheet, 0);
    struct board board = board_new(puzzle);
    board_draw(&board, &scene, (struct board_options){.notes = true}, &frame);
    bool whole = size_equal(board.layout.window.size, puzzle->size);
    for (int cell = 0; cell < position.cell_count; cell++) {
        if (!board_shows(&board, cell))
            continue;
        assert_int_equal(
            board_hit(&board, (struct mouse){.at = layout_centre(&board.layout, cell)}).cell, cell);
        whole &= check_digits(&board, &sheet, cell, INK_NOTE, position.notes[cell], trial.letters);
        whole &= check_digits(&board, &sheet, cell, INK_CORNER_MARK, position.corner_marks[cell],
                              trial.letters);
        if (position.colours[cell] != NO_COLOUR && cell != board.cursor)
            assert_true(shows_colour(&board, &sheet, cell, position.colours[cell]));
    }
    board_free(&board);
    sheet_free(&sheet);
    scene_free(&scene);
    position_free(&position);
    puzzle_free(puzzle);
    return whole;
}

TEST(no_note_is_misread_or_lost_in_silence)
{
    static const int sides[] = {4, 6, 9, 12, 16, 25};
    static const struct point windows[] = {{24, 8}, {59, 30}, {80, 24}, {100, 34}, {200, 70}};
    struct random random = {1};
    for (int round = 0; round < 300; round++) {
        int side = sides[round % COUNT_OF(sides)];
        check_board(&random,
                    (struct trial){side, random_below(&random, 2 * side), random_below(&random, 5),
                                   windows[round % COUNT_OF(windows)], random_below(&random, 2),
                                   random_below(&random, 2),
                                   (enum repertoire)random_below(&random, 3)});
    }
}

TEST(usual_windows_show_five_notes_and_large_ones_all)
{
    struct random random = {2};
    assert_true(
        check_board(&random, (struct trial){.side = 9, .most_notes = 5, .window = {80, 24}}));
    assert_true(
        check_board(&random, (struct trial){.side = 9, .most_notes = 30, .window = {80, 31}}));
    assert_true(
        check_board(&random, (struct trial){.side = 9, .most_notes = 30, .window = {120, 40}}));
    assert_true(
        check_board(&random, (struct trial){.side = 16, .most_notes = 5, .window = {200, 60}}));
}

int main(void)
{
    setlocale(LC_ALL, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_note_is_misread_or_lost_in_silence),
        cmocka_unit_test(usual_windows_show_five_notes_and_large_ones_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
