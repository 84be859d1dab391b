#include "tests/bench/large_games.h"
#include "tests/bench/measure.h"
#include "tests/support/games.h"

#include <QJsonDocument>

namespace hexlens::bench {
namespace {

/// A game, its orders, its pack and a module with a slot for each piece, all of one size.
void writeInputs(const QTemporaryDir& folder, int pieces)
{
    using namespace test;
    writeMaskedArmy(folder, pieces, pieces);
    writeFile(folder.filePath(u"orders.json"_s), QJsonDocument(marchOrders(pieces, pieces / 8)).toJson());
    QByteArray palette;
    QByteArray points;
    QByteArray rules;
    for (int i = 1; i <= pieces / 4; ++i) {
        const QByteArray id = QByteArray::number(i);
        palette += "<PieceSlot entryName='Unit " + id + "' gpid='" + id + "'>"
                   + addPiece("null", "Unit " + id, "null;0;0", {{"mark;Side", "Red"}}) + "</PieceSlot>";
        points += R"({"y": 70, "x": )" + id + "}\n";
        rules += QByteArray::number(i / 50 + 1) + '.' + QByteArray::number(i % 50 + 1) + " Unit " + id
                 + " must stop in woods, and may not attack across a river.\n\n";
    }
    writeFile(folder.filePath(u"points.txt"_s), points);
    writeFile(folder.filePath(u"rules.txt"_s), rules);
    writeFile(folder.filePath(u"slots.vmod"_s),
              moduleBytes(plainMap("Main") + "<PieceWindow name='Pieces'><ListWidget entryName='All'>"
                          + palette + "</ListWidget></PieceWindow>"));
    writeFile(folder.filePath(u"change.json"_s), R"([{"do": "add", "kind": "prototype", "name": "New"}])");
    writeFile(
        folder.filePath(u"test_pack/pack.json"_s),
        R"({"format": "hexlens-pack", "version": 2, "game": "Test", "terrain": [{"name": "clear", "cost": 1}],
            "sides": [{"name": "Red", "where": {"Side": "Red"}}, {"name": "Blue", "where": {"Side": "Blue"}}],
            "units": [{"where": {"Side": ["Red", "Blue"]}, "ratings": {"movement": 4, "strength": 2}}],
            "supply": [{"side": "Red", "sources": ["90.70"], "length": 200, "zones_block": false}],
            "tables": [{"name": "Combat", "dice": "d6", "attack": "{strength}", "defence": "1",
                        "columns": ["1:1"], "rows": [["1-6", "-"]]}],
            "movement": {"allowance": "{movement}"}, "maps": [{"name": "Main", "default": "clear"}]})");
}

void compareCall(const QString& call, const QTemporaryDir& usual, const QTemporaryDir& large)
{
    const RunCost small = costOfRun(programPath(u"hexlens-cli"_s), usual.path(), call.split(u' '));
    const RunCost tenfold = costOfRun(programPath(u"hexlens-cli"_s), large.path(), call.split(u' '));
    const QString baseline = u"ten times that for a tenth"_s;
    report(call.section(u" --module"_s, 0, 0) + u", CPU time"_s, tenfold.milliseconds, baseline,
           10 * small.milliseconds, u"ms"_s, 1.2);
    report(u"Its peak memory"_s, tenfold.mebibytes, baseline, 10 * small.mebibytes, u"MiB"_s, 1.2);
}

} // namespace

void benchVerbs()
{
    const QTemporaryDir usual;
    const QTemporaryDir large;
    writeInputs(usual, 800);
    writeInputs(large, 8000);
    const QString game = u" army.vlog --module test.vmod"_s;
    for (const QString& call : {"info"_L1 + game,
                                "pieces"_L1 + game,
                                "inspect --piece 1"_L1 + game,
                                "steps"_L1 + game,
                                "dice"_L1 + game,
                                "check"_L1 + game,
                                "report --since 0"_L1 + game,
                                "diff --picture diff.png"_L1 + game,
                                "render --zoom 0.2 -o map.png"_L1 + game,
                                "save -o end.vsav"_L1 + game,
                                "refresh -o fresh.vsav"_L1 + game,
                                "apply --orders orders.json -o next.vlog"_L1 + game,
                                "grid --points points.txt"_L1 + game,
                                "reach --piece 1"_L1 + game,
                                "threats --piece 1"_L1 + game,
                                "supply --piece 1"_L1 + game,
                                "odds --attackers 1 --defenders 2 --referee"_L1 + game,
                                "menu --piece 1"_L1 + game,
                                "sight --from 10.10 --to 20.20"_L1 + game,
                                "picture --near 10.10 -o near.png"_L1 + game,
                                "animate --from 1 --to 3 -o steps.gif"_L1 + game,
                                u"new slots.vmod -o new.vsav"_s,
                                u"catalog slots.vmod"_s,
                                u"check slots.vmod"_s,
                                u"edit slots.vmod --orders change.json -o edited.vmod"_s,
                                u"diff slots.vmod edited.vmod"_s,
                                u"unpack slots.vmod -o unpacked"_s,
                                u"repack unpacked -o packed.vmod"_s,
                                u"pack init slots.vmod"_s,
                                u"pack check slots.vmod"_s,
                                u"rules add rules.txt --module slots.vmod"_s,
                                u"rules search river --module slots.vmod"_s})
        compareCall(call, usual, large);

    if (!QFileInfo::exists(test::corpusPath(u"vasl"_s))) {
        reportSkipped(u"The verbs for VASL's boards"_s);
        return;
    }
    QFile::rename(writeManyBoards(usual, 2), usual.filePath(u"boards.vsav"_s));
    QFile::rename(writeManyBoards(large, 20), large.filePath(u"boards.vsav"_s));
    for (const QString& call : {u"hexes boards.vsav"_s, u"visible boards.vsav 900,700 --all"_s})
        compareCall(call, usual, large);
}

} // namespace hexlens::bench
