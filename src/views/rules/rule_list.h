/* rule_list.h: the rules of a kind and of a variant in words, for the panels and for print. */
#ifndef VIEWS_RULES_RULE_LIST_H
#define VIEWS_RULES_RULE_LIST_H

#include "puzzle/puzzle.h"

struct worded_rule {
    clue_id example;  /* A constraint to draw beside the sentence as a sample, or NOWHERE. */
    struct word sign; /* With no `example`, a character to show beside the sentence, or "". */
    char *sentence;
};

/* A list of rules in words. It starts as {0}, and owns its sentences. */
typedef LIST(struct worded_rule) rule_list;

void rule_list_add(rule_list *rules, const char *sign, const char *sentence); /* It copies both. */
/* Adds a variant's legend: a rule for each type of constraint, and how to read its cages. */
void rule_list_add_key(rule_list *rules, const struct puzzle *puzzle);
void rule_list_free(rule_list *rules);

/* What a kind's file in assets/rules says. It owns its strings. */
struct kind_rules {
    struct word motto; /* For example "one loop, every pearl". */
    rule_list rules;
    char *printed; /* The rules as one paragraph, for paper. */
    char *advice;  /* How to play the kind in this program. */
};

struct kind_rules kind_rules_of(const struct kind *kind);
void kind_rules_free(struct kind_rules *rules);

#endif
