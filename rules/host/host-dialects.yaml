# Host code that was written for an older compiler's default dialect, or that a library's newer dialect has left behind.
# None of these is a sign of old CUDA code.
format: 2
rules:
  - id: dialect-needs-17
    reason: a library that the source includes now needs C++17
    about: host
    when:
      tools: [nvcc, gcc]
      option: -std
      value: [c++98, c++03, c++0x, c++11, c++1y, c++14]
      error: &needs-17 ["C++ versions less than C++17 are not supported", "rotobuf only supports C++17", "Boost*requires C++17"]
    do:
      replace: c++17
  - id: dialect-needs-17-gnu
    reason: a library that the source includes now needs C++17
    about: host
    when:
      tools: [nvcc, gcc]
      option: -std
      value: [gnu++98, gnu++03, gnu++0x, gnu++11, gnu++1y, gnu++14]
      error: *needs-17
    do:
      replace: gnu++17
  - id: dialect-needs-14
    reason: a library that the source includes now needs C++11 or C++14
    about: host
    when:
      tools: [nvcc, gcc]
      option: -std
      value: [c++98, c++03, c++0x, c++11]
      error: &needs-14
        - C++ versions less than C++14 are not supported
        - rotobuf only supports C++14
        - rotobuf requires at least C++11
        - error*Boost*C++14
        - error*Eigen*C++14
        - requires enabled C++11 support
        - "boost/*: error: *_t' in namespace 'std' does not name a template type"
    do:
      replace: c++14
  - id: dialect-needs-14-gnu
    reason: a library that the source includes now needs C++11 or C++14
    about: host
    when:
      tools: [nvcc, gcc]
      option: -std
      value: [gnu++98, gnu++03, gnu++0x, gnu++11]
      error: *needs-14
    do:
      replace: gnu++14

  - id: dialect-default-too-old
    reason: a library that the source includes needs C++17, and a g++ before release 11 has an older default
    about: host
    when:
      facts: c++
      includes: ["thrust/*", "cub/*", "cuda/*", "cooperative_groups*", "boost/*", "google/*", "absl/*", "*.pb.h"]
      unless:
        option: -std
      error: &default-too-old [*needs-17, "require* at least C++*17"]
    do:
      add: -std=c++17
  - id: dialect-default-too-old-gnu
    reason: a library that the source includes needs C++17, and a g++ before release 11 has an older default
    about: host
    when:
      tools: gcc
      facts: c++
      unless:
        option: -std
      error: *default-too-old
    do:
      add: -std=gnu++17

  - id: default-dialect-98
    reason: the source is C++98, which was g++'s default until release 6
    kind: tolerate
    about: host
    since: "8.0"
    when:
      tools: gcc
      facts: c++
      unless:
        option: [-std, -ansi]
      error:
        - "reference to 'array' is ambiguous"
        - "reference to 'function' is ambiguous"
        - "reference to 'hash' is ambiguous"
        - "reference to 'tuple' is ambiguous"
        - "reference to 'ref' is ambiguous"
        - "reference to 'bind' is ambiguous"
        - "reference to 'shared_ptr' is ambiguous"
        - "reference to 'unique_ptr' is ambiguous"
        - "reference to 'unordered_map' is ambiguous"
        - "reference to 'regex' is ambiguous"
        - "reference to 'thread' is ambiguous"
        - "reference to 'mutex' is ambiguous"
        - "reference to 'ratio' is ambiguous"
        - "reference to 'rank' is ambiguous"
        - "reference to 'next' is ambiguous"
        - "reference to 'prev' is ambiguous"
        - "reference to 'begin' is ambiguous"
        - "reference to 'end' is ambiguous"
        - "reference to 'move' is ambiguous"
        - unable to find string literal operator
        - "cannot convert 'bool' to '*' in "
        - "'gets' was not declared"
        - "cannot convert 'std::*stream*'* to 'bool'"
        - "no viable conversion from *stream* to *'bool'"
        - "cannot bind rvalue reference of type * to lvalue of type"
        - "invalid suffix on literal; C++11 requires a space"
        - "invalid operands to binary expression ('*stream*'"
        - "cannot initialize return object of type '* *' with an rvalue of type 'bool'"
        - "no matching function for call to 'make_pair('"
        - "no match for 'operator?=' (operand types are 'std::*stream"
        - "no match for 'operator<<' (operand types are 'std::*ostream*' and 'std::*stream"
        - "no matching function for call to 'make_pair<"
        - "conflicting declaration*is???(double)"
    do:
      try: -std=gnu++98

  - id: default-dialect-14
    reason: the source has throw(Type), or a name that C++17 took, and g++'s default is now C++17
    kind: tolerate
    about: host
    since: "11.3"
    when:
      tools: gcc
      facts: c++
      unless:
        option: [-std, -ansi]
      error:
        - does not allow dynamic exception specifications
        - "use of an operand of type 'bool' in 'operator++' is forbidden"
        - comparison object must be invocable
        - does not allow incrementing expression of type bool
        - "call of overloaded 'clamp(*' is ambiguous"
        - "call of overloaded 'gcd(*' is ambiguous"
        - "call of overloaded 'lcm(*' is ambiguous"
        - "reference to 'byte' is ambiguous"
        - "reference to 'data' is ambiguous"
        - "reference to 'size' is ambiguous"
        - "reference to 'empty' is ambiguous"
        - "reference to 'clamp' is ambiguous"
        - "reference to 'gcd' is ambiguous"
        - "reference to 'lcm' is ambiguous"
        - "reference to 'sample' is ambiguous"
        - "reference to 'apply' is ambiguous"
        - "reference to 'invoke' is ambiguous"
        - "reference to 'optional' is ambiguous"
        - "reference to 'any' is ambiguous"
        - "reference to 'variant' is ambiguous"
        - "reference to 'filesystem' is ambiguous"
    do:
      try: -std=gnu++14

  - id: exception-specifications
    reason: the host compiler's default dialect is now C++17, which has no throw(Type)
    kind: tolerate
    about: host
    since: "11.3"
    when:
      toolkits: ">=11.0"
      uses: throw ( $name
      unless:
        option: -std
      error: [does not allow dynamic exception specifications, dynamic exception specifications are not permitted]
    do:
      add: -std=c++14

  - id: names-of-cxx17
    reason: the default dialect is now C++17, whose std::byte, std::data and others clash with the project's own names
    kind: tolerate
    about: host
    since: "11.3"
    when:
      toolkits: ">=11.0"
      uses: using namespace std
      unless:
        option: -std
      error:
        - '"byte" is ambiguous'
        - '"data" is ambiguous'
        - '"size" is ambiguous'
        - '"empty" is ambiguous'
        - '"clamp" is ambiguous'
        - '"gcd" is ambiguous'
        - '"lcm" is ambiguous'
        - '"sample" is ambiguous'
        - '"apply" is ambiguous'
        - '"invoke" is ambiguous'
        - '"optional" is ambiguous'
        - '"any" is ambiguous'
        - '"variant" is ambiguous'
        - '"filesystem" is ambiguous'
        - more than one instance of * "clamp" matches
        - more than one instance of * "gcd" matches
        - "reference to 'byte' is ambiguous"
        - "reference to 'data' is ambiguous"
        - "reference to 'size' is ambiguous"
        - comparison object must be invocable
    do:
      try: -std=c++14

  - id: names-of-cxx20
    reason: g++'s default dialect is now C++20, which has new names and keywords, and has lost parts of the library
    kind: tolerate
    about: host
    since: "13.2"
    when:
      tools: gcc
      facts: c++
      unless:
        option: [-std, -ansi]
      error:
        - "lerp(*conflicts with a previous declaration"
        - "call of overloaded 'lerp(*' is ambiguous"
        - "no match for 'operator>>' (operand types are '*stream* and 'char*')"
        - "in 'class std::allocator<*>' does not name a"
        - "no type named '*' in 'class std::allocator<"
        - "no class template named 'rebind' in 'class std::allocator<"
        - "'class std::allocator<*>' has no member named"
        - "invalid conversion from 'const char8_t*' to"
        - "cannot convert 'const char8_t*' to"
        - "use of deleted function *operator<<(*wchar_t"
        - "could not convert * from '<brace-enclosed initializer list>' to"
        - "before 'concept'"
        - C++20 concept definition syntax
        - "before 'requires'"
        - "reference to 'span' is ambiguous"
        - "reference to 'numbers' is ambiguous"
        - "reference to 'ranges' is ambiguous"
        - "reference to 'format' is ambiguous"
        - "reference to 'midpoint' is ambiguous"
        - &other-allocator must have the same value_type as its allocator
    do:
      try: -std=gnu++17

  - id: allocator-of-another-type
    reason: a container's allocator is for another type, such as a pair without const, which g++ 8 and later accept only in the gnu++ dialects
    port: Give the allocator the container's value type, which for a map is std::pair<const Key, Value>
    kind: tolerate
    about: host
    since: "10.1"
    when:
      tools: gcc
      option: -std
      value: [c++0x, c++11, c++1y, c++14]
      error: *other-allocator
    do:
      replace: gnu++14

  - id: pointer-ordered-with-zero
    reason: g++ 11 refuses pointer > 0 in every dialect, so it compiles a copy of the source in which that comparison is spelled otherwise
    port: Compare the pointer with == or != in place of < or >
    kind: tolerate
    about: host
    since: "11.3"
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: ordered comparison of pointer with integer zero", "error: ordered comparison between pointer and zero"]
    do:
      add: --pre-include=nvcc_shim/pointer_zero.h

  - id: narrowing
    reason: C++11 made a narrowing conversion between braces an error
    kind: tolerate
    about: host
    since: "8.0"
    when:
      tools: [nvcc, gcc]
      facts: c++
      unless:
        option: ["*-Werror=narrowing*", "*-Werror=c++11-narrowing*", "*-pedantic-errors*"]
      error: ["error: narrowing conversion of", "error: *[-Wc++11-narrowing]"]
    do:
      add: -Xcompiler=-Wno-narrowing

  - id: template-body
    reason: g++ 15 checks the members of a template that nothing uses, and old libraries have slips there
    kind: tolerate
    about: host
    since: "12.9"
    when:
      tools: [nvcc, gcc]
      facts: c++
      unless:
        option: "*-Werror=template-body*"
      error: "error: *[-Wtemplate-body]"
    do:
      add: -Xcompiler=-Wno-template-body

  - id: plain-inline
    reason: until gcc 5, a plain inline function in C was also defined for the linker, which would now miss it
    kind: tolerate
    about: host
    since: "8.0"
    when:
      tools: [nvcc, gcc]
      facts: c
      unless:
        option: ["*-std=*", "*gnu89-inline*"]
      warning: "nvcc-shim step: no definition of the inline function"
    do:
      add: -Xcompiler=-fgnu89-inline

  - id: register-keyword
    reason: C++17 removed the register keyword, which clang makes an error
    kind: tolerate
    about: host
    since: "12.0"
    when:
      tools: [nvcc, gcc]
      facts: c++
      unless:
        option: "*-Werror=register*"
      error: "error: *does not allow 'register'"
    do:
      add: -Xcompiler=-Wno-register

  - id: static-float-member
    reason: g++ once let a class give a static const float its value, and clang does so only on request
    kind: tolerate
    about: host
    since: "9.1"
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: "error: *[-Wstatic-float-init]"
    do:
      add: -Xcompiler=-Wno-static-float-init

  - id: permissive
    reason: g++ once accepted this code, and now does so only with -fpermissive
    kind: tolerate
    about: host
    since: "9.1"
    when:
      tools: [nvcc, gcc]
      facts: c++
      error:
        - "'constexpr' needed for in-class initialization*[-fpermissive]"
        - "no declarations were found by argument-dependent lookup*[-fpermissive]"
        - "taking address of *[-fpermissive]"
        - "redeclaration of*may not have default arguments*[-fpermissive]"
        - "comparison between pointer and integer*[-fpermissive]"
        - "specialization of*in different namespace*[-fpermissive]"
        - "friend declaration of*specifies default arguments*[-fpermissive]"
        - "left operand of shift expression*is negative*[-fpermissive]"
        - "shift expression*overflows*[-fpermissive]"
        - "cannot call constructor*directly*[-fpermissive]"
    do:
      try: -Xcompiler=-fpermissive

  # With the second option, the first needs no library. Under it, g++ does not take the end of the function as unreachable.
  - id: missing-return
    reason: since g++ 8, a function that reaches its end with no return runs on into other code when it is optimised
    kind: safeguard
    about: host
    when:
      unless:
        option: "-fsanitize=*"
      any:
        - tools: [nvcc, gcc]
          facts: [linux, c++]
          warning: no return statement in function returning non-void
        # Current code has this warning too, after a switch that covers all cases.
        - facts: [linux, c++, rewritten, lockstep]
          warning: control reaches end of non-void function
        # An old command may hide the warning.
        - tools: [nvcc, gcc]
          facts: [linux, c++, old-code]
          option: [-w, -Xcompiler, -Wno-return-type]
          value: ["", -w, -Wno-return-type]
    do:
      add: &let-it-return -Xcompiler=-fsanitize=unreachable,-fsanitize-undefined-trap-on-error

  - id: missing-return-on-a-path
    reason: since g++ 8, a function that reaches its end with no return runs on into other code when it is optimised
    kind: safeguard
    about: host
    since: "11.0"
    when:
      tools: gcc
      facts: [linux, c++]
      unless:
        option: "-fsanitize=*"
      warning: control reaches end of non-void function
    do:
      add: *let-it-return
  - id: missing-return-clang
    reason: clang lets a function that lacks its return run on into other code
    kind: safeguard
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      warning: ["non-void function does not return a value [", "non-void function does not return a value in all control paths"]
    do:
      add: -Xcompiler=-fno-strict-return

  - id: null-this
    reason: since g++ 6, a test of `this` against null is optimised away
    kind: safeguard
    about: host
    when:
      tools: [nvcc, gcc]
      facts: [linux, c++]
      warning: ["argument 'this' compared to NULL", "'this' pointer cannot be null in well-defined C++"]
    do:
      add: &keep-null-tests -Xcompiler=-fno-delete-null-pointer-checks
  - id: null-this-unwarned
    reason: since g++ 6, a test of `this` against null is optimised away, and only -Wall says so
    kind: safeguard
    about: host
    since: "11.0"
    when:
      tools: [nvcc, gcc]
      facts: [linux, c++]
      uses: [if ( this ), "if ( ! this )", if ( this == NULL, if ( this != NULL, if ( this == 0, if ( this != 0,
             if ( this == nullptr, if ( this != nullptr, "return this ?"]
    do:
      add: *keep-null-tests

  - id: undeclared-pointer-function
    reason: C cuts the pointer that an undeclared function returns to an int, which today's addresses do not fit
    port: Declare the function, or include the header that does
    kind: safeguard
    about: host
    when:
      tools: gcc
      facts: [linux, c]
      warning: [cast to pointer from integer of different size, "from 'int' makes pointer from integer",
                "from smaller integer type 'int'", "incompatible integer to pointer conversion"]

  - id: c-strictness
    reason: gcc 14 and clang 16 refuse C that drew only warnings before, such as a call of an undeclared function
    kind: tolerate
    about: host
    since: "12.5"
    when:
      tools: [nvcc, gcc]
      facts: c
      error:
        - "error: *[-W{incompatible-pointer-types|incompatible-function-pointer-types|int-conversion}]"
        - "error: *[-W{implicit-function-declaration|implicit-int|return-mismatch|declaration-missing-parameter-type}]"
    do:
      add: -Xcompiler=-Wno-error={}

  - id: default-dialect-c17
    reason: gcc 15's default is C23, in which bool, true and false are keywords and () means no parameters
    kind: tolerate
    about: host
    since: "12.9"
    when:
      tools: [nvcc, gcc]
      facts: c
      unless:
        option: ["-std=*", -ansi]
      error:
        - "'bool' cannot be defined via 'typedef'"
        - "cannot use keyword '*' as enumeration constant"
        - "two or more data types in declaration specifiers"
        - "expected * before 'bool'"
        - "expected * before 'false'"
        - "expected * before 'true'"
        - "expected * before 'nullptr'"
        - "expected * before 'constexpr'"
        - "too many arguments to function*expected 0"
        - "previous declaration of*with type '*(void)'"
        - "number of arguments doesn't match prototype"
    do:
      try: -Xcompiler=-std=gnu17

  - id: newer-warnings
    reason: the build makes warnings errors, and the compiler that it was written for did not have this one
    kind: tolerate
    about: host
    since: "12.0"
    when:
      tools: [nvcc, gcc]
      error:
        - "[-Werror={misleading-indentation|ignored-attributes|nonnull-compare|terminate|literal-suffix|narrowing|register}]"
        - "[-Werror={implicit-fallthrough|format-truncation|format-overflow|int-in-bool-context|bool-operation|bool-compare}"
        - "[-Werror={stringop-*|class-memaccess|catch-value|cast-function-type|restrict|sizeof-pointer-div|aligned-new}"
        - "[-Werror={deprecated-copy|deprecated|deprecated-declarations|pessimizing-move|redundant-move|init-list-lifetime}"
        - "[-Werror={address-of-packed-member|array-parameter|vla-parameter|range-loop-construct|mismatched-new-delete}"
        - "[-Werror={use-after-free|dangling-pointer|dangling-reference|array-compare|infinite-recursion|self-move}"
        - "[-Werror={enum-int-mismatch|calloc-transposed-args|template-id-cdtor|unterminated-string-initialization}"
        - "[-Werror={unused-local-typedefs|unused-const-variable|shift-negative-value|memset-elt-size|placement-new}"
    do:
      add: -Xcompiler=-Wno-error={}

  - id: host-compiler-clash
    reason: the toolkit accepts this g++ but cannot work with it, so an older one that is installed compiles the file
    about: surroundings
    when:
      facts: [linux, compile]
      search: older-compiler
      error:
        - "std_function.h:*parameter packs not expanded"
        - "error: expected template-name before '<' token"
        - 'intrin.h(*error: identifier "__builtin_ia32_*" is undefined'
        - 'intrin.h(*error: argument of type'
        - '/include/c++/*error: identifier "__is_*" is undefined'
        - '/include/c++/*error: user-defined literal operator not found'
    do:
      # The search finds nothing where the user has chosen the compiler.
      drop: -ccbin
      add: -ccbin=$FOUND
      hint: >-
        this toolkit accepts your g++ but cannot work with it, and no older one that is installed did better. Install an
        older one, and build again: sudo apt install g++-10 (or, without root: conda install -c conda-forge gxx=9)
