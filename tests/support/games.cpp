#include "tests/support/games.h"

#include "core/codec/sequence.h"
#include "core/render/module_pictures.h"

#include <QDir>

namespace hexlens::test {

QByteArray addPiece(const QByteArray& id, const QByteArray& name, const QByteArray& place,
                    const QList<TraitText>& traits, const QByteArray& image)
{
    QList<QByteArray> types;
    QList<QByteArray> states;
    for (const auto& [type, state] : traits) {
        types.append(type);
        states.append(state);
    }
    types.append("piece;;;" + joinSequence(QList{image, name}, ';'));
    states.append(place + ";;0");
    return "+/"
           + joinSequence(
               QList{id, joinChain(types, ChainForm::Nested), joinChain(states, ChainForm::Nested)}, '/');
}

QByteArray movePiece(const QByteArray& id, const QByteArray& place, const QByteArray& under,
                     const QByteArray& password)
{
    return "M/"
           + joinSequence(QList{id} + place.split(';')
                              + QList{under, "null"_ba, "0"_ba, "0"_ba, "null"_ba, password},
                          '/');
}

QByteArray gameText(const QList<QByteArray>& commands, const QList<QList<QByteArray>>& steps)
{
    QList<QByteArray> items = QList{"begin_save"_ba} + commands + QList{"end_save"_ba};
    for (QList<QByteArray> step : steps) {
        for (QByteArray& command : step)
            command.prepend("LOG\t");
        items.append(joinSequence(step, commandSeparator));
    }
    return joinSequence(items, commandSeparator);
}

QByteArray plainMap(const QByteArray& name, const QByteArray& members, const QByteArray& kindAndAttributes)
{
    return "<" + kindAndAttributes + " mapName='" + name
           + "'><BoardPicker><Board name='Board' width='800' height='600' color='200,200,200'>"
             "<SquareGrid x0='50' y0='50' dx='100' dy='100'><SquareGridNumbering hType='A' hOff='0' "
             "vLeading='0'/></SquareGrid>"
             "</Board></BoardPicker>"
           + members + "</" + kindAndAttributes.split(' ').first() + ">";
}

QByteArray moduleBytes(const QByteArray& components, const QList<ZipEntry>& files)
{
    const QByteArray xml = "<VASSAL.build.GameModule name='Test' "
                           "version='1'><PlayerRoster><entry>Red</entry><entry>Blue</entry></PlayerRoster>"
                           + components + "</VASSAL.build.GameModule>";
    return must(packZip(QList<ZipEntry>{{u"buildFile.xml"_s, xml},
                                        {u"moduledata"_s, Metadata{u"Test"_s, u"1"_s, u"3.7.26"_s}.toXml()}}
                        + files));
}

Module::Pointer makeModule(const QByteArray& components, const QList<ZipEntry>& files)
{
    Diagnostics ignored;
    return must(Module::load(must(VassalFile::fromBytes(moduleBytes(components, files), u"test.vmod"_s)),
                             measureImage, ignored));
}

Game makeGame(const Module::Pointer& module, const QList<QByteArray>& commands,
              const QList<QList<QByteArray>>& steps)
{
    const SaveFile save = must(SaveFile::fromText(gameText(commands, steps), u"test.vsav"_s));
    const Timeline timeline = must(Timeline::replay(module, save));
    return {steps.isEmpty() ? Game::Kind::Save : Game::Kind::Log, module, save, timeline,
            timeline[0].outcome.diagnostics};
}

Game openGame(const QString& path)
{
    return must(Game::open({path}, {measureImage}));
}

QString samplePath(const QString& name)
{
    return QDir(QStringLiteral(HEXLENS_SAMPLE)).filePath(name);
}

QByteArray savedGameBytes(const QByteArray& text)
{
    return must(packZip(
        {{u"savedGame"_s, text}, {u"moduledata"_s, Metadata{u"Test"_s, u"1"_s, u"3.7.26"_s}.toXml()}}));
}

QString messagesOf(const Diagnostics& diagnostics)
{
    QStringList messages;
    for (const Diagnostic& diagnostic : diagnostics.all())
        messages.append(diagnostic.message);
    return messages.join(u'\n');
}

QList<QByteArray> textsOf(const Step& step)
{
    QList<QByteArray> texts;
    for (const Slice& command : step.commands)
        texts.append(command.view().toByteArray());
    return texts;
}

} // namespace hexlens::test
