#include "cli/commands.h"

enum status explain_run(struct call *call)
{
    return call_refuse(call, "explain is not built yet");
}
