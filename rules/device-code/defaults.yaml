# Defaults that CUDA 13.0 changed. Both break a launch from another file than the kernel's, and only at the link, so the
# source has to show the need. Where it only might, the old default is kept for commands that are old in other ways.
format: 2
rules:
  - id: template-kernel-stubs
    reason: since CUDA 13.0 a template kernel can be launched only from the file that defines it
    kind: safeguard
    when:
      toolkits: ">=13.0"
      unless:
        option: [-dc, -rdc]
      any:
        - facts: compile
          uses: [$foreign-template-kernel, $unused-instantiation]
        - facts: [compile, old-code]
          # Any template kernel counts: a launch here makes an instance that another file may rely on.
          uses: template $any __global__
    do:
      add: -static-global-template-stub=false

  - id: kernel-visibility
    reason: since CUDA 13.0 a shared library hides its kernels, and other files may launch these
    kind: safeguard
    when:
      toolkits: ">=13.0"
      any:
        - facts: compile
          option: -shared
          uses: [$unused-kernel, $unused-instantiation]
        - facts: compile
          option: -Xcompiler
          value: &position-independent ["*-fPIC*", "*-fpic*"]
          uses: [$unused-declared-kernel, $unused-instantiation]
        - facts: [compile, old-code]
          option: -Xcompiler
          value: *position-independent
          uses: __global__
    do:
      add: &visible -device-entity-has-hidden-visibility=false

  - id: kernel-in-library
    reason: since CUDA 13.0 a kernel cannot be launched from outside its shared library
    kind: safeguard
    when:
      toolkits: ">=13.0"
      uses: $foreign-kernel
      any:
        - facts: compile
          error: ["hidden symbol*isn't defined", "undefined hidden symbol", "hidden symbol*is not defined"]
        - facts: [compile, old-code]
    do:
      add: *visible
