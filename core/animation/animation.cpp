#include "core/animation/animation.h"

#include "core/animation/action.h"
#include "core/animation/frame_writer.h"
#include "core/render/fonts.h"

#include <QFileInfo>

namespace hexlens {
namespace {

/// The picture with a bar beneath it: how far the story has come, a heading and the caption.
QImage withCaption(const QImage& picture, const QString& heading, const QString& caption, double share)
{
    const int textSize = std::clamp(picture.width() / 55, 12, 40);
    const int line = textSize * 3 / 2;
    const int padding = textSize / 2;
    QImage frame(picture.width(), picture.height() + 2 * (line + padding), picture.format());
    frame.fill(QColor(28, 32, 40));
    QPainter painter(&frame);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(0, 0, picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.fillRect(0, picture.height(), qRound(picture.width() * share), 3, QColor(255, 200, 30));
    const auto write = [&](int row, const QString& text, const QColor& ink, int size) {
        const QRect box(2 * padding, picture.height() + padding + row * line, picture.width() - 4 * padding,
                        line);
        painter.setFont(plainFont(size));
        painter.setPen(ink);
        painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, box.width()));
    };
    write(0, heading, QColor(175, 185, 200), textSize * 7 / 8);
    write(1, caption, Qt::white, textSize);
    return frame;
}

/// One for each frame. The first only sets the scene.
Result<QList<StepReport>> storyOf(const Game& game, const AnimationOptions& options, const Progress& progress)
{
    const qsizetype count = game.timeline.stepCount();
    const qsizetype last = options.to.value_or(count);
    if (count == 0)
        return fail(Tr::tr("%1 has no steps to animate. Only a log (.vlog) has.").arg(game.save.path));
    if (options.from < 0 || options.from > last || last > count)
        return fail(Tr::tr("Steps %1 to %2 are not a range of this log, which runs from 0 to %3.")
                        .arg(options.from)
                        .arg(last)
                        .arg(count));

    const QString opening =
        options.from == 0 ? Tr::tr("The start") : Tr::tr("The position after step %1").arg(options.from);
    Result<QList<StepReport>> story = reportSteps(game, options.viewpoint, progress, options.from + 1, last);
    if (!story)
        return story;
    story->removeIf([&](const StepReport& report) {
        // Half of a pair stays: without it, the pieces would jump.
        const qsizetype partner = game.timeline[report.step].undoPartner.value_or(0);
        return options.skipsUndone && partner > options.from && partner <= last;
    });
    story->prepend({options.from, opening, {}, {}, {}, {}, {}});
    return story;
}

/// Chooses the map, the part of it and the zoom.
Result<AnimationSummary> stageOf(const Game& game, ImageStore& images, const AnimationOptions& options,
                                 const QList<StepReport>& story)
{
    const GameView view(game.timeline[story.last().step].state, options.viewpoint);
    std::optional<ActionArea> action = actionArea(story, options.map);
    const MapDefinition* map = view.mainMap();
    if (options.map)
        map = &view.module().map(*options.map);
    else if (action)
        map = &view.module().map(action->map);
    if (!map || !view.canSee(*map))
        return fail(Tr::tr("There is no map in view."));

    AnimationSummary stage{story.size(), {}, map->index, options.picture.area, options.picture.zoom};
    if (stage.area.isEmpty()) {
        const QRect extent = buildScene(view, *map, images).extent;
        stage.area = action && action->map == map->index ? withSurroundings(action->area, extent) : extent;
    }
    if (stage.area.isEmpty())
        return fail(Tr::tr("This map has no board and no piece, so there is nothing to draw."));
    if (options.longestSide)
        stage.zoom = std::min(stage.zoom, static_cast<double>(*options.longestSide)
                                              / std::max(stage.area.width(), stage.area.height()));
    return stage;
}

Result<QImage> frameOf(const Game& game, ImageStore& images, const AnimationOptions& options,
                       const StepReport& step, AnimationSummary& stage)
{
    const GameView view(game.timeline[step.step].state, options.viewpoint);
    const MapDefinition& map = view.module().map(stage.map);
    // A player who changes sides can lose sight of a map.
    const Scene scene = view.canSee(map) ? buildScene(view, map, images) : Scene{stage.area, Qt::gray};
    ExportOptions picture = options.picture;
    picture.area = stage.area;
    picture.zoom = stage.zoom;
    picture.hasRefereeStamp = options.viewpoint.isReferee && !options.omitsStamp;
    if (options.showsMarks)
        picture.marks = marksOf(step, stage.map, &scene);
    Result<QImage> frame = renderScene(scene, images, picture);
    stage.diagnostics.append(problemsOf(scene, images));
    return frame;
}

std::unique_ptr<FrameWriter> writerFor(AnimationFormat format, const QString& path, qsizetype frames)
{
    switch (format) {
    case AnimationFormat::PngFrames: return frameFolderWriter(path, frames);
    case AnimationFormat::Gif: return gifWriter(path);
    case AnimationFormat::WebP: return webpWriter(path);
    }
    Q_UNREACHABLE();
}

QString headingOf(const StepReport& step, qsizetype last)
{
    const QString count = Tr::tr("Step %1 of %2").arg(step.step).arg(last);
    return step.player.isEmpty() ? count : u"%1 · %2"_s.arg(count, step.player);
}

} // namespace

Result<AnimationFormat> animationFormatOf(const QString& path)
{
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    if (!path.isEmpty() && (suffix.isEmpty() || file.isDir()))
        return AnimationFormat::PngFrames;
    if (suffix == "gif"_L1 || suffix == "webp"_L1)
        return suffix == "gif"_L1 ? AnimationFormat::Gif : AnimationFormat::WebP;
    return fail(Tr::tr("%1: an animation is a .gif, a .webp, or a folder for PNG frames.").arg(path));
}

Result<AnimationSummary> exportAnimation(const Game& game, ImageStore& images,
                                         const AnimationOptions& options, const QString& path,
                                         const Progress& progress)
{
    const Result<AnimationFormat> format = animationFormatOf(path);
    TRY(format);
    const Result<QList<StepReport>> story = storyOf(game, options, progress);
    TRY(story);
    Result<AnimationSummary> stage = stageOf(game, images, options, *story);
    TRY(stage);

    const std::unique_ptr<FrameWriter> writer = writerFor(*format, path, story->size());
    for (qsizetype i = 0; i < story->size(); ++i) {
        const StepReport& step = story->at(i);
        const double share = static_cast<double>(i + 1) / static_cast<double>(story->size());
        TRY(progress.report(Tr::tr("Drawing the frames"), share));
        Result<QImage> frame = frameOf(game, images, options, step, *stage);
        TRY(frame);
        if (options.showsCaptions)
            frame = withCaption(*frame, headingOf(step, game.timeline.stepCount()), step.caption, share);
        stage->size = frame->size();
        TRY(writer->add(*frame, options.delay * (i + 1 == story->size() ? 2 : 1)));
    }
    TRY(writer->finish());
    return stage;
}

} // namespace hexlens
