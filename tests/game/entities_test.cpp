#include "tests/support/sketch.h"

namespace hexlens::test {
namespace {

using Damage = std::function<void(Entities&)>;

Handle handleOf(const Entities& entities, const char* id)
{
    return entities.find(PieceId(QString::fromLatin1(id)))->handle;
}

Commands twoPilesAndAPiece()
{
    return {addPiece("a", "", "null;0;0"), addPiece("b", "", "null;0;0"), addStack("s", "Main;50;50;a;b"),
            addPiece("c", "", "Main;150;50"), addDeck("d", "Main;350;50;false")};
}

/// Any command about pieces, however little sense it makes.
QByteArray wildCommand()
{
    const auto pick = [](const std::vector<std::string>& choices) {
        return QByteArray::fromStdString(*rc::gen::elementOf(choices));
    };
    const QByteArray id = pick({"a", "b", "c", "d", "s", "t", "null"});
    const auto other = [&] { return pick({"a", "b", "c", "d", "s", "t", "null"}); };
    const auto place = [&] {
        return pick({"Main;50;50", "Main;150;50", "Main;350;50", "null;0;0", "Lost;50;50"});
    };
    const auto stack = [&]() -> QByteArray { return place() + ';' + other() + ';' + other(); };
    const auto deck = [&]() -> QByteArray { return place() + ";true;" + other() + ',' + other(); };
    switch (*rc::gen::inRange(0, 9)) {
    case 0: return addPiece(id, "", place());
    case 1: return addStack(id, stack());
    case 2: return addDeck(id, deck());
    case 3: return "-/" + id;
    case 4: return "D/" + id + '/' + stack();
    case 5: return "D/" + id + '/' + stack() + '/' + stack();
    case 6: return "D/" + id + '/' + deck();
    default: return "M/" + id + '/' + place().replace(';', '/') + '/' + other() + "/Main/0/0/null";
    }
}

} // namespace

class EntitiesTest : public QObject {
    Q_OBJECT

private slots:
    void noticesDamage()
    {
        const Entities sound =
            makeGame(makeModule(plainMap("Main")), twoPilesAndAPiece()).timeline[0].state.entities;
        QVERIFY(sound.isSound());
        const Handle member = handleOf(sound, "a");
        const Handle loose = handleOf(sound, "c");
        const Handle stack = handleOf(sound, "s");
        const Handle deck = handleOf(sound, "d");
        const auto editing = [](Handle handle, const auto& change) -> Damage {
            return [=](Entities& entities) { entities.edit(handle, change); };
        };
        const QMap<QString, Damage> damages{
            {u"a member points nowhere"_s, editing(member, [](Entity& piece) { piece.container.reset(); })},
            {u"a member points elsewhere"_s, editing(member, [&](Entity& piece) { piece.container = deck; })},
            {u"a member is not listed"_s,
             editing(stack, [&](Entity& pile) { pile.members.removeOne(member); })},
            {u"a member is listed twice"_s,
             editing(stack, [&](Entity& pile) { pile.members.append(member); })},
            {u"a stranger is listed"_s, editing(stack, [&](Entity& pile) { pile.members.append(loose); })},
            {u"a stack lies in a deck"_s, editing(stack, [&](Entity& pile) { pile.container = deck; })},
            {u"two share an id"_s, editing(loose, [](Entity& piece) { piece.id = PieceId(u"a"_s); })},
            {u"a deck is not indexed"_s,
             editing(stack, [](Entity& pile) { pile.kind = Entity::Kind::Deck; })},
            {u"a member is gone"_s, [&](Entities& entities) { entities.erase(member); }},
            {u"a container is gone"_s, [&](Entities& entities) { entities.erase(stack); }}};
        for (const auto& [name, damage] : damages.asKeyValueRange()) {
            Entities damaged = sound;
            damage(damaged);
            QVERIFY2(!damaged.isSound(), qPrintable(name));
            QVERIFY2(!damaged.isSoundSince(sound), qPrintable(name));
        }
    }

    void noCommandsMakeThemUnsound()
    {
        const Module::Pointer module = makeModule(plainMap("Main"));
        QVERIFY(rc::check([&] {
            QList<Commands> steps;
            for (int i = 0; i < 30; ++i)
                steps.append(Commands{wildCommand()});
            const Game game = makeGame(module, twoPilesAndAPiece(), steps);
            for (qsizetype step = 0; step <= game.timeline.stepCount(); ++step)
                RC_ASSERT(game.timeline[step].state.entities.isSound());
        }));
    }
};

HEXLENS_TEST(EntitiesTest, entities)

} // namespace hexlens::test

#include "entities_test.moc"
