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

Result<io::Pack> PackDialog::pack() const {
    int row = 0;
    const auto nextIsChosen = [&] { return maps_->item(row++)->checkState() == Qt::Checked; };
    std::vector<const Document*> documents;
    std::ranges::copy_if(open_, std::back_inserter(documents),
                         [&](const Document*) { return nextIsChosen(); });
    std::vector<io::Path> files;
    std::ranges::copy_if(stored_, std::back_inserter(files),
                         [&](const io::Path&) { return nextIsChosen(); });

    const std::string title = name_->text().trimmed().toStdString();
    return (files.empty() ? io::Pack{title} : io::packOf(title, files)).map([&](io::Pack pack) {
        for (const Document* document : documents) {
            const std::string stem = io::safeFileName(document->title().toStdString());
            std::string name = stem + ".hexmap";
            const auto taken = [&](const io::PackedFile& file) {
                return QString::fromStdString(file.name).compare(QString::fromStdString(name),
                                                                 Qt::CaseInsensitive) == 0;
            };
            for (int copy = 2; std::ranges::any_of(pack.files, taken); ++copy) {
                name = stem + ' ' + std::to_string(copy) + ".hexmap";
            }
            pack.files.push_back({name, io::mapText(document->map())});
        }
        return pack;
    });
}

} // namespace hexmarch::editor
