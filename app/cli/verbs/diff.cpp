#include "app/cli/picture_options.h"
#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/report/captions.h"
#include "core/story/action.h"

namespace hexlens {
namespace {

/// The later state, with the changes marked on it.
Result<void> drawDifference(Invocation& call, const Changes& changes, const GameView& view,
                            ExportOptions options)
{
    Result<const MapDefinition*> map = call.map(view);
    TRY(map);
    if (const std::optional<ActionArea> action = actionArea(changes); action && !call.has("map"))
        map = &view.module().map(action->map);

    call.showTask(Tr::tr("Drawing the map"));
    ImageStore images(view.module().assets());
    const Scene scene = buildScene(view, **map, images);
    options.marks = marksOf(changes, (*map)->index, &scene);
    if (options.area.isEmpty() && !options.marks.isEmpty())
        options.area = withSurroundings(options.marks.bounds(), scene.extent);
    const Result<QImage> picture = renderScene(scene, images, options);
    call.warn(problemsOf(scene, images));
    const Result<QByteArray> png = picture ? encodePng(*picture) : fail(picture.error());
    TRY(png);
    return call.writeResult(call.value("picture"), *png);
}

/// `--step` stands for both steps of two files, and for the later step of one.
std::pair<QString, QString> stepsToCompare(const Invocation& call)
{
    if (call.files().size() == 1)
        return {call.valueOr("from", u"0"_s), call.valueOr("to", call.valueOr("step", u"end"_s))};
    const QString step = call.valueOr("step", u"0"_s);
    return {call.valueOr("from", step), call.valueOr("to", step)};
}

QString differenceTable(const Changes& changes)
{
    QList<QStringList> rows;
    for (const PieceChange& change : changes.pieces) {
        if (change.isNoticeable())
            rows.append({change.id.text(), describe(change)});
    }
    for (const OtherChange& change : changes.others)
        rows.append({{}, describe(change)});
    return rows.isEmpty() ? Tr::tr("Nothing in view differs.") + u'\n' : alignedTable(rows);
}

Result<Exit> runDiff(Invocation& call)
{
    const QStringList files = call.files();
    if (files.size() > 2)
        return call.wrongCall(Tr::tr("diff compares two files, or two steps of one log."));
    const Result<ExportOptions> picture = exportOptionsOf(call);
    TRY(picture);
    const auto [from, to] = stepsToCompare(call);
    const Result<OpenedGame> before = call.open(call.request({files.first()}), from);
    TRY(before);
    OpenRequest second = call.request({files.last()});
    second.module = before->game.module;
    const Result<OpenedGame> after = call.open(second, to);
    TRY(after);

    const Changes changes = Changes::between(before->view, after->view);
    if (call.has("picture")) {
        TRY(drawDifference(call, changes, after->view, *picture));
    }
    if (call.wantsJson())
        call.print(changes.toJson());
    else
        call.print(differenceTable(changes));
    return changes.isNoticeable() ? Exit::Failure : Exit::Success;
}

} // namespace

Verb diffVerb()
{
    return {
        u"diff"_s,
        Tr::tr("What differs between two saves, or between two steps"),
        u"turn1.vlog turn2.vlog --from end"_s,
        QList<QCommandLineOption>{
            {u"from"_s, Tr::tr("The step of the first file. The default is 0."), u"N"_s},
            {u"to"_s,
             Tr::tr("The step of the second file. The default is 0, or the end if there is only one file."),
             u"N"_s},
            {u"picture"_s, Tr::tr("Also draw the difference on the map, as PNG."), u"FILE"_s}}
            + pictureOptions(Tr::tr("The map. The default is the one on which most differs.")),
        runDiff,
        u"A [B]"_s};
}

} // namespace hexlens
