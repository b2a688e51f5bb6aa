/* The namespace in which CUDA 5.0's Thrust had its normal distribution. */
#ifdef __cplusplus
#include <thrust/random/normal_distribution.h>

THRUST_NAMESPACE_BEGIN
namespace random {
namespace experimental {
using random::normal_distribution;
}
} // namespace random
namespace experimental = random::experimental;
THRUST_NAMESPACE_END
#endif
