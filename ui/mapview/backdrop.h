#pragma once

#include "core/render/paint.h"

#include <QPixmap>

namespace hexlens {

/// The boards and grids as the window last showed them. They cost more than all else in a repaint,
/// and most repaints change only pieces, or bring only a strip into view.
class Backdrop {
public:
    /// All that the picture depends on.
    struct View {
        std::shared_ptr<const BoardLayout> layout;
        QTransform toWidget;
        QSize size;
        double pixelRatio;
        Overlays overlays;

        QRectF mapArea(const QRect& inWidget) const { return toWidget.inverted().mapRect(QRectF(inWidget)); }
    };

    /// Both return the sprites that were not ready.
    QList<Sprite> paint(QPainter& painter, const View& view, const Scene& scene, ImageStore& images);
    /// For a zoom that is passing. It keeps nothing, and where grids are costly it scales the kept picture.
    QList<Sprite> sketch(QPainter& painter, const View& view, const Scene& scene, ImageStore& images,
                         ScenePainter::Patience patience) const;
    void clear() { m_kept.clear(); }

private:
    struct Kept {
        View view;
        QPixmap picture{};
        QList<Sprite> missing{};

        /// Moves what still serves into place, and returns what is left to draw.
        QRegion adaptTo(const View& wanted, ImageStore& images);
    };

    QList<Kept> m_kept; ///< the latest last, and one for each map
};

} // namespace hexlens
