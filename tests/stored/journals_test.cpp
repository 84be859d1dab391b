#include "core/queries/summary.h"
#include "core/render/module_pictures.h"
#include "core/session/journal.h"
#include "tests/stored/stored_folder.h"
#include "tests/ui/window.h"
#include "ui/widgets/banner.h"

#include <QCborMap>
#include <QDir>
#include <QStandardPaths>

namespace hexlens::test {

/// Crash journals that the release left behind.
class StoredJournalsTest : public QObject {
    Q_OBJECT

    static QString unsavedFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/hexlens/unsaved"_L1;
    }

    /// Puts it where the release keeps journals, with only its two paths changed.
    static void leaveBehind(const StoredFolder& folder, const QString& name)
    {
        QCborMap journal = QCborValue::fromCbor(readFile(folder.path(name))).toMap();
        for (const QLatin1StringView key : {"path"_L1, "module"_L1})
            journal.insert(key, folder.moved(journal.value(key).toString()));
        writeFile(QDir(unsavedFolder()).filePath(name), journal.toCborValue().toCbor());
    }

    static Session restored()
    {
        const QList<Recoverable> found = Journal::list(unsavedFolder());
        if (found.size() != 1)
            failTest(u"%1 journals are offered"_s.arg(found.size()));
        return must(Journal::restore(found.first(), must(Game::open(found.first().request, {measureImage}))));
    }

private slots:
    void cleanup() { QDir(unsavedFolder()).removeRecursively(); }

    void theWindowRecoversTheEdits()
    {
        const StoredFolder folder;
        leaveBehind(folder, u"recording.journal"_s);
        Window window(Window::Settings::Kept);
        Window::clickButton(window.find<Banner>("recovery"), u"Recover"_s);
        QTRY_VERIFY_WITH_TIMEOUT(window.main().isWindowModified(), 30'000);
        QCOMPARE(window.document().stepCount(), 7);
        mustBeTheEditedGame(window.document().game()->timeline[7].state);
    }

    void eachEditKeepsItsTitleAndARollItsSeal()
    {
        const StoredFolder folder;
        leaveBehind(folder, u"recording.journal"_s);
        const Session session = restored();
        QStringList titles;
        for (const Session::Batch& batch : session.batches())
            titles.append(batch.usesChance ? batch.title + " (sealed)"_L1 : batch.title);
        QCOMPARE(titles,
                 (QStringList{u"Move 3rd Foot"_s, u"3rd Foot: Ctrl+F"_s, u"3rd Foot (reduced): Ctrl+M"_s,
                              u"Red +1"_s, u"2d6 (sealed)"_s, u"Next turn"_s, u"Chat"_s}));
        QCOMPARE(session.game().timeline[5].outcome.chat,
                 QStringList{u"*** 2d6 = 5,5 *** &lt;Red player&gt;"_s});
    }

    void aGameThatWasSavedOverComesBackAsItWasOpened()
    {
        const StoredFolder folder;
        leaveBehind(folder, u"saved-over.journal"_s);
        const Session session = restored();
        QCOMPARE(session.lastStep(), 2);
        const Timeline& timeline = session.game().timeline;
        mustBeTheEditedGame(timeline[0].state);
        QCOMPARE(turnText({timeline[1].state, {}}), u"Turn 1, Blue Movement");
        QCOMPARE(turnText({timeline[2].state, {}}), u"Turn 1, Blue Combat");
    }
};

HEXLENS_TEST(StoredJournalsTest, journals)

} // namespace hexlens::test

#include "journals_test.moc"
