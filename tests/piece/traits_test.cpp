#include "core/piece/traits/rotation.h"
#include "tests/support/games.h"

#include <QTranslator>

namespace hexlens::test {
namespace {

/// The module's starting state with one piece, "Unit", in A1.
GameView viewOfUnit(const QList<TraitText>& traits)
{
    return {makeGame(makeModule(), {addPiece("1", "Unit", "Main;50;50", traits)}).timeline[0].state,
            referee()};
}

QByteArray layerFollowing(const QByteArray& followed)
{
    return "emb2;" + QByteArray(15, ';') + "a,b,c;+ one,two +,three;true;L;;;true;" + followed + ";1";
}

TraitText formula(const QByteArray& name, const QByteArray& expression)
{
    return {"calcProp;" + name + ";" + expression, ""};
}

} // namespace

class TraitsTest : public QObject {
    Q_OBJECT

private slots:
    void namesEachFieldOnce()
    {
        QSet<QString> prefixes;
        for (const TraitKind& row : builtInTraits()) {
            QVERIFY(!prefixes.contains(row.prefix));
            prefixes.insert(row.prefix);
            const TraitKind::Variant variant = row.variant.value_or(TraitKind::Variant{});
            for (const Layout& layout : {row.type, row.state, variant.type, variant.state}) {
                QStringList names;
                for (const Field& field :
                     Fields(layout, QString(60, QLatin1Char(layout.delimiter))).described())
                    names.append(field.name);
                QVERIFY2(names.removeDuplicates() == 0, row.prefix.data());
            }
        }
    }

    void titlesEachFieldInEveryCatalogue()
    {
        QStringList missing;
        for (const QString& language : {u"de"_s, u"fr"_s}) {
            QTranslator catalogue;
            QVERIFY(catalogue.load(u":/i18n/hexlens_%1.qm"_s.arg(language)));
            for (const TraitKind& row : builtInTraits()) {
                const TraitKind::Variant variant = row.variant.value_or(TraitKind::Variant{});
                for (const Layout& layout : {row.type, row.state, variant.type, variant.state}) {
                    for (qsizetype i = 0; i <= layout.fields.size() + layout.repeated.size(); ++i) {
                        const char* title = layout.describe(i, {}).plainTitle;
                        if (catalogue.translate("hexlens::Field", title).isEmpty())
                            missing.append(language + u' ' + QString::fromUtf8(title));
                    }
                }
            }
        }
        QCOMPARE(missing, QStringList());
    }

    void aRotationWithoutFacingsIsFree_data()
    {
        QTest::addColumn<bool>("isFree");
        for (const char* type : {"rotate;1;;Turn", "rotate;'1';;Turn", "rotate;01;;Turn", "rotate;1",
                                 "rotate;x", "rotate;0", "rotate"})
            QTest::newRow(type) << true;
        for (const char* type : {"rotate;6", "rotate;'6';;", "rotate;12;;"})
            QTest::newRow(type) << false;
    }

    void aRotationWithoutFacingsIsFree()
    {
        QFETCH(const bool, isFree);
        const TraitType::Pointer trait = TraitRegistry().parse(QTest::currentDataTag());
        QCOMPARE(trait->is(field::freeRotation), isFree);
        QCOMPARE(trait->stateFields("2").is(field::freeRotationState), isFree);
        QCOMPARE(trait->as<Rotation>()->degrees(u"2"_s) == -2, isFree);
    }

    void anotherTraitsFieldHasItsFallback()
    {
        QTest::ignoreMessage(QtWarningMsg, "The field \"angle\" was asked of another trait than its own");
        QCOMPARE(TraitRegistry().parse("rotate;6;1;2;3;4;5;6")->fields().real(field::pivot.angle), 90.0);
    }

    void readsEmptyAndJunkText()
    {
        const Module::Pointer module = makeModule();
        for (const TraitKind& row : builtInTraits()) {
            for (const char* junk : {"", ";", "true;", "-2147483648;", "1;", "{$,~|:';\\;", "NaN;"}) {
                const QByteArray fields = QByteArray(junk).repeated(60);
                const QByteArray type = row.prefix.data() + (fields.isEmpty() ? "" : ";" + fields);
                QCOMPARE(module->traits().parse(type)->prefix(), row.prefix);
                if (type.startsWith("piece;") || type.startsWith("deck;"))
                    continue;
                const GameView view(makeGame(module, {addPiece("1", "Unit", "Main;50;50", {{type, fields}})})
                                        .timeline[0]
                                        .state,
                                    referee());
                Evaluation evaluation;
                const PieceInPlay piece(view.asSeen(evaluation), *view.pieces().at(0));
                QVERIFY2(piece.properties().size() > 10, type.constData());
            }
        }
    }

    void givesPropertiesAndNames_data()
    {
        QTest::addColumn<QList<TraitText>>("traits");
        QTest::addColumn<QString>("asked");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* asked, const char* answer, const QList<TraitText>& traits) {
            QTest::addRow("%s = %s", asked, answer) << traits << asked << answer;
        };
        const QByteArray layer = "emb2;" + QByteArray(15, ';') + "a,b,c;+ one,two +,three;true;L";
        row("$LocationName$ $CurrentBoard$ $StackPos$ $DeckPosition$", "A1 Board 1 0", {});
        row("$A$,$B$.", "outer,.", {{"mark;A,B", "outer"}, {"mark;A", "inner"}});
        row("$A$", "7", {{"PROP;A", "007"}});
        row("$A$", "6", {formula("A", "B * 2"), {"PROP;B", "3"}});
        row("$PieceName$", "Other", {{"basicName;Other", ""}});
        row("$A$", "Hello", {{"locmsg;A;;Hello", ""}});
        row("$A$ $B$", "x 2", {{"propertysheet;0A~3B", "x~2/5"}});
        row("$PieceName$ $L_Image$", "Unit one a", {{layer, "1"}});
        row("$PieceName$", "two Unit", {{layer, "2;A"}});
        row("$PieceName$ $L_Level$", "three 3", {{layer, "9"}});
        row("$PieceName$ $L_Level$ $L_Active$", "Unit -2 false", {{layer, "-2"}});
        row("$L_Level$", "3", {{layerFollowing("A"), "1"}, {"mark;A", "8"}});
        row("$L_Level$", "-2", {{layerFollowing("{1+1}"), "-1"}});
        row("$L_Level$", "2", {{layerFollowing("A"), "2"}, {"mark;A", "no number"}});
        row("$PieceName$", "Unit old", {{"emb;;;;;;;0;0;a,+ new;b,+ old", "2"}});
        row("$PieceName$", "Unit (at A1)", {{"label;", "at $LocationName$"}});
        row("$TextLabel$", "Unit!", {{"label;", "$PieceName$!"}});
        row("$R_Facing$ $R_Degrees$", "3 120", {{"rotate;6;;;;;;;R", "2"}});
        row("$R_Degrees$", "45", {{"rotate;1;;;;;R", "-45.2"}});
        row("$PieceName$ $ObscuredToOthers$", "Unit(?) true", {{"obs;", "Red"}});
        row("$PieceName$ $hiddenBy$", "Unit(Hide) Red", {{"hide;;Hide;;side:", "Red"}});
        row("$Moved$ $Z_Active$", "true false",
            {{"markmoved;", "true"}, {"AreaOfEffect;;;;false;;;;;;;Z", "false"}});
        row("$NoStack$ $IgnoreGrid$ $cannotMove$", "true true true", {{"immob;ng", ""}});
        row("$Restricted$", "true", {{"restrict;Red", ""}});
        row("$MatID$ $CurrentMat$ $MatNumCargo$", "M_1 M 1", {{"mat;M", "1;1"}, {"matPiece;", "1"}});
        row("$T_BasicName$ $AttachCount$", "Unit 1", {{"attach;T", "2;1;99"}});
        row("$A$ $PieceName$", "1 Unit", {{"novel;x", "y"}, {"nonRect;m,0,0", ""}, {"mark;A", "1"}});
    }

    void givesPropertiesAndNames()
    {
        QFETCH(const QList<TraitText>, traits);
        QFETCH(const QString, asked);
        const GameView view = viewOfUnit(traits);
        Evaluation evaluation;
        QTEST(must(Format(asked).evaluate(PieceInPlay(view.asSeen(evaluation), *view.pieces().at(0)))),
              "answer");
        QVERIFY(evaluation.diagnostics().isEmpty());
    }

    void keepsUnknownTraitsAndOldPrefixes()
    {
        const GameView view = viewOfUnit({{"novel;x;y", "z"}, {"emb;", "1"}, {"cmt;text;more", ""}});
        const Piece& piece = view.pieces().at(0)->piece;
        QVERIFY(!piece.trait(0).isKnown());
        QCOMPARE(piece.trait(1).presentPrefix(), u"emb2");
        QCOMPARE(piece.trait(2).fields().described().last().name, u"extra1");
        QCOMPARE(piece.typeText(ChainForm::Flat), "novel;x;y\temb;\tcmt;text;more\tpiece;;;;Unit");
    }

    void reportsCirclesAndRunaways_data()
    {
        QTest::addColumn<QList<TraitText>>("traits");
        QTest::addColumn<QString>("property");
        const auto row = [](const char* name, const char* property, const QList<TraitText>& traits) {
            QTest::newRow(name) << traits << property;
        };
        row("itself", "A", {formula("A", "A + 1")});
        row("mutual", "A", {formula("A", "B"), {"PROP;B", "$A$"}});
        row("attachment", "A", {formula("A", "T_A"), {"attach;T", "1;1"}});
        row("mat", "CurrentMatProp0", {{"matPiece;", "1"}});
        row("label", "TextLabel", {{"label;", "$A$"}, formula("A", "TextLabel")});
        row("name", "A", {{"label;", "$A$"}, formula("A", "PieceName")});
        row("layer", "L_Level", {{layerFollowing("L_Level"), "2"}});
        row("layer and formula", "A", {formula("A", "L_Level"), {layerFollowing("{A}"), "2"}});
        row("sum", "A", {formula("A", "SumStack(\"A\")")});
        row("count", "A", {formula("A", "Count(\"{A > 0}\")")});
        QList<TraitText> doubling;
        for (int i = 0; i < 30; ++i)
            doubling.append(
                formula("A" + QByteArray::number(i), u"A%1 + GetProperty(\"A%1\")"_s.arg(i + 1).toUtf8()));
        row("exponential", "A0", doubling);
    }

    void reportsCirclesAndRunaways()
    {
        QFETCH(const QList<TraitText>, traits);
        QFETCH(const QString, property);
        const GameView view = viewOfUnit(traits);
        Evaluation evaluation;
        const PieceInPlay piece(view.asSeen(evaluation), *view.pieces().at(0));
        QVERIFY(!piece.property(property));
        QCOMPARE(evaluation.diagnostics().all().value(0).problem, Problem::BadExpression);
        QCOMPARE(piece.text(u"LocationName"_s), u"A1");
    }

    void givesLessToEachLaterRunaway()
    {
        Evaluation evaluation;
        int spent = 0;
        const auto runAway = [&]() -> Result<int> {
            while (evaluation.budget().spend(1000))
                spent += 1000;
            return 0;
        };
        for (int i = 0; i < 100; ++i)
            QVERIFY(!evaluation.ask({}, runAway));
        QVERIFY(spent < 3 * limits::expressionSteps);
    }
};

HEXLENS_TEST(TraitsTest, traits)

} // namespace hexlens::test

#include "traits_test.moc"
