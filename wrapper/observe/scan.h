// A quick reading of the sources and of the project's own headers. It never opens the toolkit's or the system's.
#ifndef OBSERVE_SCAN_H
#define OBSERVE_SCAN_H

#include "os/encoding.h"
#include "observe/sightings.h"
#include "observe/splices.h"

enum { SCAN_TOTAL_BYTES = 128 << 20, SCAN_MOST_FILES = 20000, SCAN_DEEPEST = 200 };

typedef struct {
    TextList sources;         // forced includes first
    TextList folders;         // where headers are looked for
    TextList defined;         // macros from the command line, as NAME or NAME=value
    TextList foreign_folders; // the toolkit's
    TextList hidden;          // files that the preprocessor entered, which an earlier scan may have missed
    bool cuda;
    Decoding decoding;
} ScanRequest;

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
