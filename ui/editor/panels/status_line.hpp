#pragma once

#include <QPointer>
#include <QStatusBar>

class QLabel;
class QToolButton;

namespace hexmarch::editor {

class Canvas;
class Toolbox;

/// What is under the cursor, how the tool is used, and how the map stands.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(const Toolbox& toolbox, QWidget* parent = nullptr);

    void setCanvas(Canvas* canvas);

signals:
    void problemsClicked();
    void verdictClicked();

private:
    [[nodiscard]] QString hint() const;
    void showHere();
    void showReview();

    const Toolbox& toolbox_;
    QPointer<Canvas> canvas_;
    QLabel* here_;
    QLabel* size_;
    QToolButton* problems_;
    QToolButton* verdict_;
};

} // namespace hexmarch::editor
