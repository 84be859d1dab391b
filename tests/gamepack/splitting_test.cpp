#include "core/archive/zip_writer.h"
#include "core/gamepack/rules/help_pages.h"
#include "core/gamepack/rules/rule.h"
#include "core/gamepack/rules/rule_text.h"
#include "tests/support/sample_folder.h"

namespace hexlens::test {
namespace {

/// Each rule as its number, a colon and its last line.
QString splitBriefly(const QString& book)
{
    QStringList rules;
    for (const pack::Rule& rule : pack::splitIntoRules(book, u"rules"_s, false))
        rules.append(rule.number + u':' + rule.text.section(u'\n', -1));
    return rules.join(u' ');
}

} // namespace

class SplittingTest : public QObject {
    Q_OBJECT

private slots:
    void aBookIsCutWhereItsRulesBegin_data()
    {
        QTest::addColumn<QString>("book");
        QTest::addColumn<QString>("rules");
        QTest::newRow("outline")
            << "I. Parts\n1. Map\nII. Play\nA. Moves\n1. One\n2. Two\na. Wet\n1. Aside\nB. Fights"
            << "I:Parts I.1:Map II:Play II.A:Moves II.A.1:One II.A.2:Two II.A.2.a:1. Aside II.B:Fights";
        QTest::newRow("a list item") << "2.0 Start\n2. Reserve Card\n2.1 Place\nAt length."
                                     << "2.0:2. Reserve Card 2.1:At length.";
        QTest::newRow("a year and a small letter")
            << "2.1 Place\n2.2 1862 Troops\n2.3 procedure:\n2.9 hexes away"
            << "2.1:Place 2.2:1862 Troops 2.3:2.9 hexes away";
        QTest::newRow("notes after the last")
            << "1.1 Rain\nIt halves.\nDesigner's Notes\nWhy." << "1.1:It halves. :Why.";
        QTest::newRow("pages after the last")
            << "1.1 Rain\fIt halves.\fCards\fMore cards" << "1.1:It halves. :Cards :More cards";
        QTest::newRow("running heads")
            << "The Game 1\n1.1 One\n\fThe Game 2\n1.2 Two\n\fThe Game 3\n1.3 Three"
            << "1.1:One 1.2:Two 1.3:Three";
    }

    void aBookIsCutWhereItsRulesBegin()
    {
        const QFETCH(QString, book);
        QTEST(splitBriefly(book), "rules");
    }

    void zippedHelpIsTakenAndAListOfChangesIsNot()
    {
        const QByteArray help = "<Documentation><BrowserHelpFile title='The Rules'/><HelpFile "
                                "fileName='ChangeList.txt'/></Documentation>";
        const QByteArray zip = must(packZip({{u"a.html"_s, "1.1 Moves"}, {u"a.png"_s, "x"}}));
        const QList<pack::HelpPage> pages = pack::helpPagesOf(
            *makeModule(help, {{u"ChangeList.txt"_s, "10.1 New"}, {u"help/The_Rules"_s, zip}}));
        QCOMPARE(pages.size(), 1);
        QCOMPARE(must(pages.first().bytes), "1.1 Moves");
    }

    void nestedListsOfAPageAreAnOutline()
    {
        const QByteArray page =
            "<ol "
            "type='I'><li>Charts<table><tr><td>1</td><td>AE</td></tr><tr><td>2</td><td>EX</td></tr></table></"
            "li>"
            "<li>Play<ol "
            "type='A'><li>Moves<ol><li>One</li><li>Marsh</li></ol></li><li>Fights</li></ol></li></ol>";
        QCOMPARE(splitBriefly(must(pack::RuleText::extract(page, u"rules.html"_s)).text),
                 u"I:2 | EX II:Play II.A:Moves II.A.1:One II.A.2:Marsh II.B:Fights");
    }
};

HEXLENS_TEST(SplittingTest, splitting)

} // namespace hexlens::test

#include "splitting_test.moc"
