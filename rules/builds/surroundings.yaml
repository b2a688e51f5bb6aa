# The program acts on the rules without an effect by their ids.
format: 1
rules:
  - id: host-compiler
    reason: the default gcc is too new for the toolkit
    toolkits: all
    port: Give nvcc a g++ that it supports, with -ccbin
    os: linux
    incidental: true
    error: [unsupported GNU version, undefined reference]
  - id: missing-host-compiler
    reason: the host compiler that -ccbin names is not installed, so the default one stands in
    toolkits: all
    os: linux
    incidental: true
    option: -ccbin
    fact: missing-host-compiler
    drop: true
  - id: temporary-folder
    reason: nvcc cannot use the temporary directory
    toolkits: all
    port: Nothing in the project has to change for this rule
    incidental: true
  - id: options-file-mark
    reason: nvcc cannot read an options file that starts with a byte-order mark
    toolkits: all
    port: Save the file as UTF-8 without a byte-order mark, for example with iconv
    incidental: true
