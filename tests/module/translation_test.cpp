#include "core/base/language.h"
#include "core/game/piece_in_play.h"
#include "core/module/properties_file.h"
#include "core/piece/traits/label.h"
#include "tests/support/games.h"

namespace hexlens::test {
namespace {

QByteArray declared(const QByteArrayList& locales)
{
    QByteArray xml = "<Language>";
    for (const QByteArray& locale : locales)
        xml += "<Translation locale='" + locale + "'/>";
    return xml + "</Language>";
}

Module::Pointer frenchModule()
{
    const Language french{QLocale(QLocale::French)};
    return makeModule(
        declared({"fr,"})
            + "<VASSAL.build.module.folder.ModuleSubFolder name='Maps'><Map mapName='Main'><BoardPicker>"
              "<Board name='Board' width='800' height='600'><ZonedGrid>"
              "<Zone name='North' path='0,0;800,0;800,300;0,300' locationFormat='$gridLocation$ in $name$'>"
              "<RegionGrid><Region name='London' originx='50' originy='50'/></RegionGrid></Zone>"
              "<Zone name='South' path='0,300;800,300;800,600;0,600' locationFormat='$name$'/>"
              "</ZonedGrid></Board></BoardPicker></Map></VASSAL.build.module.folder.ModuleSubFolder>"
              "<TurnTracker name='Turn'><CounterTurnLevel property='N' start='1' turnFormat='Turn $value$'/>"
              "</TurnTracker>",
        {{u"Module_fr.properties"_s,
          "Map.Main.mapName=Carte\nPlayerRoster.sides=Rouge, Bleu\n"
          "Map.Main..Board.Board..ZonedGrid..Zone.North.name=Nord\n"
          "Map.Main..Board.Board..ZonedGrid..Zone.North.locationFormat=$gridLocation$ au $name$\n"
          "Map.Main..Board.Board..ZonedGrid..Zone.North..RegionGrid..Region.London.name=Londres\n"
          "TurnTracker.Turn..CounterTurnLevel.N.turnFormat=Tour $value$\n"
          "Piece.Scout=Eclaireur\nPiece.\\ tired=\\ las\nPiece.Unit=Pion\nPiece.Hello=Bonjour\n"},
         {u"images/a.png"_s, "plain"},
         {u"images/b.png"_s, "only"},
         {u"images_fr/a.png"_s, "french"},
         {u"rules.html"_s, "Rules"},
         {u"help_fr/rules.html"_s, "Regles"}});
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void readsPropertiesAsJavaDoes_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::newRow("escaped key") << "a\\ b\\:c\\=d=e=f"_ba << u"a b:c=d"_s << u"e=f"_s;
        QTest::newRow("colon and blanks") << "  a \t: b "_ba << u"a"_s << u"b "_s;
        QTest::newRow("only a blank between") << "a b"_ba << u"a"_s << u"b"_s;
        QTest::newRow("comments") << "#x=y\\\n!z\n\na=#b\n"_ba << u"a"_s << u"#b"_s;
        QTest::newRow("line that goes on") << "a=b\\\r\n   #c\r\n"_ba << u"a"_s << u"b#c"_s;
        QTest::newRow("backslash at the end") << "a=b\\\\\r"_ba << u"a"_s << u"b\\"_s;
        QTest::newRow("file cut short") << "a=b\\"_ba << u"a"_s << u"b"_s;
        QTest::newRow("escapes") << "a=\\u00E9\\n\\q"_ba << u"a"_s << u"é\nq"_s;
        QTest::newRow("broken escape") << "a=\\u00"_ba << u"a"_s << u"u00"_s;
        QTest::newRow("UTF-8 with a mark") << "\xEF\xBB\xBFx=\xC3\xA9"_ba << u"x"_s << u"é"_s;
        QTest::newRow("Latin-1") << "a=\xE9"_ba << u"a"_s << u"é"_s;
    }
    void readsPropertiesAsJavaDoes()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, key);
        QFETCH(const QString, value);
        const QHash<QString, QString> properties = parsePropertiesFile(file);
        QCOMPARE(properties.keys(), QStringList{key});
        QCOMPARE(properties.value(key), value);
    }

    void readsThePropertiesThatItWrites()
    {
        const QString odd = u" a=b:#!\\ \t\n\r\f\x01é€"_s;
        for (const PropertyLetters letters : {PropertyLetters::Ascii, PropertyLetters::Any}) {
            const QString line = escapedProperty(odd, PropertyPart::Key, letters) + u'='
                                 + escapedProperty(odd, PropertyPart::Value, letters);
            QCOMPARE(parsePropertiesFile(line.toUtf8()), (QHash<QString, QString>{{odd, odd}}));
            QCOMPARE(line.contains(u'€'), letters == PropertyLetters::Any);
        }
    }

    void choosesTheNearestLanguage_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("texts");
        QTest::newRow("the country's over the general") << u"fr_CA"_s << u"ca fr"_s;
        QTest::newRow("the general") << u"fr_BE"_s << u"fr fr"_s;
        QTest::newRow("another country's") << u"pt_BR"_s << u"pt B"_s;
        QTest::newRow("a file that the module does not declare") << u"it"_s << u"A B"_s;
        QTest::newRow("for programs") << u"C"_s << u"A B"_s;
    }
    void choosesTheNearestLanguage()
    {
        QFETCH(const QString, locale);
        QFETCH(const QString, texts);
        const Language language{QLocale(locale)};
        const Module::Pointer module = makeModule(declared({"fr,CA", "fr,", "pt,PT"}),
                                                  {{u"Module_fr.properties"_s, "Piece.A=fr\nPiece.B=fr"},
                                                   {u"Module_fr_CA.properties"_s, "Piece.A=ca"},
                                                   {u"Module_pt_PT.properties"_s, "Piece.A=pt\nPiece.B="},
                                                   {u"Module_it.properties"_s, "Piece.A=it"}});
        QCOMPARE(module->glossary().piece(u"A"_s) + u' ' + module->glossary().piece(u"B"_s), texts);
    }

    void warnsOfAMissingFile()
    {
        const Language french{QLocale(QLocale::French)};
        Diagnostics diagnostics;
        QVERIFY(Module::load(must(VassalFile::fromBytes(moduleBytes(declared({"fr,"})), u"test.vmod"_s)), {},
                             diagnostics));
        VERIFY_CONTAINS(diagnostics.all().value(0).message, u"Module_fr.properties");
    }

    void wordsWhatIsShownAndNothingElse()
    {
        const Game game =
            makeGame(frenchModule(), {addPiece("1", "Scout", "Main;50;50",
                                               {{"label;;;10;;;t;0;c;0;b;c;$pieceName$", "Hello"},
                                                {"label;;;10;;;t;0;c;0;b;c;$pieceName$", "$BasicName$"},
                                                {"emb;;;;;;;0;0;a.png,+ tired", "1"}})});
        const GameView view(game.timeline[0].state, {});
        Evaluation evaluation;
        const GameAsSeen asSeen = view.asSeen(evaluation);
        const PieceInPlay piece(asSeen, *view.entities().find(PieceId(u"1"_s)));
        const auto label = [&](qsizetype trait) {
            return must(piece.piece().trait(trait).as<Label>()->text({piece, trait, &piece.glossary()},
                                                                     UnknownName::Nothing));
        };
        QCOMPARE(piece.shownName(), u"Eclaireur las");
        QCOMPARE(label(0), u"Bonjour");
        QCOMPARE(label(1), u"Eclaireur");
        QCOMPARE(shownLocation(asSeen, piece.place()), u"Londres au Nord");
        QCOMPARE(shownLocation(asSeen, {piece.place().map, {50, 500}}), u"South");
        QCOMPARE(currentTurns(asSeen, piece.glossary()).first().text, u"Tour 1");
        QCOMPARE(piece.glossary().map(u"Main"_s), u"Carte");
        QCOMPARE(piece.glossary().side(u"Blue"_s), u"Bleu");
        QCOMPARE(piece.glossary().originalPlace(u" londres"_s), u"London");

        QCOMPARE(piece.name(), u"Scout tired");
        QCOMPARE(piece.text(u"LocalizedPieceName"_s), u"Scout tired");
        QCOMPARE(piece.text(u"TextLabel"_s), u"Hello");
        QCOMPARE(piece.text(u"LocationName"_s), u"London in North");
        QCOMPARE(currentTurns(asSeen).first().text, u"Turn 1");
        const Untranslated asData;
        QCOMPARE(piece.shownName(), u"Scout tired");
    }

    void aMaskedPieceShowsOnlyItsMasksName()
    {
        const Game game = makeGame(
            frenchModule(), {addPiece("1", "Scout", "Main;50;50", {{"obs;;;Mask;I;Unit;player:", "red;"}})});
        const GameView view(game.timeline[0].state, {});
        Evaluation evaluation;
        QCOMPARE(PieceInPlay(view.asSeen(evaluation), *view.pieces().at(0)).shownName(), u"Pion");
    }

    void showsTheFilesOfItsLanguage()
    {
        const Module::Pointer module = frenchModule();
        QCOMPARE(must(module->shownAssets().read(u"images/a.png"_s)), "french");
        QCOMPARE(must(module->shownAssets().read(u"images/b.png"_s)), "only");
        QCOMPARE(must(module->shownAssets().read(u"rules.html"_s)), "Regles");
        QCOMPARE(must(module->assets().read(u"images/a.png"_s)), "plain");
    }

    void readsRealTranslations_data()
    {
        QTest::addColumn<QString>("module");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QStringList>("originals");
        QTest::addColumn<QStringList>("translated");
        QTest::newRow("Russian") << u"territory"_s << u"ru"_s << QStringList{u"Town"_s, u"About Module"_s}
                                 << QStringList{u"Город"_s, u"О модуле"_s};
        QTest::newRow("Polish") << u"territory"_s << u"pl"_s << QStringList{u"Town"_s}
                                << QStringList{u"Miasto"_s};
        QTest::newRow("Spanish") << u"paths-of-glory"_s << u"es_MX"_s
                                 << QStringList{u"Play as Event"_s, u"Bordeaux"_s, u"Player Aids"_s}
                                 << QStringList{u"Jugar como evento"_s, u"Burdeos"_s, u"Hojas de ayuda"_s};
    }
    void readsRealTranslations()
    {
        REQUIRE_CORPUS();
        QFETCH(const QString, module);
        QFETCH(const QString, language);
        QFETCH(const QStringList, originals);
        QFETCH(const QStringList, translated);
        const Language chosen{QLocale(language)};
        Diagnostics ignored;
        const Module::Pointer loaded = must(Module::load(
            must(VassalFile::open(corpusPath(u"vassal/%1/%1.vmod"_s.arg(module)))), {}, ignored));
        for (qsizetype i = 0; i < originals.size(); ++i)
            QCOMPARE(loaded->glossary().any(originals[i]), translated[i]);
    }
};

HEXLENS_TEST(TranslationTest, translation)

} // namespace hexlens::test

#include "translation_test.moc"
