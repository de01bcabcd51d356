#include "ui/battle/panels/action_button.hpp"

#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QPushButton>

namespace hexmarch::battle {

QPushButton* actionButton(QAction* action, kit::Role role, const QString& iconName,
                          const QString& words) {
    QPushButton* button = kit::button(words.isEmpty() ? action->iconText() : words, iconName, role);
    if (iconName.isEmpty() && role != kit::Role::Primary) {
        button->setIcon(action->icon());
    }
    button->setObjectName(action->objectName());
    button->setCheckable(action->isCheckable());
    const auto follow = [=] {
        if (words.isEmpty()) {
            button->setText(kit::plainCaption(action->iconText()));
            button->setAccessibleName(action->iconText());
        }
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
        button->setToolTip(action->toolTip());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [=] { button->setVisible(action->isVisible()); });
    QObject::connect(action, &QObject::destroyed, button, &QObject::deleteLater);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    if (!action->isVisible()) {
        button->hide();
    }
    return button;
}

} // namespace hexmarch::battle
