#include "views/scene.h"

#include "puzzle/kind.h"

const struct flag_look flag_looks[] = {
    [FLAG_NONE] = {INK_PLAIN, .brackets = ""},
    [FLAG_TWIN] = {INK_TWIN, .brackets = ""},
    [FLAG_LIT] = {INK_LIT, "**", INK_LIT_NOTE, .frame = FRAME_EACH},
    [FLAG_AREA] = {INK_AREA, "::", INK_WARNING, .frame = FRAME_ALL},
    [FLAG_EXCLUDED] = {INK_AREA, "", .ink = INK_FAINT},
    [FLAG_SUPPORT] = {INK_SUPPORT, "()", INK_WARNING, .frame = FRAME_EACH},
    [FLAG_TARGET] = {INK_TARGET, "<>", INK_HINT, .frame = FRAME_CORNERS},
    [FLAG_DIFFERS] = {INK_SUPPORT, "**", INK_WARNING, .sign = "?"},
    [FLAG_REDUNDANT] = {INK_AREA, "--", INK_SPARE, .sign = "–"},
    [FLAG_SUGGESTED] = {INK_TARGET, "()", INK_HINT, .sign = "+"},
    [FLAG_FAULT] = {INK_FAULT, "!!", INK_WRONG, .sign = "!"},
};

struct scene scene_new(const struct puzzle *puzzle)
{
    int slots = puzzle_slots(puzzle);
    struct scene scene = {
        .puzzle = puzzle,
        .marks = marks_new(puzzle),
        .inks = NEW(enum ink, slots),
        .rivals = NEW(slot_value, slots),
        .notes = NEW(value_set, slots),
        .corner_marks = NEW(value_set, slots),
        .hint_marks = NEW(struct hint_marks, slots),
        .clues = CLONE(puzzle->clues, puzzle_clue_ids(puzzle)),
        .flags = NEW(enum flag, puzzle_clue_ids(puzzle)),
        .corner_flags = NEW(enum flag, grid_cells(puzzle_points(puzzle))),
        .cursor = NOWHERE,
        .cursor_point = NOWHERE,
    };
    for (int slot = 0; slot < slots; slot++)
        scene.inks[slot] = scene.marks[slot] == UNSET ? INK_MARK : INK_CLUE;
    return scene;
}

void scene_free(struct scene *scene)
{
    free(scene->marks);
    free(scene->inks);
    free(scene->rivals);
    free(scene->notes);
    free(scene->corner_marks);
    free(scene->hint_marks);
    free(scene->clues);
    free(scene->flags);
    free(scene->corner_flags);
    LIST_FREE(scene->sides);
    LIST_FREE(scene->region);
    LIST_FREE(scene->chain);
    *scene = (struct scene){0};
}

struct word digit_name(slot_value digit, bool letters)
{
    return letters && digit > 9 ? word_format("%c", (int)('A' + digit - 10)) : word_number(digit);
}

void digits_spell(value_set digits, bool letters, struct text *out)
{
    for (const char *space = ""; digits; digits &= digits - 1, space = " ")
        text_format(out, "%s%s", space, digit_name(value_set_first(digits), letters).text);
}

const char *colour_name(int colour)
{
    static const char *const names[COLOURS + 1] = {"none", "blue",   "yellow", "green",
                                                   "red",  "violet", "cyan"};
    return names[colour];
}

enum ink colour_tint(int colour)
{
    return colour == NO_COLOUR ? INK_PLAIN : (enum ink)(INK_COLOUR_1 + colour - 1);
}

void scene_mark(struct scene *scene, int slot, slot_value value, enum ink ink)
{
    if (scene->inks[slot] == INK_CLUE)
        return;
    scene->marks[slot] = value;
    scene->inks[slot] = ink;
}

void scene_add_marks(struct scene *scene, const slot_value *marks, enum ink ink)
{
    for (int slot = 0, slots = puzzle_slots(scene->puzzle); marks && slot < slots; slot++)
        if (marks[slot] != UNSET)
            scene_mark(scene, slot, marks[slot], ink);
}

void scene_add_solution(struct scene *scene, const slot_value *solution, enum ink ink)
{
    for (int slot = 0, slots = puzzle_slots(scene->puzzle); solution && slot < slots; slot++)
        if (solution[slot] != UNSET && solution[slot] != kind_resting_value(scene->puzzle->kind))
            scene_mark(scene, slot, solution[slot], ink);
}

void scene_add_position(struct scene *scene, const struct position *position)
{
    scene_add_marks(scene, position->marks, INK_MARK);
    for (int slot = 0; slot < position->slot_count; slot++) {
        scene->notes[slot] = position->notes[slot];
        scene->corner_marks[slot] = position->corner_marks[slot];
    }
    for (int face = 0; face < position->cell_count; face++)
        if (position->colours[face] != NO_COLOUR)
            scene->colours = position->colours;
}

void scene_light(struct scene *scene, slot_value number)
{
    const struct puzzle *puzzle = scene->puzzle;
    bool writes_numbers = kind_takes_numbers(puzzle->kind);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (number == (writes_numbers
                           ? scene->marks[puzzle_slot_in(puzzle, cell, scene->cursor_half)]
                           : scene->clues[cell]))
            scene_flag(scene, cell, FLAG_LIT);
    if (puzzle->kind->values == VALUES_DIGITS && number <= puzzle_values(puzzle).last)
        scene->lit = value_bit(number);
    scene->lit_stays = true;
}

void scene_add_differences(struct scene *scene, const slot_value *first, const slot_value *second)
{
    for (int slot = 0, slots = puzzle_slots(scene->puzzle); slot < slots; slot++) {
        if (first[slot] == second[slot])
            continue;
        scene_mark(scene, slot, first[slot], INK_FIRST);
        scene->rivals[slot] = second[slot];
    }
}

void scene_suppose(struct scene *scene, struct fact fact, int number)
{
    struct hint_marks *hint_marks = &scene->hint_marks[fact.slot];
    scene->numbered |= number > 0;
    if (scene->marks[fact.slot] != UNSET)
        return;
    if (fact.denied) {
        hint_marks->lost |= value_bit(fact.value);
        hint_marks->lost_number = hint_marks->lost_number ? hint_marks->lost_number : number;
        return;
    }
    if (kind_takes_notes(scene->puzzle->kind))
        hint_marks->supposed = value_bit(fact.value);
    else
        scene_mark(scene, fact.slot, fact.value, INK_TRIAL);
    hint_marks->number = number;
}

void scene_annotate(struct scene *scene, const annotation_list *annotations)
{
    for (int i = 0; i < annotations->count; i++) {
        struct annotation annotation = annotations->items[i];
        if (annotation.type == ANNOTATION_SIDE)
            LIST_PUSH(scene->sides, annotation);
        else if (annotation.type == ANNOTATION_REGION)
            LIST_PUSH(scene->region, annotation.cell);
        else if (annotation.type == ANNOTATION_CANDIDATE)
            scene->hint_marks[annotation.candidate.slot].pattern |=
                value_bit(annotation.candidate.value);
        else if (annotation.type == ANNOTATION_MARK)
            scene_suppose(scene, annotation.mark, 0);
    }
}

void scene_flag(struct scene *scene, clue_id id, enum flag flag)
{
    const struct constraint *constraint = puzzle_constraint(scene->puzzle, id);
    scene->flags[id] = MAX(scene->flags[id], flag);
    for (int i = 0; constraint && flag != FLAG_REDUNDANT && i < constraint->cells.count; i++)
        scene_flag(scene, constraint->cells.items[i], flag);
}

static void flag_corner(struct scene *scene, int corner, enum flag flag)
{
    scene->corner_flags[corner] = MAX(scene->corner_flags[corner], flag);
}

void scene_flag_slot(struct scene *scene, int slot, enum flag flag)
{
    if (puzzle_has_corners(scene->puzzle)) {
        struct ends ends = grid_edge_ends(puzzle_points(scene->puzzle), slot);
        flag_corner(scene, ends.first, flag);
        flag_corner(scene, ends.second, flag);
        return;
    }
    struct ends cells = puzzle_slot_cells(scene->puzzle, slot);
    scene_flag(scene, cells.first, flag);
    scene_flag(scene, cells.second, flag);
}

void scene_flag_ids(struct scene *scene, const int_list *ids, enum flag flag)
{
    for (int i = 0; i < ids->count; i++)
        scene_flag(scene, ids->items[i], flag);
}

void scene_flag_corners(struct scene *scene, const annotation_list *annotations, enum flag flag)
{
    for (int i = 0; i < annotations->count; i++)
        if (annotations->items[i].type == ANNOTATION_CORNER)
            flag_corner(scene, annotations->items[i].corner, flag);
}

void scene_add_faults(struct scene *scene, const struct faults *faults)
{
    for (int i = 0; i < faults->corners.count; i++)
        scene->corner_flags[faults->corners.items[i]] = FLAG_FAULT;
    for (clue_id id = 0; id < puzzle_clue_ids(scene->puzzle); id++)
        if (faults->at_id[id])
            scene->flags[id] = FLAG_FAULT;
}

void scene_suggest(struct scene *scene, int cell, clue_value clue)
{
    scene->clues[cell] = clue;
    scene_flag(scene, cell, FLAG_SUGGESTED);
    struct puzzle changed = *scene->puzzle;
    changed.clues = scene->clues;
    for (int slot = 0, slots = puzzle_slots(&changed); slot < slots; slot++)
        if (puzzle_given(&changed, slot) != UNSET)
            scene_mark(scene, slot, puzzle_given(&changed, slot), INK_HINT);
}
