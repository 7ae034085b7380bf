/* Slitherlink as exact cover. A clue n is a primary item, with an option per set of n sides. */
#include "puzzle/encoding.h"
#include "kinds/slitherlink/slitherlink.h"

/* The numbers' items come before the corners', because the search starts on the first items and
 * numbers decide the most. */
void slitherlink_encode(const struct puzzle *puzzle, struct encoding *encoding)
{
    struct size corners = grid_corners(puzzle->size);
    loop_encode_edges(puzzle, encoding);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (puzzle->clues[cell] == NO_CLUE)
            continue;
        dlx_item item = dlx_add_primary(encoding->dlx, 1);
        for (unsigned lines = 0; lines < 1 << DIRECTIONS; lines++) {
            if (__builtin_popcount(lines) != puzzle->clues[cell])
                continue;
            dlx_add_option(encoding->dlx, item);
            for (enum direction side = NORTH; side <= WEST; side++)
                loop_paint(encoding->dlx, slitherlink_side(puzzle->size, cell, side),
                           lines >> side & 1 ? LINE : CROSS);
        }
    }
    for (int corner = 0; corner < grid_cells(corners) && !budget_spent_at(encoding->budget, corner);
         corner++)
        loop_encode_point(encoding, corners, corner);
    loop_encode_whole(puzzle, encoding);
}

/* Bans each set of the cell's sides that would give it one line too many, or one cross too many. */
void slitherlink_list_bans(const struct puzzle *puzzle, int cell, struct bans *bans)
{
    for (slot_value mark = CROSS; mark <= LINE; mark++) {
        clue_value most = mark == LINE ? puzzle->clues[cell] : DIRECTIONS - puzzle->clues[cell];
        for (unsigned sides = 0; sides < 1 << DIRECTIONS; sides++) {
            if (__builtin_popcount(sides) != most + 1)
                continue;
            struct ban ban = {.accomplice = NOWHERE};
            for (enum direction side = NORTH; side <= WEST; side++)
                if (sides >> side & 1)
                    ban.facts[ban.count++] =
                        (struct fact){mark, slitherlink_side(puzzle->size, cell, side), false};
            LIST_PUSH(bans->list, ban);
        }
    }
}
