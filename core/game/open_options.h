#pragma once

#include "core/game/game.h"
#include "core/game/game_view.h"

#include <QCommandLineParser>

/// The options by which both programs open a game.
namespace hexlens {

QList<QCommandLineOption> openingOptions();
QCommandLineOption sampleOption();
/// Its value is for `Language::localeFor`.
QCommandLineOption languageOption();

/// The first path is the file or folder; any others are logs that go on from it.
OpenRequest openRequestOf(const QCommandLineParser& parser, const QStringList& paths);

/// The password comes from the environment, so that it stays out of the shell's history.
Viewpoint viewpointOf(const QCommandLineParser& parser);

/// A step's number, or `end`.
Result<qsizetype> parseStep(const QString& text, const Timeline& timeline);

} // namespace hexlens
