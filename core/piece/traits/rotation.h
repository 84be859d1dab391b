#pragma once

#include "core/piece/trait_type.h"

namespace hexlens {

/// Turns what is inside it, by facings or freely.
class Rotation final : public Behaviour {
public:
    explicit Rotation(const Fields& type);

    /// Clockwise.
    double degrees(const QString& state) const;

    QStringList propertyNames() const override { return {m_name + "_Facing"_L1, m_name + "_Degrees"_L1}; }
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;

private:
    int facing(const QString& state) const;

    QString m_name;
    int m_facings;
};

} // namespace hexlens
