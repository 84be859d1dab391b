#include "core/operations/call.h"

#include "core/game/open_options.h"
#include "core/queries/health.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hexlens {
namespace {

/// A warning about a damaged command names its piece by id, and the viewer may not know of that piece.
Diagnostics withoutHiddenPieces(const Diagnostics& all, const GameState& truth, const GameView& view)
{
    static const QRegularExpression betweenWords(u"[\\s,.:]+"_s);
    const auto isHidden = [&](const QString& word) {
        const Entity* entity = truth.entities.find(PieceId(word));
        return entity != nullptr && entity->isPiece() && entity->isRegistered
               && view.entities().find(entity->id) == nullptr;
    };
    Diagnostics open;
    for (const Diagnostic& diagnostic : all.all()) {
        const bool isOfAPiece =
            diagnostic.problem == Problem::BadData || diagnostic.problem == Problem::DanglingPiece;
        if (!isOfAPiece || std::ranges::none_of(diagnostic.message.split(betweenWords), isHidden))
            open.warn(diagnostic.problem, diagnostic.message);
    }
    return open;
}

} // namespace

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
    Result<Game> game = openQuietly(request);
    TRY(game);
    const Result<qsizetype> at = parseStep(step, game->timeline);
    if (!at)
        return wrongCall(at.error().in(request.path).message);
    Diagnostics found = game->diagnostics;
    for (qsizetype passed = 1; passed <= *at; ++passed)
        found.append(game->timeline[passed].outcome.diagnostics);
    const GameState& truth = game->timeline[*at].state;
    GameView view(truth, viewpoint());
    warn(withoutHiddenPieces(found, truth, view));
    warn(unknownTraits(view));
    return OpenedGame{std::move(*game), *at, std::move(view)};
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
    // Whoever would cancel ends the program.
    std::ignore = progress().report(task, static_cast<double>(done) / static_cast<double>(count));
}

void Call::warn(const Diagnostics& diagnostics)
{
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
