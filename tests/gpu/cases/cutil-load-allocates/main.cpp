#include <cutil.h>
#include <stdio.h>

static void write_image(const char *name, int grey) {
    FILE *file = fopen(name, "wb");
    fprintf(file, "P6\n1 1\n255\n%c%c%c", grey, grey, grey);
    fclose(file);
}

int main() {
    write_image("dark.ppm", 20);
    write_image("light.ppm", 200);
    const char *names[] = {"dark.ppm", "light.ppm"};
    unsigned char *frames[2], *loaded = NULL;
    unsigned width, height;
    for (int i = 0; i < 2; i++) {
        cutLoadPPM4ub(names[i], &loaded, &width, &height);
        frames[i] = loaded;
    }
    bool ok = frames[0][0] == 20 && frames[1][0] == 200;
    printf(ok ? "PASS\n" : "FAIL: the frames hold %d and %d\n", frames[0][0], frames[1][0]);
    return !ok;
}
