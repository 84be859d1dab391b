#include "core/render/export.h"
#include "tests/support/answers.h"
#include "tests/support/games.h"
#include "tests/support/likeness.h"

namespace hexlens::test {

class ViewsTest : public QObject {
    Q_OBJECT

    /// Where VASSAL has pieces on the view's map. Our own scene would not tell of one that it has lost.
    static QList<QRect> boundsInVassal(const QJsonObject& view)
    {
        const QString save = QFileInfo(view["save"_L1].toString()).baseName();
        QList<QRect> boxes;
        for (const QJsonObject& piece :
             readAnswers(fixturePath(u"traits/expected/%1.pieces.jsonl.gz"_s.arg(save)))) {
            const QJsonValue box = piece["bounds"_L1];
            if (piece["map"_L1] == view["map"_L1])
                boxes.append({piece["x"_L1].toInt() + box[0].toInt(), piece["y"_L1].toInt() + box[1].toInt(),
                              box[2].toInt(), box[3].toInt()});
        }
        return boxes;
    }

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
        const QRect area(rect[0].toInt(), rect[1].toInt(), rect[2].toInt(), rect[3].toInt());
        const Scene scene = buildScene(seen, *must(seen.findMap(view["map"_L1].toString())), images);
        const QImage ours = must(renderScene(scene, images, {.area = area, .background = Qt::white}));
        const QImage theirs(fixturePath("traits/expected/"_L1 + view["image"_L1].toString()));
        QCOMPARE(ours.size(), theirs.size());
        QCOMPARE_GE(likeness(ours, theirs), 0.985);
        const QStringList unlike =
            unlikePieces(scene, area, ours, theirs) + unlikeBoxes(boundsInVassal(view), area, ours, theirs);
        QVERIFY2(unlike.isEmpty(), qUtf8Printable(unlike.join(u'\n')));
    }
};

HEXLENS_TEST(ViewsTest, views)

} // namespace hexlens::test

#include "views_test.moc"
