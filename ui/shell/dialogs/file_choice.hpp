#pragma once

#include "ui/kit/files.hpp"

// Each of these returns at once, and calls `use` if a file is chosen.
namespace hexmarch::shell {

/// A save, a replay, a map, a pack or a campaign.
void chooseGameFile(QWidget* parent, kit::UseFile use);
void chooseMapFile(QWidget* parent, kit::UseFile use);
void chooseRulesFile(QWidget* parent, kit::UseFile use);

} // namespace hexmarch::shell
