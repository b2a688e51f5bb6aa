# The program acts on these rules by their ids; docs/builds.md describes them.
format: 2
rules:
  - id: makefile-toolkit
    reason: the build names a toolkit by its path, and that toolkit is missing or would bypass the shim
    port: Put the path of what is installed into the build files
    about: surroundings
  - id: sccache-bypass
    reason: sccache would run nvcc's steps itself and lose some repairs, so CUDA files go past it; ccache works
    port: Nothing in the project has to change for this rule
  - id: sdk-common-mk
    reason: the makefile includes the common.mk of the GPU Computing SDK, which ended with CUDA 4.2
    port: Write rules for nvcc in the makefile, in place of including the SDK's common.mk
  - id: version-txt
    reason: CUDA 11.1 dropped version.txt, which build scripts read
    port: Take the version from the output of nvcc --version
    when:
      toolkits: ">=11.1"
  - id: samples-folder
    reason: CUDA 11.6 dropped samples/common/inc, where build scripts look for helper_cuda.h
    port: Copy the headers from the folder Common of NVIDIA's cuda-samples into the project
    when:
      toolkits: ">=11.6"
  - id: toolkit-for-gpu
    reason: the usual toolkit cannot serve the local GPUs and none was chosen, so run uses an installed one that can
    port: Install the toolkit that the shim names, and put it first on PATH
