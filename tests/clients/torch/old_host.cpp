// Old names in a file for g++, with their old meanings. It needs no GPU.
#include <ATen/ATen.h>
#include <ATen/core/interned_strings.h> // torch/extension.h has it after ATen.h too
#include <TH.h>
#include <THC/THC.h>

#define CHECK_MATRIX(x) AT_CHECK(x.dim() == 2, #x " has ", x.dim(), " dimensions")

extern THCState *state;

// A ported project's own helpers win over the pack's.
template <class T> T THCCeilDiv(T, T) {
    return -1;
}
void THCudaFree(THCState *, void *memory) {
    *static_cast<int *>(memory) = 7;
}

static int failures;

static void expect(const char *what, bool holds) {
    if (!holds)
        failures += printf("FAIL: %s\n", what) > 0;
}

template <class Action> static void expect_error(const char *text, Action action) {
    try {
        action();
        expect(text, false);
    } catch (const std::exception &error) {
        expect(text, strstr(error.what(), text));
    }
}

static void check_errors() {
    at::Tensor row = at::ones({3});
    expect_error("row has 1 dimensions", [&] { CHECK_MATRIX(row) });
    expect_error("invalid argument 4: wanted 2 of them", [] { THArgCheck(false, 4, "wanted %d of %s", 2, "them"); });
    expect_error("at 50%", [] { THError("at %d%%", 50); });
    expect_error("7 % 2 == 0", [] { THAssert(7 % 2 == 0); });
    expect_error("out of memory", [] { THCudaCheck(cudaErrorMemoryAllocation); });
    expect_error("no row 9", [] { AT_INDEX_ERROR("no row ", 9); });
}

// Column-major, with gaps between the columns of the result.
static void check_blas() {
    float a[] = {1, 2, 3, 4, 5, 6}, b[] = {1, 0, 2, 0, 1, 1}, c[] = {NAN, NAN, 9, NAN, NAN}, y[] = {1, 9, 1, 9, 1};
    THFloatBlas_gemm('t', 'n', 2, 2, 3, 2, a, 3, b, 3, 0, c, 3);
    expect("gemm", c[0] == 14 && c[1] == 32 && c[2] == 9 && c[3] == 10 && c[4] == 22);
    THFloatBlas_gemv('n', 3, 2, 1, a, 3, b, 2, 10, y, 2);
    expect("gemv", y[0] == 19 && y[1] == 9 && y[2] == 22 && y[4] == 25);
}

static void check_tensors() {
    at::Tensor x = at::ones(at::CPU(at::kDouble), {2, 3}), y = x.type().zeros({4});
    size_t width = AT_DISPATCH_ALL_TYPES_AND_HALF(x.type(), "width", [&] { return sizeof *x.data<scalar_t>(); });
    expect("dispatch on type()", width == sizeof(double));
    expect("factories", y.scalar_type() == at::kDouble && y.size(0) == 4 && x.type().tensor().numel() == 0);
    expect("zeros_like", at::zeros_like(x.t()).is_contiguous() && at::ones_like(x.t(), x.options()).is_contiguous());
    expect("a named layout", !at::zeros_like(x.t(), {}, at::MemoryFormat::Preserve).is_contiguous());
    CHECK_EQ(x.dim(), 2) << "not a matrix";
    expect("toCFloat", x.sum().toCFloat() == 6 && x.is_variable());
}

static void check_arithmetic() {
    at::Tensor seven = at::full({1}, 7, at::kLong), two = at::full({1}, -2, at::kLong), x = at::ones({2, 3});
    expect("integer division", (seven / 2).toCLong() == 3 && (seven / two).scalar_type() == at::kLong &&
                                   at::div(seven, two).toCLong() == -3 && (15 / seven).toCLong() == 2);
    seven /= 2;
    expect("division in place", seven.toCLong() == 3 && (x / 4).sum().toCFloat() == 1.5f);
    expect("clone", x.t().clone().is_contiguous());
    expect("bytes", *(x > 0).data<uint8_t>() == 1 && x.masked_fill(x.to(at::kByte), 2).sum().toCFloat() == 12 &&
                        at::masked_select(x, x.to(at::kByte)).numel() == 6);
}

int main() {
    int freed = 0;
    THCudaFree(state, &freed);
    expect("own helpers", freed == 7 && THCCeilDiv(5, 2) == -1 && THCRoundUp(5, 2) == 6);
    check_errors();
    check_blas();
    check_tensors();
    check_arithmetic();
    if (!failures)
        puts("PASS");
}
