# PyTorch extensions from before 2022. The headers under include/nvcc_shim/packs/torch stand ahead of PyTorch's and add
# what it has lost. A file takes a minute to compile, so most rules act before the first try, on a name that the
# installed PyTorch surely lacks. Those with an `error` catch what the scan cannot see.
format: 2
signs:
  - id: torch-library-headers
    reason: PyTorch's and Python's headers are not the project's, so their use of newer GPUs does not rule out lockstep
    library-headers: [ATen/ATen.h, torch/all.h, Python.h]

rules:

  - id: torch-thc-headers
    reason: PyTorch 1.11 removed the TH and THC headers
    port: &port >-
      Include ATen/cuda/CUDAContext.h in place of THC, and use C10_CUDA_CHECK, TORCH_CHECK and
      at::cuda::getCurrentCUDAStream
    dropped: "11.6"
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: &pytorch ATen/ATen.h
      includes: [TH/TH.h, TH/THBlas.h, TH/THGeneral.h, THC/THC.h, THC/THCBlas.h, THC/THCCachingAllocator.h,
                 THC/THCDeviceTensor.cuh, THC/THCDeviceTensorUtils.cuh, THC/THCGeneral.h*, THC/THCNumerics.cuh,
                 THC/THCThrustAllocator.cuh, TH.h, THC.h, THCBlas.h, THCGeneral.h, THCNumerics.cuh]
      unless:
        header: &thc THC/THC.h
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      # PyTorch used to put these two folders on the include path.
      add: [&th -I$INCLUDE/nvcc_shim/packs/torch/TH, &thc-folder -I$INCLUDE/nvcc_shim/packs/torch/THC]
  - id: torch-thc-names
    reason: PyTorch's other headers no longer bring THC's checks, streams, allocation and BLAS
    port: *port
    dropped: "11.6"
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: [THCudaCheck (, THCudaMalloc (, THCState_get* (, THCudaBlas_* (, THArgCheck (, THError (, THAssert (,
             globalContext ( ) . getTHCState, globalContext ( ) . getCurrent*]
      unless:
        header: *thc
        uses: [$name THCudaCheck (, void * THCudaMalloc (, $name THCState_get* (, $name THCudaBlas_* (,
               $name THArgCheck (, $name THError (, struct THCState]
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      add: -DNVCC_SHIM_TORCH_THC
  - id: torch-thc-state
    reason: libtorch no longer defines the global THCState *state
    port: *port
    dropped: "11.6"
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: extern THCState * state
      unless:
        header: *thc
        uses: [struct THCState, class THCState]
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      add: [-DNVCC_SHIM_TORCH_THC, -DNVCC_SHIM_TORCH_STATE]
  - id: torch-rounding
    reason: PyTorch 1.11 removed THCCeilDiv, THCRoundUp and ATenCeilDiv
    port: Use at::ceil_div from ATen/ceil_div.h
    dropped: "11.6"
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: [THCCeilDiv, THCRoundUp, ATenCeilDiv]
      unless:
        header: *thc
        uses: [$name THCCeilDiv (, $name THCRoundUp (, $name ATenCeilDiv (]
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
  - id: torch-old-macros
    reason: PyTorch removed AT_CHECK and its relatives
    port: &port-2 Use TORCH_CHECK and its relatives
    dropped: "11.8"
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: [AT_CHECK (, AT_WARN (, AT_INDEX_ERROR (, AT_DISPATCH_ALL_TYPES_AND_HALF (]
      unless:
        header: "c10/util/Exception.h: #define AT_CHECK"
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
  - id: torch-comparisons
    reason: PyTorch 1.13 removed CHECK_EQ and its relatives
    port: *port-2
    about: surroundings
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: [CHECK_EQ (, CHECK_NE (, CHECK_LE (, CHECK_LT (, CHECK_GE (, CHECK_GT (, CHECK_NOTNULL (, DCHECK_* (]
      unless:
        header: "c10/util/logging_is_not_google_glog.h: #define CHECK_EQ"
        uses: [$name CHECK_* (]
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      add: -DNVCC_SHIM_TORCH_COMPARISONS
  # Each of these names left in the same release or before, so the file has never been built with the later meaning.
  - id: torch-contiguous-like
    reason: before PyTorch 1.5, zeros_like and its relatives gave contiguous tensors
    port: &port-3 >-
      Name at::MemoryFormat::Contiguous where the layout matters, divide with div(other, "trunc"), and make masks of
      at::kBool
    kind: safeguard
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: &before-1-5 [AT_CHECK (, nvcc_shim_torch_before_1_5, THCState_getCurrentStream (, globalContext ( ) . getCurrentCUDAStream]
      also-uses: [empty_like (, zeros_like (, ones_like (, full_like (]
      unless:
        header: "c10/util/Exception.h: #define AT_CHECK"
        uses: [$name THCState_getCurrentStream (, $name empty_like (, $name zeros_like (, $name ones_like (,
               $name full_like (]
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      add: -DNVCC_SHIM_TORCH_CONTIGUOUS
  - id: torch-old-arithmetic
    reason: before PyTorch 1.5, integer tensors divided as integers, a clone was contiguous, and masks were bytes
    port: *port-3
    kind: safeguard
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: *before-1-5
      unless:
        header: "c10/util/Exception.h: #define AT_CHECK"
        uses: $name THCState_getCurrentStream (
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      add: [-DNVCC_SHIM_TORCH_ARITHMETIC]
  - id: torch-old-meanings
    reason: PyTorch 1.5 changed integer division, and the layout of what clone and zeros_like give
    port: *port-3
    kind: meaning
    since: "10.2"
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: [. clone ( ), . div (, . div_ (, zeros_like (, empty_like (, ones_like (, full_like (]
      unless:
        header: "c10/util/Exception.h: #define AT_CHECK"
        uses: *before-1-5
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      add: [-DNVCC_SHIM_TORCH_ARITHMETIC, -DNVCC_SHIM_TORCH_CONTIGUOUS]
  - id: torch-dispatch-type
    reason: PyTorch 2.6 stopped dispatching on tensor.type()
    port: Dispatch on scalar_type()
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses:
        - AT_DISPATCH_* ( $name . type ( ) ,
        - AT_DISPATCH_* ( $name -> type ( ) ,
        - AT_DISPATCH_* ( $name . $name . type ( ) ,
        - AT_DISPATCH_* ( $name [ $arg ] . type ( ) ,
        - AT_DISPATCH_* ( $arg , $name . type ( ) ,
        - AT_DISPATCH_* ( $arg , $arg , $name . type ( ) ,
        # What the preprocessor makes of those.
        - the_type = $any . type ( ) ; constexpr
      unless:
        header: "ATen/Dispatch.h: DeprecatedTypeProperties"
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
  - id: torch-moved-headers
    reason: PyTorch moved these headers
    port: Include the header from where it is now, under c10/ or ATen/cuda/
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      includes: [ATen/CUDAGeneratorImpl.h, ATen/Error.h, ATen/Half.h, ATen/cuda/CUDAGuard.h, ATen/cuda/CUDAHalf.cuh,
                 ATen/cuda/CUDAStream.h]
      unless:
        header: ATen/CUDAGeneratorImpl.h
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
  - id: torch-type-factories
    reason: PyTorch 1.0 stopped making tensors from a type
    port: Write at::zeros(sizes, tensor.options())
    dropped: "10.0"
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: [type ( ) . tensor (, type ( ) . zeros (, type ( ) . ones (,
             CUDA ( $arg ) . tensor (, CUDA ( $arg ) . zeros (, CUDA ( $arg ) . ones (,
             CPU ( $arg ) . tensor (, CPU ( $arg ) . zeros (, CPU ( $arg ) . ones (,
             'at :: $name ( $name :: CUDA ( $arg ) , {', 'at :: $name ( $name :: CPU ( $arg ) , {',
             'at :: $name ( $name . type ( ) , {', 'at :: $name ( $name . type ( ) , $name . sizes']
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      add: -DNVCC_SHIM_TORCH_FACTORIES
  - id: torch-scalar-getters
    reason: PyTorch 1.0 replaced toCFloat() and its relatives by item()
    port: Write item<float>() and so on
    dropped: "10.0"
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: [. toCByte ( ), . toCInt ( ), . toCLong ( ), . toCFloat ( ), . toCDouble ( )]
      unless:
        uses: [$name toCByte (, $name toCInt (, $name toCLong (, $name toCFloat (, $name toCDouble (]
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      add: -DNVCC_SHIM_TORCH_TO_C
  - id: torch-is-variable
    reason: PyTorch removed Tensor::is_variable()
    port: Delete the test
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: . is_variable ( )
      unless:
        header: "ATen/core/TensorBody.h: is_variable()"
        uses: $name is_variable (
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      add: -DNVCC_SHIM_TORCH_IS_VARIABLE

  - id: torch-old-names
    reason: PyTorch removed or moved a header, macro or overload that the source uses
    port: *port
    when:
      pack: torch
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      error:
        - "TH*/TH*: No such file"
        - "ATen/*: No such file"
        - "error*AT_CHECK"
        - "error*AT_WARN"
        - "error*AT_INDEX_ERROR"
        - "error*AT_DISPATCH_ALL_TYPES_AND_HALF"
        - "error*THCCeilDiv"
        - "error*THCRoundUp"
        - "error*ATenCeilDiv"
        - "error*DeprecatedTypeProperties*ScalarType"
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
  - id: torch-thc-unseen
    reason: the source uses THC in a way that only the compiler sees
    port: *port
    dropped: "11.6"
    when:
      pack: torch
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      unless:
        header: *thc
      error: ["error: THC*: No such file", "error*THCState", "error*THCuda", "error*THArgCheck", "error*THError",
              "error*THAssert", "error*at::Context*has no member"]
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/torch
      add: [-DNVCC_SHIM_TORCH_THC, -DNVCC_SHIM_TORCH_STATE, *th, *thc-folder]

  # The lowest dialect that this PyTorch takes, since old code is likelier to compile in that.
  - id: torch-dialect-20
    reason: this PyTorch needs C++20
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      option: -std
      header: &needs-20 "ATen/ATen.h: C++20 or later"
      any:
        - value: &before-17 ["*++98", "*++03", "*++0x", "*++11", "*++1y", "*++14"]
          includes: &headers [ATen/*, c10/*, torch/*, TH.h, THC.h, TH/*, THC/*]
        # Only these headers refuse C++17.
        - value: ["*++1z", "*++17"]
          includes: [ATen/ATen.h, torch/all.h, torch/extension.h, torch/script.h, torch/serialize/*, torch/torch.h,
                     torch/types.h, TH/TH.h, THC/THC.h]
    do:
      replace: c++20
  - id: torch-dialect-17
    reason: this PyTorch needs C++17
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      option: -std
      value: *before-17
      header: &needs-17 "ATen/ATen.h: C++17 or later"
      includes: *headers
    do:
      replace: c++17
  - id: torch-host-dialect
    reason: PyTorch needs a later dialect than this one, which would override nvcc's own
    when:
      toolkits: ">=11.0"
      option: -Xcompiler
      value: ["-std=*++0x", "-std=*++11", "-std=*++1y", "-std=*++14"]
      header: [*needs-17, *needs-20]
      includes: *headers
    do:
      drop: matched

  # What stops a build before any compiler runs. The program acts on the first two by their ids.
  - id: torch-arch-list-old
    reason: PyTorch stops at an architecture below 3.5 in TORCH_CUDA_ARCH_LIST
    port: &port-4 Set TORCH_CUDA_ARCH_LIST to your GPU's compute capability
    when:
      toolkits: ">=11.0"
  - id: torch-arch-list-missing
    reason: PyTorch stops where it sees no GPU, so TORCH_CUDA_ARCH_LIST gets those of NVCC_SHIM_GPUS
    port: *port-4
  - id: torch-arch-list-needed
    reason: PyTorch needs a GPU or a list of architectures that it knows
    when:
      error: ["cpp_extension.py*, in _get_cuda_arch_flags", "ValueError: Unknown CUDA arch"]
    do:
      hint: >-
        PyTorch sees no GPU, or does not know an entry of TORCH_CUDA_ARCH_LIST. Set that to the compute capabilities to
        build for, such as TORCH_CUDA_ARCH_LIST="7.5;8.6;9.0+PTX", and change it in setup.py if that sets it too
  - id: torch-toolkit-mismatch
    reason: PyTorch builds extensions only with the major version of CUDA that it was built with
    when:
      error: ["mismatches the version that was used to compile"]
    do:
      hint: >-
        PyTorch and the toolkit must have the same major version of CUDA. Install a PyTorch for this toolkit (2.9 is the
        first for CUDA 13), or set NVCC_SHIM_TOOLKIT to a toolkit of the version that python -c "import torch;
        print(torch.version.cuda)" prints. nvcc-shim doctor lists those installed
  - id: torch-compiler-bounds
    reason: PyTorch checks the host compiler's version against the toolkit's
    when:
      error: ["RuntimeError: The current installed version of * required version by CUDA"]
    do:
      hint: >-
        PyTorch refuses this host compiler for this toolkit. Install one within the bounds that it names, and set both
        variables to it, as in CC=gcc-12 CXX=g++-12
  - id: torch-not-importable
    reason: pip runs setup.py in an environment of its own, without PyTorch
    when:
      error: ["ModuleNotFoundError: No module named 'torch'"]
    do:
      hint: install PyTorch first, and give pip --no-build-isolation so that setup.py sees it

  # What is out of reach.
  - id: torch-thc-removed
    reason: PyTorch 1.11 removed TH and THC, whose tensor API the shim does not restore
    when:
      includes: [TH.h, TH/*, THC*]
      error:
        - "THC*.h: No such file"
        - "THC*.hpp: No such file"
        - "THC*.cuh: No such file"
        - "TH/TH*: No such file"
        - "error: *THCuda*Tensor"
        - "error: *THCTensor"
        - "error: *THFloatTensor"
        - "error: *THDoubleTensor"
        - "error: *THLongTensor"
        - "error: *THIntTensor"
      forecast: [THCudaTensor_*, THCTensor_*, THFloatTensor_*]
    do:
      hint: >-
        THC's checks, streams, allocation and BLAS are restored where PyTorch's include folder is given, but not its
        tensors or its other headers. Port those uses to at::Tensor, or use PyTorch 1.10, the last that has THC
  - id: torch-ffi-removed
    reason: PyTorch 1.0 removed torch.utils.ffi
    when:
      error: ["Error: No module named 'torch.utils.ffi'", "Error: torch.utils.ffi is deprecated"]
      forecast: "$file *.py: torch.utils.ffi"
    do:
      hint: >-
        torch.utils.ffi ended with PyTorch 0.4.1, which predates every GPU since Turing, and cannot be restored. Look for a
        branch of the project for PyTorch 1.0 or later, or port its C files to torch.utils.cpp_extension
  - id: torch-python-api
    reason: the project's Python uses a part of PyTorch that has changed, and the shim repairs only compiles
    when:
      error:
        - "Error: No module named 'torch._"
        - "Error: No module named 'torch.autograd."
        - "Error: No module named 'torch.legacy"
        - "Error: No module named 'torch.nn."
        - "Error: No module named 'torch.utils.serialization"
        - "Error: cannot import name * from 'torch'"
        - "Error: cannot import name * from 'torch."
        - "AttributeError: module 'torch' has no attribute"
        - "AttributeError: module 'torch.*' has no attribute"
        - "Error: Legacy autograd function"
    do:
      hint: >-
        the project's Python uses a part of PyTorch that has changed, which the shim cannot repair. Change the line that
        the traceback shows, or use the PyTorch version that the project names

  - id: torch-stream-header
    reason: PyTorch's general headers no longer bring the calls for CUDA streams along
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      uses: [getCurrentCUDAStream, getDefaultCUDAStream, getCurrentCUDABlasHandle, getCurrentDeviceProperties]
      error: ["error*getCurrentCUDA*", "error*getDefaultCUDAStream", "error*getCurrentDeviceProperties"]
    do:
      add: --pre-include=ATen/cuda/CUDAContext.h

  - id: torch-relative-include
    reason: since PyTorch 1.5 an extension is compiled in another folder, where a relative -I in setup.py finds nothing
    about: surroundings
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *pytorch
      search: folders-above-source
      error: "error: *: No such file"
    do:
      add: -I$FOUND
