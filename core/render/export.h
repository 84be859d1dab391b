#pragma once

#include "core/render/action_marks.h"
#include "core/render/paint.h"

namespace hexlens {

struct ExportOptions {
    QRect area{}; ///< in map pixels; empty for the whole map
    double zoom = 1;
    std::optional<QColor> background{}; ///< in place of the map's
    Overlays overlays{};
    /// Says on the picture that it shows what players may not see.
    bool hasRefereeStamp = false;
    ActionMarks marks{};
    bool showsTags = false; ///< see `pieceTag`
    /// Paints between the boards and the pieces, in map pixels.
    std::function<void(QPainter& painter)> underlay{};
};

/// Fails if the picture would be larger than `limits::imagePixels`.
Result<QImage> renderScene(const Scene& scene, ImageStore& images, const ExportOptions& options);

void stampAsReferee(QImage& image);
Result<QByteArray> encodePng(const QImage& image);
Result<void> writePng(const QImage& image, const QString& path);

} // namespace hexlens
