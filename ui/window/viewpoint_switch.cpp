#include "ui/window/viewpoint_switch.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/document/preferences.h"
#include "ui/play/password_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QActionGroup>

namespace hexlens {

ViewpointSwitch::ViewpointSwitch(const Desk& desk, QMenu* menu, Banner& refereeBanner)
    : m_desk(desk),
      m_banner(&refereeBanner),
      m_observer(desk.actions->add(menu, {"asObserver", tr("&Observer")}, this,
                                   [this] { m_desk.document->setViewpoint({}); })),
      m_player(desk.actions->add(menu, {"asPlayer", tr("&Player…")}, this, [this] { askForPassword(); })),
      m_referee(desk.actions->add(menu, {"asReferee", tr("&Referee…")}, this, [this] { askToReferee(); }))
{
    setObjectName("viewpoint"_L1);
    setAccessibleName(tr("Viewpoint"));
    setToolTip(tr("Who is looking, and so which secrets show"));
    setIcon(themedIcon("eye"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setPopupMode(InstantPopup);
    setAutoRaise(true);
    setMenu(menu);
    auto* group = new QActionGroup(this);
    for (QAction* action : {m_observer, m_player, m_referee}) {
        group->addAction(action)->setCheckable(true);
        connect(action, &QAction::triggered, this,
                &ViewpointSwitch::showViewpoint); // the mark moves only once it is so
    }
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the group belongs to its parent
    connect(desk.document, &Document::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::State))
            showViewpoint();
    });
    showViewpoint();
}

void ViewpointSwitch::showViewpoint()
{
    const Viewer& viewer = m_desk.document->view()->viewer();
    const QString side = m_desk.document->view()->module().glossary().side(viewer.side);
    if (viewer.isReferee) {
        m_referee->setChecked(true);
        setText(tr("Referee"));
    } else if (viewer.id) {
        m_player->setChecked(true);
        QString name = viewer.name.isEmpty() ? Preferences().playerName() : viewer.name;
        name.remove("&lt;"_L1).remove("&gt;"_L1); // some modules put names in brackets for their chat
        if (name.isEmpty())
            name = tr("Not yet seated");
        setText(withoutMnemonics(viewer.side.isEmpty() || name.contains(viewer.side + u')')
                                     ? name
                                     : u"%1 (%2)"_s.arg(name, side)));
    } else {
        m_observer->setChecked(true);
        setText(tr("Observer"));
    }
    if (!viewer.isReferee)
        m_banner->hide();
    else if (m_banner->isHidden())
        m_banner->say(tr("Referee's view: every player's secrets are showing."),
                      {{tr("Hide the Secrets"), [this] { leaveRefereeView(); }}});
}

void ViewpointSwitch::leaveRefereeView() const
{
    m_desk.document->setViewpoint({m_desk.document->viewpoint().password});
}

void ViewpointSwitch::askForPassword()
{
    auto* dialog = new FormDialog(tr("Look as a player"), tr("Look"), m_desk.window);
    const PasswordField password(*dialog, m_desk);
    dialog->explain(tr("Give the password that is in your VASSAL preferences."));
    dialog->ask([this, password]() -> Result<void> {
        if (!password.value())
            return fail(tr("Without a password you are an observer."));
        password.remember();
        m_desk.document->setViewpoint({password.value()});
        const GameView& view = *m_desk.document->view();
        if (view.viewer().side.isEmpty() && !view.module().sides().isEmpty())
            m_desk.notice->say(tr(
                "Nobody with that password has a side in this game. You see only what was hidden with it."));
        return {};
    });
}

void ViewpointSwitch::askToReferee()
{
    auto* dialog = new FormDialog(tr("Look as the referee"), tr("Show Everything"), m_desk.window);
    dialog->explain(tr("The referee sees all masked and hidden pieces, all hands, the order of the decks and "
                       "all private notes. "
                       "If you are playing this game, that is cheating."));
    dialog->ask([this] {
        m_desk.document->setViewpoint({m_desk.document->viewpoint().password, true});
        return Result<void>();
    });
}

} // namespace hexlens
