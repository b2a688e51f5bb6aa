// Sources that are not UTF-8. facts/copies.h does the converting.
#include "plan/passes.h"

void plan_encodings(Planner *planner) {
    const Scan *scan = &planner->facts->scan;
    for (size_t i = 0; i < scan->encoded.count; i++) {
        const EncodedFile *file = &scan->encoded.items[i];
        const char *detail = text_format("converted %s", file->path);
        if (file->form == TEXT_FROM_MARK || file->form == TEXT_FROM_SETTING)
            planner->plan.converts |=
                planner_edit(planner, file->form == TEXT_FROM_MARK ? "source-utf16" : "source-encoding", detail);
        else
            planner->plan.watching |= planner_rule(planner, "source-encoding-unknown") != NULL;
        if (file->form == TEXT_INVALID)
            planner_warn(planner, "source-encoding-invalid",
                         text_format("%s: not valid in the encoding that its byte-order mark or the source-encoding "
                                     "setting names, so it is compiled as it is. Save it as UTF-8",
                                     file->path));
        for (size_t j = 0; j < file->false_splices.count; j++)
            planner_warn(planner, "comment-swallows-line",
                         text_format("%s:%d: this // comment ends in a double-byte character whose second byte is a "
                                     "backslash (0x5C), so the compiler drops the next line. Name the file's encoding, "
                                     "as in NVCC_SHIM_SOURCE_ENCODING=GBK or Shift-JIS",
                                     file->path, file->false_splices.items[j]));
    }
}
