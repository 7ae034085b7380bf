#include "cli/commands.h"

enum status generate_run(struct call *call)
{
    return call_refuse(call, "generate is not built yet");
}
