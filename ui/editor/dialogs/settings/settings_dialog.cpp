#include "ui/editor/dialogs/settings/settings_dialog.hpp"

#include "ui/editor/dialogs/settings/pages.hpp"
#include "ui/editor/forms.hpp"
#include "ui/kit/theme.hpp"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTabBar>

namespace hexmarch::editor {

SettingsDialog::SettingsDialog(rules::Map map, const rules::Ruleset& rules, QWidget* parent)
    : QDialog(parent), map_(std::move(map)) {
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(tr("Pages"));
    tabs->setExpanding(false);
    for (const QString& title :
         {tr("Map"), tr("Players"), tr("Goals"), tr("Waves"), tr("Messages")}) {
        tabs->addTab(title);
    }
    auto* column = new QVBoxLayout;
    column->addWidget(tabs);
    dress(this, tr("Map settings"), column, tr("OK"));
    resize(kit::scaled(720), 560);

    const auto turnTo = [this, column, &rules](int index) {
        constexpr std::array makers{makeAboutPage, makePlayersPage, makeGoalsPage, makeWavesPage,
                                    makeMessagesPage};
        delete page_;
        page_ = makers[index](map_, rules);
        column->addWidget(page_, 1);
    };
    connect(tabs, &QTabBar::currentChanged, this, turnTo);
    turnTo(0);
    page_->findChild<QLineEdit*>()->setFocus();
}

SettingsDialog::~SettingsDialog() {
    // Its fields point into the map.
    delete page_;
}

} // namespace hexmarch::editor
