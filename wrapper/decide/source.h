// What is known of a command's sources. observe/ reads them.
#ifndef DECIDE_SOURCE_H
#define DECIDE_SOURCE_H

#include "base/text.h"
#include "base/tokens.h"
#include "os/encoding.h"

enum { SCAN_FILE_BYTES = 8 << 20 };

// What the source shows of one rule's patterns.
typedef struct {
    Certainty used, also_used, excepted, foretold; // for `uses` and its kin, `also-uses`, `unless` and `forecast`
    const char *file;                              // of the surest use
    int line;
} Sighting;

typedef struct {
    int *items;
    size_t count;
} LineList;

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

// How the project's own code differs between two outputs of the preprocessor.
typedef struct {
    const char *file;    // the first that differs at all, or NULL
    const char *emptied; // "file:line" of the first device code that is lost with nothing in its place, or NULL
} Difference;

#endif
