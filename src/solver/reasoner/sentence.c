/* The words for what the reasoner has recorded: a sentence for each deduction, and a summary of
 * a whole step. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "puzzle/kind.h"
#include "puzzle/names.h"
#include "solver/reasoner/internal.h"

enum { MOST_LISTED = 8 };

/* Appends item `index` of a list. A long list ends with, for example, "and 5 more". */
static void add_item(struct text *out, const char *item, int index, int count, const char *joiner)
{
    int listed = count > MOST_LISTED ? MOST_LISTED - 2 : count;
    if (index > listed)
        return;
    text_add_separator(out, index, MIN(count, listed + 1), joiner);
    if (index < listed)
        text_add(out, item);
    else
        text_format(out, "%d more", count - listed);
}

static struct word term_word(const struct puzzle *puzzle, struct term term)
{
    switch (term.type) {
    case TERM_CELL:
        return cell_name(puzzle, (int)term.number);
    case TERM_POINT:
        return point_name(puzzle, (int)term.number);
    case TERM_SLOT:
        return slot_name(puzzle, (int)term.number);
    case TERM_CLUE:
        return clue_name(puzzle, puzzle->clues[term.number]);
    case TERM_HOUSE:
        return house_name(puzzle, term.house);
    default:
        return word_format("%" PRIu64, term.number);
    }
}

static void add_term(const struct reasoning *state, const struct term *term, struct text *out)
{
    const struct puzzle *puzzle = state->puzzle;
    const char *joiner = term->either ? "or" : "and";
    if (term->type == TERM_TEXT)
        text_add(out, term->text);
    else if (term->type == TERM_WORDS)
        text_add(out, &state->log.letters.items[term->number]);
    else if (term->type == TERM_DIGITS)
        value_set_spell(term->number, joiner, out);
    else if (term->type == TERM_BINARY)
        for (int bit = 63 - __builtin_clzll(term->number | 1); bit >= 0; bit--)
            text_add(out, term->number >> bit & 1 ? "1" : "0");
    else if (term->type == TERM_CELLS || term->type == TERM_POINTS || term->type == TERM_SLOTS)
        for (int i = 0; i < term->count; i++)
            add_item(out, term_word(puzzle, term[i + 1]).text, i, term->count, joiner);
    else
        text_add(out, term_word(puzzle, *term).text);
}

static void add_pattern(const struct reasoning *state, const char *pattern, int first_term,
                        struct text *out)
{
    const char *rest = pattern, *gap;
    for (int i = first_term; (gap = strchr(rest, '{')); i += 1 + state->log.terms.items[i].count) {
        text_add_bytes(out, rest, (size_t)(gap - rest));
        add_term(state, &state->log.terms.items[i], out);
        rest = gap + strlen("{}");
    }
    text_add(out, rest);
}

/* What a sentence says of one cell or edge: its value, or else the values that it cannot take. */
struct remark {
    int slot;
    slot_value value;
    value_set denied;
};

static void add_clause(const struct puzzle *puzzle, const int_list *slots, struct remark remark,
                       struct text *out)
{
    if (!remark.denied && puzzle->kind->ladder->spell) {
        puzzle->kind->ladder->spell(puzzle, slots, remark.value, out);
        return;
    }
    for (int i = 0; i < slots->count; i++)
        add_item(out, slot_name(puzzle, slots->items[i]).text, i, slots->count, "and");
    text_format(out, " %s %s", slots->count == 1 ? "is" : "are",
                remark.denied ? "not " : value_name(puzzle, remark.value).text);
    value_set_spell(remark.denied, "or", out);
}

/* Appends the facts in words, such as "r1c2 is 5, and r1c3 and r1c4 are not 7". */
static void facts_spell(const struct puzzle *puzzle, const fact_list *facts, struct text *out)
{
    struct fact *sorted = CLONE(facts->items, facts->count);
    qsort(sorted, (size_t)facts->count, sizeof *sorted, fact_compare);
    LIST(struct remark) remarks = {0};
    for (int i = 0; i < facts->count; i++) {
        struct fact fact = sorted[i];
        if (i == 0 || !fact.denied || !sorted[i - 1].denied || sorted[i - 1].slot != fact.slot)
            LIST_PUSH(remarks, (struct remark){fact.slot, fact.denied ? UNSET : fact.value, 0});
        if (fact.denied)
            LIST_LAST(remarks).denied |= value_bit(fact.value);
    }
    free(sorted);
    int_list slots = {0};
    for (int clause = 0; remarks.count > 0; clause++) {
        struct remark first = remarks.items[0];
        int count = remarks.count;
        remarks.count = slots.count = 0;
        for (int i = 0; i < count; i++) {
            struct remark remark = remarks.items[i];
            if (remark.value == first.value && remark.denied == first.denied)
                LIST_PUSH(slots, remark.slot);
            else
                remarks.items[remarks.count++] = remark;
        }
        text_add(out, clause == 0         ? ""
                      : remarks.count > 0 ? "; "
                      : clause > 1        ? "; and "
                                          : ", and ");
        add_clause(puzzle, &slots, first, out);
    }
    LIST_FREE(slots);
    LIST_FREE(remarks);
}

/* Appends "But r1c2 is 5 already" or the like, from a contradiction's first premise. */
static void add_clash(const struct reasoning *state, const struct deduction *deduction,
                      struct text *out)
{
    struct premise mark = state->log.premises.items[deduction->start.premises];
    const struct deduction *source =
        mark.source == NO_SOURCE ? NULL : &state->log.deductions.items[mark.source];
    text_add(out, !source                              ? ". But "
                  : source->role == INFERENCE_SUPPOSES ? ". But we supposed that "
                                                       : ". But we found that ");
    facts_spell(state->puzzle, &(fact_list){&mark.fact, 1, 1}, out);
    text_add(out, source ? "" : " already");
}

/* A deduction without a `reason` text either starts a what-if or concludes one. */
void deduction_spell(const struct reasoning *state, const struct deduction *deduction,
                     const fact_list *facts, struct text *out)
{
    if (deduction->reason) {
        add_pattern(state, deduction->reason, deduction->start.terms, out);
        if (out->bytes[out->length - 1] == '.')
            return;
        text_add(out, facts->count > 0 ? ", so " : "");
    } else {
        text_add(out,
                 deduction->role == INFERENCE_SUPPOSES ? "Suppose " : "That is impossible, so ");
    }
    facts_spell(state->puzzle, facts, out);
    if (deduction->role == INFERENCE_CONTRADICTS && facts->count > 0)
        add_clash(state, deduction, out);
    text_add(out, ".");
}

/* Appends the values of these facts without naming their edges, since the names are long and the
 * picture shows which edges are meant. */
static void abridge_values(const struct puzzle *puzzle, const fact_list *facts, struct text *out)
{
    value_set told = 0;
    for (int i = 0; i < facts->count; i++) {
        slot_value value = facts->items[i].value;
        if (!(told & value_bit(value)))
            text_format(out, "%s%s", told ? ", " : "", value_name(puzzle, value).text);
        told |= value_bit(value);
    }
}

/* Appends the facts in short form: "r1c2=5", "r1c2 r1c3≠5" or "r1c2 kept". */
static void abridge_facts(const struct puzzle *puzzle, const fact_list *facts, struct text *out)
{
    for (int i = 0; i < facts->count; i++) {
        struct fact fact = facts->items[i];
        const struct fact *next = i + 1 < facts->count ? &facts->items[i + 1] : NULL;
        const char *sign = !kind_takes_numbers(puzzle->kind) ? " " : fact.denied ? "≠" : "=";
        text_format(out, "%s%s", i > 0 ? " " : "", slot_name(puzzle, fact.slot).text);
        if (!next || next->value != fact.value || next->denied != fact.denied)
            text_format(out, "%s%s", sign, value_name(puzzle, fact.value).text);
    }
}

/* A what-if's supposition and its final contradiction matter most, so they are not shortened. */
void deduction_abridge(const struct reasoning *state, const struct deduction *deduction,
                       const fact_list *facts, struct text *out)
{
    const struct puzzle *puzzle = state->puzzle;
    if (deduction->role == INFERENCE_SUPPOSES || facts->count == 0) {
        deduction_spell(state, deduction, facts, out);
        return;
    }
    for (int i = deduction->start.annotations; i < deduction->end.annotations; i++) {
        struct annotation shown = state->log.annotations.items[i];
        if (shown.type == ANNOTATION_MARK && shown.mark.denied) {
            abridge_facts(puzzle, &(fact_list){&shown.mark, 1, 1}, out);
            text_add(out, ", so ");
        }
    }
    (puzzle_parts(puzzle) == 0 ? abridge_values : abridge_facts)(puzzle, facts, out);
    text_add(out, deduction->gist && !*deduction->gist ? "" : ": ");
    const char *name = deduction->reason ? deduction->technique->name : "The opposite breaks";
    if (deduction->gist)
        add_pattern(state, deduction->gist, deduction->gist_terms, out);
    else
        text_format(out, "%c%s", tolower((unsigned char)name[0]), name + 1);
    if (!deduction->gist && deduction->end.mentions > deduction->start.mentions)
        text_format(out, " at %s",
                    cell_name(puzzle, state->log.mentions.items[deduction->start.mentions]).text);
    if (deduction->role == INFERENCE_CONTRADICTS) {
        add_clash(state, deduction, out);
        text_add(out, ".");
    }
}

/* Appends the sentences of one deduction: its what-if, if it has one, and then its conclusion. A
 * long what-if is cut down to its first inference and its last. */
static void add_inferences(const struct inference *first, const struct inference *last,
                           struct text *text)
{
    int skipped = last - first >= MOST_TOLD_WHOLE ? (int)(last - first) - 2 : 0;
    for (const struct inference *inference = first; inference <= last; inference++) {
        text_format(text, "%s%s", text->length > 0 ? " " : "", inference->argument.text);
        if (inference == first && skipped > 0) {
            text_format(text, " Follow that for %d inferences.", skipped);
            inference += skipped;
        }
    }
}

char *step_summarize(const struct puzzle *puzzle, const struct step *step)
{
    struct text text = {0};
    const struct inference *first = step->inferences.items, *end = first + step->inferences.count;
    bool repeats_one_rule = step->technique->obvious && step->inferences.count > 1;
    for (const struct inference *inference = first; inference < end; inference++)
        repeats_one_rule &= inference->technique == step->technique;
    if (repeats_one_rule) {
        int told = first->argument.facts.count, rest = step->argument.facts.count - told;
        text_format(&text, "%s In the same way, ", first->argument.text);
        facts_spell(puzzle, &(fact_list){step->argument.facts.items + told, rest, rest}, &text);
        text_add(&text, ".");
    }
    for (const struct inference *last = first; !repeats_one_rule && last < end; last++) {
        if (last->depth > 0)
            continue;
        add_inferences(first, last, &text);
        first = last + 1;
    }
    return text_release(&text);
}
