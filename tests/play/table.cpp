#include "tests/play/table.h"

#include "core/game/state_writer.h"
#include "core/session/apply_orders.h"

namespace hexlens::test {

Module::Pointer tableModule()
{
    static const Module::Pointer module =
        makeModule(plainMap("Main") + plainMap("Side") + plainMap("Hand", {}, "PrivateMap side='Red'")
                   + "<NotesWindow/><GlobalProperties><GlobalProperty name='VP' initialValue='0' "
                     "isNumeric='true' min='0' max='9'/>"
                     "<GlobalProperty name='Motto' initialValue=''/></GlobalProperties>"
                     "<TurnTracker name='Turn'><CounterTurnLevel property='Round' start='1' incr='1'>"
                     "<ListTurnLevel property='Phase' list='Move,Fight'/></CounterTurnLevel></TurnTracker>"
                     "<PrototypeDefinition "
                     "name='Unit'>+/null/mark;Kind\tpiece;;;;/foot\tnull;0;0;;0</PrototypeDefinition>"
                     "<PieceWindow><PieceSlot entryName='Recruit' "
                     "gpid='77'>+/null/prototype;Unit\tpiece;;;;Recruit/\tnull;0;0;;0"
                     "</PieceSlot></PieceWindow>");
    return module;
}

QList<QByteArray> tableCommands()
{
    const TraitText label{"label;;;10", ""};
    const TraitText layer{"emb2;;2;;;2;;;2;;;;1;false;0;0;a,b;,+ (hurt);true;Step", "1;later"};
    const auto mask = [](const QByteArray& owner) {
        return TraitText{"obs;;;;I;Unknown;player:", owner + ';'};
    };
    return {addPiece("1", "Scout", "Main;50;50",
                     {label,
                      layer,
                      {"mark;Kind,Size", "foot"},
                      {"PROP;Ammo;true,0,5,false", "3"},
                      {"rotate;6", "0"},
                      {"markmoved;", "false"},
                      mask("null"),
                      {"custom;x", "7;blue-pw"}}),
            addPiece("2", "Guard", "Main;50;50", {label}),
            "+/10/stack/Main;50;50;1;2;@@1",
            addPiece("3", "Assassin", "Main;250;50", {label, mask("blue-pw"), layer}),
            addPiece("4", "Ghost", "Main;350;50", {{"hide;;;;player:", "blue-pw"}, label}),
            addPiece("5", "Ace", "Main;750;550", {mask("null")}),
            addPiece("6", "Queen", "Main;750;550", {mask("null")}),
            "+/11/deck;true;0,0,0;80;80;Always;Never;true;true;true;;;;Cards/Main;750;550;true;6,5",
            addPiece("7", "Raft", "Main;450;450", {{"mat;Raft", "1;8"}}),
            addPiece("8", "Crate", "Main;460;470", {{"matPiece;", "7"}}),
            "+/12/alien/Main;1;1",
            "PLAYER\tred-pw\tAlice\tRed",
            "PLAYER\tblue-pw\tBob\tBlue",
            "PNOTE\tblue-pw\tAmbush",
            "MainBoardPicker\tBoard\t0\t0",
            "SideBoardPicker\tBoard\t0\t0",
            "HandBoardPicker\tBoard\t0\t0",
            "SETUP_STACK\t",
            "SGKC\tSGKC0\ttrue",
            "EXT\tannex\t1",
            "CUSTOM\tkeep me",
            "GlobalProperty\t;VP;1;Module",
            "TURNTurnTracker0\t0|1;0;false;-1;0\\;0\\;0\\;true,true"};
}

Session tableSession(const QList<QList<QByteArray>>& steps)
{
    return Session(makeGame(tableModule(), tableCommands(), steps));
}

Result<Session> ordered(const Session& session, const QString& orders, const Viewpoint& viewpoint)
{
    return applyOrders(session, session.lastStep(), viewpoint,
                       must(parseOrders(u'[' + QString(orders).replace(u'\'', u'"') + u']')));
}

QString lastChat(const Session& session)
{
    return session.game().timeline[session.lastStep()].outcome.chat.join(u'|');
}

const GameState& lastState(const Session& session)
{
    return session.endState();
}

QString whereIs(const GameState& state, const char* id)
{
    const Entity* entity = state.entities.find(PieceId(QString::fromUtf8(id)));
    if (!entity)
        return u"gone"_s;
    QString text = QString::fromUtf8(presentStates(state, *entity).last()).section(u';', 0, 2);
    const Entity* container = state.entities.containerOf(*entity);
    for (const Handle member : container && container->isRegistered ? container->members : QList<Handle>())
        text += u' ' + state.entities[member].id.text();
    return text;
}

QByteArray stateOf(const GameState& state, const char* id, qsizetype trait)
{
    return presentStates(state, *state.entities.find(PieceId(QString::fromUtf8(id)))).at(trait);
}

QStringList described(const GameState& state)
{
    QStringList lines;
    for (const Entity* entity : inSavingOrder(state.entities)) {
        const QStringList states = {QString::fromUtf8(command::write(addOf(state, *entity))),
                                    whereIs(state, qUtf8Printable(entity->id.text()))};
        if (entity->kind != Entity::Kind::Stack)
            lines.append(states.join(u' '));
    }
    for (const command::Command& restoring : restoringCommands(state))
        lines.append(QString::fromUtf8(command::write(restoring)));
    lines.sort();
    for (const Entity* entity : inSavingOrder(state.entities)) {
        if (entity->liesOnMap() && (entity->kind != Entity::Kind::Stack || !entity->members.isEmpty()))
            lines.append("drawn "_L1 + state.entities[entity->members.value(0, entity->handle)].id.text());
    }
    return lines;
}

Game reopened(const QByteArray& bytes, const Module::Pointer& module)
{
    Diagnostics diagnostics;
    const SaveFile save = must(SaveFile::read(must(VassalFile::fromBytes(bytes, u"written"_s)), diagnostics));
    const Timeline timeline = must(Timeline::replay(module, save));
    return {save.steps.isEmpty() ? Game::Kind::Save : Game::Kind::Log, module, save, timeline,
            timeline[0].outcome.diagnostics};
}

QByteArray textOf(const SaveFile& save)
{
    return save.commands.text.view().toByteArray();
}

} // namespace hexlens::test
