#include "core/operations/los/cell_table.h"
#include "core/operations/los/opened_field.h"
#include "core/operations/operation.h"
#include "core/vasl/los/end_text.h"

namespace hexlens::los {
namespace {

QString sidesText(SideSet sides)
{
    QStringList names;
    for (int side = 0; side < sideCount; ++side) {
        if (sides.has(side))
            names.append(sideName(side));
    }
    return names.join(u'|');
}

QList<QJsonValue> hexCells(const Battlefield& field, const Hex& hex)
{
    const LosMap& map = field.map();
    QStringList locations;
    for (const Location& location : field.stackOf(hex.id))
        locations.append(u"%1:%2:%3"_s.arg(QString::number(location.shownLevel()), kindKey(location.kind),
                                           map.terrain(location.terrain).name));
    const QPoint centre = map.frame().toMap(hex.centre);
    const auto ifKnown = [&](const QJsonValue& value) { return map.knows(hex) ? value : QJsonValue(); };
    QList<QJsonValue> cells{hex.name,
                            centre.x(),
                            centre.y(),
                            ifKnown(hex.baseLevel),
                            map.centreTerrain(hex).name,
                            ifKnown(locations.join(u'|')),
                            ifKnown(hex.hasStairway)};
    for (const std::optional<TerrainCode> code : hex.sideTerrain)
        cells.append(code ? map.terrain(*code).name : QJsonValue());
    cells.append(ifKnown(hex.bridgeLevel.has_value()));
    for (const SideSet sides :
         {hex.depressionSides, hex.cliffs, hex.slopes, hex.embankments, hex.partialOrchards})
        cells.append(sidesText(sides));
    return cells;
}

Result<Answer> runHexes(Call& call)
{
    const Result<OpenedField> opened = openField(call, 0);
    TRY(opened);
    const LosMap& map = opened->field.map();
    CellTable table(
        call, u"hex x y base_level terrain locations stairway side_N side_NE side_SE side_S side_SW "
              u"side_NW bridge side_depression cliffs slopes embankments partial_orchards"_s.split(u' '));
    for (const Hex& hex : map.hexes())
        table.add(hexCells(opened->field, hex));
    return table.answer();
}

} // namespace

Operation hexesOperation()
{
    return {.name = u"hexes"_s,
            .summary =
                Tr::tr("The terrain, levels and hexsides of every hex of a VASL game or board, as TSV"),
            .parameters = {boardParameter()},
            .run = runHexes,
            .verb = VerbForm{
                .example = u"--board 03 --module VASL.vmod"_s, .needsFile = false, .isForPrograms = true}};
}

} // namespace hexlens::los
