/* uint32_t and its relatives, inside and outside std. <cstdint> is an error before C++11. */
#include <stdint.h>
#if defined(__cplusplus) && (__cplusplus >= 201103L || defined(_MSC_VER))
#include <cstdint>
#endif
