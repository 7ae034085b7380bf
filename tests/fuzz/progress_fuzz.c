/* Any bytes as the file of progress, and the sums that the menu makes of it. */
#include "fuzz/fuzz.h"
#include "game/storage/progress.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error error = {0};
    struct node *root = tree_parse("case", (const char *)data, size, &error);
    struct progress *progress = root ? progress_read(root, &error) : NULL;
    REQUIRE(progress || *error.cause);
    for (int i = 0; progress && i < MIN(progress->wins.count, 8); i++) {
        const struct win *win = &progress->wins.items[i];
        struct tally tally = progress_tally(progress, win->category);
        REQUIRE(tally.solved >= 1 && tally.hints_used >= 0 && tally.best_seconds >= -1);
        REQUIRE(progress_streak(progress, win->daily) >= win_earns_streak(win));
    }
    progress_free(progress);
    tree_free(root);
    return 0;
}
