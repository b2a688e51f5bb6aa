// The rules whose effect is an algorithm in C. No rule id is spelled anywhere else in the program.
#ifndef CONFIG_BUILTIN_H
#define CONFIG_BUILTIN_H

// Architectures
#define RULE_ARCH_TOO_OLD "arch-too-old"
#define RULE_ARCH_UNSUPPORTED "arch-unsupported"
#define RULE_ARCH_RENAMED "arch-renamed"
#define RULE_ARCH_SPELLING "arch-spelling"
#define RULE_ARCH_NONSENSE "arch-nonsense"
#define RULE_ARCH_KEYWORD "arch-keyword"
#define RULE_ARCH_LOCAL_GPU "arch-local-gpu"
#define RULE_ARCH_PTX_TOO_NEW "arch-ptx-too-new"
#define RULE_ARCH_TRY_LOCAL_GPU "arch-try-local-gpu"
#define RULE_ARCH_LOCAL_CUBIN "arch-local-cubin"
#define RULE_ARCH_LOWERED "arch-lowered"
#define RULE_ARCH_RAISED "arch-raised"
#define RULE_ARCH_ASKED_AT_RUN_TIME "arch-asked-at-run-time"
#define RULE_GPU_TOO_OLD "gpu-too-old"
#define RULE_TARGETS_LOCAL "targets-local"
#define RULE_LINK_TARGETS "link-targets"

// Lockstep
#define RULE_LOCKSTEP_OLD_TARGETS "lockstep-old-targets"
#define RULE_LOCKSTEP_MIXED_LIST "lockstep-mixed-list"
#define RULE_LOCKSTEP_DEFAULT_ARCH "lockstep-default-arch"
#define RULE_LOCKSTEP_INTRINSICS "lockstep-intrinsics"
#define RULE_LOCKSTEP_VOLATILE "lockstep-volatile"
#define RULE_LOCKSTEP_UNREACHED "lockstep-unreached"
#define RULE_LOCKSTEP_LINKED "lockstep-linked"
#define RULE_LOADS_PAST_L1 "loads-past-l1"
#define RULE_HALF_BITS_CONVERTED "half-bits-converted"
#define RULE_HALF2_MEMBER_CONVERTED "half2-member-converted"
#define RULE_LOCKSTEP_VOLTA_FEATURES "lockstep-volta-features"
#define RULE_LOCKSTEP_DOT_PRODUCTS "lockstep-dot-products"

// Device launches and sealing
#define RULE_DEVICE_LAUNCH "device-launch"
#define RULE_DEVICE_SYNCHRONIZE "device-synchronize"
#define RULE_DEVICE_SYNCHRONIZE_LAST "device-synchronize-last"
#define RULE_SEAL_OBJECT "seal-object"

// Links
#define RULE_LINK_ORDER "link-order"
#define RULE_LINK_DEVICE_CODE "link-device-code"
#define RULE_COMMON_SYMBOLS "common-symbols"
#define RULE_THRUST_NAMESPACE "thrust-namespace"

// Rewriting a copy of the source
#define RULE_POINTER_ZERO "pointer-ordered-with-zero"

// Reading the host compiler's warnings
#define RULE_UNDECLARED_POINTER "undeclared-pointer-function"

// Encodings
#define RULE_SOURCE_UTF16 "source-utf16"
#define RULE_SOURCE_ENCODING "source-encoding"
#define RULE_SOURCE_ENCODING_INVALID "source-encoding-invalid"
#define RULE_COMMENT_SWALLOWS_LINE "comment-swallows-line"
#define RULE_OPTIONS_FILE_MARK "options-file-mark"
#define RULE_SHORT_PATH "short-path"
#define RULE_JUNCTION_PATH "junction-path"
#define RULE_RELATIVE_PATH "relative-path"
#define RULE_STAND_IN_FILE "stand-in-file"
#define RULE_UNREACHABLE_PATH "unreachable-path"
#define RULE_DAMAGED_PATH "damaged-path"

// Searches of the machine and the build
#define RULE_HOST_COMPILER "host-compiler"
#define RULE_TEMPORARY_FOLDER "temporary-folder"
#define RULE_MAKEFILE_TOOLKIT "makefile-toolkit"
#define RULE_TENSORFLOW_FOLDER "tensorflow-folder"
#define RULE_SDK_COMMON_MK "sdk-common-mk"
#define RULE_VERSION_TXT "version-txt"
#define RULE_SAMPLES_FOLDER "samples-folder"
#define RULE_TOOLKIT_FOR_GPU "toolkit-for-gpu"
#define RULE_SCCACHE_BYPASS "sccache-bypass"

#endif
