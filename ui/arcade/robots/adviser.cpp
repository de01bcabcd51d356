#include "ui/arcade/robots/adviser.hpp"

#include "ui/kit/job.hpp"

namespace hexmarch::arcade::robots {

void Adviser::consider(const Game& game) {
    if (wanted_ == game && !candidates_.empty()) {
        emit advised();
        return;
    }
    wanted_ = game;
    candidates_.clear();
    think();
}

void Adviser::forget() {
    wanted_.reset();
    candidates_.clear();
}

void Adviser::think() {
    if (thinking_ || !wanted_) {
        return;
    }
    thinking_ = true;
    kit::Job::run(
        this,
        [autopilot = autopilot_, field = wanted_->field,
         teleports = wanted_->safeTeleports](const kit::Job::Control&) mutable {
            auto found = autopilot.weigh(field, teleports);
            return std::pair(autopilot, std::move(found));
        },
        [this, asked = wanted_](std::pair<Autopilot, std::vector<Candidate>> result) {
            thinking_ = false;
            if (asked != wanted_) {
                think();
                return;
            }
            std::tie(autopilot_, candidates_) = std::move(result);
            emit advised();
        });
}

QString Adviser::percent(int cost) {
    return QString::number(100.0 * cost / certainty, 'f', 2) + '%';
}

QString Adviser::prospectOf(const Candidate& candidate) {
    const Outlook& outlook = candidate.route.outlook;
    const auto turns = candidate.route.steps.size();
    switch (candidate.action.kind) {
    case Action::Kind::WaitToEnd:
        return tr("Every robot will wreck itself.");
    case Action::Kind::Teleport:
        return tr("Fatal about %1 of the time.").arg(percent(outlook.risk));
    case Action::Kind::SafeTeleport:
        return tr("A plain teleport would be fatal about %1 of the time.")
            .arg(percent(outlook.risk));
    default:
        return outlook.robots == 0
                   ? tr("Clears the level by turn %1.").arg(turns)
                   : tr("Ends in a teleport after turn %1. Robots left by then: %2.")
                         .arg(turns)
                         .arg(outlook.robots);
    }
}

} // namespace hexmarch::arcade::robots
