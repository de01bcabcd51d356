#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace hexmarch::arcade {

/// A card over the middle of a playing field: paused, level cleared, game over. It leaves the
/// keyboard with the game, and Enter presses its first button.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString words;
        std::function<void()> run;
    };

    explicit Banner(QWidget* field);

    /// `height` is where its centre goes, as a share of the field's height.
    void announce(const QString& headline, const QString& detail,
                  const std::vector<Choice>& choices, double height = 0.5);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void centre();

    QLabel* headline_;
    QLabel* detail_;
    QHBoxLayout* buttons_;
    std::function<void()> first_;
    double height_ = 0.5;
};

} // namespace hexmarch::arcade
