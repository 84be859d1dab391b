#include "core/operations/los/opened_field.h"

#include "core/base/near_matches.h"
#include "core/game/global_scope.h"
#include "core/render/vasl/sight_setup.h"
#include "core/vasl/los/end_text.h"
#include "core/vasl/terrain/los_builder.h"

#include <QDir>

namespace hexlens::los {
namespace {

Result<QString> boardPathOf(const Call& call)
{
    const QDir folder(call.context().boardsFolder());
    QStringList names;
    for (const QString& file : folder.entryList({BoardArchive::filePrefix + u'*'}, QDir::Files))
        names.append(file.mid(BoardArchive::filePrefix.size()));
    if (names.isEmpty())
        return fail(Tr::tr("No VASL boards were found. Name their folder with --boards."));
    const QString typed = call.text("board").trimmed();
    if (const std::optional<QString> name = findBoard(names, typed))
        return folder.filePath(BoardArchive::filePrefix + *name);
    return fail(Tr::tr("There is no board \"%1\" in %2.").arg(typed, folder.path())
                + didYouMean(typed, names));
}

} // namespace

Result<End> OpenedField::findEnd(const QString& text) const
{
    Result<End> end = parseEnd(field, text);
    if (end)
        return end;
    const Result<QPoint> point = findPlace(view, *map, text);
    if (!point)
        return end;
    Evaluation evaluation;
    const Result<End> there = parseEnd(field, locationName(view.asSeen(evaluation), {map->index, *point}));
    return there ? there : end;
}

Result<Line> OpenedField::findLine(const QString& from, const QString& to) const
{
    const Result<End> first = findEnd(from);
    TRY(first);
    const Result<End> second = findEnd(to);
    TRY(second);
    return Line{*first, *second};
}

Parameter boardParameter()
{
    return textParameter("board", Tr::tr("In place of a file: this VASL board alone, in its own pixels."),
                         u"NAME"_s);
}

Parameter nightParameter()
{
    return {.name = "night",
            .type = Parameter::Type::WholeNumber,
            .description =
                Tr::tr("On VASL's boards: the night visibility range, in place of the game's own."),
            .valueName = u"NVR"_s};
}

Parameter rulesParameter()
{
    return {.name = "rules",
            .type = Parameter::Type::Text,
            .description = Tr::tr(
                "On VASL's boards: decide as the module's release of VASL does, or by the exact thread."),
            .choices = {u"vasl"_s, u"exact"_s},
            .valueName = u"vasl|exact"_s};
}

QJsonObject withRules(QJsonObject json, const LosMap& map, const Explanation& explanation)
{
    const Trace& exact = explanation.exact;
    json.insert("rules"_L1, ruleSetKey(explanation.rules));
    json.insert("night_range"_L1, explanation.nightRange ? *explanation.nightRange : QJsonValue());
    json.insert("exact"_L1,
                QJsonObject{{"verdict"_L1, verdictKey(exact.verdict())},
                            {"hindrances"_L1, exact.hindrances.total()},
                            {"reason_code"_L1, reasonCode(exact.reason)},
                            {"blocked_in"_L1, exact.isBlocked() ? map.hex(exact.hex).name : QJsonValue()},
                            {"differs"_L1, areDifferentAnswers(explanation.trace, exact)}});
    return json;
}

Result<OpenedField> fieldOf(Call& call, const GameView& view, const MapDefinition& map, ImageStore& images,
                            bool isBoardAlone)
{
    const std::optional<int> night =
        call.has("night") ? std::optional(call.wholeNumber("night")) : std::nullopt;
    if (night.value_or(0) < 0)
        return call.wrongCall(Tr::tr("--night needs the night visibility range in hexes, not \"%1\".")
                                  .arg(call.wholeNumber("night")));
    Diagnostics diagnostics;
    const Result<LosMap::Pointer> built =
        buildLosMap(view.state().layout(map.index), diagnostics,
                    {isBoardAlone, call.progress(), overlaysKeepLevels(view)});
    call.warn(diagnostics);
    TRY(built);
    OpenedField opened{*built, drawnBattlefield(*built, view, images, {.nightRange = night}), view, &map};
    if (opened.field.lacksNightRange())
        call.remark(Tr::tr("The game says that it is night. Give the night visibility range with --night."));
    if (call.text("rules") == "exact"_L1)
        opened.field.setRules(RuleSet::Exact);
    return opened;
}

Result<OpenedField> openField(Call& call, const QStringList& paths)
{
    const Result<OpenedGame> opened = call.open(call.request(paths), call.step());
    TRY(opened);
    const MapDefinition* map = opened->view.module().vaslMap();
    if (map == nullptr)
        return fail(Tr::tr("%1 is no VASL game, so it has no terrain. \"grid --at A --to B\" gives a range.")
                        .arg(paths.first()));
    ImageStore images(opened->view.module().assets());
    Result<OpenedField> field =
        fieldOf(call, opened->view, *map, images, opened->game.kind == Game::Kind::Board);
    if (!field)
        return fail(field.error().in(paths.first()));
    return field;
}

Result<OpenedField> openField(Call& call, qsizetype endCount)
{
    const qsizetype fileCount = call.files().size() - endCount;
    if (call.has("board") ? fileCount != 0 : fileCount < 1) {
        const std::array needs{Tr::tr("Give either a file or --board."),
                               Tr::tr("Give either a file or --board, and one location."),
                               Tr::tr("Give either a file or --board, and two locations.")};
        return call.wrongCall(needs[endCount]);
    }
    if (!call.has("board"))
        return openField(call, call.files().first(fileCount));
    const Result<QString> path = boardPathOf(call);
    TRY(path);
    return openField(call, QStringList{*path});
}

} // namespace hexlens::los
