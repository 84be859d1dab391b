#include "core/design/module_faults.h"
#include "core/design/parts/component_kinds.h"
#include "core/design/parts/trait_form.h"
#include "core/game/piece_in_play.h"
#include "core/queries/catalog.h"
#include "tests/design/drafting.h"

namespace hexlens::test {
namespace {

constexpr auto twoUnits =
    "{'do':'clone','slot':1,'name':'Foot'},{'do':'clone','slot':1,'name':'Horse'},"
    "{'do':'add-trait','slots':['Foot','Horse'],'trait':'marker','fields':{'name1':'Side','value1':'Red'}},"
    "{'do':'add-trait','slot':'Horse','trait':'PROP','fields':{'name':'Hits','value':0,'numeric':true,'most':"
    "3,"
    "'menu1':'Hit','key1':'ctrl+h','change1':'I','amount1':1}}";

QString propertyOfSlot(const Drafting& module, const char* slot, const char* property)
{
    const Catalog catalog = Catalog::of(module.design.module());
    const auto entry = std::ranges::find(catalog.pieces, &module.at(slot), &CatalogPiece::slot);
    Evaluation evaluation;
    return PieceInPlay(catalog.view.asSeen(evaluation), catalog.view.entities()[entry->handle])
        .text(QString::fromUtf8(property));
}

QByteArray setUpOrder(const QString& file)
{
    return "{'do':'setup','name':'Dawn','file':'" + file.toUtf8() + "'}";
}

} // namespace

class DesignOrdersTest : public QObject {
    Q_OBJECT

private slots:
    static void valuesAreStoredAsVassalStoresThem()
    {
        Drafting module(twoUnits);
        VERIFY_CONTAINS(must(Definition::parse(module.at("Horse").text)).traits.first().type,
                        u"PROP;Hits;true,0,3,false;Hit:72\\,130:I\\,1");
        module.run("{'do':'add-trait','slot':'Foot','trait':'Text label','fields':{'key':'Write "
                   "it','colour':'#ff0000','size':'12','text':'a;b/c'}},"
                   "{'do':'add-trait','slot':'Foot','trait':'macro','fields':{'watch':'Alt+Shift+F1, Write "
                   "it','actions':['Del']}}");
        const QList<DefinedTrait> traits = must(Definition::parse(module.at("Foot").text)).traits;
        QCOMPARE(traits[0].typeValues().mid(4, 2),
                 (QStringList{u"112\\,585,57344\\,0\\,Write it"_s, u"127\\,0"_s}));
        QCOMPARE(traits[1].typeValues().mid(0, 5),
                 (QStringList{u"57344,0,Write it"_s, u"Change label"_s, u"12"_s, {}, u"255,0,0"_s}));
        QCOMPARE(propertyOfSlot(module, "Foot", "TextLabel"), u"a;b/c");
    }

    static void indexesAreThoseOfInspect()
    {
        Drafting module(twoUnits); // Horse: PROP, mark, the prototype's delete and clone, the basic piece
        module.run("{'do':'set','slot':'Horse','trait':4,'field':'name','value':'Hussars'}");
        QCOMPARE(module.at("Hussars").value("gpid"), u"3");
        VERIFY_CONTAINS(module.refusalOf("{'do':'delete-trait','slot':3,'trait':3}"),
                        u"prototype \"Counter\"");
        module.run("{'do':'move-trait','slot':3,'trait':0,'to':3},{'do':'delete-trait','slot':3,'trait':0}");
        QStringList prefixes;
        for (const DefinedTrait& trait : must(Definition::parse(module.at("Hussars").text)).traits)
            prefixes.append(trait.prefix());
        QCOMPARE(prefixes.join(u' '), u"prototype PROP piece");
    }

    static void oneChangeReachesAllThatMatchAndListsTheRest()
    {
        Drafting module(twoUnits);
        module.run("{'do':'set','where':'{Side==`Red`}','trait':'PROP:Hits','field':'most','value':5}");
        QCOMPARE(module.traitField("Horse", "PROP", "most"), u"5");
        QCOMPARE(module.report.changed.size(), 1);
        QCOMPARE(module.report.skipped.size(), 1);
        VERIFY_CONTAINS(module.report.skipped.first().component, u"Foot");

        module.run(
            "{'do':'add-trait','prototype':'Counter','trait':'mark','fields':{'name1':'Move','value1':4}},"
            "{'do':'set','slot':'Horse','property':'Move','value':8}");
        QCOMPARE(propertyOfSlot(module, "Horse", "Move"), u"8");
        QCOMPARE(propertyOfSlot(module, "Foot", "Move"), u"4");
    }

    static void aWrongOrderSaysWhichAndWhy_data()
    {
        QTest::addColumn<QByteArray>("order");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* order, const char* cause) {
            QTest::newRow(cause) << QByteArray(order) << QString::fromUtf8(cause);
        };
        row("{'do':'set','slot':'Hors','field':'name','value':'x'}", "Horse");
        row("{'do':'set','slot':99,'field':'name','value':'x'}", "no slot \"99\"");
        row("{'do':'set','slot':3,'trait':'PROP','field':'most','value':'many'}", "not a whole number");
        row("{'do':'set','slot':3,'trait':'PROP','field':'max','value':1}", "no field \"max\"");
        row("{'do':'set','slot':3,'trait':'PROP','field':'key1','value':'Ctrl+Hh'}", "not a key");
        row("{'do':'set','slot':3,'trait':'PROP','field':'change1','value':'X'}", "none of these");
        row("{'do':'set','slot':3,'trait':9,'field':'name','value':'x'}", "from 0 to 4");
        row("{'do':'set','slot':3,'field':'image','value':'lost.png'}", "lost.png");
        row("{'do':'set','slot':3,'field':'gpid','value':1}", "only be set to");
        row("{'do':'set','slot':3,'property':'Sid','value':1}", "no property \"Sid\"");
        row("{'do':'set','where':'Side=Blue','field':'name','value':'x'}", "No piece fits");
        row("{'do':'set','component':'HexGrid','field':'dx','value':0}", "at least 1");
        row("{'do':'add-trait','slot':3,'trait':'prototype','fields':{'name':'Gone'}}",
            "Prototype: \"Gone\"");
        row("{'do':'add-trait','prototype':'Counter','trait':'prototype','fields':{'name':'Counter'}}",
            "contains itself");
        row("{'do':'add-trait','slot':3,'trait':'macro','fields':{'when':'{(a==1}'}}", "not closed");
        row("{'do':'add-trait','slot':3,'trait':'sendto','fields':{'map':'Moon'}}", "Map: \"Moon\"");
        row("{'do':'delete-trait','slot':3,'trait':'piece'}", "basic piece stays");
        row("{'do':'add','kind':'SquareGrid','to':'Main Map/Board'}", "only one");
        row("{'do':'add','kind':'Map','name':'Main Map'}", "is taken");
        row("{'do':'add','kind':'DiceButton','to':'Counters'}", "cannot hold");
        row("{'do':'move','component':'Pieces/TabWidget','to':'Counters'}", "inside itself");
        row("{'do':'delete','component':'PieceMover'}", "PieceMover");
        row("{'do':'delete','prototype':'Counter'}", "Counters/Horse");
        row("{'do':'delete','image':'counter.png'}", "Counters/Foot");
        row("{'do':'delete','slot':3,'forse':true}", "no field \"forse\"");
        row("{'do':'remove','slot':3}", "no order \"remove\"");
    }

    static void aWrongOrderSaysWhichAndWhy()
    {
        QFETCH(const QByteArray, order);
        QFETCH(const QString, cause);
        const QString refusal = Drafting(twoUnits).refusalOf(order);
        VERIFY_CONTAINS(refusal, cause);
    }

    static void whatIsReadCannotGoUnasked()
    {
        Drafting module(twoUnits);
        module.run("{'do':'add-trait','slot':'Foot','trait':'label','fields':{'text':'$Hits$'}}");
        VERIFY_CONTAINS(module.refusalOf("{'do':'delete','slot':'Horse'}"), u"Foot (Text label, text)");
        module.run("{'do':'delete','slot':'Horse','force':true}");
        QCOMPARE(module.report.removed.size(), 1);
    }

    static void gpidsAreNeverUsedTwice()
    {
        Drafting module(twoUnits);
        module.run("{'do':'add-trait','slot':'Foot','trait':'placemark','fields':{'marker':'Counter'}},"
                   "{'do':'delete','slot':'Horse'},{'do':'clone','component':'Counters'},{'do':'add','kind':'"
                   "deck','name':'Pool'},"
                   "{'do':'move','slot':2,'to':'Pool'}");
        const QStringList gpids = module.design.names().definedNames(NameKind::Gpid);
        QCOMPARE(gpids.join(u' '), u"1 2 4 5 6 7");
        QCOMPARE(module.at("module").value("nextPieceSlotId"), u"8");
        QVERIFY(module.at("Pool/Foot").is("CardSlot"));
        QCOMPARE(GameView(module.start().timeline[0].state, referee()).pieces().size(), 1);
    }

    static void aTraitStillPlacesItsPieceWhereverThatGoes()
    {
        Drafting module(twoUnits);
        module.run("{'do':'add-trait','slot':'Foot','trait':'replace','fields':{'marker':'Horse'}}");
        for (const char* order : {"{'do':'rename','slot':3,'to':'Lancers: 1/2'}",
                                  "{'do':'rename','component':'Pieces','to':'Box'}",
                                  "{'do':'add','kind':'ListWidget','to':'TabWidget','name':'Cavalry'},{'do':'"
                                  "move','slot':3,'to':'Cavalry'}"}) {
            module.run(order);
            QCOMPARE(module.design.module()
                         ->pieceSlotAt(module.traitField("Foot", "replace", "marker"))
                         .value_or(PieceSlot{})
                         .gpid,
                     u"3");
        }
        VERIFY_CONTAINS(module.refusalOf("{'do':'delete','slot':3}"), u"Lancers");
        VERIFY_CONTAINS(module.refusalOf("{'do':'clone','slot':3,'at':0}"), u"another piece of that name");
    }

    static void aSlotWithNoNameIsKnownByItsPieces()
    {
        const Module::Pointer module =
            makeModule("<PieceWindow name='P'><PieceSlot gpid='1'>" + addPiece("null", "One", "null;0;0")
                       + "</PieceSlot><PieceSlot gpid='2'>" + addPiece("null", "Two", "null;0;0")
                       + "</PieceSlot></PieceWindow>");
        const Element& palette = *module->root().member("PieceWindow");
        const QString path = palette.className + ":P/"_L1 + palette.children.front().className + ":Two"_L1;
        QCOMPARE(module->pieceSlotAt(path).value_or(PieceSlot{}).gpid, u"2");
    }

    static void everyKindCanBeAddedAndLeavesNoFault()
    {
        Drafting module;
        for (const DefinedTrait& trait : newTraits())
            module.run("{'do':'add-trait','slot':1,'trait':'" + trait.prefix().toUtf8() + "'}");
        QStringList lacking;
        for (const ComponentKind& kind : componentKinds())
            lacking.append(kind.parents[0] == '\0' ? QString() : kind.name());
        lacking.removeAll(QString());
        for (qsizetype before = 0; std::exchange(before, lacking.size()) != lacking.size();) {
            lacking.removeIf([&](const QString& name) {
                const ComponentTree tree = module.design.tree();
                const ComponentKind& kind = *must(findKind(name, tree, nullptr));
                return std::ranges::any_of(tree.all(), [&](const Element* parent) {
                    const QByteArray order = "{'do':'add','kind':'" + name.toUtf8() + "','to':'"
                                             + tree.addressOf(*parent).toUtf8() + "'}";
                    const bool isDone =
                        parent->kind() == name
                        || (canHold(tree, *parent, kind) && module.refusalOf(order).isEmpty());
                    if (isDone && parent->kind() != name)
                        module.run(order);
                    return isDone;
                });
            });
        }
        QCOMPARE(lacking, QStringList());
        QCOMPARE(faultsOf(module.design, {}).size(), 0);
        QVERIFY(module.start().diagnostics.isEmpty());
        if (const QString path = qEnvironmentVariable("HEXLENS_EVERY_KIND");
            !path.isEmpty()) // to open in VASSAL
            writeFile(path, module.bytes());
    }

    static void aZoneKeepsTheBoardsGridAroundIt()
    {
        const Drafting module("{'do':'add','kind':'zone','to':'Main Map','name':'Camp'}");
        const std::shared_ptr<const Board> board = module.design.module()->makeBoard(module.at("Board"));
        QCOMPARE(board->locationName({100, 100}, FixedScope()), u"Camp"_s);
        QCOMPARE(board->locationName({595, 32}, FixedScope()), u"1101"_s);
    }

    static void aSetUpHoldsNoPassword()
    {
        Drafting module = Drafting::ofTraits();
        VERIFY_CONTAINS(module.refusalOf(setUpOrder(fixturePath(u"traits/posed.vsav"_s))), u"password");

        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.vsav"_s);
        writeFile(path, gameText({"PLAYER\thunter2\tRosa\tRed", "PNOTE\thunter2\tmy plan", "UNMASK\thunter2",
                                  addPiece("1", "Scout", "Gallery;64;64",
                                           {{"restrict;Red;true", "hunter2"},
                                            {"obs;;;;I;?;side:", "Red;true|1|hunter2"}})}));
        module.run(setUpOrder(path));
        const Game game = module.start(u"Dawn"_s);
        QVERIFY(!game.save.commands.text.view().contains("hunter2"));
        QVERIFY(!game.save.commands.text.view().contains("my plan"));
        QCOMPARE(GameView(game.timeline[0].state, referee()).pieces().front()->piece.basicName(), u"Scout");

        VERIFY_CONTAINS(module.refusalOf("{'do':'delete','component':'Gallery'}"), u"Gallery");
        module.run("{'do':'delete','component':'Dawn'}");
        QVERIFY(module.bytes() == Drafting::ofTraits().bytes());
    }

    static void aSetUpKeepsWhatItUsesFromGoing()
    {
        Drafting module = Drafting::ofTraits();
        module.run(setUpOrder(fixturePath(u"traits/start.vsav"_s)));
        VERIFY_CONTAINS(module.refusalOf("{'do':'delete','slot':'Plain PNG'}"), u"Dawn");
    }
};

HEXLENS_TEST(DesignOrdersTest, design_orders)

} // namespace hexlens::test

#include "design_orders_test.moc"
