#include "cli/commands.h"

enum status convert_run(struct call *call)
{
    return call_refuse(call, "convert is not built yet");
}
