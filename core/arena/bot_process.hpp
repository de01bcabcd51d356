#pragma once

#include "core/base/result.hpp"

#include <chrono>
#include <memory>
#include <stop_token>

class QProcess;

namespace hexmarch::arena {

/// A shell command spoken to in lines. Any one thread at a time may use it, with no event loop.
class BotProcess {
public:
    static constexpr int maxLineBytes = 1 << 20;

    explicit BotProcess(const std::string& command);
    /// Closes its input, gives it a moment to finish, then ends it and whatever it has started.
    ~BotProcess();

    void send(const std::string& line);
    /// The next line that is not blank, or why none came.
    Result<std::string> receive(std::chrono::milliseconds patience, const std::stop_token& stop);

private:
    std::unique_ptr<QProcess> process_;
    int group_ = 0;
    bool responsive_ = true;
};

} // namespace hexmarch::arena
