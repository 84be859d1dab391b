#include "core/operations/call.h"

#include "core/game/open_options.h"
#include "core/queries/health.h"

#include <QFileInfo>

namespace hexlens {

Viewpoint Call::viewpoint() const
{
    Viewpoint viewpoint = m_context->viewpoint();
    viewpoint.preferences.insert(m_preferences);
    return viewpoint;
}

OpenRequest Call::request(const QStringList& paths) const
{
    return {.path = paths.value(0), .laterLogs = paths.mid(1), .setup = text("setup")};
}

QString Call::step() const
{
    return text("step", m_defaultStep == DefaultStep::End ? u"end"_s : u"0"_s);
}

Result<Game> Call::openQuietly(const OpenRequest& request) const
{
    showTask(Tr::tr("Reading %1").arg(QFileInfo(request.path).fileName()));
    Result<Game> game = m_context->open(request);
    showTask(Tr::tr("Working"));
    return game;
}

Result<OpenedGame> Call::open(const OpenRequest& request, const QString& step)
{
    for (const QString& later : request.laterLogs) {
        if (later.endsWith(".vsav"_L1, Qt::CaseInsensitive))
            return wrongCall(Tr::tr("%1 is a save, and only logs can follow the first file. Give each save "
                                    "in a call of its own.")
                                 .arg(later));
    }
    Result<Game> game = openQuietly(request);
    TRY(game);
    return lookAt(std::move(*game), step, request.path);
}

Result<OpenedGame> Call::lookAt(Game game, const QString& step, const QString& path)
{
    const Result<qsizetype> at = parseStep(step, game.timeline);
    if (!at)
        return wrongCall(at.error().in(path).message);
    warn(game.diagnostics);
    m_preferences = m_context->preferences(*game.module);
    GameView view(game.timeline[*at].state, viewpoint());
    for (qsizetype passed = 0; passed <= *at; ++passed)
        warn(view.shownOf(game.timeline[passed].outcome.diagnostics, game.timeline[passed].state));
    warn(unknownTraits(view));
    return OpenedGame{std::move(game), *at, std::move(view)};
}

Result<const MapDefinition*> Call::map(const GameView& view, MapClues clues) const
{
    clues.name = textIfGiven("map");
    return findMap(view, clues);
}

QStringList Call::textsOf(std::initializer_list<const char*> names) const
{
    QStringList given;
    for (const char* name : names) {
        if (has(name))
            given.append(text(name));
    }
    return given;
}

void Call::showTask(const QString& task, qsizetype done, qsizetype count) const
{
    // A cancellation does not stop such work.
    std::ignore = progress().report(task, static_cast<double>(done) / static_cast<double>(count));
}

void Call::warn(const Diagnostics& diagnostics)
{
    if (diagnostics.isEmpty())
        return;
    const qsizetype said = m_warned.all().size();
    m_warned.append(diagnostics);
    for (const Diagnostic& diagnostic : m_warned.all().mid(said))
        m_context->tell(
            {diagnostic.problem == Problem::DamagedFile ? Notice::Kind::Damage : Notice::Kind::Warning,
             diagnostic.message});
}

tl::unexpected<Error> Call::wrongCall(const QString& message)
{
    m_isWrongCall = true;
    return fail(message);
}

} // namespace hexlens
