#include "ui/play/board_commands.h"

#include "core/queries/chat.h"
#include "ui/play/deck_file_dialogs.h"
#include "ui/play/draw_dialog.h"
#include "ui/play/key_claims.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QRegularExpression>

#include <ranges>

namespace hexlens {
namespace {

/// The commands that VASSAL itself words. Orders know them by these texts, so they are translated only here.
constexpr std::array builtInCommands{
    QT_TRANSLATE_NOOP("hexlens::Command", "Clone"),
    QT_TRANSLATE_NOOP("hexlens::Command", "Conceal"),
    QT_TRANSLATE_NOOP("hexlens::Command", "Delete"),
    QT_TRANSLATE_NOOP("hexlens::Command", "Draw multiple cards"),
    QT_TRANSLATE_NOOP("hexlens::Command", "Draw specific cards"),
    QT_TRANSLATE_NOOP("hexlens::Command", "Face down"),
    QT_TRANSLATE_NOOP("hexlens::Command", "Face up"),
    QT_TRANSLATE_NOOP("hexlens::Command", "Load Deck"),
    QT_TRANSLATE_NOOP("hexlens::Command", "Save Deck"),
    //: Switches a piece's mark for having moved
    QT_TRANSLATE_NOOP("hexlens::Command", "Moved"),
    //: Reverses the order of a deck
    QT_TRANSLATE_NOOP("hexlens::Command", "Reverse"),
    QT_TRANSLATE_NOOP("hexlens::Command", "Shuffle"),
};

QString shownCommand(const QString& text, const Glossary& glossary)
{
    const QString worded = glossary.any(text);
    const auto* const builtIn = std::ranges::find_if(
        builtInCommands, [&](const char* command) { return worded == QLatin1StringView(command); });
    return builtIn == builtInCommands.end() ? worded
                                            : QCoreApplication::translate("hexlens::Command", *builtIn);
}

} // namespace

BoardCommands::BoardCommands(const Desk& desk, QMenu* pieceMenu)
    : QObject(desk.window), m_desk(desk), m_handActions(pieceMenu->actions())
{
    pieceMenu->addSeparator();
    QMenu* commands = pieceMenu->addMenu(tr("The M&odule's Commands"));
    commands->setEnabled(false);
    connect(commands, &QMenu::aboutToShow, this, [this, commands] {
        commands->clear();
        qDeleteAll(commands->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(commands, moduleRows());
    });
    connect(pieceMenu, &QMenu::aboutToShow, this,
            [this, commands] { commands->setEnabled(!moduleRows().isEmpty()); });
    connect(desk.editor, &Editor::tookEffect, this, [this](const OwnEffects& own) {
        if (!own.savedDeck.isEmpty())
            askWhereToSaveDeck(m_desk, own.savedDeck);
    });
    desk.panes->forEveryPane([this](const MapPane& pane) {
        pane.view().installEventFilter(this);
        connect(&pane.view(), &MapView::menuRequested, this, &BoardCommands::showMenu);
    });
}

void BoardCommands::listenForKeys(TableWindows& windows, const KeyClaims& claims)
{
    m_windows = &windows;
    m_claims = &claims;
    m_desk.window->installEventFilter(this); // for the keys that a panel has no use for
}

QList<PieceId> BoardCommands::subjects() const
{
    QList<PieceId> pieces = m_desk.document->selection();
    std::ranges::reverse(pieces);
    return pieces;
}

QList<MenuRow> BoardCommands::moduleRows() const
{
    const Document& document = *m_desk.document;
    if (subjects().isEmpty() || document.view()->module().isStandIn())
        return {};
    return menuOf(m_desk.editor->truthInPlay(), document.viewpoint(), subjects().first())
        .value_or(QList<MenuRow>());
}

void BoardCommands::showMenu(QPoint onScreen)
{
    if (subjects().isEmpty())
        return;
    const QList<MenuRow> rows = moduleRows();
    auto* menu = new QMenu(m_desk.window);
    menu->setObjectName("boardMenu"_L1);
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    if (m_desk.editor->workspace() != Workspace::Edit && !rows.isEmpty()) {
        fill(menu, rows);
        menu->addSeparator();
        menu->addMenu(tr("More"))->addActions(m_handActions);
    } else {
        menu->addActions(m_handActions);
        menu->addSeparator();
        if (!rows.isEmpty())
            fill(menu->addMenu(tr("The M&odule's Commands")), rows);
    }
    menu->popup(onScreen);
}

void BoardCommands::fill(QMenu* menu, const QList<MenuRow>& rows)
{
    const Glossary& glossary = m_desk.document->view()->module().glossary();
    QList<QMenu*> open{menu};
    for (const MenuRow& row : rows) {
        open.resize(row.path.size() + 1);
        if (row.followsSeparator)
            open.last()->addSeparator();
        const QString text = withoutMnemonics(withoutMarkup(shownCommand(row.text, glossary)));
        if (row.kind == MenuRow::Kind::Submenu) {
            open.append(open.last()->addMenu(text));
            open.last()->setEnabled(row.isEnabled);
            continue;
        }
        const bool showsKey = row.key.code != 0 && m_desk.editor->isPlaying();
        open.last()
            ->addAction(showsKey ? text + u'\t' + row.key.text() : text, this, [this, row] { choose(row); })
            ->setEnabled(row.isEnabled);
    }
}

void BoardCommands::choose(const MenuRow& row)
{
    if (row.kind == MenuRow::Kind::Command)
        send({subjects(), row.entry});
    else if (row.kind == MenuRow::Kind::SaveDeck)
        m_desk.editor->play({action::SaveDeck{subjects().value(0)}});
    else if (m_desk.editor->workspace() == Workspace::Review)
        emit m_desk.editor->heldBack();
    else if (row.kind == MenuRow::Kind::LoadDeck)
        askForDeckFile(m_desk, subjects().value(0));
    else
        askWhatToDraw(m_desk, subjects().value(0), row.kind == MenuRow::Kind::DrawChosen);
}

void BoardCommands::send(action::Choose command) const
{
    command.isStackExpanded = m_desk.document->isExpanded(command.pieces.value(0));
    m_desk.editor->play({command});
}

std::optional<Key> BoardCommands::pieceKeyFor(const Key& key) const
{
    const auto isHeard = [this](const Key& each) {
        return isPieceKey(m_desk.editor->truth(), m_desk.document->viewpoint(), subjects(), each);
    };
    if (isHeard(key))
        return key;
    // VASSAL takes Backspace and Delete for each other.
    constexpr int backspace = 8;
    constexpr int erase = 127;
    const Key twin{key.code == backspace ? erase : backspace, key.modifiers};
    return (key.code == backspace || key.code == erase) && isHeard(twin) ? std::optional(twin) : std::nullopt;
}

/// In play the selected pieces' keys come before the window's shortcuts, even before `KeyClaims` has moved
/// those. In review a piece's key only leads to the offer to play.
bool BoardCommands::handleKey(QKeyEvent& event)
{
    Editor& editor = *m_desk.editor;
    const Key key = moduleKeyOf(event.keyCombination());
    const bool isOverride = event.type() == QEvent::ShortcutOverride;
    if (key.isNull() || (isOverride && !editor.isPlaying()))
        return false;
    const bool reachesModule = editor.workspace() != Workspace::Edit;
    const std::optional<Key> pieceKey =
        reachesModule && !m_desk.panes->toolInHand() ? pieceKeyFor(key) : std::nullopt;
    if (isOverride) {
        event.setAccepted(pieceKey.has_value());
        return pieceKey.has_value();
    }

    const Session before = editor.session();
    const bool opensWindow = !(pieceKey && editor.isPlaying()) && m_windows->press(key);
    if (pieceKey && !opensWindow)
        send({subjects(), *pieceKey, true});
    else if (!opensWindow && reachesModule && isHotkey(editor.truth(), m_desk.document->viewpoint(), key))
        editor.play({action::Press{key}});
    else if (const QAction* ours = m_claims->usualOwnerOf(key);
             !opensWindow && (ours == nullptr || moduleKeyOf(ours->shortcut()[0]) == key))
        return false;
    if (!opensWindow && editor.isPlaying())
        tellOfClash(key, before);
    return true;
}

/// For a key that is ours in the other workspaces, and so may have been pressed out of habit.
void BoardCommands::tellOfClash(const Key& key, const Session& before) const
{
    QAction* ours = m_claims->usualOwnerOf(key);
    if (ours == nullptr)
        return;
    const Session& now = m_desk.editor->session();
    const bool hasMoved = !ours->shortcut().isEmpty() && moduleKeyOf(ours->shortcut()[0]) != key;
    const QString hint = hasMoved
                             ? tr("In this game, %1 has the key %2.")
                                   .arg(ours->iconText(), ours->shortcut().toString(QKeySequence::NativeText))
                             : QString();
    if (!now.isSameAs(before)) {
        static const QRegularExpression reportMark(uR"(^\*\s+)"_s);
        const QStringList& chat = now.game().timeline[now.lastStep()].outcome.chat;
        const QString deed =
            chat.isEmpty() ? now.title()
                           : ChatLine::parse(chat.first(), *now.game().module).plainText().remove(reportMark);
        m_desk.notice->sayBriefly(
            u"%1\n%2"_s.arg(tr("The module's key %1: %2").arg(key.text(), deed), hint).trimmed(),
            {{tr("Undo"), [editor = m_desk.editor] { editor->undoStack().undo(); }}});
    } else if (hasMoved && ours->isEnabled() && m_desk.notice->isHidden()
               && QApplication::activeModalWidget() == nullptr) {
        m_desk.notice->sayBriefly(tr("%1 is one of the module's keys. %2").arg(key.text(), hint),
                                  {{ours->iconText(), [ours] { ours->trigger(); }}});
    }
}

void BoardCommands::clickButtons(QPointF inWidget)
{
    const MapPane& pane = m_desk.activePane();
    const QPoint point = pane.view().camera().toMap(inWidget).toPoint();
    const Entities& entities = m_desk.document->view()->entities();
    // A deck, even an empty one that shows nothing, may lie over a button.
    const auto fromTop = pane.scene().items | std::views::reverse;
    const auto item = std::ranges::find_if(fromTop, [&](const SceneItem& each) {
        return !entities[each.pile].isDeck() && each.figure.contains(point - each.position);
    });
    const Entity* piece = item != fromTop.end() ? entities.find(item->id) : nullptr;
    if (piece == nullptr)
        return;
    const PieceId id = item->id;
    const QPoint offset = point - item->position;
    for (const PieceButton& button : buttonsAt(piece->piece, offset)) {
        if (button.opensMenu)
            showMenu(pane.view().mapToGlobal(inWidget.toPoint()));
        else
            send({.pieces = {id}, .choice = button.key, .click = offset});
    }
}

bool BoardCommands::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isOnBoard = watched != m_desk.window;
    if (type == QEvent::KeyPress || (type == QEvent::ShortcutOverride && isOnBoard)) {
        // A key that the board passes on reaches the window too.
        const bool isSeenAgain = !isOnBoard && qobject_cast<MapView*>(QApplication::focusWidget()) != nullptr;
        auto& key = *static_cast<QKeyEvent*>(event);
        const bool isBoardsOwn = key.key() == Qt::Key_Space && key.modifiers() == Qt::NoModifier;
        return !isSeenAgain && !isBoardsOwn && m_desk.document->isOpen() && handleKey(key);
    }
    const bool isMouse = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease;
    if (!isMouse || !isOnBoard || !m_desk.editor->isPlaying() || m_desk.panes->toolInHand())
        return false;

    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (type == QEvent::MouseButtonPress)
        m_pressedAt = mouse->position();
    else if (mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier
             && (mouse->position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        QMetaObject::invokeMethod(
            this, [this] { clickButtons(m_pressedAt); }, Qt::QueuedConnection); // once it has selected
    return false;
}

} // namespace hexlens
