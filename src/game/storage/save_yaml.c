#include "game/storage/save_yaml.h"

#include <string.h>

#include "formats/yaml/document.h"
#include "formats/yaml/emitter.h"
#include "game/storage/move_text.h"
#include "game/storage/store.h"
#include "puzzle/names.h"

enum { LARGEST_COUNT = 1000000000 };

static void emit_moves(struct emitter *emitter, const char *key, const struct puzzle *puzzle,
                       const struct move *moves, int count)
{
    struct text text = {0};
    for (int i = 0; i < count; i++)
        move_text_write(puzzle, &moves[i], &text);
    emit_text(emitter, key, text.bytes);
    text_free(&text);
}

/* The caller frees it. */
static struct move board_as_move(const struct game *game)
{
    const struct position *position = game_position(game);
    struct move board = {.moment = game->history.moment};
    for (int slot = 0; slot < position->slot_count; slot++) {
        struct slot_state state = slot_state_of(position, slot);
        if (state.placed > 0 || state.notes || state.notes_complete || state.corner_marks)
            LIST_PUSH(board.states, state);
    }
    for (int face = 0; face < position->cell_count; face++)
        if (position->colours[face] != NO_COLOUR)
            LIST_PUSH(board.faces, (struct face_state){face, position->colours[face]});
    return board;
}

static bool any_needs_version_2(const move_list *moves)
{
    for (int i = 0; i < moves->count; i++)
        if (move_needs_version_2(&moves->items[i]))
            return true;
    return false;
}

static void emit_history(struct emitter *emitter, const struct game *game, const struct move *board)
{
    const struct history *history = &game->history;
    emit_moves(emitter, "undo", game->puzzle, history->past.items, history->past.count);
    emit_moves(emitter, "redo", game->puzzle, history->future.items, history->future.count);
    /* Last, and required: a file that was cut short is then known for what it is. */
    emit_moves(emitter, "board", game->puzzle, board, 1);
}

char *save_yaml_moves(const struct game *game)
{
    struct text moves = {0};
    struct move board = board_as_move(game);
    struct emitter *emitter = emitter_new(&moves);
    emit_history(emitter, game, &board);
    emitter_finish(emitter);
    move_free(&board);
    return text_release(&moves);
}

void save_yaml_write(const struct game *game, struct text *out)
{
    const struct history *history = &game->history;
    struct move board = board_as_move(game);
    bool is_later = move_needs_version_2(&board) || any_needs_version_2(&history->past) ||
                    any_needs_version_2(&history->future);
    store_begin_with(game->puzzle, is_later ? 2 : STORE_VERSION, out);
    struct emitter *emitter = emitter_new(out);
    emit_open(emitter, "game", NEST_MAP);
    emit_number(emitter, "seconds", (uint64_t)game_seconds(game));
    emit_number(emitter, "hints", (uint64_t)game->hints_used);
    if (game->revealed)
        emit_bool(emitter, "revealed", true);
    if (game->daily.number > 0)
        emit_text(emitter, "daily", day_name(game->daily).text);
    emit_text(emitter, "cursor", cell_name(game->puzzle, game->cursor).text);
    if (game->highlight != UNSET)
        emit_number(emitter, "highlight", (uint64_t)game->highlight);
    emit_history(emitter, game, &board);
    move_free(&board);
    emit_close(emitter);
    emitter_finish(emitter);
}

static bool read_board(const struct node *map, struct game *game, struct error *error)
{
    move_list moves = {0};
    bool read = node_require(map, "board", error) &&
                move_text_read(game->puzzle, node_find(map, "board"), &moves, error);
    struct moment *moment = &game->history.moment;
    for (int i = 0; i < moves.count; i++) {
        *moment = moves.items[i].moment;
        for (int j = 0; j < moves.items[i].states.count; j++) {
            struct slot_state state = moves.items[i].states.items[j];
            slot_state_put(&game->history.position, state);
            moment->date = MAX(moment->date, state.placed);
            if (state.placed > 0 && state.placed == moment->date)
                game->last_slot = state.slot;
        }
        for (int j = 0; j < moves.items[i].faces.count; j++) {
            struct face_state state = moves.items[i].faces.items[j];
            game->history.position.colours[state.face] = state.colour;
        }
        move_free(&moves.items[i]);
    }
    LIST_FREE(moves);
    return read;
}

static bool read_cursor(const struct node *node, struct game *game, struct error *error)
{
    const char *name = NULL;
    if (!node_text(node, &name, error))
        return false;
    for (int cell = 0; name && cell < puzzle_cells(game->puzzle); cell++)
        if (strcmp(name, cell_name(game->puzzle, cell).text) == 0)
            game->cursor = cell;
    return true;
}

static bool read_highlight(const struct node *node, struct game *game, struct error *error)
{
    uint64_t number = 0;
    if (!node_number(node, INT64_MAX, &number, error))
        return false;
    game->highlight = node ? (slot_value)number : UNSET;
    return true;
}

static bool read_game(const struct node *map, struct game *game, struct error *error)
{
    int seconds = 0;
    bool read = node_is(map, NODE_MAP, error) &&
                node_int(node_find(map, "seconds"), 0, LARGEST_COUNT, &seconds, error) &&
                node_int(node_find(map, "hints"), 0, LARGEST_COUNT, &game->hints_used, error) &&
                node_bool(node_find(map, "revealed"), &game->revealed, error) &&
                store_read_day(node_find(map, "daily"), &game->daily, error) &&
                read_cursor(node_find(map, "cursor"), game, error) &&
                read_highlight(node_find(map, "highlight"), game, error) &&
                read_board(map, game, error) &&
                move_text_read(game->puzzle, node_find(map, "undo"), &game->history.past, error) &&
                move_text_read(game->puzzle, node_find(map, "redo"), &game->history.future, error);
    game->seconds = seconds;
    game->clock_started = 0;
    game_judge(game);
    return read;
}

struct game *save_yaml_read(const struct node *document, const struct puzzle *puzzle,
                            struct error *error)
{
    struct game *game = game_new(puzzle);
    const struct node *map = node_find(document, "game");
    if (!map || read_game(map, game, error))
        return game;
    game_free(game);
    return NULL;
}
