#pragma once

#include "app/cli/invocation.h"
#include "core/pack/model/pack_folder.h"

#include <QJsonArray>

namespace hexlens {

QCommandLineOption packOption();

/// The pack that `--pack` names, or else the one beside the module.
pack::PackFolder packFolderOf(const Invocation& call, const Module& module);
/// For a call that names no game: by `--pack` or `--module`, or else the current folder or its only pack.
Result<pack::PackFolder> nearestPack(Invocation& call);
/// An empty pack if there is none and `--pack` names none.
Result<pack::Pack::Pointer> loadPack(const Invocation& call, const Module& module);

/// Prints a warning for each move after the step `from` that breaks the rules of the game's pack, and returns
/// them.
QJsonArray warnOfMoves(const Invocation& call, const Game& game, qsizetype from, qsizetype to);

/// Prints lines that may hold a module's or a player's text.
void printLines(Invocation& call, const QString& text);

} // namespace hexlens
