#include "formats/foreign/xcc.h"

#include <string.h>

#include "puzzle/encoding.h"
#include "puzzle/kind.h"

/* Reading. The whole text is parsed before the matrix is built, since an item's colours must be
 * known before its first use. */

#define GAPS " \t"
#define TOO_LARGE "the problem is too large: the limit is %d uses of items, fewer with many colours"

enum { NAME_LENGTH = 8, UNCOLOURED = ' ', LAST_COLOUR = '~' };

struct named_item {
    char name[NAME_LENGTH + 1];
    bool primary;
    int last_line;       /* The last line that used the item. */
    int option_count;    /* How many options have this as their first primary item. */
    struct text colours; /* Each colour once, with UNCOLOURED if the item is also used without. */
    dlx_item plain;
    dlx_choice first_colour;
};

struct use {
    int item; /* NOWHERE ends an option. */
    char colour;
};

struct parser {
    LIST(struct named_item) items; /* In order of name. */
    LIST(struct use) uses;
    struct error *error; /* error->line tracks the line being parsed. */
};

static bool read_name(struct parser *parser, const char *word, size_t length,
                      struct named_item *item)
{
    bool plain = length > 0 && length <= NAME_LENGTH;
    for (size_t i = 0; plain && i < length; i++)
        plain = word[i] > ' ' && word[i] <= '~' && !strchr(":|", word[i]);
    if (!plain)
        return fail(parser->error,
                    "'%.*s' is no name for an item: that is 1 to %d ASCII characters, without : "
                    "or | (multiplicities are not supported)",
                    (int)MIN(length, 40), word, NAME_LENGTH);
    memcpy(item->name, word, length);
    return true;
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(((const struct named_item *)one)->name, ((const struct named_item *)other)->name);
}

static bool read_items(struct parser *parser, char *line, struct dlx *dlx)
{
    bool primary = true;
    for (char *rest, *word = strtok_r(line, GAPS, &rest); word;
         word = strtok_r(NULL, GAPS, &rest)) {
        for (; *word == '|'; word++) { /* DLX2 needs no space after the bar. */
            if (!primary)
                return fail(parser->error, "a second | among the items");
            primary = false;
        }
        struct named_item item = {.primary = primary};
        if (!*word)
            continue;
        if (!read_name(parser, word, strlen(word), &item))
            return false;
        item.plain = primary ? dlx_add_primary(dlx, 1) : dlx_add_secondary(dlx, 1);
        LIST_PUSH(parser->items, item);
    }
    if (parser->items.count > 0)
        qsort(parser->items.items, (size_t)parser->items.count, sizeof(struct named_item),
              compare_names);
    for (int i = 1; i < parser->items.count; i++)
        if (compare_names(&parser->items.items[i - 1], &parser->items.items[i]) == 0)
            return fail(parser->error, "the item '%s' is named twice", parser->items.items[i].name);
    return true;
}

static bool read_use(struct parser *parser, const char *word)
{
    const char *colon = strchr(word, ':');
    struct named_item key = {0};
    if (!read_name(parser, word, strcspn(word, ":"), &key))
        return false;
    struct named_item *item =
        bsearch(&key, parser->items.items, (size_t)parser->items.count, sizeof key, compare_names);
    if (!item)
        return fail(parser->error, "unknown item '%s'", key.name);
    if (item->last_line == parser->error->line)
        return fail(parser->error, "the item '%s' is twice in one option", key.name);
    if (colon && item->primary)
        return fail(parser->error, "the primary item '%s' cannot have a colour", key.name);
    if (colon && (strlen(colon) != 2 || colon[1] <= UNCOLOURED || colon[1] > LAST_COLOUR))
        return fail(parser->error, "the colour of '%s' must be one ASCII character", key.name);
    struct use use = {(int)(item - parser->items.items), (char)(colon ? colon[1] : UNCOLOURED)};
    item->last_line = parser->error->line;
    if (!item->primary && !strchr(text_string(&item->colours), use.colour))
        text_add_bytes(&item->colours, &use.colour, 1);
    LIST_PUSH(parser->uses, use);
    return true;
}

/* Parses one option, and moves its first primary item to the front. */
static bool read_option(struct parser *parser, char *line, struct xcc_problem *problem)
{
    int first = parser->uses.count, text = problem->lines.length;
    for (char *rest, *word = strtok_r(line, GAPS, &rest); word;
         word = strtok_r(NULL, GAPS, &rest)) {
        if (!read_use(parser, word))
            return false;
        text_format(&problem->lines, "%s ", word);
    }
    struct use *uses = parser->uses.items;
    int home = first;
    while (home < parser->uses.count && !parser->items.items[uses[home].item].primary)
        home++;
    if (home == parser->uses.count) {
        parser->uses.count = first;
        problem->lines.length = text;
        if (problem->dropped_count++ == 0)
            problem->first_dropped_line = parser->error->line;
        return true;
    }
    struct use primary = uses[home];
    uses[home] = uses[first];
    uses[first] = primary;
    parser->items.items[primary.item].option_count++;
    LIST_PUSH(parser->uses, (struct use){NOWHERE, UNCOLOURED});
    LIST_PUSH(problem->options, (struct xcc_option){.text = text});
    problem->lines.bytes[problem->lines.length - 1] = '\0';
    return parser->uses.count <= XCC_SIZE_LIMIT || fail(parser->error, TOO_LARGE, XCC_SIZE_LIMIT);
}

static bool is_coloured(const struct named_item *item)
{
    return item->colours.length > 1 ||
           (item->colours.length == 1 && *item->colours.bytes != UNCOLOURED);
}

/* Builds the matrix. An uncoloured use of a coloured item must exclude every other use. So it gets
 * a colour of its own, which excludes the coloured uses, and covers the plain item, which excludes
 * the uncoloured ones. */
static bool build(struct parser *parser, struct xcc_problem *problem)
{
    for (struct named_item *item = parser->items.items;
         item < parser->items.items + parser->items.count; item++)
        if (is_coloured(item))
            item->first_colour = dlx_add_coloured(problem->dlx, item->colours.length);
    const struct use *use = parser->uses.items;
    int64_t size = 0;
    for (int i = 0; use && i < problem->options.count && size <= XCC_SIZE_LIMIT; i++, use++) {
        const struct named_item *home = &parser->items.items[use->item];
        problem->options.items[i].choice = dlx_add_option(problem->dlx, home->plain);
        for (size++, use++; use->item != NOWHERE; size++, use++) {
            const struct named_item *item = &parser->items.items[use->item];
            if (use->colour == UNCOLOURED)
                dlx_use(problem->dlx, item->plain);
            if (!is_coloured(item))
                continue;
            const char *colours = item->colours.bytes;
            dlx_paint(problem->dlx,
                      item->first_colour + (int)(strchr(colours, use->colour) - colours));
            size += item->colours.length * item->colours.length / home->option_count;
        }
    }
    return size <= XCC_SIZE_LIMIT || fail(parser->error, TOO_LARGE, XCC_SIZE_LIMIT);
}

bool xcc_read(struct input *input, struct xcc_problem *problem, struct error *error)
{
    struct parser parser = {.error = error};
    error->line = 0;
    problem->dlx = dlx_new();
    bool read = true;
    for (const char *line; read && (line = input_line(input));) {
        error->line = input->next.line;
        line = skip_spaces(line);
        if (*line == '\0' || *line == '|')
            continue;
        read = parser.items.count > 0 ? read_option(&parser, input->line.bytes, problem)
                                      : read_items(&parser, input->line.bytes, problem->dlx);
        input_release(input);
    }
    if (read && input->failed)
        read = fail_at(error, input->error.line, "%s", input->error.cause);
    if (read && parser.items.count == 0)
        read = fail_at(error, MAX(error->line, 1), "there are no items");
    read = read && build(&parser, problem);
    for (int i = 0; i < parser.items.count; i++)
        text_free(&parser.items.items[i].colours);
    LIST_FREE(parser.items);
    LIST_FREE(parser.uses);
    return read;
}

void xcc_free(struct xcc_problem *problem)
{
    dlx_free(problem->dlx);
    LIST_FREE(problem->options);
    text_free(&problem->lines);
    *problem = (struct xcc_problem){0};
}

/* Writing. Item number 7 is named p7 if it is primary and s7 if it is secondary. If its choices are
 * used as colours, it is named c7, and a primary item then has both names. */

struct writing {
    struct dlx_plan plan;
    bool *painted; /* Whether each item's choices are used as colours. */
    int *ordinals; /* The place of each choice among those of its item. */
    int *slots;    /* For each choice, 1 more than the slot that it gives a value, or 0. */
};

static bool is_primary(const struct dlx_plan *plan, dlx_item item)
{
    return plan->roles[item] == ROLE_PRIMARY || plan->roles[item] == ROLE_IMPLIED;
}

static void add_colour(const struct writing *writing, dlx_choice colour, struct text *out)
{
    static const char letters[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    text_format(out, " c%d:%c", writing->plan.homes[colour], letters[writing->ordinals[colour]]);
}

static void add_items(const struct writing *writing, struct text *out)
{
    const struct dlx_plan *plan = &writing->plan;
    for (dlx_item item = 0; item < plan->item_count; item++)
        if (is_primary(plan, item))
            text_format(out, "p%d ", item);
    const char *bar = "|";
    for (dlx_item item = 0; item < plan->item_count; item++) {
        if (plan->roles[item] == ROLE_SECONDARY || writing->painted[item]) {
            text_format(out, "%s %c%d", bar, writing->painted[item] ? 'c' : 's', item);
            bar = "";
        }
    }
    text_add(out, "\n");
}

static void add_options(const struct writing *writing, const struct puzzle *puzzle,
                        const struct binding *bindings, struct text *out)
{
    const struct dlx_plan *plan = &writing->plan;
    struct text line = {0};
    for (int choice = 0, use = 0, paint = 0; choice < plan->choice_count; choice++) {
        text_clear(&line);
        for (; use < plan->use_count && plan->uses[use].choice == choice; use++) {
            dlx_item item = plan->uses[use].other;
            text_format(&line, " %c%d", is_primary(plan, item) ? 'p' : 's', item);
        }
        for (; paint < plan->paint_count && plan->paints[paint].choice == choice; paint++)
            add_colour(writing, plan->paints[paint].other, &line);
        if (writing->painted[plan->homes[choice]])
            add_colour(writing, choice, &line);

        int slot = writing->slots[choice] - 1;
        slot_value given = slot == NOWHERE ? UNSET : puzzle_given(puzzle, slot);
        bool ruled_out =
            given != UNSET && given != bindings[slot].first_value + writing->ordinals[choice];
        if (is_primary(plan, plan->homes[choice]) && !ruled_out)
            text_format(out, "%s\n", line.bytes + 1);
    }
    text_free(&line);
}

static struct encoding encode(const struct puzzle *puzzle)
{
    struct encoding encoding = {.dlx = dlx_new(),
                                .slots = NEW(struct binding, puzzle_slots(puzzle))};
    puzzle->kind->encode(puzzle, &encoding);
    return encoding;
}

bool xcc_write(const struct puzzle *puzzle, struct text *out, struct error *error)
{
    if (!puzzle_is_playable(puzzle))
        return fail(error, "a %s board this large has too many items for one line",
                    puzzle->kind->name);
    struct encoding encoding = encode(puzzle);
    struct dlx_plan plan = dlx_plan_of(encoding.dlx);
    struct writing writing = {plan, NEW(bool, plan.item_count), NEW(int, plan.choice_count),
                              NEW(int, plan.choice_count)};
    for (int i = 0; i < plan.paint_count; i++)
        writing.painted[plan.homes[plan.paints[i].other]] = true;
    for (dlx_choice choice = 1; choice < plan.choice_count; choice++)
        if (plan.homes[choice] == plan.homes[choice - 1])
            writing.ordinals[choice] = writing.ordinals[choice - 1] + 1;
    for (int slot = 0; slot < puzzle_slots(puzzle); slot++)
        for (int i = 0; i < encoding.slots[slot].count; i++)
            writing.slots[encoding.slots[slot].first_choice + i] = slot + 1;

    text_format(out, "| %s %dx%d%s", puzzle->kind->name, puzzle->size.rows, puzzle->size.columns,
                puzzle->title ? ": " : "");
    text_add_printable(out, puzzle->title ? puzzle->title : "");
    text_add(out, "\n");
    if (encoding.rule_left_out)
        text_format(out,
                    "| This leaves out the rule that %s,\n| so it can have more solutions than the "
                    "puzzle.\n",
                    encoding.rule_left_out);
    add_items(&writing, out);
    add_options(&writing, puzzle, encoding.slots, out);

    free(writing.painted);
    free(writing.ordinals);
    free(writing.slots);
    free(encoding.slots);
    dlx_free(encoding.dlx);
    return true;
}

bool xcc_warns(const struct puzzle *puzzle, struct error *warning)
{
    struct encoding encoding = encode(puzzle);
    const char *rule = encoding.rule_left_out;
    free(encoding.slots);
    dlx_free(encoding.dlx);
    return rule && !fail(warning,
                         "the matrix leaves out the rule that %s, so it can have more solutions "
                         "than the puzzle",
                         rule);
}
