#include "core/codec/chain.h"
#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/links.h"
#include "core/play/menus.h"
#include "core/render/module_pictures.h"
#include "core/session/new_session.h"
#include "core/session/outcome.h"
#include "core/session/reversal.h"
#include "tests/play/table.h"
#include "tests/support/answers.h"

#include <QDir>

#include <map>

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
                u"%1 %2 %3,%4"_s
                    .arg(piece->piece.stateFields(piece->piece.traitCount() - 1).text(field::basicState.slot))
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

    static QStringList namesAndPlaces(const QJsonValue& pieces)
    {
        QStringList lines;
        for (const QJsonValue piece : pieces.toArray())
            lines.append(u"%1 on %2 at %3,%4"_s.arg(piece["name"_L1].toString(), piece["map"_L1].toString())
                             .arg(piece["x"_L1].toInt())
                             .arg(piece["y"_L1].toInt()));
        lines.sort();
        return lines;
    }

    /// The map, x, y and slot, and then the properties, sorted since VASSAL writes them in the order of a
    /// hash table. It gives every piece that moves an empty `OldMat` and its kin, which Hexlens keeps for
    /// cargo.
    static QString comparableBasic(const QStringList& fields)
    {
        QStringList properties;
        for (qsizetype i = 5; i < fields.size(); i += 2) {
            if (!fields[i].startsWith("OldMat"_L1) || !fields.value(i + 1).isEmpty())
                properties.append(fields[i] + u'=' + fields.value(i + 1));
        }
        properties.sort();
        return (fields.mid(0, 4) + properties).join(u';');
    }

    /// One text for each trait, without what Hexlens is known to write otherwise than VASSAL.
    static QStringList comparable(const Piece& piece, const QList<QByteArray>& states,
                                  const Entities& entities)
    {
        QStringList texts;
        for (qsizetype i = 0; i < states.size(); ++i) {
            const QString text = QString::fromUtf8(states[i]);
            const auto* layer = piece.trait(i).as<Layer>();
            if (i == piece.traitCount() - 1) {
                texts.append(comparableBasic(splitSequence(text, ';')));
            } else if (layer && layer->follows()) {
                // VASSAL brings the stored level up to date only when it next draws the piece.
                texts.append(text.startsWith(u'-') ? u"off"_s : u"on"_s);
            } else if (piece.trait(i).as<Attachment>()) {
                // VASSAL leaves the ids of deleted pieces in the list.
                QStringList ids = splitSequence(text, ';').mid(1);
                ids.removeIf([&](const QString& id) { return entities.find(PieceId(id)) == nullptr; });
                texts.append(ids.join(u';'));
            } else {
                texts.append(text);
            }
        }
        return texts;
    }

    /// The traits whose state is not VASSAL's: the one in `changed`, or else the one from before.
    static QStringList wrongStates(const GameState& before, const GameState& after, const QJsonArray& changed)
    {
        QHash<QString, QByteArray> chains;
        for (const QJsonValue piece : changed)
            chains.insert(piece["id"_L1].toString(), piece["state"_L1].toString().toUtf8());
        QStringList wrong;
        for (const Entity* old : before.entities.all()) {
            const Entity* piece = old->isPiece() ? after.entities.find(old->id) : nullptr;
            if (piece == nullptr)
                continue;
            QList<QByteArray> expected = presentStates(before, *old);
            if (const QByteArray chain = chains.take(old->id.text()); !chain.isEmpty()) {
                expected.clear();
                for (const Slice& state : splitStateChain(Slice(chain), old->piece.traitCount()))
                    expected.append(state.view().toByteArray());
            }
            const QStringList ours = comparable(piece->piece, presentStates(after, *piece), after.entities);
            const QStringList theirs = comparable(old->piece, expected, after.entities);
            for (qsizetype i = 0; i < std::max(ours.size(), theirs.size()); ++i) {
                if (ours.value(i) != theirs.value(i))
                    wrong.append(u"%1, trait %2: ours \"%3\", VASSAL's \"%4\""_s.arg(
                        old->id.text(), QString::number(i), ours.value(i), theirs.value(i)));
            }
        }
        for (const QString& id : chains.keys())
            wrong.append(id + " is missing"_L1);
        return wrong;
    }

    std::map<QString, Session> m_saves;

private slots:
    void menuCommands_data()
    {
        QTest::addColumn<QString>("save");
        QTest::addColumn<QJsonObject>("row");
        for (const QString& save : {u"start"_s, u"posed"_s}) {
            const QList<QJsonObject> rows =
                readAnswers(fixturePath(u"traits/expected/%1.keys.jsonl.gz"_s.arg(save)));
            QVERIFY(rows.size() > 100);
            m_saves.emplace(save, openGame(fixturePath(u"traits/%1.vsav"_s.arg(save))));
            for (const QJsonObject& row : rows)
                QTest::addRow("%s %s %d %s", qPrintable(save), qPrintable(row["piece"_L1].toString()),
                              row["entry"_L1].toInt(), qUtf8Printable(row["command"_L1].toString()))
                    << save << row;
        }
    }

    void menuCommands()
    {
        QFETCH(const QString, save);
        QFETCH(const QJsonObject, row);
        const Session& start = m_saves.at(save);
        const PieceId id(row["piece"_L1].toString());
        QCOMPARE(menuJson(must(menuOf(lastState(start), player("red"), id))), row["menu"_L1].toArray());
        const Session played =
            must(start.edit(0, player("red"), {action::Choose{{id}, qsizetype{row["entry"_L1].toInt()}}}));
        const QJsonObject outcome = outcomeJson(played, 0, {PlayerId(u"red"_s), true});
        QCOMPARE(sorted(outcome["removed"_L1]), sorted(row["removed"_L1]));
        QCOMPARE(namesAndPlaces(outcome["added"_L1]), namesAndPlaces(row["added"_L1]));
        QCOMPARE(outcome["globals"_L1], row["globals"_L1]);
        // The answers were made without a toolbar, so they lack what a hotkey's button reports.
        if (row["command"_L1] != "Ring bell"_L1)
            QCOMPARE(sorted(outcome["chat"_L1]), sorted(row["chat"_L1]));
        const QStringList wrong =
            wrongStates(lastState(start), lastState(played), row["changed"_L1].toArray());
        QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong.join(u'\n')));
    }

    void everyCommandCanBeTakenBackByAFurtherStep()
    {
        const Session start(openGame(fixturePath(u"traits/posed.vsav"_s)));
        const QStringList before = unordered(lastState(start));
        for (const QJsonObject& row : readAnswers(fixturePath(u"traits/expected/posed.keys.jsonl.gz"_s))) {
            const action::Choose command{{PieceId(row["piece"_L1].toString())},
                                         qsizetype{row["entry"_L1].toInt()}};
            GameState state = lastState(must(start.edit(0, player("red"), {command})));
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
