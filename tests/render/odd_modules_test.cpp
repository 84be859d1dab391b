#include "tests/render/drawing.h"
#include "tests/support/sketch.h"

#include <QTemporaryDir>

namespace hexlens::test {

/// Modules that lean on how VASSAL forgives, and on how Swing lays out a label.
class OddModulesTest : public QObject {
    Q_OBJECT

    static QSize sizeOfLabel(const QByteArray& html)
    {
        const Drawing drawing(
            {addPiece("1", "Sign", "Main;400;300",
                      {{"label;;;12;;0,0,0;c;0;c;0;c;c;$label$;Dialog;0;0;", "<html>" + html}})});
        return drawing.scene.items.at(0).figure.bounds.size();
    }

    static QByteArray setupStack(const QByteArray& attributes)
    {
        return "<SetupStack " + attributes + "><PieceSlot gpid='1'>" + addPiece("null", "Unit", "null;0;0")
               + "</PieceSlot></SetupStack>";
    }

    static QByteArray twoBoards(const QByteArray& members)
    {
        QByteArray boards;
        for (const QByteArray name : {"West", "East"})
            boards += "<Board name='" + name
                      + "' width='400' height='300'><RegionGrid><Region name='Mill' originx='30' "
                        "originy='40'/></RegionGrid></Board>";
        return "<Map mapName='Main' allowMultiple='true'><BoardPicker>" + boards
               + "<setup>MainBoardPicker\tWest\t0\t0\tEast\t1\t0</setup></BoardPicker>" + members + "</Map>";
    }

    static Game newGameOf(const QByteArray& components)
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"test.vmod"_s), moduleBytes(components));
        return openGame(folder.filePath(u"test.vmod"_s));
    }

private slots:
    static void aWidthWrapsALabel_data()
    {
        QTest::addColumn<QByteArray>("opening");
        QTest::addColumn<int>("width");
        QTest::newRow("a px is 1.3 pixels") << "<div style='width:60px'>"_ba << 78;
        QTest::newRow("a pt is a pixel") << "<div style='width:60pt'>"_ba << 60;
        QTest::newRow("a table") << "<table style='width:100px'><tr><td>"_ba << 130;
        QTest::newRow("a style sheet") << "<style>p{width:100px}</style><p>"_ba << 130;
    }
    static void aWidthWrapsALabel()
    {
        if (!hasLitehtml())
            QSKIP("this build has no litehtml");
        QFETCH(const QByteArray, opening);
        const QSize size = sizeOfLabel(opening + "one two three four five six seven eight nine");
        QTEST(size.width(), "width");
        QVERIFY(size.height() >= 2 * sizeOfLabel("one").height());
    }

    static void fontSizesAndParagraphsAreSwings()
    {
        if (!hasLitehtml())
            QSKIP("this build has no litehtml");
        const QSize doubled = sizeOfLabel("<span style='font-size:24pt'>Ag");
        QCOMPARE(sizeOfLabel("<span style='font-size:200%'>Ag"), doubled);
        QCOMPARE(sizeOfLabel("<span style='font-size:24px'>Ag"),
                 sizeOfLabel("<span style='font-size:31pt'>Ag"));
        QVERIFY(doubled.height() > sizeOfLabel("Ag").height());
        QCOMPARE(sizeOfLabel("<p>Ag</p><p>Ag</p>").height(), 2 * sizeOfLabel("Ag").height());
        QCOMPARE(sizeOfLabel("<div style='border:2pt solid black;padding:3pt'>Ag"),
                 sizeOfLabel("Ag") + QSize(10, 10));
    }

    static void aHexColourNeedsNoHash()
    {
        if (!hasLitehtml())
            QSKIP("this build has no litehtml");
        const Drawing drawing({addPiece("1", "Sign", "Main;400;300",
                                        {{"label;;;12;;0,0,0;c;0;c;0;c;c;$label$;Dialog;0;0;",
                                          "<html><table width=60 bgcolor=ff0000><tr><td>i"}})});
        QCOMPARE(drawing.at(420, 300), QColor(Qt::red));
    }

    static void aLayerThatLacksItsImageHidesNothing()
    {
        Drawing drawing({addPiece("1", "Unit", "Main;50;50",
                                  {{"emb2;" + QByteArray(15, ';') + "lost.png;;true;L", "1"}}, "red.png")});
        QCOMPARE(drawing.at(50, 50), QColor(Qt::red));
        QCOMPARE(drawing.scene.items.at(0).figure.bounds.size(), QSize(40, 40));
        VERIFY_CONTAINS(messagesOf(problemsOf(drawing.scene, drawing.images)), u"lost.png");
    }

    static void noImageAndVassalsOwnImagesAreNotMissing()
    {
        for (const QByteArray image : {"(No Image)", "die.gif"}) {
            Drawing drawing({addPiece("1", "Unit", "Main;50;50", {}, image)});
            QCOMPARE(messagesOf(problemsOf(drawing.scene, drawing.images)), QString());
        }
    }

    static void aPngWithAWrongChecksumIsShown()
    {
        QByteArray png = plainPng(Qt::blue);
        png.chop(12); // the closing chunk
        png.back() = static_cast<char>(~png.back());
        QCOMPARE(Drawing({addPiece("1", "Unit", "Main;50;50", {}, "odd.png")}, {}, plainMap("Main"),
                         {{u"images/odd.png"_s, png}})
                     .at(50, 50),
                 QColor(Qt::blue));
    }

    static void anSvgReachesTheModulesFiles_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("a style sheet")
            << "<style>@import url(look.css);</style><rect width='40' height='40'/>"_ba;
        QTest::newRow("a name with an ampersand")
            << "<image width='40' height='40' xlink:href='a&amp;b.png'/>"_ba;
        QTest::newRow("a picture of another type than stated")
            << QByteArray("<image width='40' height='40' xlink:href='data:image/jpg;base64,"
                          + plainPng(Qt::red).toBase64() + "'/>");
    }
    static void anSvgReachesTheModulesFiles()
    {
        QFETCH(const QByteArray, content);
        const QList<ZipEntry> files{
            {u"images/a.svg"_s, "<svg xmlns='http://www.w3.org/2000/svg' "
                                "xmlns:xlink='http://www.w3.org/1999/xlink' width='40' height='40'>"
                                    + content + "</svg>"},
            {u"images/look.css"_s, "rect{fill:red}"},
            {u"images/a&b.png"_s, plainPng(Qt::red)}};
        QCOMPARE(Drawing({addPiece("1", "Unit", "Main;50;50", {}, "a.svg")}, {}, plainMap("Main"), files)
                     .at(50, 50),
                 QColor(Qt::red));
    }

    static void aPlaceIsLookedUpOnItsOwnBoard_data()
    {
        QTest::addColumn<QByteArray>("board");
        QTest::addColumn<QPoint>("position");
        QTest::newRow("the second") << "East"_ba << QPoint(430, 40);
        QTest::newRow("the first") << "West"_ba << QPoint(30, 40);
        QTest::newRow("any") << "&lt;any&gt;"_ba << QPoint(30, 40);
    }
    static void aPlaceIsLookedUpOnItsOwnBoard()
    {
        QFETCH(const QByteArray, board);
        const GameView view(
            endOf(newGameOf(twoBoards(setupStack(
                "useGridLocation='true' location='Mill' x='9' y='9' owningBoard='" + board + "'")))),
            referee());
        QCOMPARE(view.pieces().size(), 1U);
        QTEST(view.entities().placeOf(*view.pieces().front()).position, "position");
    }

    static void aPlaceThatTheModuleLacksIsNamed()
    {
        const Game game =
            newGameOf(twoBoards(setupStack("name='Reserves' useGridLocation='true' location='Moon'")));
        VERIFY_CONTAINS(messagesOf(game.diagnostics), u"Moon");
        VERIFY_CONTAINS(messagesOf(game.diagnostics), u"Reserves");
    }

    static void aStackOnAMissingMapKeepsItsPosition()
    {
        const GameState state = endOf(
            makeGame(makeModule(), {addPiece("1", "Unit", "null;70;80"), addStack("s", "Moon;70;80;1")}));
        QCOMPARE(state.entities.placeOf(*state.entities.find(PieceId(u"1"_s))).position, QPoint(70, 80));
    }

    static void anEmptyEntryAmongTheSidesAdmitsNoOnlooker()
    {
        const GameState state = endOf(makeGame(
            makeModule(), {addPiece("1", "Unit", "Main;50;50", {{"restrict;,Red;false;false", ""}})}));
        QCOMPARE(textOf({state, player("stranger")}, "1", u"$Restricted$"_s), u"true");
    }

    static void aClassWithoutAPackageIsCustomCode()
    {
        QCOMPARE(makeModule(plainMap("Main") + "<HakaTime/>")->customClasses(), QStringList{u"HakaTime"_s});
    }

    static void javasPlainMethodsWork()
    {
        const GameView view(
            endOf(makeGame(makeModule(), {addPiece("1", "Unit", "Main;50;50", {{"footprint;", "true;;0"}})})),
            referee());
        QCOMPARE(
            textOf(
                view, "1",
                u"{Integer.toHexString(255) + Integer.signum(-4) + java.lang.Math.abs(-7) + Character.isDigit('4')}"_s),
            u"ff-17true");
        QCOMPARE(textOf(view, "1", u"$Moved$"_s), u"false");
    }
};

HEXLENS_TEST(OddModulesTest, odd_modules)

} // namespace hexlens::test

#include "odd_modules_test.moc"
