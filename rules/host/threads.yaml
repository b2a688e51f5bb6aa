# What glibc changed about threads.
format: 2
rules:
  - id: thread-stack-constant
    reason: glibc 2.34 made PTHREAD_STACK_MIN a call, and this code needs a constant, as Boost.Thread 1.72 does
    about: host
    when:
      tools: [nvcc, gcc]
      facts: linux
      uses: PTHREAD_STACK_MIN
      includes: boost/*
      error:
        - 'missing binary operator before token ?(?'
        - "function-like macro '__sysconf' is not defined"
        - "variably modified * at file scope"
        - is not an integ* constant
        - "call to non-'constexpr' function '*sysconf"
        - function call must have a constant value
    do:
      add: --pre-include=bits/pthread_stack_min.h
