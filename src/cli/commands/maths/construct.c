/* `construct`: a puzzle from one of the families in maths/construction.h, proved unique. */
#include "cli/commands/commands.h"
#include "kinds/hitori/hitori.h"
#include "kinds/masyu/masyu.h"
#include "maths/construction.h"

#define EXERCISE "The Art of Computer Programming, 7.2.2.1, exercise "

static enum status report_unreached(struct call *call, int side, int symbols,
                                    struct symbol_range range)
{
    if (side == 1)
        return call_say(call, STATUS_NEGATIVE,
                        "a unique 1x1 hitori is impossible: its cell may be kept or shaded");
    if (symbols < range.bound)
        return call_say(call, STATUS_NEGATIVE,
                        "a %dx%d hitori on %d symbol%s is impossible: the lower bound is %d", side,
                        side, symbols, plural(symbols), range.bound);
    if (symbols > side * side)
        return call_say(call, STATUS_NEGATIVE,
                        "a %dx%d hitori on %d symbols is impossible: it has only %d cells", side,
                        side, symbols, side * side);
    if (symbols < range.fewest)
        return call_say(
            call, STATUS_NEGATIVE,
            "this method cannot reach %d symbols at %dx%d: it needs %d, though the lower "
            "bound is %d",
            symbols, side, side, range.fewest, range.bound);
    return call_say(call, STATUS_NEGATIVE,
                    "this method cannot reach %d symbols at %dx%d: it uses at most %d", symbols,
                    side, side, MIN(range.most, symbols - 1));
}

static enum status construct_hitori(struct call *call)
{
    uint64_t number;
    if (!call_number(call, 1, "the side", 1, (uint64_t)hitori_kind.largest_side, &number))
        return STATUS_ERROR;
    int side = (int)number;
    struct budget budget = call_budget(call);
    struct symbol_range range = few_symbols_range(side);
    int symbols =
        option_given(&call->options, OPTION_SYMBOLS) ? call->options.symbols : range.fewest;
    struct construction result = few_symbols_construct(side, symbols, &budget);
    if (result.outcome == OUTCOME_UNKNOWN)
        return STATUS_UNKNOWN;
    if (result.outcome == OUTCOME_NONE)
        return report_unreached(call, side, symbols, range);
    result.puzzle->title = string_format("%dx%d on %d symbols", side, side, symbols);
    result.puzzle->source = string_copy("After " EXERCISE "444");
    result.puzzle->note = string_format(
        "Proved unique, with the symbols 0 to %d. The lower bound for this size is %d%s.",
        symbols - 1, range.bound, symbols == range.bound ? ", so no hitori has fewer" : "");
    call_print_puzzle(call, result.puzzle,
                      word_format("\"symbols\": %d, \"lower_bound\": %d", symbols, range.bound));
    return STATUS_OK;
}

/* Reports that the family has no puzzle of this size, and names the nearest sizes that it has. */
static enum status report_nearest(struct call *call, const char *family, clue_value pearl, int side)
{
    int largest = masyu_kind.largest_side, below = 0, above = 0;
    for (int other = 1; other <= largest && !above; other++)
        if (few_pearls_reaches(pearl, other))
            *(other < side ? &below : &above) = other;
    struct word nearest = below && above
                              ? word_format("sizes that work are %d and %d", below, above)
                              : word_format("size that works is %d", MAX(below, above));
    call_say(call, STATUS_NEGATIVE, "%s has no puzzle of side %d: the nearest %s", family, side,
             nearest.text);
    return side > largest ? call_refuse(call, "a masyu has at most %d rows", largest)
                          : STATUS_NEGATIVE;
}

static enum status construct_masyu(struct call *call, clue_value pearl, const char *colour)
{
    struct word family = word_format("masyu-%s", colour);
    uint64_t number;
    if (option_given(&call->options, OPTION_SYMBOLS))
        return call_refuse(call, "--symbols is for hitori, not %s", family.text);
    if (!parse_number(call->options.arguments[1], INT32_MAX, &number) || number == 0)
        return call_refuse(call, "the side must be a whole number from 1 to %d, not '%s'",
                           masyu_kind.largest_side, call->options.arguments[1]);
    int side = (int)number;
    if (!few_pearls_reaches(pearl, side))
        return report_nearest(call, family.text, pearl, side);
    struct budget budget = call_budget(call);
    struct construction result = few_pearls_construct(pearl, side, &budget);
    if (result.outcome == OUTCOME_UNKNOWN)
        return STATUS_UNKNOWN;
    if (result.outcome == OUTCOME_NONE)
        return call_refuse(call, "the puzzle failed its check, which is a bug in Quadrille");
    int pearls = puzzle_clue_count(result.puzzle);
    result.puzzle->title = string_format("%dx%d on %d %s pearls", side, side, pearls, colour);
    result.puzzle->source = string_copy("After " EXERCISE "428");
    result.puzzle->note = string_format(
        "Proved unique. Every pearl is %s, and the loop passes through all four corners.", colour);
    call_print_puzzle(call, result.puzzle, word_format("\"pearls\": %d", pearls));
    return STATUS_OK;
}

enum status construct_run(struct call *call)
{
    static const char *const families[] = {"hitori", "masyu-black", "masyu-white"};
    const char *name = call->options.arguments[0];
    int family = name_index(name, families, COUNT_OF(families));
    if (family < 0)
        return call_refuse(call, "the family is hitori, masyu-black or masyu-white, not '%s'",
                           name);
    progress_line_start(&call->progress, NULL);
    enum status status = family == 0   ? construct_hitori(call)
                         : family == 1 ? construct_masyu(call, BLACK_PEARL, "black")
                                       : construct_masyu(call, WHITE_PEARL, "white");
    if (status == STATUS_UNKNOWN && !call_abandoned(call))
        call_say(call, status, "time ran out before the puzzle was proved unique");
    return status;
}
