#pragma once

#include "core/mapping/check.hpp"

#include <QListWidget>

namespace hexmarch::editor {

/// What `mapping::check` finds, each a click from its hex.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    void setProblems(const std::vector<mapping::Problem>& problems);

signals:
    void chosen(hexmarch::hex::Hex at);

private:
    std::optional<std::vector<mapping::Problem>> shown_;
};

} // namespace hexmarch::editor
