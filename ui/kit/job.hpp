#pragma once

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

class QWidget;

namespace hexmarch::kit {

/// Work on another thread, with progress and cancel. The window never waits for it: a job that is
/// cancelled or destroyed asks its work to stop, and drops the result. The program waits as it
/// ends.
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
        struct Link;
        std::shared_ptr<Link> link_;
        std::stop_source stop_;
    };

    /// Runs `work(control)` on another thread, then `done(result)` on this one unless the job was
    /// cancelled or `owner` is gone. The job deletes itself: keep it in a `QPointer`. `work` must
    /// own what it reads, since it may outlast the owner.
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

    /// For a command that the player waits for. If the work lasts long enough to notice, covers the
    /// window with a bar and a Cancel button. The result is held back while any question is open,
    /// so that it cannot change or remove what the question is about.
    void showProgress(QWidget* parent, const QString& words);
    /// For work that the player may carry on beside: a thin bar along the top of `over`.
    void showBusy(QWidget* over);
    void cancel();

signals:
    void progressed(int done, int total);
    /// By the player, with the button of `showProgress`.
    void cancelled();

private:
    void finish();
    void deliver();
    void dismissSign();

    Control control_;
    std::function<void()> done_;
    /// The box or the bar that shows that the work is going on.
    QPointer<QWidget> sign_;
    bool awaitsAnswers_ = false;
};

} // namespace hexmarch::kit
