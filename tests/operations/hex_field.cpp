#include "tests/operations/hex_field.h"

#include "core/gamepack/calculators/move_audit.h"
#include "core/gamepack/setup/sections.h"

namespace hexlens::test {

QByteArray unitIn(const QByteArray& name, const QByteArray& side, int hex)
{
    const int column = hex / 100;
    const int y = 92 * (hex % 100) - (column % 2 == 0 ? 0 : 46);
    return addPiece(name, name, "Main;" + QByteArray::number(80 * column - 30) + ";" + QByteArray::number(y),
                    {{"mark;Side", side}});
}

Game hexGame(const QList<QByteArray>& pieces)
{
    static const Module::Pointer module = makeModule(
        "<Map mapName='Main'><BoardPicker><Board name='Board' width='580' height='660' color='200,200,200'>"
        "<HexGrid x0='50' y0='46' dx='80' dy='92'><HexGridNumbering first='H' sep='' hType='N' vType='N' "
        "hOff='1' vOff='1' "
        "hLeading='1' vLeading='1' stagger='false'/></HexGrid></Board></BoardPicker></Map>");
    return makeGame(module, QList{"MainBoardPicker\tBoard\t0\t0"_ba} + pieces);
}

QJsonObject hexRulesJson(const QByteArray& more)
{
    const QJsonObject base = packJson(
        "'sides': [{'name': 'Red', 'where': {'Side': 'Red'}}, {'name': 'Blue', 'where': {'Side': 'Blue'}}],"
        "'units': [{'where': 'true', 'ratings': {'movement': 3, 'attack': 2, 'defence': 2, 'movement_class': "
        "'foot'}}],"
        "'terrain': [{'name': 'clear', 'cost': 1}, {'name': 'woods', 'cost': {'foot': 2, 'other': 9}, "
        "'blocks_sight': true},"
        " {'name': 'lake', 'cost': 'impassable', 'cite': 'L'}, {'name': 'hill', 'extra_cost': 1, "
        "'elevation': 1},"
        " {'name': 'bog', 'cost': 5}, {'name': 'mines', 'stops': true}, {'name': 'scrub', 'blocks_sight': "
        "true, 'height': 1}],"
        "'hexsides': [{'name': 'river', 'extra_cost': 'impassable', 'blocks_zones': true, 'blocks_attack': "
        "true},"
        " {'name': 'bridge', 'cancels': 'river'}, {'name': 'road', 'road_cost': '1/3'}, {'name': 'wall', "
        "'blocks_sight': true}],"
        "'maps': [{'name': 'Main', 'default': 'clear'}], 'movement': {'cite': 'M'}");
    return pack::merged(base, jsonOf("{" + more + "}")).toObject();
}

pack::Pack::Pointer hexRules(const QByteArray& more)
{
    return must(pack::Pack::read(hexRulesJson(more)));
}

QByteArray onMain(const QByteArray& fields)
{
    return "'maps': [{'name': 'Main', " + fields + "}]";
}

pack::Situation situationOf(const Game& game, const pack::Pack::Pointer& rules)
{
    return must(pack::Position{game, 0, {}, rules}.situation({}));
}

QStringList warningsFor(const Game& game, const pack::Pack::Pointer& rules, qsizetype from,
                        const Viewpoint& viewpoint)
{
    QStringList found;
    for (const pack::MoveWarning& warning :
         pack::MoveAudit::of(game.timeline, from, game.timeline.stepCount(), viewpoint, rules).warnings)
        found.append(warning.objection.rule + u' ' + warning.objection.cite);
    return found;
}

} // namespace hexlens::test
