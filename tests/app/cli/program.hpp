#pragma once

#include "core/io/file.hpp"

#include <QProcess>
#include <nlohmann/json.hpp>

namespace hexmarch::cli {

struct Finished {
    /// -1 if it crashed or hung.
    int status = -1;
    std::string out;
    std::string err;

    [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs the built hexmarch-cli, with no display.
inline Finished runCli(const std::vector<std::string>& arguments) {
    QStringList words;
    for (const std::string& argument : arguments) {
        words << QString::fromStdString(argument);
    }
    const io::Path tests = std::filesystem::canonical("/proc/self/exe").parent_path();
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* display : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(display);
    }
    process.setProcessEnvironment(environment);
    process.start(io::toQString(tests / "../bin/hexmarch-cli"), words);
    const bool ended =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace hexmarch::cli
