#include "core/io/autosave.hpp"
#include "core/io/campaign/progress.hpp"
#include "core/io/save/journal.hpp"
#include "core/io/zip.hpp"
#include "tests/core/io/fixtures.hpp"
#include "tests/support/killing.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

namespace hexmarch::io {
namespace {

using namespace fixtures;
using testing::HasSubstr;

std::string bytesOnDisk(const Path& save) {
    return must(saveBytes(must(readSave(save))));
}

/// While it lasts, no file grows past `room` bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t room) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{room, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

TEST(Autosave, FollowsEachOrderAndUndo) {
    const Scratch scratch;
    ai::Match match = newMatch();
    Autosave autosave(match, {}, scratch.path());
    Random random(3);
    int undone = 0;
    for (int step = 0; step < 80; ++step) {
        if (match.game().canUndo() && random.chance(30)) {
            match.rewind(match.game().orderCount() - 1);
            ++undone;
        }
        for (int orders = random.below(3); orders > 0; --orders) {
            playAnyOrder(match, random);
        }
        autosave.record(match);
        must(autosave.flush());
        ASSERT_EQ(bytesOnDisk(autosave.path()), must(saveBytes(match))) << step;
    }
    EXPECT_GT(undone, 0);
}

TEST(Autosave, WritesTheZipOnceATurnAndSurvivesATornJournal) {
    const Scratch scratch;
    ai::Match match = newMatch();
    Autosave autosave(match, {}, scratch.path());
    must(autosave.flush());
    const std::string zip = must(readFile(autosave.path()));
    for (const hex::Hex at : {hex::Hex{1, 1}, hex::Hex{2, 1}}) {
        must(match.play(rules::Order::wait(match.state().unitAt(at)->id, at)));
        autosave.record(match);
    }
    must(autosave.flush());
    EXPECT_EQ(must(readFile(autosave.path())), zip);

    const std::string journal = must(readFile(journalOf(autosave.path())));
    const Path copy = scratch.write("copy.hexsave", zip);
    must(writeFile(journalOf(copy), journal.substr(0, journal.size() - 9)));
    EXPECT_EQ(must(readSave(copy)).game().orderCount(), 1);
    must(writeSave(copy, newMatch(8)));
    EXPECT_EQ(must(readSave(copy)).game().orderCount(), 0) << "the journal is another save's";
}

TEST(Autosave, TwoCopiesOfOneGameKeepApart) {
    const Scratch scratch;
    const ai::Match early = playedMatch(5);
    const ai::Match late = playedMatch(25);
    Path first;
    {
        Autosave one(early, {}, scratch.path());
        Autosave other(late, {}, scratch.path());
        must(one.flush());
        must(other.flush());
        first = one.path();
        for (int seed = 100; seed < 112; ++seed) {
            const Autosave newer(newMatch(seed), {}, scratch.path());
        }
        EXPECT_EQ(bytesOnDisk(one.path()), must(saveBytes(early)));
        EXPECT_EQ(bytesOnDisk(other.path()), must(saveBytes(late)));
    }
    EXPECT_EQ(Autosave(late, {}, scratch.path()).path(), first);
    EXPECT_EQ(QDir(scratch.path()).entryList({"*.hexsave"}).size(), 10);
}

TEST(Autosave, TakesOverALockThatWasCutOffWhileItWasMade) {
    const Scratch scratch;
    const Path first = Autosave(newMatch(), {}, scratch.path()).path();
    must(writeFile(Path(first) += ".lock", ""));
    EXPECT_EQ(Autosave(newMatch(), {}, scratch.path()).path(), first);
}

TEST(Autosave, LeavesANewerVersionsSaveAlone) {
    const Scratch scratch;
    const Path path = Autosave(newMatch(), {}, scratch.path()).path();
    const std::string newer = zipOf(std::vector<PackedFile>{{"manifest.json", R"({"format": 2})"}});
    must(writeFile(path, newer));
    EXPECT_NE(Autosave(newMatch(), {}, scratch.path()).path(), path);
    for (int seed = 100; seed < 112; ++seed) {
        const Autosave later(newMatch(seed), {}, scratch.path());
    }
    EXPECT_EQ(readFile(path), newer);
}

TEST(Autosave, ContinuePassesOverAFinishedGame) {
    const Scratch scratch;
    EXPECT_EQ(latestAutosave(scratch.path()), std::nullopt);
    const Path unfinished = Autosave(newMatch(1), {}, scratch.path()).path();
    ai::Match match = newMatch(2);
    Autosave autosave(match, {}, scratch.path());
    must(match.play(rules::Order::resign()));
    autosave.record(match);
    must(autosave.flush());
    EXPECT_EQ(latestAutosave(scratch.path()), unfinished);
}

TEST(NothingLost, AFullDiskKeepsTheLastGoodFileAndSaysSo) {
    const Scratch scratch;
    const Path path = scratch / "a.hexsave";
    must(writeSave(path, playedMatch(5)));
    const std::string good = must(readFile(path));
    const ai::Match later = playedMatch(30);
    for (const rlim_t room : {0UL, 100UL, must(saveBytes(later)).size() - 1}) {
        const Result<> saved = (FullDisk(room), writeSave(path, later));
        EXPECT_THAT(errorOf(saved), HasSubstr("Cannot write " + path.string()));
        EXPECT_EQ(must(readFile(path)), good);
    }
    EXPECT_EQ(QDir(scratch.path()).entryList(QDir::Files).size(), 1);
}

TEST(NothingLost, AutosaveSaysOnceThatTheDiskIsFullAndCatchesUp) {
    const Scratch scratch;
    ai::Match match = newMatch();
    int failures = 0;
    Autosave autosave(match, [&](const Phrase&) { ++failures; }, scratch.path());
    must(autosave.flush());
    Random random(5);
    const auto playOn = [&](int orders) {
        for (int i = 0; i < orders; ++i) {
            playAnyOrder(match, random);
            autosave.record(match);
        }
        return autosave.flush();
    };
    EXPECT_FALSE((FullDisk(100), playOn(20)));
    EXPECT_EQ(failures, 1);
    EXPECT_EQ(bytesOnDisk(autosave.path()), must(saveBytes(newMatch())));
    must(playOn(1));
    EXPECT_EQ(bytesOnDisk(autosave.path()), must(saveBytes(match)));
}

/// Saves in every way until it is killed, and tells `ready` once each file is there.
void saveForEver(const Scratch& scratch, const std::function<void()>& ready) {
    for (;;) {
        ai::Match match = newMatch();
        Autosave autosave(match, {}, scratch.path());
        Random random(7);
        for (int i = 0; i < 100; ++i) {
            playAnyOrder(match, random);
            autosave.record(match);
            for (const Result<>& saved :
                 {writeSave(scratch / "a.hexsave", match),
                  writeMap(scratch / "a.hexmap", match.game().field().map()), autosave.flush(),
                  recordMedal(scratch / "progress.toml", {.id = "a"}, Medal::Gold)}) {
                if (!saved) {
                    std::fprintf(stderr, "%s\n", saved.error().text().c_str());
                    return;
                }
            }
            ready();
        }
    }
}

TEST(NothingLost, KilledWhileSaving) {
    const Scratch scratch;
    const ai::Match whole = playedMatch(100);
    killWhileWorking(
        [&](const auto& ready) { saveForEver(scratch, ready); },
        [&] {
            EXPECT_EQ(must(readMap(scratch / "a.hexmap")), whole.game().field().map());
            EXPECT_EQ(must(readProgress(scratch / "progress.toml")).medalOf({.id = "a"}),
                      Medal::Gold);
            for (const Path& save :
                 {scratch / "a.hexsave", latestAutosave(scratch.path()).value()}) {
                const rules::Game game = must(readSave(save)).game();
                EXPECT_EQ(game.state().hash(), whole.game().at(game.orderCount()).state().hash());
            }
        });
    EXPECT_EQ(QDir(scratch.path()).entryList({"auto-*.hexsave"}).size(), 1)
        << "a dead game's lock is taken over";
}

} // namespace
} // namespace hexmarch::io
