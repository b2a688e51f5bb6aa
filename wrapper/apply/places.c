#include "apply/places.h"

#include "machine/locate.h"
#include "machine/marker.h"
#include "os/preload.h"

#include <string.h>

// targets/x86_64-linux/lib/stubs lies deepest.
enum { DEEPEST = 4 };

static bool exists(const char *path) {
    return os_file_info(path).kind != FILE_MISSING;
}

static const char *as_in_shadow(const char *inside) {
    TextList parts = text_split(inside, "/");
    size_t first = parts.count > 2 && text_equal(parts.items[0], "targets") ? 2 : 0;
    if (parts.count && text_equal(parts.items[first], "lib"))
        parts.items[first] = "lib64";
    return parts.count ? text_format("/%s", list_join(&(TextList){parts.items + first, parts.count - first}, "/")) : "";
}

static bool is_shared(const Place *place, const char *real) {
    return exists(path_join(place->root, "conda-meta")) && !text_starts(real + strlen(place->root), "/targets/");
}

Place place_of(const char *path) {
    MissingToolkit missing = preload_missing_toolkit(path, os_variable(PRELOAD_PROJECT_VARIABLE));
    if (missing.length)
        return (Place){missing.is_usual ? PLACE_MISSING : PLACE_PERHAPS_MISSING, text_copy(path, missing.length), NULL,
                       as_in_shadow(path + missing.length), false};
    static const char samples[] = "/samples/common/inc";
    if (text_ends(path, samples) && !exists(path) && locate_in(text_copy(path, strlen(path) - strlen(samples))))
        return (Place){PLACE_MISSING, .inside = samples};
    const char *real = os_real_path(path), *root = real;
    for (int depth = 0; real && depth < DEEPEST && strcmp(root = path_parent(root), "/") != 0; depth++) {
        Marker marker;
        if (!exists(path_join(root, "bin/nvcc.profile")))
            continue;
        if (marker_read(root, &marker))
            return (Place){PLACE_SHADOW, root, marker.nvcc, real + strlen(root), false};
        Place place = {PLACE_INSTALLED, root, locate_in(root), as_in_shadow(real + strlen(root)), false};
        // With conda there is another bin/nvcc under targets/.
        if (!place.nvcc || text_equal(path_name(path_parent(root)), "targets"))
            continue;
        place.is_shared = is_shared(&place, real);
        return path_is_within(place.inside, "/include") || path_is_within(place.inside, "/lib64") ? place : (Place){0};
    }
    return (Place){0};
}

static Toolkit toolkit_of(const char *nvcc) {
    return toolkit_inspect(nvcc, &(RuleSet){0});
}

const char *place_beside_toolkit(const char *path) {
    const char *climb = strstr(path, "/../");
    Marker marker;
    if (!climb || !marker_read(text_copy(path, (size_t)(climb - path)), &marker) || exists(path))
        return NULL;
    return text_format("%s%s", toolkit_of(marker.nvcc).root, climb);
}

static bool has_toolkit(Places *places) {
    return !setup_find_toolkit(places->setup);
}

// `run` has checked its shadow, and a call of a host compiler must cost next to nothing.
const char *places_shadow(Places *places) {
    if (!places->shadow && os_variable(PRELOAD_SHADOW_VARIABLE))
        places->shadow = marker_own_root();
    if (!places->shadow && has_toolkit(places))
        places->shadow = shadow_provide(&places->setup->toolkit, &places->setup->config.rules).root;
    return places->shadow;
}

bool place_is_replaced(Places *places, const Place *place) {
    if (place->kind != PLACE_INSTALLED)
        return place->kind != PLACE_SHADOW;
    return places->setup->config.settings[SETTING_TOOLKIT].value && !place->is_shared && has_toolkit(places) &&
           !text_equal(place->nvcc, places->setup->toolkit.nvcc);
}

static const char *shadow_of(Places *places, const char *nvcc) {
    Marker marker;
    const char *usual = places_shadow(places);
    if (usual && marker_read(usual, &marker) && text_equal(marker.nvcc, nvcc))
        return usual;
    Setup other;
    if (config_load(&other.config))
        return NULL;
    setup_use_toolkit(&other, nvcc);
    const char *shadow = shadow_provide(&other.toolkit, &other.config.rules).root;
    // The built-in rules keep their state in one place, so the call's own toolkit is activated again. A host
    // compiler's call that has none yet takes this one.
    setup_use_toolkit(places->setup, places->setup->toolkit.nvcc ? places->setup->toolkit.nvcc : nvcc);
    return shadow;
}

const char *place_in_shadow(Places *places, const Place *place) {
    bool is_replaced = place_is_replaced(places, place);
    const char *shadow = is_replaced && !has_toolkit(places)
                             ? NULL
                             : shadow_of(places, is_replaced ? places->setup->toolkit.nvcc : place->nvcc);
    const char *path = shadow ? text_format("%s%s", shadow, place->inside) : NULL;
    return path && exists(path) ? path : NULL;
}

const char *place_in_real_toolkit(Places *places, const Place *place) {
    if (place->kind != PLACE_SHADOW && !has_toolkit(places))
        return NULL;
    Toolkit toolkit = place->kind == PLACE_SHADOW ? toolkit_of(place->nvcc) : places->setup->toolkit;
    const char *path = path_is_within(place->inside, "/lib64")
                           ? text_format("%s%s", shadow_real_libraries(&toolkit), place->inside + strlen("/lib64"))
                           : text_format("%s%s", toolkit.root, place->inside);
    return exists(path) ? path : NULL;
}
