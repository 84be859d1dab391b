#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// The questions of the window. None of them runs an event loop of its own: each calls back with its answer.
namespace hexlens {

struct Game;

void askForFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& use);
void askForFile(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& use);
void askForFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& use);
/// The suggestion's suffix is added to a name that has none.
void askWhereToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                     const std::function<void(const QString&)>& use);

/// Whether the game was opened from a file of the user's, and not from the built-in sample.
bool liesOnDisk(const Game& game);
/// A name beside a file: its own without the suffix, and then `ending`.
QString nameBeside(const QString& path, const QString& ending);
/// A name beside the game's file or its module, or for the sample in the folder that was used last.
QString nameBeside(const Game& game, const QString& ending);

} // namespace hexlens
