#pragma once

#include <functional>

namespace hexmarch::board {

/// Calls `paint` with 0, 1, 2… on as many cores as are free, until `count` calls have begun or one
/// has returned false. It returns when they have all ended.
void paintInParallel(int count, const std::function<bool(int)>& paint);

} // namespace hexmarch::board
