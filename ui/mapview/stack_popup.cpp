#include "ui/mapview/stack_popup.h"

#include "core/game/piece_in_play.h"
#include "ui/document/sprite_loader.h"
#include "ui/mapview/map_pane.h"

#include <ranges>

namespace hexlens {
namespace {

constexpr int popupGap = 8;
constexpr std::chrono::milliseconds ownViewerDelay(350);

} // namespace

StackPopup::StackPopup(const MapPane& pane, QWidget* mapView)
    : QWidget(mapView), m_pane(&pane), m_loader(new SpriteLoader(this))
{
    setObjectName("stackPopup"_L1);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &StackPopup::appear);
    connect(m_loader, &SpriteLoader::progressed, this, qOverload<>(&QWidget::update));
}

const QList<StackViewer>& StackPopup::viewers()
{
    if (std::exchange(m_viewersMap, m_pane->map()) != m_pane->map()) {
        m_module = m_pane->document().game()->module;
        m_viewers = m_viewersMap ? StackViewer::allOf(*m_viewersMap->element) : QList<StackViewer>();
    }
    return m_viewers;
}

void StackPopup::hoverAt(QPointF onMap)
{
    const SceneItem* item = m_pane->scene().itemAt(onMap);
    m_onMap = onMap;
    if (item != nullptr && item->id == m_hovered)
        return;
    dismiss();
    m_hovered = item ? std::optional(item->id) : std::nullopt;
    if (item != nullptr || !viewers().isEmpty())
        m_delay.start(viewers().isEmpty() ? ownViewerDelay : viewers().first().look.delay);
}

void StackPopup::dismiss()
{
    m_hovered.reset();
    m_delay.stop();
    hide();
    m_sheets.clear();
    setAccessibleName({});
}

Pointing StackPopup::pointing() const
{
    const Entities& entities = m_pane->document().view()->entities();
    const std::vector<SceneItem>& items = m_pane->scene().items;
    QMap<Handle, Handle> hits;
    QSet<QPoint> points;
    for (const SceneItem& item : items) {
        const Entity* piece =
            item.figure.contains(m_onMap - item.position) ? entities.find(item.id) : nullptr;
        if (piece) {
            hits.insert(item.pile, piece->handle);
            points.insert(entities[item.pile].place.position);
        }
    }
    Pointing found{{m_pane->map()->index, m_onMap.toPoint()}, {}, m_pane->view().camera().zoom()};
    for (const SceneItem& item : items | std::views::reverse) {
        const bool isListed = !found.piles.isEmpty() && found.piles.last().pile == item.pile;
        if (!isListed && points.contains(entities[item.pile].place.position))
            found.piles.append(
                {item.pile, hits.contains(item.pile) ? std::optional(hits[item.pile]) : std::nullopt});
    }
    return found;
}

QList<StackView> StackPopup::ownView(const Pointing& pointing) const
{
    const auto top =
        std::ranges::find_if(pointing.piles, [](const Pointing::Pile& each) { return each.hit.has_value(); });
    if (top == pointing.piles.end())
        return {};
    const GameView& view = *m_pane->document().view();
    const Entity& pile = view.entities()[top->pile];
    Evaluation evaluation;
    const auto nameOf = [&](Handle piece) {
        return PieceInPlay(view.asSeen(evaluation), view.entities()[piece]).shownName();
    };

    constexpr double ownZoom = 1.25;
    StackView shown{{ownViewerDelay, true, ownZoom, false, {}, {}, {}, 1}};
    const bool showsAll = pile.kind == Entity::Kind::Stack && !m_pane->map()->stacking.isHand;
    const QList<Handle> members = showsAll ? pile.members : QList{top->hit.value_or(pile.handle)};
    for (const Handle member : members | std::views::reverse)
        shown.pieces.append({member, pile.isDeck() ? QString() : nameOf(member)});

    QStringList title{shownLocation(view.asSeen(evaluation), pile.place)};
    if (pile.isDeck())
        title = {nameOf(pile.handle), tr("%n card(s)", nullptr, toInt(pile.members.size()))};
    else if (members.size() > 1)
        title.append(tr("%n piece(s)", nullptr, toInt(members.size())));
    title.removeIf([](const QString& part) { return part.isEmpty() || part == "offboard"_L1; });
    shown.summary = title.join(u" · "_s);
    return {shown};
}

void StackPopup::appear()
{
    if (!m_pane->map())
        return;
    const Document& document = m_pane->document();
    const MapView& mapView = m_pane->view();
    const Pointing under = pointing();
    QList<StackView> views = stackViews(*document.view(), viewers(), under);
    // The strip is too low for a card to be read in it.
    if (viewers().isEmpty() || (views.isEmpty() && m_pane->role() == PaneRole::Hand))
        views = ownView(under);
    if (views.isEmpty())
        return;

    setParent(mapView.window());
    const QRect room = parentWidget()->rect().adjusted(popupGap, popupGap, -popupGap, -popupGap);
    const QSize roomForEach(room.width(),
                            room.height() * 3 / 4 / toInt(std::min<qsizetype>(views.size(), 3)));
    QSize size(0, 0);
    QStringList words;
    for (const StackView& shown : std::as_const(views)) {
        const StackSheet& sheet =
            m_sheets.emplace_back(shown, document.view(), *document.images(), *this, roomForEach);
        size = {std::max(size.width(), sheet.size().width()), size.height() + sheet.size().height()};
        words += sheet.words();
    }
    setAccessibleName(words.join(", "_L1));

    // Above the piece if there is room, and never over a large one's far side.
    const SceneItem* item = m_pane->scene().itemAt(m_onMap);
    const QTransform toView = mapView.camera().transform();
    QRect anchor = centredRect({2 * popupGap, 2 * popupGap}).translated(toView.map(m_onMap.toPoint()));
    if (item)
        anchor = toView.mapRect(item->figure.shapeBounds().translated(item->position))
                 & (anchor + QMargins(80, 80, 80, 80));
    anchor.moveTopLeft(mapView.mapTo(parentWidget(), anchor.topLeft()));
    QRect frame({0, 0}, size);
    frame.moveCenter(anchor.center());
    frame.moveBottom(anchor.top() - popupGap);
    if (frame.top() < room.top())
        frame.moveTop(std::max(std::min(anchor.bottom() + 2 * popupGap, room.bottom() - frame.height()), 0));
    frame.moveLeft(std::max(std::min(frame.left(), room.right() - frame.width()), room.left()));
    setGeometry(frame);
    raise();
    show();
}

void StackPopup::paintEvent(QPaintEvent* /*event*/)
{
    const std::shared_ptr<ImageStore>& images = m_pane->document().images();
    QPainter painter(this);
    QList<Sprite> missing;
    for (const StackSheet& sheet : m_sheets) {
        missing += sheet.paint(painter, m_pane->scene(), *images);
        painter.translate(0, sheet.size().height());
    }
    m_loader->request(missing, images);
}

} // namespace hexlens
