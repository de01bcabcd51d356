#include "ui/kit/language.hpp"
#include "ui/kit/theme.hpp"
#include "ui/shell/launcher.hpp"
#include "ui/shell/main_window.hpp"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

namespace {

struct Call {
    QString file;
    std::optional<hexmarch::arcade::Mode> mode;
};

[[noreturn]] void badCall(const QString& why) {
    std::cerr << "hexmarch: " << why.toStdString() << "\nTry hexmarch --help.\n";
    std::exit(2);
}

/// Needs no display, so that --help works anywhere.
Call readCall(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("A turn-based war over towns on a hex map.");
    const QCommandLineOption help({"h", "help"}, "Displays this help.");
    const QCommandLineOption mode(
        "mode", "Starts an arcade game: robots, sr-mario or side-scroller.", "MODE");
    parser.addOptions({help, mode});
    const QCommandLineOption version = parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", "A map (.hexmap, Wesnoth or Tiled), save, replay, pack or campaign.", "[FILE]");
    if (!parser.parse(QCoreApplication::arguments())) {
        badCall(parser.errorText());
    }
    if (parser.isSet(help)) {
        parser.showHelp();
    }
    if (parser.isSet(version)) {
        parser.showVersion();
    }
    if (parser.positionalArguments().size() > 1) {
        badCall("Give one file at most.");
    }
    Call call{parser.positionalArguments().value(0),
              hexmarch::arcade::modeNamed(parser.value(mode))};
    if (parser.isSet(mode) && !call.mode) {
        badCall("--mode takes robots, sr-mario or side-scroller.");
    }
    return call;
}

} // namespace

int main(int argc, char** argv) {
    namespace kit = hexmarch::kit;
    namespace shell = hexmarch::shell;
    QCoreApplication::setOrganizationName("hexmarch");
    QCoreApplication::setApplicationName("hexmarch");
    QCoreApplication::setApplicationVersion(HEXMARCH_VERSION);
    const Call call = readCall(argc, argv);

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Hexmarch");
    QApplication::setDesktopFileName("hexmarch");
    kit::applyLanguage();
    kit::applyTheme();

    shell::MainWindow window;
    shell::Launcher launcher(window);
    if (call.mode) {
        launcher.showArcade(*call.mode);
    }
    window.show();
    if (!call.file.isEmpty()) {
        launcher.open(call.file, shell::Launcher::MapUse::Play);
    }
    return QApplication::exec();
}
