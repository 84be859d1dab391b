#pragma once

#include "core/piece/trait_type.h"

namespace hexlens {
namespace field {

struct MatFields : Layout {
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr MatFields mat;

struct LinksStateFields : Layout {
    NumberField count{this, "count", QT_TRANSLATE_NOOP("hexlens::Field", "Count")};
    RepeatedField piece{this, "piece", QT_TRANSLATE_NOOP("hexlens::Field", "Piece"), FieldType::Piece};
};
inline constexpr LinksStateFields linksState;

struct CargoFields : Layout {
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FlagField turnsWithMat{this, "turnsWithMat", QT_TRANSLATE_NOOP("hexlens::Field", "Turns with mat"),
                           "true"};
    NumberField reachX{this, "reachX", QT_TRANSLATE_NOOP("hexlens::Field", "Reach x")};
    NumberField reachY{this, "reachY", QT_TRANSLATE_NOOP("hexlens::Field", "Reach y")};
    KeyField findKey{this, "findKey", QT_TRANSLATE_NOOP("hexlens::Field", "Find key")};
    KeyField detachKey{this, "detachKey", QT_TRANSLATE_NOOP("hexlens::Field", "Detach key")};
};
inline constexpr CargoFields cargo;

struct CargoStateFields : Layout {
    PieceField mat{this, "mat", QT_TRANSLATE_NOOP("hexlens::Field", "Mat"), "noMat"};
};
inline constexpr CargoStateFields cargoState;

struct AttachmentFields : Layout {
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    TextField attachMenu{this, "attachMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Attach menu")};
    KeyField attachKey{this, "attachKey", QT_TRANSLATE_NOOP("hexlens::Field", "Attach key")};
    TextField clearMenu{this, "clearMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Clear menu")};
    KeyField clearKey{this, "clearKey", QT_TRANSLATE_NOOP("hexlens::Field", "Clear key")};
    FilterField filter{this, "filter", QT_TRANSLATE_NOOP("hexlens::Field", "Filter")};
    FlagField limitRange{this, "limitRange", QT_TRANSLATE_NOOP("hexlens::Field", "Limit range")};
    NumberField range{this, "range", QT_TRANSLATE_NOOP("hexlens::Field", "Range"), "1"};
    FlagField fixedRange{this, "fixedRange", QT_TRANSLATE_NOOP("hexlens::Field", "Fixed range"), "true"};
    TextField rangeProperty{this, "rangeProperty", QT_TRANSLATE_NOOP("hexlens::Field", "Range property")};
    FormatField deckCount{this, "deckCount", QT_TRANSLATE_NOOP("hexlens::Field", "Deck count"), "-1"};
    TextField target{this, "target", QT_TRANSLATE_NOOP("hexlens::Field", "Target")};
    TextField clearMatchingMenu{this, "clearMatchingMenu",
                                QT_TRANSLATE_NOOP("hexlens::Field", "Clear matching menu")};
    KeyField clearMatchingKey{this, "clearMatchingKey",
                              QT_TRANSLATE_NOOP("hexlens::Field", "Clear matching key")};
    FilterField clearMatching{this, "clearMatching", QT_TRANSLATE_NOOP("hexlens::Field", "Clear matching")};
    TextField onAttach{this, "onAttach", QT_TRANSLATE_NOOP("hexlens::Field", "On attach"), "nothing"};
    TextField onDetach{this, "onDetach", QT_TRANSLATE_NOOP("hexlens::Field", "On detach"), "nothing"};
    TextField before{this, "before", QT_TRANSLATE_NOOP("hexlens::Field", "Before"), "clear"};
    FlagField allowSelf{this, "allowSelf", QT_TRANSLATE_NOOP("hexlens::Field", "Allow self")};
    FlagField automatic{this, "automatic", QT_TRANSLATE_NOOP("hexlens::Field", "Automatic"), "true"};
};
inline constexpr AttachmentFields attachment;

} // namespace field

/// A trait whose state is a count and the ids of other pieces.
class PieceLinks : public Behaviour {
public:
    explicit PieceLinks(QString ownName) : name(std::move(ownName)) {}

    static QList<PieceId> linked(const QString& state);

    bool holdsSecrets() const override { return true; }
    QString censored(const QString& state, Censor& censor) const override;

    QString name;
};

/// Carries the pieces that lie on it.
class Mat final : public PieceLinks {
public:
    explicit Mat(const Fields& type) : PieceLinks(type.text(field::mat.name)) {}

    QStringList propertyNames() const override
    {
        return {u"MatName"_s, u"MatID"_s, u"MatNumCargo"_s, u"NoStack"_s};
    }
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;
};

class Attachment final : public PieceLinks {
public:
    explicit Attachment(const Fields& type) : PieceLinks(type.text(field::attachment.name)) {}

    QStringList propertyNames() const override
    {
        return {u"AttachName"_s, u"AttachCount"_s, name + "_AttachCount"_L1};
    }
    bool answersAnyName() const override { return true; }
    QString censored(const QString& state, Censor& censor) const override;
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;
};

class Cargo final : public Behaviour {
public:
    explicit Cargo(const Fields& type) : turnsWithMat(type.flag(field::cargo.turnsWithMat)) {}

    QStringList propertyNames() const override;
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;

    bool holdsSecrets() const override { return true; }
    QString censored(const QString& state, Censor& censor) const override;

    bool turnsWithMat;
};

} // namespace hexlens
