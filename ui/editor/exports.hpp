#pragma once

// Each asks where, writes the file on another thread, and says how it went.

namespace hexmarch::editor {

class Desk;

void exportTiled(Desk& desk);
void exportPicture(Desk& desk);
void exportPack(Desk& desk);

} // namespace hexmarch::editor
