#include "ui/editor/trial/readiness.hpp"

#include "core/ai/roster.hpp"
#include "ui/editor/document/document.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

namespace hexmarch::editor {

std::vector<std::pair<QString, QString>> computerPlayers() {
    std::vector<std::pair<QString, QString>> players;
    for (const ai::Rung& rung : ai::ladder()) {
        players.emplace_back(QString::fromStdString(rung.seat), kit::text(rung.title));
    }
    return players;
}

bool readyToPlay(Document& document, QWidget* parent) {
    document.finishStroke();
    const std::vector<mapping::Problem> problems = mapping::check(document.map(), document.rules());
    if (!mapping::passes(problems)) {
        kit::showError(parent, kit::text(phrase("This map cannot be played yet")),
                       kit::text(problems[0].message));
    }
    return mapping::passes(problems);
}

} // namespace hexmarch::editor
