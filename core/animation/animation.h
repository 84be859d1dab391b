#pragma once

#include "core/game/game.h"
#include "core/render/export.h"

#include <chrono>

/// Animations of a log. `action.h` turns a step's report into marks on a map. `exportAnimation` draws one
/// frame for each step, and hands it to a `FrameWriter` for GIF, WebP or a folder of PNG files. `palette.h`
/// chooses the colours of a GIF.
namespace hexlens {

enum class AnimationFormat : std::uint8_t { PngFrames, Gif, WebP };

/// By the suffix: `.gif`, `.webp`, or none for a folder of frames.
Result<AnimationFormat> animationFormatOf(const QString& path);

struct AnimationOptions {
    /// The first frame shows the game after this step; each later step up to `to` has its own.
    qsizetype from = 0;
    std::optional<qsizetype> to{}; ///< the end, if none
    Viewpoint viewpoint{};
    std::optional<MapIndex> map{}; ///< if none, the one on which most happens
    /// An empty area means where the action is. `hasRefereeStamp` is ignored: see `omitsStamp`.
    ExportOptions picture{};
    /// If set, the zoom is lowered until the map's part is at most this many pixels wide and high.
    std::optional<int> longestSide{};
    std::chrono::milliseconds delay{1200}; ///< of each frame; the last stays twice as long
    bool skipsUndone = false;
    bool showsCaptions = true;
    bool showsMarks = true;
    bool omitsStamp = false; ///< a referee's frames are stamped unless this is set
};

struct AnimationSummary {
    qsizetype frames;
    QSize size; ///< of a frame, with its caption
    MapIndex map;
    QRect area;
    double zoom;
    Diagnostics diagnostics{}; ///< what could not be drawn
};

/// Draws and encodes one frame at a time. If it fails or is cancelled, `path` is as it was.
/// A folder for frames must be new or empty. Any thread may call it.
Result<AnimationSummary> exportAnimation(const Game& game, ImageStore& images,
                                         const AnimationOptions& options, const QString& path,
                                         const Progress& progress = {});

} // namespace hexlens
