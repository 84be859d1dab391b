#pragma once

#include "core/piece/trait_type.h"

namespace hexlens {

/// A property that commands change. VASSAL seats the piece anew each time it does.
class DynamicProperty final : public Behaviour {
public:
    explicit DynamicProperty(const Fields& type) : m_name(type.text("name")) {}

    QStringList propertyNames() const override { return {m_name}; }
    PropertyValue property(const QString& name, const TraitInPlay& self) const override;

private:
    QString m_name;
};

} // namespace hexlens
