#include "core/render/export.h"
#include "tests/support/games.h"
#include "tests/support/likeness.h"

namespace hexlens::test {

class ViewsTest : public QObject {
    Q_OBJECT

private slots:
    void looksAsInVassal_data()
    {
        QTest::addColumn<QJsonObject>("view");
        for (const QJsonObject& view :
             parseJsonLines(readFile(fixturePath(u"traits/expected/views.jsonl"_s))))
            QTest::newRow(qPrintable(view["image"_L1].toString())) << view;
    }

    void looksAsInVassal()
    {
        QFETCH(const QJsonObject, view);
        const Game game = openGame(fixturePath("traits/"_L1 + view["save"_L1].toString()));
        const PlayerId password(view["password"_L1].toString());
        ImageStore images(game.module->assets());
        const auto sceneFrom = [&](const Viewpoint& viewpoint) {
            const GameView seen(game.timeline[0].state, viewpoint);
            return buildScene(seen, *must(seen.findMap(view["map"_L1].toString())), images);
        };
        const QJsonValue rect = view["rect"_L1];
        const QRect area(rect[0].toInt(), rect[1].toInt(), rect[2].toInt(), rect[3].toInt());
        const Scene scene = sceneFrom({password});
        const QImage ours = must(renderScene(scene, images, {.area = area, .background = Qt::white}));
        const QImage theirs(fixturePath("traits/expected/"_L1 + view["image"_L1].toString()));
        QCOMPARE(ours.size(), theirs.size());
        QCOMPARE_GE(likeness(ours, theirs), 0.985);
        // The referee's scene also has the places of the pieces that the player's leaves out.
        const QStringList unlike = unlikePieces(scene, area, ours, theirs)
                                   + unlikePieces(sceneFrom({password, true}), area, ours, theirs);
        QVERIFY2(unlike.isEmpty(), qUtf8Printable(unlike.join(u'\n')));
    }
};

HEXLENS_TEST(ViewsTest, views)

} // namespace hexlens::test

#include "views_test.moc"
