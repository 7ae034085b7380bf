#include "kinds/variants/rules/own_rule.h"

#include <ctype.h>
#include <pthread.h>
#include <search.h>

#include "base/embedded.h"

enum { NAME_LIMIT = 32, TEXT_LIMIT = 2000, MOST_READY_MADE = 32 };

static const char *const pictures[] = {"line", "cage",  "circle", "square",
                                       "dot",  "shade", "outside"};
static const char *const hues[] = {"black", "grey", "red",  "orange", "yellow",
                                   "green", "teal", "blue", "purple", "pink"};
static const char *const spreads[] = {"domino", "2x2", "row", "column", "box", "cell"};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* It guards `known` and all `holders`. */
static void *known; /* A search tree of the rules that are held. */

/* Gives the rule a string to own, and returns the string. */
static const char *keep(struct own_rule *rule, char *string)
{
    LIST_PUSH(rule->strings, string);
    return string;
}

/* Reads a colour and a picture, in either order. Either may be left out. */
static bool read_look(const char *look, enum own_picture *picture, enum hue *hue,
                      struct error *error)
{
    for (size_t length; look && *(look = skip_spaces(look)); look += length) {
        length = strcspn(look, " \t");
        struct word word = word_format("%.*s", (int)length, look);
        int shape = name_index(word.text, pictures, COUNT_OF(pictures));
        int colour = name_index(strcmp(word.text, "gray") == 0    ? "grey"
                                : strcmp(word.text, "white") == 0 ? "black"
                                                                  : word.text,
                                hues, COUNT_OF(hues));
        if (shape < 0 && colour < 0)
            return fail(error,
                        "a look is a colour (black, grey, red, orange, yellow, green, teal, blue, "
                        "purple or pink) and line, cage, circle, square, dot, shade or outside, "
                        "not \"%s\"",
                        word.text);
        *picture = shape < 0 ? *picture : (enum own_picture)shape;
        *hue = colour < 0 ? *hue : (enum hue)colour;
    }
    return true;
}

/* The sentence for players: the text, or else the test. It says where a rule of the whole board
 * applies, unless the setter has. */
static char *sentence_of(const struct definition *definition, const char *every)
{
    struct text words = {0};
    text_add_printable(&words, definition->text ? definition->text : definition->test);
    while (words.length > 0 && words.bytes[words.length - 1] == ' ')
        words.bytes[--words.length] = '\0';
    bool placed =
        string_mentions(definition->text, "every") || string_mentions(definition->text, "each");
    bool closed = words.length > 0 && strchr(".!?", words.bytes[words.length - 1]);
    char *sentence = string_format(
        "%s%s%s%s", every && !placed ? word_format("It holds for every %s. ", every).text : "",
        definition->text ? "" : "Its test, on the digits x: ", text_string(&words),
        closed ? "" : ".");
    text_free(&words);
    return sentence;
}

/* Makes a type of constraint for each form that the rule can take, and for each "every". */
static void make_types(struct own_rule *rule, enum hue hue)
{
    static const enum shape shapes[PICTURE_ANY + 1] = {[PICTURE_CIRCLE] = SHAPE_DISC,
                                                       [PICTURE_SQUARE] = SHAPE_SQUARE,
                                                       [PICTURE_DOT] = SHAPE_DISC,
                                                       [PICTURE_SHADE] = SHAPE_SHADE};
    struct definition *definition = &rule->definition;
    bool numbered = syntax_uses(&rule->test, OP_T) || syntax_uses(&rule->test, OP_TS);
    struct constraint_type type = {
        keep(rule, string_format("%s: %s", definition->name, definition->test)),
        definition->name,
        .requirement = &own_requirement,
        .rule = keep(rule, sentence_of(definition, NULL)),
        .look = {.hue = hue},
        .numbers = numbered ? MAY_TAKE_NUMBER : TAKES_NO_NUMBER,
        .usual_number = NO_NUMBER,
        .by_position = syntax_uses(&rule->test, OP_ROW) || syntax_uses(&rule->test, OP_COLUMN),
        .definition = definition};
    for (enum constraint_form form = FORM_GLOBAL; form <= FORM_OUTSIDE; form++) {
        rule->forms[form] = type;
        rule->forms[form].form = form;
    }
    const char *sign = keep(rule, string_format("%c", toupper(*definition->name)));
    rule->forms[FORM_LINE].look.sign = sign;
    rule->forms[FORM_EDGE].look = (struct constraint_look){hue, "◆", .shape = SHAPE_DISC};
    rule->forms[FORM_AREA].look.shape = shapes[rule->picture];
    rule->forms[FORM_AREA].look.sign = sign;
    rule->slanting = rule->forms[FORM_OUTSIDE];
    rule->slanting.slants = true;
    type.noun = keep(rule, string_format("%s rule", definition->name));
    type.by_position = true;
    for (enum spread spread = 0; spread < SPREADS; spread++) {
        type.every = spreads[spread];
        type.name = keep(
            rule, string_format("%s every %s: %s", definition->name, type.every, definition->test));
        type.rule = keep(rule, sentence_of(definition, type.every));
        type.needs_boxes = spread == EVERY_BOX;
        rule->everywhere[spread] = type;
    }
    definition->type = &rule->forms[rule->picture == PICTURE_LINE      ? FORM_LINE
                                    : rule->picture == PICTURE_OUTSIDE ? FORM_OUTSIDE
                                                                       : FORM_AREA];
    definition->everywhere = rule->everywhere;
}

static int compare_definitions(const void *left, const void *right)
{
    const struct definition *one = left, *other = right;
    const char *words[][2] = {{one->name, other->name},
                              {one->test, other->test},
                              {one->look, other->look},
                              {one->text, other->text}};
    int order = 0;
    for (int i = 0; order == 0 && i < COUNT_OF(words); i++)
        order = strcmp(words[i][0] ? words[i][0] : "", words[i][1] ? words[i][1] : "");
    return order;
}

static bool check_words(struct definition words, struct error *error)
{
    size_t length = strspn(words.name, "-" WORD_LETTERS);
    if (!isalnum((unsigned char)*words.name) || words.name[length] || length > NAME_LIMIT)
        return fail(error, "a rule's name is up to %d letters, digits and hyphens", NAME_LIMIT);
    return !words.text || strlen(words.text) <= TEXT_LIMIT ||
           fail(error, "its text is longer than the limit of %d characters", TEXT_LIMIT);
}

static void rule_free(struct own_rule *rule)
{
    for (int i = 0; i < rule->compilations.count; i++) {
        compiled_test_free(rule->compilations.items[i]);
        free(rule->compilations.items[i]);
    }
    for (int i = 0; i < rule->strings.count; i++)
        free(rule->strings.items[i]);
    LIST_FREE(rule->compilations);
    LIST_FREE(rule->strings);
    LIST_FREE(rule->test);
    row_set_free(&rule->shapes);
    free(rule);
}

/* Each holder of a rule also counts as a holder of its bare rule. */
static void hold(const struct definition *definition, int change)
{
    struct own_rule *rule = (struct own_rule *)definition, *bare = rule->bare;
    if (bare != rule)
        hold(&bare->definition, change);
    pthread_mutex_lock(&lock);
    if ((rule->holders += change) == 0) {
        tdelete(rule, &known, compare_definitions);
        rule_free(rule);
    }
    pthread_mutex_unlock(&lock);
}

static const struct definition *define(struct definition words, int *offset, struct error *error)
{
    struct own_rule *rule = CLONE(&(struct own_rule){.picture = PICTURE_ANY}, 1);
    /* With no colour given, the name picks one, so that two rules seldom look alike. */
    enum hue hue = HUE_RED + (enum hue)(hash_string(0, words.name) % (HUE_PINK - HUE_GREY));
    *offset = NOWHERE;
    if (!check_words(words, error) || !read_look(words.look, &rule->picture, &hue, error) ||
        !syntax_parse(words.test, &rule->test, offset, error)) {
        rule_free(rule);
        return NULL;
    }
    struct definition bare = {words.name, .test = words.test};
    rule->bare = compare_definitions(&words, &bare) == 0
                     ? rule
                     : (struct own_rule *)define(bare, offset, error);
    rule->definition = (struct definition){
        keep(rule, string_copy(words.name)), keep(rule, string_copy(words.test)),
        .look = words.look && *words.look ? keep(rule, string_copy(words.look)) : NULL,
        .text = words.text && *words.text ? keep(rule, string_copy(words.text)) : NULL};
    make_types(rule, hue);
    pthread_mutex_lock(&lock);
    struct own_rule *kept = *(struct own_rule **)tsearch(rule, &known, compare_definitions);
    kept->holders++;
    pthread_mutex_unlock(&lock);
    if (kept != rule)
        rule_free(rule);
    return &kept->definition;
}

static const struct definition *ready_made_rules[MOST_READY_MADE + 1];

/* The file is YAML, but this layer lies below the readers, so the file keeps to one plain layout:
 * a name, and then a line each for the test, the look and the text. */
static void read_ready_made(void)
{
    char *bytes = string_copy(embedded_find("assets/definitions.yaml")->bytes), *rest;
    strtok_r(strstr(bytes, "\ndefine:"), "\n", &rest);
    for (int i = 0; i < MOST_READY_MADE; i++) {
        char *name = strtok_r(NULL, " :\n", &rest), *values[3];
        if (!name)
            break;
        for (int j = 0; j < COUNT_OF(values); j++)
            values[j] = strchr(strtok_r(NULL, "\n", &rest), ':') + strlen(": ");
        ready_made_rules[i] =
            define((struct definition){name, values[0], values[1], .text = values[2]}, &(int){0},
                   &(struct error){0});
    }
    free(bytes);
}

static const struct definition *ready_made(int index)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_ready_made);
    return ready_made_rules[index];
}

/* Takes the picture that the setter asked for if the cells allow it, and else an area. With none
 * asked for, a number suggests a cage or a clue outside, and no number a line. */
static const struct constraint_type *type_for(const struct puzzle *puzzle,
                                              const struct constraint *constraint)
{
    const struct own_rule *rule = own_rule_of(constraint);
    const int_list *cells = &constraint->cells;
    if (constraint->type->every || cells->count == 0)
        return constraint->type;
    bool is_line = cells->count > 1, numbered = constraint->numbers.count > 0;
    for (int i = 1; i < cells->count; i++)
        is_line &= grid_touch(puzzle->size, cells->items[i - 1], cells->items[i]);
    enum own_picture picture = rule->picture;
    bool chooses = picture == PICTURE_ANY;
    if (is_line && (picture == PICTURE_LINE || (chooses && strstr(rule->definition.name, "line"))))
        return &rule->forms[FORM_LINE];
    for (int slants = false; slants <= true; slants++)
        if ((picture == PICTURE_OUTSIDE || (chooses && cells->count == puzzle->size.rows)) &&
            numbered && cells->count > 1 && is_sight_line(puzzle->size, cells, slants))
            return slants ? &rule->slanting : &rule->forms[FORM_OUTSIDE];
    if (cells->count == 2 && (picture == PICTURE_DOT || (chooses && !numbered)) &&
        grid_share_side(puzzle->size, cells->items[0], cells->items[1]))
        return &rule->forms[FORM_EDGE];
    return &rule->forms[chooses && is_line && !numbered ? FORM_LINE : FORM_AREA];
}

const struct definer variant_definer = {define,
                                        hold,
                                        ready_made,
                                        type_for,
                                        own_rule_holds,
                                        own_rule_survives_move,
                                        own_rule_count_ways};
