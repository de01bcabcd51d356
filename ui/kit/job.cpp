#include "ui/kit/job.hpp"

#include "ui/kit/widgets.hpp"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QThreadPool>
#include <QTimer>
#include <QVBoxLayout>

#include <mutex>

namespace hexmarch::kit {
namespace {

constexpr int noticeableMilliseconds = 300;

/// Jobs have threads to spare, so that a short one never queues behind a long one.
QThreadPool& jobThreads() {
    static QThreadPool pool;
    [[maybe_unused]] static const bool prepared = [] {
        pool.setMaxThreadCount(32);
        // Work may draw, so it has to end while the application is still whole.
        qAddPostRoutine([] { pool.waitForDone(); });
        return true;
    }();
    return pool;
}

/// It sweeps to and fro until the job reports how far it has come.
QProgressBar* barFor(const Job* job, QWidget* parent) {
    auto* bar = new QProgressBar(parent);
    bar->setRange(0, 0);
    QObject::connect(job, &Job::progressed, bar, [bar](int done, int total) {
        bar->setMaximum(total);
        bar->setValue(done);
    });
    return bar;
}

} // namespace

/// The work's way back to its job, for as long as there is one.
struct Job::Control::Link {
    std::mutex mutex;
    Job* job = nullptr;

    Job* current() {
        const std::scoped_lock lock(mutex);
        return job;
    }
};

void Job::Control::report(int done, int total) const {
    post([link = link_, done, total] { emit link->current()->progressed(done, total); });
}

void Job::Control::post(std::function<void()> step) const {
    auto unlessCancelled = [link = link_, step = std::move(step)] {
        if (link->current()) {
            step();
        }
    };
    const std::scoped_lock lock(link_->mutex);
    if (link_->job) {
        QMetaObject::invokeMethod(link_->job, std::move(unlessCancelled), Qt::QueuedConnection);
    }
}

Job::Job(QObject* owner, std::function<void(const Control&)> work, std::function<void()> done)
    : QObject(owner), done_(std::move(done)) {
    control_.link_ = std::make_shared<Control::Link>();
    control_.link_->job = this;
    jobThreads().start([this, control = control_, work = std::move(work)] {
        work(control);
        control.post([this] { finish(); });
    });
}

Job::~Job() {
    cancel();
}

void Job::cancel() {
    control_.stop_.request_stop();
    {
        const std::scoped_lock lock(control_.link_->mutex);
        control_.link_->job = nullptr;
    }
    dismissSign();
    deleteLater();
}

void Job::finish() {
    dismissSign();
    awaitsAnswers_ ? onceAnswered(this, [this] { deliver(); }) : deliver();
}

void Job::deliver() {
    const QPointer alive(this);
    if (!control_.stop_.stop_requested()) {
        // It may destroy the job's owner, and the job with it.
        std::exchange(done_, {})();
    }
    if (alive) {
        deleteLater();
    }
}

void Job::dismissSign() {
    if (QWidget* sign = std::exchange(sign_, nullptr)) {
        sign->hide();
        sign->deleteLater();
    }
}

void Job::showProgress(QWidget* parent, const QString& words) {
    auto* box = new QDialog(parent->window());
    box->setObjectName("progress");
    box->setWindowTitle(words);
    box->setMinimumWidth(scaled(380));
    QProgressBar* bar = barFor(this, box);
    bar->setAccessibleName(words);
    QPushButton* stop = button(tr("Cancel"));
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(22, 20, 22, 18);
    column->setSpacing(12);
    column->addWidget(paragraph(words));
    column->addWidget(bar);
    column->addWidget(stop, 0, Qt::AlignRight);

    sign_ = box;
    awaitsAnswers_ = true;
    QTimer::singleShot(noticeableMilliseconds, this, [this, box] {
        if (sign_) {
            box->open();
        }
    });
    connect(stop, &QPushButton::clicked, box, &QDialog::reject);
    connect(box, &QDialog::rejected, this, [this] {
        cancel();
        emit cancelled();
    });
}

void Job::showBusy(QWidget* over) {
    QProgressBar* bar = barFor(this, over);
    bar->setObjectName("busy");
    bar->setTextVisible(false);
    bar->hide();
    sign_ = bar;
    QTimer::singleShot(noticeableMilliseconds, this, [this] {
        if (sign_) {
            sign_->setGeometry(0, 0, sign_->parentWidget()->width(), scaled(4));
            sign_->raise();
            sign_->show();
        }
    });
}

} // namespace hexmarch::kit
