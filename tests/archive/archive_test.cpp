#include "core/archive/assets.h"
#include "core/archive/block_file.h"
#include "core/archive/files.h"
#include "core/archive/zip_rewriter.h"
#include "core/archive/zip_writer.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

namespace hexlens::test {
namespace {

QByteArray soundZip()
{
    return must(packZip({{u"entry"_s, QByteArray("some text, ").repeated(20)}}));
}

/// Overwrites a field of the entry's local header, and the same field of the directory.
QByteArray withHeaderField(qsizetype localOffset, const QByteArray& value)
{
    QByteArray zip = soundZip();
    zip.replace(zip.indexOf("PK\x01\x02") + localOffset + 2, value.size(), value);
    return zip.replace(localOffset, value.size(), value);
}

Result<QByteArray> readEntry(const QByteArray& zip)
{
    const Result<Archive::Pointer> archive = Archive::fromBytes(zip, u"a.vmod"_s);
    TRY(archive);
    return (*archive)->read(u"entry"_s);
}

Archive::Pointer archiveOf(const QList<ZipEntry>& entries)
{
    return must(Archive::fromBytes(must(packZip(entries)), u"a.vmod"_s));
}

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    static void aBlockFileReadsWhatTheFileHolds()
    {
        QRandomGenerator random(3);
        QByteArray bytes(50'000, Qt::Uninitialized);
        std::ranges::generate(bytes, [&] { return static_cast<char>(random.generate()); });
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"bytes"_s), bytes);
        BlockFile file(folder.filePath(u"bytes"_s));
        QVERIFY(file.open(QIODevice::ReadOnly));
        for (int round = 0; round < 2000; ++round) {
            const qint64 start = round % 3 == 0 ? random.bounded(50'100)
                                                : std::max<qint64>(file.pos() - random.bounded(40), 0);
            const int count = random.bounded(round % 10 == 0 ? 40'000 : 100);
            QVERIFY(file.seek(start));
            QCOMPARE(file.read(count), bytes.mid(start, count));
        }
    }

    static void aRewrittenArchiveHoldsAnyNumberOfEntries()
    {
        for (const int count : {3, 66'000}) {
            QMap<QString, EntryChange> changes;
            for (int i = 0; i < count; ++i)
                changes.insert(u"é%1"_s.arg(i), {"", u"entry"_s});
            // As a self-extracting archive has its program before it.
            const QByteArray zip = "a program" + must(withEntriesChanged(soundZip(), changes));
            const Archive::Pointer archive = must(Archive::fromBytes(zip, u"a.zip"_s));
            QCOMPARE(archive->names().size(), count + 1);
            QCOMPARE(must(archive->read(u"é2"_s)), must(archive->read(u"entry"_s)));
        }
    }

    void namesTheFileAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("zip");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no archive") << "hello"_ba << "not a ZIP";
        QTest::newRow("truncated") << soundZip().chopped(30) << "cut short";
        QTest::newRow("encrypted") << withHeaderField(6, "\x01") << "encrypted";
        QTest::newRow("other method") << withHeaderField(8, "\x0c") << "method 12";
        QTest::newRow("checksum") << withHeaderField(14, "abcd") << "checksum";
        QTest::newRow("oversized") << withHeaderField(22, "\x01\x01\x01\x7f") << "larger than";
        QTest::newRow("longer than stated") << withHeaderField(22, "\x05") << "cannot be unpacked";
        QTest::newRow("absent") << must(packZip({{u"other"_s, "x"}})) << "no entry";
    }

    void namesTheFileAndTheCause()
    {
        QFETCH(const QByteArray, zip);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf(readEntry(zip)), u"a.vmod");
        VERIFY_CONTAINS(errorOf(readEntry(zip)), cause);
    }

    void neverGivesDamagedContent()
    {
        const QByteArray zip = soundZip();
        const QByteArray content = must(readEntry(zip));
        for (qsizetype at = 0; at < zip.size(); ++at) {
            QByteArray damaged = zip;
            damaged[at] = static_cast<char>(~damaged[at]);
            QCOMPARE(readEntry(damaged).value_or(content), content);
            QCOMPARE(readEntry(zip.first(at)).value_or(content), content);
        }
    }

    void usesTheLastOfTwoNamesakes()
    {
        const Archive::Pointer archive =
            archiveOf({{u"é"_s, "1"}, {u"folder/"_s, ""}, {u"empty"_s, ""}, {u"é"_s, "2"}});
        QCOMPARE(archive->names(), (QStringList{u"é"_s, u"empty"_s}));
        QCOMPARE(archive->duplicates(), QStringList{u"é"_s});
        QCOMPARE(must(archive->read(u"é"_s)), "2");
        QCOMPARE(must(archive->read(u"empty"_s)), "");
    }

    void findsAssetsAsVassalDoes()
    {
        const QString decomposed = u"images/é"_s.normalized(QString::NormalizationForm_D);
        Assets assets;
        assets.add(archiveOf({{u"images/a.gif"_s, "module"}}));
        assets.add(archiveOf({{u"images/a.gif"_s, "extension"}, {decomposed, ""}}));
        QCOMPARE(assets.entries().size(), 2);
        QCOMPARE(must(assets.read(*assets.imageEntry(u"a"_s))), "module");
        QCOMPARE(*assets.imageEntry(u"é"_s), decomposed);
        QVERIFY(!assets.imageEntry(u"A.gif"_s));
    }

    void readsWhatItWrote()
    {
        const QTemporaryDir folder;
        must(writeAtomically(folder.filePath(u"a"_s), soundZip()));
        QVERIFY(must(Archive::open(folder.filePath(u"a"_s)))->contains(u"entry"_s));
        VERIFY_CONTAINS(errorOf(Archive::open(folder.filePath(u"absent"_s))), u"absent");
        VERIFY_CONTAINS(errorOf(writeAtomically(folder.filePath(u"absent/a"_s), "")), u"absent");
    }
};

HEXLENS_TEST(ArchiveTest, archive)

} // namespace hexlens::test

#include "archive_test.moc"
