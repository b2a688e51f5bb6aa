/* Before release 5, gcc cannot ask for a header further along the include path. The question is not wrapped in a macro,
 * from which clang would search the whole path. */
#ifndef __has_include_next
#define __has_include_next(header) 0
#endif
