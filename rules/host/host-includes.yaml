# Standard headers that old code counted on getting with others, where the compiler does not name the header itself.
format: 2
rules:
  - id: include-cstdio
    reason: the standard headers no longer bring <cstdio> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: 'printf' was not declared", "error: 'fprintf' was not declared",
              "error: 'sprintf' was not declared", "error: 'snprintf' was not declared",
              "error: 'fopen' was not declared", "error: 'puts' was not declared", "error: 'stderr' was not declared"]
    do:
      add: --pre-include=cstdio

  - id: include-cstdlib
    reason: the standard headers no longer bring <cstdlib> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: 'exit' was not declared", "error: 'malloc' was not declared", "error: 'free' was not declared",
              "error: 'atoi' was not declared", "error: 'atof' was not declared", "error: 'rand' was not declared",
              "error: 'abort' was not declared"]
    do:
      add: --pre-include=cstdlib

  - id: include-string-h
    reason: the standard headers no longer bring <string.h> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: 'memcpy' was not declared", "error: 'memset' was not declared", "error: 'strlen' was not declared",
              "error: 'strcmp' was not declared", "error: 'strcpy' was not declared", "error: 'strncpy' was not declared"]
    do:
      add: --pre-include=string.h

  - id: include-climits
    reason: the standard headers no longer bring <climits> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: 'INT_MAX' was not declared", "error: 'INT_MIN' was not declared",
              "error: 'UINT_MAX' was not declared", "error: 'LONG_MAX' was not declared",
              "error: 'CHAR_BIT' was not declared"]
    do:
      add: --pre-include=climits

  - id: include-cfloat
    reason: the standard headers no longer bring <cfloat> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: 'FLT_MAX' was not declared", "error: 'FLT_MIN' was not declared",
              "error: 'FLT_EPSILON' was not declared", "error: 'DBL_MAX' was not declared",
              "error: 'DBL_MIN' was not declared", "error: 'DBL_EPSILON' was not declared"]
    do:
      add: --pre-include=cfloat

  - id: include-cassert
    reason: the standard headers no longer bring <cassert> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: 'assert' was not declared"]
    do:
      add: --pre-include=cassert

  - id: include-cerrno
    reason: the standard headers no longer bring <cerrno> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: 'errno' was not declared"]
    do:
      add: --pre-include=cerrno

  - id: include-cctype
    reason: the standard headers no longer bring <cctype> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: 'isdigit' was not declared", "error: 'isspace' was not declared",
              "error: 'isalpha' was not declared", "error: 'tolower' was not declared",
              "error: 'toupper' was not declared"]
    do:
      add: --pre-include=cctype

  - id: include-ctime
    reason: the standard headers no longer bring <ctime> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["error: 'time' was not declared", "error: 'clock' was not declared"]
    do:
      add: --pre-include=ctime

  - id: include-string
    reason: the standard headers no longer bring <string> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["'std::string*' has incomplete type", "'std::*basic_string<*' has incomplete type"]
    do:
      add: --pre-include=string

  - id: include-sstream
    reason: the standard headers no longer bring <sstream> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["'std::*stringstream*' has *incomplete type"]
    do:
      add: --pre-include=sstream

  - id: include-fstream
    reason: the standard headers no longer bring <fstream> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["'std::*fstream*' has *incomplete type"]
    do:
      add: --pre-include=fstream

  - id: include-iomanip
    reason: the standard headers no longer bring <iomanip> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["'setw' is not a member", "'setprecision' is not a member", "'setfill' is not a member"]
    do:
      add: --pre-include=iomanip

  - id: include-vector
    reason: the standard headers no longer bring <vector> along
    about: host
    when:
      tools: [nvcc, gcc]
      facts: c++
      error: ["'vector' in namespace 'std' does not name", "'vector' is not a member of 'std'"]
    do:
      add: --pre-include=vector
