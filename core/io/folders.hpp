#pragma once

#include "core/io/file.hpp"

namespace hexmarch::io {

/// The maps that come with the game, found from where the program is. It holds skirmish/,
/// campaign/ and puzzles/. Needs a QCoreApplication.
Path installedMapsFolder();

/// All that the game writes for this user, progress and scores included. Like the folders below,
/// it is created when it is asked for.
Path userFolder();
Path userMapsFolder();
Path savesFolder();
Path autosaveFolder();

/// Every map that the game reads in a folder and below, in the order of their paths.
std::vector<Path> mapsIn(const Path& folder);

} // namespace hexmarch::io
