# The program acts on these rules by their ids; docs/architectures.md gives the policy.
format: 2
signs:
  - id: arch-asked-at-run-time
    reason: the host code asks which architecture was built, so the kernels must see the true __CUDA_ARCH__
    uses: [ptxVersion, PtxVersion, CU_FUNC_ATTRIBUTE_PTX_VERSION]

rules:
  - id: arch-too-old
    reason: the toolkit no longer has this architecture
    port: &port >-
      Name your GPU in the build files, as in -arch=sm_86. If the old target was below sm_70, first read nvcc-shim
      rules lockstep-old-targets
  - id: arch-unsupported
    reason: the toolkit lacks this architecture, so the highest one below it stands in
    port: *port
  - id: arch-renamed
    reason: the toolkit knows this chip by another number
    port: *port
  - id: arch-spelling
    reason: nvcc cannot read the architecture as it is written
    port: *port
  - id: arch-nonsense
    reason: the value names no architecture, so the local GPUs stand in
    port: *port
  - id: arch-keyword
    reason: the command asks for native, all or all-major, which this nvcc does not know or cannot work out without a GPU
    port: *port
    about: surroundings
  - id: arch-local-gpu
    reason: none of the architectures that the command names runs on the GPU in this machine, so that one is added
    port: *port
  - id: arch-ptx-too-new
    reason: the driver is too old to compile this toolkit's PTX, so a local GPU needs a cubin
    port: *port
  - id: arch-try-local-gpu
    reason: the command names only GPUs that are newer than the one in this machine, so the shim tries to build for that one too
    port: *port
    about: surroundings
  - id: arch-local-cubin
    reason: a command that is rewritten anyway gets a cubin for each local GPU, which saves compiling at first start
    port: *port
    about: surroundings
  - id: arch-lowered
    reason: the toolkit is too old for the architecture that was asked for, and the source has other branches for the one that is built
    port: &port-2 >-
      Make each #if on __CUDA_ARCH__ cover your GPU, with >= in place of == and with an #else
  - id: arch-raised
    reason: the source has other branches for the architecture that is built, so it is shown the __CUDA_ARCH__ that it asked for
    port: *port-2
    kind: safeguard
  - id: gpu-too-old
    reason: the GPU in this machine is older than any that the toolkit can build for
    port: Install the toolkit that the shim names, and put it first on PATH
  - id: targets-local
    reason: the targets setting asks for the local GPUs only
    port: *port
    about: surroundings
  - id: link-targets
    reason: a device link can only make the code that its objects hold
    port: Give every compile and the device link the same -arch or -gencode options
    about: surroundings

# The last release with each lowest architecture is listed, so that the shim can name it.
releases:
  - {version: "5.0", default: 10, architectures: 10 11 12 13 20 21 30 35}
  - {version: "6.0", default: 10, architectures: 10 11 12 13 20 21 30 32 35 50}
  - {version: "6.5", default: 20, architectures: 11 12 13 20 21 30 32 35 37 50}
  - {version: "7.0", default: 20, architectures: 20 21 30 32 35 37 50 52 53}
  - {version: "8.0", default: 20, architectures: 20 21 30 32 35 37 50 52 53 60 61 62}
  - {version: "9.0", default: 30, architectures: 30 32 35 37 50 52 53 60 61 62 70}
  - {version: "9.2", default: 30, architectures: 30 32 35 37 50 52 53 60 61 62 70 72}
  - {version: "10.0", default: 30, architectures: 30 32 35 37 50 52 53 60 61 62 70 72 75}
  - {version: "10.2", default: 30, architectures: 30 32 35 37 50 52 53 60 61 62 70 72 75}
  - {version: "11.0", default: 52, architectures: 35 37 50 52 53 60 61 62 70 72 75 80}
  - {version: "11.1", default: 52, architectures: 35 37 50 52 53 60 61 62 70 72 75 80 86}
  - {version: "11.8", default: 52, architectures: 35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90}
  - {version: "12.0", default: 52, architectures: 50 52 53 60 61 62 70 72 75 80 86 87 89 90}
  - {version: "12.9", default: 52, architectures: 50 52 53 60 61 62 70 72 75 80 86 87 89 90 100 101 103 120 121}
  - {version: "13.0", default: 75, architectures: 75 80 86 87 88 89 90 100 103 110 120 121}

tegra: [32, 53, 62, 72, 87, 88, 101, 110]
renames: [[101, 110]]
