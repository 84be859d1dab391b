#include "core/gamepack/setup/csv_import.h"
#include "core/queries/catalog.h"
#include "tests/support/sample_folder.h"

namespace hexlens::test {

class CsvTest : public QObject {
    Q_OBJECT

    using Kind = pack::CsvImport::Kind;

    Result<QString> importInto(const SampleFolder& sample, Kind kind, const QString& text,
                               const QStringList& keys = {}) const
    {
        return pack::importCsv(sample.pack(), m_view,
                               {.kind = kind, .text = text, .keys = keys, .dice = u"2d6"_s});
    }

    QJsonObject packAfter(Kind kind, const QString& text) const
    {
        const SampleFolder sample;
        must(importInto(sample, kind, text));
        return must(sample.pack().readJson());
    }

    Game m_game = openGame(samplePath(u"millers-ford.vsav"_s));
    GameView m_view{m_game.timeline[0].state, {}};

private slots:
    void everyWayToSaveATableGivesTheSamePack_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<QString>("clean");
        QTest::addColumn<QString>("saved");
        const QString ratings = u"name,morale,march rate\nHussars,7,1.5\n1st Foot,8,\n"_s;
        QTest::newRow("semicolons") << Kind::Ratings << ratings
                                    << u"sep=;\nName;Morale;March Rate\nHussars;7;1,5\n1st Foot;8;\n;;\n"_s;
        QTest::newRow("title and margin")
            << Kind::Ratings << ratings
            << u"Order of battle,,,\n\n,NAME , Morale,March_rate,\n,\" hussars\",7.0,1½,\n,1st Foot,8"_s;
        QTest::newRow("remarks and other digits")
            << Kind::Ratings << ratings
            << u"name,morale,Remarks,march rate\nHussars,７,brave,1.5E+00\n1st Foot,8\n"_s;
        QTest::newRow("no gpids") << Kind::Ratings << ratings
                                  << u"gpid,name,morale,march rate\n,Hussars,7,1.5\n,1st Foot,8\n"_s;
        QTest::newRow("tabs")
            << Kind::Ratings << ratings
            << u"morale\tname\tmarch rate\n7\tHussars\t1.5\nmorale\tname\tmarch rate\n8\t1st Foot\n"_s;
        const QString crt = u"Die,1-2,1-1\n2-7,AE,-\n8-12,-,DE\n"_s;
        QTest::newRow("rolls on both sides")
            << Kind::Table << crt << u"Die,1-2,1-1,Die\n2-7,AE,-,2-7\n8-12,-,DE,8-12\n"_s;
        QTest::newRow("right to left") << Kind::Table << crt << u"1-1,1-2,Die\n-,AE,2-7\nDE,-,8-12\n"_s;
        QTest::newRow("blanks and a remark")
            << Kind::Table << crt << u"Die,1-2,1-1\n2-7,AE,\n8-12,,DE\n,,\nRound the odds down,,\n"_s;
        QTest::newRow("two lines") << Kind::Table << u"Die,1-2,1-1\n2-7,E/-,-/R\n8-12,L/-,-/E\n"_s
                                   << u"Die,1-2,1-1\n2-7,E,-\n,,R\n8-12,L,\n,-,E\n"_s;
        QTest::newRow("a range and a further column")
            << Kind::Terrain << u"hex,terrain\n0101,woods\n0102,woods\n0103,woods\n"_s
            << u"hex,terrain,owner\n0101-0103,woods,Red\n"_s;
        QTest::newRow("lost zeros") << Kind::Terrain
                                    << u"hex,neighbour,terrain\n0101,,woods\n0101,0102,river\n"_s
                                    << u"Terrain;Hex;Neighbor\nWoods;101;\nRIVER;102;=\"0101\"\n"_s;
        QTest::newRow("times") << Kind::Table << u"2d6,1:1,3:2\n2-6,A,-\n7+,B,C\n"_s
                               << u"Combat results;;\n;01:01;3:02\n2-6;A;'-\n7+;B;C\n"_s;
    }

    void everyWayToSaveATableGivesTheSamePack()
    {
        QFETCH(const Kind, kind);
        QFETCH(const QString, clean);
        QFETCH(const QString, saved);
        QVERIFY(packAfter(kind, clean) != must(SampleFolder().pack().readJson()));
        QCOMPARE(packAfter(kind, saved), packAfter(kind, clean));
    }

    void whatIsInDoubtIsRefusedWhole_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("no header") << Kind::Ratings << u"Hussars,7\n"_s << u"no header"_s;
        QTest::newRow("misspelt") << Kind::Ratings << u"name,a\n1st Foot,1\nHusars,7\n"_s
                                  << u"line 3: no piece of the module has the name \"Husars\". Did"_s;
        QTest::newRow("thousands") << Kind::Ratings << u"name;men\nHussars;1.200\n"_s
                                   << u"thousands or a fraction"_s;
        QTest::newRow("date") << Kind::Ratings << u"name,a\nHussars,4-Apr\n"_s << u"looks like a date"_s;
        QTest::newRow("two minds") << Kind::Ratings << u"name,a\nHussars,1\nHussars,2\n"_s
                                   << u"line 2 gives the same piece"_s;
        QTest::newRow("stray comma") << Kind::Ratings << u"name,a\nHussars,1,5\n"_s << u"more cells"_s;
        QTest::newRow("open quote") << Kind::Ratings << u"name,a\n\"Hussars,1\n"_s << u"never closed"_s;
        QTest::newRow("same heading") << Kind::Ratings << u"name,a,A\nHussars,1,2\n"_s << u"column 2"_s;
        QTest::newRow("no such hex") << Kind::Terrain << u"hex,terrain\n9901,woods\n"_s
                                     << u"no place \"9901\""_s;
        QTest::newRow("no such terrain")
            << Kind::Terrain << u"hex,terrain\n0101,wood\n"_s << u"Did you mean \"woods\""_s;
        QTest::newRow("not adjacent")
            << Kind::Terrain << u"hex,neighbour,terrain\n0101,0103,river\n"_s << u"not next to"_s;
        QTest::newRow("other column")
            << Kind::Terrain << u"hex,to,terrain\n0101,0102,woods\n"_s << u"\"to\" is not known"_s;
        QTest::newRow("roll as a date") << Kind::Table << u"d,1:1\n03/02/2026,A\n"_s << u"line 2"_s;
        QTest::newRow("roll as a serial number") << Kind::Table << u"d,1:1\n1,A\n46056,A\n"_s << u"line 3"_s;
        QTest::newRow("one row without a roll") << Kind::Table << u"d,1:1\n1,A\n,B\n3,C\n"_s << u"line 3"_s;
        QTest::newRow("a crooked range")
            << Kind::Terrain << u"hex,terrain\n0101-0501,woods\n"_s << u"no straight row"_s;
    }

    void aLayerWithoutANameNarrowsARowToo()
    {
        const Game game =
            makeGame(makeModule("<PieceWindow><PieceSlot "
                                "gpid='1'>+/null/"
                                "emb2;;2;;;2;;;2;;;;1;false;0;0;a.png,b.png;,;true;;;;false;;1;1;true;;;"
                                "\tpiece;;;;Bows/1\tnull;0;0;1;0</PieceSlot></PieceWindow>"),
                     {});
        QJsonObject json = packJson("'units': []");
        must(pack::importRatings(json, GameView(game.timeline[0].state, {}),
                                 {Kind::Ratings, u"name,_Level,attack\nBows,2,1\n"_s}));
        QCOMPARE(QJsonValue(json)["units"_L1][0]["where"_L1]["_Level"_L1], "2"_L1);
    }

    void aKeyUnderATableExplainsItsResults()
    {
        const QJsonValue pack = packAfter(Kind::Table, u"Die,1-1\n2-12,XX\n\nXX = all is lost,\n"_s);
        QCOMPARE(pack["tables"_L1][0]["results"_L1]["XX"_L1], "all is lost"_L1);
    }

    void whatIsInDoubtIsRefusedWhole()
    {
        QFETCH(const Kind, kind);
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        const SampleFolder sample;
        const QByteArray before = readFile(sample.pack().modelFile());
        VERIFY_CONTAINS(errorOf(importInto(sample, kind, text)), message);
        QCOMPARE(readFile(sample.pack().modelFile()), before);
    }

    void whatMayBeASlipIsKeptAndTold()
    {
        const SampleFolder sample;
        VERIFY_CONTAINS(must(importInto(sample, Kind::Ratings, u"name,a\nHussars,n/a\nLancers,3\n"_s)),
                        "kept as text: \"n/a\""_L1);
        VERIFY_CONTAINS(must(importInto(sample, Kind::Table, u"d,1:1\n2-6,Dr\n7+,DR\n"_s)),
                        "different: \"Dr\", \"DR\""_L1);
    }

    void ratingsReachTheirPiecesAndStates()
    {
        const SampleFolder sample;
        must(importInto(sample, Kind::Ratings, u"Type,Strength_Level,movement\nCavalry,2,10\nCavalry,,12\n"_s,
                        {u"type"_s}));
        // The Hussars are reduced, and then halved by the pack's own entry for disruption.
        const QString report =
            must(ask(pack::reportOperation(), m_game, must(sample.pack().load()), "{}", player("red"))).text;
        VERIFY_CONTAINS(report, "Hussars (reduced) (disrupted) [movement 5,"_L1);
        VERIFY_CONTAINS(report, "Dragoons(Red unit) [movement 12,"_L1);
    }

    void aColumnMayGiveTheSide()
    {
        const SampleFolder sample;
        must(importInto(sample, Kind::Ratings, u"name,side\nTurn marker,BLUE\n"_s));
        const QJsonValue report = must(ask(pack::reportOperation(), m_game, must(sample.pack().load()),
                                           "{'near': 'Turn 1', 'range': 0}"))
                                      .json;
        QCOMPARE(report["enemy"_L1][0]["side"_L1], "Blue"_L1);
    }

    void theCataloguesOwnCsvIsTaken()
    {
        const SampleFolder sample;
        VERIFY_CONTAINS(must(importInto(sample, Kind::Ratings,
                                        QString::fromUtf8(Catalog::of(m_game.module).piecesCsv()))),
                        "movement, reducedstrength, side, strength"_L1);
    }

    void terrainReplacesOnlyTheRowsGiven()
    {
        const QJsonValue map = QJsonValue(packAfter(
            Kind::Terrain, u"hex,neighbour,terrain\n0401,,hill + marsh\n0603,0704,\n"_s))["maps"_L1][0];
        const auto listed = [&](const char* group, const char* kind) {
            return map[QLatin1StringView(group)][QLatin1StringView(kind)].toVariant().toStringList();
        };
        QVERIFY(!listed("hexes", "woods").contains("0401"_L1)
                && listed("hexes", "woods").contains("0501"_L1));
        QVERIFY(listed("hexes", "hill").contains("0401"_L1) && listed("hexes", "marsh").contains("0401"_L1));
        QVERIFY(listed("hexsides", "road").contains("0503|0603"_L1)
                && !listed("hexsides", "road").join(u' ').contains("0603|0704"_L1));
        QVERIFY(listed("hexsides", "track").contains("0304|0305|0306|0307|0308"_L1));
    }
};

HEXLENS_TEST(CsvTest, csv)

} // namespace hexlens::test

#include "csv_test.moc"
