#include "core/design/names/holdings.h"

#include "core/design/parts/component_kinds.h"
#include "core/piece/traits/actions.h"

namespace hexlens {
namespace {

struct HoldingRow {
    /// `owner.field`, between spaces. The owner is a trait's prefix, a kind of component, or `*` for any.
    const char* fields;
    Holding holding;
};

constexpr auto traitHoldings = [] {
    using enum Holding::Shape;
    using enum Mention::Role;
    using Kind = NameKind;
    return std::to_array<HoldingRow>({
        {"prototype.name", {Name, Kind::Prototype, Needs}},
        {"piece.name basicName.name", {Name, Kind::Piece, Defines}},
        {"mark.name PROP.name calcProp.name locmsg.name label.property macro.indexName",
         {Name, Kind::Property, Defines}},
        {"emb2.name rotate.name AreaOfEffect.name attach.name", {Name, Kind::Stem, Defines}},
        {"*.rangeProperty *.radiusProperty border.property border.secondProperty emb2.onlyIfProperty "
         "deck.listSortProperty",
         {Name, Kind::Property}},
        {"emb2.followed setprop.name setpieceprop.name", {NameFormat, Kind::Property}},
        {"sendto.map", {NameFormat, Kind::Map, Needs}},
        {"sendto.board", {NameFormat, Kind::Board, Needs}},
        {"sendto.zone", {NameFormat, Kind::Zone, Needs}},
        {"sendto.region", {NameFormat, Kind::Region, Needs}},
        {"sendto.gridLocation", {NameFormat, Kind::Place}},
        {"setprop.scopeName", {NameFormat, Kind::Map, Needs}},
        {"return.deck deck.sendTarget", {Name, Kind::Deck, Needs}},
        {"return.deckName", {NameFormat, Kind::Deck, Needs}},
        {"deck.name", {Name, Kind::Deck}},
        {"deck.countExpressions", {Counts}},
        {"deck.keyCommands", {DeckCommands}},
        {"calcProp.expression", {Expression}},
        {"report.cycleFormats", {Formats}},
        {"emb2.levelNames prototype.replacements", {Formats}},
        {"globalkey.target setpieceprop.target attach.target", {Target}},
        {"*.commands", {Commands}},
        {"*.parameters", {Parameters}},
        {"*.marker conceal.counter", {Marker}},
        {"*.slot", {Name, Kind::Gpid, Defines}},
        {"propertysheet.entries", {SheetEntries}},
        {"obs.style", {MaskStyle}},
        {"emb.level", {OldLevel}},
        {"nonRect.path nonRect2.path", {Outline}},
    });
}();

constexpr auto stateHoldings = [] {
    using enum Holding::Shape;
    return std::to_array<HoldingRow>({
        {"piece.map stack.map deck.map sendto.backMap", {Name, NameKind::Map}},
        {"piece.slot", {Name, NameKind::Gpid}},
        {"PROP.value mark.value", {Name, NameKind::None, Mention::Role::MayMean}},
    });
}();

constexpr auto attributeHoldings = [] {
    using enum Holding::Shape;
    using enum Mention::Role;
    using Kind = NameKind;
    return std::to_array<HoldingRow>({
        {"PrototypeDefinition.name", {Name, Kind::Prototype, Defines}},
        {"*.mapName", {Name, Kind::Map, Defines}},
        {"Board.name", {Name, Kind::Board, Defines}},
        {"Zone.name", {Name, Kind::Zone, Defines}},
        {"Region.name", {Name, Kind::Region, Defines}},
        {"DrawPile.name", {Name, Kind::Deck, Defines}},
        {"*.gpid", {Name, Kind::Gpid, Defines}},
        {"PieceSlot.entryName CardSlot.entryName", {Name, Kind::Piece, Defines}},
        {"GamePieceImage.name", {Name, Kind::Image}},
        {"GlobalProperty.name ZoneProperty.name GlobalTranslatableMessage.name CounterTurnLevel.property "
         "ListTurnLevel.property *.indexProperty BooleanScenarioProperty.name NumberScenarioProperty.name "
         "StringScenarioProperty.name ListScenarioProperty.name StringPreference.name TextPreference.name "
         "EnumPreference.name IntegerPreference.name DoublePreference.name BooleanPreference.name",
         {Name, Kind::Property, Defines}},
        {"DiceButton.name RandomTextButton.name SpecialDiceButton.name InternetDiceButton.name "
         "TurnTracker.name",
         {Name, Kind::Stem, Defines}},
        {"*.property *.propertyGate *.highlightProperty *.selectSortProperty", {Name, Kind::Property}},
        {"*.groupBy", {Names, Kind::Property}},
        {"*.useBoards", {Name, Kind::Map, Needs}},
        {"*.owningBoard", {Name, Kind::Board, Needs}},
        {"*.boardList", {Names, Kind::Board}},
        {"*.location", {Name, Kind::Place}},
        {"*.reshuffleTarget *.targetDeck", {Name, Kind::Deck, Needs}},
        {"*.deckExpression", {NameFormat, Kind::Deck, Needs}},
        {"MoveCameraButton.boardName", {NameFormat, Kind::Board}},
        {"MoveCameraButton.zoneName", {NameFormat, Kind::Zone}},
        {"MoveCameraButton.regionName", {NameFormat, Kind::Region}},
        {"MoveCameraButton.gridLocation", {NameFormat, Kind::Place}},
        {"PredefinedSetup.file Tutorial.logfile BrowserPDFFile.pdfFile HtmlChart.fileName",
         {Name, Kind::File, Needs}},
        {"HelpFile.fileName", {Name, Kind::File}},
        {"*.hideIcon *.showIcon *.hiddenIcon *.showingIcon", {Name, Kind::Image}},
        {"*.initialValue", {Name, Kind::None, MayMean}},
        {"*.target", {Target}},
        {"*.propChanger", {Changer}},
        {"*.parameters", {Parameters}},
        {"*.countExpressions", {Counts}},
        {"*.sortParameters", {SortRules}},
    });
}();

using Holdings = QHash<QString, Holding>;

Holdings byField(std::span<const HoldingRow> rows)
{
    Holdings table;
    for (const HoldingRow& row : rows) {
        for (const QString& field : QString::fromLatin1(row.fields).split(u' '))
            table.insert(field, row.holding);
    }
    return table;
}

Holding lookUp(const Holdings& table, QStringView owner, const QString& field, FieldType type)
{
    for (const QStringView one : {owner, QStringView(u"*")}) {
        if (const auto found = table.constFind(one.toString() + u'.' + field); found != table.cend())
            return *found;
    }
    using enum Holding::Shape;
    switch (type) {
    case FieldType::Key: return {Key};
    case FieldType::KeyList: return {Keys};
    case FieldType::Image: return {Name, NameKind::Image, Mention::Role::Needs};
    case FieldType::ImageList: return {Names, NameKind::Image, Mention::Role::Needs};
    case FieldType::Format: return {Format};
    case FieldType::Filter: return {Filter};
    default: return {};
    }
}

/// A field keeps its text while the trait's mode makes no use of it.
bool isIdle(const TraitType& trait, const QString& name)
{
    const Fields& type = trait.fields();
    if (trait.is(field::sendTo)) {
        static const QHash<QString, QString> modes{
            {u"map"_s, u"LGZR"_s}, {u"board"_s, u"LG"_s}, {u"zone"_s, u"Z"_s}, {u"region"_s, u"R"_s}};
        return !modes.value(name).contains(type.text(field::sendTo.mode).left(1));
    }
    if (trait.is(field::returnToDeck)) {
        const bool isOld = type.number(field::returnToDeck.version) < 2;
        return name == "deck"_L1 ? !isOld : isOld || type.flag(field::returnToDeck.ask);
    }
    return trait.is(field::setGlobal) && !type.text(field::setGlobal.scope).startsWith("Named"_L1);
}

bool isIdle(const Element& element, const QString& name)
{
    if (name == "reshuffleTarget"_L1)
        return !element.flag("reshufflable", !element.value("reshuffleCommand").isEmpty());
    if (name == "targetDeck"_L1 || name == "deckExpression"_L1)
        return element.flag("variableDeck") == (name == "targetDeck"_L1);
    return name == "file"_L1 && (element.flag("isMenu") || !element.flag("useFile", true));
}

} // namespace

Holding holdingOf(const Element& element, const QString& attribute)
{
    static const Holdings table = byField(attributeHoldings);
    const ComponentKind* kind = kindOf(element);
    // A module's own class is taken for the kind that it most often extends.
    static const Element usualMap{u"VASSAL.build.module.Map"_s};
    static const Element usualCommand{u"VASSAL.build.module.map.MassKeyCommand"_s};
    const ComponentKind& like = kind ? *kind : *kindOf(element.has("mapName") ? usualMap : usualCommand);
    const AttributeRow* row = like.attribute(attribute);
    Holding holding = lookUp(table, element.kind(), attribute, row ? row->type : FieldType::Text);
    if (holding.role == Mention::Role::Needs && isIdle(element, attribute))
        holding.role = Mention::Role::Reads;
    return holding;
}

Holding holdingOf(const TraitType& trait, const Field& field, bool isState)
{
    static const Holdings types = byField(traitHoldings);
    static const Holdings states = byField(stateHoldings);
    const QString name =
        field.round == 0 ? field.name : field.name.chopped(QString::number(field.round).size());
    Holding holding = lookUp(isState ? states : types, trait.prefix(), name, field.type);
    if (name == "scopeName"_L1 && trait.fields().text(field::setGlobal.scope).endsWith("Zone"_L1))
        holding.kind = NameKind::Zone;
    if (holding.role == Mention::Role::Needs && holding.kind != NameKind::Image && isIdle(trait, name))
        holding.role = Mention::Role::Reads;
    return holding;
}

} // namespace hexlens
