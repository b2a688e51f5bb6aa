#include "shadow/shadow.h"

#include "os/diag.h"
#include "base/path.h"
#include "config/embedded.h"
#include "config/version.h"
#include "machine/marker.h"
#include "os/builds.h"

#include <inttypes.h>
#include <string.h>

static const char usual_variant[] = "usual";

typedef struct {
    const Toolkit *toolkit;
    const RuleSet *rules;
    Marker marker;
    bool thorough;
} Order;

static uint64_t hash_text(uint64_t hash, const char *text) {
    return text ? text_hash(hash, text, strlen(text) + 1) : hash;
}

static uint64_t hash_state(uint64_t hash, const char *path) {
    FileInfo info = os_file_info(path);
    const uint64_t state[] = {info.size, (uint64_t)info.modified};
    return text_hash(hash, state, sizeof state);
}

// Names how the header rules depart from the built-in ones. Built programs point into a shadow, so its name must not
// depend on what a release happens to ship.
static const char *variant_of(const Toolkit *toolkit, const RuleSet *rules) {
    uint64_t hash = 0;
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        bool usual = !rule->file && !rule->pack && !rule_system(rule) && toolkit->version >= rule->first_version &&
                     toolkit->version <= rule->last_version;
        bool matters = rule->headers.count || rule->replaces_headers || shadow_rule_adds_files(rule);
        if (matters && (rule->state->active != usual || rule->replaces_headers) && (rule->file || !rule_system(rule)))
            hash = hash_text(hash_text(hash, rule->id), rule->file);
    }
    return hash ? text_format("%08" PRIx32, (uint32_t)hash) : usual_variant;
}

static const char *stamp_of(const Toolkit *toolkit, const RuleSet *rules) {
    uint64_t hash = hash_state(hash_text(hash_text(0, embedded_build_id), toolkit->key), toolkit->root);
    TextList elsewhere = shadow_system_folders(toolkit);
    for (size_t i = 0; i < elsewhere.count; i++) {
        hash = hash_state(hash, path_join(elsewhere.items[i], "cudnn.h"));
        hash = hash_state(hash, path_join(elsewhere.items[i], "npp.h"));
    }
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        for (size_t j = 0; rule->state->active && rule->file && j < rule->headers.count; j++) {
            const char *provided = rule->headers.items[j].provide;
            hash = hash_state(hash, rule->file);
            hash = provided ? hash_state(hash, path_join(shadow_rule_headers(rule), provided)) : hash;
        }
    }
    return text_format("%016" PRIx64, hash);
}

const char *shadow_nvcc(const char *root) {
    return path_join(root, "bin/nvcc" OS_PROGRAM_SUFFIX);
}

static bool is_current(const char *root, const Order *order) {
    const Marker *wanted = &order->marker;
    Marker found;
    return marker_read(root, &found) && text_equal(found.nvcc, wanted->nvcc) &&
           text_equal(found.variant, wanted->variant) && text_equal(found.stamp, wanted->stamp) &&
           os_is_program(shadow_nvcc(root)) &&
           (OS_WINDOWS || shadow_contents_hold(root, order->toolkit, order->thorough));
}

static void remove_leftovers(const char *prefix) {
    TextList names = os_list_folder(path_parent(prefix));
    for (size_t i = 0; i < names.count; i++)
        if (text_starts(names.items[i], path_name(prefix)))
            os_remove(path_join(path_parent(prefix), names.items[i]));
}

static bool fill(const char *root, const Order *order) {
    const char *include = path_join(root, "include");
    const Toolkit *toolkit = order->toolkit;
    // Windows has no links for a mirror.
    if (OS_WINDOWS)
        return shadow_copy_shim(path_join(root, "bin")) && marker_write(root, &order->marker);
    Mirrored mirrored;
    return shadow_mirror(root, toolkit, &mirrored) && shadow_edit_headers(include, toolkit, order->rules) &&
           shadow_add_extras(root, toolkit, order->rules) && marker_write(root, &order->marker) &&
           shadow_record_contents(root, toolkit, &mirrored);
}

// Made beside its place and then swapped in, so that nobody sees half of one. Gives the fault, or NULL.
static const char *make(const char *root, const Order *order) {
    const char *hidden = path_join(path_parent(root), text_format(".%s", path_name(root)));
    if (!os_make_folders(path_parent(root)))
        return os_last_error();
    if (!os_can_run_in(path_parent(root)))
        return "its file system does not let programs run";
    intptr_t lock = os_lock(text_format("%s.lock", hidden));
    const char *fault = NULL, *prefix = text_format("%s.new-", hidden);
    if (!is_current(root, order)) {
        os_hold_interruptions(true);
        if (lock >= 0)
            remove_leftovers(prefix);
        const char *work = os_make_unique_folder(prefix), *fresh = work ? path_join(work, "shadow") : NULL;
        if (!fresh || !fill(fresh, order) || !os_replace_folder(fresh, root))
            fault = os_last_error();
        if (work)
            os_remove(work);
        os_hold_interruptions(false);
    }
    os_unlock(lock);
    return fault;
}

static Shadow provide(const char *root, const Order *order) {
    if (is_current(root, order))
        return (Shadow){.root = root};
    // nvcc pastes its own path into shell lines, between double quotes.
    const char *fault = strpbrk(root, OS_WINDOWS ? "%\"" : "$`\"\\:\n")
                            ? "nvcc cannot run from a path with such punctuation"
                            : make(root, order);
    if (fault)
        return (Shadow){.fault = text_format("cannot make %s: %s", root, fault)};
    return (Shadow){.root = root, .made_now = true};
}

static Order order_for(const Toolkit *toolkit, const RuleSet *rules, bool thorough) {
    return (Order){toolkit, rules, {toolkit->nvcc, variant_of(toolkit, rules), stamp_of(toolkit, rules)}, thorough};
}

Shadow shadow_provide_at(const char *root, const Toolkit *toolkit, const RuleSet *rules) {
    Order order = order_for(toolkit, rules, true);
    Marker found;
    FileKind kind = os_file_info(root).kind;
    if (kind != FILE_MISSING && !marker_read(root, &found) && (kind != FILE_FOLDER || os_list_folder(root).count))
        return (Shadow){.fault = text_format("%s holds other files; name a new or empty folder", root)};
    const char *real = os_make_folders(root) ? os_real_path(root) : NULL;
    return provide(real ? real : root, &order);
}

// Not by version: the path must outlast an upgrade in place.
static const char *name_for(const Toolkit *toolkit, const Marker *marker) {
    char *label = text_copy(path_name(toolkit->root), strlen(path_name(toolkit->root)));
    label[strspn(label, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_")] = '\0';
    bool usual = text_equal(marker->variant, usual_variant);
    return text_format("toolkits/%s-%08" PRIx32 "%s%s", *label ? label : "cuda", (uint32_t)hash_text(0, toolkit->nvcc),
                       usual ? "" : "-", usual ? "" : marker->variant);
}

static Shadow provide_somewhere(const Toolkit *toolkit, const RuleSet *rules, bool thorough) {
    Order order = order_for(toolkit, rules, thorough);
    Marker marker = order.marker, own;
    const char *own_root = marker_own_root();
    Shadow shadow = {0};
    if (marker_read(own_root, &own) && text_equal(own.nvcc, marker.nvcc) && text_equal(own.variant, marker.variant))
        shadow = provide(own_root, &order);
    if (shadow.root)
        return shadow;
    const char *data = os_user_folder(FOLDER_DATA), *name = name_for(toolkit, &marker);
    shadow = data ? provide(path_join(data, name), &order) : (Shadow){.fault = "there is no home folder"};
    const char *fault = shadow.fault, *private_folder = shadow.root ? NULL : os_private_folder();
    if (private_folder)
        shadow = provide(path_join(private_folder, name), &order);
    shadow.fault = fault;
    return shadow;
}

Shadow shadow_provide(const Toolkit *toolkit, const RuleSet *rules) {
    return provide_somewhere(toolkit, rules, false);
}

Shadow shadow_provide_checked(const Toolkit *toolkit, const RuleSet *rules) {
    return provide_somewhere(toolkit, rules, true);
}

void shadow_report(const Shadow *shadow) {
    if (!shadow->root)
        diag_say("%s; going on without a shadow toolkit, so headers are not repaired", shadow->fault);
    else if (shadow->fault)
        diag_say("%s; the shadow toolkit is in %s, which may not outlast a restart. Set XDG_DATA_HOME to keep it",
                 shadow->fault, shadow->root);
}

const char *shadow_provide_aloud(const Setup *setup) {
    Shadow shadow = shadow_provide_checked(&setup->toolkit, &setup->config.rules);
    if (!shadow.root || !setup->config.quiet)
        shadow_report(&shadow);
    return shadow.root;
}
