#include "tests/bench/large_games.h"

#include "core/codec/sequence.h"
#include "core/vasl/boards/board_choice.h"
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
