#pragma once

#include "core/expr/format.h"
#include "core/piece/trait_type.h"

#include <QSize>

namespace hexlens {
namespace field {

struct BasicPieceFields : Layout {
    TextField cloneLetter{this, "cloneLetter", QT_TRANSLATE_NOOP("hexlens::Field", "Clone letter")};
    TextField deleteLetter{this, "deleteLetter", QT_TRANSLATE_NOOP("hexlens::Field", "Delete letter")};
    ImageField image{this, "image", QT_TRANSLATE_NOOP("hexlens::Field", "Image")};
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
};
inline constexpr BasicPieceFields basicPiece;

struct BasicStateFields : Layout {
    TextField map{this, "map", QT_TRANSLATE_NOOP("hexlens::Field", "Map"), "null"};
    NumberField x{this, "x", QT_TRANSLATE_NOOP("hexlens::Field", "X")};
    NumberField y{this, "y", QT_TRANSLATE_NOOP("hexlens::Field", "Y")};
    TextField slot{this, "slot", QT_TRANSLATE_NOOP("hexlens::Field", "Slot")};
    NumberField storedProperties{this, "storedProperties",
                                 QT_TRANSLATE_NOOP("hexlens::Field", "Stored properties")};
    RepeatedField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    RepeatedField value{this, "value", QT_TRANSLATE_NOOP("hexlens::Field", "Value")};
};
inline constexpr BasicStateFields basicState;

inline constexpr Layout stack;

struct StackStateFields : Layout {
    TextField map{this, "map", QT_TRANSLATE_NOOP("hexlens::Field", "Map"), "null"};
    NumberField x{this, "x", QT_TRANSLATE_NOOP("hexlens::Field", "X")};
    NumberField y{this, "y", QT_TRANSLATE_NOOP("hexlens::Field", "Y")};
    RepeatedField member{this, "member", QT_TRANSLATE_NOOP("hexlens::Field", "Member"), FieldType::Piece};
};
inline constexpr StackStateFields stackState;

struct DeckFields : Layout {
    FlagField outline{this, "outline", QT_TRANSLATE_NOOP("hexlens::Field", "Outline"), "true"};
    ColourField outlineColour{this, "outlineColour", QT_TRANSLATE_NOOP("hexlens::Field", "Outline colour"),
                              "0,0,0"};
    NumberField width{this, "width", QT_TRANSLATE_NOOP("hexlens::Field", "Width"), "40"};
    NumberField height{this, "height", QT_TRANSLATE_NOOP("hexlens::Field", "Height"), "40"};
    TextField faceDown{this, "faceDown", QT_TRANSLATE_NOOP("hexlens::Field", "Face down"), "Always"};
    TextField shuffle{this, "shuffle", QT_TRANSLATE_NOOP("hexlens::Field", "Shuffle"), "Always"};
    FlagField drawMany{this, "drawMany", QT_TRANSLATE_NOOP("hexlens::Field", "Draw many"), "true"};
    FlagField drawSpecific{this, "drawSpecific", QT_TRANSLATE_NOOP("hexlens::Field", "Draw specific"),
                           "true"};
    FlagField reversible{this, "reversible", QT_TRANSLATE_NOOP("hexlens::Field", "Reversible"), "true"};
    TextField sendMenu{this, "sendMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Send menu")};
    TextField sendTarget{this, "sendTarget", QT_TRANSLATE_NOOP("hexlens::Field", "Send target")};
    FormatField sendReport{this, "sendReport", QT_TRANSLATE_NOOP("hexlens::Field", "Send report")};
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    FormatField shuffleReport{this, "shuffleReport", QT_TRANSLATE_NOOP("hexlens::Field", "Shuffle report")};
    FormatField reverseReport{this, "reverseReport", QT_TRANSLATE_NOOP("hexlens::Field", "Reverse report")};
    FormatField faceDownReport{this, "faceDownReport",
                               QT_TRANSLATE_NOOP("hexlens::Field", "Face down report")};
    FlagField drawFaceUp{this, "drawFaceUp", QT_TRANSLATE_NOOP("hexlens::Field", "Draw face up")};
    FlagField canSave{this, "canSave", QT_TRANSLATE_NOOP("hexlens::Field", "Can save")};
    KeyField shuffleKey{this, "shuffleKey", QT_TRANSLATE_NOOP("hexlens::Field", "Shuffle key")};
    KeyField sendKey{this, "sendKey", QT_TRANSLATE_NOOP("hexlens::Field", "Send key")};
    NumberField mostShown{this, "mostShown", QT_TRANSLATE_NOOP("hexlens::Field", "Most shown"), "10"};
    ListField countExpressions{this, "countExpressions",
                               QT_TRANSLATE_NOOP("hexlens::Field", "Count expressions")};
    FlagField counting{this, "counting", QT_TRANSLATE_NOOP("hexlens::Field", "Counting")};
    ListField keyCommands{this, "keyCommands", QT_TRANSLATE_NOOP("hexlens::Field", "Key commands")};
    FlagField fireOnEmpty{this, "fireOnEmpty", QT_TRANSLATE_NOOP("hexlens::Field", "Fire on empty")};
    KeyField emptyKey{this, "emptyKey", QT_TRANSLATE_NOOP("hexlens::Field", "Empty key")};
    FormatField listFormat{this, "listFormat", QT_TRANSLATE_NOOP("hexlens::Field", "List format"),
                           "$BasicName$"};
    TextField listSortProperty{this, "listSortProperty",
                               QT_TRANSLATE_NOOP("hexlens::Field", "List sort property")};
    FlagField restricted{this, "restricted", QT_TRANSLATE_NOOP("hexlens::Field", "Restricted")};
    FilterField restriction{this, "restriction", QT_TRANSLATE_NOOP("hexlens::Field", "Restriction")};
    TextField shuffleMenu{this, "shuffleMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Shuffle menu")};
    TextField reverseMenu{this, "reverseMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Reverse menu")};
    KeyField reverseKey{this, "reverseKey", QT_TRANSLATE_NOOP("hexlens::Field", "Reverse key")};
    TextField drawManyMenu{this, "drawManyMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Draw many menu")};
    TextField drawSpecificMenu{this, "drawSpecificMenu",
                               QT_TRANSLATE_NOOP("hexlens::Field", "Draw specific menu")};
    TextField faceUpMenu{this, "faceUpMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Face up menu")};
    TextField faceDownMenu{this, "faceDownMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Face down menu")};
    KeyField faceUpKey{this, "faceUpKey", QT_TRANSLATE_NOOP("hexlens::Field", "Face up key")};
    FormatField faceUpReport{this, "faceUpReport", QT_TRANSLATE_NOOP("hexlens::Field", "Face up report")};
    KeyField flipKey{this, "flipKey", QT_TRANSLATE_NOOP("hexlens::Field", "Flip key")};
    KeyField faceDownKey{this, "faceDownKey", QT_TRANSLATE_NOOP("hexlens::Field", "Face down key")};
    TextField saveMenu{this, "saveMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Save menu")};
    KeyField saveKey{this, "saveKey", QT_TRANSLATE_NOOP("hexlens::Field", "Save key")};
    FormatField saveReport{this, "saveReport", QT_TRANSLATE_NOOP("hexlens::Field", "Save report")};
    TextField loadMenu{this, "loadMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Load menu")};
    KeyField loadKey{this, "loadKey", QT_TRANSLATE_NOOP("hexlens::Field", "Load key")};
    FormatField loadReport{this, "loadReport", QT_TRANSLATE_NOOP("hexlens::Field", "Load report")};
    FlagField ownersOnly{this, "ownersOnly", QT_TRANSLATE_NOOP("hexlens::Field", "Owners only")};
    ListField owners{this, "owners", QT_TRANSLATE_NOOP("hexlens::Field", "Owners")};
};
inline constexpr DeckFields deck;

struct DeckStateFields : Layout {
    TextField map{this, "map", QT_TRANSLATE_NOOP("hexlens::Field", "Map"), "null"};
    NumberField x{this, "x", QT_TRANSLATE_NOOP("hexlens::Field", "X")};
    NumberField y{this, "y", QT_TRANSLATE_NOOP("hexlens::Field", "Y")};
    FlagField faceDown{this, "faceDown", QT_TRANSLATE_NOOP("hexlens::Field", "Face down")};
    ListField members{this, "members", QT_TRANSLATE_NOOP("hexlens::Field", "Members")};
};
inline constexpr DeckStateFields deckState;

} // namespace field

/// The innermost part of every piece: an image, a name, and the properties that all pieces have.
class BasicPiece final : public Behaviour {
public:
    explicit BasicPiece(const Fields& type)
        : image(type.text(field::basicPiece.image)), name(type.text(field::basicPiece.name))
    {
    }

    QStringList propertyNames() const override;
    bool answersAnyName() const override { return true; }
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;
    void rename(QString& inner, const TraitInPlay& self) const override;

    QString image;
    QString name;
};

class Deck final : public Behaviour {
public:
    /// Gives the map the property `<deck>_<label>`.
    struct Count {
        QString label;
        Format test;
    };

    explicit Deck(const Fields& type);

    void rename(QString& inner, const TraitInPlay& self) const override;

    QString name;
    QSize size;
    std::optional<Rgba> outline;
    int mostShown;
    QList<Count> counts;
};

} // namespace hexlens
