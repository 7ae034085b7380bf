/* save_yaml.h: a game as a YAML document: the puzzle's own, with one more key, `game`. The layout
 * is in quadrille(5). */
#ifndef GAME_STORAGE_SAVE_YAML_H
#define GAME_STORAGE_SAVE_YAML_H

#include "formats/writer.h"
#include "formats/yaml/tree.h"
#include "game/play/game.h"
#include "game/play/history.h"

/* Starts a line, and ends one. */
void move_text_write(const struct puzzle *puzzle, const struct move *move, struct text *out);
/* Whether it has corner marks or colours, which version 1 of the format lacks. */
bool move_needs_version_2(const struct move *move);
/* Adds the node's moves, of which a NULL node has none. Even on failure they are the caller's. */
bool move_text_read(const struct puzzle *puzzle, const struct node *node, move_list *moves,
                    struct error *error);

void save_yaml_write(const struct game *game, struct text *out);
/* A text that is the same for games with the same board and history. The caller frees it. */
char *save_yaml_moves(const struct game *game);
/* The game that a document holds for this puzzle, which the caller frees. If the document is NULL
 * or has no `game`, that is a new one. On failure it is NULL, and the error has the line but not
 * the file. */
struct game *save_yaml_read(const struct node *document, const struct puzzle *puzzle,
                            struct error *error);

bool position_text_takes(const struct writer *writer);
/* For a format that it takes. YAML is a save without its undo history, and so opens as that game.
 */
bool position_text_write(const struct writer *writer, const struct game *game, struct text *out,
                         struct error *error);

#endif
