#include "puzzle/encoding.h"
