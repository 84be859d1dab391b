#pragma once

#include "core/render/scene.h"

#include <QPainter>

namespace hexlens {

/// Laid over any board, whatever its module says.
struct Overlays {
    bool showsGrid = false;
    bool showsNames = false;

    bool operator==(const Overlays&) const = default;
};

/// Draws scenes and figures for the window, the minimap and exports alike.
/// The painter's transform must turn map pixels into its own; it may scale and shift, but not turn.
class ScenePainter {
public:
    enum class Patience : std::uint8_t {
        Waits,      ///< decodes what it needs
        DrawsReady, ///< draws what is ready, at any size, and notes the rest in `missing`
    };

    ScenePainter(QPainter& painter, ImageStore& images, Patience patience)
        : m_painter(&painter), m_images(&images), m_patience(patience)
    {
    }

    /// Draws all that touches `area`, which is in map pixels.
    void paint(const Scene& scene, const QRectF& area, const Overlays& overlays = {});
    /// The two halves of `paint`: what stays from step to step, and what does not.
    void paintBackdrop(const Scene& scene, const QRectF& area, const Overlays& overlays);
    void paintPieces(const Scene& scene, const QRectF& area);
    void paintBoards(const Scene& scene, const QRectF& area);
    /// Draws a piece centred in `box`, shrunk to fit or enlarged up to `largestScale`.
    void paint(const Figure& figure, const QRectF& box, double largestScale = 1);

    /// What a complete picture still needs, boards first.
    const QList<Sprite>& missing() const { return m_missing; }

private:
    QImage fetch(const Sprite& sprite);
    void paintMarks(const std::vector<Mark>& marks, const QTransform& placement);
    void paintPicture(const Picture::Pointer& picture, const QTransform& toDevice);
    void paintPath(const PathMark& mark, const QTransform& toDevice);
    void paintGroup(const GroupMark& group, const QTransform& toDevice);
    /// The painter's transform, down to the device's own pixels.
    QTransform deviceTransform() const;
    void setDeviceTransform(const QTransform& toDevice);

    QPainter* m_painter;
    ImageStore* m_images;
    Patience m_patience;
    QList<Sprite> m_missing;
    QSet<Sprite> m_noted;
};

/// Makes the sprites ready, on all cores.
void prepareSprites(const QList<Sprite>& sprites, ImageStore& images);

} // namespace hexlens
