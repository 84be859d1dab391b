#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// The questions of the window. None of them runs an event loop of its own: each calls back with its answer.
namespace hexlens {

void askForFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& use);
void askForFile(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& use);
void askForFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& use);
/// The suggestion's suffix is added to a name that has none.
void askWhereToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                     const std::function<void(const QString&)>& use);

/// A name beside the game's file: its own without the suffix, and then `ending`.
QString nameBeside(const QString& gamePath, const QString& ending);

} // namespace hexlens
