#include "ui/start/known_games.h"

#include "core/archive/files.h"
#include "core/base/text.h"
#include "ui/document/preferences.h"
#include "ui/start/turn_names.h"

#include <QBuffer>
#include <QDir>
#include <QStandardPaths>

namespace hexlens {
namespace {

constexpr auto knownGamesKey = "files/games"_L1;

QString thumbnailPathOf(const QString& game)
{
    return u"%1/hexlens/thumbnails/%2.png"_s.arg(
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation),
        QString::fromLatin1(digestOf(game.toUtf8()).toHex().left(16)));
}

} // namespace

QList<KnownGame> KnownGame::all()
{
    const Preferences preferences;
    const QVariantMap stored = preferences.value(knownGamesKey).toMap();
    QList<KnownGame> games;
    QSet<QString> listed;
    for (const QString& path : preferences.recentFiles()) {
        const QVariantMap facts = stored.value(path).toMap();
        KnownGame game{path,
                       facts.value(u"module"_s).toString(),
                       facts.value(u"turn"_s).toString(),
                       facts.value(u"lastFile"_s).toString(),
                       facts.value(u"lastPlayer"_s).toString(),
                       static_cast<Move>(std::clamp(facts.value(u"move"_s).toInt(), 0, 2))};
        const QString series = game.lastFile.isEmpty() ? path : game.module + seriesOf(game.lastFile);
        if (!QFileInfo::exists(path) || listed.contains(series))
            continue;
        listed.insert(series);
        game.arrived = game.lastFile.isEmpty() ? QString() : laterLogThan(game.lastFile);
        games.append(game);
    }
    return games;
}

void KnownGame::store() const
{
    Preferences preferences;
    QVariantMap stored = preferences.value(knownGamesKey).toMap();
    stored.insert(path, QVariantMap{{u"module"_s, module},
                                    {u"turn"_s, turn},
                                    {u"lastFile"_s, lastFile},
                                    {u"lastPlayer"_s, lastPlayer},
                                    {u"move"_s, int{qToUnderlying(move)}}});
    const QStringList recent = preferences.recentFiles();
    for (const QString& known : stored.keys()) {
        if (!recent.contains(known)) {
            stored.remove(known);
            QFile::remove(thumbnailPathOf(known));
        }
    }
    preferences.setValue(knownGamesKey, stored);
}

QString KnownGame::pathToOpen() const
{
    return arrived.isEmpty() || QFileInfo(path).isDir() ? path : arrived;
}

QString KnownGame::status() const
{
    if (!arrived.isEmpty())
        return Tr::tr("A new log has come: %1.").arg(QFileInfo(arrived).fileName());
    if (move != Move::Unknown)
        return move == Move::Mine ? Tr::tr("It seems to be your move.")
                                  : Tr::tr("You are waiting for your opponent.");
    return lastPlayer.isEmpty() ? QString() : Tr::tr("%1 played last.").arg(lastPlayer);
}

QImage KnownGame::thumbnail() const
{
    return QImage(thumbnailPathOf(path));
}

void KnownGame::storeThumbnail(const QImage& picture) const
{
    QBuffer png;
    const QString file = thumbnailPathOf(path);
    // Without it the start page shows an icon, which is no matter to trouble the user with.
    if (picture.save(&png, "PNG") && QDir().mkpath(QFileInfo(file).path()))
        std::ignore = writeAtomically(file, png.data());
}

} // namespace hexlens
