#include "core/base/limits.h"
#include "core/render/sealed_document.h"
#include "tests/render/drawing.h"

namespace hexlens::test {

class NestingTest : public QObject {
    Q_OBJECT

private slots:
    static void htmlPastABoundKeepsOnlyItsWords_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<int>("most");
        QTest::newRow("tables") << u"<table><tr><td>"_s << limits::tableDepth;
        QTest::newRow("in capitals, with attributes")
            << u"<TABLE border='1'><TR><TH>"_s << limits::tableDepth;
        QTest::newRow("with false ends") << u"<table><tr><td><!-- </table> -->"_s << limits::tableDepth;
        QTest::newRow("other tags") << u"<b>"_s << limits::htmlTags;
    }
    static void htmlPastABoundKeepsOnlyItsWords()
    {
        QFETCH(const QString, level);
        QFETCH(const int, most);
        const QString within = level.repeated(most) + "word"_L1;
        QCOMPARE(withBoundedNesting(within), within);
        const QString past = withBoundedNesting(level + within);
        VERIFY_CONTAINS(past, u"word");
        QVERIFY(!past.contains(u'<'));
    }

    static void tablesSideBySideAreNotNested()
    {
        const QString row =
            u"<table><tr><td>cell</td></tr></table>"_s.repeated(qsizetype{3} * limits::tableDepth);
        QCOMPARE(withBoundedNesting(row), row);
    }

    static void aLabelPastTheBoundIsDrawnWithAWarning()
    {
        Drawing drawing({addPiece(
            "1", "Sign", "Main;50;50",
            {{"label;;;14;255,255,255;0,0,0", "<html>" + "<table><tr><td>"_ba.repeated(40) + 'x'}})});
        const Diagnostics problems = problemsOf(drawing.scene, drawing.images);
        QCOMPARE(problems.all().size(), 1);
        VERIFY_CONTAINS(problems.all().first().message, u"Only its words");
    }
};

HEXLENS_TEST(NestingTest, nesting)

} // namespace hexlens::test

#include "nesting_test.moc"
