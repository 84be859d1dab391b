#include "core/base/java.h"
#include "core/base/rgba.h"
#include "tests/support/test.h"

namespace hexlens::test {

class JavaTest : public QObject {
    Q_OBJECT

private slots:
    void parsesIntegersStrictly()
    {
        QCOMPARE(java::parseInt(u"+007"), 7);
        QCOMPARE(java::parseInt(u"-2147483648"), std::numeric_limits<int>::min());
        for (const QString& text : {u""_s, u"-"_s, u" 1"_s, u"1.0"_s, u"2147483648"_s, u"0x10"_s})
            QVERIFY2(!java::parseInt(text), qUtf8Printable(text));
    }

    void parsesReals()
    {
        QCOMPARE(java::parseDouble(u" -1.5e2 "), -150.0);
        QCOMPARE(java::parseDouble(u"2f"), 2.0);
        for (const QString& text : {u""_s, u"inf"_s, u"1,5"_s, u"--1"_s, u"."_s})
            QVERIFY2(!java::parseDouble(text), qUtf8Printable(text));
    }

    void printsRealsAsJavaDoes()
    {
        QCOMPARE(java::toString(3.0), u"3.0");
        QCOMPARE(java::toString(1.5F / 9), u"0.16666667");
        QCOMPARE(java::toString(0.0001), u"1.0E-4");
        QCOMPARE(java::toString(12345678.0), u"1.2345678E7");
        QCOMPARE(java::toString(-0.0), u"-0.0");
    }

    void printedRealsReadBack()
    {
        QVERIFY(
            rc::check([](double value) { RC_ASSERT(java::parseDouble(java::toString(value)) == value); }));
    }

    void roundsHalvesUpAndSaturates()
    {
        QCOMPARE(java::round(-2.5), -2);
        QCOMPARE(java::round(2.5), 3);
        QCOMPARE(java::truncate(1e300), std::numeric_limits<int>::max());
        QCOMPARE(java::truncate(std::nan("")), 0);
    }

    void readsColours()
    {
        QCOMPARE(Rgba::parse(u"1,2,3"), (Rgba{1, 2, 3, 255}));
        QCOMPARE(Rgba::parse(u"1,2,3,4"), (Rgba{1, 2, 3, 4}));
        QCOMPARE(Rgba::parse(u"0x0A0B0C"), (Rgba{10, 11, 12, 255}));
        for (const QString& text : {u""_s, u"null"_s, u"1,2"_s, u"1,2,300"_s})
            QVERIFY2(!Rgba::parse(text), qUtf8Printable(text));
    }
};

HEXLENS_TEST(JavaTest, java)

} // namespace hexlens::test

#include "java_test.moc"
