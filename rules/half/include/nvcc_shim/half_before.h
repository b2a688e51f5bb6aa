/* Comes ahead of cuda_fp16.h for a source that treats a half as bits. half_after.h follows it. */
#ifndef NVCC_SHIM_HALF_BEFORE_H
#define NVCC_SHIM_HALF_BEFORE_H
#pragma GCC system_header

#ifdef __cplusplus
#include <string.h>

#ifdef __CUDACC__
#define NVCC_SHIM_ANYWHERE __host__ __device__
#else
#define NVCC_SHIM_ANYWHERE
#endif

#undef __float2half_rn
#undef __half2float

#if defined(NVCC_SHIM_HALF_MEMBER) || defined(NVCC_SHIM_HALF_BRACES)
#include <initializer_list>

/* A half was an aggregate, so an integer in braces was its bits. */
#undef NVCC_SHIM_HALF_STORAGE
#define NVCC_SHIM_HALF_STORAGE                                                                                         \
  public:                                                                                                              \
    template <class Integer, class = decltype(static_cast<char *>(0) + Integer())>                                     \
    NVCC_SHIM_ANYWHERE constexpr __half(std::initializer_list<Integer> bits)                                           \
        : __x(static_cast<unsigned short>(*bits.begin())) {}                                                           \
    union {                                                                                                            \
        unsigned short __x, x;                                                                                         \
    }
#endif

extern "C++" {
namespace nvcc_shim {

/* Gives a half an integer's operators, where they can only be meant for its bits. */
#define NVCC_SHIM_BITWISE(Self, op)                                                                                    \
    friend NVCC_SHIM_ANYWHERE unsigned operator op(const Self &a, const Self &b) {                                     \
        return a.bits() op b.bits();                                                                                   \
    }                                                                                                                  \
    template <class Integer> friend NVCC_SHIM_ANYWHERE unsigned operator op(const Self &a, Integer b) {                \
        return a.bits() op nvcc_shim::narrow(b);                                                                       \
    }                                                                                                                  \
    friend NVCC_SHIM_ANYWHERE unsigned operator op(int a, const Self &b) {                                             \
        return a op b.bits();                                                                                          \
    }                                                                                                                  \
    friend NVCC_SHIM_ANYWHERE unsigned operator op(unsigned a, const Self &b) {                                        \
        return a op b.bits();                                                                                          \
    }
#define NVCC_SHIM_READ_AS(Integer)                                                                                     \
    NVCC_SHIM_ANYWHERE operator Integer() const {                                                                      \
        return static_cast<Integer>(bits());                                                                           \
    }
#define NVCC_SHIM_READ_AS_BITS(Self)                                                                                   \
    NVCC_SHIM_READ_AS(short)                                                                                           \
    NVCC_SHIM_READ_AS(unsigned short)                                                                                  \
    NVCC_SHIM_READ_AS(int)                                                                                             \
    NVCC_SHIM_READ_AS(unsigned)                                                                                        \
    NVCC_SHIM_READ_AS(long)                                                                                            \
    NVCC_SHIM_READ_AS(unsigned long)                                                                                   \
    NVCC_SHIM_READ_AS(long long)                                                                                       \
    NVCC_SHIM_READ_AS(unsigned long long)                                                                              \
    NVCC_SHIM_BITWISE(Self, <<)                                                                                        \
    NVCC_SHIM_BITWISE(Self, >>)                                                                                        \
    NVCC_SHIM_BITWISE(Self, &)                                                                                         \
    NVCC_SHIM_BITWISE(Self, |)                                                                                         \
    NVCC_SHIM_BITWISE(Self, ^)

/* A wider operand would need a wider result, so it is ambiguous here and does not compile. */
static NVCC_SHIM_ANYWHERE inline unsigned narrow(int value) {
    return static_cast<unsigned>(value);
}

static NVCC_SHIM_ANYWHERE inline unsigned narrow(unsigned value) {
    return value;
}

/* The member x of a half2. It was an unsigned that held both halves, and is now the low half. As an integer this is the
 * former, and as a half or a float the latter, which the toolkit's own code needs. */
template <class Half> struct half2_x : Half {
    half2_x() = default;
    half2_x(const half2_x &) = delete; /* a copy would have no high half beside it */
    NVCC_SHIM_ANYWHERE explicit constexpr half2_x(const Half &low) : Half(low) {}

    NVCC_SHIM_ANYWHERE unsigned bits() const {
        unsigned both;
        memcpy(&both, static_cast<const void *>(this), sizeof both);
        return both;
    }
    NVCC_SHIM_READ_AS_BITS(half2_x)

    NVCC_SHIM_ANYWHERE half2_x &operator=(unsigned both) {
        memcpy(static_cast<void *>(this), &both, sizeof both);
        return *this;
    }
    NVCC_SHIM_ANYWHERE half2_x &operator=(int both) {
        return *this = static_cast<unsigned>(both);
    }
    NVCC_SHIM_ANYWHERE half2_x &operator=(const half2_x &other) {
        return *this = other.bits();
    }
    NVCC_SHIM_ANYWHERE half2_x &operator=(const Half &low) {
        Half::operator=(low);
        return *this;
    }
    NVCC_SHIM_ANYWHERE half2_x &operator=(float low) {
        return *this = Half(low);
    }
    NVCC_SHIM_ANYWHERE half2_x &operator|=(unsigned mask) {
        return *this = bits() | mask;
    }
    NVCC_SHIM_ANYWHERE half2_x &operator&=(unsigned mask) {
        return *this = bits() & mask;
    }
    NVCC_SHIM_ANYWHERE half2_x &operator^=(unsigned mask) {
        return *this = bits() ^ mask;
    }
};

} // namespace nvcc_shim
}

#if (defined(NVCC_SHIM_HALF2_BITS) || defined(NVCC_SHIM_HALF_MEMBER)) && !defined(NVCC_SHIM_HALF2_LANES)
#define NVCC_SHIM_WITH_HALF2_X
#undef NVCC_SHIM_HALF2_X
#define NVCC_SHIM_HALF2_X nvcc_shim::half2_x<__half>
#endif

#endif
#endif
