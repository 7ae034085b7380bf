/* save_yaml.h: a game as a YAML document: the puzzle's own, with one more key, `game`. The layout
 * is in quadrille(5). */
#ifndef GAME_STORAGE_SAVE_YAML_H
#define GAME_STORAGE_SAVE_YAML_H

#include "formats/writer.h"
#include "formats/yaml/tree.h"
#include "game/play/game.h"

void save_yaml_write(const struct game *game, struct text *out);
/* Returns a text that is equal for games with the same board and history. The caller frees it. */
char *save_yaml_moves(const struct game *game);
/* Returns the game that a document holds for this puzzle, for the caller to free. It is a new game
 * if the document is NULL or has no `game`. On failure it returns NULL, and the error has the line
 * but not the file. */
struct game *save_yaml_read(const struct node *document, const struct puzzle *puzzle,
                            struct error *error);

/* Writes the game as it stands, for someone else, in YAML or a format with `write_marks`. In
 * YAML that is a save without its undo history, and so it opens as that game. */
bool position_text_write(const struct writer *writer, const struct game *game, struct text *out,
                         struct error *error);

#endif
