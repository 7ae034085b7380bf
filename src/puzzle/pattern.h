#include "puzzle/clues.h"
