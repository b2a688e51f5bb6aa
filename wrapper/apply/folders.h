// The toolkit's folders in a compiler's own arguments and variables. Each is mended where it stands, so that the order
// of search stays the user's: headers come from a shadow, and a program's run path names the real toolkit.
#ifndef APPLY_FOLDERS_H
#define APPLY_FOLDERS_H

#include "shadow/shadow.h"

// Mends the command, and the variables of this process. nvcc's face gives its `shadow`. A host compiler's gives NULL,
// and needs only the settings loaded; `setup` is then set up for the toolkit whose headers the command names, if any.
// Gives each path that named a missing or passed-over toolkit, followed by the one that took its place.
TextList folders_mend(Setup *setup, Command *command, const char *shadow);

#endif
