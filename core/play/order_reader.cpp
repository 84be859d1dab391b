#include "core/play/order_reader.h"

#include "core/base/json.h"
#include "core/base/near_matches.h"
#include "core/play/hand/scenario_fields.h"
#include "core/play/order_fields.h"
#include "core/play/order_names.h"
#include "core/queries/play_marks.h"

#include <QJsonDocument>

namespace hexlens {
namespace {

template <typename Action>
Order inPlay(OrderFields& f, const Action& action)
{
    return Order(action, Mode::InPlay, f.texts("answers"));
}

/// An order that is an edit by hand unless it says `play`.
template <typename Action>
Order eitherWay(OrderFields& f, const Action& action)
{
    return f.flag("play") ? inPlay(f, action) : Order(action);
}

Order readMove(OrderFields& f)
{
    const QList<PieceId> pieces = f.pieces();
    f.choice("as", moveKindWords()); // whoever runs the order announces it
    const order::Move move{pieces, f.has("dx") || f.has("dy") ? f.placeFrom(pieces) : f.place(pieces),
                           f.flag("exact"),
                           f.has("mat") ? std::optional(f.piece(f.neededText("mat"))) : std::nullopt};
    return eitherWay(f, move);
}

Order readPhase(OrderFields& f)
{
    const QString phase = f.neededText("to");
    if (!f.has("turn"))
        f.refuse({}, Tr::tr("Give the phase's name in \"to\", and the number of the \"turn\"."));
    return order::Report{PhaseMark{f.wholeNumber("turn"), phase}.toText()};
}

Order readCommand(OrderFields& f)
{
    action::Choose command{f.pieces(), {}};
    if ((f.has("entry") ? 1 : 0) + (f.has("text") ? 1 : 0) + (f.has("key") ? 1 : 0) != 1)
        f.refuse({}, Tr::tr("Give one of \"text\", \"entry\" and \"key\"."));
    else if (f.has("entry"))
        command.choice = qsizetype{f.neededNumber("entry")};
    else if (f.has("key"))
        command.choice = Key::typed(f.neededText("key"));
    else
        command.choice = f.neededText("text");
    return inPlay(f, command);
}

Order readDraw(OrderFields& f)
{
    const PieceId deck = f.deck(f.neededText("deck"));
    return inPlay(f, action::Draw{deck, f.place({deck}), f.wholeNumber("count", 1), f.texts("cards")});
}

Order readPress(OrderFields& f)
{
    if (f.has("key"))
        return inPlay(f, action::Press{Key::typed(f.neededText("key"))});
    const QString name = f.neededText("button");
    return inPlay(f, f.value("button").isDouble() ? action::Press{qsizetype{f.neededNumber("button")}}
                                                  : action::Press{name});
}

Order readRestack(OrderFields& f)
{
    using Way = order::Restack::Way;
    const PieceId piece = f.piece(f.neededText("piece"));
    if (f.has("index"))
        return eitherWay(f, order::Restack{piece, Way::ToIndex, f.neededNumber("index")});
    return eitherWay(f, order::Restack{piece, static_cast<Way>(f.neededChoice(
                                                  "to", {u"up"_s, u"down"_s, u"top"_s, u"bottom"_s}))});
}

Order readSetField(OrderFields& f)
{
    order::SetField wanted{f.pieces(), f.neededText("trait"), f.text("field"), f.neededText("value")};
    if (f.value("trait").isDouble())
        wanted.trait = qsizetype{f.neededNumber("trait")};
    return wanted;
}

Order readSetTurn(OrderFields& f)
{
    order::SetTurn wanted{order::SetTurn::Way::ToValues, {}, f.wholeNumber("track")};
    if (!f.has("to") || !f.value("to").isObject())
        wanted.way = static_cast<order::SetTurn::Way>(f.neededChoice("to", {u"next"_s, u"previous"_s}));
    const QJsonObject values = f.value("to").toObject();
    for (const QString& level : values.keys())
        wanted.values.insert(level, f.textOf(values[level], level));
    return eitherWay(f, wanted);
}

Order readSetNote(OrderFields& f)
{
    const qsizetype kind = f.neededChoice("kind", {u"scenario"_s, u"public"_s, u"private"_s, u"delayed"_s});
    return order::SetNote{static_cast<Note::Kind>(kind), f.neededText("text"), f.text("title"),
                          !f.flag("reveal")};
}

Order readSetBoards(OrderFields& f)
{
    const MapIndex map = f.map();
    // A line end that came with the copied text would become part of its last field.
    const Slice text(f.neededText("layout").remove(u'\r').remove(u'\n').toUtf8());
    const command::Command parsed = command::parseOrPassOver(text);
    const auto* layout = std::get_if<command::SetBoards>(&parsed);
    // Any other command lays out no map, for which the planner has the words.
    return order::SetBoards{map, layout ? *layout : command::SetBoards{}, f.flag("move_pieces", true)};
}

Order readArtillery(OrderFields& f)
{
    const auto text = [&](const char* key) { return f.has(key) ? std::optional(f.text(key)) : std::nullopt; };
    const auto number = [&](const char* key) {
        return f.has(key) ? std::optional(f.wholeNumber(key)) : std::nullopt;
    };
    return order::Artillery{static_cast<order::Artillery::Deed>(f.neededChoice(
                                "action", {u"add"_s, u"draw"_s, u"put-back"_s, u"set"_s, u"remove"_s})),
                            f.wholeNumber("pile", 1),
                            number("chit"),
                            text("label"),
                            number("black"),
                            number("red"),
                            text("observer"),
                            number("observer_level")};
}

Order readScenario(OrderFields& f)
{
    QList<const char*> keys{ScenarioField::privateNotes};
    std::ranges::transform(ScenarioField::all(), std::back_inserter(keys), &ScenarioField::key);
    order::SetScenario wanted;
    for (const char* key : std::as_const(keys)) {
        if (f.has(key))
            wanted.values.insert(QLatin1StringView(key), f.text(key));
    }
    return wanted;
}

struct OrderForm {
    QLatin1StringView name;
    Order (*read)(OrderFields& fields);
};

constexpr std::array<OrderForm, 29> orderForms{{
    {"command"_L1, readCommand},
    {"draw"_L1, readDraw},
    {"press"_L1, readPress},
    {"roll"_L1, [](OrderFields& f) { return inPlay(f, action::Press{f.text("dice"), true}); }},
    {"join"_L1, [](OrderFields& f) { return inPlay(f, action::Join{f.text("side"), f.text("name")}); }},
    {"leave"_L1, [](OrderFields& f) { return inPlay(f, action::Join{}); }},
    {"move"_L1, readMove},
    {"restack"_L1, readRestack},
    {"set"_L1, readSetField},
    {"store"_L1,
     [](OrderFields& f) -> Order {
         return order::SetStored{f.pieces(), f.neededText("name"), f.neededText("value")};
     }},
    {"unstore"_L1,
     [](OrderFields& f) -> Order {
         return order::SetStored{f.pieces(), f.neededText("name"), std::nullopt};
     }},
    {"add"_L1,
     [](OrderFields& f) -> Order {
         return eitherWay(f, order::Add{f.neededText("slot"), f.place({}), f.flag("exact")});
     }},
    {"clone"_L1, [](OrderFields& f) -> Order { return order::Clone{f.pieces()}; }},
    {"delete"_L1, [](OrderFields& f) -> Order { return order::Delete{f.pieces()}; }},
    {"global"_L1,
     [](OrderFields& f) -> Order { return order::SetGlobal{f.neededText("name"), f.neededText("value")}; }},
    {"turn"_L1, readSetTurn},
    {"phase"_L1, readPhase},
    {"note"_L1, readSetNote},
    {"say"_L1, [](OrderFields& f) -> Order { return order::Say{f.neededText("text")}; }},
    {"report"_L1, [](OrderFields& f) -> Order { return order::Report{f.neededText("text")}; }},
    {"free"_L1, [](OrderFields& f) -> Order { return order::FreeSide{f.neededText("side")}; }},
    {"boards"_L1, readSetBoards},
    {"remove-markers"_L1,
     [](OrderFields& f) -> Order { return order::RemoveMarkers{f.neededText("group")}; }},
    {"artillery"_L1, readArtillery},
    {"link"_L1, [](OrderFields& f) -> Order { return order::Link{f.pieces(), true}; }},
    {"unlink"_L1, [](OrderFields& f) -> Order { return order::Link{f.pieces(), false}; }},
    {"scenario"_L1, readScenario},
    {"shade"_L1,
     [](OrderFields& f) -> Order { return order::SetShade{f.neededText("name"), f.neededText("level")}; }},
    {"hand-over"_L1,
     [](OrderFields& f) -> Order {
         return order::HandOver{f.neededText("player"), PlayerId(f.neededText("password")), f.text("name")};
     }},
}};

} // namespace

Result<QJsonArray> parseOrders(const QString& text)
{
    const Result<QJsonDocument> document = parseJson(text);
    if (document)
        return document->isArray() ? document->array() : QJsonArray{document->object()};
    if (!text.trimmed().startsWith(u'{'))
        return fail(document.error());
    // One order on each line, as the verbs write their rows.
    QJsonArray orders;
    QString linesBefore;
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            const Result<QJsonDocument> order = parseJson(line);
            if (!order)
                return fail(orders.isEmpty() ? document.error() : parseJson(linesBefore + line).error());
            orders.append(order->object());
        }
        linesBefore += u'\n';
    }
    return orders;
}

QStringList orderNames()
{
    QStringList names;
    for (const OrderForm& form : orderForms)
        names.append(form.name);
    return names;
}

Result<Order> readOrder(const QJsonValue& json, const GameView& view, Lookup lookup)
{
    const QString name = json["do"_L1].toString().trimmed().toLower();
    if (name.isEmpty())
        return fail(Tr::tr("An order is an object whose \"do\" says what to do."));
    for (const OrderForm& form : orderForms) {
        if (form.name == name) {
            QJsonObject rest = json.toObject();
            rest.remove("do"_L1);
            OrderFields fields(rest, view, lookup);
            Order order = form.read(fields);
            TRY(fields.check());
            return order;
        }
    }
    return fail(Tr::tr("There is no order \"%1\".").arg(name) + didYouMean(name, orderNames()));
}

} // namespace hexlens
