#include "tui/widgets/rules_text.h"

#include "base/embedded.h"
#include "formats/yaml/tree.h"
#include "puzzle/partly_read.h"

enum { SIGN_WIDTH = 3 };

static struct node *load(const struct kind *kind)
{
    const struct embedded_file *file =
        embedded_find(word_format("assets/rules/%s.yaml", kind->name).text);
    struct error error = {0};
    return file ? tree_parse(file->path, file->bytes, file->size, &error) : NULL;
}

static const char *text_in(const struct node *map, const char *key)
{
    const struct node *node = node_find(map, key);
    return node && node->text ? node->text : "";
}

struct word rules_text_motto(const struct kind *kind)
{
    struct node *root = load(kind);
    struct word motto = word_format("%s", text_in(root, "motto"));
    tree_free(root);
    return motto;
}

void rules_text_write(const struct kind *kind, struct panel *panel)
{
    struct node *root = load(kind);
    const struct node *rules = node_find(root, "rules");
    panel_heading(panel, INK_HEADING, text_in(root, "motto"), NULL);
    panel_gap(panel);
    for (int i = 0; rules && i < rules->count; i++) {
        const char *sign = text_in(&rules->items[i], "sign");
        panel_item(
            panel,
            (struct tag){*sign ? sign : "-", SIGN_WIDTH, *sign ? INK_CLUE : INK_FAINT, INK_PLAIN},
            "%s", text_in(&rules->items[i], "rule"));
    }
    tree_free(root);
}

void rules_text_advice(const struct kind *kind, struct panel *panel)
{
    struct node *root = load(kind);
    panel_gap(panel);
    panel_text(panel, INK_PLAIN, "%s", text_in(root, "advice"));
    tree_free(root);
}

void rules_text_write_partly_read(const struct puzzle *puzzle, struct panel *panel)
{
    struct text unread = {0};
    puzzle_spell_unread(puzzle, &unread);
    panel_text(panel, INK_WARNING, "Partly read: %s.", text_string(&unread));
    text_free(&unread);
}
