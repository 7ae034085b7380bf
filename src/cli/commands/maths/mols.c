/* `mols`: a set of mutually orthogonal Latin squares, as a pack. */
#include "maths/mols.h"

#include <inttypes.h>

#include "cli/commands.h"
#include "cli/commands/maths/mols_verify.h"
#include "formats/yaml/document.h"
#include "formats/yaml/json.h"
#include "kinds/graeco/graeco.h"

static void describe(int64_t done, int64_t total, struct text *out)
{
    if (total > 0)
        text_format(out, "%" PRId64 " of %" PRId64 " pairs verified", done, total);
    else
        text_add(out, "searching for a pair");
}

static void add_product(const struct mols *mols, int order, struct text *out)
{
    text_add(out, "That is only what MacNeish's product of ");
    for (int i = 0; i < mols->factors.count; i++) {
        text_add_separator(out, i, mols->factors.count, "and");
        text_format(out, "%d", mols->factors.items[i]);
    }
    if (mols->squares.count == 1)
        text_add(out, " gives: a pair is known to exist, but needs another method.");
    else
        text_format(out, " gives: more may exist, up to %d.", order - 1);
}

/* What the set is, and whether it could be larger. */
static void add_summary(const struct mols *mols, int order, struct text *out)
{
    int count = mols->squares.count, pairs = count * (count - 1) / 2;
    if (count == 1)
        text_format(out, "1 Latin square of order %d. ", order);
    else
        text_format(out, "%d mutually orthogonal Latin squares of order %d, %d pair%s verified. ",
                    count, order, pairs, plural(pairs));
    switch (mols->method) {
    case MOLS_TRIVIAL:
        text_add(out, "It is the only one, so that is the maximum.");
        break;
    case MOLS_FIELD:
        text_add(out, "That is the proven maximum, one less than the order.");
        break;
    case MOLS_PRODUCT:
        add_product(mols, order, out);
        break;
    case MOLS_MATE:
        text_format(out, "That is only what exact cover found: more may exist, up to %d.",
                    order - 1);
        break;
    case MOLS_NO_PAIR:
        text_format(out,
                    "No pair exists, so that is the proven maximum: a search of every reduced "
                    "square, %d in all, found no orthogonal mate.",
                    mols->searched);
        break;
    }
}

/* Takes over the puzzle and its title. */
static void print_puzzle(struct call *call, const struct mols *mols, struct puzzle *puzzle,
                         char *title)
{
    struct text out = {0};
    puzzle->title = title;
    if (call->json) {
        json_begin(&out, puzzle);
        json_number(&out, "squares", (uint64_t)mols->squares.count);
        json_bool(&out, "maximum", mols_is_largest(mols));
        json_end(&out);
    } else {
        document_write_in_pack(puzzle, &out);
    }
    call_print(call, &out);
    puzzle_free(puzzle);
}

static enum status print_overlaid(struct call *call, const struct mols *mols, int order)
{
    if (mols->squares.count < 2 && order > 1)
        return STATUS_NEGATIVE;
    print_puzzle(call, mols, squares_overlaid(mols->squares.items, &mols->squares.items[order > 1]),
                 string_format("Graeco-Latin square of order %d", order));
    return STATUS_OK;
}

static enum status print_pack(struct call *call, const struct mols *mols, int order,
                              const char *summary)
{
    struct text out = {0};
    if (!call->json)
        document_write_pack(word_format("Orthogonal Latin squares of order %d", order).text,
                            summary, &out);
    call_print(call, &out);
    for (int i = 0; i < mols->squares.count && !call_abandoned(call); i++)
        print_puzzle(call, mols, square_puzzle(&mols->squares.items[i]),
                     string_format("Square %d of %d", i + 1, mols->squares.count));
    return STATUS_OK;
}

static enum status print(struct call *call, const struct mols *mols, int order)
{
    struct text summary = {0};
    add_summary(mols, order, &summary);
    enum status status = option_given(&call->options, OPTION_GRAECO)
                             ? print_overlaid(call, mols, order)
                             : print_pack(call, mols, order, summary.bytes);
    if (!call_abandoned(call))
        call_say(call, "%s", summary.bytes);
    text_free(&summary);
    return status;
}

static enum status build(struct call *call, int order)
{
    struct budget budget = call_budget(call);
    struct mols mols;
    call_show_progress(call, describe);
    enum outcome outcome = mols_build(order, &budget, &mols);
    enum status status = STATUS_UNKNOWN;
    if (outcome == OUTCOME_FOUND)
        status = print(call, &mols, order);
    else if (outcome == OUTCOME_NONE)
        status = call_refuse(call, "the squares failed their check, which is a bug in Quadrille");
    else if (!call_abandoned(call))
        call_say(call, "time ran out before the squares were built and verified");
    mols_free(&mols);
    return status;
}

enum status mols_run(struct call *call)
{
    bool overlaid = option_given(&call->options, OPTION_GRAECO);
    if (option_given(&call->options, OPTION_VERIFY))
        return overlaid ? call_refuse(call, "--graeco builds a square, and --verify checks some: "
                                            "give just one of them")
                        : mols_verify_run(call);
    if (call->options.argument_count > 1)
        return call_refuse(call, "mols takes one order; to check squares, add --verify");
    uint64_t order, largest = overlaid ? (uint64_t)graeco_kind.largest_side : LARGEST_ORDER;
    if (!call_number(call, 0, overlaid ? "with --graeco, the order" : "the order", 1, largest,
                     &order))
        return STATUS_ERROR;
    return build(call, (int)order);
}
