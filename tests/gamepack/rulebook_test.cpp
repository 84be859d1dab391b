#include "app/mcp/agent_context.h"
#include "core/gamepack/rules/pdf_pages.h"
#include "core/gamepack/rules/rule_text.h"
#include "core/gamepack/rules/rulebooks.h"
#include "tests/support/sample_folder.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace hexlens::test {
namespace {

Result<Answer> askOfPack(const pack::PackFolder& folder, const Operation& operation,
                         const QJsonObject& arguments)
{
    AgentContext context(AgentSettings{{must(ConfinedFolder::open(folder.file(u".."_s))), {}}});
    Call call(context, must(Arguments::read(arguments, operation.parameters)), operation.defaultStep);
    return operation.run(call);
}

Result<Answer> showRules(const pack::PackFolder& folder, const QString& rule)
{
    return askOfPack(folder, pack::rulesShowOperation(), {{"rule"_L1, rule}});
}

Result<Answer> searchRules(const pack::PackFolder& folder, const QString& words, int limit)
{
    return askOfPack(folder, pack::rulesSearchOperation(), {{"words"_L1, words}, {"limit"_L1, limit}});
}

/// A page without lines holds only a picture.
QByteArray pdfOf(const QList<QStringList>& pages)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(72);
    QPainter painter(&writer);
    for (qsizetype page = 0; page < pages.size(); ++page) {
        if (page > 0)
            writer.newPage();
        painter.fillRect(0, 0, 10, 10, Qt::gray);
        for (qsizetype line = 0; line < pages[page].size(); ++line)
            painter.drawText(20, 40 + 20 * toInt(line), pages[page][line]);
    }
    painter.end();
    return buffer.data();
}

QString numbersIn(const QString& text)
{
    QStringList numbers;
    for (const pack::Rule& rule : pack::splitIntoRules(text, u"b"_s, false))
        numbers.append(rule.number);
    numbers.removeAll(QString());
    return numbers.join(u' ');
}

} // namespace

class RulebookTest : public QObject {
    Q_OBJECT

private slots:
    void rulesAreToldFromWhatLooksLikeThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("numbers");
        QTest::newRow("styles")
            << u"[7.0] COMBAT\n(7.1) Who\n7.11 Case\n**7.2.** Bold\nA7.3 Lettered\n## 8 Supply"_s
            << u"7.0 7.1 7.11 7.2 A7.3 8"_s;
        QTest::newRow("chapter") << u"7. Combat\n7.1 Who\nAll.\n8. Supply\n8.1 Lines"_s << u"7 7.1 8 8.1"_s;
        QTest::newRow("list") << u"3.1 Order\n1. Move units.\n2. Fight\n3.2 Next"_s << u"3.1 3.2"_s;
        QTest::newRow("wrapped reference")
            << u"3.1 Order\nA unit may also retreat, as is told in\n9.4 Retreats.\nIt costs\n1.5 points.\n3.2 Next"_s
            << u"3.1 3.2"_s;
        QTest::newRow("page number") << u"3.1 Order\nText\n4\n\f4.1 More"_s << u"3.1 4.1"_s;
        QTest::newRow("contents")
            << u"1.1 Units ..... 2\n1.2 Dice ..... 2\n\f1.1 Units\nText.\n1.2 Dice\nText."_s << u"1.1 1.2"_s;
    }

    void rulesAreToldFromWhatLooksLikeThem()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, numbers);
        QCOMPARE(numbersIn(text), numbers);
    }

    void aPdfIsCitedByItsPages()
    {
        if (!hasPdf())
            QSKIP("this build has no Qt PDF");
        const SampleFolder sample;
        const QByteArray pdf =
            pdfOf({{u"17.1 Supply"_s, u"17.2 Forage"_s},
                   {u"17.1 Supply. Trace a line to a depot."_s, u"17.2 Forage. Wagons gather oats"_s},
                   {u"in any field that is not burnt."_s, u"17.21 Winter. There is nothing to gather."_s},
                   {}});
        VERIFY_CONTAINS(must(pack::addRulebook(sample.pack(), {u"Big Book.PDF"_s, pdf})),
                        "may be scans: 4."_L1);
        QCOMPARE(must(showRules(sample.pack(), u"17.2"_s)).text,
                 "[big-book 17.2, pp. 2-3] Forage. Wagons gather oats\nin any field that is not burnt.\n"
                 "[big-book 17.21, p. 3] Winter. There is nothing to gather."_L1);
        VERIFY_CONTAINS(must(searchRules(sample.pack(), u"tracing to DEPOTS"_s, 1)).text,
                        "[big-book 17.1, p. 2]"_L1);
        VERIFY_CONTAINS(must(showRules(sample.pack(), u"big-book p. 3"_s)).text, "Winter"_L1);
    }

    void aFailedSplitIsToldAndThePagesCanBeSeen()
    {
        if (!hasPdf())
            QSKIP("this build has no Qt PDF");
        const SampleFolder sample;
        const QByteArray pdf = pdfOf({{u"1.1 Moves"_s}, {u"Fights"_s}, {u"Supply"_s}, {u"Victory"_s}});
        VERIFY_CONTAINS(must(pack::addRulebook(sample.pack(), {u"thin.pdf"_s, pdf})), "few for 4 pages"_L1);
        QCOMPARE(must(pack::pictureOfPage(pdf, 4, 300)).height(), 300);
        VERIFY_CONTAINS(errorOf(pack::pictureOfPage(pdf, 5, 300)), "1 to 4"_L1);
    }

    void whatCannotBeReadSaysWhy()
    {
        const SampleFolder sample;
        const auto errorFor = [&](const QString& name, const QByteArray& content) {
            return errorOf(pack::addRulebook(sample.pack(), {name, content}));
        };
        VERIFY_CONTAINS(errorFor(u"scan.pdf"_s, pdfOf({{}, {}})),
                        hasPdf() ? "no text, only pictures"_L1 : "without Qt PDF"_L1);
        VERIFY_CONTAINS(errorFor(u"cut.pdf"_s, "%PDF-1.4 and no more"),
                        hasPdf() ? "damaged"_L1 : "without Qt PDF"_L1);
        VERIFY_CONTAINS(errorFor(u"old.txt"_s, "1.1 A\n1.2 B\0 rules"_ba), "line 2: this is not UTF-8"_L1);
        VERIFY_CONTAINS(errorFor(u"book.docx"_s, "PK"), "pdf, html"_L1);
        VERIFY_CONTAINS(errorOf(showRules(sample.pack(), u"3.9"_s)), "Did you mean"_L1);
    }

    void htmlKeepsItsHeadingsListsAndTables()
    {
        const SampleFolder sample;
        must(pack::addRulebook(
            sample.pack(),
            {u"x.html"_s,
             "<meta charset='iso-8859-1'><script>var hidden;</script><h2>20 Caf\xe9s</h2><ol><li>Sit</ol>"
             "<table><tr><td>Tea<td>2<tr><td>Cake<td>3</table>"}));
        QCOMPARE(must(showRules(sample.pack(), u"20"_s)).text, u"[x 20] Cafés\n(1) Sit\nTea | 2\nCake | 3"_s);
    }

    void errataOverrideByNumberAndTheLatestWins()
    {
        const SampleFolder sample;
        must(pack::addRulebook(sample.pack(),
                               {u"errata-10.txt"_s, "Rule 3.5: five units may stack.", {}, true}));
        must(pack::addRulebook(
            sample.pack(),
            {u"errata-9.txt"_s, "3.5 Four units may stack.\r\n3.7 Night. Nobody moves.", {}, true}));
        const QString shown = must(showRules(sample.pack(), u"3.5"_s)).text;
        QVERIFY2(shown.startsWith("[errata-10 3.5] ERRATUM: five units"_L1), qPrintable(shown));
        VERIFY_CONTAINS(shown, "The erratum overrides [rules 3.5], which read: Stacking. Up to three"_L1);
        QCOMPARE(must(searchRules(sample.pack(), u"stacking"_s, 9)).text,
                 "[errata-10 3.5] ERRATUM: five units may stack."_L1);
        VERIFY_CONTAINS(must(showRules(sample.pack(), u"3"_s)).text, "Nobody moves"_L1);
    }

    void aTenthRuleIsNoCaseOfTheFirst()
    {
        const pack::Rulebooks books(
            pack::splitIntoRules(u"7.1 A\n7.1.1 B\n7.9 C\n7.10 D\n7.11 E\n70.1 F"_s, u"b"_s, false));
        QCOMPARE(must(books.find(u"7.1"_s)).size(), 2);
        QCOMPARE(must(books.find(u"7.0"_s)).size(), 5);
    }
};

HEXLENS_TEST(RulebookTest, rulebook)

} // namespace hexlens::test

#include "rulebook_test.moc"
