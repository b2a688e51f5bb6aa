# Options that nvcc no longer takes, or never took as old build files write them.
format: 1
rules:
  - id: bare-optimize
    reason: nvcc's -O needs a level, and takes the next argument for one
    toolkits: all
    option: -O
    value: ""
    replace: "3"
  - id: host-optimize
    reason: nvcc reads gcc's -Os, -Og and -Ofast as numbers
    toolkits: all
    option: [-Os, -Og, -Ofast]
    drop: true
    add: -O2

  - id: dialect-98
    reason: nvcc does not know this name for the C++98 dialect, and calls it c++03
    toolkits: ">=9.0"
    option: -std
    value: [c++98, gnu++98, gnu++03]
    replace: c++03
  - id: dialect-11
    reason: nvcc does not know this name for the C++11 dialect, and calls it c++11
    toolkits: ">=6.5"
    option: -std
    value: [c++0x, gnu++0x, gnu++11]
    replace: c++11
  - id: dialect-14
    reason: nvcc does not know this name for the C++14 dialect, and calls it c++14
    toolkits: ">=9.0"
    option: -std
    value: [c++1y, gnu++1y, gnu++14]
    replace: c++14
  - id: dialect-17
    reason: nvcc does not know this name for the C++17 dialect, and calls it c++17
    toolkits: ">=11.0"
    option: -std
    value: [c++1z, gnu++1z, gnu++17]
    replace: c++17
  - id: dialect-20
    reason: nvcc does not know this name for the C++20 dialect, and calls it c++20
    toolkits: ">=12.0"
    option: -std
    value: [c++2a, gnu++2a, gnu++20]
    replace: c++20
  - id: dialect-c
    reason: nvcc's -std takes no C dialect, and the host compiler's default accepts such code, so the option is dropped
    toolkits: all
    option: -std
    value: [c99, gnu99, c11, gnu11]
    drop: true

  - id: host-ansi
    reason: -ansi gives the host compiler C++98 headers, which nvcc's front end rejects
    toolkits: ">=11.0"
    option: -Xcompiler
    value: -ansi
    without-option: -std
    phase: compile
    drop: true
  - id: host-ansi-overridden
    reason: -ansi contradicts the dialect that -std names
    toolkits: ">=11.0"
    option: -Xcompiler
    value: -ansi
    repaired: true
    drop: true

  - id: machine-32
    reason: the toolkit cannot build 32-bit code
    toolkits: ">=12.0"
    option: [-m32, -m, --machine]
    value: ["", "32"]
    without-option: [-forward-unknown-to-host-compiler, -forward-unknown-opts]
    refuse: >-
      CUDA 12.0 and later cannot build 32-bit code. Build for 64 bits (in Visual Studio, the x64 platform), or use CUDA 11.8

  - id: cl-version
    reason: nvcc ignores --cl-version, and rejects most of its values, so it is dropped
    toolkits: ">=10.0"
    option: --cl-version
    value: ["2005", "2008", "2019", "202?"]
    drop: true

  - id: open64-options
    reason: the Open64 compiler that took these options is gone
    toolkits: ">=7.0"
    old-code: true
    option: [-Xopencc, --opencc-options]
    takes-value: true
    drop: true
  - id: removed-flags
    reason: the option chose a compiler or mode that nvcc no longer has, so it is dropped
    toolkits: ">=7.0"
    old-code: true
    option: [-open64, --open64, -nvvm, --nvvm, -foreign, --foreign]
    drop: true
  - id: removed-options
    reason: the option and its value chose a compiler or mode that nvcc no longer has, so they are dropped
    toolkits: ">=9.0"
    old-code: true
    option: [-abi, --abi, -host-compilation, --host-compilation, -target-cpu-arch, --target-cpu-architecture,
             -target-os-variant, --target-os-variant]
    takes-value: true
    drop: true
  - id: device-debug-level
    reason: -G no longer takes a level
    toolkits: all
    old-code: true
    option: [-G0, -G1, -G2, -G3]
    rename: -G
  - id: fast-math-spelling
    reason: nvcc spells this option with underscores
    toolkits: all
    option: [--use-fast-math, -use-fast-math]
    rename: --use_fast_math
  - id: ptxas-options-spelling
    reason: -po is gone, and the register limit that it passed to ptxas only tuned for speed
    toolkits: ">=7.0"
    old-code: true
    option: -po
    value: maxrregcount=*
    takes-value: true
    drop: true
  - id: device-emulation
    reason: device emulation ended with CUDA 3.0
    toolkits: all
    option: [-deviceemu, --device-emulation]
    refuse: >-
      device emulation ended with CUDA 3.0, and code written for it may call host functions from kernels. Remove -deviceemu
      to build for a GPU

  - id: ptxas-abi
    reason: ptxas no longer has the option -abi=no, so it is dropped
    toolkits: ">=9.0"
    old-code: true
    option: -Xptxas
    value: [-abi=no, --abi=no, --abi-compile=no]
    drop: true
  - id: ptxas-old-architecture
    reason: ptxas no longer has this architecture, and nvcc gives it one anyway
    toolkits: ">=12.0"
    old-code: true
    option: -Xptxas
    value: ["-arch=sm_1?", "-arch=sm_2?", "-arch=sm_3?", "--gpu-name=sm_1?", "--gpu-name=sm_2?", "--gpu-name=sm_3?"]
    drop: true
  - id: ptxas-pre-turing-architecture
    reason: ptxas no longer has this architecture, and nvcc gives it one anyway
    toolkits: ">=13.0"
    option: -Xptxas
    value: ["-arch=sm_5?", "-arch=sm_6?", -arch=sm_70, -arch=sm_72,
            "--gpu-name=sm_5?", "--gpu-name=sm_6?", --gpu-name=sm_70]
    drop: true
  - id: register-limit-too-low
    reason: ptxas raises so low a limit to 24 by itself, with a warning that -Werror makes fatal
    toolkits: ">=9.0"
    option: -maxrregcount
    value: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "1?", "20", "21", "22", "23"]
    error: ptxas*adjusting per thread register count
    replace: "24"

  - id: removed-libraries
    reason: the library no longer exists; if the code needs it, the linker names the missing symbols
    toolkits: all
    tools: [nvcc, gcc]
    old-code: true
    option: -l
    value: [cublas_device, cutil*, shrutil*, rendercheckgl*, paramgl*, cudartemu, cublasemu, cufftemu, nvgraph,
            nppicom, nvToolsExt, cudart_device]
    missing-library: true
    drop: true

  - id: option-too-new
    reason: the toolkit does not have this option yet, and the option has no bearing on what the program computes
    toolkits: "<12.8"
    option: [--compress-mode, -compress-mode, --frandom-seed, -frandom-seed, --fdevice-time-trace, -fdevice-time-trace]
    takes-value: true
    incidental: true
    drop: true
  - id: default-too-new
    reason: the toolkit does not have this option yet, and already does what it asks for
    toolkits: "<12.8"
    option: [--static-global-template-stub, -static-global-template-stub, --device-entity-has-hidden-visibility,
             -device-entity-has-hidden-visibility]
    value: "false"
    takes-value: true
    incidental: true
    drop: true

  - id: host-option
    reason: a package has handed nvcc an option of the host compiler's, so it is passed on to that compiler
    toolkits: ">=10.2"
    option: [-pthread, -fPIC, -fpic, -fPIE, -fopenmp, -fexceptions, -rdynamic, -Wall, -Wextra, -march, -fvisibility]
    without-option: &forwards [-forward-unknown-to-host-compiler, -forward-unknown-opts]
    incidental: true
    add: &forward -forward-unknown-to-host-compiler
  - id: host-option-refused
    reason: nvcc has refused an option of the host compiler's, so it is passed on to that compiler
    toolkits: ">=10.2"
    error: ["Unknown option '-Wl,", "Unknown option '-Wno-", "Unknown option '-fno-", "Unknown option '-fstack-",
            "Unknown option '-msse", "Unknown option '-mavx", "Unknown option '-mtune", "Unknown option '-pipe'"]
    without-option: *forwards
    incidental: true
    add: *forward

  - id: launch-bounds-too-high
    reason: the kernel's launch bounds exceed what the added GPU can hold, and the build would make an error of the warning
    toolkits: ">=9.0"
    uses: __launch_bounds__
    option: -Werror
    repaired: true
    error: threads per SM for entry * is out of range
    incidental: true
    add: -Xptxas=--disable-warnings
