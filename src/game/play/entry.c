#include "game/play/entry.h"

/* The faces or the slots that an entry reaches, less those that take none. The caller frees it. */
static int_list places_of(const struct game *game, struct target target, enum layer layer)
{
    const struct puzzle *puzzle = game->puzzle;
    int_list places = {0};
    for (int i = 0; i < target.cells->count; i++) {
        int cell = target.cells->items[i], slot = puzzle_slot_in(puzzle, cell, target.half);
        if (layer == LAYER_COLOURS) {
            if (puzzle_face(puzzle, cell) != NOWHERE)
                LIST_PUSH(places, puzzle_face(puzzle, cell));
        } else if (slot == NOWHERE) {
            for (enum direction way = NORTH; way <= WEST; way++)
                if (puzzle_slot_from(puzzle, target.point, way) != NOWHERE)
                    LIST_PUSH(places, puzzle_slot_from(puzzle, target.point, way));
        } else if (layer == LAYER_MARKS || game_position(game)->marks[slot] == UNSET) {
            LIST_PUSH(places, slot);
        }
    }
    return places;
}

static value_set pencilled(const struct game *game, enum layer layer, int slot)
{
    return (layer == LAYER_NOTES ? game_position(game)->notes
                                 : game_position(game)->corner_marks)[slot];
}

static bool holds(const struct game *game, enum layer layer, int place, slot_value value)
{
    if (layer == LAYER_MARKS)
        return game_position(game)->marks[place] == value;
    if (layer == LAYER_COLOURS)
        return game_position(game)->colours[place] == value;
    return pencilled(game, layer, place) & value_bit(value);
}

static bool put(struct game *game, enum layer layer, int place, slot_value value, bool wanted)
{
    if (layer == LAYER_MARKS)
        return game_mark(game, place, wanted ? value : UNSET);
    if (layer == LAYER_COLOURS)
        return game_colour(game, place, wanted ? (int)value : NO_COLOUR);
    return holds(game, layer, place, value) != wanted &&
           (layer == LAYER_NOTES ? game_toggle_note : game_toggle_corner_mark)(game, place, value);
}

static bool put_all(struct game *game, struct target target, enum layer layer, slot_value value,
                    bool toggles)
{
    int_list places = places_of(game, target, layer);
    bool wanted = !toggles, changed = false;
    for (int i = 0; i < places.count; i++)
        wanted |= !holds(game, layer, places.items[i], value);
    game_begin_group(game);
    for (int i = 0; i < places.count; i++)
        changed |= put(game, layer, places.items[i], value, wanted);
    game_end_group(game);
    LIST_FREE(places);
    return changed;
}

bool entry_write(struct game *game, struct target target, slot_value value)
{
    return put_all(game, target, LAYER_MARKS, value, false);
}

bool entry_toggle(struct game *game, struct target target, enum layer layer, slot_value value)
{
    return put_all(game, target, layer, value, true);
}

static bool clear_layer(struct game *game, struct target target, enum layer layer)
{
    int_list places = places_of(game, target, layer);
    bool changed = false;
    for (int i = 0; i < places.count; i++) {
        int place = places.items[i];
        if (layer == LAYER_MARKS || layer == LAYER_COLOURS)
            changed |= put(game, layer, place, UNSET, false);
        else
            for (value_set left = pencilled(game, layer, place); left; left &= left - 1)
                changed |= put(game, layer, place, value_set_first(left), false);
    }
    LIST_FREE(places);
    return changed;
}

bool entry_clear_layer(struct game *game, struct target target, enum layer layer)
{
    game_begin_group(game);
    bool changed = clear_layer(game, target, layer);
    game_end_group(game);
    return changed;
}

bool entry_clear(struct game *game, struct target target)
{
    if (entry_clear_layer(game, target, LAYER_MARKS))
        return true;
    int_list slots = places_of(game, target, LAYER_NOTES);
    bool changed = false;
    game_begin_group(game);
    for (int i = 0; i < slots.count; i++)
        changed |= game_erase(game, slots.items[i]);
    game_end_group(game);
    LIST_FREE(slots);
    return changed || entry_clear_layer(game, target, LAYER_COLOURS);
}
