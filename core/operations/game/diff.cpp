#include "core/animation/action.h"
#include "core/design/module_diff.h"
#include "core/design/module_draft.h"
#include "core/operations/game/picture_options.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/queries/captions.h"

namespace hexlens::operations {
namespace {

/// The later state, with the changes marked on it.
Result<void> drawDifference(Call& call, const Changes& changes, const GameView& view, ExportOptions options)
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
    TRY(picture);
    const Result<QByteArray> png = encodePng(*picture);
    TRY(png);
    return call.context().writeResult(call.text("picture"), *png);
}

/// `--step` stands for both steps of two files, and for the later step of one.
std::pair<QString, QString> stepsToCompare(const Call& call)
{
    if (call.files().size() == 1)
        return {call.text("from", u"0"_s), call.text("to", call.text("step", u"end"_s))};
    const QString step = call.text("step", u"0"_s);
    return {call.text("from", step), call.text("to", step)};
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

bool isModuleFile(const QString& path)
{
    const Result<VassalFile> file = VassalFile::open(path);
    return file && file->kind == VassalFile::Kind::Module;
}

/// Without its extensions. Git names `/dev/null` for the side on which a file is missing.
Result<Module::Pointer> moduleToCompare(const QString& path, const Call& call)
{
    if (path == "/dev/null"_L1)
        return Module::standIn({}, {});
    const Result<ModuleDraft> draft = ModuleDraft::open(path);
    TRY(draft);
    call.showTask(Tr::tr("Reading the module"));
    return std::make_shared<const Module>(path, draft->source(), ImageSizer());
}

Result<Answer> moduleDifference(const Call& call, const QString& beforePath, const QString& afterPath)
{
    const Result<Module::Pointer> before = moduleToCompare(beforePath, call);
    TRY(before);
    const Result<Module::Pointer> after = moduleToCompare(afterPath, call);
    TRY(after);
    QJsonArray rows;
    Answer answer;
    QString last;
    for (const ModuleChange& change : changesBetween(**before, **after)) {
        rows.append(change.toJson());
        if (std::exchange(last, change.component) != change.component)
            answer.text += printable(change.component) + u'\n';
        answer.text += "  "_L1 + printable(change.describe()) + u'\n';
    }
    answer.json = {{"changes"_L1, rows}};
    answer.findsFault = !rows.isEmpty();
    if (rows.isEmpty())
        answer.text = Tr::tr("The modules do not differ.");
    return answer;
}

/// Git gives a diff driver the path, and then the file, hash and mode of each side. It stops at an exit code
/// other than 0.
Result<Answer> differenceForGit(const Call& call)
{
    const QStringList given = call.files();
    Result<Answer> answer = moduleDifference(call, given[1], given[4]);
    TRY(answer);
    answer->text.prepend(u"== %1\n"_s.arg(printable(given[0])));
    answer->findsFault = false;
    return answer;
}

Result<Answer> differenceOf(Call& call)
{
    const QStringList files = call.files();
    if ((files.size() == 7 || files.size() == 9) && (isModuleFile(files[1]) || isModuleFile(files[4])))
        return differenceForGit(call);
    const bool isAboutPositions = call.has("setup") || call.has("picture") || files.first() == files.last();
    if (files.size() == 2 && !isAboutPositions && std::ranges::all_of(files, isModuleFile))
        return moduleDifference(call, files.first(), files.last());
    if (files.size() > 2)
        return call.wrongCall(Tr::tr("diff compares two files, or two steps of one log."));
    const Result<ExportOptions> picture = exportOptionsOf(call);
    TRY(picture);
    const auto [from, to] = stepsToCompare(call);
    const Result<OpenedGame> before = call.open(call.request({files.first()}), from);
    TRY(before);
    OpenRequest second = call.request({files.last()});
    second.module = before->game.module;
    const Result<OpenedGame> after =
        // Only within one timeline can a masked piece be followed.
        files.first() == files.last() ? call.lookAt(before->game, to, files.last()) : call.open(second, to);
    TRY(after);

    if (files.first() != files.last() && !call.has("from") && !call.has("to") && !call.has("step")
        && after->game.timeline.stepCount() > 0)
        call.remark(Tr::tr("This is the start of the log. --step end gives its end."));
    GameState base = before->game.timeline[before->step].state;
    if (files.first() != files.last())
        followOnFrom(after->game.timeline, 0, base);
    const Changes changes = Changes::between({base, call.viewpoint()}, after->view);
    if (call.has("picture"))
        TRY(drawDifference(call, changes, after->view, *picture));
    return Answer{
        .text = differenceTable(changes), .json = changes.toJson(), .findsFault = changes.isNoticeable()};
}

/// As with diff(1), the exit code 1 means only that something differs.
Result<Answer> runDiff(Call& call)
{
    const Result<Answer> answer = differenceOf(call);
    return answer ? answer : call.wrongCall(answer.error().message);
}

} // namespace

Operation diffOperation()
{
    return {
        .name = u"diff"_s,
        .summary = Tr::tr("What differs between two saves, two steps or two modules"),
        .parameters =
            QList<Parameter>{
                textParameter("from", Tr::tr("The step of the first file. The default is 0."), u"N"_s),
                textParameter("to",
                              Tr::tr("The step of the second file. The default is 0, or the end if there is "
                                     "only one file."),
                              u"N"_s),
                textParameter("picture", Tr::tr("Also draw the difference on the map, as PNG."), u"FILE"_s)}
            + pictureParameters(Tr::tr("The map. The default is the one on which most differs.")),
        .run = runDiff,
        .verb = VerbForm{.example = u"turn1.vlog turn2.vlog --from end"_s, .files = u"A [B]"_s}};
}

} // namespace hexlens::operations
