#include "app/cli/pack/pack_options.h"
#include "app/cli/verbs/verbs.h"
#include "core/pack/agent/mcp_server.h"

#include <iostream>
#include <string>

namespace hexlens {
namespace {

Result<Exit> runMcp(Invocation& call)
{
    if (call.files().size() != 1)
        return call.wrongCall(
            Tr::tr("mcp needs the one folder that the agent may touch. Example: hexlens-cli mcp games/ford"));
    const Result<pack::ConfinedFolder> folder = pack::ConfinedFolder::open(call.files().first());
    TRY(folder);
    for (const char* option : {"module", "pack", "boards"}) {
        if (const Result<QString> inside = folder->resolve(call.value(option)); !inside)
            return call.wrongCall(Tr::tr("--%1 must lie inside %2, and is taken from there.")
                                      .arg(QLatin1StringView(option), folder->root()));
    }
    pack::McpServer server({*folder,
                            {call.viewpoint(), call.value("side"), call.value("module"), call.value("pack"),
                             call.value("boards")}},
                           QStringLiteral(HEXLENS_VERSION));
    call.keepOutputForVerb();
    for (std::string line; std::getline(std::cin, line) && std::cout;) {
        const QByteArray reply =
            call.whileWriting([&] { return server.respond(QByteArray::fromStdString(line)); });
        if (!reply.isEmpty())
            std::cout << reply.toStdString() << '\n' << std::flush;
    }
    return Exit::Success;
}

} // namespace

Verb mcpVerb()
{
    return {
        .name = u"mcp"_s,
        .summary = Tr::tr(
            "Serve one folder to an AI agent, by the Model Context Protocol on standard input and output"),
        .example = u"games/ford --side Blue"_s,
        .options = {{u"side"_s, Tr::tr("The one side that the agent may join as."), u"NAME"_s}, packOption()},
        .run = runMcp,
        .files = u"FOLDER"_s,
        .filesHelp = Tr::tr("The one folder that the agent may touch."),
        .needsFile = false,
        .takesSample = false,
        .isForPrograms = true};
}

} // namespace hexlens
