#include "cli/commands.h"

enum status mate_run(struct call *call)
{
    return call_refuse(call, "mate is not built yet");
}
