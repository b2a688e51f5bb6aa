// The symbols of objects, archives and shared libraries, as objdump lists them.
#ifndef OBSERVE_SYMBOLS_H
#define OBSERVE_SYMBOLS_H

#include "os/os.h"

typedef struct {
    const char *name, *section;
    const char *c_source; // the C file that its object was compiled from, without the folder; else NULL
    uint64_t size;
    bool defined, strong; // a weak or unique definition is not strong
} ListedSymbol;

typedef struct {
    ListedSymbol *items;
    size_t count;
} ListedSymbols;

// The process that lists the file's symbols, and those of its listing that other files can see.
Process symbols_lister(const char *file);
ListedSymbols symbols_parse(const char *listing);

// Both. None if the file cannot be read.
ListedSymbols symbols_read(const char *file);

#endif
