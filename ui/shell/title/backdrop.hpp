#pragma once

#include <QPixmap>

namespace hexmarch::shell {

/// The title screen's landscape with its armies, cropped to fill `size` and shaded on the left,
/// where the menu stands.
QPixmap paintBackdrop(QSize size, double pixelRatio);

} // namespace hexmarch::shell
