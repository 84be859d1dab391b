#include "ui/start/game_list.h"

#include "core/base/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QDir>
#include <QPainter>
#include <QStyledItemDelegate>

namespace hexlens {
namespace {

constexpr int isDueRole = Qt::UserRole;

/// The first line is the game's name, the second its facts, and the third whose move it is.
class GameDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {20 * option.fontMetrics.height(), 4 * option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        QColor tint = option.palette.highlight().color();
        tint.setAlpha(45);
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            painter->fillRect(option.rect, tint);
        const QRect picture(option.rect.topLeft() + QPoint(4, 4), QSize(6 * line, 4 * line));
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);

        QRect words(picture.right() + line, picture.top() + line / 2,
                    option.rect.right() - picture.right() - line, line);
        const QStringList lines = index.data().toString().split(u'\n');
        painter->save();
        for (qsizetype i = 0; i < lines.size(); ++i, words.translate(0, line + 1)) {
            const bool isDue = i == 2 && index.data(isDueRole).toBool();
            QFont font = option.font;
            font.setBold(i == 0 || isDue);
            painter->setFont(font);
            painter->setPen(option.palette.color(isDue ? QPalette::Link : QPalette::Text));
            painter->drawText(words, Qt::AlignVCenter,
                              QFontMetrics(font).elidedText(lines[i], Qt::ElideMiddle, words.width()));
        }
        painter->restore();
    }
};

} // namespace

GameList::GameList(const QList<KnownGame>& games)
{
    setObjectName("gameChoice"_L1);
    setAccessibleName(tr("Your games"));
    setItemDelegate(new GameDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    for (const KnownGame& game : games) {
        const QFileInfo last(game.lastFile.isEmpty() ? game.path : game.lastFile);
        const QString file = last.fileName();
        QStringList facts{game.turn.simplified(),
                          QDir::toNativeSeparators(last.dir().dirName() + u'/' + file)};
        facts.removeAll(QString());
        const QImage board = game.thumbnail();
        auto* item =
            new QListWidgetItem(board.isNull() ? applicationIcon() : QIcon(QPixmap::fromImage(board)),
                                QStringList{game.module.isEmpty() ? file : game.module.simplified(),
                                            facts.join(u" · "_s), game.status().simplified()}
                                    .join(u'\n'),
                                this);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(game.pathToOpen())));
        item->setData(isDueRole, game.move == KnownGame::Move::Mine || !game.arrived.isEmpty());
    }
    const auto open = [this, games](const QModelIndex& index) {
        emit chosen(games[index.row()].pathToOpen());
    };
    connect(this, &QListView::clicked, this, open);
    connect(this, &QListView::activated, this, open);
}

} // namespace hexlens
