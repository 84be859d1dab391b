#pragma once

#include "core/gamepack/guessing/classifier.h"
#include "core/gamepack/setup/terrain_edit.h"
#include "core/render/image_store.h"

namespace hexlens::pack {

/// A map's boards without the pieces, as a small palette of colours, each of them plain or speckled.
/// It borrows the ground.
class MapArt {
public:
    static Result<MapArt> of(const GameView& view, const Ground& ground, ImageStore& images);

    /// The shares of the palette inside a hex, or along a hexside and across its middle.
    Looks looksOf(TerrainEdit::Spot spot) const;
    /// A picture of each spot with its surroundings, outlined, and with its caption under it.
    QImage sheetOf(const QList<TerrainEdit::Spot>& spots, const QStringList& captions) const;

private:
    MapArt(const Ground& ground, QImage picture, double zoom);

    /// The square roots of the shares, which give a small share its say.
    Looks sharesAt(const QList<QPointF>& onMap) const;

    const Ground* m_ground;
    QImage m_picture;
    double m_zoom;
    std::vector<std::uint8_t> m_paletteOfColour;
};

} // namespace hexlens::pack
