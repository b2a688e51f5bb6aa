# The host's C and C++ libraries, where they have moved on from what old code or an old toolkit expects.
# None of these is a sign of old CUDA code.
format: 2
rules:
  - id: glibc-sinpi
    reason: glibc 2.41 declares sinpi and cospi as not throwing, unlike the toolkit
    port: &port Nothing in the project has to change for this rule
    about: surroundings
    when:
      toolkits: "<13.0"
    do:
      headers:
        - {file: crt/math_functions.h, prepend: '#include "../nvcc_shim/glibc_math.h"'}
        - {file: crt/math_functions.h, find: "sinpi(double x);", with: "sinpi(double x) NVCC_SHIM_SINPI_THROW;"}
        - {file: crt/math_functions.h, find: "sinpif(float x);", with: "sinpif(float x) NVCC_SHIM_SINPI_THROW;"}
        - {file: crt/math_functions.h, find: "cospi(double x);", with: "cospi(double x) NVCC_SHIM_SINPI_THROW;"}
        - {file: crt/math_functions.h, find: "cospif(float x);", with: "cospif(float x) NVCC_SHIM_SINPI_THROW;"}

  - id: glibc-rsqrt
    reason: glibc 2.42 declares rsqrt as not throwing, unlike the toolkit
    port: *port
    about: surroundings
    when:
      toolkits: "<13.2"
    do:
      headers:
        - {file: crt/math_functions.h, prepend: '#include "../nvcc_shim/glibc_math.h"'}
        - {file: crt/math_functions.h, find: "rsqrt(double x);", with: "rsqrt(double x) NVCC_SHIM_RSQRT_THROW;"}
        - {file: crt/math_functions.h, find: "rsqrtf(float x);", with: "rsqrtf(float x) NVCC_SHIM_RSQRT_THROW;"}

  - id: include-cstdint
    reason: the standard headers no longer bring <cstdint> along
    port: >-
      Add #include <stdint.h> or <cstdint> to the source
    about: host
    when:
      tools: [nvcc, gcc]
      uses: [uint8_t, uint16_t, uint32_t, uint64_t, uintptr_t, int8_t, int16_t, int32_t, int64_t, intptr_t]
      error: ['"std" has no member*int*_t"', 'identifier "*int*_t" is undefined', int*_t*does not name a type,
              int*_t*was not declared,
              "int*_t' in namespace 'std' does not name", "int*_t' is not a member of 'std'",
              "int*_t' has not been declared", "unknown type name '*int*_t'"]
    do:
      add: --pre-include=nvcc_shim/fixed_width_integers.h

  - id: include-limits
    reason: the standard headers no longer bring <limits> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      uses: [numeric_limits]
      error: ['"std" has no member*"numeric_limits"', 'identifier "numeric_limits" is undefined',
              numeric_limits*is not a member of, "'numeric_limits' was not declared"]
    do:
      add: --pre-include=limits

  - id: include-algorithm
    reason: the standard headers no longer bring <algorithm> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      uses: [using namespace std, "std :: sort", "std :: stable_sort", "std :: partial_sort", "std :: nth_element",
             "std :: find", "std :: find_if", "std :: count", "std :: count_if", "std :: for_each", "std :: transform",
             "std :: generate", "std :: reverse", "std :: rotate", "std :: unique", "std :: remove_if", "std :: replace",
             "std :: min_element", "std :: max_element", "std :: random_shuffle", "std :: binary_search",
             "std :: make_heap"]
      error: ['error*"sort"', 'error*"stable_sort"', 'error*"partial_sort"', 'error*"nth_element"', 'error*"find"',
              'error*"find_if"', 'error*"count"', 'error*"count_if"', 'error*"for_each"', 'error*"transform"',
              'error*"generate"', 'error*"reverse"', 'error*"rotate"', 'error*"unique"', 'error*"remove_if"',
              'error*"replace"', 'error*"min_element"', 'error*"max_element"', 'error*"random_shuffle"',
              'error*"binary_search"', 'error*"make_heap"', "error: 'sort' ", "error: 'stable_sort' ",
              "error: 'partial_sort' ", "error: 'nth_element' ", "error: 'find' ", "error: 'find_if' ",
              "error: 'count' ", "error: 'count_if' ", "error: 'for_each' ", "error: 'transform' ", "error: 'generate' ",
              "error: 'reverse' ", "error: 'rotate' ", "error: 'unique' ", "error: 'remove_if' ", "error: 'replace' ",
              "error: 'min_element' ", "error: 'max_element' ", "error: 'random_shuffle' ", "error: 'binary_search' ",
              "error: 'make_heap' ", "no matching function for call to 'find(",
              "no matching function for call to 'sort("]
    do:
      add: --pre-include=algorithm

  - id: include-numeric
    reason: the standard headers no longer bring <numeric> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      uses: [using namespace std, "std :: accumulate", "std :: iota", "std :: inner_product", "std :: partial_sum"]
      error: ['error*"accumulate"', 'error*"iota"', 'error*"inner_product"', 'error*"partial_sum"',
              "error: 'accumulate' ", "error: 'iota' ", "error: 'inner_product' ", "error: 'partial_sum' "]
    do:
      add: --pre-include=numeric

  - id: include-functional
    reason: the standard headers no longer bring <functional> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      uses: ["std :: function", "std :: bind"]
      error: ['"std" has no member*"function"', '"std" has no member*"bind"',
              "'function' is not a member of 'std'", "'bind' is not a member of 'std'",
              "'function' in namespace 'std' does not name"]
    do:
      add: --pre-include=functional

  - id: include-memory
    reason: the standard headers no longer bring <memory> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      uses: ["std :: shared_ptr", "std :: unique_ptr", "std :: make_shared", "std :: make_unique"]
      error: ['"std" has no member*"shared_ptr"', '"std" has no member*"unique_ptr"',
              '"std" has no member*"make_shared"', '"std" has no member*"make_unique"',
              "'shared_ptr' is not a member of 'std'", "'unique_ptr' is not a member of 'std'",
              "'make_shared' is not a member of 'std'", "'make_unique' is not a member of 'std'",
              "'shared_ptr' in namespace 'std' does not name", "'unique_ptr' in namespace 'std' does not name"]
    do:
      add: --pre-include=memory

  - id: include-stdexcept
    reason: the standard headers no longer bring <stdexcept> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      uses: ["std :: runtime_error", "std :: logic_error", "std :: invalid_argument", "std :: out_of_range"]
      error: ['"std" has no member*"runtime_error"', '"std" has no member*"logic_error"',
              '"std" has no member*"invalid_argument"', '"std" has no member*"out_of_range"',
              "'runtime_error' is not a member of 'std'", "'logic_error' is not a member of 'std'",
              "'invalid_argument' is not a member of 'std'", "'out_of_range' is not a member of 'std'"]
    do:
      add: --pre-include=stdexcept

  - id: include-array
    reason: the standard headers no longer bring <array> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      uses: ["std :: array"]
      error: ['"std" has no member*"array"',
              "'array' is not a member of 'std'", "'array' in namespace 'std' does not name",
              "'std::array<*' has incomplete type", "'std::array<*' has initializer but incomplete type"]
    do:
      add: --pre-include=array

  - id: include-cstring
    reason: the standard headers no longer bring <cstring> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      uses: ["std :: memcpy", "std :: memset", "std :: strlen", "std :: strcmp"]
      error: ['"std" has no member*"memcpy"', '"std" has no member*"memset"', '"std" has no member*"strlen"',
              '"std" has no member*"strcmp"',
              "'memcpy' is not a member of 'std'", "'memset' is not a member of 'std'",
              "'strlen' is not a member of 'std'", "'strcmp' is not a member of 'std'"]
    do:
      add: --pre-include=cstring

  - id: include-unistd
    reason: the standard headers no longer bring <unistd.h> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: [linux, c++]
      uses: [sleep (, usleep (, getpid (, getopt (, getcwd (, gethostname (, unlink (, access (, read (, write (, close (,
             lseek (, chdir (, fork (, sysconf (, isatty (]
      error: ['identifier "sleep" is undefined', 'identifier "usleep" is undefined', 'identifier "getpid" is undefined',
              'identifier "getopt" is undefined', 'identifier "getcwd" is undefined',
              'identifier "gethostname" is undefined', 'identifier "unlink" is undefined',
              'identifier "access" is undefined', 'identifier "read" is undefined', 'identifier "write" is undefined',
              'identifier "close" is undefined', 'identifier "lseek" is undefined', 'identifier "chdir" is undefined',
              'identifier "fork" is undefined', 'identifier "sysconf" is undefined', 'identifier "isatty" is undefined',
              "'sleep' was not declared", "'usleep' was not declared", "'getpid' was not declared",
              "'getopt' was not declared", "'getcwd' was not declared", "'gethostname' was not declared",
              "'unlink' was not declared", "'access' was not declared", "'read' was not declared",
              "'write' was not declared", "'close' was not declared", "'lseek' was not declared",
              "'chdir' was not declared", "'fork' was not declared", "'sysconf' was not declared",
              "'isatty' was not declared"]
    do:
      add: --pre-include=unistd.h

  - id: include-suggested
    reason: the standard headers no longer bring this header along, and gcc names it
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error:
        - "is defined in header '<{cassert|cctype|cerrno|cfloat|climits|cmath|cstdarg|cstddef|cstdio|cstdlib|cstring|ctime}>'"
        - "is defined in header '<{atomic|chrono|condition_variable|mutex|thread|tuple|utility|iterator|iomanip|string}>'"
        - "is defined in header '<{vector|list|deque|map|set|unordered_map|unordered_set|queue|stack|bitset|complex}>'"
        - "is defined in header '<{iostream|istream|ostream|fstream|sstream|optional|string_view}>'"
    do:
      add: --pre-include={}

  - id: include-cmath
    reason: the standard and the toolkit's headers no longer bring <cmath> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: 'sqrt' ", "error: 'sqrtf' ", "error: 'pow' ", "error: 'powf' ", "error: 'exp' ", "error: 'expf' ",
              "error: 'log' ", "error: 'logf' ", "error: 'floor' ", "error: 'floorf' ", "error: 'ceil' ",
              "error: 'ceilf' ", "error: 'fabs' ", "error: 'fabsf' ", "error: 'sin' ", "error: 'cos' ", "error: 'M_PI' "]
    do:
      add: --pre-include=cmath

  - id: include-random
    reason: since g++ 7, <algorithm> no longer brings <random> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      uses: [mt19937*, random_device, default_random_engine]
      error: ['error*"mt19937', 'error*"random_device"', 'error*"default_random_engine"', "error: 'mt19937",
              "error: 'random_device' ", "error: 'default_random_engine' "]
    do:
      add: --pre-include=random

  - id: include-c-library
    reason: the toolkit's headers no longer bring <stdio.h>, <assert.h> and <float.h> along
    about: host
    when:
      uses: [printf (, fprintf (, assert (, FLT_MAX, FLT_MIN, FLT_EPSILON, DBL_MAX, DBL_MIN, DBL_EPSILON]
      error: ['identifier "printf" is undefined', 'identifier "fprintf" is undefined', 'identifier "assert" is undefined',
              'identifier "__assert_fail" is undefined',
              'identifier "FLT_*" is undefined', 'identifier "DBL_*" is undefined']
    do:
      add: [--pre-include=stdio.h, --pre-include=assert.h, --pre-include=float.h]

  - id: include-sysmacros
    reason: glibc 2.28 moved major, minor and makedev out of <sys/types.h>
    about: host
    when:
      tools: gcc
      facts: linux
      uses: [major (, minor (, makedev (]
      # A project may have functions of these names in another file.
      also-uses: [dev_t, st_dev, st_rdev]
      error: ["'major' was not declared", "'minor' was not declared", "'makedev' was not declared"]
      warning: ["implicit declaration of function 'major'", "implicit declaration of function 'minor'",
                "implicit declaration of function 'makedev'"]
    do:
      add: --pre-include=sys/sysmacros.h

  - id: global-isnan
    reason: since g++ 6, <cmath> declares isnan and isinf in namespace std alone
    port: Write std::isnan and std::isinf
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["'isnan' was not declared", "'isinf' was not declared", "undeclared identifier 'isnan'",
              "undeclared identifier 'isinf'"]
    do:
      add: --pre-include=nvcc_shim/global_isnan.h

  - id: glibc-removed-headers
    reason: glibc removed <xlocale.h>, <stropts.h> and <sys/sysctl.h>
    port: >-
      Delete the #include; <locale.h> has what <xlocale.h> had
    about: host
    when:
      tools: [nvcc, gcc]
      facts: linux
      error: ["error: xlocale.h: No such file", "error: stropts.h: No such file", "error: sys/sysctl.h: No such file",
              "'xlocale.h' file not found", "'stropts.h' file not found", "'sys/sysctl.h' file not found"]
    do:
      add-first: -I$INCLUDE/nvcc_shim/glibc

  - id: glibc-old-names
    reason: glibc removed HUGE and pow10
    port: Write FLT_MAX for HUGE, and exp10 for pow10
    about: host
    when:
      tools: [nvcc, gcc]
      facts: linux
      error:
        - "error: '{HUGE|pow10|pow10f}' *declared"
        - 'identifier "{HUGE|pow10|pow10f}" is undefined'
      warning: "implicit declaration of function '{pow10|pow10f}'"
    do:
      add: [--pre-include=nvcc_shim/glibc_old_names.h, "-DNVCC_SHIM_GLIBC_{}"]

  - id: signal-stack-size
    reason: since glibc 2.34, SIGSTKSZ and MINSIGSTKSZ are function calls, so they cannot give the size of an array
    port: Allocate the signal stack with malloc(SIGSTKSZ)
    about: host
    when:
      tools: [nvcc, gcc]
      facts: linux
      uses: [SIGSTKSZ, MINSIGSTKSZ]
      error:
        - "call to non-'constexpr' function 'long int sysconf"
        - "size of array * is not an integral constant"
        - "variably modified * at file scope"
        - "storage size of * isn't constant"
        - must be initialized by a constant expression
        - variable length array declaration
        - expression must have a constant value
    do:
      add: --pre-include=nvcc_shim/signal_stack.h

  # The toolkit's own switch for its earlier launch stubs. The newer ones have a guarded static variable.
  # Lockstep is the sign of old code: a modern project that needs some other repair keeps the newer stubs.
  - id: launch-without-libstdcxx
    reason: kernel launches now need libstdc++, which an old build that links with gcc leaves out
    kind: safeguard
    when:
      toolkits: ">=13.0"
      facts: [linux, compile, rewritten, lockstep]
      option: [-c, -dc, -lib]
      uses: __global__
    do:
      add: -Xcompiler=-D__NV_LEGACY_LAUNCH
