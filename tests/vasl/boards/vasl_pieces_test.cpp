#include "core/game/state_writer.h"
#include "core/queries/inspection.h"
#include "core/queries/piece_list.h"
#include "core/queries/summary.h"
#include "core/render/export.h"
#include "tests/support/boards.h"

#include <QJsonDocument>

namespace hexlens::test {
namespace {

const QByteArray& boardCommand()
{
    static const QByteArray command = "bd\t0\t0\ta\tVER\t1.0\t";
    return command;
}

QByteArray squad(const QByteArray& id, const QList<TraitText>& traits)
{
    return addPiece(id, "4-6-7", "Main;512;561", traits, "squad");
}

QString jsonText(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace

class VaslPiecesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_folder.addBoard(u"a"_s, filledImage(smallBoardSize, colour::open));
        const auto image = [](const char* name, int side, QRgb rgb) {
            return ZipEntry{"images/"_L1 + QLatin1StringView(name) + ".gif"_L1,
                            pngBytes(filledImage({side, side}, rgb))};
        };
        m_module =
            m_folder.module(BoardsFolder::defaultTables(),
                            {image("squad", 48, colour::stone), image("qmark", 48, colour::woods),
                             image("ge/geqmarkme", 20, colour::grain), image("moved", 10, colour::snow),
                             image("up1", 10, colour::hill), image("out3", 10, colour::grain)});
    }

    void paints_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("state");
        QTest::addColumn<QPoint>("offset");
        QTest::addColumn<QRgb>("expected");
        QTest::newRow("moved") << "moved;moved"_ba << "true"_ba << QPoint(28, -20) << colour::snow;
        QTest::newRow("not moved") << "moved;moved"_ba << "false"_ba << QPoint(28, -20) << colour::open;
        QTest::newRow("own, concealed")
            << "conceal;C;qmark;ge;;"_ba << "red;"_ba << QPoint(20, 20) << colour::grain;
        QTest::newRow("other's, concealed")
            << "conceal;C;qmark;ge;;"_ba << "blue;"_ba << QPoint() << colour::woods;
        QTest::newRow("turret in line")
            << "turr;up;out;S;A;r"_ba << "3\\;;false"_ba << QPoint(20, 20) << colour::stone;
        QTest::newRow("turret turned")
            << "turr;up;out;S;A;r"_ba << "1\\;;false"_ba << QPoint(20, -10) << colour::hill;
        QTest::newRow("crew exposed")
            << "turr;up;out;S;A;r"_ba << "3\\;;true"_ba << QPoint(20, 20) << colour::grain;
        QTest::newRow("turret, damaged")
            << "turr;up;out"_ba << "-2147483648"_ba << QPoint(-22, 22) << colour::stone;
        QTest::newRow("coloured box") << "color;ru;60;60"_ba << ""_ba << QPoint(27, 27) << qRgb(214, 141, 26);
    }

    void paints()
    {
        QFETCH(const QByteArray, type);
        QFETCH(const QByteArray, state);
        QFETCH(const QPoint, offset);
        QFETCH(const QRgb, expected);
        const GameView view = viewOf({squad("1", {{type, state}})}, player("red"));
        ImageStore images(m_module->assets());
        const QImage picture = must(renderScene(buildScene(view, *view.mainMap(), images), images, {}));
        QCOMPARE(QColor(picture.pixel(QPoint(512, 561) + offset)), QColor(expected));
    }

    void opensOnTheBoardsThoughTheyAreEmpty()
    {
        const Module::Pointer module =
            makeModule("<ASLMap mapName='Boards'><ASLBoardPicker/></ASLMap>" + plainMap("Main"));
        QCOMPARE(GameView(makeGame(module, {squad("1", {})}).timeline[0].state, {}).mainMap()->name,
                 u"Boards");
    }

    void letsAFoxholeStickOut()
    {
        const GameView view = viewOf(
            {squad("1", {}), squad("2", {{"mark;Location", "true"}}), "+/s/stack/Main;512;561;1;2"}, {});
        ImageStore images(m_module->assets());
        QCOMPARE(buildScene(view, *view.mainMap(), images).itemOf(PieceId(u"2"_s))->position,
                 QPoint(499, 557));
    }

    void showsADummyAndARealUnitAlike()
    {
        const QList<QByteArray> units{
            squad("1", {{"mark;Kind", "tank"},
                        {"info;CS 5", ""},
                        {"moved;moved", "false"},
                        {"conceal;C;qmark;ge;;", "blue;"}}),
            squad("1", {{"conceal;C;qmark.gif;ru;;", "blue;"}, {"mark;Hindrance", "1"}}),
            addPiece("1", "?", "Main;512;561", {{"moved;moved", "false"}, {"concealment;blue;ge", ""}},
                     "qmark")};
        for (const Viewpoint& viewpoint : {Viewpoint{}, player("red")}) {
            QSet<QString> seen;
            for (const QByteArray& unit : units)
                seen.insert(shown(viewOf({unit}, viewpoint)));
            QCOMPARE(seen.size(), 1);
            QVERIFY(!seen.begin()->contains(u"blue"));
        }
        VERIFY_CONTAINS(shown(viewOf({units[0]}, player("blue"))), u"tank");
        VERIFY_CONTAINS(shown(viewOf({units[2]}, referee())), u"concealment");
        QVERIFY(!shown(viewOf({units[2]}, referee())).contains(u"blue"));
    }

    void keepsScenarioSecretsToTheirOwners()
    {
        const QList<QByteArray> commands{boardCommand(),
                                         "INFO\tAxis\tAllied\t3\t3\t4\t2\t5\t?\tB\tDusk\tblue\tAmbush at C3",
                                         "OBA/+/0/blue,Mortars,3,8,br"};
        const Game game = makeGame(m_module, commands);
        QVERIFY(game.diagnostics.isEmpty());
        const auto told = [&](const Viewpoint& viewpoint) {
            return jsonText(summaryJson(game, {game.timeline[0].state, viewpoint}));
        };
        for (const char* open : {"3, Allied", "ELR 2, SAN 5, booby traps B", "Dusk", "drawn: black, red"})
            VERIFY_CONTAINS(told({}), QLatin1StringView(open));
        for (const char* secret : {"Ambush", "Mortars", "8 black"}) {
            QVERIFY(!told(player("red")).contains(QLatin1StringView(secret)));
            VERIFY_CONTAINS(told(player("blue")), QLatin1StringView(secret));
        }
        QVERIFY(!told(referee()).contains(u"blue"));
        for (const QByteArray& command : commands)
            QVERIFY(saveText(game.timeline[0].state).contains(command));
    }

    void readsScenarioInfoWithoutBoobyTraps()
    {
        const GameView view = viewOf({"INFO\tAxis\tAxis\t1\t3 \t4 \t4 \t3 \tDusk\tblue\tAmbush"}, referee());
        const ScenarioInfo info = view.state().vasl.scenario.value_or(ScenarioInfo{});
        QCOMPARE(info.notes, u"Dusk");
        QCOMPARE(info.privateNotes.values(), {u"Ambush"_s});
    }

    void linksOnlyWhatIsInView()
    {
        const QList<QByteArray> commands{squad("1", {}), squad("2", {{"hide;H", "blue"}}), "LINK_PIECE:1,2"};
        QCOMPARE(viewOf(commands, player("blue")).state().vasl.links.size(), 1);
        QVERIFY(viewOf(commands, player("red")).state().vasl.links.isEmpty());
        QVERIFY(viewOf(commands + QList{"UNLINK_PIECE:2,1"_ba}, referee()).state().vasl.links.isEmpty());
    }

    void replaysThreadsAndPointers()
    {
        const Game game = makeGame(
            m_module, {boardCommand()},
            {{"LOS\tLOS_Thread1\t512\t561\t625\t561\tfalse\ttrue\t1.5\t0.0", "VASLLOSButtonCommand\tfalse"},
             {"PIECE_FINDER:500,600"}});
        const Thread thread = game.timeline[1].state.threads.first();
        QCOMPARE(thread.line, QLine(512, 561, 625, 561));
        QVERIFY(thread.levels == std::pair(1.5, 0.0));
        QVERIFY(game.timeline[1].outcome.diagnostics.isEmpty());
        QCOMPARE(game.timeline[2].outcome.flares.first().position, QPoint(500, 600));
    }

private:
    GameView viewOf(const QList<QByteArray>& commands, const Viewpoint& viewpoint) const
    {
        return {makeGame(m_module, QList{boardCommand()} + commands).timeline[0].state, viewpoint};
    }

    /// The one piece, as the list and the inspector tell it.
    static QString shown(const GameView& view)
    {
        Evaluation evaluation;
        const PieceInPlay piece(view.asSeen(evaluation), *view.pieces().front());
        return jsonText(pieceJson(piece)) + jsonText({{"state"_L1, stateJson(piece)}})
               + jsonText(inspect(piece).toJson(true));
    }

    BoardsFolder m_folder;
    Module::Pointer m_module;
};

HEXLENS_TEST(VaslPiecesTest, vasl_pieces)

} // namespace hexlens::test

#include "vasl_pieces_test.moc"
