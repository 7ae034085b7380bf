#include "cli/commands.h"

enum status construct_run(struct call *call)
{
    return call_refuse(call, "construct is not built yet");
}
