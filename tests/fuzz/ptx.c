#include "fuzz.h"

#include "observe/ptx_waits.h"
#include "observe/ptx_warps.h"

#include <string.h>

// Without a wait there is nothing to object to, and more callers never take an objection away.
void fuzz_ptx(const Input *input) {
    const char *alone = ptx_wait_that_matters(input->text, false);
    REQUIRE(!alone || strstr(input->text, PTX_WAIT_MARK));
    REQUIRE(!alone || ptx_wait_that_matters(input->text, true));
    PtxModule module = ptx_read(input->text, "//!");
    TextList polling = ptx_polling_global_memory(&module);
    const char *changed = ptx_load_past_l1(input->text, &polling);
    REQUIRE(!changed || strlen(changed) > strlen(input->text));
    ptx_relying_on_lockstep(&module);
}
