#include "core/io/file_lock.hpp"
#include "core/io/records.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace hexmarch::io {
namespace {

Result<> countOneMore(const Path& path) {
    return reviseRecords(path, 1, [](const Field& top) {
        return "count = " + std::to_string(top.integerAt("count", 0, 999).value_or(0) + 1);
    });
}

} // namespace

TEST(Records, TwoWritersLoseNothing) {
    const fixtures::Scratch scratch;
    std::atomic<int> written = 0;
    const auto write = [&] {
        for (int i = 0; i < 10; ++i) {
            written += countOneMore(scratch / "new/a.toml") ? 1 : 0;
        }
    };
    std::jthread other(write);
    write();
    other.join();
    EXPECT_GE(written, 10);
    EXPECT_EQ(readFile(scratch / "new/a.toml").value(), "count = " + std::to_string(written));
}

TEST(Records, ALockThatWasCutOffWhileItWasMadeIsNoBar) {
    const fixtures::Scratch scratch;
    const Path lock = scratch.write("a.toml.lock", "");
    EXPECT_TRUE(countOneMore(scratch / "a.toml"));
    EXPECT_FALSE(exists(lock));
}

TEST(FileLock, HasOneHolderAtATime) {
    const fixtures::Scratch scratch;
    auto first = FileLock::take(scratch / "a");
    ASSERT_TRUE(first);
    EXPECT_FALSE(FileLock::take(scratch / "a", std::chrono::milliseconds(5)));
    EXPECT_TRUE(FileLock::take(scratch / "b"));
    first.reset();
    EXPECT_TRUE(FileLock::take(scratch / "a"));
}

TEST(Records, ANewerFileIsRefusedAndLeftAlone) {
    const fixtures::Scratch scratch;
    const Path path = scratch.write("a.toml", "format = 2");
    EXPECT_THAT(fixtures::errorOf(countOneMore(path)),
                testing::HasSubstr("a.toml: It is from a newer"));
    EXPECT_EQ(readFile(path).value(), "format = 2");
}

TEST(Records, EachDamagedFileIsSetAside) {
    const fixtures::Scratch scratch;
    EXPECT_TRUE(countOneMore(scratch.write("a.toml", "[[")));
    EXPECT_TRUE(countOneMore(scratch.write("a.toml", "count = true")));
    EXPECT_EQ(readFile(scratch / "a.toml").value(), "count = 1");
    EXPECT_EQ(readFile(scratch / "a.toml.unreadable").value(), "[[");
    EXPECT_EQ(readFile(scratch / "a.toml.unreadable-2").value(), "count = true");
}

} // namespace hexmarch::io
