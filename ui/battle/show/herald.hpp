#pragma once

#include "core/rules/state.hpp"

#include <QObject>

namespace hexmarch::battle {

class Banner;
class Commander;
class Conductor;
class MessageCard;

/// Opens each turn: the banner and its fanfare, and for a person the map's messages, the marches
/// and the warnings.
class Herald : public QObject {
    Q_OBJECT

public:
    Herald(Conductor& conductor, Commander& commander, Banner& banner, MessageCard& messages);

private:
    using Turn = std::pair<int, rules::PlayerId>;

    void look();
    void announce();
    void brief();

    Conductor& conductor_;
    Commander& commander_;
    Banner& banner_;
    MessageCard& messages_;
    std::optional<Turn> announced_;
    std::optional<Turn> briefed_;
};

} // namespace hexmarch::battle
