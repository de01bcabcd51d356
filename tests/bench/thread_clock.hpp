#pragma once

#include <ctime>

namespace hexmarch {

/// The CPU time that this thread has used. Unlike a stopwatch, it holds on a busy machine.
inline double threadMilliseconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (static_cast<double>(used.tv_sec) * 1e3) + (static_cast<double>(used.tv_nsec) / 1e6);
}

} // namespace hexmarch
