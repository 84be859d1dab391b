#include "core/animation/action.h"
#include "tests/support/games.h"

namespace hexlens::test {
namespace {

constexpr MapIndex mainIndex{0};
constexpr MapIndex boxIndex{1};

QList<StepReport> reportsOf(const QList<QList<QByteArray>>& steps, const Viewpoint& viewpoint = {})
{
    return must(reportSteps(
        makeGame(makeModule(plainMap("Main", "<Flare/><LOS_Thread/>") + plainMap("Box")),
                 {addPiece("1", "A", "Main;50;50", {{"rotate;6;;;;", "0"}}), addPiece("2", "B", "Main;50;50"),
                  addPiece("3", "Spy", "Main;50;50", {{"hide;;Hide;;player:", "red"}})},
                 steps),
        viewpoint));
}

} // namespace

class ActionTest : public QObject {
    Q_OBJECT

private slots:
    void marksEachKindOfChange()
    {
        const QList<StepReport> steps =
            reportsOf({{"D/1/1\tMain;50;50;;0"},
                       {movePiece("1", "Main;250;50"), movePiece("2", "Main;250;50")},
                       {movePiece("1", "Box;350;50")},
                       {"FLARE\tFlare0\t7\t8"},
                       {"LOS\tLOS_Thread0\t1\t2\t3\t4\ttrue\tfalse\tfalse"}});
        QVERIFY(marksOf(steps[0], mainIndex).changed.first().contains(50, 50));
        QCOMPARE(marksOf(steps[1], mainIndex), (ActionMarks{.arrows = {{50, 50, 250, 50}}}));
        QVERIFY(marksOf(steps[1], boxIndex).isEmpty());
        QCOMPARE(marksOf(steps[2], mainIndex), (ActionMarks{.gone = {{250, 50}}}));
        QVERIFY(marksOf(steps[2], boxIndex).appeared.first().contains(350, 50));
        QCOMPARE(marksOf(steps[3], mainIndex), (ActionMarks{.flares = {{7, 8}}}));
        QCOMPARE(marksOf(steps[4], mainIndex), (ActionMarks{.threads = {{1, 2, 3, 4}}}));
        QCOMPARE(pathOf(PieceId(u"1"_s), steps, mainIndex), QPolygon(QList<QPoint>{{50, 50}, {250, 50}}));
        QCOMPARE(actionArea(steps[2])->map, boxIndex);
        QCOMPARE(actionArea(steps[2], mainIndex)->area, QRect(250, 50, 1, 1));
    }

    void piecesAtOnePlaceShareAMark()
    {
        Changes changes;
        for (int i = 0; i < 40; ++i) {
            const PieceSeen here{{}, {mainIndex, {i / 2 * 100, 50}}, {}, {}};
            changes.pieces.append({PieceId(QString::number(i)), here, here, {u"flips"_s}});
            changes.pieces.append({PieceId(QString::number(-i)), here, std::nullopt});
        }
        Scene scene{};
        scene.items.resize(1);
        const ActionMarks marks = marksOf(changes, mainIndex, &scene);
        QCOMPARE(marks.changed.size(), 20);
        QCOMPARE(marks.gone.size(), 20);
    }

    void marksNoSecret()
    {
        const QList<QList<QByteArray>> steps{{movePiece("3", "Main;250;50")}};
        QVERIFY(marksOf(reportsOf(steps).first(), mainIndex).isEmpty());
        QVERIFY(!actionArea(reportsOf(steps)));
        QCOMPARE(marksOf(reportsOf(steps, player("red")).first(), mainIndex).arrows.size(), 1);
    }

    void surroundingsHoldTheAreaAndStayOnTheMap()
    {
        QVERIFY(rc::check([] {
            const auto anyRect = [] {
                return QRect(*rc::gen::inRange(-500, 2000), *rc::gen::inRange(-500, 2000),
                             *rc::gen::inRange(1, 2000), *rc::gen::inRange(1, 2000));
            };
            const QRect area = anyRect();
            const QRect extent = anyRect();
            RC_ASSERT(withSurroundings(area, extent).contains(area));
            RC_ASSERT((extent | area).contains(withSurroundings(area, extent)));
        }));
    }
};

HEXLENS_TEST(ActionTest, action)

} // namespace hexlens::test

#include "action_test.moc"
