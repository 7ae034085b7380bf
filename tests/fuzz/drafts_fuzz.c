/* Any bytes as one document, the way that the editor's draft is read, and written back with more
 * keys after it. */
#include "formats/yaml/document.h"
#include "formats/yaml/emitter.h"
#include "fuzz/fuzz.h"

static void check_write_back(const struct puzzle *puzzle)
{
    struct text text = {0};
    document_write(puzzle, &text);
    struct emitter *emitter = emitter_new(&text);
    emit_text(emitter, "draft", puzzle->note ? puzzle->note : "");
    emit_flag(emitter, "last", true);
    emitter_finish(emitter);

    struct error error = {0};
    struct node *root = tree_parse("copy", text.bytes, (size_t)text.length, &error);
    REQUIRE(root && node_find(root, "last"));
    struct puzzle *copy = document_read(root, NULL, &error);
    REQUIRE(copy && puzzle_same_clues(puzzle, copy));
    puzzle_free(copy);
    tree_free(root);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error error = {0};
    struct node *root = tree_parse("case", (const char *)data, size, &error);
    struct puzzle *puzzle = root ? document_read(root, NULL, &error) : NULL;
    REQUIRE(puzzle || (*error.cause && error.line > 0));
    if (puzzle)
        check_write_back(puzzle);
    puzzle_free(puzzle);
    tree_free(root);
    return 0;
}
