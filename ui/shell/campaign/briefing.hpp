#pragma once

#include "core/io/campaign/mission.hpp"

#include <QWidget>

namespace hexmarch::shell {

/// What is said before a mission: its map, its story, its goal, its opponents and its medals.
class Briefing : public QWidget {
    Q_OBJECT

public:
    Briefing(const io::Mission& mission, io::Medal won, QSize pictureSize);
};

} // namespace hexmarch::shell
