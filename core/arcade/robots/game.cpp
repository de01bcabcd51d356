#include "core/arcade/robots/game.hpp"

#include <algorithm>

namespace hexmarch::arcade::robots {
namespace {

constexpr int fastPercentPerLevel = 10;
constexpr int mostFastPercent = 50;

/// Moves the robots once and scores the wrecks. `before` is the field as it was last shown.
Beat playBeat(Game& game, const Field& before, bool fastOnly) {
    Field& field = game.field;
    Beat beat{.before = before};
    const Field standing = field;
    fastOnly ? field.moveFastRobots() : field.moveAllRobots();
    for (const bool fast : {false, true}) {
        for (const Cell from : (fast ? before.fast : before.slow).cells()) {
            // One that is no longer standing was crushed by pushed scrap.
            const bool moves = (fast || !fastOnly) && standing.hasRobot(from);
            const Cell way = field.player - from;
            const Cell to = moves ? from + Cell{signOf(way.x), signOf(way.y)} : from;
            const bool wrecked = to != field.player && field.scrap.contains(to);
            beat.motions.push_back({from, to, fast, wrecked});
            game.score += wrecked ? game.rules.robotPoints : 0;
        }
    }
    beat.after = field;
    return beat;
}

/// The robots' answer to what the player has just done to `before`.
void answer(Game& game, const Field& before, Beats& beats) {
    beats.push_back(playBeat(game, before, false));
    if (!game.over() && !game.field.fast.empty()) {
        beats.push_back(playBeat(game, Field(game.field), true));
    }
}

void takeStep(Game& game, Cell step, Beats& beats) {
    const Field before = game.field;
    game.field.movePlayer(step);
    answer(game, before, beats);
}

tl::expected<Beats, Refusal> teleport(Game& game, bool safely) {
    const auto landings = safely ? game.field.safeLandings() : game.field.emptyCells();
    if (safely) {
        if (game.safeTeleports == 0) {
            return tl::unexpected(Refusal::NoSafeTeleport);
        }
        if (landings.empty()) {
            return tl::unexpected(Refusal::NoSafeCell);
        }
        --game.safeTeleports;
    }
    const Field before = game.field;
    // On a full field there is nowhere else to land.
    if (!landings.empty()) {
        game.field.player = game.random.pick(landings);
    }
    Beats beats;
    answer(game, before, beats);
    beats.front().teleported = true;
    return beats;
}

tl::expected<Beats, Refusal> walk(Game& game, Action action, Guard guard) {
    const Field& field = game.field;
    const Cell step = action.kind == Action::Kind::WaitToEnd ? Cell{} : action.step;
    if (const auto obstacle = field.obstacle(step)) {
        return tl::unexpected(*obstacle);
    }
    if (guard == Guard::On && !field.safe(step) && field.anySafeStep()) {
        return tl::unexpected(Refusal::CertainDeath);
    }
    const auto goesOn = [&] {
        return action.kind == Action::Kind::WaitToEnd ||
               (action.kind == Action::Kind::Run && field.safe(step));
    };
    const int robots = field.robotCount();
    Beats beats;
    do {
        takeStep(game, step, beats);
    } while (!game.over() && !field.cleared() && goesOn());
    if (action.kind == Action::Kind::WaitToEnd && field.cleared()) {
        game.score += robots * game.rules.waitPoints;
    }
    return beats;
}

} // namespace

Game Game::start(const Rules& rules, std::uint64_t seed, int level) {
    Game game{.rules = rules, .random = Random(seed), .level = level - 1};
    game.nextLevel();
    return game;
}

tl::expected<Beats, Refusal> Game::act(Action action, Guard guard) {
    if (over() || field.cleared()) {
        return tl::unexpected(Refusal::NotPlaying);
    }
    const bool safely = action.kind == Action::Kind::SafeTeleport;
    auto beats = safely || action.kind == Action::Kind::Teleport ? teleport(*this, safely)
                                                                 : walk(*this, action, guard);
    if (field.cleared()) {
        score += rules.clearPoints * level;
    }
    return beats;
}

void Game::nextLevel() {
    ++level;
    safeTeleports += rules.variants.safeTeleports ? 1 : 0;
    field = {.width = rules.width,
             .height = rules.height,
             .pushable = rules.variants.pushableScrap,
             .player = {random.below(rules.width), random.below(rules.height)}};
    std::vector<Cell> cells = field.emptyCells();
    random.shuffle(cells);
    const int count =
        std::min({rules.robotsPerLevel * level, rules.mostRobots, static_cast<int>(cells.size())});
    const int fastPercent = std::min(fastPercentPerLevel * (level - 1), mostFastPercent);
    const int fastCount = rules.variants.fastRobots ? count * fastPercent / 100 : 0;
    for (int i = 0; i < count; ++i) {
        (i < fastCount ? field.fast : field.slow).insert(cells[i]);
    }
}

} // namespace hexmarch::arcade::robots
