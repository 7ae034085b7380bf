#include "puzzle/partly_read.h"

#include <ctype.h>
#include <string.h>

#include "puzzle/kind.h"
#include "puzzle/rules.h"

/* Rules text made only of these words and of numbers just says that normal rules apply. */
static const char ordinary_words[] =
    " a all an and appear appears apply applies are block blocks board bold box boxes by can "
    "cannot cell cells classic column columns contain contains digit digits do does each empty "
    "enjoy enter every exactly fill from fun good grid has have hold holds in into is it latin "
    "luck marked may must no normal not number numbers of once one only or ordinary outlined per "
    "place plain put region regions regular repeat repeating repeats row rows rule rules so square "
    "standard such sudoku that the through to twice usual with within without write ";

/* Returns the text in lower case, with one space between words and at each end. Bytes past ASCII
 * are kept, so that a text in another script has words too, but punctuation from U+2000 on, such as
 * a curled apostrophe, separates words. */
static char *words_of(const char *text)
{
    struct text words = {0};
    text_add(&words, " ");
    for (const char *at = text; *at; at++) {
        bool is_mark = starts_with(at, "\xE2\x80") && at[2];
        if (!is_mark && (*at & 0x80 || isalnum((unsigned char)*at)))
            text_add_bytes(&words, &(char){(char)(*at & 0x80 ? *at : tolower(*at))}, 1);
        else if (words.bytes[words.length - 1] != ' ')
            text_add(&words, " ");
        at += is_mark ? 2 : 0;
    }
    text_add(&words, " ");
    return text_release(&words);
}

/* Copies out the first item of a list with '|' between its items, and moves past it. */
static struct word take_item(const char **list)
{
    int length = (int)strcspn(*list, "|");
    struct word item = word_format("%.*s", length, *list);
    *list += length + ((*list)[length] == '|');
    return item;
}

static bool has_phrase(const char *words, const char *phrases)
{
    while (phrases && *phrases)
        if (strstr(words, take_item(&phrases).text))
            return true;
    return false;
}

static bool has_constraint(const struct puzzle *puzzle, const char *names)
{
    while (*names) {
        struct word name = take_item(&names);
        if (puzzle->regions && strcmp(name.text, "regions") == 0)
            return true;
        for (const struct constraint *use = NULL; (use = constraint_after(puzzle, use));)
            if (strcmp(constraint_type_word(use->type), name.text) == 0)
                return true;
    }
    return false;
}

typedef LIST(struct word) name_list;

/* Lists the rules that the setter's text names but no constraint states. The caller frees it. */
static name_list unstated_rules(const struct puzzle *puzzle, const char *words)
{
    name_list names = {0};
    for (const struct rule_words *rule = puzzle->kind->rule_words; rule && rule->phrases; rule++)
        if (has_phrase(words, rule->phrases) && !has_phrase(words, rule->unless) &&
            !has_constraint(puzzle, rule->stated_by))
            LIST_PUSH(names, take_item(&(const char *){rule->stated_by}));
    return names;
}

static bool says_more_than_normal_rules(const struct puzzle *puzzle, const char *words)
{
    if (strstr(words, " not apply ")) /* Both words are ordinary, but together they are not. */
        return true;
    for (size_t length; *(words = skip_spaces(words)); words += length) {
        length = strcspn(words, " ");
        struct word word = word_format(" %.*s ", (int)length, words);
        bool is_size = isdigit((unsigned char)*words) && strspn(words, DIGITS "x") == length;
        if (!is_size && !strstr(ordinary_words, word.text) &&
            strcmp(word.text, word_format(" %s ", puzzle->kind->name).text) != 0)
            return true;
    }
    return false;
}

/* Whether the setter's text may state rules that the constraints lack. */
static bool text_may_hold_rules(const struct puzzle *puzzle)
{
    return puzzle->rules && !puzzle->all_rules_stated && puzzle->definitions.count == 0;
}

enum rules_read puzzle_rules_read(const struct puzzle *puzzle)
{
    if (puzzle->unread)
        return RULES_PARTLY_READ;
    if (!text_may_hold_rules(puzzle))
        return RULES_ALL_READ;
    char *words = words_of(puzzle->rules);
    name_list unstated = unstated_rules(puzzle, words);
    bool names_a_rule = unstated.count > 0;
    bool says_more = !puzzle_is_variant(puzzle) && says_more_than_normal_rules(puzzle, words);
    LIST_FREE(unstated);
    free(words);
    return names_a_rule ? RULES_PARTLY_READ : says_more ? RULES_ALL_READ_IF_UNIQUE : RULES_ALL_READ;
}

/* Whether the file gives a finished solution. In loop and shading puzzles blanks are normal, so an
 * answer counts as finished if it obeys the rules. */
bool puzzle_has_stated_solution(const struct puzzle *puzzle)
{
    if (!puzzle->intended)
        return false;
    return kind_resting_value(puzzle->kind) == UNSET
               ? marks_count(puzzle, puzzle->intended) == puzzle_slots(puzzle)
               : rules_won(puzzle, puzzle->intended);
}

bool puzzle_states_solution(const struct puzzle *puzzle, const slot_value *marks)
{
    if (!puzzle_has_stated_solution(puzzle))
        return false;
    slot_value *stated = marks_completed(puzzle, puzzle->intended);
    slot_value *completed = marks_completed(puzzle, marks);
    bool same = marks_agree(puzzle, stated, completed);
    free(stated);
    free(completed);
    return same;
}

bool puzzle_is_won(const struct puzzle *puzzle, bool partly_read, const slot_value *marks)
{
    return partly_read ? puzzle_states_solution(puzzle, marks) : rules_won(puzzle, marks);
}

void puzzle_spell_unread(const struct puzzle *puzzle, struct text *out)
{
    char *words = words_of(text_may_hold_rules(puzzle) ? puzzle->rules : "");
    name_list unstated = unstated_rules(puzzle, words);
    if (puzzle->unread) {
        text_add(out, "it has ");
        text_add_printable(out, puzzle->unread);
        text_add(out, unstated.count > 0 ? "; and " : "");
    }
    for (int i = 0; i < unstated.count; i++) {
        text_add_separator(out, i, unstated.count, "and");
        text_format(out, "%s%s", i == 0 ? "its text names " : "", unstated.items[i].text);
    }
    if (unstated.count > 0)
        text_add(out, ", which no constraint states");
    else if (!puzzle->unread)
        text_add(out, "its text says more than that normal rules apply");
    LIST_FREE(unstated);
    free(words);
}
