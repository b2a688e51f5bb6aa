/* Comparing arrays, and reading and writing them as text and as PGM or PPM images, for cutil.h and helper_image.h.
 * cutil.h serves C too, so what depends on the element type is a macro that makes a function's body. */
#ifndef NVCC_SHIM_SDK_DATA_H
#define NVCC_SHIM_SDK_DATA_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* `threshold` is the share of the elements that may differ. */
#define NVCC_SHIM_COMPARE(reference, data, length, is_close, threshold)                                                \
    unsigned wrong = 0;                                                                                                \
    unsigned i = 0;                                                                                                    \
    for (; i < (length); i++) {                                                                                        \
        const double distance = fabs((double)(reference)[i] - (double)(data)[i]);                                      \
        wrong += !(is_close);                                                                                          \
    }                                                                                                                  \
    wrong = (threshold) == 0.0F ? wrong != 0 : (float)wrong >= (float)(length) * (threshold)

static __inline int nvcc_shim_close_in_l2(const float *reference, const float *data, unsigned length, float epsilon) {
    double error = 0;
    double norm = 0;
    unsigned i = 0;
    for (; i < length; i++) {
        const double difference = (double)reference[i] - data[i];
        error += difference * difference;
        norm += (double)reference[i] * reference[i];
    }
    return norm >= 1e-7 && sqrt(error / norm) < epsilon;
}

/* Reads the next number of a text file or an image's header. Comments run from # to the end of the line. */
static __inline int nvcc_shim_read_number(FILE *file, double *number) {
    char mark[2];
    while (fscanf(file, " %1[#]", mark) == 1) {
        if (fscanf(file, "%*[^\n]") == EOF) {
            return 0;
        }
    }
    return fscanf(file, "%lf", number) == 1;
}

/* All the numbers of a text file, which the caller frees, or NULL. */
static __inline double *nvcc_shim_read_numbers(const char *name, unsigned *count) {
    FILE *file = fopen(name, "r");
    double *numbers = NULL;
    double number = 0;
    unsigned i = 0;
    if (!file) {
        return NULL;
    }
    for (*count = 0; nvcc_shim_read_number(file, &number);) {
        ++*count;
    }
    rewind(file);
    numbers = (double *)calloc((size_t)*count + 1, sizeof *numbers);
    while (numbers && i < *count && nvcc_shim_read_number(file, &numbers[i])) {
        i++;
    }
    fclose(file);
    return numbers;
}

/* Fills the caller's array, whose length must fit, or a new one if *data is null. Sets `done`. */
#define NVCC_SHIM_READ_FILE(Type, name, data, length)                                                                  \
    unsigned count = 0;                                                                                                \
    double *numbers = nvcc_shim_read_numbers(name, &count);                                                            \
    int done = 0;                                                                                                      \
    if (numbers && !*(data)) {                                                                                         \
        *(data) = (Type *)malloc(((size_t)count + 1) * sizeof(Type));                                                  \
        *(length) = count;                                                                                             \
    }                                                                                                                  \
    done = numbers && *(data) && *(length) == count;                                                                   \
    while (done && count-- > 0) {                                                                                      \
        (*(data))[count] = (Type)numbers[count];                                                                       \
    }                                                                                                                  \
    free(numbers)

#define NVCC_SHIM_WRITE_FILE(Type, name, mode, data, length, epsilon)                                                  \
    FILE *file = fopen(name, mode);                                                                                    \
    int done = file && fprintf(file, "# %g\n", (double)(epsilon)) > 0;                                                 \
    unsigned i = 0;                                                                                                    \
    for (; done && i < (length); i++) {                                                                                \
        done = fprintf(file, (Type)0.5 > 0 ? "%g " : "%.0f ", (double)(data)[i]) > 0;                                  \
    }                                                                                                                  \
    done = done && fputc('\n', file) != EOF;                                                                           \
    done = file && fclose(file) == 0 && done

/* The pixels of a binary PGM (1 channel) or PPM (3; or 4, padded with zero), which the caller frees, or NULL. */
static __inline unsigned char *nvcc_shim_load_image(const char *name, unsigned channels, unsigned *width,
                                                    unsigned *height) {
    FILE *file = fopen(name, "rb");
    const size_t stored = channels == 1 ? 1 : 3;
    unsigned char *pixels = NULL;
    double header[3] = {0, 0, 0};
    size_t i = 0;
    if (!file) {
        return NULL;
    }
    if (fgetc(file) == 'P' && fgetc(file) == (stored == 1 ? '5' : '6') && nvcc_shim_read_number(file, &header[0]) &&
        nvcc_shim_read_number(file, &header[1]) && nvcc_shim_read_number(file, &header[2]) && header[0] >= 1 &&
        header[0] < 1e6 && header[1] >= 1 && header[1] < 1e6 && header[2] < 256) {
        *width = (unsigned)header[0];
        *height = (unsigned)header[1];
        if (fgetc(file) != '\r' || fgetc(file) == '\n') { // NOLINT(misc-redundant-expression): it reads twice
            pixels = (unsigned char *)calloc((size_t)*width * *height, channels);
        }
    }
    for (; pixels && i < (size_t)*width * *height; i++) {
        if (fread(pixels + i * channels, 1, stored, file) != stored) {
            free(pixels);
            pixels = NULL;
        }
    }
    fclose(file);
    return pixels;
}

static __inline int nvcc_shim_save_image(const char *name, const unsigned char *pixels, unsigned channels,
                                         unsigned width, unsigned height) {
    FILE *file = fopen(name, "wb");
    const size_t stored = channels == 1 ? 1 : 3;
    int done = file && fprintf(file, "P%c\n%u\n%u\n255\n", stored == 1 ? '5' : '6', width, height) > 0;
    size_t i = 0;
    for (; done && i < (size_t)width * height; i++) {
        done = fwrite(pixels + i * channels, 1, stored, file) == stored;
    }
    return file && fclose(file) == 0 && done;
}

/* Floating-point pixels run from 0 to 1, and whole ones from 0 to 255. */
#define NVCC_SHIM_WHITE(Type) ((Type)0.5 > 0 ? 255.0F : 1.0F)

/* The SDK filled a buffer that the caller gave, but always made a new one for an image of four channels. */
#define NVCC_SHIM_LOAD_IMAGE(Type, name, channels, data, width, height)                                                \
    unsigned char *pixels = nvcc_shim_load_image(name, channels, width, height);                                       \
    size_t count = pixels ? (size_t) * (width) * *(height) * (channels) : 0;                                           \
    int done = 0;                                                                                                      \
    if (count && ((channels) == 4 || !*(data))) {                                                                      \
        *(data) = (Type *)malloc(count * sizeof(Type));                                                                \
    }                                                                                                                  \
    done = count && *(data);                                                                                           \
    while (done && count-- > 0) {                                                                                      \
        (*(data))[count] = (Type)((float)pixels[count] / NVCC_SHIM_WHITE(Type));                                       \
    }                                                                                                                  \
    free(pixels)

#define NVCC_SHIM_SAVE_IMAGE(Type, name, channels, data, width, height)                                                \
    size_t count = (size_t)(width) * (height) * (channels);                                                            \
    unsigned char *pixels = (unsigned char *)calloc(count + 1, 1);                                                     \
    int done = 0;                                                                                                      \
    while (pixels && count-- > 0) {                                                                                    \
        pixels[count] = (unsigned char)(long)((float)(data)[count] * NVCC_SHIM_WHITE(Type));                           \
    }                                                                                                                  \
    done = pixels && nvcc_shim_save_image(name, pixels, channels, width, height);                                      \
    free(pixels)

#endif
