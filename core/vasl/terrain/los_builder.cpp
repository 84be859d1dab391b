#include "core/vasl/terrain/los_builder.h"

#include "core/vasl/terrain/board_ground.h"
#include "core/vasl/terrain/map_plan.h"

namespace hexlens::los {
namespace {

/// All that changes a board's terrain happens here, before it is cropped, turned or placed.
Result<BoardGround> finishedGround(const Placement& placement, const TerrainTable& table,
                                   const BuildOptions& options, Diagnostics& diagnostics)
{
    const VaslBoard& board = *placement.board;
    if (!board.archive->zip)
        return fail(Tr::tr("the board is missing, or cannot be read."));
    if (!board.archive->hasLosData())
        return fail(board.archive->hasMetadata ? Tr::tr("the board's archive has no LOSData.")
                                               : Tr::tr("this is a legacy board."));
    if (board.tables->terrain.isEmpty())
        return fail(Tr::tr("there is no table of terrain, which VASL's module holds."));
    if (!placement.misfit.isEmpty())
        return fail(placement.misfit);
    Result<BoardGround> plain = BoardGround::read(*board.archive, table, diagnostics);
    TRY(plain);
    BoardGround ground = withTerrainRules(std::move(*plain), board, diagnostics);
    ground = withRuleImages(std::move(ground), board, diagnostics);
    ground = withOverlays(std::move(ground), board, options.keepsLevels, diagnostics);
    noteIdleRules(ground, board, diagnostics);
    return withJungle(std::move(ground), board);
}

/// From the other board of a hex on a seam.
void addNotes(HexNotes& notes, const HexNotes& other)
{
    notes.hasStairway = notes.hasStairway || other.hasStairway;
    notes.givenTerrain = notes.givenTerrain ? notes.givenTerrain : other.givenTerrain;
    notes.keepsRoof = notes.keepsRoof || other.keepsRoof;
    notes.slopes.add(other.slopes);
    notes.embankments.add(other.embankments);
    notes.partialOrchards.add(other.partialOrchards);
    notes.deirLips.add(other.deirLips);
}

HexNotes namesAt(const Placement& placement, QPointF onBoard)
{
    const BoardArchive& board = *placement.board->archive;
    return {board.hexPrefix, board.grid.hexAt(onBoard.toPoint()).text()};
}

/// Puts finished boards together.
class MapAssembler {
public:
    MapAssembler(const MapPlan& plan, const std::shared_ptr<const TerrainTable>& table)
        : m_parts{table,
                  Lattice(plan.lattice),
                  PixelGrid(plan.lattice.size, {0, table->stock().openGround}),
                  {},
                  {},
                  plan.placements.size() > 1,
                  plan.frame},
          m_claims(m_parts.lattice.shapes().size())
    {
        m_parts.facts.resize(m_claims.size());
    }

    /// Crops and turns its pixels, and its hexes with them.
    void place(const Placement& placement, BoardGround ground)
    {
        m_parts.pixels.paste(ground.pixels, placement.board->crop, placement.area.topLeft(),
                             placement.isReversed);
        std::vector<HexFacts> own = ground.readHexes();
        for (const auto& [hex, onBoard] : hexesOf(placement)) {
            const HexFacts& facts = own[ground.lattice.nearestTo(onBoard)];
            HexFacts placed = placement.isReversed ? facts.turned() : facts;
            addNotes(placed, m_parts.facts[hex]);
            addAlias(hex, m_parts.facts[hex]);
            m_parts.facts[hex] = std::move(placed);
            m_claims[hex] = {&placement, m_claims[hex].count + 1};
        }
        m_parts.sheets.push_back({placement.board->archive->name, std::move(ground.lattice),
                                  std::move(ground.pixels), std::move(own), placement.board->crop,
                                  placement.area, placement.isReversed});
    }

    void placeWithoutData(const Placement& placement)
    {
        const TerrainCode noData = m_parts.table->stock().noData;
        m_parts.pixels.fill(placement.area, {0, noData});
        for (const auto& [hex, onBoard] : hexesOf(placement)) {
            HexFacts blank{namesAt(placement, onBoard)};
            HexFacts& facts = m_parts.facts[hex];
            addAlias(hex, m_claims[hex].count > 0 ? blank : facts);
            if (m_claims[hex].count > 0)
                continue;
            blank.base.terrain = noData;
            blank.stack = {blank.base};
            blank.sideGround.fill(noData);
            facts = std::move(blank);
        }
    }

    /// It is open ground, and only gives names.
    void placeSpacer(const Placement& placement)
    {
        for (const auto& [hex, onBoard] : hexesOf(placement))
            addAlias(hex, namesAt(placement, onBoard));
    }

    LosMap::Parts finish(const QList<Placement>& placements) &&
    {
        nameEdgeHexes(placements);
        readSeams();
        shareSeamWalls();
        return std::move(m_parts);
    }

private:
    /// The boards with LOS data that have a hex.
    struct Claim {
        const Placement* last = nullptr;
        int count = 0;
    };

    /// Each with its centre on the board.
    std::vector<std::pair<HexId, QPointF>> hexesOf(const Placement& placement) const
    {
        const double slack = m_parts.lattice.plan().pitch / 4;
        const QRectF area = QRectF(placement.area).adjusted(-slack, -slack, slack, slack);
        std::vector<std::pair<HexId, QPointF>> hexes;
        for (const HexShape& shape : m_parts.lattice.shapes()) {
            if (const QPointF centre = m_parts.lattice.exactCentre(shape.column, shape.row);
                area.contains(centre))
                hexes.emplace_back(shape.id, placement.toBoard(centre));
        }
        return hexes;
    }

    void addAlias(HexId hex, const HexNotes& notes)
    {
        if (!notes.label.isEmpty())
            m_parts.aliases.append({hex, notes.board, notes.label});
    }

    /// A hex whose centre is past the map's edge has its name from the board that holds the rest of it.
    void nameEdgeHexes(const QList<Placement>& placements)
    {
        const QSize size = m_parts.pixels.size();
        for (const HexShape& shape : m_parts.lattice.shapes()) {
            HexFacts& facts = m_parts.facts[shape.id];
            const QPointF centre = m_parts.lattice.exactCentre(shape.column, shape.row);
            const QPoint onMap(std::clamp(static_cast<int>(centre.x()), 0, size.width() - 1),
                               std::clamp(static_cast<int>(centre.y()), 0, size.height() - 1));
            const auto holder = std::ranges::find_if(placements, [&](const Placement& placement) {
                return placement.area.contains(onMap) && !placement.board->archive->isSpacer();
            });
            if (facts.label.isEmpty() && holder != placements.end())
                static_cast<HexNotes&>(facts) = namesAt(*holder, holder->toBoard(centre));
        }
    }

    /// A hex that two boards share is read from the joined pixels, and so is one where there is no board.
    void readSeams()
    {
        const HexReader reader(*m_parts.table, m_parts.lattice, m_parts.pixels);
        for (const HexShape& shape : m_parts.lattice.shapes()) {
            HexFacts& facts = m_parts.facts[shape.id];
            if (m_claims[shape.id].count > 1 || facts.stack.isEmpty())
                facts = reader.read(shape, facts);
        }
    }

    /// As on one board, a hex has the walls that the hexes before it have found.
    void shareSeamWalls()
    {
        for (const HexShape& shape : m_parts.lattice.shapes()) {
            for (int side = 0; side < sideCount; ++side) {
                const HexId other = shape.neighbours[side];
                if (other == noHex || m_claims[shape.id].count == 0)
                    continue;
                if (m_claims[shape.id].count > 1
                        ? other < shape.id
                        : m_claims[other].count == 1 && m_claims[other].last != m_claims[shape.id].last)
                    adoptSideTerrain(m_parts.facts[shape.id], side, m_parts.facts[other], *m_parts.table);
            }
        }
    }

    LosMap::Parts m_parts;
    std::vector<Claim> m_claims;
};

} // namespace

bool hasVaslBoards(const BoardLayout& layout)
{
    return std::ranges::any_of(layout.boards(),
                               [](const PlacedBoard& placed) { return placed.board->vasl() != nullptr; });
}

Result<LosMap::Pointer> buildLosMap(const BoardLayout& layout, Diagnostics& diagnostics,
                                    const BuildOptions& options)
{
    Result<MapPlan> plan = MapPlan::of(layout);
    TRY(plan);
    if (options.isWithoutMargin)
        plan->frame.origin = {};
    const QList<Placement>& placements = plan->placements;
    const std::shared_ptr<const TerrainTable> table = terrainTableOf(*placements.first().board->tables);
    MapAssembler assembler(*plan, table);
    double done = 0;
    for (const Placement& placement : placements) {
        const Result<void> wanted = options.progress.report(Tr::tr("Preparing line of sight"),
                                                            done++ / static_cast<double>(placements.size()));
        TRY(wanted);
        if (placement.board->archive->isSpacer()) {
            assembler.placeSpacer(placement);
        } else if (Result<BoardGround> ground = finishedGround(placement, *table, options, diagnostics)) {
            assembler.place(placement, std::move(*ground));
        } else {
            diagnostics.warn(Problem::BadData,
                             Tr::tr("Lines that touch board %1 have no LOS data: %2")
                                 .arg(placement.board->choice.name, ground.error().message));
            assembler.placeWithoutData(placement);
        }
    }
    return std::make_shared<const LosMap>(std::move(assembler).finish(placements));
}

} // namespace hexlens::los
