#pragma once

#include <QTreeWidget>

namespace hexmarch::battle {

class Commander;

/// The viewer's units in a sortable table. Choosing one goes to it.
class ArmyList : public QTreeWidget {
    Q_OBJECT

public:
    explicit ArmyList(Commander& commander);

    /// It does nothing while the list is hidden.
    void refresh();

signals:
    void picked();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Commander& commander_;
};

} // namespace hexmarch::battle
