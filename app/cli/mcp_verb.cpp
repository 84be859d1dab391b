#include "app/cli/mcp_verb.h"

#include "app/mcp/mcp_server.h"
#include "core/game/open_options.h"

#include <QEventLoop>

#include <iostream>
#include <string>

namespace hexlens {
namespace {

/// A thread of its own reads the input, so that a ping and a cancellation get through while a call runs.
void serveInput(McpServer& server)
{
    QEventLoop loop;
    QList<QByteArray> waiting;
    bool hasEnded = false;
    const auto handOver = [&](const std::function<void()>& change) {
        QMetaObject::invokeMethod(
            &loop,
            [&loop, change] {
                change();
                loop.quit();
            },
            Qt::QueuedConnection);
    };
    const std::jthread reader([&] {
        for (std::string text; std::getline(std::cin, text);) {
            if (const QByteArray line = QByteArray::fromStdString(text); server.admit(line))
                handOver([&waiting, line] { waiting.append(line); });
        }
        handOver([&] { hasEnded = true; });
    });
    // Calls run outside the loop, since one that waits for a live game serves events itself.
    while (!hasEnded || !waiting.isEmpty()) {
        if (waiting.isEmpty())
            loop.exec();
        else
            server.respond(waiting.takeFirst());
    }
}

McpServer::Host hostFor(Supervisor& supervisor)
{
    return {[mutex = std::make_shared<std::mutex>()](const QByteArray& line) {
                const std::scoped_lock lock(*mutex);
                std::cout << line.toStdString() << '\n' << std::flush;
            },
            [&supervisor](const std::function<void()>& work) {
                supervisor.whileWriting([&] {
                    work();
                    return true;
                });
            }};
}

Exit serveMcp(const QCommandLineParser& parser, Supervisor& supervisor)
{
    const auto endWith = [&](Exit exit, const QString& message) {
        supervisor.status().say(message);
        return exit;
    };
    if (parser.positionalArguments().size() != 1)
        return endWith(
            Exit::WrongCall,
            Tr::tr("mcp needs the one folder that the agent may touch. Example: hexlens-cli mcp games/ford"));
    const Result<ConfinedFolder> folder = ConfinedFolder::open(parser.positionalArguments().constFirst());
    if (!folder)
        return endWith(Exit::Failure, folder.error().message);
    for (const QString& option : {u"module"_s, u"pack"_s, u"boards"_s}) {
        if (!folder->resolve(parser.value(option)))
            return endWith(
                Exit::WrongCall,
                Tr::tr("--%1 must lie inside %2, and is taken from there.").arg(option, folder->root()));
    }
    McpServer server({{*folder, parser.value(u"side"_s)},
                      viewpointOf(parser),
                      parser.value(u"module"_s),
                      parser.value(u"pack"_s),
                      parser.value(u"boards"_s)},
                     QStringLiteral(HEXLENS_VERSION), hostFor(supervisor));
    if (parser.isSet(u"server"_s) || parser.isSet(u"room"_s)) {
        const Result<void> seated =
            server.sitAt(parser.value(u"server"_s), parser.value(u"room"_s), parser.value(u"name"_s));
        if (!seated)
            return endWith(Exit::WrongCall, seated.error().message);
    }
    std::cin.tie(nullptr); // or the reader would flush the output behind the lock's back
    serveInput(server);
    return Exit::Success;
}

} // namespace

Verb mcpVerb()
{
    const Parameter pack = packParameter();
    return {
        {.example = u"games/ford --side Blue"_s,
         .files = u"FOLDER"_s,
         .filesHelp = Tr::tr("The one folder that the agent may touch."),
         .needsFile = false,
         .takesSample = false,
         .isForPrograms = true},
        u"mcp"_s,
        Tr::tr("Serve one folder to an AI agent, by the Model Context Protocol on standard input and output"),
        {{u"side"_s, Tr::tr("The one side that the agent may join as."), u"NAME"_s},
         {optionName(pack), pack.description, pack.valueName},
         {u"server"_s, Tr::tr("Seat the agent at a live game on this server."), u"HOST:PORT"_s},
         {u"room"_s, Tr::tr("The room of that game."), u"NAME"_s},
         {u"name"_s, Tr::tr("The name by which the other players see the agent."), u"NAME"_s}},
        {},
        serveMcp,
        {u"output"_s, u"extensions"_s, u"any-module"_s, u"setup"_s, u"step"_s}};
}

} // namespace hexlens
