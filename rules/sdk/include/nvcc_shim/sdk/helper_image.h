/* The CUDA samples' helper_image.h. */
#ifndef NVCC_SHIM_SDK_HELPER_IMAGE_H
#define NVCC_SHIM_SDK_HELPER_IMAGE_H

#include <algorithm>
#include <assert.h>
#include <helper_string.h>
#include <iostream>
#include <vector>

#include "data.h"
#include "min_max.h"

template <class T, class S>
bool compareData(const T *reference, const T *data, unsigned length, S epsilon, float threshold) {
    NVCC_SHIM_COMPARE(reference, data, length, distance <= epsilon, threshold);
    return !wrong;
}

template <class T, class S>
bool compareDataAsFloatThreshold(const T *reference, const T *data, unsigned length, S epsilon, float threshold) {
    NVCC_SHIM_COMPARE(reference, data, length, distance < epsilon || distance < 1e-3, threshold);
    return !wrong;
}

static inline bool sdkCompareL2fe(const float *reference, const float *data, unsigned length, float epsilon) {
    return nvcc_shim_close_in_l2(reference, data, length, epsilon) != 0;
}

template <class T> bool sdkReadFile(const char *name, T **data, unsigned *length, bool /* verbose */) {
    NVCC_SHIM_READ_FILE(T, name, data, length);
    return done != 0;
}

template <class T, class S>
bool sdkWriteFile(const char *name, const T *data, unsigned length, S epsilon, bool /* verbose */,
                  bool append = false) {
    NVCC_SHIM_WRITE_FILE(T, name, append ? "a" : "w", data, length, epsilon);
    return done != 0;
}

template <class T>
bool nvcc_shim_load(const char *name, unsigned channels, T **data, unsigned *width, unsigned *height) {
    NVCC_SHIM_LOAD_IMAGE(T, name, channels, data, width, height);
    return done != 0;
}

template <class T> bool sdkLoadPGM(const char *name, T **data, unsigned *width, unsigned *height) {
    return nvcc_shim_load(name, 1, data, width, height);
}

template <class T> bool sdkSavePGM(const char *name, const T *data, unsigned width, unsigned height) {
    NVCC_SHIM_SAVE_IMAGE(T, name, 1, data, width, height);
    return done != 0;
}

static inline bool sdkLoadPPMub(const char *name, unsigned char **data, unsigned *width, unsigned *height) {
    return nvcc_shim_load(name, 3, data, width, height);
}

/* These two always allocate. */
static inline bool sdkLoadPPM4ub(const char *name, unsigned char **data, unsigned *width, unsigned *height) {
    *data = nvcc_shim_load_image(name, 4, width, height);
    return *data != NULL;
}

template <class T> bool sdkLoadPPM4(const char *name, T **data, unsigned *width, unsigned *height) {
    *data = reinterpret_cast<T *>(nvcc_shim_load_image(name, 4, width, height));
    return *data != NULL;
}

static inline bool sdkSavePPM4ub(const char *name, const unsigned char *data, unsigned width, unsigned height) {
    return nvcc_shim_save_image(name, data, 4, width, height) != 0;
}

static inline bool nvcc_shim_compare_images(const char *name, const char *reference_name, unsigned channels,
                                            float epsilon, float threshold) {
    unsigned size[4] = {0, 0, 0, 0};
    unsigned char *image = nvcc_shim_load_image(name, channels, &size[0], &size[1]);
    unsigned char *reference = nvcc_shim_load_image(reference_name, channels, &size[2], &size[3]);
    const bool same = image && reference && size[0] == size[2] && size[1] == size[3] &&
                      compareData(reference, image, size[0] * size[1] * channels, epsilon, threshold);
    free(image);
    free(reference);
    return same;
}

static inline bool sdkComparePPM(const char *name, const char *reference, float epsilon, float threshold,
                                 bool /* verbose */) {
    return nvcc_shim_compare_images(name, reference, 4, epsilon, threshold);
}

static inline bool sdkComparePGM(const char *name, const char *reference, float epsilon, float threshold,
                                 bool /* verbose */) {
    return nvcc_shim_compare_images(name, reference, 1, epsilon, threshold);
}

#endif
