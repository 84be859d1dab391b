#include "core/game/piece_in_play.h"
#include "core/queries/health.h"
#include "tests/design/drafting.h"

namespace hexlens::test {
namespace {

constexpr auto namedThings =
    "{'do':'add','kind':'DrawPile','name':'Pool','fields':{'countExpressions':'Big:Hits > 1'}},"
    "{'do':'add','kind':'Zone','name':'Camp'},{'do':'add','kind':'GlobalProperty','"
    "name':'Hits'},"
    "{'do':'add-trait','slot':1,'trait':'emb2','fields':{'name':'Step','images':'counter.png'}}";

/// Where every piece of the game is, and what it is called.
QStringList placesIn(const Game& game)
{
    const GameView view(game.timeline[0].state, referee());
    Evaluation evaluation;
    QStringList places;
    for (const Entity* entity : view.pieces()) {
        const PieceInPlay piece(view.asSeen(evaluation), *entity);
        places.append(QStringList{piece.name(), piece.text(u"CurrentMap"_s), piece.text(u"CurrentBoard"_s),
                                  piece.text(u"LocationName"_s), piece.text(u"DeckName"_s)}
                          .join(u'|'));
    }
    return places;
}

} // namespace

class RenamingTest : public QObject {
    Q_OBJECT

private slots:
    static void aNameIsFollowedIntoFormulas_data()
    {
        QTest::addColumn<QByteArray>("renamed");
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("unfollowed");
        const auto row = [](const char* renamed, const char* place, const char* before, const char* after,
                            int unfollowed = 0) {
            QTest::addRow("%s in %s", renamed, before)
                << QByteArray(renamed) << QByteArray(place) << QByteArray(before)
                << QString::fromUtf8(after).replace(u'`', u'"') << unfollowed;
        };
        const char* const hits = "'property':'Hits'";
        row(hits, "report format", "$Hits$, was $oldHits$; Hits $MoreHits$",
            "$New$, was $oldNew$; Hits $MoreHits$");
        row(hits, "macro when", "{Hits+MoreHits>$Hits$ && x.Hits && GetProperty(`Hits`)>1}",
            "{New+MoreHits>$New$ && x.Hits && GetProperty(`New`)>1}");
        row(hits, "macro when", "{Sum(`Hits`,`{Hits>1}`)>CountLocation(`Hits`)}",
            "{Sum(`New`,`{New>1}`)>CountLocation(`New`)}");
        row(hits, "macro when", "Hits > 1 && Side = x || Hits=$Hits$", "New > 1 && Side = x || New=$New$");
        row(hits, "macro when", "{Kind==`Hits`}", "{Kind==`Hits`}", 1);
        row(hits, "calcProp expression", "GetProperty(`Hi` + n) + GetProperty(`Mo` + n)",
            "GetProperty(`Hi` + n) + GetProperty(`Mo` + n)", 1);
        row(hits, "setprop name", "Hits", "New");
        row(hits, "globalkey target", "COUNTER|false|MAP|||||0|0||true|{`Hits`}|1|EQUALS",
            "COUNTER|false|MAP|||||0|0||true|{`New`}|1|EQUALS");
        row("'property':'Step'", "macro when", "{Step_Level>1 && Step_Other}", "{New_Level>1 && Step_Other}");
        const char* const map = "'map':'Main Map'";
        row(map, "macro when", "{CurrentMap==`Main Map` || `Main Map`!=OldMap || Main_Map_isVisible}",
            "{CurrentMap==`New` || `New`!=OldMap || New_isVisible}");
        row(map, "macro when", "{Count(`{a==1}`,`Main Map`)>0 && CurrentMap.equals(`Main Map`)}",
            "{Count(`{a==1}`,`New`)>0 && CurrentMap.equals(`New`)}");
        row(map, "macro when", "CurrentMap = Main Map", "CurrentMap = New");
        row(map, "sendto map", "{a ? `Main Map` : OldMap}", "{a ? `New` : OldMap}");
        row(map, "sendto map", "$Side$ Map", "$Side$ Map", 1);
        row(map, "sendto map", "$OldMap$", "$OldMap$");
        row("'deck':'Pool'", "macro when",
            "{DeckName==`Pool` && LocationName!=`Pool` && Pool_numPieces>Pool_Big}",
            "{DeckName==`New` && LocationName!=`New` && New_numPieces>New_Big}");
        row("'deck':'Pool'", "return deckName", "Pool", "New");
        row("'zone':'Camp'", "macro when", "{CurrentZone==`Camp` && GetZoneProperty(`a`,`Camp`)}",
            "{CurrentZone==`New` && GetZoneProperty(`a`,`New`)}");
        row("'image':'counter.png'", "label text", "<html><img src=`counter.png`>counter.png",
            "<html><img src=`New`>counter.png");
        row("'key':'ctrl+d'", "macro actions", "Ctrl+D, Ctrl+E", "New, Ctrl+E");
    }

    static void aNameIsFollowedIntoFormulas()
    {
        QFETCH(const QByteArray, renamed);
        QFETCH(const QByteArray, place);
        QFETCH(const QByteArray, before);
        QFETCH(const QString, after);
        QFETCH(const int, unfollowed);
        const QList<QByteArray> traitAndField = place.split(' ');
        Drafting module(namedThings);
        module.run("{'do':'add-trait','slot':1,'trait':'" + traitAndField[0] + "','fields':{'"
                   + traitAndField[1] + "':'" + before + "'}}");
        module.run("{'do':'rename'," + renamed + ",'to':'New'}");
        QCOMPARE(
            module.traitField("Counters/Counter", traitAndField[0].constData(), traitAndField[1].constData()),
            after);
        QCOMPARE(module.report.unfollowed.size(), unfollowed);
    }

    static void aNameThatWouldChangeTheMeaningIsRefused()
    {
        Drafting module(namedThings);
        module.run("{'do':'add-trait','slot':1,'trait':'macro','fields':{'when':'{Hits>1}'}}");
        VERIFY_CONTAINS(module.refusalOf("{'do':'rename','property':'Hits','to':'Hit points'}"),
                        u"not one word");
        VERIFY_CONTAINS(module.refusalOf("{'do':'rename','property':'Hits','to':'Step_Level'}"), u"is taken");
        VERIFY_CONTAINS(module.refusalOf("{'do':'rename','property':'Hits','to':'CurrentMap'}"),
                        u"meaning of its own");
        VERIFY_CONTAINS(module.refusalOf("{'do':'rename','deck':'Pool','to':'$x$'}"), u"formula");
        VERIFY_CONTAINS(module.refusalOf("{'do':'rename','deck':'Pol','to':'x'}"), u"Pool");
    }

    static void aSetUpFollowsAndLosesNothing()
    {
        Drafting module = Drafting::ofTraits();
        module.run("{'do':'setup','name':'Dawn','file':'" + fixturePath(u"traits/start.vsav"_s).toUtf8()
                   + "'}");
        QStringList expected = placesIn(module.start(u"Dawn"_s));
        module.run(
            "{'do':'rename','map':'Gallery','to':'Hall; 1/2'},{'do':'rename','board':'Squares','to':'Floor'},"
            "{'do':'rename','zone':'Pen','to':'Fold'},{'do':'set','component':'Table/"
            "Draw','field':'name','value':'Stock'},"
            "{'do':'rename','property':'Weather','to':'Sky'},{'do':'rename','image':'red.png','to':'rot.png'"
            "}");
        expected.replaceInStrings(u"|Gallery|Squares|"_s, u"|Hall; 1/2|Floor|"_s)
            .replaceInStrings(u"|Pen "_s, u"|Fold "_s)
            .replaceInStrings(u"|Draw"_s, u"|Stock"_s);
        const Game game = module.start(u"Dawn"_s);
        QCOMPARE(placesIn(game), expected);
        const Diagnostics found = checkGame(game, {game.timeline[0].state, referee()});
        QVERIFY2(found.isEmpty(), qPrintable(found.all().value(0, {}).message));
    }

    static void translationsFollow()
    {
        ModuleDraft draft = Drafting().design.draft();
        draft.write(u"Module_fr.properties"_s, "# Map.Main\r\nMap.Main\\ Map.mapName=Carte\r\nMap.Main\\ "
                                               "Map..Board.Board.name = Plateau\r\nPiece.Main=x\r\n");
        Drafting module(draft);
        module.run("{'do':'rename','map':'Main Map','to':'Süd: 1'}");
        QCOMPARE(must(module.design.draft().read(u"Module_fr.properties"_s)),
                 "# Map.Main\r\nMap.S\\u00FCd\\:\\ 1.mapName=Carte\r\nMap.S\\u00FCd\\:\\ 1..Board.Board.name "
                 "= Plateau\r\nPiece.Main=x\r\n");
    }

    static void aBoardIsRenamedWithinItsMapIfAnotherIsCalledTheSame()
    {
        Drafting module("{'do':'add','kind':'SetupStack','fields':{'owningBoard':'Board'}},{'do':'clone','"
                        "component':'Main Map','name':'East'}");
        module.run("{'do':'rename','component':'East/Board','to':'Steppe'}");
        QCOMPARE(module.at("East/SetupStack").value("owningBoard"), u"Steppe");
        QCOMPARE(module.at("Main Map/SetupStack").value("owningBoard"), u"Board");
    }

    static void anExtensionsUseStopsARename()
    {
        const Drafting module = Drafting::ofTraits();
        QVERIFY(!module.design.module()->extensions().isEmpty());
        VERIFY_CONTAINS(module.refusalOf("{'do':'rename','prototype':'Unit','to':'Troop'}"),
                        u"Prototype: \"Unit\"");
    }
};

HEXLENS_TEST(RenamingTest, renaming)

} // namespace hexlens::test

#include "renaming_test.moc"
