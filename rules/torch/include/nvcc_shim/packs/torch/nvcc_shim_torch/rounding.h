/* Integer division that rounds up. The empty parameter packs make any other definition the better match. */
#pragma once

#include <c10/macros/Macros.h>

template <class T, class... None> C10_HOST_DEVICE constexpr T THCCeilDiv(T a, T b, None...) {
    return (a + b - 1) / b;
}

template <class T, class... None> C10_HOST_DEVICE constexpr T THCRoundUp(T a, T b, None...) {
    return (a + b - 1) / b * b;
}

namespace at {
namespace cuda {
template <class T, class... None> C10_HOST_DEVICE constexpr T ATenCeilDiv(T a, T b, None...) {
    return (a + b - 1) / b;
}
} // namespace cuda
} // namespace at
