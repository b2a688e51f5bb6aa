/* The members that go into libcu++'s tuple, after a compile has failed for want of them. */
#ifndef NVCC_SHIM_TUPLE_MEMBERS
#ifdef NVCC_SHIM_TUPLE_GET
#define NVCC_SHIM_TUPLE_MEMBERS                                                                                        \
  public:                                                                                                              \
    template <size_t Index> __host__ __device__ decltype(auto) get() {                                                 \
        return this->template __get_impl<Index>();                                                                     \
    }                                                                                                                  \
    template <size_t Index> __host__ __device__ decltype(auto) get() const {                                           \
        return this->template __get_impl<Index>();                                                                     \
    }                                                                                                                  \
                                                                                                                       \
  private:
#else
#define NVCC_SHIM_TUPLE_MEMBERS
#endif
#endif
