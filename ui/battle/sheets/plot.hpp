#pragma once

#include "core/rules/standing.hpp"

class QString;
class QWidget;

namespace hexmarch::battle {

/// One figure of each side's standing, by day. The lines differ by dash as well as by colour.
QWidget* plotOf(const std::vector<std::vector<rules::Standing>>& days,
                int rules::Standing::* figure, const QString& title, const QString& dayTitle);

} // namespace hexmarch::battle
