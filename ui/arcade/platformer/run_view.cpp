#include "ui/arcade/platformer/run_view.hpp"

#include "ui/audio/audio.hpp"
#include "ui/kit/keys.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/theme.hpp"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace hexmarch::arcade::platformer {
namespace {

const kit::Binding runLeftKey{"side-scroller/left", phrase("Fox Trot"), phrase("Run left"),
                              "Left; A"};
const kit::Binding runRightKey{"side-scroller/right", phrase("Fox Trot"), phrase("Run right"),
                               "Right; D"};
const kit::Binding jumpKey{"side-scroller/jump", phrase("Fox Trot"), phrase("Jump"),
                           "Space; Up; Control; W"};

/// After a stall the game slows down, rather than running on unseen.
constexpr qreal longestFrameMilliseconds = 100;
constexpr qreal curtainMilliseconds = 1300;

/// Modifiers are ignored: Ctrl is itself a jump key, and is held while running.
bool boundTo(const kit::Binding& binding, int key) {
    return std::ranges::any_of(binding.keys(),
                               [key](const QKeySequence& keys) { return keys[0].key() == key; });
}

bool anyBoundTo(const kit::Binding& binding, const QList<int>& keys) {
    return std::ranges::any_of(keys, [&](int key) { return boundTo(binding, key); });
}

const char* soundOf(Happening::Kind kind) {
    constexpr std::array names{"platformer_jump", "platformer_bump", "platformer_coin",
                               "platformer_coin", "platformer_stomp"};
    return names[static_cast<int>(kind)];
}

} // namespace

RunView::RunView() : run_(builtInStage()), before_(run_) {
    setAccessibleName(tr("The stage"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 208);
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(16);
    connect(&frames_, &QTimer::timeout, this, &RunView::frame);
}

QString RunView::instructions() {
    return tr("%1 and %2 run. %3 jumps: hold it to jump higher.")
        .arg(runLeftKey.keyText(), runRightKey.keyText(), jumpKey.keyText());
}

void RunView::restart() {
    frames_.stop();
    before_ = run_ = Run(builtInStage());
    flourishes_.clear();
    tapped_.clear();
    lag_ = 0;
    aftermath_ = 0;
    update();
    emit ticked();
}

void RunView::setPlaying(bool playing) {
    clock_.start();
    playing ? frames_.start() : frames_.stop();
}

void RunView::stepOnce() {
    frames_.stop();
    tick();
    // What is drawn is then the tick itself, and not an instant on the way to it.
    lag_ = tickMilliseconds;
    update();
}

void RunView::setLook(Fit fit, bool inspected) {
    fit_ = fit;
    inspected_ = inspected;
    update();
}

void RunView::frame() {
    const qreal passed = std::min(qreal(clock_.nsecsElapsed()) / 1e6, longestFrameMilliseconds);
    clock_.start();
    update();
    if (run_.status != Status::Running) {
        aftermath_ += passed;
        if (aftermath_ >= curtainMilliseconds) {
            frames_.stop();
            emit curtainFell();
        }
        return;
    }
    for (lag_ += passed; lag_ >= tickMilliseconds && run_.status == Status::Running;
         lag_ -= tickMilliseconds) {
        tick();
    }
}

Input RunView::takeInput() {
    Input input{.jumpHeld = anyBoundTo(jumpKey, held_),
                .jumpPressed = anyBoundTo(jumpKey, tapped_)};
    // Of two directions the later wins, and a tap between two ticks still counts.
    for (const int key : tapped_ + held_) {
        input.run = boundTo(runLeftKey, key) ? -1 : boundTo(runRightKey, key) ? 1 : input.run;
    }
    tapped_.clear();
    return input;
}

void RunView::tick() {
    before_ = run_;
    const qreal now = qreal(run_.ticks + 1) * tickMilliseconds;
    std::erase_if(flourishes_,
                  [now](const Flourish& each) { return now - each.start > flourishMilliseconds; });
    for (const Happening& happening : run_.tick(takeInput())) {
        audio::play(soundOf(happening.kind));
        if (!kit::settings()->reducedMotion) {
            flourishes_.push_back({happening, now});
        }
    }
    emit ticked();
    if (run_.status != Status::Running) {
        before_ = run_;
        flourishes_.clear();
        setPlaying(true);
        emit ended();
    }
}

void RunView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), kit::colour::well);
    painter_.paint(painter, size(),
                   {run_, before_, std::min(1.0, lag_ / tickMilliseconds),
                    (run_.ticks * tickMilliseconds) + lag_ + aftermath_, aftermath_, flourishes_,
                    inspected_},
                   fit_);
}

void RunView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!boundTo(runLeftKey, key) && !boundTo(runRightKey, key) && !boundTo(jumpKey, key)) {
        QWidget::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        held_ << key;
        tapped_ << key;
        // Ctrl alone may be the start of a shortcut.
        if (!playing() && key != Qt::Key_Control) {
            emit nudged();
        }
    }
}

void RunView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        held_.removeAll(event->key());
        if (!playing()) {
            tapped_.removeAll(event->key());
        }
    }
}

void RunView::focusOutEvent(QFocusEvent* /*event*/) {
    // Their releases will go elsewhere.
    held_.clear();
    tapped_.clear();
    emit interrupted();
}

} // namespace hexmarch::arcade::platformer
