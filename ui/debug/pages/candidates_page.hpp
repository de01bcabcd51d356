#pragma once

#include "ui/debug/controls/bars.hpp"
#include "ui/debug/pages/page.hpp"

namespace hexmarch::debug {

class Comparison;

/// Every order that was weighed, with a bar for each term of its score.
class CandidatesPage : public Page {
    Q_OBJECT

public:
    CandidatesPage(Inspector& inspector, Easel& easel);

    /// On a goal or a destination, selects the best candidate that leads there.
    bool click(hex::Hex at) override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void compare();
    void draw(std::optional<int> hovered);
    /// Places among the candidates, best first.
    [[nodiscard]] std::vector<int> selected() const;

    Table table_;
    Comparison* comparison_;
};

} // namespace hexmarch::debug
