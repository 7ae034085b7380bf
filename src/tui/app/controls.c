#include "tui/app/controls.h"

#include <ctype.h>
#include <string.h>

#include "tui/app/app.h"

enum { MOST_KEYS = 8 };

struct keys {
    int items[MOST_KEYS], count;
    bool rebound;
};

static struct keys keys_of(const struct settings *settings, const struct control *control)
{
    struct keys keys = {0};
    for (int i = 0; i < settings->keys.count && keys.count < MOST_KEYS; i++) {
        const struct key_setting *setting = &settings->keys.items[i];
        if (strcmp(setting->action.text, control->name) == 0 && key_named(setting->key.text))
            keys.items[keys.count++] = key_named(setting->key.text);
    }
    keys.rebound = keys.count > 0;
    for (const char *name = control->keys; !keys.rebound && *name; name += strspn(name, " ")) {
        size_t length = strcspn(name, " ");
        keys.items[keys.count++] = key_named(word_format("%.*s", (int)length, name).text);
        name += length;
    }
    return keys;
}

void controls_gather(control_list *list, const struct control *table, const struct screen *screen)
{
    for (const struct control *control = table; control && control->name; control++)
        if (!screen || !control->applies || control->applies(screen))
            LIST_PUSH(*list, control);
}

const struct control *keymap_find(const struct settings *settings, const control_list *controls,
                                  int key)
{
    const struct control *by_default = NULL, *as_capital = NULL;
    for (int i = 0; i < controls->count; i++) {
        struct keys keys = keys_of(settings, controls->items[i]);
        for (int j = 0; j < keys.count; j++) {
            bool matches = keys.items[j] == key ||
                           (keys.items[j] == ANY_DIGIT_KEY && key >= '0' && key <= '9');
            if (matches && keys.rebound)
                return controls->items[i];
            if (matches && !by_default)
                by_default = controls->items[i];
            if (keys.items[j] == ANY_CAPITAL_KEY && key >= 'A' && key <= 'Z')
                as_capital = controls->items[i];
        }
    }
    return by_default ? by_default : as_capital;
}

/* Names the key at `index` of this binding and of those grouped with it, as in "hjkl". */
static struct word group_label(const struct settings *settings, const struct control *first,
                               int index)
{
    struct word label = {""};
    for (const struct control *row = first; row == first || (row->name && !row->help); row++) {
        struct keys keys = keys_of(settings, row);
        if (index >= keys.count)
            continue;
        int key = keys.items[index];
        bool joined = !label.text[0] || (key <= '~' && isalpha(key));
        label = word_format("%s%s%s", label.text, joined ? "" : "/", key_label(key).text);
    }
    if (strcmp(label.text, "Left/Down/Up/Right") == 0)
        return word_format("arrows");
    if (strcmp(label.text, "Shift-Left/Shift-Down/Shift-Up/Shift-Right") == 0)
        return word_format("Shift-arrows");
    return label;
}

struct word keymap_label(const struct settings *settings, const struct control *control, bool full)
{
    struct word label = group_label(settings, control, 0);
    for (int index = 1; full && index < MOST_KEYS; index++) {
        struct word more = group_label(settings, control, index);
        if (more.text[0])
            label = word_format("%s %s", label.text, more.text);
    }
    return label;
}

const struct control *controls_named(const control_list *controls, const char *action)
{
    for (int i = 0; i < controls->count; i++)
        if (strcmp(controls->items[i]->name, action) == 0)
            return controls->items[i];
    return NULL;
}

bool keymap_check(const struct settings *settings, const control_list *controls,
                  struct error *error)
{
    for (int i = 0; i < settings->keys.count; i++) {
        const struct key_setting *setting = &settings->keys.items[i];
        if (!controls_named(controls, setting->action.text))
            return fail_at(error, setting->line,
                           "there is no action called \"%s\"; see Keys in the settings",
                           setting->action.text);
        if (key_obstacle(setting->key.text))
            return fail_at(error, setting->line, "%s cannot be bound: in a terminal it %s",
                           setting->key.text, key_obstacle(setting->key.text));
        if (key_named(setting->key.text) == NO_KEY)
            return fail_at(error, setting->line,
                           "\"%s\" is not a key; write one such as z, Space, Ctrl-R or F2",
                           setting->key.text);
    }
    return true;
}

void controls_scroll(struct screen *screen, int lines)
{
    screen->app->panel.scroll += lines;
}

control_list controls_of(const struct screen *screen, enum control_scope scope)
{
    control_list list = {0};
    if (screen_widget(screen))
        controls_gather(&list, screen_widget(screen)->controls, screen);
    controls_gather(&list, screen->board_controls, screen);
    controls_gather(&list, screen->type->controls, scope == FOR_HELP ? NULL : screen);
    if (scope == IN_FORCE)
        controls_gather(&list, screen->type->tools, screen);
    controls_gather(&list, screen->app->common_controls, screen);
    if (scope == FOR_HELP)
        controls_gather(&list, screen->type->tools, screen);
    return list;
}

const struct control *controls_find(const struct screen *screen, const char *action,
                                    enum control_scope scope)
{
    control_list list = controls_of(screen, scope);
    const struct control *control = controls_named(&list, action);
    LIST_FREE(list);
    return control;
}

struct word controls_key(const struct screen *screen, const char *action)
{
    const struct control *control = controls_find(screen, action, FOR_HELP);
    return control ? key_label(keys_of(&screen->app->settings, control).items[0])
                   : (struct word){""};
}

void panel_offer(const struct screen *screen, struct panel *panel, const char *action,
                 const char *what)
{
    enum { KEY_WIDTH = 5 };
    struct word key = controls_key(screen, action);
    panel_item(panel, (struct tag){key.text, KEY_WIDTH, INK_KEY, INK_PLAIN}, "%s", what);
}

enum { SPACING = 2, ALWAYS_SHOWN = 2 };

static int button_width(const struct sheet *sheet, const struct settings *settings,
                        const struct control *control)
{
    return (int)strlen(keymap_label(settings, control, false).text) + 1 +
           sheet_measure(sheet, control->footer) + SPACING;
}

void footer_draw(const struct screen *screen, struct sheet *sheet)
{
    const struct settings *settings = &screen->app->settings;
    /* The footer lists the bindings that have a label, and a key that no earlier one uses. */
    control_list controls = controls_of(screen, IN_FORCE), list = {0};
    screen->app->footer.count = 0;
    for (int i = 0; i < controls.count; i++) {
        const struct control *control = controls.items[i];
        if (control->footer &&
            keymap_find(settings, &controls, keys_of(settings, control).items[0]) == control)
            LIST_PUSH(list, control);
    }
    int optional = MAX(list.count - ALWAYS_SHOWN, 0), room = sheet->width - 1;
    for (int i = optional; i < list.count; i++)
        room -= button_width(sheet, settings, list.items[i]);
    for (int i = 0, x = SPACING, y = sheet->height - 1; i < list.count; i++) {
        const struct control *control = list.items[i];
        int width = button_width(sheet, settings, control);
        if (i < optional && width > room)
            continue;
        room -= width;
        int end = sheet_write(sheet, x, y, keymap_label(settings, control, false).text, INK_KEY);
        char *label = reworded(sheet, control->footer);
        sheet_write(sheet, end + 1, y, label, INK_FAINT);
        free(label);
        bool is_group = control[1].name && !control[1].help;
        int key = keys_of(settings, control).items[0];
        struct footer_button button = {{x, y, width - SPACING, 1},
                                       is_group || key == ANY_DIGIT_KEY ? NO_KEY : key};
        LIST_PUSH(screen->app->footer, button);
        x += width;
    }
    LIST_FREE(list);
    LIST_FREE(controls);
}
