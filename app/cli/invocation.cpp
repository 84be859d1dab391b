#include "app/cli/invocation.h"

#include "app/cli/table.h"
#include "core/archive/files.h"
#include "core/render/module_pictures.h"
#include "core/report/health.h"

#include <QFile>
#include <QJsonDocument>
#include <QTextStream>

namespace hexlens {

Result<Game> Invocation::openQuietly(const OpenRequest& request)
{
    return Game::open(request, {measureImage, ModuleLibrary::load()});
}

Result<OpenedGame> Invocation::open()
{
    return open(request(files()), has("step") ? value("step") : u"0"_s);
}

Result<OpenedGame> Invocation::open(const OpenRequest& request, const QString& step)
{
    Result<Game> game = openQuietly(request);
    if (!game)
        return fail(game.error());
    const Result<qsizetype> at = parseStep(step, game->timeline);
    if (!at)
        return wrongCall(at.error().in(request.path).message);
    warn(game->diagnostics);
    for (qsizetype passed = 1; passed <= *at; ++passed)
        warn(game->timeline[passed].outcome.diagnostics);
    GameView view(game->timeline[*at].state, viewpoint());
    warn(unknownTraits(view));
    return OpenedGame{std::move(*game), *at, std::move(view)};
}

Result<const MapDefinition*> Invocation::map(const GameView& view) const
{
    if (has("map"))
        return view.findMap(value("map"));
    if (const MapDefinition* main = view.mainMap())
        return main;
    return fail(Tr::tr("There is no map in view."));
}

Result<QString> Invocation::readText(const QString& path)
{
    QFile file(path);
    if (!(path == u'-' ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return fail(Error{file.errorString()}.in(path));
    return QTextStream(&file).readAll();
}

void Invocation::print(const QJsonObject& line)
{
    m_output += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

Result<void> Invocation::writeGame(SafeWriter writer, const Result<QByteArray>& bytes)
{
    keepOutputForVerb();
    const Result<SafeWriter::Outcome> outcome =
        bytes ? writer.write(value("o"), *bytes) : fail(bytes.error());
    if (!outcome)
        return fail(outcome.error());
    if (outcome->isRefusedAsChanged)
        return fail(
            Tr::tr("%1 was changed by another program meanwhile, and was not overwritten.").arg(value("o")));
    if (!outcome->backup.isEmpty())
        complain(Tr::tr("The old file is kept as %1.").arg(outcome->backup));
    return {};
}

Result<void> Invocation::finish() const
{
    if (has("o") && m_printsToFile)
        return m_output.isEmpty() && !wantsJson() ? Result<void>() : writeAtomically(value("o"), m_output);
    QFile out;
    if (!out.open(stdout, QIODevice::WriteOnly) || out.write(m_output) != m_output.size() || !out.flush())
        return fail(Tr::tr("Cannot write the results: %1").arg(out.errorString()));
    return {};
}

void Invocation::warn(const Diagnostics& diagnostics)
{
    const qsizetype said = m_warned.all().size();
    m_warned.append(diagnostics);
    for (const Diagnostic& diagnostic : m_warned.all().mid(said))
        complain(Tr::tr("warning: %1").arg(diagnostic.message));
}

void Invocation::complain(const QString& message)
{
    QTextStream(stderr) << "hexlens-cli: " << printable(message) << '\n';
}

tl::unexpected<Error> Invocation::wrongCall(const QString& message)
{
    m_isWrongCall = true;
    return fail(message);
}

} // namespace hexlens
