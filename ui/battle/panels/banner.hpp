#pragma once

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace hexmarch::battle {

/// The ribbon that says whose turn has begun. It lets the mouse through, and goes by itself.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* board);

    void announce(int player, const QString& day, const QString& words);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int player_ = 0;
    QString day_;
    QString words_;
    QTimer stay_;
    /// The opacity, as it leaves.
    QVariantAnimation fade_;
};

} // namespace hexmarch::battle
