#pragma once

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <string>

namespace hexmarch::cli {

/// A bar on standard error, drawn only where that is a terminal, and wiped at the end.
class ProgressBar {
public:
    explicit ProgressBar(int total) : total_(total) { show(0, {}); }
    ProgressBar(const ProgressBar&) = delete;
    ~ProgressBar() { draw({}); }

    void show(int done, const std::string& remark) const {
        constexpr int width = 30;
        const std::string filled(total_ > 0 ? std::int64_t{done} * width / total_ : 0, '#');
        draw(fmt::format("[{:.<{}}] {}/{} {}", filled, width, done, total_, remark));
    }

private:
    static void draw(const std::string& line) {
        if (isatty(STDERR_FILENO) != 0) {
            std::fputs("\r\033[K", stderr);
            std::fputs(line.c_str(), stderr);
        }
    }

    int total_;
};

} // namespace hexmarch::cli
