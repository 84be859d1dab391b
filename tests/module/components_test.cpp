#include "tests/support/games.h"

namespace hexlens::test {
namespace {

Element elementOf(const QByteArray& xml)
{
    return must(Element::parse(xml));
}

} // namespace

class ComponentsTest : public QObject {
    Q_OBJECT

private slots:
    void aDiceButtonKeepsItsDice_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QList<int>>("kept");
        QTest::newRow("all") << ""_ba << QList{5, 1, 3, 6};
        QTest::newRow("sorted") << "sortDice='true'"_ba << QList{1, 3, 5, 6};
        QTest::newRow("at least") << "keepDice='true' keepCount='5'"_ba << QList{5, 6};
        QTest::newRow("at most") << "keepDice='true' keepOption='&lt;' keepCount='3'"_ba << QList{1, 3};
        QTest::newRow("exactly") << "keepDice='true' keepOption='=' keepCount='3'"_ba << QList{3};
        QTest::newRow("switched off") << "keepOption='=' keepCount='3'"_ba << QList{5, 1, 3, 6};
        QTest::newRow("smallest, though off") << "keepOption='s' keepCount='2'"_ba << QList{1, 3};
        QTest::newRow("largest") << "keepDice='true' keepOption='l'"_ba << QList{6};
        QTest::newRow("more than there are") << "keepOption='l' keepCount='9'"_ba << QList{1, 3, 5, 6};
    }

    void aDiceButtonKeepsItsDice()
    {
        QFETCH(const QByteArray, attributes);
        QFETCH(const QList<int>, kept);
        const Module::Pointer module = makeModule("<DiceButton " + attributes + "/>");
        QCOMPARE(module->controls().dice.at(0).kept({5, 1, 3, 6}), kept);
    }

    void listsButtonsWithTheirMaps()
    {
        const Module::Pointer module = makeModule(
            "<SpecialDiceButton/><TurnTracker fwdOnly='true' nexthotkey='N'/>"
            + plainMap("Main",
                       "<MassKeyCommand buttonHotkey='B' hotkey='K' canDisable='true' propertyGate='Off'/>"
                       "<StartupGlobalKeyCommand whenToApply='sideChange'/><SpecialDiceButton/>"));
        const ModuleControls& controls = module->controls();
        QCOMPARE(controls.buttons.size(), 5);
        QCOMPARE(controls.buttons[1].hotkey, u"N");
        QVERIFY(std::holds_alternative<ButtonDefinition::ClearMoved>(controls.buttons[2].effect));
        const ButtonDefinition& sender = controls.buttons[3];
        QCOMPARE(sender.hotkey, u"B");
        QCOMPARE(std::get<KeyCommand>(sender.effect).key, u"K");
        QCOMPARE(sender.map, MapIndex{0});
        QCOMPARE(sender.disabledBy, u"Off"_s);
        QCOMPARE(std::get<ButtonDefinition::SymbolicRoll>(controls.buttons[4].effect).dice.id(),
                 u"SpecialDiceButton1");
        QCOMPARE(controls.startupCommands.at(0).when, StartupCommand::When::SideChange);
        QCOMPARE(controls.startupCommands.at(0).keyCommand.map, MapIndex{0});
    }

    void aShaderChoosesItsBoards()
    {
        const auto shaded = [](const QByteArray& rule) {
            const auto shader =
                MapShader::read(elementOf("<MapShader boardList='A' boards='" + rule + "'/>"));
            return std::pair(shader.shades(u"A"_s), shader.shades(u"B"_s));
        };
        QCOMPARE(shaded("Yes"), std::pair(true, true));
        QCOMPARE(shaded("No, only shade Boards in List"), std::pair(true, false));
        QCOMPARE(shaded("No, exclude Boards in list"), std::pair(false, true));
    }

    void aPropertyKnowsItsRange()
    {
        const Module::Pointer module = makeModule("<GlobalProperty name='VP' isNumeric='true' max='9'/>");
        const PropertyRange range = module->properties()[module->properties().named(u"VP"_s).at(0)].range;
        QCOMPARE(range.kind, PropertyRange::Kind::Number);
        QVERIFY(!range.least);
        QCOMPARE(range.most, 9);
    }
};

HEXLENS_TEST(ComponentsTest, components)

} // namespace hexlens::test

#include "components_test.moc"
