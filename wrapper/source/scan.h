// A quick reading of the sources and of the project's own headers. It never opens the toolkit's or the system's.
#ifndef SOURCE_SCAN_H
#define SOURCE_SCAN_H

#include "os/encoding.h"
#include "source/sightings.h"
#include "source/splices.h"

enum { SCAN_FILE_BYTES = 8 << 20, SCAN_TOTAL_BYTES = 128 << 20, SCAN_MOST_FILES = 20000, SCAN_DEEPEST = 200 };

typedef struct {
    TextList sources;         // forced includes first
    TextList folders;         // where headers are looked for
    TextList defined;         // macros from the command line, as NAME or NAME=value
    TextList foreign_folders; // the toolkit's
    TextList hidden;          // files that the preprocessor entered, which an earlier scan may have missed
    bool cuda;
    Decoding decoding;
} ScanRequest;

// A test of __CUDA_ARCH__ in the source.
typedef struct {
    int value; // what it is compared with; 0 if that is not plain to see
} ArchTest;

// A file that is not UTF-8.
typedef struct {
    const char *path;
    TextForm form;
    LineList false_splices;
} EncodedFile;

typedef struct {
    Sighting *sightings;  // one for each query
    TextList files;       // that were read
    bool incomplete;      // a header was past a limit, or named by a macro
    bool pastes;          // a macro makes names with ##
    uint64_t digest;      // of all that was read
    bool includes_thrust; // or CUB
    struct {
        ArchTest *items;
        size_t count;
    } arch_tests;

    // For making UTF-8 copies.
    Decoding decoding;
    TextList spellings;  // the path of every source and #include that was found
    TextList unfollowed; // the files with an #include that a macro completes
    struct {
        EncodedFile *items;
        size_t count;
    } encoded;
} Scan;

Scan scan_sources(const ScanRequest *request, const Queries *queries);

// For a whole tree, in which each file is read once and by itself. `headers` holds the endings of the project's own
// headers' paths. `included` gets the name of each other header that a file includes.
typedef struct Scanner Scanner;
Scanner *scan_start_tree(const ScanRequest *request, const Queries *queries, const TextSet *headers,
                         TextList *included);

// The result lasts until the next call.
const Scan *scan_tree_file(Scanner *scanner, const char *path);

// The same from the preprocessor's output, where nothing is in doubt.
Scan scan_preprocessed(const char *text, const TextList *foreign_folders, const Queries *queries);

#endif
