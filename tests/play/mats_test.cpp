#include "tests/play/table.h"
#include "tests/render/drawing.h"
#include "tests/support/sketch.h"

namespace hexlens::test {

/// Mats and their cargo in play.
class MatsTest : public QObject {
    Q_OBJECT

    static QByteArray raft(const QByteArray& cargo, QList<TraitText> traits = {})
    {
        traits.append(TraitText{"mat;Raft", cargo});
        return addPiece("raft", "Raft", "Main;300;300", traits, "bar.png");
    }

    static QByteArray crate(const QByteArray& id, const QByteArray& place, const QByteArray& mat,
                            QList<TraitText> traits = {})
    {
        traits.append(TraitText{"matPiece;", mat});
        return addPiece(id, id, place, traits, "blue.png");
    }

    /// The map has no grid, and sends the key "Landed" after each move.
    static Session played(const Commands& commands, const QString& orders)
    {
        const QByteArray map = "<Map mapName='Main' moveKey='0,0,Landed'><BoardPicker>"
                               "<Board name='Board' width='800' height='600'/></BoardPicker></Map>";
        return must(ordered(Session(makeGame(makeModule(map, counterImages()), commands)), orders));
    }

    static QString drag(const QString& piece, int x, int y)
    {
        return u"{'do':'move','piece':'%1','map':'Main','x':%2,'y':%3,'play':true}"_s.arg(piece).arg(x).arg(
            y);
    }

    static QString placeAndMat(const Session& session, const char* id)
    {
        return textOf({lastState(session), referee()}, id, u"$CurrentX$,$CurrentY$ $CurrentMat$"_s).trimmed();
    }

private slots:
    static void cargoIsLoadedAndUnloadedByADrop()
    {
        const Commands table{raft("0"), crate("a", "Main;50;50", "noMat")};
        const Session loaded = played(table, drag(u"a"_s, 330, 305));
        QCOMPARE(placeAndMat(loaded, "a"), u"330,305 Raft");
        QCOMPARE(stateOf(lastState(loaded), "raft", 0), "1;a");
        const Session unloaded = must(ordered(loaded, drag(u"a"_s, 330, 400)));
        QCOMPARE(placeAndMat(unloaded, "a"), u"330,400");
        QCOMPARE(stateOf(lastState(unloaded), "raft", 0), "0");
    }

    static void aDraggedMatTakesTheWholeStackOfItsCargo()
    {
        const Session moved =
            played({raft("1;b"), crate("a", "Main;330;300", "noMat"), crate("b", "Main;330;300", "raft"),
                    addStack("s", "Main;330;300;a;b"), crate("c", "Main;270;300", "noMat")},
                   drag(u"raft"_s, 500, 100));
        QCOMPARE(placeAndMat(moved, "b"), u"530,100 Raft");
        QCOMPARE(placeAndMat(moved, "a"), u"530,100 Raft");
        QCOMPARE(placeAndMat(moved, "c"), u"270,300");
    }

    static void otherPiecesDoNotJoinCargoOnAMat()
    {
        const Session moved = played({raft("1;a"), crate("a", "Main;330;300", "raft"),
                                      addPiece("u", "Unit", "Main;50;50", {}, "red.png")},
                                     drag(u"u"_s, 335, 305));
        QCOMPARE(placeAndMat(moved, "u"), u"335,305");
    }

    static void aLoadedMatStaysOutOfADeck()
    {
        const Commands deck{addDeck("d", "Main;500;100;false;")};
        QCOMPARE(placeAndMat(played(deck + Commands{raft("0")}, drag(u"raft"_s, 505, 105)), "raft"),
                 u"500,100");
        QCOMPARE(placeAndMat(played(deck + Commands{raft("1;a"), crate("a", "Main;330;300", "raft")},
                                    drag(u"raft"_s, 505, 105)),
                             "raft"),
                 u"505,105");
    }

    static void theKeyAfterAMoveGoesToWhomVassalSendsIt_data()
    {
        QTest::addColumn<QByteArray>("trait");
        QTest::addColumn<QByteArray>("state");
        QTest::addColumn<QString>("cargoAfter");
        QTest::addColumn<QStringList>("chat");
        QTest::newRow("turning: the mat")
            << "rotate;4;0,0,Go;;Go;;;;"_ba << "0"_ba << u"300,330 Raft"_s << QStringList{u"* mat"_s};
        QTest::newRow("sending: both") << "sendto;Go;0,0,Go;Main;;100;100"_ba << ";;"_ba << u"130,100 Raft"_s
                                       << QStringList{u"* mat"_s, u"* cargo"_s};
    }
    static void theKeyAfterAMoveGoesToWhomVassalSendsIt()
    {
        QFETCH(const QByteArray, trait);
        QFETCH(const QByteArray, state);
        const auto says = [](const QByteArray& word) {
            return TraitText{"report;0\\,0\\,Landed;" + word, "-1"};
        };
        const Session moved = played(
            {raft("1;a", {says("mat"), {trait, state}}), crate("a", "Main;330;300", "raft", {says("cargo")})},
            u"{'do':'command','piece':'raft','key':'Go'}"_s);
        QTEST(placeAndMat(moved, "a"), "cargoAfter");
        QTEST(moved.game().timeline[moved.lastStep()].outcome.chat, "chat");
    }
};

HEXLENS_TEST(MatsTest, mats)

} // namespace hexlens::test

#include "mats_test.moc"
