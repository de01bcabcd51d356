#pragma once

#include "ui/kit/theme.hpp"

class QAction;
class QPushButton;

namespace hexmarch::battle {

/// A button with words that triggers the action and follows its state. It has the action's own
/// text and icon unless it is given others.
QPushButton* actionButton(QAction* action, kit::Role role = kit::Role::Plain,
                          const QString& iconName = {}, const QString& words = {});

} // namespace hexmarch::battle
