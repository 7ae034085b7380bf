#include "cli/smallest.h"

enum status smallest_run(struct call *call)
{
    return call_refuse(call, "--smallest is not built yet");
}
