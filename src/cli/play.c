#include "cli/commands.h"

enum status play_run(struct call *call)
{
    return call_refuse(call, "play is not built yet");
}

enum status edit_run(struct call *call)
{
    return call_refuse(call, "edit is not built yet");
}
