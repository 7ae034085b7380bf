#include "game/play/game.h"

#include "base/budget.h"
#include "puzzle/kind.h"
#include "puzzle/partly_read.h"
#include "puzzle/step.h"

/* In a kind that shades cells or draws lines, a slot is DRAWN, or else RESTING: kept or crossed. */
enum { RESTING, DRAWN };

static void put_mark(struct history *history, int slot, slot_value value)
{
    struct slot_state state = slot_state_of(&history->position, slot);
    state.mark = value;
    state.placed = 0;
    if (value != UNSET) {
        struct moment moment = history->moment;
        state.placed = ++moment.date;
        history_change_moment(history, moment);
    }
    history_change(history, state);
}

static value_set held_by_peers(const struct game *game, int slot)
{
    const slot_value *marks = game_position(game)->marks;
    value_set held = 0;
    for (int other = 0; other < game->peers.slot_count; other++)
        if (marks[other] != UNSET && are_peers(&game->peers, slot, other))
            held |= value_bit(marks[other]);
    return held;
}

/* Updates the peers' notes when a slot's digit changes. The digit that went is put back in complete
 * notes, where it would otherwise seem ruled out by a mark that is no longer there. */
static void update_peers_notes(struct game *game, int slot, slot_value gone, slot_value come)
{
    for (int peer = 0; peer < game->peers.slot_count; peer++) {
        if (!are_peers(&game->peers, slot, peer))
            continue;
        struct slot_state state = slot_state_of(game_position(game), peer);
        if (gone != UNSET && state.notes_complete)
            state.notes |= value_bit(gone) & ~held_by_peers(game, peer);
        if (come != UNSET) {
            state.notes &= ~value_bit(come);
            state.corner_marks &= ~value_bit(come);
        }
        history_change(&game->history, state);
    }
}

static bool is_excluded(const struct game *game, int slot)
{
    int_list others = {0};
    game->puzzle->kind->excluded_by(game->puzzle, slot, &others);
    bool excluded = false;
    for (int i = 0; i < others.count; i++)
        excluded |= game_position(game)->marks[others.items[i]] == DRAWN;
    LIST_FREE(others);
    return excluded;
}

/* Marks the slots that a drawn slot rules out as kept or crossed, and clears them when it is
 * erased. Such automatic marks are recognized by sequence numbers that directly follow its own. */
static void update_excluded(struct game *game, struct slot_state before)
{
    struct history *history = &game->history;
    const struct position *position = &history->position;
    bool drawn = position->marks[before.slot] == DRAWN;
    int expected_date = before.placed + 1;
    int_list excluded = {0};
    game->puzzle->kind->excluded_by(game->puzzle, before.slot, &excluded);
    for (int i = 0; i < excluded.count; i++) {
        int next = excluded.items[i];
        if (drawn && position->marks[next] == UNSET) {
            put_mark(history, next, RESTING);
        } else if (before.mark == DRAWN && position->marks[next] == RESTING &&
                   position->placed[next] == expected_date) {
            expected_date++;
            if (!is_excluded(game, next))
                put_mark(history, next, UNSET);
        }
    }
    LIST_FREE(excluded);
}

/* Changes a mark and applies the assists. The caller must close the undo step. */
static bool place_mark(struct game *game, struct assists assists, int slot, slot_value value)
{
    const struct puzzle *puzzle = game->puzzle;
    struct slot_state before = slot_state_of(game_position(game), slot);
    struct value_range range = puzzle_values(puzzle);
    if (value == before.mark || puzzle_given(puzzle, slot) != UNSET ||
        (value != UNSET && (value < range.first || value > range.last)))
        return false;
    put_mark(&game->history, slot, value);
    update_peers_notes(game, slot, before.mark, assists.clear_notes ? value : UNSET);
    if (assists.keep_neighbours && puzzle->kind->excluded_by)
        update_excluded(game, before);
    return true;
}

/* Gives an empty slot a complete set of notes if it has none, and takes `ruled_out` from them. */
static bool complete_notes(struct game *game, int slot, value_set ruled_out)
{
    const struct puzzle *puzzle = game->puzzle;
    struct slot_state state = slot_state_of(game_position(game), slot);
    if (!kind_takes_notes(puzzle->kind) || state.mark != UNSET)
        return false;
    if (!state.notes_complete)
        state.notes = value_set_of(puzzle_values(puzzle));
    state.notes &= ~(ruled_out | held_by_peers(game, slot));
    state.notes_complete = true;
    state.corner_marks &= ~ruled_out;
    return history_change(&game->history, state);
}

struct game *game_new(const struct puzzle *puzzle)
{
    struct game *game = NEW(struct game, 1);
    game->puzzle = puzzle_copy(puzzle);
    game->peers = peers_new(puzzle);
    game->history = (struct history){.position = position_new(puzzle)};
    game->assists.clear_notes = true;
    game->cursor = puzzle_cell_at(puzzle, puzzle->origin);
    game->last_slot = NOWHERE;
    game->highlight = UNSET;
    game->partly_read = puzzle_may_have_other_rules(puzzle);
    game_judge(game);
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    history_free(&game->history);
    peers_free(&game->peers);
    puzzle_free(game->puzzle);
    free(game);
}

double game_seconds(const struct game *game)
{
    return game->seconds + (game->clock_started > 0 ? seconds_now() - game->clock_started : 0);
}

void game_pause(struct game *game, bool paused)
{
    game->seconds = game_seconds(game);
    game->paused = paused;
    game->clock_started = paused || game->won ? 0 : seconds_now();
}

void game_judge(struct game *game)
{
    game->won = puzzle_is_won(game->puzzle, game->partly_read, game_position(game)->marks);
    game_pause(game, game->paused);
}

void game_set_partly_read(struct game *game, bool partly_read)
{
    game->partly_read = partly_read;
    game_judge(game);
}

/* Does the bookkeeping that follows every change to the board, and returns `changed`. */
static bool finish(struct game *game, bool changed, int slot)
{
    if (!changed)
        return false;
    if (!game->grouping)
        history_close_move(&game->history);
    if (slot != NOWHERE)
        game->last_slot = slot;
    game->revision++;
    game_judge(game);
    return true;
}

bool game_mark(struct game *game, int slot, slot_value value)
{
    return finish(game, place_mark(game, game->assists, slot, value), slot);
}

bool game_erase(struct game *game, int slot)
{
    if (game_position(game)->marks[slot] != UNSET)
        return game_mark(game, slot, UNSET);
    struct slot_state blank = {.slot = slot, .mark = UNSET};
    return finish(game, history_change(&game->history, blank), slot);
}

bool game_toggle_note(struct game *game, enum layer layer, int slot, slot_value digit)
{
    struct slot_state state = slot_state_of(game_position(game), slot);
    struct value_range range = puzzle_values(game->puzzle);
    if (!kind_takes_notes(game->puzzle->kind) || state.mark != UNSET || digit < range.first ||
        digit > range.last)
        return false;
    *(layer == LAYER_NOTES ? &state.notes : &state.corner_marks) ^= value_bit(digit);
    /* Whoever rubs out the last note is starting afresh, not ruling out every digit. */
    state.notes_complete &= layer != LAYER_NOTES || state.notes != 0;
    return finish(game, history_change(&game->history, state), slot);
}

static int slot_by_face(const struct game *game, int face)
{
    int slot = puzzle_slot_in(game->puzzle, face, 0);
    return slot != NOWHERE ? slot : puzzle_slot_towards(game->puzzle, face, EAST);
}

bool game_colour(struct game *game, int face, int colour)
{
    return face != NOWHERE && colour >= NO_COLOUR && colour <= COLOURS &&
           finish(game, history_change_face(&game->history, (struct face_state){face, colour}),
                  slot_by_face(game, face));
}

void game_highlight(struct game *game, slot_value number)
{
    game->highlight = number;
    game->revision++;
}

bool game_fill_notes(struct game *game)
{
    bool changed = false;
    for (int slot = 0; slot < game_position(game)->slot_count; slot++)
        changed |= complete_notes(game, slot, 0);
    return finish(game, changed, NOWHERE);
}

void game_begin_group(struct game *game)
{
    history_close_move(&game->history);
    game->grouping = true;
}

void game_end_group(struct game *game)
{
    history_close_move(&game->history);
    game->grouping = false;
}

/* Undoes or redoes a move. `last_slot` becomes its first slot for a redo, its last for an undo. */
static bool step_history(struct game *game, bool forwards)
{
    game_end_group(game);
    const struct move *move = history_step(&game->history, forwards);
    if (!move)
        return false;
    if (move->states.count > 0)
        return finish(game, true, move->states.items[forwards ? 0 : move->states.count - 1].slot);
    return finish(game, true,
                  move->faces.count > 0 ? slot_by_face(game, move->faces.items[0].face) : NOWHERE);
}

bool game_undo(struct game *game)
{
    if (!step_history(game, false))
        return false;
    if (game->won && game->last_win.kept && game->last_win.date == game->history.moment.date) {
        game->seconds = game->last_win.seconds;
        game->hints_used = game->last_win.hints_used;
    }
    return true;
}

bool game_redo(struct game *game)
{
    return step_history(game, true);
}

void game_retract(struct game *game)
{
    game_undo(game);
    history_forget_future(&game->history);
}

int game_trials(const struct game *game)
{
    return game->history.moment.trial_count;
}

static int trials_begun_before(const struct moment *moment, int date)
{
    int count = 0;
    while (count < moment->trial_count && moment->trial_dates[count] < date)
        count++;
    return count;
}

int game_trial_of(const struct game *game, int slot)
{
    return trials_begun_before(&game->history.moment, game_position(game)->placed[slot]);
}

static bool leave_trials(struct game *game, int left_open)
{
    struct moment moment = game->history.moment;
    if (left_open < 0 || left_open >= moment.trial_count)
        return false;
    moment.trial_count = left_open;
    history_change_moment(&game->history, moment);
    return true;
}

bool game_begin_trial(struct game *game)
{
    struct moment moment = game->history.moment;
    if (moment.trial_count == MOST_TRIALS)
        return false;
    moment.trial_dates[moment.trial_count++] = moment.date;
    game_end_group(game);
    history_change_moment(&game->history, moment);
    return finish(game, true, NOWHERE);
}

bool game_keep_trial(struct game *game)
{
    return finish(game, leave_trials(game, game_trials(game) - 1), NOWHERE);
}

/* Copies a position to the board and frees it, omitting marks numbered `first_dropped` or later. */
static bool adopt(struct game *game, struct position position, int first_dropped)
{
    bool changed = false;
    for (int slot = 0; slot < position.slot_count; slot++) {
        struct slot_state state = slot_state_of(&position, slot);
        if (state.placed >= first_dropped) {
            state.mark = UNSET;
            state.placed = 0;
        }
        changed |= history_change(&game->history, state);
    }
    for (int face = 0; face < position.cell_count; face++)
        changed |=
            history_change_face(&game->history, (struct face_state){face, position.colours[face]});
    position_free(&position);
    return changed;
}

/* Takes back the latest trial's marks, by their sequence numbers if the history is too short. */
bool game_drop_trial(struct game *game)
{
    int trials = game_trials(game);
    if (trials > 0)
        adopt(game, history_recall(&game->history, 0, trials),
              game->history.moment.trial_dates[trials - 1] + 1);
    return game_keep_trial(game);
}

/* Only the notes and colours come from the history, since the marks there could include an earlier
 * wrong one that the player has since rubbed out. */
bool game_rewind(struct game *game, int mistake)
{
    struct history *history = &game->history;
    int date = history->position.placed[mistake];
    if (date == 0)
        return false;
    struct position now = position_copy(&history->position);
    adopt(game, history_recall(history, date, 0), date);
    for (int slot = 0; slot < now.slot_count; slot++) {
        struct slot_state state = slot_state_of(&now, slot);
        bool stays = state.mark != UNSET && state.placed < date;
        if (!stays || state.mark != history->position.marks[slot])
            place_mark(game, (struct assists){0}, slot, UNSET);
        if (stays)
            history_change(history, state);
    }
    position_free(&now);
    leave_trials(game, trials_begun_before(&history->moment, date));
    return finish(game, true, mistake);
}

bool game_restart(struct game *game)
{
    int date = game->history.moment.date;
    bool changed = adopt(game, position_new(game->puzzle), 1);
    changed |= leave_trials(game, 0);
    if (changed && game->won) {
        game->last_win = (struct last_win){true, date, game->seconds, game->hints_used};
        game->seconds = game->hints_used = 0;
    }
    return finish(game, changed, NOWHERE);
}

bool game_reveal(struct game *game, const slot_value *solution)
{
    bool changed = false;
    for (int slot = 0; slot < game_position(game)->slot_count; slot++) {
        /* Crosses and kept cells are left out: they are clutter, and not needed to win. */
        bool implied = solution[slot] == kind_resting_value(game->puzzle->kind) &&
                       game_position(game)->marks[slot] != solution[slot];
        changed |= place_mark(game, (struct assists){0}, slot, implied ? UNSET : solution[slot]);
    }
    changed |= leave_trials(game, 0);
    game->revealed |= changed;
    return finish(game, changed, NOWHERE);
}

void game_count_reveal(struct game *game)
{
    game->revealed = true;
    game->revision++;
}

void game_count_hint(struct game *game)
{
    game->hints_used++;
    game->revision++;
}

/* Rules digits out of a slot's notes. It first completes the notes, unless the step was read from
 * notes that the player wrote there. */
static bool take_from_notes(struct game *game, const struct step *step, int slot, value_set digits)
{
    struct slot_state state = slot_state_of(game_position(game), slot);
    state.notes &= ~digits;
    state.corner_marks &= ~digits;
    for (int i = 0; i < step->notes.count; i++)
        if (step->notes.items[i].slot == slot && step->notes.items[i].handwritten)
            return history_change(&game->history, state);
    return complete_notes(game, slot, digits);
}

bool game_apply_step(struct game *game, const struct step *step)
{
    const fact_list *facts = &step->argument.facts;
    bool changed = false;
    int last = NOWHERE;
    for (int i = 0; i < step->notes.count; i++)
        changed |= take_from_notes(game, step, step->notes.items[i].slot, 0);
    for (int i = 0; i < facts->count; i++) {
        struct fact fact = facts->items[i];
        changed |= fact.denied ? take_from_notes(game, step, fact.slot, value_bit(fact.value))
                               : place_mark(game, game->assists, fact.slot, fact.value);
        last = fact.slot;
    }
    return finish(game, changed, last);
}

/* Lists the faces or slots of the target that can take an entry in this layer. The caller frees
 * the list. */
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

static bool holds(const struct game *game, enum layer layer, int place, slot_value value)
{
    const struct position *position = game_position(game);
    if (layer == LAYER_MARKS)
        return position->marks[place] == value;
    if (layer == LAYER_COLOURS)
        return position->colours[place] == value;
    return (layer == LAYER_NOTES ? position->notes : position->corner_marks)[place] &
           value_bit(value);
}

/* Writes one entry in a layer. For notes and corner marks, UNSET means every digit. */
static bool put(struct game *game, enum layer layer, int place, slot_value value, bool wanted)
{
    if (layer == LAYER_MARKS)
        return game_mark(game, place, wanted ? value : UNSET);
    if (layer == LAYER_COLOURS)
        return game_colour(game, place, wanted ? (int)value : NO_COLOUR);
    struct value_range range = puzzle_values(game->puzzle);
    bool changed = false;
    for (slot_value digit = range.first;
         kind_takes_notes(game->puzzle->kind) && digit <= range.last; digit++)
        if ((value == UNSET || value == digit) && holds(game, layer, place, digit) != wanted)
            changed |= game_toggle_note(game, layer, place, digit);
    return changed;
}

bool game_enter(struct game *game, enum entry_type entry, struct target target, enum layer layer,
                slot_value value)
{
    int_list places = places_of(game, target, layer);
    bool wanted = entry == ENTRY_WRITE, changed = false;
    for (int i = 0; entry == ENTRY_TOGGLE && i < places.count; i++)
        wanted |= !holds(game, layer, places.items[i], value);
    game_begin_group(game);
    for (int i = 0; i < places.count; i++)
        changed |= entry == ENTRY_ERASE ? game_erase(game, places.items[i])
                                        : put(game, layer, places.items[i], value, wanted);
    game_end_group(game);
    LIST_FREE(places);
    return changed;
}

bool game_clear(struct game *game, struct target target)
{
    return game_enter(game, ENTRY_CLEAR, target, LAYER_MARKS, UNSET) ||
           game_enter(game, ENTRY_ERASE, target, LAYER_NOTES, UNSET) ||
           game_enter(game, ENTRY_CLEAR, target, LAYER_COLOURS, UNSET);
}
