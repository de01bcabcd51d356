#include "ui/editor/dialogs/map_preview.hpp"

#include "ui/board/pictures.hpp"
#include "ui/editor/forms.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace hexmarch::editor {

MapPreview::MapPreview(const rules::Ruleset& rules, QWidget* parent)
    : QWidget(parent), rules_(rules) {
    setAccessibleName(tr("Preview"));
    setMinimumSize(560, 420);
}

void MapPreview::request(Maker maker) {
    if (std::exchange(running_, true)) {
        waiting_ = std::move(maker);
        return;
    }
    kit::Job::run(
        this,
        [maker = std::move(maker), rules = rules_,
         bounds = size() * devicePixelRatio()](const kit::Job::Control& job) {
            Result<rules::Map> map = maker(job.stop());
            QImage picture =
                map ? board::renderScene(board::sceneOf(*map, rules), bounds, 48, job.stop())
                    : QImage();
            return std::pair(std::move(map), std::move(picture));
        },
        [this](auto made) {
            std::tie(map_, picture_) = std::move(made);
            running_ = false;
            update();
            if (waiting_) {
                request(std::exchange(waiting_, {}));
            } else {
                emit ready();
            }
        })
        ->showBusy(this);
}

void MapPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), kit::colour::well);
    if (!map_) {
        painter.setPen(kit::colour::bad);
        painter.drawText(rect().adjusted(24, 24, -24, -24), Qt::AlignCenter | Qt::TextWordWrap,
                         kit::text(map_.error()));
    } else if (!picture_.isNull()) {
        QRectF place({}, QSizeF(picture_.size()) / devicePixelRatio());
        place.moveCenter(QRectF(rect()).center());
        painter.drawImage(place, picture_);
    }
}

PreviewDialog::PreviewDialog(const rules::Ruleset& rules, QWidget* parent)
    : QDialog(parent), preview_(new MapPreview(rules, this)) {
    preview_->resize(preview_->minimumSize());
    connect(preview_, &MapPreview::ready, this, [this] {
        if (std::exchange(accepting_, false)) {
            accept();
        }
    });
}

void PreviewDialog::accept() {
    accepting_ = preview_->busy();
    if (!accepting_ && preview_->map()) {
        QDialog::accept();
    }
}

void PreviewDialog::arrange(const QString& title, QLayout* options, const QString& acceptWord) {
    auto* side = new QWidget;
    side->setLayout(options);
    side->setFixedWidth(kit::scaled(320));
    options->setContentsMargins({});
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(side);
    row->addWidget(preview_, 1);
    QPushButton* yes = dress(this, title, row, acceptWord);
    connect(preview_, &MapPreview::ready, yes,
            [this, yes] { yes->setEnabled(preview_->map().has_value()); });
}

} // namespace hexmarch::editor
