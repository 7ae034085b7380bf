#include "cli/commands.h"

enum status hint_run(struct call *call)
{
    return call_refuse(call, "hint is not built yet");
}
