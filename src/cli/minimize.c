#include "cli/commands.h"

enum status minimize_run(struct call *call)
{
    return call_refuse(call, "minimize is not built yet");
}
