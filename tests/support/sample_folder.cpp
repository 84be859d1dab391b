#include "tests/support/sample_folder.h"

#include "core/gamepack/model/json_text.h"
#include "core/operations/game_in_memory.h"
#include "core/session/apply_orders.h"

namespace hexlens::test {

QJsonObject jsonOf(QByteArray text)
{
    return must(pack::parseJsonObject(QString::fromUtf8(text.replace('\'', '"'))));
}

QJsonObject packJson(const QByteArray& sections)
{
    return jsonOf("{'format': 'hexlens-pack', 'version': 1, " + sections + "}");
}

void writeSamplePack(const QString& modulePath)
{
    const pack::PackFolder folder = pack::PackFolder::beside(modulePath);
    const QString sources = fixturePath(u"../../resources/sample/"_s);
    must(folder.write(u"pack.json"_s, readFile(sources + "pack/pack.json"_L1)));
    must(folder.write(u"rules/rules.html"_s, readFile(sources + "help/rules.html"_L1)));
}

SampleFolder::SampleFolder(Pack pack)
{
    QDir().mkpath(path());
    for (const QString& name : {u"millers-ford.vmod"_s, u"millers-ford.vsav"_s, u"millers-ford.vlog"_s})
        writeFile(path(name), readFile(samplePath(name)));
    if (pack == Pack::Complete)
        writeSamplePack(path(u"millers-ford.vmod"_s));
}

Result<Answer> ask(const Operation& question, const Game& game, const pack::Pack::Pointer& rules,
                   const QByteArray& arguments, const Viewpoint& viewpoint)
{
    return GameInMemory(game, rules, viewpoint).ask(question, jsonOf(arguments));
}

Game afterOrders(const Game& game, const QByteArray& orders, const Viewpoint& viewpoint)
{
    const QJsonArray list = jsonOf("{'orders': [" + orders + "]}").value("orders"_L1).toArray();
    return must(applyOrders(Session(game), game.timeline.stepCount(), viewpoint, list)).game();
}

} // namespace hexlens::test
