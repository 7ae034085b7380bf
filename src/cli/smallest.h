/* smallest.h: the work and the printed argument of `minimize --smallest`. */
#ifndef CLI_SMALLEST_H
#define CLI_SMALLEST_H

#include "cli/call.h"

enum status smallest_run(struct call *call);

#endif
