#pragma once

#include <QAction>
#include <QPointer>

class QMenuBar;

namespace hexlens {

/// An entry of the menus, as it is at this moment.
struct MenuEntry {
    QPointer<QAction> action;
    QStringList path; ///< the menus that lead to it, and then its own title
    QStringList keys;
    bool isEnabled; ///< and so are all the menus on its path

    /// The path from one of its parts on.
    QString pathText(qsizetype from = 0) const;
};

/// In the order of the menus. Those that are filled as they open are filled first.
QList<MenuEntry> commandsOf(const QMenuBar& menus);

/// Those that have all the words, in any order, case and accents. The ones that can be run come
/// first, and among them the best matches.
QList<MenuEntry> findCommands(const QList<MenuEntry>& commands, const QString& words);

} // namespace hexlens
