/* Gives a fuzz target each file named, with no need of libFuzzer. */
#include "formats/text/input.h"
#include "fuzz/fuzz.h"

int main(int count, char **paths)
{
    REQUIRE(count > 1);
    for (int i = 1; i < count; i++) {
        struct text file = {0};
        struct error error = {0};
        REQUIRE(input_load(paths[i], DOCUMENT_LIMIT, &file, &error));
        LLVMFuzzerTestOneInput((const uint8_t *)file.bytes, (size_t)file.length);
        text_free(&file);
    }
    printf("%s: %d cases replayed\n", paths[0], count - 1);
    return 0;
}
