#pragma once

#include "core/vasl/los/explanation.h"
#include "tests/support/test.h"

namespace hexlens::test {

/// The kinds of terrain that the rules tell apart, under the names by which they know them.
QList<los::Terrain> madeUpTerrain();

/// A made-up board of open ground, A1 to Q6, on which a test paints what it needs.
class TinyMap {
public:
    TinyMap();

    /// Fills the hexes, whose names are separated by spaces, to their sides.
    TinyMap& fill(const QString& hexes, const QString& terrain, int level = 0);
    TinyMap& raise(const QString& hexes, int level) { return fill(hexes, u"Open Ground"_s, level); }
    /// A square in the middle of each hex, on the ground that is there.
    TinyMap& spot(const QString& hexes, const QString& terrain, int radius = 12);
    /// A band along one side of a hex.
    TinyMap& side(const QString& hex, int side, const QString& terrain);
    TinyMap& paint(const QRect& area, const QString& terrain);
    /// Paints, and sets the level too.
    TinyMap& carve(const QRect& area, const QString& terrain, int level);
    los::HexNotes& notes(const QString& hex) { return m_notes[shape(hex).id]; }

    const los::HexShape& shape(const QString& hex) const;
    los::TerrainCode code(const QString& terrain) const;
    los::Battlefield field() const;
    /// See `test::answer`.
    QString answer(const QString& ends) const;

private:
    std::shared_ptr<const los::TerrainTable> m_table;
    los::Lattice m_lattice;
    los::PixelGrid m_pixels;
    std::vector<los::HexNotes> m_notes;
};

/// For two ends with a space between them. It fails the test if the plain trace gives another answer.
los::Trace traceOf(const los::Battlefield& field, const QString& ends);
/// `clear`, a total such as `+2`, or the code of the reason.
QString answer(const los::Battlefield& field, const QString& ends);
/// By the rules of 2025, of 6.7 and of the exact thread, with spaces between.
QString answers(los::Battlefield field, const QString& ends);
inline const QString clear = u"clear"_s;

inline los::HexId hexIdOf(const los::Battlefield& field, const QString& name)
{
    return must(field.map().findHex(name));
}

inline QString blockedBy(los::Reason reason)
{
    return los::reasonCode(reason);
}

} // namespace hexlens::test
