/* generate.h: replaced by the header below, which is the one to include. */
#include "solver/generate.h"
