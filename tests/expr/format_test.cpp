#include "tests/expr/cases.h"
#include "tests/expr/sample_scope.h"

namespace hexlens::test {

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void evaluates_data();
    void evaluates()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(outcomeOf(text), expected);
    }

    void dropsUnknownNamesOnRequest()
    {
        QCOMPARE(must(Format(u"<$e$>"_s).evaluate(SampleScope(), UnknownName::Nothing)), u"<>");
    }

    void keepsLeadingZerosOnRequest()
    {
        SampleScope scope;
        scope.leadingZeros = true;
        QCOMPARE(outcomeOf(Format(u"007"_s), scope), u"007");
        QCOMPARE(outcomeOf(Format(u"{z+1}"_s), scope), u"0071");
        QCOMPARE(outcomeOf(Format(u"{GetProperty(\"z\")}"_s), scope), u"7");
    }

    void takesExpressionsWithoutBraces()
    {
        QCOMPARE(outcomeOf(Format::expression(u"n+1"_s)), u"6");
        QCOMPARE(outcomeOf(Format::expression(u"{z}"_s)), u"7");
        QCOMPARE(outcomeOf(Format::expression(u"z"_s)), u"007");
        QCOMPARE(outcomeOf(Format::expression({})), u"");
        QCOMPARE(Format::expression(u"n+1"_s).text(), u"n+1");
    }

    void reportsSyntaxErrors()
    {
        QVERIFY(Format(u"{1+}"_s).syntaxError());
        QVERIFY(!Format(u"{1/0}"_s).syntaxError());
    }

    void looksUpOnlyWhatItReachesAndOnce()
    {
        const SampleScope scope;
        QCOMPARE(outcomeOf(Format(u"{n==4||n==5?s:broken+System.exit(0)}"_s), scope), u"abc");
        QCOMPARE(scope.asked, (QStringList{u"n"_s, u"s"_s}));
    }
};

// The tables stand outside the class, since raw strings confuse moc.

void FormatTest::evaluates_data()
{
    addCaseColumns();
    addCase(" plain ", " plain ");
    addCase("  ", "");
    addCase(" +007 ", "7");
    addCase("$s$ and $two words$", "abc and a b");
    addCase("$z$$e$", "007e");
    addCase("$s", "s");
    addCase(R"(\$s\$)", "$s$");
    addCase("'x'$n$", "x5");
    addCase("x{n}", "x{n}");
    addCase(" {n} ", "5");
    addCase("{ }", "");
    addCase("{010}", "10");
    addCase(R"({"a\n"})", R"(a\n)");
    addCase("$broken$", "error: broken property");
    addCase("{1+broken}", "error: broken property");
    addCase(R"({GetProperty("broken")})", "error: broken property");
    addCase("{Broken()}", "error: broken function");
}

HEXLENS_TEST(FormatTest, format)

} // namespace hexlens::test

#include "format_test.moc"
