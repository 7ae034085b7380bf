/* Any bytes as a saved game. One that opens can be undone and redone in full, and saved again. */
#include "formats/yaml/document.h"
#include "fuzz/fuzz.h"
#include "game/storage/save_yaml.h"

static void check_save(const struct game *game, const struct puzzle *puzzle)
{
    struct text text = {0};
    struct error error = {0};
    save_yaml_write(game, &text);
    struct node *root = tree_parse("copy", text.bytes, (size_t)text.length, &error);
    REQUIRE(root);
    struct game *copy = save_yaml_read(root, puzzle, &error);
    REQUIRE(copy);
    const struct position *saved = game_position(game), *read = game_position(copy);
    for (int slot = 0; slot < saved->slot_count; slot++)
        REQUIRE(read->notes[slot] == saved->notes[slot] &&
                read->corner_marks[slot] == saved->corner_marks[slot]);
    for (int face = 0; face < saved->cell_count; face++)
        REQUIRE(read->colours[face] == saved->colours[face]);
    REQUIRE(copy->highlight == game->highlight);
    game_free(copy);
    tree_free(root);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error error = {0};
    struct node *root = tree_parse("case", (const char *)data, size, &error);
    struct puzzle *puzzle = root ? document_read(root, NULL, &error) : NULL;
    struct game *game = puzzle ? save_yaml_read(root, puzzle, &error) : NULL;
    REQUIRE(game || *error.cause);
    if (game) {
        check_save(game, puzzle);
        while (game_undo(game))
            continue;
        check_save(game, puzzle);
        while (game_redo(game))
            continue;
        check_save(game, puzzle);
        game_free(game);
    }
    puzzle_free(puzzle);
    tree_free(root);
    return 0;
}
