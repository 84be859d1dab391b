#include "ui/table/module_bar.h"

#include "ui/table/button_look.h"
#include "ui/widgets/icons.h"

#include <QMenu>
#include <QToolButton>

namespace hexlens {

ModuleBar::ModuleBar(const Desk& desk, const TableWindows& windows, QMenu* menu)
    : QToolBar(tr("The module's toolbar"), desk.window), m_desk(desk), m_windows(&windows), m_menu(menu)
{
    setObjectName("playBar"_L1);
    setMovable(false);
    setIconSize({22, 22});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout()->setContentsMargins(2, 0, 2, 0);
    toggleViewAction()->setVisible(false);
    hide();
    menu->setEnabled(false);

    // Not at every step of a quick replay.
    m_delay.setSingleShot(true);
    m_delay.setInterval(80);
    const auto later = [this] { m_delay.start(); };
    connect(&m_delay, &QTimer::timeout, this, &ModuleBar::refresh);
    connect(desk.panes, &MapPanes::rearranged, this, later);
    connect(&windows, &TableWindows::changed, this, [this] {
        m_buttons.clear();
        rebuild();
    });
    desk.panes->forEveryPane([this, later](const MapPane& pane) {
        connect(&pane, &MapPane::changed, this, [later](ChangeSet what) {
            if (what.testFlag(Change::Map))
                later();
        });
    });
    connect(desk.document, &Document::changed, this, [this, later](ChangeSet what) {
        if (what.testFlag(Change::Game))
            return;
        if (what.testFlag(Change::Viewpoint)) // at once, since a button's text may be a secret to the next
            refresh();
        else if (what.testFlag(Change::State) && m_desk.editor->isPlaying())
            later();
    });
}

QList<ToolbarButton> ModuleBar::offeredButtons() const
{
    const Editor& editor = *m_desk.editor;
    const QList<ButtonDefinition>& defined = m_desk.document->game()->module->controls().buttons;
    const auto changesView = [](const ButtonDefinition& button) {
        return std::holds_alternative<ViewSwitch>(button.effect);
    };
    if (!editor.isPlaying() && std::ranges::none_of(defined, changesView))
        return {};

    QList<std::optional<MapIndex>> maps{std::nullopt};
    for (const MapPane* pane : m_desk.panes->all()) {
        if (pane->map())
            maps.append(pane->map()->index);
    }
    QList<ToolbarButton> buttons =
        toolbarOf(editor.isPlaying() ? editor.truthInPlay() : editor.truth(), m_desk.document->viewpoint());
    buttons.removeIf([&](const ToolbarButton& button) {
        const bool onlyLooks = button.kind == ButtonKind::View || button.kind == ButtonKind::Menu;
        return !button.isShown || !maps.contains(button.map) || (!editor.isPlaying() && !onlyLooks);
    });
    std::ranges::stable_sort(buttons, {},
                             [&](const ToolbarButton& button) { return maps.indexOf(button.map); });
    return buttons;
}

void ModuleBar::refresh()
{
    const QList<ToolbarButton> buttons = offeredButtons();
    if (buttons != m_buttons || m_isForPlay != m_desk.editor->isPlaying()) {
        m_buttons = buttons;
        rebuild();
    }
    setVisible(!actions().isEmpty());
}

void ModuleBar::rebuild()
{
    m_isForPlay = m_desk.editor->isPlaying();
    clear();
    for (QAction* old : std::exchange(m_actions, {})) {
        delete old->menu();
        delete old;
    }
    QMap<qsizetype, QAction*> made;
    for (const ToolbarButton& button : std::as_const(m_buttons))
        made.insert(button.index, m_actions.emplaceBack(makeAction(button)));
    const auto menuOf = [&](const ToolbarButton& button) {
        const QAction* holder = made.value(button.menu.value_or(-1));
        return holder ? holder->menu() : nullptr;
    };
    for (const ToolbarButton& button : std::as_const(m_buttons)) {
        if (QMenu* menu = menuOf(button))
            menu->addAction(made.value(button.index));
    }

    // The windows are the same in every workspace, so they come first.
    addOpeners(made);
    std::optional<MapIndex> owner;
    for (const ToolbarButton& button : std::as_const(m_buttons)) {
        QAction* action = made.value(button.index);
        if (menuOf(button) != nullptr || (action->menu() != nullptr && action->menu()->isEmpty()))
            continue;
        if (std::exchange(owner, button.map) != button.map && !actions().isEmpty())
            m_actions.append(addSeparator());
        m_menu->addAction(action);
        place(action);
    }
    m_menu->setEnabled(!m_menu->isEmpty());
}

void ModuleBar::addOpeners(const QMap<qsizetype, QAction*>& made)
{
    for (const TableWindows::Opener& opener : m_windows->openers()) {
        const auto holder = std::ranges::find_if(m_buttons, [&](const ToolbarButton& button) {
            return button.kind == ButtonKind::Menu && !button.map && !opener.text.isEmpty()
                   && button.items.contains(opener.text);
        });
        if (holder != m_buttons.end())
            made.value(holder->index)->menu()->addAction(opener.action);
        else if (opener.isOnToolbar)
            place(opener.action);
    }
}

void ModuleBar::place(QAction* action)
{
    addAction(action);
    qobject_cast<QToolButton*>(widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
}

QAction* ModuleBar::makeAction(const ToolbarButton& button)
{
    auto* action = new QAction(this);
    const QIcon icon = iconOf(button);
    const bool showsText = icon.isNull() || (button.hasOwnText && button.kind != ButtonKind::PreviousTurn);
    action->setObjectName("moduleButton"_L1);
    action->setEnabled(button.isEnabled);
    dressButton(*action, {button.shownText, showsText ? button.shownText : QString(), button.tooltip, icon,
                          m_desk.editor->isPlaying() ? button.key : Key()});
    if (button.kind == ButtonKind::Menu)
        action->setMenu(new QMenu(this));
    else
        connect(action, &QAction::triggered, this, [this, button] {
            if (button.viewSwitch && !m_desk.editor->isPlaying())
                m_desk.document->switchView(*button.viewSwitch);
            else
                m_desk.editor->play({action::Press{button.index}});
        });
    return action;
}

QIcon ModuleBar::iconOf(const ToolbarButton& button) const
{
    if (QIcon own = moduleIcon(*m_desk.document->images(),
                               button.faces.size() == 1 ? button.faces.first() : button.icon);
        !own.isNull())
        return own;
    switch (button.kind) {
    case ButtonKind::Dice:
    case ButtonKind::SymbolicDice:
        return button.hasOwnText && m_desk.document->view()->module().isVasl() ? QIcon() : themedIcon("dice");
    case ButtonKind::NextTurn: return themedIcon("next");
    case ButtonKind::PreviousTurn: return themedIcon("previous");
    case ButtonKind::ClearMoved: return themedIcon("unmoved");
    case ButtonKind::View:
        return themedIcon(
            button.viewSwitch && button.viewSwitch->kind == ViewSwitch::Kind::AllPieces ? "hide" : "layers");
    default: return {};
    }
}

} // namespace hexlens
