#include "ui/editor/dialogs/pack_dialog.hpp"

#include "core/io/folders.hpp"
#include "core/io/map_file.hpp"
#include "ui/editor/document/document.hpp"
#include "ui/editor/forms.hpp"
#include "ui/kit/text.hpp"

#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace hexmarch::editor {

PackDialog::PackDialog(std::vector<const Document*> open, QWidget* parent)
    : QDialog(parent), open_(std::move(open)), stored_(io::mapsIn(io::userMapsFolder())),
      name_(new QLineEdit(open_[0]->title())), maps_(new QListWidget) {
    name_->setAccessibleName(tr("Name"));
    maps_->setAccessibleName(tr("Maps"));
    for (const Document* document : open_) {
        (new QListWidgetItem(document->title(), maps_))->setCheckState(Qt::Checked);
        std::erase(stored_, io::toPath(document->path()));
    }
    for (const io::Path& path : stored_) {
        (new QListWidgetItem(io::toQString(path.stem()), maps_))->setCheckState(Qt::Unchecked);
    }
    auto* form = new QFormLayout;
    addField(form, name_);
    addField(form, maps_);
    QPushButton* yes = dress(this, tr("Pack maps to share"), form, tr("Export…"));
    connect(maps_, &QListWidget::itemChanged, yes, [this, yes] {
        const QAbstractItemModel* model = maps_->model();
        yes->setEnabled(
            !model->match(model->index(0, 0), Qt::CheckStateRole, Qt::Checked, 1, Qt::MatchExactly)
                 .isEmpty());
    });
}

PackChoice PackDialog::choice() const {
    int row = 0;
    const auto nextIsChosen = [&] { return maps_->item(row++)->checkState() == Qt::Checked; };
    PackChoice chosen{name_->text().trimmed().toStdString()};
    for (const Document* document : open_) {
        if (nextIsChosen()) {
            chosen.maps.emplace_back(document->title().toStdString(), document->map());
        }
    }
    for (const io::Path& file : stored_) {
        if (nextIsChosen()) {
            chosen.files.push_back(file);
        }
    }
    return chosen;
}

Result<io::Pack> PackChoice::pack() const {
    return (files.empty() ? io::Pack{name} : io::packOf(name, files)).map([&](io::Pack whole) {
        for (const auto& [title, map] : maps) {
            const std::string stem = io::safeFileName(title);
            std::string entry = stem + ".hexmap";
            const auto taken = [&](const io::PackedFile& file) {
                return QString::fromStdString(file.name).compare(QString::fromStdString(entry),
                                                                 Qt::CaseInsensitive) == 0;
            };
            for (int copy = 2; std::ranges::any_of(whole.files, taken); ++copy) {
                entry = stem + ' ' + std::to_string(copy) + ".hexmap";
            }
            whole.files.push_back({entry, io::mapText(map)});
        }
        return whole;
    });
}

} // namespace hexmarch::editor
