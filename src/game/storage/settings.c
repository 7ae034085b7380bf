#include "game/storage/settings.h"

#include <string.h>

#include "base/file.h"
#include "formats/yaml/emitter.h"
#include "game/storage/store.h"

static const char *const validation_names[VALIDATIONS] = {"off", "rules", "solver", "mistakes"};
static const char *const background_names[BACKGROUNDS] = {"auto", "dark", "light"};
static const char *const board_style_names[BOARD_STYLES] = {"auto", "pixels", "characters"};
static const char *const known_keys[] = {
    "version",   "theme", "background", "validation", "clear-notes", "keep-neighbours",
    "highlight", "clock", "mouse",      "keys",       "letters",     "board",
};

const char *validation_name(enum validation validation)
{
    return validation_names[validation];
}

const char *validation_label(enum validation validation)
{
    static const char *const labels[] = {
        [VALIDATION_OFF] = "nothing",
        [VALIDATION_RULES] = "rules only",
        [VALIDATION_SOLVER] = "rules and solver",
        [VALIDATION_MISTAKES] = "wrong marks too",
    };
    return labels[validation];
}

const char *background_name(enum background background)
{
    return background_names[background];
}

const char *board_style_name(enum board_style style)
{
    return board_style_names[style];
}

static bool read_key(const char *action, const struct node *node, struct settings *settings,
                     struct error *error)
{
    const char *key = "";
    if (!node_text(node, &key, error))
        return false;
    if (!*key)
        return fail_at(error, node->line, "name a key here; quote one such as '#' or '!'");
    LIST_PUSH(settings->keys,
              (struct key_setting){word_format("%s", action), word_format("%s", key), node->line});
    return true;
}

static void read_keys(const struct node *map, struct settings *settings, struct error *error)
{
    if (!map || !node_is(map, NODE_MAP, error))
        return;
    for (int i = 0; i < map->count; i++) {
        const struct node *keys = &map->items[i];
        if (keys->type != NODE_LIST)
            read_key(keys->key, keys, settings, error);
        for (int j = 0; keys->type == NODE_LIST && j < keys->count; j++)
            read_key(keys->key, &keys->items[j], settings, error);
    }
}

/* One wrong value spoils no other, so nothing here stops at a failure. */
struct settings settings_read(const struct node *root, struct error *notice)
{
    struct settings settings = {
        .assists.clear_notes = true, .highlight = true, .show_clock = true, .mouse = true};
    const char *theme = "default";
    int background = BACKGROUND_AUTO, board = BOARD_AUTO, validation = VALIDATION_SOLVER;
    for (int i = 0; root && i < root->count; i++)
        node_check_key(&root->items[i], known_keys, COUNT_OF(known_keys), notice);
    node_text(node_find(root, "theme"), &theme, notice);
    node_choice(node_find(root, "background"), background_names, BACKGROUNDS, &background, notice);
    node_choice(node_find(root, "board"), board_style_names, BOARD_STYLES, &board, notice);
    node_choice(node_find(root, "validation"), validation_names, VALIDATIONS, &validation, notice);
    node_bool(node_find(root, "clear-notes"), &settings.assists.clear_notes, notice);
    node_bool(node_find(root, "keep-neighbours"), &settings.assists.keep_neighbours, notice);
    node_bool(node_find(root, "highlight"), &settings.highlight, notice);
    node_bool(node_find(root, "letters"), &settings.letters, notice);
    node_bool(node_find(root, "clock"), &settings.show_clock, notice);
    node_bool(node_find(root, "mouse"), &settings.mouse, notice);
    read_keys(node_find(root, "keys"), &settings, notice);
    settings.theme = word_format("%s", theme);
    settings.background = (enum background)background;
    settings.board = (enum board_style)board;
    settings.validation = (enum validation)validation;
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

/* Returns a line of YAML for each setting, always in the same order. The caller frees it. */
static char *spell(const struct settings *settings)
{
    struct text text = {0};
    struct emitter *emitter = emitter_new(&text);
    emit_text(emitter, "theme", settings->theme.text);
    emit_text(emitter, "background", background_name(settings->background));
    emit_text(emitter, "board", board_style_name(settings->board));
    emit_text(emitter, "validation", validation_name(settings->validation));
    emit_bool(emitter, "clear-notes", settings->assists.clear_notes);
    emit_bool(emitter, "keep-neighbours", settings->assists.keep_neighbours);
    emit_bool(emitter, "highlight", settings->highlight);
    emit_bool(emitter, "clock", settings->show_clock);
    emit_bool(emitter, "mouse", settings->mouse);
    emit_bool(emitter, "letters", settings->letters);
    emitter_finish(emitter);
    return text_release(&text);
}

/* Replaces a line with `setting`, keeping its comment. For line 0 it appends the setting. */
static void put_line(struct text *contents, int line, const char *setting)
{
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
    text_format(contents, "%s%s", setting, *end ? end : "\n");
    free(old);
}

/* Rewrites the lines whose values are not the wanted ones, and returns whether there were any. */
static bool put_differences(struct text *contents, const struct node *root, const char *wanted)
{
    struct settings present = settings_read(root, &(struct error){0});
    char *held = spell(&present), *lines = string_copy(wanted), *rest;
    bool differ = strcmp(held, wanted) != 0;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char *whole = string_format("%s\n", line);
        const struct node *node =
            node_find(root, word_format("%.*s", (int)strcspn(line, ":"), line).text);
        if (!root || !strstr(held, whole))
            put_line(contents, node ? node->line : 0, line);
        free(whole);
    }
    free(lines);
    free(held);
    settings_free(&present);
    return differ;
}

/* A file can be laid out so that changing a line does not change the setting, or breaks it. */
static bool reads_back(const char *path, const struct text *contents, const char *wanted,
                       struct error *error)
{
    struct error ignored = {0};
    struct node *root = tree_parse(path, text_string(contents), (size_t)contents->length, &ignored);
    struct settings settings = settings_read(root, &ignored);
    char *held = spell(&settings);
    bool same = root && strcmp(held, wanted) == 0;
    free(held);
    settings_free(&settings);
    tree_free(root);
    if (!same)
        error_set_file(error, path);
    return same || fail(error, "not changed: give each setting a line of its own, with a value");
}

static bool read_file(const char *path, struct text *contents, struct error *error)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return fail_system(error, path, "read");
    char block[BUFSIZ];
    while (!feof(file) && !ferror(file))
        text_add_bytes(contents, block, fread(block, 1, sizeof block, file));
    bool read = !ferror(file) || fail_system(error, path, "read");
    fclose(file);
    return read;
}

bool settings_save(const struct folders *folders, const struct settings *settings,
                   struct error *error)
{
    char *path = settings_path(folders), *wanted = spell(settings);
    struct node *root;
    struct text contents = {0};
    enum stored stored = store_load(path, &root, error);
    if (stored == STORED_NOTHING)
        store_begin(&contents);
    bool saved = stored == STORED_NOTHING || (root && read_file(path, &contents, error));
    if (saved && put_differences(&contents, root, wanted))
        saved = reads_back(path, &contents, wanted, error) && store_write(path, &contents, error);
    text_free(&contents);
    tree_free(root);
    free(wanted);
    free(path);
    return saved;
}
