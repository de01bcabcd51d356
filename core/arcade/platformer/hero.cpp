#include "core/arcade/platformer/hero.hpp"

#include <algorithm>
#include <cstdlib>

namespace hexmarch::arcade::platformer {
namespace {

constexpr int jumpSpeed = 12;
constexpr int bounceSpeed = 10;
/// Letting go of the key cuts the rise to this.
constexpr int hopSpeed = 5;
constexpr int footingTicks = 3;
/// A corner that overlaps him by no more than this many pixels moves him aside.
constexpr int cornerSlack = 4;

bool fits(const Stage& stage, Cell at) {
    return std::ranges::none_of(Box{at.x, at.y, Hero::width, Hero::height}.tiles(),
                                [&](Cell tile) { return isSolid(stage.at(tile)); });
}

/// Moves one pixel, slipping round a corner along `aside` if need be.
bool slip(const Stage& stage, Cell& at, Cell way, Cell aside) {
    Cell from = at;
    for (int i = 0; i <= cornerSlack && fits(stage, from); ++i, from = from + aside) {
        if (fits(stage, from + way)) {
            at = from + way;
            return true;
        }
    }
    return false;
}

void accelerate(Hero& hero, int run) {
    hero.facing = run != 0 ? run : hero.facing;
    const int change = signOf((run * topSpeed) - hero.speed.x);
    if (change == 0) {
        // Primed, so that the first tick of a key press already shows.
        hero.effort = speedChangeMilliseconds - tickMilliseconds;
        return;
    }
    hero.effort += tickMilliseconds;
    if (hero.effort >= speedChangeMilliseconds) {
        hero.effort -= speedChangeMilliseconds;
        hero.speed.x += change;
    }
}

void moveAcross(Hero& hero, const Stage& stage) {
    const Cell way{signOf(hero.speed.x), 0};
    for (int i = std::abs(hero.speed.x); i > 0; --i) {
        if (!slip(stage, hero.at, way, {0, -1}) && !slip(stage, hero.at, way, {0, 1})) {
            hero.speed.x = 0;
            return;
        }
    }
}

std::optional<Cell> rise(Hero& hero, const Stage& stage) {
    constexpr Cell up{0, -1};
    for (int i = -hero.speed.y; i > 0; --i) {
        if (!slip(stage, hero.at, up, {1, 0}) && !slip(stage, hero.at, up, {-1, 0})) {
            hero.speed.y = 0;
            return Cell{tileOf(hero.at.x + (Hero::width / 2)), tileOf(hero.at.y - 1)};
        }
    }
    return std::nullopt;
}

void fall(Hero& hero, const Stage& stage) {
    constexpr Cell down{0, 1};
    for (int i = hero.speed.y; i > 0 && fits(stage, hero.at + down); --i) {
        hero.at = hero.at + down;
    }
    hero.grounded = hero.speed.y >= 0 && !fits(stage, hero.at + down);
    if (hero.grounded) {
        hero.speed.y = 0;
    }
}

} // namespace

std::vector<Cell> Box::tiles() const {
    std::vector<Cell> cells;
    for (int row = tileOf(y); row <= tileOf(bottom() - 1); ++row) {
        for (int column = tileOf(x); column <= tileOf(right() - 1); ++column) {
            cells.push_back({column, row});
        }
    }
    return cells;
}

Hero::Report Hero::tick(const Stage& stage, Input input) {
    Report report;
    accelerate(*this, input.run);
    // Both are tested in the tick after the one that they count to.
    jumpWish = input.jumpPressed ? jumpMemoryTicks + 2 : std::max(0, jumpWish - 1);
    footing = grounded ? footingTicks + 1 : std::max(0, footing - 1);
    report.jumped = jumpWish > 0 && footing > 0;
    if (report.jumped) {
        speed.y = -jumpSpeed;
        jumpWish = 0;
        footing = 0;
    } else {
        speed.y = std::clamp(speed.y + 1, input.jumpHeld ? -jumpSpeed : -hopSpeed, topFall);
    }
    moveAcross(*this, stage);
    report.struck = rise(*this, stage);
    fall(*this, stage);
    return report;
}

void Hero::bounce() {
    speed.y = -bounceSpeed;
    grounded = false;
    footing = 0;
}

} // namespace hexmarch::arcade::platformer
