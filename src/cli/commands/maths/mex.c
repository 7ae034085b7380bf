/* `mex`: prints one number of the XOR/mex table, and on request its derivation and neighbours. */
#include "kinds/mex/mex.h"

#include <inttypes.h>

#include "cli/commands/commands.h"
#include "formats/yaml/document.h"
#include "formats/yaml/json.h"

enum { WITNESSES_SHOWN = 8 };

static void add_binary(const char *sign, uint64_t number, int width, int bits, struct text *out)
{
    text_format(out, "  %3s %*" PRIu64 "  ", sign, width, number);
    while (bits-- > 0)
        text_add(out, number >> bits & 1 ? "1" : "0");
    text_add(out, "\n");
}

static void add_working(struct table_place place, struct text *out)
{
    uint64_t row = place.row - 1, column = place.column - 1;
    slot_value value = mex_value(place);
    int bits = 64 - __builtin_clzll(row | column | 1);
    int width = snprintf(NULL, 0, "%" PRIu64, row | column);
    text_add(out, "\nIt is (row - 1) XOR (column - 1): a 1 wherever their bits differ.\n\n");
    add_binary("", row, width, bits, out);
    add_binary("XOR", column, width, bits, out);
    add_binary("=", (uint64_t)value, width, bits, out);
    text_format(out, "\nIt is also the mex: it is neither to the cell's left nor below it%s\n",
                value ? ",\nand each smaller number is." : ".");
    for (slot_value smaller = 0; smaller < value; smaller++) {
        if (smaller == WITNESSES_SHOWN && smaller < value - 2) {
            text_add(out, "  ...\n");
            smaller = value - 1;
        }
        struct table_place witness = mex_witness(place, smaller);
        text_format(out, "  %" PRId64 " is %s, at r%" PRIu64 "c%" PRIu64 "\n", smaller,
                    witness.row == place.row ? "to the left" : "below", witness.row,
                    witness.column);
    }
}

enum status mex_run(struct call *call)
{
    struct table_place place;
    if (!call_number(call, 0, "ROW", 1, TABLE_LIMIT, &place.row) ||
        !call_number(call, 1, "COL", 1, TABLE_LIMIT, &place.column))
        return STATUS_ERROR;
    struct error error = {0};
    bool sized = option_given(&call->options, OPTION_SIZE);
    struct puzzle *window =
        puzzle_new(&mex_kind, sized ? call->options.size : (struct size){1, 1}, &error);
    if (window)
        window->origin = place;
    if (!window || !puzzle_settle(window, &(int){0}, &error)) {
        puzzle_free(window);
        return call_report(call, &error);
    }
    for (int cell = 0; cell < puzzle_cells(window); cell++)
        window->clues[cell] = mex_value(puzzle_table_place(window, cell));
    struct text out = {0};
    struct word value = word_number(mex_value(place));
    if (call->json) {
        json_begin(&out, window);
        json_text(&out, "value", value.text);
        json_end(&out);
    } else {
        text_format(&out, "%s\n", value.text);
        if (option_given(&call->options, OPTION_WHY))
            add_working(place, &out);
        if (sized)
            document_write_in_pack(window, &out);
    }
    call_print(call, &out);
    puzzle_free(window);
    return STATUS_OK;
}
