#pragma once

#include <QAbstractButton>

namespace hexmarch::shell {

/// A large button of the title screen: an icon on a hex, a name and a line under it.
class MenuEntry : public QAbstractButton {
public:
    MenuEntry(const QString& iconName, const QString& title, const QString& detail);

    void setDetail(const QString& detail);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QIcon litIcon_;
};

} // namespace hexmarch::shell
