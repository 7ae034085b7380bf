#include "cli/commands.h"
#include "cli/smallest.h"

enum status minimize_run(struct call *call)
{
    return smallest_run(call);
}
