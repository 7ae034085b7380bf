#include <locale.h>

#include "cli/commands/commands.h"

int main(int count, char **words)
{
    /* Characters alone: numbers are read and written the same way everywhere. */
    setlocale(LC_CTYPE, "");
    return (int)cli_run(count, words);
}
