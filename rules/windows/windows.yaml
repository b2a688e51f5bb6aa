# Windows only; docs/windows.md says more. The program acts on the rules without an effect by their ids.
format: 2
rules:
  - id: short-path
    reason: nvcc cannot spell the path in the ANSI code page, so it gets the 8.3 name
    port: &port Move the project to a path that has only ASCII letters
    about: surroundings
    when:
      facts: windows
  - id: junction-path
    reason: nvcc cannot spell the folder in the ANSI code page, so it gets a junction to it
    port: *port
    about: surroundings
    when:
      facts: windows
  - id: relative-path
    reason: nvcc cannot spell the folder in the ANSI code page, so it gets the way there from the working folder
    port: *port
    about: surroundings
    when:
      facts: windows
  - id: stand-in-file
    reason: nvcc cannot spell the file's name in the ANSI code page, so it works on a file with another
    port: *port
    about: surroundings
    when:
      facts: windows
  - id: unreachable-path
    reason: nvcc cannot spell the path in the ANSI code page, and the shim has found no other name for it
    port: *port
    when:
      facts: windows
  - id: damaged-path
    reason: the path has lost characters before it reached the shim
    port: *port
    when:
      facts: windows

  - id: utf-8-sources
    reason: MSVC reads sources, and writes string literals, as UTF-8 instead of in the ANSI code page
    about: surroundings
    when:
      pack: utf-8
      facts: windows
    do:
      add: -Xcompiler=/utf-8
  - id: code-page-warning
    reason: the toolkit's own headers hold UTF-8, for which MSVC gives warning C4819 in a double-byte code page
    about: surroundings
    when:
      facts: [windows, double-byte-code-page]
      unless:
        option: ["*4819", "*?utf-8", "*?source-charset:*"]
    do:
      add: -Xcompiler=/wd4819 # a link compiles a stub that includes those headers, too

  - id: device-runtime-library
    reason: relocatable device code needs cudadevrt.lib, which old Visual Studio projects do not list
    about: surroundings
    when:
      # MSBuild hands the device link the list of libraries that link.exe will get, so the gap shows here first.
      facts: [windows, device-link, runtime-without-device-runtime]
      unless:
        option: -cudadevrt
    do:
      add: cudadevrt.lib
      warn: >-
        the project does not link cudadevrt.lib. If link.exe reports LNK2001 for __fatbinwrap_..., add it to Linker > Input >
        Additional Dependencies in the project's properties
  - id: link-needs-device-runtime
    reason: the link fails because the project lacks cudadevrt.lib or a device link
    when:
      facts: windows
      option: [-rdc, -dlink, -link, -Xlinker]
      error: ["LNK20??*__fatbinwrap_", "LNK20??*__cudaRegisterLinkedBinary_"]
    do:
      hint: >-
        in the project's properties, set CUDA C/C++ > Common > Generate Relocatable Device Code and CUDA Linker > General >
        Perform Device Link to Yes, and add cudadevrt.lib to Linker > Input > Additional Dependencies
  - id: references-on-windows
    reason: CUDA 12.0 removed texture and surface references, and the shim does not restore them on Windows
    when:
      toolkits: ">=12.0"
      facts: windows
      uses: [texture <, surface <]
      error: [texture is not a template, surface is not a template]
    do:
      hint: >-
        CUDA 12.0 removed texture and surface references, and the shim restores them only on Linux. Build under WSL, or with
        CUDA 11.8 (in Visual Studio, Build Dependencies > Build Customizations)
