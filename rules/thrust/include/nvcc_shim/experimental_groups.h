/* The names that CUDA 11 had for tiles of several warps. Each tile can now exchange 8 bytes, which was the most then.
 */
#ifndef NVCC_SHIM_EXPERIMENTAL_GROUPS_H
#define NVCC_SHIM_EXPERIMENTAL_GROUPS_H

namespace cooperative_groups {
namespace experimental {
template <unsigned ExchangedBytes = 8, unsigned MostThreads = 1024>
using block_tile_memory = ::cooperative_groups::block_tile_memory<MostThreads>;
using ::cooperative_groups::this_thread_block;
using ::cooperative_groups::tiled_partition;
} // namespace experimental
} // namespace cooperative_groups

#endif
