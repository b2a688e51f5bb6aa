// Which tool a program is, by its name. The preloaded library shares this, so nothing here allocates.
#ifndef BASE_PROGRAM_H
#define BASE_PROGRAM_H

typedef enum { PROGRAM_OTHER, PROGRAM_NVCC, PROGRAM_HOST_COMPILER, PROGRAM_CMAKE, PROGRAM_MAKE } ProgramKind;

ProgramKind program_kind(const char *name);

#endif
