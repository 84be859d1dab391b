#include "core/expr/filter.h"
#include "tests/expr/cases.h"
#include "tests/expr/sample_scope.h"

namespace hexlens::test {

class LimitsTest : public QObject {
    Q_OBJECT

private slots:

    void longChainsAreNotDeep()
    {
        QCOMPARE(outcomeOf(u"{0%1}"_s.arg(u"+1"_s.repeated(50'000))), u"50000");
        QCOMPARE(outcomeOf(u"{%1t}"_s.arg(u"n==1||"_s.repeated(20'000))), u"true");
        QCOMPARE(outcomeOf(u"{%1s}"_s.arg(u"n==1?0:"_s.repeated(20'000))), u"abc");
        QVERIFY(must(Filter(u"n=5&&"_s.repeated(20'000)).accepts(SampleScope())));
    }

    void capsDepth()
    {
        const auto nest = [](const QString& before, const QString& after, int depth) {
            return outcomeOf(u"{%1n%2}"_s.arg(before.repeated(depth), after.repeated(depth)));
        };
        QCOMPARE(nest(u"(1+"_s, u")"_s, 150), u"155");
        for (const QString& opener : {u"("_s, u"!"_s, u"(int)"_s, u"Echo("_s, u"t?"_s, u"n["_s})
            VERIFY_CONTAINS(nest(opener, {}, 50'000), u"nested more than");
        VERIFY_CONTAINS(nest({}, u".trim()"_s, 50'000), u"nested more than");
        VERIFY_CONTAINS(nest({}, u"[0]"_s, 50'000), u"nested more than");
    }

    void sharesOneAllowanceOfSteps()
    {
        const SampleScope scope;
        QVERIFY(scope.budget().spend(limits::expressionSteps - 4));
        const Format sum(u"{n+1}"_s);
        QCOMPARE(outcomeOf(sum, scope), u"6");
        VERIFY_CONTAINS(outcomeOf(sum, scope), u"steps");
        VERIFY_CONTAINS(outcomeOf(Format(u"$n$"_s), scope), u"steps");
        VERIFY_CONTAINS(errorOf(Filter(u"n = 5"_s).accepts(scope)), u"steps");
    }

    void capsTextFromProperties()
    {
        const FixedScope scope({{u"x"_s, QString(limits::expressionText, u'x')}});
        VERIFY_CONTAINS(outcomeOf(Format(u"$x$$x$"_s), scope), u"longer than");
        VERIFY_CONTAINS(outcomeOf(Format(u"{0%1}"_s.arg(u"+x.length()"_s.repeated(100))), scope), u"steps");
    }

    void stopsRunaways_data();
    void stopsRunaways()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        VERIFY_CONTAINS(outcomeOf(text), expected);
    }

    void survivesTokenSoup();
};

// The tables stand outside the class, since raw strings confuse moc.

void LimitsTest::stopsRunaways_data()
{
    addCaseColumns();
    addCase("{s.repeat(2000000000)}", "longer than");
    addCase("{s.repeat(300000)+s.repeat(300000)}", "longer than");
    addCase(R"({s.repeat(1000).replace("",s.repeat(1000))})", "longer than");
    addCase(R"({s.repeat(1000).replaceAll(".+","$0".repeat(1000))})", "longer than");
    addCase(R"({String.format("%99999999999d",1)})", "longer than");
    addCase(R"({"a".repeat(900000).contains("a".repeat(400000)+"b")})", "steps");
    addCase(R"({"a".repeat(60)=~"(a|aa)+\\d"})", "takes too long");
    addCase(R"({"a".repeat(5000).replaceAll("(a*)*\\d","")})", "takes too long");
    addCase(R"({"a".repeat(500000).replaceAll("a*+\\d","")})", "steps");
    // Long, but no runaway.
    addCase(R"({(s.repeat(5000)+"!").replaceAll(".*!","done")})", "done");
}

void LimitsTest::survivesTokenSoup()
{
    const QStringList tokens =
        uR"(( ) ( ) [ ] , . ? : ; = + - * / % ! ~ << >>> & | ^ && || == < =~ !~ $ \ " ' /* { } n s t f e 0 -1 )"
        uR"~(2147483648 1e308 9L 'c' "" "(" "a*" "$1" "%5d" "[\\p{" (int) (char) null If( Echo( Math.round( )~"
        uR"(Math.floorMod( String.format( .substring( .replaceAll( .split( .repeat( .lastIndexOf( .length)"_s
            .split(u' ');
    const auto anyToken = rc::gen::resize(100, rc::gen::elementOf(std::vector(tokens.begin(), tokens.end())));
    // Short soups, since few long ones get past the parser.
    const auto anySoup = rc::gen::resize(8, rc::gen::container<std::vector<QString>>(anyToken));
    QVERIFY(rc::check([&anySoup] {
        for (const auto& soup : *rc::gen::container<std::vector<std::vector<QString>>>(100, anySoup)) {
            const QString text = QStringList(soup.begin(), soup.end()).join(QString());
            for (const QString& form : {text, u"{%1}"_s.arg(text)}) {
                const auto result = Format(form).evaluate(SampleScope());
                const auto accepted = Filter(form).accepts(SampleScope());
                RC_ASSERT(result.has_value() || !errorOf(result).isEmpty());
                RC_ASSERT(accepted.has_value() || !errorOf(accepted).isEmpty());
            }
        }
    }));
}

HEXLENS_TEST(LimitsTest, limits)

} // namespace hexlens::test

#include "limits_test.moc"
