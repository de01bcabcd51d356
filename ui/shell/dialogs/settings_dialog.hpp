#pragma once

#include <QDialog>

namespace hexmarch::shell {

/// Every change takes effect, and is kept, as it is made.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(QWidget* parent);

protected:
    void changeEvent(QEvent* event) override;

private:
    void build();
    static QWidget* generalPage();

    QWidget* content_ = nullptr;
};

} // namespace hexmarch::shell
