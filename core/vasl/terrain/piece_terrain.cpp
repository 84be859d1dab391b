#include "core/vasl/terrain/piece_terrain.h"

#include <QtMath>

namespace hexlens::los {

QRect PieceTerrain::areaOf(const PiecePicture& picture, QPoint point) const
{
    const double scale = m_map->frame().magnification;
    return {point + (QPointF(picture.corner) / scale).toPoint(), picture.image.size() / scale};
}

template <typename Visit>
void PieceTerrain::forEachCovered(const PiecePicture& picture, QPoint point, Visit visit) const
{
    const double scale = m_map->frame().magnification;
    const QRect area = areaOf(picture, point);
    const QRect onMap = area & m_map->pixels().rect();
    for (int y = onMap.top(); y <= onMap.bottom(); ++y) {
        for (int x = onMap.left(); x <= onMap.right(); ++x) {
            const QPoint inImage(qFloor((x - area.left()) * scale), qFloor((y - area.top()) * scale));
            if (picture.image.valid(inImage) && isCovering(picture.image.pixel(inImage)))
                visit(QPoint(x, y), (*m_colours)[picture.image.pixel(inImage)]);
        }
    }
}

TerrainPatch::Pointer PieceTerrain::read(const PiecePicture& picture, QPoint point,
                                         const Terrain& named) const
{
    TerrainPatch patch(areaOf(picture, point) & m_map->pixels().rect());
    // A rowhouse's wall is drawn in black, which is otherwise a hex line.
    const TerrainCode open = m_map->table().stock().openGround;
    const TerrainCode inked = named.isPartyWall() ? named.code : open;
    bool showsAny = false;
    forEachCovered(picture, point, [&](QPoint pixel, const Meaning& meaning) {
        const TerrainCode unnamed = meaning.isInk ? inked : open;
        TerrainCode code = meaning.terrain == nullptr ? unnamed : meaning.terrain->code;
        // Walls are drawn in the colours of stone buildings.
        if (named.isSideTerrain() && !m_map->terrain(code).isOpen() && !m_map->terrain(code).isSideTerrain())
            code = named.code;
        patch.set(pixel, code);
        showsAny = showsAny || !m_map->terrain(code).isOpen();
    });
    return showsAny ? std::make_shared<const TerrainPatch>(std::move(patch)) : nullptr;
}

TerrainPatch::Pointer PieceTerrain::cover(const PiecePicture& picture, QPoint point, TerrainCode terrain,
                                          const Outline* spared) const
{
    TerrainPatch patch(areaOf(picture, point) & m_map->pixels().rect());
    bool coversAny = false;
    forEachCovered(picture, point, [&](QPoint pixel, const Meaning& /*meaning*/) {
        if (spared != nullptr && spared->contains(pixel))
            return;
        patch.set(pixel, terrain);
        coversAny = true;
    });
    return coversAny ? std::make_shared<const TerrainPatch>(std::move(patch)) : nullptr;
}

bool PieceTerrain::changesNothing(const PiecePicture& picture, QPoint point) const
{
    int covered = 0;
    int changed = 0;
    forEachCovered(picture, point, [&](QPoint pixel, const Meaning& meaning) {
        const Pixel beneath = m_map->pixels()[pixel];
        const bool isMark = meaning.terrain == nullptr && !meaning.isStrange();
        const bool isOpen =
            meaning.terrain != nullptr && meaning.terrain->isOpen() && !meaning.terrain->isInherent;
        ++covered;
        const bool isAlike = isOpen && m_map->terrain(beneath.terrain).isOpen()
                             && meaning.level.value_or(beneath.level) == beneath.level;
        changed += static_cast<int>(!isMark && !isAlike);
    });
    // Soft edges have colours that the table lacks.
    return changed <= covered / 10;
}

} // namespace hexlens::los
