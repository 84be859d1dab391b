#pragma once

#include "core/render/blending.h"
#include "core/render/scene.h"

#include <QPainter>

#include <bit>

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
        Hurries,    ///< the same, but smooths nothing and leaves out specks
    };

    ScenePainter(QPainter& painter, ImageStore& images, Patience patience)
        : m_painter(&painter),
          m_pixelRatio(painter.device()->devicePixelRatio()),
          m_images(&images),
          m_patience(patience)
    {
    }

    /// Tells that the painter is clipped to this part of an image, whose other parts other threads are
    /// painting.
    void keepTo(const Canvas& canvas) { m_canvas = canvas; }

    /// Each draws all that touches `area`, which is in map pixels. A whole picture takes them in this order.
    void paintBoards(const Scene& scene, const QRectF& area);
    void paintGrids(const Scene& scene, const QRectF& area, const Overlays& overlays);
    void paintPieces(const Scene& scene, const QRectF& area);
    /// For SVG boards that are not ready, and much larger than the area: only that part of them.
    void paintPartsOfBoards(const Scene& scene, const QRectF& area);
    /// Lays an earlier painting of an area of the map there, without smoothing. Only for a band.
    void paintRoughly(const QImage& image, const QRectF& area);
    /// Draws a piece centred in `box`, shrunk to fit or enlarged up to `largestScale`.
    void paint(const Figure& figure, const QRectF& box, double largestScale = 1);

    /// What a complete picture still needs, boards first.
    const QList<Sprite>& missing() const { return m_missing; }

private:
    /// A picture at one scale and angle.
    struct Pose {
        const Picture* picture;
        std::array<double, 4> matrix;

        bool operator==(const Pose&) const = default;
        friend size_t qHash(const Pose& pose, size_t seed = 0)
        {
            return qHash(pose.picture,
                         seed ^ static_cast<size_t>(std::bit_cast<quint64>(pose.matrix[1] + 0.0) >> 40U));
        }
    };
    /// What is worked out once for all the marks of one pose.
    struct Stamp {
        Picture::Pointer picture; ///< kept alive, so that its address stays its own
        QImage image;
        bool isStandIn; ///< of another size, which shows only for a moment
        /// Where to copy the image from the picture's corner, if it needs no transforming.
        std::optional<QRectF> place{};
        bool isBlendable = false; ///< it has a place, and needs no smoothing there
    };

    QImage fetch(const Sprite& sprite);
    Stamp makeStamp(const Picture::Pointer& picture, const QTransform& pose);
    void paintMarks(const std::vector<Mark>& marks, const QTransform& placement, double opacity);
    const Stamp& stampOf(const Picture::Pointer& picture, const QTransform& toDevice);
    /// False if it takes the painter.
    bool blendPicture(const Picture::Pointer& picture, const QTransform& toDevice);
    enum class Edges : std::uint8_t { Free, MeetNeighbours };
    void paintPicture(const Picture::Pointer& picture, const QTransform& toDevice, Edges edges = Edges::Free);
    void paintPath(const PathMark& mark, const QTransform& toDevice);
    void paintGroup(const GroupMark& group, const QTransform& toDevice);
    /// The painter's transform, down to the device's own pixels.
    QTransform deviceTransform() const;
    void setDeviceTransform(const QTransform& toDevice);

    QPainter* m_painter;
    double m_pixelRatio;
    ImageStore* m_images;
    Patience m_patience;
    std::optional<Canvas> m_canvas;
    QList<Sprite> m_missing;
    QSet<Sprite> m_noted;
    QHash<Pose, Stamp> m_stamps;
};

/// Makes the sprites ready, on all cores.
void prepareSprites(const QList<Sprite>& sprites, ImageStore& images);

} // namespace hexlens
