#pragma once

namespace hexmarch::rules {

inline constexpr int maxMapSide = 512;
inline constexpr int maxPlayers = 9;
inline constexpr int maxUnitsPerPlayer = 250;
inline constexpr int fullHealth = 100;
/// Funds stop growing here, so that no sum overflows.
inline constexpr int maxFunds = 999'999'999;

} // namespace hexmarch::rules
