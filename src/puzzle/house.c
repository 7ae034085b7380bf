#include "puzzle/house.h"

#include "puzzle/kind.h"

struct peers peers_new(const struct puzzle *puzzle)
{
    struct peers peers = {0};
    if (puzzle->kind->join_peers && puzzle_is_playable(puzzle)) {
        peers.slot_count = puzzle_slots(puzzle);
        peers.table = NEW(bool, peers.slot_count *peers.slot_count);
        puzzle->kind->join_peers(puzzle, &peers);
    }
    return peers;
}

void peers_free(struct peers *peers)
{
    free(peers->table);
    *peers = (struct peers){0};
}

void peers_join(struct peers *peers, const int *slots, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++)
            peers->table[slots[i] * peers->slot_count + slots[j]] = slots[i] != slots[j];
}
