#include "run/matlab.h"

#include "os/diag.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "machine/host_compiler.h"
#include "run/environment.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name, *value;
} Attribute;

static const Attribute details[] = {
    {"CompilerExecutable", "$CXX"},
    {"CompilerDefines", "$DEFINES"},
    {"CompilerFlags", "$CXXFLAGS"},
    {"OptimizationFlags", "$CXXOPTIMFLAGS"},
    {"DebugFlags", "$CXXDEBUGFLAGS"},
    {"IncludeFlags", "$INCLUDE"},
    {"LinkerExecutable", "$LDXX"},
    {"LinkerFlags", "$LDFLAGS $LDTYPE"},
    {"LinkerLibraries", "$LINKLIBS"},
    {"LinkerOptimizationFlags", "$LDOPTIMFLAGS"},
    {"LinkerDebugFlags", "$LDDEBUGFLAGS"},
    {"CompilerDefineFormatter", "-D%s"},
    {"LinkerLibrarySwitchFormatter", "-l%s"},
    {"LinkerPathFormatter", "-L%s"},
};

// mex expands each $NAME. The runtime is static and hidden, so that the old one that MATLAB has loaded cannot stand in.
static const Attribute variables[] = {
    {"CMDLINE1", "$CXX -c $SRC -o $OBJ $OPTIM $CXXFLAGS $NVCCFLAGS $DEFINES $INCLUDE"},
    {"CMDLINE2", "$LDXX -o $EXE $LDTYPE $LDFLAGS $SHIM_EXPORTS $LINKOPTIM $OBJS $LINKLIBS $SHIM_FOLDERS $SHIM_RUNTIME"},
    {"CMDLINE3", "rm -f $OBJ"},
    {"DEFINES", "$MATLABMEX -D_GNU_SOURCE"},
    {"MATLABMEX", "-DMATLAB_MEX_FILE"},
    {"NVCCFLAGS", "$NVCC_FLAGS"},
    {"CXXFLAGS", "-Xcompiler=-fPIC,-pthread,-fexceptions"},
    {"CXXOPTIMFLAGS", "-O2 -DNDEBUG"},
    {"CXXDEBUGFLAGS", "-g"},
    {"INCLUDE", "-I\"$MATLABROOT/extern/include\" -I\"$MATLABROOT/toolbox/parallel/gpu/extern/include\" "
                "-I\"$MATLABROOT/toolbox/distcomp/gpu/extern/include\""},
    {"LDTYPE", "-shared"},
    {"LDFLAGS", "-pthread -Wl,--no-undefined -Wl,--exclude-libs,libcudart_static.a"},
    {"LDOPTIMFLAGS", "-O2"},
    {"LDDEBUGFLAGS", "-g"},
    {"LINKLIBS",
     "-L\"$MATLABROOT/bin/$ARCH\" -L\"$MATLABROOT/extern/bin/$ARCH\" -Wl,-rpath-link,\"$MATLABROOT/bin/$ARCH\" "
     "-Wl,--as-needed -lmwgpumexbinder -lmwgpu -Wl,--no-as-needed -lmex -lmx -lmat"},
    {"SHIM_RUNTIME", "-lcudart_static -ldl -lrt -lm"},
    {"OBJEXT", ".o"},
    {"LDEXT", ".mexa64"},
};

static void add_attributes(Buffer *xml, const Attribute *attributes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        buffer_format(xml, "\n    %s=\"", attributes[i].name);
        for (const char *at = attributes[i].value; *at; at++) {
            if (strchr("&<>\"\t\n\r", *at))
                buffer_format(xml, "&#%d;", *at);
            else
                buffer_add_char(xml, *at);
        }
        buffer_add_char(xml, '"');
    }
}

// Releases differ in which library has the mxGPU calls, and have neither without the Parallel Computing Toolbox. The
// option file links both, and names a folder of empty ones last.
static bool write_empty_libraries(const char *folder) {
    static const char archive[] = "!<arch>\n";
    return os_make_folders(folder) && os_write_file(path_join(folder, "libmwgpu.a"), archive, strlen(archive), false) &&
           os_write_file(path_join(folder, "libmwgpumexbinder.a"), archive, strlen(archive), false);
}

// A file that exports one of the C++ library's unique symbols is never unloaded, and MATLAB would ignore its rebuild.
static bool write_exports(const char *folder) {
    static const char map[] = "MEX { global: mexFunction; mexfilerequiredapiversion; mexCreateMexFunction;\n"
                              "  mexDestroyMexFunction; mexFunctionAdapter; local: *; };\n";
    return os_write_file(path_join(folder, "exports.map"), map, strlen(map), false);
}

static const char *option_file_text(const Setup *setup, const char *shadow, const char *empty_libraries) {
    const char *libraries = quote_shell(shadow_real_libraries(&setup->toolkit));
    const char *older_compiler = host_compiler_find(&setup->toolkit).replacement;
    const Attribute identity[] = {
        {"Name", "nvcc-shim"}, {"ShortName", "nvcc"}, {"Manufacturer", "NVIDIA"}, {"HostCompiler", "g++"},
        {"Version", ""},       {"Language", "CUDA"},  {"Priority", "A"},          {"Location", shadow_nvcc(shadow)}};
    const Attribute tools[] = {{"CXX", quote_shell(shadow_nvcc(shadow))},
                               {"LDXX", older_compiler ? quote_shell(older_compiler) : "g++"},
                               {"SHIM_EXPORTS", text_format("-Xlinker --version-script -Xlinker %s",
                                                            quote_shell(path_join(empty_libraries, "exports.map")))},
                               {"SHIM_FOLDERS", text_format("-L%s -Xlinker -rpath -Xlinker %s -L%s", libraries,
                                                            libraries, quote_shell(empty_libraries))}};
    Buffer xml = {0};
    buffer_add_text(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                          "<!-- For mex -f. nvcc-shim writes this file anew; edit a copy. -->\n<config");
    add_attributes(&xml, identity, COUNT_OF(identity));
    buffer_add_text(&xml, ">\n  <Details");
    add_attributes(&xml, details, COUNT_OF(details));
    buffer_add_text(&xml, "/>\n  <vars");
    add_attributes(&xml, tools, COUNT_OF(tools));
    add_attributes(&xml, variables, COUNT_OF(variables));
    buffer_add_text(&xml, "/>\n  <client/>\n  <locationFinder/>\n</config>\n");
    return xml.data;
}

// It lies beside the shadow, since a refresh replaces all that is inside. NULL, and a notice, if there is none.
static const char *write_option_file(const Setup *setup, const char *shadow) {
    const char *path = text_format("%s-mex.xml", shadow);
    if (strchr(shadow, '$')) {
        diag_say("no option file for mex, which would expand the $ in %s; set XDG_DATA_HOME to another folder", shadow);
        return NULL;
    }
    const char *empty_libraries = text_format("%s-mex.libraries", shadow);
    const char *text = option_file_text(setup, shadow, empty_libraries);
    if (write_empty_libraries(empty_libraries) && write_exports(empty_libraries) &&
        os_write_file(path, text, strlen(text), false))
        return path;
    diag_say("cannot write %s: %s", path, os_last_error());
    return NULL;
}

// A MATLAB expression for this text. A literal cannot hold a line break.
static const char *quote_matlab(const char *text) {
    Buffer quoted = {0};
    for (const char *at = text; *at; at++) {
        if (*at == '\n' || *at == '\r')
            buffer_format(&quoted, "' char(%d) '", *at);
        else
            buffer_add(&quoted, *at == '\'' ? "''" : at, *at == '\'' ? 2 : 1);
    }
    return text_format(strpbrk(text, "\r\n") ? "['%s']" : "'%s'", buffer_text(&quoted));
}

static TextList settings_for_matlab(const Setup *setup, const char *shadow) {
    TextList settings = environment_for_shell(setup, shadow);
    // vl_compilenn turns MW_NVCC_PATH into a file's name; mexcuda then looks here next.
    list_add(&settings, text_format("CUDA_BIN_PATH=%s", path_join(shadow, "bin")));
    list_add(&settings, "MW_ALLOW_ANY_CUDA=1");
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (id != SETTING_WITH && os_variable(setting_variable(id)))
            list_add(&settings, text_format("%s=%s", setting_variable(id), os_variable(setting_variable(id))));
    return settings;
}

int matlab_print_settings(const Setup *setup, const char *shadow) {
    TextList settings = settings_for_matlab(setup, shadow);
    // MATLAB's own PATH, not this shell's, is the one to add to.
    printf("setenv('PATH', [%s pathsep getenv('PATH')]);\n", quote_matlab(path_join(shadow, "bin")));
    for (size_t i = 0; i < settings.count; i++) {
        const char *setting = settings.items[i];
        int name_length = (int)strcspn(setting, "=");
        if (!text_starts(setting, "PATH=") && setting[name_length])
            printf("setenv('%.*s', %s);\n", name_length, setting, quote_matlab(setting + name_length + 1));
    }
    printf("%% MatConvNet:\n%%   vl_compilenn('enableGpu', true, 'cudaMethod', 'nvcc', 'cudaRoot', %s)\n",
           quote_matlab(shadow));
    const char *option_file = OS_WINDOWS ? NULL : write_option_file(setup, shadow);
    if (option_file)
        printf("%% If mexcuda rejects this nvcc, or the MEX file does not link or load:\n%%   mex('-f', %s, "
               "'kernel.cu')\n",
               quote_matlab(option_file));
    return 0;
}
