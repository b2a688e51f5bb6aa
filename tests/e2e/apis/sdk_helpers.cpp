// The parts of the samples' helpers that need no GPU. Run with -size=12 --NAME=out.
#include <helper_cuda.h>
#include <helper_functions.h>
#include <helper_math.h>

// A project's own addition wins over the shim's.
inline int2 operator/(int2 /*vector*/, int2 /*divisor*/) {
    return make_int2(7);
}

int main(int argc, const char **argv) {
    char *name = NULL;
    assert(getCmdLineArgumentInt(argc, argv, "size") == 12 && getCmdLineArgumentFloat(argc, argv, "absent") == 0);
    assert(getCmdLineArgumentString(argc, argv, "name", &name) && std::string(name) == "out");
    const float3 v = 10 - make_float3(make_int2(7, 6).x, 6, 10);
    assert(length(v) == 5 && dot(v, make_float3(2)) == 14 && cross(v, make_float3(0, 0, 1)).y == -3);
    assert(clamp(make_float4(v, 9), 1, 3.5F).w == 3.5F && lerp(v, -v, 0.25F).y == 2 && (12 / v).x == 4);
    assert(min(make_uint2(1, 5), make_uint2(3)).y == 3 && (make_int2(1) / make_int2(1)).x == 7);
    checkCudaErrors(argc - 3);
    checkCudaErrors(argc);
    return 0;
}
