// A stand-in for libdl.so.2, to link against. With the real one, the library would ask for this glibc's versions of
// its symbols, and a program on an older glibc would not start.
extern const int libdl_stand_in;
const int libdl_stand_in = 0;
