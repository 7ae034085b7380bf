/* What this declared is now in the header that it includes. */
#include "views/characters/painter.h"
