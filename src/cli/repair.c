#include "cli/commands.h"

enum status repair_run(struct call *call)
{
    return call_refuse(call, "repair is not built yet");
}
