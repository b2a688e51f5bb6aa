/* Arithmetic on float2 to uint4, as in the SDK's cutil_math.h and the samples' helper_math.h. */
#ifndef NVCC_SHIM_SDK_HELPER_MATH_H
#define NVCC_SHIM_SDK_HELPER_MATH_H

#include <cuda_runtime.h>
#include <math.h>
#include <stdlib.h>

typedef unsigned int uint;
typedef unsigned short ushort;

/* Projects add the operators that their copy lacked. A template gives way to those. */
#if __cplusplus >= 201103L || defined(_MSC_VER)
#define NVCC_SHIM_MATH template <int = 0> inline __host__ __device__
#else
#define NVCC_SHIM_MATH inline __host__ __device__
#endif

#ifndef __CUDACC__
NVCC_SHIM_MATH int min(int a, int b) {
    return a < b ? a : b;
}
NVCC_SHIM_MATH int max(int a, int b) {
    return a > b ? a : b;
}
#if __cplusplus >= 201103L || !defined(__GLIBC__) || __GLIBC_MINOR__ < 42
NVCC_SHIM_MATH float rsqrtf(float a) {
    return 1.0F / sqrtf(a);
}
#endif
#endif

NVCC_SHIM_MATH float lerp(float a, float b, float t) {
    return a + t * (b - a);
}
NVCC_SHIM_MATH float clamp(float v, float low, float high) {
    return fmaxf(low, fminf(v, high));
}
NVCC_SHIM_MATH int clamp(int v, int low, int high) {
    return v < low || high < low ? low : v > high ? high : v;
}
NVCC_SHIM_MATH uint clamp(uint v, uint low, uint high) {
    return v < low || high < low ? low : v > high ? high : v;
}
NVCC_SHIM_MATH float fracf(float v) {
    return v - floorf(v);
}

NVCC_SHIM_MATH float smoothstep(float low, float high, float v) {
    const float t = clamp((v - low) / (high - low), 0.0F, 1.0F);
    return t * t * (3.0F - 2.0F * t);
}

/* Makes a vector of `n` elements from ELEMENT(component, extra), which is one of the macros below. */
#define NVCC_SHIM_EACH(T, n, ELEMENT, extra) make_##T##n(NVCC_SHIM_LIST_##n(ELEMENT, extra))
#define NVCC_SHIM_LIST_2(ELEMENT, extra) ELEMENT(x, extra), ELEMENT(y, extra)
#define NVCC_SHIM_LIST_3(ELEMENT, extra) NVCC_SHIM_LIST_2(ELEMENT, extra), ELEMENT(z, extra)
#define NVCC_SHIM_LIST_4(ELEMENT, extra) NVCC_SHIM_LIST_3(ELEMENT, extra), ELEMENT(w, extra)
#define NVCC_SHIM_SCALAR(c, scalar) scalar
#define NVCC_SHIM_OF_A(c, function) function(a.c)
#define NVCC_SHIM_OF_A_B(c, function) function(a.c, b.c)
#define NVCC_SHIM_OF_A_B_V(c, function) function(a.c, b.c, v.c)
#define NVCC_SHIM_A_OP_B(c, op) a.c op b.c
#define NVCC_SHIM_PICK(c, op) (a.c op b.c ? a.c : b.c)
#define NVCC_SHIM_DOT_2 a.x *b.x + a.y *b.y
#define NVCC_SHIM_DOT_3 NVCC_SHIM_DOT_2 + a.z *b.z
#define NVCC_SHIM_DOT_4 NVCC_SHIM_DOT_3 + a.w *b.w

#define NVCC_SHIM_OPERATOR(T, n, op, assign)                                                                           \
    NVCC_SHIM_MATH T##n operator op(T##n a, T##n b) {                                                                  \
        return NVCC_SHIM_EACH(T, n, NVCC_SHIM_A_OP_B, op);                                                             \
    }                                                                                                                  \
    NVCC_SHIM_MATH T##n operator op(T##n a, T b) {                                                                     \
        return a op make_##T##n(b);                                                                                    \
    }                                                                                                                  \
    NVCC_SHIM_MATH T##n operator op(T a, T##n b) {                                                                     \
        return make_##T##n(a) op b;                                                                                    \
    }                                                                                                                  \
    NVCC_SHIM_MATH void operator assign(T##n &a, T##n b) {                                                             \
        a = a op b;                                                                                                    \
    }                                                                                                                  \
    NVCC_SHIM_MATH void operator assign(T##n &a, T b) {                                                                \
        a = a op b;                                                                                                    \
    }

#define NVCC_SHIM_UNARY_MATH(T, n, name, function)                                                                     \
    NVCC_SHIM_MATH T##n name(T##n a) {                                                                                 \
        return NVCC_SHIM_EACH(T, n, NVCC_SHIM_OF_A, function);                                                         \
    }
#define NVCC_SHIM_BINARY_MATH(T, n, name, ELEMENT, extra)                                                              \
    NVCC_SHIM_MATH T##n name(T##n a, T##n b) {                                                                         \
        return NVCC_SHIM_EACH(T, n, ELEMENT, extra);                                                                   \
    }
#define NVCC_SHIM_CONVERSION(T, n, From)                                                                               \
    NVCC_SHIM_MATH T##n make_##T##n(From##n a) {                                                                       \
        return NVCC_SHIM_EACH(T, n, NVCC_SHIM_OF_A, static_cast<T>);                                                   \
    }

#define NVCC_SHIM_ANY_VECTOR(T, n)                                                                                     \
    NVCC_SHIM_MATH T##n make_##T##n(T scalar) {                                                                        \
        return NVCC_SHIM_EACH(T, n, NVCC_SHIM_SCALAR, scalar);                                                         \
    }                                                                                                                  \
    NVCC_SHIM_OPERATOR(T, n, +, +=)                                                                                    \
    NVCC_SHIM_OPERATOR(T, n, -, -=)                                                                                    \
    NVCC_SHIM_OPERATOR(T, n, *, *=)                                                                                    \
    NVCC_SHIM_OPERATOR(T, n, /, /=)                                                                                    \
    NVCC_SHIM_MATH T dot(T##n a, T##n b) {                                                                             \
        return NVCC_SHIM_DOT_##n;                                                                                      \
    }                                                                                                                  \
    NVCC_SHIM_MATH T##n clamp(T##n a, T##n b, T##n v) {                                                                \
        return NVCC_SHIM_EACH(T, n, NVCC_SHIM_OF_A_B_V, clamp);                                                        \
    }                                                                                                                  \
    NVCC_SHIM_MATH T##n clamp(T##n v, T low, T high) {                                                                 \
        return clamp(v, make_##T##n(low), make_##T##n(high));                                                          \
    }

#define NVCC_SHIM_WHOLE_VECTOR(T, n)                                                                                   \
    NVCC_SHIM_ANY_VECTOR(T, n)                                                                                         \
    NVCC_SHIM_BINARY_MATH(T, n, min, NVCC_SHIM_PICK, <)                                                                \
    NVCC_SHIM_BINARY_MATH(T, n, max, NVCC_SHIM_PICK, >)

#define NVCC_SHIM_FLOAT_VECTOR(n)                                                                                      \
    NVCC_SHIM_ANY_VECTOR(float, n)                                                                                     \
    NVCC_SHIM_UNARY_MATH(float, n, operator-, -)                                                                       \
    NVCC_SHIM_UNARY_MATH(float, n, floorf, ::floorf)                                                                   \
    NVCC_SHIM_UNARY_MATH(float, n, floor, ::floorf)                                                                    \
    NVCC_SHIM_UNARY_MATH(float, n, fracf, fracf)                                                                       \
    NVCC_SHIM_UNARY_MATH(float, n, fabs, fabsf)                                                                        \
    NVCC_SHIM_BINARY_MATH(float, n, fminf, NVCC_SHIM_OF_A_B, ::fminf)                                                  \
    NVCC_SHIM_BINARY_MATH(float, n, fmaxf, NVCC_SHIM_OF_A_B, ::fmaxf)                                                  \
    NVCC_SHIM_BINARY_MATH(float, n, fmodf, NVCC_SHIM_OF_A_B, ::fmodf)                                                  \
    NVCC_SHIM_MATH float##n smoothstep(float##n a, float##n b, float##n v) {                                           \
        return NVCC_SHIM_EACH(float, n, NVCC_SHIM_OF_A_B_V, smoothstep);                                               \
    }                                                                                                                  \
    NVCC_SHIM_MATH float##n lerp(float##n a, float##n b, float t) {                                                    \
        return a + t * (b - a);                                                                                        \
    }                                                                                                                  \
    NVCC_SHIM_MATH float length(float##n v) {                                                                          \
        return sqrtf(dot(v, v));                                                                                       \
    }                                                                                                                  \
    NVCC_SHIM_MATH float##n normalize(float##n v) {                                                                    \
        return v * rsqrtf(dot(v, v));                                                                                  \
    }

#define NVCC_SHIM_VECTORS(n)                                                                                           \
    NVCC_SHIM_FLOAT_VECTOR(n)                                                                                          \
    NVCC_SHIM_WHOLE_VECTOR(int, n)                                                                                     \
    NVCC_SHIM_WHOLE_VECTOR(uint, n)                                                                                    \
    NVCC_SHIM_UNARY_MATH(int, n, operator-, -)                                                                         \
    NVCC_SHIM_UNARY_MATH(int, n, abs, ::abs)                                                                           \
    NVCC_SHIM_CONVERSION(float, n, int)                                                                                \
    NVCC_SHIM_CONVERSION(float, n, uint)                                                                               \
    NVCC_SHIM_CONVERSION(int, n, float)                                                                                \
    NVCC_SHIM_CONVERSION(int, n, uint)                                                                                 \
    NVCC_SHIM_CONVERSION(uint, n, int)

#define NVCC_SHIM_RESIZING(T)                                                                                          \
    NVCC_SHIM_MATH T##2 make_##T##2(T##3 a) {                                                                          \
        return make_##T##2(a.x, a.y);                                                                                  \
    }                                                                                                                  \
    NVCC_SHIM_MATH T##3 make_##T##3(T##4 a) {                                                                          \
        return make_##T##3(a.x, a.y, a.z);                                                                             \
    }                                                                                                                  \
    NVCC_SHIM_MATH T##3 make_##T##3(T##2 a, T z = 0) {                                                                 \
        return make_##T##3(a.x, a.y, z);                                                                               \
    }                                                                                                                  \
    NVCC_SHIM_MATH T##4 make_##T##4(T##3 a, T w = 0) {                                                                 \
        return make_##T##4(a.x, a.y, a.z, w);                                                                          \
    }

NVCC_SHIM_VECTORS(2)
NVCC_SHIM_VECTORS(3)
NVCC_SHIM_VECTORS(4)
NVCC_SHIM_RESIZING(float)
NVCC_SHIM_RESIZING(int)
NVCC_SHIM_RESIZING(uint)

NVCC_SHIM_MATH float3 cross(float3 a, float3 b) {
    return make_float3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

NVCC_SHIM_MATH float3 reflect(float3 incident, float3 normal) {
    return incident - 2.0F * normal * dot(normal, incident);
}

#endif
