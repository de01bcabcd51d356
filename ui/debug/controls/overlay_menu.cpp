#include "ui/debug/controls/menus.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/text.hpp"

#include <QActionGroup>

namespace hexmarch::debug {

OverlayMenu::OverlayMenu(Inspector& inspector, Easel& easel, QWidget* parent)
    : QMenu(tr("Overlays"), parent), inspector_(inspector), easel_(easel) {
    setObjectName("overlayMenu");
    new QActionGroup(this);
    connect(this, &QMenu::aboutToShow, this, &OverlayMenu::fill);
}

void OverlayMenu::addField(const std::string& name, const QString& title) {
    QAction* action = addAction(kit::plainCaption(title), this, [this, name] {
        OverlayChoice choice = easel_.choice();
        choice.field = name;
        if (!name.empty() && name != threatField && name != moveCostField) {
            inspector_.pinSubject();
        }
        easel_.choose(choice);
    });
    action->setCheckable(true);
    action->setActionGroup(findChild<QActionGroup*>());
    action->setChecked(easel_.choice().field == name);
}

void OverlayMenu::fill() {
    clear();
    addField({}, tr("No numbers"));
    std::vector<std::string> names{phrase("distance").pattern, phrase("move cost").pattern,
                                   phrase("threat").pattern, phrase("influence").pattern};
    if (const auto& study = inspector_.study()) {
        for (const ai::Layer& layer : study->insight.layers) {
            if (std::ranges::count(names, layer.name) == 0) {
                names.push_back(layer.name);
            }
        }
    }
    for (const std::string& name : names) {
        addField(name, titleOf(name));
    }
    addSeparator();
    for (const auto& [title, flag] :
         {std::pair(tr("Route and goals compared"), &OverlayChoice::routes),
          std::pair(tr("First to each town"), &OverlayChoice::race),
          std::pair(tr("Assignments"), &OverlayChoice::assignments),
          std::pair(tr("Guards' territories"), &OverlayChoice::territories),
          std::pair(tr("What it sees and believes"), &OverlayChoice::sight)}) {
        QAction* action = addAction(title, this, [this, which = flag](bool on) {
            OverlayChoice choice = easel_.choice();
            choice.*which = on;
            // The others are true of any position, and so can stay on during play.
            if (on && which != &OverlayChoice::race && which != &OverlayChoice::territories) {
                inspector_.pinSubject();
            }
            easel_.choose(choice);
        });
        action->setCheckable(true);
        action->setChecked(easel_.choice().*flag);
    }
}

} // namespace hexmarch::debug
