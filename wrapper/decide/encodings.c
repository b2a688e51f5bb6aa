// Sources that are not UTF-8. apply/copies.h does the converting.
#include "decide/passes.h"

static void spell_out_options_files(Planner *planner) {
    const Rule *rule = planner_rule(planner, RULE_OPTIONS_FILE_MARK);
    for (size_t i = 0; rule && i < planner->command->count; i++)
        if (planner->command->items[i].file_end)
            planner_replace(planner, (Fix){.rule = rule}, i, planner->command->items[i]);
}

void plan_encodings(Planner *planner) {
    if (planner->command->marked_file)
        spell_out_options_files(planner);
    const Scan *scan = &planner->facts->scan;
    for (size_t i = 0; i < scan->encoded.count; i++) {
        const EncodedFile *file = &scan->encoded.items[i];
        const Rule *rule =
            planner_rule(planner, file->form == TEXT_FROM_MARK ? RULE_SOURCE_UTF16 : RULE_SOURCE_ENCODING);
        if (rule && (file->form == TEXT_FROM_MARK || file->form == TEXT_FROM_SETTING))
            planner_step(planner, (Fix){.rule = rule, .place = file->path}, STEP_CONVERT);
        if (file->form == TEXT_INVALID)
            planner_warn(planner, RULE_SOURCE_ENCODING_INVALID,
                         text_format("%s: not valid in the encoding that its byte-order mark or the source-encoding "
                                     "setting names, so it is compiled as it is. Save it as UTF-8",
                                     file->path));
        for (size_t j = 0; j < file->false_splices.count; j++)
            planner_warn(planner, RULE_COMMENT_SWALLOWS_LINE,
                         text_format("%s:%d: this // comment ends in a double-byte character whose second byte is a "
                                     "backslash (0x5C), so the compiler drops the next line. Name the file's encoding, "
                                     "as in NVCC_SHIM_SOURCE_ENCODING=GBK or Shift-JIS",
                                     file->path, file->false_splices.items[j]));
    }
}
