#include "ui/mapview/stack_popup.h"

#include "core/render/paint.h"
#include "ui/document/sprite_loader.h"
#include "ui/models/row_model.h"

namespace hexlens {
namespace {

constexpr int popupPadding = 8;
constexpr double popupScale = 1.25;
constexpr std::size_t mostCards = 24;

} // namespace

StackPopup::StackPopup(Document& document, QWidget* mapView)
    : QWidget(mapView), m_document(&document), m_loader(new SpriteLoader(this))
{
    using namespace std::chrono_literals;
    setObjectName("stackPopup"_L1);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_delay.setSingleShot(true);
    m_delay.setInterval(350ms);
    connect(&m_delay, &QTimer::timeout, this, &StackPopup::appear);
    connect(m_loader, &SpriteLoader::progressed, this, qOverload<>(&QWidget::update));
}

void StackPopup::hoverOver(const SceneItem* item, const Camera& camera)
{
    if (item && item->pile == m_pile)
        return;
    dismiss();
    if (!item)
        return;
    m_pile = item->pile;
    m_anchor = camera.transform().mapRect(item->figure.shapeBounds().translated(item->position));
    m_delay.start();
}

void StackPopup::dismiss()
{
    m_pile.reset();
    m_delay.stop();
    hide();
}

void StackPopup::gather(const Entity& pile)
{
    const std::shared_ptr<const GameView>& view = m_document->view();
    Evaluation evaluation;
    const QList<Handle> members = pile.kind == Entity::Kind::Stack ? pile.members : QList{pile.handle};
    m_cards.clear();
    for (const Handle member : members | std::views::reverse | std::views::take(mostCards)) {
        const QString name =
            pile.isDeck()
                ? QString()
                : PieceInPlay(view->asSeen(evaluation), view->entities()[member]).shownName().simplified();
        m_cards.push_back({pieceFigure(view, member)(*m_document->images()), name});
    }

    const QString location = shownLocation(view->asSeen(evaluation), pile.place);
    QStringList title{location == "offboard"_L1 ? QString() : location};
    if (pile.isDeck())
        title = {PieceInPlay(view->asSeen(evaluation), pile).shownName(),
                 tr("%n card(s)", nullptr, toInt(pile.members.size()))};
    else if (members.size() > 1)
        title.append(tr("%n piece(s)", nullptr, toInt(members.size())));
    title.removeAll(QString());
    m_title = title.join(u" · "_s);

    QStringList spoken{m_title};
    for (const Card& card : m_cards)
        spoken.append(card.name);
    setAccessibleName(spoken.join(", "_L1));
}

QRect StackPopup::cellOf(int index) const
{
    const QSize cell = m_pictureSize + QSize(popupPadding, 2 * fontMetrics().height() + popupPadding);
    const int top = popupPadding + (m_title.isEmpty() ? 0 : fontMetrics().height() + popupPadding / 2);
    return {QPoint(popupPadding + index % m_columns * cell.width(), top + index / m_columns * cell.height()),
            cell - QSize(popupPadding, popupPadding / 2)};
}

void StackPopup::appear()
{
    if (!m_pile)
        return;
    gather(m_document->view()->entities()[*m_pile]);
    const QRect room = parentWidget()->rect();
    m_pictureSize = {92, 24};
    for (const Card& card : m_cards)
        m_pictureSize = m_pictureSize.expandedTo((card.figure.markBounds().size() * popupScale).toSize());
    const int count = toInt(m_cards.size());
    m_pictureSize = m_pictureSize.boundedTo(count == 1 ? room.size() / 2 : QSize(150, 200));
    m_columns = std::clamp((room.width() - popupPadding) / (m_pictureSize.width() + popupPadding), 1,
                           std::min(count, 8));

    QFont bold = font();
    bold.setBold(true);
    const int width =
        std::max(cellOf(m_columns - 1).right(), QFontMetrics(bold).horizontalAdvance(m_title) + popupPadding)
        + popupPadding;
    QRect frame(0, 0, width, cellOf(count - 1).bottom() + popupPadding / 2);
    frame.moveCenter(m_anchor.center());
    frame.moveBottom(m_anchor.top() - popupPadding);
    if (frame.top() < 0)
        frame.moveTop(
            std::max(std::min(m_anchor.bottom() + 2 * popupPadding, room.height() - frame.height()), 0));
    frame.moveLeft(std::max(std::min(frame.left(), room.width() - frame.width()), 0));
    setGeometry(frame);
    show();
}

void StackPopup::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Dark));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    painter.setPen(palette().color(QPalette::Text));
    ScenePainter figures(painter, *m_document->images(), ScenePainter::Patience::DrawsReady);
    for (int i = 0; i < std::ssize(m_cards); ++i) {
        const QRect cell = cellOf(i);
        figures.paint(m_cards[i].figure, QRect(cell.topLeft(), m_pictureSize), popupScale);
        painter.drawText(cell.adjusted(0, m_pictureSize.height() + 2, 0, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap, m_cards[i].name);
    }
    m_loader->request(figures.missing(), m_document->images());

    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.drawText(popupPadding, popupPadding / 2 + fontMetrics().ascent(), m_title);
}

} // namespace hexlens
