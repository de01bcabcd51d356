#include "core/base/random.hpp"
#include "core/base/shared_log.hpp"

#include <gmock/gmock.h>

namespace hexmarch {

TEST(SharedLog, CopiesBehaveAsSeparateLists) {
    Random random(4);
    std::array<SharedLog<std::string>, 3> logs;
    std::array<std::vector<std::string>, 3> lists;
    for (int step = 0; step < 2000; ++step) {
        const int one = random.below(3);
        if (random.chance(10)) {
            const int other = random.below(3);
            logs[one] = logs[other];
            lists[one] = lists[other];
        } else if (random.chance(10)) {
            lists[one].resize(random.between(0, static_cast<int>(lists[one].size())));
            logs[one].truncate(lists[one].size());
        } else {
            logs[one].push(lists[one].emplace_back(std::to_string(step)));
        }
        for (std::size_t i = 0; i < logs.size(); ++i) {
            ASSERT_TRUE(std::ranges::equal(logs[i].items(), lists[i])) << step;
        }
    }
}

TEST(SharedLog, GoesOnWithoutCopyingWhatASnapshotHolds) {
    SharedLog<int> log;
    for (const int item : {1, 2, 3}) {
        log.push(item);
    }
    const SharedLog<int> snapshot = log;
    log.push(4);
    EXPECT_EQ(log.items().data(), snapshot.items().data());
    EXPECT_EQ(snapshot.items().size(), 3);
}

} // namespace hexmarch
