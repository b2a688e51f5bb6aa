// Include guards, as gcc knows them: it does not read such a header twice.
#ifndef SHADOW_GUARD_H
#define SHADOW_GUARD_H

#include "base/tokens.h"

// The macro whose #ifndef encloses the whole text and which the text defines, or NULL. `text` must end in a NUL.
const char *guard_macro(const char *text, size_t size);
const char *guard_of_tokens(const TokenList *tokens);

#endif
