#include "core/piece/traits/basic.h"

#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

namespace hexlens {
namespace {

std::optional<QString> persistentProperty(const Fields& state, const QString& name)
{
    const qsizetype firstKey = state.layout().fields.size();
    const QStringList& values = state.values();
    for (qsizetype i = firstKey; i + 1 < values.size(); i += 2) {
        if (values[i] == name)
            return values[i + 1];
    }
    return std::nullopt;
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
        return piece.basicState().text(field::basicState.slot);
    if (std::optional<QString> passing = piece.evaluation().passing(piece.id(), property))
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
    : name(type.text(field::deck.name)),
      size(type.number(field::deck.width), type.number(field::deck.height)),
      outline(type.flag(field::deck.outline) ? type.colour(field::deck.outlineColour) : std::nullopt),
      mostShown(type.number(field::deck.mostShown))
{
    for (const QString& count :
         type.flag(field::deck.counting) ? type.list(field::deck.countExpressions) : QStringList()) {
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
    return {
        {.prefix = "piece"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Basic piece"),
         .type = field::basicPiece,
         .state = field::basicState,
         .makeBehaviour = behaviourOf<BasicPiece>},
        {.prefix = "stack"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Stack"),
         .type = field::stack,
         .state = field::stackState},
        {.prefix = "deck"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Deck"),
         .type = field::deck,
         .state = field::deckState,
         .makeBehaviour = behaviourOf<Deck>},
    };
}

} // namespace hexlens
