#include "ui/board/memory.hpp"

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hexmarch::board {

void returnFreeMemorySoon() {
#ifdef __GLIBC__
    static bool due = false;
    if (!std::exchange(due, true)) {
        // By then the screen that held the board has gone too.
        QTimer::singleShot(std::chrono::seconds(1), qApp, [] {
            due = false;
            // Left to itself, glibc raises these to the size of the largest picture freed, and
            // each thread then keeps that much out of the reach of a trim.
            mallopt(M_MMAP_THRESHOLD, 2 << 20);
            mallopt(M_TRIM_THRESHOLD, 1 << 20);
            QThreadPool::globalInstance()->start([] { malloc_trim(0); });
        });
    }
#endif
}

} // namespace hexmarch::board
