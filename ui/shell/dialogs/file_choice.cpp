#include "ui/shell/dialogs/file_choice.hpp"

#include "core/io/folders.hpp"
#include "core/io/map_file.hpp"

#include <QCoreApplication>

namespace hexmarch::shell {
namespace {

struct FileChoice {
    Q_DECLARE_TR_FUNCTIONS(FileChoice)
};

QString patternsFor(io::FileKind kind) {
    return QString::fromStdString(io::patternsOf(kind));
}

QString mapPatterns() {
    using enum io::FileKind;
    return patternsFor(Hexmap) + ' ' + patternsFor(Wesnoth) + ' ' + patternsFor(Tiled);
}

void chooseAmong(QWidget* parent, kit::FileSearch search, kit::UseFile use) {
    search.filters << FileChoice::tr("All files (*)");
    kit::askToOpen(parent, search, std::move(use));
}

} // namespace

void chooseGameFile(QWidget* parent, kit::UseFile use) {
    const QString saves = patternsFor(io::FileKind::Save);
    const QString packs = patternsFor(io::FileKind::Pack) + " campaign.toml";
    chooseAmong(parent,
                {FileChoice::tr("Open a file"),
                 "game",
                 io::toQString(io::savesFolder()),
                 {FileChoice::tr("All that Hexmarch opens (%1)")
                      .arg(saves + ' ' + mapPatterns() + ' ' + packs),
                  FileChoice::tr("Saves and replays (%1)").arg(saves),
                  FileChoice::tr("Maps (%1)").arg(mapPatterns()),
                  FileChoice::tr("Packs and campaigns (%1)").arg(packs)}},
                std::move(use));
}

void chooseMapFile(QWidget* parent, kit::UseFile use) {
    chooseAmong(parent,
                {FileChoice::tr("Open a map"),
                 "map",
                 io::toQString(io::userMapsFolder()),
                 {FileChoice::tr("Maps (%1)").arg(mapPatterns())}},
                std::move(use));
}

void chooseRulesFile(QWidget* parent, kit::UseFile use) {
    chooseAmong(parent,
                {FileChoice::tr("Choose a rules file"),
                 "rules",
                 io::toQString(io::userFolder()),
                 {FileChoice::tr("Rules (%1)").arg("*.toml")}},
                std::move(use));
}

} // namespace hexmarch::shell
