#pragma once

#include "core/game/game_view.h"
#include "core/gamepack/model/pack.h"

#include <QPolygonF>

namespace hexlens::pack {

using SpaceIndex = qsizetype;
using TerrainList = QList<const TerrainKind*>;

struct Hexside {
    SpaceIndex to;
    TerrainList terrain{};
};

/// Also a square, a region or a zone.
struct Space {
    QString name;
    QPoint centre;
    QPolygonF outline{}; ///< empty for a region or a zone
    TerrainList terrain{};
    QList<Hexside> sides{};
    bool isDoubtful = false; ///< its terrain is a guess, and among the least sure

    const Hexside* sideTo(SpaceIndex other) const;
};

/// One map's places, how they connect, and the pack's terrain on them. Immutable.
class Ground {
public:
    using Pointer = std::shared_ptr<const Ground>;
    /// Whether an error suggests other names, for which it must look at them all.
    enum class Hints : std::uint8_t { Given, None };
    /// So many of the `problems` have hints.
    static constexpr qsizetype problemsToShow = 20;

    Ground(const GameView& view, const MapDefinition& map, Pack::Pointer pack);

    const Pack& pack() const { return *m_pack; }
    const MapDefinition& map() const { return *m_map; }
    /// What the pack says of this map. Null if it says nothing.
    const MapEntry* entry() const { return m_entry; }
    QString defaultTerrain() const { return m_entry != nullptr ? m_entry->defaultTerrain : QString(); }
    const BoardLayout& layout() const { return m_layout; }
    const QList<Space>& hexes() const { return m_hexes; }
    const Space& operator[](SpaceIndex index) const { return m_hexes[index]; }
    /// What the pack says of this map that does not fit it.
    const QStringList& problems() const { return m_problems; }
    /// Those that matter in play. One pack serves all scenarios, so a name may be on a board that is not in
    /// use.
    const QStringList& problemsInPlay() const { return m_problemsInPlay; }

    /// In any letter case, and without the leading zeros that a spreadsheet drops.
    Result<SpaceIndex> find(const QString& name, Hints hints = Hints::Given) const;
    std::optional<SpaceIndex> at(QPoint point) const;
    /// The hexes and squares whose bounding boxes reach into the area.
    QList<SpaceIndex> touching(const QRectF& area) const;
    /// The names in `0803|0903|1003` or `0803>0903`, each of which must lie next to the one before.
    Result<QList<SpaceIndex>> chain(const QString& names, Hints hints = Hints::Given) const;
    /// By the grid; between regions, in links, and -1 if there is no way.
    int distance(SpaceIndex from, SpaceIndex to) const;
    QStringList namesOf(const QList<SpaceIndex>& hexes) const;

private:
    void addPlace(const NamedPlace& place);
    std::optional<SpaceIndex> centredNear(QPoint point) const;
    Hexside& link(SpaceIndex from, SpaceIndex to);
    void sortFromLeft();
    Hints hintsForNextProblem() const
    {
        return m_problems.size() < problemsToShow ? Hints::Given : Hints::None;
    }
    bool hasAllBoards() const { return m_layout.boards().size() >= std::ssize(m_map->boards()); }
    void noteProblem(const Error& error, const QString& names);
    void layHexes(const MapEntry& entry);
    void layHexsides(const QMap<QString, QStringList>& lists,
                     QSet<std::pair<SpaceIndex, SpaceIndex>>& settled);

    Pack::Pointer m_pack;
    Module::Pointer m_module;
    const MapDefinition* m_map;
    const MapEntry* m_entry = nullptr;
    BoardLayout m_layout;
    QList<Space> m_hexes;
    QHash<QString, SpaceIndex> m_byName;
    QMultiHash<QString, SpaceIndex> m_byNumber;
    QMultiHash<std::pair<int, int>, SpaceIndex> m_byArea;
    QList<std::pair<QRectF, SpaceIndex>> m_fromLeft;
    double m_widestHex = 0;
    QStringList m_problems;
    QStringList m_problemsInPlay;
};

/// Without the kinds that others in the list cancel, as a bridge does a river.
TerrainList inEffect(TerrainList terrain);
QStringList terrainNames(const TerrainList& terrain);
bool hasAnyOf(const TerrainList& terrain, const QStringList& kinds);

} // namespace hexlens::pack
