#include "views/kinds/numbers.h"

#include <string.h>

#include "puzzle/kind.h"

bool numbers_draw_slot(const struct scene *scene, struct canvas *canvas, int slot, enum part part,
                       enum ink ink)
{
    int cell = puzzle_slot_cells(scene->puzzle, slot).first;
    struct pencil_marks notes = scene_pencil_marks(scene, slot);
    if (scene->marks[slot] != UNSET)
        canvas->text(canvas, cell, part, digit_name(scene->marks[slot], scene->letters).text, ink);
    else if ((notes.values || notes.corner_marks) && canvas->notes)
        canvas->notes(canvas, cell, part, notes);
    else
        return false;
    return true;
}

int numbers_widest(const int64_t *numbers, int count, int64_t at_least)
{
    int64_t largest = at_least;
    for (int i = 0; i < count; i++)
        largest = MAX(largest, numbers[i]);
    return (int)strlen(word_number(largest).text);
}

void numbers_draw_cell(const struct scene *scene, struct canvas *canvas, int cell)
{
    slot_value mark = scene->marks[cell], rival = scene->rivals[cell];
    if (scene->inks[cell] == INK_FIRST && mark < 10 && rival < 10)
        canvas->text(canvas, cell, PART_WHOLE, word_format("%d|%d", (int)mark, (int)rival).text,
                     INK_FIRST);
    else
        numbers_draw_slot(scene, canvas, cell, PART_WHOLE, scene->inks[cell]);
}

int numbers_digit_width(const struct scene *scene)
{
    return scene->letters ? 1 : numbers_widest(NULL, 0, scene->puzzle->size.rows);
}

const char *numbers_sample(enum ink ink)
{
    return ink == INK_FIRST ? "3| " : ink == INK_SECOND ? " |5" : ink == INK_TRIAL ? " 5?" : " 5 ";
}

void numbers_highlight(struct scene *scene)
{
    const struct puzzle *puzzle = scene->puzzle;
    int layers = puzzle_parts(puzzle);
    slot_value number = scene->marks[scene->cursor * layers + scene->cursor_half];
    if (number == UNSET)
        return;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (scene->marks[cell * layers + scene->cursor_half] == number)
            scene_flag(scene, cell, FLAG_TWIN);
    if (puzzle->kind->values == VALUES_DIGITS && layers == 1)
        scene->lit = value_bit(number);
}

struct completion numbers_completion(const struct puzzle *puzzle, const slot_value *marks)
{
    struct completion completion = {"Filled", 0, 0};
    for (int slot = 0; slot < puzzle_slots(puzzle); slot++) {
        if (puzzle_given(puzzle, slot) != UNSET)
            continue;
        completion.total++;
        completion.done += marks[slot] != UNSET;
    }
    return completion;
}
