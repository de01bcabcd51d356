#pragma once

#include "ui/kit/theme.hpp"

#include <QIcon>

namespace hexmarch::kit {

/// The drawing resources/art/icons/NAME.svg, sharp at any size. It is brass when checked and dim
/// when disabled.
QIcon icon(const QString& name, QColor tint = colour::text);

} // namespace hexmarch::kit
