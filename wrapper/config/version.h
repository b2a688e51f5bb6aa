// CUDA versions as one number, in the driver's own form: 12090 is 12.9.
#ifndef CONFIG_VERSION_H
#define CONFIG_VERSION_H

#define VERSION(major, minor) ((major)*1000 + (minor)*10)

// Reads 12.9, 12.9.1 or 12 at the start of `text`; 0 if there is none. `end` may be NULL.
int version_parse(const char *text, const char **end);
const char *version_name(int version);

#endif
