#include "core/play/menus.h"
#include "core/play/new_session.h"
#include "core/play/outcome.h"
#include "core/play/reversal.h"
#include "core/render/module_pictures.h"
#include "tests/play/table.h"
#include "tests/support/answers.h"

#include <QDir>

namespace hexlens::test {

/// Against what VASSAL did with the module that has every trait, and against real modules.
class AsVassalTest : public QObject {
    Q_OBJECT

    /// Each piece's slot and place, sorted.
    static QStringList placements(const GameState& state)
    {
        QStringList lines;
        const GameView view(state, referee());
        for (const Entity* piece : view.pieces()) {
            const Place place = view.entities().placeOf(*piece);
            lines.append(
                u"%1 %2 %3,%4"_s.arg(piece->piece.stateFields(piece->piece.traitCount() - 1).text("slot"))
                    .arg(qToUnderlying(place.map.value_or(MapIndex{-1})))
                    .arg(place.position.x())
                    .arg(place.position.y()));
        }
        lines.sort();
        return lines;
    }

    static QJsonArray menuJson(const QList<MenuRow>& rows)
    {
        QJsonArray menu;
        for (const MenuRow& row : rows)
            menu.append(QJsonObject{{"text"_L1, row.text},
                                    {"enabled"_L1, row.isEnabled},
                                    {"path"_L1, QJsonArray::fromStringList(row.path)}});
        return menu;
    }

    static QStringList sorted(const QJsonValue& list)
    {
        QStringList texts = list.toVariant().toStringList();
        texts.sort();
        return texts;
    }

    static QStringList unordered(const GameState& state)
    {
        QStringList lines = described(state);
        lines.removeIf([](const QString& line) { return line.startsWith("drawn "_L1); });
        return lines;
    }

private slots:
    void menuCommands_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("start") << u"start"_s;
        QTest::newRow("posed") << u"posed"_s;
    }

    void menuCommands()
    {
        QFETCH(const QString, name);
        const Session start(openGame(fixturePath(u"traits/%1.vsav"_s.arg(name))));
        const QList<QJsonObject> cases =
            readAnswers(fixturePath(u"traits/expected/%1.keys.jsonl.gz"_s.arg(name)));
        QVERIFY(cases.size() > 100);
        for (const QJsonObject& row : cases) {
            const PieceId id(row["piece"_L1].toString());
            QCOMPARE(menuJson(must(menuOf(lastState(start), player("red"), id))), row["menu"_L1].toArray());
            const Session played = must(start.edit(
                0, player("red"), {order::Play{action::Command{{id}, qsizetype{row["entry"_L1].toInt()}}}}));
            const QJsonObject outcome = outcomeJson(played, 0, {PlayerId(u"red"_s), true});
            QCOMPARE(sorted(outcome["removed"_L1]), sorted(row["removed"_L1]));
            QCOMPARE(outcome["added"_L1].toArray().size(), row["added"_L1].toArray().size());
            QCOMPARE(outcome["globals"_L1], row["globals"_L1]);
            // The answers were made without a toolbar, so they lack what a hotkey's button reports.
            if (row["command"_L1] != "Ring bell"_L1)
                QCOMPARE(sorted(outcome["chat"_L1]), sorted(row["chat"_L1]));
            const Entities& entities = lastState(played).entities;
            for (const QJsonValue changed : row["changed"_L1].toArray())
                QCOMPARE(entities.placeOf(*entities.find(PieceId(changed["id"_L1].toString()))).position,
                         QPoint(changed["x"_L1].toInt(), changed["y"_L1].toInt()));
        }
    }

    void everyCommandCanBeTakenBackByAFurtherStep()
    {
        const Session start(openGame(fixturePath(u"traits/posed.vsav"_s)));
        const QStringList before = unordered(lastState(start));
        for (const QJsonObject& row : readAnswers(fixturePath(u"traits/expected/posed.keys.jsonl.gz"_s))) {
            const action::Command command{{PieceId(row["piece"_L1].toString())},
                                          qsizetype{row["entry"_L1].toInt()}};
            GameState state = lastState(must(start.edit(0, player("red"), {order::Play{command}})));
            Interpreter(state.module).apply(state, stepBetween(state, lastState(start), ChainForm::Nested));
            QCOMPARE(unordered(state), before);
        }
    }

    void aNewGameHasTheAtStartPieces()
    {
        const Session fresh = must(startNewGame(openGame(fixturePath(u"traits/traits.vmod"_s)),
                                                {player("red"), u"Rosa"_s, u"Red"_s}));
        const Game written = reopened(must(bytesAsOpened(fresh)), fresh.game().module);
        QCOMPARE(placements(written.timeline[0].state),
                 placements(openGame(fixturePath(u"traits/start.vsav"_s)).timeline[0].state));
        QCOMPARE(written.timeline[0].state.viewerFor(PlayerId(u"red"_s)).side, u"Red");
    }

    void everyPredefinedSetupStarts()
    {
        REQUIRE_CORPUS();
        int started = 0;
        for (const QFileInfo& folder :
             QDir(corpusPath(u"vassal"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QString path = u"%1/%2.vmod"_s.arg(folder.filePath(), folder.fileName());
            const Module::Pointer module = QFileInfo::exists(path) ? openGame(path).module : nullptr;
            for (const PredefinedSetup& setup : module ? module->setups() : QList<PredefinedSetup>()) {
                if (!setup.entry.isEmpty() && !module->assets().contains(setup.entry))
                    continue;
                const OpenRequest request{.path = path,
                                          .setup = (setup.menu + QStringList{setup.name}).join(u'/'),
                                          .module = module};
                QVERIFY(
                    lastState(must(startNewGame(must(Game::open(request, {measureImage})), {}))).isStarted);
                ++started;
            }
        }
        QVERIFY(started > 0);
    }
};

HEXLENS_TEST(AsVassalTest, as_vassal)

} // namespace hexlens::test

#include "as_vassal_test.moc"
