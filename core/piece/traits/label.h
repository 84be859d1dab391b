#pragma once

#include "core/expr/format.h"
#include "core/piece/trait_type.h"

namespace hexlens {

/// Text on or beside the piece. Its state is a format, evaluated each time it is shown.
class Label final : public Behaviour {
public:
    explicit Label(const Fields& type);

    Result<QString> text(const TraitInPlay& self, UnknownName unknown) const;

    QStringList propertyNames() const override { return {m_property}; }
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;
    void rename(QString& inner, const TraitInPlay& self) const override;

private:
    QString formula(const TraitInPlay& self) const;

    QString m_property;
    Format m_nameFormat;
    bool m_alwaysFormatsName;
};

} // namespace hexlens
