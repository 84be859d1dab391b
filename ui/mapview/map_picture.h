#pragma once

#include "ui/mapview/kept_picture.h"

namespace hexlens {

/// What a map view last painted. Each map's backdrop, of boards and grids, serves from step to step. The
/// frame, which has the pieces too, serves while the view pans.
class MapPicture {
public:
    /// All that the picture depends on, but for the scene.
    struct View : KeptPicture::View {
        std::shared_ptr<const BoardLayout> layout;
        Overlays overlays;
        QColor surroundings;
        bool hasPieces;
        /// The picture then keeps nothing, and where grids are costly it scales the backdrop.
        bool isZooming;
    };

    /// Returns the sprites that were not ready.
    QList<Sprite> paint(QPainter& painter, const View& view, const Scene& scene, ImageStore& images,
                        ScenePainter::Patience patience);
    void noteNewScene() { m_frame.spoil(); }
    void clear() { m_backdrops.clear(); }

private:
    struct Backdrop {
        std::shared_ptr<const BoardLayout> layout;
        Overlays overlays;
        KeptPicture picture{};
    };

    const KeptPicture& updateBackdrop(const View& view, const Scene& scene, ImageStore& images);
    /// The one to paint the frame from, or null if that is to be painted from the boards.
    const KeptPicture* backdropForFrame(const View& view, const Scene& scene, ImageStore& images);

    QList<Backdrop> m_backdrops; ///< the latest last
    KeptPicture m_frame;
    std::optional<View> m_framed;
};

} // namespace hexlens
