/* Tools for the headers that restore removed calls without disturbing code that has its own replacement. */
#ifndef NVCC_SHIM_FALLBACK_H
#define NVCC_SHIM_FALLBACK_H

#ifdef __GNUC__
#pragma GCC system_header /* C89 and C++98 have no variadic macros */
#endif

/* Starts a function that needs no library, and gives way if the project defines the same one. C++ prefers a function
 * to a template; GNU C lets a later definition replace an `extern inline` one. */
#if defined(__cplusplus) && (__cplusplus >= 201103L || defined(_MSC_VER))
#define NVCC_SHIM_FALLBACK template <int = 0> inline
#elif defined(__GNUC__)
#define NVCC_SHIM_FALLBACK extern __inline__ __attribute__((__gnu_inline__, __always_inline__))
#else
#define NVCC_SHIM_FALLBACK static __inline
#endif

/* Projects include the toolkit's headers inside extern "C", where templates and overloads are not allowed. */
#ifdef __cplusplus
#define NVCC_SHIM_BEGIN_FALLBACKS extern "C++" {
#define NVCC_SHIM_END_FALLBACKS }
#else
#define NVCC_SHIM_BEGIN_FALLBACKS
#define NVCC_SHIM_END_FALLBACKS
#endif

/* A second overload stops `decltype(&call)` from compiling, so nvcc gets the old overloads only once a compile has
 * failed without them. The shim cannot watch the host compiler, which therefore always gets them. */
#if defined(__cplusplus) && (!defined(__CUDACC__) || defined(NVCC_SHIM_OLD_OVERLOADS))
#define NVCC_SHIM_WITH_OVERLOADS
#endif

/* Calls `old` if there are `count` arguments, else `current`. As the body of a function-like macro named `current`, it
 * leaves declarations, addresses and the current form of the call as they are. */
#define NVCC_SHIM_BY_COUNT(count, old, current, ...)                                                                   \
    NVCC_SHIM_CHOOSE(count, NVCC_SHIM_COUNT(__VA_ARGS__), old, current)(__VA_ARGS__)

#define NVCC_SHIM_RESCAN(text) text /* MSVC passes __VA_ARGS__ on as one argument */
#define NVCC_SHIM_COUNT(...)                                                                                           \
    NVCC_SHIM_RESCAN(NVCC_SHIM_17TH(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0))
#define NVCC_SHIM_17TH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, chosen, ...) chosen
#define NVCC_SHIM_CHOOSE(wanted, given, same, other) NVCC_SHIM_PASTE(wanted, given, same, other)
#define NVCC_SHIM_PASTE(wanted, given, same, other) NVCC_SHIM_SPREAD(NVCC_SHIM_SAME_##wanted##given same, other, 0)
#define NVCC_SHIM_SPREAD(...) NVCC_SHIM_RESCAN(NVCC_SHIM_2ND(__VA_ARGS__))
#define NVCC_SHIM_2ND(a, chosen, ...) chosen
#define NVCC_SHIM_SAME_33 0,
#define NVCC_SHIM_SAME_44 0,
#define NVCC_SHIM_SAME_55 0,
#define NVCC_SHIM_SAME_66 0,

/* C has no overloads: passes `where` on if it is a `location` already, and through `convert` if it is a device. */
#define NVCC_SHIM_AS_LOCATION(location, convert, where)                                                                \
    __builtin_choose_expr(                                                                                             \
        __builtin_types_compatible_p(__typeof__(where), location), (where),                                            \
        convert(__builtin_choose_expr(__builtin_types_compatible_p(__typeof__(where), location), 0, (where))))

#endif
