#include "tui/wording.h"

#include <string.h>

#include "tui/controls.h"

enum { KEY_WIDTH = 5 };

void origin_describe(struct origin origin, const struct game *game, struct text *out)
{
    if (game->daily.number != NO_DAY.number)
        text_format(out, "Daily %s", day_name(game->daily).text);
    else if (origin.pack && origin.pack->name)
        text_format(out, "%s, no. %d", origin.pack->name, origin.index + 1);
    else if (game->puzzle->title)
        text_add(out, game->puzzle->title);
}

struct word clock_words(int seconds)
{
    if (seconds < 3600)
        return word_format("%02d:%02d", seconds / 60, seconds % 60);
    return word_format("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

struct word tally_words(struct tally tally)
{
    if (tally.best_seconds >= 0)
        return word_format("%d solved, best %s", tally.solved,
                           clock_words(tally.best_seconds).text);
    return tally.solved > 0 ? word_format("%d solved", tally.solved) : (struct word){""};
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

bool place_named(const char *line, struct table_place *place, struct error *error)
{
    static const char between[] = " ,rRcC";
    uint64_t *numbers[] = {&place->row, &place->column};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        line += strspn(line, between);
        int length = (int)strcspn(line, between);
        if (!parse_number(word_format("%.*s", length, line).text, TABLE_LIMIT, numbers[i]) ||
            *numbers[i] == 0)
            return fail(error, "Give a row and a column, each from 1 to 2^63.");
        line += length;
    }
    return line[strspn(line, " ")] == '\0' || fail(error, "Give just a row and a column.");
}

void panel_offer(const struct screen *screen, struct panel *panel, const char *action,
                 const char *what)
{
    struct word key = controls_key(screen, action);
    panel_item(panel, (struct tag){key.text, KEY_WIDTH, INK_KEY, INK_PLAIN}, "%s", what);
}
