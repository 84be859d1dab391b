#pragma once

#include "core/game/game_view.h"
#include "core/game/view_switches.h"
#include "core/render/figure.h"
#include "core/render/image_store.h"

/// Drawing. The painters (`painters/`) turn a piece's traits into a `Figure`, which is a list of marks.
/// `buildScene` lays the figures of one map out over its boards and shading, and `paint.h` draws that `Scene`
/// on an image. An `ImageStore` holds the module's pictures at each size that is drawn, and a `FigureMemo`
/// keeps figures from one step to the next. `export.h` writes a scene to a file.
namespace hexlens {

class FigureMemo;

struct SceneBoard {
    PlacedBoard placed;
    Picture::Pointer picture; ///< null for a board of plain colour
};

/// A piece, or a deck, where it is drawn.
struct SceneItem {
    PieceId id;
    Handle pile; ///< its stack or deck, or itself
    QPoint position;
    Figure figure;
    QRect bounds; ///< on the map
};

/// One map as a flat list of what to draw, bottom first. It is made from a view, so it holds no secret.
struct Scene {
    /// The map with its padding, and any pieces beyond it.
    QRect extent;
    QColor background;
    std::vector<SceneBoard> boards{};
    std::vector<Mark> beneathPieces{};
    std::vector<SceneItem> items{};
    std::vector<Mark> abovePieces{};
    Diagnostics diagnostics{};

    /// The topmost item whose shape holds the point.
    const SceneItem* itemAt(QPointF point) const;
    const SceneItem* itemOf(const PieceId& id) const;
};

struct SceneOptions {
    /// These come to the front of their stacks, and show their faces to their owners.
    QSet<PieceId> selected{};
    /// The stacks that hold any of these are spread out.
    QSet<PieceId> expanded{};
    /// With one, the scene's diagnostics tell only of the pieces that were drawn anew.
    FigureMemo* memo = nullptr;
    MapSwitches switches{};
    /// The selected pieces whose Peek command has been given.
    QSet<PieceId> peeked{};
};

std::vector<SceneBoard> sceneBoards(const BoardLayout& layout, ImageStore& images);

Scene buildScene(const GameView& view, const MapDefinition& map, ImageStore& images,
                 const SceneOptions& options = {});

/// A piece, a stack or a deck as the scene has it when nothing is selected.
std::vector<SceneItem> itemsOf(const Entity& pile, const GameView& view, ImageStore& images);

/// The scene's own diagnostics, and its pictures that are missing or damaged.
Diagnostics problemsOf(const Scene& scene, ImageStore& images);

/// What goes wrong in drawing any of the maps in view.
Diagnostics drawingProblems(const GameView& view, ImageStore& images);

} // namespace hexlens
