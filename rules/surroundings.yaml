# The program acts on these rules by their ids.
format: 1
rules:
  - id: host-compiler
    reason: the default gcc is too new for the toolkit
    toolkits: all
    os: linux
    incidental: true
  - id: temporary-folder
    reason: nvcc cannot use the temporary directory
    toolkits: all
    incidental: true
  - id: options-file-mark
    reason: nvcc cannot read an options file that starts with a byte-order mark
    toolkits: all
    incidental: true
