// One program with several faces, chosen by its name or by that of the program that it stands in for.
#include "base/path.h"
#include "base/program.h"
#include "cli/cli.h"
#include "faces/ptxas.h"
#include "faces/steps.h"
#include "faces/cmake.h"
#include "faces/gcc.h"
#include "faces/make.h"
#include "faces/nvcc.h"
#include "faces/sccache.h"
#include "machine/gpus.h"
#include "machine/marker.h"
#include "os/preload.h"
#include "probe.h"
#include "run/interception.h"

static TextList after(const TextList *words, size_t count) {
    return (TextList){words->items + count, words->count - count};
}

// A caught program may itself be a link to the shim, which a build tree has stored or the user has named.
static Launch launch_of(const TextList *words) {
    if (words->count < 4 || !text_equal(words->items[1], PRELOAD_CAUGHT_ARGUMENT))
        return (Launch){.name = words->items[0], .words = *words};
    const char *path = words->items[2];
    return (Launch){.name = path, .caught = marker_covers(path) ? NULL : path, .words = after(words, 3)};
}

int main(int argc, char **argv) {
    TextList words = os_start(argc, argv), arguments = after(&words, 1);
    const char *first = arguments.count ? arguments.items[0] : "";
    if (text_equal(first, PROBE_ARGUMENT)) {
        probe_print();
        return 0;
    }
    if (text_equal(first, INTERCEPTION_START_ARGUMENT) && arguments.count > 1)
        launcher_become(&(Process){.program = arguments.items[1], .arguments = after(&arguments, 1)});
    if (text_starts(first, LOWERING_ARGUMENT) && arguments.count > 1)
        steps_run(lowering_read(first), &(TextList){arguments.items + 1, arguments.count - 1});
    if (text_starts(first, ASSEMBLY_ARGUMENT) && arguments.count > 1)
        ptxas_main(first, &(TextList){arguments.items + 1, arguments.count - 1});
    interception_lift();
    Launch launch = launch_of(&words);
    const char *name = path_name(launch.name);
    if (text_starts(name, "nvcc-shim"))
        return cli_main(&arguments);
    if (text_equal(name, "sccache"))
        sccache_main(&launch);
    switch (program_kind(name)) {
    case PROGRAM_MAKE:
        make_main(&launch);
    case PROGRAM_CMAKE:
        cmake_main(&launch);
    case PROGRAM_HOST_COMPILER:
        gcc_main(&launch);
    default:
        nvcc_main(&launch);
    }
}
