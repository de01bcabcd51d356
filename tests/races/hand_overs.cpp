// ThreadSanitizer cannot see the locks inside Debian's Qt, and would take each hand-over between
// threads for a race. These stand in front of the calls that hand work over, and show it just the
// order that Qt promises.

#include <QThreadPool>
#include <dlfcn.h>

#include <array>
#include <atomic>

namespace {

/// What came before a `release` is ordered before what comes after an `acquire`.
class Baton {
public:
    void release() { count_.fetch_add(1, std::memory_order_release); }
    void acquire() const { std::ignore = count_.load(std::memory_order_acquire); }

private:
    std::atomic<int> count_ = 0;
};

/// Released as each task of a pool or a thread ends. A map would need a lock, and so hide races.
Baton& endsOf(const QObject* runner) {
    static std::array<Baton, 1021> batons;
    return batons[std::hash<const QObject*>()(runner) % batons.size()];
}

class Task : public QRunnable {
public:
    Task(const QThreadPool* pool, std::function<void()> work)
        : work_(std::move(work)), ends_(endsOf(pool)), inTurn_(pool->maxThreadCount() == 1) {
        started_.release();
    }
    ~Task() override {
        work_ = {};
        ends_.release();
    }

    void run() override {
        started_.acquire();
        if (inTurn_) {
            ends_.acquire();
        }
        work_();
    }

private:
    std::function<void()> work_;
    Baton& ends_;
    bool inTurn_;
    Baton started_;
};

class PostedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit PostedCall(QSlotObjectBase* slot) : QSlotObjectBase(&perform), slot_(slot) {
        posted_.release();
    }

private:
    static void perform(int what, QSlotObjectBase* base, QObject* receiver, void** arguments,
                        bool* /*equal*/) {
        auto* self = static_cast<PostedCall*>(base);
        self->posted_.acquire();
        if (what == Destroy) {
            self->slot_->destroyIfLastRef();
            delete self;
        } else {
            self->slot_->call(receiver, arguments);
            // Whoever lets go of it last destroys it, and that may be the sender.
            self->posted_.release();
            endsOf(QThread::currentThread()).release();
        }
    }

    QSlotObjectBase* slot_;
    Baton posted_;
};

template <class Function>
Function* insideQt(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

} // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    start(new Task(this, std::move(functionToRun)), priority);
}

bool QThreadPool::tryStart(std::function<void()> functionToRun) {
    auto* task = new Task(this, std::move(functionToRun));
    const bool started = tryStart(task);
    if (!started) {
        delete task;
    }
    return started;
}

bool QThreadPool::waitForDone(int msecs) {
    const bool done =
        insideQt<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    endsOf(this).acquire();
    return done;
}

bool QThread::wait(QDeadlineTimer deadline) {
    const bool done = insideQt<bool(QThread*, QDeadlineTimer)>("_ZN7QThread4waitE14QDeadlineTimer")(
        this, deadline);
    endsOf(this).acquire();
    return done;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot,
                                   Qt::ConnectionType type, void* ret) {
    return insideQt<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14"
        "ConnectionTypeEPv")(object, new PostedCall(slot), type, ret);
}
