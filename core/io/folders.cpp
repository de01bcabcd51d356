#include "core/io/folders.hpp"

#include "core/io/map_file.hpp"

#include <QCoreApplication>
#include <QDirIterator>
#include <QStandardPaths>

#include <algorithm>

namespace hexmarch::io {
namespace {

Path created(Path folder) {
    // The first write into it reports a failure.
    QDir().mkpath(toQString(folder));
    return folder;
}

} // namespace

Path installedMapsFolder() {
    return toPath(QCoreApplication::applicationDirPath()).parent_path() / "share/hexmarch/maps";
}

Path userFolder() {
    // Not AppDataLocation, which differs between the two programs.
    return created(toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) /
                   "hexmarch");
}

Path userMapsFolder() {
    return created(userFolder() / "maps");
}

Path savesFolder() {
    return created(userFolder() / "saves");
}

Path autosaveFolder() {
    return created(savesFolder() / "auto");
}

std::vector<Path> mapsIn(const Path& folder) {
    std::vector<Path> maps;
    QDirIterator files(toQString(folder), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        if (Path path = toPath(files.next()); isMap(kindOf(path))) {
            maps.push_back(std::move(path));
        }
    }
    std::ranges::sort(maps);
    return maps;
}

} // namespace hexmarch::io
