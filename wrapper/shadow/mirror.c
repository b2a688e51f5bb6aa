// The shadow's folders and links, for NVIDIA's, conda's and Debian's layouts.
#include "shadow/shadow.h"

#include "base/path.h"

#include <string.h>

enum { PROGRAM_BYTES = 64 << 20, PROFILE_BYTES = 1 << 20, LICENCE_BYTES = 2048 };

static bool exists(const char *path) {
    return os_file_info(path).kind != FILE_MISSING || os_is_link(path);
}

// Which entries of a folder belong to the toolkit.
typedef enum { ALL_ENTRIES, AMONG_HEADERS, AMONG_LIBRARIES } Sharing;

typedef struct {
    const char *root;
    const Toolkit *toolkit;
    Mirrored folders;
} Mirror;

static bool is_nvidias(const char *path) {
    Buffer start = {0};
    os_read_file(path, LICENCE_BYTES, &start);
    bool named = strstr(buffer_text(&start), "NVIDIA") != NULL;
    buffer_free(&start);
    return named;
}

static void note_folder(Mirror *mirror, const char *real, const char *name) {
    list_add(&mirror->folders.reals, real);
    list_add(&mirror->folders.names, name);
}

// The link is relative, since a shadow is made in one place and then moved to its own.
static bool link_within(const char *root, const char *target, const char *name) {
    for (const char *at = name; (at = strchr(at, '/')); at++)
        target = path_join("..", target);
    return os_make_link(target, path_join(root, name));
}

static bool mirror_entry(Mirror *mirror, const char *real, const char *name, Sharing sharing);

static bool mirror_contents(Mirror *mirror, const char *real, const char *name, Sharing sharing) {
    TextList names = os_list_folder(real);
    TextList toolkits_folders = LIST("crt", "thrust", "cub", "cuda", "cccl", "nv", "nvtx3", "cooperative_groups",
                                     "stubs", "cmake", "libcudacxx");
    bool done = os_make_folders(path_join(mirror->root, name));
    for (size_t i = 0; done && i < names.count; i++) {
        const char *entry = names.items[i], *from = path_join(real, entry);
        bool belongs = sharing == ALL_ENTRIES ||
                       (os_file_info(from).kind == FILE_FOLDER ? list_has(&toolkits_folders, entry)
                                                               : sharing == AMONG_LIBRARIES || is_nvidias(from));
        done = !belongs || mirror_entry(mirror, from, *name ? path_join(name, entry) : entry,
                                        text_equal(entry, "cmake") ? sharing : ALL_ENTRIES);
    }
    return done;
}

// Only files are linked. Through a linked folder, `rm -r lib64/` in the shadow would empty the real one.
static bool mirror_entry(Mirror *mirror, const char *real, const char *name, Sharing sharing) {
    const char *path = path_join(mirror->root, name);
    FileKind kind = os_file_info(real).kind;
    if (kind != FILE_FOLDER)
        return kind == FILE_MISSING || os_make_link(real, path) || exists(path);
    const char *resolved = os_real_path(real);
    for (size_t i = 0; i < mirror->folders.reals.count; i++)
        if (text_equal(mirror->folders.reals.items[i], resolved))
            return exists(path) || link_within(mirror->root, mirror->folders.names.items[i], name);
    if (!resolved || os_is_link(path) || path_is_within(mirror->toolkit->root, resolved))
        return true;
    note_folder(mirror, resolved, name);
    return mirror_contents(mirror, real, name, sharing);
}

// Whether other packages install into the same folders, as under conda or in /usr.
static bool shares_root(const Toolkit *toolkit) {
    return exists(path_join(toolkit->root, "conda-meta")) || exists(path_join(toolkit->root, "sbin"));
}

static bool shares_headers(const Toolkit *toolkit) {
    return !path_is_within(toolkit->include, toolkit->root) || exists(path_join(toolkit->include, "stdio.h"));
}

static bool write_profile(const char *bin, const Toolkit *toolkit, bool left_out_programs) {
    Buffer profile = {0};
    if (os_read_file(path_join(toolkit->root, "bin/nvcc.profile"), PROFILE_BYTES, &profile) != READ_DONE)
        return true;
    // Debian's has no root and relies on /usr/include, while CMake asks nvcc for TOP.
    if (!strstr(buffer_text(&profile), "TOP"))
        buffer_add_text(&profile, "\nTOP = $(_HERE_)/..\nINCLUDES += \"-I$(TOP)/include\" $(_SPACE_)\n");
    else if (toolkit->include && !text_equal(path_name(toolkit->include), "include"))
        buffer_add_text(&profile, "\nINCLUDES += \"-I$(TOP)/include\" $(_SPACE_)\n");
    if (left_out_programs)
        buffer_format(&profile, "\nPATH += %s/bin" OS_PATH_LIST_SEPARATOR "\n", toolkit->root);
    return os_write_file_in_place(path_join(bin, "nvcc.profile"), profile.data, profile.size);
}

bool shadow_copy_shim(const char *bin) {
    Buffer shim = {0};
    return os_make_folders(bin) && os_read_file(os_own_image(), PROGRAM_BYTES, &shim) == READ_DONE &&
           os_write_file(path_join(bin, "nvcc" OS_PROGRAM_SUFFIX), shim.data, shim.size, true);
}

// This folder goes first on a whole build's PATH, so it must not bring along conda's python or the toolkit's gcc.
static bool mirror_programs(Mirror *mirror) {
    const Toolkit *toolkit = mirror->toolkit;
    const char *bin = path_join(mirror->root, "bin");
    TextList compilers = LIST("gcc", "g++", "cc", "c++", "clang", "clang++");
    TextList toolkits_own = LIST("nv*", "__nv*", "cuda*", "cuobjdump*", "cu++filt*", "cicc*", "ptxas*", "fatbinary*",
                                 "bin2c*", "crt", "compute-sanitizer*", "tileiras*");
    if (!shadow_copy_shim(bin) || !write_profile(bin, toolkit, toolkit->brings_gcc))
        return false;
    const char *real = path_join(toolkit->root, "bin");
    TextList names = os_list_folder(real);
    bool shared = shares_root(toolkit), done = true;
    if (names.count)
        note_folder(mirror, os_real_path(real), "bin");
    for (size_t i = 0; done && i < names.count; i++) {
        const char *name = names.items[i];
        if (!list_has(&compilers, name) && (!shared || text_matches_any(name, &toolkits_own)))
            done = mirror_entry(mirror, path_join(real, name), path_join("bin", name), ALL_ENTRIES);
    }
    return done;
}

// With conda, FindCUDA finds another bin/nvcc under targets/.
static bool mirror_targets(Mirror *mirror) {
    const char *real = path_join(mirror->toolkit->root, "targets");
    TextList names = os_list_folder(real);
    bool done = true;
    for (size_t i = 0; done && i < names.count; i++) {
        const char *nvcc = text_format("targets/%s/bin/nvcc", names.items[i]);
        if (exists(path_join(mirror->toolkit->root, nvcc)))
            done = os_make_folders(path_parent(path_join(mirror->root, nvcc))) &&
                   link_within(mirror->root, "bin/nvcc", nvcc);
    }
    return done && mirror_entry(mirror, real, "targets", ALL_ENTRIES);
}

const char *shadow_real_libraries(const Toolkit *toolkit) {
    if (!toolkit->include || exists(path_join(toolkit->root, "lib64/libcudart.so")))
        return path_join(toolkit->root, "lib64");
    const char *beside = path_parent(toolkit->include);
    TextList candidates = LIST("lib64", "lib"), multiarch = os_list_folder(path_join(beside, "lib"));
    for (size_t i = 0; i < multiarch.count; i++)
        if (text_ends(multiarch.items[i], "-linux-gnu"))
            list_add(&candidates, path_join("lib", multiarch.items[i]));
    for (size_t i = 0; i < candidates.count; i++) {
        const char *folder = path_join(beside, candidates.items[i]);
        if (exists(path_join(folder, "libcudart.so")) || exists(path_join(folder, "libcudart_static.a")))
            return folder;
    }
    return exists(path_join(toolkit->root, "lib64")) ? path_join(toolkit->root, "lib64") : path_join(beside, "lib");
}

// Build trees may hold the links for make and cmake, and a user may name those for the compilers.
static bool link_launchers(const char *root) {
    TextList names = LIST("nvcc-shim", "gcc", "g++", "cc", "c++", "clang", "clang++", "make", "gmake",
                          "for-cmake/cmake", path_join(SHADOW_CACHE_LAUNCHERS, "sccache"));
    bool done = true;
    for (size_t i = 0; done && i < names.count; i++) {
        const char *name = path_join(SHADOW_LAUNCHERS, names.items[i]);
        done = os_make_folders(path_parent(path_join(root, name))) && link_within(root, "bin/nvcc", name);
    }
    return done;
}

// NVIDIA's Python wheels have libcudart.so.13 and its like, but not the names that the linker looks for.
static bool link_plain_names(const char *folder) {
    TextList names = os_list_folder(folder);
    bool done = true;
    for (size_t i = 0; done && i < names.count; i++) {
        const char *plain = path_join(folder, path_without_extension(names.items[i]));
        if (text_matches(plain, "*/lib*.so") && text_number(path_extension(names.items[i]) + 1, NULL) && !exists(plain))
            done = os_make_link(names.items[i], plain);
    }
    return done;
}

// Old makefiles look in lib64, and Debian keeps libdevice outside nvvm/.
static bool mirror_libraries(Mirror *mirror) {
    const Toolkit *toolkit = mirror->toolkit;
    const char *libraries = shadow_real_libraries(toolkit), *lib = path_join(toolkit->root, "lib");
    bool is_shared = !path_is_within(libraries, toolkit->root) ||
                     (shares_root(toolkit) && !strstr(libraries + strlen(toolkit->root), "/targets/"));
    return mirror_entry(mirror, libraries, "lib64", is_shared ? AMONG_LIBRARIES : ALL_ENTRIES) &&
           (is_shared || link_plain_names(path_join(mirror->root, "lib64"))) &&
           mirror_entry(mirror, lib, "lib", shares_root(toolkit) ? AMONG_LIBRARIES : ALL_ENTRIES) &&
           (exists(path_join(toolkit->root, "nvvm")) ||
            mirror_entry(mirror, path_join(toolkit->root, "libdevice"), "nvvm/libdevice", ALL_ENTRIES));
}

bool shadow_mirror(const char *root, const Toolkit *toolkit, Mirrored *folders) {
    Mirror mirror = {root, toolkit, .folders = {{0}, {0}}};
    TextList wanted = LIST("nvvm", "extras", "version.json");
    bool done = mirror_programs(&mirror) && os_make_folders(path_join(root, "include")) &&
                (!toolkit->include || mirror_entry(&mirror, toolkit->include, "include",
                                                   shares_headers(toolkit) ? AMONG_HEADERS : ALL_ENTRIES)) &&
                mirror_libraries(&mirror) && link_launchers(root);
    for (size_t i = 0; done && i < wanted.count; i++)
        done = mirror_entry(&mirror, path_join(toolkit->root, wanted.items[i]), wanted.items[i], ALL_ENTRIES);
    done = done && mirror_targets(&mirror) &&
           (shares_root(toolkit) || mirror_contents(&mirror, toolkit->root, "", ALL_ENTRIES));
    *folders = mirror.folders;
    return done;
}
