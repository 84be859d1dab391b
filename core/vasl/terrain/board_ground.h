#pragma once

#include "core/vasl/boards/vasl_board.h"
#include "core/vasl/los/hex_facts.h"

namespace hexlens::los {

std::shared_ptr<const TerrainTable> terrainTableOf(const SharedTables& tables);

/// The hexes of the whole, upright board, at its own pitch.
LatticePlan ownPlanOf(const BoardArchive& board);
/// The lattice that has a hex at `centre`. A first column or row within `slack` pixels of where
/// a standard board or crop has it is put exactly there.
LatticePlan planThrough(QPointF centre, QSize size, double pitch, double hexHeight, QPointF slack);

/// One board in its own pixels, whole and upright. The stages that change terrain work on this, so
/// neither a crop, a flip nor another board can affect them.
struct BoardGround {
    const TerrainTable* table; ///< must outlive it
    Lattice lattice;
    PixelGrid pixels;
    std::vector<HexNotes> notes; ///< one for each hex
    QSet<QString>
        rulesAtWork{}; ///< those that have changed pixels, though the module's table has no entry for them

    /// A pixel whose code the table lacks is left as it is, which reads as "No LOS data", and is noted.
    static Result<BoardGround> read(const BoardArchive& board, const TerrainTable& table,
                                    Diagnostics& diagnostics);

    std::vector<HexFacts> readHexes() const { return HexReader(*table, lattice, pixels).readAll(notes); }
    const Terrain& terrainOf(Pixel pixel) const { return (*table)[pixel.terrain]; }

    /// Calls `change` with each pixel inside the outline.
    template <typename Change>
    void changeWithin(const Outline& outline, Change change)
    {
        const QRect box = outline.bounds() & pixels.rect();
        for (int x = box.left(); x <= box.right(); ++x) {
            for (int y = box.top(); y <= box.bottom(); ++y) {
                if (outline.contains({x, y}))
                    change(pixels[{x, y}], QPoint(x, y));
            }
        }
    }
};

/// The board's terrain transformations, in the order of the save.
BoardGround withTerrainRules(BoardGround ground, const VaslBoard& board, Diagnostics& diagnostics);
/// A transformation that the module's table has only as colours or as a pattern. The colours say what the
/// terrain becomes, and under a pattern there is no LOS data.
void followColours(BoardGround& ground, const VaslBoard& board, const QString& rule,
                   Diagnostics& diagnostics);
/// The images that its transformations draw, read by their colours.
BoardGround withRuleImages(BoardGround ground, const VaslBoard& board, Diagnostics& diagnostics);
/// With `keepsLevels`, overlays change the terrain and leave the ground as high as it was.
BoardGround withOverlays(BoardGround ground, const VaslBoard& board, bool keepsLevels,
                         Diagnostics& diagnostics);
/// Under Pacific rules, turns the woods, brush and orchards that are left, or that images and overlays
/// have brought in, into their Pacific kinds.
BoardGround withJungle(BoardGround ground, const VaslBoard& board);

/// Warns of each transformation that changes the picture, and has left the terrain as it was.
void noteIdleRules(const BoardGround& ground, const VaslBoard& board, Diagnostics& diagnostics);

bool isPacific(const QStringList& rules);

} // namespace hexlens::los
