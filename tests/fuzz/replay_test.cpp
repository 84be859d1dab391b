#include "tests/fuzz/target.h"

#include <QDir>

namespace hexlens::test {

/// Runs the fuzzers' seeds, and each input with which a fuzzer once found a fault.
class ReplayInputsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsLaws_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& [name, maker] : fuzz::allTargets())
            QTest::newRow(qUtf8Printable(name)) << name;
    }

    void keepsItsLaws()
    {
        QFETCH(const QString, name);
        const std::unique_ptr<fuzz::Target> target = fuzz::allTargets().at(name)();
        const QList<QByteArray> seeds = target->seeds();
        QVERIFY(!seeds.isEmpty());
        QByteArrayList refused;
        for (const QByteArray& seed : seeds) {
            if (!target->run(seed))
                refused.append(seed.left(120));
        }
        QVERIFY2(refused.isEmpty(), refused.join('\n').constData());
        for (const QFileInfo& file : QDir(fuzz::fuzzPath("found/"_L1 + name)).entryInfoList(QDir::Files))
            target->run(readFile(file.filePath()));
    }
};

HEXLENS_TEST(ReplayInputsTest, replay)

} // namespace hexlens::test

#include "replay_test.moc"
