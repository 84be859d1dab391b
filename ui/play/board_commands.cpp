#include "ui/play/board_commands.h"

#include "core/queries/chat.h"
#include "ui/play/play_dialogs.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>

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

/// Null for a key that Java has no number for, such as a modifier alone.
Key moduleKeyOf(const QKeyEvent& event)
{
    // Java reports the key, and Qt the sign that Shift makes of it. These are the commonest keyboard's.
    const QStringView signs(u")!@#$%^&*({}<>?:\"_|~");
    const QStringView plain(u"0123456789[],./;'-\\`");
    const Qt::KeyboardModifiers held = event.modifiers();
    QString name = QKeySequence(event.key() == Qt::Key_Return ? Qt::Key_Enter : event.key()).toString();
    if (name.size() == 1 && held.testFlag(Qt::KeypadModifier))
        name.prepend("Num "_L1);
    else if (name.size() == 1 && held.testFlag(Qt::ShiftModifier) && signs.contains(name))
        name = plain[signs.indexOf(name)];
    const auto bit = [&](Qt::KeyboardModifier modifier, int value) {
        return held.testFlag(modifier) ? value : 0;
    };
    const int code = Key::typed(name).code;
    return code == 0 ? Key{}
                     : Key{code, bit(Qt::ShiftModifier, Key::shift) | bit(Qt::ControlModifier, Key::control)
                                     | bit(Qt::AltModifier, Key::alt) | bit(Qt::MetaModifier, Key::meta)};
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
    desk.panes->forEveryPane([this](const MapPane& pane) {
        pane.view().installEventFilter(this);
        connect(&pane.view(), &MapView::menuRequested, this, &BoardCommands::showMenu);
    });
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
    if (m_desk.editor->isPlaying() && !rows.isEmpty()) {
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
    else
        askWhatToDraw(m_desk, subjects().value(0), row.kind == MenuRow::Kind::DrawChosen);
}

void BoardCommands::send(action::Choose command) const
{
    command.isStackExpanded = m_desk.document->isExpanded(command.pieces.value(0));
    m_desk.editor->play({command});
}

/// The selected pieces' keys come before the window's shortcuts, and the toolbar's keys after them.
bool BoardCommands::handleKey(QKeyEvent& event)
{
    const Editor& editor = *m_desk.editor;
    const Viewpoint& viewpoint = m_desk.document->viewpoint();
    Key key = moduleKeyOf(event);
    if (key.isNull())
        return false;
    bool isForPieces = isPieceKey(editor.truth(), viewpoint, subjects(), key);
    // VASSAL takes Backspace and Delete for each other.
    if (const Key twin{key.code == 8 ? 127 : 8, key.modifiers};
        !isForPieces && (key.code == 8 || key.code == 127)) {
        isForPieces = isPieceKey(editor.truth(), viewpoint, subjects(), twin);
        key = isForPieces ? twin : key;
    }
    if (event.type() == QEvent::ShortcutOverride) {
        event.setAccepted(isForPieces);
        return isForPieces;
    }
    if (isForPieces)
        send({subjects(), key, true});
    else if (isHotkey(editor.truth(), viewpoint, key))
        m_desk.editor->play({action::Press{key}});
    else
        return false;
    return true;
}

void BoardCommands::clickButtons(QPointF inWidget)
{
    const MapPane& pane = m_desk.activePane();
    const QPoint point = pane.view().camera().toMap(inWidget).toPoint();
    const SceneItem* item = pane.scene().itemAt(point);
    const Entity* piece = item ? m_desk.document->view()->entities().find(item->id) : nullptr;
    if (piece == nullptr || !piece->isPiece())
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

bool BoardCommands::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::ShortcutOverride || type == QEvent::KeyPress;
    const bool isMouse = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease;
    if ((!isKey && !isMouse) || !m_desk.editor->isPlaying() || m_desk.panes->toolInHand())
        return false;
    if (isKey)
        return handleKey(*static_cast<QKeyEvent*>(event));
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
