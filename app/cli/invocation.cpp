#include "app/cli/invocation.h"

#include "core/archive/files.h"
#include "core/archive/text_file.h"
#include "core/render/module_pictures.h"
#include "core/report/health.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace hexlens {

QStringList Invocation::files() const
{
    QStringList paths = m_parser->positionalArguments();
    if (m_parser->optionNames().contains("sample"_L1))
        paths.prepend(u":/sample/millers-ford.vlog"_s);
    return paths;
}

Result<Game> Invocation::openQuietly(const OpenRequest& request) const
{
    showTask(Tr::tr("Reading %1").arg(QFileInfo(request.path).fileName()));
    Result<Game> game = Game::open(request, {measureImage, ModuleLibrary::load(), progress()});
    showTask(Tr::tr("Working"));
    return game;
}

Result<OpenedGame> Invocation::open(const OpenRequest& request, const QString& step)
{
    Result<Game> game = openQuietly(request);
    TRY(game);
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

Result<QString> Invocation::readText(const QString& path) const
{
    if (path != u'-')
        return readTextFile(path);
    m_supervisor->status().endTask(); // someone may be typing
    QFile input;
    const Result<QString> text =
        input.open(stdin, QIODevice::ReadOnly) ? decodeText(input.readAll()) : fail(input.errorString());
    return text ? text : fail(text.error().in(path));
}

void Invocation::showTask(const QString& task, qsizetype done, qsizetype count) const
{
    m_supervisor->status().setTask(task, static_cast<double>(done) / static_cast<double>(count));
}

void Invocation::print(const QJsonObject& line)
{
    m_output += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

Result<void> Invocation::writeGame(SafeWriter writer, const Result<QByteArray>& bytes)
{
    keepOutputForVerb();
    const Result<SafeWriter::Outcome> outcome =
        bytes ? whileWriting([&] { return writer.write(value("o"), *bytes); }) : fail(bytes.error());
    TRY(outcome);
    if (outcome->isRefusedAsChanged)
        return fail(
            Tr::tr("%1 was changed by another program meanwhile, and was not overwritten.").arg(value("o")));
    if (!outcome->backup.isEmpty())
        complain(Tr::tr("The old file is kept as %1.").arg(outcome->backup));
    return {};
}

Result<Exit> Invocation::endByWritingGame(SafeWriter writer, const Result<QByteArray>& bytes)
{
    TRY(writeGame(std::move(writer), bytes));
    if (wantsJson())
        print(QJsonObject{{"file"_L1, value("o")}});
    return Exit::Success;
}

Result<void> Invocation::writeResult(const QString& path, const QByteArray& bytes) const
{
    const QFileInfo target(path);
    for (const QString& input : files() + values("module")) {
        if (target.exists() && target == QFileInfo(input))
            return fail(Tr::tr("%1 is one of the files that are read. Choose another name.").arg(path));
    }
    return whileWriting([&] { return writeAtomically(path, bytes); });
}

Result<void> Invocation::finish() const
{
    m_supervisor->status().endTask();
    if (has("o") && m_printsToFile) {
        if (m_output.isEmpty() && !wantsJson())
            return {};
        return writeResult(value("o"), m_output);
    }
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
        warn(diagnostic.message);
}

tl::unexpected<Error> Invocation::wrongCall(const QString& message)
{
    m_isWrongCall = true;
    return fail(message);
}

} // namespace hexlens
