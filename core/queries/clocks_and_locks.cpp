#include "core/queries/clocks_and_locks.h"

#include "core/codec/sequence.h"

#include <QDateTime>

namespace hexlens {
namespace {

constexpr auto clockWord = "CLOCK"_L1;
constexpr auto lockWord = "LOCKSPOTAB"_L1;

bool isCommandOf(QLatin1StringView word, const Slice& text)
{
    const QByteArrayView start(word.data(), word.size());
    return text.view().startsWith(start) && text.view().sliced(start.size()).startsWith('\t');
}

/// The fields of each command that begins with the word, in the order in which they ran.
QList<QStringList> fieldsOfCommands(QLatin1StringView word, const Timeline& timeline, qsizetype lastStep)
{
    QList<QStringList> found;
    for (qsizetype step = 0; step <= lastStep; ++step) {
        for (const Slice& text : step == 0 ? timeline[0].state.keptCommands : timeline[step].step.commands) {
            if (isCommandOf(word, text))
                found.append(splitSequence(text.toString(), '\t').mid(1));
        }
    }
    return found;
}

command::Kept keptOf(const QStringList& fields)
{
    return {Slice(joinSequence(fields, '\t').toUtf8())};
}

} // namespace

QMap<QString, std::chrono::milliseconds> clockTimes(const Timeline& timeline, qsizetype step)
{
    QMap<QString, std::chrono::milliseconds> times;
    for (const QStringList& fields : fieldsOfCommands(clockWord, timeline, step))
        times.insert(fields.value(1), std::chrono::milliseconds(std::clamp<qint64>(
                                          fields.value(2).toLongLong(), 0, qint64{1} << 48)));
    return times;
}

command::Kept clockCommand(const QString& reportingSide, const QString& side, std::chrono::milliseconds time)
{
    const QString elapsed = QString::number(time.count());
    return keptOf({clockWord, reportingSide, side, elapsed, elapsed, u"false"_s, u"true"_s});
}

bool setsClock(const Step& step)
{
    return std::ranges::any_of(step.commands, [](const Slice& text) { return isCommandOf(clockWord, text); });
}

QMap<QString, QString> optionLocks(const Timeline& timeline, qsizetype step)
{
    QMap<QString, QString> locks;
    for (const QStringList& fields : fieldsOfCommands(lockWord, timeline, step)) {
        locks.remove(fields.value(0));
        if (!fields.value(1).isEmpty())
            locks.insert(fields.value(0), fields.value(1));
    }
    return locks;
}

command::Kept lockCommand(const QString& tab, const std::optional<Player>& locker)
{
    if (!locker)
        return keptOf({lockWord, tab, {}, {}, {}});
    return keptOf({lockWord, tab, locker->name, locker->id.text(),
                   QLocale::c().toString(QDateTime::currentDateTimeUtc(), u"dd-MMM-yyyy HH:mm 'UTC'")});
}

} // namespace hexlens
