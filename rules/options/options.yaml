# Options that nvcc no longer takes, or never took as old build files write them.
format: 2
rules:
  - id: bare-optimize
    reason: nvcc's -O needs a level, and takes the next argument for one
    when:
      option: -O
      value: ""
    do:
      replace: "3"
  - id: host-optimize
    reason: nvcc reads gcc's -Os, -Og and -Ofast as numbers
    when:
      option: [-Os, -Og, -Ofast]
    do:
      drop: matched
      add: -O2

  - id: dialect-98
    reason: nvcc does not know this name for the C++98 dialect, and calls it c++03
    when:
      toolkits: ">=9.0"
      option: -std
      value: [c++98, gnu++98, gnu++03]
    do:
      replace: c++03
  - id: dialect-11
    reason: nvcc does not know this name for the C++11 dialect, and calls it c++11
    when:
      toolkits: ">=6.5"
      option: -std
      value: [c++0x, gnu++0x, gnu++11]
    do:
      replace: c++11
  - id: dialect-14
    reason: nvcc does not know this name for the C++14 dialect, and calls it c++14
    when:
      toolkits: ">=9.0"
      option: -std
      value: [c++1y, gnu++1y, gnu++14]
    do:
      replace: c++14
  - id: dialect-17
    reason: nvcc does not know this name for the C++17 dialect, and calls it c++17
    when:
      toolkits: ">=11.0"
      option: -std
      value: [c++1z, gnu++1z, gnu++17]
    do:
      replace: c++17
  - id: dialect-20
    reason: nvcc does not know this name for the C++20 dialect, and calls it c++20
    when:
      toolkits: ">=12.0"
      option: -std
      value: [c++2a, gnu++2a, gnu++20]
    do:
      replace: c++20
  - id: dialect-c
    reason: nvcc's -std takes no C dialect, and the host compiler's default accepts such code, so the option is dropped
    when:
      option: -std
      value: [c99, gnu99, c11, gnu11]
    do:
      drop: matched

  - id: host-ansi
    reason: -ansi gives the host compiler C++98 headers, which nvcc's front end rejects
    when:
      toolkits: ">=11.0"
      facts: compile
      option: -Xcompiler
      value: -ansi
      unless:
        option: -std
    do:
      drop: matched
  - id: host-ansi-overridden
    reason: -ansi contradicts the dialect that -std names
    when:
      toolkits: ">=11.0"
      facts: rewritten
      option: -Xcompiler
      value: -ansi
    do:
      drop: matched

  - id: machine-32
    reason: the toolkit cannot build 32-bit code
    when:
      toolkits: ">=12.0"
      option: [-m32, -m, --machine]
      value: ["", "32"]
      unless:
        option: [-forward-unknown-to-host-compiler, -forward-unknown-opts]
    do:
      refuse: >-
        CUDA 12.0 and later cannot build 32-bit code. Build for 64 bits (in Visual Studio, the x64 platform), or use CUDA 11.8

  - id: cl-version
    reason: nvcc ignores --cl-version, and rejects most of its values, so it is dropped
    when:
      toolkits: ">=10.0"
      option: --cl-version
      value: ["2005", "2008", "2019", "202?"]
    do:
      drop: matched

  - id: open64-options
    reason: the Open64 compiler that took these options is gone
    dropped: "7.0"
    when:
      toolkits: ">=7.0"
      option: ["-Xopencc VALUE", "--opencc-options VALUE"]
    do:
      drop: matched
  - id: removed-flags
    reason: the option chose a compiler or mode that nvcc no longer has, so it is dropped
    dropped: "7.0"
    when:
      toolkits: ">=7.0"
      option: [-open64, --open64, -nvvm, --nvvm, -foreign, --foreign]
    do:
      drop: matched
  - id: removed-options
    reason: the option and its value chose a compiler or mode that nvcc no longer has, so they are dropped
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      option: ["-abi VALUE", "--abi VALUE", "-host-compilation VALUE", "--host-compilation VALUE",
               "-target-cpu-arch VALUE", "--target-cpu-architecture VALUE", "-target-os-variant VALUE",
               "--target-os-variant VALUE"]
    do:
      drop: matched
  - id: device-debug-level
    reason: -G no longer takes a level
    dropped: "5.0"
    when:
      option: [-G0, -G1, -G2, -G3]
    do:
      rename: -G
  - id: fast-math-spelling
    reason: nvcc spells this option with underscores
    when:
      option: [--use-fast-math, -use-fast-math]
    do:
      rename: --use_fast_math
  - id: ptxas-options-spelling
    reason: -po is gone, and the register limit that it passed to ptxas only tuned for speed
    dropped: "7.0"
    when:
      toolkits: ">=7.0"
      option: "-po VALUE"
      value: maxrregcount=*
      forecast: "$file *: -po maxrregcount="
    do:
      drop: matched
  - id: device-emulation
    reason: device emulation ended with CUDA 3.0
    when:
      option: [-deviceemu, --device-emulation]
    do:
      refuse: >-
        device emulation ended with CUDA 3.0, and code written for it may call host functions from kernels. Remove -deviceemu
        to build for a GPU

  - id: ptxas-abi
    reason: ptxas no longer has the option -abi=no, so it is dropped
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      option: -Xptxas
      value: [-abi=no, --abi=no, --abi-compile=no]
    do:
      drop: matched
  - id: ptxas-old-architecture
    reason: ptxas no longer has this architecture, and nvcc gives it one anyway
    dropped: "12.0"
    when:
      toolkits: ">=12.0"
      option: -Xptxas
      value: ["-arch=sm_1?", "-arch=sm_2?", "-arch=sm_3?", "--gpu-name=sm_1?", "--gpu-name=sm_2?", "--gpu-name=sm_3?"]
    do:
      drop: matched
  - id: ptxas-pre-turing-architecture
    reason: ptxas no longer has this architecture, and nvcc gives it one anyway
    when:
      toolkits: ">=13.0"
      option: -Xptxas
      value: ["-arch=sm_5?", "-arch=sm_6?", -arch=sm_70, -arch=sm_72,
              "--gpu-name=sm_5?", "--gpu-name=sm_6?", --gpu-name=sm_70]
    do:
      drop: matched
  - id: register-limit-too-low
    reason: ptxas raises so low a limit to 24 by itself, with a warning that -Werror makes fatal
    when:
      toolkits: ">=9.0"
      option: -maxrregcount
      value: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "1?", "20", "21", "22", "23"]
      error: ptxas*adjusting per thread register count
    do:
      replace: "24"

  - id: removed-libraries
    reason: the library no longer exists; if the code needs it, the linker names the missing symbols
    dropped: "12.9"
    when:
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: [cublas_device, cutil*, shrutil*, rendercheckgl*, paramgl*, cudartemu, cublasemu, cufftemu, nvgraph,
              nppicom, nvToolsExt, cudart_device]
    do:
      drop: matched

  - id: option-too-new
    reason: the toolkit does not have this option yet, and the option has no bearing on what the program computes
    about: surroundings
    when:
      toolkits: "<12.8"
      option: ["--compress-mode VALUE", "-compress-mode VALUE", "--frandom-seed VALUE", "-frandom-seed VALUE",
               "--fdevice-time-trace VALUE", "-fdevice-time-trace VALUE"]
    do:
      drop: matched
  - id: default-too-new
    reason: the toolkit does not have this option yet, and already does what it asks for
    about: surroundings
    when:
      toolkits: "<12.8"
      option: ["--static-global-template-stub VALUE", "-static-global-template-stub VALUE",
               "--device-entity-has-hidden-visibility VALUE", "-device-entity-has-hidden-visibility VALUE"]
      value: "false"
    do:
      drop: matched

  - id: host-option
    reason: a package has handed nvcc an option of the host compiler's, so it is passed on to that compiler
    about: surroundings
    when:
      toolkits: ">=10.2"
      option: [-pthread, -fPIC, -fpic, -fPIE, -fopenmp, -fexceptions, -rdynamic, -Wall, -Wextra, -march, -fvisibility]
      unless:
        option: [-forward-unknown-to-host-compiler, -forward-unknown-opts]
    do:
      add: &forward -forward-unknown-to-host-compiler
  - id: host-option-refused
    reason: nvcc has refused an option of the host compiler's, so it is passed on to that compiler
    about: surroundings
    when:
      toolkits: ">=10.2"
      unless:
        option: [-forward-unknown-to-host-compiler, -forward-unknown-opts]
      error: ["Unknown option '-Wl,", "Unknown option '-Wno-", "Unknown option '-fno-", "Unknown option '-fstack-",
              "Unknown option '-msse", "Unknown option '-mavx", "Unknown option '-mtune", "Unknown option '-pipe'"]
    do:
      add: *forward

  - id: launch-bounds-too-high
    reason: the kernel's launch bounds exceed what the added GPU can hold, and the build would make an error of the warning
    when:
      toolkits: ">=9.0"
      facts: rewritten
      option: -Werror
      uses: __launch_bounds__
      error: threads per SM for entry * is out of range
    do:
      add: -Xptxas=--disable-warnings
