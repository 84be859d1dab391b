#include "tests/support/test.h"

#include <optional>

namespace hexlens::test {

/// Fails in each way that a helper can. The row and the test that follow a failure must still run.
class FailingTest : public QObject {
    Q_OBJECT

private slots:
    void result_data()
    {
        QTest::addColumn<bool>("isGood");
        QTest::newRow("bad") << false;
        QTest::newRow("good") << true;
    }

    void result()
    {
        QFETCH(const bool, isGood);
        QCOMPARE(must(isGood ? Result<int>(7) : Result<int>(fail(u"no luck"_s))), 7);
    }

    void missingFile() { readFile(m_folder.filePath(u"missing"_s)); }
    void folderAsFile() { writeFile(m_folder.path(), "text"); }
    void missingValue() { QCOMPARE(std::optional<int>().value(), 7); }

    void goodFile()
    {
        writeFile(m_folder.filePath(u"file"_s), "text");
        QCOMPARE(readFile(m_folder.filePath(u"file"_s)), "text");
    }

private:
    QTemporaryDir m_folder;
};

HEXLENS_TEST(FailingTest, failing)

} // namespace hexlens::test

#include "failing_test.moc"
