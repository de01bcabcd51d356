#include "ui/kit/job.hpp"

#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QThreadPool>
#include <QTimer>
#include <QtConcurrentRun>

namespace hexmarch::kit {
namespace {

constexpr int noticeableMilliseconds = 300;

/// Jobs have threads to spare, so that a short one never queues behind a long one.
QThreadPool* jobThreads() {
    static QThreadPool pool;
    pool.setMaxThreadCount(32);
    return &pool;
}

} // namespace

void Job::Control::report(int done, int total) const {
    post([job = job_, done, total] { emit job->progressed(done, total); });
}

void Job::Control::post(std::function<void()> step) const {
    QMetaObject::invokeMethod(
        job_,
        [cancelled = stop(), step = std::move(step)] {
            if (!cancelled.stop_requested()) {
                step();
            }
        },
        Qt::QueuedConnection);
}

Job::Job(QObject* owner, std::function<void(const Control&)> work, std::function<void()> done)
    : QObject(owner) {
    control_.job_ = this;
    auto finish = [this, done = std::move(done)] {
        const QPointer alive(this);
        const bool wanted = !control_.stop_.stop_requested();
        emit ended();
        if (alive && wanted) {
            done();
        }
        if (alive) {
            deleteLater();
        }
    };
    future_ = QtConcurrent::run(
        jobThreads(), [this, work = std::move(work), finish = std::move(finish)]() mutable {
            work(control_);
            QMetaObject::invokeMethod(this, std::move(finish), Qt::QueuedConnection);
        });
}

Job::~Job() {
    cancel();
    future_.waitForFinished();
}

void Job::cancel() {
    control_.stop_.request_stop();
}

void Job::showProgress(QWidget* parent, const QString& words) {
    auto* box = new QDialog(parent->window());
    box->setObjectName("progress");
    box->setWindowTitle(words);
    box->setMinimumWidth(scaled(380));
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setAccessibleName(words);
    QPushButton* stop = button(tr("Cancel"));
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(22, 20, 22, 18);
    column->setSpacing(12);
    column->addWidget(paragraph(words));
    column->addWidget(bar);
    column->addWidget(stop, 0, Qt::AlignRight);

    auto* delay = new QTimer(box);
    delay->setSingleShot(true);
    delay->start(noticeableMilliseconds);
    connect(delay, &QTimer::timeout, box, [this, box] {
        if (!control_.stop_.stop_requested()) {
            box->open();
        }
    });
    connect(stop, &QPushButton::clicked, box, &QDialog::reject);
    connect(box, &QDialog::rejected, this, &Job::cancel);
    connect(this, &Job::progressed, bar, [bar](int done, int total) {
        bar->setMaximum(total);
        bar->setValue(done);
    });
    const auto dismiss = [box, delay] {
        delay->stop();
        box->hide();
        box->deleteLater();
    };
    connect(this, &Job::ended, box, dismiss);
    connect(this, &QObject::destroyed, box, dismiss);
}

} // namespace hexmarch::kit
