#include "core/queries/health.h"
#include "core/render/export.h"
#include "tests/support/games.h"
#include "tests/support/likeness.h"

namespace hexlens::test {

class VaslCorpusTest : public QObject {
    Q_OBJECT

    static bool hasHtmlLabel(const GameView& view, const PieceId& id)
    {
        const Entity* entity = view.entities().find(id);
        return entity != nullptr && std::ranges::any_of(entity->piece.states, [](const QByteArray& state) {
                   return state.toLower().contains("<html");
               });
    }

private slots:
    void looksAsInVasl()
    {
        REQUIRE_CORPUS();
        const Module::Pointer module = openGame(corpusPath(u"vasl/VASL.vmod"_s)).module;
        ImageStore images(module->assets());
        for (const QJsonObject& row : parseJsonLines(readFile(corpusPath(u"vasl/expected/views.jsonl"_s)))) {
            const Game game = must(Game::open(
                {.path = corpusPath("vasl/saves/"_L1 + row["save"_L1].toString()), .module = module}, {}));
            const GameView view(game.timeline[0].state, {PlayerId(row["password"_L1].toString())});
            Scene scene = buildScene(view, *module->vaslMap(), images);
            const QRect area(row["x"_L1].toInt(), row["y"_L1].toInt(), row["width"_L1].toInt(),
                             row["height"_L1].toInt());
            const QImage theirs(corpusPath("vasl/expected/"_L1 + row["png"_L1].toString()));
            const QImage ours = must(renderScene(scene, images, {.area = area}));
            QVERIFY2(likeness(ours, theirs) >= 0.985, qPrintable(row["png"_L1].toString()));
            // Qt lays out HTML labels otherwise than Swing does, so only the whole picture judges those.
            std::erase_if(scene.items, [&](const SceneItem& item) { return hasHtmlLabel(view, item.id); });
            const QStringList unlike = unlikePieces(scene, area, ours, theirs);
            QVERIFY2(unlike.isEmpty(), qUtf8Printable(row["png"_L1].toString() + u'\n' + unlike.join(u'\n')));
            QCOMPARE(view.state().layout(module->vaslMap()->index).size(),
                     QSize(row["map_width"_L1].toInt(), row["map_height"_L1].toInt()));
            QVERIFY(unknownTraits(view).isEmpty());
        }
    }
};

HEXLENS_TEST(VaslCorpusTest, vasl_corpus)

} // namespace hexlens::test

#include "vasl_corpus_test.moc"
