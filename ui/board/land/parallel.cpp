#include "ui/board/land/parallel.hpp"

#include <QThreadPool>

#include <atomic>
#include <future>

namespace hexmarch::board {

void paintInParallel(int count, const std::function<bool(int)>& paint) {
    std::atomic<int> next;
    next = 0;
    const auto lane = [&] {
        for (int index = next++; index < count; index = next++) {
            if (!paint(index)) {
                next = count;
            }
        }
    };
    // On any thread outside this pool, QPainter hands each fill over to it in parts, which costs
    // more than it saves. So the caller only waits, unless there is nobody to wait for.
    constexpr int mostLanes = 8;
    std::vector<std::future<void>> lanes;
    while (std::ssize(lanes) < std::min(count, mostLanes)) {
        const auto task = std::make_shared<std::packaged_task<void()>>(lane);
        std::future<void> ended = task->get_future();
        if (!QThreadPool::globalInstance()->tryStart([task] { (*task)(); })) {
            break;
        }
        lanes.push_back(std::move(ended));
    }
    if (lanes.empty()) {
        lane();
    }
    std::ranges::for_each(lanes, &std::future<void>::wait);
    std::ranges::for_each(lanes, &std::future<void>::get);
}

} // namespace hexmarch::board
