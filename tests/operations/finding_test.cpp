#include "core/game/finding.h"
#include "core/game/piece_tag.h"
#include "tests/operations/client.h"

namespace hexlens::test {

/// What names a place, a piece or a map in one verb names it in all.
class FindingTest : public QObject {
    Q_OBJECT

    /// `%` in the words and the orders stands for `typed`.
    QString answerTo(const QString& words, const QString& typed, const QString& orders = {}) const
    {
        QStringList arguments = words.split(u' ').replaceInStrings(u"%"_s, typed);
        arguments.insert(1, u"millers-ford.vsav"_s);
        const VerbRun run = runVerb(m_sample.path(), arguments << u"--json"_s, u"red"_s,
                                    QString(orders).replace(u'\'', u'"').replace(u'%', typed).toUtf8());
        if (run.exit != 0 || run.out.isEmpty())
            failTest(arguments.join(u' ') + u'\n' + run.err);
        return run.out;
    }

    QString tagOf(const QString& name) const
    {
        return pieceTag(must(findPiece(GameView(m_sample.game().timeline[0].state, {}), name))->id);
    }

private slots:
    void aPlaceHasTheSameNamesEverywhere_data()
    {
        QTest::addColumn<QString>("orders");
        for (const char* words :
             {"grid --at %", "grid --at 0101 --to %", "pieces --at %", "pieces --near %", "report --near %",
              "threats --at %", "sight --from % --to 0101", "reach --piece Grenadiers --to %"})
            QTest::newRow(words) << QString();
        QTest::newRow("apply --dry-run --orders -")
            << u"[{'do': 'move', 'piece': 'Grenadiers', 'to': '%'}]"_s;
    }

    void aPlaceHasTheSameNamesEverywhere()
    {
        QFETCH(const QString, orders);
        const QString words = QString::fromUtf8(QTest::currentDataTag());
        const GameView view(m_sample.game().timeline[0].state, {});
        const QPoint centre = must(findPlace(view, *view.mainMap(), u"0704"_s));
        const QString expected = answerTo(words, u"0704"_s, orders);
        for (const QString& typed :
             {u"704"_s, u" 3RD  foot"_s, tagOf(u"3rd Foot"_s), u"%1,%2"_s.arg(centre.x()).arg(centre.y())})
            QCOMPARE(answerTo(words, typed, orders), expected);
    }

    void aPieceHasTheSameNamesEverywhere_data()
    {
        QTest::addColumn<QString>("orders");
        for (const char* words :
             {"inspect --piece %", "menu --piece %", "reach --piece %", "threats --piece %"})
            QTest::newRow(words) << QString();
        QTest::newRow("apply --dry-run --orders -")
            << u"[{'do': 'set', 'piece': '%', 'trait': 'Disrupted', 'value': 1}, {'do': 'store', 'piece': '%', 'name': 'a', 'value': 1}]"_s;
    }

    void aPieceHasTheSameNamesEverywhere()
    {
        QFETCH(const QString, orders);
        const QString words = QString::fromUtf8(QTest::currentDataTag());
        QCOMPARE(answerTo(words, u"3rd  FOOT "_s, orders), answerTo(words, tagOf(u"3rd Foot"_s), orders));
    }

    void theOnlyMapThatHasThePlacesIsMeant_data()
    {
        QTest::addColumn<int>("unused");
        for (const char* words : {"sight --from a1 --to u10@0", "grid --at a1 --to u10", "report --near k5"})
            QTest::newRow(words) << 0;
    }

    void theOnlyMapThatHasThePlacesIsMeant()
    {
        const QString words = QString::fromUtf8(QTest::currentDataTag());
        QCOMPARE(answerTo(words, {}), answerTo(words + " --map %"_L1, u"The Mill (line of sight)"_s));
    }

    static void aMapIsNotGuessed()
    {
        const Module::Pointer module =
            makeModule("<Map mapName='Empty'/>" + plainMap("East") + plainMap("West"));
        const Game game = makeGame(module, {"EastBoardPicker\tBoard\t0\t0", "WestBoardPicker\tBoard\t0\t0",
                                            addPiece("1", "Scout", "Empty;50;50")});
        const GameView view(game.timeline[0].state, {});
        QVERIFY(findPlace(view, *must(view.findMap(u"East"_s)), u"A1"_s));
        QCOMPARE(must(findMap(view, {.places = {u"A1"_s}}))->name, u"Empty");
    }

    void aPieceIsNotMovedToAnotherMapUnasked()
    {
        const VerbRun run =
            runVerb(m_sample.path(), u"apply millers-ford.vsav --dry-run --orders -"_s.split(u' '), u"red"_s,
                    "[{\"do\": \"move\", \"piece\": \"3rd Foot\", \"to\": \"K5\"}]");
        VERIFY_CONTAINS(run.err, "Battlefield has no place \"K5\""_L1);
    }

    static void aBoardIsFoundAsPlayersNameIt()
    {
        const QStringList names{u"04"_s, u"4a"_s, u"BFPa"_s, u"BFPA"_s};
        for (const QString& typed : {u"04"_s, u"4"_s, u"bd04"_s, u" BD4"_s})
            QCOMPARE(findBoard(names, typed), u"04"_s);
        QCOMPARE(findBoard(names, u"4A"_s), u"4a"_s);
        QCOMPARE(findBoard(names, u"BFPA"_s), u"BFPA"_s);
        QCOMPARE(findBoard(names, u"5"_s), std::nullopt);
    }

private:
    SampleFolder m_sample;
};

HEXLENS_TEST(FindingTest, finding)

} // namespace hexlens::test

#include "finding_test.moc"
