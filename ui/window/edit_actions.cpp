#include "ui/window/edit_actions.h"

#include "core/piece/traits/links.h"
#include "core/play/menus.h"
#include "ui/dialogs/edit_dialogs.h"
#include "ui/widgets/controls.h"

#include <map>
#include <ranges>

namespace hexlens {
namespace {

/// The mats that stay where they are, from the top down.
QList<const SceneItem*> matsLeftLying(const MapPane& pane)
{
    const Document& document = pane.document();
    const QList<PieceId> carried = document.selection();
    QList<const SceneItem*> mats;
    for (const SceneItem& item : pane.scene().items | std::views::reverse) {
        const Entity* entity = document.view()->entities().find(item.id);
        if (entity != nullptr && std::ranges::any_of(entity->piece.type->traits(), &TraitType::as<Mat>)
            && !carried.contains(item.id))
            mats.append(&item);
    }
    return mats;
}

std::optional<PieceId> matAt(const QList<const SceneItem*>& mats, QPoint position)
{
    const auto mat = std::ranges::find_if(
        mats, [&](const SceneItem* item) { return item->figure.contains(position - item->position); });
    return mat == mats.end() ? std::nullopt : std::optional((*mat)->id);
}

} // namespace

EditActions::EditActions(const Desk& desk, QMenu* pieceMenu, QMenu* gameMenu)
    : QObject(desk.window), m_desk(desk), m_document(desk.document), m_editor(desk.editor)
{
    fillPieceMenu(pieceMenu);
    fillGameMenu(gameMenu);
    desk.panes->forEveryPane([this](const MapPane& pane) {
        connect(&pane.view(), &MapView::selectionDropped, this, &EditActions::drop);
        connect(&pane.view(), &MapView::slotDropped, this, &EditActions::addPiece);
    });
    connect(m_editor, &Editor::refused, desk.notice,
            [notice = desk.notice](const QString& reason) { notice->sayBriefly(reason); });
    connect(m_editor, &Editor::sessionChanged, desk.notice, &Banner::hideIfBrief);
    connect(m_editor, &Editor::workspaceChanged, desk.notice, &Banner::hideIfBrief);
}

void EditActions::fillPieceMenu(QMenu* menu)
{
    using Way = order::Restack::Way;
    m_desk.actions->add(menu, {"moveTo", tr("&Move to…"), {Qt::CTRL | Qt::Key_M}}, this, [this] {
        askForDestination(*m_document, m_desk.activePane().map(), *m_editor, selectionFromBottom(),
                          m_desk.window);
    });
    QMenu* destinations = menu->addMenu(tr("&Send to"));
    connect(destinations, &QMenu::aboutToShow, this,
            [this, destinations] { fillDestinations(destinations); });
    menu->addSeparator();
    m_desk.actions->add(menu, {"expandStack", tr("E&xpand or Close the Stack"), {Qt::Key_X}}, this,
                        [this] { m_document->toggleExpanded(m_document->selection().last()); });
    m_desk.actions->add(menu, {"toTop", tr("To the &Top of the Stack"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}},
                        this, [this] { restack(Way::Top); });
    m_desk.actions->add(menu, {"upOne", tr("&Up One"), {Qt::CTRL | Qt::Key_Up}}, this,
                        [this] { restack(Way::Up); });
    m_desk.actions->add(menu, {"downOne", tr("Do&wn One"), {Qt::CTRL | Qt::Key_Down}}, this,
                        [this] { restack(Way::Down); });
    m_desk.actions->add(menu, {"toBottom", tr("To the &Bottom"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Down}}, this,
                        [this] { restack(Way::Bottom); });
    menu->addSeparator();
    QAction* stored =
        m_desk.actions->add(menu, {"storedProperty", tr("Add or Remove a Stored &Property…")}, this, [this] {
            editStoredProperty(m_document->selection(), *m_editor, m_desk.window);
        });
    QAction* clone = m_desk.actions->add(menu, {"clone", tr("&Clone"), {Qt::Key_Insert}}, this,
                                         [this] { m_editor->edit({order::Clone{selectionFromBottom()}}); });
    QAction* remove =
        m_desk.actions->add(menu, {"delete", tr("&Delete"), {QKeySequence::Delete}}, this,
                            [this] { m_editor->edit({order::Delete{m_document->selection()}}); });

    const auto enable = [=, this, actions = menu->actions()] {
        const bool hasSelection = m_desk.activePane().map() && !m_document->selection().isEmpty();
        for (QAction* action : actions)
            action->setEnabled(hasSelection);
        // In play, a slip of the finger must not get round the module.
        for (QAction* action : {stored, clone, remove})
            action->setVisible(!m_editor->isPlaying());
    };
    connect(m_editor, &Editor::workspaceChanged, this, enable);
    connect(m_document, &Document::changed, this, enable);
    enable();
}

void EditActions::fillGameMenu(QMenu* menu)
{
    using Way = order::SetTurn::Way;
    QAction* nextTurn =
        m_desk.actions->add(menu, {"advanceTurn", tr("&Advance the Turn"), {Qt::CTRL | Qt::Key_T}}, this,
                            [this] { m_editor->perform({order::SetTurn{Way::Next}}); });
    QAction* lastTurn = m_desk.actions->add(menu, {"turnBack", tr("Set the Turn &Back")}, this,
                                            [this] { m_editor->perform({order::SetTurn{Way::Previous}}); });
    menu->addSeparator();
    QAction* scenario = m_desk.actions->add(menu, {"scenarioNotes", tr("&Scenario Notes…")}, this,
                                            [this] { editOwnNote(Note::Kind::Scenario); });
    QAction* open = m_desk.actions->add(menu, {"publicNotes", tr("P&ublic Notes…")}, this,
                                        [this] { editOwnNote(Note::Kind::Public); });
    QAction* own = m_desk.actions->add(menu, {"privateNotes", tr("My &Private Notes…")}, this,
                                       [this] { editOwnNote(Note::Kind::Private); });
    QAction* delayed = m_desk.actions->add(menu, {"delayedNote", tr("New &Delayed Note…")}, this,
                                           [this] { editOwnNote(Note::Kind::Delayed); });
    menu->addSeparator();
    QAction* roster =
        m_desk.actions->add(menu, {"repairRoster", tr("&Repair the Roster (as Referee)…")}, this,
                            [this] { repairRoster(*m_document, *m_editor, m_desk.window); });

    const auto enable = [=, this] {
        const GameView& view = *m_document->view();
        for (QAction* action : {nextTurn, lastTurn})
            action->setEnabled(!view.module().turnTracks().isEmpty());
        for (QAction* action : {scenario, open})
            action->setEnabled(m_document->isOpen());
        for (QAction* action : {own, delayed})
            action->setEnabled(m_document->isOpen() && view.viewer().id);
        roster->setEnabled(view.viewer().isReferee && !view.state().players.isEmpty());
    };
    connect(m_document, &Document::changed, this, enable);
    enable();
}

void EditActions::editOwnNote(Note::Kind kind)
{
    const GameView& view = *m_document->view();
    const bool isDelayed = kind == Note::Kind::Delayed;
    Note note{kind,
              {},
              isDelayed || kind == Note::Kind::Private ? view.viewer().id.value_or(PlayerId()) : PlayerId(),
              {},
              isDelayed};
    for (const Note& written : view.state().notes) {
        if (!isDelayed && written.kind == kind && written.owner == note.owner)
            note = written;
    }
    editNote(*m_document, *m_editor, note, m_desk.window);
}

void EditActions::fillDestinations(QMenu* menu)
{
    menu->clear();
    const GameView& view = *m_document->view();
    const auto add = [&](const QString& text, const Place& place) {
        menu->addAction(withoutMnemonics(text), this,
                        [this, place] { m_editor->perform({order::Move{selectionFromBottom(), place}}); });
    };
    for (const MapDefinition* map : view.maps()) {
        if (map != m_desk.activePane().map())
            add(view.module().glossary().map(map->name),
                {map->index, QRect({0, 0}, view.state().layout(map->index).size()).center()});
    }
    menu->addSeparator();
    Evaluation evaluation;
    for (const Entity* entity : view.entities().all()) {
        if (entity->isDeck() && entity->liesOnMap())
            add(tr("Deck: %1").arg(PieceInPlay(view.asSeen(evaluation), *entity).shownName()), entity->place);
    }
}

QList<PieceId> EditActions::selectionFromBottom() const
{
    const Entities& entities = m_document->view()->entities();
    std::multimap<std::pair<std::int64_t, qsizetype>, PieceId> byHeight;
    for (const PieceId& id : m_document->selection()) {
        const Entity& piece = *entities.find(id);
        const Entity* pile = entities.containerOf(piece);
        byHeight.emplace(pile ? std::pair(pile->height, pile->members.indexOf(piece.handle))
                              : std::pair(piece.height, qsizetype{0}),
                         id);
    }
    const auto pieces = byHeight | std::views::values;
    return {pieces.begin(), pieces.end()};
}

void EditActions::drop(const PieceId& grabbed, QPoint position, Qt::KeyboardModifiers modifiers)
{
    const Entities& entities = m_document->view()->entities();
    const Entity* held = entities.find(grabbed);
    const MapDefinition* map = m_desk.activePane().map();
    if (!held || !map)
        return;
    // A card that is dropped anywhere on the strip joins the hand.
    if (m_desk.activePane().role() == PaneRole::Hand && entities.placeOf(*held).map != map->index)
        position = handPlace(*m_document->view(), *map).position;
    const QPoint shift = position - entities.placeOf(*held).position;
    const bool isExact = modifiers.testFlag(Qt::ShiftModifier);
    // Pieces from one place stay together, and the places keep their formation.
    const QList<const SceneItem*> mats = matsLeftLying(m_desk.activePane());
    std::vector<order::Move> moves;
    QHash<QPoint, qsizetype> moveTo;
    for (const PieceId& id : selectionFromBottom()) {
        const Place from = entities.placeOf(*entities.find(id));
        if (from.map != entities.placeOf(*held).map)
            continue;
        const Place to{map->index, from.position + shift};
        if (!moveTo.contains(to.position)) {
            moveTo.insert(to.position, std::ssize(moves));
            moves.push_back({{}, to, isExact, matAt(mats, to.position)});
        }
        moves[moveTo[to.position]].pieces.append(id);
    }
    // The foremost go first, so that none lands on one that has yet to leave.
    std::multimap<double, order::Move, std::greater<>> byLead;
    for (const order::Move& move : moves)
        byLead.emplace(QPointF::dotProduct(move.to.position, shift), move);
    const auto inOrder = byLead | std::views::values;
    m_editor->perform({inOrder.begin(), inOrder.end()});
}

void EditActions::restack(order::Restack::Way way)
{
    using Way = order::Restack::Way;
    QList<PieceId> pieces = selectionFromBottom();
    if (way == Way::Up || way == Way::Bottom)
        std::ranges::reverse(pieces); // so that they keep their order among themselves
    QList<Order> orders;
    for (const PieceId& piece : std::as_const(pieces))
        orders.append(order::Restack{piece, way});
    m_editor->perform(orders);
}

void EditActions::addPiece(const QString& gpid, QPoint position)
{
    if (const MapDefinition* map = m_desk.activePane().map())
        m_editor->perform({order::Add{gpid, {map->index, position}}});
}

} // namespace hexlens
