#pragma once

#include "core/play/order_reader.h"
#include "core/session/writers.h"
#include "tests/support/games.h"

/// A small game with one of everything that an edit can meet.
namespace hexlens::test {

Module::Pointer tableModule();
QList<QByteArray> tableCommands();
Session tableSession(const QList<QList<QByteArray>>& steps = {});

/// Runs orders at the last step. They are JSON without the list's brackets, and with `'` for `"`.
Result<Session> ordered(const Session& session, const QString& orders,
                        const Viewpoint& viewpoint = player("red-pw"));
const GameState& lastState(const Session& session);
/// The lines of the last step, with `|` between them.
QString lastChat(const Session& session);
/// `map;x;y`, and the ids in its stack or deck from the bottom.
QString whereIs(const GameState& state, const char* id);
QByteArray stateOf(const GameState& state, const char* id, qsizetype trait);
/// All that a save must keep, without the ids of stacks.
QStringList described(const GameState& state);

Game reopened(const QByteArray& bytes, const Module::Pointer& module);
QByteArray textOf(const SaveFile& save);

} // namespace hexlens::test
