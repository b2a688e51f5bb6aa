// The files of a source tree that a survey reads.
#ifndef OBSERVE_TREE_H
#define OBSERVE_TREE_H

#include "base/text.h"
#include "base/textset.h"

typedef struct {
    TextList headers, sources, build_files; // paths from the working folder
    TextSet own_headers;                    // each way in which an #include could name one of the files
    TextList unreadable;                    // folders
} Tree;

// Lists the working folder. Hidden folders, links to folders and the output of earlier builds are passed over.
Tree tree_list(void);

#endif
