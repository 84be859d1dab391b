#include "tests/play/table.h"

namespace hexlens::test {

class RecordedTest : public QObject {
    Q_OBJECT

    static GameState saved(const Session& session)
    {
        return reopened(must(bytesAsOpened(session)), tableModule()).timeline[0].state;
    }

private slots:
    void aSaveHoldsTheNewBoards()
    {
        const Session session = must(ordered(
            tableSession(), u"{'do':'boards','map':'Side','layout':'SideBoardPicker\\tBoard\\t1\\t0'}"_s));
        QCOMPARE(session.lastStep(), 1);
        QCOMPARE(saved(session).layout(MapIndex{1}).boards().at(0).slot, QPoint(1, 0));
    }

    void aLayoutMustBeOfItsMap()
    {
        for (const char* layout : {"MainBoardPicker\\tBoard\\t0\\t0", "CHAT* hello", "begin_save", "-/1"})
            VERIFY_CONTAINS(
                errorOf(ordered(tableSession(), u"{'do':'boards','map':'Side','layout':'%1'}"_s.arg(
                                                    QLatin1StringView(layout)))),
                u"lays out");
    }

    void aSaveHoldsTheLastThread()
    {
        const auto module = makeModule(plainMap("Main", "<LOS_Thread/>"));
        const QString id = u"LOS_Thread0"_s;
        const auto drawn = [&](int x) {
            return order::Record{command::DrawThread{id, QLine(1, 1, x, 9)}, u"Thread"_s};
        };
        const order::Record cleared{command::DrawThread{id, std::nullopt, std::nullopt, QLine(1, 1, 7, 9)},
                                    u"Thread"_s};
        const auto threadsAfter = [&](const QList<Order>& orders) {
            const Session session = must(Session(makeGame(module, {})).edit(0, {}, orders));
            return reopened(must(bytesAsOpened(session)), module).timeline[0].state.threads.values();
        };
        QCOMPARE(threadsAfter({drawn(5), drawn(7)}).at(0).line, QLine(1, 1, 7, 9));
        QVERIFY(threadsAfter({drawn(5), cleared}).isEmpty());
    }

    void piecesCannotBeChangedUnchecked()
    {
        VERIFY_CONTAINS(
            errorOf(tableSession().edit(0, {}, {order::Record{command::Remove{PieceId(u"4"_s)}, {}}})),
            u"cannot be recorded");
    }
};

HEXLENS_TEST(RecordedTest, recorded)

} // namespace hexlens::test

#include "recorded_test.moc"
