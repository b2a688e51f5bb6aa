# Texture and surface references, which CUDA 12.0 removed from its headers and runtime. See docs/compatibility.md.
#
# `texture <` is also how a comparison or another library's template starts, so these rules wait for nvcc to fail.
format: 2
rules:
  - id: texture-references
    reason: CUDA 12.0 removed texture references
    port: &port Make a texture object with cudaCreateTextureObject, and pass it to the kernel
    dropped: "12.0"
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      uses:
        - texture <
        - textureReference
        - cudaBindTexture*
        - cudaUnbindTexture
        - cudaGetTextureReference
        - cudaGetTextureAlignmentOffset
      error:
        - error*texture is not a template
        - error*identifier "texture" is undefined
        - error*has no "texture"
        - error*"textureReference" is undefined
        - error*incomplete*textureReference
        - error*textureReference*does not name a type
        - error*textureReference*declared
        - error*unknown type name*textureReference
        - error*undefined type*textureReference
        - error*cudaBindTexture
        - error*cudaUnbindTexture
        - error*cudaGetTextureReference
        - error*cudaGetTextureAlignmentOffset
      forecast: $uses
    do:
      add: -DNVCC_SHIM_TEXTURES
      headers:
        - &for-host-files {file: cuda_runtime_api.h, append: '#include "nvcc_shim/texture_host.h"'}
        - file: cuda_runtime.h
          append: |
            #if defined(NVCC_SHIM_TEXTURES) && defined(__CUDACC__)
            #include "nvcc_shim/texture.h"
            #endif
        # nvcc copies the attributes of texture_launch.h's definitions to the toolkit's earlier declarations.
        - file: cuda_runtime.h
          prepend: |
            #if defined(NVCC_SHIM_TEXTURES) && defined(__clang__)
            #pragma clang diagnostic ignored "-Wgnu-inline-cpp-without-extern"
            #endif

  - id: surface-references
    reason: CUDA 12.0 removed surface references
    port: Make a surface object with cudaCreateSurfaceObject, and pass it to the kernel
    dropped: "12.0"
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      uses:
        - surface <
        - surfaceReference
        - cudaBindSurfaceToArray
        - cudaGetSurfaceReference
      error:
        - error*surface is not a template
        - error*identifier "surface" is undefined
        - error*has no "surface"
        - error*"surfaceReference" is undefined
        - error*incomplete*surfaceReference
        - error*surfaceReference*does not name a type
        - error*surfaceReference*declared
        - error*unknown type name*surfaceReference
        - error*undefined type*surfaceReference
        - error*cudaBindSurfaceToArray
        - error*cudaGetSurfaceReference
      forecast: $uses
    do:
      add: -DNVCC_SHIM_SURFACES
      headers:
        - *for-host-files
        - file: cuda_runtime.h
          append: |
            #if defined(NVCC_SHIM_SURFACES) && defined(__CUDACC__)
            #include "nvcc_shim/surface.h"
            #endif

  - id: reference-debug-code
    reason: with -G for compute_100 and later, CUDA 13 fails on references unless it may optimise
    when:
      toolkits: ">=13.0"
      option: -G
      uses: [texture <, surface <]
      error:
        - Indirect access to * requires .u64 type
        - Segmentation fault
        - died due to signal 11
    do:
      add: -dopt=on
      warn: device code is optimised despite -G, so the debugger may not show every variable

  - id: surface-types-header
    reason: CUDA 12.0 removed cuda_surface_types.h
    port: &port-2 Include cuda_runtime.h in place of the removed header
    dropped: "12.0"
    when:
      toolkits: ">=12.0"
      includes: [cuda_surface_types.h]
    do:
      headers:
        - {file: cuda_surface_types.h, provide: nvcc_shim/texture_old_header.h}

  - id: texture-headers
    reason: CUDA 13.0 removed the headers of texture and surface references
    port: *port-2
    dropped: "13.0"
    when:
      toolkits: ">=13.0"
      includes: [cuda_texture_types.h, texture_fetch_functions.h, surface_functions.h]
    do:
      headers:
        - {file: cuda_texture_types.h, provide: nvcc_shim/texture_old_header.h}
        - {file: texture_fetch_functions.h, provide: nvcc_shim/texture_old_header.h}
        - {file: surface_functions.h, provide: nvcc_shim/texture_old_header.h}

  - id: texture-far-launch
    reason: the source launches a kernel by its address, and that kernel's texture references may have had a field set since they were bound
    port: *port
    kind: safeguard
    when:
      toolkits: ">=12.0"
      facts: [linux, compile, old-code]
      uses: [cudaLaunchKernel (, cudaLaunchCooperativeKernel (]
    do:
      add: --pre-include=nvcc_shim/launch_hooks.h

  - id: texture-fields
    reason: a file that gcc compiles without nvcc reads or sets the fields of a texture reference
    port: *port
    when:
      toolkits: ">=12.0"
      pack: texture-fields
      error:
        - error*incomplete type*textureReference
        - error*undefined type*textureReference
    do:
      headers:
        - file: cuda_runtime_api.h
          append: |
            #ifndef __CUDACC__
            #include "nvcc_shim/texture_fields.h"
            #endif
