#include "core/archive/files.h"
#include "core/session/journal.h"
#include "tests/play/table.h"

#include <QTemporaryDir>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace hexlens::test {
namespace {

/// Runs `work` in a process of its own, so that its limits end with it. Returns the wait status.
int inChildProcess(const std::function<bool()>& work)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(work() ? 0 : 1);
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

void limitFileSize(rlim_t bytes, void (*whenReached)(int))
{
    std::signal(SIGXFSZ, whenReached);
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder->filePath(u"game.vsav"_s); }
    QString journals() const { return m_folder->filePath(u"journals"_s); }
    Game open() const { return must(Game::open({.path = path(), .module = tableModule()}, {})); }
    static Session moved(const Session& session, QLatin1StringView place)
    {
        return must(ordered(session, u"{'do':'move','piece':2,'to':'%1'}"_s.arg(place)));
    }

    std::optional<QTemporaryDir> m_folder;
    QByteArray m_original;

private slots:
    void init()
    {
        m_folder.emplace();
        m_original = must(bytesAsOpened(tableSession()));
        writeFile(path(), m_original);
    }

    void onlyTheFirstOverwriteKeepsABackup()
    {
        SafeWriter writer(open());
        QCOMPARE(must(writer.write(path(), "one")).backup, path() + ".bak"_L1);
        QCOMPARE(must(writer.write(path(), "two")).backup, QString());
        QCOMPARE(readFile(must(SafeWriter().write(path(), "three")).backup), "two");
        QCOMPARE(readFile(path() + ".bak"_L1), m_original);
    }

    void aFileThatOnlyGrowsNeedsNoBackup()
    {
        using enum SafeWriter::IfChanged;
        constexpr auto skip = SafeWriter::Backup::Skip;
        SafeWriter writer(open());
        QCOMPARE(must(writer.write(path(), "longer", Refuse, skip)).backup, QString());
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 1);
        writeFile(path(), "theirs");
        QVERIFY(must(writer.write(path(), "ours", Refuse, skip)).isRefusedAsChanged);
        QCOMPARE(readFile(must(writer.write(path(), "ours", Overwrite, skip)).backup), "theirs");
    }

    void aChangedFileIsNotOverwrittenUnasked()
    {
        SafeWriter writer(open());
        writeFile(path(), "theirs");
        QVERIFY(must(writer.write(m_folder->filePath(u"./game.vsav"_s), "ours")).isRefusedAsChanged);
        QCOMPARE(readFile(path()), "theirs");
        QCOMPARE(readFile(must(writer.write(path(), "ours", SafeWriter::IfChanged::Overwrite)).backup),
                 "theirs");
        QCOMPARE(readFile(path()), "ours");
    }

    void aReadOnlyFolderLeavesTheFile()
    {
        QVERIFY(QFile::setPermissions(path(), QFile::Permissions(0x6666)));
        QVERIFY(QFile::setPermissions(m_folder->path(), QFile::Permissions(0x5555)));
        const int status = inChildProcess([&] {
            constexpr uid_t nobody = 65534; // root may write anywhere
            return (geteuid() != 0 || setuid(nobody) == 0) && !writeAtomically(path(), "new")
                   && !SafeWriter().write(path(), "new");
        });
        QVERIFY(QFile::setPermissions(m_folder->path(), QFile::Permissions(0x7700)));
        QCOMPARE(status, 0);
        QCOMPARE(readFile(path()), m_original);
    }

    void aFullDiskLeavesTheFile_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("within the buffer") << 200;
        QTest::newRow("beyond it") << 1'000'000;
    }
    void aFullDiskLeavesTheFile()
    {
        QFETCH(const int, size);
        const int status = inChildProcess([&] {
            limitFileSize(100, SIG_IGN);
            return !writeAtomically(path(), QByteArray(size, 'x')) && !SafeWriter().write(path(), "x");
        });
        QCOMPARE(status, 0);
        QCOMPARE(readFile(path()), m_original);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 1);
    }

    void aKillInMidWriteLeavesTheFile()
    {
        const int status = inChildProcess([&] {
            limitFileSize(100'000, [](int /*signal*/) { std::raise(SIGKILL); });
            return SafeWriter().write(path(), QByteArray(1'000'000, 'x')).has_value();
        });
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        QCOMPARE(readFile(path()), m_original);
    }

    void editsComeBackAfterACrash()
    {
        const Session session = moved(moved(Session(open()), "B2"_L1), "C3"_L1);
        inChildProcess([&] {
            Journal journal(journals(), {path()});
            return journal.store(session, {}) && std::raise(SIGKILL) == 0;
        });
        const Recoverable found = Journal::list(journals()).value(0);
        QCOMPARE(found.request.path, path());
        QCOMPARE(found.titles, QStringList(2, u"Move Guard"_s));
        QCOMPARE(QFileInfo(found.file).permissions() & QFile::Permissions(0x77), QFile::Permissions());
        QCOMPARE(described(lastState(must(Journal::restore(found, open())))), described(lastState(session)));

        writeFile(path(), must(bytesAsOpened(session)));
        VERIFY_CONTAINS(errorOf(Journal::restore(found, open())), "has changed"_L1);
        writeFile(found.file, readFile(found.file).chopped(9));
        VERIFY_CONTAINS(errorOf(Journal::restore(found, open())), "damaged"_L1);
        Journal::discard(found);
        QVERIFY(QDir(journals()).isEmpty());
    }

    void aRunningProgramsJournalIsNotOffered()
    {
        Journal journal(journals(), {path()});
        must(journal.store(moved(Session(open()), "B2"_L1), {}));
        QVERIFY(Journal::list(journals()).isEmpty());
        journal.discard();
        QVERIFY(QDir(journals()).isEmpty());
    }

    void editsAfterASaveSurviveTwoCrashes()
    {
        const Session start(open());
        SafeWriter writer(start.game());
        must(writer.write(path(), must(bytesAsOpened(must(ordered(start, u"{'do':'delete','piece':2}"_s))))));
        Session session = moved(start, "C3"_L1); // the saved edit was undone
        for (int crash = 0; crash < 2; ++crash) {
            must(Journal(journals(), {path()}).store(session, writer));
            const Recoverable found = Journal::list(journals()).value(0);
            session = must(Journal::restore(found, open()));
            writer = SafeWriter(session.game());
            Journal::discard(found);
            QCOMPARE(whereIs(lastState(session), "2"), u"Main;250;250 2"_s);
        }
    }
};

HEXLENS_TEST(SafetyTest, safety)

} // namespace hexlens::test

#include "safety_test.moc"
