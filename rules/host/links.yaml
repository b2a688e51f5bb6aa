# Links that the host's linker refuses. Their rules are tried one at a time, in this order, and kept if they help.
# The program acts on those without an effect by their ids.
format: 2
rules:
  - id: link-order
    reason: a library comes before what needs it, and today's linker has dropped it by then
    port: Put the -l options after the objects that need them
    about: host
    when:
      tools: gcc
      error: [undefined reference to, "undefined symbol: "]

  - id: link-device-code
    reason: the objects hold relocatable device code, and the build has no device link
    port: Compile with -rdc=true, and link with nvcc and -lcudadevrt
    about: surroundings
    when:
      tools: gcc
      error: undefined*__cudaRegisterLinkedBinary_

  - id: link-library-folder
    reason: the link does not name the toolkit's library folder
    about: surroundings
    when:
      tools: gcc
      facts: [link, missing-library]
      option: -l
      value: [cudart*, cudadevrt, cublas, cublas_static, cublasLt*, cufft*, curand*, cusparse*, cusolver*, culibos, npp*,
              nvrtc*, nvjpeg*, cudnn*, OpenCL]
      error: [cannot find -l, unable to find library -l]
    do:
      add: [-L$ROOT/lib64, "-Xlinker=-rpath,$ROOT/lib64"]

  - id: link-driver-stub
    reason: this machine has no driver, so the link takes the toolkit's stub of libcuda
    about: surroundings
    when:
      tools: gcc
      facts: [link, missing-library]
      option: -l
      value: [cuda, nvidia-ml]
      error: [cannot find -l, unable to find library -l]
    do:
      add: -L$ROOT/lib64/stubs

  - id: link-cuda-runtime
    reason: the link lacks the CUDA runtime, which nvcc would have added
    about: host
    when:
      tools: gcc
      facts: link
      error: ["undefined reference to ?cuda", "undefined symbol: cuda",
              "undefined reference to ?__cudaRegisterF", "undefined symbol: __cudaRegisterF",
              "undefined reference to ?__cudaP", "undefined symbol: __cudaP"]
    do:
      add: [-L$ROOT/lib64, "-Xlinker=-rpath,$ROOT/lib64", -lcudart]

  - id: link-indirect-library
    reason: the linker no longer takes symbols from the libraries that other libraries need
    about: host
    when:
      tools: [nvcc, gcc]
      facts: [linux, link, links-libraries]
      error: DSO missing from command line
    do:
      add-first: -Xlinker=--copy-dt-needed-entries

  - id: libstdcxx-not-linked
    reason: nvcc compiles CUDA as C++, and gcc does not link the C++ library
    about: host
    when:
      tools: [nvcc, gcc]
      facts: [linux, link]
      error: ["undefined*__cxa_guard_acquire", "undefined*__gxx_personality_v0"]
    do:
      add: [-lstdc++, -lm]
      hint: this link needs the C++ library. Link with g++, or put -lstdc++ after the objects

  # A shared library links with symbols missing, and fails only when it is loaded.
  - id: plugin-without-runtime
    reason: the shared library holds kernels, and its link lacks the CUDA runtime that nvcc would have added
    kind: safeguard
    about: host
    when:
      tools: gcc
      facts: links-kernels
      option: -shared
      unless:
        option: ["-lcudart*", "*libcudart*", -nostdlib, -nodefaultlibs]
    do:
      add: [-L$ROOT/lib64, "-Xlinker=-rpath,$ROOT/lib64", "-Xlinker=--push-state,--as-needed,-lcudart,--pop-state"]

  - id: plugin-without-libstdcxx
    reason: since CUDA 13.0 kernels need the C++ library, which gcc does not link into a shared library
    kind: safeguard
    about: host
    when:
      toolkits: ">=13.0"
      tools: gcc
      facts: [links-kernels, c-driver]
      option: -shared
      unless:
        option: [-lstdc++, "*libstdc++*", -nostdlib, -nodefaultlibs]
    do:
      add: -Xlinker=--push-state,--as-needed,-lstdc++,--pop-state

  - id: position-dependent-library
    reason: gcc now links position-independent programs, which an old prebuilt library cannot be part of
    about: host
    when:
      tools: [nvcc, gcc]
      facts: [linux, link]
      unless:
        option: [-shared, --shared, "*,-shared*", -pie, --pie, "*,-pie*", "*,--pie*", -static-pie, -Xlinker=-pie]
      error: [can not be used when making a PIE object, "relocation R_X86_64_32*recompile with -fPI",
              "R_X86_64_32* relocation*recompile with -fPI", "dynamic reloc*recompile with -fPI"]
    do:
      add: -Xcompiler=-no-pie

  - id: position-dependent-in-shared
    reason: a shared library cannot hold code that was compiled without -fPIC
    when:
      tools: [nvcc, gcc]
      facts: linux
      option: -shared
      error: [can not be used when making a shared object, "reloc*recompile with -fPIC"]
    do:
      hint: the object or archive that the linker names must be compiled again with -fPIC (for nvcc, -Xcompiler -fPIC)

  - id: common-symbols
    reason: C files share a variable that each defines, which gcc merged until release 10
    port: Declare the variable extern in the header, and define it in one C file
    kind: tolerate
    about: host
    since: "11.0"
    when:
      tools: [nvcc, gcc]
      facts: linux
      error: &twice [multiple definition of, "duplicate symbol: "]

  - id: common-symbols-sources
    reason: C files share a variable that each defines, which gcc merged until release 10
    kind: tolerate
    about: host
    since: "11.0"
    when:
      tools: [nvcc, gcc]
      facts: [linux, c]
      error: *twice
    do:
      add: -Xcompiler=-fcommon

  - id: thrust-namespace
    reason: Thrust's and CUB's type names hold the architectures, and these objects were not compiled for the same ones
    port: Give every compile and the device link the same -arch or -gencode options
    about: surroundings
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      facts: linux
      error: ["undefined*THRUST_*_SM_", "undefined*CUB_*_SM_", "undefined*_V_*_SM_"]
