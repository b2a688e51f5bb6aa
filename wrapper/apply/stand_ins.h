// Files and links that stand in for others until this program exits.
#ifndef APPLY_STAND_INS_H
#define APPLY_STAND_INS_H

// A name that is unique to this call, and ASCII but for the extension of `path`. NULL if there is no private folder.
const char *stand_in_name(const char *path);

// A path with that name in the private folder, or NULL.
const char *stand_in_place(const char *path);

// At exit, the files in `folder` that nvcc named after `stand_in` are named after `original` instead.
void stand_in_rename_later(const char *folder, const char *stand_in, const char *original);

#endif
