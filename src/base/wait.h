#include "base/thread.h"
