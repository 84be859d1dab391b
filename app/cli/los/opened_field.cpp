#include "app/cli/los/opened_field.h"

#include "core/base/java.h"
#include "core/base/near_matches.h"
#include "core/render/painters/painters.h"
#include "core/vasl/counters.h"
#include "core/vasl/los_builder.h"

#include <QDir>

namespace hexlens::los {
namespace {

/// The archive that `--board` names, in any letter case and with or without `bd` or a leading zero.
Result<QString> boardPathOf(const Invocation& call)
{
    const ModuleLibrary library = ModuleLibrary::load();
    const QString here = QDir::current().filePath(u"board"_s);
    const QString module = call.has("module") ? call.value("module") : library.findVasl(here).value_or(here);
    const QDir folder(call.has("boards") ? call.value("boards") : library.findBoards(module));
    const QString name = call.value("board").trimmed();
    QStringList names;
    for (const QString& file : folder.entryList({BoardArchive::filePrefix + u'*'}, QDir::Files))
        names.append(file.mid(BoardArchive::filePrefix.size()));
    if (names.isEmpty())
        return fail(Tr::tr("No VASL boards were found. Name their folder with --boards."));
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& each : std::as_const(names)) {
            const auto isNamed = [&](const QString& spelling) {
                return each.compare(spelling, sensitivity) == 0;
            };
            if (isNamed(name) || isNamed(u'0' + name)
                || (name.startsWith(BoardArchive::filePrefix) && isNamed(name.mid(2))))
                return folder.filePath(BoardArchive::filePrefix + each);
        }
    }
    return fail(Tr::tr("There is no board \"%1\" in %2.").arg(name, folder.path()) + didYouMean(name, names));
}

Result<Battlefield> fieldOf(Invocation& call, const QStringList& paths, Sky sky)
{
    CounterOptions options;
    if (sky == Sky::AsAsked && call.has("night")) {
        options.nightRange = java::parseInt(call.value("night").trimmed());
        if (options.nightRange.value_or(-1) < 0)
            return call.wrongCall(Tr::tr("--night needs the night visibility range in hexes, not \"%1\".")
                                      .arg(call.value("night")));
    }
    const Result<OpenedGame> opened = call.open(call.request(paths), call.valueOr("step", u"0"_s));
    TRY(opened);
    const GameView& view = opened->view;
    const MapDefinition* definition = view.module().vaslMap();
    if (definition == nullptr)
        return fail(Tr::tr("%1 is no VASL game, so it has no terrain. \"grid --at A --to B\" gives a range.")
                        .arg(paths.first()));

    Diagnostics diagnostics;
    Result<LosMap::Pointer> map = buildLosMap(view.state().layout(definition->index), diagnostics,
                                              {opened->game.kind == Game::Kind::Board, call.progress()});
    call.warn(diagnostics);
    if (!map)
        return fail(map.error().in(paths.first()));
    ImageStore images(view.module().assets());
    Inquiry inquiry;
    options.boundsOf = [&](const Entity& entity) {
        const PieceInPlay piece(view.reading(inquiry), entity);
        return figureOf(piece, images).shapeBounds().translated(piece.place().position);
    };
    return battlefieldOf(std::move(*map), view, *definition, options);
}

} // namespace

QCommandLineOption boardOption()
{
    return {u"board"_s, Tr::tr("In place of a file: this VASL board alone, in its own pixels."), u"NAME"_s};
}

QCommandLineOption nightOption()
{
    return {u"night"_s, Tr::tr("It is night, with this night visibility range."), u"NVR"_s};
}

Result<Battlefield> openField(Invocation& call, qsizetype endCount, Sky sky)
{
    const qsizetype fileCount = call.files().size() - endCount;
    if (call.has("board") ? fileCount != 0 : fileCount < 1) {
        const std::array needs{Tr::tr("Give either a file or --board."),
                               Tr::tr("Give either a file or --board, and one location."),
                               Tr::tr("Give either a file or --board, and two locations.")};
        return call.wrongCall(needs[endCount]);
    }
    if (!call.has("board"))
        return fieldOf(call, call.files().first(fileCount), sky);
    const Result<QString> path = boardPathOf(call);
    TRY(path);
    return fieldOf(call, {*path}, sky);
}

Result<Battlefield> openOtherField(Invocation& call, const QString& path)
{
    return fieldOf(call, {path}, Sky::AsAsked);
}

} // namespace hexlens::los
