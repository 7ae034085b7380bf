#include "puzzle/kind.h"
