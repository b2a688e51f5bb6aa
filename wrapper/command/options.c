#include "command/options.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

static const Option options[] = {
    // Queries
    {"-h", "--help", OPTION_QUERY},
    {"-V", "--version", OPTION_QUERY},
    {"-arch-ls", "--list-gpu-arch", OPTION_QUERY},
    {"-code-ls", "--list-gpu-code", OPTION_QUERY},
    // Phases
    {"-M", "--generate-dependencies", OPTION_PHASE},
    {"-MM", "--generate-nonsystem-dependencies", OPTION_PHASE},
    {"-E", "--preprocess", OPTION_PHASE},
    {"-ptx", "--ptx", OPTION_PHASE},
    {"-optix-ir", "--optix-ir", OPTION_PHASE},
    {"-ltoir", "--ltoir", OPTION_PHASE},
    {"-cubin", "--cubin", OPTION_PHASE},
    {"-fatbin", "--fatbin", OPTION_PHASE},
    {"-cuda", "--cuda", OPTION_PHASE},
    {"-c", "--compile", OPTION_PHASE},
    {"-dc", "--device-c", OPTION_PHASE},
    {"-dw", "--device-w", OPTION_PHASE},
    {"-dlink", "--device-link", OPTION_PHASE},
    {"-lib", "--lib", OPTION_PHASE},
    {"-link", "--link", OPTION_PHASE},
    {"-run", "--run", OPTION_PHASE},
    {"-clean", "--clean-targets", OPTION_PHASE},
    // Architectures
    {"-arch", "--gpu-architecture", OPTION_VALUE | OPTION_TARGET},
    {"-code", "--gpu-code", OPTION_LIST | OPTION_TARGET},
    {"-gencode", "--generate-code", OPTION_LIST | OPTION_TARGET},
    // Outputs
    {"-MD", "--generate-dependencies-with-compile", OPTION_OUTPUT},
    {"-MMD", "--generate-nonsystem-dependencies-with-compile", OPTION_OUTPUT},
    {"-MP", "--generate-dependency-targets", OPTION_OUTPUT},
    {"-keep", "--keep", OPTION_OUTPUT},
    {"-save-temps", "--save-temps", OPTION_OUTPUT},
    {"-dryrun", "--dryrun", OPTION_OUTPUT},
    {"-v", "--verbose", OPTION_OUTPUT},
    {"-objtemp", "--objdir-as-tempdir", OPTION_OUTPUT},
    {"-o", "--output-file", OPTION_VALUE | OPTION_OUTPUT | OPTION_PATH},
    {"-odir", "--output-directory", OPTION_VALUE | OPTION_OUTPUT | OPTION_PATH},
    {"-MF", "--dependency-output", OPTION_VALUE | OPTION_OUTPUT | OPTION_PATH},
    {"-keep-dir", "--keep-dir", OPTION_VALUE | OPTION_OUTPUT | OPTION_PATH},
    {"-time", "--time", OPTION_VALUE | OPTION_OUTPUT | OPTION_PATH},
    {"-fdevice-time-trace", "--fdevice-time-trace", OPTION_VALUE | OPTION_OUTPUT | OPTION_PATH},
    {"-MT", "--dependency-target-name", OPTION_VALUE | OPTION_OUTPUT},
    // Lists
    {"-D", "--define-macro", OPTION_LIST | OPTION_GLUED},
    {"-U", "--undefine-macro", OPTION_LIST | OPTION_GLUED},
    {"-l", "--library", OPTION_LIST | OPTION_GLUED},
    {"-I", "--include-path", OPTION_LIST | OPTION_GLUED | OPTION_PATH},
    {"-L", "--library-path", OPTION_LIST | OPTION_GLUED | OPTION_PATH},
    {"-isystem", "--system-include", OPTION_LIST | OPTION_PATH},
    {"-include", "--pre-include", OPTION_LIST | OPTION_PATH},
    {"-optf", "--options-file", OPTION_LIST | OPTION_PATH},
    {"-Xcompiler", "--compiler-options", OPTION_LIST | OPTION_WORDS},
    {"-Xlinker", "--linker-options", OPTION_LIST | OPTION_WORDS},
    {"-Xarchive", "--archive-options", OPTION_LIST | OPTION_WORDS},
    {"-Xptxas", "--ptxas-options", OPTION_LIST | OPTION_WORDS},
    {"-Xnvlink", "--nvlink-options", OPTION_LIST | OPTION_WORDS},
    {"-Xcicc", "--cicc-options", OPTION_LIST | OPTION_WORDS},
    {"-Xcudafe", "--cudafe-options", OPTION_LIST | OPTION_WORDS},
    {"-Xfatbin", "--fatbin-options", OPTION_LIST | OPTION_WORDS},
    {"-Xnvasm", "--nvasm-options", OPTION_LIST | OPTION_WORDS},
    {"-Xnvdisasm", "--nvdisasm-options", OPTION_LIST | OPTION_WORDS},
    {"-e", "--entries", OPTION_LIST},
    {"-opt-info", "--optimization-info", OPTION_LIST},
    {"-Werror", "--Werror", OPTION_LIST},
    {"-run-args", "--run-args", OPTION_LIST},
    {"-use-cubin", "--use-cubin", OPTION_LIST},
    {"-diag-error", "--diag-error", OPTION_LIST},
    {"-diag-suppress", "--diag-suppress", OPTION_LIST},
    {"-diag-warn", "--diag-warn", OPTION_LIST},
    // Single values
    {"-O", "--optimize", OPTION_VALUE | OPTION_GLUED | OPTION_NUMBER},
    {"-t", "--threads", OPTION_VALUE | OPTION_GLUED | OPTION_NUMBER},
    {"-hls", "--host-linker-script", OPTION_VALUE | OPTION_OPTIONAL},
    {"-Ofc", "--Ofast-compile", OPTION_VALUE | OPTION_OPTIONAL},
    {"-ccbin", "--compiler-bindir", OPTION_VALUE | OPTION_PATH},
    {"-arbin", "--archiver-binary", OPTION_VALUE | OPTION_PATH},
    {"-ldir", "--libdevice-directory", OPTION_VALUE | OPTION_PATH},
    {"-rdc", "--relocatable-device-code", OPTION_VALUE},
    {"-m", "--machine", OPTION_VALUE},
    {"-target-dir", "--target-directory", OPTION_VALUE},
    {"-dp", "--drive-prefix", OPTION_VALUE},
    {"-idp", "--input-drive-prefix", OPTION_VALUE},
    {"-ddp", "--dependency-drive-prefix", OPTION_VALUE},
    {"-dQ", "--version-ident", OPTION_VALUE},
    {"-dir", "--export-dir", OPTION_VALUE},
    {"-ext", "--extern-mode", OPTION_VALUE},
    {"-int", "--intern-mode", OPTION_VALUE},
    {"-brief-diag", "--brief-diagnostics", OPTION_VALUE},
    {"-jtd", "--jump-table-density", OPTION_VALUE},
    {"-x", "--x", OPTION_VALUE},
    {"-std", "--std", OPTION_VALUE},
    {"-cudart", "--cudart", OPTION_VALUE},
    {"-cudadevrt", "--cudadevrt", OPTION_VALUE},
    {"-default-stream", "--default-stream", OPTION_VALUE},
    {"-dopt", "--dopt", OPTION_VALUE},
    {"-fmad", "--fmad", OPTION_VALUE},
    {"-ftz", "--ftz", OPTION_VALUE},
    {"-prec-div", "--prec-div", OPTION_VALUE},
    {"-prec-sqrt", "--prec-sqrt", OPTION_VALUE},
    {"-maxrregcount", "--maxrregcount", OPTION_VALUE},
    {"-qpp-config", "--qpp-config", OPTION_VALUE},
    {"-split-compile", "--split-compile", OPTION_VALUE},
    {"-split-compile-extended", "--split-compile-extended", OPTION_VALUE},
    {"-ftemplate-depth", "--ftemplate-depth", OPTION_VALUE},
    {"-ftemplate-backtrace-limit", "--ftemplate-backtrace-limit", OPTION_VALUE},
    {"-cuda-api-version", "--cuda-api-version", OPTION_VALUE},
    {"-no-libdevice", "--no-libdevice", OPTION_VALUE},
    {"-nvvm-version", "--nvvm-version", OPTION_VALUE},
    {"-tool-name", "--tool-name", OPTION_VALUE},
    {"-compress-mode", "--compress-mode", OPTION_VALUE},
    {"-device-stack-protector", "--device-stack-protector", OPTION_VALUE},
    {"-frandom-seed", "--frandom-seed", OPTION_VALUE},
    {"-static-global-template-stub", "--static-global-template-stub", OPTION_VALUE},
    {"-device-entity-has-hidden-visibility", "--device-entity-has-hidden-visibility", OPTION_VALUE},
    {"-sanitize", "--sanitize", OPTION_VALUE},
    {"-fdevice-sanitize", "--fdevice-sanitize", OPTION_VALUE},
    // Hidden, with one spelling
    {"-ok", "-ok", OPTION_VALUE},
    {"--cl-version", "--cl-version", OPTION_VALUE},
    {"--device-compilation", "--device-compilation", OPTION_VALUE},
    {"--all-prefix", "--all-prefix", OPTION_VALUE},
    {"--cpp-prefix", "--cpp-prefix", OPTION_VALUE},
    {"--cudafe-prefix", "--cudafe-prefix", OPTION_VALUE},
    {"--cicc-prefix", "--cicc-prefix", OPTION_VALUE},
    {"--ptxas-prefix", "--ptxas-prefix", OPTION_VALUE},
    {"--nvlink-prefix", "--nvlink-prefix", OPTION_VALUE},
    // Flags that the shim reads, and those that would pass for a glued -l or -t
    {"-dlto", "--dlink-time-opt", 0},
    {"-lto", "--lto", 0},
    {"-lineinfo", "--generate-line-info", 0},
    {"-ewp", "--extensible-whole-program", 0},
    {"-G", "--device-debug", 0},
    {"-g", "--debug", 0},
    {"-shared", "--shared", 0},
    {"-m64", "--m64", 0},
    {"-w", "--disable-warnings", 0},
    {"-noprof", "--dont-use-profile", 0},
    {"-nodlink", "--no-device-link", 0},
    {"-r", "--relocatable-link", 0},
    {"-allow-unsupported-compiler", "--allow-unsupported-compiler", 0},
    {"-forward-unknown-to-host-compiler", "--forward-unknown-to-host-compiler", 0},
    {"-forward-unknown-opts", "--forward-unknown-opts", 0},
    {"-use_fast_math", "--use_fast_math", 0},
    {"-Wno-deprecated-gpu-targets", "--Wno-deprecated-gpu-targets", 0},
    {"-Wno-deprecated-declarations", "--Wno-deprecated-declarations", 0},
};

static bool spelled(const char *name, const char *spelling, size_t length) {
    return name[1] == spelling[1] && strncmp(name, spelling, length) == 0 && name[length] == '\0';
}

const Option *option_find(const char *spelling, size_t length) {
    for (size_t i = 0; length > 1 && i < COUNT_OF(options); i++)
        if (spelled(options[i].name, spelling, length) || spelled(options[i].long_name, spelling, length))
            return &options[i];
    return NULL;
}

const Option *option_find_glued(const char *token) {
    const Option *option = token[0] && token[1] && token[2] ? option_find(token, 2) : NULL;
    if (!option || !(option->traits & OPTION_GLUED))
        return NULL;
    // nvcc reads -Os and -target-cpu-arch as bad numbers. As unknown options, rules can name them.
    return (option->traits & OPTION_NUMBER) && !isdigit((unsigned char)token[2]) ? NULL : option;
}

bool option_takes_value(const Option *option) {
    return option->traits & (OPTION_VALUE | OPTION_LIST);
}

const Option *option_at(size_t index) {
    return index < COUNT_OF(options) ? &options[index] : NULL;
}
