#pragma once

#include "core/ai/match.hpp"
#include "ui/editor/trial/tally.hpp"

#include <QObject>
#include <QPointer>

namespace hexmarch::kit {
class Job;
}

namespace hexmarch::editor {

/// Has one computer player play every seat of a map, many times over, in the background.
class BalanceTest : public QObject {
    Q_OBJECT

public:
    struct Plan {
        rules::Map map;
        /// As `--ai` names it.
        std::string seat;
        int games = 0;
        /// For a map with no limit of its own.
        int days = 0;
    };

    BalanceTest(const rules::Ruleset& rules, QObject* parent) : QObject(parent), rules_(rules) {}

    /// Forgets any earlier test.
    void start(Plan plan);
    /// Keeps the games that have ended.
    void cancel();
    [[nodiscard]] bool running() const { return !job_.isNull(); }
    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }

    /// Plays one of its games again, this time with the reasons, and signals `replayed`.
    void replay(const Bout& bout, QWidget* progressParent);

signals:
    /// It has started or stopped, or a game has ended.
    void advanced();
    void failed(const hexmarch::Phrase& why);
    void replayed(const hexmarch::ai::Match& match);

private:
    const rules::Ruleset& rules_;
    Plan plan_;
    Tally tally_;
    QPointer<kit::Job> job_;
};

} // namespace hexmarch::editor
