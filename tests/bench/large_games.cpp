#include "tests/bench/large_games.h"

#include "core/codec/sequence.h"
#include "core/vasl/boards/board_choice.h"
#include "tests/support/boards.h"
#include "tests/support/games.h"

namespace hexlens::bench {
namespace {

using namespace test;

/// An Add command for a copy of the piece, stack or deck, which holds the same copy of each member.
QByteArray copiedAdd(const Slice& add, int copy)
{
    QList<QByteArray> fields;
    for (const Slice& field : splitSequence(add, '/'))
        fields.append(field.view().toByteArray());
    const QByteArray prefix = QByteArray::number(copy);
    fields[1].prepend(prefix);
    if (fields[2] == "stack" || fields[2].startsWith("deck;")) {
        QList<QByteArray> state = fields[3].split(';');
        constexpr qsizetype shortestId = 10;
        for (QByteArray& field : state) {
            if (field.size() >= shortestId && field.toLongLong() > 0)
                field.prepend(prefix);
        }
        fields[3] = state.join(';');
    }
    return joinSequence(fields, '/');
}

} // namespace

QString writeLogOfDrags(const QTemporaryDir& folder, int steps)
{
    constexpr int pieces = 300;
    const auto placeOf = [](int piece, int round) {
        return "Main;" + QByteArray::number(20 + piece % 20 * 38 + round % 7) + ';'
               + QByteArray::number(20 + piece / 20 * 38);
    };
    QList<QByteArray> start;
    QList<QList<QByteArray>> log;
    for (int i = 0; i < pieces + steps; ++i) {
        const QByteArray id = QByteArray::number(i % pieces);
        const QByteArray place = placeOf(i % pieces, i / pieces);
        const QByteArray stack = "+/s" + QByteArray::number(i) + "/stack/" + place + ';' + id;
        if (i < pieces)
            start += {addPiece(id, "Unit " + id, place, {{"label;;;10;255,255,255", id}}), stack};
        else
            log.append({movePiece(id, place), stack, "CHAT* Unit " + id + " moves *"});
    }
    QString path = folder.filePath(u"drags-%1.vlog"_s.arg(steps));
    writeFile(folder.filePath(u"test.vmod"_s), moduleBytes(plainMap("Main")));
    writeFile(path, must(must(SaveFile::fromText(gameText(start, log), path)).toBytes()));
    return path;
}

QString writeMaskedArmy(const QTemporaryDir& folder, int pieces, int steps)
{
    const auto placeOf = [](int piece, int round) {
        return "Main;" + QByteArray::number(piece % 100 * 60 + 60) + ';'
               + QByteArray::number((piece / 100 + round % 2) * 70 + 70 + piece % 2 * 35);
    };
    QList<QByteArray> start{"PLAYER\tred\tRosa\tRed", "PLAYER\tblue\tBruno\tBlue",
                            "MainBoardPicker\tBoard\t0\t0"};
    for (int i = 0; i < pieces; ++i) {
        const QByteArray id = QByteArray::number(i + 1);
        start += {addPiece(id, "Unit " + id, placeOf(i, 0),
                           {{"obs;70,130;unit.png;Turn over;B;Back;player:", i % 2 == 0 ? "null;" : "blue;"},
                            {"mark;Side", i % 2 == 0 ? "Red" : "Blue"}},
                           "unit.png"),
                  "+/s" + id + "/stack/" + placeOf(i, 0) + ';' + id};
    }
    QList<QList<QByteArray>> log;
    for (int i = 0; i < steps; ++i) {
        const int piece = i * 7 % pieces;
        log.append({movePiece(QByteArray::number(piece + 1), placeOf(piece, 1 + i / pieces)),
                    "CHAT* <Rosa> 2d6 = 7"});
    }
    const QByteArray module = moduleBytes(
        "<Map mapName='Main'><BoardPicker><Board name='Board' width='6200' height='6000' color='200,200,200'>"
        "<HexGrid x0='0' y0='0' dx='60' dy='70'><HexGridNumbering hType='N' vType='N' "
        "sep='.'/></HexGrid></Board></BoardPicker></Map>",
        {{u"images/unit.png"_s, pngBytes(filledImage({50, 50}, colour::stone))}});
    QString path = folder.filePath(u"army.vlog"_s);
    writeFile(folder.filePath(u"test.vmod"_s), module);
    writeFile(path, savedGameBytes(gameText(start, log)));
    return path;
}

QJsonArray marchOrders(int pieces, int count)
{
    QJsonArray orders;
    for (int i = 0; i < count; ++i)
        orders.append(QJsonObject{{"do"_L1, "move"_L1},
                                  {"piece"_L1, QString::number(2 * i % pieces + 1)},
                                  {"to"_L1, u"%1.%2"_s.arg(10 + i % 80).arg(10 + i / 80)},
                                  {"play"_L1, i % 2 == 0}});
    return orders;
}

QString writeManifoldPathsOfGlory(const QTemporaryDir& folder, int copies)
{
    const Game game = openGame(corpusPath(u"vassal/paths-of-glory/setup.vsav"_s));
    QList<QByteArray> commands;
    for (const Slice& command : game.save.start.commands) {
        commands.append(command.view().toByteArray());
        for (int copy = 1; copy < copies && command.view().startsWith("+/"); ++copy)
            commands.append(copiedAdd(command, copy));
    }
    QString path = folder.filePath(u"glory-%1.vsav"_s.arg(copies));
    QFile::link(game.module->path(), folder.filePath(u"glory.vmod"_s));
    writeFile(path, must(game.save.toBytes(joinSequence(commands, commandSeparator))));
    return path;
}

QString writeManyBoards(const QTemporaryDir& folder, int boards)
{
    const QStringList names = u"01 02 03 04 05 09 12 13 14 23 25 27 36 51"_s.split(u' ');
    QList<BoardChoice> choices;
    for (int i = 0; i < boards; ++i)
        choices.append(
            {.name = names[i % names.size()], .slot = {i % 2, i / 2}, .isReversed = i >= names.size()});
    const Game game = openGame(corpusPath(u"vasl/saves/six-boards.vsav"_s));
    QString path = folder.filePath(u"boards-%1.vsav"_s.arg(boards));
    QFile::link(game.module->path(), folder.filePath(u"VASL.vmod"_s));
    QFile::link(corpusPath(u"vasl/boards"_s), folder.filePath(u"boards"_s));
    writeFile(path, must(game.save.toBytes(gameText({boardsCommandFor(choices).toUtf8()}))));
    return path;
}

} // namespace hexlens::bench
