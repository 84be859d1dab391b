#include "ui/document/preferences.h"

#include <QAction>
#include <QDir>

namespace hexlens {

void Preferences::addRecentFile(const QString& path)
{
    constexpr qsizetype most = 10;
    QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    files.removeDuplicates();
    setValue("files/recent"_L1, files.mid(0, most));
}

QString Preferences::lastFolder() const
{
    const QStringList files = recentFiles();
    return files.isEmpty() ? QDir::homePath() : QFileInfo(files.first()).path();
}

QString Preferences::moduleChosenFor(const QString& savePath) const
{
    const QString module =
        value("modules/chosen"_L1).toMap().value(QFileInfo(savePath).absoluteFilePath()).toString();
    return QFileInfo::exists(module) ? module : QString();
}

void Preferences::chooseModuleFor(const QString& savePath, const QString& modulePath)
{
    QVariantMap chosen = value("modules/chosen"_L1).toMap();
    chosen.insert(QFileInfo(savePath).absoluteFilePath(), QFileInfo(modulePath).absoluteFilePath());
    setValue("modules/chosen"_L1, chosen);
}

void Preferences::remember(QAction* action, const QString& key, bool isOnAtFirst)
{
    action->setCheckable(true);
    action->setChecked(Preferences().value(key, isOnAtFirst).toBool());
    QObject::connect(action, &QAction::toggled, action,
                     [key](bool isOn) { Preferences().setValue(key, isOn); });
}

} // namespace hexlens
