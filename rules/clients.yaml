# The program acts on these rules by their ids; docs/clients.md describes them.
format: 1
rules:
  - id: makefile-toolkit
    reason: a makefile's variable or a CMake definition names a toolkit by its path, which bypasses the shim or does not exist
    toolkits: all
  - id: sccache-bypass
    reason: sccache would run nvcc's steps itself and lose some repairs, so CUDA files go past it; ccache works
    toolkits: all
