#pragma once

#include "core/render/paint.h"

namespace hexlens {

/// The boards and grids as the window last showed them. They cost more than all else
/// in a repaint, and most repaints change only pieces.
class Backdrop {
public:
    /// All that the picture depends on.
    struct Key {
        std::shared_ptr<const BoardLayout> layout;
        QTransform toWidget;
        QSize size;
        double pixelRatio;

        QColor surroundings;
        Overlays overlays;

        bool operator==(const Key&) const = default;
    };

    /// Fills the widget, and returns the sprites that were not ready.
    QList<Sprite> paint(QPainter& painter, Key key, const Scene& scene, ImageStore& images);
    void clear() { m_kept.clear(); }

private:
    QList<std::pair<Key, QImage>> m_kept; ///< the latest last, and one for each map
};

} // namespace hexlens
