/* Each named technique on a position where it fires, with the very words that it gives there, and
 * on a near miss where it must not. Check a new sentence against its position by eye. */
#include <string.h>

#include "kinds/kinds.h"
#include "puzzle/names.h"
#include "puzzle/reasoning.h"
#include "solver/reasoner/internal.h"
#include "solver/techniques.h"
#include "support/boards.h"
#include "support/reading.h"
#include "support/testing.h"

/* A position is marks and then, after a ';', limits on candidates: "r1c2:27" leaves a slot those
 * digits, and "r2/6@15" leaves the 6 of row 2 those columns; "c2/6@15" likewise. */
struct example {
    const char *id;
    const char *grid, *position;
    const char *conclusion; /* "r1c2=kept", or "r1c2!5" for a digit removed; then "r1c3?shaded" for
                               each mark that it supposes. */
    const char *near_grid, *near_position; /* NULL for the same as before. */
    const char *sentence;
};

static void keep_only(struct reasoning *state, int slot, value_set digits)
{
    assert_int_not_equal(slot, NOWHERE);
    for (value_set rest = state->candidates[slot] & ~digits; rest; rest &= rest - 1)
        reasoning_learn(state, (struct fact){value_set_first(rest), slot, true}, NO_SOURCE);
}

static value_set digits_of(const char *word)
{
    value_set digits = 0;
    for (; *word; word++)
        digits |= value_bit(*word - '0');
    return digits;
}

static void limit(struct reasoning *state, char *word)
{
    char *colon = strchr(word, ':');
    if (colon) {
        *colon = '\0';
        keep_only(state, slot_named(state->puzzle, word), digits_of(colon + 1));
        return;
    }
    struct size size = state->puzzle->size;
    for (int line = word[1] - '1', i = 0; i < size.rows; i++)
        if (!(digits_of(word + 5) & value_bit(i + 1)))
            keep_only(state, word[0] == 'r' ? grid_cell(size, line, i) : grid_cell(size, i, line),
                      ~value_bit(word[3] - '0'));
}

static void set_up(struct reasoning *state, const struct puzzle *puzzle, const char *position)
{
    char *words = string_copy(position), *limits = strchr(words, ';'), *rest;
    if (limits)
        *limits++ = '\0';
    slot_value *marks = board_marks(puzzle, words);
    reasoning_load(state, puzzle, marks, NULL);
    for (char *word = limits ? strtok_r(limits, " ", &rest) : NULL; word;
         word = strtok_r(NULL, " ", &rest))
        limit(state, word);
    state->recording = true;
    free(marks);
    free(words);
}

/* A grid that is a number is a blank board of that side, and any keys of a file may follow it. */
static struct puzzle *puzzle_of(const char *kind, const char *grid)
{
    int side = *grid - '0';
    if (!strchr(grid, '\n'))
        return strlen(grid) == 1 ? board_blank(kind, side, side) : board_of(kind, grid);
    struct text file = {0};
    text_format(&file, "kind: %s%s\ngrid: |\n", kind, grid + 1);
    for (int cell = 0; cell < side * side; cell++)
        text_add(&file, cell % side == side - 1 ? " .\n" : " .");
    struct puzzle *puzzle = only_puzzle(file.bytes);
    text_free(&file);
    return puzzle;
}

static void add_sentence(struct reasoning *state, struct text *text)
{
    int first = state->pending.start.conclusions;
    fact_list facts = {state->log.conclusions.items + first, state->log.conclusions.count - first,
                       0};
    text_add(text, "\n");
    deduction_spell(state, &state->pending, &facts, text);
    text_add(text, "\n");
}

/* All that the technique concludes anywhere, each followed by a space, and its words for that on a
 * line of their own. */
static char *conclusions_of(const char *kind, const char *id, const char *grid,
                            const char *position)
{

    struct puzzle *puzzle = puzzle_of(kind, grid);
    struct reasoning state = {0};
    struct text text = {0};
    set_up(&state, puzzle, position);
    for (const struct technique *const *rung = state.ladder->rungs; *rung; rung++) {
        if (strcmp((*rung)->id, id) != 0)
            continue;
        if ((*rung)->survey)
            (*rung)->survey(&state);
        for (int site = 0; site < (*rung)->sites->count(&state); site++) {
            technique_look(*rung, &state, site);
            text_add(&text, state.pending.role == INFERENCE_CONTRADICTS ? "contradiction " : "");
            for (int i = state.pending.start.conclusions; i < state.log.conclusions.count; i++) {
                struct fact fact = state.log.conclusions.items[i];
                text_format(&text, "%s%c%s ", slot_name(puzzle, fact.slot).text,
                            fact.denied ? '!' : '=', value_name(puzzle, fact.value).text);
            }
            for (int i = 0; i < state.log.annotations.count; i++) {
                struct annotation shown = state.log.annotations.items[i];
                if (shown.type == ANNOTATION_MARK)
                    text_format(&text, "%s?%s ", slot_name(puzzle, shown.mark.slot).text,
                                value_name(puzzle, shown.mark.value).text);
            }
            if (reasoning_has_pending(&state))
                add_sentence(&state, &text);
            reasoning_erase(&state, 0);
        }
    }
    reasoning_free(&state);
    puzzle_free(puzzle);
    return text_release(&text);
}

static void check_example(const char *kind, const struct example *example)
{
    char *found = conclusions_of(kind, example->id, example->grid, example->position);
    if (!strstr(found, example->conclusion) || strstr(found, "contradiction"))
        fail_msg("%s should give %s, but gives: %s", example->id, example->conclusion, found);
    if (!example->sentence)
        fail_msg("%s has no sentence. It gives: %s", example->id, found);
    char *line = string_format("\n%s\n", example->sentence);
    if (!strstr(found, line))
        fail_msg("%s should say: %s\nBut it gives: %s", example->id, example->sentence, found);
    free(line);
    free(found);
    found =
        conclusions_of(kind, example->id, example->near_grid ? example->near_grid : example->grid,
                       example->near_position ? example->near_position : example->position);
    if (*found)
        fail_msg("%s should give nothing on its near miss, but gives: %s", example->id, found);
    free(found);
}

/* Every rung of the kind must have an example, unless sudoku has it too. */
static void check_rungs(const char *kind, const struct ladder *ladder,
                        const struct example *examples, int count)
{
    const struct ladder *sudoku = kind_named("sudoku")->ladder;
    for (int i = 0; i < count; i++)
        check_example(kind, &examples[i]);
    for (const struct technique *const *rung = ladder->rungs; *rung; rung++) {
        bool covered = ladder != sudoku && technique_named(sudoku, (*rung)->id);
        for (int i = 0; i < count; i++)
            covered |= strcmp(examples[i].id, (*rung)->id) == 0;
        if (!covered)
            fail_msg("%s has no example", (*rung)->id);
    }
}

static void check_ladder(const char *kind, const struct example *examples, int count)
{
    check_rungs(kind, kind_named(kind)->ladder, examples, count);
}

static const struct example sudoku_examples[] = {
    {"last-cell", "4", "r1c1=1 r1c2=2 r1c4=4", "r1c3=3", NULL, "r1c1=1 r1c2=2",
     "Only the 3 is missing from row 1, so r1c3 is 3."},
    {"hidden-single", "4", "r1c3=2 r3c1=2", "r2c2=2", NULL, "r1c3=2 r3c1=3",
     "The 2 must go somewhere in box 1. The 2s at r1c3 and r3c1 rule out every other empty cell "
     "there, so r2c2 is 2."},
    {"hidden-single", "9", ";r2/6@5", "r2c5=6", NULL, ";r2/6@58",
     "The 6 has only one place left in row 2, so r2c5 is 6."},
    {"naked-single", "4", "r1c2=1 r1c3=2 r4c1=3", "r1c1=4", NULL, "r1c2=1 r1c3=2 r4c1=2",
     "Every digit but 4 is already in the row, column or box of r1c1, so r1c1 is 4."},
    {"pointing", "9", "r1c1=1 r1c2=2 r1c3=3 r3c5=4", "r2c8!4", NULL, "r1c1=1 r1c2=2 r3c5=4",
     "The 4 of box 1 must be at r2c1, r2c2 or r2c3. That is also the 4 of row 2, so r2c7, r2c8 and "
     "r2c9 are not 4."},
    {"claiming", "9", ";r2/5@13", "r3c2!5", NULL, ";r2/5@14",
     "The 5 of row 2 must be at r2c1 or r2c3. That is also the 5 of box 1, so r1c1, r1c2, r1c3, "
     "r3c1, r3c2 and r3c3 are not 5."},
    {"naked-pair", "9", ";r1c1:27 r1c5:27", "r1c9!7", NULL, ";r1c1:27 r1c5:278",
     "In row 1, r1c1 and r1c5 can take nothing but 2 and 7. Between them they use those up, so "
     "r1c2, r1c3, r1c4, r1c6, r1c7, r1c8 and r1c9 are not 2 or 7."},
    {"naked-triple", "9", ";r1c1:13 r1c4:38 r1c7:18", "r1c2!8", NULL, ";r1c1:13 r1c4:38 r1c7:19",
     "In row 1, r1c1, r1c4 and r1c7 can take nothing but 1, 3 and 8. Between them they use those "
     "up, so r1c2, r1c3, r1c5, r1c6, r1c8 and r1c9 are not 1, 3 or 8."},
    {"naked-quad", "9", ";r1c1:12 r1c2:25 r1c4:57 r1c7:17", "r1c9!5", NULL,
     ";r1c1:12 r1c2:25 r1c4:57 r1c7:18",
     "In row 1, r1c1, r1c2, r1c4 and r1c7 can take nothing but 1, 2, 5 and 7. Between them they "
     "use those up, so r1c3, r1c5, r1c6, r1c8 and r1c9 are not 1, 2, 5 or 7."},
    {"hidden-pair", "9", ";r1/4@26 r1/6@26", "r1c2!9", NULL, ";r1/4@26 r1/6@267",
     "In row 1, the digits 4 and 6 fit only at r1c2 and r1c6. That leaves no room there for "
     "anything else, so r1c2 and r1c6 are not 1, 2, 3, 5, 7, 8 or 9."},
    {"hidden-triple", "9", ";r1/1@14 r1/2@47 r1/3@17", "r1c4!9", NULL, ";r1/1@14 r1/2@47 r1/3@18",
     "In row 1, the digits 1, 2 and 3 fit only at r1c1, r1c4 and r1c7. That leaves no room there "
     "for anything else, so r1c1, r1c4 and r1c7 are not 4, 5, 6, 7, 8 or 9."},
    {"hidden-quad", "9", ";r1/1@14 r1/2@47 r1/3@79 r1/4@19", "r1c9!5", NULL,
     ";r1/1@14 r1/2@47 r1/3@79 r1/4@18",
     "In row 1, the digits 1, 2, 3 and 4 fit only at r1c1, r1c4, r1c7 and r1c9. That leaves no "
     "room there for anything else, so r1c1, r1c4, r1c7 and r1c9 are not 5, 6, 7, 8 or 9."},
    {"x-wing", "9", ";r2/6@25 r7/6@25", "r4c5!6", NULL, ";r2/6@25 r7/6@26",
     "In rows 2 and 7, the 6 fits only in columns 2 and 5. Those columns get their 6s from there, "
     "so r1c2, r1c5, r3c2, r3c5, r4c2, r4c5 and 8 more are not 6."},
    {"x-wing", "9", ";c2/6@25 c7/6@25", "r5c4!6", NULL, ";c2/6@25 c7/5@25",
     "In columns 2 and 7, the 6 fits only in rows 2 and 5. Those rows get their 6s from there, so "
     "r2c1, r2c3, r2c4, r2c5, r2c6, r2c8 and 8 more are not 6."},
    {"swordfish", "9", ";r1/4@14 r4/4@47 r7/4@17", "r2c7!4", NULL, ";r1/4@14 r4/4@47 r7/4@18",
     "In rows 1, 4 and 7, the 4 fits only in columns 1, 4 and 7. Those columns get their 4s from "
     "there, so r2c1, r2c4, r2c7, r3c1, r3c4, r3c7 and 12 more are not 4."},
    {"jellyfish", "9", ";r1/8@14 r4/8@47 r7/8@79 r8/8@19", "r2c9!8", NULL,
     ";r1/8@14 r4/8@47 r7/8@79 r8/8@29",
     "In rows 1, 4, 7 and 8, the 8 fits only in columns 1, 4, 7 and 9. Those columns get their 8s "
     "from there, so r2c1, r2c4, r2c7, r2c9, r3c1, r3c4 and 14 more are not 8."},
    {"turbot-fish", "9", ";r1/5@26 c1/5@37", "r7c6!5", NULL, ";r1/5@47 c1/5@47",
     "Either r7c1 or r1c6 is 5. No cell that sees both can be, so r7c6 is not 5."},
    {"xy-wing", "9", ";r1c1:15 r1c5:58 r5c1:18", "r5c5!8", NULL, ";r1c1:15 r1c5:58 r5c1:19",
     "r1c1 is 1 or 5. If it is 5, r1c5 is 8; if it is 1, r5c1 is 8. Either way no cell that sees "
     "both can be 8, so r5c5 is not 8."},
    {"xyz-wing", "9", ";r1c1:269 r1c5:69 r3c2:29", "r1c3!9", NULL, ";r1c1:269 r1c5:69 r4c1:29",
     "r1c1 is 2, 6 or 9. If it is 6, r1c5 is 9; if it is 2, r3c2 is 9. In every case one of the "
     "three is 9, and no cell that sees them all can be, so r1c2 and r1c3 are not 9."},
    {"chain", "9", ";r1c1:14 r1c5:47 r4c5:79 r7c5:19", "r7c1!1", NULL,
     ";r1c1:14 r1c5:47 r4c5:79 r7c6:19",
     "Either r7c5 or r1c1 is 1. No cell that sees both can be, so r7c1 is not 1."},
};

#define WITH(constraints) "9\nconstraints: [" constraints "]"
#define JIGSAW "5\nregions: |\n a a a a c\n a b b b c\n d b b c c\n d d e e c\n d d e e e"

static const struct example variant_examples[] = {
    {"fits", WITH("odd r1c1"), "", "r1c1!8", NULL, ";r1c1:137",
     "Only 1, 3, 5, 7 or 9 fits the odd cell at r1c1."},
    {"fits", WITH("cage 17 r1c1 r1c2"), "", "r1c2!7", NULL, ";r1c1:89 r1c2:89",
     "The 17 cage at r1c1 can only be 8+9, so r1c1 and r1c2 are 8 or 9."},
    {"fits", WITH("cage 12 r1c1 r1c2"), "r1c1=5", "r1c2=7", WITH("cage r1c1 r1c2"), NULL,
     "In the 12 cage at r1c1, 5 + r1c2 = 12, so r1c2 is 7."},
    {"fits", WITH("thermo r1c1 r2c2 r3c3"), "", "r1c1!8", WITH("cage r1c1 r2c2 r3c3"), NULL,
     "Digits rise from the bulb. The thermometer at r1c1 is at least 1<2<3 and at most 7<8<9, so "
     "r1c1 is at most 7; r2c2 "
     "is not 1 or 9; and r3c3 is at least 3."},
    {"fits", WITH("nonconsecutive"), "r5c5=4", "r5c6!3", NULL, "",
     "Neighbours with no dot between them do not differ by 1. r5c5 is 4, so r5c6 is not 3 or 5."},
    {"fits", WITH("sum 4 r1c1 r1c2"), ";r1c1:123 r1c2:123", "r1c1!2", WITH("sum 4 r1c1 r4c4"),
     ";r1c1:123 r4c4:123", "The 4 sum cage at r1c1 can only be 1+3, so r1c1 and r1c2 are 1 or 3."},
    {"needs", WITH("cage 8 r1c1 r1c2 r1c3"), "", "r1c9!1", WITH("cage 9 r1c1 r1c2 r1c3"), NULL,
     "The 8 cage at r1c1 can only be 1+2+5 or 1+3+4, so r1c1, r1c2 and r1c3 are at most 5. That "
     "always puts the 1 at r1c1, r1c2 or r1c3. A cell that sees all of a digit's places loses it."},
    {"needs", WITH("quad 5 r3c3 r3c4 r4c3 r4c4"), "r4c9=5", "r3c8!5", NULL, "r5c9=5",
     "The digits at a corner are all in the four cells around it. The quadruple at r3c3 must find "
     "a cell for each of its digits. r4c3 and r4c4 are not 5. That always puts the 5 at r3c3 or "
     "r3c4, so r3c1, r3c2, r3c5, r3c6, "
     "r3c7 and r3c8 are not 5."},
    {"rule-of-45", WITH("cage 14 r1c1 r1c2 r2c1, cage 9 r1c3 r2c3, cage 15 r2c2 r3c1 r3c2"), "",
     "r3c3=7", WITH("cage 14 r1c1 r1c2 r2c1"), NULL,
     "Box 1 adds up to 45, and the cages inside it to 14+9+15 = 38. That leaves r3c3 = 7."},
    {"rule-of-45", WITH("cage 21 r1c1..r1c4, cage 32 r1c5..r1c9 r2c9"), "", "r2c9=8",
     WITH("cage 21 r1c1..r1c4, cage r1c5..r1c9 r2c9"), NULL,
     "Row 1 adds up to 45, and the cages that cover it to 21+32 = 53. That leaves r2c9 = 8."},
    {"sees", WITH("diagonal r1c1..r9c9"), ";r2/4@26", "r6c6!4", WITH("diagonal r9c1..r1c9"), NULL,
     "The 4 of row 2 must be at r2c2 or r2c6. No cell that sees both can be 4 (r6c6 sees r2c2 "
     "along the diagonal), so r6c6 is not 4."},
    {"naked-pair", WITH("cage r3c3 r3c4 r4c4"), ";r3c3:27 r4c4:27", "r4c3!7",
     WITH("cage r3c3 r3c4"), NULL,
     "r3c3 and r4c4 must differ, and can take nothing but 2 and 7. Between them they use those up "
     "(r4c4 sees r3c3 in the cage), so r3c4 and r4c3 are not 2 or 7."},
    {"xy-wing", WITH("anti-knight"), ";r3c3:15 r4c5:58 r3c9:18", "r4c9!8", WITH("anti-king"), NULL,
     "r3c3 is 1 or 5. If it is 1, r3c9 is 8; if it is 5, r4c5 is 8. Either way no cell that sees "
     "both can be 8 (r4c7 sees r3c9 by a knight's move; r3c3 sees r4c5 by a knight's move; and so "
     "on), so r3c5, r3c7, r4c7 and r4c9 are not 8."},
    {"leftovers", JIGSAW, "r3c2=4", "r4c5!4", NULL, "",
     "The regions at r1c1 and r2c2 nearly fill rows 1 and 2, but leave out r1c5 and r2c5 and take "
     "r3c2 and r3c3 instead. Those must hold the same digits. The 4 on one side can be matched "
     "only at r1c5 or r2c5, so r4c5 and r5c5 are not 4."},
    {"linked", WITH("black r1c1 r1c2, black r1c2 r1c3"), "", "r1c2!6",
     WITH("black r1c1 r1c2, black r1c4 r1c5"), NULL,
     "Take together the black dots on the cells r1c1, r1c2 and r1c3. In that order, their "
     "candidates allow "
     "only 1-2-4, 2-4-8, 4-2-1 or 8-4-2, so r1c1 and r1c3 are not 3, 5, 6, 7 or 9, and r1c2 is not "
     "1, 3, 5, 6, 7, 8 or 9."},
};

static const struct example latin_examples[] = {
    {"hidden-single", "4", "r2c1=2 r3c2=2 r4c3=2", "r1c4=2", NULL, "r2c1=2 r3c2=2",
     "The 2 must go somewhere in row 1. The 2s at r2c1, r3c2 and r4c3 rule out every other empty "
     "cell there, so r1c4 is 2."},
    {"naked-pair", "5", ";r1c1:12 r4c1:12", "r2c1!2", NULL, ";r1c1:12 r2c2:12",
     "In column 1, r1c1 and r4c1 can take nothing but 1 and 2. Between them they use those up, so "
     "r2c1, r3c1 and r5c1 are not 1 or 2."},
};

static const struct example graeco_examples[] = {
    {"used-pair", "4", "r1c1a=2 r1c1b=1 r3c2a=2", "r3c2b!1", NULL, "r1c1a=2 r1c1b=1 r3c2a=3",
     "r3c2a is 2, and 2 is already paired with 1 at r1c1a, so r3c2b is not 1."},
    {"pair-place", "3", "r1c1a=1 r1c1b=1 r2c3a=2 r3c2b=3", "r3c2a=1", NULL, "r1c1a=1",
     "The pair 1/3 must be somewhere, and only one cell can take both of its digits, so r3c2a is "
     "1."},
    {"pair-in-line", "4", "r1c1a=1 r1c1b=2 r2c2a=1 r2c2b=3;r4c3b:23 r4c4b:23", "r3c1b!1", NULL,
     "r1c1a=1 r1c1b=2 r2c2a=1 r2c2b=3;r4c3b:23",
     "The pair 1/1 fits only in 2 cells, all in row 3. No other cell there can start with 1 or end "
     "with 1, so r3c1b and r3c2b are not 1."},
    {"no-partner", "5", "r1c1a=4 r1c1b=2 r2c2a=4 r2c2b=5;r3c3b:25", "r3c3a!4", NULL,
     "r1c1a=4 r1c1b=2 r2c2a=4 r2c2b=5;r3c3b:235",
     "r3c3b can only be 2 or 5, and 4 is already paired with each at r1c1a and r2c2a, so r3c3a is "
     "not 4."},
};

static const struct example hitori_examples[] = {
    {"shaded-neighbour", "3", "r2c2=shaded", "r1c2=kept", NULL, "r2c2=kept",
     "No shaded cell may touch the shaded r2c2, so r1c2, r2c1, r2c3 and r3c2 are kept."},
    {"kept-duplicate", "4 . 4|. 4 .", "r1c1=kept", "r1c3=shaded", NULL, "r2c2=kept",
     "The 4 at r1c1 is kept, and its row may keep only one, so r1c3 is shaded."},
    {"sandwich", "6 3 6 .|. . . .", "", "r1c2=kept", "6 3 . 6|. . . .", NULL,
     "r1c2 lies between the 6s at r1c1 and r1c3, and one of those must be shaded, so r1c2 is "
     "kept."},
    {"pair", "5 5 . 5 .|. . . . .", "", "r1c4=shaded", "5 . 5 . 5|. . . . .", NULL,
     "The 5s at r1c1 and r1c2 touch and cannot both be shaded. One of them is the 5 that this row "
     "keeps, so r1c4 is shaded."},
    {"last-exit", "3", "r1c1=shaded r1c3=shaded", "r2c2=kept", NULL, "r1c1=shaded r3c3=shaded",
     "r1c2 must connect to the other kept cells, and has only one way out, so r2c2 is kept."},
    {"last-exit", ". . .|. . .", "r1c2=shaded", "r2c1=kept", ". . .", NULL,
     "r1c1 must connect to the other kept cells, and has only one way out, so r2c1 is kept."},
    {"corner", "2 2 .|2 . .|. . .", "", "r1c1=shaded", ". 2 .|2 . .|. . .", NULL,
     "Keeping the 2 at r1c1 would shade the 2s at r1c2 and r2c1 and wall in the corner, so r1c1 is "
     "shaded."},
    {"corner", ". 2 .|5 2 .|. . .", "", "r2c1=kept", ". . . .|. 2 . .|. 2 . .|. . . .", NULL,
     "Shading r2c1 would keep the 2 at r2c2 and shade the 2 at r1c2. That would wall in the "
     "corner, so r2c1 is kept."},
    {"cut-cell", "5", "r1c3=shaded r2c2=shaded", "r3c1=kept", NULL, "r3c3=shaded r2c2=shaded",
     "Shading r3c1 would make a wall with r1c3 and r2c2 and cut off r2c1 and 2 more, so r3c1 is "
     "kept."},
    {"cut-cell", ". . .", "", "r1c2=kept", ". .", NULL,
     "Shading r1c2 would cut the board in two, so r1c2 is kept."},
    {"double-pair", "3 . 3 . 3|8 . 8 . .", "", "r1c5=shaded", "3 . 3 . 3|8 . . 8 .", "",
     "Shading both 3s at r1c1 and r1c3 would keep both 8s at r2c1 and r2c3. One of the first two "
     "must be the 3 that this row keeps, so r1c5 is shaded."},
    {"touching-twins", ". 4 . 4 .|. . 7 7 .", "", "r2c2=kept", ". 4 . . . . 4|. . 7 . . 7 .", NULL,
     "Shading r2c2 would keep the 4 at r1c2 and the 7 at r2c3. The matching numbers at r1c4 and "
     "r2c4 would then be shaded side by side, so r2c2 is kept."},
    {"twin-wall", "3 . 3 . . 3|. . . . . .|. . . . . .", "r2c2=shaded", "r1c6=shaded", NULL, "",
     "Keeping the 3 at r1c6 would shade the 3s at r1c1 and r1c3. Then r1c1, r2c2 and r1c3 would "
     "wall off r1c2, so r1c6 is shaded."},
    {"needed-twins", ". . 6 6 .|. . . . .|. . . . .", "r2c3=shaded", "r1c2=kept",
     ". . 6 7 .|. . . . .|. . . . .", NULL,
     "If r1c2 were shaded, the 6 at r1c3 would touch the shaded r1c2, and the 6 at r1c4 would be "
     "the last gap in a wall round r1c3. Keeping both would repeat a number in their row, so r1c2 "
     "is kept."},
    {"squeeze", ". . . . . .|. . . . . .|. . . . . .|. . 2 2 . .", "r3c3=shaded", "r4c2=kept", NULL,
     "",
     "Shading r4c2 would keep the cells beside it and shade the matching number at r4c4. Then "
     "r4c2, r3c3 and r4c4 would wall off r4c3, so r4c2 is kept."},
    {"twin-trap", "1 5 1|. . .|1 5 .|. . .", "", "r1c1=shaded", "1 5 1|. . .|1 6 .|. . .", NULL,
     "Keeping the 1 at r1c1 would shade r1c3 and r3c1. Then the 5 at r1c2 would touch the shaded "
     "r1c3, and the 5 at r3c2 would touch the shaded r3c1. Keeping both would repeat a number in "
     "their column, so r1c1 is shaded."},
    {"gap-twins", "6 . . . 6|4 . . . 4|. . . . .", "",
     "r1c2=kept r1c2?shaded r1c1?kept r1c5?shaded r2c1?kept r2c5?shaded",
     "6 . . . 6|4 . . . 5|. . . . .", NULL,
     "If r1c2 were shaded, the 6 at r1c1 would touch the shaded r1c2, and the 4 at r2c1 would be "
     "the last gap in a wall round r1c1. Both would be kept, and the matching numbers at r1c5 and "
     "r2c5 would be shaded side by side, so r1c2 is kept."},
    {"gap-squeeze", ". . . . . .|. . . . . .|1 . . . . 1|5 . . . 5 .", "r4c3=shaded", "r3c2=kept",
     ". . . . . .|. . . . . .|1 . . . . 1|5 . . . 6 .", NULL,
     "Shading r3c2 would keep the cells beside it, and r4c1 as the last gap in a wall, and so "
     "shade the matching numbers at r3c6 and r4c5. Then r3c6 and r4c5 would wall off r4c6, so r3c2 "
     "is kept."},
    {"tipped-pair", ". . 2 7 .|. . 2 7 .|. . . . .", "",
     "r1c2=kept r2c4?kept r1c4?kept r1c2?shaded r1c3?kept r2c3?shaded",
     ". . 2 7 .|. . 2 8 .|. . . . .", NULL,
     "Shading r1c2 would keep the 2 at r1c3 and shade the 2 at r2c3. Then the 7 at r2c4 would "
     "touch the shaded r2c3, and the 7 at r1c4 would be the last gap in a wall round r1c3. Keeping "
     "both would repeat a number in their column, so r1c2 is kept."},
};

static const char one_black[] = ". . . . .|. . . . .|. . b . .|. . . . .|. . . . .";
static const char one_white[] = ". . . . .|. . . . .|. . w . .|. . . . .|. . . . .";
static const char far_white[] = ". . . .|. . . .|. . . .|. . w .";
static const char two_whites[] = ". w . .|. . . .|. . . .|. . w .";

static const char two_blacks[] = ". . . . . . .|. . . . . . .|. . . . . . .|. . b . b . .|. . . . "
                                 ". . .|. . . . . . .|. . . . . . .";
static const char roofed_end[] =
    ". . w . . . .|. . . . . . .|. . b . . . .|. . . . . . .|. . . . . . .";
static const char roofed_pearl[] =
    ". . w . . . .|. . . . . . .|. . b . . . .|. . w . . . .|. . . . . . .";
static const char gate[] = ". . . . . .|. . w . w .|. . . . . .|. . . . . .";
#define ROOFED "r3c5-r4c5=line r4c5-r5c5=line r5c4-r5c5=line "
#define ROOM \
    "r1c1-r2c1=line r1c1-r1c2=line r3c1-r4c1=line r4c1-r4c2=line r4c2-r4c3=line r3c3-r4c3=line "

static const struct example masyu_examples[] = {
    {"full-cell", "3", "r2c1-r2c2=line r1c2-r2c2=line", "r2c2-r2c3=cross", NULL, "r2c1-r2c2=line",
     "r2c2 has its two lines, so r2c2-r2c3 and r2c2-r3c2 are crossed."},
    {"dead-end", "3", "r1c1-r1c2=cross", "r1c1-r2c1=cross", NULL, "r1c2-r2c2=cross",
     "r1c1 is a dead end, so r1c1-r2c1 is crossed."},
    {"only-way-on", "3", "r1c1-r1c2=line", "r1c1-r2c1=line", NULL, "r1c2-r2c2=line",
     "The line at r1c1 has only one way on, so a line runs from r1c1 to r2c1."},
    {"white-straight", one_white, "r3c2-r3c3=cross", "r2c3-r3c3=line", NULL, "r3c1-r3c2=cross",
     "The line through the hollow pearl ○ at r3c3 cannot go left, so r3c3-r3c4 is crossed, and a "
     "line runs from r2c3 to r4c3."},
    {"black-leg", one_black, "r3c2-r3c3=line", "r3c1-r3c2=line", NULL, "r3c1-r3c2=line",
     "A line out of the filled pearl ● at r3c3 goes straight through the next cell, so a line runs "
     "from r3c1 to r3c2."},
    {"blocked-leg", one_black, "r2c2-r3c2=line", "r3c4-r3c5=line", NULL, "r2c1-r3c1=line",
     "The filled pearl ● at r3c3 has no room for a leg of two cells going left. It must go right "
     "instead, so r3c2-r3c3 is crossed, and a line runs from r3c3 to r3c5."},
    {"white-turns", one_white, "r3c1-r3c2=line r3c2-r3c3=line", "r3c4-r3c5=cross", NULL,
     "r2c2-r3c2=line r3c2-r3c3=line",
     "The hollow pearl ○ at r3c3 needs a turn next to it. The line goes straight at r3c2 and must "
     "turn at r3c4, so r3c4-r3c5 is crossed."},
    {"closed-loop", "3", "r1c1-r1c2=line r1c1-r2c1=line r1c2-r2c2=line r2c1-r2c2=line",
     "r3c2-r3c3=cross", NULL, "r1c1-r1c2=line r1c1-r2c1=line r1c2-r2c2=line",
     "The loop through r1c2 is complete, so r1c2-r1c3 and 7 more edges are crossed."},
    {"no-small-loop", far_white, "r1c1-r1c2=line r1c1-r2c1=line r1c2-r2c2=line", "r2c1-r2c2=cross",
     "4", NULL,
     "Joining r2c1 to r2c2 would close a loop without the hollow pearl ○ at r4c3, so r2c1-r2c2 is "
     "crossed."},
    {"adjacent-blacks", ". . b b . .|. . . . . .|. . . . . .", "", "r1c1-r1c2=line",
     ". . b . b .|. . . . . .|. . . . . .", NULL,
     "A leg from the filled pearl ● at r1c3 cannot go straight through the filled pearl ● at r1c4. "
     "It must go left, so a line runs from r1c1 to r1c3, and r1c3-r1c4 is crossed."},
    {"three-whites", ". . .|w w w|. . .", "", "r1c2-r2c2=line", ". . .|w w .|. . .", NULL,
     "The hollow pearl ○ at r2c2 needs a turn next to it, and a line through the hollow pearls ○ "
     "at r2c1 and r2c3 would give it none, so r2c1-r2c2 and r2c2-r2c3 are crossed, and a line runs "
     "from r1c2 to r3c2."},
    {"diagonal-whites", ". . . . .|. w . w .|. . b . .|. . . . .|. . . . .", "", "r4c3-r5c3=line",
     ". . . . .|. w . . .|. . b . .|. . . w .|. . . . .", NULL,
     "If the filled pearl ● at r3c3 went up, the hollow pearls ○ at r2c4 and r2c2 would run "
     "alongside and block its other leg both ways, so r2c3-r3c3 is crossed, and a line runs from "
     "r3c3 to r5c3."},
    {"no-room-to-turn", one_white, "r3c1-r3c2=line r3c4-r3c5=line", "r2c3-r3c3=line", NULL,
     "r3c1-r3c2=line r2c4-r3c4=cross",
     "A line going across through the hollow pearl ○ at r3c3 could turn neither at r3c2 nor at "
     "r3c4, so r3c2-r3c3 and r3c3-r3c4 are crossed, and a line runs from r2c3 to r4c3."},
    {"sealed-pocket", far_white, "r1c2-r1c3=cross r2c2-r2c3=cross r2c1-r3c1=cross r2c2-r3c2=cross",
     "r1c1-r1c2=cross", NULL, "r1c2-r1c3=cross r2c2-r2c3=cross r2c1-r3c1=cross",
     "Crosses seal r1c1, r1c2, r2c1 and r2c2 off from the loop, so r1c1-r1c2, r2c1-r2c2, r1c1-r2c1 "
     "and r1c2-r2c2 are crossed."},
    {"leg-into-white", ". . . . . . .|. . b . w w .|. . . . . . .|. . . . . . .", "",
     "r2c1-r2c2=line", ". . . . . . .|. . b . w . w|. . . . . . .|. . . . . . .", NULL,
     "A leg going right from the filled pearl ● at r2c3 would pass the hollow pearl ○ at r2c5 with "
     "no turn at r2c4 or at r2c6, so a line runs from r2c1 to r2c3, and r2c3-r2c4 is crossed."},
    {"corridor-loop", far_white, "r1c2-r2c2=line r2c1-r2c2=line",
     "r1c1-r1c2=cross r1c1-r1c2?line r1c1-r2c1?line", NULL, "r2c3-r3c3=line r3c2-r3c3=line",
     "A line from r1c1 to r1c2 would have only one way on, and would close a loop without the "
     "hollow pearl ○ at r4c3, so r1c1-r1c2 is crossed."},
    {"pearl-loop", ". . . . .|. . w . .|. . . . .|. . . . .|. w . . .",
     "r2c2-r3c2=line r3c2-r3c3=line r3c3-r3c4=line r2c4-r3c4=line", "r2c2-r2c3=cross",
     ". . . . .|. . . . .|. . . . .|. . . . .|. w . . .", NULL,
     "A line from r2c2 to r2c3, going straight on where a pearl demands it, would close a "
     "loop "
     "without the hollow pearl ○ at r5c2, so r2c2-r2c3 is crossed."},
    {"inside-outside", "4", "r1c2-r1c3=line r2c2-r2c3=cross r3c2-r3c3=cross", "r4c2-r4c3=line",
     NULL, "r1c2-r1c3=line r2c2-r2c3=cross",
     "Walk between the cells from one side of an edge round to the other, by way of the outside. "
     "You step over 1 line, and a line takes you into the loop or out of it. One side is in and "
     "the other out, so a line runs from r4c2 to r4c3."},
    {"two-doors", two_whites, "r2c2-r3c2=cross r2c3-r3c3=cross", "r2c1-r3c1=line", far_white, NULL,
     "The loop must get from the hollow pearl ○ at r1c2 to the hollow pearl ○ at r4c3 and back "
     "again. Crosses leave the region of the first just two exits, so lines run from r2c1 to r3c1 "
     "and from r2c4 to r3c4."},
    {"white-sides", one_white, "r1c2-r1c3=cross r2c2-r2c3=cross r4c3-r4c4=cross", "r5c3-r5c4=line",
     "5", NULL,
     "Walk between the cells from one side of an edge round to the other, by way of the outside. "
     "You step over 1 line, counting one for each diagonal step over a hollow pearl ○, and a line "
     "takes you into the loop or out of it. One side is in and the other out, so a line runs from "
     "r5c3 to r5c4."},
    {"blind-alley", two_blacks, "r3c4-r4c4=cross", "r4c4-r5c4=cross", NULL, "",
     "A line from r4c4 to r5c4 would be stuck at r4c4. Going right it would turn next to the "
     "filled pearl ● at r4c5, and going left it would turn next to the filled pearl ● at r4c3, so "
     "r4c4-r5c4 is crossed."},
    {"trapped-end", roofed_end,
     ROOFED "r4c3-r4c4=cross r4c4-r4c5=cross r3c3-r4c3=line r4c3-r5c3=line", "r3c3-r3c4=cross",
     NULL, ROOFED "r3c3-r4c3=line",
     "A line from r3c3 to r3c4, forced on to r3c5, would trap the loose end at r5c4. Going up it "
     "would meet a dead end at r4c4, and going left it would close a small loop at r5c3, so "
     "r3c3-r3c4 is crossed."},
    {"trapped-pearl", roofed_pearl, ROOFED "r5c3-r5c4=line r4c4-r4c5=cross r4c4-r5c4=cross",
     "r3c3-r3c4=cross", NULL, ROOFED,
     "A line from r3c3 to r3c4, forced on to r3c5, would trap the line through the hollow pearl ○ "
     "at r4c3. Going up and down it would close a small loop at r5c3, and going across it would "
     "meet a dead end at r4c4, so r3c3-r3c4 is crossed."},
    {"shut-gate", gate, ROOM "r1c2-r1c3=line", "r1c3-r2c3=cross r1c3-r2c3?line r2c3-r3c3?line",
     NULL, ROOM,
     "A line from r1c3 to r2c3, forced on to r3c3, would shut in the loose end at r2c1. It could "
     "reach only r3c1, r2c2 and r3c2, and never the hollow pearl ○ at r2c5, so r1c3-r2c3 is "
     "crossed."},
};

static const struct example slitherlink_examples[] = {
    {"number-met", ". . . .|. . . .|. . . .|. . 0 .", "", "r4c3n=cross", "4", NULL,
     "The 0 at r4c3 takes no line, so r4c3n, r4c3s, r4c3w and r4c4w are crossed."},
    {"full-corner", "4", "r2c2n=line r2c3w=line", "r1c3w=cross", NULL, "r2c3w=line",
     "r2c3nw has its two lines, so r2c3n and r1c3w are crossed."},
    {"dead-end", "4", "r4c4s=cross", "r4c4e=cross", NULL, "",
     "r4c4se is a dead end, so r4c4e is crossed."},
    {"only-way-on", "4", "r1c1n=line", "r1c1w=line", NULL, "",
     "The line at r1c1nw has only one way on, so r1c1w is a line."},
    {"number-needs", ". . . .|. 3 . .|. . . .|. . . .", "r2c2w=cross", "r3c2n=line", NULL, "",
     "The 3 at r2c2 needs every side that it has left, so r2c2n, r3c2n and r2c3w are lines."},
    {"closed-loop", "2", "r1c1n=line r1c1w=line r2c1n=line r1c2w=line", "r2c2s=cross", NULL,
     "r1c1n=line r1c1w=line r2c1n=line",
     "The loop through r1c2nw is complete, so r1c2n and 7 more sides are crossed."},
    {"no-small-loop", ". . .|. . 2", "r1c1n=line r1c1w=line r2c1n=line", "r1c2w=cross",
     ". . .|. . 0", NULL,
     "Joining r1c2nw to r2c2nw would close the loop with the 2 at r2c3 still short of lines, so "
     "r1c2w is crossed."},
    {"no-small-loop", "4", "r1c1n=line r1c1w=line r1c2w=line r1c3w=line", "r2c1n=cross", NULL,
     "r1c1w=line r1c2w=line r1c3w=line",
     "Joining r2c1nw to r2c2nw would close a loop without the line at r2c3nw, so r2c1n is "
     "crossed."},
    {"adjacent-threes", ". . . .|. . . .|. . . .|. 3 3 .", "", "r4c2w=line",
     ". . . .|. . . .|. . . .|. . 3 .", NULL,
     "The loop must wind between the 3s at r4c2 and r4c3, or ring them both, so r3c3w is crossed, "
     "and r4c2w and r4c4w are lines."},
    {"diagonal-threes", ". . 3 .|. . . 3|. . . .|. . . .", "", "r1c3w=line",
     ". . . .|. . . 3|. . . .|. . . .", NULL,
     "The 3s at r1c3 and r2c4 face each other along a diagonal, and each can have only one line at "
     "its inner corner, so r1c3n, r3c4n, r1c3w and r2c4e are lines."},
    {"closed-corner", ". . . 3|. . . .|. . . .|. . . .", "", "r1c4n=line", "4", NULL,
     "The 3 at r1c4 has two lines or none at its top right corner, where there is no other way "
     "out, so r1c4n and r1c4e are lines."},
    {"line-at-corner", ". . . .|1 . . .|. . . .|. . . .", "r1c1w=line", "r2c2w=cross", NULL, "",
     "The 1 at r2c1 has exactly one line at its top left corner, where a line arrives with no "
     "other way on, so r3c1n and r2c2w are crossed."},
    {"corner-exit", ". 2 . .|. . . .|. . . .|. . . .", "r2c2n=line r1c3w=cross", "r1c1n=line", NULL,
     "r1c3w=cross",
     "The 2 at r1c2 has exactly one line at its top left corner, where there is only one other way "
     "out, so r1c1n is a line."},
    {"across-corner", "2 . . .|. . . .|. . . .|. . . .", "", "r1c2n=line", "4", NULL,
     "The 2 at r1c1 has two lines or none at its top left corner, where there is no other way out, "
     "and therefore exactly one line at its top right, where there is only one other way out, so "
     "r1c2n is a line."},
    {"corridor-loop", "4", "r2c1w=line r3c1w=cross r4c2w=line", "r4c1n=cross", NULL,
     "r3c1w=cross r4c2w=line",
     "A line from r4c1nw to r4c2nw would have only one way on, and would close a loop without the "
     "line at r3c1nw, so r4c1n is crossed."},
    {"corner-chain", "2 . . .|. 2 . .|. . 3 .|. . . .", "", "r1c1n=line",
     ". . . .|. 2 . .|. . 3 .|. . . .", NULL,
     "The 3 at r3c3 has at least one line at its top left corner. Then the 2 at r2c2 has at most "
     "one line at its bottom right, and therefore at least one line at its top left. Then the 2 at "
     "r1c1 has at most one line at its bottom right, and therefore at least one line at its top "
     "left, where there is no other way out, so r1c1n and r1c1w are lines."},
    {"inside-outside", "4", "r4c2n=cross r4c2s=line r3c2w=line", "r3c1w=cross", NULL,
     "r4c2s=line r3c2w=line",
     "Walk through the cells from one side of an edge round to the other, by way of the outside. "
     "You step over 2 lines, and a line takes you into the loop or out of it. Both sides are out, "
     "so r3c1w is crossed."},
    {"two-doors", "4", "r2c2n=cross r3c2n=cross r4c2n=cross r4c1s=line r4c4s=line", "r4c2s=line",
     NULL, "r3c2n=cross r4c2n=cross r4c1s=line r4c4s=line",
     "The loop must get from the line at r4c2sw to the line at r4c4sw and back again. Crosses "
     "leave the region of the first just two exits, so r1c2n and r4c2s are lines."},
    {"number-walk", ". 3 . .|. . . .|. . . .|. . . .", "r1c2w=line r1c3w=line r2c2w=cross",
     "r2c1w=line", NULL, "r1c3w=line r2c2w=cross",
     "Walk through the cells from one side of an edge round to the other, by way of the outside. "
     "You step over 1 line, counting one where you pass through a number by two sides that share a "
     "single line, and a line takes you into the loop or out of it. One side is in and the other "
     "out, so r2c1w is a line."},
    {"number-sides", ". . 3 .|. . . .|. . . .|. . . .", "r2c4w=cross r2c4e=cross", "r1c3n=line",
     NULL, "r2c4e=cross",
     "Walk from beyond r1c3n round to beyond r2c3n. You step over 0 lines, which means that the 3 "
     "at r1c3 has two lines or none on those two sides, so r1c3n and r2c3n are lines."},
    {"number-loop", ". . . .|. . . .|1 . . .|. . . .", "r4c2s=cross r4c3w=line", "r4c1n=cross",
     NULL, "r4c3w=line",
     "A line from r4c1nw to r4c2nw, going the only way that the numbers allow, would close a loop "
     "without the line at r4c3sw, so r4c1n is crossed."},
    {"blind-alley", ". . 1 .|. 1 3 .|. . . .|. . . .", "", "r3c2n=cross",
     ". . . .|. 1 3 .|. . . .|. . . .", NULL,
     "A line from r3c2nw to r3c3nw, forced on to r3c4nw, r2c4nw and r2c3nw, would meet a dead end "
     "at r2c3nw, so r3c2n is crossed."},
    {"spare-side", ". 3 . .|. 1 . .|. . . .|. . . .", "r4c2w=line", "r1c2w=line", NULL, "",
     "A cross on r1c2w would leave the 3 at r1c2 no side to spare, and its lines would close a "
     "small loop at r2c1nw, so r1c2w is a line."},
    {"trapped-end", ". . . .|. . . .|. . . .|. 3 . .", "r3c1w=line r4c2w=line", "r3c2w=cross", NULL,
     "r4c2w=line",
     "A line from r3c2nw to r4c2nw would trap the loose end at r4c1nw. Going right it would make a "
     "branch at r4c2nw, and going down it would spoil the number at r4c2, so r3c2w is crossed."},
    {"number-trap", ". 3 . .|. . . .|. . . .|. . . .", "r2c1w=line", "r1c3w=line", NULL, "",
     "A cross on r1c3w would leave the 3 at r1c2 no side to spare, and its lines would trap the "
     "loose end at r2c1nw. Going up it would meet a dead end at r1c1nw, and going right it would "
     "make a branch at r2c2nw, so r1c3w is a line."},
    {"pushed-end", ". . . .|. . . .|1 . . .|. 3 . .", "r1c4n=line", "r4c1n=cross", NULL, "",
     "A line from r4c1nw to r4c2nw, forced on to r4c1sw and r4c2sw, would push the loose end at "
     "r4c2nw. Going up it would spoil the number at r3c1, going down it would close a small loop "
     "at r4c2sw, and going right it would close a small loop at r4c2sw, so r4c1n is crossed."},
    {"shut-gate", "6", "r4c5n=line r6c4n=cross r6c4s=cross r5c5w=cross r5c6w=cross r5c6e=cross",
     "r6c5n=cross", NULL, "r6c4n=cross r6c4s=cross r5c5w=cross r5c6w=cross r5c6e=cross",
     "A line from r6c5nw to r6c6nw, forced on to r6c5sw and r6c6sw, would shut in the loose end at "
     "r6c6nw. It could reach only r6c6sw, r6c6ne and r6c6se, and never the line at r4c6nw, so "
     "r6c5n is crossed."},
};

static const struct example mex_examples[] = {
    {"least-missing", ". .|0 .", "r1c2=1 r2c1=1", "r2c2=0", ". . . . . . . . .",
     "r1c1=0 r1c2=1 r1c3=2 r1c4=3 r1c5=4 r1c6=5 r1c7=6 r1c8=7",
     "No 0 stands to the left of r2c2 or below it, so r2c2 is 0."},
    {"zero-diagonal", ". .|0 .", "", "r2c2=0", ". 0|0 .", NULL,
     "r2c2 has the same row and column, and the table is 0 all along that diagonal, so r2c2 is 0."},
    {"symmetry", ". .|. 1", "", "r2c1=1", ". 0|. .", NULL,
     "Swapping row and column changes nothing in this table, and r2c1 mirrors r1c2, so r2c1 is 1."},
    {"repeating-blocks", ". . 2 .", "", "r1c1=0", ". . . .", NULL,
     "r1c1 and r1c3 have the same place in neighbouring quarters of a 4x4 square, which differ by "
     "2. The first is in the one with the smaller numbers, so r1c1 is 0."},
    {"binary-xor", "0 1 2 . 4", "", "r1c4=3", NULL, "r1c4=3",
     "Take 1 from the row and column of r1c4. In binary, 0 is 0 and 3 is 11. XOR keeps the bits in "
     "which they differ, which gives 11, so r1c4 is 3."},
};

TEST(sudoku_techniques)
{
    check_ladder("sudoku", sudoku_examples, COUNT_OF(sudoku_examples));
}

TEST(variant_techniques)
{
    check_rungs("sudoku", kind_named("sudoku")->variant_ladder, variant_examples,
                COUNT_OF(variant_examples));
}

TEST(latin_techniques)
{
    check_ladder("latin", latin_examples, COUNT_OF(latin_examples));
}

TEST(graeco_techniques)
{
    check_ladder("graeco", graeco_examples, COUNT_OF(graeco_examples));
}

TEST(hitori_techniques)
{
    check_ladder("hitori", hitori_examples, COUNT_OF(hitori_examples));
}

TEST(masyu_techniques)
{
    check_ladder("masyu", masyu_examples, COUNT_OF(masyu_examples));
}

TEST(slitherlink_techniques)
{
    check_ladder("slitherlink", slitherlink_examples, COUNT_OF(slitherlink_examples));
}

TEST(mex_techniques)
{
    check_ladder("mex", mex_examples, COUNT_OF(mex_examples));
}

static void check_lesson(const struct kind *kind, const struct technique *technique)
{
    struct lesson lesson = lesson_find(kind, technique);
    if (!lesson.text)
        fail_msg("%s has no lesson on %s", kind->name, technique->id);
    int lines = 0;
    int columns = 0;
    for (const char *byte = lesson.diagram; *byte; byte++) {
        lines += *byte == '\n';
        columns = *byte == '\n' ? 0 : columns + ((*byte & 0xc0) != 0x80);
        if (columns > LESSON_DIAGRAM_WIDTH)
            fail_msg("the diagram of %s is too wide", technique->id);
    }
    assert_in_range(lines, 1, LESSON_DIAGRAM_HEIGHT);
    lesson_free(&lesson);
}

static const struct ladder *widest_ladder(const struct kind *kind)
{
    return kind->variant_ladder ? kind->variant_ladder : kind->ladder;
}

TEST(every_technique_has_a_lesson_that_fits)
{
    for (const struct kind *const *kind = kinds; *kind; kind++) {
        technique_list techniques = techniques_of(widest_ladder(*kind));
        for (int i = 0; i < techniques.count; i++)
            check_lesson(*kind, techniques.items[i]);
        LIST_FREE(techniques);
    }
}

static void check_rising(const struct ladder *ladder)
{
    for (const struct technique *const *rung = ladder->rungs; rung[1]; rung++)
        assert_true(rung[0]->grade <= rung[1]->grade);
}

/* A ceiling cuts a ladder at one place, so grades must never fall on the way up. */
TEST(ladders_rise)
{
    for (const struct kind *const *kind = kinds; *kind; kind++) {
        check_rising((*kind)->ladder);
        check_rising(widest_ladder(*kind));
    }
}

TEST(a_sentence_gives_the_point)
{
    static const struct {
        const char *kind, *id, *grid, *position, *words;
    } cases[] = {
        {"sudoku", "fits", WITH("cage 21 r1c1 r1c2 r1c3"), "r1c3=6",
         "r1c1 and r1c2 must total 15, and can only be 7+8"},
        {"sudoku", "fits", WITH("cage 12 r1c1 r1c2"), ";r1c1:34 r1c2:12", "needs r1c"},
        {"sudoku", "linked", WITH("black r1c1 r1c2, black r1c2 r1c3"), ";r1c1:134 r1c2:26 r1c3:14",
         "If r1c2 were 6, r1c1 would be 3, and nothing would fit r1c3"},
        {"sudoku", "linked", WITH("black r1c1 r1c2, white r1c2 r1c3"), ";r1c1:26 r1c2:134 r1c3:23",
         "If r1c2 were 1, r1c1 would be 2, and r1c3 would be 2 too."},
        {"hitori", "cut-cell", "5", "r1c3=shaded r2c2=shaded",
         "and cut off r2c1 and 2 more, so r3c1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *found = conclusions_of(cases[i].kind, cases[i].id, cases[i].grid, cases[i].position);
        if (!strstr(found, cases[i].words))
            fail_msg("%s should say %s, but gives: %s", cases[i].id, cases[i].words, found);
        free(found);
    }
}

TEST(each_kind_of_constraint_gives_its_reason)
{
    static const struct {
        const char *grid, *position, *reason;
    } cases[] = {
        {WITH("arrow r1c1 r1c2 r1c3 r1c4"), "",
         "r1c2, r1c3 and r1c4 are at most 9−(1+2) = 6; r1c1 is at least 1+2+3 = 6."},
        {WITH("arrow r3c3 r3c4 r4c5"), "", "r3c3 is at least 1+1 = 2."},
        {WITH("arrow r1c1 r1c2 r1c3"), "r1c1=4", "r1c2 + r1c3 = 4. It can only be 1+3=4"},
        {WITH("sum 22 r1c1 r1c2 r1c3"), ";r1c1:1267 r1c2:12679 r1c3:12679",
         "can only be 6+7+9, so r1c1, r1c2 and r1c3 are not 1 or 2"},
        {WITH("arrow r1c1 r1c2 r1c3 r1c4"), ";r1c2:13456 r1c3:13456 r1c4:13456",
         "r1c1 is at least 1+3+4 = 8."},
        {WITH("thermo r1c1 r1c2"), ";r1c1:2356 r1c2:134",
         "r1c2 is at most 4, so r1c1 is at most 3. r1c1 is at least 2, so r1c2 is at least 3."},
        {WITH("thermo r1c1 r1c2"), "r1c1=5;r1c2:128",
         "r1c1 is 5, so r1c2 is at least 6, which leaves only the 8."},
        {WITH("whisper r1c1 r1c2"), "", "No digit could pair with 5, so r1c1 and r1c2 are not 5."},
        {WITH("whisper r1c1 r1c2 r1c3"), "", "are not 5. A 4 or 6 has only one partner left"},
        {WITH("whisper r1c1 r1c2 r1c3"), "r1c1=9;r1c2:2378",
         "Then r1c2 is at most 4, and is already not 1 or 4, so r1c2 is 2 or 3"},
        {WITH("thermo r1c1 r1c2 r1c3"), ";r1c1:12345689", "7<8<9 (r1c1 has lost its 7 anyway)"},
        {WITH("between r3c4 r3c5 r3c6"), ";r3c4:45 r3c6:67",
         "The lower circle is at least 4 and the higher at most 7, so r3c5 is 5 or 6."},
        {WITH("sandwich 33 r1c1..r1c9"), "", "can only enclose 3+4+5+6+7+8"},
        {WITH("x-sum 8 r1c1..r1c9"), "", "can only be 2+6 or 3+1+4"},
        {WITH("skyscraper 9 r1c1..r1c9"), "", "can only see 1<2<3<4<5<6<7<8<9"},
        {WITH("product 35 r1c1 r1c2"), "", "can only be 5×7"},
        {WITH("column-index r2c1"), ";r2c5:23",
         "gives the column of the 1 in its row. r2c5 is 2 or 3."},
        {WITH("zipper r1c1 r1c2 r1c3"), "", "Here r1c2 = r1c1 + r1c3, so"},
        {WITH("entropic r1c1..r1c4"), "r1c1=2", "repeats low, middle or high at every third cell"},
        {WITH("renban r1c1 r1c2 r1c3"), "r1c1=9", "can only be 7&8&9"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *found = conclusions_of("sudoku", "fits", cases[i].grid, cases[i].position);
        if (!strstr(found, cases[i].reason))
            fail_msg("The hint should say %s, but gives: %s", cases[i].reason, found);
        free(found);
    }
}

TEST(a_step_is_named_for_its_constraint)
{
    static const char *const cases[][2] = {
        {WITH("cage 17 r1c1 r1c2"), "Cage combinations"},
        {WITH("thermo r1c1..r1c9"), "Thermometer bounds"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct puzzle *puzzle = puzzle_of("sudoku", cases[i][0]);
        struct reasoner *reasoner = reasoner_new();
        climb_start(reasoner, puzzle, NULL, NULL, NULL);
        reasoner->state.recording = true;
        assert_true(climb_named(reasoner, reasoner->rungs.count));
        struct step step = step_build(reasoner, reasoner->state.log.deductions.count - 1, 0);
        assert_string_equal(step.technique->id, "fits");
        assert_string_equal(step.name.text, cases[i][1]);
        step_free(&step);
        reasoner_free(reasoner);
        puzzle_free(puzzle);
    }
}

/* The words of the step that one of the last rungs takes, if no easier one is tried first. */
static char *last_rung_words(const char *id, const struct puzzle *puzzle,
                             const slot_value *solution)
{
    struct reasoner *reasoner = reasoner_new();
    climb_start(reasoner, puzzle, NULL, solution, NULL);
    reasoner->state.recording = true;
    if (strcmp(id, "search") == 0) {
        reasoner->forced = 0;
        forced_take(reasoner);
    } else if (strcmp(id, "nested-what-if") == 0) {
        assert_true(climb_nested(reasoner));
    } else {
        assert_true(climb_trial(reasoner, RUNG_TRIAL));
    }
    struct step step = step_build(reasoner, reasoner->state.log.deductions.count - 1, 0);
    assert_string_equal(step.technique->id, id);
    char *words = string_copy(step.argument.text);
    step_free(&step);
    reasoner_free(reasoner);
    return words;
}

TEST(a_what_if_says_which_digit_took_a_candidate)
{
    struct puzzle *puzzle = only_puzzle(
        "kind: sudoku\nconstraints: [white r7c3 r7c2, white r3c1 r4c1]\nregions: |\n"
        " a a a a a a a\n b b b b b b b\n c c c c c c c\n d d d e f f f\n d d e e e f f\n"
        " d g e e e g f\n d g g g g g f\ngrid: |\n 7 4 1 2 3 6 5\n 1 2 3 6 5 4 7\n 2 . . . . . 6\n"
        " 3 1 2 5 6 7 4\n 4 7 6 3 1 5 2\n . . 7 4 2 . .\n . . . . . 2 .\n");
    struct reasoner *reasoner = reasoner_new();
    climb_start(reasoner, puzzle, NULL, NULL, NULL);
    reasoner->state.recording = true;
    while (climb_named(reasoner, reasoner->rungs.count))
        continue;
    assert_true(climb_trial(reasoner, RUNG_TRIAL));
    struct step step = step_build(reasoner, reasoner->state.log.deductions.count - 1, 0);
    if (!strstr(step.argument.text, "But r6c2 takes the 5 from r7c3, and now r7c3 is 4."))
        fail_msg("The hint gives: %s", step.argument.text);
    step_free(&step);
    reasoner_free(reasoner);
    puzzle_free(puzzle);
}

TEST(the_last_rungs_have_their_sentences)
{
    static const struct {
        const char *id, *sentence;
    } cases[] = {
        {"what-if", "Suppose r1c2 is 1. But now the 2 has no place in row 1. That is impossible, "
                    "so r1c2 is not 1."},
        {"nested-what-if", "Suppose r3c2 is 2. But now the 2 has no place in column 3. That is "
                           "impossible, so r3c2 is not 2."},
        {"search", "No technique makes headway here. A search of every possibility finds that no "
                   "other choice leads to a solution, so r1c1 is 1."},
    };
    struct puzzle *puzzle = board_of("latin", ". . 3|2 . .|. . .");
    slot_value *solution = board_solution(puzzle, "1 2 3|2 3 1|3 1 2");
    for (enum last_rung rung = 0; rung < LAST_RUNGS; rung++) {
        const char *sentence = NULL;
        for (int i = 0; i < COUNT_OF(cases); i++)
            sentence = strcmp(cases[i].id, last_rungs[rung].id) == 0 ? cases[i].sentence : sentence;
        assert_non_null(sentence);
        char *words = last_rung_words(last_rungs[rung].id, puzzle, solution);
        assert_string_equal(words, sentence);
        free(words);
    }
    free(solution);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sudoku_techniques),
        cmocka_unit_test(variant_techniques),
        cmocka_unit_test(latin_techniques),
        cmocka_unit_test(graeco_techniques),
        cmocka_unit_test(hitori_techniques),
        cmocka_unit_test(masyu_techniques),
        cmocka_unit_test(slitherlink_techniques),
        cmocka_unit_test(mex_techniques),
        cmocka_unit_test(every_technique_has_a_lesson_that_fits),
        cmocka_unit_test(ladders_rise),
        cmocka_unit_test(a_sentence_gives_the_point),
        cmocka_unit_test(each_kind_of_constraint_gives_its_reason),
        cmocka_unit_test(a_step_is_named_for_its_constraint),
        cmocka_unit_test(a_what_if_says_which_digit_took_a_candidate),
        cmocka_unit_test(the_last_rungs_have_their_sentences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
