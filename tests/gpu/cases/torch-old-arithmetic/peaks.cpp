#include <torch/extension.h>

// Integer tensors divided as integers until PyTorch 1.5.
at::Tensor rows_of(at::Tensor indices, int64_t width) {
    AT_CHECK(width > 0, "the width must be positive");
    return indices / width;
}

// A clone was contiguous until PyTorch 1.5.
float second_value(at::Tensor values) {
    return values.clone().data<float>()[1];
}

// A comparison gave bytes until PyTorch 1.2.
int first_is_positive(at::Tensor values) {
    return (values > 0).data<uint8_t>()[0];
}

// And masks were bytes.
at::Tensor hide(at::Tensor values, at::Tensor mask) {
    return values.masked_fill(mask.to(at::kByte), 0);
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) {
    module.def("rows_of", rows_of);
    module.def("second_value", second_value);
    module.def("first_is_positive", first_is_positive);
    module.def("hide", hide);
}
