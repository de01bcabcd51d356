#pragma once

#include "core/base/random.hpp"

#include <QtGlobal>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>
#include <thread>

namespace hexmarch {

/// Runs `work` in a child process, kills it at a random moment after it has called `ready`, and
/// runs `check`: 20 times, or as many as HEXMARCH_KILLS says. `work` returns only if it fails.
inline void killWhileWorking(const std::function<void(const std::function<void()>& ready)>& work,
                             const std::function<void()>& check) {
    const int kills = std::max(20, qEnvironmentVariableIntValue("HEXMARCH_KILLS"));
    Random random(11);
    for (int round = 0; round < kills; ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            bool told = false;
            work([&] { told = told || write(ends[1], "!", 1) == 1; });
            _exit(1);
        }
        close(ends[1]);
        char sign = 0;
        const bool started = read(ends[0], &sign, 1) == 1;
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(80'000)));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        close(ends[0]);
        ASSERT_TRUE(started && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        check();
    }
}

} // namespace hexmarch
