#include "app/cli/picture_options.h"
#include "app/cli/verbs/verbs.h"
#include "core/base/java.h"
#include "core/story/animation.h"

#include <QJsonArray>

namespace hexlens {
namespace {

/// Of a frame, unless `--zoom` is given.
constexpr int usualLongestSide = 1600;

Result<AnimationOptions> animationOptionsOf(Invocation& call)
{
    const Result<ExportOptions> picture = exportOptionsOf(call);
    TRY(picture);
    constexpr double shortestDelay = 0.02;
    constexpr double longestDelay = 60;
    const double delay = java::parseDouble(call.value("delay")).value_or(0);
    if (std::isnan(delay) || delay < shortestDelay || delay > longestDelay)
        return call.wrongCall(Tr::tr("--delay takes seconds from %1 to %2, such as 0.8, not \"%3\".")
                                  .arg(shortestDelay)
                                  .arg(longestDelay)
                                  .arg(call.value("delay")));
    return AnimationOptions{.viewpoint = call.viewpoint(),
                            .picture = *picture,
                            .longestSide = call.has("zoom") ? std::nullopt : std::optional(usualLongestSide),
                            .delay = std::chrono::milliseconds(qRound(delay * 1000)),
                            .skipsUndone = call.has("skip-undone"),
                            .showsCaptions = !call.has("no-captions"),
                            .showsMarks = !call.has("no-marks"),
                            .omitsStamp = call.has("no-stamp")};
}

Result<Exit> runAnimate(Invocation& call)
{
    if (!call.has("o"))
        return call.wrongCall(Tr::tr("animate needs -o, with a .gif, a .webp, or a folder for PNG frames."));
    if (const Result<AnimationFormat> format = animationFormatOf(call.value("o")); !format)
        return call.wrongCall(format.error().message);
    Result<AnimationOptions> options = animationOptionsOf(call);
    const QString last = call.has("to") || !call.has("step") ? call.value("to") : call.value("step");
    const Result<OpenedGame> opened =
        options ? call.open(call.request(call.files()), last) : fail(options.error());
    TRY(opened);
    const Result<qsizetype> first = parseStep(call.value("from"), opened->game.timeline);
    if (!first)
        return call.wrongCall(first.error().message);
    if (*first > opened->step)
        return call.wrongCall(
            Tr::tr("--from %1 lies after the last step, %2.").arg(*first).arg(opened->step));
    options->from = *first;
    options->to = opened->step;
    if (call.has("map")) {
        const Result<const MapDefinition*> map = call.map(opened->view);
        TRY(map);
        options->map = (*map)->index;
    }

    const Module& module = opened->view.module();
    ImageStore images(module.shownAssets());
    call.keepOutputForVerb();
    const Result<AnimationSummary> made = call.whileWriting(
        [&] { return exportAnimation(opened->game, images, *options, call.value("o"), call.progress()); });
    TRY(made);
    call.warn(made->diagnostics);
    const QRect& area = made->area;
    if (call.wantsJson())
        call.print(QJsonObject{{"frames"_L1, made->frames},
                               {"width"_L1, made->size.width()},
                               {"height"_L1, made->size.height()},
                               {"map"_L1, module.map(made->map).name},
                               {"rect"_L1, QJsonArray{area.x(), area.y(), area.width(), area.height()}},
                               {"zoom"_L1, made->zoom}});
    return Exit::Success;
}

} // namespace

Verb animateVerb()
{
    const QList<QCommandLineOption> options{
        {u"from"_s, Tr::tr("The step that the first frame shows. The default is 0."), u"N"_s, u"0"_s},
        {u"to"_s, Tr::tr("The last step. The default is the end."), u"N"_s, u"end"_s},
        {u"delay"_s, Tr::tr("How long each frame stays. The default is 1.2."), u"SECONDS"_s, u"1.2"_s},
        {u"skip-undone"_s, Tr::tr("Leave out the steps that were taken back, and their undoing.")},
        {u"no-captions"_s, Tr::tr("Leave out the caption bar.")},
        {u"no-marks"_s, Tr::tr("Leave out the arrows, rings and crosses.")}};
    return {u"animate"_s,
            Tr::tr("A range of steps as GIF, WebP or PNG frames"),
            u"turn3.vlog --from 10 --to 40 -o attack.gif"_s,
            options + pictureOptions(Tr::tr("The map. The default is the one on which most happens.")),
            runAnimate,
            u"LOG [LATER-LOG...]"_s};
}

} // namespace hexlens
