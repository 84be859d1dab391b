#include "core/piece/traits/basic.h"

#include "core/codec/sequence.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

namespace hexlens {
namespace {

std::optional<QString> persistentProperty(const Fields& state, const QString& name)
{
    constexpr qsizetype firstKey = 5;
    const QStringList& values = state.values();
    for (qsizetype i = firstKey; i + 1 < values.size(); i += 2) {
        if (values[i] == name)
            return values[i + 1];
    }
    return std::nullopt;
}

Layout deckLayout()
{
    using namespace field;
    return {{flag("outline", "true"),
             colour("outlineColour", "0,0,0"),
             number("width", "40"),
             number("height", "40"),
             text("faceDown", "Always"),
             text("shuffle", "Always"),
             flag("drawMany", "true"),
             flag("drawSpecific", "true"),
             flag("reversible", "true"),
             text("sendMenu"),
             text("sendTarget"),
             format("sendReport"),
             text("name"),
             format("shuffleReport"),
             format("reverseReport"),
             format("faceDownReport"),
             flag("drawFaceUp"),
             flag("canSave"),
             key("shuffleKey"),
             key("sendKey"),
             number("mostShown", "10"),
             list("countExpressions"),
             flag("counting"),
             list("keyCommands"),
             flag("fireOnEmpty"),
             key("emptyKey"),
             format("listFormat", "$BasicName$"),
             text("listSortProperty"),
             flag("restricted"),
             filter("restriction"),
             text("shuffleMenu"),
             text("reverseMenu"),
             key("reverseKey"),
             text("drawManyMenu"),
             text("drawSpecificMenu"),
             text("faceUpMenu"),
             text("faceDownMenu"),
             key("faceUpKey"),
             format("faceUpReport"),
             key("flipKey"),
             key("faceDownKey"),
             text("saveMenu"),
             key("saveKey"),
             format("saveReport"),
             text("loadMenu"),
             key("loadKey"),
             format("loadReport"),
             flag("ownersOnly"),
             list("owners")}};
}

} // namespace

QStringList BasicPiece::propertyNames() const
{
    return {u"BasicName"_s,    u"PieceName"_s,    u"PieceId"_s,      u"UniqueID"_s, u"CurrentMap"_s,
            u"CurrentBoard"_s, u"CurrentZone"_s,  u"LocationName"_s, u"CurrentX"_s, u"CurrentY"_s,
            u"DeckName"_s,     u"DeckPosition"_s, u"StackPos"_s,     u"StackSize"_s};
}

PropertyValue BasicPiece::property(const QString& property, const TraitInPlay& self) const
{
    const PieceReader& piece = self.piece();
    if (property == "BasicName"_L1 || property == "LocalizedBasicName"_L1)
        return name;
    if (property == "PieceName"_L1 || property == "LocalizedPieceName"_L1)
        return piece.name();
    if (property == "PieceUID"_L1)
        return piece.id().text();
    if (property == "PieceId"_L1)
        return piece.basicState().text("slot");
    if (std::optional<QString> passing = piece.inquiry().passing(piece.id(), property))
        return passing;
    if (property == "Selected"_L1)
        return flagText(false);
    if (std::optional<QString> place = piece.placeProperty(property))
        return place;
    std::optional<QString> stored = persistentProperty(piece.basicState(), property);
    if (!stored && property == "UniqueID"_L1)
        return piece.id().text();
    return stored;
}

void BasicPiece::rename(QString& inner, const TraitInPlay& self) const
{
    inner = self.worded(self.piece().text(u"BasicName"_s));
}

Deck::Deck(const Fields& type)
    : name(type.text("name")),
      size(type.number("width"), type.number("height")),
      outline(type.flag("outline") ? type.colour("outlineColour") : std::nullopt),
      mostShown(type.number("mostShown"))
{
    for (const QString& count : type.flag("counting") ? type.list("countExpressions") : QStringList()) {
        if (count.contains(u':'))
            counts.append({count.section(u':', 0, 0).trimmed(), Format(count.section(u':', 1).trimmed())});
    }
}

void Deck::rename(QString& inner, const TraitInPlay& self) const
{
    inner = self.worded(name);
}

TraitRows basicTraits()
{
    using namespace field;
    const FieldSpec map = text("map", "null");
    return {
        {"piece"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Basic piece"),
         {{text("cloneLetter"), text("deleteLetter"), image("image"), text("name")}},
         {{map, number("x"), number("y"), text("slot"), number("storedProperties")},
          {text("key"), text("value")}},
         behaviourOf<BasicPiece>},
        {"stack"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Stack"),
         {},
         {{map, number("x"), number("y")}, {piece("member")}}},
        {"deck"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Deck"),
         deckLayout(),
         {{map, number("x"), number("y"), flag("faceDown"), list("members")}},
         behaviourOf<Deck>},
    };
}

} // namespace hexlens
