#pragma once

#include "core/rules/battlefield.hpp"
#include "ui/battle/sheets/sheet.hpp"

namespace hexmarch::battle {

/// Hides the game between two people, until the next one is at the screen or has been sent it.
class HandOver : public Sheet {
    Q_OBJECT

public:
    /// `sentAs` names the save, if one has just been written for that person.
    HandOver(const rules::Battlefield& field, rules::PlayerId next, const QString& sentAs,
             QWidget* screen);

signals:
    void ready();
    void sendRequested();
    void leaveRequested();
};

} // namespace hexmarch::battle
