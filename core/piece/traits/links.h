#pragma once

#include "core/piece/trait_type.h"

namespace hexlens {

/// A trait whose state is a count and the ids of other pieces.
class PieceLinks : public Behaviour {
public:
    explicit PieceLinks(const Fields& type) : name(type.text("name")) {}

    static QList<PieceId> linked(const QString& state);

    bool holdsSecrets() const override { return true; }
    QString censored(const QString& state, Censor& censor) const override;

    QString name;
};

/// Carries the pieces that lie on it.
class Mat final : public PieceLinks {
public:
    using PieceLinks::PieceLinks;

    QStringList propertyNames() const override
    {
        return {u"MatName"_s, u"MatID"_s, u"MatNumCargo"_s, u"NoStack"_s};
    }
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;
};

class Attachment final : public PieceLinks {
public:
    using PieceLinks::PieceLinks;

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
    explicit Cargo(const Fields& type) : turnsWithMat(type.flag("turnsWithMat")) {}

    QStringList propertyNames() const override;
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;

    bool holdsSecrets() const override { return true; }
    QString censored(const QString& state, Censor& censor) const override;

    bool turnsWithMat;
};

} // namespace hexlens
