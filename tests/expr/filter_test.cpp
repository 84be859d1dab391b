#include "core/expr/filter.h"
#include "tests/expr/cases.h"
#include "tests/expr/sample_scope.h"

namespace hexlens::test {

class FilterTest : public QObject {
    Q_OBJECT

private slots:
    void accepts_data();
    void accepts()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const auto accepted = Filter(text).accepts(SampleScope());
        QCOMPARE(accepted ? QVariant(*accepted).toString() : errorOf(accepted), expected);
    }

    void takesDollarNamesFromTheSender()
    {
        const FixedScope sender({{u"n"_s, u"4"_s}, {u"s"_s, u"$s$"_s}});
        const Filter sent = must(Filter(u"{n>$n$}"_s).sentBy(sender));
        QCOMPARE(sent.text(), u"{n>4}");
        QVERIFY(must(sent.accepts(SampleScope())));
        QVERIFY(must(must(Filter(u"n > $n$"_s).sentBy(sender)).accepts(SampleScope())));
        // A value is put in once, and not read again.
        QVERIFY(!must(must(Filter(u"s = $s$"_s).sentBy(sender)).accepts(SampleScope())));
    }

    void reportsSyntaxErrors()
    {
        QVERIFY(Filter(u"{n==}"_s).syntaxError());
        QVERIFY(!Filter(u"n =="_s).syntaxError());
        QVERIFY(!Filter().syntaxError());
    }
};

// The tables stand outside the class, since raw strings confuse moc.

void FilterTest::accepts_data()
{
    addCaseColumns();
    addCase(" ", "true");
    addCase("no operator", "true");
    addCase("two words = a b", "true");
    addCase("z = 7", "false");
    addCase("z >= 7 && z <= 7", "true");
    addCase("n < 10", "true");
    addCase("f < 10 && s > abb", "true");
    addCase("e = null", "true");
    addCase("n == 5", "false");
    addCase("n != 5", "false");
    addCase("n = 5 &&", "false");
    addCase("n = 5 || n = 1 && n = 2", "true");
    addCase("s =~ a.* && s !~ b", "true");
    addCase("n = $n$", "true");
    addCase("{n==5}", "true");
    addCase(R"({"true"})", "true");
    addCase("{n}", "false");
    addCase("{}", "false");
    addCase(R"({s=="$s$"})", "true");
    addCase("broken = 1", "broken property");
    addCase("{$broken$==1}", "broken property");
    addCase("s =~ (", R"("(" cannot be read as a regular expression)");
}

HEXLENS_TEST(FilterTest, filter)

} // namespace hexlens::test

#include "filter_test.moc"
