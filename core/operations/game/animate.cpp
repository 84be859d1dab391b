#include "core/animation/animation.h"
#include "core/base/java.h"
#include "core/game/open_options.h"
#include "core/operations/game/picture_options.h"
#include "core/operations/operation.h"

#include <QJsonArray>

namespace hexlens::operations {
namespace {

/// Of a frame, unless `--zoom` is given.
constexpr int usualLongestSide = 1600;

Result<AnimationOptions> animationOptionsOf(Call& call)
{
    const Result<ExportOptions> picture = exportOptionsOf(call);
    TRY(picture);
    constexpr double shortestDelay = 0.02;
    constexpr double longestDelay = 60;
    const double delay = java::parseDouble(call.text("delay", u"1.2"_s)).value_or(0);
    if (std::isnan(delay) || delay < shortestDelay || delay > longestDelay)
        return call.wrongCall(Tr::tr("--delay takes seconds from %1 to %2, such as 0.8, not \"%3\".")
                                  .arg(shortestDelay)
                                  .arg(longestDelay)
                                  .arg(call.text("delay")));
    return AnimationOptions{.viewpoint = call.viewpoint(),
                            .picture = *picture,
                            .longestSide = call.has("zoom") ? std::nullopt : std::optional(usualLongestSide),
                            .delay = std::chrono::milliseconds(qRound(delay * 1000)),
                            .skipsUndone = call.has("skip-undone"),
                            .showsCaptions = !call.has("no-captions"),
                            .showsMarks = !call.has("no-marks"),
                            .omitsStamp = call.has("no-stamp")};
}

Result<Answer> runAnimate(Call& call)
{
    if (!call.has("output"))
        return call.wrongCall(Tr::tr("animate needs -o, with a .gif, a .webp, or a folder for PNG frames."));
    if (const Result<AnimationFormat> format = animationFormatOf(call.text("output")); !format)
        return call.wrongCall(format.error().message);
    Result<AnimationOptions> options = animationOptionsOf(call);
    TRY(options);
    const Result<OpenedGame> opened = call.open(call.request(call.files()), call.text("to", call.step()));
    TRY(opened);
    const Result<qsizetype> first = parseStep(call.text("from", u"0"_s), opened->game.timeline);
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
    const Result<AnimationSummary> made = call.whileWriting([&] {
        return exportAnimation(opened->game, images, *options, call.text("output"), call.progress());
    });
    TRY(made);
    call.warn(made->diagnostics);
    const QRect& area = made->area;
    return Answer{.json = {{"frames"_L1, made->frames},
                           {"width"_L1, made->size.width()},
                           {"height"_L1, made->size.height()},
                           {"map"_L1, module.map(made->map).name},
                           {"rect"_L1, QJsonArray{area.x(), area.y(), area.width(), area.height()}},
                           {"zoom"_L1, made->zoom}}};
}

} // namespace

Operation animateOperation()
{
    const QList<Parameter> options{
        textParameter("from", Tr::tr("The step that the first frame shows. The default is 0."), u"N"_s),
        textParameter("to", Tr::tr("The last step. The default is the end."), u"N"_s),
        textParameter("delay", Tr::tr("How long each frame stays. The default is 1.2."), u"SECONDS"_s),
        flagParameter("skip-undone", Tr::tr("Leave out the steps that were taken back, and their undoing.")),
        flagParameter("no-captions", Tr::tr("Leave out the caption bar.")),
        flagParameter("no-marks", Tr::tr("Leave out the arrows, rings and crosses."))};
    return {.name = u"animate"_s,
            .summary = Tr::tr("A range of steps as GIF, WebP or PNG frames"),
            .parameters =
                options + pictureParameters(Tr::tr("The map. The default is the one on which most happens."))
                << outputParameter(),
            .run = runAnimate,
            .defaultStep = DefaultStep::End,
            .effect = Operation::Effect::Replaces,
            .verb = VerbForm{.example = u"turn3.vlog --from 10 --to 40 -o attack.gif"_s,
                             .files = u"LOG [LATER-LOG...]"_s}};
}

} // namespace hexlens::operations
