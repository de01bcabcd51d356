#pragma once

#include <QString>

class QWidget;

// Each of these asks for a file, and gives an empty name if the player cancels.
namespace hexmarch::shell {

/// A save, a replay, a map, a pack or a campaign.
QString chooseGameFile(QWidget* parent);
QString chooseMapFile(QWidget* parent);
QString chooseRulesFile(QWidget* parent);

} // namespace hexmarch::shell
