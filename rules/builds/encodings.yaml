# Sources that are not UTF-8. The program acts on all but the last by their ids.
format: 2
rules:
  - id: source-utf16
    reason: nvcc cannot read UTF-16, so it gets a UTF-8 copy
    port: &port Save the file as UTF-8 without a byte-order mark, for example with iconv
    about: surroundings
  - id: source-encoding
    reason: nvcc cannot read the encoding that the source-encoding setting names, so it gets a UTF-8 copy
    port: *port
    about: surroundings
  - id: source-encoding-invalid
    reason: a source is not valid in the encoding that is named for it
    port: *port
    about: surroundings
  - id: comment-swallows-line
    reason: a // comment that ends in the 0x5C half of a double-byte character takes the next line with it
    port: *port
    about: surroundings
    when:
      facts: linux
  - id: source-encoding-unknown
    reason: a source is not UTF-8, and nothing names its encoding
    about: surroundings
    when:
      facts: unknown-encoding
      error: [invalid multibyte character sequence, null character(s) ignored]
    do:
      hint: >-
        this file or one of its headers is not UTF-8. Name its encoding, as in NVCC_SHIM_SOURCE_ENCODING=GBK, Shift-JIS or
        UTF-16LE
