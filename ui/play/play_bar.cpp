#include "ui/play/play_bar.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QToolButton>

namespace hexlens {

PlayBar::PlayBar(const Desk& desk, QMenu* menu)
    : QToolBar(tr("Play"), desk.window), m_desk(desk), m_menu(menu)
{
    setObjectName("playBar"_L1);
    setMovable(false);
    setIconSize({22, 22});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggleViewAction()->setVisible(false);
    hide();

    // Not at every step of a quick replay.
    m_delay.setSingleShot(true);
    m_delay.setInterval(80);
    connect(&m_delay, &QTimer::timeout, this, &PlayBar::refresh);
    connect(desk.editor, &Editor::modeChanged, this, &PlayBar::refresh);
    connect(desk.panes, &MapPanes::changed, this, [this](ChangeSet what) {
        if (what.testAnyFlags(Change::Game | Change::Viewpoint))
            refresh();
        else if (what.testAnyFlags(Change::State | Change::Map) && m_desk.editor->isPlaying())
            m_delay.start();
    });
    refresh();
}

void PlayBar::refresh()
{
    const Document& document = *m_desk.document;
    const bool isPlaying = m_desk.editor->isPlaying();
    QList<ToolbarButton> buttons =
        isPlaying ? toolbarOf(m_desk.editor->truthInPlay(), document.viewpoint()) : QList<ToolbarButton>();
    buttons.removeIf([&](const ToolbarButton& button) {
        return !button.isShown || (button.map && !m_desk.activePane().shows(*button.map));
    });
    m_menu->setEnabled(!buttons.isEmpty());
    if (buttons == m_buttons)
        return;
    m_buttons = buttons;
    showIfNeeded();
    for (QAction* old : std::exchange(m_actions, {})) {
        delete old->menu();
        delete old;
    }
    QMap<qsizetype, QAction*> made;
    for (const ToolbarButton& button : std::as_const(m_buttons))
        made.insert(button.index, m_actions.emplaceBack(makeAction(button)));
    for (const ToolbarButton& button : std::as_const(m_buttons)) {
        QAction* action = made.value(button.index);
        if (const QAction* holder = made.value(button.menu.value_or(-1));
            holder != nullptr && holder->menu() != nullptr) {
            holder->menu()->addAction(action);
            continue;
        }
        m_menu->addAction(action);
        addAction(action);
        qobject_cast<QToolButton*>(widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
    }
}

QAction* PlayBar::makeAction(const ToolbarButton& button)
{
    auto* action = new QAction(iconOf(button), withoutMnemonics(button.shownText), this);
    action->setObjectName("moduleButton"_L1);
    if (button.key.code != 0) {
        action->setIconText(action->text());
        action->setText(action->text() + u'\t' + button.key.text());
    }
    action->setEnabled(button.isEnabled);
    const QString hint = button.tooltip.isEmpty() ? button.shownText : button.tooltip;
    action->setToolTip(plainToolTip(button.key.code == 0 ? hint : u"%1 (%2)"_s.arg(hint, button.key.text())));
    const bool isTurn = button.kind == ButtonKind::PreviousTurn;
    if ((!button.hasOwnText || isTurn) && !action->icon().isNull())
        action->setPriority(QAction::LowPriority); // shows only its icon
    if (button.kind == ButtonKind::Menu)
        action->setMenu(new QMenu(this));
    else
        connect(action, &QAction::triggered, this,
                [this, index = button.index] { m_desk.editor->play({action::Press{index}}); });
    return action;
}

QIcon PlayBar::iconOf(const ToolbarButton& button) const
{
    const QString name = button.faces.size() == 1 ? button.faces.first() : button.icon;
    ImageStore& images = *m_desk.document->images();
    // Those that start with a slash are VASSAL's own.
    if (const Picture::Pointer picture = name.startsWith(u'/') ? nullptr : images.image(name);
        picture != nullptr && images.problemOf(*picture).isEmpty()) {
        const double scale =
            2.0 * iconSize().height() / std::max({picture->size().width(), picture->size().height(), 1});
        return QPixmap::fromImage(images.pixels(Sprite::at(picture, scale)));
    }
    switch (button.kind) {
    case ButtonKind::Dice:
    case ButtonKind::SymbolicDice: return themedIcon("dice");
    case ButtonKind::NextTurn: return themedIcon("next");
    case ButtonKind::PreviousTurn: return themedIcon("previous");
    default: return {};
    }
}

} // namespace hexlens
