/* Constants again, but larger than glibc's old ones: today's processors need up to 12 KB for a signal's frame alone. */
#include <signal.h>
#undef MINSIGSTKSZ
#undef SIGSTKSZ
#define MINSIGSTKSZ 16384
#define SIGSTKSZ 65536
