#include "app/cli/live_verbs.h"

#include "app/cli/shell_context.h"
#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/game/open_options.h"
#include "core/operations/live/seat.h"

#include <QEventLoop>

#include <iostream>

namespace hexlens {
namespace {

using live::Destination;

QCommandLineOption listenOption()
{
    return {
        u"listen"_s,
        Tr::tr("Where to listen. The default is for this computer alone, 0.0.0.0:5050 is for every network, "
               "and port 0 takes a free one."),
        u"HOST:PORT"_s, live::Address::onThisComputer().toString()};
}

void print(const live::Told& told, const QCommandLineParser& parser)
{
    const QByteArray line =
        parser.isSet(u"json"_s) ? jsonForTerminal(told.json) + '\n' : textForTerminal(told.text);
    std::cout << line.toStdString() << std::flush;
}

live::Told listeningAt(const live::Address& address)
{
    return {{{"event"_L1, "listening"_L1}, {"port"_L1, address.port}},
            Tr::tr("Listening on port %1.").arg(address.port)};
}

Exit ended(Supervisor& supervisor, Exit exit, const Error& error)
{
    supervisor.status().say(error.message);
    return exit;
}

Exit serve(const QCommandLineParser& parser, Supervisor& supervisor)
{
    const Result<live::Address> address = live::Address::parse(parser.value(u"listen"_s));
    if (!parser.positionalArguments().isEmpty())
        return ended(supervisor, Exit::WrongCall, {Tr::tr("serve takes no file. It relays for any module.")});
    if (!address)
        return ended(supervisor, Exit::WrongCall, address.error());
    live::Server server;
    if (const Result<void> listening = server.listen(*address); !listening)
        return ended(supervisor, Exit::Failure, listening.error());
    print(listeningAt(server.ownAddress()), parser);
    QEventLoop().exec();
    return Exit::Success;
}

Result<live::Seat::Plan> planOf(const QCommandLineParser& parser)
{
    const QStringList ways{u"server"_s, u"host"_s, u"peer"_s}; // in the order of `Destination::Kind`
    const auto isChosen = [&](const QString& way) { return parser.isSet(way); };
    if (std::ranges::count_if(ways, isChosen) != 1)
        return fail(Tr::tr("live needs one of --server, --host and --peer. There is no default server."));
    const auto way = std::ranges::find_if(ways, isChosen);
    const auto kind = static_cast<Destination::Kind>(way - ways.begin());
    const Result<live::Address> address =
        live::Address::parse(parser.value(kind == Destination::Kind::OwnServer ? u"listen"_s : *way));
    TRY(address);
    const QString log = parser.value(u"output"_s);
    if (!log.isEmpty() && !log.endsWith(".vlog"_L1, Qt::CaseInsensitive))
        return fail(Tr::tr("live writes a log, so -o needs a name that ends in .vlog."));
    return live::Seat::Plan{
        {kind, *address, qEnvironmentVariable("HEXLENS_NETWORK_PASSWORD", live::usualNetworkPassword)},
        parser.value(u"room"_s),
        parser.value(u"name"_s),
        log};
}

live::Told answerTo(const QByteArray& line, live::Seat& seat)
{
    const Result<QJsonDocument> order = parseJson(QString::fromUtf8(line));
    Result<QJsonObject> done =
        fail(order ? Error{Tr::tr("Each line must be one order, as a JSON object.")} : order.error());
    if (order && order->isObject())
        done = seat.obey(order->object());
    if (!done)
        return {{{"event"_L1, "error"_L1}, {"text"_L1, done.error().message}}, done.error().message};
    QStringList lines{Tr::tr("Done.")};
    for (const QLatin1StringView key : {"pieces"_L1, "info"_L1}) {
        if (done->contains(key))
            lines = {QString::fromUtf8(jsonForTerminal(*done))};
    }
    done->insert("event"_L1, "done"_L1);
    return {*done, lines.join(u'\n')};
}

Result<void> sit(live::Seat& seat, const QCommandLineParser& parser)
{
    const live::Table& table = seat.table();
    const bool listsOnly = table.roomName().isEmpty() && !parser.isSet(u"follow"_s);
    while (const std::optional<QByteArray> line =
               listsOnly || seat.failure() ? std::nullopt : nextInputLine()) {
        if (!line->trimmed().isEmpty())
            print(answerTo(*line, seat), parser);
    }
    if (parser.isSet(u"follow"_s))
        seat.waitUntil([] { return false; }, std::nullopt);
    if (listsOnly) {
        // Which rooms are locked is told apart from the list, and just after it.
        seat.waitUntil([&] { return !table.rooms().isEmpty(); }, std::nullopt);
        seat.waitUntil([] { return false; }, live::Time(100));
    }
    if (const std::optional<Error> failure = seat.failure())
        return fail(*failure);
    if (listsOnly)
        return {};
    TRY(seat.waitForGame());
    return seat.waitForDelivery();
}

Exit playLive(const QCommandLineParser& parser, Supervisor& supervisor)
{
    ShellContext context(parser, supervisor);
    const Result<live::Seat::Plan> plan = planOf(parser);
    if (!plan)
        return ended(supervisor, Exit::WrongCall, plan.error());
    if (context.operands().isEmpty())
        return ended(supervisor, Exit::WrongCall,
                     {Tr::tr("live needs a module to join a game, or a save or a log to bring one.")});
    Result<Game> game = context.open(openRequestOf(parser, context.operands()));
    supervisor.status().endTask();
    if (!game)
        return ended(supervisor, Exit::Failure, game.error());
    const Result<std::unique_ptr<live::Seat>> seat =
        live::Seat::take(*plan, std::move(*game), context, [&](const live::Told& told) {
            if (told.json["event"_L1] != "refused"_L1 || parser.isSet(u"json"_s))
                print(told, parser);
        });
    if (!seat)
        return ended(supervisor, Exit::Failure, seat.error());
    if (plan->destination.kind == Destination::Kind::OwnServer)
        print(listeningAt((*seat)->link().address()), parser);
    const Result<void> sat = sit(**seat, parser);
    return sat ? Exit::Success : ended(supervisor, Exit::Failure, sat.error());
}

} // namespace

Verb serveVerb()
{
    return {{.example = u"--listen 0.0.0.0:5050"_s,
             .files = {},
             .filesHelp = {},
             .needsFile = false,
             .takesSample = false},
            u"serve"_s,
            Tr::tr("Be the server for live games of VASSAL and Hexlens, until Ctrl+C"),
            {listenOption()},
            {},
            serve,
            {u"output"_s, u"module"_s, u"boards"_s, u"extensions"_s, u"any-module"_s, u"setup"_s, u"step"_s,
             u"referee"_s}};
}

Verb liveVerb()
{
    return {{.example = u"ford.vmod --server 192.168.1.20:5050 --room Ford -o game.vlog --follow"_s,
             .filesHelp = Tr::tr("A module to join a game, or a save or a log to bring one.")},
            u"live"_s,
            Tr::tr("Sit at a live game, with a JSON order on each line of standard input"),
            {{u"server"_s, Tr::tr("Call this server. VASSAL's public one is \"official\"."), u"HOST:PORT"_s},
             {u"host"_s, Tr::tr("Start a server, and play on it.")},
             listenOption(),
             {u"peer"_s, Tr::tr("Call a VASSAL that plays peer to peer."), u"HOST:PORT"_s},
             {u"room"_s, Tr::tr("The room to join or to open. Without it the rooms are listed."), u"NAME"_s},
             {u"name"_s, Tr::tr("The name by which the other players see you."), u"NAME"_s},
             {u"follow"_s, Tr::tr("Stay after the end of the input, until Ctrl+C.")}},
            {},
            playLive,
            {u"step"_s}};
}

} // namespace hexlens
