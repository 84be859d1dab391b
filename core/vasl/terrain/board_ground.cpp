#include "core/vasl/terrain/board_ground.h"

#include "core/vasl/terrain/los_data.h"

#include <cmath>

namespace hexlens::los {
namespace {

double snappedTo(double value, double wanted, double slack)
{
    return std::abs(value - wanted) <= slack ? wanted : value;
}

void noteUnknownCodes(const PixelGrid& pixels, const BoardArchive& board, const TerrainTable& table,
                      Diagnostics& diagnostics)
{
    std::array<bool, TerrainTable::codeCount> isUsed{};
    forEachKind(pixels.all(), [&](Pixel pixel) { isUsed[pixel.terrain] = true; });
    for (int code = 0; code < TerrainTable::codeCount; ++code) {
        if (isUsed[code] && !table.knows(static_cast<TerrainCode>(code)))
            diagnostics.warn(
                Problem::BadData,
                Tr::tr("Board %1 uses the terrain code %2, which the module's table lacks. Lines over that "
                       "terrain have no LOS data; a newer module may know it.")
                    .arg(board.name, QString::number(code)));
    }
}

void noteStairways(BoardGround& ground, const LosData& data)
{
    const LatticePlan& plan = ground.lattice.plan();
    std::size_t flag = 0;
    for (int column = 0; column < data.columns; ++column) {
        const bool isOdd = column % 2 == 1;
        for (int row = 0; row < data.rows + static_cast<int>(isOdd && !data.hasEqualColumns()); ++row) {
            // On a board of equal columns, the first may begin with a half hex.
            const bool isRaised = data.hasEqualColumns() ? ground.lattice.isRaised(column) : isOdd;
            const QPointF centre(plan.firstCentre.x() + column * plan.pitch,
                                 plan.firstCentre.y() + (row - (isRaised ? 0.5 : 0)) * plan.hexHeight);
            if (data.stairways[flag++])
                ground.notes[ground.lattice.nearestTo(centre)].hasStairway = true;
        }
    }
}

void noteMarks(BoardGround& ground, const BoardArchive& board)
{
    for (const HexsideMark& mark : board.hexsideMarks) {
        HexNotes& notes = ground.notes[ground.lattice.nearestTo(board.grid.centre(mark.hex))];
        if (notes.label != mark.hex.text())
            continue;
        switch (mark.kind) {
        case HexsideMark::Kind::Slope: notes.slopes.add(mark.side); break;
        case HexsideMark::Kind::Embankment: notes.embankments.add(mark.side); break;
        case HexsideMark::Kind::PartialOrchard: notes.partialOrchards.add(mark.side); break;
        }
    }
}

} // namespace

std::shared_ptr<const TerrainTable> terrainTableOf(const SharedTables& tables)
{
    QList<Terrain> types;
    for (const TerrainType& type : tables.terrain) {
        if (type.code < 0 || type.code >= TerrainTable::codeCount)
            continue;
        const auto channel = [&](unsigned shift) {
            return static_cast<int>(type.falseColour >> shift & 0xFFU);
        };
        types.append({static_cast<TerrainCode>(type.code), type.name, categoryNamed(type.category),
                      type.height, type.isHalfLevel, type.isObstacle, type.isHindrance, type.isSplit,
                      type.isLowerObstacle, type.isLowerHindrance, type.isInherent,
                      Rgba{channel(16), channel(8), channel(0)}});
    }
    return std::make_shared<const TerrainTable>(types);
}

LatticePlan planThrough(QPointF centre, QSize size, double pitch, double hexHeight, QPointF slack)
{
    const double columns = std::floor(centre.x() / pitch + 0.25);
    const double halves = std::round(centre.y() / (hexHeight / 2));
    const double x = centre.x() - columns * pitch;
    const double y = centre.y() - (halves - 1) * hexHeight / 2;
    return {
        size,
        pitch,
        hexHeight,
        {snappedTo(snappedTo(x, 0, slack.x()), pitch / 2, slack.x()), snappedTo(y, hexHeight / 2, slack.y())},
        std::fmod(columns + halves, 2) == 0};
}

LatticePlan ownPlanOf(const BoardArchive& board)
{
    const DisplayGrid& grid = board.grid;
    // A1 of a "b" board lies far off its picture, and only serves to name the hexes.
    const auto slackFor = [&](double offset) { return offset < 0 ? grid.pitch / 4 : 0; };
    return planThrough(grid.firstCentre, board.size, grid.pitch, grid.height,
                       {slackFor(grid.firstCentre.x()), slackFor(grid.firstCentre.y())});
}

Result<BoardGround> BoardGround::read(const BoardArchive& board, const TerrainTable& table,
                                      Diagnostics& diagnostics)
{
    const Result<QByteArray> bytes = board.zip->read(BoardArchive::losEntry);
    TRY(bytes);
    Result<LosData> data = LosData::read(*bytes);
    if (!data)
        return fail(data.error().in(BoardArchive::losEntry));
    LatticePlan plan = ownPlanOf(board);
    plan.size = data->pixels.size();
    if (const QSize gap = plan.size - board.size;
        std::max(std::abs(gap.width()), std::abs(gap.height())) > plan.pitch / 4)
        return fail(Error{Tr::tr("the data is for %1 × %2 pixels, but the picture has %3 × %4.")
                              .arg(plan.size.width())
                              .arg(plan.size.height())
                              .arg(board.size.width())
                              .arg(board.size.height())}
                        .in(BoardArchive::losEntry));
    noteUnknownCodes(data->pixels, board, table, diagnostics);

    BoardGround ground{&table, Lattice(plan), std::move(data->pixels), {}};
    for (const HexShape& shape : ground.lattice.shapes())
        ground.notes.push_back({board.hexPrefix, board.grid.hexAt(shape.centre).text()});
    noteStairways(ground, *data);
    noteMarks(ground, board);
    return ground;
}

} // namespace hexlens::los
