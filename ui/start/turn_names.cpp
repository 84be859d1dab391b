#include "ui/start/turn_names.h"

#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>

namespace hexlens {
namespace {

struct TurnName {
    QString stem;
    QString number; ///< empty if the name has none
    QString ending; ///< what follows the number, such as a player's name

    explicit TurnName(const QFileInfo& file)
    {
        static const QRegularExpression numbered(uR"(^(.*?)(\d{1,9})(\D*)$)"_s);
        const QRegularExpressionMatch match = numbered.match(file.completeBaseName());
        stem = match.hasMatch() ? match.captured(1) : file.completeBaseName() + u'-';
        number = match.captured(2);
        ending = match.captured(3);
    }
};

bool isLogFile(const QFileInfo& file)
{
    return file.suffix().compare("vlog"_L1, Qt::CaseInsensitive) == 0;
}

/// A log without a number is the first, and a save comes before it.
int turnNumberOf(const QFileInfo& file)
{
    const QString number = TurnName(file).number;
    return number.isEmpty() ? int{isLogFile(file)} : number.toInt();
}

} // namespace

QString seriesOf(const QString& path)
{
    const QFileInfo file(path);
    return file.absoluteDir().filePath(TurnName(file).stem.toLower());
}

QString nextLogName(const QString& path)
{
    const QFileInfo file(path);
    // A save's number is more often a scenario's than a turn's.
    const TurnName name(isLogFile(file) ? file : QFileInfo(file.completeBaseName() + "-0.vlog"_L1));
    for (int number = name.number.isEmpty() ? 2 : name.number.toInt() + 1;; ++number) {
        QString next =
            file.dir().filePath(name.stem + QString::number(number).rightJustified(name.number.size(), u'0')
                                + name.ending + ".vlog"_L1);
        if (!QFileInfo::exists(next))
            return next;
    }
}

QString laterLogThan(const QString& path)
{
    QFileInfo latest(path);
    for (const QFileInfo& file : latest.dir().entryInfoList({u"*.vlog"_s}, QDir::Files)) {
        if (seriesOf(file.filePath()) == seriesOf(path) && turnNumberOf(file) > turnNumberOf(latest))
            latest = file;
    }
    return latest == QFileInfo(path) ? QString() : latest.filePath();
}

} // namespace hexlens
