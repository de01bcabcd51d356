#pragma once

#include "ui/debug/controls/bars.hpp"
#include "ui/debug/pages/page.hpp"

class QCheckBox;

namespace hexmarch::debug {

class Comparison;
struct Search;

/// The whole turns that a search played out, and where its time went.
class SearchPage : public Page {
    Q_OBJECT

public:
    SearchPage(Inspector& inspector, Easel& easel);

    void enter() override;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void listLines(const Search& search);
    void listPhases(const Search& search);
    void showLine();

    Table lines_;
    QCheckBox* reply_;
    Comparison* comparison_;
    QLabel* work_;
    Table phases_;
    /// The board shows where the search began, not where the subject was decided.
    bool movedBoard_ = false;
};

} // namespace hexmarch::debug
