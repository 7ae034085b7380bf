#include "cli/commands.h"

enum status mols_run(struct call *call)
{
    return call_refuse(call, "mols is not built yet");
}
