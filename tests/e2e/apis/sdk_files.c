/* The parts of cutil.h that need no GPU. Run with -size=12 --NAME=out. */
#include <assert.h>
#include <cutil.h>

static void check_arguments(int argc, const char **argv) {
    int size = 0;
    char *name = NULL;
    assert(cutGetCmdLineArgumenti(argc, argv, "size", &size) && size == 12);
    assert(!cutGetCmdLineArgumenti(argc, argv, "siz", &size) && size == 12);
    assert(cutGetCmdLineArgumentstr(argc, argv, "name", &name) && strcmp(name, "out") == 0);
    assert(cutCheckCmdLineFlag(argc, argv, "size") && !cutCheckCmdLineFlag(argc, argv, "noprompt"));
    cutFree(name);
}

static void check_files(void) {
    const float values[] = {0, 0.2F, 0.6F, 1};
    const float shifted[] = {0, 0.2F, 0.6F, 1.5F};
    float *text = NULL;
    float *image = NULL;
    unsigned width = 0;
    unsigned height = 0;
    assert(cutWriteFilef("values.dat", values, 4, 0.1F, 0) && cutReadFilef("values.dat", &text, &width, 0));
    assert(width == 4 && cutComparef(values, text, 4) && !cutComparef(shifted, text, 4));
    assert(cutComparefe(values, shifted, 4, 0.5F) && !cutComparefe(values, shifted, 4, 0.4F));
    assert(cutComparefet(values, shifted, 4, 0.1F, 0.3F) && !cutComparefet(values, shifted, 4, 0.1F, 0.2F));
    assert(cutCompareL2fe(values, shifted, 4, 0.5F) && !cutCompareL2fe(values, shifted, 4, 0.4F));
    assert(cutSavePGMf("values.pgm", values, 1, 4) && cutLoadPGMf("values.pgm", &image, &width, &height));
    assert(width == 1 && height == 4 && cutComparefe(values, image, 4, 0.004F));
    assert(!cutLoadPGMf("values.dat", &image, &width, &height) && !cutFindFilePath("absent.pgm", NULL));
    cutFree(text);
    cutFree(image);
}

int main(int argc, const char **argv) {
    unsigned first = 0;
    unsigned second = 0;
    check_arguments(argc, argv);
    check_files();
    assert(cutCreateTimer(&first) && cutCreateTimer(&second) && first != second && cutStartTimer(first));
    while (cutGetTimerValue(first) <= 0) {
    }
    assert(cutStopTimer(first) && cutGetAverageTimerValue(first) > 0 && cutGetTimerValue(second) == 0);
    assert(cutDeleteTimer(first) && !cutStartTimer(first));
    return 0;
}
