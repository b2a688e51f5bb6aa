/* A view of strided memory that a kernel indexes as view[i][j]. Its slicing and casting members are not restored. */
#pragma once

#include <c10/macros/Macros.h>
#include <cstddef>

template <class T> struct DefaultPtrTraits { using PtrType = T *; };

template <class T> struct RestrictPtrTraits { using PtrType = T *__restrict__; };

namespace nvcc_shim_torch {

/* What is left of a view once some indices are given. With none left, indexing gives the element itself. */
template <class T, int Left, class Index> struct Indexed {
    T *start;
    const Index *strides;

    static C10_HOST_DEVICE Indexed at(T *start, const Index *strides) {
        return {start, strides};
    }
    C10_HOST_DEVICE decltype(auto) operator[](Index index) const {
        return Indexed<T, Left - 1, Index>::at(start + index * *strides, strides + 1);
    }
    C10_HOST_DEVICE T *data() const {
        return start;
    }
};

template <class T, class Index> struct Indexed<T, 0, Index> {
    static C10_HOST_DEVICE T &at(T *start, const Index *) {
        return *start;
    }
};

} // namespace nvcc_shim_torch

template <class T, int Dim, class Index = int, template <class> class PtrTraits = DefaultPtrTraits>
class THCDeviceTensor {
  public:
    enum { NumDim = Dim };
    using DataType = T;
    using IndexType = Index;
    using DataPtrType = typename PtrTraits<T>::PtrType;

    C10_HOST_DEVICE THCDeviceTensor() {}

    /* Without strides, the memory is contiguous. */
    C10_HOST_DEVICE THCDeviceTensor(T *data, const Index *sizes, const Index *strides = nullptr) : data_(data) {
        for (int i = Dim - 1; i >= 0; i--) {
            sizes_[i] = sizes[i];
            strides_[i] = strides ? strides[i] : i == Dim - 1 ? 1 : strides_[i + 1] * sizes[i + 1];
        }
    }

    C10_HOST_DEVICE decltype(auto) operator[](Index index) const {
        return nvcc_shim_torch::Indexed<T, Dim, Index>{data_, strides_}[index];
    }
    C10_HOST_DEVICE T *data() const {
        return data_;
    }
    C10_HOST_DEVICE Index getSize(int dimension) const {
        return sizes_[dimension];
    }
    C10_HOST_DEVICE Index getStride(int dimension) const {
        return strides_[dimension];
    }
    C10_HOST_DEVICE ptrdiff_t numElements() const {
        ptrdiff_t count = 1;
        for (int i = 0; i < Dim; i++)
            count *= sizes_[i];
        return count;
    }

  private:
    T *data_ = nullptr;
    Index sizes_[Dim] = {}, strides_[Dim] = {};
};
