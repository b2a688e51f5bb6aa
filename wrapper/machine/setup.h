// What every subcommand and every compile starts from.
#ifndef MACHINE_SETUP_H
#define MACHINE_SETUP_H

#include "config/config.h"
#include "machine/toolkit.h"

typedef struct {
    Config config;
    Toolkit toolkit;
} Setup;

// Loads the settings and rules, finds the toolkit, and activates the rules for it. Gives the fault, or NULL.
const char *setup_load(Setup *setup);

// The same for the toolkit at `named`, its root or its nvcc, if that is installed and the toolkit setting is unset.
const char *setup_load_for(Setup *setup, const char *named);

// Finds the toolkit for settings that are already loaded, unless it has one. Gives the fault, or NULL.
const char *setup_find_toolkit(Setup *setup);

// Sets it up for another nvcc, with the settings that are already loaded.
void setup_use_toolkit(Setup *setup, const char *nvcc);

// For subcommands: this prints what went wrong.
bool setup_load_aloud(Setup *setup);

#endif
