#include "machine/cache.h"

#include "base/path.h"
#include "config/embedded.h"
#include "os/os.h"

#include <inttypes.h>
#include <string.h>

enum { ENTRY_BYTES = 4 << 20 };

static uint64_t hash_of(uint64_t seed, const char *text) {
    return text_hash(seed, text, strlen(text));
}

static const char *entry_path(const char *folder, const char *kind, const char *key) {
    return text_format("%s/%s-%016" PRIx64, folder, kind, hash_of(0, key));
}

// The first line of an entry. It ties the answer to its key and to this build, and shows damage.
static const char *seal_of(const char *key, const char *answer) {
    return text_format("%016" PRIx64 "\n", hash_of(hash_of(hash_of(0, embedded_build_id), key), answer));
}

static const char *get_from(const char *folder, const char *kind, const char *key) {
    Buffer entry = {0};
    const char *path = folder ? entry_path(folder, kind, key) : NULL;
    if (!path || os_read_file(path, ENTRY_BYTES, &entry) != READ_DONE)
        return NULL;
    const char *line_end = strchr(buffer_text(&entry), '\n');
    return line_end && text_starts(entry.data, seal_of(key, line_end + 1)) ? line_end + 1 : NULL;
}

static bool put_in(const char *folder, const char *kind, const char *key, const char *answer) {
    const char *entry = text_format("%s%s", seal_of(key, answer), answer);
    return folder && os_make_folders(folder) &&
           os_write_file(entry_path(folder, kind, key), entry, strlen(entry), false);
}

const char *cache_get(const char *kind, const char *key) {
    const char *folder = os_user_folder(FOLDER_CACHE), *answer = get_from(folder, kind, key);
    if (answer || (folder && os_make_folders(folder) && os_can_write_in(folder)))
        return answer;
    return get_from(os_private_folder(), kind, key);
}

void cache_put(const char *kind, const char *key, const char *answer) {
    if (!os_interrupted() && !put_in(os_user_folder(FOLDER_CACHE), kind, key, answer))
        put_in(os_private_folder(), kind, key, answer);
}

intptr_t cache_lock(const char *kind) {
    const char *folder = os_user_folder(FOLDER_CACHE);
    if (!folder || !os_make_folders(folder) || !os_can_write_in(folder))
        folder = os_private_folder();
    return folder ? os_lock(text_format("%s/.%s.lock", folder, kind)) : -1;
}

const char *cache_file_key(const char *path) {
    FileInfo info = os_file_info(path);
    return text_format("%s %" PRIu64 " %" PRId64 " %" PRIu64, path, info.size, info.modified, info.inode);
}
