#pragma once

#include <QFuture>
#include <QObject>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

class QWidget;

namespace hexmarch::kit {

/// Work on another thread, with progress and cancel. Destroying a job stops it and waits for it.
class Job : public QObject {
    Q_OBJECT

public:
    /// What the work is given. Any thread may use it.
    class Control {
    public:
        [[nodiscard]] std::stop_token stop() const { return stop_.get_token(); }
        void report(int done, int total) const;
        /// Runs `step` on the UI thread, unless the job has been cancelled by then.
        void post(std::function<void()> step) const;

    private:
        friend class Job;
        Job* job_ = nullptr;
        std::stop_source stop_;
    };

    /// Runs `work(control)` on another thread, then `done(result)` on this one unless the job was
    /// cancelled or `owner` is gone. The job deletes itself: keep it in a `QPointer`. `work` should
    /// own what it reads, since the owner's members die before its children do.
    template <class Work, class Done>
    static Job* run(QObject* owner, Work work, Done done) {
        using Value = std::invoke_result_t<Work&, const Control&>;
        auto result = std::make_shared<std::optional<Value>>();
        return new Job(
            owner,
            [result, work = std::move(work)](const Control& control) mutable {
                result->emplace(work(control));
            },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); });
    }

    Job(QObject* owner, std::function<void(const Control&)> work, std::function<void()> done);
    ~Job() override;

    /// If the work lasts long enough to notice, covers the window with a bar and a Cancel button.
    void showProgress(QWidget* parent, const QString& words);
    void cancel();

signals:
    void progressed(int done, int total);
    /// The work has returned, cancelled or not.
    void ended();

private:
    Control control_;
    QFuture<void> future_;
};

} // namespace hexmarch::kit
