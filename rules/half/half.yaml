# Until CUDA 9 a half was its bits: __float2half_rn gave an unsigned short, __half2float took one, and the member x held
# them. Most such code still compiles, and converts the values instead, so these rules cannot all wait for an error.
format: 2
rules:
  - id: half-bits
    reason: __float2half_rn and __half2float gave and took the bits of a half until CUDA 9.0, and now convert the value
    port: &port Include cuda_fp16.h, and go between a half and its bits with __half_as_ushort and __ushort_as_half
    kind: safeguard
    when:
      toolkits: ">=9.0"
      any:
        - uses: &conversions [__float2half_rn (, __half2float (]
          also-uses: [short, ushort*, uint16*, int16*]
          unless:
            # A source that never names a half type has nowhere but integers to keep one.
            uses: [half, __half, half2, __half2, __half_raw, nv_half, __nv_half, Half, auto,
                   float __half2float (, short __float2half_rn (]
        - uses:
            - short $name = __float2half_rn (
            - ushort $name = __float2half_rn (
            - uint16_t $name = __float2half_rn (
            - make_ushort2 ( __float2half_rn (
            - make_ushort4 ( __float2half_rn (
        - facts: old-code
          uses: *conversions
          also-uses: [short, ushort*, uint16*, int16*, unsigned, uint, uint32*]
          unless:
            uses: &since-9 [__half_raw, __half2_raw, make_half2, __nv_bfloat16*, nv_bfloat16*, wmma, "at :: Half", "c10 :: Half",
                            float __half2float (, short __float2half_rn (]
    do:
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

  # The text is a report of the shim's own step in front of ptxas, which reads the PTX.
  - id: half-bits-converted
    reason: a kernel turns a half into a short or back by its value, where until CUDA 9.0 it would have kept the bits
    port: *port
    kind: safeguard
    since: "11.0"
    when:
      toolkits: ">=9.0"
      uses: *conversions
      also-uses: [short, ushort*, uint16*, int16*]
      warning: "nvcc-shim step: a half is converted by value to or from a short"
    do:
      add: *bits

  - id: half-bits-undeclared
    reason: __float2half_rn and __half2float needed no header, and worked on unsigned short, until CUDA 9.0
    port: *port
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      uses: *conversions
      error:
        - identifier "__float2half_rn" is undefined
        - identifier "__half2float" is undefined
        - more than one conversion function from "__half" to a built-in type
        - "argument types are: (__half, *urface"
        - 'operand types are: __half << '
    do:
      add: *bits

  - id: half-bits-unclear
    reason: the source uses __float2half_rn or __half2float in a way that cannot serve both bits and values
    port: *port
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      uses: [__float2half_rn, __half2float]
      # The notes and source lines that come with other errors have these names too.
      error: &unclear
        - "error: *nvcc_shim::rounded_half"
        - "types are: *nvcc_shim::rounded_half"
        - "error: *nvcc_shim_half2float"
        - "error: *nvcc_shim_float2half_rn"
        - "nvcc_shim/half_*: error"
    do:
      add: -DNVCC_SHIM_HALF_VALUES

  - id: half-bits-lost
    reason: until CUDA 9.0, __float2half_rn and __half2float gave and took the bits of a half, and now convert its value
    kind: meaning
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      uses: [__float2half_rn, __half2float]
      error: *unclear
    do:
      refuse: >-
        this code is from before CUDA 9.0, when __float2half_rn and __half2float gave and took the bits of a half, and uses
        them in a way for which the shim cannot keep that. Add __half_as_ushort and __ushort_as_half

  - id: half-member
    reason: the bits of a half, and of a half2, were their member x until CUDA 9.0
    port: *port
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      uses: [. x, -> x]
      also-uses: [half*, __half*]
      error:
        - '"__half" has no member "x"'
        - "half'* has no member named 'x'"
        - "no member named 'x' in '__half'"
        - "unknown type name 'half'"
        - "unknown type name '__half'"
    do:
      add: [-DNVCC_SHIM_HALF_BITS, -DNVCC_SHIM_HALF_MEMBER]

  - id: half2-member
    reason: in old code, the member x of a half2 holds the bits of both halves, as it did until CUDA 9.0
    port: &port-2 Write *(unsigned *)&value where the code means all 32 bits of a half2
    kind: safeguard
    when:
      toolkits: ">=9.0"
      facts: old-code
      uses: [half2, __half2]
      also-uses: [. x =, "-> x", unsigned $any . x, uint32_t $any . x, . x > >, . x &]
      unless:
        # Code that has a low half in x has the high one in y.
        uses: [__half_raw, __half2_raw, make_half2, __nv_bfloat16*, nv_bfloat16*, wmma, "at :: Half", "c10 :: Half",
               __shfl_sync, __shfl_up_sync, __shfl_down_sync, __shfl_xor_sync,
               . y =, . y +=, -> y =, __half2float ( $any . y ), __half2float ( $any -> y )]
    do:
      add: [-DNVCC_SHIM_HALF_BITS, -DNVCC_SHIM_HALF2_BITS]

  - id: half2-member-converted
    reason: old code turns a half into an int or back by its value, where the member x of a half2 held both halves' bits
    port: *port-2
    kind: safeguard
    when:
      toolkits: ">=9.0"
      facts: old-code
      uses: [half2, __half2]
      also-uses: [. x, -> x]
      warning: "nvcc-shim step: a half is converted by value to or from an int"
    do:
      add: [-DNVCC_SHIM_HALF_BITS, -DNVCC_SHIM_HALF2_BITS]

  - id: half2-member-masked
    reason: the source shifts or masks the member x of a half2, which held the bits of both halves until CUDA 9.0
    port: *port-2
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      uses: [half2, __half2]
      also-uses: [. x > >, . x &, . x |, . x ^, -> x > >, -> x &, -> x |, -> x ^]
      error: more than one conversion function from "__half" to a built-in type
    do:
      add: [-DNVCC_SHIM_HALF_BITS, -DNVCC_SHIM_HALF2_BITS]

  - id: half2-member-unclear
    reason: the source uses the member x of a half2 in a way that cannot be told to mean both halves or the low one
    port: *port-2
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      uses: [half2, __half2]
      error: &unclear-pair ["error: *nvcc_shim::half2_x", "types are: *nvcc_shim::half2_x"]
    do:
      add: -DNVCC_SHIM_HALF2_LANES

  - id: half2-member-lost
    reason: until CUDA 9.0, the member x of a half2 held the bits of both halves, and now it is the low half
    kind: meaning
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      uses: [half2, __half2]
      error: *unclear-pair
    do:
      refuse: >-
        this code is from before CUDA 9.0, when the member x of a half2 held all 32 bits, and uses it in a way for which
        the shim cannot keep that. Write *(unsigned *)&value in its place

  - id: half2-member-operand
    reason: the member x of a half2 is no longer an integer, so it cannot be an operand of inline PTX
    when:
      toolkits: ">=9.0"
      uses: [half2, __half2]
      also-uses: [asm, __asm, __asm__]
      error: an asm operand must have scalar type
    do:
      hint: if this operand is the member x of a half2, write *(unsigned *)&value in its place

  - id: half-braces
    reason: a half that is initialised with a number in braces took it as bits until CUDA 9.0
    port: *port
    kind: safeguard
    when:
      toolkits: ">=9.0"
      facts: old-code
      uses: ["half $name = { 0x*", "__half $name = { 0x*", "half $name { 0x*", "__half $name { 0x*",
             "half $name [ $any ] = { { 0x*", "__half $name [ $any ] = { { 0x*"]
      unless:
        uses: *since-9
    do:
      add: [-DNVCC_SHIM_HALF_BITS, -DNVCC_SHIM_HALF_BRACES]
