#include "game/storage/save_yaml.h"

#include <ctype.h>
#include <string.h>

#include "formats/yaml/document.h"
#include "formats/yaml/emitter.h"
#include "game/storage/store.h"
#include "puzzle/kind.h"
#include "puzzle/names.h"

enum { LINE_WIDTH = 80, LARGEST_NUMBER = 1000000000, NOTE_BITS = 64 };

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

/* A move starts a line with its moment: "@12", or "@12,4,9" with the dates of the open trials. A
 * word follows for each slot, SLOT=MARK[@DATE][/NOTES][!][^CORNERS], and for each face,
 * CELL#COLOUR. */
static void move_text_write(const struct puzzle *puzzle, const struct move *move, struct text *out)
{
    int line_start = out->length;
    text_format(out, "@%d", move->moment.date);
    for (int i = 0; i < move->moment.trial_count; i++)
        text_format(out, ",%d", move->moment.trial_dates[i]);
    for (int i = 0; i < move->states.count + move->faces.count; i++) {
        int face = i - move->states.count;
        bool full = out->length - line_start > LINE_WIDTH;
        text_add(out, full ? "\n" : " ");
        if (full)
            line_start = out->length;
        if (face < 0)
            write_state(puzzle, move->states.items[i], out);
        else
            text_format(out, "%s#%d", cell_name(puzzle, move->faces.items[face].face).text,
                        move->faces.items[face].colour);
    }
    text_add(out, "\n");
}

/* Each of the following readers moves *at past what it takes. */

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
        !(take(at, '@') && take_number(at, LARGEST_NUMBER, &state.placed) && state.placed > 0))
        return false;
    if (kind_takes_notes(puzzle->kind)) {
        bool read = take_digits(at, puzzle, '/', &state.notes);
        state.notes_complete = take(at, '!');
        if (!read || !take_digits(at, puzzle, '^', &state.corner_marks))
            return false;
    }
    if (puzzle_given(puzzle, state.slot) == UNSET) /* The slot may have become a given since. */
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
    struct moment *moment = &LIST_LAST(*moves).moment;
    bool read = take_number(at, LARGEST_NUMBER, &moment->date);
    while (read && take(at, ','))
        read = moment->trial_count < MOST_TRIALS &&
               take_number(at, moment->date, &moment->trial_dates[moment->trial_count++]);
    return read;
}

/* Adds the moves of the node, which may be NULL. The caller frees the list even on failure. */
static bool move_text_read(const struct puzzle *puzzle, const struct node *node, move_list *moves,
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

/* Writes a list of moves. Returns whether any has corner marks or colours, which need version 2. */
static bool emit_moves(struct emitter *emitter, const char *key, const struct puzzle *puzzle,
                       const struct move *moves, int count)
{
    struct text text = {0};
    bool is_later = false;
    for (const struct move *move = moves; count-- > 0; move++) {
        move_text_write(puzzle, move, &text);
        is_later |= move->faces.count > 0;
    }
    is_later |= strchr(text_string(&text), '^') != NULL;
    emit_text(emitter, key, text.bytes);
    text_free(&text);
    return is_later;
}

/* The board is written as the one move that makes it from the givens. It comes last and is
 * required, so that a file that was cut short cannot pass for whole. Returns the version needed. */
static int emit_history(struct emitter *emitter, const struct game *game)
{
    const struct position *position = game_position(game);
    const move_list *past = &game->history.past, *future = &game->history.future;
    struct move board = {.moment = game->history.moment};
    for (int slot = 0; slot < position->slot_count; slot++) {
        struct slot_state state = slot_state_of(position, slot);
        if (state.placed > 0 || state.notes || state.notes_complete || state.corner_marks)
            LIST_PUSH(board.states, state);
    }
    for (int face = 0; face < position->cell_count; face++)
        if (position->colours[face] != NO_COLOUR)
            LIST_PUSH(board.faces, (struct face_state){face, position->colours[face]});
    bool is_later = emit_moves(emitter, "undo", game->puzzle, past->items, past->count);
    is_later |= emit_moves(emitter, "redo", game->puzzle, future->items, future->count);
    is_later |= emit_moves(emitter, "board", game->puzzle, &board, 1);
    move_free(&board);
    return is_later ? 2 : STORE_VERSION;
}

char *save_yaml_moves(const struct game *game)
{
    struct text moves = {0};
    struct emitter *emitter = emitter_new(&moves);
    emit_history(emitter, game);
    emitter_finish(emitter);
    return text_release(&moves);
}

void save_yaml_write(const struct game *game, struct text *out)
{
    struct text state = {0};
    struct emitter *emitter = emitter_new(&state);
    emit_open(emitter, "game", NEST_MAP);
    emit_number(emitter, "seconds", (uint64_t)game_seconds(game));
    emit_number(emitter, "hints", (uint64_t)game->hints_used);
    emit_flag(emitter, "revealed", game->revealed);
    if (game->daily.number > 0)
        emit_text(emitter, "daily", day_name(game->daily).text);
    emit_text(emitter, "cursor", cell_name(game->puzzle, game->cursor).text);
    if (game->highlight != UNSET)
        emit_number(emitter, "highlight", (uint64_t)game->highlight);
    int version = emit_history(emitter, game);
    emit_close(emitter);
    emitter_finish(emitter);
    store_begin_with(game->puzzle, version, out);
    text_add(out, state.bytes);
    text_free(&state);
}

static bool read_board(const struct node *map, struct game *game, struct error *error)
{
    move_list moves = {0};
    bool read = node_require(map, "board", error) &&
                move_text_read(game->puzzle, node_find(map, "board"), &moves, error);
    struct moment *moment = &game->history.moment;
    for (int i = 0; i < moves.count; i++) {
        *moment = moves.items[i].moment;
        move_put(&game->history.position, &moves.items[i]);
        for (int j = 0; j < moves.items[i].states.count; j++) {
            struct slot_state state = moves.items[i].states.items[j];
            moment->date = MAX(moment->date, state.placed);
            if (state.placed > 0 && state.placed == moment->date)
                game->last_slot = state.slot;
        }
        move_free(&moves.items[i]);
    }
    LIST_FREE(moves);
    return read;
}

struct game *save_yaml_read(const struct node *document, const struct puzzle *puzzle,
                            struct error *error)
{
    struct game *game = game_new(puzzle);
    const struct node *map = node_find(document, "game");
    if (!map)
        return game;
    int seconds = 0;
    uint64_t highlight = 0;
    const char *cursor = NULL;
    if (!(node_is(map, NODE_MAP, error) &&
          node_int(node_find(map, "seconds"), 0, LARGEST_NUMBER, &seconds, error) &&
          node_int(node_find(map, "hints"), 0, LARGEST_NUMBER, &game->hints_used, error) &&
          node_bool(node_find(map, "revealed"), &game->revealed, error) &&
          store_read_day(node_find(map, "daily"), &game->daily, error) &&
          node_text(node_find(map, "cursor"), &cursor, error) &&
          node_number(node_find(map, "highlight"), INT64_MAX, &highlight, error) &&
          read_board(map, game, error) &&
          move_text_read(puzzle, node_find(map, "undo"), &game->history.past, error) &&
          move_text_read(puzzle, node_find(map, "redo"), &game->history.future, error))) {
        game_free(game);
        return NULL;
    }
    for (int cell = 0; cursor && cell < puzzle_cells(puzzle); cell++)
        if (strcmp(cursor, cell_name(puzzle, cell).text) == 0)
            game->cursor = cell;
    game->highlight = node_find(map, "highlight") ? (slot_value)highlight : UNSET;
    game->seconds = seconds;
    game->clock_started = 0;
    game_judge(game);
    return game;
}

bool position_text_write(const struct writer *writer, const struct game *game, struct text *out,
                         struct error *error)
{
    if (writer != YAML_WRITER)
        return writer_holds(writer, game->puzzle, error) &&
               writer->write_marks(game->puzzle, game_position(game)->marks, out, error);
    struct game present = *game;
    present.history.past.count = present.history.future.count = 0;
    text_add(out, DOCUMENT_START);
    save_yaml_write(&present, out);
    return true;
}
