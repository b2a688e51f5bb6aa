// The architecture policy's working state. docs/architectures.md gives the policy.
#ifndef DECIDE_TARGETS_H
#define DECIDE_TARGETS_H

#include "decide/passes.h"

typedef struct {
    Planner *planner;
    const Toolkit *toolkit;
    const ArchList *gpus;
    Request request;
    TargetList asked; // with `all`, `native` and the default spelled out
    TargetList
        targets; // until the end of the lockstep pass, `from` may be a pre-7.0 architecture that the toolkit lacks
    int lowest;  // the lowest virtual architecture that may be used
    TargetList compiled;          // the same, before a carrier stood in for those architectures
    bool respell;                 // the -arch arguments cannot stay as they are
    bool from_source;             // CUDA source is compiled, so the virtual architecture is the shim's to choose
    bool lto;                     // code is generated at the link, so no cubin may be added here
    bool left_to_nvcc;            // a target needs a rule that is off
    int lowered_from, lowered_to; // where __CUDA_ARCH__ will be lower than was asked for; else 0
} Policy;

// The highest supported real or virtual architecture that can stand in for `arch`; number 0 if there is none.
Arch policy_stand_in(const Policy *policy, Arch arch, CodeKind kind);

// The real architecture to build for that GPU; number 0 if the toolkit has none that it runs.
Arch policy_cubin_for(const Policy *policy, int gpu);

// The virtual architecture for code that asked for `asked`, which is below the lowest.
Arch policy_floor(const Policy *policy, int asked);
void policy_add(Policy *policy, Arch from, Arch code, CodeKind kind, int asked);

// Notes that __CUDA_ARCH__ will be lower than was asked for.
void policy_note_lower(Policy *policy, int asked, int used);

// The steps, in their order.
void policy_map(Policy *policy);
void policy_follow_objects(Policy *policy);
void policy_serve_gpus(Policy *policy);
void policy_add_local_cubins(Policy *policy);
void policy_keep_local_only(Policy *policy);
void policy_keep_lockstep(Policy *policy);
void policy_mend_kernels(Policy *policy);
void policy_keep_branches(Policy *policy);

// The first kernel that the step in front of ptxas has named for that rule.
const char *policy_reported_kernel(const Planner *planner, const Rule *rule);

// Whether the scan leaves it open that the project's code differs between the two architectures.
bool policy_may_differ(const Policy *policy, int low, int high);

#endif
