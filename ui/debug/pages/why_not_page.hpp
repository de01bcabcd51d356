#pragma once

#include "ui/debug/controls/bars.hpp"
#include "ui/debug/model/why_not.hpp"
#include "ui/debug/pages/page.hpp"

#include <QPointer>

class QComboBox;

namespace hexmarch::kit {
class Job;
}

namespace hexmarch::debug {

class Comparison;

/// Scores an order that was not given, or names the rule against it.
class WhyNotPage : public Page {
    Q_OBJECT

public:
    WhyNotPage(Inspector& inspector, Easel& easel);

    void enter() override;
    bool click(Hex at) override;

protected:
    void refresh() override;

private:
    struct Answer {
        std::vector<Attempt> attempts;
        /// The order that was given, scored in the same way.
        std::optional<ai::Candidate> given;
    };

    void listActors();
    void chooseActor(rules::UnitId unit);
    [[nodiscard]] std::optional<rules::UnitId> actor() const;
    void ask();
    void present(Answer answer);
    void explain();

    QComboBox* actor_;
    QLabel* prompt_;
    Table table_;
    Comparison* comparison_;
    /// The position that the actors were listed for.
    std::shared_ptr<const rules::Moment> listed_;
    std::optional<Hex> target_;
    /// The unit last looked up on the board, which may have been given no order.
    std::optional<rules::UnitId> wanted_;
    Answer answer_;
    QPointer<kit::Job> job_;
};

} // namespace hexmarch::debug
