#include "ui/board/animator.hpp"

#include "ui/board/board_view.hpp"
#include "ui/board/motion/beat.hpp"
#include "ui/kit/settings.hpp"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

#include <deque>

namespace hexmarch::board {

class Animator::Player {
public:
    Player(Animator& animator, BoardView* board) : animator_(animator), board_(board) {
        timer_.setSingleShot(true);
        timer_.setTimerType(Qt::PreciseTimer);
        connect(&timer_, &QTimer::timeout, &animator, [this] { tick(); });
    }

    void play(rules::State before, rules::Events events, Scene after) {
        auto field = before.field().shared_from_this();
        orders_.push_back(std::make_shared<Order>(
            Order{std::move(field), std::move(before), std::move(events), std::move(after)}));
        busy = true;
        wake();
    }

    void skip() {
        if (!busy) {
            return;
        }
        const std::shared_ptr<Order> last = orders_.empty() ? nullptr : orders_.back();
        cancel();
        busy = true;
        wake();
        if (last && board_) {
            board_->setScene(std::move(last->after));
        }
    }

    void cancel() {
        orders_.clear();
        timer_.stop();
        beat_.reset();
        showFrame({});
        busy = false;
        steps = 0;
    }

    void wake() {
        if (busy && !timer_.isActive()) {
            clock_.start();
            elapsed_ = 0;
            timer_.start(0);
        }
    }

    bool busy = false;
    bool paused = false;
    bool following = true;
    /// Beats that may still be played in spite of a pause.
    int steps = 0;
    double pace = 1;

private:
    struct Order {
        std::shared_ptr<const rules::Battlefield> field;
        rules::State state;
        rules::Events events;
        Scene after;
        std::size_t next = 0;
        /// Whether the board lags behind `state`.
        bool unshown = true;
        std::vector<Hex> captured;
    };

    /// 0 for no animation.
    [[nodiscard]] double speed() const {
        return board_ ? pace * kit::settings()->animationSpeed / 100 : 0;
    }

    void tick() {
        constexpr int frameInterval = 16;
        // After a stall, go on from where the eye left off.
        const auto passed = static_cast<double>(std::min<qint64>(clock_.restart(), 100));
        if (!awaitingCamera_ || !board_ || !board_->gliding()) {
            awaitingCamera_ = false;
            elapsed_ += passed * speed();
        }
        const QPointer<Animator> alive(&animator_);
        while (alive && !orders_.empty()) {
            // A slot may cancel, skip or play, so hold on to the order and then look again.
            const std::shared_ptr<Order> order = orders_.front();
            if (beat_ && speed() > 0 && elapsed_ < beat_->milliseconds) {
                showFrame(beat_->frameAt(elapsed_ / beat_->milliseconds, board_->stage(),
                                         kit::settings()->reducedMotion));
                timer_.start(frameInterval);
                return;
            }
            if (beat_) {
                endBeat(*order);
            } else if (order->next == order->events.size()) {
                orders_.pop_front();
                if (board_) {
                    board_->setScene(std::move(order->after));
                }
            } else if (!startEvent(order)) {
                return;
            }
        }
        if (alive && busy) {
            cancel();
            emit animator_.finished();
        }
    }

    /// False if a pause holds it back.
    bool startEvent(const std::shared_ptr<Order>& order) {
        const rules::Event& event = order->events[order->next];
        std::optional<Beat> beat = beatOf(event, order->state);
        if (beat && paused) {
            if (steps == 0) {
                showState(*order);
                return false;
            }
            --steps;
        }
        const QPointer<Animator> alive(&animator_);
        emit animator_.eventStarted(event, order->state);
        if (!alive || orders_.empty() || orders_.front() != order) {
            return true;
        }
        if (!beat || beat->resultFirst) {
            apply(*order);
        }
        if (beat && board_) {
            if (beat->turnsLeft) {
                board_->stage().turn(beat->actor, *beat->turnsLeft);
            }
            if (speed() > 0) {
                showState(*order);
            }
            follow(*beat);
        }
        beat_ = std::move(beat);
        return true;
    }

    void follow(const Beat& beat) {
        if (following) {
            board_->ensureVisible(beat.focus);
            // A march carries on while the camera keeps up; anything out of view waits for it.
            awaitingCamera_ = board_->gliding() && !board_->camera().shows(beat.focus.front());
            elapsed_ = awaitingCamera_ ? 0 : elapsed_;
        }
    }

    void endBeat(Order& order) {
        elapsed_ = std::max(0.0, elapsed_ - beat_->milliseconds);
        if (!beat_->resultFirst) {
            apply(order);
        }
        beat_.reset();
        showFrame({});
    }

    static void apply(Order& order) {
        const rules::Event& event = order.events[order.next++];
        order.state.apply(event);
        order.unshown = true;
        if (const auto* capture = std::get_if<rules::event::Captured>(&event)) {
            order.captured.push_back(capture->at);
        }
    }

    /// The fog stays as it is until the order ends.
    void showState(Order& order) {
        if (!board_ || !std::exchange(order.unshown, false)) {
            return;
        }
        Scene scene{board_->scene().tiles, piecesOf(order.state)};
        for (const Hex at : std::exchange(order.captured, {})) {
            if (scene.tiles.contains(at)) {
                scene.tiles[at] = tileOf(*order.state.propertyAt(at), scene.tiles[at].fogged);
            }
        }
        board_->setScene(std::move(scene));
    }

    void showFrame(Frame frame) {
        if (board_) {
            board_->stage().setFrame(std::move(frame));
            board_->update();
        }
    }

    Animator& animator_;
    QPointer<BoardView> board_;
    std::deque<std::shared_ptr<Order>> orders_;
    std::optional<Beat> beat_;
    /// Of the beat, at the usual speed.
    double elapsed_ = 0;
    bool awaitingCamera_ = false;
    QElapsedTimer clock_;
    QTimer timer_;
};

Animator::Animator(BoardView* board, QObject* parent)
    : QObject(parent), player_(std::make_unique<Player>(*this, board)) {}

Animator::~Animator() = default;

void Animator::play(rules::State before, rules::Events events, Scene after) {
    player_->play(std::move(before), std::move(events), std::move(after));
}

bool Animator::busy() const {
    return player_->busy;
}

void Animator::skip() {
    player_->skip();
}

void Animator::cancel() {
    player_->cancel();
}

void Animator::setPaused(bool paused) {
    player_->paused = paused;
    player_->steps = 0;
    player_->wake();
}

bool Animator::paused() const {
    return player_->paused;
}

void Animator::step() {
    if (player_->paused && player_->busy) {
        ++player_->steps;
        player_->wake();
    }
}

void Animator::setPace(double pace) {
    player_->pace = pace;
}

void Animator::setFollowing(bool following) {
    player_->following = following;
}

} // namespace hexmarch::board
