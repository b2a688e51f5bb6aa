/* The stopwatch behind cutil's and the samples' timers. Times are in milliseconds. */
#ifndef NVCC_SHIM_SDK_TIMER_H
#define NVCC_SHIM_SDK_TIMER_H

#include <time.h>
#ifndef _WIN32
#include <sys/time.h>
#endif

struct nvcc_shim_timer {
    double started;
    double total;
    int running;
    int sessions;
};

static __inline double nvcc_shim_now(void) {
#ifdef _WIN32
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
#else
    struct timeval now;
    gettimeofday(&now, NULL);
    return (double)now.tv_sec * 1e3 + (double)now.tv_usec / 1e3;
#endif
}

static __inline void nvcc_shim_timer_start(struct nvcc_shim_timer *timer) {
    timer->started = nvcc_shim_now();
    timer->running = 1;
}

static __inline void nvcc_shim_timer_stop(struct nvcc_shim_timer *timer) {
    if (timer->running) {
        timer->total += nvcc_shim_now() - timer->started;
        timer->sessions++;
        timer->running = 0;
    }
}

/* A timer that is running goes on, from zero. */
static __inline void nvcc_shim_timer_reset(struct nvcc_shim_timer *timer) {
    timer->total = 0;
    timer->sessions = 0;
    timer->started = nvcc_shim_now();
}

static __inline float nvcc_shim_timer_total(const struct nvcc_shim_timer *timer) {
    return (float)(timer->total + (timer->running ? nvcc_shim_now() - timer->started : 0));
}

static __inline float nvcc_shim_timer_average(const struct nvcc_shim_timer *timer) {
    return timer->sessions ? (float)(timer->total / timer->sessions) : 0.0F;
}

#endif
