#include "game/storage/move_text.h"

#include <ctype.h>
#include <string.h>

#include "puzzle/kind.h"
#include "puzzle/names.h"

enum { LINE_WIDTH = 80, LAST_DATE = 1000000000, NOTE_BITS = 64 };

static void write_digits(const char *sign, value_set digits, struct text *out)
{
    for (value_set left = digits; left; left &= left - 1) {
        text_add(out, left == digits ? sign : ",");
        text_add(out, word_number(value_set_first(left)).text);
    }
}

static void write_state(const struct puzzle *puzzle, struct slot_state state, struct text *out)
{
    text_format(out, "%s=%s", slot_name(puzzle, state.slot).text,
                value_name(puzzle, state.mark).text);
    if (state.placed > 0)
        text_format(out, "@%d", state.placed);
    write_digits("/", state.notes, out);
    if (state.notes_complete)
        text_add(out, "!");
    write_digits("^", state.corner_marks, out);
}

static void write_face(const struct puzzle *puzzle, struct face_state state, struct text *out)
{
    text_format(out, "%s#%d", cell_name(puzzle, state.face).text, state.colour);
}

void move_text_write(const struct puzzle *puzzle, const struct move *move, struct text *out)
{
    int line_start = out->length;
    text_format(out, "@%d", move->moment.date);
    for (int i = 0; i < move->moment.trial_count; i++)
        text_format(out, ",%d", move->moment.trial_dates[i]);
    for (int i = 0; i < move->states.count + move->faces.count; i++) {
        bool full = out->length - line_start > LINE_WIDTH;
        text_add(out, full ? "\n" : " ");
        if (full)
            line_start = out->length;
        if (i < move->states.count)
            write_state(puzzle, move->states.items[i], out);
        else
            write_face(puzzle, move->faces.items[i - move->states.count], out);
    }
    text_add(out, "\n");
}

bool move_needs_version_2(const struct move *move)
{
    for (int i = 0; i < move->states.count; i++)
        if (move->states.items[i].corner_marks)
            return true;
    return move->faces.count > 0;
}

/* These readers move *at past what they take. */

static bool take(const char **at, char sign)
{
    bool there = **at == sign;
    *at += there;
    return there;
}

static struct word take_word(const char **at, const char *stops)
{
    struct word word = {{0}};
    size_t length = strcspn(*at, stops);
    memcpy(word.text, *at, length < sizeof word.text ? length : 0);
    *at += length;
    return word;
}

static bool take_number(const char **at, int largest, int *number)
{
    uint64_t value = 0;
    bool read = parse_number(take_word(at, ",/!^ \t\n").text, (uint64_t)largest, &value);
    *number = (int)value;
    return read;
}

static bool take_moment(const char **at, struct moment *moment)
{
    if (!take_number(at, LAST_DATE, &moment->date))
        return false;
    while (take(at, ','))
        if (moment->trial_count == MOST_TRIALS ||
            !take_number(at, moment->date, &moment->trial_dates[moment->trial_count++]))
            return false;
    return true;
}

static bool take_digits(const char **at, const struct puzzle *puzzle, char sign, value_set *digits)
{
    int largest = (int)MIN(puzzle_values(puzzle).last, NOTE_BITS - 1);
    for (; take(at, sign); sign = ',') {
        int digit;
        if (!take_number(at, largest, &digit) || digit == 0)
            return false;
        *digits |= value_bit(digit);
    }
    return true;
}

static bool take_notes(const char **at, const struct puzzle *puzzle, struct slot_state *state)
{
    if (puzzle->kind->values != VALUES_DIGITS)
        return true;
    if (!take_digits(at, puzzle, '/', &state->notes))
        return false;
    state->notes_complete = take(at, '!');
    return take_digits(at, puzzle, '^', &state->corner_marks);
}

static bool take_face(const char **at, const struct puzzle *puzzle, struct move *move)
{
    struct table_place place;
    if (!place_named(take_word(at, "#").text, &place, &(struct error){0}))
        return false;
    struct face_state state = {.face = puzzle_cell_at(puzzle, place)};
    if (state.face == NOWHERE || puzzle_face(puzzle, state.face) != state.face || !take(at, '#') ||
        !take_number(at, COLOURS, &state.colour))
        return false;
    LIST_PUSH(move->faces, state);
    return true;
}

static bool take_state(const char **at, const struct puzzle *puzzle, struct move *move)
{
    struct slot_state state = {.slot = slot_named(puzzle, take_word(at, "= \t\n").text)};
    if (state.slot == NOWHERE || !take(at, '='))
        return false;
    struct word mark = take_word(at, "@/!^ \t\n");
    state.mark = value_named(puzzle, mark.text);
    if (state.mark == UNSET && strcmp(mark.text, ".") != 0)
        return false;
    if (state.mark != UNSET &&
        !(take(at, '@') && take_number(at, LAST_DATE, &state.placed) && state.placed > 0))
        return false;
    if (!take_notes(at, puzzle, &state))
        return false;
    if (puzzle_given(puzzle, state.slot) == UNSET) /* A clue may have been set there since. */
        LIST_PUSH(move->states, state);
    return true;
}

static bool take_entry(const char **at, const struct puzzle *puzzle, move_list *moves)
{
    bool is_face = (*at)[strcspn(*at, "#= \t\n")] == '#';
    if (!take(at, '@'))
        return moves->count > 0 &&
               (is_face ? take_face : take_state)(at, puzzle, &LIST_LAST(*moves));
    LIST_PUSH(*moves, (struct move){0});
    return take_moment(at, &LIST_LAST(*moves).moment);
}

bool move_text_read(const struct puzzle *puzzle, const struct node *node, move_list *moves,
                    struct error *error)
{
    const char *at = "";
    if (!node_text(node, &at, error))
        return false;
    for (int lines = 0; *at;) {
        const char *entry = at;
        if (isspace((unsigned char)*at))
            lines += *at++ == '\n';
        else if (!take_entry(&at, puzzle, moves) || (*at && !isspace((unsigned char)*at)))
            return fail_at(error, node->text_line + lines, "\"%.*s\" is no move in this puzzle",
                           (int)MIN(strcspn(entry, " \t\n"), 60), entry);
        else if (moves->count > HISTORY_MOVES + 1)
            return fail_at(error, node->line, "a game keeps at most %d moves", HISTORY_MOVES);
    }
    return true;
}
