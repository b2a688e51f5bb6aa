# Host code that leans on what a compiler or library once let through. None of these is a sign of old CUDA code.
format: 2
rules:
  - id: default-dialect-03
    reason: the source is C++98, which was nvcc's default with a g++ before release 6
    kind: tolerate
    about: host
    since: "8.0"
    when:
      facts: [linux, c++]
      unless:
        option: ["-std*", "--std*", -ansi]
      error:
        - user-defined literal operator not found
        - unable to find string literal operator
        - '"array" is ambiguous'
        - '"function" is ambiguous'
        - '"hash" is ambiguous'
        - '"tuple" is ambiguous'
        - '"ref" is ambiguous'
        - '"bind" is ambiguous'
        - '"shared_ptr" is ambiguous'
        - '"unordered_map" is ambiguous'
        - '"rank" is ambiguous'
        - '"next" is ambiguous'
        - '"prev" is ambiguous'
        - '"begin" is ambiguous'
        - '"end" is ambiguous'
        - "cannot convert 'bool' to '*' in "
        - a value of type "bool" cannot be * an entity of type
        - "operand types are: std::*stream*"
        - identifier "gets" is undefined
        - "'gets' was not declared"
        - "cannot convert 'std::*stream*' to 'bool'"
        - no suitable conversion function from "std::*stream*" to "*bool" exists
        - no instance of function template "std::make_pair" matches
        - "no matching function for call to 'make_pair<"
    do:
      try: -std=c++03

  # No error shows in time: a shared library links without these functions, and fails when it is loaded.
  - id: glibc-private-dlsym
    reason: glibc 2.34 removed __libc_dlsym, by which a library that replaces dlsym found the real one
    port: Call dlvsym or dlsym
    kind: safeguard
    about: host
    when:
      facts: linux
      uses: [__libc_dlsym (, __libc_dlopen_mode (]
      unless:
        uses: ["__libc_dlsym ( $arg , $arg ) {", "__libc_dlopen_mode ( $arg , $arg ) {"]
    do:
      add: --pre-include=nvcc_shim/glibc_private_dl.h
