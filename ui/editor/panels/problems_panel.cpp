#include "ui/editor/panels/problems_panel.hpp"

#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"

namespace hexmarch::editor {

ProblemsPanel::ProblemsPanel(QWidget* parent) : QListWidget(parent) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto follow = [this](const QListWidgetItem* item) {
        if (const int index = row(item); index < std::ssize(*shown_) && (*shown_)[index].at) {
            emit chosen(*(*shown_)[index].at);
        }
    };
    connect(this, &QListWidget::itemClicked, this, follow);
    connect(this, &QListWidget::itemActivated, this, follow);
}

void ProblemsPanel::setProblems(const std::vector<mapping::Problem>& problems) {
    if (shown_ == problems) {
        return;
    }
    shown_ = problems;
    clear();
    constexpr std::size_t most = 200;
    const QIcon error = kit::icon("error", kit::colour::bad);
    const QIcon warning = kit::icon("warning", kit::colour::accent);
    for (const mapping::Problem& problem :
         std::span(problems).first(std::min(most, problems.size()))) {
        new QListWidgetItem(problem.severity == mapping::Severity::Error ? error : warning,
                            kit::text(problem.message), this);
    }
    if (problems.empty()) {
        new QListWidgetItem(kit::icon("check", kit::colour::good),
                            tr("No problems. The map is ready to play."), this);
    } else if (problems.size() > most) {
        addItem(tr("And %1 more.").arg(problems.size() - most));
    }
}

} // namespace hexmarch::editor
