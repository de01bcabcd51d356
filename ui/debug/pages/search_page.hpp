#pragma once

#include "ui/debug/controls/bars.hpp"
#include "ui/debug/pages/page.hpp"

class QCheckBox;

namespace hexmarch::debug {

class Comparison;
struct Study;

/// The whole turns that a search played out, and where its time went.
class SearchPage : public Page {
    Q_OBJECT

public:
    SearchPage(Inspector& inspector, Easel& easel);

    void enter() override;

protected:
    void refresh() override;

private:
    void listLines(const Study& search);
    void listPhases(const Study& search);
    void showLine();
    /// The first order of the subject's turn, for which the whole turn was planned.
    [[nodiscard]] int startOfTurn() const;

    Table lines_;
    QCheckBox* reply_;
    Comparison* comparison_;
    QLabel* work_;
    Table phases_;
    QPushButton* wholeTurn_;
};

} // namespace hexmarch::debug
