#pragma once

#include <Qt>

class QWidget;

namespace hexmarch::battle {

/// Keeps a child widget centred along the top or bottom `edge` of its parent, at its preferred size
/// or at `width` if one is given. With no edge, it covers the parent.
void pin(QWidget* child, Qt::Alignment edge = {}, int width = 0);

} // namespace hexmarch::battle
