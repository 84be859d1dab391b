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
        const GameView seen(game.timeline[0].state, {PlayerId(view["password"_L1].toString())});
        ImageStore images(game.module->assets());
        const QJsonValue rect = view["rect"_L1];
        const QImage ours =
            must(renderScene(buildScene(seen, *must(seen.findMap(view["map"_L1].toString())), images), images,
                             {.area = {rect[0].toInt(), rect[1].toInt(), rect[2].toInt(), rect[3].toInt()},
                              .background = Qt::white}));
        QCOMPARE_GE(likeness(ours, QImage(fixturePath("traits/expected/"_L1 + view["image"_L1].toString()))),
                    0.985);
    }
};

HEXLENS_TEST(ViewsTest, views)

} // namespace hexlens::test

#include "views_test.moc"
