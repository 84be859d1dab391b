#pragma once

#include "core/base/settings.h"

class QAction;

namespace hexlens {

/// The window's settings. The module library keeps its own keys in the same file.
class Preferences : public Settings {
public:
    QStringList recentFiles() const { return value("files/recent"_L1).toStringList(); }
    void addRecentFile(const QString& path);
    /// Where a file dialog starts.
    QString lastFolder() const;

    QString playerName() const { return value("player/name"_L1).toString().trimmed(); }
    void setPlayerName(const QString& name) { setValue("player/name"_L1, name); }

    /// The module that the user chose for a save that names none.
    QString moduleChosenFor(const QString& savePath) const;
    void chooseModuleFor(const QString& savePath, const QString& modulePath);

    /// Makes the action a switch that keeps its position from one run to the next.
    static void remember(QAction* action, const QString& key, bool isOnAtFirst);
};

} // namespace hexlens
