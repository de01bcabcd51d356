#include "ui/shell/skirmish/map_list.hpp"

#include "core/io/folders.hpp"
#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"
#include "ui/board/pictures.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"

#include <QDateTime>
#include <QFileInfo>
#include <QPainter>
#include <QSettings>
#include <QStyledItemDelegate>

namespace hexmarch::shell {
namespace {

enum MapRole : std::uint16_t { PathRole = Qt::UserRole, FactsRole, DescriptionRole, ReadAtRole };

constexpr auto rememberedKey = "skirmish/savedElsewhere";
constexpr int mostRemembered = 20;

std::vector<io::Path> rememberedMaps() {
    std::vector<io::Path> maps;
    for (const QString& path : QSettings().value(rememberedKey).toStringList()) {
        if (QFileInfo::exists(path)) {
            maps.push_back(io::toPath(path));
        }
    }
    return maps;
}

QSize thumbnailSize() {
    return {kit::scaled(96), kit::scaled(68)};
}

class MapRow : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return {0, thumbnailSize().height() + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(selected ? kit::colour::selection : kit::colour::panel);
            painter->drawRoundedRect(option.rect.adjusted(3, 2, -3, -2), 6, 6);
        }
        const QRect frame(option.rect.topLeft() + QPoint(9, 7), thumbnailSize());
        const QVariant picture = index.data(Qt::DecorationRole);
        if (const auto image = picture.value<QImage>(); !image.isNull()) {
            QRect place({}, image.size().scaled(frame.size(), Qt::KeepAspectRatio));
            place.moveCenter(frame.center());
            painter->drawImage(place, image);
        } else {
            picture.value<QIcon>().paint(painter, frame.adjusted(12, 12, -12, -12));
        }

        QRect words(frame.topRight() + QPoint(11, -2), option.rect.bottomRight() - QPoint(8, 0));
        const auto write = [&](int role, const QFont& font, const QColor& colour, int lines) {
            painter->setFont(font);
            painter->setPen(colour);
            const QFontMetrics metrics(font);
            // Wrapping wastes the end of each line.
            const int room = lines == 1 ? words.width() : words.width() * lines * 88 / 100;
            painter->drawText(
                QRect(words.topLeft(), QSize(words.width(), metrics.height() * lines)),
                Qt::TextWordWrap,
                metrics.elidedText(index.data(role).toString().left(300).simplified(),
                                   Qt::ElideRight, room));
            words.setTop(words.top() + metrics.height());
        };
        QFont small = kit::font();
        small.setPixelSize(kit::scaled(12));
        write(Qt::DisplayRole, kit::font(kit::Role::Strong), kit::colour::text, 1);
        write(FactsRole, small, kit::colour::accent, 1);
        write(DescriptionRole, small, selected ? kit::colour::text : kit::colour::muted, 2);
        painter->restore();
    }
};

} // namespace

struct MapList::Summary {
    QString name;
    QString facts;
    QString description;
    QImage thumbnail;
};

MapList::MapList() {
    setAccessibleName(tr("Maps"));
    setItemDelegate(new MapRow(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* random =
        new QListWidgetItem(kit::icon("dice", kit::colour::accent), tr("Random map"), this);
    random->setData(FactsRole, tr("Any size, 2 to 9 sides"));
    random->setData(DescriptionRole, tr("A new land every time."));
    rows_[{}] = random;
}

void MapList::refresh() {
    int position = 1;
    // The player's own come first, so that one just saved is in sight.
    for (const std::vector<io::Path>& folder :
         {rememberedMaps(), io::mapsIn(io::userMapsFolder()), skirmishMaps()}) {
        for (const io::Path& path : folder) {
            rowFor(io::toQString(path), std::min(position++, count()));
        }
    }
    readRows();
}

QListWidgetItem* MapList::rowFor(const QString& path, int position) {
    QListWidgetItem*& row = rows_[path];
    if (!row) {
        row = new QListWidgetItem(QFileInfo(path).completeBaseName());
        row->setData(PathRole, path);
        insertItem(position, row);
    }
    return row;
}

void MapList::select(const QString& path) {
    const bool listed = rows_.contains(path);
    setCurrentItem(rowFor(path, 1));
    scrollToItem(currentItem());
    if (!listed) {
        readRows();
    }
}

QString MapList::currentPath() const {
    return currentItem() ? currentItem()->data(PathRole).toString() : QString();
}

void MapList::filter(const QString& words) {
    for (QListWidgetItem* row : std::as_const(rows_)) {
        const QString all = row->text() + ' ' + row->data(FactsRole).toString() + ' ' +
                            row->data(DescriptionRole).toString();
        row->setHidden(!all.contains(words.trimmed(), Qt::CaseInsensitive));
    }
}

MapList::Summary MapList::summarise(const QString& path, QSize thumbnail) {
    const Result<rules::Map> map = io::readMap(io::toPath(path));
    if (!map) {
        return {QFileInfo(path).fileName(), tr("Cannot be read"), kit::text(map.error())};
    }
    QStringList facts{tr("%1 sides").arg(map->players.size()),
                      QString("%1×%2").arg(map->shape().width()).arg(map->shape().height())};
    if (!map->building && !map->capturing) {
        facts << tr("defence");
    }
    if (map->fog) {
        facts << tr("fog");
    }
    // Drawn at its own size, a thumbnail would be a diagram and not a landscape.
    const QImage land = board::renderScene(board::sceneOf(*map, io::standardRules()),
                                           thumbnail.expandedTo({300, 210}));
    return {kit::content(map->name), facts.join(" · "), kit::content(map->description),
            land.scaled(thumbnail, Qt::KeepAspectRatio, Qt::SmoothTransformation)};
}

void MapList::readRows() {
    if (reading_) {
        reading_->cancel();
    }
    std::vector<std::pair<QString, QDateTime>> stale;
    for (int i = 1; i < count(); ++i) {
        const QString path = item(i)->data(PathRole).toString();
        const QDateTime changedAt = QFileInfo(path).lastModified();
        if (const QVariant readAt = item(i)->data(ReadAtRole);
            !readAt.isValid() || readAt != changedAt) {
            stale.emplace_back(path, changedAt);
        }
    }
    const auto fill = [this](const QString& path, const QDateTime& changedAt,
                             const Summary& summary) {
        QListWidgetItem* row = rows_[path];
        row->setText(summary.name);
        row->setData(FactsRole, summary.facts);
        row->setData(DescriptionRole, summary.description);
        row->setData(Qt::AccessibleDescriptionRole, summary.facts + ". " + summary.description);
        row->setData(Qt::DecorationRole, summary.thumbnail.isNull()
                                             ? QVariant(kit::icon("warning", kit::colour::bad))
                                             : QVariant(summary.thumbnail));
        row->setData(ReadAtRole, changedAt);
    };
    const auto read = [stale, fill,
                       size = thumbnailSize() * devicePixelRatio()](const kit::Job::Control& job) {
        for (const auto& file : stale) {
            if (!job.stop().stop_requested()) {
                job.post([fill, file, summary = summarise(file.first, size)] {
                    fill(file.first, file.second, summary);
                });
            }
        }
    };
    reading_ = new kit::Job(this, read, [] {});
}

void rememberMap(const QString& path) {
    QStringList paths = QStringList{path} + QSettings().value(rememberedKey).toStringList();
    paths.removeDuplicates();
    QSettings().setValue(rememberedKey, paths.mid(0, mostRemembered));
}

std::vector<io::Path> skirmishMaps() {
    return io::mapsIn(io::installedMapsFolder() / "skirmish");
}

} // namespace hexmarch::shell
