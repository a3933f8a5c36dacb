// glibc's <stdlib.h> brings uint and its kin, and its ulong has 64 bits.
#pragma once

#include_next <stdlib.h>
#include <sys/types.h>
