/* forced.h: replaced by the header below, which is the one to include. */
#include "solver/reasoner/internal.h"
