/* Any bytes as config.yaml. Whatever it holds, the settings come out usable. */
#include "fuzz/fuzz.h"
#include "game/storage/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error error = {0};
    struct node *root = tree_parse("case", (const char *)data, size, &error);
    struct settings settings = settings_read(root, &error);
    for (enum setting_id setting = SETTING_BACKGROUND; setting < SETTINGS; setting++)
        REQUIRE(*setting_text(&settings, setting));
    settings_free(&settings);
    tree_free(root);
    return 0;
}
