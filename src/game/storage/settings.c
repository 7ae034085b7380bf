#include "game/storage/settings.h"

#include <string.h>

#include "formats/text/input.h"

static const char *const validation_names[VALIDATIONS] = {"off", "rules", "solver", "mistakes"};
static const char *const background_names[BACKGROUNDS] = {"auto", "dark", "light"};
static const char *const board_style_names[BOARD_STYLES] = {"auto", "pixels", "characters"};

#define AT(member) .offset = offsetof(struct settings, member)

const struct setting_row setting_rows[SETTINGS + 1] = {
    {"theme", "Theme", "The colours. They only ever add to what the characters say.", AT(theme)},
    {"background", "Background", "Whether your terminal is dark or light. On auto, it is asked.",
     AT(background), background_names, BACKGROUNDS},
    {"validation", "Validation",
     "How much to say about your marks: nothing; the rules that they break; also whether they can "
     "still lead to a solution; or also which of them are wrong.",
     AT(validation), validation_names, VALIDATIONS},
    {"board", "Board",
     "On auto, boards are drawn in pixels if your terminal shows pictures, except under tmux or "
     "NO_COLOR. Choose pixels to try them there too.",
     AT(board), board_style_names, BOARD_STYLES},
    {"highlight", "Highlight",
     "Light up the number, the twins or the line under the cursor, and dim the finished pearls.",
     AT(highlight)},
    {"clear-notes", "Tidy notes", "Placing a digit takes it out of the notes that it rules out.",
     AT(assists.clear_notes)},
    {"keep-neighbours", "Keep neighbours",
     "In hitori, shading a cell marks the cells beside it as kept.", AT(assists.keep_neighbours)},
    {"clock", "Clock", "Show the time while you play. It is kept either way.", AT(show_clock)},
    {"mouse", "Mouse", "Turn it off to let the terminal select text as it usually does.",
     AT(mouse)},
    {"letters", "Letters",
     "On large boards, show A for 10, B for 11 and so on. More notes then fit.", AT(letters)},
    {"keys", "Keys", "Every action, with its keys and the name by which you can change them.",
     AT(keys)},
};

static bool *switch_of(const struct settings *settings, enum setting_id setting)
{
    return (bool *)((char *)settings + setting_rows[setting].offset);
}

/* Returns a pointer to an enum-valued setting, as an int so that one code path serves all. */
static int *choice_of(const struct settings *settings, enum setting_id setting)
{
    _Static_assert(sizeof(enum background) == sizeof(int), "an enum is as wide as an int");
    return (void *)((char *)settings + setting_rows[setting].offset);
}

const char *setting_text(const struct settings *settings, enum setting_id setting)
{
    if (setting >= FIRST_SWITCH)
        return *switch_of(settings, setting) ? "true" : "false";
    return setting == SETTING_THEME ? settings->theme.text
                                    : setting_rows[setting].names[*choice_of(settings, setting)];
}

void setting_turn(struct settings *settings, enum setting_id setting, int way)
{
    int count = setting_rows[setting].count;
    if (setting >= FIRST_SWITCH)
        *switch_of(settings, setting) = !*switch_of(settings, setting);
    else
        *choice_of(settings, setting) = (*choice_of(settings, setting) + way + count) % count;
}

const char *validation_label(enum validation validation)
{
    static const char *const labels[VALIDATIONS] = {"nothing", "rules only", "rules and solver",
                                                    "wrong marks too"};
    return labels[validation];
}

const char *background_name(enum background background)
{
    return background_names[background];
}

static void read_keys(const struct node *action, struct settings *settings, struct error *error)
{
    bool is_list = action->type == NODE_LIST;
    for (int i = 0; i < (is_list ? action->count : 1); i++) {
        const struct node *node = is_list ? &action->items[i] : action;
        const char *key = "";
        if (node_text(node, &key, error) && !*key)
            fail_at(error, node->line, "name a key here; quote one such as '#' or '!'");
        if (*key)
            LIST_PUSH(settings->keys, (struct key_setting){word_format("%s", action->key),
                                                           word_format("%s", key), node->line});
    }
}

/* Reads every setting, carrying on after a bad value so that it does not spoil the others. */
struct settings settings_read(const struct node *root, struct error *notice)
{
    struct settings settings = {.validation = VALIDATION_SOLVER,
                                .assists.clear_notes = true,
                                .highlight = true,
                                .show_clock = true,
                                .mouse = true};
    const char *theme = "default", *known[SETTINGS + 2] = {[SETTINGS] = "keys", "version"};
    for (enum setting_id setting = 0; setting < SETTINGS; setting++) {
        const struct setting_row *row = &setting_rows[setting];
        const struct node *node = node_find(root, row->key);
        known[setting] = row->key;
        if (setting == SETTING_THEME)
            node_text(node, &theme, notice);
        else if (setting < FIRST_SWITCH)
            node_choice(node, row->names, row->count, choice_of(&settings, setting), notice);
        else
            node_bool(node, switch_of(&settings, setting), notice);
    }
    settings.theme = word_format("%s", theme);
    for (int i = 0; root && i < root->count; i++)
        node_check_key(&root->items[i], known, COUNT_OF(known), notice);
    const struct node *keys = node_find(root, "keys");
    for (int i = 0; keys && node_is(keys, NODE_MAP, notice) && i < keys->count; i++)
        read_keys(&keys->items[i], &settings, notice);
    return settings;
}

static char *settings_path(const struct folders *folders)
{
    return string_format("%s/config.yaml", folders->config);
}

struct settings settings_load(const struct folders *folders, struct error *notice)
{
    char *path = settings_path(folders);
    struct node *root;
    struct error error = {0};
    store_load(path, &root, &error);
    struct settings settings = settings_read(root, &error);
    if (error.cause[0]) {
        *notice = error;
        error_set_file(notice, path);
    }
    tree_free(root);
    free(path);
    return settings;
}

void settings_free(struct settings *settings)
{
    LIST_FREE(settings->keys);
}

/* Rewrites the line that has this key, keeping its comment, or else adds a line at the end. */
static void put_line(struct text *contents, const struct node *root, const char *key,
                     const char *value)
{
    int line = node_find(root, key) ? node_find(root, key)->line : 0;
    char *old = text_release(contents);
    const char *start = line > 0 ? old : old + strlen(old);
    for (; line > 1 && strchr(start, '\n'); line--)
        start = strchr(start, '\n') + 1;
    const char *end = start + strcspn(start, "\r\n"), *comment = strstr(start, " #");
    if (comment && comment < end)
        for (end = comment; end > start && end[-1] == ' ';)
            end--;
    text_add_bytes(contents, old, (size_t)(start - old));
    if (start > old && start[-1] != '\n')
        text_add(contents, "\n");
    text_format(contents, "%s: %s%s", key, value, *end ? end : "\n");
    free(old);
}

/* Returns the next setting, from `first` on, that the parsed file does not have as it is wanted; or
 * SETTINGS if there is none. */
static enum setting_id next_difference(const struct node *root, const struct settings *wanted,
                                       enum setting_id first)
{
    struct settings held = settings_read(root, &(struct error){0});
    while (first < SETTINGS && strcmp(setting_text(&held, first), setting_text(wanted, first)) == 0)
        first++;
    settings_free(&held);
    return first;
}

/* A file can be laid out so that changing a line does not change the setting, or breaks it, so the
 * new text is read back before it is written. A new file gets a line for every setting. */
bool settings_save(const struct folders *folders, const struct settings *settings,
                   struct error *error)
{
    char *path = settings_path(folders);
    struct node *root, *changed = NULL;
    struct text contents = {0};
    enum stored stored = store_load(path, &root, error);
    if (stored == STORED_NOTHING)
        text_format(&contents, "version: %d\n", STORE_VERSION);
    bool saved =
        stored == STORED_NOTHING || (root && input_load(path, DOCUMENT_LIMIT, &contents, error));
    if (saved && next_difference(root, settings, 0) < SETTINGS) {
        for (enum setting_id each = 0; each < SETTINGS; each++)
            if (!root || next_difference(root, settings, each) == each)
                put_line(&contents, root, setting_rows[each].key, setting_text(settings, each));
        changed = tree_parse(path, contents.bytes, (size_t)contents.length, &(struct error){0});
        if (changed && next_difference(changed, settings, 0) == SETTINGS) {
            saved = store_write(path, &contents, error);
        } else {
            saved = fail(error, "not changed: give each setting a line of its own, with a value");
            error_set_file(error, path);
        }
    }
    text_free(&contents);
    tree_free(changed);
    tree_free(root);
    free(path);
    return saved;
}
