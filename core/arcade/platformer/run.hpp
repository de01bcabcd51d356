#pragma once

#include "core/arcade/platformer/hero.hpp"

namespace hexmarch::arcade::platformer {

inline constexpr int timeLimitSeconds = 200;
inline constexpr int pointsEach = 100;

struct Enemy {
    /// Its x is where it is now.
    Patrol patrol;
    int direction = -1;
    bool beaten = false;

    /// Smaller than its picture, so that a graze is a miss.
    [[nodiscard]] Box box() const { return {patrol.x + 2, patrol.y + 6, 12, 10}; }
    bool operator==(const Enemy&) const = default;
};

enum class Status { Running, Finished, Caught, Fell, OutOfTime };

/// Something to show and sound, at a pixel of the stage.
struct Happening {
    enum class Kind { Jump, Bump, BlockCoin, Coin, Stomp };
    Kind kind;
    Cell at;
};

/// One attempt at a stage. The same inputs always give the same run.
struct Run {
    explicit Run(Stage start);

    Stage stage;
    Hero hero;
    std::vector<Enemy> enemies;
    Status status = Status::Running;
    int ticks = 0;
    int coins = 0;
    int stomps = 0;

    [[nodiscard]] int score() const { return pointsEach * (coins + stomps); }
    /// Rounded up.
    [[nodiscard]] int secondsLeft() const {
        return timeLimitSeconds - (ticks * tickMilliseconds / 1000);
    }
    std::vector<Happening> tick(Input input);

    bool operator==(const Run&) const = default;
};

} // namespace hexmarch::arcade::platformer
