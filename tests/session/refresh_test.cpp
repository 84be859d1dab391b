#include "core/game/state_writer.h"
#include "core/session/refresh.h"
#include "tests/play/table.h"
#include "tests/support/test.h"

#include <QDirIterator>

namespace hexlens::test {
namespace {

using RefreshOutcome = RefreshRow::Outcome;

QByteArray withGpid(const QByteArray& add, const QByteArray& gpid)
{
    return add.first(add.lastIndexOf(";;")) + ';' + gpid + ";0";
}

QByteArray slotFor(const QByteArray& name, const QList<TraitText>& traits, const QByteArray& gpid = "7")
{
    return "<PieceSlot gpid='" + gpid + "'>" + addPiece("null", name, "null;0;0", traits) + "</PieceSlot>";
}

/// A game whose one piece has the old traits, with a module that has these slots.
struct Refreshed {
    Refreshed(const QList<TraitText>& old, const QByteArray& slotTexts,
              const Viewpoint& viewpoint = referee(), RefreshOptions options = {})
        : module(makeModule(plainMap("Main") + "<PieceWindow>" + slotTexts + "</PieceWindow>")),
          refresh(must(
              Refresh::of(Session(makeGame(module, {withGpid(addPiece("1", "Scout", "Main;50;50", old), "7"),
                                                    "CUSTOM\tkeep me", "SETUP_STACK\t"})),
                          viewpoint, options))),
          game(reopened(refresh.save, module))
    {
    }

    QByteArray state(qsizetype trait = 0) const { return stateOf(game.timeline[0].state, "1", trait); }
    RefreshOutcome outcome() const { return refresh.rows.first().outcome; }

    Module::Pointer module;
    Refresh refresh;
    Game game;
};

QByteArray layerWith(const QByteArray& images, const QByteArray& names = {})
{
    return "emb2;;2;;;2;;;2;;;;1;false;0;0;" + images + ';' + names + ";true;Step";
}

} // namespace

class RefreshTest : public QObject {
    Q_OBJECT

private slots:
    static void aStateIsCarriedByItsMeaning_data()
    {
        QTest::addColumn<QList<QByteArray>>(
            "texts"); // the old type and state, the new type, and what must result
        QTest::addColumn<bool>("isLoss");
        const auto row = [](const char* name, const QList<QByteArray>& texts, bool isLoss = false) {
            QTest::newRow(name) << texts << isLoss;
        };
        row("a level is put in below", {layerWith("a,b"), "2", layerWith("z,a,b"), "3"});
        row("a layer that is off", {layerWith("a,b"), "-2", layerWith("b"), "-1"});
        row("a level has a new image",
            {layerWith("a,b", "Full,Hurt"), "2", layerWith("x,y,z", "Elite,Full,Hurt"), "3"});
        row("all levels are drawn anew", {layerWith("a,b"), "2", layerWith("x,y"), "2"});
        row("the level is gone", {layerWith("a,b,c"), "3", layerWith("a,b"), "2"}, true);
        row("more facings", {"rotate;6", "1", "rotate;12", "2"});
        row("facings become an angle", {"rotate;6", "1", "rotate;1", "-60.0"});
        row("an angle becomes a facing", {"rotate;1", "90.0", "rotate;4", "3"});
        row("no facing has that angle", {"rotate;6", "1", "rotate;4", "1"}, true);
        row("a higher limit", {"PROP;Hits;true,0,2,false", "2", "PROP;Hits;true,0,3,false", "2"});
        row("a lower limit", {"PROP;Hits;true,0,3,false", "3", "PROP;Hits;true,0,2,false", "2"}, true);
        row("a property is renamed", {"PROP;Hits;true,0,3,false", "3", "PROP;Wounds;true,0,3,false", "3"});
        row("a property is gone", {"PROP;Hits;true,0,3,false", "3", "rotate;6", "0"}, true);
        row("a sheet is reordered",
            {"propertysheet;0Name~0Rank", "Ann~Major", "propertysheet;0Rank~0Name", "Major~Ann"});
        row("a sheet loses a field",
            {"propertysheet;0Name~0Rank", "Ann~Major", "propertysheet;0Rank", "Major"}, true);
        row("a table grows", {"table;2;1", "a,b", "table;2;2", "a,0,b,"});
        row("a marker is the designer's", {"mark;Size", "6", "mark;Size", "0"});
        row("an edited label", {"label;76,130;Edit;10", "Mine", "label;76,130;Edit;20", "Mine"});
        row("a mask gets an image", {"obs;;;;I;?;player:", "red;", "obs;;back.png;;I;?;player:", "red;"});
        row("a trait of the module's own", {"custom;x", "7;8", "custom;y", "7;8"});
    }

    static void aStateIsCarriedByItsMeaning()
    {
        QFETCH(const QList<QByteArray>, texts);
        QFETCH(const bool, isLoss);
        const QByteArray initial = texts[2].startsWith("table") ? ",0,," : "0";
        const Refreshed refreshed({{texts[0], texts[1]}}, slotFor("Scout", {{texts[2], initial}}));
        QCOMPARE(refreshed.state(), texts[3]);
        QCOMPARE(refreshed.outcome(), isLoss ? RefreshOutcome::Loss : RefreshOutcome::Updated);
        QVERIFY(textOf(refreshed.game.save).contains("CUSTOM\tkeep me"));
        QCOMPARE(whereIs(refreshed.game.timeline[0].state, "1"), u"Main;50;50");
    }

    static void twoTraitsOfOneKindKeepTheirOwnStates()
    {
        const Refreshed refreshed({{"PROP;Ammo;false", "5"}, {"PROP;Fuel;false", "9"}},
                                  slotFor("Scout", {{"PROP;Fuel;false;;Tank", "0"},
                                                    {"PROP;Crew;false", "2"},
                                                    {"PROP;Ammo;false;;Rack", "0"}}));
        QCOMPARE((QList{refreshed.state(0), refreshed.state(1), refreshed.state(2)}),
                 (QList<QByteArray>{"9", "2", "5"}));
    }

    static void noSecretIsShownOrTold()
    {
        for (const TraitText& secrecy :
             QList<TraitText>{{"obs;;;;I;?;player:", "red;"}, {"hide;;;;player:", "red"}}) {
            for (const QList<TraitText>& fresh : QList<QList<TraitText>>{
                     {}, {{QByteArray(secrecy.first).replace("player", "side"), "null"}}}) {
                const Refreshed left({secrecy}, slotFor("Scout", fresh));
                QCOMPARE(left.state(), secrecy.second);
                QVERIFY(left.refresh.rows.first().keepsItsSecret);
            }
            const Refreshed updated({secrecy}, slotFor("Scout", {{secrecy.first, "null"}, {"rotate;6", "4"}}),
                                    player("blue"));
            QCOMPARE(updated.state(1), "4");
            QVERIFY(updated.refresh.rows.isEmpty());
            const Refreshed lost({secrecy, {"PROP;Hits;false", "2"}},
                                 slotFor("Scout", {{secrecy.first, "null"}}), player("blue"));
            QCOMPARE(lost.outcome(), RefreshOutcome::Loss);
            QVERIFY(lost.refresh.rows.first().name.isEmpty() && lost.refresh.rows.first().updates.isEmpty());
        }
    }

    static void aPieceBecomesNoOtherByGuesswork()
    {
        const QList<TraitText> turned{{"rotate;6", "4"}};
        QCOMPARE(Refreshed({}, slotFor("Scout", turned, "8")).outcome(), RefreshOutcome::Unmatched);
        const Refreshed named({}, slotFor("Scout", turned, "8"), referee(), {.matchesByName = true});
        QCOMPARE(named.state(1), "Main;50;50;8;0");
        QCOMPARE(Refreshed({}, slotFor("Scout", turned, "8") + slotFor("Scout", {}, "9"), referee(),
                           {.matchesByName = true})
                     .outcome(),
                 RefreshOutcome::Unmatched);
        QCOMPARE(Refreshed({}, slotFor("Tank", {{"rotate;6", "1"}}) + slotFor("Scout", turned)).state(), "4");
    }

    void aGamesOwnModuleChangesNoState()
    {
        REQUIRE_CORPUS();
        QStringList changed;
        qsizetype pieces = 0;
        for (QDirIterator saves(corpusPath(u"vassal"_s), {u"*.vsav"_s}, QDir::Files,
                                QDirIterator::Subdirectories);
             saves.hasNext();) {
            const Game game = must(Game::open({saves.next()}, {}));
            if (game.module->isStandIn())
                continue;
            const GameState after =
                reopened(must(Refresh::of(Session(game), referee(), {})).save, game.module).timeline[0].state;
            const GameState& before = game.timeline[0].state;
            const GameView view(before, referee());
            for (const Entity* piece : view.pieces()) {
                const Entity* old = before.entities.find(piece->id);
                const Entity* fresh = after.entities.find(piece->id);
                ++pieces;
                if (old != nullptr
                    && (fresh == nullptr || presentStates(before, *old) != presentStates(after, *fresh)))
                    changed.append(saves.filePath().section(u'/', -2));
            }
        }
        QVERIFY(pieces > 1000);
        QMap<QString, int> counts;
        for (const QString& save : std::as_const(changed))
            ++counts[save];
        QVERIFY2(changed.isEmpty(), qUtf8Printable(QDebug::toString(counts)));
    }
};

HEXLENS_TEST(RefreshTest, refresh)

} // namespace hexlens::test

#include "refresh_test.moc"
