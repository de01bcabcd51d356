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
            QThreadPool::globalInstance()->start([] { malloc_trim(0); });
        });
    }
#endif
}

} // namespace hexmarch::board
