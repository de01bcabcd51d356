#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace hexmarch::kit {
class Binding;
}

namespace hexmarch::shell {

/// Whether the two commands can be listening at the same time.
bool shareKeyboard(const kit::Binding& a, const kit::Binding& b);

/// Lists every command. Click one of its keys, then press the new key.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    KeysPage();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showKeys();
    void listen(QTreeWidgetItem* item, int column);
    /// An empty key removes the one that was clicked.
    void assign(const QKeySequence& key);
    void clearCurrent();
    void restoreDefaults();

    QTreeWidget* list_;
    QLabel* status_;
    std::map<QTreeWidgetItem*, const kit::Binding*> bindings_;
    const kit::Binding* listening_ = nullptr;
    int slot_ = 0;
};

} // namespace hexmarch::shell
