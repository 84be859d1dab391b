#include "core/base/near_matches.h"
#include "core/play/automation/actions.h"
#include "core/play/automation/buttons.h"
#include "core/play/automation/making.h"
#include "core/play/free_sides.h"
#include "core/play/passwords.h"

// Joining and leaving a side, and the module's start-up commands.
namespace hexlens {
namespace {

/// Without an occasion, the player has changed sides.
void runStartupCommands(Automation& play, std::optional<action::Start::Occasion> occasion)
{
    using When = StartupCommand::When;
    using Occasion = action::Start::Occasion;
    qsizetype index = 0;
    for (const StartupCommand& startup : play.module().controls().startupCommands) {
        const auto mark = command::Kept::startupCommandHasRun(index++);
        const bool isOncePerGame = startup.when == When::OncePerGame || startup.when == When::SideChange;
        const bool hasRun = play.state().keptCommands.contains(mark.text);
        const bool isDue =
            isOncePerGame ? !hasRun : startup.when == When::EachLaunch || occasion != Occasion::LaterOpening;
        if (occasion ? !isDue : startup.when != When::SideChange)
            continue;
        if (startup.hotkey)
            fireHotkey(play, Key::parse(*startup.hotkey));
        else
            runKeyCommand(play, startup.keyCommand);
        if (!hasRun && (isOncePerGame || occasion == Occasion::NewGame))
            play.draft().run(mark);
    }
}

Result<QString> freeSideNamed(Automation& play, const QString& wanted)
{
    const QStringList& sides = play.module().sides();
    const auto side = std::ranges::find_if(
        sides, [&](const QString& each) { return each.compare(wanted.trimmed(), Qt::CaseInsensitive) == 0; });
    if (wanted.isEmpty())
        return wanted;
    if (side == sides.end())
        return fail(Tr::tr("The module has no side \"%1\".").arg(wanted) + didYouMean(wanted, sides));
    if (*side != play.player().side && !freeSides(play.state()).contains(*side))
        return fail(
            Tr::tr("The side %1 is taken. Its player can leave it, or the referee can free it.").arg(*side));
    return *side;
}

} // namespace

Result<QString> perform(Automation& play, const action::Join& action)
{
    const Viewer before = play.state().viewerFor(play.player().id);
    if (!before.id || !isUsablePassword(*before.id))
        return fail(Tr::tr(
            "A seat needs a password, which must not be one of the words that VASSAL uses for no owner."));
    const Result<QString> side = freeSideNamed(play, action.side);
    TRY(side);
    const QString name = action.name.trimmed().isEmpty() ? before.name : action.name.trimmed();
    if (name.isEmpty())
        return fail(side->isEmpty() ? Tr::tr("This password holds no seat.")
                                    : Tr::tr("A new player needs a name."));
    QString title = side->isEmpty() && !before.side.isEmpty()
                        ? Tr::tr("Leave %1").arg(before.side)
                        : Tr::tr("Join as %1").arg(side->isEmpty() ? name : *side);
    if (name == before.name && *side == before.side)
        return title;
    play.draft().run(Player{*before.id, name, *side});
    play.reseat();
    if (!side->isEmpty())
        play.draft().report(u"%1 joins the game as %2"_s.arg(name, *side));
    else
        play.draft().report(before.side.isEmpty() ? u"%1 joins the game"_s.arg(name)
                                                  : u"%1 leaves the side %2"_s.arg(name, before.side));
    if (!before.name.isEmpty() && *side != before.side)
        runStartupCommands(play, std::nullopt);
    return title;
}

Result<QString> perform(Automation& play, const action::Start& action)
{
    const Entities entities = play.state().entities;
    for (const Entity* entity : entities.linkHolders()) {
        if (entity->isRegistered && action.occasion == action::Start::Occasion::NewGame)
            attachAutomatically(play, entity->handle);
    }
    // In VASSAL nobody begins a game without choosing a side, or choosing to watch.
    if (action.occasion == action::Start::Occasion::NewGame && play.player().side.isEmpty()
        && !play.module().sides().isEmpty()) {
        for (const QString& name : {u"PlayerSide"_s, u"playerSide"_s})
            play.setPassing({}, name, u"<observer>"_s);
    }
    runStartupCommands(play, action.occasion);
    return Tr::tr("Start the game");
}

} // namespace hexlens
