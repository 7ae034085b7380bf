#include "tui/origin.h"

void origin_describe(struct origin origin, const struct game *game, struct text *out)
{
    if (game->daily.number != NO_DAY.number)
        text_format(out, "Daily %s", day_name(game->daily).text);
    else if (origin.pack && origin.pack->name)
        text_format(out, "%s, no. %d", origin.pack->name, origin.index + 1);
    else if (game->puzzle->title)
        text_add(out, game->puzzle->title);
}

struct origin origin_of_level(struct level level)
{
    if (!level.entry)
        return (struct origin){.may_turn_up = level.may_turn_up};
    return (struct origin){&level.entry->pack, level.index, .path = level.entry->path};
}
