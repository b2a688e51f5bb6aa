// Rules give the words of gcc and of GNU ld. This puts what clang, lld and mold say into those.
#ifndef PLAN_WORDINGS_H
#define PLAN_WORDINGS_H

// The line as gcc or ld would have printed it; NULL if no other wording is known for it.
const char *wordings_as_gnu(const char *line);

#endif
