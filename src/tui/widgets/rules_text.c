#include "tui/widgets/rules_text.h"

#include "puzzle/partly_read.h"
#include "views/rules/rule_list.h"

enum { SIGN_WIDTH = 3 };

struct word rules_text_motto(const struct kind *kind)
{
    struct kind_rules text = kind_rules_of(kind);
    struct word motto = text.motto;
    kind_rules_free(&text);
    return motto;
}

void rules_text_write(const struct kind *kind, struct panel *panel)
{
    struct kind_rules text = kind_rules_of(kind);
    panel_heading(panel, INK_HEADING, text.motto.text, NULL);
    panel_gap(panel);
    for (int i = 0; i < text.rules.count; i++) {
        const char *sign = text.rules.items[i].sign.text;
        struct tag tag = {*sign ? sign : "-", SIGN_WIDTH, *sign ? INK_CLUE : INK_FAINT, INK_PLAIN};
        panel_item(panel, tag, "%s", text.rules.items[i].sentence);
    }
    kind_rules_free(&text);
}

void rules_text_advice(const struct kind *kind, struct panel *panel)
{
    struct kind_rules text = kind_rules_of(kind);
    panel_gap(panel);
    panel_text(panel, INK_PLAIN, "%s", text.advice);
    kind_rules_free(&text);
}

void rules_text_write_partly_read(const struct puzzle *puzzle, struct panel *panel)
{
    struct text unread = {0};
    puzzle_spell_unread(puzzle, &unread);
    panel_text(panel, INK_WARNING, "Partly read: %s.", text_string(&unread));
    text_free(&unread);
}
