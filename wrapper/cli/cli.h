// The program's face as nvcc-shim. Each subcommand gets the arguments after its name, and gives the exit status.
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "call/job.h"

enum { CLI_FAILED = 1, CLI_MISUSED = 2 };

int cli_main(const TextList *arguments);

int cli_survey(TextList arguments);
int cli_run(TextList arguments);
int cli_env(TextList arguments);
int cli_root(TextList arguments);
int cli_explain(TextList arguments);
int cli_doctor(TextList arguments);
int cli_fingerprint(TextList arguments);
int cli_rules(TextList arguments);

void cli_print_rule(const RuleSet *rules, const Rule *rule);

// If the arguments start with this flag, takes it off.
bool cli_take_flag(TextList *arguments, const char *flag);

// The same for `--flag VALUE` and `--flag=VALUE`; gives the value, or NULL.
const char *cli_take_value(TextList *arguments, const char *flag);

// Says how the subcommand is used, and gives CLI_MISUSED.
int cli_misuse(const char *subcommand);

// Takes `--with PACK` options off the arguments, and makes them settings of this process and its children.
void cli_take_packs(TextList *arguments);

#endif
