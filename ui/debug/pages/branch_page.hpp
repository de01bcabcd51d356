#pragma once

#include "ui/debug/controls/bars.hpp"
#include "ui/debug/model/branch.hpp"
#include "ui/debug/pages/page.hpp"

#include <QPointer>

class QComboBox;
class QSpinBox;

namespace hexmarch::kit {
class Job;
}

namespace hexmarch::debug {

class ChangePicker;
class WeightsEditor;

/// "What if?": changes a copy of the position, its player or a weight, and sets the orders that
/// follow beside the real ones. A change applies to the position that is on the board.
class BranchPage : public Page {
    Q_OBJECT

public:
    BranchPage(Inspector& inspector, Easel& easel);

    void enter() override;
    bool click(Hex at) override;

protected:
    void refresh() override;

private:
    QBoxLayout* buildControls();
    void connectControls();
    void showControls();
    void forget();
    /// The branch so far, moved on to the position on the board.
    [[nodiscard]] Branch fromBoard() const;
    [[nodiscard]] Mind realMind(rules::PlayerId side) const;
    void change(Branch next);
    void changeMind(const std::function<void(Mind&)>& edit);
    void undo();
    void playOn();
    void run();
    void present(Result<std::vector<Subject>> steps);
    void listPairings();
    void showPairing();
    void draw();

    ChangePicker* picker_;
    QAction* undo_;
    QComboBox* player_;
    QSpinBox* funds_;
    WeightsEditor* weights_;
    QAction* saveWeights_;
    QAction* loadWeights_;
    QPushButton* playOn_;
    QLabel* status_;
    Table table_;

    /// The last is the present one, and the others are for undo.
    std::vector<Branch> branches_;
    /// The real decision that the branch was made from.
    std::optional<Subject> origin_;
    std::vector<Subject> steps_;
    std::vector<Pairing> pairings_;
    QPointer<kit::Job> job_;
};

} // namespace hexmarch::debug
