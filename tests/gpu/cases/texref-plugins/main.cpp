// Loads and unloads libraries that use texture references, as MATLAB and Python do.
#include <dlfcn.h>
#include <stdio.h>

static int call(void *plugin, const char *name) {
    return plugin ? ((int (*)())dlsym(plugin, name))() : -1;
}

int main() {
    void *kept = dlopen("plugin1.so", RTLD_NOW | RTLD_GLOBAL);
    bool ok = call(kept, "plugin_bind") == 0;
    for (int round = 0; ok && round < 3; round++) {
        void *passing = dlopen("plugin2.so", RTLD_NOW);
        ok = call(passing, "plugin_bind") == 0 && call(passing, "plugin_fetch") == 2 && dlclose(passing) == 0 &&
             call(kept, "plugin_fetch") == 1;
    }
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
