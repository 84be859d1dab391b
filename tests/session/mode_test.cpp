#include "tests/play/table.h"

namespace hexlens::test {

class ModeTest : public QObject {
    Q_OBJECT

    static Session after(const QList<Order>& orders)
    {
        return must(tableSession().edit(0, player("red-pw"), orders));
    }
    static Order move(const QString& id, int x, Mode mode)
    {
        return {order::Move{{PieceId(id)}, {MapIndex{0}, {x, 150}}}, mode};
    }

private slots:
    void onlyAMoveInPlayMarksThePiece()
    {
        constexpr qsizetype movedMark = 5;
        QCOMPARE(stateOf(after({move(u"1"_s, 150, Mode::ByHand)}).endState(), "1", movedMark), "false");
        QCOMPARE(stateOf(after({move(u"1"_s, 150, Mode::InPlay)}).endState(), "1", movedMark), "true");
    }

    void movesInPlayAreOneDrag()
    {
        QCOMPARE(after({move(u"1"_s, 150, Mode::ByHand), move(u"2"_s, 250, Mode::ByHand)}).lastStep(), 2);
        const Session dragged = after({move(u"1"_s, 150, Mode::InPlay), move(u"2"_s, 250, Mode::InPlay)});
        QCOMPARE(dragged.lastStep(), 1);
        QCOMPARE(whereIs(dragged.endState(), "1"), u"Main;150;150 1");
        QCOMPARE(whereIs(dragged.endState(), "2"), u"Main;250;150 2");
    }

    void anOrderWithOneFormIsCarriedOutInEitherMode()
    {
        const Session deleted = after({Order(order::Delete{{PieceId(u"2"_s)}}, Mode::InPlay)});
        QCOMPARE(whereIs(deleted.endState(), "2"), u"gone");
        QVERIFY(!deleted.batches().last().isPlay);
        QVERIFY(after({Order(action::Join{}, Mode::ByHand)}).batches().last().isPlay);
    }
};

HEXLENS_TEST(ModeTest, mode)

} // namespace hexlens::test

#include "mode_test.moc"
