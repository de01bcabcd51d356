// What the core shares between threads, handed over by std::jthread. ThreadSanitizer cannot see the
// locks inside Debian's TBB, so it would take each of its hand-overs for a race.

#include "core/arena/seat.hpp"
#include "core/arena/table.hpp"
#include "core/io/autosave.hpp"
#include "core/mapping/generate.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace hexmarch {
namespace {

using io::fixtures::must;

ai::Match opening() {
    rules::Map map = must(mapping::generate({.width = 16, .height = 12, .players = 3, .seed = 3}));
    map.fog = true;
    map.goal.days = 6;
    return {must(rules::Game::start(map, io::standardRules())),
            {"recruit", "captain", "general,effort=5"},
            9};
}

std::uint64_t playedOut(const ai::Match& match) {
    arena::Table table = must(
        arena::Table::seat(match, [](const std::string& seat) { return arena::makePlayer(seat); }));
    while (!table.match().state().outcome()) {
        must(table.playTurn({}));
    }
    return table.match().state().hash();
}

} // namespace

TEST(Threads, GamesOnOneBattlefieldKeepApart) {
    const ai::Match match = opening();
    std::array<std::uint64_t, 3> hashes{};
    {
        std::vector<std::jthread> games;
        games.reserve(hashes.size());
        for (std::uint64_t& hash : hashes) {
            games.emplace_back([&] { hash = playedOut(match); });
        }
    }
    EXPECT_THAT(hashes, testing::Each(playedOut(match)));
}

TEST(Threads, AComputerThinksWhileTheGameIsLookedAtAndSaved) {
    const io::fixtures::Scratch scratch;
    ai::Match match = opening();
    io::Autosave autosave(match, {}, scratch.path());
    while (!match.state().outcome()) {
        const auto player = must(arena::makePlayer(match.seats()[match.state().toMove()]));
        ai::Thought thought;
        std::jthread thinker([&thought, &player, question = match.question()] {
            thought = question.askOf(*player);
        });
        EXPECT_FALSE(rules::legalOrders(match.question().view.known()).empty());
        thinker.join();
        must(match.play(std::move(thought)));
        autosave.record(match);
    }
    must(autosave.flush());
    EXPECT_EQ(must(io::readSave(autosave.path())).state().hash(), playedOut(opening()));
}

TEST(Threads, CopiesOfOneMatchGoOnApart) {
    ai::Match match = io::fixtures::playedMatch(5);
    const auto playOn = [](ai::Match copy) {
        Random random(2);
        for (int i = 0; i < 40; ++i) {
            io::fixtures::playAnyOrder(copy, random);
            copy.rewind(copy.game().orderCount() - (i % 7 == 6 ? 2 : 0));
        }
        return must(io::saveBytes(copy));
    };
    const std::string expected = playOn(io::fixtures::playedMatch(5));
    std::string theirs;
    std::jthread other([&, copy = match]() mutable { theirs = playOn(std::move(copy)); });
    const std::string ours = playOn(std::move(match));
    other.join();
    EXPECT_EQ(ours, expected);
    EXPECT_EQ(theirs, expected);
}

TEST(Threads, MapsAreMadeSideBySide) {
    const auto make = [] {
        return must(mapping::generate({.width = 24, .height = 16, .seed = 8}));
    };
    rules::Map other;
    std::jthread maker([&] { other = make(); });
    const rules::Map mine = make();
    maker.join();
    EXPECT_EQ(mine, other);
}

} // namespace hexmarch
