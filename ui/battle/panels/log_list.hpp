#pragma once

#include "core/rules/game.hpp"

#include <QListWidget>

namespace hexmarch::battle {

class Conductor;

/// What the viewer has witnessed up to the playhead. It is worked out from the history, so it is
/// right after a load, an undo, a seek or a change of viewer, and costs nothing while hidden.
class LogList : public QListWidget {
    Q_OBJECT

public:
    explicit LogList(const Conductor& conductor);

signals:
    void pointed(hexmarch::hex::Hex at);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void forget();
    void catchUp();
    void tell(rules::State known, const rules::Events& witnessed);

    const Conductor& conductor_;
    /// The game as far as it has been told.
    std::optional<rules::Moment> moment_;
    int told_ = 0;
    std::optional<rules::PlayerId> viewer_;
};

} // namespace hexmarch::battle
