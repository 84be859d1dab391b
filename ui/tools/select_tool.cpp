#include "ui/tools/select_tool.h"

#include "core/piece/traits/restrictions.h"
#include "ui/mapview/map_panes.h"
#include "ui/mapview/map_tabs.h"

#include <QApplication>

#include <ranges>

namespace hexlens {
namespace {

bool addsToSelection(const QMouseEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// The letters by which the outermost Does Not Stack trait says how its piece is selected.
QString selectionRuleOf(const Entity* piece)
{
    if (piece == nullptr || !piece->isPiece())
        return {};
    for (const TraitType::Pointer& trait : piece->piece.type->traits()) {
        if (trait->is(field::noStack))
            return trait->fields().text(field::noStack.selection);
    }
    return {};
}

bool letsClickSelect(const QString& rule, Qt::KeyboardModifiers held)
{
    return !rule.contains(u'n') && (!rule.contains(u'i') || held.testFlag(Qt::ShiftModifier))
           && (!rule.contains(u't') || held.testFlags(Qt::ShiftModifier | Qt::ControlModifier))
           && (!rule.contains(u'c') || held.testFlags(Qt::ShiftModifier | Qt::AltModifier));
}

bool letsBandSelect(const QString& rule, Qt::KeyboardModifiers held)
{
    return letsClickSelect(rule, held) && !rule.contains(u'Z')
           && (!rule.contains(u'A') || held.testFlag(Qt::AltModifier))
           && (!rule.contains(u'B') || held.testFlags(Qt::ShiftModifier | Qt::AltModifier));
}

bool isUnchanged(const PieceId& id, const Entities& before, const Entities& now)
{
    const Entity* old = before.find(id);
    const Entity* present = now.find(id);
    if (old == nullptr || present == nullptr)
        return old == present;
    return before.placeOf(*old) == now.placeOf(*present) && old->piece.states == present->piece.states
           && old->members == present->members;
}

} // namespace

SelectTool::SelectTool(MapPane& pane) : m_pane(&pane), m_document(&pane.document()) {}

/// As in VASSAL, a closed stack is taken whole, and an expanded one or a hand piece by piece.
QList<PieceId> SelectTool::pileOf(const SceneItem& item) const
{
    if (m_document->isExpanded(item.id) || m_pane->map()->stacking.isHand)
        return {item.id};
    QList<PieceId> pile;
    for (const SceneItem& other : m_pane->scene().items) {
        if (other.pile == item.pile && other.id != item.id)
            pile.append(other.id);
    }
    return pile + QList{item.id};
}

QString SelectTool::ruleFor(const SceneItem& item) const
{
    return m_document->isPlayed() ? selectionRuleOf(m_document->view()->entities().find(item.id)) : QString();
}

const SceneItem* SelectTool::selectableAt(QPointF point, Qt::KeyboardModifiers held) const
{
    for (const SceneItem& item : m_pane->scene().items | std::views::reverse) {
        if (item.figure.contains(point - item.position) && letsClickSelect(ruleFor(item), held))
            return &item;
    }
    return nullptr;
}

void SelectTool::press(const QMouseEvent& event)
{
    m_pressedInWidget = event.position();
    m_start = m_end = m_pane->view().camera().toMap(event.position());
    m_gesture = Gesture::Pressed;
    m_viewAtPress = m_document->view();
    m_selectedBefore = m_document->selection();
    const SceneItem* item = selectableAt(m_start, event.modifiers());
    m_grabbed = item ? std::optional(item->id) : std::nullopt;
    if (!item) {
        if (!addsToSelection(event))
            m_document->select(m_selectedBefore = {});
        return;
    }

    const QList<PieceId> pile = event.modifiers().testFlag(Qt::AltModifier) ? QList{item->id} : pileOf(*item);
    const bool wasSelected = m_selectedBefore.contains(item->id);
    QList<PieceId> others = m_selectedBefore;
    others.removeIf([&](const PieceId& id) { return pile.contains(id); });
    if (addsToSelection(event))
        m_document->select(wasSelected ? others : others + pile);
    else if (!wasSelected)
        m_document->select(pile);
}

void SelectTool::drag(const QMouseEvent& event)
{
    m_end = m_pane->view().camera().toMap(event.position());
    if (m_gesture == Gesture::Pressed
        && (event.position() - m_pressedInWidget).manhattanLength() >= QApplication::startDragDistance())
        startDrag();
    if (m_gesture == Gesture::Carrying)
        carryTo(event.globalPosition().toPoint());
    else
        m_pane->view().update();
}

void SelectTool::startDrag()
{
    const QList<PieceId> selection = m_document->selection();
    if (!m_grabbed || !selection.contains(*m_grabbed)) {
        m_gesture = Gesture::Banding;
        return;
    }
    m_gesture = Gesture::Carrying;
    m_over = m_pane;
    m_carried = std::make_shared<CarriedPieces>();
    const Entities& entities = m_document->view()->entities();
    // A piece of a spread stack, or a card in a hand, shows far from where its stack is.
    const SceneItem* shown = m_pane->scene().itemOf(*m_grabbed);
    const bool isSpread = m_document->isExpanded(*m_grabbed) || m_pane->map()->stacking.isHand;
    m_carried->grabbedAt = shown != nullptr && isSpread
                               ? shown->position
                               : entities.placeOf(*entities.find(*m_grabbed)).position;
    const QSet<PieceId> carried(selection.begin(), selection.end());
    std::ranges::copy_if(m_pane->scene().items, std::back_inserter(m_carried->ghosts.items),
                         [&](const SceneItem& item) { return carried.contains(item.id); });
    for (SceneItem& item : m_carried->ghosts.items)
        item.figure.beneath = item.figure.above = {};
}

void SelectTool::carryTo(QPoint onScreen)
{
    if (MapPane* pane = m_pane->panes().paneAt(onScreen, *m_pane); pane != nullptr && pane != m_over) {
        m_over->view().showCarried(nullptr);
        m_over = pane;
    }
    m_over->tabs().turnToTabAt(onScreen);
    MapView& view = m_over->view();
    m_carried->shift = (view.camera().toMap(view.mapFromGlobal(QPointF(onScreen))) - m_start).toPoint();
    view.showCarried(m_carried);
}

void SelectTool::drop(const QMouseEvent& event)
{
    const QPoint onScreen = event.globalPosition().toPoint();
    carryTo(onScreen);
    MapPane& target = *m_over;
    const QPoint position = m_carried->grabbedAt + m_carried->shift;
    cancel();
    if (!m_grabbed || !target.view().rect().contains(target.view().mapFromGlobal(onScreen)))
        return;
    target.panes().activate(target);
    emit target.view().selectionDropped(*m_grabbed, position, event.modifiers());
}

bool SelectTool::outlasts(ChangeSet what) const
{
    // A band, or a press that has yet to become a drag, has its start on the map that was there.
    if (what.testFlag(Change::Map) && m_gesture != Gesture::Carrying)
        return false;
    if (!what.testFlag(Change::State) || !m_grabbed || m_gesture == Gesture::Banding)
        return true;
    return std::ranges::all_of(m_document->selection(), [this](const PieceId& id) {
        return isUnchanged(id, m_viewAtPress->entities(), m_document->view()->entities());
    });
}

void SelectTool::cancel()
{
    m_gesture = Gesture::None;
    m_viewAtPress.reset();
    m_carried.reset();
    if (const QPointer<MapPane> over = std::exchange(m_over, nullptr))
        over->view().showCarried(nullptr);
}

QList<PieceId> SelectTool::piecesInBand(Qt::KeyboardModifiers held) const
{
    const QRectF band = QRectF(m_start, m_end).normalized();
    const QSet<PieceId> already(m_selectedBefore.begin(), m_selectedBefore.end());
    QList<PieceId> pieces;
    for (const SceneItem& item : m_pane->scene().items) {
        if (band.contains(item.position) && !already.contains(item.id)
            && !m_document->view()->entities()[item.pile].isDeck() && letsBandSelect(ruleFor(item), held))
            pieces.append(item.id);
    }
    return pieces;
}

void SelectTool::release(const QMouseEvent& event)
{
    if (m_gesture == Gesture::Carrying) {
        drop(event);
        return;
    }
    m_end = m_pane->view().camera().toMap(event.position());
    const Gesture gesture = m_gesture;
    cancel();
    const SceneItem* clicked = m_grabbed ? m_pane->scene().itemOf(*m_grabbed) : nullptr;
    if (gesture == Gesture::Banding)
        m_document->select(m_selectedBefore + piecesInBand(event.modifiers()));
    else if (gesture == Gesture::Pressed && clicked && event.modifiers() == Qt::NoModifier)
        m_document->select(pileOf(*clicked));
    m_pane->view().update();
}

void SelectTool::paint(QPainter& painter) const
{
    if (m_gesture != Gesture::Banding)
        return;
    QColor tint = m_pane->view().palette().highlight().color();
    painter.setPen(QPen(tint, 1.5));
    tint.setAlpha(50);
    painter.setBrush(tint);
    painter.drawRect(m_pane->view().camera().transform().mapRect(QRectF(m_start, m_end).normalized()));
}

} // namespace hexlens
