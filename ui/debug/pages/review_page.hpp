#pragma once

#include "core/ai/review.hpp"
#include "ui/debug/controls/bars.hpp"
#include "ui/debug/pages/page.hpp"

#include <QPointer>

class QComboBox;
class QProgressBar;

namespace hexmarch::kit {
class Job;
}

namespace hexmarch::debug {

class CoursePlot;

/// Who was ahead, and the orders that cost one side most, each with the better one.
class ReviewPage : public Page {
    Q_OBJECT

public:
    ReviewPage(Inspector& inspector, Easel& easel);

    void enter() override;

protected:
    void refresh() override;

private:
    void start();
    void stop();
    void present(const Result<std::vector<ai::Mistake>>& mistakes);
    void draw();
    [[nodiscard]] rules::PlayerId side() const;

    QComboBox* side_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* startOrStop_;
    CoursePlot* plot_ = nullptr;
    Table table_;
    QLabel* reason_;
    std::vector<ai::Mistake> mistakes_;
    /// How many orders the last review covered.
    std::optional<int> reviewed_;
    QPointer<kit::Job> job_;
};

} // namespace hexmarch::debug
