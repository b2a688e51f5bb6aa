# Until CUDA 9 a half was its bits: __float2half_rn gave an unsigned short, __half2float took one, and the member x held
# them. Most such code still compiles, and converts the values instead, so these rules cannot all wait for an error.
format: 1
rules:
  - id: half-bits
    reason: __float2half_rn and __half2float gave and took the bits of a half until CUDA 9.0, and now convert the value
    toolkits: ">=9.0"
    port: Include cuda_fp16.h, and go between a half and its bits with __half_as_ushort and __ushort_as_half
    kind: safeguard
    uses: &conversions [__float2half_rn (, __half2float (]
    also-uses: [short, ushort*, uint16*, int16*]
    # A source that never names a half type has nowhere but integers to keep one.
    unless: [half, __half, half2, __half2, __half_raw, nv_half, __nv_half, Half, auto,
             float __half2float (, short __float2half_rn (]
    add: &bits -DNVCC_SHIM_HALF_BITS
    headers:
      - file: cuda_runtime.h
        append: |
          #if defined(NVCC_SHIM_HALF_BITS) && !defined(NVCC_SHIM_HALF_VALUES) && !defined(__CUDA_FP16_H__)
          #include "nvcc_shim/half_bits.h"
          #endif
      - {file: cuda_fp16.h, find: &storage unsigned short __x;, with: NVCC_SHIM_HALF_STORAGE;}
      - {file: cuda_fp16.hpp, find: *storage, with: NVCC_SHIM_HALF_STORAGE;}
      - {file: cuda_fp16.h, after: &pair "__half2 {", find: __half x;, with: NVCC_SHIM_HALF2_X x;}
      - {file: cuda_fp16.hpp, after: *pair, find: __half x;, with: NVCC_SHIM_HALF2_X x;}
      - file: cuda_fp16.h
        prepend: |
          #define NVCC_SHIM_HALF_STORAGE unsigned short __x
          #define NVCC_SHIM_HALF2_X __half
          #if defined(NVCC_SHIM_HALF_BITS) && !defined(NVCC_SHIM_HALF_VALUES)
          #include "nvcc_shim/half_before.h"
          #endif
        append: |
          #ifdef NVCC_SHIM_HALF_BEFORE_H
          #include "nvcc_shim/half_after.h"
          #endif

  - id: half-bits-stored
    reason: the source keeps the result of __float2half_rn in an integer, which held its bits until CUDA 9.0
    toolkits: ">=9.0"
    port: Include cuda_fp16.h, and go between a half and its bits with __half_as_ushort and __ushort_as_half
    kind: safeguard
    uses:
      - short $name = __float2half_rn (
      - ushort $name = __float2half_rn (
      - uint16_t $name = __float2half_rn (
      - make_ushort2 ( __float2half_rn (
      - make_ushort4 ( __float2half_rn (
    add: *bits

  # The text is a report of the shim's own step in front of ptxas, which reads the PTX.
  - id: half-bits-converted
    reason: a kernel turns a half into a short or back by its value, where until CUDA 9.0 it would have kept the bits
    toolkits: ">=9.0"
    port: Include cuda_fp16.h, and go between a half and its bits with __half_as_ushort and __ushort_as_half
    kind: safeguard
    since: "11.0"
    uses: *conversions
    also-uses: [short, ushort*, uint16*, int16*]
    warning: "nvcc-shim step: a half is converted by value to or from a short"
    incidental: true
    add: *bits

  - id: half-bits-old-command
    reason: in old code, __float2half_rn and __half2float give and take the bits of a half, as they did until CUDA 9.0
    toolkits: ">=9.0"
    port: Include cuda_fp16.h, and go between a half and its bits with __half_as_ushort and __ushort_as_half
    kind: safeguard
    old: true
    uses: *conversions
    also-uses: [short, ushort*, uint16*, int16*, unsigned, uint, uint32*]
    unless: &since-9 [__half_raw, __half2_raw, make_half2, __nv_bfloat16*, nv_bfloat16*, wmma, "at :: Half", "c10 :: Half",
                      float __half2float (, short __float2half_rn (]
    add: *bits

  - id: half-bits-undeclared
    reason: __float2half_rn and __half2float needed no header, and worked on unsigned short, until CUDA 9.0
    toolkits: ">=9.0"
    port: Include cuda_fp16.h, and go between a half and its bits with __half_as_ushort and __ushort_as_half
    uses: *conversions
    error:
      - identifier "__float2half_rn" is undefined
      - identifier "__half2float" is undefined
      - more than one conversion function from "__half" to a built-in type
      - "argument types are: (__half, *urface"
      - 'operand types are: __half << '
    old-code: true
    add: *bits

  - id: half-bits-unclear
    reason: the source uses __float2half_rn or __half2float in a way that cannot serve both bits and values
    toolkits: ">=9.0"
    port: Include cuda_fp16.h, and go between a half and its bits with __half_as_ushort and __ushort_as_half
    tools: [nvcc, gcc]
    uses: [__float2half_rn, __half2float]
    # The notes and source lines that come with other errors have these names too.
    error: &unclear
      - "error: *nvcc_shim::rounded_half"
      - "types are: *nvcc_shim::rounded_half"
      - "error: *nvcc_shim_half2float"
      - "error: *nvcc_shim_float2half_rn"
      - "nvcc_shim/half_*: error"
    add: -DNVCC_SHIM_HALF_VALUES

  - id: half-bits-lost
    reason: until CUDA 9.0, __float2half_rn and __half2float gave and took the bits of a half, and now convert its value
    toolkits: ">=9.0"
    kind: meaning
    tools: [nvcc, gcc]
    uses: [__float2half_rn, __half2float]
    error: *unclear
    refuse: >-
      this code is from before CUDA 9.0, when __float2half_rn and __half2float gave and took the bits of a half, and uses
      them in a way for which the shim cannot keep that. Add __half_as_ushort and __ushort_as_half

  - id: half-member
    reason: the bits of a half, and of a half2, were their member x until CUDA 9.0
    toolkits: ">=9.0"
    port: Include cuda_fp16.h, and go between a half and its bits with __half_as_ushort and __ushort_as_half
    tools: [nvcc, gcc]
    uses: [. x, -> x]
    also-uses: [half*, __half*]
    error:
      - '"__half" has no member "x"'
      - "half'* has no member named 'x'"
      - "no member named 'x' in '__half'"
      - "unknown type name 'half'"
      - "unknown type name '__half'"
    old-code: true
    add: [-DNVCC_SHIM_HALF_BITS, -DNVCC_SHIM_HALF_MEMBER]

  - id: half2-member
    reason: in old code, the member x of a half2 holds the bits of both halves, as it did until CUDA 9.0
    toolkits: ">=9.0"
    port: Write *(unsigned *)&value where the code means all 32 bits of a half2
    kind: safeguard
    old: true
    uses: [half2, __half2]
    also-uses: [. x =, "-> x", unsigned $any . x, uint32_t $any . x, . x > >, . x &]
    # Code that has a low half in x has the high one in y.
    unless: [__half_raw, __half2_raw, make_half2, __nv_bfloat16*, nv_bfloat16*, wmma, "at :: Half", "c10 :: Half",
             __shfl_sync, __shfl_up_sync, __shfl_down_sync, __shfl_xor_sync,
             . y =, . y +=, -> y =, __half2float ( $any . y ), __half2float ( $any -> y )]
    add: [-DNVCC_SHIM_HALF_BITS, -DNVCC_SHIM_HALF2_BITS]

  - id: half2-member-converted
    reason: old code turns a half into an int or back by its value, where the member x of a half2 held both halves' bits
    toolkits: ">=9.0"
    port: Write *(unsigned *)&value where the code means all 32 bits of a half2
    kind: safeguard
    old: true
    uses: [half2, __half2]
    also-uses: [. x, -> x]
    warning: "nvcc-shim step: a half is converted by value to or from an int"
    incidental: true
    add: [-DNVCC_SHIM_HALF_BITS, -DNVCC_SHIM_HALF2_BITS]

  - id: half2-member-masked
    reason: the source shifts or masks the member x of a half2, which held the bits of both halves until CUDA 9.0
    toolkits: ">=9.0"
    port: Write *(unsigned *)&value where the code means all 32 bits of a half2
    uses: [half2, __half2]
    also-uses: [. x > >, . x &, . x |, . x ^, -> x > >, -> x &, -> x |, -> x ^]
    error: more than one conversion function from "__half" to a built-in type
    old-code: true
    add: [-DNVCC_SHIM_HALF_BITS, -DNVCC_SHIM_HALF2_BITS]

  - id: half2-member-unclear
    reason: the source uses the member x of a half2 in a way that cannot be told to mean both halves or the low one
    toolkits: ">=9.0"
    port: Write *(unsigned *)&value where the code means all 32 bits of a half2
    tools: [nvcc, gcc]
    uses: [half2, __half2]
    error: &unclear-pair ["error: *nvcc_shim::half2_x", "types are: *nvcc_shim::half2_x"]
    add: -DNVCC_SHIM_HALF2_LANES

  - id: half2-member-lost
    reason: until CUDA 9.0, the member x of a half2 held the bits of both halves, and now it is the low half
    toolkits: ">=9.0"
    kind: meaning
    tools: [nvcc, gcc]
    uses: [half2, __half2]
    error: *unclear-pair
    refuse: >-
      this code is from before CUDA 9.0, when the member x of a half2 held all 32 bits, and uses it in a way for which
      the shim cannot keep that. Write *(unsigned *)&value in its place

  - id: half2-member-operand
    reason: the member x of a half2 is no longer an integer, so it cannot be an operand of inline PTX
    toolkits: ">=9.0"
    uses: [half2, __half2]
    also-uses: [asm, __asm, __asm__]
    error: an asm operand must have scalar type
    hint: if this operand is the member x of a half2, write *(unsigned *)&value in its place

  - id: half-braces
    reason: a half that is initialised with a number in braces took it as bits until CUDA 9.0
    toolkits: ">=9.0"
    port: Include cuda_fp16.h, and go between a half and its bits with __half_as_ushort and __ushort_as_half
    kind: safeguard
    old: true
    uses: ["half $name = { 0x*", "__half $name = { 0x*", "half $name { 0x*", "__half $name { 0x*",
           "half $name [ $any ] = { { 0x*", "__half $name [ $any ] = { { 0x*"]
    unless: *since-9
    add: [-DNVCC_SHIM_HALF_BITS, -DNVCC_SHIM_HALF_BRACES]
