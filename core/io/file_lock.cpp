#include "core/io/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <thread>

namespace hexmarch::io {

std::unique_ptr<FileLock> FileLock::take(const Path& file, std::chrono::milliseconds patience) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + patience;
    Path path = Path(file) += ".lock";
    std::error_code reportedByWrite;
    std::filesystem::create_directories(path.parent_path(), reportedByWrite);
    while (true) {
        const int descriptor = open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
        const bool busy = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        // Its last holder may have removed it since it was opened.
        struct stat status{};
        const bool removed = fstat(descriptor, &status) == 0 && status.st_nlink == 0;
        if (!busy && !removed) {
            return std::unique_ptr<FileLock>(new FileLock(std::move(path), descriptor));
        }
        close(descriptor);
        if (!removed && Clock::now() >= deadline) {
            return nullptr;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        unlink(path_.c_str());
        close(descriptor_);
    }
}

} // namespace hexmarch::io
