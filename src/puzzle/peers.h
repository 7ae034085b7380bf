#include "puzzle/house.h"
