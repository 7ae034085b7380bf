/* save_yaml.h: a game as a YAML document: the puzzle's own, with one more key, `game`. The layout
 * is in quadrille(5). */
#ifndef GAME_STORAGE_SAVE_YAML_H
#define GAME_STORAGE_SAVE_YAML_H

#include "formats/yaml/tree.h"
#include "game/play/game.h"

void save_yaml_write(const struct game *game, struct text *out);
/* A text that is the same for games with the same board and history. The caller frees it. */
char *save_yaml_moves(const struct game *game);
/* The game that a document holds for this puzzle, which the caller frees. If the document is NULL
 * or has no `game`, that is a new one. On failure it is NULL, and the error has the line but not
 * the file. */
struct game *save_yaml_read(const struct node *document, const struct puzzle *puzzle,
                            struct error *error);

#endif
