#include "puzzle/symmetry.h"
