#include "cli/commands.h"

enum status xcc_run(struct call *call)
{
    return call_refuse(call, "xcc is not built yet");
}
