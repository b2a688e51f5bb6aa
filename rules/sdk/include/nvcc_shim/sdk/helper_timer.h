/* The CUDA samples' helper_timer.h. */
#ifndef NVCC_SHIM_SDK_HELPER_TIMER_H
#define NVCC_SHIM_SDK_HELPER_TIMER_H

#include "timer.h"

class StopWatchInterface {
  public:
    StopWatchInterface() : timer() {}
    void start() {
        nvcc_shim_timer_start(&timer);
    }
    void stop() {
        nvcc_shim_timer_stop(&timer);
    }
    void reset() {
        nvcc_shim_timer_reset(&timer);
    }
    float getTime() const {
        return nvcc_shim_timer_total(&timer);
    }
    float getAverageTime() const {
        return nvcc_shim_timer_average(&timer);
    }

  private:
    nvcc_shim_timer timer;
};

typedef StopWatchInterface StopWatchLinux;
typedef StopWatchInterface StopWatchWin;

inline bool sdkCreateTimer(StopWatchInterface **timer) {
    *timer = new StopWatchInterface;
    return true;
}

inline bool sdkDeleteTimer(StopWatchInterface **timer) {
    delete *timer;
    *timer = NULL;
    return true;
}

#define NVCC_SHIM_SDK_TIMER(function, method)                                                                          \
    inline bool function(StopWatchInterface **timer) {                                                                 \
        if (*timer) {                                                                                                  \
            (*timer)->method();                                                                                        \
        }                                                                                                              \
        return true;                                                                                                   \
    }
NVCC_SHIM_SDK_TIMER(sdkStartTimer, start)
NVCC_SHIM_SDK_TIMER(sdkStopTimer, stop)
NVCC_SHIM_SDK_TIMER(sdkResetTimer, reset)

inline float sdkGetTimerValue(StopWatchInterface **timer) {
    return *timer ? (*timer)->getTime() : 0.0F;
}

inline float sdkGetAverageTimerValue(StopWatchInterface **timer) {
    return *timer ? (*timer)->getAverageTime() : 0.0F;
}

#endif
