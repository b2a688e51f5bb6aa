# The program acts on the rules without an effect by their ids.
format: 2
rules:
  - id: host-compiler
    reason: the default gcc is too new for the toolkit
    port: Give nvcc a g++ that it supports, with -ccbin
    about: surroundings
    when:
      facts: linux
      error: [unsupported GNU version, undefined reference]
  - id: missing-host-compiler
    reason: the host compiler that -ccbin names is not installed, so the default one stands in
    about: surroundings
    when:
      facts: [linux, missing-host-compiler]
      option: -ccbin
    do:
      drop: matched
  - id: temporary-folder
    reason: nvcc cannot use the temporary directory
    port: Nothing in the project has to change for this rule
    about: surroundings
  - id: options-file-mark
    reason: nvcc cannot read an options file that starts with a byte-order mark
    port: Save the file as UTF-8 without a byte-order mark, for example with iconv
    about: surroundings
