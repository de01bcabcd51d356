#include "core/arcade/platformer/run.hpp"

namespace hexmarch::arcade::platformer {
namespace {

using Happenings = std::vector<Happening>;
using Kind = Happening::Kind;

/// Feet this far below the top of an enemy still count as landing on it.
constexpr int stompSlack = 3;

Cell cornerOf(Cell tile) {
    return {tile.x * tileSize, tile.y * tileSize};
}

void patrolOn(Enemy& enemy) {
    Patrol& patrol = enemy.patrol;
    if (enemy.direction < 0 ? patrol.x <= patrol.left : patrol.x >= patrol.right) {
        enemy.direction = -enemy.direction;
    }
    patrol.x += patrol.left < patrol.right ? enemy.direction : 0;
}

void collectCoins(Run& run, const std::optional<Cell>& struck, Happenings& happenings) {
    const auto take = [&](Cell tile, Tile left, Kind kind) {
        run.stage.set(tile, left);
        ++run.coins;
        happenings.push_back({kind, cornerOf(tile)});
    };
    if (struck && run.stage.at(*struck) == Tile::Block) {
        take(*struck, Tile::SpentBlock, Kind::BlockCoin);
    } else if (struck) {
        happenings.push_back({Kind::Bump, cornerOf(*struck)});
    }
    for (const Cell tile : run.hero.box().tiles()) {
        if (run.stage.at(tile) == Tile::Coin) {
            take(tile, Tile::Air, Kind::Coin);
        }
    }
}

void meetEnemies(Run& run, const Box& before, Happenings& happenings) {
    const Box now = run.hero.box();
    for (Enemy& enemy : run.enemies) {
        if (enemy.beaten) {
            continue;
        }
        patrolOn(enemy);
        if (!now.overlaps(enemy.box())) {
            continue;
        }
        if (now.y > before.y && before.bottom() <= enemy.box().y + stompSlack) {
            enemy.beaten = true;
            ++run.stomps;
            run.hero.bounce();
            happenings.push_back({Kind::Stomp, {enemy.patrol.x, enemy.patrol.y}});
        } else {
            run.status = Status::Caught;
        }
    }
}

} // namespace

Run::Run(Stage start) : stage(std::move(start)) {
    hero.at = cornerOf(stage.start) + Cell{(tileSize - Hero::width) / 2, tileSize - Hero::height};
    for (const Patrol& patrol : stage.patrols) {
        enemies.push_back({patrol});
    }
}

std::vector<Happening> Run::tick(Input input) {
    Happenings happenings;
    if (status != Status::Running) {
        return happenings;
    }
    ++ticks;
    const Box before = hero.box();
    const Hero::Report report = hero.tick(stage, input);
    if (report.jumped) {
        happenings.push_back({Kind::Jump, {before.x, before.y}});
    }
    collectCoins(*this, report.struck, happenings);
    meetEnemies(*this, before, happenings);
    if (status != Status::Running) {
        return happenings;
    }
    if (hero.at.x >= cornerOf(stage.finish).x && hero.grounded) {
        status = Status::Finished;
    } else if (hero.at.y >= stage.height() * tileSize) {
        status = Status::Fell;
    } else if (secondsLeft() <= 0) {
        status = Status::OutOfTime;
    }
    return happenings;
}

} // namespace hexmarch::arcade::platformer
