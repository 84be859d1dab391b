#pragma once

#include "core/expr/format.h"
#include "core/piece/trait_type.h"

#include <QSize>

namespace hexlens {

/// The innermost part of every piece: an image, a name, and the properties that all pieces have.
class BasicPiece final : public Behaviour {
public:
    explicit BasicPiece(const Fields& type) : image(type.text("image")), name(type.text("name")) {}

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
