# Defaults that CUDA 13.0 changed. Both break a launch from another file than the kernel's, and only at the link, so the
# source has to show the need. Where it only might, the old default is kept for commands that are old in other ways.
format: 1
rules:
  - id: template-kernel-stubs
    reason: since CUDA 13.0 a template kernel can be launched only from the file that defines it
    toolkits: ">=13.0"
    kind: safeguard
    phase: compile
    uses: [$foreign-template-kernel, $unused-instantiation]
    without-option: &relocatable [-dc, -rdc]
    incidental: true
    add: &shared-stubs -static-global-template-stub=false

  - id: template-kernel-stubs-old
    reason: since CUDA 13.0 a template kernel can be launched only from the file that defines it
    toolkits: ">=13.0"
    kind: safeguard
    phase: compile
    old: true
    # Any template kernel counts: a launch here makes an instance that another file may rely on.
    uses: template $any __global__
    without-option: *relocatable
    incidental: true
    add: *shared-stubs

  - id: kernel-visibility
    reason: since CUDA 13.0 a shared library hides its kernels, and this one has some that it never launches
    toolkits: ">=13.0"
    kind: safeguard
    phase: compile
    option: -shared
    uses: [$unused-kernel, $unused-instantiation]
    incidental: true
    add: &visible -device-entity-has-hidden-visibility=false

  - id: kernel-visibility-object
    reason: since CUDA 13.0 a shared library hides its kernels, and this file declares some for others to launch
    toolkits: ">=13.0"
    kind: safeguard
    phase: compile
    option: -Xcompiler
    value: &position-independent ["*-fPIC*", "*-fpic*"]
    uses: [$unused-declared-kernel, $unused-instantiation]
    incidental: true
    add: *visible

  - id: kernel-visibility-old
    reason: since CUDA 13.0 a shared library hides its kernels
    toolkits: ">=13.0"
    kind: safeguard
    phase: compile
    old: true
    option: -Xcompiler
    value: *position-independent
    uses: __global__
    incidental: true
    add: *visible

  - id: kernel-in-library
    reason: since CUDA 13.0 a kernel cannot be launched from outside its shared library
    toolkits: ">=13.0"
    phase: compile
    uses: $foreign-kernel
    error: ["hidden symbol*isn't defined", "undefined hidden symbol", "hidden symbol*is not defined"]
    incidental: true
    add: *visible

  - id: kernel-in-library-old
    reason: since CUDA 13.0 a kernel cannot be launched from outside its shared library
    toolkits: ">=13.0"
    kind: safeguard
    phase: compile
    old: true
    uses: $foreign-kernel
    incidental: true
    add: *visible
