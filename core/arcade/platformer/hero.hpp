#pragma once

#include "core/arcade/platformer/stage.hpp"

#include <optional>

namespace hexmarch::arcade::platformer {

inline constexpr int tickMilliseconds = 32;

/// Speeds are in pixels a tick.
inline constexpr int topSpeed = 6;
inline constexpr int topFall = 8;
inline constexpr int speedChangeMilliseconds = 50;
/// A jump pressed this many ticks before landing still counts.
inline constexpr int jumpMemoryTicks = 8;

struct Box {
    int x;
    int y;
    int width;
    int height;

    [[nodiscard]] int right() const { return x + width; }
    [[nodiscard]] int bottom() const { return y + height; }
    [[nodiscard]] bool overlaps(const Box& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    /// The tiles that it lies over.
    [[nodiscard]] std::vector<Cell> tiles() const;
};

struct Input {
    /// -1 for left, 1 for right.
    int run = 0;
    bool jumpHeld = false;
    /// It went down since the last tick.
    bool jumpPressed = false;
};

/// Running, jumping and meeting tiles. He moves a pixel at a time, so no speed takes him through.
struct Hero {
    static constexpr int width = 10;
    static constexpr int height = 14;

    struct Report {
        bool jumped = false;
        /// The tile that his head hit.
        std::optional<Cell> struck;
    };

    /// The top left corner of his box.
    Cell at;
    Cell speed;
    int facing = 1;
    bool grounded = true;
    /// Ticks for which a press is still remembered, and for which a ledge just left still serves.
    int jumpWish = 0;
    int footing = 0;
    /// Milliseconds toward the next change of speed.
    int effort = speedChangeMilliseconds - tickMilliseconds;

    [[nodiscard]] Box box() const { return {at.x, at.y, width, height}; }
    Report tick(const Stage& stage, Input input);
    /// Springs off an enemy.
    void bounce();

    bool operator==(const Hero&) const = default;
};

} // namespace hexmarch::arcade::platformer
